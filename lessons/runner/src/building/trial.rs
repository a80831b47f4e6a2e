//! Whether this machine can be trusted with a language: a right program must pass here.

use std::fs;

use lesson_io::Error;

use super::build::build;
use super::entry::find;
use super::mode::Mode;
use super::unbuilt::Unbuilt;
use crate::limits::Limits;
use crate::running::sandbox::Sandbox;
use crate::toolchain;
use crate::workspace::Workspace;
use lesson_program::Language;

const INPUT: &str = "21\n";
const OUTPUT: &str = "sí 42";

/// Fails, with the remedy, if a program's failure in this language may be the machine's.
pub fn check_toolchain(
    language: Language,
    sandbox: Option<&Sandbox>,
    limits: Limits,
) -> Result<(), Error> {
    let tool = toolchain::find(language)?;
    let name = &tool.about.name;
    if let Some((oldest, wanted)) = oldest(language)
        && tool.version < oldest
    {
        let cause = format!("el fallo puede deberse a que este ordenador tiene {name}");
        return Err(Error::new(format!("{cause}; instala {wanted} o posterior")));
    }
    let complaint = match run_a_right_program(language, sandbox, limits) {
        Ok(None) => return Ok(()),
        Ok(Some(complaint)) => complaint,
        Err(Unbuilt::Theirs { message, details }) => format!("{message}\n{details}"),
        Err(Unbuilt::Ours(error)) => error.to_string(),
    };
    let cause = format!(
        "en este ordenador, {name} falla hasta con un programa correcto; pon al principio del PATH \
         el que instala tu sistema"
    );
    let hidden = sandbox.map_or("", |_| {
        "Puede que necesite ficheros que el aislamiento oculta, como pasa con Homebrew, asdf o \
         ccache. Si te fías de las entregas, también vale --sin-aislar."
    });
    let used = format!("Se ha usado «{}».", tool.program.display());
    Err(Error::new(cause).advise(used).advise(hidden).advise(complaint.trim()))
}

/// Students learn on these or later, and write what older ones refuse.
fn oldest(language: Language) -> Option<(u32, &'static str)> {
    match language {
        Language::Java => Some((17, "Java 17")),
        Language::JavaScript => Some((18, "Node.js 18")),
        Language::Python => Some((10, "Python 3.10")),
        _ => None,
    }
}

/// What went wrong as it ran, if anything did.
fn run_a_right_program(
    language: Language,
    sandbox: Option<&Sandbox>,
    limits: Limits,
) -> Result<Option<String>, Unbuilt> {
    let (name, text) = match language {
        Language::Rust => ("doble.rs", include_str!("../../trials/doble.rs")),
        Language::Java => ("Doble.java", include_str!("../../trials/Doble.java")),
        Language::Python => ("doble.py", include_str!("../../trials/doble.py")),
        Language::C => ("doble.c", include_str!("../../trials/doble.c")),
        Language::Cpp => ("doble.cpp", include_str!("../../trials/doble.cpp")),
        Language::JavaScript => ("doble.cjs", include_str!("../../trials/doble.cjs")),
    };
    let workspace = Workspace::new(sandbox)?;
    let path = workspace.folder().join(name);
    fs::write(&path, text).map_err(|error| Error::file("escribir", &path, &error))?;
    let program = build(&workspace, &find(&workspace.folder(), "doble")?[0], Mode::OnlineJudge)?;
    let run = program.runner(limits)(INPUT)?;
    let (stdout, stderr) = (&run.stdout, &run.stderr);
    Ok(match run.ending {
        ending if ending.was_stopped() => Some(format!("El programa {}", ending.sentence())),
        _ if stdout.trim_end() != OUTPUT => Some(format!("{stdout}{stderr}")),
        _ => None,
    })
}
