//! A grid of one-character cells, typed by hand or saved by a spreadsheet.

mod cells;

use self::cells::{Symbols, is_compact, is_filler, without_empty_cells};
use crate::{Error, Input, number};

const MOST_SIDE: usize = 4000;

/// An input being read from the top: perhaps a heading, then a grid, then perhaps more lines.
#[derive(Debug)]
pub struct Rows<'a> {
    rest: &'a str,
    /// The number of the first line of `rest`.
    line: usize,
}

impl<'a> Rows<'a> {
    /// Starts below any titles.
    pub fn new(input: &'a Input) -> Rows<'a> {
        let mut rows = Rows { rest: input.text(), line: 1 };
        let mut ahead = Rows { ..rows };
        while let Some((_, line)) = ahead.take() {
            if is_title(line) {
                rows = Rows { ..ahead };
            } else if !line.trim().is_empty() {
                break;
            }
        }
        rows
    }

    /// The next line with more than separators in it, trimmed of them, with its number.
    pub fn next_line(&mut self) -> Option<(usize, &'a str)> {
        loop {
            let (number, line) = self.take()?;
            let line = line.trim_matches(is_filler);
            if !line.is_empty() {
                return Some((number, line));
            }
        }
    }

    /// The rest as a grid of these symbols, of up to 4,000 a side: a line a row, with no
    /// separators, in upper case. An empty cell is a `.`. The width may be known beforehand.
    pub fn grid(&mut self, symbols: &str, width: Option<usize>) -> Result<String, Error> {
        self.read_grid(symbols, width.unwrap_or(0), false)
    }

    /// Like [`grid`](Rows::grid), but it ends where the lines of numbers below it begin.
    pub fn grid_above_numbers(&mut self, symbols: &str) -> Result<String, Error> {
        self.read_grid(symbols, 0, true)
    }

    fn take(&mut self) -> Option<(usize, &'a str)> {
        let (line, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
        // A grid copied from a lesson may bring its fence along.
        let line = if line.starts_with("```") { "" } else { line };
        let taken = (!self.rest.is_empty()).then_some((self.line, line));
        *self = Rows { rest, line: self.line + 1 };
        taken
    }

    fn read_grid(
        &mut self,
        symbols: &str,
        mut width: usize,
        numbers_follow: bool,
    ) -> Result<String, Error> {
        let symbols = Symbols::new(symbols);
        let marks_of_bare_rows = self.marks_of_bare_rows(&symbols);
        let mut grid = String::with_capacity(self.rest.len().min(MOST_SIDE * (MOST_SIDE + 1)));
        let (mut height, mut after_blank, mut after_bare) = (0, false, false);

        let mut ahead = Rows { ..*self };
        while let Some((number, line)) = ahead.take() {
            let first = line.trim_start_matches(is_filler).chars().next();
            if first.is_none() && !line.contains(marks_of_bare_rows) {
                after_blank = height > 0;
                continue;
            }
            let is_below = first.is_some_and(|first| !symbols.has(first))
                && (after_blank || after_bare || pair(line, 0, 0).is_some());
            if numbers_follow && height > 0 && is_below {
                // In a spreadsheet, the blank line is a row of empty cells.
                if after_bare && !after_blank && height > 1 {
                    grid.truncate(grid.len() - width - 1);
                }
                break;
            }

            let length = symbols.push_row(&mut grid, line, number)?;
            if width > 0 && length != width {
                let cells = if length == 1 { "casilla" } else { "casillas" };
                let cause = format!("la fila tiene {length} {cells} y debería tener {width}");
                return Err(Error::at(number, cause));
            }
            // One more row may be the blank one.
            let most_rows = MOST_SIDE + usize::from(numbers_follow && first.is_none());
            if length > MOST_SIDE || height >= most_rows {
                let cause = format!("el tablero supera el límite de {MOST_SIDE} × {MOST_SIDE}");
                return Err(Error::at(number, cause));
            }
            (width, height, after_blank, after_bare) = (length, height + 1, false, first.is_none());
            *self = Rows { ..ahead };
        }
        if height == 0 {
            return Err(Error::new("falta el tablero: se espera una línea por fila"));
        }
        Ok(without_empty_cells(grid))
    }

    /// The separators that, alone on a line, make a row of empty cells and not a blank line.
    fn marks_of_bare_rows(&self, symbols: &Symbols) -> &'static [char] {
        let mut filled = self.rest.lines().filter(|line| !line.chars().all(is_filler));
        match filled.next() {
            _ if !symbols.has('.') => &[],
            Some(line) if is_compact(line) && line.contains(['.', '*']) => &[],
            Some(line) if line.contains('\t') => &['\t'],
            _ => &[';', ','],
        }
    }
}

/// A line with a real word in it, and nothing that looks like a row.
fn is_title(line: &str) -> bool {
    let is_word =
        |word: &str| word.len() > 2 && word.contains(['a', 'e', 'i', 'u', 'A', 'E', 'I', 'U']);
    !line.contains('*')
        && !line.contains("..")
        && line.split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// A row and a column, from 1 up to these, however they are parted. `None` if the line is not
/// two numbers; the cause, in Spanish, if one is out of range.
pub fn pair(line: &str, rows: usize, columns: usize) -> Option<Result<(usize, usize), String>> {
    let mut words =
        line.split(|c| is_filler(c) || c == '(' || c == ')').filter(|word| !word.is_empty());
    let is_number = |word: &&str| crate::count::looks_numeric(word);
    let (row, column, None) =
        (words.next().filter(is_number)?, words.next().filter(is_number)?, words.next())
    else {
        return None;
    };
    let read = |word, most: usize, what| match number(word, 1..=most as u64) {
        Ok(number) => Ok(number as usize),
        Err(cause) => Err(format!("la {what} {cause}")),
    };
    Some(read(row, rows, "fila").and_then(|row| Ok((row, read(column, columns, "columna")?))))
}
