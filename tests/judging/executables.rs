//! A program that is already built, in each role.

use std::env::consts::EXE_SUFFIX;

use crate::support::*;

/// Builds a C program with this body and the variables `a` and `b`, and returns its name.
fn build(ws: &Workspace, name: &str, body: &str) -> String {
    let source = format!(
        "#include <stdio.h>\n#include <stdlib.h>\n\
         int number(char *path) {{ int n = 0; fscanf(fopen(path, \"r\"), \"%d\", &n); return n; }}\n\
         int main(int count, char **words) {{ int a = 0, b = 0; {body} }}"
    );
    let name = format!("{name}{EXE_SUFFIX}");
    ws.write("a.c", source).command("gcc").args(["a.c", "-o", &name]).exits(0);
    name
}

#[test]
fn an_executable_is_a_solution_a_reference_or_a_generator() {
    needs!("gcc");
    let ws = Workspace::adding();
    let sum = build(&ws, "sum", r#"scanf("%d %d", &a, &b); printf("%d\n", a + b);"#);
    let five = build(&ws, "five", r#"puts("5");"#);
    let generate = build(&ws, "generate", r#"printf("%d 4\n", atoi(words[1]));"#);
    ws.write("test/2.in", "4 4\n");
    ws.judge(&format!("{sum} {five} --reference {sum}")).report().is("AC AC AC WA");

    let helpers = format!("--generator {generate} --reference {sum}");
    let stress = format!("stress {five} {helpers} --runs 9 -t 30 --json");
    let found = ws.hopjudge(&stress).finish(b"").exits(1).json();
    assert_eq!([&found["input"], &found["expected"]], ["2 4\n", "6\n"]);
    assert_mentions(&ws.judge(&format!("{five} --csv {sum}")).refused(), &["would replace"]);
}

#[test]
fn an_executable_is_a_checker_or_an_interactor() {
    needs!("gcc");
    let ws = Workspace::adding();
    let check = build(&ws, "check", "return number(words[2]) < number(words[3]);");
    ws.judge(&format!("-c 'echo 6' -c 'echo 4' --checker {check}")).report().is("AC WA");
    let talk = build(&ws, "talk", r#"scanf("%d", &a); return a != number(words[1]);"#);
    ws.judge(&format!("-c 'echo 2' -c 'echo 5' --interactor {talk}")).report().is("AC WA");
}
