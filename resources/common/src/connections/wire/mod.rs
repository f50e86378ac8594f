//! Gives a resource what its calls need, as the table of calls has it. `connect` does so for the piece that it adds.
//!
//! Each function here, and each that calls one, is `#[inline]` or generic, so that only an app that uses it compiles it.

mod neighbours;
mod service;

use formwork::{Deferred, Handle, Json, Scope, Token, json, pseudo, text};
use formwork_cfn::collecting::{Collected, Grow};
use formwork_services::needs::{NeededCall, NeededPermit, RoleSlot, WiringNeeds, knows};
use formwork_tables::{CallGrantee, Trust, principal_of};

use self::neighbours::{needs_of, needs_of_piece, properties_of, token};
use super::ends::promise;
use super::{ACCESS_NOT_STATED, CANNOT_CONNECT};
use crate::iam::allow::{Any, Grant, account_of, refuse_missing, region_of, sole_referent};
use crate::iam::{Condition, OUT_OF_REACH, PolicyDocument, Role, Statement, aws_managed_policy};

#[track_caller]
#[inline]
pub(super) fn defer(scope: &mut Scope, id: &str, resource: Any, stated: Option<PolicyDocument>) {
    let role = promise(scope, id, "Role");
    scope.defer(id, move |app| {
        let Some(type_name) = app.type_name(&resource) else { return refuse_missing(app, &resource) };
        if app.is_outside(&resource) || !knows(type_name) {
            let cause = match app.is_outside(&resource) {
                true => format!("`{}` is outside the app, so its calls cannot be read", app.path(&resource)),
                false => format!("no call or order of a `{type_name}` is known, so there is nothing to wire"),
            };
            return app.report(
                CANNOT_CONNECT,
                cause,
                "wire the resource that calls it, or `allow` its role the access",
            );
        }
        // Roles come first, since other work grants to them, and the calls last, since they may pass those roles on.
        let mut wiring = Wiring::new(&resource, &role);
        let actor = wiring.add_roles(app, stated.is_some());
        let stated = stated.clone();
        app.later(move |app| {
            let is_stated = stated.is_some();
            if let Some((actor, access)) = actor.zip(stated) {
                Grant::to(&actor).give(app, access);
            }
            app.later(move |app| wiring.finish(app, is_stated));
        });
    });
}

/// What a connection adds: a resource, or its share of one, such as a rule with one target.
pub(super) struct Piece<'p> {
    pub resource: &'p Any,
    pub type_name: &'p str,
    pub properties: Token<Json>,
}

/// Allows the calls of a resource that a connection has added, which need no new role.
#[inline]
pub(super) fn allow_calls(app: &mut Deferred<'_>, resource: &Any) {
    let type_name = app.type_name(resource).unwrap_or_default().to_owned();
    Piece { resource, type_name: &type_name, properties: properties_of(app, resource) }.allow(app);
}

impl Piece<'_> {
    /// Allows its calls, which need no new role.
    #[inline]
    pub fn allow(self, app: &mut Deferred<'_>) {
        let beside = self.resource;
        self.allow_as(app, &Handle::at([""; 0]), beside);
    }

    /// Allows its calls. If that takes a role, this adds it in the template of `beside`, and gives its ARN to be set.
    #[inline]
    pub fn allow_as(
        self,
        app: &mut Deferred<'_>,
        role: &Handle<Role>,
        beside: &Any,
    ) -> Option<Token<String>> {
        let mut wiring =
            Wiring { beside: beside.clone(), is_whole: false, ..Wiring::new(self.resource, role) };
        let (needs, near) = needs_of_piece(app, self, beside);
        needs.calls.iter().for_each(|needed| wiring.allow_call(app, needed, &near));
        wiring.made.first().map(|(_, role)| role.get_att("Arn"))
    }

    /// Adds the role for a call that the connection grants itself, and gives its ARN to be set.
    #[inline]
    pub fn add_role(
        app: &mut Deferred<'_>,
        type_name: &str,
        role: &Handle<Role>,
        beside: &Any,
    ) -> Token<String> {
        let trust =
            Trust::all().iter().find(|trust| trust.type_name == type_name).expect("the type assumes roles");
        let mut wiring = Wiring { is_whole: false, ..Wiring::new(beside, role) };
        wiring.fill(app, &RoleSlot { path: String::new(), trust }).get_att("Arn")
    }
}

struct Wiring {
    resource: Any,
    /// Where a role goes, if one is needed.
    promised: Handle<Role>,
    beside: Any,
    /// The roles that were made, each with the service that it trusts.
    made: Vec<(&'static str, Any)>,
    /// False for a [`Piece`], whose connection sets its role.
    is_whole: bool,
}

impl Wiring {
    #[inline]
    fn new(resource: &Any, role: &Handle<Role>) -> Self {
        let beside = resource.clone();
        Self { resource: resource.clone(), promised: role.clone(), beside, made: Vec::new(), is_whole: true }
    }

    /// Makes the roles that are lacking. With `has_stated`, it gives who is to get the access that the caller states.
    #[inline]
    fn add_roles(&mut self, app: &mut Deferred<'_>, has_stated: bool) -> Option<Any> {
        let (WiringNeeds { roles, mut calls, untold, .. }, near) = needs_of(app, &self.resource);
        let own: Vec<_> = roles.iter().map(|slot| self.fill(app, slot)).collected();
        calls.retain(|needed| goes_by_role(app, &self.resource, needed, &near));
        let mut actors = Vec::new();
        for needed in &calls {
            let roles = self.roles_of(app, needed);
            let position = if untold.contains(&needed.path) { 0 } else { actors.len() };
            actors.splice(position..position, roles);
        }
        if !has_stated {
            return None;
        }
        let type_name = app.type_name(&self.resource)?;
        // A task's code runs as another role than the one that starts it.
        if type_name == "AWS::ECS::TaskDefinition" {
            return Some(self.resource.clone());
        }
        let trust = Trust::all().iter().find(|trust| trust.type_name == type_name);
        actors.into_iter().chain(own).next().or_else(|| self.main_role(app, trust))
    }

    /// The role in the type's first property for one, which is made if that is not set.
    #[inline]
    fn main_role(&mut self, app: &mut Deferred<'_>, trust: Option<&'static Trust>) -> Option<Any> {
        let slot =
            trust.and_then(|trust| Some((trust, trust.roles.iter().find(|path| !path.contains('*'))?)));
        let role = slot.and_then(|(trust, path)| {
            let path = path.replace('/', ".");
            match app.property(&self.resource, path.as_str()) {
                Some(given) => sole_referent(app, &given),
                None => Some(self.fill(app, &RoleSlot { path, trust })),
            }
        });
        if role.is_none() {
            let cause =
                format!("`{}` acts as no role of this app, so it got no access", app.path(&self.resource));
            app.report(OUT_OF_REACH, cause, "`allow` the access to the role or the service that calls");
        }
        role
    }

    #[inline]
    fn finish(mut self, app: &mut Deferred<'_>, is_stated: bool) {
        let (needs, near) = needs_of(app, &self.resource);
        for needed in &needs.calls {
            self.allow_call(app, needed, &near);
        }
        for (role, trust) in needs.untrusting {
            let document = Token::<Json>::new(trust_policy(app, &self.resource, trust));
            let statement = token(document.0.at("Statement").items()[0].clone());
            app.append(&near[role], "AssumeRolePolicyDocument.Statement", statement.cast::<Json>());
        }
        for earlier in needs.awaited {
            crate::iam::allow::wait_for(app, &self.resource, &near[earlier]);
        }
        for path in needs.untold.iter().filter(|_| !is_stated) {
            let cause =
                format!("`{}` does not tell what access its `{path}` needs", app.path(&self.resource));
            app.report(
                ACCESS_NOT_STATED,
                cause,
                "state it: `wire_with(id, &resource, [table.allow_read()])`",
            );
        }
    }

    #[inline]
    fn allow_call(&mut self, app: &mut Deferred<'_>, needed: &NeededCall, near: &[Any]) {
        if !goes_by_role(app, &self.resource, needed, near) {
            return service::admit(app, &self.resource, needed, near);
        }
        for role in self.roles_of(app, needed).iter().filter(|_| !needed.permits.is_empty()) {
            let mut grant = Grant::to(role);
            if needed.call.tested {
                grant = grant.before(&self.resource);
                // What `allow` gives these goes to their common policy, which may name them and so come later.
                match app.type_name(&self.resource) {
                    Some("AWS::Lambda::Function") if needed.call.name.ends_with("dead-letters") => {
                        grant = grant.apart("DeadLetters".to_owned());
                    }
                    Some("AWS::Lambda::Function" | "AWS::StepFunctions::StateMachine") => {
                        grant = grant.apart("AtCreation".to_owned());
                    }
                    _ => {}
                }
            }
            grant.give(app, document(&needed.permits));
        }
    }

    /// The roles that make a call, or what runs as them.
    #[inline]
    fn roles_of(&mut self, app: &mut Deferred<'_>, needed: &NeededCall) -> Vec<Any> {
        let mut roles: Vec<_> = needed.slot.iter().map(|slot| self.fill(app, slot)).collected();
        roles.add_all(needed.roles.iter().filter_map(|role| sole_referent(app, &token(role.clone()).cast())));
        if self.is_whole && roles.len() < needed.roles.len().max(1) {
            let cause = format!(
                "`{}` acts as a role that is not in the app, which got no access",
                app.path(&self.resource)
            );
            let help =
                "leave the role out, declare it with `existing`, or give it the access where it is defined";
            app.report(OUT_OF_REACH, cause, help);
        }
        roles
    }

    /// Puts a role in a property. All properties that one service assumes share it.
    #[inline]
    fn fill(&mut self, app: &mut Deferred<'_>, RoleSlot { path, trust }: &RoleSlot) -> Any {
        let service = trust.services[0];
        let role = match self.made.iter().find(|(trusted, _)| *trusted == service) {
            Some((_, role)) => role.clone(),
            None => {
                let managed = trust.managed_policy.map(|name| [aws_managed_policy(name)]);
                let role = Role::new().assume_role_policy_document(trust_policy(app, &self.beside, trust));
                let role = role.managed_policy_arns(managed);
                Any::from(&match self.made.is_empty() {
                    true => app.add(&self.promised, &self.beside, role),
                    false => app.get_or_add(&self.resource, &format!("RoleOf{service}"), role),
                })
            }
        };
        self.made.push((service, role.clone()));
        if self.is_whole {
            app.set(&self.resource, path.as_str(), role.get_att::<String>("Arn"));
        }
        role
    }
}

#[inline]
fn goes_by_role(app: &Deferred<'_>, user: &Any, needed: &NeededCall, near: &[Any]) -> bool {
    let target = needed.target.map(|target| &near[target]);
    match needed.call.grantee {
        _ if needed.call.service.is_none() => true,
        CallGrantee::Service => false,
        // The target's own policy must be able to admit just this caller. A topic's cannot, and neither can a policy
        // in a stack that deploys earlier.
        CallGrantee::Narrowest if needed.roles.is_empty() => !match (needed.kind, target) {
            ("function", Some(function)) => app.account(user) == app.account(function),
            ("queue", Some(queue)) => app.template(user) == app.template(queue) && !app.is_outside(queue),
            _ => false,
        },
        _ => !needed.roles.is_empty(),
    }
}

/// It tests at most the account and the service. It cannot name the role's user, since that user names the role.
#[inline]
fn trust_policy(app: &Deferred<'_>, user: &Any, trust: &Trust) -> PolicyDocument {
    let (service, account) = (trust.services[0], account_of(app, user));
    let statement = Statement::trust(principal_of(service).as_str());
    PolicyDocument::from(match trust.source_key {
        Some(key @ "aws:SourceArn") => {
            let any = text!("arn:{}:{service}:{}:{account}:*", pseudo::partition(), region_of(app, user));
            statement.when(Condition::arn_like(key, any))
        }
        Some(key) => statement.when(Condition::string_equals(key, account)),
        None => statement,
    })
}

#[inline]
fn document(permits: &[NeededPermit]) -> PolicyDocument {
    let one_or_all = |values: &[_]| match values.iter().cloned().map(token).collected::<Vec<_>>() {
        all if all.len() == 1 => json!(all[0]),
        all => json!(all),
    };
    let statement = |NeededPermit { actions, resources, condition }: &NeededPermit| {
        let condition = condition
            .as_ref()
            .map(|&(operator, key, ref values)| json!({ operator: { key: one_or_all(values) } }));
        json!({ "Effect": "Allow", "Action": actions, "Resource": one_or_all(resources), "Condition": condition })
    };
    PolicyDocument { statements: permits.iter().map(statement).collected() }
}
