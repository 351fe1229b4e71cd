//! The cases that the original statements leave open, or that tutorials get wrong.

use crate::support::{chain, each, run};

#[track_caller]
fn answers(args: &str, rows: &[(&str, &str)]) {
    each(rows, |(input, answer)| {
        run(args, input).answers(&format!("{answer}\n")).quietly();
    });
}

#[test]
fn jump_game() {
    answers("jump-game", &[("[3,2,0,0,4]", "false"), ("[0]", "true"), ("[1,0,1,1]", "false")]);
    answers("jump-game", &[("[1,2147483647,0,0]", "true")]);
}

#[test]
fn jump_game_ii() {
    answers("jump-game-ii", &[("[0,1]", "-1"), ("[1,1,0,5]", "-1"), ("[8]", "0"), ("[1,1]", "1")]);
    answers("jump-game-ii", &[("[1,2147483647,0,0]", "2")]);
}

#[test]
fn jump_game_iii() {
    answers(
        "jump-game-iii",
        &[
            ("[2,0,2], 0", "false"),          // A shorter jump would reach the 0.
            ("[0,5,2], 2", "true"),           // Backwards.
            ("[1,2,0], 0", "false"),          // Not clamped to the array.
            ("[2,2,0], 1", "false"),          // Nor wrapped round it.
            ("[0,3,1,0], 2", "true"),         // Any 0 will do.
            ("[1,1], 0", "false"),            // There may be none.
            ("[0,2147483647,0], 1", "false"), // No overflow.
        ],
    );
}

#[test]
fn snakes_and_ladders() {
    answers(
        "snakes-and-ladders",
        &[
            ("[[1,1,-1],[1,1,1],[-1,1,1]]", "-1"),
            ("[[-1]]", "0"),
            // The second row runs right to left: its third cell is square 6, its first square 8.
            ("[[-1,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,16,-1],[-1,-1,-1,-1]]", "1"),
            ("[[-1,-1,-1,-1],[-1,-1,-1,-1],[16,-1,-1,-1],[-1,-1,-1,-1]]", "2"),
            // The ladder 2 → 8 ends at the foot of 8 → 9, which is not climbed in the same move.
            ("[[-1,9,-1],[-1,-1,-1],[-1,8,-1]]", "2"),
        ],
    );
}

#[test]
fn a_ladder_on_the_first_square_is_climbed_with_a_warning() {
    run("snakes-and-ladders", "[[-1,-1],[4,-1]]").answers("0\n").says(&["warning", "ladder"]);
}

#[test]
fn a_snake_on_the_last_square_bites_with_a_warning() {
    run("snakes-and-ladders", "[[2,-1],[-1,-1]]").answers("-1\n").says(&["warning", "snake"]);
    // A ladder that ends there still wins, since a move takes only one of them.
    run("snakes-and-ladders", "[[2,-1],[-1,4]]").answers("1\n").says(&["warning", "snake"]);
}

#[test]
fn mad_city() {
    answers(
        "mad-city",
        &[
            ("3\n0 1 3\n", "2\n1 2"),
            ("3\n-1 1 3\n", "2\n1 2"),
            ("[-1,0,2]", "[0,1]"),
            ("[0,0,-1]", "[2]"),
        ],
    );
}

#[test]
fn mad_city_without_a_dead_end_has_a_note() {
    each([("2\n1 1\n", "0\n\n"), ("[0,0]", "[]\n")], |(input, answer)| {
        run("mad-city", input).answers(answer).says(&["dead end", "--safe off-cycle"]);
    });
}

#[test]
fn mad_city_off_cycle() {
    answers(
        "mad-city --safe off-cycle",
        &[("[0,0,-1]", "[1,2]"), ("[1,0]", "[]"), ("2\n1 1\n", "1\n2")],
    );
}

#[test]
fn mad_city_points_to_its_namesake() {
    let triangle = "3 2 1\n2 1\n3 2\n1 3\n";
    each([1, 2, 3, 9, 18, 1000], |cases| {
        run("mad-city", format!("{cases}\n{}", triangle.repeat(cases)))
            .refuses()
            .says(&["mad-city-escape"]);
    });
    let refusal = run("mad-city", "3\n1 2 7\n").refuses();
    assert!(!refusal.stderr.contains("mad-city-escape"), "{refusal}");
}

#[test]
fn game_routes() {
    // Each of 30 steps is doubled, and 2³⁰ = 10⁹ + 7 + 73,741,817.
    let doubled = format!("31 60\n{}", chain(31).repeat(2));
    answers(
        "game-routes",
        &[
            ("1 0", "1"),
            ("n = 1, edges = []", "1"),
            ("2 0", "0"),
            ("3 2\n1 2\n3 2\n", "0"),
            ("3 5\n1 2\n1 2\n2 3\n2 3\n2 3\n", "6"),
            ("4 4\n2 1\n2 3\n1 3\n3 4\n", "1"),
            (&doubled, "73741817"),
        ],
    );
}

#[test]
fn a_cycle_anywhere_is_listed() {
    let rows: [(_, _, &[&str]); 4] = [
        ("game-routes", "90 2\n1 90\n77 77\n", &["77"]),
        ("game-routes", "90 4\n1 90\n55 66\n66 77\n77 55\n", &["55", "66", "77"]),
        ("game-routes", "n = 90, edges = [[1,90],[90,55],[55,66],[66,55]]", &["55", "66"]),
        ("longest-flight-route", "90 3\n1 90\n55 66\n66 55\n", &["55", "66"]),
    ];
    each(rows, |(problem, input, nodes)| {
        let refusal = run(problem, input).refuses();
        let (_, listed) = refusal.stderr.lines().next().unwrap().split_once("cycle").unwrap();
        assert!(
            nodes.iter().all(|node| listed.contains(node)) && !listed.contains("90"),
            "{refusal}"
        );
    });
}

#[test]
fn a_long_cycle_is_shortened() {
    let ring = format!("5000 5000\n{}5000 1\n", chain(5000));
    let refusal = run("game-routes", ring).refuses().says(&["cycle"]);
    assert!(refusal.stderr.len() < 600, "{refusal}");
}

#[test]
fn mad_city_escape() {
    // A triangle 1 2 3, with the tail 1 - 4 - 5.
    let chase = |a: u32, b: u32| format!("1\n5 {a} {b}\n1 2\n2 3\n3 1\n1 4\n4 5\n");
    answers(
        "mad-city-escape",
        &[
            (&chase(2, 2), "NO"),  // Caught at the start.
            (&chase(2, 1), "YES"), // Already on the cycle.
            (&chase(2, 4), "NO"),  // Both would reach 1 together.
            (&chase(5, 4), "YES"), // One step ahead.
            (&chase(4, 5), "NO"),  // They cannot pass on a road.
        ],
    );
    let two_triangles = "1\n6 1 4\n1 2\n2 3\n3 1\n4 5\n5 6\n6 4\n";
    run("mad-city-escape", two_triangles).refuses().says(&["connected"]);
}

#[test]
fn the_wider_family() {
    answers("jump-game-iv", &[("[-2147483648,1,2,2147483647,-2147483648]", "1")]);
    answers("jump-game-v", &[("[2,2,1], 2", "2"), ("[3,1,3,2], 3", "2")]);
    answers(
        "jump-game-vi",
        &[("[1,-9,2], 100", "3"), ("[2147483647,2147483647], 1", "4294967294")],
    );
    answers("jump-game-vii", &[("\"01\", 1, 1", "false"), ("\"0000\", 2, 2", "false")]);
    answers("planets-cycles", &[("3\n1 1 2\n", "1 2 3")]);
    answers("course-schedule", &[("1 1\n1 1\n", "IMPOSSIBLE"), ("2 2\n2 1\n2 1\n", "2 1")]);
    answers(
        "longest-flight-route",
        &[("3 1\n2 3\n", "IMPOSSIBLE"), ("4 3\n2 3\n3 4\n1 4\n", "2\n1 4")],
    );
    answers("game-on-leaves", &[("1\n1 1\n", "Ayush")]);
    answers("permutation-game", &[("1\n1\n", "B")]);
}
