//! What every command does alike: naming itself, and printing its report.

use std::ffi::OsString;
use std::process::Command;

use lesson_io::{Console, Error, letter, println};
use serde::Serialize;

/// What the user types to run us: Cargo tells the programs that it runs where their package is.
pub fn invoked_as() -> &'static str {
    if std::env::var_os("CARGO_MANIFEST_DIR").is_some() { "cargo lecciones" } else { "lecciones" }
}

/// A command's options, under the name by which the user runs us.
pub fn command(name: &str, about: &'static str) -> lesson_io::Command {
    lesson_io::Command::new(format!("{} {name}", invoked_as()).leak(), about)
}

/// Prints a report and returns its status. A closed pipe must not turn a failure into a success.
pub fn finish(report: &str, status: i32) -> i32 {
    if status == 0 {
        lesson_io::print!("{report}");
    } else {
        let _ = std::io::Write::write_all(&mut std::io::stdout(), report.as_bytes());
    }
    status
}

/// A report as `--json` prints it.
pub fn json(report: &impl Serialize) -> String {
    serde_json::to_string_pretty(report).expect("a report has only texts for keys") + "\n"
}

/// Asks for the letter of one of so many options. `None` if the student leaves.
pub fn choose(console: &mut Console, options: usize) -> Result<Option<usize>, Error> {
    let last = letter(options - 1);
    while let Some(answer) = console.ask(&format!("Tu respuesta (a-{last}):"))? {
        let answer = answer.trim_end_matches([')', '.']).to_lowercase();
        match (0..options).find(|&index| answer == letter(index).to_string()) {
            None if answer == "salir" => break,
            None => println!("Escribe una letra de la «a» a la «{last}», o «salir»."),
            chosen => return Ok(chosen),
        }
    }
    Ok(None)
}

/// The command that follows `--`.
#[cfg(feature = "whole")]
pub fn command_of(words: &[OsString]) -> Result<Command, Error> {
    let program = which::which(&words[0]).map_err(|_| {
        Error::new(format!("no se encuentra el programa «{}»", words[0].display())).advise(
            "Tras «--» va la orden que lo ejecuta, como «python3 batalla.py» o «./batalla».",
        )
    })?;
    let mut command = Command::new(program);
    lesson_runner::keep_only_locations(command.args(&words[1..]));
    Ok(command)
}
