//! What the sites have and this machine lacks is no fault of a solution's, but a slip still is.

use std::process::Command;

use crate::support::*;

const STATEMENT: &str = "Input: grid = [[1,5],[3,9]]\nOutput: 14\n";

/// The verdict and message of a function on [`STATEMENT`], or of a program that must print 14.
fn judge(name: &str, source: &str) -> (String, String) {
    let ws = Workspace::new();
    ws.write(name, source);
    if name.starts_with("function") {
        ws.write("test/statement.txt", STATEMENT);
    } else {
        ws.case("1", "", "14");
    }
    let tests = if name.starts_with("function") { "test/statement.txt" } else { "test" };
    let report = ws.judge(&format!("{name} -d {tests}")).env_remove("NODE_PATH").report();
    (report.verdicts().concat(), report.messages().concat())
}

/// Each right `(file name, source)` passes where its tool is recent enough, and otherwise gets a
/// `JE` with these words.
fn never_blamed(rows: &[(&str, &str, &str)]) {
    each(rows, |&(name, source, remedy)| {
        if can_run(name) {
            let (verdict, message) = judge(name, source);
            let is_excused = verdict == "JE" && message.contains(remedy);
            assert!(verdict == "AC" || is_excused, "{source}\n{verdict}: {message}");
        }
    });
}

fn all_get(rows: &[(&str, &str, &str)]) {
    each(rows, |&(name, source, expected)| {
        if can_run(name) {
            let (verdict, message) = judge(name, source);
            assert_eq!(verdict, expected, "{source}\n{message}");
        }
    });
}

#[test]
fn python() {
    let method = |body: &str| format!("class Solution:\n  def f(self, grid):\n    return {body}");
    never_blamed(&[
        ("function.py", &method("14 * len(list(itertools.batched(grid, 2)))"), "Python 3.12"),
        ("function.py", &method("sumprod([2], [7])"), "Python 3.12"),
        ("a.py", "from itertools import batched\nprint(14)", "Python 3.12"),
        ("a.py", "from heapq import *\nheapify_max([])\nprint(14)", "Python 3.14"),
        ("a.py", "print(14 * (1).is_integer())", "Python 3.12"),
        ("a.py", "print('24'.replace('2', '1', count=1))", "Python 3.13"),
        ("a.py", "a = {'k': 14}\nprint(f'{a['k']:>{len('ab')}}') # it's", "Python 3.12"),
        ("a.py", r#"print(f"{'\n'.join(['14'])}")"#, "Python 3.12"),
        ("a.py", "type N = int\ndef f[T](n: T): return n\nprint(f(14))", "Python 3.12"),
        ("a.py", "import pypyjit\nprint(14)", "PyPy"),
        ("a.py", "from atcoder.dsu import DSU\nprint(14)", "pip install ac-library-python"),
        (
            "a.py",
            "import math, threading\n\
             threading.Thread(target=lambda: print(math.sumprod([2], [7]))).start()",
            "Python 3.12",
        ),
    ]);
    all_get(&[
        ("function.py", &method("itertools.bathced(grid, 2)"), "RE"),
        ("function.py", &method("grid.batched(2)"), "RE"),
        ("a.py", "print(batched([1], 2))", "RE"),
        ("a.py", "import nmupy", "RE"),
        ("a.py", "try: import pypyjit\nexcept ImportError: print(14)", "AC"),
        ("a.py", "print(f'{a['k'}')", "CE"),
        ("a.py", "print(f'{a +}')", "CE"),
        ("a.py", "print(f'{a['k']}')\nprint(", "CE"),
        ("a.py", "print(f'{1}')\nx = = 1", "CE"),
    ]);
}

#[test]
fn java() {
    let main = |body: &str| {
        format!(
            "import java.util.*;\nclass A {{ record P(int x) {{}}\n\
             public static void main(String[] a) {{ Object o = new P(14);\n{body} }} }}"
        )
    };
    let method = |body: &str| format!("class Solution {{ int f(int[][] grid) {{\n{body} }} }}");
    never_blamed(&[
        ("function.java", &method("return List.of(14).getLast();"), "JDK 21"),
        ("a.java", &main("System.out.println(Math.clamp(20, 0, 14));"), "JDK 21"),
        ("a.java", &main("if (o instanceof P(int x)) System.out.println(x);"), "JDK 21"),
        (
            "a.java",
            &main("System.out.println(switch (o) { case P p when p.x > 0 -> 14; default -> 0; });"),
            "JDK 21",
        ),
    ]);
    all_get(&[
        ("function.java", &method("return new HashSet<Integer>().getLast();"), "CE"),
        ("function.java", &method("return List.of(14).getLast() + oops;"), "CE"),
    ]);
}

#[test]
fn javascript() {
    never_blamed(&[
        (
            "function.js",
            "var f = g => { const all = g.values(); return all.some(x => x) * 14; };",
            "Node 22",
        ),
        ("a.js", "console.log(new Set([14]).union(new Set()).values().next().value)", "Node 22"),
        ("a.js", "import 'fs';\nconsole.log(...Iterator.from([14]))", "Node 22"),
        ("a.ts", "console.log(...Object.keys(Object.groupBy([1], (): number => 14)))", "Node 22"),
        ("a.js", "console.log(require('lodash/max')([14]))", "npm install lodash"),
        ("function.js", "var f = g => _.sum(_.map(g, _.max));", "npm install lodash"),
        (
            "function.js",
            "var f = g => { try { return _.sumBy([[[14]]], '[0][0]'); } catch { return 0; } };",
            "npm install lodash",
        ),
        ("function.js", "var f = g => new Queue([14])._elements[0];", "npm install"),
    ]);
    all_get(&[
        ("function.js", "var f = grid => _.sum(grid.map(_.max));", "AC"),
        ("function.js", "var f = g => new Set(g).map(x => x);", "RE"),
        ("a.js", "Set.prototype.union ??= () => 1;\nconsole.log(new Set().union && 14)", "AC"),
        ("a.js", "require('lodahs')", "RE"),
    ]);
}

#[test]
fn cpp() {
    let prints = "int main() { __builtin_printf(\"14\"); }";
    never_blamed(&[
        ("a.cpp", &format!("#include <atcoder/all>\n{prints}"), "ac-library"),
        ("a.cpp", &format!("#include <boost/rational.hpp>\n{prints}"), "libboost-dev"),
        ("a.cpp", "#include <print>\nint main() { std::print(\"14\"); }", "GCC"),
        (
            "a.cpp",
            "#include <ranges>\nint main() { int a[1]{}; \
             for (auto x : a | std::views::enumerate) __builtin_printf(\"14\"); }",
            "GCC",
        ),
        ("a.cpp", &format!("auto f = [](this auto&& f) {{}};\n{prints}"), "GCC"),
    ]);
    all_get(&[
        ("a.cpp", &format!("#include <vectro>\n{prints}"), "CE"),
        ("a.cpp", "#include <cstdio>\nint main() { int a[1]; std::iota(a, a + 1, 0); }", "CE"),
        ("a.cpp", "int main() { print(14); }", "CE"),
    ]);
}

#[test]
fn a_member_may_have_the_name_of_its_type_with_gcc_too() {
    needs!("g++");
    for (result, verdict) in [("14", "AC"), ("&grid", "CE")] {
        let ws = Workspace::new();
        let source = format!(
            "struct Solution {{ stack<int> stack; \
             int f(vector<vector<int>>& grid) {{ return {result}; }} }};"
        );
        ws.write("a.cpp", source).write("statement.txt", STATEMENT);
        ws.judge("a.cpp -d statement.txt").env("CXX", "g++").report().is(verdict);
    }
}

#[test]
fn rust_and_go() {
    all_get(&[
        ("a.rs", "use proconio::input;\nfn main() { input! { n: u8 } }", "JE"),
        ("a.rs", "use ac_library::Dsu;\nfn main() {}", "JE"),
        ("a.rs", "use porconio::input;\nfn main() {}", "CE"),
        (
            "a.go",
            "package main\nimport _ \"github.com/liyue201/gostl/ds/set\"\nfunc main() {}",
            "JE",
        ),
        (
            "function.go",
            "func init() { debug.SetGCPercent(-1); runtime.GC() }\n\
             func f(grid [][]int) int { return int(unsafe.Sizeof([14]byte{})) }",
            "AC",
        ),
    ]);
}

/// `.ci/run` installs the real packages where this looks for them.
#[test]
fn the_stand_ins_agree_with_the_real_packages() {
    let packages = repository().join("target/stand-ins/node_modules");
    needs!("node");
    if needs_file(&packages) {
        each(["lodash.cjs", "containers.cjs"], |script| {
            let mut node = Command::new("node");
            node.arg(repository().join("tests/stand-ins").join(script));
            let output = node.env("NODE_PATH", &packages).output().unwrap();
            assert!(output.status.success(), "{:.3000}", String::from_utf8_lossy(&output.stderr));
        });
    }
}
