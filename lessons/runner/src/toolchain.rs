//! The instructor's compilers and interpreters, behind any version manager's shim.
//!
//! A shim reads the home folder, which a sandbox hides, and obeys files in the student's folder.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use lesson_io::Error;

use crate::limits::MOST_STACK;
use crate::running::environment::keep_only_locations;
use crate::step::Step;
use lesson_program::Language;
use lesson_program::syntax::pattern;

pub struct Tool {
    pub program: PathBuf,
    /// The program and the folders of its installation.
    pub needs: Vec<PathBuf>,
    /// The minor version of Python 3, or the major one of Java, Node.js or GCC. Otherwise 0.
    pub version: u32,
    pub about: Version,
    /// On Windows, what makes it give a program the stack that it would have on Linux.
    pub stack_option: Option<String>,
}

/// Which tool really runs a language here.
pub struct Version {
    /// As a statement names it, such as `Python 3.11`.
    pub name: String,
    /// It changes with any upgrade.
    pub fingerprint: String,
}

impl Tool {
    pub fn step(&'static self) -> Step {
        Step::new(&self.program, &self.needs)
    }
}

/// Each language's tool is looked for once, and only if somebody uses it.
pub fn find(language: Language) -> Result<&'static Tool, Error> {
    static TOOLS: [OnceLock<Option<Tool>>; 6] = [const { OnceLock::new() }; 6];
    let names = names(language);
    let tool =
        TOOLS[language as usize].get_or_init(|| names.iter().find_map(|it| locate(language, it)));
    tool.as_ref().ok_or_else(|| Error::new(format!("en este ordenador falta «{}»", names[0])))
}

/// That of a language's tool, if there is one.
pub fn version(language: Language) -> Option<&'static Version> {
    find(language).ok().map(|tool| &tool.about)
}

/// The Rust compiler, with no arguments yet.
pub fn rustc() -> Result<Step, Error> {
    find(Language::Rust).map(Tool::step)
}

/// The Cargo that came with that compiler.
pub fn cargo() -> Result<Step, Error> {
    let rustc = rustc()?;
    let beside = Some(rustc.program.with_file_name(format!("cargo{EXE_SUFFIX}")));
    let cargo = beside.filter(|it| it.exists()).or_else(|| which::which("cargo").ok());
    let cargo = cargo.ok_or_else(|| Error::new("en este ordenador falta «cargo»"))?;
    Ok(Step::new(cargo, &rustc.needs).env("RUSTC", rustc.program))
}

fn names(language: Language) -> &'static [&'static str] {
    match language {
        Language::Rust => &["rustc"],
        Language::Java => &["javac"],
        Language::Python => &["python3", "python", "py"],
        Language::C => &["gcc", "clang", "cc"],
        Language::Cpp => &["g++", "clang++", "c++"],
        Language::JavaScript => &["node", "nodejs"],
    }
}

/// What a tool says of itself.
#[derive(Default)]
struct Answer {
    program: PathBuf,
    /// What it is called, and a text whose first number is its version.
    product: &'static str,
    release: String,
    /// Folders that it needs, besides those beside its own.
    folders: Vec<PathBuf>,
}

fn locate(language: Language, name: &str) -> Option<Tool> {
    let Answer { program, product, release, folders } = ask(language, &which::which(name).ok()?)?;
    let real = program.canonicalize().ok()?;
    let home = real.parent()?.parent()?;
    let parts = ["bin", "lib", "lib64", "libexec", "include", "conf"].map(|part| home.join(part));
    let folders = folders.iter().map(|folder| home.join(folder));
    let mut needs: Vec<_> = parts.into_iter().chain(folders).filter(|it| it.exists()).collect();
    needs.push(real.clone());
    // A folder must be shown before what is inside it.
    needs.sort();
    needs.dedup_by(|inner, outer| inner.starts_with(outer));

    let numbers = pattern!(r"(\d+)(?:\.(\d+))?").captures(&release);
    let number =
        |at| numbers.as_ref().and_then(|it| it.get(at)?.as_str().parse().ok()).unwrap_or(0);
    let (major, minor): (u32, u32) = (number(1), number(2));
    let (version, shown) = match product {
        "Python" => (minor, format!("{major}.{minor}")),
        "Rust" => (0, format!("{major}.{minor}")),
        "Java" | "Node.js" | "GCC" => (major, major.to_string()),
        _ => (0, major.to_string()),
    };
    let file = real.metadata().ok().map(|file| (file.len(), file.modified().ok()));
    let fingerprint = format!("{:?}", (&program, &release, file));
    let about = Version { name: format!("{product} {shown}"), fingerprint };
    let program = if cfg!(unix) && language == Language::JavaScript { real } else { program };
    let stack_option = match product {
        _ if !cfg!(windows) => None,
        "Rust" if release.contains("-msvc") => Some(format!("-Clink-arg=/STACK:{MOST_STACK}")),
        "Rust" => Some(format!("-Clink-arg=-Wl,--stack,{MOST_STACK}")),
        "GCC" => Some(format!("-Wl,--stack,{MOST_STACK}")),
        _ => None,
    };
    Some(Tool { program, needs, version, about, stack_option })
}

/// A virtual environment is known by the path of its `python`, which is a link to the real one.
const ABOUT_PYTHON: &str = "\
import os, sys
print(os.path.realpath(sys.executable) if sys.prefix == sys.base_prefix else sys.executable)
print(sys.version.split()[0], [os.stat(it).st_mtime for it in sys.path[1:] if os.path.isdir(it)])
print(getattr(sys, '_base_executable', sys.executable))
for home in sys.prefix, sys.base_prefix:
    for part in 'bin', 'lib', 'lib64', 'pyvenv.cfg': print(os.path.join(home, part))";

fn ask(language: Language, found: &Path) -> Option<Answer> {
    let said_by = |program: &Path, args: &[&str]| {
        let mut command = Command::new(program);
        keep_only_locations(command.args(args).stdin(Stdio::null()));
        let output = command.output().ok().filter(|it| it.status.success())?;
        // Java tells its settings as complaints. Anybody else's would be warnings.
        let text = if language == Language::Java { output.stderr } else { output.stdout };
        Some(String::from_utf8_lossy(&text).trim().to_string())
    };
    let say = |args: &[&str]| said_by(found, args);
    let within =
        |home: &str, name: &str| Path::new(home).join("bin").join(format!("{name}{EXE_SUFFIX}"));
    let of_a_script = |product, answer: String| {
        let mut lines = answer.lines();
        let (program, release) = (lines.next()?.into(), lines.next()?.into());
        Some(Answer { program, product, release, folders: lines.map(PathBuf::from).collect() })
    };
    match language {
        Language::Rust => {
            let program = within(&say(&["--print", "sysroot"])?, "rustc");
            let release = said_by(&program, &["-vV"])?;
            Some(Answer { program, product: "Rust", release, ..Answer::default() })
        }
        Language::Python => of_a_script("Python", say(&["-X", "utf8", "-c", ABOUT_PYTHON])?),
        Language::JavaScript => of_a_script(
            "Node.js",
            say(&["-p", r"process.execPath + '\n' + process.versions.node"])?,
        ),
        Language::Java => {
            let utf8 = ["-J-Dfile.encoding=UTF-8", "-J-Dstderr.encoding=UTF-8"];
            let settings = say(&[utf8[0], utf8[1], "-J-XshowSettings:properties", "-version"])?;
            let setting = |name: &str| settings.split_once(name)?.1.lines().next();
            let release = setting("java.version = ")?.trim_start_matches("1.").into();
            let program = within(setting("java.home = ")?, "javac");
            Some(Answer { program, product: "Java", release, ..Answer::default() })
        }
        Language::C | Language::Cpp => {
            let banner = say(&["--version"])?;
            Some(Answer {
                // Clang tells C from C++ by the name that it is called by.
                program: found.parent()?.canonicalize().ok()?.join(found.file_name()?),
                product: if banner.contains("Free Software Foundation") { "GCC" } else { "Clang" },
                release: format!("{} {banner}", say(&["-dumpversion"]).unwrap_or_default()),
                // A GCC outside `/usr` may bring its own C library, in a folder named after the machine.
                folders: say(&["-dumpmachine"]).into_iter().map(PathBuf::from).collect(),
            })
        }
    }
}
