//! Puts numbers, names and users' text into messages.

use crate::collecting::Collected;

/// Makes users' text safe to print: it may not move the cursor, start a line,
/// turn the direction of writing or be invisible.
pub fn printable(text: &str) -> String {
    let is_format = |character| {
        matches!(character, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let shown = |character: char| match character.is_control() || is_format(character) {
        true => character.escape_default().to_string(),
        false => character.to_string(),
    };
    text.chars().map(shown).collected()
}

/// `1 error`, `2 errors`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

pub fn quoted(names: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    let mut list = String::new();
    for name in names {
        let separator = if list.is_empty() { "" } else { ", " };
        std::fmt::Write::write_fmt(&mut list, format_args!("{separator}`{name}`"))
            .expect("a string takes any text");
    }
    list
}

/// In backticks, and cut short if it is long.
pub fn abridged(text: &str) -> String {
    const MOST_SHOWN: usize = 70;
    match text.char_indices().nth(MOST_SHOWN) {
        Some((end, _)) => format!("`{}...`", &text[..end]),
        None => format!("`{text}`"),
    }
}

#[test]
fn what_could_disguise_a_message_is_escaped() {
    assert_eq!(printable("é\n\u{202e}a\u{200b}"), r"é\n\u{202e}a\u{200b}");
}
