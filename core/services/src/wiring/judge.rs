//! Finds each call of the table in the app, and asks the policies about it.

use std::collections::HashSet;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::term::Term;
use formwork_tables::{CallGroup, ServiceCall, Use};

use super::find::{CallSite, each_call};
use super::outside::OutsideTarget;
use crate::certainty::Certainty;
use crate::iam::attachments::Policies;
use crate::iam::directory::PolicyTarget;
use crate::iam::evaluate::{AccessRequest, Caller};
use crate::iam::is_rewritten;
use crate::iam::select::{Occurrence, Selected};
use crate::iam::spelling::Glyph;
use crate::view::{Findings, ResourceView};

pub(super) struct Judge<'j, 'v, 'a> {
    pub policies: &'j Policies<'v, 'a>,
    pub findings: &'j mut Findings,
    /// The roles that were found to lack access to a key, each with that key.
    pub lacking_keys: HashSet<(ElementId, ElementId)>,
}

/// One call of the table, as a resource makes it.
#[derive(Clone, Copy)]
pub(super) struct Wire<'w, 'v, 'a> {
    pub call: &'static ServiceCall,
    pub user: ResourceView<'v, 'a>,
    pub path: &'w str,
    pub target: Option<PolicyTarget<'v, 'a>>,
    pub outside: Option<&'w OutsideTarget>,
    pub usage: Option<&'static Use>,
    pub actions: &'w [&'w str],
}

pub(super) enum Hindrance<'w, 'v, 'a> {
    NoRole,
    /// The actions that no statement allows, and the holder of a statement that denies one.
    Denied(Vec<&'w str>, Option<ElementId>),
    /// The statement that allows the call may be deployed too late.
    Late(ElementId),
    Key(PolicyTarget<'v, 'a>, Vec<&'w str>),
    /// The target's key is the one that AWS manages, whose policy cannot be changed.
    AwsKey,
}

impl<'j, 'v, 'a> Judge<'j, 'v, 'a> {
    pub fn new(policies: &'j Policies<'v, 'a>, findings: &'j mut Findings) -> Self {
        Self { policies, findings, lacking_keys: HashSet::new() }
    }

    pub fn calls(&mut self) {
        let directory = &self.policies.directory;
        for group in CallGroup::all() {
            for user in directory.resources.of_type(group.type_name).filter(|user| !is_rewritten(*user)) {
                each_call(directory, group, user, &mut |site| self.call(site));
            }
        }
    }

    fn call(&mut self, site: &CallSite<'_, 'v, 'a>) {
        let CallSite { directory, call, user, .. } = *site;
        if site.finds_any(call.excused) {
            return;
        }
        if let Some(path) = site.reason.as_ref().filter(|_| call.target.is_empty()) {
            let named = site.named_actions();
            let named: Vec<_> = named.iter().map(String::as_str).collected();
            let actions = if call.action_in.is_some() { &named } else { call.actions };
            if !actions.is_empty() {
                self.wire(
                    &Wire { call, user, path, target: None, outside: None, usage: None, actions },
                    site,
                );
            }
        }
        for found in site.targets() {
            let (target, outside) = match site.locate(&found.value) {
                Some(target) => (Some(target), None),
                // A service that calls as itself is let in by the target's policy, which cannot be seen.
                None if call.service.is_some() => continue,
                None => (None, OutsideTarget::of(directory, &found.value, call.kinds)),
            };
            let outside = outside.as_ref();
            let kind = target.map(PolicyTarget::kind).or(outside.map(|outside| outside.kind));
            let Some(usage) = kind.and_then(|kind| Use::named(kind, call.usage)) else { continue };
            let actions = if call.actions.is_empty() { usage.actions } else { call.actions };
            self.wire(
                &Wire { call, user, path: &found.path, target, outside, usage: Some(usage), actions },
                site,
            );
        }
    }

    fn wire(&mut self, wire: &Wire<'_, 'v, 'a>, site: &CallSite<'_, 'v, 'a>) {
        let CallSite { directory, call, user, .. } = *site;
        let role = match &site.role()[..] {
            [] => None,
            [Selected { value, presence: Occurrence::Certain, .. }] => {
                let Some(role) = directory.locate(value, &["role"], user) else { return };
                Some(Caller::Role(role))
            }
            _ => return,
        };
        if let Some(outside) = wire.outside
            && !matches!(role, Some(Caller::Role(role)) if outside.depends_on(role))
        {
            return;
        }
        let service =
            call.service.map(|name| if name == "*" { Caller::Anyone } else { Caller::Service(name) });
        let source = call.on_behalf_of.and_then(|path| match site.select(path)[..] {
            [Selected { value: Term::Attribute(id, _), .. }] => directory.target(id),
            _ => None,
        });
        // If both a role and the service itself may call, either will do.
        // If neither is allowed, report the first.
        let mut first = None;
        for caller in role.into_iter().chain(service) {
            let Some(hindrance) = self.hindrance(wire, caller, source) else { return };
            first = first.or(Some((caller, hindrance)));
        }
        match first {
            Some((caller, hindrance)) => self.report(wire, caller, hindrance),
            None if call.needs_role => self.report(wire, Caller::Anyone, Hindrance::NoRole),
            None => {}
        }
    }

    fn hindrance<'w>(
        &self,
        wire: &Wire<'w, 'v, 'a>,
        caller: Caller<'v, 'a>,
        source: Option<PolicyTarget<'v, 'a>>,
    ) -> Option<Hindrance<'w, 'v, 'a>> {
        let Wire { call, user, target, usage, actions, .. } = *wire;
        let within = usage.map_or("", |usage| usage.within);
        let mut request = match wire.outside {
            // What follows the ARN may be in it already, as with a table's stream.
            Some(outside) if !within.is_empty() => {
                AccessRequest::on_arn(caller, outside.arn.clone().before(Glyph::Any))
            }
            Some(outside) => AccessRequest::on_arn(caller, outside.arn.clone()),
            None => AccessRequest::new(caller, target, within),
        };
        request.source = source;
        request.deadline = call.tested.then_some(user);
        let is_default =
            call.allowed_by_default && target.is_some_and(|target| !self.policies.has_policy(target));
        let mut missing = if is_default { Vec::new() } else { self.missing(&request, actions) };
        if let Some(holder) = request.late.get().filter(|_| !missing.is_empty()) {
            request.deadline = None;
            missing = self.missing(&request, actions);
            if missing.is_empty() {
                return Some(Hindrance::Late(holder));
            }
        }
        match (target, usage) {
            (Some(key), _) if !missing.is_empty() && key.kind() == "key" => {
                Some(Hindrance::Key(key, missing))
            }
            _ if !missing.is_empty() => Some(Hindrance::Denied(missing, request.denier.get())),
            (Some(target), Some(usage)) if !call.own_key => self.key_hindrance(caller, target, usage),
            _ => None,
        }
    }

    /// The actions that are certain to be denied. Of several that would do, it gives the first.
    pub fn missing<'w>(&self, request: &AccessRequest<'v, 'a>, actions: &[&'w str]) -> Vec<&'w str> {
        let is_denied = |choices: &&&str| {
            choices.split('|').all(|one| self.policies.allows(request, one) == Certainty::No)
        };
        actions.iter().filter(is_denied).filter_map(|choices| choices.split('|').next()).collected()
    }
}
