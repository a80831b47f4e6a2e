//! Trying candidates on inputs that the program has not seen. A wrong cause is worse than none.

use lesson_io::{Error, Random};

use super::search::{Candidate, mistakes, shows};
use crate::session::Session;
use crate::task::Task;

/// How many inputs there are to choose from.
const POOL: usize = 600;
/// How many of them must show each mistake, if there are as many that can.
const CONFIRMATIONS: usize = 3;
const MOST_RUNS_BETWEEN_RIVALS: usize = 12;

/// Inputs not yet run.
pub struct Fresh<T: Task>(Vec<T::Case>);

impl<T: Task> Fresh<T> {
    pub fn new(random: &mut Random, session: &Session<T>) -> Self {
        let mut cases: Vec<T::Case> = (0..POOL).map(|_| session.variant.any(random)).collect();
        cases.retain(|case| {
            let input = case.to_string();
            session.attempts.iter().all(|attempt| attempt.input != input)
        });
        Fresh(cases)
    }

    pub fn keep(&mut self, is_wanted: impl Fn(&T::Case) -> bool) {
        self.0.retain(is_wanted);
    }

    /// Runs the program on the first that is wanted, and says whether there was one.
    fn run(
        &mut self,
        session: &mut Session<T>,
        is_wanted: impl Fn(&T::Case) -> bool,
    ) -> Result<bool, Error> {
        let Some(place) = self.0.iter().position(is_wanted) else { return Ok(false) };
        session.attempt(&self.0.remove(place))?;
        Ok(true)
    }

    /// The candidates that are left after the runs that tell them from each other, and from a right
    /// program. No input here tells those apart.
    pub fn confirm<'a>(
        &mut self,
        session: &mut Session<T>,
        mut rivals: Vec<Candidate<'a, T>>,
    ) -> Result<Vec<Candidate<'a, T>>, Error> {
        let (known, variant) = (session.attempts.len(), session.variant);
        let refute = |rivals: &mut Vec<Candidate<T>>, session: &Session<T>| {
            rivals.retain(|it| session.attempts[known..].iter().all(|run| run.fits(&mistakes(it))));
        };
        for _ in 0..MOST_RUNS_BETWEEN_RIVALS {
            let parts_them = |case: &T::Case| {
                let mut outputs =
                    rivals.iter().filter_map(|it| variant.predict(&mistakes(it), case));
                outputs.next().is_some_and(|first| outputs.any(|other| other != first))
            };
            if rivals.len() < 2 || !self.run(session, parts_them)? {
                break;
            }
            refute(&mut rivals, session);
        }
        while let Some(leader) = rivals.first().map(|candidate| mistakes(candidate)) {
            for one in (0..leader.len()).cycle().take(CONFIRMATIONS * leader.len()) {
                self.run(session, |case| shows(variant, &leader, one, case))?;
                refute(&mut rivals, session);
                if rivals.is_empty() {
                    break;
                }
            }
            if rivals.first().is_some_and(|first| mistakes(first) == leader) {
                break;
            }
        }
        Ok(rivals)
    }
}
