//! What a submission is told when it has no program to run, in a task or in the arena.

use lesson_campus::Obstacle;
use lesson_grader::{Grade, TestSuite, Verdict};
use lesson_io::Error;
use lesson_io::quoting::{excerpt, one_line};
use lesson_runner::Unbuilt;

#[derive(Clone)]
pub struct Refusal {
    pub verdict: Verdict,
    pub message: String,
    pub details: String,
}

impl From<&Obstacle> for Refusal {
    fn from(obstacle: &Obstacle) -> Refusal {
        let verdict = match obstacle {
            Obstacle::Closed(_) => Verdict::NotGraded,
            Obstacle::Refused(_) => Verdict::DoesNotBuild,
        };
        let message = format!("No se puede abrir la entrega: {obstacle}.");
        Refusal { verdict, message, details: String::new() }
    }
}

impl From<Unbuilt> for Refusal {
    fn from(unbuilt: Unbuilt) -> Refusal {
        match unbuilt {
            Unbuilt::Theirs { message, details } => Refusal {
                verdict: Verdict::DoesNotBuild,
                message: one_line(&message),
                details: excerpt(&details, 20),
            },
            Unbuilt::Ours(error) => error.into(),
        }
    }
}

/// The machine's fault, and nobody's mark.
impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        let text = error.to_string();
        let (cause, advice) = text.split_once('\n').unwrap_or((&text, ""));
        let message = format!("No se ha podido corregir: {}.", one_line(cause));
        Refusal { verdict: Verdict::NotGraded, message, details: excerpt(advice, 12) }
    }
}

/// The grade of such a submission in a task.
pub fn without_running(suite: &TestSuite, cause: impl Into<Refusal>) -> Grade {
    let Refusal { verdict, message, details } = cause.into();
    suite.without_running(verdict, message, details)
}
