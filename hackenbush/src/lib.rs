//! Hackenbush: cut an edge, and whatever loses its path to the ground falls.
//!
//! Read the files in this order: `colour`, `position`, `cut`, `play` and `nim` (lesson 11), then
//! `colon` and `fusion` (lesson 12). `walk` visits a position, `text` reads and writes it, and
//! [`draw`] draws it. [`value`] holds numbers and games (lessons 13 and 14), and nothing else
//! depends on it.
//!
//! ```
//! use hackenbush::{Position, value::Solver};
//!
//! let position: Position = "a(a;ra)".parse()?;
//! let mut solver = Solver::default();
//! assert_eq!(solver.value(&position)?.to_string(), "3/2");
//! assert_eq!(position.cut(2).to_string(), "aa");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod colon;
mod colour;
mod cut;
pub mod draw;
mod fusion;
mod nim;
mod play;
mod position;
mod text;
pub mod value;
mod walk;

pub use colon::tree_height;
pub use colour::{Colour, Player};
pub use fusion::{fuse, green_height};
pub use nim::{NimCut, mex, nim_sum, winning_cut};
pub use play::{Outcome, grundy, wins_moving_first};
pub use position::{Edge, EdgeError, GROUND, MOST_EDGES, Position};
pub use text::TextError;

/// Where this crate's sources are, so that `lecciones` can carry them for the exercises.
#[doc(hidden)]
pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");
