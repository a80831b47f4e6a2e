//! Rock, paper, scissors: how hard each role hits each other role, and whom it aims at.

use crate::{Fleet, PerRole, Role};

/// The percentage of its attack that `attacker` deals to `target`.
///
/// ```
/// use fleets::{Role, multiplier};
///
/// assert_eq!(multiplier(Role::Bomber, Role::Frigate), 175);
/// ```
#[rustfmt::skip]
// ANCHOR: multiplier
pub fn multiplier(attacker: Role, target: Role) -> u32 {
    let row = match attacker {
        //                             I    B    F    D    #
        Role::Interceptor => PerRole([100, 175,  50,  50,  60]),
        Role::Bomber      => PerRole([ 50, 100, 175,  80, 150]),
        Role::Frigate     => PerRole([175,  50, 100,  80, 100]),
        Role::Battleship  => PerRole([110, 110, 110, 100, 110]),
        Role::Fortress    => PerRole([100, 100, 100, 100, 100]),
    };
    row[target]
}
// ANCHOR_END: multiplier

// ANCHOR: best_target
/// The living enemy role that `attacker` hits hardest, or `None` if there is no enemy.
///
/// Only a strictly better role replaces the best so far, so a tie goes to the first.
///
/// ```
/// use fleets::{Fleet, Role, best_target};
///
/// let frigate_and_battleship = Fleet::new([0, 0, 1, 1, 0]);
/// assert_eq!(best_target(Role::Interceptor, &frigate_and_battleship), Some(Role::Frigate));
/// ```
pub fn best_target(attacker: Role, enemy: &Fleet) -> Option<Role> {
    let mut best = None;
    for role in Role::ALL {
        let is_better = match best {
            None => true,
            Some(so_far) => multiplier(attacker, role) > multiplier(attacker, so_far),
        };
        if enemy[role] > 0 && is_better {
            best = Some(role);
        }
    }
    best
}
// ANCHOR_END: best_target

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_empty_fleet_offers_no_target() {
        assert_eq!(best_target(Role::Bomber, &Fleet::EMPTY), None);
    }

    #[test]
    fn the_size_of_a_group_does_not_attract_fire() {
        let enemy = Fleet::new([1000, 1, 0, 0, 0]);
        assert_eq!(best_target(Role::Interceptor, &enemy), Some(Role::Bomber));
    }

    #[test]
    fn a_tie_goes_to_the_first_living_role() {
        let enemy = Fleet::new([0, 1, 1, 1, 1]);
        assert_eq!(best_target(Role::Fortress, &enemy), Some(Role::Bomber));
    }
}
