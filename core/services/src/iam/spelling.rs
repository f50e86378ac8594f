//! Text that is known in part, such as the ARN of a queue that has no name yet, and whether a pattern matches it.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::ElementId;
use formwork_tables::wildcard;

use crate::certainty::Certainty;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Glyph {
    Byte(u8),
    /// The wildcard `*`.
    Star,
    /// The wildcard `?`.
    One,
    /// The region or the account of a stack that names none.
    Region,
    Account,
    /// Unknown text with neither `:` nor `/`.
    Field,
    /// Unknown text.
    Any,
    /// Unknown text that is the same wherever it has this number, as a parameter's is.
    Variable(u64),
    /// The random part of a generated name, which nobody can write out beforehand.
    Random(ElementId),
}

impl Glyph {
    fn stretches(self) -> bool {
        !matches!(self, Self::Byte(_) | Self::One | Self::Random(_))
    }

    /// Whether this glyph, which stands for text of any length, may include `other`,
    /// which has a fixed length.
    fn may_hold(self, other: Self) -> bool {
        matches!(self, Self::Star | Self::Any | Self::Variable(_))
            || !matches!(other, Self::Byte(b':' | b'/') | Self::Random(_))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spelling(pub Vec<Glyph>);

/// No ARN is longer, and matching takes the product of two lengths.
const LONGEST: usize = 2048;

impl Spelling {
    pub fn of(text: &str) -> Self {
        let mut spelling = Self::default();
        spelling.push_text(text);
        spelling
    }

    /// Adds text in which `*`, `?` and policy variables such as `${aws:username}` have their meaning in IAM.
    pub fn push_text(&mut self, mut text: &str) {
        // A search for two characters is slow to set up.
        while text.contains('$')
            && let Some((before, (_, after))) =
                text.split_once("${").and_then(|(before, rest)| Some((before, rest.split_once('}')?)))
        {
            self.push_text(before);
            self.0.push(Glyph::Any);
            text = after;
        }
        self.0.add_all(text.bytes().map(|byte| match byte {
            b'*' => Glyph::Star,
            b'?' => Glyph::One,
            byte => Glyph::Byte(byte),
        }));
    }

    /// Reads every partition as `aws`, since an app cannot span two.
    pub fn in_one_partition(mut self) -> Self {
        const START: &str = "arn:aws-";
        if self.starts_with(START)
            && let Some(length) = self.0[START.len()..].iter().position(|glyph| *glyph == Glyph::Byte(b':'))
        {
            self.0.drain(START.len() - 1..START.len() + length);
        }
        self
    }

    pub fn starts_with(&self, text: &str) -> bool {
        self.0.len() >= text.len()
            && text.bytes().zip(&self.0).all(|(byte, glyph)| *glyph == Glyph::Byte(byte))
    }

    pub fn before(mut self, glyph: Glyph) -> Self {
        self.0.push(glyph);
        self
    }

    pub fn after(mut self, glyph: Glyph) -> Self {
        self.0.insert(0, glyph);
        self
    }

    /// The same with no wildcard, as `StringEquals` reads a value.
    pub fn literally(self) -> Self {
        let plain = |glyph| match glyph {
            Glyph::Star => Glyph::Byte(b'*'),
            Glyph::One => Glyph::Byte(b'?'),
            other => other,
        };
        Self(self.0.into_iter().map(plain).collected())
    }

    /// The text, with `…` for each part that is not known.
    pub fn outline(&self) -> String {
        let mut bytes = Vec::with_capacity(self.0.len());
        for glyph in &self.0 {
            match glyph {
                Glyph::Byte(byte) => bytes.push(*byte),
                Glyph::Star => bytes.push(b'*'),
                Glyph::One => bytes.push(b'?'),
                _ => bytes.add_all("…".bytes()),
            }
        }
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// The fewest characters that it can have, white space aside.
    pub fn shortest(&self) -> usize {
        let length = |glyph: &Glyph| match glyph {
            Glyph::Byte(byte) => usize::from(byte.is_ascii_graphic()),
            Glyph::Star | Glyph::One | Glyph::Random(_) => 1,
            Glyph::Region => "us-east-1".len(),
            Glyph::Account => "111122223333".len(),
            Glyph::Field | Glyph::Any | Glyph::Variable(_) => 0,
        };
        self.0.iter().map(length).sum()
    }

    /// Whether this pattern matches the text, whatever the unknown parts turn out to be.
    pub fn matches(&self, text: &Self) -> Certainty {
        if self.0.len().max(text.0.len()) > LONGEST {
            return Certainty::Maybe;
        }
        // ARNs mostly start alike, and then differ in plain text.
        let is_shared = |(own, other): &(&Glyph, &Glyph)| own == other && matches!(own, Glyph::Byte(_));
        let shared = self.0.iter().zip(&text.0).take_while(is_shared).count();
        let (pattern, text) = (&self.0[shared..], &text.0[shared..]);
        if let ([Glyph::Byte(_), ..], [Glyph::Byte(_), ..]) = (pattern, text) {
            return Certainty::No;
        }
        let is_same = |&wanted: &Glyph, &found: &Glyph| match wanted {
            Glyph::One => !found.stretches(),
            Glyph::Any => false,
            _ => wanted == found,
        };
        match wildcard::matches_items(pattern, text, &Glyph::Star, &is_same) {
            true => Certainty::Yes,
            false => Certainty::Maybe & Self::may_equal(pattern, text).into(),
        }
    }

    /// Whether some text fits both. Row `i` holds the positions in `other` that the first `i` glyphs can reach.
    fn may_equal(glyphs: &[Glyph], other: &[Glyph]) -> bool {
        let mut row = vec![false; other.len() + 1];
        let mut next = vec![false; other.len() + 1];
        row[0] = true;
        for own in glyphs.iter().copied().map(Some).chain([None]) {
            for at in 0..row.len() {
                if !row[at] {
                    continue;
                }
                let theirs = other.get(at).copied();
                next[at] |= own.is_some_and(Glyph::stretches);
                if theirs.is_some_and(Glyph::stretches) {
                    row[at + 1] = true;
                }
                let (Some(own), Some(theirs)) = (own, theirs) else { continue };
                match (own.stretches(), theirs.stretches()) {
                    (true, false) => row[at + 1] |= own.may_hold(theirs),
                    (false, true) => next[at] |= theirs.may_hold(own),
                    (false, false) => {
                        next[at + 1] |= own == theirs || own == Glyph::One || theirs == Glyph::One
                    }
                    (true, true) => {}
                }
            }
            if own.is_none() || !next.contains(&true) {
                return own.is_none() && row[other.len()];
            }
            std::mem::swap(&mut row, &mut next);
            next.fill(false);
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn generated(prefix: &str, id: usize) -> Spelling {
        Spelling(
            [Spelling::of(prefix).0, vec![Glyph::Field, Glyph::Random(ElementId(id)), Glyph::Field]].concat(),
        )
    }

    #[test]
    fn a_generated_name_is_matched_by_itself_and_by_wildcards_alone() {
        let queue = generated("sqs:", 1);
        assert_eq!(queue.matches(&queue), Certainty::Yes);
        assert_eq!(Spelling::of("sqs:*").matches(&queue), Certainty::Yes);
        assert_eq!(Spelling::of("sqs:Main-*").matches(&queue), Certainty::Maybe);
        assert_eq!(Spelling::of("sqs:${aws:username}").matches(&queue), Certainty::Maybe);
        assert_eq!(Spelling::of("sqs:jobs").matches(&queue), Certainty::No);
        assert_eq!(Spelling::of("sqs:*/*").matches(&queue), Certainty::No);
        assert_eq!(generated("sqs:", 2).matches(&queue), Certainty::No);
    }

    #[test]
    fn partitions_are_one() {
        assert_eq!(Spelling::of("arn:aws-us-gov:s3").in_one_partition(), Spelling::of("arn:aws:s3"));
    }

    /// Every pattern and text of up to four glyphs, against every way to fill in the text's one unknown part.
    #[test]
    fn a_certain_answer_holds_for_every_value() {
        let words = |letters: &str| {
            let mut all = vec![String::new()];
            for _ in 0..4 {
                let longer = all.iter().flat_map(|word| letters.chars().map(move |c| format!("{word}{c}")));
                all = std::iter::once(String::new()).chain(longer).collect();
            }
            all
        };
        let values = words("a:");
        for pattern in words("a:*?") {
            for text in words("a:_").iter().filter(|text| text.matches('_').count() == 1) {
                let answer = Spelling::of(&pattern).matches(&Spelling::of(&text.replace('_', "${x}")));
                let holds = |value: &String| {
                    let text = text.replace('_', value);
                    formwork_tables::actions::covers(&pattern, &text)
                };
                match answer {
                    Certainty::Yes => assert!(values.iter().all(holds), "{pattern} {text}"),
                    Certainty::No => assert!(!values.iter().any(holds), "{pattern} {text}"),
                    Certainty::Maybe => assert!(values.iter().any(holds), "{pattern} {text}"),
                }
            }
        }
    }
}
