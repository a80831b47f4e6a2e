//! Whole turns from a text: the input of the example `turno`, and its output.
//!
//! ```
//! use movement::script::Script;
//!
//! let script: Script = "rutas 0-1 1-2\nflota A 0 4 0 0 0\ngo A 0 2 3 0 0 0\nturno".parse()?;
//! assert_eq!(script.run()?, "Turno 1\nA en 0: 1I\nA en 1: 3I\n");
//! # Ok::<(), movement::script::ScriptError>(())
//! ```

mod parse;
mod run;
mod usage;
mod words;

use std::fmt;

use fleets::{Fleet, PerRole};

use crate::{Empire, Order, System};

pub use words::{read_ships, split_words};

/// A script that has been read: its systems exist and its goals can be reached.
#[derive(Debug, Default)]
pub struct Script {
    empires: Vec<String>,
    statements: Vec<(usize, Statement)>,
    notices: Vec<ScriptError>,
}

/// What a line of a script asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Statement {
    /// One of the routes in `rutas`.
    Route(System, System),
    /// `flota` or `fortalezas`: these join what the empire has there.
    Add(Empire, System, Fleet),
    /// `paz`.
    Peace(Empire, Empire),
    /// `casco`: the empire's hull bonuses from now on.
    Hull(Empire, PerRole<u16>),
    /// `ataque`: its attack bonuses.
    Attack(Empire, PerRole<u16>),
    /// `go`.
    Go(Order),
    /// `turno`: play this many.
    Turns(u32),
}

impl Script {
    /// The empires' names, by their numbers: the order in which they first appear.
    pub fn empires(&self) -> &[String] {
        &self.empires
    }

    /// The statements in order, each with the number of its line.
    pub fn statements(&self) -> &[(usize, Statement)] {
        &self.statements
    }

    /// What is allowed but looks like a slip: an order for an empire that was never given ships.
    pub fn notices(&self) -> &[ScriptError] {
        &self.notices
    }
}

/// What is wrong with a script. It displays as a Spanish message that names the line.
#[derive(Debug, PartialEq, Eq)]
pub struct ScriptError {
    line: usize,
    cause: String,
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "línea {}: {}", self.line, self.cause)
    }
}

impl std::error::Error for ScriptError {}
