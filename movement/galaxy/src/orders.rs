//! A player's orders for the coming turn.

use fleets::{Fleet, Role};
use movement::{Empire, Order, System};

use crate::Game;

impl Game {
    /// The player's ships in a system that no order has claimed.
    pub fn idle(&self, player: Empire, system: System) -> Fleet {
        let mut idle = self.world.forces.at(player, system);
        idle[Role::Fortress] = 0;
        for order in &self.world.orders {
            if order.empire == player && order.from == system {
                idle.detach(&order.ships);
            }
        }
        idle
    }

    /// Sends the idle ships wanted, or as many as there are, and returns them.
    pub fn send(&mut self, player: Empire, from: System, goal: System, wanted: &Fleet) -> Fleet {
        let ships = self.idle(player, from).detach(wanted);
        if ships.is_empty() || from == goal {
            return Fleet::EMPTY;
        }
        self.world.orders.push(Order { empire: player, from, goal, ships });
        ships
    }

    /// Withdraws the player's orders for its ships in a system, renewed ones too.
    pub fn cancel(&mut self, player: Empire, system: System) {
        self.world.orders.retain(|order| order.empire != player || order.from != system);
    }
}
