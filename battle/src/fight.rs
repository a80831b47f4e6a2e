//! A battle: rounds until a side is empty or time runs out.

use crate::{Round, Side, round};

/// A battle that lasts this long ends with no winner.
pub const MAX_ROUNDS: usize = 6;

/// A battle that has been fought.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battle {
    /// What happened, in order. There is no round if a side started empty.
    pub rounds: Vec<Round>,
    /// The first side at the end.
    pub a: Side,
    /// The second side at the end.
    pub b: Side,
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Only the first side has ships.
    AWins,
    /// Only the second side has ships.
    BWins,
    /// Neither has ships.
    BothDestroyed,
    /// Both have ships after the last round.
    Undecided,
}

// ANCHOR: fight
/// Fights a whole battle. Each side brings its own technology.
///
/// ```
/// use battle::{Outcome, Side, fight};
///
/// let battle = fight(Side::new("3B".parse()?), Side::new("3I".parse()?));
/// assert_eq!((battle.outcome(), battle.rounds.len()), (Outcome::BWins, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fight(a: Side, b: Side) -> Battle {
    fight_with(round, a, b)
}

/// Fights under any rule for a round, to see what a different rule would do.
pub fn fight_with(rule: fn(&mut Side, &mut Side), mut a: Side, mut b: Side) -> Battle {
    let mut rounds = Vec::new();
    while rounds.len() < MAX_ROUNDS && !a.fleet.is_empty() && !b.fleet.is_empty() {
        let before = [a, b];
        rule(&mut a, &mut b);
        rounds.push(Round { before, after: [a, b] });
    }
    Battle { rounds, a, b }
}
// ANCHOR_END: fight

impl Battle {
    // ANCHOR: outcome
    /// Who is left standing.
    pub fn outcome(&self) -> Outcome {
        match (self.a.fleet.is_empty(), self.b.fleet.is_empty()) {
            (false, true) => Outcome::AWins,
            (true, false) => Outcome::BWins,
            (true, true) => Outcome::BothDestroyed,
            (false, false) => Outcome::Undecided,
        }
    }
    // ANCHOR_END: outcome
}

#[cfg(test)]
mod tests {
    use fleets::Role;

    use super::*;

    fn side(text: &str) -> Side {
        Side::new(text.parse().unwrap())
    }

    #[test]
    fn every_ending_comes_after_the_right_number_of_rounds() {
        for (a, b, outcome, rounds) in [
            ("1I", "-", Outcome::AWins, 0),
            ("-", "-", Outcome::BothDestroyed, 0),
            ("3B", "3I", Outcome::BWins, 3),
            ("1I 1F", "1I 1F", Outcome::BothDestroyed, 6),
            ("2D", "2D", Outcome::Undecided, 6),
        ] {
            let battle = fight(side(a), side(b));
            assert_eq!((battle.outcome(), battle.rounds.len()), (outcome, rounds), "{a} | {b}");
        }
    }

    #[test]
    fn either_bonus_breaks_a_tie() {
        let (plain, mut armoured, mut armed) = (side("1I"), side("1I"), side("1I"));
        armoured.technology.hull_bonus[Role::Interceptor] = 10;
        armed.technology.attack_bonus[Role::Interceptor] = 100;
        assert_eq!(fight(plain, plain).outcome(), Outcome::BothDestroyed);
        assert_eq!(fight(armoured, plain).outcome(), Outcome::AWins);
        assert_eq!(fight(plain, armed).outcome(), Outcome::BWins);
    }
}
