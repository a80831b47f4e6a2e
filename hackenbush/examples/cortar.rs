//! Lesson 11: a position before and after a cut.

mod support;

use lesson_io::{Command, Error, number, print, println};

const ABOUT: &str = "\
Dibuja una posición antes y después de cortar una arista. Sin argumentos, usa una de muestra;
prueba con la tuya: cortar \"a(r;vv)\" 3";
/// An arch on two feet, with a tree on top.
const SAMPLE: &str = ":S a r:T (a:S; v(a;r))";

fn main() {
    lesson_io::run(|| {
        let args = Command::new("cortar", ABOUT)
            .option("--svg", "FICHERO", "guarda un dibujo de la posición")
            .operands("[POSICIÓN [ARISTA]]", 2)
            .parse()?;
        let before = support::picture(&support::position(&args, SAMPLE)?)?;
        let edges = before.position().edges().len();
        let chosen = match args.operands() {
            _ if edges == 0 => return Err(Error::new("no hay ninguna arista que cortar")),
            [_, edge] => number(&edge.to_string_lossy(), 1..=edges as u64)
                .map_err(|cause| Error::new(format!("la arista {cause}")))?,
            [_] => 1,
            _ => 4,
        };

        let after = before.cut(chosen as usize - 1);
        let fallen = edges - 1 - after.position().edges().len();
        support::save_svg(&args, before.position())?;
        print!("{}", support::painted(&before));
        println!("\nSe corta la arista {chosen}. Aristas que caen con ella: {fallen}.\n");
        print!("{}", support::painted(&after));
        Ok(())
    });
}
