//! What the user asked for on the command line.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::{Error, Input};

/// The arguments that a [`Command`](crate::Command) accepted.
#[derive(Debug, Default)]
pub struct Args {
    pub(crate) options: Vec<(&'static str, OsString)>,
    pub(crate) operands: Vec<OsString>,
}

impl Args {
    /// Whether the option was given.
    pub fn flag(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// The option's value; the last one, if it was given twice.
    pub fn value(&self, name: &str) -> Option<&OsStr> {
        let mut found = None;
        for (given, value) in &self.options {
            if *given == name {
                found = Some(value.as_os_str());
            }
        }
        found
    }

    /// The words that are not options.
    pub fn operands(&self) -> &[OsString] {
        &self.operands
    }

    /// The file named, or else standard input, up to 1 MiB. A terminal is shown the prompt.
    pub fn input(&self, prompt: &str) -> Result<Input, Error> {
        self.input_up_to(1, prompt)
    }

    /// Like [`input`](Args::input), with another limit.
    pub fn input_up_to(&self, mebibytes: u64, prompt: &str) -> Result<Input, Error> {
        match self.operands.first() {
            Some(path) if path != "-" => Input::from_file(Path::new(path), mebibytes),
            _ => Input::from_stdin(prompt, mebibytes),
        }
    }
}
