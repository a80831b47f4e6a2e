//! A practice folder as Cargo sees it, and its workshop. Both lie inside the checkout here.

use std::fs;
use std::path::{Path, PathBuf};

use crate::practice::Home;
use crate::support::{self, Run, lecciones, root, run};

const FIRST: &str = "01a_poder";

fn practice(home: &Home) -> PathBuf {
    home.0.path().join("mis prácticas")
}

fn cargo(folder: &Path, line: &str) -> Run {
    let mut cargo = support::cargo();
    run(cargo.args(line.split(' ')).current_dir(folder).env_remove("CARGO_TARGET_DIR"), "")
}

fn edit(path: &Path, old: &str, new: &str) -> String {
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains(old), "{old}");
    fs::write(path, text.replacen(old, new, 1)).unwrap();
    text
}

#[test]
fn a_workshop_is_changed_and_restored_and_nothing_is_lost() {
    let home = Home::new();
    let workshop = practice(&home).join("taller");
    let (fleet, notes) = (workshop.join("fleets/src/fleet.rs"), workshop.join("notas.txt"));
    let original = edit(&fleet, "let mut ships", "let ships");
    fs::write(&notes, "mías").unwrap();
    assert!(cargo(&workshop, "run --offline --example flota").stderr.contains("E0384"));
    home.run(&["iniciar", "mis prácticas"]).output();
    assert_ne!(fs::read_to_string(&fleet).unwrap(), original);

    let restored = run(lecciones(&["restaurar"]).current_dir(&workshop), "").output();
    assert!(restored.contains("taller-anterior-1"), "{restored}");
    let printed = cargo(&workshop, "run --offline --example flota").output();
    assert_eq!(printed, home.run(&["salida", "flota"]).output());
    assert!(home.run(&["restaurar", "mis prácticas/taller"]).output().contains("anterior-2"));
    let kept = |file| fs::read_to_string(practice(&home).join("taller-anterior-1").join(file));
    assert!(kept("fleets/src/fleet.rs").unwrap().contains("let ships"));
    assert_eq!((kept("notas.txt").unwrap().as_str(), notes.exists()), ("mías", false));

    let outside = tempfile::tempdir().unwrap();
    run(lecciones(&["restaurar"]).arg(outside.path()), "").assert_refused("no es una carpeta de");
}

#[test]
fn the_workshop_s_manifest_says_what_the_checkout_s_does() {
    let read = |file| fs::read_to_string(root().join(file)).unwrap();
    let (ours, theirs) = (read("Cargo.toml"), read("lessons/templates/taller.toml"));
    for line in theirs.lines().filter(|line| !line.starts_with('#')) {
        assert!(ours.lines().any(|it| it == line), "{line}");
    }
}

#[test]
fn cargo_tests_an_exercise_whatever_else_is_broken() {
    let home = Home::new();
    let folder = practice(&home);
    edit(&folder.join("taller/fleets/src/fleet.rs"), "let mut ships", "let ships");
    fs::write(home.file("01b_texto"), "no es Rust").unwrap();
    let test = format!("test --offline --test {FIRST}");
    assert!(cargo(&folder, &test).stdout.contains("not yet implemented"));
    edit(&home.file(FIRST), "    todo!()", "fleet.power()");
    assert!(cargo(&folder, &test).output().contains(" passed; 0 failed"));

    // A starter that does not compile is left to its relay, which does.
    let relayed = cargo(&folder, "test --offline --test 04a_ronda_aparte").stderr;
    assert!(relayed.contains("Running .curso") && relayed.contains("E0502"), "{relayed}");
}

#[test]
fn an_older_folder_gains_what_it_lacks_and_keeps_what_it_had() {
    let home = Home::new();
    let (manifest, libraries) =
        (practice(&home).join("Cargo.toml"), practice(&home).join(".curso"));
    let target = format!("\n[[test]]\nname = \"{FIRST}\"\npath = \"ejercicios/{FIRST}.rs\"\n");
    edit(&manifest, &target, "\n# Mi nota.\n");
    let theirs = fs::read_to_string(&manifest).unwrap();
    fs::write(libraries.join("version"), "otra").unwrap();
    let source = edit(&libraries.join("fleets/src/lib.rs"), "//!", "//! Antigua.");
    let launcher = practice(&home).join(".lanzador/main.rs");
    let current = edit(&launcher, "git stash", "git restore");
    home.run(&["iniciar", "mis prácticas"]).output();
    assert_eq!(fs::read_to_string(launcher).unwrap(), current);
    assert_eq!(fs::read_to_string(&manifest).unwrap(), theirs + &target);
    assert_eq!(fs::read_to_string(libraries.join("fleets/src/lib.rs")).unwrap(), source);

    fs::write(&manifest, "[package]").unwrap();
    assert!(home.run(&["iniciar", "mis prácticas"]).output().contains("lo dejo como está"));
    assert_eq!(fs::read_to_string(&manifest).unwrap(), "[package]");
}

#[test]
fn an_older_copy_of_the_tests_is_noticed_and_a_fuller_one_is_not() {
    let home = Home::new();
    let is_noticed =
        || home.run(&["practicar", FIRST, "--una-vez"]).stdout.contains("más antiguas");
    let starter = edit(&home.file(FIRST), "    #[test]", "#[test] fn mía() {}\r\n\t#[test]");
    assert!(!is_noticed());
    fs::write(home.file(FIRST), format!("{}}}", starter.rsplit_once("#[test]").unwrap().0))
        .unwrap();
    assert!(is_noticed());
    let offered = practice(&home).join(format!(".cache/lecciones/{FIRST}.pruebas"));
    assert!(starter.ends_with(&fs::read_to_string(offered).unwrap()));
}

#[test]
fn a_class_s_folders_are_graded_with_their_workshops_and_builds() {
    let home = Home::new();
    home.solve(FIRST);
    let student = home.0.path().join("clase/ana");
    fs::create_dir(home.0.path().join("clase")).unwrap();
    fs::rename(practice(&home), &student).unwrap();
    for build in ["target/debug", "target/rust-analyzer/debug", "taller/target/debug"] {
        fs::create_dir_all(student.join(build)).unwrap();
        fs::File::create(student.join(build).join("grande")).unwrap().set_len(65 << 20).unwrap();
    }
    let graded =
        home.run(&["corregir", "--practica", "--clase", "clase", "--sin-aislar", "--json"]);
    assert!(!graded.stderr.contains("en la entrega"), "{}", graded.stderr);
    assert_eq!(graded.output().matches("\"resuelto\"").count(), 1);
}

/// The course is a stand-in that prints its folder and its arguments, which builds in a moment.
#[test]
fn cargo_lecciones_finds_the_course_and_explains_a_broken_one() {
    let course = tempfile::tempdir().unwrap();
    let main = "fn main() { let words: Vec<_> = std::env::args().skip(1).collect(); \
                println!(\"{:?} {words:?}\", std::env::current_dir().unwrap().file_name()); }";
    for (file, text) in [
        ("Cargo.toml", "[workspace]\nmembers = [\"lessons\", \"student\"]"),
        (".cargo/config.toml", &fs::read_to_string(root().join(".cargo/config.toml")).unwrap()),
        ("lessons/Cargo.toml", "[package]\nname = \"lessons\"\nedition = \"2024\""),
        ("lessons/src/bin/lecciones.rs", "fn main() { println!(\"todo\") }"),
        ("lessons/text/01-uno.md", ""),
        ("student/Cargo.toml", "[package]\nname = \"lesson-student\"\nedition = \"2024\""),
        ("student/src/main.rs", main),
    ] {
        let path = course.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    run(lecciones(&["iniciar"]).current_dir(&course), "").output();
    let practice = course.path().join("practica");
    let project = fs::read_dir(practice.join("proyectos")).unwrap().next().unwrap();
    for folder in [Path::new("ejercicios"), Path::new("taller"), &project.unwrap().path()] {
        let ran = cargo(&practice.join(folder), "--offline lecciones a -- -h");
        assert_eq!(ran.output(), format!("{:?} [\"a\", \"--\", \"-h\"]\n", folder.file_name()));
    }
    assert_eq!(cargo(&practice, "--offline lecciones ayuda Corregir").output(), "todo\n");

    // Nothing says that an edit is the cause, so nobody is told to undo one.
    edit(&course.path().join("student/src/main.rs"), "let words", "words");
    let broken = cargo(&practice, "lecciones lista");
    broken.assert_refused("no se ha podido compilar el curso");
    assert!(!broken.stderr.contains("git "), "{}", broken.stderr);
}
