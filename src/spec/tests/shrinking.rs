//! Each pass, by a minimum that only it reaches.

use super::{generate, numbers, shrunk, spec};

const LIST: &str = "n / a[1..n] // 1 <= n <= 100 / -10^9 <= a[i] <= 10^9";
const GRAPH: &str = "n m / repeat m: u v // 1 <= n, m <= 2*10^5 / u v is a graph on 1..n";
const TREE: &str = "n / repeat n-1: u v // 1 <= n <= 2*10^5 / u v is a tree on 1..n";

/// The minimum on one line, where the bug sees the numbers after the first.
fn minimum(text: &str, failing: &str, shows_on: impl Fn(&[i64]) -> bool) -> String {
    let (best, _) = shrunk(&spec(text), failing, |input| shows_on(&numbers(input)[1..]));
    best.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn rows_are_dropped_and_their_count_follows() {
    assert_eq!(minimum(LIST, "6 4 9 1 7 3 8", |a| a.contains(&7) && a.contains(&9)), "2 7 9");
}

#[test]
fn an_index_follows_what_it_points_at() {
    let text = "n k / a[1..n] // 1 <= k <= n <= 99 / 0 <= a[i] <= 9";
    let is_before_a_five = |v: &[i64]| v[v[0] as usize..].starts_with(&[7, 5]);
    assert_eq!(minimum(text, "7 4 1 2 3 7 5 6 8", is_before_a_five), "2 1 7 5");
}

#[test]
fn a_value_that_the_length_bounds_may_also_stay() {
    let text = "n / a[1..n] // 1 <= n <= 99 / 1 <= a[i] <= n";
    assert_eq!(minimum(text, "6 1 1 1 1 1 3", |a| a.last() == Some(&3)), "3 1 1 3");
}

#[test]
fn a_value_beside_the_list_falls_with_its_length() {
    let text = "n k / a[1..n] // 1 <= n, k <= 99 / a[i] = 0";
    assert_eq!(minimum(text, "5 9 0 0 0 0 0", |v| v[0] == v.len() as i64 + 3), "1 5 0");
}

#[test]
fn a_child_gets_its_grandparent() {
    let text = "n / p[2..n] / c[1..n] // 1 <= n <= 99 / 1 <= p[i] < i / 0 <= c[i] <= 2";
    let is_two_below_one = |v: &[i64]| {
        let (parents, colours) = v.split_at(v.len() / 2);
        let above = |&node: &usize| Some(*parents.get(node.checked_sub(1)?)? as usize - 1);
        let mut twos = (0..colours.len()).filter(|&node| colours[node] == 2);
        twos.any(|node| std::iter::successors(Some(node), above).any(|node| colours[node] == 1))
    };
    assert_eq!(minimum(text, "6 1 2 1 3 5 0 1 0 0 0 2", is_two_below_one), "2 1 1 2");
}

#[test]
fn a_jump_loses_what_it_no_longer_crosses() {
    let lands_on_the_last = |a: &[i64]| a.len() > 1 && a[0] == a.len() as i64 - 1;
    assert_eq!(minimum(LIST, "8 7 0 0 0 0 0 0 0", lands_on_the_last), "2 1 0");
}

#[test]
fn rows_merge_to_keep_their_sum() {
    assert_eq!(minimum(LIST, "4 10 20 30 41", |a| a.iter().sum::<i64>() == 101), "1 101");
}

#[test]
fn a_permutation_stays_one() {
    let text = "n / p[1..n] // 1 <= n <= 99 / p is a permutation";
    let falls_twice = |p: &[i64]| p.windows(3).any(|three| three.is_sorted_by(|a, b| a > b));
    assert_eq!(minimum(text, "8 2 5 8 6 3 7 1 4", falls_twice), "3 3 2 1");
}

#[test]
fn values_are_bisected_ranked_shifted_and_lowered_together() {
    assert_eq!(minimum(LIST, "1 987654321", |a| a[0] >= 123_456), "1 123456");
    assert_eq!(
        minimum(LIST, "2 77777 77777", |a| a.len() == 2 && a[0] == a[1] && a[0] > 40),
        "2 41 41"
    );
    assert_eq!(minimum(LIST, "2 90001 90008", |a| a.len() == 2 && a[1] - a[0] == 7), "2 0 7");
    assert_eq!(
        minimum(LIST, "3 500 -70 9000", |a| a.len() == 3 && a[1] < a[0] && a[0] < a[2]),
        "3 0 -1 1"
    );
}

#[test]
fn a_grid_loses_rows_and_columns() {
    let grid =
        spec("h w / repeat h: row // 1 <= h, w <= 9 / row consists of \".#\" / len(row) = w");
    let (best, _) = shrunk(&grid, "3 5\n#..#.\n.##..\n#...#\n", |input| input.contains(".##"));
    assert_eq!(best, "1 3\n.##\n");
}

#[test]
fn a_stale_state_keeps_two_cases() {
    let text = "t / repeat t: / \tn / \ta[1..n] // 1 <= t, n <= 9 / 0 <= a[i] <= 9";
    let (best, _) = shrunk(&spec(text), "4\n1\n5\n3\n1 2 3\n2\n4 4\n3\n7 7 7\n", |input| {
        let sizes: Vec<&str> = input.lines().skip(1).step_by(2).collect();
        sizes.windows(2).any(|pair| pair[0] > pair[1])
    });
    assert_eq!(best, "2\n2\n0 0\n1\n0\n");
}

fn degrees(ends: &[i64]) -> impl Iterator<Item = usize> {
    let mut sorted = ends.to_vec();
    sorted.sort_unstable();
    sorted.chunk_by(|a, b| a == b).map(<[i64]>::len).collect::<Vec<_>>().into_iter()
}

#[test]
fn edges_go_with_their_nodes_and_labels_are_sorted() {
    let has_loop = |v: &[i64]| v[1..].chunks(2).any(|edge| edge[0] == edge[1]);
    assert_eq!(minimum(GRAPH, "9 4 1 2 5 5 3 9 7 8", has_loop), "1 1 1 1");
    let has_fork = |ends: &[i64]| degrees(ends).any(|degree| degree >= 3);
    assert_eq!(minimum(TREE, "8 5 3 3 8 8 2 8 7 7 1 1 4 6 2", has_fork), "4 1 2 1 3 1 4");
}

#[test]
fn a_cycle_contracts() {
    let text = "n m / repeat m: u v // 1 <= n, m <= 99 / u v is a simple graph on 1..n";
    let is_ring = |v: &[i64]| degrees(&v[1..]).all(|degree| degree == 2);
    assert_eq!(minimum(text, "7 7 1 2 2 3 3 4 4 5 5 6 6 7 7 1", is_ring), "3 3 1 2 1 3 2 3");
}

#[test]
fn three_edges_are_found_among_200_000_in_few_runs() {
    let text = "n m / repeat m: u v w // 1 <= n <= 10^5 / 0 <= m <= 2*10^5 / 0 <= w <= 10^9 / \
                u v is a connected simple graph on 1..n";
    let unweighted = spec(
        &text.replace("10^9", "0").replace("1 <= n", "10^5 <= n").replace("0 <= m", "2*10^5 <= m"),
    );
    let mut lines: Vec<String> = generate(&unweighted, 2, 1).lines().map(str::to_owned).collect();
    for (line, weight) in [(777, "1111"), (99_999, "2222"), (180_001, "3333")] {
        lines[line] = format!("{}{weight}", lines[line].strip_suffix('0').unwrap());
    }
    let has_all =
        |input: &str| [" 1111\n", " 2222\n", " 3333\n"].iter().all(|weight| input.contains(weight));
    let (best, runs) = shrunk(&spec(text), &(lines.join("\n") + "\n"), has_all);
    let edges = numbers(&best)[1];
    assert!(edges == 3 && runs < 1000, "{best} after {runs} runs");
}

#[test]
fn a_sum_just_past_its_bound_is_reached_in_few_runs() {
    let list = spec("n / a[1..n] // 1 <= n <= 99 / 1 <= a[i] <= 10^9 / n is odd");
    let failing = "5\n900000000 850000000 115000000 210000000 195000000\n";
    let runs = std::cell::Cell::new(0);
    let (best, _) = shrunk(&list, failing, |input| {
        assert!(runs.replace(runs.get() + 1) < 3000, "still at {input}");
        numbers(input)[1..].iter().sum::<i64>() >= 1 << 31
    });
    assert_eq!((numbers(&best)[0], numbers(&best)[1..].iter().sum()), (3, 1 << 31));
}
