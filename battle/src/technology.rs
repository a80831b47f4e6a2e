//! Technology: a side's own hull and attack, as percentage bonuses by role.

use fleets::{PerRole, Role};

// ANCHOR: technology
/// Percentage bonuses. They are `u16` so that no damage can overflow a `u64`.
///
/// ```
/// use battle::Technology;
/// use fleets::Role;
///
/// let mut lasers = Technology::NONE;
/// lasers.attack_bonus[Role::Bomber] = 25;
/// assert_eq!(lasers.attack(Role::Bomber), 8); // 8.75, truncated
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Technology {
    /// How much more damage each role withstands.
    pub hull_bonus: PerRole<u16>,
    /// How much more damage each role deals.
    pub attack_bonus: PerRole<u16>,
}

fn with_bonus(base: u32, bonus: u16) -> u64 {
    u64::from(base) * (100 + u64::from(bonus)) / 100
}
// ANCHOR_END: technology

impl Technology {
    /// No bonus at all: the numbers of the rules' table.
    pub const NONE: Technology =
        Technology { hull_bonus: PerRole([0; 5]), attack_bonus: PerRole([0; 5]) };

    /// The hull of one ship with this technology.
    pub fn hull(&self, role: Role) -> u64 {
        with_bonus(role.hull(), self.hull_bonus[role])
    }

    /// The attack of one ship with this technology.
    pub fn attack(&self, role: Role) -> u64 {
        with_bonus(role.attack(), self.attack_bonus[role])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bonus_is_truncated_and_touches_one_number_only() {
        let mut armour = Technology::NONE;
        armour.hull_bonus[Role::Bomber] = 10;
        assert_eq!(armour.hull(Role::Bomber), 17);
        assert_eq!(armour.attack(Role::Bomber), 7);
        assert_eq!(armour.hull(Role::Frigate), 30);
    }
}
