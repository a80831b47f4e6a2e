//! Running a program that may misbehave, under limits of time, memory, output and processes.

mod family;
mod series;
mod single;
mod streams;
mod watch;

use std::path::Path;

pub use series::Series;
pub use single::{ARGUMENT, main, run};
pub use streams::Streams;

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
