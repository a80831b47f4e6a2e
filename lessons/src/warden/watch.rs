//! Inside the warden: start the program, watch it, end all that is left of it, and report.

use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use lesson_io::{Error, print};
use wait_timeout::ChildExt;
use walkdir::WalkDir;

use super::family::{self, Family};
use super::{Limits, MOST_DISK, MOST_OUTPUT, MOST_PROCESSES};

/// The report is one of these words, or else the exit status.
pub const TIME: &str = "time";
pub const MEMORY: &str = "memory";
pub const OUTPUT: &str = "output";
pub const PROCESSES: &str = "processes";
pub const DISK: &str = "disk";

/// A quick program ends before the first look, and so costs none.
const PAUSE: Duration = Duration::from_millis(50);

/// Takes the words that [`run`](super::run) gives.
pub fn main(words: &[OsString]) -> Result<i32, Error> {
    let [streams, scratch, seconds, mebibytes, program, args @ ..] = words else {
        return Err(Error::new("esta opción es de uso interno"));
    };
    let number = |word: &OsString| word.to_string_lossy().parse().unwrap_or(0);
    let scratch = Some(Path::new(scratch)).filter(|_| !scratch.is_empty());
    let limits = Limits { seconds: number(seconds), mebibytes: number(mebibytes), scratch };
    let report = supervise(Command::new(program).args(args), Path::new(streams), limits);
    print!("{}", report.map_err(|error| Error::file("ejecutar", Path::new(program), &error))?);
    Ok(0)
}

fn supervise(command: &mut Command, streams: &Path, limits: Limits) -> io::Result<String> {
    let append = |name| File::options().read(true).append(true).open(streams.join(name));
    let outputs = [append("stdout")?, append("stderr")?];
    command.stdin(File::open(streams.join("stdin"))?);
    command.stdout(outputs[0].try_clone()?).stderr(outputs[1].try_clone()?);

    family::take_charge(MOST_DISK);
    family::set_apart(command);
    let mut child = command.spawn()?;
    let mut family = Family::of(&child);
    let report = watch(&mut child, &mut family, &outputs, limits);
    family.end(&mut child);
    report
}

fn watch(
    child: &mut Child,
    family: &mut Family,
    outputs: &[File; 2],
    limits: Limits,
) -> io::Result<String> {
    let start = Instant::now();
    loop {
        let status = child.wait_timeout(PAUSE)?;
        if outputs[0].metadata()?.len() + outputs[1].metadata()?.len() > MOST_OUTPUT {
            return Ok(OUTPUT.into());
        }
        if limits.scratch.is_some_and(is_too_full) {
            return Ok(DISK.into());
        }
        if let Some(status) = status {
            return Ok(family::exit_code(status).to_string());
        }
        let (processes, bytes) = family.measure();
        if processes > MOST_PROCESSES {
            return Ok(PROCESSES.into());
        }
        if bytes > limits.mebibytes << 20 {
            return Ok(MEMORY.into());
        }
        if start.elapsed().as_secs() >= limits.seconds {
            return Ok(TIME.into());
        }
    }
}

fn is_too_full(folder: &Path) -> bool {
    // Even an empty file takes a block.
    const BLOCK: u64 = 4096;
    let mut used = 0;
    WalkDir::new(folder).into_iter().flatten().any(|entry| {
        used += entry.metadata().map_or(0, |metadata| metadata.len()).max(BLOCK);
        used >= MOST_DISK
    })
}
