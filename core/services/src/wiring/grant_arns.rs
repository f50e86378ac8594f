//! The ARNs that a grant for a call names: of its target, however that is written, and of the table's forms.

use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::environment::Environment;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::term::Term;
use formwork_tables::{FormPart, ResourceKind, TargetType, model_behind_profile};

use super::find::CallSite;
use super::outside::OutsideTarget;
use crate::iam::directory::PolicyTarget;
use crate::iam::select::Occurrence;

/// What a value names.
pub(super) struct NamedTarget<'v, 'a> {
    pub kind: ResourceKind,
    pub arn: Term<'a>,
    pub in_app: Option<PolicyTarget<'v, 'a>>,
}

/// The endings of the properties that take a plain name.
const NAMING_KEYS: [&str; 10] = [
    "ApiId",
    "Bucket",
    "KeyId",
    "Location",
    "Name",
    "QueueUrl",
    "SecretId",
    "TaskDefinition",
    "ValueFrom",
    "group",
];

impl<'v, 'a> CallSite<'_, 'v, 'a> {
    /// What the value of the property `key` names, if it can be told to be of one of these kinds.
    #[inline]
    pub fn name_in(
        &self,
        value: &Term<'a>,
        key: &str,
        kinds: &[ResourceKind],
    ) -> Option<NamedTarget<'v, 'a>> {
        let directory = self.directory;
        if let Some(target) = directory.locate(value, kinds, self.user) {
            let target = if target.kind() == "key" { directory.original(target)? } else { target };
            let arn = match value {
                Term::Attribute(_, name)
                    if target.ty.attribute(name).is_some_and(|it| it.starts_with("{arn}")) =>
                {
                    value.clone()
                }
                _ => arn_of(target),
            };
            return Some(NamedTarget { kind: target.kind(), arn, in_app: Some(target) });
        }
        let here = self.user.environment();
        let value = &arn_within(value, here).unwrap_or_else(|| value.clone());
        let is_of_other_kind = |piece: &Term| match piece {
            Term::Attribute(id, name) => {
                directory.target(*id).is_some_and(|it| it.ty.attribute(name).is_some())
            }
            _ => false,
        };
        let is_key_alias = kinds == ["key"] && directory.spell(value).outline().contains("alias/");
        if is_chosen_at_run_time(value) || is_of_other_kind(value) || is_key_alias {
            return None;
        }
        let lower_key = key.to_ascii_lowercase();
        let is_arn = directory.spell(value).starts_with("arn:");
        let (kind, arn) = if is_arn && kinds == ["repository"] {
            ("repository", value.clone())
        } else if is_arn {
            (OutsideTarget::of(directory, value, kinds)?.kind, value.clone())
        } else if NAMING_KEYS.iter().any(|ending| key.ends_with(ending)) && key != "DomainName" {
            let kind =
                *kinds.iter().find(|kind| lower_key.contains(&kind.replace(' ', ""))).or(kinds.last())?;
            let ty = TargetType::all()
                .iter()
                .find(|ty| ty.kind == kind && ty.parent.is_none() && ty.attribute("Ref").is_some())?;
            match key.ends_with("Url") {
                true => (kind, queue_arn(here, part(value, "/", 3), part(value, "/", 4))),
                false => (kind, arn_by_name(ty, value, here)),
            }
        } else if let ([kind], true) = (kinds, lower_key.ends_with("arn") && value.known_text().is_none()) {
            (*kind, value.clone())
        } else {
            return None;
        };
        let written = directory.spell(&arn).outline();
        let arn = match (kind, arn.text()) {
            ("log group", _) if !written.ends_with('*') => Term::concat([arn, ":*".into()]),
            // A request names the revision, also where the template leaves it out.
            ("task definition", _) if written.split(':').count() == 6 => Term::concat([arn, ":*".into()]),
            // After a secret's name may come the member to read.
            ("secret", Some(text)) => owned(&text.split(':').take(7).collected::<Vec<_>>().join(":")),
            _ => arn,
        };
        Some(NamedTarget { kind, arn, in_app: None })
    }

    /// Each text that a [form of a grant](formwork_tables::ServiceCall::on) stands for. `arn` is the target's.
    #[inline]
    pub fn fill(&self, form: &'static str, arn: Option<&Term<'a>>) -> Vec<Term<'a>> {
        let (mut texts, mut rest) = match form.strip_prefix('=') {
            Some(plain) => (vec![Term::from("")], plain),
            None if form.starts_with(['{', '*']) => (vec![Term::from("")], form),
            None => (vec![arn_start()], form),
        };
        while let Some((text, open)) = rest.split_once('{') {
            let is_first = rest.len() == form.len() && text.is_empty();
            let hole;
            (hole, rest) = open.split_at(closing_brace(open));
            rest = &rest[1..];
            let mut values = self.values_of(hole, arn);
            if values.is_empty() && !is_first {
                values.push("*".into());
            }
            let joined = |start: &Term<'a>, value: &Term<'a>| match rest.is_empty() && self.is_arn(value) {
                true => value.clone(),
                false => Term::concat([start.clone(), text.into(), value.clone()]),
            };
            texts = texts.iter().flat_collected(|start| values.iter().map(|value| joined(start, value)));
        }
        texts.into_iter().flat_collected(|start| self.through_profile(Term::concat([start, rest.into()])))
    }

    /// The ARN itself, or for an inference profile of Bedrock, the profile's and its model's in any region.
    #[inline]
    fn through_profile(&self, arn: Term<'a>) -> Vec<Term<'a>> {
        let (profile, id) = match (cut(&arn, "::foundation-model/"), cut(&arn, ":inference-profile/")) {
            (Some((start, id)), _) => {
                let owner = account(self.user.environment());
                (Term::concat([start, ":".into(), owner, ":inference-profile/".into(), id.clone()]), id)
            }
            (_, Some((_, id))) => (arn.clone(), id),
            _ => return vec![arn],
        };
        let Some(model) = id.text().and_then(model_behind_profile) else { return vec![arn] };
        vec![profile, Term::concat([arn_start(), "bedrock:*::foundation-model/".into(), owned(model)])]
    }

    #[inline]
    fn is_arn(&self, value: &Term<'a>) -> bool {
        match value {
            Term::Attribute(id, "Ref") if self.directory.target(*id).is_none() => {
                // Of the other types that forms name, only Batch's give an ARN.
                self.directory.resources.get(*id).type_name().starts_with("AWS::Batch::")
            }
            Term::Attribute(_, name) if name.to_ascii_lowercase().ends_with("arn") => true,
            _ => self.directory.spell(value).starts_with("arn:"),
        }
    }

    #[inline]
    fn values_of(&self, hole: &'static str, arn: Option<&Term<'a>>) -> Vec<Term<'a>> {
        if let Some(path) = hole.strip_prefix([':', '/']) {
            let values = self.values_of(path, arn).into_iter();
            let separated: Vec<_> = values.map(|value| Term::concat([hole[..1].into(), value])).collected();
            return if separated.is_empty() { vec!["".into()] } else { separated };
        }
        if let Some((inner, cut)) = hole.rsplit_once('|') {
            let (separator, index) = (&cut[..1], cut[1..].parse().expect("a test has read each form"));
            return self.values_of(inner, arn).iter().map(|value| part(value, separator, index)).collected();
        }
        if let Some((inner, name)) = hole.rsplit_once('#') {
            let resources = self.values_of(inner, arn).into_iter().flat_collected(|value| value.resources());
            return resources.into_iter().map(|id| Term::Attribute(id, name)).collected();
        }
        let here = self.user.environment();
        match hole {
            "region" => vec![region(here)],
            "account" => vec![account(here)],
            "arn" => Vec::from_iter(arn.cloned()),
            "route" => vec![self.route()],
            path => {
                let found =
                    self.select(path).into_iter().filter(|found| found.presence != Occurrence::Unseen);
                found.filter_map(|found| fixed_start(&found.value)).collected()
            }
        }
    }

    /// The verb and the path of a REST API's method, with `*` for each variable.
    #[inline]
    fn route(&self) -> Term<'a> {
        /// API Gateway's quota of resources, which also ends a circle of parents.
        const DEEPEST: usize = 300;
        let or_any = |part: Term<'a>| match part.text() {
            Some(text) if text == "ANY" || text.starts_with('{') => "*".into(),
            _ => part,
        };
        let mut pieces = Vec::new();
        let mut parent = self.user.follow(&self.user.property("ResourceId"));
        while let Some(resource) =
            parent.filter(|it| it.type_name().ends_with("::Resource") && pieces.len() < DEEPEST)
        {
            pieces.add_all([or_any(resource.property("PathPart")), "/".into()]);
            parent = resource.follow(&resource.property("ParentId"));
        }
        if !parent.is_some_and(|root| root.type_name().ends_with("::RestApi")) {
            pieces.push("/*".into());
        } else if pieces.is_empty() {
            pieces.push("/".into());
        }
        pieces.push(or_any(self.user.property("HttpMethod")));
        Term::concat(pieces.into_iter().rev())
    }
}

#[inline]
pub(super) fn arn_of<'a>(PolicyTarget { resource, ty }: PolicyTarget<'_, 'a>) -> Term<'a> {
    let mut names = ["Arn"].into_iter().chain(ty.attributes().iter().map(|(name, _)| *name));
    match names.find(|name| matches!(ty.attribute(name), Some("{arn}" | "{arn}:*"))) {
        Some(name) => Term::Attribute(resource.id, name),
        None => arn_by_name(ty, &Term::Attribute(resource.id, "Ref"), resource.environment()),
    }
}

#[inline]
fn arn_by_name<'a>(ty: &'static TargetType, name: &Term<'a>, place: &Environment) -> Term<'a> {
    let is_path = name.pieces().first().and_then(Term::text).is_some_and(|text| text.starts_with('/'));
    let pieces = FormPart::all_in(ty.arn).map(|part| match part {
        FormPart::Text(text) => text.into(),
        FormPart::Region => region(place),
        FormPart::Account => account(place),
        FormPart::Name => name.clone(),
        FormPart::Any if ty.kind == "parameter" && !is_path => "/".into(),
        FormPart::Any if ty.kind != "API" => "".into(),
        // The random end of a secret's ARN.
        FormPart::Field => "??????".into(),
        _ => "*".into(),
    });
    Term::concat([arn_start()].into_iter().chain(pieces))
}

/// The ARN of what an address of API Gateway's, or of an image, leads to.
#[inline]
fn arn_within<'a>(address: &Term<'a>, here: &Environment) -> Option<Term<'a>> {
    if let Some((_, path)) = cut(address, ":lambda:path/") {
        return Some(before(&cut(&path, "functions/")?.1, "/invocations"));
    }
    if let Some((_, path)) = cut(address, ":sqs:path/") {
        let (account, name) = cut(&path, "/")?;
        return Some(queue_arn(here, account, name));
    }
    if let Some((_, path)) = cut(address, ":s3:path/") {
        let bucket = Some(before(&path, "/")).filter(|name| !is_chosen_at_run_time(name))?;
        return Some(Term::concat([arn_start(), "s3:::".into(), bucket]));
    }
    let (account, rest) = cut(address, ".dkr.ecr.")?;
    let name = before(&before(&cut(&rest, "/")?.1, ":"), "@");
    Some(Term::concat([
        arn_start(),
        "ecr:".into(),
        before(&rest, "."),
        ":".into(),
        account,
        ":repository/".into(),
        name,
    ]))
}

#[inline]
fn queue_arn<'a>(here: &Environment, account: Term<'a>, name: Term<'a>) -> Term<'a> {
    Term::concat([arn_start(), "sqs:".into(), region(here), ":".into(), account, ":".into(), name])
}

/// Whether the service works the value out for each request, from a path, an expression or a template.
#[inline]
pub(super) fn is_chosen_at_run_time(value: &Term) -> bool {
    fixed_start(value).as_ref() != Some(value)
}

/// The value up to its first variable, and then `*`. `None` if all of it is worked out for each request.
#[inline]
fn fixed_start<'a>(value: &Term<'a>) -> Option<Term<'a>> {
    let first = value.pieces().first().and_then(Term::text).unwrap_or_default();
    // An IoT rule doubles the sign that starts a reserved topic (iot:republish-rule-action).
    if let (true, Some((_, topic))) = (first.starts_with("$$aws/"), cut(value, "$$")) {
        return fixed_start(&Term::concat(["$".into(), topic]));
    }
    let is_expression =
        ["$.", "$$", "${", "$context", "$request", "$stage", "{"].iter().any(|it| first.starts_with(it));
    if is_expression && !first.starts_with("{{resolve:") {
        return None;
    }
    Some(cut(value, "${").map_or_else(|| value.clone(), |(start, _)| Term::concat([start, "*".into()])))
}

/// What stands before and after the first `mark` in the text that is written out.
#[inline]
fn cut<'a>(value: &Term<'a>, mark: &str) -> Option<(Term<'a>, Term<'a>)> {
    let pieces = value.pieces();
    let split = |position: usize| Some((position, pieces[position].text()?.split_once(mark)?));
    let (position, (start, end)) = (0..pieces.len()).find_map(split)?;
    let (mut first, mut second) = (pieces[..=position].to_vec(), pieces[position..].to_vec());
    (first[position], second[0]) = (owned(start), owned(end));
    Some((Term::concat(first), Term::concat(second)))
}

#[inline]
fn before<'a>(value: &Term<'a>, mark: &str) -> Term<'a> {
    cut(value, mark).map_or_else(|| value.clone(), |(start, _)| start)
}

#[inline]
fn part<'a>(value: &Term<'a>, separator: &'a str, index: usize) -> Term<'a> {
    if let Some(text) = value.known_text() {
        return owned(text.split(separator).nth(index).unwrap_or(text));
    }
    let parts = Term::call(Intrinsic::Split, [separator.into(), value.clone()]);
    Term::call(Intrinsic::Select, [owned(&index.to_string()), parts])
}

/// The position of the brace that closes one which stands just before `text`.
#[inline]
fn closing_brace(text: &str) -> usize {
    let mut depth = 1;
    let closes = |byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    };
    text.bytes().position(closes).expect("a test has read each form")
}

#[inline]
fn arn_start<'a>() -> Term<'a> {
    Term::concat(["arn:".into(), Term::Pseudo("AWS::Partition"), ":".into()])
}

#[inline]
fn region<'a>(place: &Environment) -> Term<'a> {
    place.region.as_deref().map_or(Term::Pseudo("AWS::Region"), owned)
}

#[inline]
fn account<'a>(place: &Environment) -> Term<'a> {
    place.account.as_deref().map_or(Term::Pseudo("AWS::AccountId"), owned)
}

#[inline]
fn owned<'a>(text: &str) -> Term<'a> {
    Term::Text(text.to_owned().into())
}
