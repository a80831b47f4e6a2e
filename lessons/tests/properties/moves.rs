//! Routes and the two phases.

use fleets::Fleet;
use movement::{Empire, Forces, Map, Order, System, advance};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::seeded;

const SYSTEMS: u32 = 8;

pub fn any_map() -> impl Strategy<Value = Map> {
    vec((0..SYSTEMS, 0..SYSTEMS), 4..14).prop_map(|routes| Map::new(&routes))
}

pub fn any_orders() -> impl Strategy<Value = Vec<Order>> {
    let order = |(empire, from, goal, [i, b, f, d]): (usize, u32, u32, [u32; 4])| Order {
        empire: Empire(empire),
        from: System(from),
        goal: System(goal),
        ships: Fleet::new([i, b, f, d, 0]),
    };
    vec((0..3usize, 0..SYSTEMS, 0..SYSTEMS, prop::array::uniform4(0..4u32)).prop_map(order), 0..12)
}

/// Just the ships that the orders ask for, where they ask for them.
pub fn forces_for(orders: &[Order]) -> Forces {
    let mut forces = Forces::default();
    for order in orders {
        forces.add(order.empire, order.from, &order.ships).unwrap();
    }
    forces
}

/// Every path with no repeated system, by brute force.
fn paths(map: &Map, path: Vec<System>, goal: System) -> Vec<Vec<System>> {
    let here = path[path.len() - 1];
    if here == goal {
        return vec![path[1..].to_vec()];
    }
    let onward = map.neighbours(here).iter().filter(|next| !path.contains(next));
    onward.flat_map(|&next| paths(map, [&path[..], &[next]].concat(), goal)).collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_order_of_fleets_does_not_change_a_move(
        map in any_map(),
        (orders, shuffled) in any_orders().prop_flat_map(|it| (Just(it.clone()), Just(it).prop_shuffle())),
    ) {
        let (mut forces, mut other_forces) = (forces_for(&orders), forces_for(&shuffled));
        let renewed = advance(&map, &mut forces, &orders).unwrap();
        let other_renewed = advance(&map, &mut other_forces, &shuffled).unwrap();
        prop_assert_eq!(forces, other_forces);
        prop_assert_eq!(renewed.len(), other_renewed.len());
        prop_assert!(renewed.iter().all(|order| other_renewed.contains(order)));
    }

    #[test]
    fn a_path_is_the_lowest_of_the_shortest(map in any_map(), from in 0..SYSTEMS, goal in 0..SYSTEMS) {
        let best = paths(&map, vec![System(from)], System(goal)).into_iter().min_by_key(|it| (it.len(), it.clone()));
        prop_assert_eq!(map.path(System(from), System(goal)), best);
    }
}
