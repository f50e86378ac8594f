//! The value of each parameter: the one given, else the deployed one, else the default.

use anyhow::{Result, bail};
use aws_sdk_cloudformation::types::Parameter as Submitted;
use formwork::__private::plan::{ParameterValue, selects};
use serde_json::Value;

use crate::assembly::Stack;
use crate::aws::Aws;
use crate::live::{Access, LiveStack};
use crate::report;

/// What DescribeStacks shows for a NoEcho parameter.
const HIDDEN: &str = "****";

/// One `--parameters [STACK:]NAME=VALUE`.
pub struct Given {
    stack: Option<String>,
    name: String,
    value: String,
}

impl Given {
    /// Not left to clap, whose errors would quote the value.
    pub fn parse(text: &str) -> Option<Self> {
        let (key, value) = text.split_once('=')?;
        let (stack, name) =
            key.rsplit_once(':').map_or((None, key), |(stack, name)| (Some(stack.to_owned()), name));
        Some(Self { stack, name: name.to_owned(), value: value.to_owned() })
    }

    fn is_for(&self, stack: &Stack, name: &str) -> bool {
        let is_named = |pattern: &String| selects(pattern, stack.path()) || *pattern == stack.address.name;
        self.name == name && self.stack.as_ref().is_none_or(is_named)
    }

    /// A misspelt name would otherwise leave the old value in place without a word.
    pub fn refuse_unused(&self, stacks: &[&Stack]) -> Result<()> {
        if !stacks.iter().any(|stack| declared(stack).any(|(name, _)| self.is_for(stack, name))) {
            let stack =
                self.stack.as_ref().map(|stack| format!(" that matches `{stack}`")).unwrap_or_default();
            bail!("no selected stack{stack} has a parameter `{}`", self.name);
        }
        Ok(())
    }
}

fn declared(stack: &Stack) -> impl Iterator<Item = (&String, &Value)> {
    stack.template.root["Parameters"].as_object().into_iter().flatten()
}

pub struct Parameter {
    name: String,
    choice: Choice,
    /// `None` if it is new, or hidden.
    deployed: Option<String>,
    is_secret: bool,
    /// For a type whose value CloudFormation reads from SSM at each deployment: the name that it reads.
    ssm_name: Option<String>,
}

enum Choice {
    Given(String),
    Previous,
    Default(String),
}

pub fn resolve(stack: &Stack, live: &LiveStack, given: &[Given]) -> Result<Vec<Parameter>> {
    let (mut parameters, mut missing) = (Vec::new(), Vec::new());
    for (name, declaration) in declared(stack) {
        let text = |key: &str| match &declaration[key] {
            Value::Null => None,
            Value::String(text) => Some(text.clone()),
            other => Some(other.to_string()),
        };
        let previous = live
            .existing()
            .and_then(|it| it.details.parameters().iter().find(|it| it.parameter_key() == Some(name)));
        let (submitted, resolved) =
            previous.map_or((None, None), |it| (it.parameter_value(), it.resolved_value()));
        let is_ssm = text("Type").is_some_and(|kind| kind.starts_with("AWS::SSM::Parameter::Value<"));
        let is_secret =
            text("NoEcho").is_some_and(|it| it.eq_ignore_ascii_case("true")) || submitted == Some(HIDDEN);

        // One for this stack by name wins over one for all.
        let flag = given.iter().filter(|it| it.is_for(stack, name)).max_by_key(|it| it.stack.is_some());
        let choice = match (flag.map(|flag| &flag.value).or(stack.parameters.get(name)), text("Default")) {
            (Some(value), _) => Choice::Given(value.clone()),
            // With no resolved value beside it, what was read back is not known to be the name.
            (None, Some(default)) if previous.is_none() || (is_ssm && !is_secret && resolved.is_none()) => {
                Choice::Default(default)
            }
            (None, _) if previous.is_some() => Choice::Previous,
            (None, _) => {
                missing.push(name);
                continue;
            }
        };
        let next = match &choice {
            Choice::Given(value) | Choice::Default(value) => Some(value.clone()),
            Choice::Previous => submitted.map(str::to_owned),
        };
        if let (true, Choice::Given(secret)) = (is_secret, &choice) {
            report::hide(secret);
        }
        // The CDK's rule on the bootstrap version reads it only to check it.
        let is_read = |ssm_name: &String| stack.bootstrap.as_ref().is_none_or(|it| it.parameter != *ssm_name);
        if !is_ssm || next.as_ref().is_none_or(is_read) || matches!(choice, Choice::Given(_)) {
            let deployed = resolved.or(submitted).filter(|_| !is_secret).map(str::to_owned);
            parameters.push(Parameter {
                name: name.clone(),
                choice,
                deployed,
                is_secret,
                ssm_name: next.filter(|_| is_ssm),
            });
        }
    }
    if !missing.is_empty() {
        let (path, first) = (stack.path(), missing[0]);
        let help = format!("pass `--parameters {path}:{first}=VALUE`");
        bail!("`{path}` needs a value for {}\n  help: {help}", report::list(&missing));
    }
    Ok(parameters)
}

/// What one parameter will be, against what it is.
pub struct Forecast {
    pub may_differ: bool,
    /// What `plan` should know of it.
    pub value: Option<ParameterValue>,
}

impl Parameter {
    pub fn submitted(&self) -> Option<Submitted> {
        let parameter = Submitted::builder().parameter_key(&self.name);
        match &self.choice {
            Choice::Given(value) => Some(parameter.parameter_value(value).build()),
            Choice::Previous => Some(parameter.use_previous_value(true).build()),
            Choice::Default(_) => None,
        }
    }

    pub async fn forecast(&self, aws: &Aws, live: &LiveStack) -> Forecast {
        let value = |next| ParameterValue {
            stack: live.path().to_owned(),
            name: self.name.clone(),
            deployed: self.deployed.clone(),
            next,
        };
        let next = match (&self.choice, &self.ssm_name) {
            // One flag may serve a NoEcho parameter in one stack and a plain one in another.
            (Choice::Given(next), _) if self.is_secret || report::is_hidden(next) => {
                return Forecast { may_differ: true, value: Some(value(None)) };
            }
            _ if self.is_secret => return Forecast { may_differ: self.ssm_name.is_some(), value: None },
            (_, Some(_)) if self.deployed.is_none() => return Forecast { may_differ: true, value: None },
            (_, Some(name)) => {
                let read = async {
                    Access::Read.session(aws, &live.address, live.environment()).await?.ssm_value(name).await
                };
                let now = read.await.ok().flatten();
                // Where it is unchanged, the plan follows the name to the stack that writes it.
                let may_differ = now != self.deployed;
                return Forecast { may_differ, value: may_differ.then(|| value(now)) };
            }
            (Choice::Given(next) | Choice::Default(next), None) => Some(next.clone()),
            (Choice::Previous, None) => self.deployed.clone(),
        };
        Forecast { may_differ: next != self.deployed, value: Some(value(next)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_may_hold_colons_and_equals_signs() {
        let given = Given::parse("Prod/Api:Url=https://a/?b=c").unwrap();
        assert_eq!(
            (given.stack.as_deref(), &*given.name, &*given.value),
            (Some("Prod/Api"), "Url", "https://a/?b=c")
        );
        assert!(Given::parse("Url=a:b").unwrap().stack.is_none());
        assert!(Given::parse("Url").is_none());
    }
}
