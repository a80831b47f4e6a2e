//! Keeping hold of processes on Linux and macOS: sessions, groups and signals.

use std::ffi::c_int;
use std::fs::File;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, Child, Command, ExitStatus};
use std::time::Duration;
use std::{io, thread};

use rustix::process::{Pid, Resource, Rlimit, Signal, WaitOptions};
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

use crate::limits::{MOST_DISK, MOST_STACK};
use crate::running::family::Family;
use crate::running::files::BLOCK;

/// The signals that end a command.
pub fn interruptions() -> Vec<c_int> {
    [SIGINT, SIGTERM].into_iter().chain((!is_under_nohup()).then_some(SIGHUP)).collect()
}

fn is_under_nohup() -> bool {
    if cfg!(target_os = "linux") {
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
        let ignored = ignored.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
        ignored.is_some_and(|mask| mask & (1 << (SIGHUP - 1)) != 0)
    } else {
        // `nohup` takes the output away from the terminal.
        !io::IsTerminal::is_terminal(&io::stdout())
    }
}

/// Ends every thread, and leaves the command in charge of our children. It returns only if it fails.
pub fn give_way_to(command: &mut Command) -> io::Result<()> {
    adopt_orphans();
    Err(command.exec())
}

/// A supervisor leaves the terminal by itself, in [`take_charge`], which a group's leader could not.
pub fn prepare_supervisor(_command: &mut Command) {}

/// Makes this process a supervisor: out of the terminal's reach, and with limits that children inherit.
pub fn take_charge() -> io::Result<()> {
    rustix::process::setsid()?;
    for (resource, most) in [(Resource::Fsize, MOST_DISK), (Resource::Core, 0)] {
        // It fails only if the limit is lower already.
        let limit = Rlimit { current: Some(most), maximum: Some(most) };
        let _ = rustix::process::setrlimit(resource, limit);
    }
    let stack = Rlimit { current: stack_bytes(), ..rustix::process::getrlimit(Resource::Stack) };
    let _ = rustix::process::setrlimit(Resource::Stack, stack);
    adopt_orphans();
    Ok(())
}

/// The stack that a program's main thread gets.
pub fn stack_bytes() -> Option<u64> {
    Some(rustix::process::getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX).min(MOST_STACK))
}

/// What is in use of the disk that holds this folder.
pub fn bytes_on(folder: &Path) -> u64 {
    rustix::fs::statvfs(folder).map_or(0, |disk| {
        (disk.f_blocks - disk.f_bfree) * disk.f_frsize + (disk.f_files - disk.f_ffree) * BLOCK
    })
}

pub fn as_file(pipe: impl Into<std::os::fd::OwnedFd>) -> File {
    pipe.into().into()
}

fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// Gives the command a process group of its own.
pub fn set_apart(command: &mut Command) {
    command.process_group(0);
}

/// Gives a sandbox these files as its descriptors 3, 4 and 5, and its filter of system calls as 6.
#[cfg(feature = "submissions")]
pub fn hand_over(command: &mut Command, files: [File; 3]) -> io::Result<()> {
    use command_fds::{CommandFdExt, FdMapping};
    let files = files.into_iter();
    #[cfg(target_os = "linux")]
    let files = files.chain([crate::running::system_calls::filter()?]);
    let mappings = files.zip(3..);
    let mappings = mappings.map(|(file, child_fd)| FdMapping { parent_fd: file.into(), child_fd });
    command.fd_mappings(mappings.collect()).map(drop).map_err(io::Error::other)
}

#[cfg(not(feature = "submissions"))]
pub fn hand_over(_command: &mut Command, _files: [File; 3]) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn exit_code(status: ExitStatus) -> i32 {
    status.code().unwrap_or(128 + status.signal().unwrap_or(0))
}

/// Kills a supervisor's program and all that is left of it. Says whether the supervisor can serve again.
pub fn end_run(program: &mut Child) -> bool {
    let _ = rustix::process::kill_process_group(Pid::from_child(program), Signal::KILL);
    let _ = program.kill().and_then(|()| program.wait());
    end_descendants();
    true
}

pub fn end_descendants() {
    let has_children = || loop {
        match rustix::process::wait(WaitOptions::NOHANG) {
            Ok(Some(_)) => {}
            outcome => return outcome.is_ok(),
        }
    };
    if has_children() {
        kill_below(process::id());
        has_children();
    }
}

/// One may start another while it is being killed, so it takes rounds.
pub fn kill_below(keeper: u32) {
    let Ok(mut family) = Family::below(keeper) else { return };
    for _ in 0..500 {
        let members = family.census().members;
        if members.is_empty() {
            return;
        }
        for member in members.into_iter().filter_map(|id| Pid::from_raw(id as i32)) {
            let _ = rustix::process::kill_process(member, Signal::KILL);
        }
        thread::sleep(Duration::from_millis(2));
    }
}
