//! A fleet is five counts, one for each role, and the roles beat each other in a circle.
//!
//! Read the files in this order: `role`, `per_role`, `fleet` and `text` (lesson 1), then
//! `target` (lesson 2).
//!
//! ```
//! use fleets::{Fleet, Role, best_target};
//!
//! let enemy: Fleet = "2B 2F".parse()?;
//! assert_eq!(enemy.power(), 58);
//! assert_eq!(best_target(Role::Interceptor, &enemy), Some(Role::Bomber));
//! # Ok::<(), fleets::ParseFleetError>(())
//! ```

mod fleet;
mod per_role;
mod role;
mod target;
mod text;

pub use fleet::Fleet;
pub use per_role::PerRole;
pub use role::Role;
pub use target::{best_target, multiplier};
pub use text::ParseFleetError;

/// Where this crate's sources are, so that `lecciones` can carry them for the exercises.
#[doc(hidden)]
pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");
