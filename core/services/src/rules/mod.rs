//! The services' rules within a resource and between resources: one interpreter, and the rules as data.

mod api_limits;
mod blame;
mod book;
mod changes;
mod constraints;
pub mod described;
mod event_pattern;
mod files;
mod forms;
mod joins;
mod judge;
mod metrics;
mod operands;
mod rotation;
mod schedule;
mod states;
mod subject;
#[cfg(test)]
mod tests;
mod times;
mod values;

use blame::Blame;
use book::{Evidence, ListedRule};
use changes::Parts;
use constraints::PropertyConstraint;
pub(super) use subject::RuleContext;
use subject::RuleSubject;

use crate::certainty::Certainty;
use crate::notation::walk::{Focus, PathValue};
use crate::view::{AppResources, Findings, ResourceView};
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::diagnostic::check::{Check, Severity};
use formwork_cfn::term::Term;
use formwork_cfn::type_names;

/// Runs the rules of one type on each of its resources.
pub(super) fn check<'a>(context: &RuleContext<'_, 'a>, type_name: &'a str, findings: &mut Findings) {
    let Some(short_name) = type_name.strip_prefix("AWS::") else { return };
    if short_name == "ECS::Service" {
        rotation::check(context.resources, findings);
    }
    let rules = book::rules_of(short_name);
    let (errors, warnings) = rules.split_at(rules.partition_point(|it| it.heading.is_error()));
    let constraints = context.constraints(type_name).properties();
    // The gravest come first, since only the first finding on a property is shown.
    let mut requirements: Vec<_> = errors.iter().map(Requirement::Formula).collected();
    requirements.add_all(constraints.iter().map(Requirement::Constraint));
    requirements.add_all(warnings.iter().map(Requirement::Formula));
    // What each read when it last ran. It runs again on a resource that differs there from the one before.
    let mut reads = vec![Parts::ALL; requirements.len()];
    let mut previous = None;
    let mut volatile = Parts::default();
    for resource in context.resources.of_type(type_name).filter(|it| !it.has_computed_properties()) {
        let changed = previous.replace(resource).map_or(Parts::ALL, |it| Parts::differing(it, resource));
        if changed != Parts::ALL {
            volatile = changed;
        }
        let subject = RuleSubject::new(context, resource);
        let mut report = Report { subject: &subject, volatile, findings };
        // As with the schema's own rules, a body without facts is left alone, unless Parameter Store refuses it.
        let has_facts = resource.entry.facts.is_some() || type_names::is_serverless(type_name);
        for (requirement, read) in
            requirements.iter().zip(&mut reads).filter(|(_, read)| read.overlaps(changed))
        {
            subject.read.set(Parts::TEMPLATE);
            match requirement {
                Requirement::Formula(rule) if has_facts || rule.heading.is_of(&Check::SSM_PARAMETER) => {
                    report.rule(rule)
                }
                Requirement::Constraint(constraint) if has_facts => report.constraint(constraint),
                _ => subject.read.set(Parts::ALL),
            }
            *read = subject.read.get();
        }
    }
}

fn rules_of_order(type_name: &str) -> impl Iterator<Item = &'static ListedRule> {
    let rules = type_name.strip_prefix("AWS::").map_or(&[][..], book::rules_of);
    rules.iter().filter(|rule| rule.heading.is_of(&Check::MISSING_ORDER))
}

/// The types among which the rules of order look for what a resource of this type must wait for.
pub fn awaited_types(type_name: &str) -> Vec<String> {
    rules_of_order(type_name)
        .flat_collected(|rule| rule.parsed().joined.iter().map(|name| format!("AWS::{name}")))
}

/// Runs a resource's rules of order only for the questions that they put to [`ResourceView::deploys_after`].
pub(crate) fn ask_for_orders<'r, 'a>(resources: &'r AppResources<'r, 'a>, resource: ResourceView<'r, 'a>) {
    let context = RuleContext::new(resources);
    let subject = RuleSubject::new(&context, resource);
    for rule in rules_of_order(resource.type_name()) {
        subject.each(rule.scope, &rule.parsed().formula, &subject.whole(), &mut |_, _| {});
    }
}

enum Requirement<'d> {
    Formula(&'d ListedRule),
    Constraint(&'d PropertyConstraint),
}

/// The findings for one resource.
struct Report<'s, 'r, 'a> {
    subject: &'s RuleSubject<'r, 'a>,
    /// What has lately differed from one resource to the next.
    volatile: Parts,
    findings: &'s mut Findings,
}

impl<'a> Report<'_, '_, 'a> {
    fn rule(&mut self, listed: &ListedRule) {
        let heading = listed.heading;
        let subject = self.subject;
        let whole = subject.whole();
        subject.select(listed.scope, &whole, &mut |here| {
            let focus = &Focus { here, outer: Some(&whole) };
            if here.is_absent() || here.may_be_missing() {
                return;
            }
            let rule = listed.parsed();
            if !subject.is(Certainty::No, &rule.formula, focus, self.volatile) {
                return;
            }
            let mut blame = subject.blame(&rule.formula, true, focus);
            let mut cause = subject.fill(heading.cause, &rule.shown, focus);
            if let Some(detail) = &blame.detail
                && !detail.is_empty()
            {
                cause += ": ";
                cause += detail;
            }
            blame.help = heading.help.map_or(blame.help, str::to_owned);
            if heading.level == "at-creation" {
                blame.help += "; only creating it fails, so acknowledge this if it is deployed already";
            } else if Evidence::of(heading.source) == Evidence::Recalled {
                blame.help += "; no source confirms this rule, so acknowledge it if AWS takes the setting";
            }
            self.add(&heading.name(), rule.check.clone(), &rule.doubt, cause, blame);
        });
    }

    fn constraint(&mut self, constraint: &PropertyConstraint) {
        let subject = self.subject;
        subject.select_kind(&constraint.path, &subject.whole(), &mut |found| {
            let PathValue::Term(term) = found.value else { return };
            let branches =
                term.branches().map_or(std::slice::from_ref(term), |choice: &[Term; 3]| &choice[1..]);
            for branch in branches {
                if let Some((check, cause, blame)) =
                    constraint.fault(subject, found.with(PathValue::Term(branch)))
                {
                    let is_doubtful = branches.len() > 1 && check.severity() == Severity::Error;
                    let doubt = Check::DOUBTFUL_REFERENCE;
                    self.add(
                        constraint.rule(),
                        if is_doubtful { doubt.clone() } else { check },
                        &doubt,
                        cause,
                        blame,
                    );
                }
            }
        });
    }

    fn add(&mut self, rule: &str, check: Check, doubt: &Check, cause: String, blame: Blame) {
        // This also makes the rule run on the next resource, however alike that is.
        let resource = self.subject.itself();
        if resource.flagged().contains(&blame.property) {
            return;
        }
        // A condition may leave the resource out, and a macro of the user's may mend it.
        let is_uncertain = !resource.conditions().is_empty()
            || resource.transforms().iter().any(|name| !name.starts_with("AWS::"));
        let check = if is_uncertain && check.severity() == Severity::Error { doubt.clone() } else { check };
        let finding = self.findings.report(check, resource, &blame.property, cause, blame.help);
        finding.by_rule(rule).is_one_per_property = true;
        if let Some((other, property)) = blame.other {
            finding.and(self.subject.get(other), &property, "");
        }
    }
}
