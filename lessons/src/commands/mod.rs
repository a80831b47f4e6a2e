//! One file for each command. Each `run` takes the words after the name and returns the status.

pub mod book;
pub mod execute;
pub mod grade;
pub mod hint;
pub mod list;
pub mod output;
pub mod practise;
pub mod quiz;
pub mod read;
pub mod start;
pub mod verify;

/// A command's options, under the name by which the user runs us.
fn command(name: &str, about: &'static str) -> lesson_io::Command {
    lesson_io::Command::new(format!("{} {name}", crate::invoked_as()).leak(), about)
}

/// Prints a report and returns its status. A closed pipe must not turn a failure into a success.
fn finish(report: &str, status: i32) -> i32 {
    if status == 0 {
        lesson_io::print!("{report}");
    } else {
        let _ = std::io::Write::write_all(&mut std::io::stdout(), report.as_bytes());
    }
    status
}
