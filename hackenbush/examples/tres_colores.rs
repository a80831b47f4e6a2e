//! Lesson 14: with green beside blue and red, values appear that are not numbers.

mod support;

use crate::support::show_table;

fn main() {
    lesson_io::run(|| {
        show_table("Los cuatro resultados:", &["a", "r", "a + r", "v"])?;
        show_table("\nEstrellas:", &["vv", "v + v", "v + vv", "v + arrrr", "v + raaaa"])?;
        show_table("\nFlechas:", &["va", "va + v", "vr + v", "va + vv", "va + va"])?;
        show_table("\nLa flecha es menor que cualquier fracción positiva:", &["va + v + raaaa"])?;
        show_table("\nMontaña y selva:", &["ar", "va", "arva"])
    });
}
