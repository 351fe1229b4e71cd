//! LeetCode style, as people copy it.
//!
//! Where a paste carries an `Output`, some rows give a wrong one, which must not be echoed.

use crate::support::{each, run};

/// Each input holds `[2,3,1,1,4]` for Jump Game II, which takes two jumps.
#[track_caller]
fn one_list(inputs: &[&str]) {
    each(inputs, |input| {
        run("jump-game-ii", input).answers("2\n").quietly();
    });
}

/// Each input holds two cases of Jump Game III: `[1,2,0]` from 2, which is on the 0, and from 0,
/// which gets stuck on index 1.
#[track_caller]
fn two_cases(inputs: &[&str]) {
    each(inputs, |input| {
        run("jump-game-iii", input).answers("true\nfalse\n").quietly();
    });
}

#[test]
fn lists() {
    one_list(&[
        "[ 2 , 3 , 1 , 1 , 4 ]",
        "[2,3,1,1,4,]",
        "[2,3,1,1,4],",
        "[\n  2,\n  3,\n  1,\n  1,\n  4,\n]\n",
        "{2,3,1,1,4,}",
        "2,3,1,1,4",
        "2, 3, 1, 1, 4,\n",
        "nums=[2,3,1,1,4]",
        "nums = {2, 3, 1, 1, 4};",
        "nums = 2,3,1,1,4",
        "nums =\n[2,3,1,1,4]",
    ]);
}

#[test]
fn named_and_unnamed_values() {
    two_cases(&[
        "[1,2,0]\n2\n\n[1,2,0]\n0",
        "[1,2,0], 2\n[1,2,0], 0",
        "1,2,0\n2\n1,2,0\n0",
        "arr = [1,2,0], start = 2\nstart = 0, arr = [1,2,0]",
        "start = 2\narr = [1,2,0]\nstart = 0\narr = [1,2,0]",
        "arr=[1,2,0] start=2\narr=[1,2,0] start=0",
        "arr = [1,2,0],\nstart = 2,\narr = [1,2,0],\nstart = 0,\n",
        "[1,2,0], start = 2\n[1,2,0]\nstart = 0",
    ]);
}

#[test]
fn english_statements() {
    one_list(&[
        "Input: nums = [2,3,1,1,4]",
        "Input: [2,3,1,1,4]\nOutput: 9\nExplanation: The minimum is 2.\n    Jump 1 step from index \
         0 to 1.\n\
         Note:\n\nYou can assume that you can always reach the last index.",
        "Input: nums = [2,3,1,1,4] Output: 2 Explanation: Jump 1 step, then 3 steps.",
        "Example 1: Input: nums = [2,3,1,1,4] Output: 2",
        "Input:\nnums = [2,3,1,1,4]\nOutput:\n9\n",
        "Example 1:\n\nInput: nums = [2,3,1,1,4]\n\nOutput: 2\n\nExplanation:\n\n\
         nums = [1,1] is easier.\n",
        "Input: nums = [2,3,1,1,4]\nOutput: 2\n\u{a0}\n\nConstraints:\n\n1 <= nums.length <= 104\n\
         0 <= nums[i] <= 1000\nIt's guaranteed that you can reach nums[n - 1].",
        "45. Jump Game II\nMedium\nTopics\nCompanies\nYou are given a 0-indexed array of integers \
         nums of \
         length n. You are initially positioned at nums[0].\n\n0 <= j <= nums[i] and\ni + j < n\n\n\
         Example 1:\n\nInput: nums = [2,3,1,1,4]\nOutput: 2\n\nAccepted\n1.5M\nSubmissions\n3.7M\n",
    ]);
    two_cases(&[
        "Example 1:\n\nInput: arr = [1,2,0], start = 2\nOutput: true\nExplanation: \n\
         All possible ways are: \n\
         index 2 -> index 2 \nExample 2:\n\nInput: arr = [1,2,0], start = 0\nOutput: false\n \n\n\
         Constraints:\n\n1 <= arr.length <= 5 * 104\n0 <= start < arr.length",
        "Input: arr = [1,2,0], start = 2\nInput: arr = [1,2,0], start = 0",
    ]);
}

#[test]
fn chinese_statements() {
    one_list(&[
        "输入: nums = [2,3,1,1,4]\n输出: 9\n解释: 跳到最后一个位置的最小跳跃数是 2。\n     从下标为 0 跳到下标为 1 的位置。",
        "示例 1：\n\n输入：nums = [2,3,1,1,4]\n输出：2\n\n提示：\n\n1 <= nums.length <= 104\n\
         题目保证可以到达 nums[n-1]",
        "给定一个长度为 n 的 0 索引整数数组 nums。\n\n示例 1:\n\n输入: [2,3,1,1,4]\n输出: 2\n说明:\n\n假设你总是可以到达。",
        "输入\nnums =\n[2,3,1,1,4]\n输出\n9\n预期结果\n2\n",
        "最后执行的输入\n添加到测试用例\nnums =\n[2,3,1,1,4]\n",
        "输入：\u{3000}nums = [2,3,1,1,4]",
    ]);
    two_cases(&[
        "示例 1：\n\n输入：arr = [1,2,0], start = 2\n输出：true\n解释：\n下标 2 -> 下标 2\n\
         示例 2：\n\n输入：arr = [1,2,0], start = 0\n输出：false\n",
        "输入：arr = [1,2,0]，start = 2\n输入：arr = [1，2，0]，start = 0",
        "**示例 1：**\n\n```\n输入：arr = [1,2,0], start = 2\n输出：true\n```\n\n\
         **示例 2：**\n\n> **输入：** arr = [1,2,0], start = 0\n> **输出：** false\n",
    ]);
}

#[test]
fn markdown() {
    one_list(&[
        "`[2,3,1,1,4]`",
        "```\n[2,3,1,1,4]\n```",
        "```text\nnums = [2,3,1,1,4]\n```",
        "**Input**: nums = [2,3,1,1,4]\n**Output**: 9",
        "__Input:__ nums = [2,3,1,1,4]\n__Output:__ 9",
        "- Input: `nums = [2,3,1,1,4]`\n- Output: `2`",
        "* **Input:** `nums` = `[2,3,1,1,4]`\n* **Output:** `2`",
        "> Input: nums = [2,3,1,1,4]  \n> Output: 2  \n",
        "### Input\n\n```\nnums = [2,3,1,1,4]\n```\n\n### Output\n\n```\n2\n```\n",
        "# [45. Jump Game II](../0045)\n\n## Description\n\nYou start at `nums[0]`.\n\n\
         **Example 1:**\n\n\
         ```\nInput: nums = [2,3,1,1,4]\nOutput: 2\n```\n\n**Constraints:**\n\n\
         - `1 <= nums.length <= 10^4`\n",
    ]);
}

#[test]
fn html_in_readme_mirrors() {
    one_list(&[
        "<pre>\n<strong>Input:</strong> nums = [2,3,1,1,4]\n<strong>Output:</strong> 9\n</pre>",
        "<p><strong class=\"example\">Example 1:</strong></p>\n\n\
         <pre><strong>Input:</strong> nums = \
         [2,3,1,1,4]\n<strong>Output:</strong> 2\n</pre>\n\n<p>&nbsp;</p>\n\
         <p><strong>Constraints:</strong></p>\n\
         <ul>\n\t<li><code>1 &lt;= nums.length &lt;= 10<sup>4</sup></code></li>\n</ul>",
        "<div class=\"example-block\">\n<p><strong>Input:</strong> <span class=\"example-io\">nums \
         = \
         [2,3,1,1,4]</span></p>\n\n<p><strong>Output:</strong> <span \
         class=\"example-io\">2</span></p>\n</div>",
        "<pre>\n<b>输入：</b>nums = [2,3,1,1,4]\n<b>输出：</b>2\n</pre>",
        "<strong>Input:</strong>&nbsp;nums = [2,3,1,1,4]",
        "Input: nums = [2,3,1,1,4]<br>\nOutput: 2<br>",
    ]);
    let quoted = "<strong>Input:</strong> s = &quot;011010&quot;, minJump = 2, maxJump = 3";
    run("jump-game-vii", quoted).answers("true\n");
}

#[test]
fn comment_blocks() {
    one_list(&[
        "// [2,3,1,1,4]",
        "# nums = [2,3,1,1,4]",
        "/* Input: nums = [2,3,1,1,4] */",
        "/// Input: nums = [2,3,1,1,4]\n/// Output: 9",
        "-- Input: nums = [2,3,1,1,4]\n-- Output: 2",
        "\"\"\"\nExample 1:\n    Input: nums = [2,3,1,1,4]\n    Output: 2\n\"\"\"",
        "# Input: nums = [2,3,\n#   1,1,4]\n# Output: 2",
        "//输入: nums = [2,3,1,1,4]\n//输出: 2\n//\n// Related Topics 贪心 数组 👍 2345 👎 0",
        "/*\n * @lc app=leetcode id=45 lang=cpp\n *\n * [45] Jump Game II\n *\n * Testcase \
         Example:  \
         '[2,3,1,1,4]'\n *\n * Example 1:\n * \n * \n * Input: nums = [2,3,1,1,4]\n * Output: 2\n \
         * \n */\n\n\
         class Solution {\npublic:\n    int jump(vector<int>& nums) {\n        int n = 0;\n    }\n\
         };\n",
    ]);
    two_cases(&["/**\n * Input: arr = [1,2,0],\n *        start = 2\n * Output: true\n *\n\
                  * Input: arr = [1,2,0], start = 0\n */"]);
}

#[test]
fn result_panels() {
    one_list(&[
        "Wrong Answer\n73 / 110 testcases passed\n\nEditorial\nInput\nnums =\n[2,3,1,1,4]\n\n\
         Use Testcase\n\
         Output\n3\nExpected\n2",
        "Accepted\nRuntime: 0 ms\nCase 1\nCase 2\nInput\nnums =\n[2,3,1,1,4]\nStdout\ni = 0\n\
         [1,2]\n\
         Output\n2\nExpected\n2\nContribute a testcase",
        "Time Limit Exceeded\nLast Executed Input\nUse Testcase\nnums =\n[2,3,1,1,4]",
        "Last executed input:\n[2,3,1,1,4]",
        "Your input\n[2,3,1,1,4]\nOutput\n3\nExpected\n2",
        "Input:\n[2,3,1,1,4]\nOutput:\n3\nExpected:\n2",
        "Case 1\nCase 2\n\nnums =\n[2,3,1,1,4]",
    ]);
    two_cases(&["Input\narr =\n[1,2,0]\nstart =\n2\nOutput\nfalse\nExpected\ntrue\n\
                 Input\narr =\n[1,2,0]\nstart =\n0\nOutput\ntrue\nExpected\nfalse\n"]);
}

#[test]
fn leetgo_test_files() {
    two_cases(&[
        "input:\n[1,2,0]\n2\noutput:\ntrue\n\ninput:\n[1,2,0]\n0\noutput:\nfalse\n",
        "input:\n[1,2,0]\n2\noutput:\n\ninput:\n[1,2,0]\n0\noutput:\n",
    ]);
}

#[test]
fn json_objects() {
    two_cases(&[
        "{\"arr\":[1,2,0],\"start\":2}\n{\"start\":0,\"arr\":[1,2,0]}",
        "{\n  \"arr\": [\n    1,\n    2,\n    0\n  ],\n  \"start\": 2\n}\n\
         {\n  \"arr\": [1, 2, 0],\n  \"start\": 0\n}",
        "{'arr': [1, 2, 0], 'start': 2},\n{'arr': [1, 2, 0], 'start': 0},",
        "{ arr: [1,2,0], start: 2 }\n{ arr: [1,2,0], start: 0 }",
    ]);
}

#[test]
fn every_shape_of_argument() {
    let rows = [
        ("jump-game-iv", "Input: arr = [100,-23,-23,404,100,23,23,23,3,404]\nOutput: 3", "3\n"),
        ("jump-game-v", "d = 1, arr = [7,6,5,4,3,2,1]", "7\n"),
        ("jump-game-vi", "- **Input:** nums = \\[1,-1,-2,4,-7,3\\], k = 2\n- **Output:** 7", "7\n"),
        ("jump-game-vi", "-1,-2,-3\n2", "-4\n"),
        (
            "jump-game-vii",
            "Input: s = \"011010\", minJump = 2, maxJump = 3\nOutput: true",
            "true\n",
        ),
        ("jump-game-vii", "{\"maxJump\": 3, \"s\": \"01101110\", \"minJump\": 2}", "false\n"),
        ("jump-game-vii", "s = '000', minJump = 2, maxJump = 2", "true\n"),
        (
            "snakes-and-ladders",
            "Example 1:\n\n![](snakes.png)\n\nInput: board = [[-1,-1],[-1,3]]",
            "1\n",
        ),
        ("snakes-and-ladders", "{{-1, -1, -1},\n {-1, -1, -1},\n {-1, -1, 9},}", "1\n"),
        (
            "snakes-and-ladders",
            " * Input: board =\n * [[-1,-1,-1],\n * [-1,-1,-1],[-1,-1,-1]]",
            "2\n",
        ),
        ("mad-city", "[1,-1]\n[-1,1]", "[0,1]\n[0]\n"),
        ("game-routes", "3\n[[1,2],[2,3],[1,3]]", "2\n"),
        ("game-routes", "3\n[[1,2],[2,3]]\n2\n[]", "1\n0\n"),
        ("game-routes", "3, [[1,2],[2,3],[1,3]]", "2\n"),
        ("game-routes", "edges = [[1,2],[2,3],[1,3]], n = 3", "2\n"),
        ("game-routes", "{\"n\": 2, \"edges\": [[1, 2], [1, 2]]}", "2\n"),
    ];
    each(rows, |(problem, input, answer)| {
        run(problem, input).answers(answer).quietly();
    });
}

#[test]
fn labels_may_be_numbered_or_loosely_worded() {
    two_cases(&[
        "Input 1: arr = [1,2,0], start = 2\nOutput 1: true\nInput 2: arr = [1,2,0], start = 0\n\
         Output 2: true\n",
        "Sample Input: [1,2,0], 2\nSample Output: true\nSample Input: [1,2,0], 0\n\
         Sample Output: true\n",
        "Input arr = [1,2,0], start = 2\nOutput: true\nInput arr = [1,2,0], start = 0\n",
        "Example 1: [1,2,0], 2\nExample 2: arr: [1,2,0], start: 0\n",
        "arr: [1,2,0], start: 2\nInput: [1,2,0], 0\n",
    ]);
}

#[test]
fn a_case_inside_prose_is_not_skipped_in_silence() {
    each(["Explanation: easy\nnums = [0,1]\n", "And one of my own:\n[0,1]\n"], |rest| {
        let input = format!("Input: nums = [2,0]\nOutput: true\n{rest}");
        run("jump-game", input).answers("true\n").says(&["stdin:4:1", "looks like a case"]);
    });
}

#[test]
fn a_detached_minus_is_no_bullet() {
    run("jump-game-vi", "nums = [1,\n- 5,3], k = 1\n").refuses().says(&["stdin:2:1"]);
}
