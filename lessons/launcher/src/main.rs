//! What `cargo lecciones` runs: it finds the course and builds `lecciones` there.
//!
//! An alias can only name a package of the nearest workspace, so each workspace that we hand out
//! has this one. It depends on nothing, and so can still speak when the course does not compile.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::time::UNIX_EPOCH;
use std::{env, fs};

/// The commands that need the whole program. The others wait only for the student's part.
const WHOLE: [&str; 5] = ["arena", "corregir", "libro", "preguntas", "verificar"];
const WHOLE_BUILD: &[&str] = &["--package=lessons", "--bin=lecciones"];
/// Optimising these would double the wait, and a student asks little of them.
const STUDENT_BUILD: &[&str] = &[
    "--package=lesson-student",
    "--config=profile.dev.package.lesson-grader.opt-level=0",
    "--config=profile.dev.package.regex-lite.opt-level=0",
    "--config=profile.dev.package.sha2.opt-level=0",
];

const UNBUILT: &str = "no se ha podido compilar el curso; Cargo explica el motivo más arriba.";
const WAY_BACK: &str = "
Si has cambiado su código, deshaz el cambio en tu editor, o escribe en la carpeta del curso:

    git stash        para apartar tus cambios, sin perderlos
    git stash pop    para recuperarlos más tarde

Para experimentar tienes el taller, que se crea después con «cargo lecciones iniciar».";

fn main() {
    let status = launch().unwrap_or_else(|cause| {
        let _ = writeln!(io::stderr(), "Error: {cause}");
        2
    });
    process::exit(status);
}

fn launch() -> Result<i32, String> {
    let here = env::current_dir().unwrap_or_default();
    let root = here
        .ancestors()
        .find(|folder| folder.join("lessons/text").is_dir() && folder.join("Cargo.toml").is_file())
        .ok_or("no encuentro el curso; escribe la orden dentro de su carpeta")?;
    let mut words = env::args_os().skip(1).map(|word| word.to_string_lossy().to_lowercase());
    let command = words.find(|word| word != "ayuda" && word != "help").unwrap_or_default();
    let program =
        build(root, if WHOLE.contains(&&*command) { WHOLE_BUILD } else { STUDENT_BUILD })?;
    let program = if cfg!(windows) { copy_of(&program).unwrap_or(program) } else { program };
    hand_over(Command::new(&program).args(env::args_os().skip(1)))
        .map_err(|error| format!("no se puede ejecutar «{}»: {error}", program.display()))
}

/// Returns the executable.
fn build(root: &Path, options: &[&str]) -> Result<PathBuf, String> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--message-format=json-render-diagnostics"]).args(options);
    cargo.arg("--manifest-path").arg(root.join("Cargo.toml")).stderr(Stdio::inherit());
    let built = cargo.output().map_err(|_| "no se encuentra «cargo»: ¿está instalado Rust?")?;
    match String::from_utf8_lossy(&built.stdout).rsplit_once(r#""executable":""#) {
        Some((_, rest)) if built.status.success() => Ok(unquoted(rest).into()),
        _ => Err(format!("{UNBUILT}{}", if is_edited(root) { WAY_BACK } else { "" })),
    }
}

/// A path in JSON, up to its closing quotation mark.
fn unquoted(json: &str) -> String {
    let mut letters = json.chars();
    let next = || match letters.next()? {
        '"' => None,
        '\\' => letters.next(),
        letter => Some(letter),
    };
    std::iter::from_fn(next).collect()
}

/// A build also fails for want of a network, a linker or a newer Rust.
fn is_edited(root: &Path) -> bool {
    let mut git = Command::new("git");
    git.args(["diff", "--name-only", "HEAD", "--", "*.rs", "*.toml"]).current_dir(root);
    git.output().is_ok_and(|changed| changed.status.success() && !changed.stdout.is_empty())
}

/// Windows lets nobody replace a running program, so a copy runs and Cargo's file stays free.
fn copy_of(program: &Path) -> Option<PathBuf> {
    let built = program.metadata().ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    let folder = program.with_extension("copias");
    let copy = folder.join(format!("lecciones-{}.exe", built.as_nanos()));
    if !copy.exists() {
        // Those that are still running stay until the next time.
        for old in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let _ = fs::remove_file(old.path());
        }
        let draft = folder.join(process::id().to_string());
        fs::create_dir_all(&folder).and_then(|()| fs::copy(program, &draft)).ok()?;
        let _ = fs::rename(draft, &copy);
    }
    copy.exists().then_some(copy)
}

/// The command takes this process's place, so that signals reach it.
#[cfg(unix)]
fn hand_over(command: &mut Command) -> io::Result<i32> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> io::Result<i32> {
    Ok(command.status()?.code().unwrap_or(2))
}
