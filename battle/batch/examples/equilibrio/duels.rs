//! Role against role, with the same power on both sides.

use battle::{Outcome, Side, fight};
use fleets::{Fleet, Role};
use lesson_io::{print, println};

/// Ten battleships: enough for whole ships of any role to come within 1 % of it.
const POWER: u32 = 1620;

pub fn show() {
    println!("\nCon {POWER} de poder por bando: quién gana y qué parte de sus naves le queda.");
    print!("{:6}", "");
    for column in Role::ALL {
        print!("{:>10}", fleet(column).to_string());
    }
    for row in Role::ALL {
        print!("\n{:>6}", fleet(row).to_string());
        for column in Role::ALL {
            print!("{:>10}", duel(row, column));
        }
    }
    println!();
}

fn fleet(role: Role) -> Fleet {
    Fleet::of((POWER / role.power().max(1)).max(1), role)
}

fn duel(a: Role, b: Role) -> String {
    let battle = fight(Side::new(fleet(a)), Side::new(fleet(b)));
    let (winner, left) = match battle.outcome() {
        Outcome::AWins => (a, battle.a.fleet),
        Outcome::BWins => (b, battle.b.fleet),
        Outcome::BothDestroyed | Outcome::Undecided => return "nadie".into(),
    };
    format!("{} {} %", winner.letter(), 100 * left.ships() / fleet(winner).ships())
}
