//! Who makes a call that a test asks about, and whether a statement's principal and conditions fit it.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::term::Term;
use formwork_tables::callers::generated_name;

use super::directory::{Directory, PolicyTarget};
use super::document::is_whole_map;
use super::evaluate::any_of;
use super::names::service_name;
use super::spelling::{Glyph, Spelling};
use crate::certainty::Certainty::{self, Maybe, No, Yes};
use crate::view::ResourceView;

/// What IAM knows of a request.
pub(super) struct RequestContext<'c, 'v, 'a> {
    pub directory: &'c Directory<'v, 'a>,
    /// The role, or what the service calls on behalf of.
    pub caller: ResourceView<'v, 'a>,
    pub logical_id: &'c str,
    /// Without its domain. `None` for a role.
    pub service: Option<&'c str>,
    pub target: Option<PolicyTarget<'v, 'a>>,
    /// Condition keys with their values.
    pub given: &'c [(String, String)],
}

/// The value of a condition key.
enum KeyValue {
    Unknown,
    Missing,
    Spelled(Spelling),
    /// The ARN of the role or of the source.
    Caller,
}

impl<'v, 'a> RequestContext<'_, 'v, 'a> {
    /// Whether a principal is the caller itself.
    #[inline]
    pub fn names_caller(&self, principal: &Term<'a>) -> Certainty {
        if !is_whole_map(principal) {
            return Maybe | (principal.text() == Some("*")).into();
        }
        let is_identity = |identity: &Term<'a>| match identity.text() {
            Some("*") => Yes,
            _ if self.service.is_some() => No,
            // One session of the role is not every session.
            _ if self.directory.spell(identity).starts_with("arn:aws:sts:") => Maybe,
            _ => self.is_caller(identity, true),
        };
        let is_service = |named: &Term<'a>| match self.service {
            Some(own) => service_name(named).map(|name| name == own).into(),
            None => No,
        };
        any_of(principal.get("AWS"), is_identity) | any_of(principal.get("Service"), is_service)
    }

    /// Whether a principal is the account of the calling role.
    #[inline]
    pub fn names_account(&self, principal: &Term<'a>) -> Certainty {
        let account = account_of(self.caller);
        let root =
            Spelling([Spelling::of("arn:aws:iam::").0, account.0.clone(), Spelling::of(":root").0].concat());
        any_of(principal.get("AWS"), |identity| match self.directory.spell(identity) {
            _ if self.service.is_some() => No,
            written => written.matches(&account) | written.matches(&root),
        })
    }

    /// Whether all tests of a condition pass. It adds the keys of those that it cannot decide to `open`.
    #[inline]
    pub fn passes(&self, condition: &Term<'a>, open: &mut Vec<String>) -> Certainty {
        let mut verdict = Maybe | (condition.is_absent() || is_whole_map(condition)).into();
        for (operator, tests) in condition.entries() {
            verdict = verdict & (Maybe | is_whole_map(tests).into());
            for (key, values) in tests.entries() {
                let passes = self.test(operator, key, values);
                open.add_all((passes == Maybe).then(|| format!("`{key}`")));
                verdict = verdict & passes;
            }
        }
        verdict
    }

    #[inline]
    fn test(&self, operator: &str, key: &str, values: &Term<'a>) -> Certainty {
        let (set, operator) = operator.split_once(':').unwrap_or(("", operator));
        let plain = operator.trim_end_matches("IfExists");
        let is_negated = plain.contains("Not");
        let is_one_of = |actual: bool| {
            any_of(values, |it| {
                it.known_text().map(|text| text.eq_ignore_ascii_case("true") == actual).into()
            })
        };
        let actual = match self.value_of(key) {
            KeyValue::Unknown => return Maybe,
            value if plain == "Null" => return is_one_of(matches!(value, KeyValue::Missing)),
            KeyValue::Missing if !set.is_empty() => {
                return (set == "ForAllValues" || plain != operator).into();
            }
            KeyValue::Missing => return (is_negated || plain != operator).into(),
            KeyValue::Spelled(actual) => Some(actual),
            KeyValue::Caller => None,
        };
        let is_literal = match plain.replace("Not", "").as_str() {
            "Bool" => {
                return actual
                    .map_or(Maybe, |actual| is_one_of(actual.outline().eq_ignore_ascii_case("true")));
            }
            "StringEquals" => true,
            "StringLike" | "ArnEquals" | "ArnLike" => false,
            _ => return Maybe,
        };
        let matches = any_of(values, |value| match &actual {
            Some(actual) => self.pattern(value, is_literal).matches(actual),
            None => self.is_caller(value, is_literal),
        });
        if is_negated { !matches } else { matches }
    }

    #[inline]
    fn value_of(&self, key: &str) -> KeyValue {
        let text = |text: &str| KeyValue::Spelled(Spelling::of(text).literally());
        if let Some((_, value)) = self.given.iter().rev().find(|(known, _)| known.eq_ignore_ascii_case(key)) {
            return text(value);
        }
        let key = key.to_ascii_lowercase();
        match (key.as_str(), self.service) {
            ("aws:securetransport", _) => text("true"),
            ("aws:principalisawsservice", service) => text(if service.is_some() { "true" } else { "false" }),
            ("aws:principalarn", None) | ("aws:sourcearn", Some(_)) => KeyValue::Caller,
            ("aws:principalaccount" | "kms:calleraccount", None) | ("aws:sourceaccount", Some(_)) => {
                KeyValue::Spelled(account_of(self.caller))
            }
            ("aws:sourcearn" | "aws:sourceaccount" | "aws:sourceowner", None) => KeyValue::Missing,
            ("aws:resourceaccount" | "s3:resourceaccount", _) => {
                self.target.map_or(KeyValue::Unknown, |target| KeyValue::Spelled(account_of(target.resource)))
            }
            (_, None) => key.strip_prefix("aws:principaltag/").map_or(KeyValue::Unknown, |tag| self.tag(tag)),
            _ => KeyValue::Unknown,
        }
    }

    /// A tag that the role does not list may still come from its stack or its session.
    #[inline]
    fn tag(&self, key: &str) -> KeyValue {
        let tags = self.caller.properties().get("Tags").items();
        match tags.iter().find(|tag| tag.get("Key").text().is_some_and(|own| own.eq_ignore_ascii_case(key))) {
            Some(tag) => KeyValue::Spelled(self.directory.spell(tag.get("Value")).literally()),
            None => KeyValue::Unknown,
        }
    }

    #[inline]
    fn pattern(&self, value: &Term<'a>, is_literal: bool) -> Spelling {
        let pattern = self.directory.spell(value);
        if is_literal { pattern.literally() } else { pattern }
    }

    /// Whether a value is the ARN of the role or of the source.
    #[inline]
    fn is_caller(&self, value: &Term<'a>, is_literal: bool) -> Certainty {
        if let &Term::Attribute(id, attribute) = value
            && (attribute == "Arn" || self.directory.target(id).is_some_and(|it| it.ty.is_arn(attribute)))
        {
            return (id == self.caller.id).into();
        }
        let Some(caller) = self.directory.target(self.caller.id) else { return Maybe };
        let arn = match self.service {
            Some(_) => self.directory.spell_form(caller, &[caller.ty.attribute("Arn").unwrap_or("{arn}")]),
            // Text that is built from the role's own name holds that as the directory spells it.
            None => self.role_arn(caller, !value.resources().contains(&self.caller.id)),
        };
        self.pattern(value, is_literal).matches(&arn)
    }

    #[inline]
    fn role_arn(&self, role: PolicyTarget<'v, 'a>, spells_generated_name: bool) -> Spelling {
        let (directory, site) = (self.directory, role.resource.site());
        let path = match role.resource.property("Path") {
            Term::Absent => Spelling::of("/"),
            path => directory.spell(&path),
        };
        let name = match site.stack_name {
            Some(stack) if spells_generated_name && role.resource.property("RoleName").is_absent() => {
                let pattern = Spelling::of(&generated_name(stack, site.parent.is_some(), self.logical_id));
                let known = pattern
                    .0
                    .into_iter()
                    .map(|glyph| if glyph == Glyph::Star { Glyph::Field } else { glyph });
                Spelling(known.collected()).before(Glyph::Random(role.resource.id))
            }
            _ => directory.spell_form(role, &["{name}"]),
        };
        Spelling([directory.spell_form(role, &["arn:aws:iam::{account}:role"]).0, path.0, name.0].concat())
    }
}

#[inline]
fn account_of(resource: ResourceView) -> Spelling {
    resource.environment().account.as_deref().map_or(Spelling(vec![Glyph::Account]), Spelling::of)
}
