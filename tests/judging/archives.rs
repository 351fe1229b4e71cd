//! Fixtures in a zip.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::fixtures::{LAYOUTS, cases_among_clutter};
use crate::support::*;

pub fn zip(files: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes.as_ref()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

#[test]
fn every_layout_is_found_and_nothing_stays_unpacked() {
    needs!("python3");
    for layout in LAYOUTS {
        let ws = Workspace::new();
        ws.write("cases.zip", zip(&cases_among_clutter(layout)));
        ws.judge("-c cat -d cases.zip").report().is("AC WA AC");
        assert_eq!(files_in(ws.root()), [ws.path("cases.zip")]);
    }
}

#[test]
fn a_zip_from_windows_is_read() {
    needs!("python3");
    let files = [
        (r"cases\in\1.in", b"5\r\n".to_vec()),
        (r"cases\out\1.out", utf16("5\r\n", u16::to_le_bytes)),
    ];
    Workspace::new().write("CASES.ZIP", zip(&files)).judge("-c cat -d CASES.ZIP").report().is("AC");
}

#[test]
fn entries_never_land_outside() {
    needs!("python3");
    // Each name aims at the workspace, and the temporary folder is moved deep enough that they stay
    // in it.
    let ws = Workspace::new();
    ws.write("a/b/c/tmp/.keep", "");
    let absolute = ws.path("escaped").display().to_string();
    for name in [
        "../../escaped",
        "../../../escaped",
        "x/../../../../escaped",
        r"..\..\..\escaped",
        &absolute,
    ] {
        let files = ["1.in", "1.out", &format!("{name}.in"), &format!("{name}.out")]
            .map(|name| (name.to_owned(), "5"));
        ws.write("cases.zip", zip(&files));
        let mut judge = ws.judge("-c cat -d cases.zip");
        judge.envs(TEMP_VARIABLES.map(|name| (name, ws.path("a/b/c/tmp"))));
        judge.assert().code(predicates::iter::in_iter([0, 2]));
        assert_eq!(
            files_in(ws.root()),
            [ws.path("a/b/c/tmp/.keep"), ws.path("cases.zip")],
            "{name}"
        );
    }
}

#[test]
fn a_link_in_a_zip_is_no_way_out() {
    needs!("python3");
    let ws = Workspace::new();
    ws.write("outside/1.in", "mine");
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer
        .add_symlink("link", ws.path("outside").to_str().unwrap(), SimpleFileOptions::default())
        .unwrap();
    for name in ["link/1.in", "link/1.out"] {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
    }
    ws.write("cases.zip", writer.finish().unwrap().into_inner());
    ws.judge("-c cat -d cases.zip").assert().code(predicates::iter::in_iter([0, 2]));
    assert_eq!(files_in(ws.path("outside")), [ws.path("outside/1.in")]);
    assert_eq!(ws.read("outside/1.in"), "mine");
}

#[test]
fn a_zip_that_unpacks_past_1_gib_is_refused() {
    // 130 entries of 8 MiB, compressed only once.
    let mut block = ZipArchive::new(Cursor::new(zip(&[("block", vec![b' '; 8 << 20])]))).unwrap();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for name in (0..65).flat_map(|case| [format!("{case}.in"), format!("{case}.out")]) {
        writer.raw_copy_file_rename(block.by_index_raw(0).unwrap(), name).unwrap();
    }
    let ws = Workspace::new();
    ws.write("big.zip", writer.finish().unwrap().into_inner());
    assert_mentions(&ws.judge("-c 'exit 0' -d big.zip").refused(), &["big.zip", "1 GiB"]);
    assert_eq!(files_in(ws.root()), [ws.path("big.zip")]);
}

#[test]
fn a_damaged_zip_is_refused_by_name() {
    needs!("python3");
    let whole = zip(&[("1.in", "5"), ("1.out", "5")]);
    for bytes in [&whole[..whole.len() / 2], b"<html>Please log in</html>", b""] {
        let ws = Workspace::new();
        assert_mentions(
            &ws.write("cases.zip", bytes).judge("-c cat -d cases.zip").refused(),
            &["cases.zip"],
        );
    }
}

#[test]
fn a_missing_answer_is_named_as_it_is_in_the_zip() {
    needs!("python3");
    let ws = Workspace::new();
    let error =
        ws.write("cases.zip", zip(&[("lonely.in", "5")])).judge("-c cat -d cases.zip").refused();
    assert_mentions(&error, &["lonely"]);
    assert!(!error.contains(ws.root().join("tmp").to_str().unwrap()), "{error}");
}
