//! Lesson 12: fusion turns cycles into loops, so any green figure ends as one stalk.

mod support;

use hackenbush::{green_height, grundy};
use lesson_io::{Command, print, println};

const ABOUT: &str =
    "Reduce una figura verde con ciclos a un tallo. Prueba con la tuya: fusion \":S vvv:S\"";
/// A house with a flagpole.
const SAMPLE: &str = ":S v:A(v:T vv; v:B(v:T; v:S))";
/// Trying every game takes seconds past this.
const MOST_TRIED: usize = 8;

fn main() {
    lesson_io::run(|| {
        let args = Command::new("fusion", ABOUT)
            .option("--svg", "FICHERO", "guarda un dibujo de la posición")
            .operands("[POSICIÓN]", 1)
            .parse()?;
        let figure = support::green_position(&args, SAMPLE)?;
        support::save_svg(&args, &figure)?;
        print!("{}", support::reduction(&figure)?);
        println!("\nVale lo que un tallo de {}.", green_height(&figure));
        if figure.edges().len() <= MOST_TRIED {
            println!("Probando todas las partidas, el mex da {}.", grundy(&figure));
        }
        Ok(())
    });
}
