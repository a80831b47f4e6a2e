//! The board: where the mines are, and the numbers around them.

use crate::{Cell, Grid, Size};

// ANCHOR: content
/// What lies under a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Opening it loses.
    Mine,
    /// How many of its neighbours are mines.
    Number(u8),
}

/// The whole truth about a game. The player never sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) contents: Grid<Content>,
    mines: usize,
}
// ANCHOR_END: content

impl Board {
    /// A board with no mines: all zeros.
    pub fn empty(size: Size) -> Board {
        Board { contents: Grid::new(size, Content::Number(0)), mines: 0 }
    }

    // ANCHOR: add_mine
    /// Lays a mine, unless there is one already, and counts it in the numbers around.
    ///
    /// ```
    /// use minesweeper::{Board, Cell, Size};
    ///
    /// let mut board = Board::empty(Size { rows: 2, columns: 3 });
    /// board.add_mine(Cell::new(0, 0));
    /// assert_eq!(board.to_string(), "*10\n110\n");
    /// ```
    pub fn add_mine(&mut self, cell: Cell) {
        if self.contents[cell] == Content::Mine {
            return;
        }
        self.contents[cell] = Content::Mine;
        self.mines += 1;
        for neighbour in self.size().neighbours(cell) {
            if let Content::Number(count) = &mut self.contents[neighbour] {
                *count += 1;
            }
        }
    }
    // ANCHOR_END: add_mine

    /// What lies under a cell.
    pub fn at(&self, cell: Cell) -> Content {
        self.contents[cell]
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.contents.size()
    }

    /// How many mines it has.
    pub fn mines(&self) -> usize {
        self.mines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_count_diagonals_and_never_wrap() {
        let board: Board = "***.\n*.*.\n***.".parse().unwrap();
        assert_eq!(board.to_string(), "***2\n*8*3\n***2\n");
    }

    #[test]
    fn a_mine_laid_twice_counts_once() {
        let mut board: Board = "*.".parse().unwrap();
        board.add_mine(Cell::new(0, 0));
        assert_eq!((board.to_string().as_str(), board.mines()), ("*1\n", 1));
    }
}
