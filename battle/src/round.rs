//! A round: both sides fire from the same photograph.

use crate::Side;

// ANCHOR: round
/// Computes both volleys from the fleets as they stand, and only then lands them.
///
/// ```
/// use battle::{Side, round};
/// use fleets::{Fleet, Role};
///
/// let mut a = Side::new(Fleet::of(2, Role::Interceptor));
/// let mut b = a;
/// round(&mut a, &mut b);
/// assert_eq!(a, b);
/// assert_eq!(a.fleet.ships(), 1);
/// ```
pub fn round(a: &mut Side, b: &mut Side) {
    let from_a = a.volley(&b.fleet);
    let from_b = b.volley(&a.fleet);
    b.receive(&from_a);
    a.receive(&from_b);
}
// ANCHOR_END: round

/// The record of one round: each side before it and after it, `a` first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The sides that fired.
    pub before: [Side; 2],
    /// The sides once both volleys had landed.
    pub after: [Side; 2],
}

impl Round {
    /// How many ships each side lost, `a` first.
    pub fn losses(&self) -> [u64; 2] {
        [0, 1].map(|side| self.before[side].fleet.ships() - self.after[side].fleet.ships())
    }
}
