//! The everyday commands of `lecciones`.

use std::process::Command;
use std::{env, fs};

use crate::support::{EXAMPLES, example, lecciones, run};

fn output(args: &[&str]) -> String {
    run(&mut lecciones(args), "").output()
}

#[test]
fn lista_names_every_example() {
    let list = output(&["lista"]);
    assert!(list.starts_with(" 0. Rust para quien ya programa (rust)\n"));
    assert!(list.contains("\n 1. Una flota son cinco números (flotas)\n    flota\n"));
    assert_eq!(EXAMPLES.keys().find(|name| !list.contains(*name)), None);
}

#[test]
fn leer_finds_a_lesson_by_any_of_its_names_and_keeps_answers_folded() {
    let lesson = output(&["leer", "4"]);
    assert!(
        lesson.starts_with("4. Rondas simultáneas\n")
            && lesson.contains("    $ cargo run --example ismar")
    );
    for name in ["04", "rondas", "04-rondas.md", "Rondas simultaneas", "ismar"] {
        assert_eq!(output(&["leer", name]), lesson);
    }
    assert!(!lesson.contains("Correcta.") && !lesson.contains("<!--"));
    assert!(output(&["leer", "4", "--respuestas"]).contains("Correcta."));
}

#[test]
fn leer_draws_the_pictures_and_shows_the_teachers_notes_only_when_asked() {
    let lesson = output(&["leer", "13"]);
    assert!(lesson.contains("│5r\n") && !lesson.contains("[Imagen"), "{lesson}");
    assert!(!lesson.contains("Duración") && lesson.contains("Siguiente lección"));
    assert!(output(&["leer", "13", "--docente"]).contains("Duración"));
}

#[test]
fn salida_and_ejecutar_give_what_the_example_prints() {
    let printed = run(&mut example("ismar", &[]), "").output();
    assert_eq!(
        [output(&["salida", "ismar"]), output(&["ejecutar", "ismar"])],
        [printed.clone(), printed]
    );
    assert_eq!(
        output(&["salida", "batalla"]),
        output(&["ejecutar", "batalla", "lessons/data/dos-flotas.txt"])
    );
    assert!(output(&["salida", "batalla", "--todas"]).contains("duelo.txt --pasos\nRonda 1"));
}

#[test]
fn ejecutar_passes_on_arguments_input_and_status() {
    assert!(
        run(&mut lecciones(&["ejecutar", "batalla", "--pasos"]), "1I|1I")
            .output()
            .contains("Dispara a")
    );
    assert!(output(&["ejecutar", "batalla", "--ayuda"]).contains("Uso: batalla"));
    run(&mut lecciones(&["ejecutar", "batalla"]), "1I\n6X").assert_refused("línea 2");
}

#[test]
fn the_quiz_asks_again_after_a_slip_and_explains_a_wrong_answer() {
    let perfect = run(&mut lecciones(&["test", "1"]), "z\n\nB)\r\na\nc\n").output();
    assert!(perfect.contains("Escribe una letra") && perfect.ends_with("Aciertos: 3 de 3.\n"));
    let wrong = ["has redondeado 12,5", "La respuesta correcta es la a).", "Aciertos: 1 de 3."];
    run(&mut lecciones(&["test", "1"]), "b\nc\n").assert_failed(&wrong);
}

#[test]
fn a_slip_gets_the_nearest_name() {
    for (args, words) in [
        (&["verifcar"][..], "¿Querías decir «verificar»?"),
        (&["salida", "imsar"], "¿Querías decir «ismar»?"),
        (&["ejecutar", "flotta"], "¿Querías decir «flota»?"),
        (&["leer", "rondsa"], "¿Querías decir «rondas»?"),
        (&["verificar", "--jsn"], "¿Querías decir «--json»?"),
        (&["verificar", "nada.md"], "no se puede leer «nada.md»"),
        (&["test", "99"], "no existe la lección «99»"),
        (&["leer"], "falta la lección"),
    ] {
        run(&mut lecciones(args), "").assert_refused(words);
    }
}

#[test]
fn outside_a_checkout_it_carries_the_lessons_and_finds_the_examples_beside_it() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let install = |name: &str, program: &std::ffi::OsStr| {
        let path = folder.path().join(format!("{name}{}", env::consts::EXE_SUFFIX));
        fs::hard_link(program, &path).or_else(|_| fs::copy(program, &path).map(drop)).unwrap();
        path
    };
    let program = install("lecciones", lecciones(&[]).get_program());
    let elsewhere = tempfile::tempdir().unwrap();
    let installed =
        |args: &[&str]| run(Command::new(&program).args(args).current_dir(&elsewhere), "");

    assert_eq!(installed(&["leer", "1"]).output(), output(&["leer", "1"]));
    installed(&["ejecutar", "ismar"]).assert_refused("no está instalado");
    for (name, path) in EXAMPLES.iter() {
        install(name, path.as_os_str());
    }
    assert_eq!(installed(&["verificar", "4"]).output(), output(&["verificar", "4"]));
    assert_eq!(installed(&["verificar", "6"]).output(), output(&["verificar", "6"]));
    // In an unpacked archive, an example has the name of that page's figure.
    fs::write(elsewhere.path().join("bambu"), "").unwrap();
    installed(&["verificar", "partida-de-nim"]).output();
    let battle = installed(&["ejecutar", "batalla", "lessons/data/dos-flotas.txt"]);
    assert_eq!(battle.output(), output(&["salida", "batalla"]));
}
