//! The signals that interrupt the judge, and those that end a program.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use crate::os::interrupt::RECEIVED;

pub fn trap_interrupts() -> io::Result<()> {
    static IS_TRAPPED: AtomicBool = AtomicBool::new(false);
    if IS_TRAPPED.swap(true, Relaxed) {
        return Ok(());
    }
    let trap = |signal| flag::register_usize(signal, RECEIVED.clone(), signal as usize).map(drop);
    [SIGINT, SIGTERM].into_iter().try_for_each(trap)
}

/// Dies of the trapped signal, so that a calling shell knows to stop as well.
pub fn die_if_interrupted() {
    if let signal @ 1.. = RECEIVED.load(Relaxed) {
        // Should that fail, the caller goes on to exit in the ordinary way.
        _ = low_level::emulate_default_handler(signal as i32);
    }
}

pub fn signal_name(signal: i32) -> String {
    low_level::signal_name(signal).map_or_else(|| format!("signal {signal}"), str::to_owned)
}
