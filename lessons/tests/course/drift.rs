//! The checks can fail. Each scene spoils a copy of the checkout in one place.

use std::process::Command;
use std::{env, fs};

use crate::checkout::Checkout;
use crate::practice::Home;
use crate::support::{Run, lecciones};

const LESSON_1: &str = "lessons/text/01-flotas.md";
const LESSON_3: &str = "lessons/text/03-andanadas.md";
const STUDIES: &str = "lessons/text/04x-cuatro-experimentos.md";

/// One test, because the scenes share a copy and its build.
#[test]
fn any_drift_fails_verificar_and_the_tests() {
    let copy = Checkout::new("drift", &[]);
    assert!(cargo_test(&copy).output().contains("1 passed"), "the untouched copy passes");

    one_character_in_a_block_and_one_in_an_excerpt(&copy);
    a_wrong_quiz_answer(&copy);
    a_lesson_with_holes(&copy);
    an_example_in_no_lesson(&copy);
}

fn one_character_in_a_block_and_one_in_an_excerpt(copy: &Checkout) {
    let block = copy.spoil(STUDIES, "hacen falta 16", "hacen falta 17");
    let excerpt = copy.spoil(LESSON_3, "damage % hull", "damage / hull");
    let places = [(STUDIES, &block), (LESSON_3, &excerpt)]
        .map(|(lesson, spoilt)| format!("{lesson}, línea {} ", spoilt.line));
    verify(copy, &["cuatro-experimentos"]).assert_failed(&[
        &places[0],
        "- Para vencer a 4F hacen falta 17",
        "+ Para vencer a 4F hacen falta 16",
    ]);
    verify(copy, &["3"]).assert_failed(&[&places[1], "= damage / hull;", "= damage % hull;"]);
    let tested = cargo_test(copy).stdout;
    assert!(places.iter().all(|place| tested.contains(place)), "{tested}");

    verify(copy, &["3", "cuatro-experimentos", "--actualizar"]).output();
    for spoilt in [block, excerpt] {
        assert_eq!(fs::read_to_string(&spoilt.path).unwrap(), spoilt.original);
    }
}

fn a_wrong_quiz_answer(copy: &Checkout) {
    let _spoilt = copy.spoil(LESSON_3, "- c) 73", "- c) 75");
    verify(copy, &["3"]).assert_failed(&["se da por buena «75», pero sale «73»"]);
}

fn a_lesson_with_holes(copy: &Checkout) {
    for (old, new, complaint) in [
        ("$ cargo run --example flota", "", "no hay ningún bloque"),
        ("<!-- extracto:", "<!-- estracto:", "al código le falta su origen"),
        ("## Test", "## Tset", "falta el apartado «## Test»"),
        ("**Correcta.**", "Correcta.", "una explicación, y solo una"),
        ("(02-roles.md)", "(02-role.md)", "el enlace no lleva a ningún fichero"),
    ] {
        let _spoilt = copy.spoil(LESSON_1, old, new);
        verify(copy, &["1"]).assert_failed(&[complaint]);
    }
}

fn an_example_in_no_lesson(copy: &Checkout) {
    let path = copy.root.join("fleets/examples/olvidado.rs");
    fs::write(&path, "fn main() {}").unwrap();
    let _spoilt = copy.spoil(LESSON_1, "--example flota", "--example objetivos");
    verify(copy, &[]).assert_failed(&[
        "ninguna lección muestra el ejemplo «olvidado»",
        "ninguna lección muestra esta salida publicada",
    ]);
    fs::remove_file(path).unwrap();
}

#[test]
fn an_edited_multiplier_fails_and_no_update_follows_it() {
    let shown_by_no_output = ("fleets/src/target.rs", "175,  80, 150", "175,  81, 150");
    let in_a_published_output = ("fleets/src/target.rs", "[100, 175,", "[100, 174,");
    let copy = Checkout::new("multipliers", &[shown_by_no_output, in_a_published_output]);
    let verified = verify(&copy, &["2"]);
    verified.assert_failed(&["02-roles.md, línea ", "175,  81, 150", "Para quitar el cambio"]);
    assert!(!verified.stdout.contains("--actualizar"));

    let pinned = [
        "lessons/text/02-roles.md",
        LESSON_3,
        "lessons/tests/course/snapshots/andanada.snap",
        "lessons/published.md",
    ];
    let read = || pinned.map(|file| fs::read_to_string(copy.root.join(file)).unwrap());
    let before = read();
    let complaint = ["ya no escribe la salida publicada", "- a -> b: 0 35", "+ a -> b: 0 34"];
    verify(&copy, &["2", "3", "lessons/published.md", "--actualizar"]).assert_failed(&complaint);
    let tested = cargo_test(&copy).stdout;
    assert!(tested.contains("02-roles.md, línea ") && tested.contains("1 failed"));
    assert_eq!(read(), before);
}

#[test]
fn edited_rules_are_no_oracle_until_they_are_accepted() {
    let copy = Checkout::new("rules", &[]);
    let here = |line: &str| copy.run(&mut lecciones(&Vec::from_iter(line.split(' '))), "docs");
    let harmless = [
        copy.spoil("battle/src/wound.rs", "//!", "// Mi nota.\n\n//! Otra."),
        copy.spoil("battle/examples/ismar.rs", "fn main() {", "fn main() { let _ = 1;"),
    ];
    here("corregir batalla").output();
    drop(harmless);

    let _edit = copy.spoil("battle/src/wound.rs", "damage % hull", "damage / hull");
    for line in [
        "corregir batalla",
        "corregir nim -- rustc",
        "preguntas 3 --cantidad 1",
        "iniciar",
        "libro",
    ] {
        here(line).assert_refused("están cambiadas en «battle/src/wound.rs»\n");
    }
    assert!(!copy.root.join("docs/practica").exists());
    let practice = Home::new();
    for command in
        [&["practicar", "--una-vez"][..], &["restaurar"], &["corregir", "--practica", "--clase"]]
    {
        let refused = copy.run(lecciones(command).arg(practice.0.path().join("mis prácticas")), "");
        refused.assert_refused("Para quitar el cambio");
    }
    here("lista").output();

    let accepted = here("verificar --aceptar-reglas").output();
    assert_eq!(accepted, "battle/src/wound.rs\nFicheros aceptados: 1.\n");
    here("corregir batalla").output();
}

fn verify(copy: &Checkout, args: &[&str]) -> Run {
    copy.run(lecciones(&["verificar"]).args(args), "")
}

/// The very test that `cargo test` runs, on the copy, and free to update its snapshots.
fn cargo_test(copy: &Checkout) -> Run {
    let mut test = Command::new(env::current_exe().unwrap());
    test.args(["--exact", "snapshots::lessons_programs_and_snapshots_agree"]);
    test.env("INSTA_WORKSPACE_ROOT", &copy.root).env("INSTA_UPDATE", "always");
    let ended = copy.run(&mut test, "lessons");
    assert_eq!(ended.status == 0, !ended.stdout.contains("FAILED"));
    ended
}
