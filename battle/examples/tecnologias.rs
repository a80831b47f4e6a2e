//! Lesson 6: the same fleets without bonuses and with them.

use battle::{Side, Technology, fight};
use fleets::{Fleet, Role};
use lesson_io::{print, println};

// ANCHOR: main
fn main() {
    let (terrans, orion) = (Fleet::of(3, Role::Bomber), Fleet::of(3, Role::Interceptor));
    for bonus in [0, 10, 75] {
        let mut technology = Technology::NONE;
        technology.attack_bonus[Role::Bomber] = bonus;
        let battle = fight(Side::with_technology(terrans, technology), Side::new(orion));

        let attack = technology.attack(Role::Bomber);
        println!("Con una mejora del {bonus} %, el ataque del bombardero es {attack}:");
        print!("{}", battle.log("Terra", "Orión"));
    }
}
// ANCHOR_END: main
