//! `corregir` on one program: right ones, planted bugs, and programs that misbehave.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{EXAMPLES, lecciones, root, run};

pub fn submission(file: &str) -> PathBuf {
    root().join("lessons/tests/submissions").join(file)
}

/// One of the Rust submissions, compiled.
pub struct Program(TempDir);

impl Program {
    pub fn new(name: &str) -> Program {
        let program = Program(tempfile::tempdir().unwrap());
        let mut rustc = Command::new("rustc");
        rustc
            .args(["--edition=2024", "-o"])
            .arg(program.path())
            .arg(submission(&format!("{name}.rs")));
        run(&mut rustc, "").output();
        program
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join(format!("programa{EXE_SUFFIX}"))
    }

    fn grade(&self, options: &[&str], bug: &str) -> Value {
        grade(options, &self.path(), &[bug])
    }

    /// It is right with no bug, each listed bug gets its own name, and the other one is a variant of that cause.
    #[track_caller]
    fn assert_diagnoses(
        &self,
        task: &str,
        listed: &[&str],
        [other, cause]: [&str; 2],
    ) -> Vec<String> {
        assert_eq!(self.grade(&[task], "")["nota"], 10.0);
        let grade = self.grade(&[task], other);
        assert_eq!(grade["causas"], serde_json::json!([cause]), "{grade}");

        let mut inputs = vec![grade["entrada"].as_str().unwrap().to_string()];
        for (seed, &bug) in listed.iter().enumerate() {
            let grade = self.grade(&[task, "--semilla", &seed.to_string()], bug);
            assert_eq!(
                (&grade["veredicto"], &grade["diagnostico"]),
                (&"incorrecto".into(), &bug.into()),
                "{grade}"
            );
            inputs.push(grade["entrada"].as_str().unwrap().into());
        }
        assert!(inputs.iter().all(|input| input.len() < 100), "{inputs:?}");
        inputs
    }
}

fn grade(options: &[&str], program: &Path, args: &[&str]) -> Value {
    let ended =
        run(lecciones(&["corregir", "--json"]).args(options).arg("--").arg(program).args(args), "");
    let grade: Value = serde_json::from_str(&ended.stdout).expect(&ended.stderr);
    assert_eq!(ended.status, i32::from(grade["veredicto"] != "correcto"));
    grade
}

#[track_caller]
fn assert_says(grade: &Value, verdict: &str, words: &str) {
    assert_eq!(
        (&grade["veredicto"], &grade["diagnostico"]),
        (&verdict.into(), &Value::Null),
        "{grade}"
    );
    assert!(grade["mensaje"].as_str().unwrap().contains(words), "{grade}");
}

#[test]
fn the_examples_pass_their_own_tasks() {
    for task in ["batalla", "turno", "contar_minas", "destapar", "nim"] {
        let example = &EXAMPLES[if task == "nim" { "valor" } else { task }];
        assert_eq!(grade(&[task, "--semilla=9"], example, &[])["veredicto"], "correcto", "{task}");
    }
}

#[test]
fn battles_are_diagnosed_on_a_few_ships() {
    let program = Program::new("batalla");
    let listed = [
        "andanada-por-turnos",
        "sin-heridas",
        "empate-al-ultimo",
        "redondeo",
        "sin-limite-de-rondas",
    ];
    for input in program.assert_diagnoses("batalla", &listed, ["hacia-arriba", "redondeo"]) {
        assert!(input.split_whitespace().map(|it| it.parse::<u32>().unwrap()).sum::<u32>() <= 12);
    }
    assert_says(&program.grade(&["batalla"], "de-memoria"), "incorrecto", "no es la esperada");
    assert_says(&program.grade(&["batalla"], "sin-tilde"), "incorrecto", "falta una tilde");
    assert_says(
        &program.grade(&["batalla"], "pregunta"),
        "incorrecto",
        "sobra «Escribe las flotas:»",
    );

    let marks = ["sin-tilde", "sin-heridas", "andanada-por-turnos", "de-memoria"]
        .map(|bug| program.grade(&["batalla"], bug)["nota"].clone());
    assert_eq!(marks, [9.0, 7.0, 6.0, 0.5]);

    let huge = ["batalla", "--enormes"];
    assert_eq!(program.grade(&["batalla"], "desbordamiento")["veredicto"], "correcto");
    assert_eq!(program.grade(&huge, "desbordamiento")["diagnostico"], "desbordamiento");
    assert_eq!(program.grade(&huge, "")["veredicto"], "correcto");
    assert_eq!(program.grade(&huge, "con-tope")["diagnostico"], Value::Null);
}

#[test]
fn turns_are_diagnosed() {
    let listed = ["uno-por-uno", "orden-sin-renovar", "fortalezas-perdidas"];
    Program::new("turno").assert_diagnoses(
        "turno",
        &listed,
        ["ruta-mas-alta", "desempate-de-caminos"],
    );
}

#[test]
fn boards_are_diagnosed() {
    let listed = ["cuatro-vecinas", "borde-circular", "fila-por-columna", "inundacion-corta"];
    let program = Program::new("minas");
    program.assert_diagnoses("contar_minas", &listed[..3], ["sin-una-esquina", "faltan-vecinas"]);
    program.assert_diagnoses("destapar", &listed, ["sin-una-esquina", "faltan-vecinas"]);
}

#[test]
fn trees_are_diagnosed() {
    Program::new("nim").assert_diagnoses(
        "nim",
        &["suma-en-vez-de-xor", "sin-tronco"],
        ["con-or", "otra-operacion"],
    );
}

#[test]
fn a_program_that_misbehaves_gets_its_own_verdict() {
    let program = Program::new("misbehave");
    // Side by side, since most of this is waiting.
    thread::scope(|scope| {
        for (bug, limit, verdict, words) in [
            ("bucle", "--tiempo=1", "tiempo", "no termina en 1 s"),
            ("diluvio", "--tiempo=30", "salida-excesiva", "más de 4 MiB"),
            ("memoria", "--tiempo=30", "fallo", "más de 512 MiB de memoria"),
            ("procesos", "--tiempo=30", "fallo", "más de 64 procesos"),
            ("panico", "--tiempo=30", "fallo", "estado 101"),
            ("", "--tiempo=30", "incorrecto", "no escribe nada"),
        ] {
            let program = &program;
            scope.spawn(move || assert_says(&program.grade(&["nim", limit], bug), verdict, words));
        }
    });
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "only Linux hands us a child that leaves its group")]
fn children_end_with_the_program() {
    let program = Program::new("misbehave");
    let sign = program.0.path().join("sign");
    grade(&["nim"], &program.path(), &["huerfano", sign.to_str().unwrap()]);
    thread::sleep(Duration::from_millis(1500));
    assert!(fs::metadata(sign).is_err());
}

#[test]
fn a_task_alone_prints_its_statement_and_slips_are_refused() {
    let statement = run(&mut lecciones(&["corregir", "batalla"]), "").output();
    assert!(statement.contains("| fragata | F | 30 | 6 | 175 | 50 | 100 | 80 | 100 |"));
    assert!(statement.contains(&run(&mut lecciones(&["salida", "batalla"]), "").output()));
    for (args, words) in [
        (&["corregir"][..], "falta la tarea"),
        (&["corregir", "batala"], "¿Querías decir «batalla»?"),
        (&["corregir", "nim", "--", "./no-existe"], "no se encuentra el programa"),
        (&["corregir", "nim", "--enormes"], "solo vale para"),
        (&["corregir", "nim", "--csv", "notas.csv"], "falta qué corregir"),
        (&["corregir", "nim", "--clase", "no-existe"], "esa ruta no existe"),
        (
            &["corregir", "nim", "--clase", "README.md"],
            "no es una carpeta, un zip, un tar ni un 7z",
        ),
        (
            &["corregir", "nim", "--clase", "lessons/tests/release/class", "--csv", "no/notas.csv"],
            "no se puede escribir",
        ),
    ] {
        run(&mut lecciones(args), "").assert_refused(words);
    }
}
