//! What is kept in the bucket about a stack, because CloudFormation does not keep it: the exact templates,
//! their part of `formwork.json`, the settings and values behind them, and the app with its other stacks.
//!
//! A record is written before an operation starts, with both the deployed revision and the next. It never
//! says which of them is live: CloudFormation does. So it is right after a rollback, after a run that was
//! killed, and after a deployment by another tool. Neither the template nor the tags carry any mark.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use formwork_assembly::format::AppIdentity;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::damage;
use super::inputs::Inputs;
use crate::assembly::{Address, Stack, Stated, Template};
use crate::aws::stacks::Event;
use crate::aws::{Bucket, Environment, Session};
use crate::report;

/// New keys do not raise it.
const VERSION: u64 = 1;

/// `cdk gc` deletes an object unless its key, up to the first dot, occurs in a deployed template. A leading dot
/// makes that part empty, so it occurs in every template.
pub const FOLDER: &str = ".formwork";
/// Where the release dfe0076 keeps records. They are read there until a deployment writes the new place.
const FIRST_FOLDER: &str = "formwork";

/// The key among a template's notes that says what has left or joined its stack during a move or an adoption.
pub const TRANSIT_NOTE: &str = "transit";

/// Where a deployed value came from, which CloudFormation does not keep. Records do, but never the value.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    Given,
    Default,
}

/// By the parameter's name, where it is known.
pub type Origins = BTreeMap<String, Origin>;

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    version: u64,
    #[serde(default, skip_serializing_if = "AppIdentity::is_unknown")]
    pub identity: AppIdentity,
    pub app: Vec<Member>,
    /// A record outlives its stack, and says nothing of a later one of the same name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stack_id: Option<String>,
    /// The stack has left its app, and someone has accepted that it stays.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_forgotten: bool,
    /// Oldest first.
    pub revisions: Vec<Revision>,
}

/// A stack that the app had.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub address: Address,
    pub environment: Environment,
}

impl Member {
    /// A stack that names no account is the same one wherever a user deploys it.
    pub fn is_same_stack(&self, other: &Self) -> bool {
        self.address.name == other.address.name
            && (self.environment == other.environment
                || self.address.environment == other.address.environment)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Revision {
    /// The client token of the operation that deploys it, or the id of the event that ended that operation.
    pub operation: String,
    pub template: Template,
    pub types: Map<String, Value>,
    #[serde(default, skip_serializing_if = "Stated::is_empty")]
    pub stated: Stated,
    #[serde(default, skip_serializing_if = "Inputs::is_empty")]
    pub inputs: Inputs,
    #[serde(default, skip_serializing_if = "Origins::is_empty")]
    pub origins: Origins,
    /// It is a step on the way to a revision of the app.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_stage: bool,
    /// The hash of a later template in which CloudFormation found nothing to update.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ignored: Option<String>,
}

impl Revision {
    pub fn of(stack: &Stack, operation: String) -> Self {
        let (template, types, stated) = (stack.template.clone(), stack.types.clone(), stack.stated.clone());
        Self { operation, template, types, stated, ..Self::default() }
    }

    pub fn is_in_transit(&self) -> bool {
        self.template.notes.contains_key(TRANSIT_NOTE)
    }

    pub fn ended_with(&self, event: &Event) -> bool {
        self.operation == event.id || Some(&self.operation) == event.token.as_ref()
    }

    pub fn ignore(&mut self, template: &Template) {
        self.ignored = Some(digest(template));
    }

    pub fn ignores(&self, template: &Template) -> bool {
        self.ignored.as_ref().is_some_and(|ignored| *ignored == digest(template))
    }
}

fn digest(template: &Template) -> String {
    format!("{:x}", Sha256::digest(&template.text))
}

impl Record {
    pub fn new(identity: &AppIdentity, app: &[Member], stack_id: &str, revisions: Vec<Revision>) -> Self {
        let (identity, app, stack_id) = (identity.clone(), app.to_vec(), Some(stack_id.to_owned()));
        Self { version: VERSION, identity, app, stack_id, is_forgotten: false, revisions }
    }

    /// A damaged record is passed over with a warning. One that cannot be fetched, or is of a newer format, is an error.
    pub async fn fetch(bucket: &Bucket, address: &Address) -> Result<Option<Self>> {
        for key in [FOLDER, FIRST_FOLDER].map(|folder| key(folder, &address.name)) {
            let Some(bytes) = bucket.get(&key).await? else { continue };
            return match Self::parse(&bytes).with_context(|| format!("`{}`", bucket.place(&key))) {
                Err(error) if !error.is::<NewerRecord>() => {
                    report::warning(format!("`{}` is read without its record: {error:#}", address.path));
                    Ok(None)
                }
                record => record.map(Some),
            };
        }
        Ok(None)
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let record = serde_json::from_slice::<Self>(bytes);
        let version = match &record {
            Ok(record) => Some(record.version),
            // A newer format may have other keys.
            Err(_) => serde_json::from_slice::<Value>(bytes)?["version"].as_u64(),
        };
        if let Some(version) = version {
            ensure!(version <= VERSION, NewerRecord(version));
        }
        let mut record = record?;
        record.revisions.iter_mut().try_for_each(|revision| revision.template.parse())?;
        Ok(record)
    }

    /// The list of the app's stacks is most of a large app's record, so it is compared without being serialized.
    pub fn is_same(&self, other: &Self) -> Result<bool> {
        let rest = |Self { version, identity, app: _, stack_id, is_forgotten, revisions }: &Self| {
            serde_json::to_value((version, identity, stack_id, is_forgotten, revisions))
        };
        Ok(self.app == other.app && rest(self)? == rest(other)?)
    }

    pub async fn store(&self, bucket: &Bucket, stack_name: &str) -> Result<()> {
        bucket.put_readable_text(&key(FOLDER, stack_name), &serde_json::to_string(self)?).await
    }

    /// The revision that is deployed, given GetTemplate's answer. Several may look like that answer, if they differ
    /// only in their settings or it has lost characters. Then the last operation that succeeded decides.
    pub async fn deployed(
        &self,
        session: &Session,
        stack_id: &str,
        fetched: &Value,
    ) -> Result<Option<Revision>> {
        let is_exact = |revision: &&Revision| revision.template.root == *fetched;
        let is_alike = |it: &&Revision| is_exact(it) || damage::is_damaged_copy(fetched, &it.template.root);
        let alike: Vec<_> = self.revisions.iter().filter(is_alike).collect();
        let exact = alike.iter().copied().find(is_exact);
        if alike.len() == usize::from(exact.is_some()) {
            return Ok(exact.cloned());
        }
        let end = last_success(session, stack_id).await?;
        Ok(end.and_then(|end| alike.into_iter().find(|it| it.ended_with(&end))).or(exact).cloned())
    }
}

pub async fn last_success(session: &Session, stack_id: &str) -> Result<Option<Event>> {
    let is_success = |event: &Event| event.is_of_stack && event.status.is_deployed();
    Ok(session.events_from(stack_id, is_success).await?.into_iter().next().filter(is_success))
}

fn key(folder: &str, stack_name: &str) -> String {
    format!("{folder}/stacks/{stack_name}.json")
}

/// Unlike a damaged record, it must not be passed over and overwritten.
#[derive(Debug)]
struct NewerRecord(u64);

impl std::fmt::Display for NewerRecord {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "format version {} is newer than {VERSION}\n  help: update formwork-deploy", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_record_of_version_1_is_read_whole() {
        let text = include_str!("record-1.json");
        let record = Record::parse(text.as_bytes()).unwrap();
        assert_eq!(record.revisions[0].template.nested["Inner"].root["Description"], "Zürich");
        assert_eq!(serde_json::to_value(record).unwrap(), serde_json::from_str::<Value>(text).unwrap());
    }

    #[test]
    fn a_newer_record_is_refused() {
        assert!(Record::parse(br#"{"version": 2}"#).is_err_and(|error| error.is::<NewerRecord>()));
    }
}
