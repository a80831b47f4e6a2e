//! Lesson 1: a fleet's text, ships and power.

use fleets::Fleet;
use lesson_print::println;

// ANCHOR: main
fn main() {
    let fleet = Fleet::new([3, 2, 2, 0, 0]);
    println!("Flota: {fleet}");
    println!("Naves: {}", fleet.ships());
    println!("Poder: {}", fleet.power());
    println!("Flota vacía: {}", Fleet::EMPTY);
}
// ANCHOR_END: main
