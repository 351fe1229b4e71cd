//! Any LeetCode problem, from its statement. The drivers have tests of their own.

use crate::support::*;

const STATEMENT: &str = "Pair Up\n\nReturn the two largest values in any order.\n\n\
    Example 1:\n\nInput: nums = [1,7,4]\nOutput: [7,4]\n\n\
    Example 2:\n\nInput: nums = [2,2]\nOutput: [2,2]\n\nConstraints:\n\n2 <= nums.length <= 100\n";

fn solution(body: &str) -> String {
    format!("class Solution:\n    def topTwo(self, nums):\n        {body}\n")
}

fn pairing(body: &str) -> Workspace {
    let ws = Workspace::new();
    ws.write("statement.txt", STATEMENT).write("a.py", solution(body));
    ws
}

#[test]
fn the_statement_comes_from_a_file_stdin_or_the_solution_itself() {
    needs!("python3");
    let ws = pairing("return sorted(nums)[:2]");
    ws.judge("a.py -d statement.txt").report().is("WA AC");
    ws.judge("a.py -d -").write_stdin(STATEMENT).report().is("WA AC");
    ws.write("wide.txt", utf16(STATEMENT, u16::to_le_bytes))
        .judge("a.py -d wide.txt")
        .report()
        .is("WA AC");

    let right = solution("return sorted(nums)[-2:]");
    let commented: String = STATEMENT.lines().map(|line| format!("# {line}\n")).collect();
    ws.write("b.py", commented + &right)
        .write("c.py", format!("\"\"\"\n{}\"\"\"\n{right}", STATEMENT.replace("[7,4]", "[7,1]")));
    ws.judge("b.py c.py").report().is("AC AC WA AC");
    assert_mentions(&ws.judge("a.py").refused(), &["a.py", "statement"]);
}

#[test]
fn pairs_with_a_value_per_line_work_and_keep_their_order() {
    needs!("python3");
    let ws = pairing("return sorted(nums)[-2:]");
    ws.case("1", "[1,7,4]\n", "[7, 4]\n").case("2", "nums = [3,5]", "[3,5]");
    assert_mentions(ws.judge("a.py").report().is("WA AC").messages()[0], &["--any-order"]);
    ws.judge("a.py --any-order").report().is("AC AC");
    ws.judge("a.py -d statement.txt --exact").report().is("WA AC");
}

#[test]
fn a_failure_shows_the_arguments_both_answers_and_the_prints() {
    needs!("python3");
    let ws = pairing("print('so far', nums[0]); return nums[:2]");
    let text = ws.judge("a.py -d statement.txt").exits(1);
    assert_mentions(&text, &["nums = [1,7,4]", "expected  [7,4]", "got       [1,7]", "so far 1"]);
}

#[test]
fn a_checker_gets_json_and_is_named_where_several_answers_are_right() {
    needs!("python3");
    let ws = pairing("return nums[:2]");
    let story = "If there are several answers, return any of them.";
    ws.write("any.txt", format!("{story}\nInput: nums = [1, 7, 4]\nOutput: [7, 4]"));
    assert_mentions(ws.judge("a.py -d any.txt").report().is("WA").messages()[0], &["--checker"]);
    let check = "import sys
assert ''.join(open(path).read() for path in sys.argv[1:]).rstrip() == '[1,7,4]\\n[1,7]\\n[7,4]'";
    ws.write("check.py", check);
    ws.judge("a.py -d any.txt --checker check.py").report().is("AC");
}

#[test]
fn what_the_judge_cannot_do_is_not_the_solutions_fault() {
    needs!("python3");
    let ws = pairing("return nums");
    assert_mentions(
        ws.judge("-c cat -d statement.txt").report().is("JE JE").messages()[0],
        &["entry point"],
    );
    ws.write("bad.txt", STATEMENT.replace("[1,7,4]", "[1,7,4"));
    assert_mentions(&ws.judge("a.py -d bad.txt").refused(), &["bad.txt:8:1"]);
    ws.case("1", "[1,2]", "two of them").judge("a.py").report().is("JE");
}

#[test]
fn a_name_that_is_no_built_in_problem_leads_on() {
    needs!("python3");
    let ws = Workspace::adding();
    assert_mentions(&ws.judge("two-sum sum.py").refused(), &["two-sum", "-d", "statement"]);
    assert_mentions(&ws.judge("jump-game-2 sum.py").refused(), &["`jump-game-ii`"]);
    assert_mentions(&ws.judge("jump_game7 sum.py").refused(), &["`jump-game-vii`"]);
}

/// Judges a function of these parameters and this body on a statement of the corpus.
fn judged(name: &str, parameters: &str, body: &str) -> Report {
    let ws = Workspace::new();
    ws.write("a.py", format!("class Solution:\n    def f(self, {parameters}):\n        {body}\n"));
    ws.write("st", super::contests::statement(&format!("leetcode-{name}.txt")));
    ws.judge("a.py -d st").report()
}

#[test]
fn elements_that_an_explanation_asks_for_are_checked() {
    needs!("python3");
    judged("squeeze", "letters", "return 2").is("WA");
    judged("squeeze", "letters", "letters[1] = 'q'; return 2").is("AC");
}

#[test]
fn only_the_order_that_the_statement_frees_is_free() {
    needs!("python3");
    judged("sorted-answer", "n", "return [3, 2, 1]").is("WA");
    judged("inner-order", "ropes", "return [[2, 0], [1]]").is("AC");
    judged("inner-order", "ropes", "return [[1], [0, 2]]").is("WA");
    let other = judged("any-valid-order", "n, rules", "return [1, 0, 2]").is("WA");
    let message = other.messages()[0];
    assert!(message.contains("--checker") && !message.contains("--any-order"), "{message}");
}

#[test]
fn a_no_break_space_in_an_example_is_a_space() {
    needs!("python3");
    judged("spaces", "word, width", "return word.ljust(width)").is("AC");
}

#[test]
fn a_declared_type_beats_a_name() {
    needs!("python3");
    let ws = pairing("");
    ws.write("st", "Input: root = [3,1,2]\nOutput: 6\nConstraints:\nThe sum is small.\n");
    ws.write(
        "a.py",
        "class Solution:\n    def f(self, root: List[int]):\n        return sum(root)\n",
    );
    ws.hopjudge("stress a.py -d st --runs 60").exits(0);
}

#[test]
fn a_statement_in_another_encoding_is_named_as_the_cause() {
    needs!("python3");
    let ws = pairing("return nums");
    // 输入：n = 1 and 输出：1, in GBK.
    ws.write("gbk.txt", b"\xca\xe4\xc8\xeb\xa3\xban = 1\n\xca\xe4\xb3\xf6\xa3\xba1\n");
    for command in ["judge a.py -d gbk.txt", "stress a.py -d gbk.txt"] {
        assert_mentions(&ws.hopjudge(command).refused(), &["gbk.txt", "encoding", "UTF-8"]);
    }
}
