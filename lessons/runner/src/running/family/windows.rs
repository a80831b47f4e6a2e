//! A family on Windows: the processes of the supervisor's [job], since a parent's number is reused.

use std::io;
use std::time::Duration;

use crate::running::census::Census;
use crate::running::job;

/// Shorter than this, the machine's own clock is too coarse to tell how busy it is.
const SAMPLE: Duration = Duration::from_millis(200);

/// The other processes in this one's job.
pub struct Family {
    used: Duration,
    /// The machine's idle and total time when it was last sampled.
    sampled: (Duration, Duration),
    /// If so, a program that makes no progress may be waiting its turn.
    is_saturated: bool,
}

impl Family {
    pub fn below(_keeper: u32) -> io::Result<Family> {
        Ok(Family { used: Duration::ZERO, sampled: job::machine_times(), is_saturated: false })
    }

    pub fn census(&mut self) -> Census {
        let (idle, total) = job::machine_times();
        let passed = total.saturating_sub(self.sampled.1);
        if passed >= SAMPLE {
            self.is_saturated = idle.saturating_sub(self.sampled.0) <= passed / 10;
            self.sampled = (idle, total);
        }
        let before = self.used;
        self.used = job::processor_time().unwrap_or_default().max(before);
        let members = job::others().unwrap_or_default();
        Census {
            memory_bytes: members.iter().copied().filter_map(job::memory_bytes).sum(),
            members,
            nameless_bytes: 0,
            processor_time: self.used,
            is_active: self.used > before || self.is_saturated,
        }
    }
}
