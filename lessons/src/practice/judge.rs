//! Whether a text solves an exercise: for `practicar`, and for a whole class.

use std::env::consts::EXE_SUFFIX;

use lesson_io::Error;
use lesson_io::quoting::excerpt;
use lesson_runner::{Ending, Limits, Sandbox, Step, Workspace};
use serde::{Deserialize, Serialize};

use super::compiler::{self, Diagnostic, IN_ENGLISH, Trials};
use super::exercise::{Exercise, TESTS};
use super::failure;
use super::libraries::Libraries;
use super::own_work::{self, Compiled};
use super::sealing::{self, Seal};
use crate::files;
use crate::seed::unguessable;

const TEST_LIMITS: Limits = Limits { seconds: 4, mebibytes: 512 };

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Solved,
    /// What to tell the student.
    Unsolved(String),
}

/// A student's text, with the tests that count.
pub struct Attempt<'a> {
    exercise: &'a Exercise,
    /// What comes before our tests.
    own: String,
}

impl Attempt<'_> {
    /// If the student's copy of the tests differs from ours, it is switched off.
    pub fn new<'a>(exercise: &'a Exercise, text: &str) -> Attempt<'a> {
        let own = match text.trim_end().strip_suffix(exercise.shown_tests().trim_end()) {
            Some(own) => own.to_string(),
            None => {
                let theirs_off = text.replace(TESTS, "#[cfg(false)]\nmod pruebas");
                theirs_off.replace("mod pruebas", "mod tus_pruebas") + "\n"
            }
        };
        // So are tests of their own, which may ask the library as ours do.
        let own = own.replace("#[cfg(test)]", "#[cfg(false)]").replace("#[test]", "#[cfg(false)]");
        Attempt { exercise, own }
    }

    /// All that the outcome depends on.
    pub fn program(&self) -> String {
        format!("{}{}{}", self.own, self.exercise.parts().1, self.exercise.barred.join(" "))
    }

    /// Compiles it and runs each test, in the sandbox if there is one. An error is this machine's.
    pub fn judge(
        &self,
        libraries: &Libraries,
        sandbox: Option<&Sandbox>,
    ) -> Result<Outcome, Error> {
        let workspace = Workspace::new(sandbox)?;
        let seal = Seal::new();
        // Under the same relative path, so that the compiler's messages point at the student's file.
        let (file, source) =
            (self.exercise.file(), self.own.clone() + &seal.tests(self.exercise, &self.own));
        files::create(&workspace.folder().join(&file), source.as_bytes())?;

        let tests = format!("./pruebas{EXE_SUFFIX}");
        let rustc = libraries.rustc_for(&source)?;
        let rustc = rustc.with(["--test", "--error-format=json", "--crate-name=ejercicio", &file]);
        let build = workspace.compile(&rustc.clone().with(own_work::LINTS).with(["-o", &tests]))?;
        if build.ending.was_stopped() {
            return Ok(Outcome::Unsolved(format!("El compilador {}\n", build.ending.sentence())));
        }
        if build.ending != Ending::SUCCESS {
            // Linking tells nothing new, but some of the compiler's checks come after `cargo check`'s.
            let (rustc, folder) = (rustc.with(["--emit=obj"]), workspace.folder());
            let build_again = || Diagnostic::of_build(&workspace.compile(&rustc).ok()?);
            let trials =
                sandbox.is_none().then_some(Trials { folder: &folder, build: &build_again });
            let report = compiler::report(&build, self.own.lines().count(), trials);
            let complaint = || format!("No compila.\n{IN_ENGLISH}{}", excerpt(&build.stderr, 20));
            return Ok(Outcome::Unsolved(report.unwrap_or_else(complaint)));
        }
        if let Some(objection) = sealing::objection(&self.own) {
            return Ok(Outcome::Unsolved(objection));
        }
        let compiled =
            Compiled { exercise: self.exercise, source: &source, tests_at: self.own.len() };
        if let Some(objection) = compiled.objection(&build) {
            return Ok(Outcome::Unsolved(objection));
        }

        // A process each, so that a test that has to be stopped is known by name.
        let mut report = String::new();
        for name in self.exercise.test_names() {
            let test = Step::built(&tests)
                .with(["--quiet", "--nocapture", "--exact", &seal.test_named(name)])
                .env("RUST_BACKTRACE", "0")
                .typed_to(u64::MAX);
            let challenge = unguessable();
            let run = workspace.runner(&test, TEST_LIMITS)(&format!("{challenge}\n"))?;
            let sentence = name.replace('_', " ");
            if !seal.is_in(&run.stdout, challenge) {
                report += &format!("FALLA  {sentence}\n\n{}", failure::of_test(&run));
                return Ok(Outcome::Unsolved(report));
            }
            report += &format!("bien   {sentence}\n");
        }
        Ok(Outcome::Solved)
    }
}
