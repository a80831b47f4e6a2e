//! What a program did with one input.

use serde::{Deserialize, Serialize};

/// How a run ended, by the program's own doing. What the machine does to it is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// Its exit status; 128 plus the number of a signal that killed it, or would have on Unix.
    Exited(i32),
    /// It passed this limit of time.
    Seconds(u64),
    /// It passed this limit of memory.
    Mebibytes(u64),
    /// It printed more than this many mebibytes.
    Output(u64),
    /// It started more than this many processes.
    Processes(usize),
    /// It filled its folder with more than this many mebibytes.
    Disk(u64),
}

/// What a program did.
#[derive(Clone, Debug)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it printed.
    pub stdout: String,
    /// What it complained of. Of a long trace, only the start and the end.
    pub stderr: String,
}

impl Ending {
    /// An end without an error.
    pub const SUCCESS: Ending = Ending::Exited(0);

    /// A crash on Windows gets the status of the same crash on Unix, and so the same words.
    pub fn exited(status: i32) -> Ending {
        Ending::Exited(match status as u32 {
            // A corrupted heap, and `abort`.
            0xC000_0374 | 0xC000_0409 => 134,
            // An integer divided by zero, and a quotient that does not fit.
            0xC000_0094 | 0xC000_0095 => 136,
            // An access violation, and a stack overflow.
            0xC000_0005 | 0xC000_00FD => 139,
            _ => status,
        })
    }

    /// Whether the program had to be stopped.
    pub fn was_stopped(self) -> bool {
        !matches!(self, Ending::Exited(_))
    }

    /// What the program did, in Spanish: a sentence that lacks only its subject.
    pub fn sentence(self) -> String {
        match self {
            Ending::Exited(134) => "aborta.".into(),
            Ending::Exited(136) => "divide entre cero.".into(),
            Ending::Exited(139) => "accede a memoria que no es suya.".into(),
            Ending::Exited(status) if status as u32 >> 16 == 0xC000 => {
                format!("falla, y Windows lo detiene con el código 0x{status:X}.")
            }
            Ending::Exited(status) => format!("termina con un error (estado {status})."),
            Ending::Seconds(limit) => format!("no termina en {limit} s. ¿Hay un bucle sin fin?"),
            Ending::Mebibytes(limit) => {
                format!("ocupa más de {limit} MiB de memoria. ¿Hay algo que crece sin parar?")
            }
            Ending::Output(limit) => {
                format!("escribe más de {limit} MiB. ¿Lo hace en un bucle sin fin?")
            }
            Ending::Processes(limit) => format!("crea más de {limit} procesos."),
            Ending::Disk(limit) => format!("llena el disco con más de {limit} MiB."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_on_windows_is_told_in_words() {
        for (status, words) in [
            (-1073741819, "accede a memoria que no es suya."),
            (-1073741571, "accede a memoria que no es suya."),
            (-1073741676, "divide entre cero."),
            (-1073740791, "aborta."),
            (-1073741795, "falla, y Windows lo detiene con el código 0xC000001D."),
            (-1, "termina con un error (estado -1)."),
        ] {
            assert_eq!(Ending::exited(status).sentence(), words);
        }
    }
}
