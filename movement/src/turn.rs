//! A whole turn: all move, those who meet fight, and the fortresses are rebuilt.

use fleets::Role;

use crate::{Clash, TooManyShips, World, advance};

impl World {
    // ANCHOR: turn
    /// Plays one turn and returns its battles. After an error the turn is left half played.
    ///
    /// ```
    /// use movement::{Empire, Map, Order, System, World};
    ///
    /// let (terrans, orion, ships) = (Empire(0), Empire(1), "4I".parse()?);
    /// let mut world = World::default();
    /// world.map = Map::new(&[(0, 1)]);
    /// world.forces.add(terrans, System(0), &ships)?;
    /// world.forces.add(orion, System(1), &"2B 2F".parse()?)?;
    /// world.orders.push(Order { empire: terrans, from: System(0), goal: System(1), ships });
    ///
    /// assert_eq!(world.turn()?.len(), 1);
    /// assert_eq!(world.forces.list(), [(orion, System(1), "2F".parse()?)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn turn(&mut self) -> Result<Vec<Clash>, TooManyShips> {
        self.move_fleets()?;
        let clashes = self.fight_battles();
        self.rebuild_fortresses(&clashes);
        Ok(clashes)
    }
    // ANCHOR_END: turn

    // ANCHOR: move_fleets
    /// All leave and then all arrive. Only the orders that renew themselves are kept.
    ///
    /// The sort is stable, so an empire's orders stay in the order in which they were given.
    pub fn move_fleets(&mut self) -> Result<(), TooManyShips> {
        self.orders.sort_by_key(|order| order.empire);
        self.orders = advance(&self.map, &mut self.forces, &self.orders)?;
        Ok(())
    }
    // ANCHOR_END: move_fleets

    // ANCHOR: rebuild
    /// Gives back the fortresses that were lost in these battles.
    pub fn rebuild_fortresses(&mut self, clashes: &[Clash]) {
        for clash in clashes {
            for (empire, before, after) in clash.fleets() {
                let mut fleet = self.forces.at(empire, clash.system);
                fleet[Role::Fortress] += before[Role::Fortress] - after[Role::Fortress];
                self.forces.set(empire, clash.system, fleet);
            }
        }
    }
    // ANCHOR_END: rebuild
}

#[cfg(test)]
mod tests {
    use crate::{Empire, Map, Order, System};

    use super::*;

    fn order(empire: usize, from: u32, goal: u32, ships: &str) -> Order {
        let ships = ships.parse().unwrap();
        Order { empire: Empire(empire), from: System(from), goal: System(goal), ships }
    }

    #[test]
    fn fortresses_stay_lost_for_the_turn_and_are_whole_at_the_next() {
        let mut world = World::default();
        for (empire, fleet) in ["1I 3#", "1B", "9B", "1I"].into_iter().enumerate() {
            world.forces.add(Empire(empire), System(0), &fleet.parse().unwrap()).unwrap();
        }
        let clashes = world.turn().unwrap();
        let pairs: Vec<_> = clashes.iter().map(|it| it.empires.map(|empire| empire.0)).collect();
        assert_eq!(pairs, [[0, 1], [0, 2], [2, 3]]);
        assert_eq!(world.forces.at(Empire(0), System(0)).to_string(), "3#");
    }

    #[test]
    fn orders_run_by_empire_and_a_renewed_one_is_served_first() {
        let mut world = World::default();
        world.map = Map::new(&[(0, 1), (1, 2), (2, 3)]);
        world.make_peace(Empire(0), Empire(1));
        world.orders = vec![order(1, 3, 0, "1B"), order(0, 0, 3, "3I")];
        for order in world.orders.clone() {
            world.forces.add(order.empire, order.from, &order.ships).unwrap();
        }
        world.turn().unwrap();
        world.orders.push(order(0, 1, 0, "3I"));
        world.turn().unwrap();
        assert_eq!(world.orders, [order(0, 2, 3, "3I"), order(1, 1, 0, "1B")]);
    }
}
