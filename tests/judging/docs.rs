//! Every `console` block of the manual, run by bash in a copy of `docs/examples`.
//!
//! In the output shown, `[..]` stands for any text on a line, and `...` for any lines.

use std::fs;
use std::path::Path;

use crate::support::*;

#[test]
fn the_manual_shows_what_really_happens() {
    if !needs(&["python3", "parallel", "dot"]) {
        return;
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = files_in(root.join("docs"))
        .into_iter()
        .filter(|page| page.extension().is_some_and(|kind| kind == "md"));
    let mut commands_run = 0;
    for page in pages.chain([root.join("README.md")]) {
        let (ws, examples) = (Workspace::new(), root.join("docs/examples"));
        for file in files_in(&examples) {
            ws.write(file.strip_prefix(&examples).unwrap(), fs::read(&file).unwrap());
        }
        let text = fs::read_to_string(&page).unwrap();
        for block in
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap())
        {
            for example in block.split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
                let output = ws
                    .command("bash")
                    .args(["-c", &format!("exec 2>&1; {command}")])
                    .output()
                    .unwrap();
                let printed = String::from_utf8(output.stdout).unwrap();
                println!("{}: {command}", page.display());
                snapbox::Assert::new().normalize_paths(false).eq(printed.trim_end(), shown);
                commands_run += 1;
            }
        }
    }
    assert!(commands_run >= 10, "only {commands_run} examples were found");
}
