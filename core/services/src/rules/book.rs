//! Reads the files of rules. A file is opened only for an app that uses its type, and a rule is parsed only for a
//! resource that has the part which the rule is about.

use std::sync::{Mutex, OnceLock};

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::check::{Check, Severity};

use super::files::{self, RuleFile};
use super::forms;
use crate::notation::formula::{Formula, Operand};
use crate::notation::parser::{LetBinding, NotationParser, Parsed};
use crate::notation::path::ValuePath;

pub(super) struct ServiceRule {
    pub check: Check,
    pub formula: Formula,
    /// What each `${…}` of the cause shows.
    pub shown: Vec<Operand>,
    /// The warning to give in place of an error, where the failure is not certain.
    pub doubt: Check,
    /// The types that its joins search, without their `AWS::`.
    pub joined: Vec<&'static str>,
}

/// A rule of one type, before its formula is needed.
pub(super) struct ListedRule {
    pub heading: &'static Heading,
    /// Where in the resource it applies.
    pub scope: &'static ValuePath,
    chapter: &'static Chapter,
    section: &'static RuleSection,
    parsed: OnceLock<Box<ServiceRule>>,
}

impl ListedRule {
    pub fn parsed(&self) -> &ServiceRule {
        self.parsed.get_or_init(|| {
            let rule = self.chapter.rule(self.section, self.heading);
            Box::new(rule.unwrap_or_else(|fault| panic!("{fault}")))
        })
    }
}

/// All of a rule that can be read without parsing its formula.
pub(super) struct Heading {
    pub file: &'static str,
    pub line: usize,
    /// Without the file's prefix, unless it has one of its own.
    short_name: &'static str,
    pub level: &'static str,
    pub source: &'static str,
    pub formula: &'static str,
    pub cause: &'static str,
    /// Without one, the remedy is worked out from the formula.
    pub help: Option<&'static str>,
    /// How many of the file's bindings stand above it.
    bindings: usize,
}

/// How a rule is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// Someone has met the failure on AWS.
    Reproduced,
    /// A source says so.
    Stated,
    /// It is model-written from memory, so it only warns.
    Recalled,
}

impl Evidence {
    /// The best that any of the sources on a `source` line gives.
    pub fn of(sources: &str) -> Self {
        if sources.split(' ').any(|source| source == "cdk-preflight") {
            Self::Reproduced
        } else if sources == "recall" {
            Self::Recalled
        } else {
            Self::Stated
        }
    }

    /// As messages and JSON have it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Reproduced => "reproduced",
            Self::Stated => "stated",
            Self::Recalled => "recalled",
        }
    }
}

impl Heading {
    /// Whether its level names this check.
    pub fn is_of(&self, check: &Check) -> bool {
        self.level == check.name()
    }

    pub fn is_error(&self) -> bool {
        match self.level {
            "error" => true,
            "warning" | "at-creation" => false,
            _ => Check::ALL.iter().any(|check| self.is_of(check) && check.severity() == Severity::Error),
        }
    }

    pub fn name(&self) -> String {
        if self.short_name.contains('/') {
            self.short_name.to_owned()
        } else {
            format!("{}/{}", self.file, self.short_name)
        }
    }
}

/// A file, divided into its parts.
#[derive(Default)]
pub(super) struct Chapter {
    bindings: Vec<LetBinding>,
    pub sections: Vec<RuleSection>,
}

pub(super) struct RuleSection {
    written: &'static str,
    /// Without their `AWS::`. One that is listed with two paths is here twice.
    pub types: Vec<&'static str>,
    /// For each of `types`, where in the resource the rules apply.
    pub scopes: Vec<ValuePath>,
    pub rules: Vec<Heading>,
}

/// The rules of a type, errors first.
pub(super) fn rules_of(short_name: &str) -> &'static [ListedRule] {
    static LISTED: Mutex<Vec<(String, &[ListedRule])>> = Mutex::new(Vec::new());
    let mut listed = LISTED.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    if let Some((_, rules)) = listed.iter().find(|(name, _)| name == short_name) {
        return rules;
    }
    let mut errors = Vec::new();
    let mut warnings = Vec::new();
    for file in files::all().iter().filter(|file| file.covers(short_name) || file.covers("*")) {
        let chapter = file.chapter().as_ref().unwrap_or_else(|fault| panic!("{fault}"));
        for section in &chapter.sections {
            for subject in
                (0..section.types.len()).filter(|&at| [short_name, "*"].contains(&section.types[at]))
            {
                for heading in &section.rules {
                    let scope = &section.scopes[subject];
                    let rule = ListedRule { heading, scope, chapter, section, parsed: OnceLock::new() };
                    if heading.is_error() { &mut errors } else { &mut warnings }.push(rule);
                }
            }
        }
    }
    errors.append(&mut warnings);
    let rules = &*errors.leak();
    listed.push((short_name.to_owned(), rules));
    rules
}

impl RuleFile {
    pub(super) const fn new(name: &'static str, text: &'static str) -> Self {
        Self { name, text, chapter: OnceLock::new() }
    }

    /// Whether it may have a section for a type, by its name and its first line alone.
    fn covers(&self, short_name: &str) -> bool {
        let namespace = short_name.split_once(':').map_or(short_name, |(namespace, _)| namespace);
        let others = self.text.strip_prefix("also ").and_then(|rest| rest.lines().next());
        namespace.eq_ignore_ascii_case(self.name)
            || others.is_some_and(|others| others.split(' ').any(|it| it == namespace))
    }

    pub(super) fn chapter(&self) -> &Parsed<Chapter> {
        self.chapter.get_or_init(|| {
            let mut chapter = Chapter::default();
            let mut source = None;
            for (line, entry) in entries(self.text) {
                chapter
                    .add(self, line, entry, &mut source)
                    .map_err(|fault| located(self.name, line, &fault))?;
            }
            Ok(chapter)
        })
    }
}

fn parser<'b>(text: &'static str, bindings: &'b [LetBinding]) -> NotationParser<'b> {
    let mut parser = NotationParser::new(text, bindings);
    parser.forms = forms::named;
    parser
}

fn located(file: &str, line: usize, fault: &str) -> String {
    format!("{file}.rules:{line}: {fault}")
}

/// Each line that starts at the margin, with its number and the indented lines below it.
fn entries(text: &'static str) -> Vec<(usize, &'static str)> {
    let mut entries = Vec::<(usize, &str)>::new();
    let mut offset = 0;
    let mut start = None;
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let end = offset + line.trim_ascii_end().len();
        match (start, entries.last_mut()) {
            _ if end == offset || line.starts_with('#') => start = None,
            (Some(start), Some((_, entry))) if line.starts_with(' ') => *entry = &text[start..end],
            _ => {
                start = Some(offset);
                entries.push((index + 1, &text[offset..end]));
            }
        }
        offset += line.len();
    }
    entries
}

impl Chapter {
    fn add(
        &mut self,
        file: &RuleFile,
        line: usize,
        entry: &'static str,
        source: &mut Option<&'static str>,
    ) -> Parsed<()> {
        if entry.starts_with('[') {
            let subjects = parser(entry, &self.bindings).whole(NotationParser::subjects)?;
            let types: Vec<_> = subjects.iter().map(|(type_name, _)| *type_name).collected();
            if let Some(foreign) = types.iter().find(|type_name| !file.covers(type_name)) {
                return Err(format!(
                    "for `{foreign}`, the file's first line must name its namespace after `also`"
                ));
            }
            let scopes: Vec<_> = subjects.into_iter().map(|(_, scope)| scope).collected();
            self.sections.push(RuleSection { written: entry, types, scopes, rules: Vec::new() });
            *source = None;
            return Ok(());
        }
        match entry.split_once(' ').ok_or("expected a section, `source`, `let` or a rule")? {
            ("", _) => return Err("an indented line has no rule just above it".to_owned()),
            ("also", _) if line > 1 => return Err("`also` stands only on the first line".to_owned()),
            ("also", _) => {}
            ("source", sources) => {
                let is_known = |it: &str| {
                    it.contains(':') || matches!(it, "reference" | "cdk-preflight") || sources == "recall"
                };
                if let Some(unknown) = sources.split(' ').find(|it| !is_known(it) || it.contains('\n')) {
                    return Err(format!("`{unknown}` is no source"));
                }
                *source = Some(sources);
            }
            ("let", rest) => {
                let (name, rest) = rest.split_at(rest.find([':', ' ']).unwrap_or(0));
                let text = rest
                    .strip_prefix(':')
                    .or(rest.strip_prefix(" ="))
                    .ok_or("expected `let name:` or `let name =`")?;
                if self.bindings.iter().any(|binding| binding.name == name) {
                    return Err(format!("`${name}` is defined twice"));
                }
                self.bindings.push(LetBinding { name, is_formula: rest.starts_with(':'), text });
            }
            (level, rest) => {
                let (rest, message) =
                    rest.rsplit_once('\n').ok_or("a rule ends in an indented line with its cause")?;
                let (short_name, formula) = rest
                    .split_once(':')
                    .filter(|(name, _)| is_name(name))
                    .ok_or("a rule starts with its level, its name and a colon")?;
                let message = message.trim_ascii();
                let (cause, help) =
                    message.split_once(" | ").map_or((message, None), |(cause, help)| (cause, Some(help)));
                let section = self.sections.last_mut().ok_or("a rule stands in a section")?;
                let source = source.ok_or("a rule needs a `source` above it in its section")?;
                let bindings = self.bindings.len();
                section.rules.push(Heading {
                    file: file.name,
                    line,
                    short_name,
                    level,
                    source,
                    formula,
                    cause,
                    help,
                    bindings,
                });
            }
        }
        Ok(())
    }

    pub fn rule(&self, section: &RuleSection, heading: &Heading) -> Parsed<ServiceRule> {
        self.parse(section, heading).map_err(|fault| located(heading.file, heading.line, &fault))
    }

    fn parse(&self, section: &RuleSection, heading: &Heading) -> Parsed<ServiceRule> {
        let bindings = &self.bindings[..heading.bindings];
        let mut of_section = parser(section.written, bindings);
        of_section.subjects()?;
        let mut of_formula = parser(heading.formula, bindings);
        let formula = of_formula.whole(NotationParser::formula)?;
        let (error, doubt) = match heading.level {
            "wrong-reference" => (Check::WRONG_REFERENCE, Check::DOUBTFUL_REFERENCE),
            _ if of_formula.leaves_resource || of_section.leaves_resource => {
                (Check::RESOURCE_MISMATCH, Check::DOUBTFUL_PAIRING)
            }
            _ => (Check::SERVICE_RULE, Check::DOUBTFUL_SETTING),
        };
        let check = match heading.level {
            "error" => error,
            "warning" | "at-creation" => doubt.clone(),
            name => {
                let check = Check::ALL.iter().find(|check| check.name() == name);
                check.ok_or_else(|| format!("`{name}` is neither a level nor a check"))?.clone()
            }
        };
        if check.severity() == Severity::Error
            && matches!(heading.source, "recall" | "cdk-preflight:unverified")
        {
            return Err(format!("a rule from `{}` can only warn", heading.source));
        }
        let mut shown = Vec::new();
        for piece in heading.cause.split("${").skip(1) {
            let (written, _) = piece.split_once('}').ok_or("a `${` of the cause is not closed")?;
            shown.push(parser(written, bindings).whole(NotationParser::operand)?);
        }
        Ok(ServiceRule { check, formula, shown, doubt, joined: of_formula.joined })
    }
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'/'))
}
