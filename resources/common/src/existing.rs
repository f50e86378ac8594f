//! Resources that the app does not make and need not read: it is told their ARNs or their names.
//!
//! Few apps use this, so every function is generic or inline, and compiled only in an app that calls it.

use std::marker::PhantomData;

use formwork::{AnyArn, Handle, IntoValue, Json, Resource, Scope, Token, pseudo, text};
use formwork_cfn::collecting::{Collected, Grow};
use formwork_tables::{FormPart, TargetType};

use crate::prelude::sealed::Sealed;

const ACCOUNT: &str = "AWS::AccountId";
const REGION: &str = "AWS::Region";

/// A resource outside the app, by its ARN or its name, which may be a literal, an import or a parameter.
///
/// [`existing`](ExistingResources::existing) makes a plain [`Handle`] of it, for `connect`, `allow` and any part.
/// Nothing is read from AWS: an attribute that does not follow from what you give is an error at synth.
///
/// ```
/// use formwork::prelude::*;
/// use formwork_aws::{Existing, lambda::RustFunction, prelude::*, sqs};
///
/// let mut stack = Stack::new("Work");
/// let jobs = stack.existing("Jobs", Existing::<sqs::Queue>::arn("arn:aws:sqs:eu-west-1:111111111111:jobs"));
/// let worker = stack.rust_function("Worker", RustFunction::new("worker").env("JOBS", jobs.queue_url()));
/// stack.connect("Work", &jobs, &worker);
/// ```
#[must_use]
pub struct Existing<R> {
    arn: Option<Token<String>>,
    name: Option<Token<String>>,
    attributes: Vec<(String, Token<Json>)>,
    properties: Vec<(String, Token<Json>)>,
    resource: PhantomData<fn() -> R>,
}

impl<R: Resource> Existing<R> {
    /// The resource with this ARN, which also tells its account, its region and mostly its name.
    pub fn arn(arn: impl IntoValue<AnyArn>) -> Self {
        Self { arn: Some(arn.into_token().cast()), ..Self::unknown() }
    }

    /// The resource with this name, or with this id if it has no name, in the account and region of the stack.
    pub fn named(name: impl IntoValue<String>) -> Self {
        Self::unknown().and_name(name)
    }

    fn unknown() -> Self {
        Self { arn: None, name: None, attributes: Vec::new(), properties: Vec::new(), resource: PhantomData }
    }

    /// Gives the name beside an ARN from which it cannot be cut, such as a role's that is imported.
    pub fn and_name(self, name: impl IntoValue<String>) -> Self {
        Self { name: Some(name.into_token()), ..self }
    }

    /// Says which account owns it, where no ARN does. A bucket's never does.
    pub fn account(self, account: &str) -> Self {
        self.attribute(ACCOUNT, account)
    }

    /// Says which region it is in, where no ARN does.
    pub fn region(self, region: &str) -> Self {
        self.attribute(REGION, region)
    }

    /// Gives an attribute by CloudFormation's name for it, such as a table's `StreamArn`.
    pub fn attribute(mut self, name: &str, value: impl IntoValue<Json>) -> Self {
        self.attributes.push((name.to_owned(), value.into_token()));
        self
    }

    /// Tells connections and grants a property, by its path: the `KmsMasterKeyId` of a queue, so that a grant covers
    /// its key, or the `VPCSecurityGroups` and the `Port` of a database.
    pub fn property(mut self, path: &str, value: impl IntoValue<Json>) -> Self {
        self.properties.push((path.to_owned(), value.into_token()));
        self
    }
}

/// Declares an [`Existing`] resource.
pub trait ExistingResources: Sealed {
    /// Gives the handle of a resource outside the app. It adds nothing to the template.
    #[track_caller]
    fn existing<R: Resource>(&mut self, id: &str, resource: Existing<R>) -> Handle<R>;
}

impl ExistingResources for Scope {
    fn existing<R: Resource>(&mut self, id: &str, resource: Existing<R>) -> Handle<R> {
        let Existing { arn, name, attributes: given, mut properties, .. } = resource;
        // A database is in the table only for its secret.
        let ty = TargetType::named(R::TYPE_NAME).filter(|ty| ty.attribute("Ref").is_some());
        let mut identity = Identity { arn, name, account: None, region: None };
        identity.take_apart(ty);
        for (name, value) in &given {
            match name.as_str() {
                ACCOUNT => identity.account = Some(value.clone().cast()),
                REGION => identity.region = Some(value.clone().cast()),
                _ => {}
            }
        }
        let mut attributes = identity.attributes(self, R::TYPE_NAME, ty);
        attributes.extend(given);
        // SQS and SNS demand this ending of a FIFO queue's or topic's name, and allow it in no other.
        if identity.name.iter().any(|name| name.as_str().is_some_and(|name| name.ends_with(".fifo"))) {
            match R::TYPE_NAME {
                "AWS::SQS::Queue" => properties.push(("FifoQueue".to_owned(), Token::new(true))),
                "AWS::SNS::Topic" => properties.push(("FifoTopic".to_owned(), Token::new(true))),
                _ => {}
            }
        }
        self.declare_given(id, attributes, properties)
    }
}

/// What is known of which resource is meant.
struct Identity {
    arn: Option<Token<String>>,
    name: Option<Token<String>>,
    account: Option<Token<String>>,
    region: Option<Token<String>>,
}

impl Identity {
    /// Takes the account, the region and the name from the ARN.
    #[inline]
    #[track_caller]
    fn take_apart(&mut self, ty: Option<&TargetType>) {
        let Some(arn) = self.arn.clone() else { return };
        let form: Vec<_> = ty.map(|ty| ty.arn.splitn(4, ':').collected()).unwrap_or_default();
        let (start, rest) = form.get(3).and_then(|form| form.split_once('{')).unwrap_or_default();
        let Some(text) = arn.as_str().filter(|text| !text.contains("{{resolve:")) else {
            let field = |position: usize| arn.split(":").select(position);
            self.region = (form.get(1) == Some(&"{region}")).then(|| field(3));
            self.account = (form.get(2) == Some(&"{account}")).then(|| field(4));
            let name = match start {
                "" => field(5),
                _ if start.ends_with(':') => field(6),
                _ => arn.split(&format!(":{start}")).select(1),
            };
            // A dynamic reference is resolved only after the functions that would cut it.
            if arn.as_str().is_some() {
                (self.region, self.account) = (None, None);
            } else if rest == "name}" {
                self.name.get_or_insert(name);
            }
            return;
        };
        let fields: Vec<_> = text.splitn(6, ':').collected();
        let is_of_type = |service: &str, resource: &str| {
            form.len() < 4 || (form[0] == service && resource.starts_with(start) && resource != start)
        };
        let (region, account, resource) = match fields[..] {
            ["arn", _, service, region, account, resource] if is_of_type(service, resource) => {
                (region, account, &resource[start.len()..])
            }
            _ => {
                let expected = ty.map_or("SERVICE:REGION:ACCOUNT:RESOURCE", |ty| ty.arn).replace("{any}", "");
                let cause = format!("`{text}` is not the ARN of this type of resource");
                let help = format!("write it as `arn:aws:{expected}`, or give a name with `Existing::named`");
                let flagged = arn.clone().flag(crate::INVALID_PART, cause, help);
                (self.arn, self.name) = (Some(flagged.clone()), Some(flagged));
                return;
            }
        };
        let known = |field: &str| (!field.is_empty()).then(|| Token::new(field));
        (self.region, self.account) = (known(region), known(account));
        let name = match rest {
            // The console shows a log group's ARN with the ending that its attribute has.
            "name}" if start == "log-group:" => {
                self.arn = Some(Token::new(text.trim_end_matches(":*")));
                Some(resource.trim_end_matches(":*"))
            }
            "name}" => Some(resource),
            "any}{name}" if form[0] == "iam" => resource.rsplit('/').next(),
            _ => None,
        };
        self.name = self.name.take().or(name.map(Token::new));
    }

    /// `Ref`, the pseudo parameters and each attribute that follows from what is known.
    #[inline]
    fn attributes(
        &self,
        scope: &Scope,
        type_name: &str,
        ty: Option<&TargetType>,
    ) -> Vec<(String, Token<Json>)> {
        let mut found = vec![(ACCOUNT, self.account.clone()), (REGION, self.region.clone())];
        match ty {
            Some(ty) => {
                let written =
                    || Some(text!("arn:{}:{}", pseudo::partition(), self.fill(scope, ty.arn, None)?));
                let arn = self.arn.clone().or_else(written);
                let filled = |(name, form)| (name, self.fill(scope, form, arn.as_ref()));
                found.add_all(ty.attributes().iter().copied().map(filled));
            }
            None => {
                found.add_all([("Ref", self.name.clone().or(self.arn.clone())), ("Arn", self.arn.clone())]);
                let ids = [("AWS::EC2::SecurityGroup", "GroupId"), ("AWS::EC2::SecurityGroup", "Id")];
                let ids = ids.into_iter().filter(|(known, _)| *known == type_name);
                found.add_all(ids.map(|(_, attribute)| (attribute, self.name.clone())));
            }
        }
        found.into_iter().filter_map(|(name, value)| Some((name.to_owned(), value?.cast()))).collected()
    }

    /// The text of a form, if all its parts are known.
    #[inline]
    fn fill(&self, scope: &Scope, form: &str, arn: Option<&Token<String>>) -> Option<Token<String>> {
        let mut filled = Token::<String>::new("");
        for part in FormPart::all_in(form) {
            let piece = match part {
                FormPart::Text(text) => match text.split_once("amazonaws.com") {
                    Some((before, after)) => text!("{before}{}{after}", pseudo::url_suffix()),
                    None => Token::new(text),
                },
                FormPart::Region => self.region.clone().unwrap_or_else(|| scope.pseudo(pseudo::region())),
                FormPart::Account => {
                    self.account.clone().unwrap_or_else(|| scope.pseudo(pseudo::account_id()))
                }
                FormPart::Name => self.name.clone()?,
                FormPart::Arn => arn?.clone(),
                _ => return None,
            };
            filled = text!("{filled}{piece}");
        }
        Some(filled)
    }
}
