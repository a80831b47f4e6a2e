//! Lesson 4: the same battle with the sides swapped.

use battle::{Side, fight};
use fleets::{Fleet, Role};
use lesson_io::println;

fn main() {
    let terra = Side::new(Fleet::of(2, Role::Interceptor));
    let orion = Side::new(Fleet::of(2, Role::Bomber));

    let one_way = fight(terra, orion);
    let other_way = fight(orion, terra);
    println!("Terra contra Orión\n{}", one_way.log("Terra", "Orión"));
    println!("Orión contra Terra\n{}", other_way.log("Orión", "Terra"));

    let same = one_way.a == other_way.b && one_way.b == other_way.a;
    println!("¿Acaban igual? {}", if same { "Sí." } else { "No." });
}
