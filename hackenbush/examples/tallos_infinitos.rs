//! Lesson 14: infinite stalks, seen from their finite beginnings.

mod support;

use hackenbush::Player;
use hackenbush::value::Endless;
use lesson_io::{Error, print, println};

use crate::support::{parse, value};

fn main() {
    lesson_io::run(|| {
        println!("Cada tallo, cortado tras 1, 2, 3, 4 y 5 repeticiones, y entero:");
        for text in ["a[ra]", "ar[ra]", "[a]", "a[r]", "ar[a]", "[v]"] {
            show_beginnings(text)?;
        }
        println!("\nMás allá de ω:");
        for text in ["[a]a", "[a]r", "[a][a]", "[a][r]"] {
            println!("  {text:7} vale {}", endless(text)?.value());
        }
        show_nines()?;
        show_endings()
    });
}

fn endless(text: &str) -> Result<Endless, Error> {
    text.parse().map_err(Error::new)
}

fn show_beginnings(text: &str) -> Result<(), Error> {
    let stalk = endless(text)?;
    print!("  {text:7}");
    for rounds in 1..6 {
        print!(" {:>9}", value(&stalk.beginning(rounds))?);
    }
    println!("  … {}", stalk.value());
    Ok(())
}

/// The game's 0,999… against a whole move of Rojo's.
fn show_nines() -> Result<(), Error> {
    let sum = endless("ar[a] + r")?;
    println!("\nar[a] + r vale {}: {}.", sum.value(), sum.value().outcome());
    for rounds in [1, 10, 20] {
        let left = value(&sum.beginning(rounds))?;
        println!("  Si Azul conserva {rounds} de las repetidas, queda {left}: {}.", left.outcome());
    }
    Ok(())
}

fn show_endings() -> Result<(), Error> {
    println!("\nEl primer corte en [a] le pone plazo a la partida:");
    for rounds in [10, 1000] {
        let cuts = endless("[a]")?.beginning(rounds).cuts(Player::Blue).len();
        println!("  cortando sobre la arista {rounds}, caben {cuts} cortes más");
    }
    println!("En una pradera v + v + v + …, un corte solo quita una brizna:");
    let (blade, mut meadow) = (parse("v")?, parse("v")?);
    for blades in 2..1001 {
        meadow = meadow.plus(&blade);
        if blades == 10 || blades == 1000 {
            println!("  de las {blades} primeras, siguen en pie {}", meadow.cut(0).edges().len());
        }
    }
    Ok(())
}
