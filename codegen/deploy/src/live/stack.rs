//! One stack as it is in its account.

use std::collections::BTreeSet;
use std::rc::Rc;

use anyhow::{Context, Result, anyhow};
use serde_json::Value;

use super::damage;
use super::record::{NewerRecord, Record, Revision};
use crate::apply::{Watch, causes};
use crate::assembly::{Address, Stack, Template, template_hash};
use crate::aws::stacks::Described;
use crate::aws::{Aws, Bucket, Environment, Session};
use crate::report::{self, Progress};

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// Through the lookup role, which read-only credentials may assume.
    Read,
    Write,
}

impl Access {
    pub async fn session(
        self,
        aws: &Aws,
        address: &Address,
        environment: &Environment,
    ) -> Result<Rc<Session>> {
        let lookup_role = address.lookup_role.as_ref().filter(|_| self == Self::Read);
        aws.session(environment, lookup_role.or(address.deploy_role.as_ref())).await
    }
}

#[derive(Clone)]
pub struct LiveStack {
    pub address: Address,
    pub session: Rc<Session>,
    pub described: Option<Described>,
    /// `None` if it has never been created, or its creation failed.
    pub deployed: Option<Revision>,
    /// Whether `deployed` comes from the record, and not from GetTemplate.
    pub is_recorded: bool,
    /// The entries of `deployed` in which GetTemplate may have lost characters.
    pub doubts: BTreeSet<String>,
    pub record: Option<Record>,
}

impl LiveStack {
    pub fn path(&self) -> &str {
        &self.address.path
    }

    pub fn environment(&self) -> &Environment {
        &self.session.environment
    }

    pub fn template(&self) -> Option<&Template> {
        self.deployed.as_ref().map(|revision| &revision.template)
    }

    /// The description, unless the stack is only an empty shell.
    pub fn existing(&self) -> Option<&Described> {
        self.described.as_ref().filter(|_| self.deployed.is_some())
    }

    /// With `waits`, an operation under way is first followed to its end, since its outcome decides the plan.
    pub async fn read(
        session: Rc<Session>,
        address: &Address,
        new: Option<&Stack>,
        waits: bool,
    ) -> Result<Self> {
        let new = new.map(|stack| &stack.template);
        let mut described = session.describe(&address.name).await?;
        while let Some(busy) = described.as_ref().filter(|stack| waits && stack.status.is_under_way()) {
            described = Some(attach(&session, &address.path, new, busy).await?);
        }
        let mut live = Self {
            address: address.clone(),
            session,
            described: described.filter(|stack| !stack.status.is("DELETE_COMPLETE")),
            deployed: None,
            is_recorded: false,
            doubts: BTreeSet::new(),
            record: None,
        };
        let has_resources =
            |it: &&Described| !it.status.is("REVIEW_IN_PROGRESS") && !it.status.is_failed_creation();
        if let Some(id) = live.described.as_ref().filter(has_resources).map(|stack| stack.id.clone()) {
            live.read_revision(&id, new).await?;
        }
        Ok(live)
    }

    async fn read_revision(&mut self, id: &str, new: Option<&Template>) -> Result<()> {
        let (root, record) = tokio::try_join!(fetch_root(&self.session, id), self.fetch_record())?;
        if let Some(record) = &record {
            self.deployed = record.deployed(&self.session, id, &root).await?;
        }
        (self.is_recorded, self.record) = (self.deployed.is_some(), record);
        if !self.is_recorded {
            let template = rebuild(&self.session, id, root, new, "", &mut self.doubts).await?;
            self.deployed = Some(Revision { operation: String::new(), template, types: Default::default() });
        }
        Ok(())
    }

    async fn fetch_record(&self) -> Result<Option<Record>> {
        let Some(store) = &self.address.bucket else { return Ok(None) };
        match Record::fetch(&Bucket::new(self.session.clone(), &store.name), &self.address.name).await {
            Err(error) if !error.is::<NewerRecord>() => {
                report::warning(format!("`{}` is read without its record: {error:#}", self.path()));
                Ok(None)
            }
            record => record,
        }
    }
}

async fn attach(
    session: &Session,
    path: &str,
    new: Option<&Template>,
    stack: &Described,
) -> Result<Described> {
    let progress = Progress::of(path);
    progress.keep(&format!("attaching to the operation under way ({})", stack.status.0));
    let ending = Watch::joining(session, stack).await?.until_end(new, &progress).await?;
    progress.finish(&ending.stack.status.0);
    if !ending.stack.status.is_deployed() && !ending.stack.status.is("DELETE_COMPLETE") {
        report::warning(causes::failure(session, path, new, &ending).await.to_string());
    }
    Ok(ending.stack)
}

/// The CDK CLI submits small templates as YAML.
async fn fetch_root(session: &Session, id: &str) -> Result<Value> {
    let text = session.template(id).await?;
    let root = serde_json::from_str(&text).or_else(|_| formwork_codegen::template_to_json(&text));
    root.map_err(|cause| anyhow!(cause)).context("its deployed template cannot be read")
}

/// The tree of templates of a stack that has no record, from GetTemplate alone.
async fn rebuild(
    session: &Session,
    id: &str,
    mut root: Value,
    new: Option<&Template>,
    within: &str,
    doubts: &mut BTreeSet<String>,
) -> Result<Template> {
    let doubtful = damage::mend(&mut root, new.map_or(&Value::Null, |new| &new.root));
    doubts.extend(doubtful.into_iter().map(|entry| format!("{within}{entry}")));
    let mut template = Template { text: root.to_string(), root, ..Template::default() };
    let hashes = template.stack_resources().filter_map(|(name, it)| Some((name.clone(), template_hash(it)?)));
    let mut ids = None;
    for (name, hash) in hashes.collect::<Vec<_>>() {
        let twin = new.and_then(|new| new.nested.get(&name));
        let nested = match twin {
            Some(twin) if twin.hash.as_ref() == Some(&hash) => twin.clone(),
            // The app does not synthesize this template, so neither side is looked into.
            None if new.is_some_and(|new| new.root["Resources"].get(&name).is_some()) => continue,
            _ => {
                if ids.is_none() {
                    ids = Some(session.nested_stacks(id).await?);
                }
                let Some(id) = ids.as_ref().and_then(|ids| ids.get(&name)) else { continue };
                let (root, within) = (fetch_root(session, id).await?, format!("{within}{name}/"));
                Template {
                    hash: Some(hash),
                    ..Box::pin(rebuild(session, id, root, twin, &within, doubts)).await?
                }
            }
        };
        template.nested.insert(name, nested);
    }
    Ok(template)
}
