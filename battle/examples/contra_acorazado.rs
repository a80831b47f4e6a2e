//! Lesson 4: the fewest interceptors that destroy one battleship.

use battle::{Side, fight};
use fleets::{Fleet, Role};
use lesson_io::{print, println};

/// Where the search gives up, in case edited tables make the battleship unbeatable.
const MOST: u32 = 1000;

fn main() {
    let battleship = Side::new(Fleet::of(1, Role::Battleship));
    let attack = |count| fight(Side::new(Fleet::of(count, Role::Interceptor)), battleship);

    let Some(fewest) = (1..=MOST).find(|&count| attack(count).b.fleet.is_empty()) else {
        return println!("Ni {MOST} interceptores destruyen {}.", battleship.fleet);
    };
    println!("Para destruir {} hacen falta {fewest} interceptores.", battleship.fleet);
    for count in [fewest - 1, fewest] {
        println!("\nCon {count}:");
        print!("{}", attack(count).log("a", "b"));
    }
}
