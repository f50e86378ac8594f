//! `bootstrap`: prepares an account and region, once. A bootstrap stack that exists is never changed.

use std::collections::BTreeSet;

use anyhow::{Result, bail, ensure};
use aws_sdk_cloudformation::types::{Capability, Parameter};

use crate::app::{App, Assets};
use crate::apply::{Watch, causes};
use crate::aws::retry::patiently;
use crate::aws::stacks::{Described, new_token};
use crate::aws::{Aws, Environment, Session};
use crate::report::{self, Progress};

#[derive(clap::Args)]
pub struct Options {
    /// Where, as aws://ACCOUNT/REGION [default: those of `--app` if it is given, else that of your credentials]
    environments: Vec<String>,
    /// Tells several bootstraps in one environment apart, as in `Bootstrap::qualifier`
    #[arg(long, default_value = "hnb659fds")]
    qualifier: String,
    /// The name of the stack
    #[arg(long, value_name = "NAME", default_value = "CDKToolkit")]
    toolkit_stack_name: String,
    /// The policies with which CloudFormation creates your resources [default: AdministratorAccess]
    #[arg(long, value_name = "ARN", value_delimiter = ',')]
    cloudformation_execution_policies: Vec<String>,
}

pub async fn run(aws: &Aws, app: &App, options: &Options) -> Result<()> {
    let mut declared = options.environments.clone();
    if declared.is_empty() && app.options.app.is_some() {
        let stacks = app.synthesize(aws, Assets::Skipped).await?.assembly.stacks;
        declared.extend(stacks.into_iter().map(|stack| stack.address.environment));
    } else if declared.is_empty() {
        declared.push("aws://unknown-account/unknown-region".to_owned());
    }
    let environments = declared.iter().map(|it| aws.environment(it)).collect::<Result<BTreeSet<_>>>()?;
    if let Some(other) = environments.iter().find(|environment| environment.account != aws.account) {
        let own = &aws.account;
        bail!(
            "the credentials are of account {own}, and cannot bootstrap {other}\n  help: with credentials of that \
             account, run `formwork bootstrap`; or `cdk bootstrap --trust {own}`, to deploy there from here"
        );
    }
    for environment in environments {
        let outcome = bootstrap(&*aws.session(&environment, None).await?, options).await?;
        report::result(&format!("{environment} {outcome}"));
    }
    Ok(())
}

async fn bootstrap(session: &Session, options: &Options) -> Result<String> {
    let name = &options.toolkit_stack_name;
    let version = async || session.ssm_value(&format!("/cdk-bootstrap/{}/version", options.qualifier)).await;
    let existing = session.describe(name).await?;
    let is_busy = existing.as_ref().is_some_and(|stack| stack.status.is_under_way());
    if !is_busy && let Some(version) = version().await? {
        return Ok(format!("is bootstrapped already, at version {version}, and was left as it is."));
    }
    let stack = match existing {
        None => create(session, options).await?,
        Some(stack) if is_busy => stack,
        Some(stack) if stack.status.is_failed_creation() => {
            bail!("the creation of `{name}` failed earlier\n  help: delete that stack, and run this again")
        }
        Some(_) => {
            bail!("`{name}` exists, for another qualifier\n  help: pass another `--toolkit-stack-name`")
        }
    };
    let progress = Progress::of(name);
    let ending = Watch::joining(session, &stack).await?.until_end(None, &progress).await?;
    if !ending.stack.status.is_deployed() {
        return Err(causes::failure(session, name, None, &ending).await);
    }
    ensure!(version().await?.is_some(), "`{name}` is for another qualifier");
    Ok("is bootstrapped.".to_owned())
}

async fn create(session: &Session, options: &Options) -> Result<Described> {
    let Environment { partition, .. } = &session.environment;
    let mut policies = options.cloudformation_execution_policies.join(",");
    if policies.is_empty() {
        policies = format!("arn:{partition}:iam::aws:policy/AdministratorAccess");
        report::note(
            "CloudFormation will deploy as an administrator; `--cloudformation-execution-policies` narrows that",
        );
    }
    let parameter =
        |key: &str, value: &str| Parameter::builder().parameter_key(key).parameter_value(value).build();
    let request = (session.cloudformation().create_stack())
        .stack_name(&options.toolkit_stack_name)
        .template_body(include_str!("bootstrap.yaml"))
        .parameters(parameter("Qualifier", &options.qualifier))
        .parameters(parameter("CloudFormationExecutionPolicies", &policies))
        .capabilities(Capability::CapabilityNamedIam)
        // A bucket that outlived a failed creation would stop the next one.
        .retain_except_on_create(true)
        .client_request_token(new_token());
    let created = patiently("CreateStack", || request.clone().send()).await?;
    Ok(Described::under_review(created.stack_id().unwrap_or(&options.toolkit_stack_name)))
}
