//! From one unpacked submission to its grade.

use std::cell::RefCell;

use lesson_grader::{Grade, TestSuite, Verdict};
use lesson_io::Error;
use lesson_io::quoting::one_line;
use lesson_runner::{Entry, Language, Limits, Mode, Program, Run, Unbuilt, Workspace};

use super::evidence::Inquiry;
use super::refusal::without_running;

/// How many of a submission's possible programs are tried.
const MOST_TRIED: usize = 8;

/// What came of one possible program.
enum Trial<'a> {
    Graded(Box<Grade>),
    /// It runs, but does not seem to be for this task.
    Unrecognised(Box<Program<'a>>),
    Unbuilt(Unbuilt),
}

impl Trial<'_> {
    fn is_right(&self) -> bool {
        matches!(self, Trial::Graded(grade) if grade.verdict == Verdict::Right)
    }

    /// Short of a right program, no mark is safe while some way of building it is untried.
    fn rank(&self) -> (u8, Option<f64>) {
        match self {
            _ if self.is_right() => (4, None),
            Trial::Unbuilt(Unbuilt::Ours(_)) => (3, None),
            Trial::Graded(grade) => (2, grade.mark()),
            Trial::Unrecognised(_) => (1, None),
            Trial::Unbuilt(Unbuilt::Theirs { .. }) => (0, None),
        }
    }
}

/// The language and the grade of the program in the workspace's folder.
pub fn grade(
    workspace: &Workspace,
    suite: &TestSuite,
    limits: Limits,
) -> (Option<Language>, Grade) {
    let entries = match lesson_runner::find(&workspace.folder(), suite.name()) {
        Ok(entries) => entries,
        Err(unbuilt) => return (None, without_running(suite, unbuilt)),
    };
    let (mut trials, warnings) = (Vec::new(), RefCell::new(Vec::new()));
    for entry in entries.iter().take(MOST_TRIED) {
        let try_out = |mode| {
            let program = lesson_runner::build(workspace, entry, mode)?;
            warnings
                .borrow_mut()
                .extend(program.warnings().into_iter().map(|it| (entry.name(), it)));
            try_out(program, suite, limits, entries.len() > 1)
        };
        trials.push((entry, in_its_best_mode(entry, try_out)));
        if trials.last().is_some_and(|(_, trial)| trial.is_right()) {
            break;
        }
    }
    let (entry, trial) = trials.swap_remove(choose(&trials));
    let grade = match trial {
        Trial::Graded(grade) => Ok(*grade),
        Trial::Unrecognised(program) => run_the_suite(&program, suite, limits),
        Trial::Unbuilt(unbuilt) => Err(unbuilt),
    };
    let (mut grade, name) =
        (grade.unwrap_or_else(|it| without_running(suite, it)), one_line(&entry.name()));
    if entries.iter().any(|other| other.is_a_rival() && other.name() != entry.name()) {
        grade.remarks.push(format!(
            "La entrega tiene varios programas, y se ha corregido «{name}». Entrega solo uno."
        ));
    }
    let mut own = Vec::new();
    for (_, warning) in warnings.take().into_iter().filter(|(of, _)| *of == entry.name()) {
        own.extend((!own.contains(&warning)).then_some(warning));
    }
    Inquiry { workspace, entry, suite, limits }.annotate(&mut grade, own);
    grade.file = Some(entry.name());
    (Some(entry.language()), grade)
}

/// A tie goes to the plain build, which fails as it does for its author.
fn in_its_best_mode<'a>(
    entry: &Entry,
    try_out: impl Fn(Mode) -> Result<Trial<'a>, Unbuilt>,
) -> Trial<'a> {
    let try_out = |mode| try_out(mode).unwrap_or_else(Trial::Unbuilt);
    let as_on_a_judge = try_out(Mode::OnlineJudge);
    if as_on_a_judge.is_right() || !Mode::matters_in(entry.language()) {
        return as_on_a_judge;
    }
    let plain = try_out(Mode::Plain);
    if plain.rank() >= as_on_a_judge.rank() { plain } else { as_on_a_judge }
}

fn try_out<'a>(
    program: Program<'a>,
    suite: &TestSuite,
    limits: Limits,
    has_rivals: bool,
) -> Result<Trial<'a>, Unbuilt> {
    if has_rivals && !suite.recognises(&runs(&program, suite, limits))? {
        return Ok(Trial::Unrecognised(program.into()));
    }
    run_the_suite(&program, suite, limits).map(|grade| Trial::Graded(grade.into()))
}

/// A run fails if this machine lacks what the program needs.
fn runs(
    program: &Program,
    suite: &TestSuite,
    limits: Limits,
) -> impl Fn(&str) -> Result<Run, Error> {
    let run = program.runner(limits);
    move |input| {
        let run = run(input)?;
        match program.lack(&run) {
            Some(_) if suite.is_secret(input) => Err(Error::new(
                "en un caso secreto, usa una biblioteca o una novedad del lenguaje que no está instalada",
            )),
            Some(lack) => Err(lack),
            None => Ok(run),
        }
    }
}

fn run_the_suite(program: &Program, suite: &TestSuite, limits: Limits) -> Result<Grade, Unbuilt> {
    let mut grade = suite.grade(&runs(program, suite, limits))?;
    grade.remarks.extend(program.remarks().iter().map(|remark| one_line(remark)));
    Ok(grade)
}

/// The trial with the best mark, or else the likeliest. But short of a right program, one that
/// could not be tried may be the real one, and then no mark is safe.
fn choose(trials: &[(&Entry, Trial)]) -> usize {
    let mut best: Option<(usize, &Grade)> = None;
    for (index, (_, trial)) in trials.iter().enumerate() {
        if let Trial::Graded(grade) = trial
            && (grade.verdict == Verdict::Right || best.is_none_or(|it| grade.mark() > it.1.mark()))
        {
            best = Some((index, grade));
        }
    }
    let is_untried = |(entry, trial): &(&Entry, Trial)| match trial {
        Trial::Unbuilt(Unbuilt::Ours(_)) => entry.is_a_rival(),
        Trial::Graded(grade) => grade.verdict == Verdict::NotGraded,
        _ => false,
    };
    match best {
        Some((index, grade)) if grade.verdict == Verdict::Right => index,
        Some((index, _)) => trials[..index].iter().position(is_untried).unwrap_or(index),
        None => trials.iter().position(is_untried).unwrap_or(0),
    }
}
