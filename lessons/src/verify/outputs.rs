//! An output block against what its example really prints.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, io};

use lesson_io::Error;
use wait_timeout::ChildExt;

use super::Check;
use super::pictures::{Diversion, Drawings};
use crate::course::Course;
use crate::invocation::Invocation;
use crate::markdown::{Block, Document};
use crate::{examples, files, published};

const SECONDS: u64 = 60;
const MOST_BYTES: u64 = 4 << 20;

pub struct Runner<'a> {
    root: &'a Path,
    names: &'a [String],
    /// The debug executables, and the release ones.
    programs: [BTreeMap<String, PathBuf>; 2],
}

struct Run {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl<'a> Runner<'a> {
    /// Builds the examples that the documents show.
    pub fn new(
        course: &'a Course,
        documents: &[&Document],
        names: &'a [String],
    ) -> Result<Self, Error> {
        let build = |release: bool| {
            let shown = documents.iter().flat_map(|document| document.invocations());
            let wanted =
                shown.filter(|(run, _)| run.release == release && names.contains(&run.example));
            let mut wanted: Vec<&str> = wanted.map(|(run, _)| run.example.as_str()).collect();
            wanted.sort_unstable();
            wanted.dedup();
            examples::build(course, &wanted, release)
        };
        Ok(Runner { root: &course.root, names, programs: [build(false)?, build(true)?] })
    }

    /// A drawing that the block saves goes to `drawings`, and not to its file.
    pub fn check<'d>(
        &self,
        document: &'d Document,
        block: &'d Block,
        drawings: &mut Drawings,
    ) -> Result<Check<'d>, Error> {
        let check = Check::new(document, block.line, "salida", &block.command);
        let invocation = match &block.invocation {
            Ok(invocation) => invocation,
            Err(cause) => return Ok(check.fail(cause)),
        };
        let Some(program) = self.programs[usize::from(invocation.release)].get(&invocation.example)
        else {
            return Ok(check.fail(examples::unknown(&invocation.example, self.names)));
        };

        let scratch = files::scratch()?;
        let mut command = Command::new(program);
        let diversion = Diversion::new(&invocation.args, scratch.path());
        command.args(&diversion.args).current_dir(self.folder(document, invocation));
        let run = run(command, scratch.path())
            .map_err(|error| Error::file("ejecutar", program, &error))?;
        drawings.extend(diversion.drawing());
        let printed = match (run, block.refused) {
            (Some(Run { status: Some(0), stdout, .. }), false) => stdout,
            (Some(Run { status: Some(2), stdout, stderr }), true) => stdout + &stderr,
            (Some(Run { status: Some(0), .. }), true) => {
                return Ok(
                    check.fail("el bloque dice «rechazo», pero el programa acepta la entrada")
                );
            }
            (Some(Run { stderr, .. }), _) => {
                return Ok(check.fail(format!("el programa falla:\n{}", stderr.trim_end())));
            }
            (None, _) => {
                return Ok(check
                    .fail(format!("el programa tarda más de {SECONDS} s o escribe más de 4 MiB")));
            }
        };

        if published::output(invocation).is_some_and(|pinned| pinned != printed) {
            let cause = "el programa ya no escribe la salida publicada, que no se puede actualizar";
            let check = check.compare(&block.output, printed, cause).fail(cause);
            return Ok(Check { updatable: false, ..check });
        }
        Ok(check.compare(&block.output, printed, "el programa no escribe lo que dice el texto"))
    }

    /// Where the files that the command names are: beside the document, here, or at the root.
    fn folder(&self, document: &Document, invocation: &Invocation) -> PathBuf {
        let beside =
            std::path::absolute(&document.path).ok().and_then(|path| Some(path.parent()?.into()));
        let has_input =
            |folder: &PathBuf| invocation.args.iter().any(|arg| folder.join(arg).is_file());
        beside.into_iter().chain(env::current_dir()).find(has_input).unwrap_or(self.root.into())
    }
}

/// Runs to the end, or gives `None` past a limit. Files take the output: no pipe can fill up.
fn run(mut command: Command, scratch: &Path) -> io::Result<Option<Run>> {
    let (stdout, stderr) = (scratch.join("stdout"), scratch.join("stderr"));
    command.stdin(Stdio::null()).stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let mut child = command.spawn()?;
    for _ in 0..SECONDS * 10 {
        let status = child.wait_timeout(Duration::from_millis(100))?;
        if fs::metadata(&stdout)?.len() + fs::metadata(&stderr)?.len() > MOST_BYTES {
            break;
        }
        if let Some(status) = status {
            let text =
                |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
            return Ok(Some(Run {
                status: status.code(),
                stdout: text(&stdout)?,
                stderr: text(&stderr)?,
            }));
        }
    }
    child.kill()?;
    child.wait().map(|_| None)
}
