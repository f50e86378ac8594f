//! Tests text against the patterns of schemas, in time linear in the text.
//!
//! Schemas mix the dialects of Java, ECMAScript and Python. A pattern is read only as far as these agree;
//! the rest is skipped.

mod translate;

use std::collections::BTreeSet;

use regex_lite::{Regex, RegexBuilder};

use crate::collecting::Collected;
use crate::hash::QuickMap;

/// Whether synth tests values against this pattern. One that it cannot read faithfully is skipped.
pub fn is_readable_pattern(pattern: &str) -> bool {
    SchemaPattern::new(pattern).is_some()
}

pub struct SchemaPattern {
    /// Text matches if, in one alternative, each expression gives the answer beside it.
    alternatives: Vec<Vec<(Regex, bool)>>,
    is_for_ascii_only: bool,
}

impl SchemaPattern {
    pub fn new(pattern: &str) -> Option<Self> {
        // A counted repetition is compiled as copies, which every character of the text may visit.
        const MOST_BYTES: usize = 1 << 20;
        let translation = translate::translate(pattern)?;
        let compile = |(source, wanted): &(String, bool)| {
            Some((RegexBuilder::new(source).size_limit(MOST_BYTES).build().ok()?, *wanted))
        };
        let alternatives =
            translation.alternatives.iter().map(|tests| tests.iter().map(compile).try_collected());
        Some(Self {
            alternatives: alternatives.try_collected()?,
            is_for_ascii_only: translation.is_for_ascii_only,
        })
    }

    /// `None` where the dialects may disagree about this text.
    pub fn matches(&self, text: &str) -> Option<bool> {
        let test = |text| {
            let passes = |(regex, wanted): &(Regex, bool)| regex.is_match(text) == *wanted;
            self.alternatives.iter().any(|tests| tests.iter().all(passes))
        };
        // In Java and Python, `$` also matches before a final line break.
        if test(text) || text.strip_suffix('\n').is_some_and(test) {
            return Some(true);
        }
        (text.is_ascii() || !self.is_for_ascii_only).then_some(false)
    }
}

/// Compiles each pattern when a value first needs it, and remembers its verdicts, since values repeat.
#[derive(Default)]
pub struct Patterns<'a> {
    compiled: QuickMap<&'a str, Option<SchemaPattern>>,
    /// By the pattern's address, which is quicker to hash than its text.
    refusals: QuickMap<(*const u8, &'a str), bool>,
    skipped: BTreeSet<String>,
}

impl<'a> Patterns<'a> {
    pub fn refuses(&mut self, pattern: &'a str, text: &'a str) -> bool {
        *self.refusals.entry((pattern.as_ptr(), text)).or_insert_with(|| {
            let compiled = self.compiled.entry(pattern).or_insert_with(|| SchemaPattern::new(pattern));
            let verdict = compiled.as_ref().and_then(|compiled| compiled.matches(text));
            if verdict.is_none() {
                self.skipped.insert(pattern.to_owned());
            }
            verdict == Some(false)
        })
    }

    pub fn into_skipped(self) -> BTreeSet<String> {
        self.skipped
    }
}

#[cfg(test)]
mod tests {
    use super::SchemaPattern;

    fn verdict(pattern: &str, text: &str) -> Option<bool> {
        SchemaPattern::new(pattern)?.matches(text)
    }

    #[test]
    fn each_construct_takes_one_text_and_refuses_its_neighbour() {
        for (pattern, good, bad) in [
            ("[0-9]{3}", "a123b", "a12b"),
            (r"^(?!aws:)[a-z:]+$", "awsx:", "aws:x"),
            (r"^((?!aws:).*)$", "x", "aws:"),
            (r"(?=^.{2,3}$)(^[a-z]+$)", "abc", "abcd"),
            (r"^[a-z-]+(?<!-)$", "a-b", "ab-"),
            (r"^a$|^(?!b)[a-c]+$", "cb", "bc"),
            (r"\A[\w-.]+\Z", "a-.", "a/"),
            (r"^[a-z0-9-.]+$", "a-.", "a/"),
            (r"^[\p{L}\p{Z}\p{N}]*$", "a 1", "a_1"),
            (r"^\P{C}*$", "a ~", "a\tb"),
            (r"^\p{P}+$", "_-!", "$"),
            (r"^[^\s]+$", "a", "a b"),
            (r"^[a[\]]*$", "[a]", "b"),
            (r"^[\u0020-\uD7FF\uD800\uDC00-\uDBFF\uDFFF\t]*$", "a\t", "\u{1}"),
            (r"^\$\{[a-z]+}\_$", "${a}_", "$a_"),
            (r"(?i)^(?!aws)[a-z]+$", "Abc", "AWS"),
            (r"^[a-z]+$", "abc\n", "caf\u{e9}"),
        ] {
            assert_eq!(
                [good, bad].map(|text| verdict(pattern, text)),
                [Some(true), Some(false)],
                "{pattern}"
            );
        }
    }

    #[test]
    fn what_the_dialects_read_differently_is_skipped() {
        let unreadable = [
            r"(a)\1",
            "a*+a",
            "[a-z&&[^b]]",
            "[a[b]]",
            "^((?!a).)*$",
            "(?!a)b",
            r"\p{Han}",
            "a{,3}",
            "[]a]",
            "(",
            "a)",
            r"\Qa\E",
            "^a(?=b)",
            "(a{999}){999}",
            "^a(?i)b",
        ];
        for pattern in unreadable.into_iter().chain([&*"(".repeat(100_000)]) {
            assert!(SchemaPattern::new(pattern).is_none(), "{pattern}");
        }
        assert_eq!(verdict(r"^\p{L}+$", "caf\u{e9}"), None);
        assert_eq!(verdict(r"^\w+$", "caf\u{e9}"), None);
    }

    #[test]
    fn a_pattern_that_defeats_backtracking_gets_an_answer() {
        assert_eq!(verdict("^(a+)+$", &format!("{}!", "a".repeat(5000))), Some(false));
    }
}
