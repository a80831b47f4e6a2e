//! Who holds each system once the battles are over.

use fleets::{Fleet, Role};
use movement::{Clash, Empire, System};

use crate::{Game, PIRATES, PLAYERS, Star, capital};

/// A system that has changed hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conquest {
    /// Which one.
    pub system: System,
    /// Who holds it now. Pirates leave it free.
    pub owner: Option<Empire>,
}

impl Game {
    /// A system goes to whoever is left alone in it. One that is empty or disputed stays as it was.
    pub(crate) fn change_hands(&mut self, clashes: &[Clash]) -> Vec<Conquest> {
        self.raze_fortresses(clashes);
        let mut conquests = Vec::new();
        for place in 0..self.stars.len() {
            let Star { system, owner: former, .. } = self.stars[place];
            let is_there = |empire| !self.world.forces.at(empire, system).is_empty();
            let owner = match (is_there(PLAYERS[0]), is_there(PLAYERS[1]), is_there(PIRATES)) {
                (true, false, false) => Some(PLAYERS[0]),
                (false, true, false) => Some(PLAYERS[1]),
                (false, false, true) => None,
                _ => former,
            };
            if owner != former {
                let product = self.first_product(owner);
                let star = self.star_mut(system);
                (star.owner, star.product, star.savings) = (owner, product, 0);
                conquests.push(Conquest { system, owner });
            }
        }
        conquests
    }

    /// A new system builds the same ships as its owner's capital.
    fn first_product(&self, owner: Option<Empire>) -> Role {
        match owner.map(|owner| self.star(capital(owner)).product) {
            None | Some(Role::Fortress) => Role::Interceptor,
            Some(ship) => ship,
        }
    }

    /// The turn has rebuilt every fortress, but those of a defender who was beaten are lost.
    fn raze_fortresses(&mut self, clashes: &[Clash]) {
        for clash in clashes {
            let [a, b] = clash.fleets();
            for ((empire, _, left), (_, _, enemy_left)) in [(a, b), (b, a)] {
                if left.is_empty() && !enemy_left.is_empty() {
                    let all = Fleet::of(u32::MAX, Role::Fortress);
                    self.world.forces.detach(empire, clash.system, &all);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first capital's owner and fleet, after a turn with these invaders and no ships of its own.
    fn invaded_by(empire: Empire, invaders: &str) -> (Option<Empire>, String) {
        let mut game = Game::new(&mut |_| 0);
        game.world.forces.detach(PLAYERS[0], System(1), &Fleet::new([9, 9, 9, 9, 0]));
        game.add(empire, System(1), invaders.parse().unwrap());
        let clashes = game.world.turn().unwrap();
        game.change_hands(&clashes);
        (game.star(System(1)).owner, game.world.forces.at(PLAYERS[0], System(1)).to_string())
    }

    #[test]
    fn fortresses_come_back_unless_their_system_falls() {
        assert_eq!(invaded_by(PLAYERS[1], "5B"), (Some(PLAYERS[0]), "10#".into()));
        assert_eq!(invaded_by(PLAYERS[1], "20B"), (Some(PLAYERS[1]), "-".into()));
        assert_eq!(invaded_by(PIRATES, "20B"), (None, "-".into()));
    }
}
