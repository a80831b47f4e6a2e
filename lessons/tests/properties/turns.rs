//! Whole turns, the scripts that ask for them, and the game that stands on them.

use fleets::{Fleet, Role};
use galaxy::{Game, PIRATES, PLAYERS, Rival, capital};
use lesson_io::{Input, Random};
use movement::script::Script;
use movement::{Empire, Forces, Map, Order, System, World};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::moves::{any_map, any_orders, forces_for};
use crate::readers::rubble;
use crate::{any_fleet, seeded};

const SCRIPT: &str = "\
rutas 0-1 1-2
flota Orión 0 4 1 0 0
flota Terra 2 0 2 2 0
fortalezas Terra 1 2
paz Terra Vega
casco Orión 50 0 0 0 0
go Orión 0 2 4 0 0 0
turno 2
";

const PIECES: &[&str] = &[
    "rutas 0-1 1-2\n",
    "flota A 0 ",
    "go A 0 2 ",
    "fortalezas B 1 ",
    "ataque A ",
    "paz ",
    "turno",
    "\nturno\n",
    "1 2 3 4\n",
    "4294967295",
    "0",
    "7",
    "3I",
    "-",
    "#",
    " ",
    " ",
    "\n",
    ";",
    "ñ",
];

fn world(map: Map, forces: Forces, orders: Vec<Order>) -> World {
    let mut world = World::default();
    (world.map, world.forces, world.orders) = (map, forces, orders);
    world
}

/// All that an empire has, in one fleet.
fn total(forces: &Forces, empire: Empire) -> Fleet {
    let own = forces.list().into_iter().filter(|&(owner, ..)| owner == empire);
    own.fold(Fleet::EMPTY, |total, (.., fleet)| total.joined(&fleet).unwrap())
}

fn play(bytes: Vec<u8>) -> Result<String, String> {
    let input = Input::from_bytes(bytes).map_err(|error| error.to_string())?;
    input.text().parse().and_then(|script: Script| script.run()).map_err(|error| error.to_string())
}

fn is_played_or_refused(bytes: Vec<u8>) -> bool {
    match play(bytes) {
        Ok(report) => report.starts_with("Turno 1\n"),
        Err(message) => message.starts_with("línea ") || message.starts_with("la entrada "),
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn movement_conserves_ships(map in any_map(), placed in any_orders(), orders in any_orders()) {
        let before = forces_for(&placed);
        let mut world = world(map, before.clone(), [orders, placed].concat());
        for _ in 0..3 {
            world.move_fleets().unwrap();
            for empire in [0, 1, 2].map(Empire) {
                prop_assert_eq!(total(&world.forces, empire), total(&before, empire));
            }
        }
    }

    #[test]
    fn a_turn_loses_only_the_ships_of_its_battles_and_no_fortress(
        map in any_map(),
        orders in any_orders(),
        fortresses in vec((0..3usize, 0..8u32, 1..4u32), 0..8),
    ) {
        let mut before = forces_for(&orders);
        for (empire, system, count) in fortresses {
            before.add(Empire(empire), System(system), &Fleet::of(count, Role::Fortress)).unwrap();
        }
        let mut world = world(map, before.clone(), orders);
        let clashes = world.turn().unwrap();
        prop_assert!(clashes.is_sorted_by_key(|clash| (clash.system, clash.empires)));

        for empire in [0, 1, 2].map(Empire) {
            let mut expected = total(&before, empire);
            for (fighter, mut lost, left) in clashes.iter().flat_map(|clash| clash.fleets()) {
                lost.detach(&left);
                lost[Role::Fortress] = 0;
                if fighter == empire {
                    expected.detach(&lost);
                }
            }
            prop_assert_eq!(total(&world.forces, empire), expected);
        }
    }

    #[test]
    fn fleets_that_swap_never_fight(mut map in any_map(), mut fleets in [any_fleet(), any_fleet()]) {
        map.connect(System(2), System(5));
        fleets.iter_mut().for_each(|fleet| fleet[Role::Fortress] = 0);
        let orders = vec![
            Order { empire: Empire(0), from: System(2), goal: System(5), ships: fleets[0] },
            Order { empire: Empire(1), from: System(5), goal: System(2), ships: fleets[1] },
        ];
        let mut world = world(map, forces_for(&orders), orders);
        prop_assert_eq!(world.turn(), Ok(vec![]));
        prop_assert_eq!([world.forces.at(Empire(0), System(5)), world.forces.at(Empire(1), System(2))], fleets);
    }

    #[test]
    fn an_order_arrives_in_as_many_turns_as_its_distance(map in any_map(), from in 0..8u32, goal in 0..8u32) {
        let (empire, ships) = (Empire(0), Fleet::of(2, Role::Frigate));
        let orders = vec![Order { empire, from: System(from), goal: System(goal), ships }];
        let mut world = world(map.clone(), forces_for(&orders), orders);
        // The systems within as many routes as turns have passed, found without `Map::path`.
        let mut within_reach = vec![System(from)];
        for _ in 0..8 {
            let has_arrived = world.forces.at(empire, System(goal)) == ships;
            prop_assert_eq!(has_arrived, within_reach.contains(&System(goal)));
            world.turn().unwrap();
            within_reach.extend(within_reach.clone().iter().flat_map(|&it| map.neighbours(it)));
            within_reach.sort();
            within_reach.dedup();
        }
        prop_assert_eq!(world.orders, []);
    }

    #[test]
    fn a_script_reads_the_same_however_it_is_typed(
        separator in select(&[" ", "\t", ";", ",", ", ", "\u{a0}", "\";\""][..]),
        ending in select(&["\n", "\r\n", "\r", ";;\n\n", " # nota\n"][..]),
        [capitals, no_accents] in any::<[bool; 2]>(),
    ) {
        // Names keep the spelling that they first had, so the lines that bring them stay as they are.
        let (start, rest) = SCRIPT.split_at(SCRIPT.find("fortalezas").unwrap());
        let rest = if no_accents { rest.replace('ó', "o") } else { rest.into() };
        let rest = if capitals { rest.to_uppercase() } else { rest };
        let typed = format!("{start}{rest}").replace(' ', separator).replace('\n', ending);
        prop_assert_eq!(play(typed.into()).unwrap(), play(SCRIPT.into()).unwrap());
    }

    #[test]
    fn any_text_is_played_or_refused_by_its_line(bytes in rubble(PIECES)) {
        prop_assert!(is_played_or_refused(bytes));
    }

    #[test]
    fn so_is_a_spoilt_script(slips in vec((any::<Index>(), 0..3usize, select(PIECES)), 1..3)) {
        let mut bytes = Vec::from(SCRIPT);
        for (place, dropped, piece) in slips {
            let start = place.index(bytes.len() - dropped);
            bytes.splice(start..start + dropped, piece.bytes());
        }
        prop_assert!(is_played_or_refused(bytes));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_galaxy_is_connected_and_the_same_from_either_capital(seed in any::<u64>()) {
        let mut random = Random::new(seed);
        let game = Game::new(&mut |bound| random.below(bound));
        let world = game.world();
        for (star, opposite) in game.stars().iter().zip(game.stars().iter().rev()) {
            let seen = |player, system| {
                let distance = world.map.path(capital(player), system).unwrap().len();
                let fleets = [player, PIRATES].map(|empire| world.forces.at(empire, system));
                (distance, fleets, world.map.neighbours(system).len(), game.star(system).income)
            };
            prop_assert_eq!(seen(PLAYERS[0], star.system), seen(PLAYERS[1], opposite.system));
        }
    }

    #[test]
    fn fortresses_stand_only_in_their_owners_systems_and_pirates_hold_none(seed in any::<u64>()) {
        let mut random = Random::new(seed);
        let dice = &mut |bound| random.below(bound);
        let mut game = Game::new(dice);
        while !game.is_over() {
            Rival::Accountant.play(&mut game, PLAYERS[0]);
            Rival::Strategist.play(&mut game, PLAYERS[1]);
            game.end_turn(dice);
            for (empire, system, fleet) in game.world().forces.list() {
                let owner = game.star(system).owner;
                prop_assert!(owner != Some(PIRATES));
                prop_assert!(fleet[Role::Fortress] == 0 || owner == Some(empire));
            }
        }
    }
}
