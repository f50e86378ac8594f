//! Writes the records of a run.

use std::cell::RefCell;
use std::collections::BTreeSet;

use anyhow::Result;
use formwork_assembly::format::AppIdentity;

use crate::assets::Publisher;
use crate::aws::retry::is_denied;
use crate::live::record::{self, Member, Record, Revision};
use crate::live::{LiveStack, stack_list};
use crate::report;

pub struct Records<'a> {
    publisher: &'a Publisher<'a>,
    identity: &'a AppIdentity,
    /// The stacks that the records list as the app's.
    members: Vec<Member>,
    /// The buckets whose list of the app's stacks is up to date.
    listed: RefCell<BTreeSet<String>>,
}

impl<'a> Records<'a> {
    pub fn new(publisher: &'a Publisher<'a>, identity: &'a AppIdentity, members: Vec<Member>) -> Self {
        Self { publisher, identity, members, listed: RefCell::default() }
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// Before an operation starts: the revision that is deployed, and the next.
    pub async fn announce(&self, live: &mut LiveStack, stack_id: &str, next: Revision) -> Result<()> {
        let current = live.deployed.clone().filter(|_| live.is_recorded);
        let revisions = current.into_iter().chain([next]).collect();
        self.store(live, Record::new(self.identity, &self.members, stack_id, revisions)).await
    }

    /// With no change to deploy, the acknowledgements or the app's stacks may still have changed, or another
    /// tool deployed this very template.
    pub async fn renew(&self, live: &mut LiveStack, mut revision: Revision) -> Result<()> {
        let Some(id) = live.existing().map(|it| it.id.clone()).filter(|_| live.address.bucket.is_some())
        else {
            return Ok(());
        };
        if revision.operation.is_empty() {
            let end = record::last_success(&live.session, &id).await?;
            revision.operation = end.map(|event| event.id).unwrap_or_default();
        }
        let record = Record::new(self.identity, &self.members, &id, vec![revision]);
        let stored = live.record.clone().filter(|_| live.is_recorded);
        let stored = stored.map(|mut stored| {
            let operation = &record.revisions[0].operation;
            stored.revisions.retain(|revision| revision.operation == *operation);
            stored
        });
        let is_current = stored.map_or(Ok(false), |stored| stored.is_same(&record))?;
        // If someone has deployed the stack meanwhile, the record is theirs.
        if !is_current && !live.has_changed().await? {
            self.store(live, record).await?;
        }
        Ok(())
    }

    /// The records of stacks that this run does not deploy still list one that has left, so its own says to forget it.
    pub async fn forget(&self, live: &LiveStack) -> Result<()> {
        let Some(described) = &live.described else { return Ok(()) };
        let blank = || Record::new(self.identity, &[], &described.id, Vec::new());
        let mut record = live.record.clone().unwrap_or_else(blank);
        record.is_forgotten = true;
        self.store(&mut live.clone(), record).await
    }

    async fn store(&self, live: &mut LiveStack, record: Record) -> Result<()> {
        let Some(store) = live.address.bucket.as_ref().filter(|_| !live.is_record_closed) else {
            return Ok(());
        };
        let bucket = self.publisher.bucket(store, live.environment()).await?;
        let stored = async {
            record.store(&bucket, &live.address.name).await?;
            if self.listed.borrow_mut().insert(bucket.place("")) {
                stack_list::extend(&bucket, self.identity, &self.members).await?;
            }
            Ok(())
        };
        match stored.await {
            // Half way through a move, only the record knows where a resource is.
            Err(error)
                if is_denied(&error) && !record.revisions.last().is_some_and(Revision::is_in_transit) =>
            {
                report::warning(format!("`{}` is deployed without a record: {error:#}", live.path()));
            }
            stored => stored?,
        }
        live.record = Some(record);
        Ok(())
    }
}
