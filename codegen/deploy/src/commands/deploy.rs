//! `deploy`: one plan, one question, then the stages and the app.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use formwork::__private::plan::to_text;
use formwork::plan::{Action, Plan, PlanStage};
use tokio::sync::Mutex;

use super::outputs;
use super::review::{Review, ReviewOptions, Target, is_empty};
use crate::app::{App, Assets};
use crate::apply::schedule::{self, Job};
use crate::apply::{self, Deployer, UNPLANNED_REPLACEMENT};
use crate::assembly::{Assembly, Stack};
use crate::assets::Publisher;
use crate::aws::{Aws, side_by_side};
use crate::live::record::Member;
use crate::live::{Access, LiveStack, Survey};
use crate::parameters;
use crate::{OpenHazard, report};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    pub review: ReviewOptions,
    /// How many stacks may deploy at once
    #[arg(long, value_name = "N", default_value = "10")]
    concurrency: NonZeroUsize,
    /// Also write the outputs to this file, as JSON
    #[arg(long, value_name = "FILE")]
    outputs_file: Option<PathBuf>,
}

pub async fn run(aws: &Aws, app: &App, options: &Options, is_approved: bool) -> Result<()> {
    let app = app.synthesize(aws, Assets::Built).await?;
    options.review.selection.refuse_several_stages(&app.assembly)?;
    let review = Review::make(aws, &app.assembly, &options.review, Access::Write).await?;
    let Review { targets, survey, plan, .. } = &review;
    report::result(&to_text(plan, report::has_colour()));
    if !plan.is_safe() {
        bail!(OpenHazard("the plan has an open hazard, so nothing was changed".to_owned()));
    }
    let earlier_stages = plan.stages().split_last().map_or(&[][..], |(_, earlier)| earlier);
    let stages = earlier_stages.iter().map(|stage| read_stage(stage, survey)).collect::<Result<Vec<_>>>()?;

    let touched: Vec<_> =
        targets.iter().zip(&survey.selected).filter(|(it, live)| it.touches(live)).collect();
    let deployer = Deployer {
        aws,
        publisher: Publisher::new(aws),
        is_approved: !touched.is_empty(),
        members: members(survey, plan),
        approved_replacements: approved_replacements(plan, &options.review.acknowledge),
    };
    if !touched.is_empty() {
        refuse_unready(&touched).await?;
        report::confirm(&question(&touched), is_approved).await?;
        let assets: Vec<_> =
            touched.iter().map(|(target, live)| (target.stack, live.environment())).collect();
        deployer.publisher.publish(&assets).await?;
        let is_staged = |live: &&LiveStack| stages.iter().flatten().any(|stack| is_stack_of(stack, live));
        let staged = survey.all().into_iter().filter(is_staged);
        side_by_side(touched.iter().map(|(_, live)| *live).chain(staged).map(refuse_changed)).await?;
    }

    let all = survey.all();
    let states: Vec<_> = all.iter().map(|&live| Mutex::new(live.clone())).collect();
    let at_once = options.concurrency.get();
    let outcome = async {
        for (number, (stacks, stage)) in stages.iter().zip(earlier_stages).enumerate() {
            report::line(format!("Stage {} of {}: {}", number + 1, stages.len() + 1, stage.purpose));
            // Within a stage, no stack reads anything new of another, so none has to wait.
            let jobs: Vec<_> =
                stacks.iter().map(|stack| Job { stack: stack.path(), after: Vec::new() }).collect();
            let deploy = async |job: usize| {
                let position = all.iter().position(|live| is_stack_of(&stacks[job], live));
                let mut live = states[position.expect("`read_stage` found it")].lock().await;
                deployer
                    .deploy(&stacks[job], &parameters::resolve(&stacks[job], &live, &[])?, &mut live)
                    .await
            };
            schedule::run(&jobs, at_once, deploy).await?;
        }
        if !stages.is_empty() {
            report::line(format!("Stage {0} of {0}: the new app", stages.len() + 1));
        }
        let deploy = async |job: usize| {
            let Target { stack, parameters, .. } = &targets[job];
            if is_empty(stack) {
                report::note(format!("`{}` has no resources, and is skipped", stack.path()));
                return Ok(());
            }
            deployer.deploy(stack, parameters, &mut *states[job].lock().await).await
        };
        schedule::run(&jobs(&app.assembly, targets), at_once, deploy).await
    };
    let outcome = outcome.await;

    let selected: Vec<_> = states.into_iter().take(targets.len()).map(Mutex::into_inner).collect();
    let deployed: Vec<_> =
        selected.iter().filter_map(|live| Some((&live.address, live.existing()?))).collect();
    let written = options.outputs_file.as_ref().map_or(Ok(()), |file| outputs::write(file, &deployed));
    outcome.and(written)?;
    outputs::print(&deployed);
    Ok(())
}

fn is_stack_of(staged: &Stack, live: &LiveStack) -> bool {
    staged.path() == live.path() && staged.address.name == live.address.name
}

/// The stacks that a stage deploys: deployed templates with a few edits, and all else as it is.
fn read_stage(stage: &PlanStage, survey: &Survey) -> Result<Vec<Stack>> {
    let mut stacks = Assembly::read(&stage.directory)?.stacks;
    stacks.retain(|stack| stage.stacks.iter().any(|path| path == stack.path()));
    for stack in &mut stacks {
        let live = survey.all().into_iter().find(|live| is_stack_of(stack, live));
        let live = live.with_context(|| format!("a stage has the unknown stack `{}`", stack.path()))?;
        if !live.doubts.is_empty() {
            bail!(OpenHazard(format!(
                "`{}` needs a stage, but its deployed template may have lost characters in {}, so nothing was \
                 changed\n  help: first deploy the revision that is live with `formwork deploy`, which records its \
                 exact text",
                stack.path(),
                report::list(&live.doubts)
            )));
        }
        stack.address = live.address.clone();
    }
    Ok(stacks)
}

/// The app's stacks, and those that have left it until the user accepts that they stay.
fn members(survey: &Survey, plan: &Plan) -> Vec<Member> {
    let is_accepted = |stack: &&LiveStack| {
        let id = format!("{}:{}", formwork::plan::HazardKind::StackVanished.name(), stack.path());
        plan.hazards().iter().any(|hazard| hazard.id == id && hazard.acknowledged)
    };
    let remembered = survey.departed.iter().filter(|stack| !is_accepted(stack));
    let remembered =
        remembered.map(|it| Member { address: it.address.clone(), environment: it.environment().clone() });
    survey.members.iter().cloned().chain(remembered).collect()
}

fn approved_replacements(plan: &Plan, acknowledged: &[String]) -> BTreeSet<String> {
    let shown = plan.changes().iter().filter(|change| change.action == Action::Replace);
    let accepted =
        acknowledged.iter().filter_map(|id| id.strip_prefix(UNPLANNED_REPLACEMENT)?.strip_prefix(':'));
    shown
        .map(|change| format!("{}/{}", change.stack, change.logical_id))
        .chain(accepted.map(str::to_owned))
        .collect()
}

fn question(touched: &[(&Target, &LiveStack)]) -> String {
    let environments: BTreeSet<_> = touched.iter().map(|(_, live)| live.environment().to_string()).collect();
    format!(
        "Deploy {} to {}?",
        report::count(touched.len(), "stack"),
        Vec::from_iter(environments).join(", ")
    )
}

/// Finds before the question what would stop the deployment half way.
async fn refuse_unready(touched: &[(&Target<'_>, &LiveStack)]) -> Result<()> {
    let mut checked = BTreeSet::new();
    for (Target { stack, .. }, live) in touched {
        if live.address.bucket.is_none() {
            apply::inline(stack)?;
        }
        let environment = live.environment();
        let Some(wanted) = &stack.bootstrap else { continue };
        if checked.insert((environment, &wanted.parameter, wanted.at_least)) {
            let version = live.session.ssm_value(&wanted.parameter).await?.with_context(|| {
                let parameter = &wanted.parameter;
                format!("{environment} is not bootstrapped: it has no `{parameter}`\n  help: run `formwork bootstrap {environment}`")
            })?;
            ensure!(
                version.parse().is_ok_and(|version: u64| version >= wanted.at_least),
                "`{}` needs version {} of the bootstrap stack, and {environment} has {version}\n  help: run `cdk bootstrap`",
                stack.path(),
                wanted.at_least
            );
        }
    }
    Ok(())
}

/// The approval was for a change from one state. The question may have waited for hours.
async fn refuse_changed(live: &LiveStack) -> Result<()> {
    let now = live.session.describe(&live.address.name).await?.filter(|it| !it.status.is("DELETE_COMPLETE"));
    let is_same = match (&live.described, &now) {
        (Some(planned), Some(now)) => planned.is_same_as(now),
        (planned, now) => planned.is_none() && now.is_none(),
    };
    ensure!(
        is_same,
        "`{}` has changed since the plan was made, so no stack was touched\n  help: run again",
        live.path()
    );
    Ok(())
}

fn jobs<'a>(assembly: &Assembly, targets: &'a [Target]) -> Vec<Job<'a>> {
    let job = |target: &'a Target| {
        let upstream = assembly.upstream(target.stack.path());
        let after = (0..targets.len()).filter(|&other| upstream.contains(targets[other].stack.path()));
        Job { stack: target.stack.path(), after: after.collect() }
    };
    targets.iter().map(job).collect()
}
