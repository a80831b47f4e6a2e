//! A volley lands: damage becomes ships lost, and what is left over becomes a wound.

use fleets::Role;

use crate::{Side, Volley};

impl Side {
    // ANCHOR: receive
    /// Takes the damage of a volley. What a role cannot absorb is wasted.
    ///
    /// ```
    /// use battle::Side;
    /// use fleets::{Fleet, PerRole, Role};
    ///
    /// let mut side = Side::new(Fleet::of(3, Role::Interceptor));
    /// side.receive(&PerRole([25, 0, 0, 0, 0]));
    /// assert_eq!(side.fleet[Role::Interceptor], 1);
    /// assert_eq!(side.wounds[Role::Interceptor], 5);
    /// ```
    pub fn receive(&mut self, volley: &Volley) {
        for role in Role::ALL {
            let hull = self.technology.hull(role);
            let damage = self.wounds[role] + volley[role];
            let lost = damage / hull;
            if lost < u64::from(self.fleet[role]) {
                self.fleet[role] -= lost as u32;
                self.wounds[role] = damage % hull;
            } else {
                self.fleet[role] = 0;
                self.wounds[role] = 0;
            }
        }
    }
    // ANCHOR_END: receive
}

#[cfg(test)]
mod tests {
    use fleets::{Fleet, PerRole};

    use super::*;

    #[test]
    fn wounds_add_up_until_a_ship_falls() {
        let mut side = Side::new(Fleet::of(2, Role::Frigate));
        side.receive(&PerRole([0, 0, 20, 0, 0]));
        assert_eq!((side.fleet[Role::Frigate], side.wounds[Role::Frigate]), (2, 20));
        side.receive(&PerRole([0, 0, 14, 0, 0]));
        assert_eq!((side.fleet[Role::Frigate], side.wounds[Role::Frigate]), (1, 4));
    }

    #[test]
    fn a_wiped_out_role_keeps_no_wound_and_spills_nothing() {
        for damage in [35, 16 << 32] {
            let mut side = Side::new(Fleet::new([0, 2, 2, 0, 0]));
            side.receive(&PerRole([0, damage, 0, 0, 0]));
            assert_eq!(side, Side::new(Fleet::of(2, Role::Frigate)));
        }
    }
}
