use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

fn main() {
    // Cargo cannot see which files `include_dir!` read, so a new fixture would be left out.
    println!("cargo::rerun-if-changed=testdata");

    // Windows gives the first thread an eighth of the stack that the other systems do.
    match env::var("TARGET").unwrap_or_default().split_once("-windows-") {
        Some((_, "msvc")) => println!("cargo::rustc-link-arg-bins=/STACK:8388608"),
        Some(_) => println!("cargo::rustc-link-arg-bins=-Wl,--stack,8388608"),
        None => {}
    }

    // A contest's input is solved in less time than it takes to load and relocate shared libraries.
    for argument in static_link_arguments().unwrap_or_default() {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
}

/// None unless a trial program links and runs with them.
///
/// rustc's own way, `crt-static`, must be set by whoever runs Cargo. So the shared libraries that
/// it asks for are shadowed by linker scripts which name the static ones.
fn static_link_arguments() -> io::Result<Vec<String>> {
    let variable = |name| env::var(name).unwrap_or_default();
    let is_usual_build = variable("TARGET").ends_with("-linux-gnu")
        && variable("TARGET") == variable("HOST")
        && variable("RUSTC_LINKER").is_empty()
        && variable("CARGO_ENCODED_RUSTFLAGS").is_empty();
    if !is_usual_build {
        return Ok(Vec::new());
    }

    let folder = PathBuf::from(variable("OUT_DIR"));
    let archives = "-l:libm.a -l:libpthread.a -l:libdl.a -l:libc.a -l:libgcc_eh.a -l:libgcc.a";
    for library in ["c", "m", "dl", "pthread", "rt", "util", "gcc_s"] {
        fs::write(folder.join(format!("lib{library}.so")), format!("GROUP({archives})"))?;
    }
    let arguments = vec![format!("-L{}", folder.display()), "-static".into(), "-no-pie".into()];
    Ok(if links_and_runs(&variable("RUSTC"), &folder, &arguments)? {
        arguments
    } else {
        Vec::new()
    })
}

fn links_and_runs(rustc: &str, folder: &Path, arguments: &[String]) -> io::Result<bool> {
    let (source, program) = (folder.join("trial.rs"), folder.join("trial"));
    fs::write(&source, "fn main() { std::thread::spawn(|| {}).join().unwrap() }")?;
    let mut build = Command::new(rustc);
    build.arg(&source).arg("-o").arg(&program);
    build.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    Ok(build.output()?.status.success() && Command::new(program).status()?.success())
}
