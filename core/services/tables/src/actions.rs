//! The list of IAM's actions.

use std::iter::successors;
use std::sync::LazyLock;

use crate::sorted_text::lines_from;
use crate::wildcard;

/// One action a line, in lower case, sorted; after a tab, the levels of ARN that it takes. It is searched as it is.
static ACTIONS: &str = include_str!("../data/actions.tsv");

/// The number of edits between two words.
type Distance = fn(&str, &str) -> usize;

/// What is wrong with an action or a pattern that the list lacks, and the nearest one that it has, by `distance`.
pub fn mistake(action: &str, distance: fn(&str, &str) -> usize) -> Option<(String, Option<String>)> {
    if exists(action) {
        return None;
    }
    let cause = match action.contains(['*', '?']) {
        true => format!("`{action}` matches no IAM action"),
        false => format!("`{action}` is not an IAM action"),
    };
    Some((cause, nearest(&action.to_ascii_lowercase(), distance).map(|near| spelled_like(action, &near))))
}

/// Whether a pattern covers an action. IAM ignores their case.
pub fn covers(pattern: &str, action: &str) -> bool {
    wildcard::matches_items(pattern.as_bytes(), action.as_bytes(), &b'*', &|wanted, found| {
        *wanted == b'?' || wanted.eq_ignore_ascii_case(found)
    })
}

/// Whether any action of a pattern may apply to a level of ARN, such as `object`.
pub fn may_take(pattern: &str, level: &str) -> bool {
    let pattern = pattern.to_ascii_lowercase();
    let mut levels = matching(&pattern).peekable();
    levels.peek().is_none() || levels.any(|own| own.is_empty() || own.split(' ').any(|own| own == level))
}

static SERVICES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let service_from = |text: &str| Some(from(text).split_once(':')?.0);
    // `;` follows `:`, so the search passes all the actions of one service.
    successors(service_from(""), |service| service_from(&format!("{service};"))).collect()
});

/// The prefix of every service that has actions, sorted.
pub fn services() -> impl Iterator<Item = &'static str> {
    SERVICES.iter().copied()
}

/// Whether the list has this action, or one that this pattern covers.
pub fn exists(pattern: &str) -> bool {
    pattern == "*" || matching(&pattern.to_ascii_lowercase()).next().is_some()
}

/// The actions of the list that a pattern covers, in lower case.
#[inline]
pub fn covered_by(pattern: &str) -> Vec<&'static str> {
    let fixed = pattern.split(['*', '?']).next().unwrap_or_default().to_ascii_lowercase();
    starting_with(&fixed).map(|(action, _)| action).filter(|action| covers(pattern, action)).collect()
}

/// The levels of each action that a pattern in lower case covers.
fn matching(pattern: &str) -> impl Iterator<Item = &'static str> {
    let fixed = pattern.split(['*', '?']).next().unwrap_or_default();
    // IAM takes no wildcard in the name of the service.
    let may_match = fixed.contains(':') && has_pieces(pattern, fixed);
    let candidates = may_match.then(|| starting_with(fixed)).into_iter().flatten();
    candidates.filter(move |(known, _)| covers(pattern, known)).map(|(_, levels)| levels)
}

/// Whether the lines that start with `fixed` have, anywhere, each later piece of a pattern. Searching them as one text
/// is far quicker than matching each.
fn has_pieces(pattern: &str, fixed: &str) -> bool {
    pattern.split(['*', '?']).skip(1).filter(|piece| !piece.is_empty()).all(|piece| {
        let (lines, after) = (from(fixed), from(&format!("{fixed}\x7f")));
        lines[..lines.len() - after.len()].contains(piece)
    })
}

fn starting_with(prefix: &str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = from(prefix).lines().take_while(move |line| line.starts_with(prefix));
    lines.map(|line| line.split_once('\t').unwrap_or((line, "")))
}

/// The list, from its first line that does not sort before `text`.
fn from(text: &str) -> &'static str {
    lines_from(ACTIONS, text)
}

/// For a pattern that matches nothing, the closest action, or for one that ends in `*` the closest such pattern.
fn nearest(pattern: &str, distance: Distance) -> Option<String> {
    const LONGEST_WORTH_A_GUESS: usize = 128;
    let (service, name) = pattern.split_once(':').filter(|_| pattern.len() <= LONGEST_WORTH_A_GUESS)?;
    let is_listed = starting_with(&format!("{service}:")).next().is_some();
    let prefix = format!("{}:", if is_listed { service } else { closest(service, &SERVICES, distance)? });
    if !is_listed && exists(&format!("{prefix}{name}")) {
        return Some(prefix + name);
    }
    let names = starting_with(&prefix).map(|(known, _)| &known[prefix.len()..]);
    Some(match name.strip_suffix('*') {
        Some(start) => {
            let lengths = [start.len(), start.len() + 1, start.len().saturating_sub(1)];
            let mut starts = Vec::new();
            for known in names {
                for length in lengths {
                    starts.extend(known.get(..length));
                }
            }
            format!("{prefix}{}*", closest(start, &starts, distance)?)
        }
        None => format!("{prefix}{}", closest(name, &Vec::from_iter(names), distance)?),
    })
}

fn closest<'a>(word: &str, known: &[&'a str], distance: Distance) -> Option<&'a str> {
    let most_edits = word.len().div_ceil(3);
    let letters = Letters::of(word);
    let near = known.iter().copied().filter(|other| letters.fewest_edits_to(other) <= most_edits);
    let scored = near.map(|other| (distance(word, other), other));
    // Among equals, a longer word keeps more of what was written.
    let (distance, best) =
        scored.min_by_key(|&(distance, other)| (distance, word.len().saturating_sub(other.len())))?;
    (distance <= most_edits).then_some(best)
}

/// How often a word has each ASCII character. It rules out most of the list at far less cost than a distance.
struct Letters {
    counts: [u8; 128],
    length: usize,
}

impl Letters {
    fn of(word: &str) -> Self {
        let mut counts = [0_u8; 128];
        for byte in word.bytes().filter(u8::is_ascii) {
            counts[usize::from(byte)] += 1;
        }
        Self { counts, length: word.chars().count() }
    }

    /// Each character that only one of the two words has takes an edit. `listed` is ASCII.
    fn fewest_edits_to(&self, listed: &str) -> usize {
        let mut unused = self.counts;
        let mut shared = 0;
        for byte in listed.bytes() {
            let count = &mut unused[usize::from(byte & 127)];
            shared += usize::from(*count > 0);
            *count = count.saturating_sub(1);
        }
        self.length.max(listed.len()) - shared
    }
}

/// Gives a guess the capitals of the written text, before and after the mistake,
/// since the list is all lower case.
fn spelled_like(written: &str, guess: &str) -> String {
    let same = |(a, b): &(u8, u8)| a.eq_ignore_ascii_case(b);
    let start = written.bytes().zip(guess.bytes()).take_while(same).count();
    let end = written[start..].bytes().rev().zip(guess[start..].bytes().rev()).take_while(same).count();
    [&written[..start], &guess[start..guess.len() - end], &written[written.len() - end..]].concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_finds_every_action_of_the_list() {
        assert!(ACTIONS.is_ascii() && ACTIONS.lines().is_sorted());
        assert_eq!(starting_with("").find(|(action, _)| !exists(action)), None);
    }

    #[test]
    fn the_first_and_the_last_action_of_a_service_are_found_by_their_endings() {
        for service in services() {
            let all = covered_by(&format!("{service}:*"));
            for action in [all[0], all[all.len() - 1]] {
                assert!(exists(&action.replace(':', ":*")), "{action}");
            }
        }
    }

    #[test]
    fn each_service_is_listed_once() {
        let mut all = Vec::from_iter(ACTIONS.lines().filter_map(|line| Some(line.split_once(':')?.0)));
        all.dedup();
        assert_eq!(Vec::from_iter(services()), all);
    }

    #[test]
    fn letters_never_rule_out_a_word_that_is_near() {
        for word in ["", "getobjekt", "tegobject", "g*t?bject", "getobjéct", "éé", "tttttt"] {
            for (listed, _) in starting_with("s3:") {
                let name = &listed["s3:".len()..];
                assert!(
                    Letters::of(word).fewest_edits_to(name) <= strsim::osa_distance(word, name),
                    "{word}"
                );
            }
        }
        assert_eq!(Letters::of("getobjekt").fewest_edits_to("putobject"), 3);
    }

    #[test]
    fn a_pattern_must_match_something_of_one_service() {
        for pattern in ["*", "s3:*", "s3:get*", "s3:*object", "s3:g?t*tag*", "kms:reencrypt**", "sns:receive"]
        {
            assert!(exists(pattern), "{pattern}");
        }
        for pattern in
            ["", "s3", "s3:", "s3:getobjec", "s3:getobject?", "s*:getobject", "s3:gte*", "zzzz:*", "é:*"]
        {
            assert!(!exists(pattern), "{pattern}");
        }
    }

    #[test]
    fn a_guess_keeps_the_capitals_that_were_written() {
        let guess = |written: &str| mistake(written, strsim::osa_distance)?.1;
        assert_eq!(guess("s3:GetObjekt").unwrap(), "s3:GetObject");
        assert_eq!(guess("s3:GetObjéct").unwrap(), "s3:GetObject");
        assert_eq!(guess("sqs:SendMessages").unwrap(), "sqs:SendMessage");
        assert_eq!(guess("dynamdb:PutItem").unwrap(), "dynamodb:PutItem");
        assert_eq!(guess("ec2:Descibe*").unwrap(), "ec2:Describe*");
        assert_eq!(guess("s3:Zzzzzzzzzzzz"), None);
    }
}
