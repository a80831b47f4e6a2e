//! A small game of conquest. Its turn is [`movement::World::turn`]; around that it puts a map,
//! shipyards, research, pirates and two rivals.
//!
//! Chance comes from a function that returns a number below its argument.
//!
//! ```
//! use galaxy::{Game, PLAYERS, Rival};
//!
//! let mut game = Game::new(&mut |bound| bound / 2);
//! while !game.is_over() {
//!     Rival::Strategist.play(&mut game, PLAYERS[0]);
//!     game.end_turn(&mut |bound| bound / 2);
//! }
//! assert_eq!(game.leader(), Some(PLAYERS[0]));
//! ```

mod conquest;
mod economy;
mod game;
mod layout;
mod orders;
mod pirates;
mod plan;
mod rival;

pub use conquest::Conquest;
pub use economy::{MOST_FORTRESSES, RESEARCH_BONUS, price};
pub use game::{Game, LAST_TURN, News, PIRATES, PLAYERS, Star};
pub use layout::{COLUMNS, capital};
pub use rival::Rival;

/// A source of chance: given a bound, a number below it.
pub type Dice<'a> = &'a mut dyn FnMut(usize) -> usize;
