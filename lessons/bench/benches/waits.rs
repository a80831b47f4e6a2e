//! What a newcomer waits for, in fresh clones of the last commit and of the latest release.

use std::path::Path;
use std::process::{Command, ExitCode, Stdio};

use lesson_bench::measure::{cargo, output, timed};
use lesson_io::println;

const RELEASE: &str = "3e12baf2d2c847b1f9693e0093f329183f54805a";
const BUDGET: f64 = 0.5;

/// Its name, what is run beforehand, and what is timed.
type Wait = (&'static str, &'static [&'static str], &'static [&'static str]);

const WAITS: [Wait; 2] = [
    // Whichever of the three comes first pays for the build, so their sum bounds each one.
    (
        "first-command",
        &[],
        &["lecciones iniciar", "lecciones leer 1", "lecciones practicar --lista"],
    ),
    ("second-test", &["test"], &["test"]),
];

fn main() -> ExitCode {
    let names: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    println!("{:<16}{:>9}{:>9}{:>7}{:>8}", "Wait", "Seconds", "Release", "Ratio", "Budget");
    let mut status = ExitCode::SUCCESS;
    for wait in WAITS.iter().filter(|wait| names.is_empty() || names.contains(&wait.0.into())) {
        let (ours, released) = (seconds(wait, "HEAD"), seconds(wait, RELEASE));
        let ratio = ours / released;
        println!("{:<16}{ours:>9.1}{released:>9.1}{ratio:>7.2}{BUDGET:>8}", wait.0);
        if ratio > BUDGET {
            status = ExitCode::FAILURE;
        }
    }
    status
}

fn seconds((_, before, measured): &Wait, commit: &str) -> f64 {
    let clone = tempfile::tempdir().unwrap();
    output(Command::new("git").args(["clone", "--quiet", "../.."]).arg(clone.path()));
    output(Command::new("git").args(["checkout", "--quiet", commit]).current_dir(&clone));
    run_all(&["fetch"], clone.path());
    run_all(before, clone.path());
    timed(|| run_all(measured, clone.path())).1
}

fn run_all(lines: &[&str], clone: &Path) {
    for line in lines {
        let mut command = cargo(&Vec::from_iter(line.split(' ')));
        command.current_dir(clone).env_remove("CARGO_TARGET_DIR").stdin(Stdio::null());
        let ended = command.output().unwrap();
        let said = [ended.stdout, ended.stderr].concat();
        assert!(ended.status.success(), "{line}: {}", String::from_utf8_lossy(&said));
    }
}
