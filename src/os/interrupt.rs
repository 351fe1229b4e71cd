//! Ctrl-C and SIGTERM, turned into a flag so that work can wind down and clean up.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};

static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

pub fn trap_interrupts() -> std::io::Result<()> {
    let trap = |signal: i32| {
        signal_hook::flag::register_usize(signal, RECEIVED.clone(), signal as usize).map(drop)
    };
    [SIGINT, SIGTERM].into_iter().try_for_each(trap)
}

pub fn interrupted() -> bool {
    RECEIVED.load(Ordering::Relaxed) != 0
}

/// Dies of the trapped signal, so that a calling shell knows to stop as well.
pub fn die_if_interrupted() {
    if interrupted() {
        // Should that fail, the caller goes on to exit in the ordinary way.
        _ = signal_hook::low_level::emulate_default_handler(RECEIVED.load(Ordering::Relaxed) as i32);
    }
}

pub fn signal_name(signal: i32) -> Option<&'static str> {
    signal_hook::low_level::signal_name(signal)
}
