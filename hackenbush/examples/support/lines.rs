//! The lines of a file of positions, as people save it.

use hackenbush::Colour;
use lesson_io::{Input, eprintln};

/// A line without the quotes and empty cells that a spreadsheet adds, unless it is a comment.
pub fn content(line: &str) -> Option<&str> {
    let line = trimmed(line);
    let is_comment = line.starts_with('#') || line.starts_with("//") || line.starts_with("```");
    (!line.is_empty() && !is_comment).then_some(line)
}

pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || ";,\"'“”«»".contains(c))
}

/// The content of each line below the titles, with its number.
pub fn positions(input: &Input) -> impl Iterator<Item = (usize, &str)> {
    let first = below_titles(input);
    input.lines().filter_map(
        move |(number, line)| {
            if number >= first { Some((number, content(line)?)) } else { None }
        },
    )
}

/// The number of the first line below any titles. A title has several letters that are no colour.
fn below_titles(input: &Input) -> usize {
    let mut titles = Vec::new();
    for (number, line) in input.lines() {
        let Some(line) = content(line) else { continue };
        let (mut colours, mut others) = (0, 0);
        for letter in line.split(':').next().unwrap_or(line).chars() {
            colours += usize::from(Colour::from_letter(letter).is_some());
            others += usize::from(Colour::from_letter(letter).is_none() && letter.is_alphabetic());
        }
        if others < 2 || colours > 2 * others || titles.len() == MOST_TITLES {
            tell_titles(&titles);
            return number;
        }
        titles.push(number);
    }
    1
}

pub const MOST_TITLES: usize = 10;

/// A title may be a mistyped position, so none is passed over in silence.
pub fn tell_titles(titles: &[usize]) {
    for number in titles {
        eprintln!("Aviso: la línea {number} se toma como un título.");
    }
}
