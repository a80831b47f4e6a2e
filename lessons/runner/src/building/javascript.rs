//! JavaScript: a script for Node.js, as the kind of module that it is written as.

use std::path::Path;

use lesson_io::Error;
use regex_lite::{Captures, Regex};

use super::site::{OURS, Site, first_that_compiles};
use super::source::{Source, reach, stem};
use super::unbuilt::{Unbuilt, missing_library};
use crate::running::platform;
use crate::step::Step;
use crate::toolchain;
use lesson_program::Language;
use lesson_program::syntax::pattern;

pub fn build(site: &mut Site, main: &Source, sources: &[Source]) -> Result<Step, Unbuilt> {
    let mut node = toolchain::find(Language::JavaScript)?.step();
    let files = reach(main, |user| imports(user, sources));
    for file in &files {
        site.mend(file, &[]);
        let text = mend_imports(site, file, sources);
        site.save(file, &text)?;
    }

    // The code says which kind it is better than a `package.json`, which may be missing or wrong.
    let is_module = pattern!(r"(?m)^\s*(import[\s{*]|export\s)").is_match(&main.code);
    let kinds = if is_module { ["module", "commonjs"] } else { ["commonjs", "module"] };
    first_that_compiles(kinds, |kind| {
        for file in &files {
            site.write(file.folder().join("package.json"), format!(r#"{{"type":"{kind}"}}"#))?;
        }
        site.compile(&node.clone().with(["--check"]).with([&main.path]))
    })?;

    let has = |sign: &Regex| files.iter().any(|it| sign.is_match(&it.code));
    if has(pattern!(r"(^|[^.\w])prompt\s*\(")) && !has(pattern!(r"function\s+prompt\b|prompt\s*="))
    {
        let shim = format!("{OURS}/prompt.cjs");
        site.write(&shim, include_str!("../../shims/prompt.cjs"))?;
        site.remark("«prompt()» solo existe en el navegador. En Node.js, lee de «process.stdin».");
        node = node.with(["--require", &shim]);
    }
    Ok(node.with([&main.path]))
}

/// Node.js cannot have more stack than the system has given its main thread.
pub fn sizes(mebibytes: u64, stack_bytes: u64) -> Vec<String> {
    let stack = platform::stack_bytes().map(|given| stack_bytes.min(given / 8 * 7) >> 10);
    let stack = stack.map(|kibibytes| format!("--stack-size={kibibytes}"));
    stack.into_iter().chain([format!("--max-old-space-size={mebibytes}")]).collect()
}

/// The student's modules that a file imports.
pub fn imports<'a>(user: &Source, sources: &'a [Source]) -> Vec<&'a Source> {
    import().captures_iter(&user.text).filter_map(|found| meant(&found[2], user, sources)).collect()
}

fn import() -> &'static Regex {
    pattern!(r#"\b((?:require|from|import)[\s(]*["'])(\.[^"'\n]*)"#)
}

fn meant<'a>(written: &str, user: &Source, sources: &'a [Source]) -> Option<&'a Source> {
    let name = stem(Path::new(&written.replace('\\', "/")));
    let is_it = |it: &&Source| it.language == user.language && stem(&it.path) == name;
    sources.iter().filter(is_it).min_by_key(|it| it.remoteness(user))
}

/// The text with the true path of each module that only Windows would find.
fn mend_imports(site: &mut Site, user: &Source, sources: &[Source]) -> String {
    let folder = site.workspace.folder().join(user.folder());
    let mend = |found: &Captures| {
        let written = &found[2];
        let exists = |ending: &&str| folder.join(format!("{written}{ending}")).exists();
        match meant(written, user, sources) {
            Some(file) if !["", ".js", ".json"].iter().any(exists) => {
                site.remark_misnamed(written, file);
                format!("{}./{}", &found[1], file.path_from(user))
            }
            _ => found[0].to_string(),
        }
    };
    import().replace_all(&user.text, mend).into()
}

/// What this machine lacks, by the exception that ended a run.
pub fn lack(complaint: &str) -> Option<Error> {
    let novelties = [
        (20, pattern!(r"\.(toSorted|toReversed|toSpliced|with) is not a function")),
        (21, pattern!(r"\b((?:Object|Map)\.groupBy) is not a function")),
        (22, pattern!(r"\.(union|intersection|difference|isSubsetOf|toArray) is not a function")),
    ];
    let version = toolchain::find(Language::JavaScript).ok()?.version;
    for (since, sign) in novelties {
        if let Some(found) = sign.captures(complaint).filter(|_| version < since) {
            return Some(Error::new(format!(
                "usa «{}», que necesita Node.js {since}, y en este ordenador está Node.js {version}",
                &found[1]
            )));
        }
    }
    let package = pattern!(r"Cannot find (?:module|package) '([@a-z][-\w/.]*)'");
    Some(missing_library(&package.captures(complaint)?[1]))
}
