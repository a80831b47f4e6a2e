//! Grading a class: finding each submission, building it in a scratch copy, and reporting.

mod archive;
mod build;
mod entry;
mod language;
mod roster;
mod sandbox;
mod sheet;
mod summary;
mod toolchain;
mod workspace;

use std::io::{self, IsTerminal};
use std::sync::Mutex;
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use lesson_io::{Error, eprintln};
pub use roster::Roster;
pub use sandbox::Sandbox;
pub use sheet::Outputs;
pub use summary::{json, summary};

use self::build::Unbuilt;
use self::language::Language;
use self::roster::Submission;
use self::workspace::Workspace;
use super::{Exam, Grade, Verdict};

/// A student's result.
pub struct Row<'a> {
    submission: &'a Submission,
    language: Option<Language>,
    pub grade: Grade,
}

impl Row<'_> {
    pub fn student(&self) -> &str {
        &self.submission.student
    }
}

/// Grades every submission, `threads` at a time. The rows come in the roster's order.
pub fn grade<'a>(
    exam: &Exam,
    roster: &'a Roster,
    sandbox: Option<&Sandbox>,
    threads: usize,
) -> Vec<Row<'a>> {
    let total = roster.submissions.len();
    let style = ProgressStyle::with_template("Corrigiendo [{bar:30}] {pos} de {len}");
    let style = style.unwrap_or(ProgressStyle::default_bar()).progress_chars("#.");
    let bar = ProgressBar::new(total as u64).with_style(style);
    bar.tick();

    let waiting = Mutex::new(roster.submissions.iter().enumerate());
    let worker = || {
        let mut rows = Vec::new();
        while let Some((place, submission)) = waiting.lock().ok().and_then(|mut queue| queue.next())
        {
            rows.push((place, grade_one(exam, submission, sandbox)));
            bar.inc(1);
            if !io::stderr().is_terminal() {
                eprintln!("[{}/{total}] {}", bar.position(), submission.student);
            }
        }
        rows
    };
    let mut rows: Vec<(usize, Row)> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.min(total)).map(|_| scope.spawn(worker)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no panic")).collect()
    });
    bar.finish_and_clear();
    rows.sort_by_key(|(place, _)| *place);
    rows.into_iter().map(|(_, row)| row).collect()
}

/// Whatever goes wrong ends in this student's row, and stops nobody else.
fn grade_one<'a>(exam: &Exam, submission: &'a Submission, sandbox: Option<&Sandbox>) -> Row<'a> {
    let mut language = None;
    let mut attempt = || -> Result<Grade, Unbuilt> {
        let workspace = Workspace::new(submission, sandbox)?;
        let entry = entry::find(&workspace.folder(), exam.task.name)?;
        language = Some(entry.language);
        let program = build::build(&workspace, &entry)?;
        Ok(exam.grade(&workspace.runner(&program, exam.limits))?)
    };
    let grade = attempt().unwrap_or_else(|unbuilt| match unbuilt {
        Unbuilt::Theirs { message, details } => exam.unsat(Verdict::DoesNotBuild, message, details),
        Unbuilt::Ours(error) => exam.unsat(Verdict::NotGraded, not_graded(&error), String::new()),
    });
    Row { submission, language, grade }
}

fn not_graded(error: &Error) -> String {
    format!("No se ha podido corregir: {error}.")
}
