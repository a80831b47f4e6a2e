//! Which stages each project has.

use super::campaign::Campaign;
use super::choice::Choice;
use super::figure::{Cutting, Drawing};
use super::lay_mines::LayMines;
use super::parts;
use super::rival::Rival;
use super::script::Lines;
use super::shipyard::Shipyard;
use super::sweeping::Sweeping;
use crate::suite::TestSuite;
use crate::task::Task;
use crate::tasks::battle::Battle;
use crate::tasks::mines::{Counting, Opening};
use crate::tasks::nim::Nim;

/// A game that a student builds from nothing.
pub struct Project {
    /// Its name on the command line, and its folder's.
    pub name: &'static str,
    /// A finished program passes all of them.
    pub stages: &'static [Stage],
}

/// Something more that the program must do.
pub struct Stage {
    /// The argument that the program is run with. The game itself has none.
    pub argument: Option<&'static str>,
    /// The lesson to reread.
    pub lesson: u32,
    suite: fn() -> TestSuite,
}

impl Stage {
    /// Its cases, which never change.
    pub fn suite(&self) -> TestSuite {
        (self.suite)()
    }
}

const fn stage<T: Task>(argument: Option<&'static str>, lesson: u32) -> Stage {
    Stage { argument, lesson, suite: || TestSuite::of_a_stage::<T>(None) }
}

/// A stage with only a part of a task's inputs.
macro_rules! early {
    ($task:ty, $part:ident, $argument:literal, $lesson:literal) => {
        Stage {
            argument: Some($argument),
            lesson: $lesson,
            suite: || TestSuite::of_a_stage::<$task>(Some(&parts::$part)),
        }
    };
}

impl Project {
    /// In the order of the course.
    pub const ALL: &[Project] = &[
        Project {
            name: "armada",
            stages: &[
                early!(Battle, NO_ROUNDS, "batalla", 1),
                early!(Battle, ONE_ROUND, "batalla", 4),
                early!(Battle, INTERCEPTORS, "batalla", 3),
                early!(Battle, ONE_ROLE_EACH, "batalla", 3),
                stage::<Battle>(Some("batalla"), 2),
                stage::<Lines<Shipyard>>(Some("astillero"), 1),
                stage::<Lines<Campaign>>(None, 4),
            ],
        },
        Project {
            name: "buscaminas",
            stages: &[
                early!(Counting, NO_NUMBERS, "numeros", 8),
                stage::<Counting>(Some("numeros"), 8),
                early!(Opening, NO_ENDING, "destapar", 9),
                early!(Opening, NO_FLOOD, "destapar", 9),
                stage::<Opening>(Some("destapar"), 9),
                stage::<Lines<LayMines>>(Some("sembrar"), 8),
                stage::<Lines<Sweeping<false>>>(None, 9),
                stage::<Lines<Sweeping<true>>>(None, 9),
            ],
        },
        Project {
            name: "rival",
            stages: &[
                early!(Nim, ONE_STALK, "valor", 11),
                early!(Nim, STALKS, "valor", 11),
                stage::<Nim>(Some("valor"), 12),
                stage::<Lines<Drawing>>(Some("dibujo"), 12),
                stage::<Lines<Cutting>>(Some("cortar"), 11),
                stage::<Lines<Choice>>(Some("jugada"), 12),
                stage::<Lines<Rival>>(None, 11),
            ],
        },
    ];
}
