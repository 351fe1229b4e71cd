//! Runs a build's JavaScript in Node.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;

use super::adapter;
use crate::os::{self, Job};
use crate::run::compilation::Compilation;
use crate::run::language::{Crash, Unit, heap_mib, stack_kib};
use crate::run::stack;

/// A build holds one of these. The extension says which kind it is, whatever `package.json` may
/// lie above the solution.
pub const SCRIPT: &str = "solution.cjs";
pub const MODULE: &str = "solution.mjs";

/// Writes our scripts, and returns the solution's text as it is to be run.
pub fn stage(unit: &Unit, compilation: &mut Compilation) -> Result<String> {
    stack::copy_runtime(unit.tool, &[], compilation)?;
    compilation.write("load.cjs", include_str!("load.cjs"))?;
    compilation.write("missing.cjs", include_str!("missing.cjs"))?;
    compilation.write("stdin.cjs", include_str!("stdin.cjs"))?;
    let Some(interface) = unit.interface else { return Ok(unit.source.text.clone()) };
    compilation.write("driver.cjs", include_str!("driver.cjs"))?;
    compilation.write("containers.cjs", include_str!("containers.cjs"))?;
    compilation.write("lodash.cjs", include_str!("lodash.cjs"))?;
    compilation.write("nodes.cjs", include_str!("nodes.cjs"))?;
    compilation.write("supplied.cjs", include_str!("supplied.cjs"))?;

    // Its definitions are local to it, so it must hand them over.
    let subject = interface.all().next().map_or("undefined", |function| &function.name);
    let node = match interface.node_kind() {
        Some(_) if unit.source.tree().span().has_any(&["_Node"]) => "_Node",
        Some(_) => "Node",
        None => "null",
    };
    let adapter = interface.adapter.as_ref().map(|it| adapter::source(it, &interface.functions[0]));
    Ok(format!(
        "{}\n;{}globalThis.hopjudge = \
         {{ subject: {subject}, $list: ListNode, $tree: TreeNode, $node: {node} }};\n",
        unit.source.text,
        adapter.unwrap_or_default()
    ))
}

pub fn command(unit: &Unit, build: &Path, options: &[&str]) -> Vec<OsString> {
    let (mut command, path) = (stack::runtime(unit.tool, options, build), unit.absolute_path());
    let is_module = build.join(MODULE).exists();
    let copy = build.join(if is_module { MODULE } else { SCRIPT });
    if let Some(interface) = unit.interface {
        if is_module {
            command.extend(["--experimental-vm-modules", "--no-warnings"].map(OsString::from));
        }
        command.extend([build.join("driver.cjs"), copy, path].map(OsString::from));
        command.extend([interface.class().into(), interface.node_description().into()]);
        return command;
    }

    command.extend(["--require".into(), build.join("missing.cjs").into()]);
    if !os::SYSTEM.has_dev_stdin {
        command.extend(["--require".into(), build.join("stdin.cjs").into()]);
    }
    // A module finds what it imports by where it lies.
    let runs_in_place = unit.source.is_verbatim() && path.extension().is_some_and(|it| it == "js");
    let files = match is_module {
        true if runs_in_place => vec![path],
        true => vec![copy],
        false => vec![build.join("load.cjs"), copy, path],
    };
    command.extend(files.into_iter().map(OsString::from));
    if unit.helper_include.is_none() {
        command.extend(unit.defines().iter().map(OsString::from));
    }
    command
}

pub fn configure(job: &mut Job, is_debug: bool) {
    let stack = format!("--stack-size={}", stack_kib(job.limits, is_debug));
    let heap = format!("--max-old-space-size={}", heap_mib(job.limits));
    job.command.splice(1..1, [stack.into(), heap.into()]);
}

pub fn crash(stderr: &str) -> Option<Crash<'_>> {
    const SIGN: &str = "JavaScript heap out of memory";
    let crash =
        Crash::find(stderr, |line| line.contains(SIGN)).or_else(|| Crash::by_last_error(stderr))?;
    Some(crash.out_of_memory_if(SIGN))
}
