//! One position as a list of edges, typed by hand or saved by a spreadsheet.

use std::collections::HashMap;

use hackenbush::{Colour, Edge, EdgeError, GROUND, MOST_EDGES, Position};
use lesson_io::{Error, Input, fold, number, suggestion};

use crate::lines::{MOST_TITLES, content, tell_titles};

const EDGE_FORM: &str = "Cada línea es «u v color», como «suelo tronco verde» o «0 1 a».";
const COLOURS: [&str; 7] = ["azul", "rojo", "roja", "verde", "blue", "red", "green"];

/// One position, from lines of `u v colour`. A header may put the colour in another column.
pub fn read(input: &Input) -> Result<Position, Error> {
    let (mut edges, mut lines, mut titles) = (Vec::new(), Vec::new(), Vec::new());
    let (mut vertices, mut colour_column) = (HashMap::new(), 2);
    for (number, line) in input.lines() {
        let Some(line) = content(line) else { continue };
        if line.trim_matches(['|', '-', ':', ' ']).is_empty() {
            continue; // A Markdown table's rule.
        }
        let mut cells = cells(line);
        let header = cells.iter().position(|cell| cell == "color" || cell == "colour");
        if let (Some(column), 3) = (header, cells.len()) {
            colour_column = column;
        } else if edges.is_empty() && titles.len() < MOST_TITLES && is_title(&cells) {
            titles.push(number);
        } else if cells.len() != 3 {
            return Err(Error::at(number, format!("«{line}» no es una arista")).advise(EDGE_FORM));
        } else if edges.len() == MOST_EDGES {
            return Err(Error::at(number, EdgeError::TooMany));
        } else {
            let name = cells.remove(colour_column);
            let colour = colour(&name).ok_or_else(|| unknown_colour(number, &name))?;
            let (from, to) = (vertex(&cells[0], &mut vertices), vertex(&cells[1], &mut vertices));
            edges.push(Edge { from, to, colour });
            lines.push(number);
        }
    }
    if edges.is_empty() {
        let error = match titles.first() {
            Some(&number) => Error::at(number, "no es una arista"),
            None => Error::new("no hay ninguna arista"),
        };
        return Err(error.advise(EDGE_FORM));
    }
    tell_titles(&titles);
    Position::new(edges).map_err(|cause| match cause {
        EdgeError::Floating(edge) => {
            Error::at(lines[edge], cause).advise("El suelo es «0» o «suelo».")
        }
        _ => Error::new(cause),
    })
}

/// In lower case and without accents. Four are enough to know that there are too many.
fn cells(line: &str) -> Vec<String> {
    let mut separator = None;
    for mark in [',', '|', '\t', ';'] {
        if line.matches(mark).count() >= 2 {
            separator = Some(mark);
        }
    }
    let mut cells = Vec::new();
    let mut parts = line.split(|letter: char| {
        separator.map_or(letter.is_whitespace() || ",;".contains(letter), |mark| letter == mark)
    });
    while cells.len() < 4
        && let Some(part) = parts.next()
    {
        if let Some(cell) = content(part) {
            cells.push(fold(cell));
        }
    }
    cells
}

/// Whether nothing in the line suggests an edge, be it a mistyped one.
fn is_title(cells: &[String]) -> bool {
    let is_colour = |cell: &str| colour(cell).is_some() || !suggestion(cell, &COLOURS).is_empty();
    match cells {
        [first, ..] if is_ground(first) || number(first, 0..=u64::MAX).is_ok() => false,
        [first, second, last] => {
            !is_ground(second) && last.len() > 1 && !is_colour(last) && colour(first).is_none()
        }
        _ => true,
    }
}

fn is_ground(name: &str) -> bool {
    name == "suelo" || name == "0"
}

/// Vertices are numbered as they come. `07` and `7.0` are the same as `7`.
fn vertex(name: &str, vertices: &mut HashMap<String, usize>) -> usize {
    let is_plain = !name.starts_with('0') && !name.ends_with(".0") && !name.ends_with(",0");
    let name = if is_plain {
        name.into()
    } else {
        number(name, 0..=u64::MAX).map_or(name.into(), |read| read.to_string())
    };
    let next = vertices.len() + 1;
    if is_ground(&name) { GROUND } else { *vertices.entry(name).or_insert(next) }
}

fn colour(name: &str) -> Option<Colour> {
    let initial = Colour::from_letter(name.chars().next()?);
    initial.filter(|_| name.len() == 1 || COLOURS.contains(&name))
}

fn unknown_colour(line: usize, name: &str) -> Error {
    Error::at(line, format!("«{name}» no es ningún color"))
        .advise(suggestion(name, &COLOURS))
        .advise("Valen azul, rojo y verde, o sus iniciales.")
}
