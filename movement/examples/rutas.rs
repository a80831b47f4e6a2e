//! Lesson 5: one order renews itself along a shortest path.

use fleets::{Fleet, Role};
use lesson_io::println;
use movement::{Empire, Forces, Map, Order, System, TooManyShips, advance};

fn main() -> Result<(), TooManyShips> {
    let map = Map::new(&[(0, 1), (1, 2), (2, 3), (3, 7), (0, 4), (4, 5), (4, 6), (5, 7), (6, 7)]);
    let (empire, from, goal) = (Empire(0), System(0), System(7));
    let mut forces = Forces::default();
    forces.add(empire, from, &Fleet::of(3, Role::Frigate))?;

    // ANCHOR: turns
    let mut orders = vec![Order { empire, from, goal, ships: Fleet::of(5, Role::Frigate) }];
    let mut turn = 0;
    while let Some(&order) = orders.first() {
        turn += 1;
        println!("Turno {turn}: orden de llevar {} de {} a {goal}", order.ships, order.from);
        orders = advance(&map, &mut forces, &orders)?;
        for (_, system, fleet) in forces.list() {
            println!("  {fleet} en {system}");
        }
    }
    // ANCHOR_END: turns
    println!("La orden termina tras {turn} turnos.");
    Ok(())
}
