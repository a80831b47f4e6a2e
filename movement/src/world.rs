//! The world: all that lasts from one turn to the next.

use battle::{Side, Technology};

use crate::{Empire, Forces, Map, Order, System};

// ANCHOR: world
/// The state of a game between two turns.
#[derive(Clone, Debug, Default)]
pub struct World {
    /// The systems and their routes.
    pub map: Map,
    /// Every empire's ships and fortresses.
    pub forces: Forces,
    /// The orders that renewed themselves, and after them the new ones.
    pub orders: Vec<Order>,
    /// By the empire's number. Those past the end have none.
    technologies: Vec<Technology>,
    /// By the empire's number: those with which it is at peace, in order.
    friends: Vec<Vec<Empire>>,
}
// ANCHOR_END: world

impl World {
    /// The empire's bonuses.
    pub fn technology(&self, empire: Empire) -> Technology {
        self.technologies.get(empire.0).copied().unwrap_or(Technology::NONE)
    }

    /// The empire's bonuses, to change them.
    pub fn technology_mut(&mut self, empire: Empire) -> &mut Technology {
        while self.technologies.len() <= empire.0 {
            self.technologies.push(Technology::NONE);
        }
        &mut self.technologies[empire.0]
    }

    /// From now on these two do not fight each other.
    pub fn make_peace(&mut self, one: Empire, other: Empire) {
        for (empire, friend) in [(one, other), (other, one)] {
            while self.friends.len() <= empire.0 {
                self.friends.push(Vec::new());
            }
            if let Err(place) = self.friends[empire.0].binary_search(&friend) {
                self.friends[empire.0].insert(place, friend);
            }
        }
    }

    /// Two different empires are at war until they make peace.
    pub fn at_war(&self, one: Empire, other: Empire) -> bool {
        match self.friends.get(one.0) {
            _ if one == other => false,
            Some(friends) => friends.binary_search(&other).is_err(),
            None => true,
        }
    }

    /// What the empire has in a system, unhurt and with its technology.
    pub fn side(&self, empire: Empire, system: System) -> Side {
        Side::with_technology(self.forces.at(empire, system), self.technology(empire))
    }
}

#[cfg(test)]
mod tests {
    use fleets::Role;

    use super::*;

    #[test]
    fn peace_goes_both_ways_and_does_not_spread() {
        let ([a, b, c, d], mut world) = ([0, 1, 2, 3].map(Empire), World::default());
        world.make_peace(c, b);
        world.make_peace(a, b);
        assert!(!world.at_war(a, b) && !world.at_war(b, a) && !world.at_war(b, c));
        assert!(world.at_war(a, c) && world.at_war(d, a) && !world.at_war(d, d));
    }

    #[test]
    fn technology_belongs_to_one_empire() {
        let (mut lasers, mut world) = (Technology::NONE, World::default());
        lasers.attack_bonus[Role::Bomber] = 50;
        *world.technology_mut(Empire(1)) = lasers;
        let technologies = [0, 1, 2].map(|empire| world.side(Empire(empire), System(0)).technology);
        assert_eq!(technologies, [Technology::NONE, lasers, Technology::NONE]);
    }
}
