//! Lesson 4: the fewest interceptors, and the fewest bombers, that beat four frigates.

use battle::{Outcome, Side, fight};
use fleets::{Fleet, Role};
use lesson_io::println;

/// Where the search gives up, in case edited tables make the enemy unbeatable.
const MOST: u32 = 1000;

fn main() {
    let frigates = Fleet::of(4, Role::Frigate);
    for role in [Role::Interceptor, Role::Bomber] {
        let ships = role.plural();
        match fewest_to_beat(frigates, role) {
            Some(count) => println!("Para vencer a {frigates} hacen falta {count} {ships}."),
            None => println!("Ni {MOST} {ships} vencen a {frigates}."),
        }
    }
}

// ANCHOR: search
fn fewest_to_beat(enemy: Fleet, role: Role) -> Option<u32> {
    for count in 1..=MOST {
        let battle = fight(Side::new(Fleet::of(count, role)), Side::new(enemy));
        if battle.outcome() == Outcome::AWins {
            return Some(count);
        }
    }
    None
}
// ANCHOR_END: search
