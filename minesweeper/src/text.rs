//! Boards, games and positions as rows of characters.

use std::fmt::{self, Formatter};
use std::str::FromStr;

use crate::{Board, Cell, Content, Cover, Game, Grid, Seen, Size, State, View};

/// Why some text or bytes are not a board. It displays as a Spanish message.
#[derive(Debug, PartialEq, Eq)]
pub struct BoardError(pub(crate) String);

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BoardError {}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.row + 1, self.column + 1)
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(match self {
            State::Playing => "Sigue la partida.",
            State::Won => "Has ganado.",
            State::Lost => "Has perdido.",
        })
    }
}

/// Reads rows of `.` and `*`.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        let mut board = Board::empty(size_of(text)?);
        for (row, line) in text.lines().enumerate() {
            for (column, symbol) in line.bytes().enumerate() {
                match symbol {
                    b'.' => {}
                    b'*' => board.add_mine(Cell { row, column }),
                    _ => return Err(stray(Cell { row, column }, "«.» o «*»")),
                }
            }
        }
        Ok(board)
    }
}

impl View {
    /// Reads rows of digits, `H`, `?` or `#` for hidden, and `F` for a known mine.
    pub fn from_rows(text: &str, mines: usize) -> Result<View, BoardError> {
        let mut cells = Grid::new(size_of(text)?, Seen::Hidden);
        for (row, line) in text.lines().enumerate() {
            for (column, symbol) in line.bytes().enumerate() {
                cells[Cell { row, column }] = match symbol {
                    b'H' | b'?' | b'#' => Seen::Hidden,
                    b'F' => Seen::Mine,
                    b'0'..=b'8' => Seen::Number(symbol - b'0'),
                    _ => return Err(stray(Cell { row, column }, "una cifra, «H» o «F»")),
                };
            }
        }
        Ok(View { cells, mines })
    }
}

fn size_of(text: &str) -> Result<Size, BoardError> {
    let columns = text.lines().next().map_or(0, str::len);
    match text.lines().position(|line| line.len() != columns) {
        Some(row) => {
            Err(BoardError(format!("la fila {} no mide lo mismo que la primera", row + 1)))
        }
        None if columns == 0 => Err(BoardError("el tablero no tiene casillas".into())),
        None => Ok(Size { rows: text.lines().count(), columns }),
    }
}

fn stray(cell: Cell, expected: &str) -> BoardError {
    BoardError(format!("en la casilla {cell} se espera {expected}"))
}

impl Content {
    fn symbol(self) -> u8 {
        match self {
            Content::Mine => b'*',
            Content::Number(count) => b'0' + count,
        }
    }
}

/// Mines and numbers. With `{:#}`, mines and dots: the text that reads back.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let dots = f.alternate();
        let symbol = |&it: &Content| if dots && it != Content::Mine { b'.' } else { it.symbol() };
        for row in 0..self.size().rows {
            write_row(f, self.contents.row(row).iter().map(symbol).collect())?;
        }
        Ok(())
    }
}

/// `#` for hidden and `F` for a flag. A lost game shows its mines.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let is_lost = self.state() == State::Lost;
        let symbol = |(&content, &cover): (&Content, &Cover)| match cover {
            _ if is_lost && content == Content::Mine => b'*',
            Cover::Hidden => b'#',
            Cover::Flagged => b'F',
            Cover::Open => content.symbol(),
        };
        for row in 0..self.board.size().rows {
            let cells = self.board.contents.row(row).iter().zip(self.covers.row(row));
            write_row(f, cells.map(symbol).collect())?;
        }
        Ok(())
    }
}

/// A whole row at once: a call for each cell would take longer than the flood.
fn write_row(f: &mut Formatter, mut symbols: Vec<u8>) -> fmt::Result {
    symbols.push(b'\n');
    f.write_str(str::from_utf8(&symbols).or(Err(fmt::Error))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_dotted_text_reads_back() {
        assert_eq!(format!("{:#}", "*..\n..*".parse::<Board>().unwrap()), "*..\n..*\n");
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, cause) in
            [("", "no tiene casillas"), ("..\n.", "la fila 2"), ("..\n.x", "(2, 2)")]
        {
            assert!(text.parse::<Board>().unwrap_err().to_string().contains(cause));
        }
    }

    #[test]
    fn a_view_takes_every_symbol() {
        let view = View::from_rows("H?#F03", 4).unwrap();
        assert_eq!(view.cells.row(0)[..3], [Seen::Hidden; 3]);
        assert_eq!(view.cells.row(0)[3..], [Seen::Mine, Seen::Number(0), Seen::Number(3)]);
    }

    #[test]
    fn the_mines_show_only_once_the_game_is_lost() {
        let mut game = Game::new("*..*".parse().unwrap());
        game.open(Cell::new(0, 1));
        assert_eq!(format!("{game}{}", game.state()), "#1##\nSigue la partida.");
        game.open(Cell::new(0, 0));
        assert_eq!(format!("{game}{}", game.state()), "*1#*\nHas perdido.");
    }
}
