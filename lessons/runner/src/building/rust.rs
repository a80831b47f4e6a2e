//! Rust: a program and the libraries of its Cargo project or workspace, without Cargo.

use std::fs;
use std::path::{Path, PathBuf};

use toml::Table;

use super::leftovers;
use super::mode::Mode;
use super::site::{OURS, Site, executable, first_that_compiles};
use super::source::Source;
use super::unbuilt::{Unbuilt, missing_library};
use crate::step::Step;
use crate::toolchain;
use lesson_program::Language;
use lesson_program::syntax::pattern;

struct Package {
    folder: PathBuf,
    manifest: Table,
}

pub fn build(site: &mut Site, main: &Source, sources: &[Source]) -> Result<Step, Unbuilt> {
    site.mend(main, &[]);
    mend_modules(site, sources)?;
    let (root, compiler) = (site.workspace.folder(), toolchain::find(Language::Rust)?);
    let tool = compiler.step();
    let packages = packages(&root);
    let around = packages.iter().filter(|it| main.path.starts_with(&it.folder));
    let own = around.max_by_key(|it| it.folder.iter().count());
    let mut libraries = Vec::new();
    if let Some(own) = own {
        own.add_with_dependencies(&packages, &mut Vec::new(), &mut libraries);
    }

    let mut rustc = tool.clone().with(["--cap-lints=allow", "-L", OURS]);
    rustc = rustc.with(site.mode.options(Language::Rust)).with(&compiler.stack_option);
    for (name, path) in
        site.workspace.libraries.iter().filter(|it| named(&packages, it.0).is_none())
    {
        let folder = path.parent().unwrap_or(path);
        rustc = rustc.with(["-L".as_ref(), folder]).with(["--extern", name]).seeing(folder);
    }
    let compile = |step: Step, package: Option<&Package>| {
        let with = |edition: &&str| site.compile(&step.clone().with(["--edition", edition]));
        let tried = if site.mode == Mode::Edited { 1 } else { usize::MAX };
        first_that_compiles(editions(package).iter().copied().take(tried), with).map(drop)
    };
    let with_library = |rustc: &Step, name: &str, path: &Path, package| {
        let step = rustc.clone().with(["--crate-type=lib", "--out-dir", OURS]);
        compile(step.with([format!("--crate-name={name}")]).with([path]), package)
            .map(|()| rustc.clone().with([format!("--extern={name}={OURS}/lib{name}.rlib")]))
    };
    // The program may not need a library that is broken. If it does, those are the errors to show.
    let mut broken = None;
    for package in libraries {
        let Some((name, path)) = package.library().filter(|it| root.join(&it.1).exists()) else {
            continue;
        };
        match with_library(&rustc, &name, &path, Some(package)) {
            Ok(step) => rustc = step,
            Err(failure) => broken = broken.or(Some(failure)),
        }
    }
    let link = |rustc: Step| {
        compile(rustc.with(["--crate-name=entrega_", "-o", &executable()]).with([&main.path]), own)
    };
    if let Err(failure) = link(rustc.clone()) {
        let failure = blame(broken.unwrap_or(failure), &packages);
        let Some((name, file)) = loose_library(&failure, main, sources) else {
            return Err(failure);
        };
        link(with_library(&rustc, &name, &file.path, own)?)?;
        site.remark("Entrega el proyecto con su «Cargo.toml», y con el código dentro de «src».");
    }
    Ok(Step { program: executable().into(), ..tool })
}

/// Windows and macOS find `Flota.rs` for `mod flota;`.
fn mend_modules(site: &mut Site, sources: &[Source]) -> Result<(), Unbuilt> {
    let files = || sources.iter().filter(|it| it.language == Language::Rust);
    for found in files().flat_map(|it| pattern!(r"\bmod\s+(\w+)\s*;").captures_iter(&it.code)) {
        let name = format!("{}.rs", &found[1]);
        for file in files() {
            let path = file.path.with_file_name(&name);
            let is_it = file.path.as_os_str().eq_ignore_ascii_case(&path);
            if is_it && !site.workspace.folder().join(&path).exists() {
                site.write(path, &file.text)?;
                site.remark_misnamed(&name, file);
            }
        }
    }
    Ok(())
}

/// The crate that the compiler missed, and a `lib.rs` that lost its manifest or its folder.
fn loose_library<'a>(
    failure: &Unbuilt,
    main: &Source,
    sources: &'a [Source],
) -> Option<(String, &'a Source)> {
    let missed =
        pattern!(r"(?:crate or module|unlinked crate|missing crate|find crate for) `(\w+)`");
    let name = missed.captures(failure.details())?[1].to_string();
    let libraries = sources.iter().filter(|it| it.path.ends_with("lib.rs"));
    Some((name, libraries.min_by_key(|it| it.remoteness(main))?))
}

fn packages(root: &Path) -> Vec<Package> {
    let read = |file: walkdir::DirEntry| {
        let folder = Path::new(".").join(file.path().parent()?.strip_prefix(root).ok()?);
        let text = fs::read_to_string(file.path()).ok()?;
        Some(Package { folder, manifest: text.trim_start_matches('\u{feff}').parse().ok()? })
    };
    let is_manifest = |it: &walkdir::DirEntry| it.file_name().eq_ignore_ascii_case("Cargo.toml");
    leftovers::files(root).filter(is_manifest).filter_map(read).collect()
}

impl Package {
    fn text(&self, table: &str, key: &str) -> Option<&str> {
        self.manifest.get(table)?.get(key)?.as_str()
    }

    /// The name and the root of its library, should it have one.
    fn library(&self) -> Option<(String, PathBuf)> {
        let name = self.text("lib", "name").or(self.text("package", "name"))?;
        let path = self.folder.join(self.text("lib", "path").unwrap_or("src/lib.rs"));
        Some((name.replace('-', "_"), path))
    }

    fn dependencies(&self) -> impl Iterator<Item = &String> {
        self.manifest
            .get("dependencies")
            .and_then(|it| it.as_table())
            .into_iter()
            .flat_map(Table::keys)
    }

    /// Puts it in `order` after all that it depends on.
    fn add_with_dependencies<'a>(
        &'a self,
        all: &'a [Package],
        seen: &mut Vec<&'a Path>,
        order: &mut Vec<&'a Package>,
    ) {
        const MOST_PACKAGES: usize = 12;
        if seen.contains(&&*self.folder) || seen.len() == MOST_PACKAGES {
            return;
        }
        seen.push(&self.folder);
        for package in self.dependencies().filter_map(|name| named(all, name)) {
            package.add_with_dependencies(all, seen, order);
        }
        order.push(self);
    }
}

fn named<'a>(packages: &'a [Package], name: &str) -> Option<&'a Package> {
    let namesakes = packages.iter().filter(|it| it.text("package", "name") == Some(name));
    namesakes.min_by_key(|it| leftovers::is_spare(&it.folder))
}

/// The editions to try. For Cargo, a package that names none is of 2015.
fn editions(package: Option<&Package>) -> &'static [&'static str] {
    match package.map(|it| it.text("package", "edition")) {
        Some(Some("2024")) => &["2024", "2021"],
        Some(Some("2018")) => &["2018", "2021"],
        Some(Some("2015") | None) => &["2021", "2024", "2015"],
        _ => &["2021", "2024"],
    }
}

fn blame(failure: Unbuilt, packages: &[Package]) -> Unbuilt {
    let is_missed = |name: &&String| {
        named(packages, name).is_none()
            && failure.details().contains(&format!("`{}`", name.replace('-', "_")))
    };
    match packages.iter().flat_map(Package::dependencies).find(is_missed) {
        Some(name) => missing_library(name).into(),
        None if failure.details().starts_with("error[E0658]: use of unstable library feature") => {
            Unbuilt::ours("usa algo que la versión de Rust instalada aún no ofrece")
        }
        None => failure,
    }
}
