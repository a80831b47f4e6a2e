//! `turno`, `galaxia` and `equilibrio`, through their command lines.

use std::fs;

use battle_batch::Tally;
use fleets::{Fleet, Role};
use galaxy::{Game, PLAYERS, Rival};
use lesson_io::Random;

use crate::checkout::Checkout;
use crate::support::{example, root, run};

#[test]
fn each_order_for_an_empire_with_no_ships_gets_one_notice() {
    let script = "rutas 0-1\nflota Terra 0 1I\ngo Tera 0 1 1I\ngo Tera 0 1 1I\nturno";
    let ran = run(&mut example("turno", &[]), script);
    let notices = "Aviso: línea 3: «Tera» da una orden, pero aún no tiene flotas\n\
        Aviso: línea 4: la orden no mueve naves, porque «Tera» no tiene en el sistema 0 ninguna de \
        las que pide\n";
    assert_eq!(ran.stderr, notices);
    assert_eq!(ran.output(), "Turno 1\nTerra en 0: 1I\n");
}

#[test]
fn a_script_that_fails_in_a_later_turn_prints_nothing() {
    let script = "rutas 0-1\nflota A 0 4294967295I\nflota A 1 1I\nturno\ngo A 1 0 1I\nturno";
    run(&mut example("turno", &[]), script).assert_refused("línea 6: en el sistema 0");
    run(&mut example("turno", &[]), "\n".repeat(3 << 20)).assert_refused("límite de 2 MiB");
}

fn galaxia(args: &[&str], typed: &str) -> String {
    run(&mut example("galaxia", args), typed).output()
}

/// What a player would type to play as the strategist does, and how that game ends.
fn strategists_game(seed: u64, before_each_turn: &str) -> (String, Game) {
    let (mut random, mut typed, you) = (Random::new(seed), String::new(), PLAYERS[0]);
    let dice = &mut |bound| random.below(bound);
    let mut game = Game::new(dice);
    while !game.is_over() {
        typed += before_each_turn;
        let before = game.world().technology(you).hull_bonus;
        Rival::Strategist.play(&mut game, you);
        let after = game.world().technology(you).hull_bonus;
        for role in Role::ALL.into_iter().filter(|&role| after[role] > before[role]) {
            typed += &format!("investigar {}\n", role.plural());
        }
        for star in game.stars().iter().filter(|star| star.owner == Some(you)) {
            typed += &format!("Construir {} {}\n", star.product.letter(), star.name);
        }
        for order in &game.world().orders {
            let [i, b, f, d, _] = Role::ALL.map(|role| order.ships[role]);
            typed += &format!("go {} {} {i} {b} {f} {d}\r\n", order.from, order.goal);
        }
        typed += "turno\n";
        Rival::Accountant.play(&mut game, PLAYERS[1]);
        game.end_turn(dice);
    }
    (typed, game)
}

#[test]
fn a_whole_game_is_won_through_its_input_and_slips_change_nothing() {
    let slips = "ir 1\nir 1 17\ngo 1 2 -3 0 0 0\ngo 1 2 3 2\nconstruir x\nconstruir b 1 16\n\
                 ir 1 1\ntrno\n\n\u{1b}[A\nmap\nbattle\nhelp\nimperio\nprobar 1 2\n";
    let is_won = |&seed: &u64| strategists_game(seed, "").1.leader() == Some(PLAYERS[0]);
    let seed = (1..20).find(is_won).unwrap();
    let (typed, game) = strategists_game(seed, slips);
    let screen = galaxia(&["--semilla", &seed.to_string()], &typed);
    let (ours, theirs) = (game.held(PLAYERS[0]), game.held(PLAYERS[1]));
    let last_status = format!("Turno {} de 150. Sistemas: {ours} a {theirs}.", game.turn());
    for part in [&last_status, "¿Querías decir «turno»?", "«17» no es un sistema", "Tus "] {
        assert!(screen.contains(part), "no «{part}» in {screen}");
    }
    assert!(screen.ends_with("¡Has ganado! La galaxia es tuya.\n"), "{screen}");
    let mut map_lines = screen.lines().filter(|line| line.contains(['│', '║', '┃']));
    assert!(map_lines.all(|line| line.chars().count() <= 80));
}

#[test]
fn a_player_who_only_waits_loses_and_one_who_leaves_is_bid_farewell() {
    assert!(galaxia(&["--rival=Estratega"], &"t\n".repeat(150)).ends_with("es de tu rival.\n"));
    for typed in ["", "t\nsalir\nt\n"] {
        assert!(galaxia(&[], typed).ends_with("Hasta la próxima.\n"));
    }
}

#[test]
fn orders_split_a_fleet_and_can_be_withdrawn() {
    let typed = "ir terra vega 9i\nir 1 5\nir 1 2\nanular 1\nreunir 3\nanular\ninvestigar #\n";
    let screen = galaxia(&[], typed);
    let answers: Vec<_> = screen.split("Orden:").skip(1).map(|it| it.lines().nth(1)).collect();
    let expected = [
        "4I en camino: Terra → Vega (enemigos).",
        "2B 2F en camino: Terra → Lira (enemigos).",
        "No puede ser: esas naves ya tienen órdenes; retíralas con «anular 1».",
        "No tienes naves en camino.",
        "4I 2B 2F en camino: Terra → Vega (enemigos) → Sirio (enemigos).",
        "No tienes naves en camino.",
        "No puede ser: cuesta 20 de ciencia y tienes 0.",
        "Hasta la próxima.",
    ];
    assert_eq!(answers, expected.map(Some));
}

#[test]
fn equal_rivals_tie_within_chance_and_the_strategist_beats_the_accountant() {
    // The lead of the first rival, in standard deviations of a fair coin.
    let lead = |player: &str, rival: &str| {
        let report = galaxia(&["--simulate=200", "--jugador", player, "--rival", rival], "");
        let wins = |line| report.lines().nth(line).unwrap().rsplit(' ').next().unwrap();
        let [first, second] = [1, 2].map(|line| wins(line).parse::<f64>().unwrap());
        (first - second) / (first + second).sqrt()
    };
    assert!(lead("contable", "contable").abs() < 3.0);
    assert!(lead("estratega", "estratega").abs() < 3.0);
    assert!(lead("estratega", "contable") > 3.0);
}

#[test]
fn results_depend_on_the_seed_and_not_on_the_cores() {
    let with = |option| galaxia(&["--simular=20", option], "");
    assert_eq!(with("--hilos=1"), with("--hilos=3"));
    assert_ne!(with("--semilla=1"), with("--semilla=2"));
    let with = |option| run(&mut example("equilibrio", &["--ranking", option]), "").output();
    assert_eq!(with("--hilos=1"), with("--hilos=3"));
}

#[test]
fn the_ranking_is_that_of_the_plain_battles() {
    let fleet = |number: u32| Fleet::new([1, 3, 9, 27, 81].map(|place| number / place % 3));
    let fleets: Vec<Fleet> = (1..243).map(fleet).collect();
    let tallies = fleets.iter().map(|fleet| (fleet, Tally::one_by_one(fleet, &fleets)));
    let mut tallies: Vec<_> = tallies.collect();
    let score = |(fleet, tally): &(&Fleet, Tally)| tally.a_wins as f64 / fleet.power() as f64;
    tallies.sort_by(|one, other| score(other).total_cmp(&score(one)));

    let report = run(&mut example("equilibrio", &["--ranking"]), "").output();
    let rows = report.lines().skip_while(|line| !line.starts_with("Flota")).skip(1);
    let shown: Vec<_> = rows.take(5).map(|row| row.split("  ").next().unwrap()).collect();
    let best: Vec<_> = tallies[..5].iter().map(|(fleet, _)| fleet.to_string()).collect();
    assert_eq!(shown, best);
    let upsets: u64 = tallies.iter().map(|(_, tally)| tally.upsets).sum();
    assert!(report.contains(&format!("pierde {upsets} de las 45272")));
}

#[test]
fn the_lessons_picture_is_what_the_example_draws() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("dibujo.svg");
    let draw = |roles: &[&str]| {
        run(example("equilibrio", &["--max=1", "--svg"]).arg(&path).args(roles), "").output();
        fs::read_to_string(&path).unwrap()
    };
    let shown = fs::read_to_string(root().join("lessons/text/equilibrio.svg")).unwrap();
    assert_eq!(draw(&[]), shown.replace("\r\n", "\n"));

    let mirror = draw(&["--rol-a=b", "--rol-b=Bombarderos"]);
    assert!(mirror.contains("bombarderos (a) contra bombarderos (b)"));
    let [a_wins, b_wins] = [">a<", ">b<"].map(|mark| mirror.matches(mark).count());
    assert!(a_wins > b_wins && b_wins > 1, "a has 30 columns to b's 20 rows");
}

#[test]
fn bad_options_are_refused_before_any_work() {
    for (name, args, words) in [
        ("equilibrio", "--max 16", "habría que librar 2015991060736 batallas"),
        ("equilibrio", "--max 18446744073709551615", "habría que librar más de"),
        ("equilibrio", "--max 0", "no está entre 1 y 15"),
        ("equilibrio", "--max 15 --svg lessons", "es una carpeta"),
        ("equilibrio", "--rol-a fragta", "¿Querías decir «fragata»?"),
        ("equilibrio", "--rol-a F", "falta --svg"),
        ("galaxia", "--rival estrategia", "¿Querías decir «estratega»?"),
        ("galaxia", "--jugador contable", "solo sirve con --simular"),
        ("galaxia", "--simulate=0", "no está entre 1 y 100000"),
    ] {
        run(&mut example(name, &args.split(' ').collect::<Vec<_>>()), "").assert_refused(words);
    }
}

#[test]
fn the_lanes_follow_an_edit_of_the_tables() {
    let copy = Checkout::new(
        "lanes",
        &[
            ("fleets/src/target.rs", "[100, 175,  50,  50,  60]", "[100,  20, 300, 300,   0]"),
            ("fleets/src/role.rs", "Frigate => 30", "Frigate => 3001"),
            ("fleets/src/role.rs", "Bomber => 7", "Bomber => 9"),
        ],
    );
    let mut cargo = crate::support::cargo();
    cargo.args(["test", "--package=battle-batch", "--lib", "with_the_plain_battle"]);
    assert!(copy.run(&mut cargo, "").output().contains(" 1 passed"));
}
