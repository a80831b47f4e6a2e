//! Lesson 7: six ships against six, role against role.

use battle::{Outcome, Side, fight};
use fleets::Fleet;
use fleets::Role::{Battleship, Bomber, Frigate, Interceptor};
use lesson_io::println;

// ANCHOR: main
fn main() {
    let pairs = [
        (Interceptor, Bomber),
        (Bomber, Frigate),
        (Interceptor, Frigate),
        (Interceptor, Battleship),
    ];
    for (first, second) in pairs {
        let (a, b) = (Fleet::of(6, first), Fleet::of(6, second));
        let battle = fight(Side::new(a), Side::new(b));
        let result = match battle.outcome() {
            Outcome::AWins => format!("gana {}, quedan {}", first.letter(), battle.a.fleet),
            Outcome::BWins => format!("gana {}, quedan {}", second.letter(), battle.b.fleet),
            Outcome::BothDestroyed => String::from("no queda nadie"),
            Outcome::Undecided => String::from("sin vencedor"),
        };
        println!("{a} contra {b}: {result}");
    }
}
// ANCHOR_END: main
