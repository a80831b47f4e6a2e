//! Waiting for whichever a student does first: typing a line, or saving a file.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use lesson_io::fold;

/// The files are polled, because Windows folders under WSL and network drives send no events.
const PULSE: Duration = Duration::from_millis(150);

pub struct Keyboard(Receiver<Vec<u8>>);

impl Keyboard {
    pub fn listen() -> Keyboard {
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            io::stdin().lock().split(b'\n').map_while(Result::ok).try_for_each(|it| sender.send(it))
        });
        Keyboard(lines)
    }

    /// The next line, without capitals or accents. The end of the input reads as «salir».
    pub fn line_unless(&self, is_saved: impl Fn() -> bool) -> Option<String> {
        loop {
            match self.0.recv_timeout(PULSE) {
                Ok(line) => return Some(fold(String::from_utf8_lossy(&line).trim())),
                Err(RecvTimeoutError::Disconnected) => return Some("salir".into()),
                Err(RecvTimeoutError::Timeout) if is_saved() => return None,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}
