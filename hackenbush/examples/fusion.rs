//! Lesson 12: fusion turns cycles into loops, so any green figure ends as one stalk.

mod support;

use hackenbush::{green_height, grundy};
use lesson_io::{Command, print, println};

const ABOUT: &str =
    "Reduce una figura verde con ciclos a un tallo. Prueba con la tuya: fusion \":S vvv:S\"";
/// A triangle on a post, with a twig at one corner.
const SAMPLE: &str = "v:A v v(v:A; vv)";
/// Trying every game takes seconds past this.
const MOST_TRIED: usize = 8;

fn main() {
    lesson_io::run(|| {
        let args = Command::new("fusion", ABOUT).operands("[POSICIÓN]", 1).parse()?;
        let figure = support::green_position(&args, SAMPLE)?;
        print!("{}", support::reduction(&figure)?);
        println!("\nVale lo que un tallo de {}.", green_height(&figure));
        if figure.edges().len() <= MOST_TRIED {
            println!("Probando todas las partidas, el mex da {}.", grundy(&figure));
        }
        Ok(())
    });
}
