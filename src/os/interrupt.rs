//! Ctrl-C and SIGTERM, turned into a flag so that work can wind down and clean up.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};

static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static IS_OVERTAKEN: AtomicBool = AtomicBool::new(false);

pub fn trap_interrupts() -> std::io::Result<()> {
    static IS_TRAPPED: AtomicBool = AtomicBool::new(false);
    if IS_TRAPPED.swap(true, Ordering::Relaxed) {
        return Ok(());
    }
    let trap = |signal: i32| {
        signal_hook::flag::register_usize(signal, RECEIVED.clone(), signal as usize).map(drop)
    };
    [SIGINT, SIGTERM].into_iter().try_for_each(trap)
}

pub fn interrupted() -> bool {
    RECEIVED.load(Ordering::Relaxed) != 0 || IS_OVERTAKEN.load(Ordering::Relaxed)
}

/// While this is set, work winds down as after Ctrl-C, but the process lives on.
pub fn set_overtaken(is_overtaken: bool) {
    IS_OVERTAKEN.store(is_overtaken, Ordering::Relaxed);
}

/// Dies of the trapped signal, so that a calling shell knows to stop as well.
pub fn die_if_interrupted() {
    if let signal @ 1.. = RECEIVED.load(Ordering::Relaxed) {
        // Should that fail, the caller goes on to exit in the ordinary way.
        _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    }
}

pub fn signal_name(signal: i32) -> Option<&'static str> {
    signal_hook::low_level::signal_name(signal)
}
