//! Whether the app's policies allow a request: yes, no, or cannot tell.
//!
//! This follows IAM's order: a denial beats all; within an account either side's policy may allow; across accounts
//! both must; and a key's own policy must always agree. What the app cannot see, such as an organization's policies,
//! can only take permissions away, so `No` is the answer that can be relied on.

use std::cell::{Cell, OnceCell};

use formwork_cfn::collecting::Grow;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::term::Term;
use formwork_tables::actions::covers;
use formwork_tables::{PolicyKind, PolicySite};

use super::attachments::Policies;
use super::directory::PolicyTarget;
use super::document::{Statement, is_whole_map, items};
use super::names::{is_service, service_name};
use super::spelling::{Glyph, Spelling};
use crate::certainty::Certainty::{self, Maybe, No, Yes};
use crate::view::ResourceView;

#[derive(Clone, Copy)]
pub(crate) enum Caller<'v, 'a> {
    Role(PolicyTarget<'v, 'a>),
    /// A service, by its name without the domain, such as `sns`.
    Service(&'static str),
    /// Any principal at all will do.
    Anyone,
    /// Any account, user or role will do.
    AnyIdentity,
}

/// Whom a statement's principal is compared with.
#[derive(Clone, Copy)]
enum Party<'v, 'a> {
    /// No principal is compared, since an identity policy is about its holder.
    Holder,
    Caller(Caller<'v, 'a>),
    AccountOf(PolicyTarget<'v, 'a>),
}

pub struct AccessRequest<'v, 'a> {
    pub caller: Caller<'v, 'a>,
    /// `None` where any resource will do, or only an ARN is known.
    pub target: Option<PolicyTarget<'v, 'a>>,
    /// What follows the target's ARN, as a form.
    pub within: &'static str,
    /// What a service calls on behalf of.
    pub source: Option<PolicyTarget<'v, 'a>>,
    /// Only statements that are deployed before this resource count.
    pub deadline: Option<ResourceView<'v, 'a>>,
    /// The holder of a statement that would have counted but for the deadline.
    pub late: Cell<Option<ElementId>>,
    /// The holder of a statement that is certain to deny it.
    pub denier: Cell<Option<ElementId>>,
    arn: OnceCell<Spelling>,
}

impl<'v, 'a> AccessRequest<'v, 'a> {
    pub fn new(caller: Caller<'v, 'a>, target: Option<PolicyTarget<'v, 'a>>, within: &'static str) -> Self {
        let (late, denier, arn) = Default::default();
        Self { caller, target, within, source: None, deadline: None, late, denier, arn }
    }

    /// For a target that is not in the app.
    pub fn on_arn(caller: Caller<'v, 'a>, arn: Spelling) -> Self {
        Self { arn: arn.into(), ..Self::new(caller, None, "") }
    }

    /// Whether the caller is a role that is known to be in another account than the target.
    pub fn crosses_accounts(&self) -> bool {
        let (Caller::Role(role), Some(target)) = (self.caller, self.target) else { return false };
        let accounts = [role, target].map(|end| end.resource.environment().account.as_deref());
        matches!(accounts, [Some(from), Some(to)] if from != to)
    }
}

struct Decision {
    allows: Certainty,
    denies: Certainty,
}

impl Decision {
    fn net(self) -> Certainty {
        self.allows & !self.denies
    }
}

impl<'v, 'a> Policies<'v, 'a> {
    pub fn allows(&self, request: &AccessRequest<'v, 'a>, action: &str) -> Certainty {
        let (Caller::Service(service), Some(target), None) =
            (request.caller, request.target, request.deadline)
        else {
            return self.weigh(request, action);
        };
        // All the routes of an API to one function ask the same.
        let source = request.source.map(|source| source.resource.id);
        let call = (service, target.resource.id, request.within, source, action.to_owned());
        let earlier = request.denier.take();
        let (verdict, denier) = *(self.shortcuts.verdicts.borrow_mut().entry(call))
            .or_insert_with(|| (self.weigh(request, action), request.denier.get()));
        request.denier.set(denier.or(earlier));
        verdict
    }

    fn weigh(&self, request: &AccessRequest<'v, 'a>, action: &str) -> Certainty {
        // The policies of a role say what it may do, and not what may be done to it.
        let own =
            request.target.filter(|target| target.kind() != "role").map(|target| self.governing(target));
        let own = own.as_deref().unwrap_or_default();
        let direct = self.decide(own, Party::Caller(request.caller), request, action);
        let Caller::Role(role) = request.caller else { return direct.net() };

        let identity = self.decide(&self.concerning(role, request.target), Party::Holder, request, action);
        let by_identity = identity.allows.and_then(|| self.within_boundary(role, request, action));
        let key = request.target.filter(|target| target.kind() == "key");
        let by_account = || match key.is_some_and(|key| key.resource.property("KeyPolicy").is_absent()) {
            // The default policy of a key leaves it to the identity policies of its own account.
            true if own.is_empty() => (!request.crosses_accounts()).into(),
            _ => self.decide(own, Party::AccountOf(role), request, action).allows,
        };
        let allows = match key {
            _ if request.crosses_accounts() => by_identity.and_then(|| direct.allows | by_account()),
            Some(_) => direct.allows | by_identity.and_then(by_account),
            None => direct.allows | by_identity,
        };
        allows & !identity.denies & !direct.denies
    }

    /// Whether any statement may allow a role any action on a resource, or on a part of it. Denials are not weighed.
    pub fn may_use(&self, role: PolicyTarget<'v, 'a>, target: PolicyTarget<'v, 'a>) -> bool {
        let Some(whole) = self.directory.original(target) else { return true };
        let request = AccessRequest::new(Caller::Role(role), Some(whole), "");
        let is_of_service = |pattern: &Term<'a>| match pattern.known_text() {
            Some(pattern) => covers(pattern.split(':').next().unwrap_or_default(), whole.ty.service()).into(),
            None => Maybe,
        };
        let names_it = |pattern: &Term<'a>| {
            let pattern = self.resource_pattern(pattern);
            let fits = |within| pattern.matches(&self.directory.spell_form(whole, &["{arn}", within]));
            match fits("") {
                No => fits("/{any}") | fits(":{any}"),
                fit => fit,
            }
        };
        let is_role =
            |principal: &Term<'a>| self.is_principal(principal, Party::Caller(request.caller), &request);
        let allows = |Statement { body, .. }: &Statement<'a>| {
            let may_fit = |element, test: &dyn Fn(&Term<'a>) -> Certainty| {
                body.get(element).is_absent() || any_of(body.get(element), test) != No
            };
            body.get("Effect").text() != Some("Deny")
                && may_fit("Action", &is_of_service)
                && may_fit("Resource", &names_it)
                && may_fit("Principal", &is_role)
        };
        [role, target, whole].iter().any(|holder| self.governing(*holder).iter().any(allows))
    }

    /// Whether a role's trust policy lets a service assume it.
    pub fn trusts(&self, role: PolicyTarget<'v, 'a>, service: &'static str, action: &str) -> Certainty {
        let sites = PolicySite::all().iter().filter(|site| site.kind == PolicyKind::Trust);
        let request = AccessRequest::new(Caller::Service(service), None, "");
        Certainty::any(sites.map(|site| match self.directory.statements(role.resource, site) {
            // A missing trust policy is reported by another check.
            statements if statements.is_empty() => Maybe,
            statements => self.decide(&statements, Party::Caller(request.caller), &request, action).net(),
        }))
    }

    /// Whether any policy governs a resource, so that it does not have its service's default.
    pub fn has_policy(&self, target: PolicyTarget<'v, 'a>) -> bool {
        !self.governing(target).is_empty()
    }

    /// The principals of one kind, such as `Service`, that a resource's policy allows an action, whatever the conditions.
    pub fn admitted(&self, target: PolicyTarget<'v, 'a>, kind: &str, action: &str) -> Vec<Term<'a>> {
        let mut admitted = Vec::new();
        for Statement { body, .. } in self.governing(target).iter() {
            let is_about = any_of(body.get("Action"), |pattern| is_action(pattern, action)) == Yes;
            if is_about && body.get("Effect").text() == Some("Allow") {
                admitted
                    .add_all(items(body.get("Principal").get(kind)).iter().map(|item| item.value.clone()));
            }
        }
        admitted
    }

    /// The resources that a role's own statements name one by one.
    pub fn named_by(
        &self,
        role: PolicyTarget<'v, 'a>,
        kinds: &[&'static str],
    ) -> Vec<(PolicyTarget<'v, 'a>, ElementId)> {
        let mut named = Vec::new();
        for statement in self.governing(role).iter().filter(|statement| statement.is_certain) {
            let located = items(statement.body.get("Resource"))
                .into_iter()
                .filter_map(|item| self.directory.locate(item.value, kinds, role.resource));
            named.add_all(located.map(|target| (target, statement.holder)));
        }
        named
    }

    /// Whether a statement of `holder` gives the request's role an action, whatever its conditions.
    pub fn is_granted_by(&self, holder: ElementId, request: &AccessRequest<'v, 'a>, action: &str) -> bool {
        let Caller::Role(role) = request.caller else { return false };
        self.concerning(role, request.target).iter().any(|statement| {
            let body = &statement.body;
            let names = |arn: &Term<'a>| arn.text() != Some("*") && self.is_resource(arn, request) != No;
            statement.holder == holder
                && body.get("Effect").text() == Some("Allow")
                && any_of(body.get("Action"), |pattern| is_action(pattern, action)) == Yes
                && items(body.get("Resource")).iter().any(|item| names(item.value))
        })
    }

    fn within_boundary(
        &self,
        role: PolicyTarget<'v, 'a>,
        request: &AccessRequest<'v, 'a>,
        action: &str,
    ) -> Certainty {
        match role.resource.property("PermissionsBoundary") {
            Term::Absent => Yes,
            arn => self.decide(&self.managed(&arn, role.resource), Party::Holder, request, action).net(),
        }
    }

    pub(super) fn decide_among(
        &self,
        statements: &[Statement<'a>],
        request: &AccessRequest<'v, 'a>,
        action: &str,
    ) -> Certainty {
        self.decide(statements, Party::Caller(request.caller), request, action).net()
    }

    fn decide(
        &self,
        statements: &[Statement<'a>],
        party: Party<'v, 'a>,
        request: &AccessRequest<'v, 'a>,
        action: &str,
    ) -> Decision {
        let mut decision = Decision { allows: No, denies: No };
        for statement in statements {
            let is_denial =
                statement.body.get("Effect").text().is_some_and(|it| it.eq_ignore_ascii_case("Deny"));
            if !is_denial && decision.allows == Yes {
                continue;
            }
            let is_sure = statement.is_certain && statement.body.get("Effect").text().is_some();
            let applies = self.applies(&statement.body, party, request, action) & (Maybe | is_sure.into());
            if is_denial {
                decision.denies = decision.denies | applies;
                if applies == Yes {
                    request.denier.set(Some(statement.holder));
                }
            } else if applies != No && self.is_late(statement, request) {
                request.late.set(Some(statement.holder));
            } else {
                decision.allows = decision.allows | applies;
            }
        }
        decision
    }

    fn is_late(&self, statement: &Statement<'a>, request: &AccessRequest<'v, 'a>) -> bool {
        let Some(deadline) = request.deadline else { return false };
        let role = if let Caller::Role(role) = request.caller { Some(role) } else { None };
        let is_an_end =
            [role, request.target].iter().flatten().any(|end| end.resource.id == statement.holder);
        !is_an_end
            && statement.holder != deadline.id
            && !deadline.deploys_after(self.directory.resources.get(statement.holder))
    }

    fn applies(
        &self,
        body: &Term<'a>,
        party: Party<'v, 'a>,
        request: &AccessRequest<'v, 'a>,
        action: &str,
    ) -> Certainty {
        if !is_whole_map(body) {
            return Maybe;
        }
        // A missing element gives "maybe": either another check reports it, or it is implied.
        let element = |name, inverse, test: &dyn Fn(&Term<'a>) -> Certainty| match (
            body.get(name),
            body.get(inverse),
        ) {
            (Term::Absent, Term::Absent) => Maybe,
            (Term::Absent, excluded) => !any_of(excluded, test),
            (included, _) => any_of(included, test),
        };
        element("Action", "NotAction", &|pattern| is_action(pattern, action))
            .and_then(|| match (party, body.get("Principal")) {
                (Party::Holder, _) => Yes,
                (_, Term::Absent) => Maybe,
                (_, principal) => any_of(principal, |principal| self.is_principal(principal, party, request)),
            })
            .and_then(|| element("Resource", "NotResource", &|arn| self.is_resource(arn, request)))
            .and_then(|| self.holds(body.get("Condition"), request))
    }

    fn is_resource(&self, pattern: &Term<'a>, request: &AccessRequest<'v, 'a>) -> Certainty {
        if pattern.text() == Some("*") {
            return Yes;
        }
        let Some(target) = request.target else {
            return request.arn.get().map_or(Maybe, |arn| self.resource_pattern(pattern).matches(arn));
        };
        if let Some(id) = self.resource_of_arn(pattern)
            && (id != target.resource.id || request.within.is_empty())
        {
            return (id == target.resource.id).into();
        }
        let arn = request.arn.get_or_init(|| self.directory.spell_form(target, &["{arn}", request.within]));
        self.resource_pattern(pattern).matches(arn)
    }

    /// IAM fills up an ARN of fewer than six fields with wildcards.
    pub(super) fn resource_pattern(&self, pattern: &Term<'a>) -> Spelling {
        let mut spelling = self.directory.spell(pattern);
        if pattern.known_text().is_some_and(|text| text.starts_with("arn:") && text.matches(':').count() < 5)
        {
            spelling.0.push(Glyph::Star);
        }
        spelling
    }

    fn is_principal(
        &self,
        principal: &Term<'a>,
        party: Party<'v, 'a>,
        request: &AccessRequest<'v, 'a>,
    ) -> Certainty {
        if !is_whole_map(principal) {
            return Maybe | (principal.text() == Some("*")).into();
        }
        let identities = any_of(principal.get("AWS"), |identity| self.is_identity(identity, party, request));
        identities
            | match party {
                Party::Caller(Caller::Service(wanted)) => {
                    Certainty::any(["Service", "Federated"].map(|key| {
                        any_of(principal.get(key), |service| match service_name(service) {
                            Some(name) if name == wanted => Yes,
                            // A misspelt service is reported by another check,
                            // so only a known one gives a "no".
                            Some(name) if key == "Federated" || !name.ends_with('.') && is_service(&name) => {
                                No
                            }
                            _ => Maybe,
                        })
                    }))
                }
                Party::Caller(Caller::Anyone) => Maybe,
                _ => Maybe & (!principal.get("CanonicalUser").is_absent()).into(),
            }
    }

    fn is_identity(
        &self,
        identity: &Term<'a>,
        party: Party<'v, 'a>,
        request: &AccessRequest<'v, 'a>,
    ) -> Certainty {
        if identity.text() == Some("*") {
            return Yes;
        }
        let written = self.directory.spell(identity);
        let is = |target, form| written.matches(&self.directory.spell_form(target, &[form]));
        match party {
            Party::AccountOf(role) => is(role, "{account}") | is(role, "arn:aws:iam::{account}:root"),
            Party::Caller(Caller::Role(role)) => match *identity {
                Term::Attribute(id, "Arn") if id == role.resource.id => Yes,
                _ => is(role, "{arn}") | is(role, "arn:aws:sts::{account}:assumed-role/{name}/{any}"),
            },
            // Some services once called from accounts of their own, and policies still name those.
            Party::Caller(Caller::Service(_)) => {
                let is_own = |own| {
                    let within = self.directory.spell_form(own, &["arn:aws:iam::{account}:*"]);
                    is(own, "{account}") == Yes || within.matches(&written) == Yes
                };
                Maybe & request.target.is_some_and(|target| !is_own(target)).into()
                    | Maybe & matches!(written.0[..], [Glyph::Variable(_)]).into()
            }
            _ => Maybe,
        }
    }

    fn holds(&self, condition: &Term<'a>, request: &AccessRequest<'v, 'a>) -> Certainty {
        if !is_whole_map(condition) {
            return Maybe | condition.is_absent().into();
        }
        Certainty::all(condition.entries().iter().map(|(operator, tests)| match is_whole_map(tests) {
            true => Certainty::all(
                tests.entries().iter().map(|(key, values)| self.test(operator, key, values, request)),
            ),
            false => Maybe,
        }))
    }

    /// Decides one test of a condition. Of a request's context, only a service's source is known.
    fn test(
        &self,
        operator: &str,
        key: &str,
        values: &Term<'a>,
        request: &AccessRequest<'v, 'a>,
    ) -> Certainty {
        let (Caller::Service(_), Some(source)) = (request.caller, request.source) else { return Maybe };
        let form = if key.eq_ignore_ascii_case("aws:SourceArn") {
            source.ty.attribute("Arn").unwrap_or("{arn}")
        } else if key.eq_ignore_ascii_case("aws:SourceAccount") {
            "{account}"
        } else {
            return Maybe;
        };
        let (is_negated, has_wildcards) = match operator.strip_suffix("IfExists").unwrap_or(operator) {
            "ArnEquals" | "ArnLike" | "StringLike" => (false, true),
            "ArnNotEquals" | "ArnNotLike" | "StringNotLike" => (true, true),
            "StringEquals" => (false, false),
            "StringNotEquals" => (true, false),
            _ => return Maybe,
        };
        let actual = self.directory.spell_form(source, &[form]);
        let fits = |spelling: Spelling| match has_wildcards {
            true => spelling.matches(&actual),
            false => spelling.literally().matches(&actual),
        };
        let matches = match self.is_in_long_list(values, &actual) && fits(actual.clone()) == Yes {
            true => Yes,
            false => any_of(values, |value| fits(self.directory.spell(value))),
        };
        if is_negated { !matches } else { matches }
    }
}

pub(super) fn is_action(pattern: &Term, action: &str) -> Certainty {
    pattern.known_text().map_or(Maybe, |pattern| covers(pattern, action).into())
}

pub(super) fn any_of<'a>(element: &Term<'a>, test: impl Fn(&Term<'a>) -> Certainty) -> Certainty {
    fn each<'a>(element: &Term<'a>, test: &dyn Fn(&Term<'a>) -> Certainty) -> Certainty {
        match (element, element.branches()) {
            (Term::Absent, _) => No,
            (Term::List(values), _) => Certainty::any(values.iter().map(|value| each(value, test))),
            (_, Some([_, yes, no])) => match (each(yes, test), each(no, test)) {
                (yes, no) if yes == no => yes,
                _ => Maybe,
            },
            _ => test(element),
        }
    }
    each(element, &test)
}
