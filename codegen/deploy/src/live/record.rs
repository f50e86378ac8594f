//! What is kept in the bucket about a stack, because CloudFormation does not keep it: the exact templates,
//! their part of `formwork.json`, and the other stacks of the app.
//!
//! A record is written before an operation starts, with both the deployed revision and the next. It never
//! says which of them is live: CloudFormation does. So it is right after a rollback, after a run that was
//! killed, and after a deployment by another tool. Neither the template nor the tags carry any mark.

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::damage;
use crate::assembly::{Address, Stack, Template};
use crate::aws::stacks::Event;
use crate::aws::{Bucket, Environment, Session};

const VERSION: u64 = 1;

#[derive(Clone, Serialize, Deserialize)]
pub struct Record {
    version: u64,
    pub app: Vec<Member>,
    /// Oldest first.
    revisions: Vec<Revision>,
}

/// A stack that the app had.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub address: Address,
    pub environment: Environment,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Revision {
    /// The client token of the operation that deploys it, or the id of the event that ended that operation.
    pub operation: String,
    pub template: Template,
    pub types: Map<String, Value>,
}

impl Revision {
    pub fn of(stack: &Stack, operation: String) -> Self {
        Self { operation, template: stack.template.clone(), types: stack.types.clone() }
    }
}

impl Record {
    pub fn new(app: &[Member], revisions: impl IntoIterator<Item = Revision>) -> Self {
        Self { version: VERSION, app: app.to_vec(), revisions: revisions.into_iter().collect() }
    }

    pub async fn fetch(bucket: &Bucket, stack_name: &str) -> Result<Option<Self>> {
        let key = key(stack_name);
        let bytes = bucket.get(&key).await?;
        bytes
            .map(|bytes| Self::parse(&bytes).with_context(|| format!("`{}`", bucket.place(&key))))
            .transpose()
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let document: Value = serde_json::from_slice(bytes)?;
        if let Some(version) = document["version"].as_u64() {
            ensure!(version <= VERSION, NewerRecord(version));
        }
        let mut record: Self = serde_json::from_value(document)?;
        record.revisions.iter_mut().try_for_each(|revision| revision.template.parse())?;
        Ok(record)
    }

    pub async fn store(&self, bucket: &Bucket, stack_name: &str) -> Result<()> {
        bucket.put_readable_text(&key(stack_name), &serde_json::to_string(self)?).await
    }

    /// The revision that is deployed, given GetTemplate's answer. Where that has lost characters, several
    /// templates may look like it, so the last operation that succeeded must be the revision's own.
    pub async fn deployed(
        &self,
        session: &Session,
        stack_id: &str,
        fetched: &Value,
    ) -> Result<Option<Revision>> {
        if let Some(exact) = self.revisions.iter().rfind(|revision| revision.template.root == *fetched) {
            return Ok(Some(exact.clone()));
        }
        let mut alike =
            self.revisions.iter().filter(|it| damage::is_damaged_copy(fetched, &it.template.root)).peekable();
        if alike.peek().is_none() {
            return Ok(None);
        }
        let Some(end) = last_success(session, stack_id).await? else { return Ok(None) };
        Ok(alike.find(|it| it.operation == end.id || Some(&it.operation) == end.token.as_ref()).cloned())
    }
}

pub async fn last_success(session: &Session, stack_id: &str) -> Result<Option<Event>> {
    let is_success = |event: &Event| event.is_of_stack && event.status.is_deployed();
    Ok(session.events_from(stack_id, is_success).await?.into_iter().next().filter(is_success))
}

fn key(stack_name: &str) -> String {
    format!("formwork/stacks/{stack_name}.json")
}

/// Unlike a damaged record, it must not be passed over and overwritten.
#[derive(Debug)]
pub struct NewerRecord(u64);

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
