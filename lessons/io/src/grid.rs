//! A grid of one-character cells, typed by hand or saved by a spreadsheet.

use crate::{Error, Input, number};

const SEPARATORS: [char; 3] = [';', ',', '\t'];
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
        let mut allowed = [false; 256];
        symbols.bytes().for_each(|symbol| allowed[usize::from(symbol)] = true);
        let has_tabs = self.rest.contains('\t')
            && self
                .rest
                .lines()
                .any(|line| line.contains('\t') && !is_compact(line) && !line.trim().is_empty());
        let mut grid = String::with_capacity(self.rest.len().min(MOST_SIDE * (MOST_SIDE + 1)));
        let (mut height, mut after_blank, mut after_bare) = (0, false, false);

        let mut ahead = Rows { ..*self };
        while let Some((number, line)) = ahead.take() {
            let first = line.trim_start_matches(is_filler).chars().next();
            let may_be_row = symbols.contains('.')
                && (line.contains([';', ',']) || has_tabs && line.contains('\t'));
            if first.is_none() && !may_be_row {
                after_blank = height > 0;
                continue;
            }
            let is_other = first.is_some_and(|first| !symbols.contains(first));
            if numbers_follow
                && height > 0
                && is_other
                && (after_blank || after_bare || pair(line, 0, 0).is_some())
            {
                // In a spreadsheet, the blank line is a row of empty cells.
                if after_bare && !after_blank && height > 1 {
                    grid.truncate(grid.len() - width - 1);
                }
                break;
            }

            let start = grid.len();
            push_row(&mut grid, line, &allowed).map_err(|cell| {
                let listed: Vec<String> =
                    symbols.chars().map(|symbol| format!("«{symbol}»")).collect();
                Error::at(number, format!("«{cell}» no es una casilla"))
                    .advise(format!("Valen: {}.", listed.join(", ")))
            })?;
            let length = grid.len() - start;
            if width > 0 && length != width {
                return Err(Error::at(
                    number,
                    format!("el ancho de la fila es {length} y debería ser {width}"),
                ));
            }
            // One more row may be the blank one.
            if length > MOST_SIDE
                || height >= MOST_SIDE + usize::from(numbers_follow && first.is_none())
            {
                return Err(Error::at(
                    number,
                    format!("el tablero supera el límite de {MOST_SIDE} × {MOST_SIDE}"),
                ));
            }
            grid.push('\n');
            (width, height, after_blank, after_bare) = (length, height + 1, false, first.is_none());
            *self = Rows { ..ahead };
        }
        if height == 0 {
            return Err(Error::new("falta el tablero: se espera una línea por fila"));
        }
        Ok(grid)
    }
}

/// Appends the row's cells, or returns the first that is no symbol.
fn push_row<'a>(grid: &mut String, line: &'a str, allowed: &[bool; 256]) -> Result<(), &'a str> {
    let is_symbols = |text: &str| text.bytes().all(|byte| allowed[usize::from(byte)]);
    if is_symbols(line) {
        grid.push_str(line);
        return Ok(());
    }
    let separator = SEPARATORS.into_iter().find(|&mark| line.contains(mark) && !is_compact(line));
    for cell in line.split(separator.unwrap_or('\n')) {
        let start = grid.len();
        for (at, letter) in cell.char_indices() {
            let upper = letter.to_ascii_uppercase();
            if upper.is_ascii() && allowed[upper as usize] {
                grid.push(upper);
            } else if letter == '…' && is_symbols(".") {
                // Word processors turn three dots into one character.
                grid.push_str("...");
            } else if !is_filler(letter) {
                return Err(&cell[at..at + letter.len_utf8()]);
            }
        }
        match grid.len() - start {
            0 if is_symbols(".") => grid.push('.'),
            0 => return Err(cell),
            2.. if separator.is_some() => return Err(cell.trim()),
            _ => {}
        }
    }
    Ok(())
}

/// Whether the row is all in one cell, with at most separators around it.
fn is_compact(line: &str) -> bool {
    let inner = line.trim_matches(is_filler);
    inner.len() > 1 && !inner.contains(SEPARATORS)
}

fn is_filler(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ';' | ',' | '"')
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
