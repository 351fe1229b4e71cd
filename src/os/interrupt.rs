//! Ctrl-C and its like, turned into a flag so that work can wind down and clean up.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

/// The number of the signal that was trapped, or 0.
pub(super) static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static IS_OVERTAKEN: AtomicBool = AtomicBool::new(false);

pub fn interrupted() -> bool {
    RECEIVED.load(Relaxed) != 0 || IS_OVERTAKEN.load(Relaxed)
}

/// While this is set, work winds down as after Ctrl-C, but the process lives on.
pub fn set_overtaken(is_overtaken: bool) {
    IS_OVERTAKEN.store(is_overtaken, Relaxed);
}
