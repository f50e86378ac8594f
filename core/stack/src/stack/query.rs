//! A question for the CDK CLI's context providers, with the key under which aws-cdk-lib caches its answer.

use formwork_cfn::Bootstrap;
use formwork_cfn::diagnostic::problem::MissingContext;
use formwork_cfn::environment::Environment;
use formwork_cfn::sorting::SharedSort;
use serde_json::{Value, json};

use crate::Problem;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Query {
    pub account: String,
    pub region: String,
    pub question: Question,
    /// The role that the CLI assumes to ask.
    pub role: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    Zones,
    SsmValue {
        name: String,
    },
    Property {
        type_name: &'static str,
        identifier: String,
        path: String,
    },
    /// `props` is an object, without the account and the region.
    Provider {
        name: &'static str,
        props: Value,
    },
}

/// Why a lookup has no value. No variant contains a looked-up value.
#[derive(Clone, Debug)]
pub enum Failure {
    NoEnvironment,
    Missing,
    Provider(String),
    Damaged(String),
    /// What the value should have been.
    Unfit(&'static str),
    Unreadable(String),
    /// The answer is sound, and lacks what the app wants of it.
    Lacks {
        cause: String,
        help: String,
    },
}

impl Query {
    pub fn new(environment: &Environment, question: Question) -> Option<Self> {
        let Environment { account, region } = environment.clone();
        Some(Self { account: account?, region: region?, question, role: None })
    }

    pub fn through_role(self, bootstrap: &Bootstrap) -> Self {
        let environment =
            Environment { account: Some(self.account.clone()), region: Some(self.region.clone()) };
        Self { role: bootstrap.uses_roles.then(|| bootstrap.role("lookup", &environment)), ..self }
    }

    fn provider(&self) -> &'static str {
        match self.question {
            Question::Zones => "availability-zones",
            Question::SsmValue { .. } => "ssm",
            Question::Property { .. } => "cc-api-provider",
            Question::Provider { name, .. } => name,
        }
    }

    /// The provider, then the props in alphabetical order.
    pub fn key(&self) -> String {
        let (start, end) = self.key_ends();
        match &self.question {
            Question::Property { path, .. } => format!("{start}0={}{end}", quoted(path)),
            Question::Provider { name, props } => {
                let mut fields = vec![format!("account={}", self.account), format!("region={}", self.region)];
                add_fields(&mut fields, "", props);
                fields.order();
                format!("{name}:{}", fields.join(":"))
            }
            _ => start + &end,
        }
    }

    /// What the keys for all properties of one resource start and end with.
    pub(crate) fn key_ends(&self) -> (String, String) {
        let start = format!("{}:account={}", self.provider(), self.account);
        let end = format!(":region={}", self.region);
        match &self.question {
            Question::Zones | Question::Provider { .. } => (start, end),
            Question::SsmValue { name } => (format!("{start}:parameterName={}", quoted(name)), end),
            Question::Property { type_name, identifier, .. } => (
                format!("{start}:exactIdentifier={}:propertiesToReturn.", quoted(identifier)),
                format!("{end}:typeName={}", quoted(type_name)),
            ),
        }
    }

    /// An item of the manifest's `missing`. With no `dummyValue`, the CLI has nothing to make up.
    pub(crate) fn to_missing(&self) -> Value {
        let mut props = match &self.question {
            Question::Zones => json!({}),
            Question::Provider { props, .. } => props.clone(),
            Question::SsmValue { name } => json!({"parameterName": name}),
            Question::Property { type_name, identifier, path } => {
                json!({"typeName": type_name, "exactIdentifier": identifier, "propertiesToReturn": [path]})
            }
        };
        props["account"] = self.account.as_str().into();
        props["region"] = self.region.as_str().into();
        if let Some(role) = &self.role {
            props["lookupRoleArn"] = role.as_str().into();
        }
        json!({"key": self.key(), "provider": self.provider(), "props": props})
    }

    fn how_to_supply(&self) -> String {
        const READ: &str = "run `formwork plan` or `cdk synth`, which read it into cdk.context.json";
        let (example, method) = match &self.question {
            Question::Provider { .. } => {
                return format!("{READ}; a test gives `App::context` that file with `Context::from_json`");
            }
            Question::Zones => (json!(["ZONE", "ZONE"]), "availability_zones"),
            Question::SsmValue { .. } => (json!("VALUE"), "ssm_value"),
            Question::Property { path, .. } => (json!([{path: "VALUE"}]), "resource"),
        };
        format!(
            "{READ}; or add the key there with a value like {example}; a test gives `App::context` an `Answers::{method}`"
        )
    }
}

/// Adds `path=value` for each scalar in an object, with dots between the keys of the path.
fn add_fields(fields: &mut Vec<String>, start: &str, props: &Value) {
    let Value::Object(props) = props else { return };
    for (key, value) in props {
        match value {
            Value::Object(_) => add_fields(fields, &format!("{start}{key}."), value),
            Value::String(text) => fields.push(format!("{start}{key}={}", quoted(text))),
            _ => fields.push(format!("{start}{key}={value}")),
        }
    }
}

/// Escapes `:` in a context key as aws-cdk-lib does, which leaves `$` as it is.
fn quoted(text: &str) -> String {
    text.replace(':', "$:")
}

impl Failure {
    pub fn into_problem(self, query: Option<Query>) -> Problem {
        let key = query.as_ref().map(Query::key).unwrap_or_default();
        match self {
            Self::NoEnvironment => {
                Problem::fatal("a lookup at synth needs the account and the region of its stack")
                    .help("set them with `Stack::account` and `Stack::region`")
            }
            Self::Missing => Problem {
                help: query.as_ref().map(Query::how_to_supply),
                missing: query
                    .map(|query| Box::new(MissingContext { item: query.to_missing(), key: query.key() })),
                ..Problem::fatal(format!("the context has no value for `{key}`"))
            },
            Self::Provider(cause) => Problem::fatal(format!("the CDK CLI could not read `{key}`: {cause}"))
                .help("a literal is read before anything is deployed; to wait for a resource, use its token"),
            Self::Damaged(cause) => Problem::fatal(cause)
                .help("repair it; cdk.context.json can also be deleted, to read every value anew"),
            Self::Unfit(expected) => {
                Problem::fatal(format!("the context's value for `{key}` is not {expected}"))
                    .help("correct it, or remove the key from cdk.context.json to read it anew")
            }
            Self::Unreadable(cause) => Problem::fatal(cause),
            Self::Lacks { cause, help } => Problem::fatal(cause).help(help),
        }
    }
}
