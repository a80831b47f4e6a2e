//! An output block against what its example really prints.

use std::collections::BTreeMap;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use lesson_io::Error;

use super::check::{Check, Kind};
use super::pictures::{Diversion, Drawings};
use crate::course::Course;
use crate::examples::{self, Catalogue};
use crate::markdown::{Block, Document};
use crate::published;
use lesson_runner::{self as runner, Ending, Limits};

const LIMITS: Limits = Limits { seconds: 60, mebibytes: 4096 };

pub struct Runner<'a> {
    root: &'a Path,
    catalogue: &'a Catalogue,
    /// The debug executables, and the release ones.
    programs: [BTreeMap<String, PathBuf>; 2],
}

impl<'a> Runner<'a> {
    /// Builds the examples that the documents show.
    pub fn new(
        course: &'a Course,
        documents: &[&Document],
        catalogue: &'a Catalogue,
    ) -> Result<Self, Error> {
        let build = |release: bool| {
            let shown = documents.iter().flat_map(|document| document.invocations());
            let wanted = shown
                .filter(|(run, _)| run.release == release && catalogue.contains_key(&run.example));
            let mut wanted: Vec<&str> = wanted.map(|(run, _)| run.example.as_str()).collect();
            wanted.sort_unstable();
            wanted.dedup();
            examples::build(course, &wanted, release)
        };
        Ok(Runner { root: &course.root, catalogue, programs: [build(false)?, build(true)?] })
    }

    /// A drawing that the block saves goes to `drawings`, and not to its file.
    pub fn check<'d>(
        &self,
        document: &'d Document,
        block: &'d Block,
        drawings: &mut Drawings,
    ) -> Result<Check<'d>, Error> {
        let check = Check::new(document, block.line, Kind::Output, &block.command);
        let invocation = match &block.invocation {
            Ok(invocation) => invocation,
            Err(cause) => return Ok(check.fail(cause)),
        };
        let Some(program) = self.programs[usize::from(invocation.release)].get(&invocation.example)
        else {
            let names = Vec::from_iter(self.catalogue.keys());
            return Ok(check.fail(examples::unknown(&invocation.example, &names)));
        };
        if let (Some(named), Some(real)) =
            (&invocation.package, &self.catalogue[&invocation.example])
            && named != real
        {
            return Ok(check.fail(format!("ese ejemplo es del paquete «{real}», no de «{named}»")));
        }

        let scratch = lesson_runner::scratch()?;
        let mut command = Command::new(program);
        let diversion = Diversion::new(&invocation.args, scratch.path());
        command.args(&diversion.args).current_dir(self.folder(document, &diversion.args));
        let run = runner::run(&command, "", LIMITS)?;
        let (stdout, stderr) = (&run.stdout, &run.stderr);
        drawings.extend(diversion.drawing());
        let printed = match (run.ending, block.refused) {
            (Ending::SUCCESS, false) => stdout.clone(),
            (Ending::Exited(2), true) => format!("{stdout}{stderr}"),
            (Ending::SUCCESS, true) => {
                let cause = "el bloque dice «rechazo», pero el programa acepta la entrada";
                return Ok(check.fail(cause));
            }
            (Ending::Exited(_), _) => {
                return Ok(check.fail(format!("el programa falla:\n{}", stderr.trim_end())));
            }
            (stopped, _) => return Ok(check.fail(format!("el programa {}", stopped.sentence()))),
        };

        if published::output(invocation).is_some_and(|pinned| pinned != printed) {
            let cause = "el programa ya no escribe la salida publicada, que no se puede actualizar";
            let check = check.compare(&block.output, printed, cause).fail(cause);
            return Ok(Check { updatable: false, ..check });
        }
        Ok(check.compare_output(
            &block.output,
            printed,
            "el programa no escribe lo que dice el texto",
        ))
    }

    /// Beside the document, here or at the root: the first that has most of a command's files.
    fn folder(&self, document: &Document, args: &[OsString]) -> PathBuf {
        let beside =
            std::path::absolute(&document.path).ok().and_then(|path| Some(path.parent()?.into()));
        // A bare word, such as a figure's name, may be a program's too, so it only breaks a tie.
        let found = |folder: &PathBuf| {
            let files = || args.iter().map(Path::new).filter(|arg| folder.join(arg).is_file());
            (files().filter(|file| file.extension().is_some()).count(), files().count())
        };
        let folders = beside.into_iter().chain(env::current_dir()).chain([self.root.into()]);
        let best = folders.rev().max_by_key(found).filter(|it| found(it) > (0, 0));
        best.unwrap_or(self.root.into())
    }
}
