//! Long work: on every core, with progress for whoever is watching.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Instant;

use crate::{Args, Error, progress};

/// A number of independent jobs.
#[derive(Debug)]
pub struct Work {
    label: &'static str,
    total: u64,
    threads: u64,
    start: Instant,
    /// When progress was last shown, in tenths of a second. It starts at the first second.
    shown: AtomicU64,
}

impl Work {
    /// Work of `total` jobs, on [`Args::threads`] threads.
    pub fn new(label: &'static str, total: u64, args: &Args) -> Result<Work, Error> {
        let threads = args.threads()? as u64;
        Ok(Work { label, total, threads, start: Instant::now(), shown: AtomicU64::new(0) })
    }

    /// Runs these jobs, in no particular order. A job that fails stops those not yet begun.
    pub fn run(
        &self,
        jobs: Range<u64>,
        job: impl Fn(u64) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let (next, failure) = (AtomicU64::new(jobs.start), OnceLock::new());
        let worker = || {
            while let index = next.fetch_add(1, Ordering::Relaxed)
                && index < jobs.end
                && failure.get().is_none()
            {
                match job(index) {
                    Ok(()) => self.show(index),
                    Err(error) => _ = failure.set(error),
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.threads.min(jobs.end - jobs.start) {
                // A thread that cannot start only leaves more for the others.
                let _ = thread::Builder::new().spawn_scoped(scope, worker);
            }
            worker();
        });
        progress(None);
        failure.into_inner().map_or(Ok(()), Err)
    }

    fn show(&self, done: u64) {
        let now = self.start.elapsed().as_millis() as u64 / 100;
        if now >= 10 && self.shown.swap(now, Ordering::Relaxed) < now {
            progress(Some(&format!("{}: {} %", self.label, 100 * done / self.total)));
        }
    }
}
