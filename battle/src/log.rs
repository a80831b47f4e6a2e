//! The log: a line for each round, and one for the ending.

use std::fmt;

use crate::{Battle, MAX_ROUNDS, Outcome, Round};

/// A battle with names for its sides, ready to print. Every line ends in a line feed.
#[derive(Clone, Copy, Debug)]
pub struct Log<'a> {
    pub(crate) battle: &'a Battle,
    pub(crate) names: [&'a str; 2],
}

impl Battle {
    /// The log of this battle, with the sides called `a` and `b`.
    pub fn log<'a>(&'a self, a: &'a str, b: &'a str) -> Log<'a> {
        Log { battle: self, names: [a, b] }
    }
}

impl fmt::Display for Log<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (number, round) in (1..).zip(&self.battle.rounds) {
            write_round(f, number, round)?;
        }
        self.write_ending(f)
    }
}

pub(crate) fn write_round(f: &mut fmt::Formatter, number: u32, round: &Round) -> fmt::Result {
    let [a, b] = round.before;
    let [lost_a, lost_b] = round.losses();
    writeln!(f, "Ronda {number}: {} | {} pérdidas {lost_a} / {lost_b}", a.fleet, b.fleet)
}

impl Log<'_> {
    pub(crate) fn write_ending(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (a, b) = (self.battle.a.fleet, self.battle.b.fleet);
        let [name_a, name_b] = self.names;
        match self.battle.outcome() {
            Outcome::AWins => writeln!(f, "Victoria de {name_a}. Quedan: {a}."),
            Outcome::BWins => writeln!(f, "Victoria de {name_b}. Quedan: {b}."),
            Outcome::BothDestroyed => writeln!(f, "Las dos flotas quedan destruidas."),
            // The text must stay true for a student who tries another limit.
            Outcome::Undecided => match MAX_ROUNDS {
                6 => writeln!(f, "Sin vencedor tras seis rondas: {a} | {b}."),
                limit => writeln!(f, "Sin vencedor tras {limit} rondas: {a} | {b}."),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Side, fight};

    #[test]
    fn each_round_shows_the_fleets_that_began_it_and_their_losses() {
        let [a, b] = ["4I", "2B 2F"].map(|text| Side::new(text.parse().unwrap()));
        assert_eq!(
            fight(a, b).log("a", "b").to_string(),
            "Ronda 1: 4I | 2B 2F pérdidas 2 / 2\n\
             Ronda 2: 2I | 2F pérdidas 2 / 0\n\
             Victoria de b. Quedan: 2F.\n"
        );
    }
}
