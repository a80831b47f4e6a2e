//! C and C++: as the standard has them and, if that fails, as the author's compiler may have.

mod dialect;
mod flush;
mod habits;
mod includes;
pub mod warnings;

use self::dialect::{CPP_IN_C, Dialect};
pub use self::flush::Flush;
use super::leftovers::is_spare;
use super::mode::Mode;
use super::site::{OURS, Site, executable, first_that_compiles};
use super::source::{Source, reach, stem};
use super::unbuilt::{Unbuilt, missing_library};
use crate::step::Step;
use crate::toolchain;
use lesson_program::Language;
use lesson_program::syntax::pattern;

/// Their folder is searched last, so the system's own headers of these names come first.
const SHIMS: [(&str, &str); 11] = [
    ("edits.c", include_str!("../../../shims/edits.c")),
    ("edits.h", include_str!("../../../shims/edits.h")),
    ("console.c", include_str!("../../../shims/console.c")),
    ("conio.h", include_str!("../../../shims/conio.h")),
    ("windows.h", include_str!("../../../shims/windows.h")),
    ("microsoft.h", include_str!("../../../shims/microsoft.h")),
    ("precompiled.h", include_str!("../../../shims/precompiled.h")),
    ("tchar.h", include_str!("../../../shims/tchar.h")),
    ("iostream.h", include_str!("../../../shims/iostream.h")),
    ("iomanip.h", include_str!("../../../shims/iostream.h")),
    ("fstream.h", include_str!("../../../shims/iostream.h")),
];

pub fn has_main(source: &Source) -> bool {
    pattern!(r"\b(_t|w)?main\s*\([^;{}()]*\)\s*[^;\s]").is_match(&source.code)
}

pub fn build(
    site: &mut Site,
    main: &Source,
    sources: &[Source],
    flush: Flush,
) -> Result<Step, Unbuilt> {
    for (name, text) in SHIMS {
        site.write(format!("{OURS}/{name}"), text)?;
    }
    let mut ways = Vec::new();
    for units in unit_choices(main, sources) {
        let has = |language| units.iter().any(|it| it.language == language);
        let dialects = Dialect::to_try(has(Language::C), has(Language::Cpp));
        ways.extend(dialects.into_iter().map(|dialect| (dialect, units.clone())));
    }
    // Most builds with edits fail, and are not worth failing in every dialect.
    ways.retain(|(dialect, _)| site.mode != Mode::Edited || *dialect == Dialect::Lenient);
    ways.sort_by_key(|(dialect, _)| *dialect as u8);
    let lenient = ways.split_off(ways.partition_point(|it| it.0 == Dialect::Standard));
    let site_is_edited = site.mode == Mode::Edited;
    let mut compile = |(dialect, units): &(Dialect, Vec<&Source>)| {
        site.remarks.clear();
        let code = prepare(site, units, sources, *dialect, flush)?;
        compile(site, units, &code, *dialect)
    };
    // What only today's standard forbids is not the error that the author should be shown.
    let compiled = match first_that_compiles(ways, &mut compile) {
        Err(failure) if !failure.details().is_empty() || site_is_edited => {
            first_that_compiles(lenient, compile)
        }
        compiled => compiled,
    };
    let (dialect, _) = compiled.map_err(blame)?;
    site.remarks.extend(dialect.remark().map(String::from));
    Ok(Step { program: executable().into(), ..toolchain::find(main.language)?.step() })
}

/// The sets of files to link, `main` first: all that seem to belong to it, only those whose header
/// it includes, and all. A file that is included is never linked too.
fn unit_choices<'a>(main: &'a Source, sources: &'a [Source]) -> Vec<Vec<&'a Source>> {
    let included = |file| reach(file, |user| includes::of(user, sources)).split_off(1);
    let is_unit = |it: &&Source| {
        matches!(it.language, Language::C | Language::Cpp) && !it.is_header() && !has_main(it)
    };
    let mut others: Vec<_> =
        sources.iter().filter(is_unit).filter(|it| it.path != main.path).collect();
    let inside: Vec<_> = others.iter().chain([&main]).flat_map(|it| included(it)).collect();
    others.retain(|file| !inside.iter().any(|it| it.path == file.path));
    others.sort_by_key(|it| it.remoteness(main));

    let namesake =
        |file: &Source| others.iter().copied().find(|it| stem(&it.path) == stem(&file.path));
    let belongs = |file: &&Source| {
        namesake(file).is_some_and(|it| it.path == file.path)
            && (is_spare(&main.path) || !is_spare(&file.path))
    };
    let with_main = |files: Vec<&'a Source>| [vec![main], files].concat();
    let mut choices = vec![with_main(others.iter().copied().filter(belongs).collect())];
    let paired = reach(main, |user| included(user).into_iter().filter_map(namesake).collect());
    for choice in [paired, with_main(others.clone())] {
        let is_same = |other: &Vec<&Source>| {
            other.len() == choice.len()
                && other.iter().all(|a| choice.iter().any(|b| a.path == b.path))
        };
        if !choices.iter().any(is_same) {
            choices.push(choice);
        }
    }
    choices
}

/// Saves the units and their headers mended, and returns all their code.
fn prepare(
    site: &mut Site,
    units: &[&Source],
    sources: &[Source],
    dialect: Dialect,
    flush: Flush,
) -> Result<String, Unbuilt> {
    let files = units.iter().flat_map(|unit| reach(unit, |user| includes::of(user, sources)));
    let mut files: Vec<_> = files.collect();
    files.sort_by_key(|it| &it.path);
    files.dedup_by_key(|it| &it.path);
    let code: String = files.iter().map(|it| it.code.clone() + "\n").collect();
    let clashing = match dialect {
        Dialect::Standard => Vec::new(),
        _ => habits::clashing_names(&code, units.iter().any(|it| it.language == Language::Cpp)),
    };
    let habits: Vec<_> = habits::all().into_iter().chain(flush.habits()).collect();
    for file in files {
        let mut text = site.mend(file, &habits);
        let is_misnamed =
            file.language == Language::Cpp && file.path.extension().is_some_and(|it| it == "c");
        let remarks = [habits::mend_main(&mut text), habits::mend_formats(&mut text)];
        for remark in remarks.into_iter().flatten().chain(is_misnamed.then_some(CPP_IN_C)) {
            site.remark(remark);
        }
        let text = includes::mend(site, file, &habits::rename(&text, &clashing), sources);
        site.save(file, &text)?;
    }
    Ok(code)
}

/// One call of the compiler, unless C and C++ are mixed.
fn compile(site: &Site, units: &[&Source], code: &str, dialect: Dialect) -> Result<(), Unbuilt> {
    let compiler = |is_cpp: bool| -> Result<Step, Unbuilt> {
        let tool = toolchain::find(if is_cpp { Language::Cpp } else { Language::C })?;
        let mut step = tool.step().with(dialect.options(is_cpp, tool.version));
        step = step.with(site.mode.options(Language::C)).with(&tool.stack_option);
        for folder in units[0].path.ancestors().skip(1).take_while(|it| it.starts_with(".")) {
            for folder in [folder.into(), folder.join("include")] {
                step = step.with(["-idirafter"]).with([folder]);
            }
        }
        if dialect != Dialect::Standard {
            let headers = includes::called_for(code, is_cpp).into_iter().chain(["microsoft.h"]);
            step = step.with(headers.flat_map(|header| ["-include", header]));
            step = step.with(habits::missing_macros(code).filter(|_| !is_cpp));
        }
        Ok(step.with(["-idirafter", OURS, "-x", if is_cpp { "c++" } else { "c" }]))
    };
    let is_cpp = |it: &Source| it.language == Language::Cpp || dialect == Dialect::AllCpp;
    let links_cpp = units.iter().any(|it| is_cpp(it));
    let (mut linker, mut objects) = (compiler(links_cpp)?, Vec::new());
    for (number, unit) in units.iter().enumerate() {
        if is_cpp(unit) == links_cpp {
            linker = linker.with([&unit.path]);
        } else {
            let object = format!("{OURS}/{number}.o");
            site.compile(&compiler(false)?.with([&unit.path]).with(["-c", "-o", &object]))?;
            objects.push(object);
        }
    }
    let linker = linker.with((site.mode == Mode::Edited).then(|| format!("{OURS}/edits.c")));
    let linker = linker.with([&format!("{OURS}/console.c"), "-x", "none"]).with(objects);
    site.compile(&linker.with(["-lm", "-o", &executable()]))
}

fn blame(failure: Unbuilt) -> Unbuilt {
    if pattern!(r"console\.c:[\d:]+ fatal error").is_match(failure.details()) {
        return Unbuilt::ours("el compilador de este ordenador no encuentra sus propias cabeceras");
    }
    let library = pattern!(
        r"fatal error: '?((boost|fmt|SDL2?|SFML|gtest|Eigen)/[\w./]+|(n?curses|gmp|gmpxx|graphics|cs50)\.h",
        r"|bits/stdc\+\+\.h|print|format|expected|generator|flat_map|mdspan|stdbit\.h)[:']",
    );
    if let Some(found) = library.captures(failure.details()) {
        return missing_library(&found[1]).into();
    }
    let Unbuilt::Theirs { message, details } = failure else { return failure };
    // Warnings may come before the first error.
    let first = pattern!(r"(?m)^.*:\d+: (fatal )?error").find(&details).map_or(0, |it| it.start());
    Unbuilt::Theirs { message, details: warnings::without(&details[first..]) }
}
