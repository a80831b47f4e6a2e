//! The projects, from an empty `main` to a game.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::Stdio;

use tempfile::TempDir;

use crate::support::{Run, cargo, lecciones, root, run};

/// A new practice folder, inside this checkout's workspace, and one of its projects.
struct Project(TempDir, &'static str);

impl Project {
    fn new(name: &'static str) -> Project {
        let project = Project(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap(), name);
        project.run(&["iniciar", "."]).output();
        project
    }

    fn run(&self, args: &[&str]) -> Run {
        run(lecciones(args).current_dir(&self.0), "")
    }

    fn file(&self, name: &str) -> PathBuf {
        self.0.path().join("proyectos").join(self.1).join(name)
    }

    fn check(&self) -> Run {
        self.run(&["practicar", self.1, "--una-vez"])
    }

    fn solution(&self) -> String {
        fs::read_to_string(root().join(format!("lessons/tests/projects/{}.rs", self.1))).unwrap()
    }

    fn check_with(&self, main: &str) -> Run {
        fs::write(self.file("src/main.rs"), main).unwrap();
        self.check()
    }

    #[track_caller]
    fn check_spoilt(&self, right: &str, wrong: &str) -> Run {
        assert!(self.solution().contains(right), "{right}");
        self.check_with(&self.solution().replace(right, wrong))
    }

    fn goes_from_nothing_to_a_game(&self, stages: usize) {
        let nothing = ["Etapa 1:", "Salida:", &format!("] 0 de {stages}"), "no escribe nada"];
        self.check().assert_failed(&nothing);
        let finished = self.check_with(&self.solution()).output();
        assert!(finished.contains(&format!("] {stages} de {stages}")), "{finished}");
    }
}

#[test]
fn armada_is_finished_and_its_mistakes_are_named() {
    let project = Project::new("armada");
    project.goes_from_nothing_to_a_game(7);
    project.check_spoilt("= total % HULL[role]", "= 0").assert_failed(&[
        "Etapa 3:",
        "] 2 de 7",
        "entrada:\n    1 0 0 0 0\n    1 0 0 0 0\n",
        "El daño que no llega",
    ]);
    project.check_spoilt("price > *credits", "price >= *credits").assert_failed(&[
        "Etapa 6:",
        "entrada:\n    5\n    1 0 0 0 0\nla salida",
        "cuesta justo el saldo",
    ]);
    project.check_spoilt("eprintln", "println").assert_failed(&["Etapa 7:", "«eprintln!»"]);
}

#[test]
fn buscaminas_is_finished_and_its_mistakes_are_named() {
    let project = Project::new("buscaminas");
    project.goes_from_nothing_to_a_game(8);
    project
        .check_spoilt("(r, c) != (row, column)", "(r == row) != (c == column)")
        .assert_failed(&["Etapa 2:", "Solo miras cuatro vecinas"]);
    let never_loses = project.check_spoilt("Has perdido.", "Sigue la partida.");
    assert!(never_loses.status == 1 && !never_loses.stdout.contains("Sobra el texto"));
    project.check_spoilt("word.parse().ok()", "Some(word.parse().unwrap())").assert_failed(&[
        "Etapa 7:",
        &format!("src{}main.rs:", std::path::MAIN_SEPARATOR),
        "unwrap() ha encontrado un Err",
    ]);
}

#[test]
fn a_rival_may_make_any_winning_cut_and_no_other() {
    let project = Project::new("rival");
    project.goes_from_nothing_to_a_game(7);
    project
        .check_spoilt("(1..=edges(trees) as isize)", "(1..edges(trees) as isize)")
        .assert_failed(&[
            "Etapa 6:",
            "entrada:\n    v\nla salida",
            "Nunca pruebas la última arista",
        ]);
    project
        .check_spoilt("winning_cut(&trees).unwrap_or(edges(&trees) as isize)", "1")
        .assert_failed(&["Etapa 7:", "Tu rival corta siempre"]);
}

#[test]
fn a_game_that_reads_all_its_input_first_is_not_finished() {
    let all_at_once = "map(Result::unwrap).collect::<Vec<_>>().into_iter()";
    Project::new("rival")
        .check_spoilt("map(Result::unwrap)", all_at_once)
        .assert_failed(&["] 6 de 7", "así no se puede jugar"]);
}

#[test]
fn the_files_are_the_students_own_and_cargo_runs_them() {
    let project = Project::new("rival");
    let library = project.solution().replace("\r\n", "\n").replace("fn main", "pub fn main");
    fs::write(project.file("src/lib.rs"), format!("\u{feff}{}", library.replace('\n', "\r\n")))
        .unwrap();
    fs::write(project.file("src/main.rs"), "fn main() { rival::main() }").unwrap();
    fs::write(project.file("LEEME.md"), "mis notas").unwrap();
    project.run(&["iniciar", "."]).output();
    assert_eq!(fs::read_to_string(project.file("LEEME.md")).unwrap(), "mis notas");
    let list = project.run(&["practicar", "--lista"]).output();
    assert!(list.lines().any(|it| it.contains("rival") && it.ends_with("] 7 de 7")), "{list}");

    let game = run(cargo().arg("run").current_dir(project.file("")), "vv + v\n3\n").output();
    assert!(game.ends_with("Corto la arista 1.\n|\nHe ganado.\n"), "{game}");
}

#[test]
fn the_teaching_crates_are_refused() {
    let project = Project::new("armada");
    let manifest = fs::read_to_string(project.file("Cargo.toml")).unwrap();
    for path in [root().join("fleets"), "../../taller/fleets".into()] {
        let dependency = format!("[dependencies]\nfleets.path = '{}'\n", path.display());
        fs::write(project.file("Cargo.toml"), format!("{manifest}{dependency}")).unwrap();
        project.check().assert_failed(&["solo usa la biblioteca estándar"]);
    }
    for (added, is_a_library) in [("[dependencies]\nrand = '0.8'\n", true), ("[mal\n", false)] {
        fs::write(project.file("Cargo.toml"), format!("{manifest}{added}")).unwrap();
        let said = project.check().stdout;
        assert!(said.contains("Cargo no acepta"), "{said}");
        assert_eq!(said.contains("biblioteca estándar"), is_a_library, "{said}");
    }
}

#[test]
fn a_save_in_any_file_is_checked_and_hints_follow_the_stage() {
    let project = Project::new("rival");
    let mut command = lecciones(&["practicar"]);
    command.current_dir(project.file("src")).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut session = command.spawn().unwrap();
    let mut screen = BufReader::new(session.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut await_line = |words: &str| assert!(screen.any(|line| line.contains(words)), "{words}");

    await_line("no escribe nada");
    fs::write(project.file("src/main.rs"), "mod juego;\nfn main() { juego::main() }").unwrap();
    await_line("No compila");
    let adds = project.solution().replace("fn main", "pub fn main").replace("sum ^", "sum +");
    fs::write(project.file("src/juego.rs"), adds).unwrap();
    await_line("¡Superada! Etapa 1");
    await_line("Sumas las alturas");
    session.stdin.take().unwrap().write_all(b"pista\nsalir\n").unwrap();
    await_line("Pista 1 de 2");
    assert!(session.wait().unwrap().success());

    let hints = project.run(&["pista", "rival"]).output();
    assert!(hints.contains("Etapa 2") && hints.contains("Pista 2 de 2"), "{hints}");
    project.run(&["pista", "rival", "--solucion"]).assert_refused("el diseño es tuyo");
    project.run(&["practicar", "rivl"]).assert_refused("«rival»");
}
