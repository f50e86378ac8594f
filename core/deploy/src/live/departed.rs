//! The stacks that were deployed with the app, have left it, and still exist.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;

use super::ownership::{self, Kinship};
use super::record::Member;
use super::{Access, LiveStack, Survey, stack_list};
use crate::assembly::Assembly;
use crate::aws::retry::is_denied;
use crate::aws::{Aws, side_by_side};
use crate::report;

impl Survey {
    /// Each record lists the app's other stacks.
    pub(super) async fn find_departed(&mut self, aws: &Aws, app: &Assembly, access: Access) -> Result<()> {
        let own =
            self.selected.iter().chain(&self.neighbours).filter(|it| !self.foreign.contains_key(it.path()));
        let gone = self.unknown_among(own.flat_map(|stack| &stack.record).flat_map(|record| &record.app));
        let found = self.read_departed(aws, app, gone, access).await?;
        // A stack whose record names none of ours has been taken over by another app.
        let is_ours = |stack: &LiveStack| {
            let mut theirs = stack.record.iter().flat_map(|record| &record.app);
            stack.record.is_none() || theirs.any(|it| self.members.iter().any(|ours| ours.is_same_stack(it)))
        };
        let found: Vec<_> = found.into_iter().filter(is_ours).collect();
        self.departed.extend(found);
        Ok(())
    }

    /// Adds those that no record lists, and that a stack which is yet to be created seems to stand for, or that a
    /// resource is yet to move from.
    pub async fn find_renamed(&mut self, aws: &Aws, app: &Assembly, access: Access) -> Result<()> {
        let mut awaited = Vec::new();
        for live in &self.selected {
            let is_new =
                |id: &String| live.template().is_none_or(|it| it.root["Resources"].get(id).is_none());
            let moved = app.stack(live.path()).into_iter().flat_map(|stack| &stack.template.moved);
            awaited.extend(moved.filter(|(id, _)| is_new(id)).map(|(_, former)| &former.path));
        }
        if !awaited.is_empty() || self.selected.iter().any(|stack| stack.deployed.is_none()) {
            let listed = self.listed_stacks(aws, app, access).await?;
            let gives =
                |old: &LiveStack| awaited.iter().any(|path| path.starts_with(&format!("{}/", old.path())));
            let renamed: Vec<_> =
                listed.into_iter().filter(|old| gives(old) || self.successor(old, app).is_some()).collect();
            self.departed.extend(renamed);
        }
        Ok(())
    }

    /// The stacks that only the app's list knows of. They may also be another copy of the app.
    pub async fn listed_stacks(
        &mut self,
        aws: &Aws,
        app: &Assembly,
        access: Access,
    ) -> Result<Vec<LiveStack>> {
        let (mut listed, mut places) = (Vec::new(), BTreeSet::new());
        for bucket in self.selected.iter().filter_map(LiveStack::bucket) {
            if places.insert(bucket.place("")) {
                match stack_list::fetch(&bucket, &app.identity).await {
                    Err(error) if is_denied(&error) => {}
                    stacks => listed.extend(stacks?),
                }
            }
        }
        let mut found = self.read_departed(aws, app, self.unknown_among(&listed), access).await?;
        found.retain(|stack| stack.record.is_some());
        Ok(found)
    }

    /// A stack that this run creates, and that seems to be `old` under another name.
    pub fn successor(&self, old: &LiveStack, app: &Assembly) -> Option<&LiveStack> {
        self.selected.iter().filter(|stack| stack.deployed.is_none()).find(|stack| {
            let templates = old.template().zip(app.stack(stack.path()));
            templates.is_some_and(|(old, new)| ownership::share_a_resource(old, &new.template))
        })
    }

    /// Each of these stacks once, but for those that the survey has already.
    fn unknown_among<'m>(&self, listed: impl IntoIterator<Item = &'m Member>) -> Vec<Member> {
        let departed = Vec::from_iter(self.departed.iter().map(LiveStack::member));
        let mut by_name = HashMap::<&str, Vec<&Member>>::new();
        for member in self.members.iter().chain(&self.unreadable).chain(&departed) {
            by_name.entry(&member.address.name).or_default().push(member);
        }
        let mut unknown = Vec::new();
        for member in listed {
            let namesakes = by_name.entry(&member.address.name).or_default();
            if !namesakes.iter().any(|known| known.is_same_stack(member)) {
                namesakes.push(member);
                unknown.push(member.clone());
            }
        }
        unknown
    }

    async fn read_departed(
        &mut self,
        aws: &Aws,
        app: &Assembly,
        gone: Vec<Member>,
        access: Access,
    ) -> Result<Vec<LiveStack>> {
        let reads = gone.iter().map(|Member { address, environment }| async move {
            let read = async {
                LiveStack::read(access.session(aws, address, environment).await?, address, None, false).await
            };
            Ok(read.await)
        });
        let mut found = Vec::new();
        for (read, member) in side_by_side(reads).await?.into_iter().zip(&gone) {
            match read {
                Ok(stack) => found.push(stack),
                Err(error) => {
                    let path = &member.address.path;
                    report::warning(format!("`{path}` has left the app, and cannot be read: {error:#}"));
                    self.unreadable.push(member.clone());
                }
            }
        }
        found.retain(|stack| {
            let is_disowned = stack.record.as_ref().is_some_and(|record| {
                record.is_forgotten
                    || matches!(ownership::compare(&record.identity, &app.identity), Kinship::Other(_))
            });
            stack.described.is_some() && !is_disowned
        });
        Ok(found)
    }
}
