//! The rule that an exercise is not solved by calling the library's answer.
//!
//! In our copy of the teaching crates, whatever some exercise bars is `#[deprecated]`. The compiler
//! then reports each use of it, by any name, and `--force-warn` lets nobody silence that.

use std::fs;
use std::ops::Range;
use std::path::Path;

use lesson_io::Error;
use lesson_runner::Run;
use serde::Deserialize;

use super::exercise::{EXERCISES, Exercise};
use crate::files;

/// What makes a build tell all that [`Compiled::objection`] needs.
pub const LINTS: [&str; 2] = ["--force-warn=deprecated", "--force-warn=unused-imports"];
const DECLARATIONS: [&str; 3] = ["pub fn ", "pub const fn ", "pub struct "];

/// Marks the barred items of the crates that are unpacked under `root`. No line changes its number.
pub fn mark(root: &Path) -> Result<(), Error> {
    for path in files::all_in(root).collect::<Vec<_>>() {
        if path.extension().is_none_or(|extension| extension != "rs") {
            continue;
        }
        let file = path.strip_prefix(root).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        let text = fs::read_to_string(&path).map_err(|error| Error::file("leer", &path, &error))?;
        let mut marked = String::new();
        for line in text.split_inclusive('\n') {
            if let Some(item) = declared(&file, line)
                && EXERCISES.iter().any(|exercise| bars(exercise, &item))
            {
                marked += &format!("#[deprecated = {item:?}]");
            }
            marked += line;
        }
        fs::write(&path, marked).map_err(|error| Error::file("escribir", &path, &error))?;
    }
    Ok(())
}

/// The public function or struct that this line opens, as in `fleets/src/fleet.rs#power`.
fn declared(file: &str, line: &str) -> Option<String> {
    let rest = DECLARATIONS.iter().find_map(|opening| line.trim_start().strip_prefix(opening))?;
    let name = rest.split(|c: char| !c.is_alphanumeric() && c != '_').next()?;
    Some(format!("{file}#{name}"))
}

fn bars(exercise: &Exercise, item: &str) -> bool {
    exercise.barred.iter().any(|place| holds(place, item))
}

/// Whether a place is the item, its file or one of its folders.
fn holds(place: &str, item: &str) -> bool {
    item.strip_prefix(place).is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '#']))
}

#[derive(Deserialize)]
struct Warning {
    message: String,
    code: Lint,
    spans: Vec<Span>,
}

#[derive(Deserialize)]
struct Lint {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    byte_start: usize,
    byte_end: usize,
    line_start: usize,
}

impl Span {
    fn bytes(&self) -> Range<usize> {
        self.byte_start..self.byte_end
    }
}

/// An attempt that compiles.
pub struct Compiled<'a> {
    pub exercise: &'a Exercise,
    pub source: &'a str,
    /// Where our tests start in the source.
    pub tests_at: usize,
}

impl Compiled<'_> {
    /// What to tell the student, if their code uses something that the exercise bars.
    pub fn objection(&self, build: &Run) -> Option<String> {
        let warnings: Vec<Warning> = build.stderr.lines().flat_map(serde_json::from_str).collect();
        let of = |lint| warnings.iter().filter(move |warning| warning.code.code == lint);
        let idle: Vec<&Span> = of("unused_imports").flat_map(|warning| &warning.spans).collect();
        let is_idle = |span: &Span| {
            let covers = |it: &&Span| it.bytes().contains(&span.byte_start);
            idle.iter().filter(|it| it.file_name == span.file_name).any(covers)
        };
        let uses = of("deprecated").filter_map(|warning| {
            Some((warning.message.rsplit_once(": ")?.1, warning.spans.first()?))
        });
        let first = uses
            .filter(|(item, span)| bars(self.exercise, item) && !is_idle(span))
            .filter(|(_, span)| !self.is_the_oracle(span))
            .min_by_key(|(_, span)| span.byte_start);
        first.map(|(item, span)| self.explain(item, span))
    }

    /// Whether it is our tests that ask the library. When they call the student's function by its
    /// bare name and reach the library's, a `use …::*` has put one in the place of the other.
    fn is_the_oracle(&self, span: &Span) -> bool {
        if span.file_name != self.exercise.file() || span.byte_start < self.tests_at {
            return false;
        }
        let name = self.source.get(span.bytes()).unwrap_or_default();
        let is_bare =
            self.source.get(..span.byte_start).is_some_and(|it| !it.ends_with(['.', ':']));
        !(is_bare && self.exercise.parts().0.contains(&format!("\nfn {name}(")))
    }

    fn explain(&self, item: &str, span: &Span) -> String {
        let (library, name) = (item.split('/').next(), item.rsplit('#').next());
        let (library, name) = (library.unwrap_or(item), name.unwrap_or(item));
        let place = match span.file_name == self.exercise.file() {
            true if span.byte_start < self.tests_at => format!("La línea {} usa", span.line_start),
            true => "Un «use» con asterisco hace pasar por tuya la función".into(),
            false => "Tu código usa".into(),
        };
        let text = format!(
            "{place} «{name}», de la biblioteca «{library}», que ya hace el trabajo de este \
             ejercicio. En un programa de verdad harías bien en aprovecharlo, pero aquí se trata de \
             que lo escribas tú: solo las pruebas pueden usarlo, para comparar. Cámbialo por tu \
             propio código y, si no sabes por dónde empezar, pide una pista."
        );
        format!("Compila, pero así no cuenta.\n\n{}\n", textwrap::fill(&text, 76))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_barred_place_is_in_the_crates() {
        let root = tempfile::tempdir().unwrap();
        crate::sources::unpack(root.path()).unwrap();
        mark(root.path()).unwrap();
        let all = String::from_iter(files::all_in(root.path()).flat_map(fs::read_to_string));
        let marks = all.split("#[deprecated = \"").skip(1);
        let items: Vec<&str> = marks.filter_map(|rest| rest.split('"').next()).collect();
        for place in EXERCISES.iter().flat_map(|exercise| &exercise.barred) {
            assert!(items.iter().any(|item| holds(place, item)), "{place}");
        }
    }

    #[test]
    fn a_place_holds_only_what_is_inside_it() {
        let item = "battle/src/fight.rs#fight_with";
        assert!(["battle", "battle/src/fight.rs", item].iter().all(|place| holds(place, item)));
        assert!(!["bat", "battle/src/fight.rs#fight"].iter().any(|place| holds(place, item)));
    }
}
