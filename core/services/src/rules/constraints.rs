//! What each text property takes: a kind of reference, a format, one of some known values, or what is within a limit.

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::diagnostic::spelling;
use formwork_cfn::diagnostic::wording::{abridged, quoted};
use formwork_cfn::pattern::SchemaPattern;
use formwork_cfn::term::Term;
use formwork_tables::sorted_text::row;

use super::api_limits;
use super::blame::Blame;
use super::described::CodedRule;
use super::subject::RuleSubject;
use crate::notation::path::ValuePath;
use crate::notation::walk::{Located, PathValue};

/// The lines of these tables are sorted, and each starts with a type's name.
const REFERENCES: &str = include_str!("../../data/references.tsv");
const KNOWN_VALUES: &str = include_str!("../../data/known-values.tsv");

/// A format's name in the schemas, what it is, and a pattern that is lenient enough for any real one.
const FORMATS: [(&str, &str, &str); 14] = [
    ("ACM::Certificate.Arn", "the ARN of a certificate", "^arn:"),
    ("EC2::Image.Id", "the id of an image, such as `ami-...`", "^(ami-|resolve:ssm:)"),
    ("EC2::SecurityGroup.Id", "the id of a security group, such as `sg-...`", "^sg-"),
    ("EC2::SecurityGroup.Name", "the name of a security group", r"^[a-zA-Z0-9 ._:/()#,@\[\]+=&;{}!$*-]+$"),
    ("EC2::Subnet.Id", "the id of a subnet, such as `subnet-...`", "^subnet-"),
    ("EC2::VPC.Id", "the id of a VPC, such as `vpc-...`", "^vpc-"),
    ("IAM::Role.Arn", "the ARN of a role", "^arn:[^:]+:iam::[^:]*:role/"),
    ("KMS::Alias.AliasName", "an alias of a key, such as `alias/...`", "^alias/"),
    ("KMS::Key.Arn", "the ARN of a key", "^(arn:[^:]+:kms:|alias/|mrk-|[0-9a-f]{8}-|AWS_|auto$)"),
    ("KMS::Key.Id", "the id of a key", "^(arn:[^:]+:kms:|alias/|mrk-|[0-9a-f]{8}-|AWS_|auto$)"),
    ("Lambda::Function.Arn", "the ARN of a function", "^arn:"),
    ("Logs::LogGroup.Name", "the name of a log group", "^(arn:|[A-Za-z0-9._/#-]+$)"),
    ("S3::Bucket.Name", "the name of a bucket", "^(arn:|[A-Za-z0-9._-]+$)"),
    ("SNS::Topic.Arn", "the ARN of a topic", "^arn:[^:]+:sns:"),
];

static PATTERNS: [std::sync::OnceLock<Option<SchemaPattern>>; FORMATS.len()] =
    [const { std::sync::OnceLock::new() }; FORMATS.len()];

pub(super) const CODED: [CodedRule; 4] = [
    CodedRule {
        name: "property/reference-kind",
        check: Check::DOUBTFUL_REFERENCE,
        types: &[],
        cause: "a reference gives another kind of value than its property takes, such as a name for an ARN",
        source: "reference",
    },
    CodedRule {
        name: "property/format",
        check: Check::VALUE_FORMAT,
        types: &[],
        cause: "a literal does not look like the id, name or ARN that its property takes",
        source: "cfn-lint:formats",
    },
    CodedRule {
        name: "property/known-value",
        check: Check::UNLISTED_VALUE,
        types: &[],
        cause: "a value is not among those that AWS lists for its property",
        source: "api:enums",
    },
    CodedRule {
        name: "property/api-limit",
        check: Check::DOUBTFUL_SETTING,
        types: &[],
        cause: "a value is beyond a limit that the service's API has, and its schema lacks",
        source: "api:limits",
    },
];

pub(super) struct TypeConstraints {
    /// The kind of each attribute that has one, as the catalog names kinds.
    kinds: Vec<(&'static str, &'static str)>,
    /// Each a path, a sign and a list, as the tables have them.
    cells: Vec<&'static str>,
}

pub(super) struct PropertyConstraint {
    pub path: ValuePath,
    demand: Demand,
    options: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Demand {
    Kind,
    /// The schema's pattern takes only an ARN, too.
    ArnOfKind,
    Format,
    KnownValue,
    Limit(&'static str),
}

impl TypeConstraints {
    pub fn of(type_name: &str) -> Self {
        let line = |table| Some(row(table, type_name)?.split('\t'));
        let mut kinds = Vec::new();
        let mut cells = Vec::new();
        for cell in [REFERENCES, KNOWN_VALUES].into_iter().filter_map(line).flatten() {
            match cell.split_once(' ').and_then(|(name, rest)| Some((name, rest.strip_prefix("gives ")?))) {
                Some(kind) => kinds.push(kind),
                None => cells.push(cell),
            }
        }
        Self { kinds, cells }
    }

    pub fn kind_of(&self, attribute: &str) -> Option<&'static str> {
        self.kinds.iter().find(|(name, _)| *name == attribute).map(|(_, kind)| *kind)
    }

    pub fn properties(&self) -> Vec<PropertyConstraint> {
        let constraint = |cell: &&'static str| {
            let mut words = cell.splitn(3, ' ');
            let path = ValuePath::parse(words.next()?).ok()?;
            let demand = match words.next()? {
                "takes" => Demand::Kind,
                "needs" => Demand::ArnOfKind,
                "looks" => Demand::Format,
                "is" => Demand::KnownValue,
                measure @ ("length" | "count" | "range") => Demand::Limit(measure),
                "matches" => {
                    return Some(PropertyConstraint {
                        path,
                        demand: Demand::Limit("matches"),
                        options: vec![words.next()?],
                    });
                }
                _ => return None,
            };
            Some(PropertyConstraint { path, demand, options: words.next()?.split('|').collected() })
        };
        self.cells.iter().map(|cell| constraint(cell).expect("the generator writes valid cells")).collected()
    }
}

impl PropertyConstraint {
    pub fn rule(&self) -> &'static str {
        match self.demand {
            Demand::Kind | Demand::ArnOfKind => CODED[0].name,
            Demand::Format => CODED[1].name,
            Demand::KnownValue => CODED[2].name,
            Demand::Limit(_) => CODED[3].name,
        }
    }

    /// The check that a value fails, the cause, and the remedy.
    pub fn fault<'a>(
        &self,
        subject: &RuleSubject<'_, 'a>,
        found: Located<'_, 'a>,
    ) -> Option<(Check, String, Blame)> {
        let blame = |help| Blame { help, ..subject.at(found, "", "") };
        match (self.demand, found.value) {
            (Demand::Kind | Demand::ArnOfKind, PathValue::Term(&Term::Attribute(id, attribute))) => {
                let target = subject.get(id);
                let constraints = subject.context.constraints(target.type_name());
                let kind = constraints.kind_of(attribute).filter(|kind| !self.takes(kind))?;
                let is_certain =
                    self.demand == Demand::ArnOfKind && (kind.ends_with("Name") || kind.ends_with("Url"));
                let cause =
                    format!("`{attribute}` of `{}` is not what `{}` takes", target.path(), found.path);
                let help = match constraints.kinds.iter().find(|(_, kind)| self.takes(kind)) {
                    Some((fitting, _)) => format!("read its `{fitting}`"),
                    None => {
                        format!("refer to another resource: the property takes {}", quoted(&self.options))
                    }
                };
                let check = if is_certain { Check::WRONG_REFERENCE } else { Check::DOUBTFUL_REFERENCE };
                Some((check, cause, Blame { other: Some((id, String::new())), ..blame(help) }))
            }
            (Demand::Format, _) => {
                let text = found.text()?;
                let mut wanted = Vec::new();
                for name in &self.options {
                    let at = FORMATS.iter().position(|(known, ..)| known == name)?;
                    let pattern = PATTERNS[at].get_or_init(|| SchemaPattern::new(FORMATS[at].2)).as_ref()?;
                    wanted.push((pattern.matches(text) == Some(false)).then_some(FORMATS[at].1)?);
                }
                let cause = format!("`{}` does not look like {}", found.path, wanted.join(", or "));
                Some((Check::VALUE_FORMAT, cause, blame("correct it, or refer to the resource".to_owned())))
            }
            (Demand::KnownValue, _) => {
                let text = found
                    .text()
                    .filter(|text| !self.options.iter().any(|known| known.eq_ignore_ascii_case(text)))?;
                let help = match spelling::nearest(text, self.options.iter().copied()) {
                    Some(meant) => format!("did you mean `{meant}`?"),
                    None => format!(
                        "AWS's reference has {}; acknowledge this check if it is out of date",
                        quoted(self.options.iter().take(12))
                    ),
                };
                Some((
                    Check::UNLISTED_VALUE,
                    format!("{} is not a known value of `{}`", abridged(text), found.path),
                    blame(help),
                ))
            }
            (Demand::Limit(measure), PathValue::Term(term)) => {
                let cause = format!(
                    "the service's API takes for `{}` {}",
                    found.path,
                    api_limits::broken(measure, &self.options, term)?
                );
                Some((
                    Check::DOUBTFUL_SETTING,
                    cause,
                    blame("change it, or acknowledge this if the service takes it".to_owned()),
                ))
            }
            _ => None,
        }
    }

    fn takes(&self, kind: &str) -> bool {
        match kind {
            // All that is known of a compound id is that it is no ARN.
            "CompoundId" => !self.options.iter().all(|option| option.ends_with("Arn")),
            _ => self.options.contains(&kind) || self.options == ["AnyArn"] && kind.ends_with("Arn"),
        }
    }
}
