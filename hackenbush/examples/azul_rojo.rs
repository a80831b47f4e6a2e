//! Lesson 13: with no green, a position is a number: the moves that Azul has to spare.

mod support;

use hackenbush::value::stalk_value;
use hackenbush::{Colour, Player};
use lesson_io::{Error, println};

use crate::support::{parse, show_table, value};

fn main() {
    lesson_io::run(|| {
        show_table("Ventajas enteras:", &["aaa", "aaa + rr", "aa + rr"])?;
        show_table("\nMedia jugada:", &["ar", "ar + r", "ar + ar + r"])?;
        show_growing_stalk();
        show_table("\nÁrboles:", &["a(a;ra)", "a(r;r)", "r(a;ar)"])?;
        show_every_cut("arra")
    });
}

fn show_growing_stalk() {
    println!("\nUn tallo que crece:");
    let (mut colours, mut text) = (Vec::new(), String::new());
    for colour in [Colour::Blue, Colour::Blue, Colour::Red, Colour::Red, Colour::Blue] {
        colours.push(colour);
        text.push(colour.letter());
        println!("  {text:16} vale {}", stalk_value(&colours));
    }
}

/// The game is cold: every cut leaves its player worse off.
fn show_every_cut(text: &str) -> Result<(), Error> {
    let position = parse(text)?;
    println!("\nCortes en {text}, que vale {}:", value(&position)?);
    for player in Player::BOTH {
        for edge in position.cuts(player) {
            let left = value(&position.cut(edge))?;
            println!("  {} corta la arista {} y deja {left}", player.name(), edge + 1);
        }
    }
    Ok(())
}
