use formwork::{Handle, Scope, Set};
use formwork_cfn::collecting::Collected;

use super::policy::PolicyBuilder;
use super::{Actor, Group, Policy, PolicyDocument, Role, User, allow};
use crate::prelude::sealed::Sealed;

/// Gives a role, a user or a group access to something.
///
/// ```
/// use formwork::prelude::*;
/// use formwork_aws::{iam, prelude::*, sqs};
///
/// let mut data = Stack::new("Data");
/// let jobs = data.add("Jobs", sqs::Queue::new());
///
/// let mut work = Stack::new("Work");
/// let role = work.add("Role", iam::Role::assumed_by("lambda.amazonaws.com"));
/// work.grant("Drain", &role, [jobs.allow_consume()]);
/// ```
pub trait Grants: Sealed {
    /// Adds a policy for a grantee of this stack. The resources that it is about may be anywhere.
    ///
    /// What uses the grantee, such as a function and so its event source mapping, [deploys after
    /// the policy](formwork::Entry::completes).
    #[track_caller]
    fn grant<G: Grantee>(
        &mut self,
        id: &str,
        grantee: &Handle<G>,
        access: impl IntoIterator<Item = impl Into<PolicyDocument>>,
    ) -> Handle<Policy>;

    /// Gives an actor of any stack this access, and all that it takes to use it.
    ///
    /// Unlike [`grant`](Self::grant), this adds access to the key of each resource, and admits a service or another
    /// account in the resource's own policy. All that an identity gets this way is merged into one policy, which
    /// spills into managed ones before IAM's limit.
    ///
    /// ```
    /// use formwork::prelude::*;
    /// use formwork_aws::{lambda::RustFunction, prelude::*, sqs};
    ///
    /// let mut stack = Stack::new("Work");
    /// let jobs = stack.add("Jobs", sqs::Queue::new().kms_master_key_id("alias/jobs"));
    /// let submit = stack.rust_function("Submit", RustFunction::new("submit"));
    /// stack.allow("Send", &submit, [jobs.allow_send()]);
    /// ```
    #[track_caller]
    fn allow(
        &mut self,
        id: &str,
        actor: &impl Actor,
        access: impl IntoIterator<Item = impl Into<PolicyDocument>>,
    );
}

impl Grants for Scope {
    fn grant<G: Grantee>(
        &mut self,
        id: &str,
        grantee: &Handle<G>,
        access: impl IntoIterator<Item = impl Into<PolicyDocument>>,
    ) -> Handle<Policy> {
        let document = joined(access);
        let policy = Policy::new().policy_name(policy_name(&self.path(), id)).policy_document(document);
        let policy = self.add(id, G::attach(policy, grantee));
        self.entry(&policy).completes(grantee);
        policy
    }

    fn allow(
        &mut self,
        id: &str,
        actor: &impl Actor,
        access: impl IntoIterator<Item = impl Into<PolicyDocument>>,
    ) {
        let access = joined(access);
        allow::defer(self, id, actor.caller(), access);
    }
}

#[track_caller]
pub(crate) fn joined(access: impl IntoIterator<Item = impl Into<PolicyDocument>>) -> PolicyDocument {
    let mut all = PolicyDocument::of([]);
    // A loop and not a closure, since `track_caller` does not pass the caller's line into a closure.
    for more in access {
        all = all.and(more);
    }
    all
}

/// A role, a user or a group.
pub trait Grantee: formwork::Resource {
    #[doc(hidden)]
    fn attach(policy: PolicyBuilder<Set, Set>, grantee: &Handle<Self>) -> PolicyBuilder<Set, Set>;
}

macro_rules! grantees {
    ($($grantee:ty => $property:ident),*) => {$(
        impl Grantee for $grantee {
            fn attach(policy: PolicyBuilder<Set, Set>, grantee: &Handle<Self>) -> PolicyBuilder<Set, Set> {
                policy.$property([grantee])
            }
        }
    )*};
}

grantees!(Role => roles, User => users, Group => groups);

/// IAM overwrites an inline policy of the same name without a word, so the name has a hash of the whole path.
pub(super) fn policy_name(scope: &str, id: &str) -> String {
    const READABLE_LENGTH: usize = 64;
    unique_name(scope, id, READABLE_LENGTH)
}

/// The start of the id's letters and digits, and eight characters for the whole path.
pub(crate) fn unique_name(scope: &str, id: &str, readable_length: usize) -> String {
    let readable: String = id.chars().filter(char::is_ascii_alphanumeric).take(readable_length).collected();
    readable + &digest(&format!("{scope}/{id}"))
}

/// A short hash for names. Names are stored data, so it is FNV-1a and must not change.
pub(crate) fn digest(text: &str) -> String {
    let hash =
        text.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("{hash:08X}")
}
