//! Pressing Ctrl-C for a program that a test has started.

use std::process::{Child, Command};

/// Has the program start as if at a terminal of its own.
pub fn at_own_terminal(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    return std::os::unix::process::CommandExt::process_group(command, 0);
    // A console with no window.
    #[cfg(windows)]
    return std::os::windows::process::CommandExt::creation_flags(command, 0x0800_0000);
}

/// A terminal signals the whole foreground group.
#[cfg(unix)]
pub fn press_ctrl_c(child: &Child) {
    use rustix::process::{Pid, Signal, kill_process_group};
    kill_process_group(Pid::from_child(child), Signal::INT).unwrap();
}

/// Only a process that joins the console can do it.
#[cfg(windows)]
pub fn press_ctrl_c(child: &Child) {
    const PRESS: &str = "import ctypes, sys
system = ctypes.windll.kernel32
system.FreeConsole()
assert system.AttachConsole(int(sys.argv[1]))
system.SetConsoleCtrlHandler(None, True)
assert system.GenerateConsoleCtrlEvent(0, 0)";
    let pressed = Command::new(super::PYTHON).args(["-c", PRESS, &child.id().to_string()]).output();
    assert!(pressed.as_ref().unwrap().status.success(), "{pressed:?}");
}
