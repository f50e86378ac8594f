//! Whoever uses an encrypted resource must be allowed to use its key as well.

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::term::Term;
use formwork_tables::{KeyUse, TargetType, Use};

use super::judge::{Hindrance, Judge};
use crate::iam::directory::PolicyTarget;
use crate::iam::evaluate::{AccessRequest, Caller};
use crate::iam::select::{Occurrence, Selected};

impl<'v, 'a> Judge<'_, 'v, 'a> {
    pub fn key_hindrance(
        &self,
        caller: Caller<'v, 'a>,
        target: PolicyTarget<'v, 'a>,
        usage: &'static Use,
    ) -> Option<Hindrance<'static, 'v, 'a>> {
        let directory = &self.policies.directory;
        let needs = KeyUse::of_action(usage.action())?.needs;
        let path = target.ty.key.filter(|_| !needs.is_empty())?;
        let is_sure = |found: &Selected| found.presence == Occurrence::Certain;
        if target.ty.key_if.is_some_and(|path| !directory.select(target.resource, path).iter().any(is_sure)) {
            return None;
        }
        let is_aws_key = match &directory.select(target.resource, path)[..] {
            [] => directory.select(target.resource, target.ty.default_key_if?).iter().any(is_sure),
            [found] if is_sure(found) => {
                if let Some(key) = directory.locate(&found.value, &["key"], target.resource) {
                    let key = directory.original(key)?;
                    let missing = self.missing(&AccessRequest::new(caller, Some(key), ""), needs);
                    return (!missing.is_empty()).then_some(Hindrance::Key(key, missing));
                }
                found.value.pieces().last()?.text()?.contains("alias/aws/")
            }
            _ => false,
        };
        // A key that AWS manages serves every identity of its own account, and nobody else.
        let is_outsider = matches!(caller, Caller::Service(_))
            || AccessRequest::new(caller, Some(target), "").crosses_accounts();
        (is_aws_key && is_outsider).then_some(Hindrance::AwsKey)
    }

    /// S3 looks for a key that is given by its id or its alias in the account of whoever writes.
    pub fn keys_of_shared_buckets(&mut self) {
        let policies = self.policies;
        let directory = &self.policies.directory;
        for bucket in directory.resources.of_type("AWS::S3::Bucket").filter_map(|it| directory.target(it.id))
        {
            let is_bare = |found: &Selected<'a>| match directory.spell(&found.value) {
                key if key.starts_with("arn:") || key.starts_with("alias/aws/") => false,
                _ => {
                    found.value.known_text().is_some_and(|text| !text.is_empty())
                        || directory
                            .locate(&found.value, &["key"], bucket.resource)
                            .is_some_and(|key| key.ty.type_name != "AWS::KMS::ReplicaKey")
                }
            };
            let keys = directory.select(bucket.resource, bucket.ty.key.unwrap_or_default());
            let Some(key) = keys.into_iter().find(is_bare) else { continue };
            let is_of_other_account = |identity: &Term<'a>| {
                let written = directory.spell(identity).outline();
                let account = written.split(':').nth(4).unwrap_or(&written);
                account.len() == 12
                    && account.bytes().all(|byte| byte.is_ascii_digit())
                    && bucket.resource.environment().account.as_deref() != Some(account)
            };
            let writers = |kind| policies.admitted(bucket, kind, "s3:PutObject");
            if !writers("Service").is_empty() || writers("AWS").iter().any(is_of_other_account) {
                let cause = "a service or another account may write to this bucket, and finds its key only by the ARN";
                self.findings.report(
                    Check::DOUBTFUL_REFERENCE,
                    bucket.resource,
                    &key.path,
                    cause,
                    "use the key's `Arn`",
                );
            }
        }
    }

    /// A role that is granted an encrypted resource by name is meant to use it, whatever code runs as the role.
    pub fn keys_of_grants(&mut self) {
        let policies = self.policies;
        let directory = &self.policies.directory;
        let of_kind = |kind| {
            let types = TargetType::all().iter().filter(move |ty| ty.kind == kind);
            types.flat_map(|ty| {
                directory.resources.of_type(ty.type_name).map(move |resource| PolicyTarget { resource, ty })
            })
        };
        if of_kind("key").next().is_none() {
            return;
        }
        let encrypted = TargetType::all().iter().filter(|ty| ty.key.is_some());
        let kinds: Vec<_> = encrypted.map(|ty| ty.kind).collected();
        for role in of_kind("role") {
            let caller = Caller::Role(role);
            let mut named = policies.named_by(role, &kinds);
            named.dedup_by_key(|(target, holder)| (target.resource.id, *holder));
            for (target, holder) in named {
                for usage in Use::of(target.kind()) {
                    let Some(Hindrance::Key(key, missing)) = self.key_hindrance(caller, target, usage) else {
                        continue;
                    };
                    let request = AccessRequest::new(caller, Some(target), usage.within);
                    let mut actions = usage.actions[0].split('|');
                    if let Some(action) =
                        actions.find(|action| policies.is_granted_by(holder, &request, action))
                    {
                        self.report_grant(
                            role,
                            directory.resources.get(holder),
                            action,
                            target,
                            key,
                            &missing,
                        );
                    }
                }
            }
        }
    }
}
