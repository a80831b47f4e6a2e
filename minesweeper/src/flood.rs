//! The flood fill: a zero opens its neighbours, and so on.

use std::collections::VecDeque;
use std::ops::Range;

use crate::grid::around;
use crate::{Board, Cell, Content, Grid};

// ANCHOR: cover
/// What lies over a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cover {
    /// Not opened yet.
    Hidden,
    /// Marked by the player, rightly or not. Nothing opens it.
    Flagged,
    /// In plain sight.
    Open,
}
// ANCHOR_END: cover

/// Opens a hidden cell and, through the zeros, all that it leads to. Returns how many opened.
///
/// The queue holds stretches of a row, not single cells: a run of zeros opens at once, and
/// memory is read in the order in which it is stored.
///
/// ```
/// use minesweeper::{Board, Cell, Cover, Grid, flood};
///
/// let board: Board = "...*.".parse()?;
/// let mut covers = Grid::new(board.size(), Cover::Hidden);
/// assert_eq!(flood(&board, &mut covers, Cell::new(0, 0)), 3);
/// # Ok::<(), minesweeper::BoardError>(())
/// ```
pub fn flood(board: &Board, covers: &mut Grid<Cover>, start: Cell) -> usize {
    let mut queue = VecDeque::from([(start.row, start.column..start.column + 1)]);
    let mut opened = 0;
    while let Some((row, stretch)) = queue.pop_front() {
        let (contents, covers) = (board.contents.row(row), covers.row_mut(row));
        for column in stretch {
            if covers[column] != Cover::Hidden {
                continue;
            }
            let mut run = column..column + 1;
            if contents[column] == Content::Number(0) {
                run = run_of_zeros(contents, covers, column);
                let wider = run.start.saturating_sub(1)..(run.end + 1).min(covers.len());
                for next_row in around(row, board.size().rows) {
                    queue.push_back((next_row, wider.clone()));
                }
            }
            opened += run.len();
            covers[run].fill(Cover::Open);
        }
    }
    opened
}

/// The columns of the hidden zeros that are side by side with this one.
fn run_of_zeros(contents: &[Content], covers: &[Cover], column: usize) -> Range<usize> {
    let is_hidden_zero =
        |at: usize| covers[at] == Cover::Hidden && contents[at] == Content::Number(0);
    let mut run = column..column + 1;
    while run.start > 0 && is_hidden_zero(run.start - 1) {
        run.start -= 1;
    }
    while run.end < covers.len() && is_hidden_zero(run.end) {
        run.end += 1;
    }
    run
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_zero_opens_its_neighbours_on_every_side() {
        let board: Board = "*...*\n.....\n.....\n.....\n*...*".parse().unwrap();
        let mut covers = Grid::new(board.size(), Cover::Hidden);
        assert_eq!(flood(&board, &mut covers, Cell::new(2, 2)), 21);
        for cell in board.size().cells() {
            assert_eq!(covers[cell] == Cover::Hidden, board.at(cell) == Content::Mine);
        }
    }

    #[test]
    fn a_run_ends_at_a_flag_or_a_number() {
        let board: Board = ".......*".parse().unwrap();
        let mut covers = [Cover::Hidden; 8];
        covers[1] = Cover::Flagged;
        assert_eq!(run_of_zeros(board.contents.row(0), &covers, 3), 2..6);
    }
}
