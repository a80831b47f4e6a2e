//! Movement in two phases: all leave, and then all arrive.

use fleets::{Fleet, Role};

use crate::{Empire, Forces, Map, System, TooManyShips};

// ANCHOR: order
/// What an empire asks of its ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// Whose ships they are.
    pub empire: Empire,
    /// Where they are now.
    pub from: System,
    /// Where they should end up, however many turns it takes.
    pub goal: System,
    /// How many are wanted. Fortresses stay behind.
    pub ships: Fleet,
}

/// Ships between two systems, where nobody can meet them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flight {
    /// The order, with the ships that it really got.
    pub order: Order,
    /// The neighbour where they will land.
    pub to: System,
}
// ANCHOR_END: order

// ANCHOR: advance
/// Moves every order one route, and returns those that have further to go.
///
/// ```
/// use movement::{Empire, Forces, Map, Order, System, advance};
///
/// let (empire, ships) = (Empire(0), "4I".parse()?);
/// let mut forces = Forces::default();
/// forces.add(empire, System(0), &ships)?;
///
/// let order = Order { empire, from: System(0), goal: System(1), ships };
/// assert_eq!(advance(&Map::new(&[(0, 1)]), &mut forces, &[order])?, []);
/// assert_eq!(forces.list(), [(empire, System(1), ships)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advance(
    map: &Map,
    forces: &mut Forces,
    orders: &[Order],
) -> Result<Vec<Order>, TooManyShips> {
    let flights = leave(map, forces, orders);
    arrive(forces, flights)
}
// ANCHOR_END: advance

// ANCHOR: leave
/// Phase one: each order in turn takes its ships off the map.
///
/// An order ends if it gets no ship, is at its goal already, or has no way to it.
pub fn leave(map: &Map, forces: &mut Forces, orders: &[Order]) -> Vec<Flight> {
    let mut flights = Vec::new();
    for &order in orders {
        let Some(to) = map.next_step(order.from, order.goal) else { continue };
        let mut wanted = order.ships;
        wanted[Role::Fortress] = 0;
        let ships = forces.detach(order.empire, order.from, &wanted);
        if !ships.is_empty() {
            flights.push(Flight { order: Order { ships, ..order }, to });
        }
    }
    flights
}
// ANCHOR_END: leave

// ANCHOR: arrive
/// Phase two: every flight lands, and an order short of its goal renews itself.
///
/// It stops at the first flight that would overflow a count; the earlier ones have landed.
pub fn arrive(forces: &mut Forces, flights: Vec<Flight>) -> Result<Vec<Order>, TooManyShips> {
    let mut renewed = Vec::new();
    for Flight { order, to } in flights {
        forces.add(order.empire, to, &order.ships)?;
        if to != order.goal {
            renewed.push(Order { from: to, ..order });
        }
    }
    Ok(renewed)
}
// ANCHOR_END: arrive

#[cfg(test)]
mod tests {
    use super::*;

    const US: Empire = Empire(0);

    fn order(from: u32, goal: u32, ships: &str) -> Order {
        Order { empire: US, from: System(from), goal: System(goal), ships: ships.parse().unwrap() }
    }

    /// The fleets in systems 0 to 2 of a chain after one move, and the renewed orders.
    fn after(at_zero: &str, orders: &[Order]) -> ([String; 3], Vec<Order>) {
        let mut forces = Forces::default();
        forces.add(US, System(0), &at_zero.parse().unwrap()).unwrap();
        let renewed = advance(&Map::new(&[(0, 1), (1, 2)]), &mut forces, orders).unwrap();
        ([0, 1, 2].map(|system| forces.at(US, System(system)).to_string()), renewed)
    }

    #[test]
    fn ships_that_have_just_landed_cannot_leave_again() {
        let (fleets, _) = after("3I", &[order(0, 1, "3I"), order(1, 2, "3I")]);
        assert_eq!(fleets, ["-", "3I", "-"]);
    }

    #[test]
    fn an_order_renews_itself_with_the_ships_that_flew() {
        let (_, renewed) = after("5I", &[order(0, 1, "3I"), order(0, 2, "4I"), order(0, 2, "1I")]);
        assert_eq!(renewed, [order(1, 2, "2I")]);
    }

    #[test]
    fn fortresses_stay_and_so_do_ships_with_nowhere_to_go() {
        let (fleets, renewed) =
            after("3I 2#", &[order(0, 0, "1I"), order(0, 9, "1I"), order(0, 1, "1I 2#")]);
        assert_eq!(fleets, ["2I 2#", "1I", "-"]);
        assert_eq!(renewed, []);
    }
}
