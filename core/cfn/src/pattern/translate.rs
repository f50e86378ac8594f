//! Rewrites a schema's pattern for an engine that has no look-around and no Unicode classes.
//!
//! A look-ahead at the start or a look-behind at the end becomes an expression of its own. A Unicode class
//! becomes its ASCII members, and the pattern then refuses only ASCII text.

use crate::collecting::Collected;

pub(super) struct Translation {
    /// For each alternative, expressions and whether each must match.
    pub alternatives: Vec<Vec<(String, bool)>>,
    pub is_for_ascii_only: bool,
}

enum PatternPart {
    Start,
    End,
    Ahead(String, bool),
    Behind(String, bool),
    Plain(String),
}

enum PatternAtom {
    Character(char),
    /// Members, written as they stand between brackets.
    Class(String),
}

struct PatternReader<'a> {
    rest: &'a str,
    is_for_ascii_only: bool,
}

pub(super) fn translate(pattern: &str) -> Option<Translation> {
    let flags = ["(?i)", "(?s)"].into_iter().find(|flags| pattern.starts_with(flags)).unwrap_or_default();
    let mut reader = PatternReader { rest: &pattern[flags.len()..], is_for_ascii_only: flags == "(?i)" };
    let alternatives = reader.alternatives(0).filter(|_| reader.rest.is_empty())?;
    let alternatives = alternatives.iter().map(|pieces| tests(flags, pieces)).try_collected()?;
    Some(Translation { alternatives, is_for_ascii_only: reader.is_for_ascii_only })
}

fn tests(flags: &str, pieces: &[PatternPart]) -> Option<Vec<(String, bool)>> {
    let leading = pieces
        .iter()
        .take_while(|piece| matches!(piece, PatternPart::Start | PatternPart::Ahead(..)))
        .count();
    let (head, rest) = pieces.split_at(leading);
    let trailing = rest
        .iter()
        .rev()
        .take_while(|piece| matches!(piece, PatternPart::End | PatternPart::Behind(..)))
        .count();
    let (body, tail) = rest.split_at(rest.len() - trailing);
    let start = if head.iter().any(|piece| matches!(piece, PatternPart::Start)) { "^" } else { "" };
    let end = if tail.iter().any(|piece| matches!(piece, PatternPart::End)) { "$" } else { "" };

    let mut tests = vec![(format!("{flags}{start}{}{end}", sequence(body)?), true)];
    for piece in head.iter().chain(tail) {
        match piece {
            PatternPart::Ahead(source, wanted) if !start.is_empty() => {
                tests.push((format!("{flags}^{source}"), *wanted))
            }
            PatternPart::Behind(source, wanted) if !end.is_empty() => {
                tests.push((format!("{flags}{source}$"), *wanted))
            }
            PatternPart::Start | PatternPart::End => {}
            _ => return None,
        }
    }
    Some(tests)
}

fn sequence(pieces: &[PatternPart]) -> Option<String> {
    let sources = pieces.iter().map(|piece| match piece {
        PatternPart::Start => Some("^"),
        PatternPart::End => Some("$"),
        PatternPart::Plain(source) => Some(source.as_str()),
        PatternPart::Ahead(..) | PatternPart::Behind(..) => None,
    });
    sources.collect()
}

fn group(alternatives: &[Vec<PatternPart>]) -> Option<String> {
    let sources: Option<Vec<_>> = alternatives.iter().map(|pieces| sequence(pieces)).try_collected();
    Some(format!("(?:{})", sources?.join("|")))
}

impl PatternReader<'_> {
    fn next(&mut self) -> Option<char> {
        let mut characters = self.rest.chars();
        characters.next().inspect(|_| self.rest = characters.as_str())
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.rest.strip_prefix(prefix).map(|rest| self.rest = rest).is_some()
    }

    fn alternatives(&mut self, depth: usize) -> Option<Vec<Vec<PatternPart>>> {
        const DEEPEST: usize = 32;
        let mut alternatives = vec![Vec::new()];
        while !self.rest.is_empty() && !self.rest.starts_with(')') {
            if self.eat("|") {
                alternatives.push(Vec::new());
                continue;
            }
            let mut pieces = if depth < DEEPEST { self.term(depth)? } else { return None };
            if let Some(quantifier) = self.quantifier() {
                pieces = vec![PatternPart::Plain(format!("(?:{}){quantifier}", sequence(&pieces)?))];
            }
            alternatives.last_mut()?.extend(pieces);
        }
        Some(alternatives)
    }

    fn quantifier(&mut self) -> Option<String> {
        let length = match self.rest.as_bytes() {
            [b'*' | b'+' | b'?', ..] => 1,
            [b'{', b'0'..=b'9', ..] => self.rest.find('}')? + 1,
            _ => return None,
        };
        let (quantifier, rest) = self.rest.split_at(length);
        // Drop the `?` of a lazy quantifier: laziness does not change whether there is a match.
        self.rest = rest.strip_prefix('?').unwrap_or(rest);
        Some(quantifier.to_owned())
    }

    fn term(&mut self, depth: usize) -> Option<Vec<PatternPart>> {
        let piece = match self.next()? {
            '(' => return self.parenthesized(depth),
            '^' => PatternPart::Start,
            '$' => PatternPart::End,
            '\\' if self.eat("A") => PatternPart::Start,
            '\\' if self.eat("Z") || self.eat("z") => PatternPart::End,
            '\\' if self.eat("b") => PatternPart::Plain(self.for_ascii(r"\b")),
            '\\' => match self.escape()? {
                PatternAtom::Character(character) => PatternPart::Plain(literal(character)),
                PatternAtom::Class(members) => PatternPart::Plain(format!("[{members}]")),
            },
            '[' => PatternPart::Plain(self.class()?),
            '.' => PatternPart::Plain(".".to_owned()),
            '*' | '+' | '?' => return None,
            '{' if self.rest.starts_with(|next: char| next == ',' || next.is_ascii_digit()) => return None,
            character => PatternPart::Plain(literal(character)),
        };
        Some(vec![piece])
    }

    fn parenthesized(&mut self, depth: usize) -> Option<Vec<PatternPart>> {
        let opening = ["?=", "?!", "?<=", "?<!", "?:"].into_iter().find(|opening| self.eat(opening));
        let mut alternatives = self.alternatives(depth + 1).filter(|_| self.eat(")"))?;
        Some(vec![match opening {
            Some(look @ ("?=" | "?!")) => PatternPart::Ahead(group(&alternatives)?, look == "?="),
            Some(look @ ("?<=" | "?<!")) => PatternPart::Behind(group(&alternatives)?, look == "?<="),
            _ if alternatives.len() == 1 => return alternatives.pop(),
            _ => PatternPart::Plain(group(&alternatives)?),
        }])
    }

    fn class(&mut self) -> Option<String> {
        let mut class = String::from(if self.eat("^") { "[^" } else { "[" });
        loop {
            let first = self.member()?;
            let is_range = self.rest.starts_with('-') && !self.rest.starts_with("-]");
            class += &match first {
                PatternAtom::Character(low) if is_range && self.eat("-") => match self.member()? {
                    PatternAtom::Character(high) => format!("{}-{}", literal(low), literal(high)),
                    PatternAtom::Class(_) => return None,
                },
                PatternAtom::Character(character) => literal(character),
                PatternAtom::Class(members) if is_range && self.eat("-") => members + &literal('-'),
                PatternAtom::Class(members) => members,
            };
            if self.eat("]") {
                return Some(class + "]");
            }
        }
    }

    fn member(&mut self) -> Option<PatternAtom> {
        match self.next()? {
            '\\' => self.escape(),
            ']' => None,
            '&' if self.rest.starts_with('&') => None,
            // Java nests a class here, unless too few brackets follow to close both.
            '[' if unescaped(self.rest, ']') >= unescaped(self.rest, '[') + 2 => None,
            character => Some(PatternAtom::Character(character)),
        }
    }

    fn escape(&mut self) -> Option<PatternAtom> {
        Some(match self.next()? {
            letter @ ('d' | 'D' | 'w' | 'W' | 's' | 'S') => {
                PatternAtom::Class(self.for_ascii(&format!("\\{letter}")))
            }
            letter @ ('p' | 'P') => {
                let (name, rest) = self.rest.strip_prefix('{')?.split_once('}')?;
                let is_member = ascii_members(name)?;
                self.rest = rest;
                let members = ('\0'..='\x7f').filter(|character| is_member(character) == (letter == 'p'));
                // Add `char::MAX`, since a class may not be empty. No ASCII text contains it.
                PatternAtom::Class(self.for_ascii(&ranges(members.chain([char::MAX]))))
            }
            'x' => PatternAtom::Character(self.code_point(2)?),
            'u' => PatternAtom::Character(self.code_point(4)?),
            'n' => PatternAtom::Character('\n'),
            'r' => PatternAtom::Character('\r'),
            't' => PatternAtom::Character('\t'),
            'f' => PatternAtom::Character('\x0c'),
            other if other.is_ascii_alphanumeric() => return None,
            other => PatternAtom::Character(other),
        })
    }

    fn code_point(&mut self, digits: usize) -> Option<char> {
        let (hexadecimal, rest) = self.rest.split_at_checked(digits)?;
        let character = char::from_u32(u32::from_str_radix(hexadecimal, 16).ok()?);
        self.rest = rest;
        // Half of a UTF-16 pair stands for characters far beyond ASCII.
        self.is_for_ascii_only |= !character.is_some_and(|character| character.is_ascii());
        Some(character.unwrap_or('\u{e000}'))
    }

    fn for_ascii(&mut self, source: &str) -> String {
        self.is_for_ascii_only = true;
        source.to_owned()
    }
}

fn ascii_members(class: &str) -> Option<fn(&char) -> bool> {
    const SYMBOLS: &str = "$+<=>^`|~";
    Some(match class {
        "L" | "Alpha" => char::is_ascii_alphabetic,
        "Lu" | "Upper" => char::is_ascii_uppercase,
        "Ll" | "Lower" => char::is_ascii_lowercase,
        "N" | "Nd" | "Digit" => char::is_ascii_digit,
        "Alnum" => char::is_ascii_alphanumeric,
        "C" | "Cc" | "Cntrl" => char::is_ascii_control,
        "Graph" => char::is_ascii_graphic,
        "Print" => |character| !character.is_ascii_control(),
        "ASCII" => char::is_ascii,
        "Z" | "Zs" => |character| *character == ' ',
        "P" => |character| character.is_ascii_punctuation() && !SYMBOLS.contains(*character),
        "Pc" => |character| *character == '_',
        "Pd" => |character| *character == '-',
        "S" => |character| SYMBOLS.contains(*character),
        "M" | "Cf" => |_| false,
        _ => return None,
    })
}

fn ranges(ascending: impl Iterator<Item = char>) -> String {
    let mut ranges: Vec<(char, char)> = Vec::new();
    for character in ascending {
        match ranges.last_mut() {
            Some((_, high)) if *high as u32 + 1 == character as u32 => *high = character,
            _ => ranges.push((character, character)),
        }
    }
    ranges.into_iter().map(|(low, high)| format!("{}-{}", literal(low), literal(high))).collected()
}

fn literal(character: char) -> String {
    if character.is_ascii_alphanumeric() {
        character.into()
    } else {
        format!("\\x{{{:x}}}", character as u32)
    }
}

fn unescaped(text: &str, wanted: char) -> usize {
    let mut is_escaped = false;
    let is_wanted = |character: &char| {
        let counts = !is_escaped && *character == wanted;
        is_escaped = !is_escaped && *character == '\\';
        counts
    };
    text.chars().filter(is_wanted).count()
}
