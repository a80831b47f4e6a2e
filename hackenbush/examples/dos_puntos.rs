//! Lesson 12: the colon principle takes a green tree to one stalk, fork by fork.

mod support;

use hackenbush::green_height;
use lesson_io::{Command, print, println};

const ABOUT: &str =
    "Reduce un árbol verde a un solo tallo. Prueba con el tuyo: dos_puntos \"v(v;vv)\"";

fn main() {
    lesson_io::run(|| {
        let args = Command::new("dos_puntos", ABOUT).operands("[POSICIÓN]", 1).parse()?;
        let tree = support::green_position(&args, "v(vv; v(v;v); v)")?;
        print!("{}", support::reduction(&tree)?);
        println!("\nVale lo que un tallo de {}.", green_height(&tree));
        Ok(())
    });
}
