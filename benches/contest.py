"""From a save to its verdict, the cost of a driver, and talking to an interactor."""

import json
import os
import shutil
import subprocess
import sys
import time

from measure import NOTHING, WORK, Comparison, Cost, output, race, ratios, script

FOLDER = WORK / "contest"
EXCHANGES = 100_000

PROGRAM = """#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<long long> values(n);
    for (auto &value : values) cin >> value;
    sort(values.begin(), values.end());
    map<long long, int> counts;
    for (auto value : values) counts[value]++;
    cout << counts.size() << "\\n";
}
"""

METHOD = """class Solution {
public:
    int countDistinct(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        map<int, int> counts;
        for (int value : nums) counts[value]++;
        return counts.size();
    }
};
"""

BARE_MAIN = """int main() {
    vector<int> nums(3);
    for (int &value : nums) cin >> value;
    cout << Solution().countDistinct(nums);
}
"""

FUNCTION = "class Solution:\n    def countDistinct(self, nums):\n        return len(set(nums))\n"

INTERACTOR = f"""#include <stdio.h>
int main(void) {{
    for (int asked = 0, reply; asked < {EXCHANGES}; asked++) {{
        printf("%d\\n", asked), fflush(stdout);
        if (scanf("%d", &reply) != 1 || reply != asked) return 1;
    }}
}}
"""

ECHO = """#include <stdio.h>
int main(void) { for (int n; scanf("%d", &n) == 1;) printf("%d\\n", n), fflush(stdout); }
"""

SAMPLES = [([1, 2, 2], 2), ([5], 1), ([3, 1, 2, 1], 3)]


def write_samples() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    (FOLDER / "test").mkdir(parents=True)
    for number, (values, answer) in enumerate(SAMPLES):
        text = f"{len(values)}\n{' '.join(map(str, values))}\n"
        (FOLDER / "test" / f"{number}.in").write_text(text)
        (FOLDER / "test" / f"{number}.out").write_text(f"{answer}\n")
    examples = (f"Input: nums = {values}\nOutput: {answer}\n" for values, answer in SAMPLES)
    (FOLDER / "statement.txt").write_text("".join(examples))


def edited(name: str) -> str:
    """A shell line that changes a source, so that no cached build fits it."""
    return f'echo "// $RANDOM$RANDOM" >> contest/{name}\n'


def under_watch(saves: int) -> Cost:
    command = ["../hopjudge", "judge", "a.cpp", "--watch", "--json"]
    waits = []
    with subprocess.Popen(
        command, cwd=FOLDER, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as judge:
        assert judge.stdout is not None
        judge.stdout.readline()
        for _ in range(saves):
            started = time.perf_counter()
            (FOLDER / "a.cpp").write_text(f"{PROGRAM}// {time.time_ns()}\n")
            report = json.loads(judge.stdout.readline())
            waits.append(time.perf_counter() - started)
            if report["summary"] != {"passed": len(SAMPLES), "failed": 0}:
                sys.exit("the watched solution did not pass")
        judge.terminate()
    return Cost(ms=1000 * min(waits), mib=0)


def saving() -> list[Comparison]:
    (FOLDER / "a.cpp").write_text(PROGRAM)
    ours = script("save.sh", edited("a.cpp") + "./hopjudge judge contest/a.cpp -d contest/test")
    loop = 'for f in contest/test/*.in; do contest/a < "$f" | cmp -s - "${f%.in}.out"; done'
    by_hand = script("by-hand.sh", f"g++ -O2 -o contest/a contest/a.cpp\n{loop}")
    we, they = race(15, NOTHING, ours, by_hand)
    return [
        ("From saving C++ to the verdict on three samples ÷ `g++ -O2` and a loop", we, they),
        ("The same under `--watch`", under_watch(15), they),
    ]


def drivers() -> list[Comparison]:
    (FOLDER / "sol.py").write_text(FUNCTION)
    os.environ["PYTHON"] = sys.executable
    judge = "./hopjudge judge -d contest/statement.txt"
    python, bare = race(21, NOTHING, f"{judge} contest/sol.py", f"{sys.executable} -c pass")

    (FOLDER / "sol.cpp").write_text(METHOD)
    opening = "#include <bits/stdc++.h>\nusing namespace std;\n"
    (FOLDER / "bare.cpp").write_text(opening + METHOD + BARE_MAIN)
    # With an empty cache neither has a precompiled header, so only the driver differs.
    cold = "rm -rf contest/cache; XDG_CACHE_HOME=$PWD/contest/cache "
    driven, undriven = race(
        5,
        NOTHING,
        script("driven.sh", f"{cold}{judge} contest/sol.cpp"),
        script("undriven.sh", f"{cold}./hopjudge run contest/bare.cpp contest/test/0.in 2>&1"),
    )
    return [
        ("Three examples in Python ÷ a bare start of the interpreter", python, bare),
        ("Building and judging C++ with the driver ÷ with a `main`", driven, undriven),
    ]


def interaction() -> list[Comparison]:
    for name, source in ("interactor", INTERACTOR), ("echo", ECHO):
        (FOLDER / f"{name}.c").write_text(source)
        output(f"gcc -O2 -o contest/{name} contest/{name}.c")
    os.mkfifo(FOLDER / "back")
    ours = (
        "./hopjudge judge contest/echo -d contest/test/0.in --interactor contest/interactor -t 60"
    )
    pipes = script("pipes.sh", "contest/interactor < contest/back | contest/echo > contest/back")
    we, they = race(7, NOTHING, ours, pipes)
    return [(f"{EXCHANGES:,} exchanges with an interactor ÷ two bare pipes", we, they)]


def contest() -> None:
    write_samples()
    ratios(saving() + drivers() + interaction())
