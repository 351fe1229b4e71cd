//! The parts of C++23 that the sites' compilers have and an older one lacks.

use crate::run::lang::c::gcc;
use crate::run::language::Unit;

/// The end of a scope's name, and its recent members.
const RECENT: [(&str, &str); 3] = [
    (
        "std",
        "format format_to vformat formatter print println flat_map flat_set flat_multimap \
         flat_multiset generator mdspan expected unexpected byteswap to_underlying unreachable \
         bind_back forward_like from_range move_only_function",
    ),
    (
        "ranges",
        "to iota contains contains_subrange starts_with ends_with fold_left fold_left_first \
         fold_right fold_right_last find_last find_last_if find_last_if_not shift_left shift_right",
    ),
    (
        "views",
        "enumerate zip zip_transform adjacent adjacent_transform pairwise pairwise_transform slide \
         chunk chunk_by stride repeat cartesian_product join_with as_const as_rvalue",
    ),
];
const RECENT_METHODS: &str = "append_range prepend_range insert_range assign_range push_range";

/// Only the first error is read, since it may be the cause of all the others.
pub fn feature(unit: &Unit, errors: &str) -> Option<String> {
    let compiler = unit.tool.command[0].display();
    if ["sorry, unimplemented", "internal compiler error"].iter().any(|it| errors.contains(it)) {
        return Some(format!("{compiler} is unable to compile it: install a newer GCC"));
    }
    let error = errors.lines().find(|line| line.contains("error: "))?;
    if gcc::is_old(unit.tool) {
        let version = &unit.tool.version;
        return Some(format!("GCC {version} is too old to tell a slip from newer C++: {error}"));
    }
    let has_this = unit.source.tree().span().has_any(&["( this auto", "( this const"]);
    // Such a lambda with no declared result is taken to return nothing, which it may not.
    let is_misguessed = error.contains("void") && error.contains('‘') && unit.interface.is_some();
    let is_about_this = errors.contains("hopjudge::Recursi") || error.contains("before ‘this’");
    let feature = if has_this && (is_about_this || is_misguessed) {
        "a `this` parameter"
    } else if errors.contains("is defined in header") {
        return None;
    } else {
        recent_name(unit, error)?
    };
    Some(format!(
        "it uses {feature} of C++23, which {compiler} is too old for: install GCC 15, or \
         thereabouts, and name it in CXX"
    ))
}

fn recent_name<'a>(unit: &Unit, error: &'a str) -> Option<&'a str> {
    let mut quoted = error.split(['‘', '’', '\'']).skip(1).step_by(2);
    let first = quoted.next()?;
    let is_in = |names: &str, name: &str| names.split(' ').any(|recent| recent == name);

    if ["has no member named", "no member named"].iter().any(|it| error.contains(it)) {
        let names = error.split(['‘', '’', '\'']);
        let method = names.into_iter().find(|name| is_in(RECENT_METHODS, name));
        if method.is_some() {
            return method.filter(|_| error.contains("std::"));
        }
    }
    if ["not a member of", "member named", "in namespace"].iter().any(|it| error.contains(it)) {
        let scope = quoted.next()?;
        let (_, names) = RECENT.iter().find(|(end, _)| scope.ends_with(end))?;
        return is_in(names, first).then_some(first);
    }

    // With no `std::`, only the way that it is used tells the library's name from a slip.
    let tree = unit.source.tree();
    let is_used_so = tree.span().words().windows(3).any(|words| match *words {
        [name, "(", text] => name == first && text.starts_with('"'),
        [name, "<", _] => name == first,
        _ => false,
    });
    let is_unknown = ["not declared", "undeclared", "not name a type", "no template named"];
    (is_unknown.iter().any(|it| error.contains(it)) && is_in(RECENT[0].1, first) && is_used_so)
        .then_some(first)
}
