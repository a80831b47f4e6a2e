//! Bots as processes: one on the ladder, and a class's tournament.

use std::fs;

use serde_json::Value;

use crate::desk::{Desk, source};
use crate::grading::Program;
use crate::support::{Run, lecciones, root, run};

fn arena(desk: &Desk, args: &[&str]) -> Run {
    let mut command = lecciones(&["arena"]);
    run(command.args(args).current_dir(&desk.0).env("XDG_CACHE_HOME", desk.path(".cache")), "")
}

fn climb(desk: &Desk, options: &[&str], bot: &Program, bug: &str) -> Run {
    arena(desk, &[options, &["--", bot.path().to_str().unwrap(), bug]].concat())
}

#[test]
fn a_seed_repeats_the_ladder_and_a_loss_names_its_file() {
    let (desk, bot) = (Desk::new(), Program::new("bot"));
    let [first, second] =
        [0; 2].map(|_| climb(&desk, &["--partidas", "4", "--json"], &bot, "").output());
    assert_eq!(first, second);
    let report: Value = serde_json::from_str(&first).unwrap();
    let rivals = report["rivales"].as_array().unwrap();
    let score =
        |at: usize| ["nombre", "ganadas", "partidas"].map(|key| rivals[at][key].to_string());
    assert_eq!(score(0), ["\"dormido\"", "4", "4"]);
    assert_eq!(score(rivals.len() - 1)[1], "0");

    let page = desk.read(rivals[rivals.len() - 1]["fichero"].as_str().unwrap());
    assert!(page.contains("pienso en el turno 2") && !page.contains("2 </script>"));
    let told =
        climb(&desk, &["--rival", "dormido", "--ver", "7"], &Program::new("bot"), "idle").output();
    assert!(told.contains("Órdenes rechazadas: 150.") && told.contains("dormido-7.html"), "{told}");
}

#[test]
fn a_bot_that_goes_wrong_loses_and_is_told_why() {
    let (desk, bot) = (Desk::new(), Program::new("bot"));
    for (bug, words) in [
        ("crash", "sin ideas"),
        ("quit", "termina antes que la partida"),
        ("stall", "no responde en 1 s"),
        ("flood", "escribe demasiado"),
    ] {
        let told = climb(&desk, &["--rival", "dormido", "--partidas", "1"], &bot, bug);
        told.assert_failed(&["ganas 0 de 1", "En el turno 3, el bot", words]);
    }
    arena(&desk, &["--csv", "notas.csv", "--", "x"]).assert_refused("--csv necesita --clase");
}

fn tournament(options: &[&str], bots: &[(&str, &str)]) -> (Desk, Run) {
    let desk = Desk::new();
    for (student, bug) in bots {
        desk.add(&format!("clase/{student}/bot.rs"), source("bot.rs", bug));
    }
    desk.add("clase/Zoe/bot.rs", "fn main() { no compila }");
    let args = [&["--clase", "clase", "--csv", "notas.csv", "--partidas", "4"], options].concat();
    let played = arena(&desk, &args);
    (desk, played)
}

#[test]
fn a_class_plays_under_nicknames_and_nobody_stops_the_rest() {
    let (desk, played) = tournament(
        &["--sin-aislar", "--semilla=2"],
        &[("Ana", ""), ("Bea", "crash"), ("Cai", "idle")],
    );
    let summary = played.output();
    let place = |start| summary.lines().find(|it| it.starts_with(start)).unwrap_or_default();
    assert!(place("  1. ").contains("4 de 4") && place("  1. ").ends_with("Ana"), "{summary}");
    assert!(place("  3. ").contains("0 de 4") && place("  3. ").ends_with("Bea"), "{summary}");
    let letter = |student| desk.read(&format!("notas-comentarios/{student}.txt"));
    assert!(letter("Ana").contains(" de 5\nNota: ") && !letter("Ana").contains("Nota: 0"));
    assert!(letter("Bea").contains("Nota: 0") && letter("Bea").contains("sin ideas"));
    assert!(letter("Zoe").contains("no compila"));

    let nickname = |student| {
        letter(student).split_once("torneo es ").unwrap().1.split('.').next().unwrap().to_string()
    };
    let page = desk.read("notas-torneo.html");
    assert!(
        page.contains(&nickname("Ana"))
            && ["Ana", "Bea", "Cai"].iter().all(|it| !page.contains(it))
    );

    // A second run keeps the seed, and plays no game again: their results are not written anew.
    let kept = || {
        let files = fs::read_dir(desk.path(".lecciones/notas")).unwrap();
        files.map(|it| it.unwrap().metadata().unwrap().modified().unwrap()).max()
    };
    let (before, duel) = (kept(), format!("{},{}", nickname("Ana"), nickname("Cai")));
    let args = [
        "--clase",
        "clase",
        "--csv",
        "notas.csv",
        "--partidas",
        "4",
        "--sin-aislar",
        "--duelo",
        &duel,
    ];
    assert_eq!((arena(&desk, &args).output(), kept()), (summary, before));
    let replay = desk.read(&format!("notas-partidas/{}-2.html", duel.replace(',', "-")));
    assert!(replay.contains(&nickname("Cai")) && !replay.contains("pienso"));
}

#[test]
#[ignore = "it needs bubblewrap; .ci/languages runs it"]
fn isolated_bots_that_stall_or_flood_lose_alone() {
    let (desk, played) = tournament(&[], &[("Ana", ""), ("Bea", "mute"), ("Cai", "flood")]);
    played.output();
    for (student, words) in
        [("Ana", "ganas 2 de 2"), ("Bea", "no responde en 3 s"), ("Cai", "escribe demasiado")]
    {
        let letter = desk.read(&format!("notas-comentarios/{student}.txt"));
        assert!(letter.contains(words), "{letter}");
    }
}

#[test]
#[ignore = "it needs bubblewrap, Python, Java and Node.js; .ci/languages runs it"]
fn the_starters_play_alike_and_the_lessons_bot_reaches_the_third_rung() {
    let desk = Desk::new();
    run(lecciones(&["iniciar"]).current_dir(&desk.0), "").output();
    let lessons = |file| fs::read(root().join("lessons").join(file)).unwrap();
    desk.add("practica/arena/node/bot.js", lessons("templates/arena/bot.js"));
    fs::remove_file(desk.path("practica/arena/LEEME.md")).unwrap();
    let played = arena(
        &desk,
        &["--clase", "practica/arena", "--csv", "notas.csv", "--partidas", "6", "--semilla", "1"],
    );
    played.output();
    let ladder = |starter| {
        let letter = desk.read(&format!("notas-comentarios/{starter}.txt"));
        String::from_iter(letter.lines().filter(|line| line.starts_with("Contra")))
    };
    assert!(ladder("python").contains("dormido    ganas 6 de 6"), "{}", ladder("python"));
    assert_eq!(["java", "rust", "node"].map(ladder), [0; 3].map(|_| ladder("python")));

    desk.add("bot.py", lessons("tests/arena/leccion.py"));
    let told = arena(&desk, &["--rival", "contable", "--json", "--", "python3", "bot.py"]).output();
    let report: Value = serde_json::from_str(&told).unwrap();
    assert!(report["rivales"][0]["ganadas"].as_u64().unwrap() > 20, "{told}");
}
