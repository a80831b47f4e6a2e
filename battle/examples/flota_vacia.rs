//! Lesson 4: battles in which one side has no ships, or neither has.

use battle::{Side, fight};
use fleets::{Fleet, Role};
use lesson_io::{print, println};

fn main() {
    let frigates = Fleet::of(2, Role::Frigate);
    let empty = Fleet::EMPTY;
    for (a, b) in [(frigates, empty), (empty, frigates), (empty, empty)] {
        let battle = fight(Side::new(a), Side::new(b));
        println!("{a} contra {b}: {} rondas", battle.rounds.len());
        print!("{}", battle.log("a", "b"));
    }
}
