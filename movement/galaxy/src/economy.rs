//! What held systems give: ships, fortresses and science.

use fleets::{Fleet, Role};
use movement::{Empire, System};

use crate::{Game, Star};

/// A system that has this many goes back to building interceptors.
pub const MOST_FORTRESSES: u32 = 16;
/// What each advance adds to a role's hull and to its attack, as a percentage.
pub const RESEARCH_BONUS: u16 = 20;
const MOST_ADVANCES: u16 = 3;
const FIRST_ADVANCE_COST: u32 = 20;

/// What one ship costs: the root of hull × attack, since twice the ships have twice of both.
///
/// A fortress costs less, as it cannot go where it is needed.
pub fn price(role: Role) -> u32 {
    let root = (role.hull() * role.attack()).isqrt();
    (if role == Role::Fortress { root * 4 / 5 } else { root }).max(1)
}

impl Game {
    /// Sets what a system builds from now on. It is `false` if the player does not hold it.
    pub fn build(&mut self, player: Empire, system: System, product: Role) -> bool {
        let is_held = self.star(system).owner == Some(player);
        if is_held {
            self.star_mut(system).product = product;
        }
        is_held
    }

    /// The player's unspent science. Each held system gives a point each turn.
    pub fn science(&self, player: Empire) -> u32 {
        self.science[player.0]
    }

    /// The science that the role's next advance takes, or `None` after its last.
    pub fn research_cost(&self, player: Empire, role: Role) -> Option<u32> {
        let advances = self.world.technology(player).hull_bonus[role] / RESEARCH_BONUS;
        if advances < MOST_ADVANCES { Some(FIRST_ADVANCE_COST << advances) } else { None }
    }

    /// Buys that advance, for the ships already built too. It is `false` if it cannot.
    pub fn research(&mut self, player: Empire, role: Role) -> bool {
        match self.research_cost(player, role) {
            Some(cost) if cost <= self.science(player) => self.science[player.0] -= cost,
            _ => return false,
        }
        let technology = self.world.technology_mut(player);
        technology.hull_bonus[role] += RESEARCH_BONUS;
        technology.attack_bonus[role] += RESEARCH_BONUS;
        true
    }

    pub(crate) fn produce(&mut self) {
        for place in 0..self.stars.len() {
            let Star { system, owner: Some(owner), .. } = self.stars[place] else { continue };
            self.science[owner.0] += 1;
            self.stars[place].savings += self.stars[place].income;
            while let Some(role) = self.buy(owner, system) {
                self.add(owner, system, Fleet::of(1, role));
            }
        }
    }

    /// Pays for one more of the system's product, if its savings reach.
    fn buy(&mut self, owner: Empire, system: System) -> Option<Role> {
        let fortresses = self.world.forces.at(owner, system)[Role::Fortress];
        let star = self.star_mut(system);
        if star.product == Role::Fortress && fortresses >= MOST_FORTRESSES {
            star.product = Role::Interceptor;
        }
        star.savings = star.savings.checked_sub(price(star.product))?;
        Some(star.product)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PLAYERS;

    #[test]
    fn savings_carry_over_and_fortresses_stop_at_their_limit() {
        let mut game = Game::new(&mut |_| 0);
        assert!(!game.build(PLAYERS[1], System(1), Role::Battleship));
        assert!(game.build(PLAYERS[0], System(1), Role::Fortress));
        (0..6).for_each(|_| game.produce());
        // 72 credits: 6 fortresses at 8, and 3 interceptors at 7.
        assert_eq!(game.world.forces.at(PLAYERS[0], System(1)).to_string(), "7I 2B 2F 16#");
        assert_eq!((game.star(System(1)).savings, game.science(PLAYERS[0])), (3, 6));
    }

    #[test]
    fn each_advance_costs_double_and_there_are_three() {
        let (mut game, player) = (Game::new(&mut |_| 0), PLAYERS[1]);
        game.science[1] = 20 + 40 + 80 + 19;
        let bought = [0; 4].map(|_| game.research(player, Role::Frigate));
        assert_eq!(bought, [true, true, true, false]);
        assert!(!game.research(player, Role::Bomber));
        let technology = game.world.technology(player);
        assert_eq!((technology.hull(Role::Frigate), technology.attack(Role::Frigate)), (48, 9));
    }
}
