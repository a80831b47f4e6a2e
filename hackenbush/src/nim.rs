//! Green stalks are the game of Nim: only their heights matter.

// ANCHOR: nim_sum
/// The heights added in binary without carrying. Whoever must move at 0 loses.
///
/// ```
/// assert_eq!(hackenbush::nim_sum(&[3, 4, 5]), 2);
/// ```
pub fn nim_sum(heights: &[usize]) -> usize {
    let mut sum = 0;
    for height in heights {
        sum ^= height;
    }
    sum
}
// ANCHOR_END: nim_sum

/// A move among stalks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NimCut {
    /// The place of the stalk to cut.
    pub stalk: usize,
    /// The height to leave it at.
    pub height: usize,
}

// ANCHOR: winning_cut
/// A cut that leaves a nim-sum of 0, unless it is 0 already.
///
/// ```
/// use hackenbush::{NimCut, winning_cut};
///
/// assert_eq!(winning_cut(&[3, 4, 5]), Some(NimCut { stalk: 0, height: 1 }));
/// ```
pub fn winning_cut(heights: &[usize]) -> Option<NimCut> {
    let sum = nim_sum(heights);
    for (stalk, &before) in heights.iter().enumerate() {
        let height = before ^ sum;
        if height < before {
            return Some(NimCut { stalk, height });
        }
    }
    None
}
// ANCHOR_END: winning_cut

// ANCHOR: mex
/// The minimum excluded: the first of 0, 1, 2… that is not among the numbers.
///
/// ```
/// assert_eq!(hackenbush::mex(&[0, 1, 3, 1]), 2);
/// ```
pub fn mex(numbers: &[usize]) -> usize {
    let mut candidate = 0;
    while numbers.contains(&candidate) {
        candidate += 1;
    }
    candidate
}
// ANCHOR_END: mex

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn equal_stalks_cancel_and_leave_no_winning_cut() {
        assert_eq!(nim_sum(&[6, 3, 6]), 3);
        assert_eq!(winning_cut(&[1, 2, 3]), None);
    }

    #[test]
    fn the_winning_cut_is_in_a_stalk_that_gets_shorter() {
        assert_eq!(winning_cut(&[1, 6, 5]), Some(NimCut { stalk: 1, height: 4 }));
    }

    #[test]
    fn the_mex_is_the_first_gap() {
        assert_eq!([mex(&[]), mex(&[1, 2]), mex(&[1, 0, 4]), mex(&[2, 0, 1])], [0, 0, 2, 3]);
    }
}
