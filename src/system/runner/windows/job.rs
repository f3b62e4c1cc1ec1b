//! A Windows job object, which groups a run's processes so that they can be measured and ended
//! together.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::Child;
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{FILETIME, HANDLE};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_ACTIVE_PROCESS,
    JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetSystemTimes, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION, WaitForSingleObject,
};

use crate::system::runner::protocol::Usage;

const MOST_PROCESSES: usize = 64;
/// The system counts time in units of 100 ns.
const UNITS_A_MS: u64 = 10_000;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// Resumes a suspended process. `ResumeThread` cannot be used, because the standard library
    /// does not give out the handle of the thread.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for every id.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES],
}

pub(super) fn checked(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    checked((!handle.is_null()).into())?;
    // SAFETY: the handle has just been opened, and nothing else closes it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

pub(super) struct Job(OwnedHandle);

impl Job {
    pub fn new() -> io::Result<Job> {
        // SAFETY: a job needs neither attributes nor a name.
        let job = Job(owned(unsafe { CreateJobObjectW(null(), null()) })?);
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES as u32;
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the class names the structure that is given, with its size.
        checked(unsafe {
            SetInformationJobObject(job.raw(), class, (&raw const limits).cast(), size)
        })?;
        Ok(job)
    }

    fn raw(&self) -> HANDLE {
        self.0.as_raw_handle()
    }

    /// Puts `child` into the job and resumes it. It was started suspended, so that it cannot start
    /// other processes before it is in the job.
    pub fn adopt(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        checked(unsafe { AssignProcessToJobObject(self.raw(), child.as_raw_handle()) })?;
        checked((unsafe { NtResumeProcess(child.as_raw_handle()) } >= 0).into())
    }

    /// `T` is the structure of integers that `class` names. It stays zero if the query fails.
    fn query<T>(&self, class: JOBOBJECTINFOCLASS) -> T {
        // SAFETY: zero is a value of `T`, and the system writes no more than its size.
        unsafe {
            let mut answer: T = std::mem::zeroed();
            let size = size_of::<T>() as u32;
            QueryInformationJobObject(
                self.raw(),
                class,
                (&raw mut answer).cast(),
                size,
                null_mut(),
            );
            answer
        }
    }

    fn accounts(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        self.query(JobObjectBasicAccountingInformation)
    }

    /// Measures the job. Memory is the working set, which matches what BOJ measures. The job's own
    /// figure is not used, because it includes memory that a JVM only reserves.
    pub fn usage(&self, first: &Child) -> Usage {
        let (accounts, list) =
            (self.accounts(), self.query::<ProcessIds>(JobObjectBasicProcessIdList));
        let others =
            list.ids.iter().take(list.listed as usize).filter(|&&id| id != first.id() as usize);
        // SAFETY: it only opens a process for queries.
        let open = |&id: &usize| {
            owned(unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32) })
        };
        let others: u64 = others.flat_map(open).map(|other| peak_kib(other.as_raw_handle())).sum();
        Usage {
            cpu_ms: (accounts.TotalUserTime + accounts.TotalKernelTime) as u64 / UNITS_A_MS,
            resident_kib: peak_kib(first.as_raw_handle()) + others,
            is_awake: false,
        }
    }

    /// Ends every process, and waits a little, since their files stay locked until they are gone.
    pub fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.raw(), 1) };
        for _ in (0..1000).take_while(|_| self.accounts().ActiveProcesses > 0) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

fn peak_kib(process: HANDLE) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the structure is given with its size.
    unsafe { K32GetProcessMemoryInfo(process, &mut counters, size_of_val(&counters) as u32) };
    counters.PeakWorkingSetSize as u64 >> 10
}

pub(super) fn wait(child: &Child, most: Duration) {
    // SAFETY: the handle is open.
    unsafe { WaitForSingleObject(child.as_raw_handle(), most.as_millis() as u32) };
}

/// How long the cores have been idle, in all, since the system started.
pub(super) fn idle_time() -> Duration {
    let mut idle = FILETIME::default();
    // SAFETY: the figures that are not wanted may be null.
    unsafe { GetSystemTimes(&mut idle, null_mut(), null_mut()) };
    let units = u64::from(idle.dwHighDateTime) << 32 | u64::from(idle.dwLowDateTime);
    Duration::from_millis(units / UNITS_A_MS)
}
