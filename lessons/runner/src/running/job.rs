//! A Windows job object, which keeps the accounts of its processes and ends them when it is closed.
//!
//! A supervisor joins the job itself, so its programs are born inside, and closes it by exiting.

#![allow(unsafe_code)]

use std::ffi::c_void;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::sync::OnceLock;
use std::time::Duration;
use std::{io, mem, process, ptr};

use windows_sys::Win32::Foundation::FILETIME;
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation,
    JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation, QueryInformationJobObject,
    SetInformationJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, GetProcessTimes, GetSystemTimes, OpenProcess,
    PROCESS_QUERY_LIMITED_INFORMATION,
};

/// Far more than a run may have.
const MOST_LISTED: usize = 4096;

static JOB: OnceLock<OwnedHandle> = OnceLock::new();

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_LISTED],
}

pub fn join() -> io::Result<()> {
    // SAFETY: both arguments may be null, and the handle is new.
    let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) };
    let job = job.ok_or_else(io::Error::last_os_error)?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // Without the second, a crash would wait for somebody to close Windows's dialogue about it.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (handle, class) = (job.as_raw_handle(), JobObjectExtendedLimitInformation);
    // SAFETY: the handle is open, and `limits` is what that class takes.
    let has_joined = unsafe {
        SetInformationJobObject(handle, class, (&raw const limits).cast(), size(&limits)) != 0
            && AssignProcessToJobObject(handle, GetCurrentProcess()) != 0
    };
    if !has_joined {
        return Err(io::Error::last_os_error());
    }
    JOB.get_or_init(|| job);
    Ok(())
}

/// The job's processes, without this one.
pub fn others() -> Option<Vec<u32>> {
    // SAFETY: `Members` is that class's layout, and has only integers.
    let members: Members = unsafe { query(JobObjectBasicProcessIdList) }?;
    let ids = members.ids.iter().take(members.listed as usize).map(|&id| id as u32);
    Some(ids.filter(|&id| id != process::id()).collect())
}

/// What they have used, those that have ended too.
pub fn processor_time() -> Option<Duration> {
    // SAFETY: it is that class's structure, and has only integers.
    let all: JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
        unsafe { query(JobObjectBasicAccountingInformation) }?;
    let [mut born, mut died, mut kernel, mut user] = [FILETIME::default(); 4];
    // SAFETY: each pointer is to a variable of its own.
    unsafe { GetProcessTimes(GetCurrentProcess(), &mut born, &mut died, &mut kernel, &mut user) };
    let all = from_ticks((all.TotalKernelTime + all.TotalUserTime) as u64);
    Some(all.saturating_sub(duration(kernel) + duration(user)))
}

/// A process's working set, which is what Linux counts too. The job's own figure is the peak of
/// all its runs, and includes what a program has declared and never touched.
pub fn memory_bytes(id: u32) -> Option<u64> {
    // SAFETY: the handle is new.
    let process = unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id)) }?;
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let bytes = size(&counters);
    // SAFETY: the handle is open, and `bytes` is the size of `counters`.
    let is_read = unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, bytes) };
    (is_read != 0).then_some(counters.WorkingSetSize as u64)
}

/// How long the machine's processors have been idle, and how long they have been on.
pub fn machine_times() -> (Duration, Duration) {
    let [mut idle, mut kernel, mut user] = [FILETIME::default(); 3];
    // SAFETY: each pointer is to a variable of its own.
    unsafe { GetSystemTimes(&mut idle, &mut kernel, &mut user) };
    // The kernel's time includes the idle time.
    (duration(idle), duration(kernel) + duration(user))
}

/// # Safety
///
/// `T` must be what Windows writes for that class, and be valid with any bytes.
unsafe fn query<T>(class: JOBOBJECTINFOCLASS) -> Option<T> {
    let job = JOB.get()?.as_raw_handle();
    // SAFETY: the caller vouches for `T`, and Windows writes no more than its size.
    unsafe {
        let mut answer: T = mem::zeroed();
        let (bytes, place) = (size(&answer), (&raw mut answer).cast());
        (QueryInformationJobObject(job, class, place, bytes, ptr::null_mut()) != 0)
            .then_some(answer)
    }
}

/// # Safety
///
/// The handle must be null, or open and nobody else's.
unsafe fn owned(handle: *mut c_void) -> Option<OwnedHandle> {
    // SAFETY: the caller vouches for it.
    unsafe { HandleOrNull::from_raw_handle(handle) }.try_into().ok()
}

fn size<T>(value: &T) -> u32 {
    size_of_val(value) as u32
}

fn duration(time: FILETIME) -> Duration {
    from_ticks(u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime))
}

/// Windows counts in tenths of a microsecond.
fn from_ticks(ticks: u64) -> Duration {
    Duration::from_micros(ticks / 10)
}
