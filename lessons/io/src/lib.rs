//! All that stands between an example and the outside world: options, files as people save
//! them, Spanish errors, exit statuses and closed pipes. A student need not read it.
//!
//! ```no_run
//! use lesson_io::{Command, println};
//!
//! lesson_io::run(|| {
//!     let args = Command::new("lineas", "Cuenta las líneas.").input().parse()?;
//!     let input = args.input("Escribe unas líneas.")?;
//!     println!("{}", input.lines().count());
//!     Ok(())
//! });
//! ```

mod args;
mod cells;
mod command;
mod console;
#[doc(hidden)]
pub mod count;
mod decode;
mod error;
mod input;
#[doc(hidden)]
pub mod lines;
#[doc(hidden)]
pub mod output;
#[doc(hidden)]
pub mod quoting;
mod random;
#[doc(hidden)]
pub mod screen;
mod spelling;
mod terminal;
mod work;

pub use args::Args;
pub use cells::{Cells, cells};
pub use command::Command;
pub use console::{Console, letter};
pub use count::number;
pub use decode::decode;
pub use error::{Error, run};
pub use input::{Input, read_bytes};
pub use lesson_print::{eprintln, print, println};
pub use random::{Random, interval};
pub use spelling::{fold, suggestion};
pub use terminal::{Style, paint, progress};
pub use work::Work;

/// Where this crate's sources are, so that `lecciones` can carry them for a student's workshop.
#[doc(hidden)]
pub const FOLDER: &str = env!("CARGO_MANIFEST_DIR");
