//! A scratch copy of one submission, where it is built and run. The original is only read.

use std::fs;
use std::path::PathBuf;

use lesson_io::Error;

use crate::limits::{Limits, Turns};
use crate::running::dialogue::Dialogue;
use crate::running::repeated::{FOLDERS, Runner, Writes};
use crate::running::sandbox::Sandbox;
use crate::scratch::{Scratch, scratch};
use crate::step::Step;
use lesson_program::Run;

/// It is deleted when dropped.
pub struct Workspace<'a> {
    scratch: Scratch,
    sandbox: Option<&'a Sandbox>,
    /// Compiled Rust libraries that its programs may use, each with its name.
    pub libraries: Vec<(&'static str, PathBuf)>,
}

impl<'a> Workspace<'a> {
    /// An empty one, whose commands run in this sandbox if there is any.
    pub fn new(sandbox: Option<&'a Sandbox>) -> Result<Self, Error> {
        let workspace = Workspace { scratch: scratch()?, sandbox, libraries: Vec::new() };
        for folder in FOLDERS.map(|name| workspace.home().join(name)) {
            fs::create_dir_all(&folder)
                .map_err(|error| Error::file("escribir", &folder, &error))?;
        }
        Ok(workspace)
    }

    /// Another empty one, with the same sandbox.
    pub(crate) fn another(&self) -> Result<Workspace<'a>, Error> {
        Ok(Workspace { libraries: self.libraries.clone(), ..Workspace::new(self.sandbox)? })
    }

    /// Where the student's files are, and where commands run.
    pub fn folder(&self) -> PathBuf {
        self.home().join(FOLDERS[0])
    }

    /// That folder, as its commands know it.
    pub fn folder_from_inside(&self) -> PathBuf {
        let real = || self.folder().canonicalize().unwrap_or(self.folder());
        self.sandbox.map_or_else(real, |_| Sandbox::FOLDER.into())
    }

    fn home(&self) -> PathBuf {
        self.scratch.path().join("original")
    }

    /// A function that runs the step with an input. Every run starts from the same files.
    pub fn runner(
        &self,
        step: &Step,
        limits: Limits,
    ) -> impl Fn(&str) -> Result<Run, Error> + use<'_> {
        let runner = Runner::new(step, limits, self.sandbox, &self.home(), Writes::AreUndone);
        move |input| runner.run(input)
    }

    pub(crate) fn dialogue(&self, step: &Step, limits: Limits, turns: &Turns) -> Dialogue {
        Runner::new(step, limits, self.sandbox, &self.home(), Writes::AreUndone).dialogue(turns)
    }

    /// Runs a compiler, whose files stay.
    pub fn compile(&self, step: &Step) -> Result<Run, Error> {
        Runner::new(step, Limits::BUILD, self.sandbox, &self.home(), Writes::Stay).run("")
    }
}
