//! The problems in which LeetCode passes more than plain values, or does more than call a function.

use crate::support::*;

/// Each problem's inputs and outputs, as the site writes them.
fn examples(problem: &str) -> &'static [(&'static str, &'static str)] {
    match problem {
        "next" => &[("root = [1,2,3,4,null,null,5]", "[1,#,2,3,#,4,5,#]"), ("root = []", "[]")],
        "graph" => &[
            ("adjList = [[2,3],[1,3],[2,1]]", "[[2,3],[1,3],[2,1]]"),
            ("adjList = [[]]", "[[]]"),
            ("adjList = []", "[]"),
        ],
        "random" => &[("head = [[5,2],[5,null],[6,2]]", "[[5,2],[5,null],[6,2]]")],
        "n-ary" => &[("root = [1,null,2,3,null,null,4,5]", "[2,4,5,3,1]"), ("root = []", "[]")],
        "quad" => &[
            ("grid = [[1,1],[0,1]]", "[[0,1],[1,1],[1,1],[1,0],[1,1]]"),
            ("grid = [[0,1],[0,0]]", "[[0,0],[1,0],[1,1],[1,0],[1,0]]"),
            ("grid = [[0]]", "[[1,0]]"),
        ],
        "levels" => &[("head = [1,2,3,null,null,4,5,null,6]", "[1,2,4,6,5,3]")],
        "parent" => {
            &[("root = [1,2,3,4,5], p = 4, q = 5", "2"), ("root = [1,2], p = 1, q = 2", "1")]
        }
        "meeting" => &[
            (
                "intersectVal = 7, listA = [7,7,9], listB = [3,4,7,9], skipA = 1, skipB = 2",
                "Intersected at '7'",
            ),
            (
                "intersectVal = 7, listA = [7], listB = [7], skipA = 0, skipB = 0",
                "Intersected at '7'",
            ),
            ("intersectVal = 0, listA = [1], listB = [1], skipA = 1, skipB = 1", "No intersection"),
        ],
        "cycle" => &[
            ("head = [2,2,2], pos = 1", "tail connects to node index 1"),
            ("head = [1], pos = -1", "no cycle"),
        ],
        "twin" => &[("tree = [1,2,3], target = 3", "3")],
        "delete" => &[("head = [4,5,6], node = 5", "[4,6]"), ("head = [4,5], node = 4", "[5]")],
        "codec" => &[("root = [1,null,-2,3]", "[1,null,-2,3]"), ("root = []", "[]")],
        "strings" => &[(r#"dummy_input = ["a,b",""]"#, r#"["a,b",""]"#)],
        "iterator" => {
            &[("nestedList = [[1,[]],2,[[-3]]]", "[1,2,-3]"), ("nestedList = [[]]", "[]")]
        }
        "parser" => &[(r#"s = "-4""#, "-4"), (r#"s = "[1,[]]""#, "[1,[]]")],
        "version" => &[("n = 9, bad = 4", "4"), ("n = 1, bad = 1", "1")],
        "guess" => &[("n = 9, pick = 6", "6"), ("n = 1, pick = 1", "1")],
        _ => panic!("no problem {problem}"),
    }
}

fn statement(examples: &[(&str, &str)]) -> String {
    examples.iter().map(|(input, output)| format!("Input: {input}\nOutput: {output}\n\n")).collect()
}

/// Each solution in `tests/solutions/shapes`, after the words of its heading.
fn solutions(extension: &str) -> Vec<(Vec<String>, String)> {
    let text = std::fs::read_to_string(sample(&format!("shapes/{extension}.txt"))).unwrap();
    let sections = text.split("=== ").skip(1).map(|section| section.split_once('\n').unwrap());
    let words = |heading: &str| heading.splitn(3, ' ').map(str::to_owned).collect();
    sections.map(|(heading, source)| (words(heading), source.to_owned())).collect()
}

fn each_gets_its_verdict(extension: &str) {
    let name = format!("a.{extension}");
    if !can_run(&name) {
        return;
    }
    let ws = Workspace::new();
    each(solutions(extension), |(heading, source)| {
        ws.write("statement.txt", statement(examples(&heading[0]))).write(&name, &source);
        let report = ws.judge(&format!("{name} -d statement.txt")).report();
        let verdict = heading.get(1).map_or("AC", String::as_str);
        assert_eq!(report.runs[0].verdict, verdict, "{source}{:?}", report.messages());
        assert_mentions(&report.messages().concat(), &[heading.get(2).map_or("", String::as_str)]);
    });
}

#[test]
fn python() {
    each_gets_its_verdict("py");
}

#[test]
fn c() {
    each_gets_its_verdict("c");
}

#[test]
fn cpp() {
    each_gets_its_verdict("cpp");
}

#[test]
fn java() {
    each_gets_its_verdict("java");
}

#[test]
fn javascript_and_typescript() {
    each_gets_its_verdict("js");
    each_gets_its_verdict("ts");
}

#[test]
fn go() {
    each_gets_its_verdict("go");
}

#[test]
fn rust() {
    each_gets_its_verdict("rs");
}

#[test]
fn a_value_that_does_not_fit_its_shape_is_never_the_solutions_fault() {
    needs!("python3");
    let solutions = solutions("py");
    let misfits = [
        ("graph", "adjList = [[2],[1],[]]"),
        ("random", "head = [[5,1]]"),
        ("n-ary", "root = [1,2,3]"),
        ("meeting", "intersectVal = 7, listA = [7,8], listB = [7,9], skipA = 0, skipB = 0"),
        ("meeting", "intersectVal = 7, listA = [7], listB = [7], skipA = 3, skipB = 0"),
        ("cycle", "head = [1], pos = 1"),
        ("delete", "head = [4,5], node = 6"),
        ("iterator", r#"nestedList = [1,["2"]]"#),
        ("version", "n = 9"),
    ];
    each(misfits, |(problem, input)| {
        let (_, source) = solutions.iter().find(|(heading, _)| heading[0] == problem).unwrap();
        let ws = Workspace::new();
        ws.write("statement.txt", statement(&[(input, "1")])).write("a.py", source);
        let report = ws.judge("a.py -d statement.txt").report().is("JE");
        assert_mentions(report.messages()[0], &["does not fit"]);
    });
}

/// A problem, its story and constraints, a slip to make in its right solution, and the smallest
/// input that shows the slip.
const SEARCHES: [(&str, &str, [&str; 2], &str); 8] = [
    (
        "next",
        "You are given a perfect binary tree.|The number of nodes in the tree is in the range \
         [0, 2^6 - 1].|0 <= Node.val <= 0",
        ["zip(level, level[1:])", "zip(level[::2], level[1::2])"],
        "[0,0,0,0,0,0,0]",
    ),
    (
        "graph",
        "Return a deep copy of the graph.|The number of nodes in the graph is in the range [0, 9].|\
         Node.val is unique for each node.|There are no repeated edges and no self-loops in the \
         graph.|The Graph is connected and all nodes can be visited starting from the given node.",
        ["reversed(node.neighbors)", "node.neighbors[1:]"],
        "[[2],[1]]",
    ),
    (
        "random",
        "Each node has a random pointer.|0 <= n <= 50|-9 <= Node.val <= 9|Node.random is null or is \
         pointing to some node in the linked list.",
        ["deepcopy(head)", "head if head and head.random is head else deepcopy(head)"],
        "[[0,0]]",
    ),
    (
        "n-ary",
        "Walk an n-ary tree.|The total number of nodes is between [0, 50]|0 <= Node.val <= 9|The \
         height of the n-ary tree is less than or equal to 4",
        ["node.children", "node.children[:2]"],
        "[0,null,0,0,0]",
    ),
    (
        "quad",
        "Make a Quad-Tree.|n == grid.length == grid[i].length|n == 2^x where 0 <= x <= 3|\
         0 <= grid[i][j] <= 1",
        ["Node(grid[0][0], True)", "Node(0, True)"],
        "[[1]]",
    ),
    (
        "iterator",
        "Flatten a nested list.|1 <= nestedList.length <= 50|The values of the integers in the \
         nested list is in the range [-9, 9].",
        ["        while self.due", "        if self.due"],
        "[[[]]]",
    ),
    (
        "codec",
        "Serialize a binary tree.|The number of nodes in the tree is in the range [0, 50].|\
         -9 <= Node.val <= 9",
        ["({root.val},", "({abs(root.val)},"],
        "[-1]",
    ),
    ("version", "|1 <= bad <= n <= 2^31 - 1", ["range(n)", "range(n - 1)"], "1\n1"),
];

#[test]
fn stress_generates_and_shrinks_each_structure() {
    needs!("python3");
    let solutions = solutions("py");
    each(SEARCHES, |(problem, text, [right, wrong], smallest)| {
        let (story, constraints) = text.split_once('|').unwrap();
        // The usual tree with `next` is not perfect.
        let perfect = [("root = [0,0,0]", "[0,#,0,0,#]")];
        let examples = statement(if problem == "next" { &perfect } else { examples(problem) });
        let (_, source) = solutions.iter().find(|(heading, _)| heading[0] == problem).unwrap();
        let ws = Workspace::new();
        ws.write(
            "st.txt",
            format!("{story}\n\n{examples}Constraints:\n{}\n", constraints.replace('|', "\n")),
        );
        ws.write("right.py", source).write("wrong.py", source.replacen(right, wrong, 1));
        let stress = |name: &str, status| {
            let flags =
                "--reference right.py -d st.txt --seed 1 --runs 150 -t 30 --shrink-time 200";
            let said = ws.hopjudge(&format!("stress {name} {flags} --json")).exits(status);
            serde_json::from_str::<serde_json::Value>(&said).unwrap()
        };
        let clean = stress("right.py", 0);
        assert_eq!(clean["unchecked"], serde_json::json!([]), "{problem}");
        assert_eq!(clean["rejected"], 0, "{problem}");
        assert_eq!(stress("wrong.py", 1)["input"].as_str().unwrap().trim(), smallest);
    });
}
