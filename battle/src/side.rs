//! A side: a fleet while it fights.

use fleets::{Fleet, PerRole};

use crate::Technology;

// ANCHOR: side
/// A fleet with what only matters during a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    /// The ships still alive.
    pub fleet: Fleet,
    /// For each role, the damage that has not yet destroyed a ship.
    pub wounds: PerRole<u64>,
    /// The side's own hull and attack.
    pub technology: Technology,
}
// ANCHOR_END: side

impl Side {
    /// An unhurt side with no technology.
    pub fn new(fleet: Fleet) -> Side {
        Side::with_technology(fleet, Technology::NONE)
    }

    /// An unhurt side with its bonuses.
    pub fn with_technology(fleet: Fleet, technology: Technology) -> Side {
        Side { fleet, wounds: PerRole([0; 5]), technology }
    }
}
