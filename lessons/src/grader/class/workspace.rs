//! A scratch copy of one submission, where it is built and run. The original is only read.

use std::cell::Cell;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use lesson_io::Error;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::Sandbox;
use super::archive::{self, Quota};
use super::build::{Step, Unbuilt};
use super::roster::Submission;
use crate::files;
use crate::warden::{self, Limits, Run, Series};

pub struct Workspace<'a> {
    scratch: TempDir,
    sandbox: Option<&'a Sandbox>,
}

impl<'a> Workspace<'a> {
    pub fn new(submission: &Submission, sandbox: Option<&'a Sandbox>) -> Result<Self, Unbuilt> {
        let workspace = Workspace { scratch: files::scratch()?, sandbox };
        for folder in [workspace.folder(), workspace.temporary()] {
            fs::create_dir(&folder).map_err(|error| Error::file("escribir", &folder, &error))?;
        }
        let mut quota = Quota::SUBMISSION;
        for (path, name) in &submission.parts {
            let place =
                if path.is_dir() { workspace.folder() } else { workspace.folder().join(name) };
            copy(path, &place, &mut quota).map_err(|cause| {
                Unbuilt::theirs(format!("No se puede abrir la entrega: {cause}."))
            })?;
        }
        Ok(workspace)
    }

    /// Where the student's files are, and where commands run.
    pub fn folder(&self) -> PathBuf {
        self.scratch.path().join("entrega")
    }

    fn temporary(&self) -> PathBuf {
        self.scratch.path().join("tmp")
    }

    /// A function that runs the step with an input.
    pub fn runner(&self, step: &Step, limits: Limits) -> impl Fn(&str) -> Result<Run, Error> {
        let limits = Limits { scratch: Some(self.scratch.path()), ..limits };
        let kept: Cell<Option<Series>> = Cell::new(None);
        move |input| {
            let Some(sandbox) = self.sandbox else {
                let mut command = Command::new(&step.program);
                return warden::run(
                    command.args(&step.args).current_dir(self.folder()),
                    input,
                    limits,
                );
            };
            let mut series = match kept.take() {
                Some(series) => series,
                None => sandbox.start(step, &self.folder(), &self.temporary())?,
            };
            let run = series
                .run(input, limits)
                .map_err(|error| Error::file("ejecutar", &step.program, &error))?;
            if !run.ending.was_stopped() {
                kept.set(Some(series));
            }
            Ok(run)
        }
    }
}

/// Copies plain files, and unpacks zips where they stand. A link could point at a neighbour's work.
fn copy(from: &Path, to: &Path, quota: &mut Quota) -> Result<(), String> {
    const UNREADABLE: &str = "no hay permiso para leer uno de sus ficheros";
    let walk = WalkDir::new(from).sort_by_file_name().into_iter();
    for entry in walk.filter_entry(|it| it.depth() == 0 || !archive::is_clutter(it.file_name())) {
        let entry = entry.or(Err(UNREADABLE))?;
        if !entry.file_type().is_file() {
            continue;
        }
        let place: PathBuf =
            to.iter().chain(entry.path().iter().skip(from.iter().count())).collect();
        if !archive::is_zip(&place) {
            quota.write(&mut File::open(entry.path()).or(Err(UNREADABLE))?, &place)?;
        } else if let [stray, ..] =
            &archive::extract(entry.path(), &place.with_extension(""), quota)?[..]
        {
            return Err(format!("en el zip, la ruta de «{stray}» se sale de su carpeta"));
        }
    }
    Ok(())
}
