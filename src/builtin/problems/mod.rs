//! One file per problem, and the registry.

mod course_schedule;
mod game_on_leaves;
mod game_routes;
mod jump_game;
mod jump_game_ii;
mod jump_game_iii;
mod jump_game_iv;
mod jump_game_v;
mod jump_game_vi;
mod jump_game_vii;
mod longest_flight_route;
mod mad_city;
mod mad_city_escape;
mod permutation_game;
mod planets_cycles;
mod shared;
mod snakes_and_ladders;
mod tree_tag;

use crate::builtin::Problem;

pub static ALL: &[&Problem] = &[
    &jump_game::PROBLEM,
    &jump_game_ii::PROBLEM,
    &jump_game_iii::PROBLEM,
    &jump_game_iv::PROBLEM,
    &jump_game_v::PROBLEM,
    &jump_game_vi::PROBLEM,
    &jump_game_vii::PROBLEM,
    &snakes_and_ladders::PROBLEM,
    &mad_city::PROBLEM,
    &mad_city_escape::PROBLEM,
    &planets_cycles::PROBLEM,
    &game_routes::PROBLEM,
    &course_schedule::PROBLEM,
    &longest_flight_route::PROBLEM,
    &game_on_leaves::PROBLEM,
    &tree_tag::PROBLEM,
    &permutation_game::PROBLEM,
];

pub fn find(slug: &str) -> Option<&'static Problem> {
    ALL.iter().copied().find(|problem| problem.slug == slug)
}
