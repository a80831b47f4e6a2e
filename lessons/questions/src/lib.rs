//! Generated questions. The crates give each answer, and the tasks' mistakes the wrong options.

mod balance;
#[cfg(test)]
mod blind;
mod code;
mod deduction;
mod draft;
mod drill;
mod fleets;
mod hackenbush;
mod kinds;
mod language;
mod mines;
mod movement;
mod question;
mod rounds;
mod rust;
mod sets;
#[cfg(test)]
mod tests;

pub use self::fleets::table as table_of_roles;
pub use drill::Drill;
pub use language::CodeLanguage;
pub use question::{Choice, Figure, Question, typed_number};
pub use sets::{bank, exams};
