//! The rules of updates, as `updates.txt` has them.

use formwork_cfn::collecting::Collected;

use crate::notation::plain::PlainPath;

/// The update rules of one type, in the order of the table.
#[derive(Default)]
pub struct UpdateRules {
    pub(super) rules: Vec<&'static UpdateRule>,
    pub capture: Option<&'static Capture>,
}

pub struct UpdateRule {
    /// Such as `update/rds-instance-storage-shrinks`.
    pub name: String,
    pub outcome: Consequence,
    pub(super) paths: Vec<PlainPath>,
    pub(super) test: ChangeTest,
    /// If there are any, one of them must change in the same update.
    pub(super) along_with: Vec<PlainPath>,
    pub(super) guards: Vec<Guard>,
    pub why: &'static str,
    pub fix: Option<&'static str>,
    pub source: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    InPlace,
    MayReplace,
    Replaces,
    Refused,
    Destroys,
    Note,
    /// The attributes, joined by commas.
    Renews(&'static str),
}

/// Lists of values stay joined by commas.
pub(super) enum ChangeTest {
    Changes { from: Option<&'static str>, to: Option<&'static str> },
    Shrinks,
    Major(usize),
    SkipsMinor,
    MoreThanDoubles,
    Loses { key: PlainPath },
    Edits { key: PlainPath, fields: Vec<PlainPath> },
    Several { key: PlainPath },
    Ends,
    Repeats,
}

pub(super) struct Guard {
    pub wanted: bool,
    pub of_old: bool,
    pub paths: Vec<PlainPath>,
    pub values: &'static str,
}

/// Says that a resource is a frozen copy of another, as a version is of its function.
pub struct Capture {
    pub name: String,
    /// The property that refers to the original, both in the copy and in the original's parts.
    pub link: &'static str,
    pub part_types: Vec<&'static str>,
    /// Properties that are no part of the copy.
    pub ignored: Vec<&'static str>,
    pub why: &'static str,
    pub source: &'static str,
}

impl UpdateRules {
    /// The paths of which a rule says when a change replaces the resource.
    pub fn paths_of_replacement(&self) -> impl Iterator<Item = &'static str> {
        let settling = self.rules.iter().copied().filter(|rule| rule.outcome.settles_replacement());
        settling.flat_map(|rule| &rule.paths).map(|path| &*path.text)
    }

    /// The rule against a second copy of an unchanged original.
    pub fn against_repeats(&self) -> Option<&UpdateRule> {
        self.rules.iter().copied().find(|rule| matches!(rule.test, ChangeTest::Repeats))
    }
}

impl Consequence {
    /// Whether it says if the resource is replaced.
    pub fn settles_replacement(self) -> bool {
        matches!(self, Self::InPlace | Self::MayReplace | Self::Replaces)
    }
}

impl UpdateRule {
    /// Whether it is about the items of a list, of which an update may add or remove only one.
    pub fn wants_one_at_a_time(&self) -> bool {
        matches!(self.test, ChangeTest::Several { .. })
    }

    /// What it says, for `formwork explain`.
    pub fn summary(&self) -> String {
        let paths: Vec<_> =
            self.paths.iter().map(|path| &*path.text).filter(|path| !path.is_empty()).collected();
        let change = match self.test {
            ChangeTest::Ends => "removing or replacing it".to_owned(),
            ChangeTest::Repeats => "a second copy".to_owned(),
            _ if paths.is_empty() => "a change".to_owned(),
            ChangeTest::Changes { from: None, to: None } if self.guards.is_empty() => {
                format!("a change of `{}`", paths.join("` or `"))
            }
            _ => format!("a certain change of `{}`", paths.join("` or `")),
        };
        let consequence = match self.outcome {
            Consequence::InPlace => "is made in place".to_owned(),
            Consequence::MayReplace => "may replace the resource".to_owned(),
            Consequence::Replaces => "replaces the resource".to_owned(),
            Consequence::Refused => "is refused".to_owned(),
            Consequence::Destroys => "loses something".to_owned(),
            Consequence::Note => "is worth a note".to_owned(),
            Consequence::Renews(attributes) => format!("renews `{}`", attributes.replace(',', "` and `")),
        };
        format!("{change} {consequence}{}{}", if self.why.is_empty() { "" } else { ": " }, self.why)
    }
}
