//! The example programs: built by Cargo in a checkout, or else installed beside us.

use std::collections::BTreeMap;
use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use lesson_io::{Args, Error, fold, suggestion};
use serde_json::Value;

use crate::course::Course;

/// The arguments with which Cargo builds, and tells us where the results are.
pub const BUILD: [&str; 3] = ["build", "--quiet", "--message-format=json-render-diagnostics"];

/// Every example by name, with its package. Outside a checkout no package is known.
pub type Catalogue = BTreeMap<String, Option<String>>;

pub fn catalogue(course: &Course) -> Result<Catalogue, Error> {
    if !course.is_checkout() {
        return Ok(course.examples().into_iter().map(|name| (name.into(), None)).collect());
    }
    let messages = cargo(course, &["metadata", "--no-deps", "--format-version=1"])?;
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let examples = |package: Value| {
        let name = package["name"].as_str().map(String::from);
        let targets = list(&package["targets"]).into_iter();
        targets.filter_map(move |target| Some((example_name(&target)?, name.clone())))
    };
    Ok(messages.iter().flat_map(|message| list(&message["packages"])).flat_map(examples).collect())
}

/// The example that a command's first operand names, which must be one of these.
pub fn chosen(args: &Args, names: &[impl AsRef<str>]) -> Result<String, Error> {
    let error = match args.operands().first().map(|name| fold(&name.to_string_lossy())) {
        Some(name) if names.iter().any(|known| known.as_ref() == name) => return Ok(name),
        Some(name) => unknown(&name, names),
        None => Error::new("falta el ejemplo"),
    };
    Err(error.advise(format!("«{} lista» muestra los ejemplos.", crate::terminal::invoked_as())))
}

/// The complaint about a name that is none of these.
pub fn unknown(typed: &str, names: &[impl AsRef<str>]) -> Error {
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    Error::new(format!("no existe el ejemplo «{typed}»")).advise(suggestion(typed, &names))
}

/// The up-to-date executable of each of these examples.
pub fn build(
    course: &Course,
    names: &[&str],
    release: bool,
) -> Result<BTreeMap<String, PathBuf>, Error> {
    if !course.is_checkout() || names.is_empty() {
        return names.iter().map(|&name| Ok((name.into(), installed(name)?))).collect();
    }
    let mut args = BUILD.to_vec();
    args.push(if release { "--release" } else { "--profile=test" });
    args.extend(names.iter().flat_map(|&name| ["--example", name]));
    let built = |message: &Value| {
        Some((example_name(&message["target"])?, message["executable"].as_str()?.into()))
    };
    Ok(cargo(course, &args)?.iter().filter_map(built).collect())
}

fn example_name(target: &Value) -> Option<String> {
    target["name"].as_str().filter(|_| target["kind"][0] == "example").map(String::from)
}

fn installed(name: &str) -> Result<PathBuf, Error> {
    let file = format!("{name}{}", env::consts::EXE_SUFFIX);
    let beside = env::current_exe().map(|program| program.with_file_name(file));
    beside.ok().filter(|path| path.is_file()).ok_or_else(|| {
        Error::new(format!("el ejemplo «{name}» no está instalado junto a «lecciones»")).advise(
            "Entra en la carpeta del curso, o instala sus ejemplos con «cargo install --examples».",
        )
    })
}

/// Runs Cargo at the root, and returns the JSON messages that it prints.
pub fn cargo(course: &Course, args: &[&str]) -> Result<Vec<Value>, Error> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(args).current_dir(&course.root).stdin(Stdio::null()).stderr(Stdio::inherit());
    if io::stderr().is_terminal() && args.contains(&"--release") {
        lesson_io::eprintln!("Compilando los ejemplos con --release…");
    }
    let output =
        cargo.output().map_err(|_| Error::new("no se encuentra «cargo»: ¿está instalado Rust?"))?;
    if !output.status.success() {
        return Err(Error::new(
            "el código del curso no compila; Cargo explica el motivo más arriba",
        ));
    }
    let lines = output.stdout.split(|&byte| byte == b'\n');
    Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
}
