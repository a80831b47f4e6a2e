//! Grading a class: each submission in a scratch copy, several at a time.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use lesson_campus::allocation::Allocation;
use lesson_campus::{Contents, Obstacle, Roster, Row, Submission};
use lesson_grader::{TestSuite, Verdict};
use lesson_io::{Args, Error, Work, eprintln};
use lesson_runner::{Language, Limits, Sandbox, Unbuilt, Workspace};

use super::memory::{Graded, Memory};
use super::refusal::without_running;
use super::submission::grade;

/// A class's sandbox, which hides these folders and the marks, or else a warning.
pub fn sandbox(
    is_wanted: bool,
    memory: &Memory,
    private: &[&Path],
) -> Result<Option<Sandbox>, Error> {
    if !is_wanted {
        eprintln!("Aviso: las entregas se ejecutan sin aislar, con tus mismos permisos.");
        return Ok(None);
    }
    let marks = memory.folder().and_then(Path::parent);
    Sandbox::new(&[marks.as_slice(), private].concat()).map(Some)
}

pub struct ClassGrader<'a> {
    suite: &'a TestSuite,
    limits: Limits,
    sandbox: Option<&'a Sandbox>,
    memory: &'a Memory,
    /// For each language, why this machine cannot be trusted with it, once that has been asked.
    doubts: Arc<[OnceLock<Option<String>>; Language::ALL.len()]>,
}

impl<'e> ClassGrader<'e> {
    pub fn new(
        suite: &'e TestSuite,
        limits: Limits,
        sandbox: Option<&'e Sandbox>,
        memory: &'e Memory,
    ) -> Self {
        ClassGrader { suite, limits, sandbox, memory, doubts: Default::default() }
    }

    /// The rows come in the roster's order.
    pub fn grade<'a>(&self, roster: &'a Roster, args: &Args) -> Result<Vec<Row<'a>>, Error> {
        Self::grade_all(roster, args, |submission, afresh| self.grade_one(submission, afresh))
    }

    /// The same, each by its own variant. `suites` has them all, from the first.
    pub fn grade_allocated<'a>(
        &self,
        roster: &'a Roster,
        allocation: &Allocation,
        suites: &[TestSuite],
        args: &Args,
    ) -> Result<Vec<Row<'a>>, Error> {
        Self::grade_all(roster, args, |submission, afresh| {
            let reason = match allocation.variant_of(submission, &roster.submissions) {
                Ok(variant) => {
                    let (suite, doubts) = (&suites[variant as usize - 1], self.doubts.clone());
                    return ClassGrader { suite, doubts, ..*self }.grade_one(submission, afresh);
                }
                Err(reason) => reason,
            };
            let message = format!("No se sabe qué variante tiene esta entrega: {reason}.");
            let advice = "Revisa «variantes.csv» y el nombre de la entrega, y corrige otra vez.";
            let grade = self.suite.without_running(Verdict::NotGraded, message, advice.into());
            let work = submission.work(submission.read().ok().as_ref());
            (Row::new(submission, &work, self.suite.name(), None, grade), false)
        })
    }

    fn grade_all<'a>(
        roster: &'a Roster,
        args: &Args,
        grade_one: impl Fn(&'a Submission, bool) -> (Row<'a>, bool) + Sync,
    ) -> Result<Vec<Row<'a>>, Error> {
        let (total, done) = (roster.submissions.len(), AtomicUsize::new(0));
        let work = Work::new("Corrigiendo", total as u64, args)?;
        let results = work.map(&roster.submissions, |submission| {
            let (row, is_recalled) = grade_one(submission, args.flag("--de-nuevo"));
            if !io::stderr().is_terminal() {
                let done = done.fetch_add(1, Ordering::Relaxed) + 1;
                let note = if is_recalled { " (ya corregida)" } else { "" };
                eprintln!("[{done}/{total}] {}{note}", submission.student);
            }
            (row, is_recalled)
        });
        let recalled = results.iter().filter(|(_, is_recalled)| *is_recalled).count();
        if recalled > 0 {
            eprintln!(
                "Entregas ya corregidas: {recalled} de {total}. Para repetirlas, añade --de-nuevo."
            );
        }
        Ok(results.into_iter().map(|(row, _)| row).collect())
    }

    /// Whatever goes wrong ends in this student's grade, and stops nobody else. Also says whether
    /// the grade was known already.
    pub fn grade_one<'a>(&self, submission: &'a Submission, afresh: bool) -> (Row<'a>, bool) {
        let contents = submission.read();
        let ((language, mut grade), is_recalled) = match &contents {
            Ok(contents) => self.recall_or_grade(contents, afresh),
            Err(obstacle) => ((None, without_running(self.suite, obstacle)), false),
        };
        grade.remarks.extend(submission.remark.clone());
        let work = submission.work(contents.as_ref().ok());
        (Row::new(submission, &work, self.suite.name(), language, grade), is_recalled)
    }

    fn recall_or_grade(&self, contents: &Contents, afresh: bool) -> (Graded, bool) {
        let variant = self.suite.options().variant.map_or(String::new(), |it| format!(" {it}"));
        let fingerprint =
            [contents.fingerprint(), tools_for(contents).into(), variant.into()].concat();
        if !afresh && let Some(known) = self.memory.recall(&fingerprint) {
            return (known, true);
        }
        let graded =
            self.grade_copy(contents).unwrap_or_else(|it| (None, without_running(self.suite, it)));
        self.memory.remember(&fingerprint, &graded);
        (graded, false)
    }

    fn grade_copy(&self, contents: &Contents) -> Result<Graded, Unbuilt> {
        let workspace = Workspace::new(self.sandbox)?;
        let origins = contents.copy_into(&workspace.folder()).map_err(Error::new)?;
        let (language, mut grade) = grade(&workspace, self.suite, self.limits);
        // A right program has proved the machine by itself.
        let is_judged_wrong = ![Verdict::Right, Verdict::NotGraded].contains(&grade.verdict);
        if let Some(doubt) = language.filter(|_| is_judged_wrong).and_then(|it| self.doubt(it)) {
            let file = grade.file;
            grade = without_running(self.suite, Error::new(doubt));
            grade.file = file;
        }
        for place in &mut grade.code {
            place.file = origins.of(&place.file).map_or(place.file.clone(), |(origin, _)| origin);
        }
        if let Some((origin, remarks)) = grade.file.as_deref().and_then(|file| origins.of(file)) {
            grade.file = Some(origin);
            grade.remarks.splice(..0, remarks.iter().cloned());
        }

        // The program, or the part that it lacks, may be in what could not be opened.
        let closed = contents.obstacles.iter().find(|it| matches!(it, Obstacle::Closed(_)));
        let refused = contents.obstacles.first().filter(|_| language.is_none());
        let is_no_attempt = grade.passed == 0 && grade.causes.is_empty();
        match closed.or(refused) {
            Some(obstacle) if is_no_attempt => grade = without_running(self.suite, obstacle),
            _ => {
                let remark = |it| format!("Una parte de la entrega no se ha abierto: {it}.");
                grade.remarks.extend(contents.obstacles.iter().take(3).map(remark));
            }
        }
        Ok((language, grade))
    }

    fn doubt(&self, language: Language) -> Option<&String> {
        let check = || lesson_runner::check_toolchain(language, self.sandbox, self.limits);
        self.doubts[language as usize]
            .get_or_init(|| check().err().map(|it| it.to_string()))
            .as_ref()
    }
}

/// The real tools that a submission's files call for.
fn tools_for(contents: &Contents) -> String {
    let has = |language| {
        contents.files(move |name| Language::of(name) == Some(language)).next().is_some()
    };
    let is_needed = |language: &Language| match language {
        Language::C | Language::Cpp => has(Language::C) || has(Language::Cpp),
        _ => has(*language),
    };
    let tools = Language::ALL.into_iter().filter(is_needed).filter_map(lesson_runner::version);
    tools.map(|tool| tool.fingerprint.as_str()).collect()
}
