//! The checks can fail. Each scene spoils a copy of the checkout in one place.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use crate::support::{Run, copy_with_crlf, lecciones, root, run};

const LESSON_1: &str = "lessons/text/01-flotas.md";
const LESSON_3: &str = "lessons/text/03-andanadas.md";
const LESSON_4: &str = "lessons/text/04-rondas.md";

/// One test, because the scenes share a copy and its build.
#[test]
fn any_drift_fails_verificar_and_the_tests() {
    let scratch = tempfile::tempdir().unwrap();
    let copy = Copy(scratch.path().join("curso de programación"));
    copy_with_crlf(&root(), &copy.0);
    assert!(copy.cargo_test().output().contains("1 passed"), "the untouched copy passes");

    one_character_in_a_block(&copy);
    one_character_in_an_excerpt(&copy);
    a_wrong_quiz_answer(&copy);
    a_lesson_with_holes(&copy);
    an_example_in_no_lesson(&copy);
    a_multiplier_that_no_output_shows(&copy);
    a_multiplier_that_changes_a_published_output(&copy);
}

fn one_character_in_a_block(copy: &Copy) {
    let spoilt = copy.spoil(LESSON_4, "hacen falta 16", "hacen falta 17");
    let place = format!("{LESSON_4}, línea {} ", spoilt.line);
    copy.verify(&["4"]).assert_failed(&[
        &place,
        "- Para vencer a 4F hacen falta 17",
        "+ Para vencer a 4F hacen falta 16",
    ]);
    assert!(copy.cargo_test().stdout.contains(&place));

    copy.verify(&["4", "--actualizar"]).output();
    assert_eq!(fs::read_to_string(&spoilt.path).unwrap(), spoilt.original);
}

fn one_character_in_an_excerpt(copy: &Copy) {
    let spoilt = copy.spoil(LESSON_3, "damage % hull", "damage / hull");
    let place = format!("{LESSON_3}, línea {} ", spoilt.line);
    copy.verify(&["3"]).assert_failed(&[&place, "= damage / hull;", "= damage % hull;"]);
    assert!(copy.cargo_test().stdout.contains(&place));

    copy.verify(&["3", "--actualizar"]).output();
    assert_eq!(fs::read_to_string(&spoilt.path).unwrap(), spoilt.original);
}

fn a_wrong_quiz_answer(copy: &Copy) {
    let _spoilt = copy.spoil(LESSON_3, "- c) 73", "- c) 75");
    copy.verify(&["3"]).assert_failed(&["se da por buena «75», pero sale «73»"]);
}

fn a_lesson_with_holes(copy: &Copy) {
    for (old, new, complaint) in [
        ("```console", "```text", "no hay ningún bloque"),
        ("<!-- extracto:", "<!-- estracto:", "al código le falta su origen"),
        ("## Test", "## Tset", "falta el apartado «## Test»"),
        ("**Correcta.**", "Correcta.", "una explicación, y solo una"),
        ("(02-roles.md)", "(02-role.md)", "el enlace no lleva a ningún fichero"),
    ] {
        let _spoilt = copy.spoil(LESSON_1, old, new);
        copy.verify(&["1"]).assert_failed(&[complaint]);
    }
}

fn an_example_in_no_lesson(copy: &Copy) {
    let path = copy.0.join("fleets/examples/olvidado.rs");
    fs::write(&path, "fn main() {}").unwrap();
    let _spoilt = copy.spoil(LESSON_1, "--example flota", "--example objetivos");
    copy.verify(&[]).assert_failed(&[
        "ninguna lección muestra el ejemplo «olvidado»",
        "ninguna lección muestra esta salida publicada",
    ]);
    fs::remove_file(path).unwrap();
}

fn a_multiplier_that_no_output_shows(copy: &Copy) {
    let _spoilt = copy.spoil("fleets/src/target.rs", "175,  80, 150", "175,  81, 150");
    copy.verify(&["2"]).assert_failed(&["02-roles.md, línea ", "175,  81, 150"]);
    assert!(copy.cargo_test().stdout.contains("02-roles.md, línea "));
}

fn a_multiplier_that_changes_a_published_output(copy: &Copy) {
    let _spoilt = copy.spoil("fleets/src/target.rs", "[100, 175,", "[100, 174,");
    let pinned = [LESSON_3, "lessons/tests/course/snapshots/andanada.snap", "lessons/published.md"];
    let read = || pinned.map(|file| fs::read_to_string(copy.0.join(file)).unwrap());
    let before = read();

    let complaint = ["ya no escribe la salida publicada", "- a -> b: 0 35", "+ a -> b: 0 34"];
    copy.verify(&["3", "lessons/published.md", "--actualizar"]).assert_failed(&complaint);
    assert!(copy.cargo_test().stdout.contains("1 failed"));
    assert_eq!(read(), before);
}

struct Copy(PathBuf);

/// A changed file, which is put back when this is dropped.
struct Spoilt {
    path: PathBuf,
    original: String,
    line: usize,
}

impl Copy {
    fn spoil(&self, file: &str, old: &str, new: &str) -> Spoilt {
        let path = self.0.join(file);
        let original = fs::read_to_string(&path).unwrap();
        let line = original.lines().position(|line| line.contains(old)).expect(old) + 1;
        fs::write(&path, original.replacen(old, new, 1)).unwrap();
        Spoilt { path, original, line }
    }

    fn verify(&self, args: &[&str]) -> Run {
        self.run(lecciones(&["verificar"]).args(args), &self.0)
    }

    /// The very test that `cargo test` runs, on the copy, and free to update its snapshots.
    fn cargo_test(&self) -> Run {
        let mut test = Command::new(env::current_exe().unwrap());
        test.args(["--exact", "snapshots::lessons_programs_and_snapshots_agree"]);
        test.env("INSTA_WORKSPACE_ROOT", &self.0).env("INSTA_UPDATE", "always");
        let ended = self.run(&mut test, &self.0.join("lessons"));
        assert_eq!(ended.status == 0, !ended.stdout.contains("FAILED"));
        ended
    }

    fn run(&self, command: &mut Command, folder: &Path) -> Run {
        run(command.current_dir(folder).env("CARGO_TARGET_DIR", self.0.join("target")), "")
    }
}

impl Drop for Spoilt {
    fn drop(&mut self) {
        fs::write(&self.path, &self.original).unwrap();
    }
}
