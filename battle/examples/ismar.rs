//! Lesson 4: the battle of Ismar, from the first volley to the last.

use battle::{Side, fight};
use fleets::Fleet;
use lesson_io::{print, println};

// ANCHOR: main
fn main() {
    let (terrans, orion) = ("Imperio Terrano", "Hegemonía de Orión");
    let a = Side::new(Fleet::new([4, 0, 0, 0, 0]));
    let b = Side::new(Fleet::new([0, 2, 2, 0, 0]));

    let battle = fight(a, b);

    println!("Batalla en Ismar: {terrans} contra {orion}");
    print!("{}", battle.log(terrans, orion));
}
// ANCHOR_END: main
