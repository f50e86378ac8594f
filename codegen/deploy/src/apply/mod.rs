//! Changes stacks. Each step starts from what is live, so a run may end anywhere and be repeated.

pub mod causes;
pub mod change_set;
pub mod schedule;
mod watch;

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail, ensure};
use aws_sdk_cloudformation::types::Tag;

use self::change_set::{ChangeSet, Request, started};
pub use self::watch::Watch;
use crate::OpenHazard;
use crate::assembly::Stack;
use crate::assets::Publisher;
use crate::aws::retry::{AwsError, patiently};
use crate::aws::stacks::{Described, new_token};
use crate::aws::{Aws, Session};
use crate::live::LiveStack;
use crate::live::record::{self, Member, Record, Revision};
use crate::parameters::Parameter;
use crate::report::{self, Progress};

pub const UNPLANNED_REPLACEMENT: &str = "unplanned-replacement";
const LONGEST_BODY: usize = 51_200;

pub struct Deployer<'a> {
    pub aws: &'a Aws,
    pub publisher: Publisher<'a>,
    /// False if the plan found nothing to ask about. Then no stack changes, whatever has happened since.
    pub is_approved: bool,
    /// The stacks that the records list as the app's.
    pub members: Vec<Member>,
    /// `STACK/LOGICAL_ID` of the replacements that the user has seen or accepted.
    pub approved_replacements: BTreeSet<String>,
}

/// Whether CloudFormation has to be asked. If not, only termination protection and the record may be behind.
pub async fn may_differ(aws: &Aws, stack: &Stack, parameters: &[Parameter], live: &LiveStack) -> bool {
    let (Some(described), Some(template)) = (live.existing(), live.template()) else { return true };
    let topics = |arns: &[String]| arns.iter().cloned().collect::<BTreeSet<_>>();
    if template.root != stack.template.root
        || !live.doubts.is_empty()
        || described.tags() != stack.tags
        || stack
            .notification_arns
            .as_ref()
            .is_some_and(|it| topics(it) != topics(described.details.notification_arns()))
    {
        return true;
    }
    for parameter in parameters {
        if parameter.forecast(aws, live).await.may_differ {
            return true;
        }
    }
    false
}

impl Deployer<'_> {
    /// Makes `live` into `stack`, in the account and in memory.
    pub async fn deploy(&self, stack: &Stack, parameters: &[Parameter], live: &mut LiveStack) -> Result<()> {
        let progress = Progress::of(stack.path());
        let is_new = live.deployed.is_none();
        let context = || format!("cannot deploy `{}`", stack.path());
        let mut has_changed = false;
        if self.is_approved && may_differ(self.aws, stack, parameters, live).await {
            let token = new_token();
            let session = live.session.clone();
            let started = self.start(&session, stack, parameters, live, &token, &progress).await;
            if let Some(watch) = started.with_context(context)? {
                let ending = watch.until_end(Some(&stack.template), &progress).await.with_context(context)?;
                if !ending.stack.status.is_deployed() {
                    progress.finish("failed");
                    return Err(causes::failure(&session, stack.path(), Some(&stack.template), &ending).await);
                }
                causes::warn_of_leftovers(stack.path(), &ending.events);
                (live.described, live.deployed) = (Some(ending.stack), Some(Revision::of(stack, token)));
                (live.is_recorded, has_changed) = (true, true);
                live.doubts.clear();
            }
        }
        if !has_changed {
            self.renew_record(stack, live).await.with_context(context)?;
        }
        has_changed |= protect(live, stack.is_protected).await.with_context(context)?;
        progress.finish(match (is_new, has_changed) {
            (true, _) => "created",
            (false, true) => "updated",
            (false, false) => "no change",
        });
        Ok(())
    }

    /// Starts the operation, unless CloudFormation finds nothing to do.
    async fn start<'s>(
        &self,
        session: &'s Session,
        stack: &Stack,
        parameters: &[Parameter],
        live: &mut LiveStack,
        token: &str,
        progress: &Progress,
    ) -> Result<Option<Watch<'s>>> {
        self.publisher.publish(&[(stack, live.environment())]).await?;
        if live.described.as_ref().is_some_and(|it| it.status.is_failed_creation()) {
            progress.step("deleting what is left of its failed creation");
            delete(live, progress).await?;
            live.described = None;
        }
        let template_url = match &live.address.bucket {
            Some(store) => Some(self.publisher.template_url(stack, store, live.environment()).await?),
            None => None,
        };
        let tag = |(key, value): (&String, &String)| Tag::builder().key(key).value(value).build();
        let request = Request {
            session,
            stack_name: &stack.address.name,
            is_new: live.deployed.is_none(),
            template_body: template_url.is_none().then(|| inline(stack)).transpose()?,
            template_url,
            parameters: parameters.iter().filter_map(Parameter::submitted).collect(),
            tags: stack.tags.iter().map(tag).collect(),
            notification_arns: stack.notification_arns.clone(),
            execution_role: live.address.execution_role.as_ref().map(|arn| live.environment().fill(arn)),
            includes_nested: !live.doubts.is_empty() && !stack.template.nested.is_empty(),
            token,
        };
        progress.step("making the change set");
        let change_set = request.change_set().await?;
        let is_same_text = live.template().is_some_and(|deployed| deployed.root == stack.template.root);
        let before = match (&change_set, &live.described) {
            (None, _) if is_same_text && live.doubts.is_empty() => return Ok(None),
            (Some(created), _) if request.is_new => Described::under_review(&created.stack_id),
            (_, described) => described.clone().context("CloudFormation finds nothing to create")?,
        };
        if let Some(change_set) = change_set.as_ref().filter(|_| !live.doubts.is_empty()) {
            self.refuse_unplanned(stack, change_set).await?;
        }
        let current = live.deployed.clone().filter(|_| live.is_recorded);
        self.store(live, current.into_iter().chain([Revision::of(stack, token.to_owned())]).collect())
            .await?;
        let watch = Watch::ahead_of(session, &before).await?;
        match change_set {
            Some(change_set) => change_set.execute(token).await?,
            // The templates differ although the change set is empty, so let an update decide.
            None if request.update_directly().await? => {}
            None => {
                live.record = None;
                return Ok(None);
            }
        }
        Ok(Some(watch))
    }

    /// Where the plan could not see the deployed text, CloudFormation's own verdict stands in.
    async fn refuse_unplanned(&self, stack: &Stack, change_set: &ChangeSet<'_>) -> Result<()> {
        let replaced = change_set.replaced().await?.into_iter().map(|id| format!("{}/{id}", stack.path()));
        let unplanned: Vec<_> = replaced.filter(|id| !self.approved_replacements.contains(id)).collect();
        if unplanned.is_empty() {
            return Ok(());
        }
        change_set.delete().await?;
        let flags = unplanned.iter().map(|id| format!(" --acknowledge {UNPLANNED_REPLACEMENT}:{id}"));
        bail!(OpenHazard(format!(
            "CloudFormation would replace {}, which the plan did not show\n  to accept it:{}",
            report::list(&unplanned),
            flags.collect::<String>()
        )))
    }

    /// With no change to deploy, the acknowledgements or the app's stacks may still have changed, or another
    /// tool deployed this very template.
    async fn renew_record(&self, stack: &Stack, live: &mut LiveStack) -> Result<()> {
        let (Some(described), Some(deployed)) = (&live.described, &live.deployed) else { return Ok(()) };
        if live.address.bucket.is_none() || deployed.template.root != stack.template.root {
            return Ok(());
        }
        let operation = if live.is_recorded && !deployed.operation.is_empty() {
            deployed.operation.clone()
        } else {
            record::last_success(&live.session, &described.id)
                .await?
                .map(|event| event.id)
                .unwrap_or_default()
        };
        let revision = Revision::of(stack, operation);
        let is_current = live.is_recorded
            && live.record.as_ref().is_some_and(|record| record.app == self.members)
            && serde_json::to_value(deployed)? == serde_json::to_value(&revision)?;
        if !is_current {
            self.store(live, vec![revision]).await?;
        }
        Ok(())
    }

    async fn store(&self, live: &mut LiveStack, revisions: Vec<Revision>) -> Result<()> {
        let Some(store) = &live.address.bucket else { return Ok(()) };
        let (bucket, record) =
            (self.publisher.bucket(store, live.environment()).await?, Record::new(&self.members, revisions));
        match record.store(&bucket, &live.address.name).await {
            Err(error) if error.downcast_ref::<AwsError>().is_some_and(|error| error.is_denied) => {
                report::warning(format!("`{}` is deployed without a record: {error:#}", live.path()));
            }
            stored => stored?,
        }
        live.record = Some(record);
        Ok(())
    }
}

/// The template as the body of a request, for a stack with no bucket.
pub fn inline(stack: &Stack) -> Result<String> {
    let template = &stack.template;
    let body =
        if template.text.len() <= LONGEST_BODY { template.text.clone() } else { template.root.to_string() };
    ensure!(
        body.len() <= LONGEST_BODY,
        "the template of `{}` is over {LONGEST_BODY} bytes, and its assembly names no bucket to publish it to",
        stack.path()
    );
    Ok(body)
}

/// Comes after the deployment, so that a creation that fails can be deleted.
async fn protect(live: &mut LiveStack, is_wanted: bool) -> Result<bool> {
    let Some(described) = live.described.as_mut().filter(|it| it.is_protected() != is_wanted) else {
        return Ok(false);
    };
    let request = live.session.cloudformation().update_termination_protection().stack_name(&described.id);
    let request = request.enable_termination_protection(is_wanted);
    patiently("UpdateTerminationProtection", || request.clone().send()).await?;
    described.details.enable_termination_protection = Some(is_wanted);
    Ok(true)
}

pub async fn delete(live: &LiveStack, progress: &Progress) -> Result<()> {
    let Some(described) = &live.described else { return Ok(()) };
    let watch = Watch::ahead_of(&live.session, described).await?;
    let role = live.address.execution_role.as_ref().map(|arn| live.environment().fill(arn));
    let request = live.session.cloudformation().delete_stack().stack_name(&described.id).set_role_arn(role);
    let request = request.client_request_token(new_token());
    started(patiently("DeleteStack", || request.clone().send()).await)?;
    let ending = watch.until_end(live.template(), progress).await?;
    if !ending.stack.status.is("DELETE_COMPLETE") {
        return Err(causes::failure(&live.session, live.path(), live.template(), &ending).await);
    }
    Ok(())
}
