//! The grantee's side of a grant: the policies of a role, a user or a group.

use formwork::{Deferred, Json, Token, Untyped, json, pseudo, text};
use formwork_cfn::collecting::{Collected, Grow};
use formwork_tables::callers::RUNS_AS;

use super::permit::{Permit, merged, packed, size, values};
use super::resource_policy::{self, Admission, Who};
use super::{Any, keys, owner, refuse_missing, share_environment, sole_referent, wait_for};
use crate::iam::grant::{digest, policy_name};
use crate::iam::{ManagedPolicy, Policy, PolicyDocument, Role};

/// For each type of identity: the property of a policy that attaches it to one, and the characters that its
/// inline policies may have together. The limits are from the IAM User Guide, "IAM and AWS STS quotas".
const IDENTITIES: [(&str, &str, usize); 3] = [
    ("AWS::IAM::Group", "Groups", 5120),
    ("AWS::IAM::Role", "Roles", 10_240),
    ("AWS::IAM::User", "Users", 2048),
];
const LONGEST_MANAGED_POLICY: usize = 6144;
/// The characters that a policy document takes around its statements.
const FRAME: usize = 64;

/// Gives access to an identity, or to the one that a resource runs as.
pub(crate) struct Grant {
    actor: Any,
    waiter: Option<Any>,
    policy_id: String,
}

#[derive(Clone)]
struct Identity {
    resource: Any,
    list: &'static str,
    room: usize,
}

enum Part {
    Permit(Permit),
    Statement(Token<Json>),
    Waiter(Any),
}

impl Grant {
    pub fn to(actor: &Any) -> Self {
        Self { actor: actor.clone(), waiter: None, policy_id: "Grants".to_owned() }
    }

    /// Names a resource that AWS refuses to create before the access is there.
    pub fn before(self, waiter: &Any) -> Self {
        Self { waiter: Some(waiter.clone()), ..self }
    }

    /// Keeps the access out of the identity's common policy, which may have to deploy later.
    pub fn apart(self, policy_id: String) -> Self {
        Self { policy_id, ..self }
    }

    pub fn give(&self, app: &mut Deferred<'_>, access: PolicyDocument) {
        let (mut permits, statements) = Permit::all_in(access);
        let Some(identity) = identity_of(app, &self.actor) else {
            return self.report_no_identity(app, permits, &statements);
        };
        for permit in permits.clone() {
            for permit in keys::on_sources_of_dead_letters(app, &permit).iter().chain([&permit]) {
                permits.add_all(keys::for_identity(app, &identity.resource, permit));
            }
        }
        for permit in permits {
            self.give_permit(app, &identity, permit);
        }
        for statement in statements {
            self.place(app, &identity, &statement.clone(), Part::Statement(statement));
        }
    }

    /// Allows `actions` on the key that encrypts `owner`, if it has one, and nothing on `owner` itself.
    pub fn give_key_of(&self, app: &mut Deferred<'_>, owner: &Any, actions: &[&'static str]) {
        let identity = identity_of(app, &self.actor);
        let user = identity.as_ref().map_or(&self.actor, |identity| &identity.resource);
        match (keys::on_key_of(app, user, owner, actions), identity) {
            (Some(permit), Some(identity)) => self.give_permit(app, &identity, permit),
            (Some(permit), None) => self.report_no_identity(app, vec![permit], &[]),
            (None, _) => {}
        }
    }

    fn report_no_identity(&self, app: &mut Deferred<'_>, permits: Vec<Permit>, others: &[Token<Json>]) {
        if app.type_name(&self.actor).is_some() {
            let cause =
                format!("`{}` runs as no role of this app, so it got no access", app.path(&self.actor));
            owner::ask_for_access(app, cause, permits, others);
        }
    }

    fn give_permit(&self, app: &mut Deferred<'_>, identity: &Identity, permit: Permit) {
        if let Some(owner) = sole_referent(app, &permit.resource)
            && (app.account(&owner) != app.account(&identity.resource) || keys::is_closed(app, &owner))
        {
            let who = Who::Identity(identity.resource.clone());
            resource_policy::admit(app, &owner, Admission { who, permit: permit.clone(), waiter: None });
        }
        let named = Token::new([Some(permit.resource.clone()), permit.condition.clone()]);
        self.place(app, identity, &named, Part::Permit(permit));
    }

    /// Chooses the stack for a policy: that of the resource that waits for it, or of its identity. If that
    /// stack cannot refer to what the policy names, the policy goes beside the named resource.
    fn place(&self, app: &mut Deferred<'_>, identity: &Identity, named: &Token<Json>, part: Part) {
        let grantee = &identity.resource;
        let referents = app.referents(named);
        let far_waiter = self.waiter.iter().filter(|waiter| app.template(*waiter) != app.template(grantee));
        // An outside identity is in no stack, so its policy goes with what runs as it.
        let runner = app.is_outside(grantee).then_some(&self.actor).filter(|actor| !app.is_outside(*actor));
        let mut homes: Vec<_> = far_waiter.collected();
        homes.add_all(runner);
        homes.push(grantee);
        homes.add_all(&referents);
        homes.retain(|home| share_environment(app, home, grantee));
        let home = homes.into_iter().find(|home| app.may_add_beside(*home, named)).unwrap_or(grantee).clone();

        let mut id = self.policy_id.clone();
        if app.path(&home) != app.path(grantee) {
            id += &format!("To{}", digest(&app.path(grantee)));
        }
        // A policy takes the condition of a resource that it names. So such access gets a policy of its own,
        // and the other access does not become conditional.
        if let Some(conditional) = referents.iter().find(|referent| app.condition(*referent).is_some()) {
            id += &format!("On{}", digest(&app.path(conditional)));
        }
        let mut parts: Vec<_> = self.waiter.iter().chain(runner).cloned().map(Part::Waiter).collected();
        parts.push(part);
        for part in parts {
            let identity = identity.clone();
            let home = home.clone();
            let id = id.clone();
            app.gather(format!("{}/{id}", app.path(&home)), part, move |app, parts| {
                identity.write_policies(app, &home, &id, parts);
            });
        }
    }
}

fn identity_of(app: &mut Deferred<'_>, actor: &Any) -> Option<Identity> {
    let mut resource = actor.clone();
    // Each step leads to another type, so this many steps suffice unless the user wrote a cycle.
    for _ in RUNS_AS {
        let Some(type_name) = app.type_name(&resource) else {
            refuse_missing(app, &resource);
            return None;
        };
        if let Some((_, list, room)) = IDENTITIES.into_iter().find(|(known, ..)| *known == type_name) {
            return Some(Identity { resource, list, room });
        }
        let Some((_, property)) = RUNS_AS.into_iter().find(|(known, _)| *known == type_name) else { break };
        let next = match app.property(&resource, property) {
            Some(value) => sole_referent(app, &value),
            None if property == "TaskRoleArn" && !app.is_outside(&resource) => {
                let role = app.get_or_add(&resource, "TaskRole", Role::assumed_by("ecs-tasks.amazonaws.com"));
                app.set(&resource, property, role.arn());
                Some(Any::from(&role))
            }
            None => None,
        };
        let Some(next) = next else { break };
        resource = next;
    }
    None
}

impl Identity {
    /// Fills the room that the identity has left for inline policies, and puts the rest into managed ones.
    fn write_policies(&self, app: &mut Deferred<'_>, home: &Any, id: &str, parts: Vec<Part>) {
        let mut permits = Vec::new();
        let mut others = Vec::new();
        let mut waiters = Vec::new();
        for part in parts {
            match part {
                Part::Permit(permit) => permits.push(permit),
                Part::Statement(statement) if others.contains(&statement) => {}
                Part::Statement(statement) => others.push(statement),
                Part::Waiter(waiter) => waiters.push(waiter),
            }
        }
        waiters.dedup_by_key(|waiter| app.path(waiter));
        if let Some(cause) = self.why_unreachable(app) {
            return owner::ask_for_access(app, cause, permits, &others);
        }
        let is_outside = app.is_outside(&self.resource);
        let mut room = self.room.saturating_sub(self.inline_size(app) + FRAME);
        let statements = merged(permits, LONGEST_MANAGED_POLICY - 2 * FRAME).into_iter().chain(others);
        let (inline, spilled): (Vec<_>, Vec<_>) = statements
            .partition(|statement| room.checked_sub(size(statement)).map(|left| room = left).is_some());

        let list = self.list;
        let attached = [self.resource.reference()];
        let mut policies = Vec::new();
        if !inline.is_empty() {
            let name: Token<String> = match is_outside {
                false => Token::new(policy_name(&app.path(home), id)),
                // Other apps and regions may attach to the same identity, and IAM overwrites a policy of the same name.
                true => {
                    let place = format!("{}/{}", app.stack_name(home).unwrap_or_default(), app.path(home));
                    text!("{}-{}", policy_name(&place, id), pseudo::region())
                }
            };
            let document = PolicyDocument { statements: inline };
            let policy = json!({ "PolicyName": name, "PolicyDocument": document, list: attached.clone() });
            policies.push(Any::from(&app.get_or_add(home, id, Untyped::of::<Policy>(policy))));
        }
        for (statements, number) in packed(spilled, LONGEST_MANAGED_POLICY - FRAME).into_iter().zip(1..) {
            let document = PolicyDocument { statements };
            let policy =
                Untyped::of::<ManagedPolicy>(json!({ "PolicyDocument": document, list: attached.clone() }));
            policies.push(Any::from(&app.get_or_add(home, &format!("{id}Managed{number}"), policy)));
        }
        for policy in &policies {
            if !is_outside && app.template(policy) == app.template(&self.resource) {
                app.entry(policy).map(|entry| entry.completes(&self.resource));
            }
            waiters.iter().for_each(|waiter| wait_for(app, waiter, policy));
        }
    }

    /// A policy is attached by name, so only an identity that is surely in the stack's account may get one.
    fn why_unreachable(&self, app: &Deferred<'_>) -> Option<String> {
        let stated = app.stated(&self.resource, "AWS::AccountId")?;
        let account = stated.as_str()?;
        let reason = match app.account(&self.resource) {
            None => "and its stack is tied to no account",
            Some(_) if app.is_elsewhere(&self.resource) => "which is not its stack's",
            Some(_) => return None,
        };
        Some(format!(
            "`{}` got no policy: it is in the account {account}, {reason}",
            app.path(&self.resource)
        ))
    }

    fn inline_size(&self, app: &mut Deferred<'_>) -> usize {
        let own = app.property(&self.resource, "Policies").map(values).unwrap_or_default();
        let mut attached = app.users(&self.resource, "AWS::IAM::Policy");
        attached.retain(|policy| resource_policy::names(app, policy, self.list, &self.resource));
        let documents = attached.iter().filter_map(|policy| app.property(policy, "PolicyDocument"));
        own.into_iter().chain(documents).map(|document| size(&document)).sum()
    }
}
