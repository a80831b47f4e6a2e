//! Java: only the files that the program uses, each under the name that `javac` demands.

mod habits;
mod novelties;
mod outline;

use std::collections::HashSet;
use std::env::consts::EXE_SUFFIX;

use self::outline::Outline;
use super::mode::Mode;
use super::site::{OURS, Site};
use super::source::{Source, stem};
use super::unbuilt::Unbuilt;
use crate::step::Step;
use crate::toolchain;
use lesson_program::Language;
use lesson_program::syntax::words;

/// A JVM that starts quickly, and that writes accents whatever the locale.
const JVM: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"];

/// The classes in a file that have a `main`.
pub fn main_classes(source: &Source) -> Vec<String> {
    Outline::of(source).mains.into_iter().map(|main| main.class).collect()
}

pub fn build(
    site: &mut Site,
    main: &Source,
    sources: &[Source],
    class: Option<&str>,
) -> Result<Step, Unbuilt> {
    let tool = toolchain::find(Language::Java)?;
    let files = used_files(main, sources);
    let mut copies = Vec::new();
    for (number, (file, outline)) in files.iter().enumerate() {
        let name = outline.public_type.as_deref().unwrap_or("Programa");
        if outline.public_type.is_some() && file.path.file_stem().is_some_and(|it| it != name) {
            let file = file.name();
            site.remark(format!("«{file}» debería llamarse «{name}.java», como su clase pública."));
        }
        let copy = format!("{OURS}/{number}/{name}.java");
        let text = site.mend(file, &habits::all());
        site.write(&copy, text)?;
        copies.push(copy);
    }
    if files.iter().any(|(file, _)| file.code.contains("System.console()")) {
        let shim = format!("{OURS}/Keyboard.java");
        site.write(&shim, include_str!("../../../shims/Keyboard.java"))?;
        copies.push(shim);
    }
    let is_edited = site.mode == Mode::Edited;
    if is_edited {
        copies.push(format!("{OURS}/Edits.java"));
        site.write(format!("{OURS}/Edits.java"), include_str!("../../../shims/Edits.java"))?;
    }
    let package = &files[0].1.package;
    let folder = package.replace('.', "/");
    if !main.folder().ends_with(&folder) {
        site.remark(format!(
            "Los ficheros del paquete «{package}» deberían estar en una carpeta «{folder}»."
        ));
    }

    // Its messages are read here, so they have to be in English.
    let javac = tool.step().with(JVM.map(|it| format!("-J{it}"))).with(["-J-Duser.language=en"]);
    let javac = javac.with(["-J-XX:TieredStopAtLevel=1"]);
    let javac =
        javac.with(["-nowarn", "-proc:none", "-encoding", "UTF-8", "-cp", OURS, "-d", OURS]);
    // Joining texts through `invokedynamic` is slow each time that a class is loaded anew.
    let javac = javac
        .with(["-Xmaxerrs", "9999", "-XDstringConcat=inline"].into_iter().filter(|_| is_edited));
    let start = files[0].1.mains.iter().find(|it| Some(&*it.class) == class);
    if let Err(mut failure) = site.compile(&javac.with(&copies)) {
        if let Unbuilt::Theirs { details, .. } = &mut failure {
            for (copy, (file, _)) in copies.iter().zip(&files) {
                let copy = copy.replace('/', std::path::MAIN_SEPARATOR_STR);
                *details = details.replace(&copy, &file.name());
            }
        }
        return Err(novelties::blame(failure, main, start, tool.version));
    }
    let start = start.ok_or_else(|| Unbuilt::theirs("Ninguna clase tiene un método «main»."))?;
    novelties::check_main(start, tool.version)?;

    let java =
        Step { program: tool.program.with_file_name(format!("java{EXE_SUFFIX}")), ..tool.step() };
    let class = if start.class.is_empty() { "Programa" } else { &start.class };
    let java = java.with(JVM).with(["-DONLINE_JUDGE=true", "-cp", OURS]);
    let driver =
        ["-XX:TieredStopAtLevel=1", "lecciones.Edits", OURS].into_iter().filter(|_| is_edited);
    Ok(java.with(driver).with([class]))
}

/// Left to itself, a JVM sizes its heap by the machine's memory, and fills it with garbage.
pub fn sizes(mebibytes: u64, stack_bytes: u64) -> Vec<String> {
    let young = (mebibytes / 16).max(1);
    vec![
        format!("-Xmx{mebibytes}m"),
        format!("-Xmn{young}m"),
        format!("-Xss{}k", stack_bytes >> 10),
        // With reserved pages, to report an overflow takes six times the memory of the stack.
        "-XX:StackReservedPages=0".into(),
    ]
}

/// Whether this is the name that a source is compiled under, and so the one in a trace.
pub fn is_compiled_as(source: &Source, file: &str) -> bool {
    file.strip_suffix(".java")
        == Some(Outline::of(source).public_type.as_deref().unwrap_or("Programa"))
}

/// The main file, and for each type that is named the likeliest file that declares it. That leaves
/// out tests, old copies and `module-info.java`.
fn used_files<'a>(main: &'a Source, sources: &'a [Source]) -> Vec<(&'a Source, Outline)> {
    let others = sources.iter().filter(|it| it.language == Language::Java && it.path != main.path);
    let mut unused: Vec<_> = others.map(|it| (it, Outline::of(it))).collect();
    unused.sort_by_cached_key(|(file, outline)| {
        let is_named_well = outline.types.iter().any(|it| stem(it.as_ref()) == stem(&file.path));
        (file.remoteness(main), !is_named_well, !outline.mains.is_empty())
    });
    let (mut used, mut next) = (vec![(main, Outline::of(main))], 0);
    while let Some(&(user, _)) = used.get(next) {
        let names: HashSet<&str> = words(&user.code).collect();
        loop {
            let own = &used[next].1;
            let is_needed = |(_, other): &(&Source, Outline)| {
                let is_visible = other.package == own.package
                    || !other.package.is_empty()
                        && user.code.contains(&format!("{}.", other.package));
                let is_missing = |name: &String| {
                    let declares =
                        |it: &Outline| it.package == other.package && it.types.contains(name);
                    !own.nested_types.contains(name) && !used.iter().any(|(_, it)| declares(it))
                };
                is_visible && other.types.iter().any(|it| names.contains(&**it) && is_missing(it))
            };
            // A file too broken to declare anything is still the one whose errors matter.
            let is_meant = |(file, other): &(&Source, Outline)| {
                let name = file.path.file_stem().unwrap_or_default().to_string_lossy();
                other.types.is_empty() && !file.code.trim().is_empty() && names.contains(&*name)
            };
            let Some(found) = unused.iter().position(|it| is_needed(it) || is_meant(it)) else {
                break;
            };
            used.push(unused.remove(found));
        }
        next += 1;
    }
    used
}
