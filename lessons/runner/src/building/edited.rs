//! A program with many small edits ready to try, one at a time.

use std::collections::BTreeSet;

use lesson_program::edits::{Edit, Switchboard, edits};
use lesson_program::syntax::pattern;
use lesson_program::{Ending, Language, Run};
use serde_json::json;

use super::build::{Program, build};
use super::entry::Entry;
use super::mode::Mode;
use super::site::OURS;
use super::source::Source;
use crate::limits::Limits;
use crate::workspace::Workspace;

/// How many times the edits that do not compile are weeded out.
const MOST_BUILDS: usize = 6;
/// No student's program for one task is longer, and its edits would take long to list.
const MOST_BYTES: usize = 40_000;
/// It parts the trials of a batch, and their answers.
const END: &str = "\u{1e}";

/// The edits are known by their numbers, from 1.
pub struct Edited<'a> {
    program: Program<'a>,
    language: Language,
    edits: Vec<(&'a Source, Edit)>,
    /// Those that compile, the likeliest first.
    pub numbers: Vec<usize>,
}

/// How many edits are tried. It is bounded in tries, and not in time, so that a search repeats.
fn most_edits(language: Language) -> usize {
    match language {
        Language::Python | Language::Java => 700,
        Language::C | Language::Cpp | Language::Rust => 450,
        Language::JavaScript => 250,
    }
}

impl<'a> Edited<'a> {
    /// `None` if the program cannot be built with its edits.
    pub fn new(workspace: &Workspace<'a>, entry: &'a Entry) -> Option<Edited<'a>> {
        let (language, mut sources) = (entry.language(), entry.used_sources());
        sources.retain(|source| source.text.len() <= MOST_BYTES);
        sources.truncate(8);
        let of = |source: &'a Source| {
            edits(language, &source.text).into_iter().map(move |edit| (source, edit))
        };
        let mut edits = Vec::from_iter(sources.iter().copied().flat_map(of));
        edits.sort_by_key(|(_, edit)| edit.rank);
        edits.truncate(most_edits(language));
        let (program, numbers) = match language.is_script() {
            true => (with_a_driver(workspace, entry, &edits)?, Vec::from_iter(1..=edits.len())),
            false => with_switchboards(workspace, entry, &edits)?,
        };
        Some(Edited { program, language, edits, numbers })
    }

    /// An edit's file, its line, and that line with the edit made.
    pub fn describe(&self, number: usize) -> (String, usize, String) {
        let (source, edit) = &self.edits[number - 1];
        let (line, text) = edit.line_in(&source.text);
        (source.name(), line, text)
    }

    /// How many trials are worth running at once.
    pub fn batch(&self) -> usize {
        if self.language.is_script() || self.language == Language::Java { 100 } else { 1 }
    }

    /// What the program does with each edit and input. A run that is lost is one that fails.
    pub fn run(&self, trials: &[(usize, &str)], limits: Limits) -> Vec<Run> {
        let failed =
            Run { ending: Ending::Exited(1), stdout: String::new(), stderr: String::new() };
        let mut runs = Vec::new();
        while let rest @ [(number, input), ..] = &trials[runs.len()..] {
            let mut answered = if self.batch() == 1 {
                let step = self.program.step.clone().env("LECCIONES_EDIT", number.to_string());
                let step = step.env("LECCIONES_FUEL", (10 * fuel(input)).to_string());
                Vec::from_iter(self
                    .program
                    .site
                    .workspace
                    .runner(&step, Limits { seconds: 1, ..limits })(
                    input
                ))
            } else {
                self.run_batch(rest, limits)
            };
            answered.truncate(rest.len());
            // A driver that answers nothing would do the same with every other trial.
            let lost = if self.batch() == 1 { 1 } else { rest.len() };
            runs.extend(if answered.is_empty() { vec![failed.clone(); lost] } else { answered });
        }
        runs
    }

    /// The runs of the first trials, up to one that stops the driver.
    fn run_batch(&self, trials: &[(usize, &str)], limits: Limits) -> Vec<Run> {
        let trial = |(number, input): &(usize, &str)| format!("{number} {}\n{input}", fuel(input));
        let batch = Vec::from_iter(trials.iter().map(trial)).join(END);
        let output = self.program.runner(Limits { seconds: 30, ..limits })(&batch)
            .map(|run| run.stdout)
            .unwrap_or_default();
        let parts = Vec::from_iter(output.split(END));
        let run = |[stdout, status]: &[&str; 2]| Run {
            ending: Ending::exited(status.parse().unwrap_or(1)),
            stdout: stdout.to_string(),
            stderr: String::new(),
        };
        parts.as_chunks().0.iter().map(run).collect()
    }
}

/// How many steps a program may take before an edit is held to have made it endless.
fn fuel(input: &str) -> usize {
    (200_000 + 5000 * input.len()).min(10_000_000)
}

/// A script's edits are made in its files, by a driver that then runs it.
fn with_a_driver<'a>(
    workspace: &Workspace<'a>,
    entry: &Entry,
    edits: &[(&Source, Edit)],
) -> Option<Program<'a>> {
    let mut program = build(workspace, entry, Mode::Edited).ok()?;
    let path = |source: &Source| source.path.to_string_lossy().into_owned();
    let listed = json!({
        "texts": serde_json::Map::from_iter(entry.used_sources().iter().map(|it| (path(it), json!(it.text)))),
        "edits": Vec::from_iter(edits.iter().map(|(source, it)| json!([path(source), it.range.start, it.range.end, it.text]))),
    });
    let (list, main) = (format!("{OURS}/edits.json"), path(entry.main()));
    program.site.write(&list, listed.to_string()).ok()?;
    let own = std::mem::take(&mut program.step.args);
    let (driver, code, options) = match entry.language() {
        Language::Python => {
            (format!("{OURS}/edits.py"), include_str!("../../shims/edits.py"), &own[..0])
        }
        _ => (
            format!("{OURS}/edits.cjs"),
            include_str!("../../shims/edits.cjs"),
            &own[..own.len() - 1],
        ),
    };
    program.site.write(&driver, code).ok()?;
    program.step = program.step.with([driver, list, main]).with(options).env("PYTHONUTF8", "1");
    Some(program)
}

/// A compiled program holds all its edits at once. Gives the numbers of those that compile.
fn with_switchboards<'a>(
    workspace: &Workspace<'a>,
    entry: &Entry,
    edits: &[(&Source, Edit)],
) -> Option<(Program<'a>, Vec<usize>)> {
    let mut numbers = BTreeSet::from_iter(1..=edits.len());
    for _ in 0..MOST_BUILDS {
        let (mut sources, mut boards) = (entry.sources.to_vec(), Vec::new());
        for source in &mut sources {
            let own = numbers.iter().filter(|&&it| edits[it - 1].0.path == source.path);
            let own = Vec::from_iter(own.map(|&it| (it, &edits[it - 1].1)));
            if !own.is_empty() {
                let board = Switchboard::new(entry.language(), &source.text, &own);
                let text = match source.language {
                    Language::Rust => {
                        [&board.text, "\n", include_str!("../../shims/edits.rs")].concat()
                    }
                    Language::Java => board.text.replace("System.exit(", "lecciones.Edits.exit("),
                    _ => board.text.clone(),
                };
                *source = Source::new(source.language, source.path.clone(), &text);
                boards.push((source.name(), board));
            }
        }
        numbers = boards.iter().flat_map(|(_, board)| board.numbers.iter().copied()).collect();
        let mut edited = entry.clone();
        edited.sources = sources.into();
        let failure = match build(workspace, &edited, Mode::Edited) {
            Ok(program) => return Some((program, numbers.into_iter().collect())),
            Err(failure) => failure,
        };
        let error = pattern!(
            r"(?m)^(?:error.*\n *--> (.+?):(\d+)|(.+?):(\d+):(?:\d+:)? +(?:error|required from here))"
        );
        let before = numbers.len();
        for found in error.captures_iter(failure.details()) {
            let [file, line] =
                [1, 2].map(|at| found.get(at).or(found.get(at + 2)).map_or("", |it| it.as_str()));
            let board = boards.iter().find(|(name, _)| file.replace('\\', "/").ends_with(name));
            for number in board.map_or(&[][..], |(_, it)| it.blamed_for(line.parse().unwrap_or(0)))
            {
                numbers.remove(number);
            }
        }
        if numbers.len() == before {
            return None;
        }
    }
    None
}
