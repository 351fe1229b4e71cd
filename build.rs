use std::env;
use std::path::Path;
use std::process::Command;

fn main() {
    // Cargo cannot see which files `include_dir!` read, so a new fixture would be left out.
    println!("cargo::rerun-if-changed=testdata");

    // A small input takes about a millisecond, and loading libgcc_s is a noticeable part of that.
    if has_static_unwinder() {
        println!("cargo::rustc-link-lib=static:-bundle=gcc_eh");
    }
}

fn has_static_unwinder() -> bool {
    let target = env::var("TARGET").unwrap_or_default();
    let found = |path: &[u8]| Path::new(String::from_utf8_lossy(path).trim()).is_absolute();
    target.ends_with("-linux-gnu")
        && env::var("HOST").is_ok_and(|host| host == target)
        && env::var_os("RUSTC_LINKER").is_none()
        && Command::new("cc")
            .arg("-print-file-name=libgcc_eh.a")
            .output()
            .is_ok_and(|cc| found(&cc.stdout))
}
