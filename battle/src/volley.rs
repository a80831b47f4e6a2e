//! A volley: all that one side fires in a round. Computing it hurts nobody.

use fleets::{Fleet, PerRole, Role, best_target, multiplier};

use crate::Side;

/// The damage bound for each enemy role.
pub type Volley = PerRole<u64>;

// ANCHOR: shot
/// What the ships of one role fire together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    /// The enemy role that they aim at.
    pub target: Role,
    /// Count × attack × multiplier / 100, truncated.
    pub damage: u64,
}
// ANCHOR_END: shot

impl Side {
    // ANCHOR: aim
    /// The shot of one group, or `None` if it has no ships or no enemy.
    pub fn shot(&self, role: Role, enemy: &Fleet) -> Option<Shot> {
        let count = u64::from(self.fleet[role]);
        if count == 0 {
            return None;
        }
        let target = best_target(role, enemy)?;
        let percent = u64::from(multiplier(role, target));
        let damage = count * self.technology.attack(role) * percent / 100;
        Some(Shot { target, damage })
    }
    // ANCHOR_END: aim

    // ANCHOR: volley
    /// The shots of every group, added up by target.
    ///
    /// ```
    /// use battle::Side;
    /// use fleets::{Fleet, Role};
    ///
    /// let bombers = Side::new(Fleet::of(6, Role::Bomber));
    /// assert_eq!(bombers.volley(&Fleet::of(1, Role::Frigate))[Role::Frigate], 73);
    /// ```
    pub fn volley(&self, enemy: &Fleet) -> Volley {
        let mut volley = Volley::default();
        for role in Role::ALL {
            if let Some(shot) = self.shot(role, enemy) {
                volley[shot.target] += shot.damage;
            }
        }
        volley
    }
    // ANCHOR_END: volley
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_group_is_truncated_before_the_sum() {
        // 3.5 + 10.5 would be 14.
        let side = Side::new(Fleet::new([0, 1, 1, 0, 0]));
        assert_eq!(side.volley(&Fleet::of(1, Role::Interceptor)), PerRole([13, 0, 0, 0, 0]));
    }

    #[test]
    fn a_group_with_no_ships_or_no_enemy_does_not_fire() {
        let side = Side::new(Fleet::of(1, Role::Bomber));
        assert_eq!(side.shot(Role::Frigate, &side.fleet), None);
        assert_eq!(side.shot(Role::Bomber, &Fleet::EMPTY), None);
    }

    #[test]
    fn the_largest_count_with_the_largest_bonus_is_exact() {
        let mut side = Side::new(Fleet::of(u32::MAX, Role::Battleship));
        side.technology.attack_bonus[Role::Battleship] = u16::MAX;
        let volley = side.volley(&Fleet::of(1, Role::Frigate));
        assert_eq!(u128::from(volley[Role::Frigate]), 4_294_967_295 * 11_814 * 110 / 100);
    }
}
