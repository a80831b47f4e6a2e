//! Looking for a few edits that make the student's own file compile. Only those are advised.

use std::fs;
use std::ops::Range;
use std::path::Path;

use similar::algorithms::{Capture, Compact, Replace, myers};
use similar::{DiffOp, DiffTag};

use super::diagnostic::Diagnostic;
use super::guesses;
use super::habits::{self, Habit};

const MOST_BUILDS: usize = 16;
/// More than fit on the screen would be our program, and no longer the student's.
const MOST_LINES: usize = 5;

/// Some bytes of a file, and what takes their place.
pub type Edit = (Range<usize>, String);

/// A scratch copy of the student's files, which may be changed and built again.
pub struct Trials<'a> {
    pub folder: &'a Path,
    /// The errors of a new build, or `None` if it fails in some other way.
    pub build: &'a dyn Fn() -> Option<Vec<Diagnostic>>,
}

pub struct Fix {
    /// What to do to each line, by the numbers that the student sees.
    pub lines: Vec<String>,
    /// The habit of another language that it starts by putting into Rust.
    pub habit: Option<&'static Habit>,
}

struct Search<'a> {
    trials: Trials<'a>,
    file: &'a str,
    original: &'a str,
    /// How many bytes at its end are the course's tests.
    tests: usize,
    builds: usize,
}

impl Trials<'_> {
    pub fn search(self, errors: &[Diagnostic], own_lines: usize) -> Option<Fix> {
        let file = &errors.first()?.place()?.file_name;
        let original = &fs::read_to_string(self.folder.join(file)).ok()?;
        let tests = original.split_inclusive('\n').skip(own_lines).map(str::len).sum();
        Search { trials: self, file, original, tests, builds: 0 }.from(original, errors)
    }
}

impl Search<'_> {
    /// Mends the first error, and then whichever comes next, until the file compiles.
    fn from(&mut self, text: &str, errors: &[Diagnostic]) -> Option<Fix> {
        let error = errors.first()?;
        error.place().filter(|place| place.file_name == self.file)?;
        let alike =
            |all: &[Diagnostic]| all.iter().filter(|it| it.words() == error.words()).count();
        let habits =
            habits::edits(error, text).into_iter().map(|(edit, habit)| (vec![edit], Some(habit)));
        let others = guesses::edits(error, text).into_iter().map(|edits| (edits, None));
        for (edits, habit) in habits.chain(others) {
            let Some(edited) = self.applied(text, edits) else { continue };
            let Some(lines) = self.changed_lines(&edited) else { continue };
            let left = self.build(&edited)?;
            if left.is_empty() {
                return Some(Fix { lines, habit });
            }
            if alike(&left) < alike(errors)
                && let Some(fix) = self.from(&edited, &left)
            {
                return Some(Fix { habit, ..fix });
            }
        }
        None
    }

    fn build(&mut self, text: &str) -> Option<Vec<Diagnostic>> {
        self.builds += 1;
        (self.builds <= MOST_BUILDS).then_some(())?;
        fs::write(self.trials.folder.join(self.file), text).ok()?;
        (self.trials.build)()
    }

    /// `None` if the edits overlap, or reach the tests.
    fn applied(&self, text: &str, mut edits: Vec<Edit>) -> Option<String> {
        edits.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
        let own = text.get(..text.len().checked_sub(self.tests)?)?;
        let (mut edited, mut done) = (String::new(), 0);
        for (bytes, new) in edits {
            own.get(bytes.clone())?;
            edited.extend([own.get(done..bytes.start)?, &new]);
            done = bytes.end;
        }
        Some(edited + &text[done..]).filter(|edited| edited != text)
    }

    /// How to get this text from the original, if a few new or rewritten lines do it.
    fn changed_lines(&self, text: &str) -> Option<Vec<String>> {
        let [old_lines, new_lines] = [self.original, text].map(|it| Vec::from_iter(it.lines()));
        let mut lines = Vec::new();
        for (tag, old, new) in diff(&old_lines, &new_lines).iter().map(DiffOp::as_tag_tuple) {
            if new.len() < old.len() {
                return None;
            }
            for (at, line) in
                (old.start..).zip(new_lines.get(new)?).filter(|_| tag != DiffTag::Equal)
            {
                lines.push(match at < old.end {
                    true => format!("línea {}: {}", at + 1, line.trim()),
                    false => format!("nueva, antes de la {}: {}", old.end + 1, line.trim()),
                });
            }
        }
        (lines.len() <= MOST_LINES).then_some(lines)
    }
}

/// The library's shortcut would compile all its algorithms, which a student would wait for.
fn diff(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    let mut hook = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff(&mut hook, old, 0..old.len(), new, 0..new.len());
    hook.into_inner().into_inner().into_ops()
}
