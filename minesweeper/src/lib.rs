//! Minesweeper: a number counts its neighbours, and a zero opens them.
//!
//! Read the files in this order: `grid`, `board` and `lay` (lesson 8), `flood` and `game`
//! (lesson 9), then `view` (lesson 10). `text` and `mbf` read and write boards. The [`solver`]
//! is advanced, and nothing else depends on it.
//!
//! ```
//! use minesweeper::{Cell, Game, State};
//!
//! let mut game = Game::new("...\n..*".parse()?);
//! game.open(Cell::new(0, 0));
//! assert_eq!(game.to_string(), "01#\n01#\n");
//! game.open(Cell::new(0, 2));
//! assert_eq!(game.state(), State::Won);
//! # Ok::<(), minesweeper::BoardError>(())
//! ```

mod board;
mod flood;
mod game;
mod grid;
mod lay;
mod mbf;
pub mod solver;
mod text;
mod view;

pub use board::{Board, Content};
pub use flood::{Cover, flood};
pub use game::{Game, State};
pub use grid::{Cell, Grid, Size};
pub use lay::Level;
pub use text::BoardError;
pub use view::{Seen, View};

/// Where this crate's sources are, so that `lecciones` can carry them for the exercises.
#[doc(hidden)]
pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");
