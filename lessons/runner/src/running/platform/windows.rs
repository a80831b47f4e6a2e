//! Keeping hold of processes on Windows, where a supervisor's [job](crate::running::job) does most of it.

use std::ffi::c_int;
use std::fs::File;
use std::io;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};

use signal_hook::consts::{SIGBREAK, SIGINT, SIGTERM};

use crate::running::job;

/// The signals that end a command.
pub fn interruptions() -> Vec<c_int> {
    vec![SIGINT, SIGTERM, SIGBREAK]
}

/// Starts the command, which goes on when we have exited.
pub fn give_way_to(command: &mut Command) -> io::Result<()> {
    command.spawn().map(drop)
}

/// Ctrl-C does not reach a new group.
pub fn prepare_supervisor(command: &mut Command) {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
}

/// Makes this process a supervisor.
pub fn take_charge() -> io::Result<()> {
    job::join()
}

/// Each program has its stack's size written in its own file.
pub fn stack_bytes() -> Option<u64> {
    None
}

/// Only a sandbox needs it.
pub fn bytes_on(_folder: &Path) -> u64 {
    0
}

pub fn as_file(pipe: impl Into<std::os::windows::io::OwnedHandle>) -> File {
    pipe.into().into()
}

/// MSVC's linker starts a server, `mspdbsrv.exe`, that every other build would share and that would
/// die with our job. Under a name of our own, it serves nobody else.
pub fn set_apart(command: &mut Command) {
    command.env("_MSPDBSRV_ENDPOINT_", format!("lecciones-{}", std::process::id()));
}

/// Only a sandbox needs it, and Windows has none.
pub fn hand_over(_command: &mut Command, _files: [File; 3]) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn exit_code(status: ExitStatus) -> i32 {
    status.code().unwrap_or(1)
}

/// Kills a supervisor's program. Says whether the supervisor can serve again, or must close its job.
pub fn end_run(program: &mut Child) -> bool {
    let _ = program.kill().and_then(|()| program.wait());
    job::others().is_some_and(|others| others.iter().all(|&id| id == program.id()))
}

/// Each supervisor closes its job when the process that it serves is gone.
pub fn end_descendants() {}

/// Only a sandbox needs it.
pub fn kill_below(_keeper: u32) {}
