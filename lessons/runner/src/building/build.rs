//! From one possible program to the command that runs it.
//!
//! Compilers are called directly. A student's build script or dependencies are never used.

use std::sync::PoisonError;

use lesson_io::Error;

use super::c::warnings::Warning;
use super::entry::Entry;
use super::mode::Mode;
use super::site::Site;
use super::unbuilt::Unbuilt;
use super::{c, java, javascript, python, rust};
use crate::limits::{Limits, MOST_STACK, Turns};
use crate::running::dialogue::Dialogue;
use crate::step::Step;
use crate::workspace::Workspace;
use lesson_program::Language;
use lesson_program::{Ending, Run};

/// A program that is ready to run, in a copy of its own.
pub struct Program<'a> {
    pub(super) site: Site<'a>,
    pub(super) step: Step,
    language: Language,
}

/// Builds an entry of this workspace, which is only read.
pub fn build<'a>(
    workspace: &Workspace<'a>,
    entry: &Entry,
    mode: Mode,
) -> Result<Program<'a>, Unbuilt> {
    let (mut site, language) = (Site::new(workspace, &entry.sources, mode)?, entry.language());
    let (main, sources) = (entry.main(), &*entry.sources);
    let step = match language {
        Language::Rust => rust::build(&mut site, main, sources),
        Language::C | Language::Cpp => c::build(&mut site, main, sources, entry.flush),
        Language::Java => java::build(&mut site, main, sources, entry.class.as_deref()),
        Language::Python => python::build(&mut site, main, sources),
        Language::JavaScript => javascript::build(&mut site, main, sources),
    }?;
    if language.is_script() && !entry.looks_like_a_program() {
        site.remark(
            "No parece que el programa lea la entrada estándar, por la que llegan los datos.",
        );
    }
    let step = match mode {
        Mode::OnlineJudge => step.env("ONLINE_JUDGE", "1"),
        Mode::Sanitized => step.env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1"),
        Mode::Plain | Mode::Edited => step,
    };
    Ok(Program { site, step, language })
}

impl Program<'_> {
    /// What its author should learn, as sentences.
    pub fn remarks(&self) -> &[String] {
        &self.site.remarks
    }

    /// What the compiler of C or C++ distrusts in it.
    pub fn warnings(&self) -> Vec<Warning> {
        c::warnings::read(&self.site.warnings.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// A function that runs it with an input.
    pub fn runner(&self, limits: Limits) -> impl Fn(&str) -> Result<Run, Error> {
        self.site.workspace.runner(&self.step_within(limits), limits)
    }

    /// One run of it, turn by turn.
    pub fn dialogue(&self, limits: Limits, turns: &Turns) -> Dialogue {
        self.site.workspace.dialogue(&self.step_within(limits), limits, turns)
    }

    fn step_within(&self, limits: Limits) -> Step {
        // Beside its own needs, a virtual machine can then report that the stack has overflowed.
        let stack_bytes = (limits.mebibytes << 20).min(MOST_STACK) / 4 * 3;
        let sizes = match self.language {
            Language::Java => java::sizes(limits.mebibytes, stack_bytes),
            Language::JavaScript => javascript::sizes(limits.mebibytes, stack_bytes),
            _ => Vec::new(),
        };
        let mut step = self.step.clone();
        step.args.splice(..0, sizes.into_iter().map(Into::into));
        step
    }

    /// What this machine lacks, which a script finds out only as it runs. It may quote the run.
    pub fn lack(&self, run: &Run) -> Option<Error> {
        match self.language {
            _ if run.ending != Ending::Exited(1) => None,
            Language::Python => python::lack(&run.stderr),
            Language::JavaScript => javascript::lack(&run.stderr),
            _ => None,
        }
    }
}
