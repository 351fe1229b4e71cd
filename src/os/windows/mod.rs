//! Windows 10 and later.

mod family;
pub mod files;
pub mod paths;
pub mod pipes;
mod process;
pub mod shell;
pub mod signals;
mod stack;
pub mod supervisor;

use super::facts::Facts;

pub use files::anonymous_file;
pub use std::alloc::System as Allocator;

pub const SYSTEM: Facts = Facts {
    locale: "C.UTF-8",
    end_of_input: "Ctrl-Z and Enter",
    prints_crlf: true,
    ignores_case_of_variables: true,
    can_fork: false,
    has_dev_stdin: false,
    grows_stack: false,
    has_stack_size_in_executable: true,
    stack_option: None,
    // The first libstdc++ on the PATH is often another compiler's. Without the definition, an old
    // MinGW prints `long double` wrongly.
    gcc_options: &["-static", "-D__USE_MINGW_ANSI_STDIO=1"],
    has_old_gcc: true,
    has_code_pages: true,
    has_sanitizers: false,
    is_elf: false,
    lacks_in_c: &["sys/mman.h", "sys/resource.h", "sys/wait.h", "_unlocked", "fork", "strsep"],
    header_folders: &[],
    readable_when_confined: "",
    how_to_install: |package| format!("winget install {}", package.winget),
};

/// The older console shows colours only when asked to.
pub fn start() {
    anstyle_query::windows::enable_ansi_colors();
}
