//! What the player sees, which is all that the solver is given.

use crate::{Content, Cover, Game, Grid};

// ANCHOR: view
/// What can be seen of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// Nothing.
    Hidden,
    /// That it is a mine, for certain.
    Mine,
    /// Its number.
    Number(u8),
}

/// A position. It holds no [`Board`](crate::Board), so whoever has only this cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// Each cell.
    pub cells: Grid<Seen>,
    /// All the mines of the board, the known ones too.
    pub mines: usize,
}
// ANCHOR_END: view

impl Game {
    /// The position. A flag is only the player's opinion, so it counts as hidden.
    ///
    /// ```
    /// use minesweeper::{Cell, Game, Seen};
    ///
    /// let mut game = Game::new("*..".parse()?);
    /// game.toggle_flag(Cell::new(0, 0));
    /// game.open(Cell::new(0, 1));
    /// assert_eq!(game.view().cells[Cell::new(0, 0)], Seen::Hidden);
    /// assert_eq!(game.view().cells[Cell::new(0, 1)], Seen::Number(1));
    /// # Ok::<(), minesweeper::BoardError>(())
    /// ```
    pub fn view(&self) -> View {
        let mut cells = Grid::new(self.board.size(), Seen::Hidden);
        for cell in self.board.size().cells() {
            if self.covers[cell] == Cover::Open {
                cells[cell] = match self.board.at(cell) {
                    Content::Mine => Seen::Mine,
                    Content::Number(count) => Seen::Number(count),
                };
            }
        }
        View { cells, mines: self.board.mines() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Cell;

    #[test]
    fn a_view_tells_nothing_of_what_is_covered() {
        let mut game = Game::new("*..*".parse().unwrap());
        game.open(Cell::new(0, 1));
        game.toggle_flag(Cell::new(0, 3));
        assert_eq!(game.view(), View::from_rows("H1HH", 2).unwrap());
    }
}
