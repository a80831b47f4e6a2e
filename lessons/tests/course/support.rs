//! Running `lecciones` and the examples, here or in a copy of the checkout.

use std::collections::BTreeMap;
use std::env;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;

/// How a program ended, and what it wrote.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn output(self) -> String {
        assert_eq!(self.status, 0, "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Asserts status 2, no output, and these words on stderr.
    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{}", self.stderr);
        assert!(self.stderr.contains(words), "no «{words}» in {}", self.stderr);
    }

    /// Asserts status 1, and each of these in the output.
    #[track_caller]
    pub fn assert_failed(&self, parts: &[&str]) {
        assert_eq!(self.status, 1, "{}{}", self.stdout, self.stderr);
        for part in parts {
            assert!(self.stdout.contains(part), "no «{part}» in {}", self.stdout);
        }
    }
}

/// Cargo runs tests in the package's folder. `drift` runs some again in a copy's.
pub fn root() -> PathBuf {
    env::current_dir().unwrap().parent().unwrap().into()
}

pub fn run(command: &mut Command, stdin: impl AsRef<[u8]>) -> Run {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(stdin.as_ref()).unwrap();
    input.rewind().unwrap();
    let output = command.stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// The one that runs the tests, which under Wine is not the one that built them.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or(env!("CARGO").into()))
}

pub fn lecciones(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lecciones"));
    // Rustup's proxy takes as long to start as the compiler.
    let tools = Path::new(cargo().get_program()).parent().map(PathBuf::from);
    let others = env::var_os("PATH").unwrap_or_default();
    command
        .env("PATH", env::join_paths(tools.into_iter().chain(env::split_paths(&others))).unwrap());
    // Grades that a class leaves for its next run stay out of the user's own cache.
    command.args(args).current_dir(root()).env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    command
}

pub fn example(name: &str, args: &[&str]) -> Command {
    let mut command = Command::new(&EXAMPLES[name]);
    command.args(args).current_dir(root());
    command
}

/// Every example's executable.
pub static EXAMPLES: LazyLock<BTreeMap<String, PathBuf>> = LazyLock::new(|| {
    let mut cargo = cargo();
    cargo
        .args(["build", "--examples", "--profile=test", "--message-format=json"])
        .current_dir(root());
    let built = |line: &str| {
        let message: Value = serde_json::from_str(line).ok()?;
        let path =
            message["executable"].as_str().filter(|_| message["target"]["kind"][0] == "example")?;
        Some((message["target"]["name"].as_str()?.into(), path.into()))
    };
    run(&mut cargo, "").output().lines().filter_map(built).collect()
});
