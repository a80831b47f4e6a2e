//! Lesson 2: whom each role aims at.

use fleets::{Fleet, Role, best_target, multiplier};
use lesson_print::println;

// ANCHOR: main
fn main() {
    let mut enemy = Fleet::new([1, 1, 1, 1, 1]);
    for attacker in Role::ALL {
        println!("{}", aim(attacker, &enemy));
    }

    enemy[Role::Frigate] = 0;
    println!("Sin fragatas: {}", aim(Role::Bomber, &enemy));
}

fn aim(attacker: Role, enemy: &Fleet) -> String {
    match best_target(attacker, enemy) {
        Some(target) => {
            let percent = multiplier(attacker, target);
            format!("{} -> {} {percent}%", attacker.name(), target.name())
        }
        None => format!("{} no tiene a quién disparar", attacker.name()),
    }
}
// ANCHOR_END: main
