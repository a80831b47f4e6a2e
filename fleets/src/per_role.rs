//! One value for each role, looked up by the role itself and not by a number.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::Role;

/// Five values in the order I B F D #. As text they stand apart by spaces.
///
/// ```
/// use fleets::{PerRole, Role};
///
/// let mut damage = PerRole([0; 5]);
/// damage[Role::Bomber] += 35;
/// assert_eq!(damage.to_string(), "0 35 0 0 0");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PerRole<T>(pub [T; 5]);

impl<T> Index<Role> for PerRole<T> {
    type Output = T;

    fn index(&self, role: Role) -> &T {
        &self.0[role as usize]
    }
}

impl<T> IndexMut<Role> for PerRole<T> {
    fn index_mut(&mut self, role: Role) -> &mut T {
        &mut self.0[role as usize]
    }
}

impl<T: fmt::Display> fmt::Display for PerRole<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [interceptors, bombers, frigates, battleships, fortresses] = &self.0;
        write!(f, "{interceptors} {bombers} {frigates} {battleships} {fortresses}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_values_are_written_in_the_order_of_the_roles() {
        let mut wounds = PerRole([0; 5]);
        wounds[Role::Bomber] = 7;
        assert_eq!(wounds.to_string(), "0 7 0 0 0");
    }
}
