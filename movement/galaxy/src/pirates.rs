//! Pirates: they guard the free systems, and now and then fall on a held one.

use fleets::{Fleet, Role};
use movement::System;

use crate::{Dice, Game, PIRATES, PLAYERS, Star, capital, price};

/// Each turn pirates eye one system, and raid it one time out of this many if it is held.
const RARITY: usize = 5;

/// Ships of one light role, worth about so many credits.
pub fn band(credits: u32, dice: Dice) -> Fleet {
    let role = [Role::Interceptor, Role::Bomber, Role::Frigate][dice(3)];
    Fleet::of((credits / price(role)).max(1), role)
}

impl Game {
    /// Raids grow as the game goes on, and spare the capitals.
    pub(crate) fn raid(&mut self, dice: Dice) -> Option<(System, Fleet)> {
        let Star { system, owner, .. } = self.stars[dice(self.stars.len())];
        let is_capital = system == capital(PLAYERS[0]) || system == capital(PLAYERS[1]);
        if dice(RARITY) != 0 || owner.is_none() || is_capital {
            return None;
        }
        let raiders = band(15 + self.turn, dice);
        self.add(PIRATES, system, raiders);
        Some((system, raiders))
    }
}
