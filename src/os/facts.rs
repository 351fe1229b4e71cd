//! How systems differ, where the rest of the crate must allow for it.

pub struct Facts {
    /// One whose encoding is UTF-8.
    pub locale: &'static str,
    /// The keys that end what is typed at a terminal.
    pub end_of_input: &'static str,
    /// A program's lines end in CRLF unless it takes care.
    pub prints_crlf: bool,
    pub ignores_case_of_variables: bool,
    pub can_fork: bool,
    pub has_dev_stdin: bool,
    /// An interpreter's first thread gets all the stack that a job asks for.
    pub grows_stack: bool,
    /// Then [`finish_executable`](super::finish_executable) makes the stack large.
    pub has_stack_size_in_executable: bool,
    /// The linker's option for a large stack, where only the linker can give one.
    pub stack_option: Option<&'static str>,
    /// What GCC and its like need here to build as they do on the sites.
    pub gcc_options: &'static [&'static str],
    /// Many people have a GCC that is ten years old, so it is asked for its version.
    pub has_old_gcc: bool,
    /// Many tools take their arguments and their input in an old encoding that lacks most scripts.
    pub has_code_pages: bool,
    /// The C compiler comes with the sanitizers' libraries.
    pub has_sanitizers: bool,
    /// Executables are of Linux's format.
    pub is_elf: bool,
    /// The ends of the names of headers and functions that C and C++ have on Linux, and this system lacks.
    pub lacks_in_c: &'static [&'static str],
    /// Where C's headers are installed.
    pub header_folders: &'static [&'static str],
    /// What any confined job may read, with spaces between.
    pub readable_when_confined: &'static str,
    /// The command that installs a package, and where it works.
    pub how_to_install: fn(&Package) -> String,
}

/// A tool's name in each system's usual package manager.
#[allow(dead_code, reason = "each system reads only its own")]
pub struct Package {
    pub apt: &'static str,
    pub brew: &'static str,
    pub winget: &'static str,
}
