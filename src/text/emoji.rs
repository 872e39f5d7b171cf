//! Unicode's emoji and their shortcodes, as `build.rs` lists them.

use std::sync::LazyLock;

use fnv::{FnvHashMap, FnvHashSet};

const SELECTOR: char = '\u{fe0f}';

static BY_BARE_FORM: LazyLock<FnvHashMap<String, &str>> = LazyLock::new(|| {
    let all = include_str!(concat!(env!("OUT_DIR"), "/emoji")).lines();
    all.map(|emoji| (emoji.replace(SELECTOR, ""), emoji))
        .collect()
});
static SHORTCODES: LazyLock<FnvHashSet<&str>> = LazyLock::new(|| {
    include_str!(concat!(env!("OUT_DIR"), "/shortcodes"))
        .lines()
        .collect()
});

/// The emoji that a text is, with every variation selector that Unicode gives it.
pub(crate) fn full_form(text: &str) -> Option<&'static str> {
    // Letters and common punctuation are no reason to load the list.
    let may_be_one = text.contains(|c: char| {
        !c.is_ascii() && (!c.is_alphabetic() || c > '\u{2000}') && !"’“”«»—–…".contains(c)
    });
    may_be_one.then(|| BY_BARE_FORM.get(&text.replace(SELECTOR, "")).copied())?
}

pub(crate) fn is_emoji(text: &str) -> bool {
    full_form(text).is_some()
}

pub(crate) fn is_shortcode(name: &str) -> bool {
    SHORTCODES.contains(name)
}
