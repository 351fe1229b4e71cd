//! The ways in which the site words one thing.

use super::Phrase;

/// Shorthands for the patterns of every table.
#[rustfmt::skip]
pub const PARTS: &[(&str, &str)] = &[
    ("{all}", "(?:(?:all|each|every|both|the|of|given) )*"),
    (
        "{items}",
        "(?:values?|integers?|elements?|numbers?|strings?|words?|characters?|letters?|digits?|\
         pairs?|points?|coordinates?|positions?|tuples?|names?|entries|items)",
    ),
    ("{is}", "(?:both )?(?:is|are)(?: both| always)?"),
    ("{distinct}", "(?:pairwise |all )?(?:unique|distinct|different)"),
    (
        "{consists}",
        "(?:only )?(?:consists?|is consisting|contains?|is (?:made up|composed)|are (?:made \
         up|composed)|has|have)(?: only| solely)?(?: of)?(?: only)?",
    ),
    ("{lacks}", "(?:(?:does|do) ?(?:not|n't) (?:contain|have)(?: any)?|(?:contains?|has|have) no)"),
    (
        "{range}",
        concat!(
            r"(?:an integer |integers )?(?:in|within|between) (?:the )?(?:inclusive )?(?:range )?",
            r"(?:of )?\[{a}, ?{b}\](?: \(?inclusive\)?)?",
        ),
    ),
    (
        "{holder}",
        concat!(
            r"(?:(?:the|each|both|a|given|original|input|two|linked|binary|search)[ -])*(?:trees?",
            r"|lists?|BST)",
        ),
    ),
    (
        "{edges}",
        "(?:edges?|roads?|connections?|highways?|corridors?|flights?|paths?|pairs?|\
         relations?|links?)",
    ),
    (
        "{at most}",
        "(?:is |are )?(?:at most|(?:less|smaller) than or equal(?: to)?|(?:does|do|will) \
         ?(?:not|n't) exceed|won't exceed|<=)",
    ),
    ("{ascending}", "(?:an? )?(?:non-?decreasing|non-?descending|ascending|increasing)(?: order)?"),
    (
        "{descending}",
        "(?:an? )?(?:non-?increasing|non-?ascending|descending|decreasing)(?: order)?",
    ),
    (
        "{各不相同}",
        "(?:都|均)?(?:是|为)? ?(?:互不相同|各不相同|不同|唯一|独一无二|不重复|互异) ?的?",
    ),
];

/// Words that add nothing, and what takes their place.
#[rustfmt::skip]
pub const PADDING: &[Phrase] = &[
    (
        concat!(
            r"^(?:the )?(?:given )?(?:inputs?|test ?cases?|tests|test data) (?:is|are|will be) ",
            r"(?:always )?(?:generated|given|guaranteed) (?:such|so|in a way) that:? ",
        ),
        "",
    ),
    (
        concat!(
            r"^(?:it is|it's) (?:also )?guaranteed,? (?:that )?|^you (?:may|can) assume (?:that )?",
            r"|^(?:题目|输入|测试|数据|用例|生成的?)*(?:保证|确保|满足):? ?",
        ),
        "",
    ),
    (r"\b(is|are) guaranteed to be\b", "$1"),
    (r"\b(?:is|are) guaranteed to (\w+)", "$1"),
    (r"\bwill (?:always )?be\b", "is"),
    (r"\bwill (only )?(consist|contain|have)\b", "$1$2"),
    (r"\bwill not (?:contain|have)\b", "does not contain"),
    (r"\.? \((?:i\.e|that is|in other words)[^()]*\)$", ""),
];
