//! A dialogue: a question, a typed line, another question.

use std::io::{self, BufRead, IsTerminal, Read};

use crate::decode::is_utf16;
use crate::error::Error;
use crate::input::Input;
use crate::lines::{Lines, before_slashes};
use lesson_print::{print, println};

/// The most that is read at once, so that input with no line end cannot fill the memory.
const MOST: u64 = 1 << 20;

/// The letter by which an option is chosen.
pub fn letter(place: usize) -> char {
    ('a'..='z').nth(place).unwrap_or('?')
}

/// Where answers come from. Those that nobody typed are echoed, so the output reads the same.
#[derive(Debug)]
pub struct Console {
    /// Lines not yet used, the next one last.
    pending: Vec<String>,
    reads_stdin: bool,
}

impl Console {
    /// Answers from standard input.
    pub fn stdin() -> Console {
        Console { pending: Vec::new(), reads_stdin: true }
    }

    /// Answers from a text, one a line. A list of moves gives one answer for each.
    pub(crate) fn replay(input: &Input) -> Console {
        Console { pending: answers(input.text()), reads_stdin: false }
    }

    /// Whether a person types the answers at a terminal.
    pub(crate) fn is_typed(&self) -> bool {
        self.reads_stdin && io::stdin().is_terminal()
    }

    /// Shows the prompt and returns the answer, trimmed, or `None` at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>, Error> {
        print!("{prompt}");
        let is_typed = self.is_typed();
        if is_typed {
            print!(" ");
        }
        if self.pending.is_empty() && self.reads_stdin {
            let bytes = next_bytes().map_err(|_| Error::new("no se puede leer la entrada"))?;
            if bytes.len() as u64 > MOST {
                return Err(Error::new("la entrada supera el límite de 1 MiB por línea"));
            }
            // A stray key must not end a game: what cannot be decoded is just a wrong answer.
            let input = Input::from_bytes(bytes).or_else(|_| Input::from_bytes("?".into()))?;
            self.pending = answers(input.text());
        }
        let answer = self.pending.pop().map(|line| line.trim().replace(char::is_control, " "));
        match answer.as_deref() {
            Some(_) if is_typed => {}
            None | Some("") => println!(),
            Some(answer) => println!(" {answer}"),
        }
        Ok(answer)
    }

    /// Like [`ask`](Console::ask), for a game where `#` means nothing: the answer loses its
    /// `//` or `#` comment, and a line that is all comment is no answer.
    pub fn ask_without_comments(&mut self, prompt: &str) -> Result<Option<String>, Error> {
        without_comment(|| self.ask(prompt))
    }
}

/// Asks until the answer is more than a comment, and takes the comment off it.
pub fn without_comment(
    mut ask: impl FnMut() -> Result<Option<String>, Error>,
) -> Result<Option<String>, Error> {
    while let Some(line) = ask()? {
        let answer = line.split('#').next().map_or("", before_slashes).trim_end();
        if line.is_empty() || !answer.is_empty() {
            return Ok(Some(answer.into()));
        }
    }
    Ok(None)
}

/// The answers in a text, the first one last.
fn answers(text: &str) -> Vec<String> {
    let written: Vec<&str> = text.lines().collect();
    let mut answers = Vec::new();
    for line in Lines::new(text) {
        // One move in brackets is echoed as it was written.
        let whole = written[line.number - 1];
        let is_alone = whole.trim().len() == line.text.len() + 2;
        answers.push(if is_alone { whole } else { line.text }.into());
    }
    answers.reverse();
    answers
}

/// One line, or everything if it is UTF-16, where a line feed's byte may be half a letter.
fn next_bytes() -> io::Result<Vec<u8>> {
    let (mut stdin, mut bytes) = (io::stdin().lock().take(MOST + 1), Vec::new());
    stdin.read_until(b'\n', &mut bytes)?;
    if is_utf16(&bytes) {
        stdin.read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
