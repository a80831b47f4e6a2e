//! The game: its state, its turn and its end.

use fleets::{Fleet, Role};
use movement::{Clash, Empire, System, World};

use crate::{Conquest, Dice, capital};

/// The two empires that play.
pub const PLAYERS: [Empire; 2] = [Empire(0), Empire(1)];
/// They hold nothing, research nothing and never move.
pub const PIRATES: Empire = Empire(2);
/// If no capital has fallen by the end of this turn, whoever holds more systems wins.
pub const LAST_TURN: u32 = 150;

/// Why no count can overflow.
pub(crate) const FEW_SHIPS: &str = "a whole game builds a few thousand ships";

/// What the game knows about a system.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Star {
    /// Its number, from 1, by rows.
    pub system: System,
    /// Its name.
    pub name: &'static str,
    /// The player who holds it.
    pub owner: Option<Empire>,
    /// The credits that it earns each turn while it is held.
    pub income: u32,
    /// What it spends them on.
    pub product: Role,
    /// The credits that do not yet pay for one.
    pub savings: u32,
}

/// A game between two turns.
#[derive(Debug)]
pub struct Game {
    pub(crate) world: World,
    pub(crate) stars: Vec<Star>,
    pub(crate) science: [u32; 2],
    pub(crate) turn: u32,
}

/// What happened in a turn.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct News {
    /// Its battles.
    pub clashes: Vec<Clash>,
    /// The systems that changed hands.
    pub conquests: Vec<Conquest>,
    /// Pirates who have just appeared, and will fight in the next turn.
    pub raid: Option<(System, Fleet)>,
}

impl Game {
    // ANCHOR: end_turn
    /// Carries out the orders of both players at once.
    pub fn end_turn(&mut self, dice: Dice) -> News {
        let clashes = self.world.turn().expect(FEW_SHIPS);
        let conquests = self.change_hands(&clashes);
        self.produce();
        let raid = self.raid(dice);
        self.turn += 1;
        News { clashes, conquests, raid }
    }
    // ANCHOR_END: end_turn

    /// Whether a capital has fallen or time has run out.
    pub fn is_over(&self) -> bool {
        self.turn > LAST_TURN || !self.has_capital(PLAYERS[0]) || !self.has_capital(PLAYERS[1])
    }

    /// Who wins if the game ends now: the only one with its capital, or else the larger.
    pub fn leader(&self) -> Option<Empire> {
        let standing = |player| (self.has_capital(player), self.held(player));
        let (first, second) = (standing(PLAYERS[0]), standing(PLAYERS[1]));
        if first == second { None } else { Some(PLAYERS[usize::from(second > first)]) }
    }

    /// The number of the turn that is about to be played, from 1.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// The map, the fleets and the orders.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// Every system, by rows of [`COLUMNS`](crate::COLUMNS).
    pub fn stars(&self) -> &[Star] {
        &self.stars
    }

    /// One system. It panics if that is not on the map.
    pub fn star(&self, system: System) -> &Star {
        &self.stars[system.0 as usize - 1]
    }

    /// How many systems the player holds.
    pub fn held(&self, player: Empire) -> u32 {
        let mut held = 0;
        for star in &self.stars {
            held += u32::from(star.owner == Some(player));
        }
        held
    }

    pub(crate) fn star_mut(&mut self, system: System) -> &mut Star {
        &mut self.stars[system.0 as usize - 1]
    }

    pub(crate) fn add(&mut self, empire: Empire, system: System, fleet: Fleet) {
        self.world.forces.add(empire, system, &fleet).expect(FEW_SHIPS);
    }

    fn has_capital(&self, player: Empire) -> bool {
        self.star(capital(player)).owner == Some(player)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_capital_counts_before_size_and_size_when_time_runs_out() {
        let mut game = Game::new(&mut |_| 0);
        game.turn = LAST_TURN;
        assert_eq!((game.is_over(), game.leader()), (false, None));

        game.star_mut(System(2)).owner = Some(PLAYERS[1]);
        game.star_mut(System(3)).owner = Some(PLAYERS[1]);
        game.turn += 1;
        assert_eq!((game.is_over(), game.leader()), (true, Some(PLAYERS[1])));

        game.turn = 1;
        game.star_mut(capital(PLAYERS[1])).owner = None;
        assert_eq!((game.is_over(), game.leader()), (true, Some(PLAYERS[0])));
    }
}
