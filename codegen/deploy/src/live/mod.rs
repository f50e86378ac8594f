//! Reads what is deployed of an app. Nothing here changes an account.

pub mod damage;
pub mod folder;
pub mod imports;
pub mod record;
mod stack;

use std::collections::BTreeSet;

use anyhow::{Context, Result, bail};

use self::record::Member;
pub use self::stack::{Access, LiveStack};
use crate::assembly::{Assembly, Stack};
use crate::aws::{Aws, side_by_side};
use crate::report;

pub struct Survey {
    /// The stacks that were asked for, in the same order.
    pub selected: Vec<LiveStack>,
    /// The other stacks of the app that a change may touch.
    pub neighbours: Vec<LiveStack>,
    /// Stacks that were deployed with the app, have left it, and still exist.
    pub departed: Vec<LiveStack>,
    /// The app's stacks now.
    pub members: Vec<Member>,
}

impl Survey {
    pub async fn take(aws: &Aws, assembly: &Assembly, selected: &[&Stack], access: Access) -> Result<Self> {
        let members = members(aws, assembly)?;
        let read = async |stack: &Stack, waits| {
            let environment = aws.environment(&stack.address.environment)?;
            let session = access.session(aws, &stack.address, &environment).await?;
            LiveStack::read(session, &stack.address, Some(stack), waits).await
        };
        let read = &read;
        let reads = selected.iter().map(|stack| async move {
            read(stack, true).await.with_context(|| format!("cannot read `{}`", stack.path()))
        });
        let live = side_by_side(reads).await?;

        // One that cannot be read, such as in an account closed to this user, must not stop the others.
        let reads = neighbours(aws, assembly, &live).into_iter().map(|stack| async move {
            let warn = |error| report::warning(format!("the plan leaves out `{}`: {error:#}", stack.path()));
            Ok(read(stack, false).await.map_err(warn).ok())
        });
        let neighbours = side_by_side(reads).await?.into_iter().flatten().collect();
        let departed = departed(aws, &live, &members, access).await?;
        Ok(Self { selected: live, neighbours, departed, members })
    }

    pub fn all(&self) -> Vec<&LiveStack> {
        self.selected.iter().chain(&self.neighbours).chain(&self.departed).collect()
    }
}

fn members(aws: &Aws, assembly: &Assembly) -> Result<Vec<Member>> {
    let mut members: Vec<Member> = Vec::new();
    for Stack { address, .. } in &assembly.stacks {
        // A stack with no region is refused only if it is selected.
        let Ok(environment) = aws.environment(&address.environment) else { continue };
        if let Some(twin) =
            members.iter().find(|it| it.address.name == address.name && it.environment == environment)
        {
            bail!(
                "`{}` and `{}` are both the stack `{}` in {environment}",
                twin.address.path,
                address.path,
                address.name
            );
        }
        members.push(Member { address: address.clone(), environment });
    }
    Ok(members)
}

/// The unselected stacks that share an environment with a selected one, or are tied to one by a dependency.
fn neighbours<'a>(aws: &Aws, assembly: &'a Assembly, selected: &[LiveStack]) -> Vec<&'a Stack> {
    let paths: BTreeSet<_> = selected.iter().map(LiveStack::path).collect();
    let environments: BTreeSet<_> = selected.iter().map(LiveStack::environment).collect();
    let is_near = |stack: &&Stack| {
        aws.environment(&stack.address.environment).is_ok_and(|it| environments.contains(&it))
            || assembly.upstream(stack.path()).iter().any(|path| paths.contains(path))
            || paths.iter().any(|path| assembly.upstream(path).contains(stack.path()))
    };
    assembly.stacks.iter().filter(|stack| !paths.contains(stack.path())).filter(is_near).collect()
}

/// CloudFormation does not know of apps, so an app is known by its stacks: each record lists the others.
async fn departed(
    aws: &Aws,
    selected: &[LiveStack],
    members: &[Member],
    access: Access,
) -> Result<Vec<LiveStack>> {
    let mut gone: Vec<&Member> = Vec::new();
    for earlier in selected.iter().flat_map(|stack| &stack.record).flat_map(|record| &record.app) {
        if !members.iter().chain(gone.iter().copied()).any(|member| is_same_stack(member, earlier)) {
            gone.push(earlier);
        }
    }
    let reads = gone.into_iter().map(|Member { address, environment }| async move {
        let read = async {
            LiveStack::read(access.session(aws, address, environment).await?, address, None, false).await
        };
        let warn = |error| {
            report::warning(format!("`{}` has left the app, and cannot be read: {error:#}", address.path))
        };
        Ok(read.await.map_err(warn).ok())
    });
    // A stack whose record names none of ours has been taken over by another app.
    let is_ours = |stack: &LiveStack| {
        let app = stack.record.as_ref().map(|record| &record.app);
        app.is_none_or(|app| app.iter().any(|theirs| members.iter().any(|ours| is_same_stack(ours, theirs))))
    };
    let found = side_by_side(reads).await?.into_iter().flatten();
    Ok(found.filter(|stack| stack.described.is_some() && is_ours(stack)).collect())
}

/// A stack that names no account is the same one wherever a user deploys it.
fn is_same_stack(a: &Member, b: &Member) -> bool {
    a.address.name == b.address.name
        && (a.environment == b.environment || a.address.environment == b.address.environment)
}
