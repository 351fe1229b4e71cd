use std::collections::HashSet;

use super::{generate, numbers, parse, spec};
use crate::model::Shrinker;

fn complaint(text: &str, input: &str) -> Option<String> {
    let error = spec(text).validate(input.as_bytes()).err()?;
    error.report("in").lines().next().map(str::to_owned)
}

#[test]
fn arithmetic_is_as_the_manual_says() {
    for (term, value) in [
        ("-2^2", -4),
        ("2^3^2", 512),
        ("-7/2", -4),
        ("2e5 + 2·10^5 + 2.5e1", 400_025),
        ("10 - 3 - 2", 5),
        ("min(3, 9, 2) * max(1, 4) + abs(2 - 5)", 11),
        ("2^63 - 1", i64::MAX),
        ("-2^63", i64::MIN),
    ] {
        assert_eq!(numbers(&generate(&spec(&format!("x // x = {term}")), 1, 1)), [value], "{term}");
    }
}

#[test]
fn a_comma_lists_subjects_or_starts_a_constraint() {
    let listed = "a b n // 1 ≤ a, b ≤ n, n = 3, a ≠ b";
    assert_eq!(complaint(listed, "1 3 3"), None);
    for input in ["0 3 3", "4 3 3", "1 0 3", "1 4 3", "2 2 3"] {
        assert!(complaint(listed, input).is_some(), "{input}");
    }
    assert_eq!(complaint("n m // 1 <= n <= 5, 1 <= m <= 9", "5 9"), None);
}

#[test]
fn a_broken_rule_is_placed_and_quoted() {
    let list = "n / a[1..n] // 1 <= n <= 5 / 1 <= a[i] <= 9 / a is distinct";
    let tree = "n / repeat n-1: u v // 1 <= n <= 5 / u v is a tree on 1..n";
    for (text, input, expected) in [
        (list, "3\n1 10 2", "in:2:3: a[2] is 10, which breaks `1 <= a[i] <= 9`"),
        (list, "3\n1 2 1", "in:2:5: 1 occurs twice, which breaks `a is distinct`"),
        (list, "99999999999\n1", "in:1:1: n is 99999999999, which breaks `1 <= n <= 5`"),
        (list, "2\n1\n", "in:2:2: a[i]: expected a 64-bit integer, found the end of the input"),
        (list, "1\n1 2", "in:2:3: expected the end of the input, found `2`"),
        (
            tree,
            "3\n1 2\n2 1",
            "in:3:1: the edge 2 1 closes a cycle, which breaks `u v is a tree on 1..n`",
        ),
    ] {
        assert_eq!(complaint(text, input).as_deref(), Some(expected));
    }
}

#[test]
fn a_faulty_spec_is_refused_at_its_line() {
    for (text, expected) in [
        ("n / m // 1 <= n <= 5", "spec:2: `m` has no bounds"),
        ("n // 1 <= n", "spec:1: `n` has no upper bound"),
        ("n // 1 <= n <= 10^19", "spec:1: `n` has no upper bound within 64 bits"),
        ("s // s consists of a-z", "spec:1: `len(s)` has no upper bound"),
        ("n // 1 <= m <= 5", "spec:3: unknown name `m`"),
        ("a[1..n] / n // 1 <= n <= 5", "spec:1: unknown name `n`"),
        ("n // n is prime", "spec:3: expected distinct"),
        ("n / 1 <= n <= 5", "spec:2: a blank line must come"),
        ("n n // 1 <= n <= 5", "spec:1: the name `n` is used twice"),
        ("t / repeat t: / n // 1 <= t, n <= 5", "spec:2: expected indented lines"),
        ("n // 1 <= n <= 5 / n > 7", "spec:4: no input satisfies"),
        ("a b // 1 <= a, b <= 10^18 / a < b / b < a", "spec:"),
        ("a b c // 1 <= a, b, c <= 2 / a != b, b != c != a", "spec:"),
        (
            "n / a[1..n] // 5 <= n <= 9 / 1 <= a[i] <= 4 / a is distinct",
            "spec:6: no input satisfies",
        ),
        ("n / a[1..n] // n = 10^9 / 0 <= a[i] <= 1", "spec:2: even the smallest input would pass"),
        (
            "n / repeat n: a[1..n] // n = 10^18 / a[i] = 0",
            "spec:2: even the smallest input would pass",
        ),
    ] {
        let error = parse(text).err().unwrap_or_else(|| panic!("{text} was accepted"));
        assert!(error.starts_with(expected), "{text}: {error}");
    }
}

#[test]
fn an_empty_list_or_word_keeps_its_line() {
    let text =
        "n / a[1..n] / s / x // n = 0 / a[i] = 1 / s consists of \"#\" # hash / len(s) = n / x = 7";
    assert_eq!(generate(&spec(text), 1, 5), "0\n\n\n7\n");
    assert_eq!(complaint(text, "0 7"), None);
}

#[test]
fn a_size_caps_lengths_as_far_as_the_lower_bounds_allow() {
    let capped = spec("n m / a[1..n] b[1..m] // 1 <= n <= 10^6 / 8 <= m <= 10^6 / a, b = 0");
    let sizes: HashSet<Vec<i64>> =
        (0..60).map(|seed| numbers(&generate(&capped, seed, 3))[..2].to_vec()).collect();
    assert_eq!(sizes, HashSet::from([vec![1, 8], vec![2, 8], vec![3, 8]]));
}

#[test]
fn tight_inputs_are_built_rather_than_searched_for() {
    for (text, tokens) in [
        ("a[1..10^5] // 1 <= a[i] <= 10^5 / a is distinct", 100_000),
        ("a[1..10^5] // 1 <= a[i] < a[i+1] <= 10^5 + 1 / a[i] <= 10^5 / 1 <= a[i]", 100_000),
        ("repeat 300*299/2: u v // u v is a simple graph on 1..300", 300 * 299),
        ("repeat 300*301/2: l r // 1 <= l <= r <= 300 / l r is distinct", 300 * 301),
        ("a[1..10^5] // 0 <= a[i] <= 10^9 / sum(a) = 12345", 100_000),
        ("repeat 10^4: l r // 1 <= l <= r <= 10^9 / r[i] < l[i+1]", 20_000),
    ] {
        let spec = spec(text);
        let input = generate(&spec, 1, 10);
        assert_eq!(spec.values_in(input.as_bytes()), Some(tokens), "{text}");
    }
}

#[test]
fn styles_bring_ties_bounds_chains_and_stars() {
    let list = spec("a[1..50] // -10^9 <= a[i] <= 10^9");
    let lists: Vec<Vec<i64>> = (0..200).map(|seed| numbers(&generate(&list, seed, 50))).collect();
    assert!(lists.iter().any(|a| a.iter().all(|&value| value == 1_000_000_000)));
    assert!(lists.iter().any(|a| a.contains(&-1_000_000_000) && a.contains(&0)));
    assert!(lists.iter().any(|a| a.is_sorted_by(|a, b| a < b)));

    let tree = spec("repeat 49: u v // u v is a tree on 1..50");
    let greatest_degree = |seed| {
        let ends = numbers(&generate(&tree, seed, 50));
        (1..=50).map(|node| ends.iter().filter(|&&end| end == node).count()).max().unwrap()
    };
    let degrees: HashSet<usize> = (0..60).map(greatest_degree).collect();
    assert!(degrees.contains(&2) && degrees.contains(&49), "{degrees:?}");
}
