//! The failure to show: one that can be worked by hand.

use lesson_io::Error;

use crate::session::Session;
use crate::shrink::{shrink, size};
use crate::task::Task;

/// What shrinking may spend on running the student's program.
const MOST_RUNS: usize = 80;

/// The place, among the session's attempts, of a failure as small as can be found.
pub fn smallest<T: Task>(
    session: &mut Session<T>,
    mistakes: &[T::Mistake],
) -> Result<usize, Error> {
    let mut failures =
        Vec::from_iter((0..session.attempts.len()).filter(|&it| !session.attempts[it].is_right));
    // A run that had to be stopped decides the verdict, and is too dear to repeat.
    let is_stopped =
        |session: &Session<T>, it: usize| session.attempts[it].run.ending.was_stopped();
    failures
        .sort_by_cached_key(|&it| (!is_stopped(session, it), size(&session.attempts[it].input)));
    let mut best = failures[0];
    if is_stopped(session, best) {
        return Ok(best);
    }

    // Mistakes that fit can stand in for the program, which then runs just once more.
    let variant = session.variant;
    let errs = |case: &T::Case| {
        variant.predict(mistakes, case).is_some_and(|it| Some(it) != variant.predict(&[], case))
    };
    if let Some(start) = failures.iter().map(|&it| &session.attempts[it].case).find(|it| errs(it)) {
        let small = shrink(session.variant, start, |case| Some(errs(case)));
        if !session.attempt(&small)?.is_right {
            return Ok(session.attempts.len() - 1);
        }
    }

    let (start, mut runs, mut trouble) =
        (session.attempts[best].case.clone(), 0..MOST_RUNS, Ok(()));
    shrink(session.variant, &start, |case| {
        runs.next()?;
        let attempt = session.attempt(case).map_err(|error| trouble = Err(error)).ok()?;
        let still_fails = (!attempt.run.ending.was_stopped()).then_some(!attempt.is_right)?;
        if still_fails {
            best = session.attempts.len() - 1;
        }
        Some(still_fails)
    });
    trouble.map(|()| best)
}
