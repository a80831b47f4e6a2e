//! Watching a running program until it ends or breaks a limit.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use super::clock::{Clock, Reading};
use super::family::Family;
use super::streams::Streams;
use crate::limits::{Limits, MOST_DISK, MOST_OUTPUT, MOST_PROCESSES};
use lesson_program::Ending;

/// The time between two looks at the processes. A quick program ends first, and so costs none.
pub const PAUSE: Duration = Duration::from_millis(50);
/// A program that goes unseen for longer may have broken any limit meanwhile.
const LONGEST_LAPSE: Duration = Duration::from_secs(1);
/// Room for a program's code, so that endless recursion always ends at the top of its stack.
const SPARE_MEBIBYTES: u64 = 8;
/// The error of a run that says nothing of its program, and is worth repeating.
pub const UNWATCHED: ErrorKind = ErrorKind::Interrupted;

/// It watches the runs of one supervisor or sandbox, one after another.
pub struct Watch {
    family: Family,
    /// It outlasts a run, so that a program cannot avoid every look by feigning its end.
    looked: Instant,
}

impl Watch {
    pub fn below(keeper: u32) -> io::Result<Watch> {
        Ok(Watch { family: Family::below(keeper)?, looked: Instant::now() })
    }

    /// `wait` gives the program's exit status, if it comes within the time given. `written` gives
    /// the bytes on its disk, and is told those of the files that it holds open without a name.
    pub fn until_the_end(
        &mut self,
        mut wait: impl FnMut(Duration) -> io::Result<Option<i32>>,
        written: impl Fn(u64) -> u64,
        streams: &Streams,
        limits: Limits,
    ) -> io::Result<Ending> {
        let (mut clock, mut woke, mut has_lapsed) = (Clock::default(), Instant::now(), false);
        let (mut turn, mut turn_clock) = (0, Clock::default());
        loop {
            let status = wait(PAUSE)?;
            has_lapsed |= std::mem::replace(&mut woke, Instant::now()).elapsed() > LONGEST_LAPSE;
            if streams.overflow()? {
                return Ok(Ending::Output(MOST_OUTPUT >> 20));
            }
            let gap = self.looked.elapsed();
            let (mut reading, mut nameless_bytes) = (Reading::InTime, 0);
            if gap >= PAUSE {
                self.looked = Instant::now();
                let census = self.family.census();
                if census.members.len() > MOST_PROCESSES {
                    return Ok(Ending::Processes(MOST_PROCESSES));
                }
                if census.memory_bytes > (limits.mebibytes + SPARE_MEBIBYTES) << 20 {
                    return Ok(Ending::Mebibytes(limits.mebibytes));
                }
                nameless_bytes = census.nameless_bytes;
                let (used, mut rests) = (census.processor_time, !census.is_active);
                if let Some(relay) = &streams.relay {
                    // In a dialogue, waiting for the next turn is no fault of the program's.
                    let (awaited, turns) = (relay.state().awaited, &relay.turns);
                    rests &= awaited.is_some();
                    if let Some(number) = awaited.filter(|number| *number != turn) {
                        (turn, turn_clock) = (number, Clock::default());
                    }
                    let seconds = if turn > 1 { turns.seconds } else { turns.first_seconds };
                    if awaited.is_some()
                        && turn_clock.read(gap, used, rests, seconds) == Reading::Late
                    {
                        return Ok(Ending::Seconds(seconds));
                    }
                }
                reading = clock.read(gap, used, rests, limits.seconds);
            }
            if written(nameless_bytes) >= MOST_DISK {
                return Ok(Ending::Disk(MOST_DISK >> 20));
            }
            match (status.or(streams.have_the_answer()?.then_some(0)), reading) {
                (Some(_), _) if has_lapsed && streams.relay.is_none() => {
                    return Err(UNWATCHED.into());
                }
                (Some(status), _) => return Ok(Ending::exited(status)),
                (None, Reading::InTime) => {}
                (None, Reading::Late) => return Ok(Ending::Seconds(limits.seconds)),
                (None, Reading::Starved) => return Err(too_busy()),
            }
        }
    }
}

pub fn too_busy() -> io::Error {
    io::Error::other("el ordenador está demasiado ocupado")
}
