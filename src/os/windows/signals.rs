//! What stands for signals: the console's Ctrl-C, and the exceptions that end a program.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use windows_sys::Win32::Foundation as status;
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};

use crate::os::Ending;
use crate::os::interrupt::RECEIVED;

const EXCEPTIONS: [(i32, &str); 15] = [
    (status::STATUS_ACCESS_VIOLATION, "ACCESS_VIOLATION"),
    (status::STATUS_ARRAY_BOUNDS_EXCEEDED, "ARRAY_BOUNDS_EXCEEDED"),
    (status::STATUS_BREAKPOINT, "BREAKPOINT"),
    (status::STATUS_CONTROL_C_EXIT, "CONTROL_C_EXIT"),
    (status::STATUS_DATATYPE_MISALIGNMENT, "DATATYPE_MISALIGNMENT"),
    (status::STATUS_FATAL_APP_EXIT, "FATAL_APP_EXIT"),
    (status::STATUS_FLOAT_DIVIDE_BY_ZERO, "FLOAT_DIVIDE_BY_ZERO"),
    (status::STATUS_HEAP_CORRUPTION, "HEAP_CORRUPTION"),
    (status::STATUS_ILLEGAL_INSTRUCTION, "ILLEGAL_INSTRUCTION"),
    (status::STATUS_INTEGER_DIVIDE_BY_ZERO, "INTEGER_DIVIDE_BY_ZERO"),
    (status::STATUS_INTEGER_OVERFLOW, "INTEGER_OVERFLOW"),
    (status::STATUS_NO_MEMORY, "NO_MEMORY"),
    (status::STATUS_PRIVILEGED_INSTRUCTION, "PRIVILEGED_INSTRUCTION"),
    // Also what `abort` ends in.
    (status::STATUS_STACK_BUFFER_OVERRUN, "STACK_BUFFER_OVERRUN"),
    (status::STATUS_STACK_OVERFLOW, "STACK_OVERFLOW"),
];

/// The loader's, from before any of the program has run.
const LIBRARY_FAILURES: [i32; 4] = [
    status::STATUS_DLL_NOT_FOUND,
    status::STATUS_DLL_INIT_FAILED,
    status::STATUS_ENTRYPOINT_NOT_FOUND,
    status::STATUS_INVALID_IMAGE_FORMAT,
];

pub fn trap_interrupts() -> io::Result<()> {
    extern "system" fn trap(event: u32) -> i32 {
        let is_interrupt = [CTRL_C_EVENT, CTRL_BREAK_EVENT].contains(&event);
        RECEIVED.fetch_or(is_interrupt.into(), Relaxed);
        is_interrupt.into()
    }

    static IS_TRAPPED: AtomicBool = AtomicBool::new(false);
    // SAFETY: the handler runs on a thread of its own, and only sets a flag.
    if !IS_TRAPPED.swap(true, Relaxed) && unsafe { SetConsoleCtrlHandler(Some(trap), 1) } == 0 {
        return Err(io::Error::last_os_error());
    }
    Ok(())
}

/// Ends as Ctrl-C would have, so that a calling shell knows to stop as well.
pub fn die_if_interrupted() {
    if RECEIVED.load(Relaxed) != 0 {
        std::process::exit(status::STATUS_CONTROL_C_EXIT);
    }
}

/// An exception's code becomes the exit status. The system's own start with 0xC, which `exit(-1)`
/// does not.
pub fn ending(code: i32) -> Ending {
    if LIBRARY_FAILURES.contains(&code) {
        Ending::NotStarted("a DLL that it needs is missing, or is of another version".to_owned())
    } else if code as u32 >> 28 == 0xC || EXCEPTIONS.iter().any(|known| known.0 == code) {
        Ending::Signalled(code)
    } else {
        Ending::Exited(code)
    }
}

pub fn signal_name(code: i32) -> String {
    match EXCEPTIONS.iter().find(|known| known.0 == code) {
        Some((_, name)) => format!("STATUS_{name}"),
        None => format!("exception {code:#X}"),
    }
}
