//! Running a program that may misbehave, under limits of time, memory, output and processes.
//!
//! Each run gets a warden: a second `lecciones` process, whose only child is the program. So all
//! that descends from the warden belongs to that run, and it is cleaned up even if the first
//! `lecciones` is interrupted.

mod family;
mod watch;

use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use lesson_io::Error;
pub use watch::main;

use crate::files;

/// The first argument that makes `lecciones` a warden.
pub const ARGUMENT: &str = "--vigilar";

const MOST_OUTPUT: u64 = 4 << 20;
const MOST_PROCESSES: usize = 64;
const MOST_DISK: u64 = 256 << 20;

#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub seconds: u64,
    pub mebibytes: u64,
    /// A folder that the program may write in, but not fill.
    pub scratch: Option<&'a Path>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Its exit status; 128 plus the number of a signal that killed it.
    Exited(i32),
    Seconds(u64),
    Mebibytes(u64),
    Output,
    Processes,
    Disk,
    NotStarted,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Limits<'_> {
    /// Enough for any compiler on a student's program.
    pub const BUILD: Limits<'static> = Limits { seconds: 60, mebibytes: 2048, scratch: None };
}

/// Runs the command with this input. An error is ours, never the program's.
pub fn run(command: &Command, input: &str, limits: Limits) -> Result<Run, Error> {
    static OURSELVES: LazyLock<PathBuf> = LazyLock::new(|| env::current_exe().unwrap_or_default());
    let streams = files::scratch()?;
    let mut warden = Command::new(&*OURSELVES);
    warden.arg(ARGUMENT).arg(streams.path()).arg(limits.scratch.unwrap_or(Path::new("")));
    warden.args([limits.seconds, limits.mebibytes].map(|limit| limit.to_string()));
    warden.arg(command.get_program()).args(command.get_args());
    warden.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    if let Some(folder) = command.get_current_dir() {
        warden.current_dir(folder);
    }
    family::set_apart(&mut warden);
    converse(warden, streams.path(), input, limits)
        .map_err(|error| Error::file("ejecutar", Path::new(command.get_program()), &error))
}

/// Files stand for the three streams, so no pipe can fill up and block either side.
fn converse(mut warden: Command, streams: &Path, input: &str, limits: Limits) -> io::Result<Run> {
    fs::write(streams.join("stdin"), input)?;
    let stdout = File::create_new(streams.join("stdout"))?;
    let stderr = File::create_new(streams.join("stderr"))?;
    let report = warden.stdin(Stdio::null()).output()?.stdout;
    let ending = match &*String::from_utf8_lossy(&report) {
        watch::TIME => Ending::Seconds(limits.seconds),
        watch::MEMORY => Ending::Mebibytes(limits.mebibytes),
        watch::OUTPUT => Ending::Output,
        watch::PROCESSES => Ending::Processes,
        watch::DISK => Ending::Disk,
        status => status.parse().map_or(Ending::NotStarted, Ending::Exited),
    };
    let read = |file: File| {
        let mut bytes = Vec::new();
        file.take(MOST_OUTPUT).read_to_end(&mut bytes).map(|_| bytes)
    };
    Ok(Run { ending, stdout: read(stdout)?, stderr: read(stderr)? })
}

impl Ending {
    pub const SUCCESS: Ending = Ending::Exited(0);

    /// Whether the program had to be stopped.
    pub fn was_stopped(self) -> bool {
        !matches!(self, Ending::Exited(_))
    }

    /// What the program did, in Spanish: a sentence that lacks only its subject.
    pub fn sentence(self) -> String {
        let (output, disk) = (MOST_OUTPUT >> 20, MOST_DISK >> 20);
        match self {
            Ending::Exited(134) => "aborta.".into(),
            Ending::Exited(136) => "divide entre cero.".into(),
            Ending::Exited(139) => "accede a memoria que no es suya.".into(),
            Ending::Exited(status) => format!("termina con un error (estado {status})."),
            Ending::Seconds(limit) => format!("no termina en {limit} s. ¿Hay un bucle sin fin?"),
            Ending::Mebibytes(limit) => {
                format!("ocupa más de {limit} MiB de memoria. ¿Hay algo que crece sin parar?")
            }
            Ending::Output => format!("escribe más de {output} MiB. ¿Lo hace en un bucle sin fin?"),
            Ending::Processes => format!("crea más de {MOST_PROCESSES} procesos."),
            Ending::Disk => format!("llena el disco con más de {disk} MiB."),
            Ending::NotStarted => "no llega a ejecutarse.".into(),
        }
    }
}
