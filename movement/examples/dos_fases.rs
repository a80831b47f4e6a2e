//! Lesson 5: three fleets move in two phases, and then wrongly, one by one.

use fleets::{Fleet, Role};
use lesson_io::println;
use movement::{Empire, Forces, Map, Order, System, TooManyShips, advance};

const NAMES: [&str; 3] = ["X", "Y", "Z"];

fn main() -> Result<(), TooManyShips> {
    let map = Map::new(&[(0, 1), (1, 2), (2, 3)]);
    let ships = Fleet::of(1, Role::Interceptor);
    let orders = [
        Order { empire: Empire(0), from: System(0), goal: System(3), ships },
        Order { empire: Empire(1), from: System(1), goal: System(0), ships },
        Order { empire: Empire(2), from: System(2), goal: System(1), ships },
    ];
    let mut forces = Forces::default();
    for order in orders {
        forces.add(order.empire, order.from, &ships)?;
    }

    in_two_phases(&map, forces.clone(), orders.to_vec())?;
    one_by_one(&map, forces, &orders)
}

fn in_two_phases(
    map: &Map,
    mut forces: Forces,
    mut orders: Vec<Order>,
) -> Result<(), TooManyShips> {
    for turn in 1..=2 {
        orders = advance(map, &mut forces, &orders)?;

        let mut places = Vec::new();
        for (empire, system, _) in forces.list() {
            places.push(format!("{} en {system}", name(empire)));
        }
        println!("Turno {turn}: {}", places.join(", "));
        for (system, empires) in forces.encounters() {
            let names: Vec<&str> = empires.into_iter().map(name).collect();
            println!("encuentro en {system}: {}", names.join(", "));
        }
    }
    Ok(())
}

// ANCHOR: bug
fn one_by_one(map: &Map, mut forces: Forces, orders: &[Order]) -> Result<(), TooManyShips> {
    for order in orders {
        let Some(to) = map.next_step(order.from, order.goal) else { continue };
        let ships = forces.detach(order.empire, order.from, &order.ships);
        forces.add(order.empire, to, &ships)?;
        for (other, system, _) in forces.list() {
            if system == to && other != order.empire {
                println!("Uno por uno: {} se encuentra con {}", name(order.empire), name(other));
            }
        }
    }
    Ok(())
}
// ANCHOR_END: bug

fn name(empire: Empire) -> &'static str {
    NAMES[empire.0]
}
