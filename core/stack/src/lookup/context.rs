//! The answers to lookups at synth, and where they come from.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::Path;
use std::{env, fmt, fs};

use formwork_cfn::collecting::Collected;
use formwork_cfn::environment::CDK_CONTEXT_VARIABLE;
use formwork_cfn::facts::Facts;
use formwork_cfn::facts::readable::why_unreadable;
use serde_json::{Map, Value, json};

use super::declare::Readable;
use crate::stack::lookup_request::LookupRequest;
use crate::stack::query::{Failure, Query, Question};
use crate::stack::scope::Request;
use crate::{Problems, Stack};

const OVERFLOW: &str = "CONTEXT_OVERFLOW_LOCATION_ENV";

/// The values that lookups at synth have read, by the CDK's keys.
///
/// `App::run` loads it by itself. Code needs one only to use a value, and not a token:
///
/// ```no_run
/// # use formwork::prelude::*;
/// # use formwork::lookup::Context;
/// let mut stack = Stack::new("Network").account("111111111111").region("eu-west-1");
/// for zone in Context::load().availability_zones(&mut stack).into_iter().flatten() {
///     stack.add(&zone, Untyped::new("AWS::EC2::Subnet", json!({ "AvailabilityZone": zone })));
/// }
/// ```
///
/// Where these methods give `None` they also mark the stack, so that synth asks for the value or says what went
/// wrong, and writes no template. Whatever the code does without the value is thrown away.
#[derive(Clone, Default)]
#[must_use]
pub struct Context {
    values: BTreeMap<String, Value>,
    /// Why a source of values could not be read. Any value might have been in it, so no lookup is answered.
    damage: Option<String>,
    /// Set by the command line. Files are read only once a lookup needs them.
    #[doc(hidden)]
    pub loads_when_needed: bool,
}

impl Context {
    /// A context with no values.
    pub fn new() -> Self {
        Self::default()
    }

    /// What the CDK CLI passed to this process; without it, `cdk.context.json` and above that the `context` of
    /// `cdk.json`, in the current folder.
    pub fn load() -> Self {
        let Some(passed) = env::var_os(CDK_CONTEXT_VARIABLE).filter(|text| !text.is_empty()) else {
            let cache = read(Path::new("cdk.context.json"), true);
            let settings =
                read(Path::new("cdk.json"), true).and_then(|mut all| match all.remove("context") {
                    None | Some(Value::Null) => Ok(Map::new()),
                    Some(Value::Object(context)) => Ok(context),
                    Some(_) => Err("the `context` of `cdk.json` is not a JSON object".to_owned()),
                });
            return Self::of(cache).with(Self::of(settings));
        };
        let overflow = env::var_os(OVERFLOW).filter(|file| !file.is_empty());
        let overflow = overflow.map_or(Ok(Map::new()), |file| read(Path::new(&file), false));
        Self::of(parse(CDK_CONTEXT_VARIABLE, passed.as_encoded_bytes())).with(Self::of(overflow))
    }

    /// The values in the text of a `cdk.context.json`, such as a test gets from `include_str!`.
    pub fn from_json(text: &str) -> Self {
        Self::of(parse("Context::from_json", text.as_bytes()))
    }

    /// Adds values, which replace those with the same keys.
    pub fn with(mut self, other: impl Into<Self>) -> Self {
        let other = other.into();
        self.values.extend(other.values);
        self.damage = self.damage.or(other.damage);
        self
    }

    /// The value of `--context KEY=VALUE`, or of a key in the `context` of `cdk.json`, as text: a string as it is,
    /// and anything else as JSON.
    ///
    /// ```
    /// # use formwork::lookup::Context;
    /// // `main` uses `Context::load()`.
    /// let context = Context::from_json(r#"{ "pr": "42" }"#);
    /// let stage = context.text("pr")?.map_or("Prod".to_owned(), |number| format!("Pr{number}"));
    /// assert_eq!(stage, "Pr42");
    /// # Ok::<(), formwork::Problems>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a file of the context cannot be read. It may have held the key, so `None` would be a guess.
    #[inline]
    pub fn text(&self, key: &str) -> Result<Option<String>, Problems> {
        if let Some(damage) = &self.damage {
            let problem = Failure::Damaged(damage.clone()).into_problem(None);
            return Err(Problems(vec![problem]));
        }
        let value = self.values.get(key).filter(|value| !value.is_null());
        Ok(value.map(|value| value.as_str().map_or_else(|| value.to_string(), str::to_owned)))
    }

    /// The availability zones of the stack's account and region.
    #[track_caller]
    pub fn availability_zones(&self, stack: &mut Stack) -> Option<Vec<String>> {
        self.now(stack, Question::Zones).and_then(|zones| serde_json::from_value(zones.clone()).ok())
    }

    /// The value of an SSM parameter in the stack's account and region.
    #[track_caller]
    pub fn ssm_value(&self, stack: &mut Stack, name: &str) -> Option<String> {
        self.now(stack, Question::SsmValue { name: name.to_owned() })?.as_str().map(str::to_owned)
    }

    /// A property of a resource in the stack's account and region, at a path such as `Endpoint.Port`.
    #[track_caller]
    pub fn property<R: Readable>(&self, stack: &mut Stack, identifier: &str, path: &str) -> Option<Value> {
        if let Some(cause) = why_unreadable(&Facts::of::<R>(), path) {
            stack.request(Request::Lookup(Box::new(LookupRequest::Unanswered(
                None,
                Failure::Unreadable(cause),
            ))));
            return None;
        }
        let identifier = identifier.to_owned();
        let path = path.to_owned();
        self.now(stack, Question::Property { type_name: R::TYPE_NAME, identifier, path }).cloned()
    }

    #[track_caller]
    fn now(&self, stack: &mut Stack, question: Question) -> Option<&Value> {
        let query = Query::new(&stack.stage.environment, question);
        match query.as_ref().ok_or(Failure::NoEnvironment).and_then(|query| self.answer(query)) {
            Ok(value) => {
                stack.request(Request::Lookup(Box::new(LookupRequest::Answered(query?))));
                Some(value)
            }
            Err(failure) => {
                stack.request(Request::Lookup(Box::new(LookupRequest::Unanswered(query, failure))));
                None
            }
        }
    }

    fn of(source: Result<Map<String, Value>, String>) -> Self {
        match source {
            Ok(values) => Self { values: values.into_iter().collected(), ..Self::default() },
            Err(damage) => Self { damage: Some(damage), ..Self::default() },
        }
    }

    /// Adds the values of `load`. They win over values set in code, which are only defaults, as in the CDK.
    #[doc(hidden)]
    pub fn loaded(self) -> Self {
        Self { loads_when_needed: false, ..self }.with(Self::load())
    }

    #[doc(hidden)]
    pub fn answer(&self, query: &Query) -> Result<&Value, Failure> {
        if let Some(damage) = &self.damage {
            return Err(Failure::Damaged(damage.clone()));
        }
        let Some(value) = self.values.get(&query.key()) else {
            return self.among_other_properties(query).ok_or(Failure::Missing);
        };
        if let Some(cause) = value.get("$providerError") {
            return Err(Failure::Provider(cause.as_str().unwrap_or("no cause was given").to_owned()));
        }
        let are_names = |zones: &Vec<Value>| zones.iter().all(Value::is_string);
        match &query.question {
            Question::Zones if value.as_array().is_some_and(are_names) => Ok(value),
            Question::Provider { .. } => Ok(value),
            Question::Zones => Err(Failure::Unfit("a list of strings")),
            Question::SsmValue { .. } if value.is_string() => Ok(value),
            Question::SsmValue { .. } => Err(Failure::Unfit("a string")),
            Question::Property { path, .. } => {
                property(value, path).ok_or(Failure::Unfit("a list of one object with that property"))
            }
        }
    }

    /// Finds the value under a key for other properties of the same resource. aws-cdk-lib asks for several
    /// properties under one key, and so does [`Answers::resource`].
    fn among_other_properties(&self, query: &Query) -> Option<&Value> {
        let Question::Property { path, .. } = &query.question else { return None };
        let (start, end) = query.key_ends();
        let same_start = self.values.range(start.clone()..).take_while(|(key, _)| key.starts_with(&start));
        same_start.filter(|(key, _)| key.ends_with(&end)).find_map(|(_, value)| property(value, path))
    }
}

/// The CLI gives a list of resources, each with the paths that were asked for as flat keys.
fn property<'a>(resources: &'a Value, path: &str) -> Option<&'a Value> {
    let [resource] = &resources.as_array()?[..] else { return None };
    let step = |value: &'a Value, key: &str| value.get(key).or_else(|| value.get(key.parse::<usize>().ok()?));
    resource.get(path).or_else(|| path.split('.').try_fold(resource, step)).filter(|value| !value.is_null())
}

fn read(file: &Path, is_optional: bool) -> Result<Map<String, Value>, String> {
    match fs::read(file) {
        Ok(bytes) => parse(&file.display().to_string(), &bytes),
        Err(error) if is_optional && error.kind() == ErrorKind::NotFound => Ok(Map::new()),
        Err(error) => Err(format!("cannot read `{}`: {error}", file.display())),
    }
}

// Parses into a `Value` first, since serde's type errors quote what they found.
// Skips a byte order mark, as the CLI does.
fn parse(source: &str, bytes: &[u8]) -> Result<Map<String, Value>, String> {
    let text = str::from_utf8(bytes).map_err(|error| format!("`{source}` is not UTF-8: {error}"))?;
    match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
        Ok(Value::Object(values)) => Ok(values),
        Ok(_) => Err(format!("`{source}` is not a JSON object")),
        Err(error) => Err(format!("`{source}` is not valid JSON: {error}")),
    }
}

/// Shows only the keys, since a value may be a secret.
impl fmt::Debug for Context {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("Context")?;
        out.debug_set().entries(self.values.keys()).finish()
    }
}

/// Values for the lookups of one account and region, written in code. It is what a test gives
/// `App::context`.
#[derive(Clone, Debug)]
#[must_use]
pub struct Answers {
    account: String,
    region: String,
    context: Context,
}

impl Answers {
    /// Starts with no values.
    pub fn at(account: impl Into<String>, region: impl Into<String>) -> Self {
        Self { account: account.into(), region: region.into(), context: Context::new() }
    }

    /// Gives the availability zones.
    pub fn availability_zones(self, zones: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with(Question::Zones, zones.into_iter().map(|zone| Value::String(zone.into())).collect())
    }

    /// Gives the value of an SSM parameter.
    pub fn ssm_value(self, name: &str, value: &str) -> Self {
        self.with(Question::SsmValue { name: name.to_owned() }, value.into())
    }

    /// Gives properties and attributes of a resource, as an object with CloudFormation's names.
    pub fn resource<R: Readable>(self, identifier: &str, properties: Value) -> Self {
        // No property has the path `*`, so these values are found by `among_other_properties`.
        let identifier = identifier.to_owned();
        let path = "*".to_owned();
        self.with(Question::Property { type_name: R::TYPE_NAME, identifier, path }, json!([properties]))
    }

    fn with(mut self, question: Question, value: Value) -> Self {
        let query =
            Query { account: self.account.clone(), region: self.region.clone(), question, role: None };
        self.context.values.insert(query.key(), value);
        self
    }
}

impl From<Answers> for Context {
    fn from(answers: Answers) -> Self {
        answers.context
    }
}
