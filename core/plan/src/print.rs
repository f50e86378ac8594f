//! Prints a plan for a person.

use std::borrow::Cow;
use std::fmt::{self, Write};

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::wording::{count, printable};

use super::Plan;
use super::report::Destination;
use super::report::{Action, Change, PropertyChange, PropertyEffect};
use super::shell::shell_word;

/// Longer values are cut. The JSON form has them whole.
const VALUE_WIDTH: usize = 160;

const PLAIN: &str = "";
const BOLD: &str = "1";
const RED: &str = "31";
const GREEN: &str = "32";
const YELLOW: &str = "33";

pub(super) struct Printer<'p> {
    pub plan: &'p Plan,
    pub out: String,
    pub colour: bool,
}

impl Printer<'_> {
    pub fn print(&mut self) -> fmt::Result {
        for line in environments(self.plan) {
            self.line(BOLD, &line)?;
            self.line(PLAIN, "")?;
        }
        self.changes()?;
        self.security()?;
        self.notes()?;
        self.hazards()?;
        self.stages()?;
        self.line(BOLD, &summary(self.plan))
    }

    pub fn changes(&mut self) -> fmt::Result {
        for stack in self.plan.changes.chunk_by(|a, b| a.stack == b.stack) {
            self.line(BOLD, &stack[0].stack)?;
            stack.iter().filter(|change| !change.is_wiring).try_for_each(|change| self.change(change))?;
            if let wiring @ 1.. = stack.iter().filter(|change| change.is_wiring).count() {
                self.line(PLAIN, &format!("  ~ {} to the wiring between stacks", count(wiring, "change")))?;
            }
            self.line(PLAIN, "")?;
        }
        Ok(())
    }

    fn line(&mut self, style: &str, text: &str) -> fmt::Result {
        // Text from a template must not start a line of its own, or drive the terminal.
        let is_plain = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
        let text = if is_plain { Cow::from(text) } else { printable(text).into() };
        if self.colour && style != PLAIN {
            writeln!(self.out, "\x1b[{style}m{text}\x1b[0m")
        } else {
            writeln!(self.out, "{text}")
        }
    }

    fn change(&mut self, change: &Change) -> fmt::Result {
        let (style, sign, sure, unsure) = match change.action {
            Action::Add => (GREEN, '+', "added", "may be added"),
            Action::Update => (YELLOW, '~', "changed in place", "may change in place"),
            Action::Replace => (RED, '!', "replaced", "may be replaced"),
            Action::Remove => (RED, '-', "removed", "may be removed"),
            Action::Adopt => (GREEN, '>', "adopted:", ""),
            Action::Move => (GREEN, '>', "moved from", ""),
        };
        let verb = if change.certain { sure } else { unsure };
        let mut text = format!("  {sign} {} ({}) {verb}", change.path, change.kind);
        if let Some(origin) = &change.origin {
            write!(text, " {origin}")?;
        }
        if let Some(target) = &change.moved_to {
            write!(text, "; it seems to have moved to {target}, from the logical id {}", change.logical_id)?;
        }
        if change.properties.iter().any(|property| property.is_under_security) {
            text.push_str("; see Security");
        }
        self.line(style, &text)?;
        change
            .properties
            .iter()
            .filter(|property| !property.is_under_security)
            .try_for_each(|property| self.property(change, property))
    }

    fn property(&mut self, change: &Change, property: &PropertyChange) -> fmt::Result {
        let label =
            if property.path.is_empty() { Cow::from("") } else { format!("{}: ", property.path).into() };
        let [before, after] =
            [&property.before, &property.after].map(|value| value.as_deref().unwrap_or("(none)"));
        let mut text = if change.action == Action::Add || (before == after && property.cause.is_some()) {
            format!("      {label}{}", cut(after, 0))
        } else {
            // If two values share a long start, show them from just before their first difference.
            let shared = before.chars().zip(after.chars()).take_while(|(a, b)| a == b).count();
            let skip = if shared > VALUE_WIDTH * 3 / 4 { shared - VALUE_WIDTH / 4 } else { 0 };
            format!("      {label}{} -> {}", cut(before, skip), cut(after, skip))
        };
        if let Some(cause) = &property.cause {
            write!(text, ", as {cause}")?;
        }
        text.push_str(match property.effect {
            PropertyEffect::InPlace => "",
            PropertyEffect::MayReplace => "  [may replace]",
            PropertyEffect::Replaces => "  [replaces]",
        });
        self.line(PLAIN, &text)
    }

    fn heading(
        &mut self,
        title: &str,
        lines: usize,
        body: impl FnOnce(&mut Self) -> fmt::Result,
    ) -> fmt::Result {
        if lines == 0 {
            return Ok(());
        }
        self.line(BOLD, title)?;
        body(self)?;
        self.line(PLAIN, "")
    }

    pub fn security(&mut self) -> fmt::Result {
        let changes = &self.plan.security;
        self.heading("Security", changes.len(), |this| {
            for group in changes.chunk_by(|a, b| a.path == b.path) {
                this.line(PLAIN, &format!("  {}", group[0].path))?;
                for change in group {
                    let (style, sign) = if change.action == Action::Add { (GREEN, '+') } else { (RED, '-') };
                    let colon = if change.property.is_empty() { "" } else { ": " };
                    this.line(style, &format!("    {sign} {}{colon}{}", change.property, change.rule))?;
                }
            }
            Ok(())
        })
    }

    fn notes(&mut self) -> fmt::Result {
        let notes = &self.plan.notes;
        self.heading("Notes", notes.len(), |this| {
            notes.iter().try_for_each(|note| this.line(PLAIN, &format!("  {note}")))
        })
    }

    fn hazards(&mut self) -> fmt::Result {
        let plan = self.plan;
        for hazard in &plan.hazards {
            let style = if plan.is_open(hazard) { RED } else { YELLOW };
            let rule = hazard.rule.as_ref().map(|rule| format!(" [{rule}]")).unwrap_or_default();
            self.line(style, &format!("{}: {}{rule}", plan.status_of(hazard), hazard.message))?;
            if plan.is_open(hazard) {
                self.line(PLAIN, &format!("  help: {}", plan.remedy_for(hazard)))?;
                self.line(PLAIN, &format!("  to accept it: --acknowledge {}", shell_word(&hazard.id)))?;
            }
            self.line(PLAIN, "")?;
        }
        Ok(())
    }

    pub fn stages(&mut self) -> fmt::Result {
        let plan = self.plan;
        self.heading("The update, in steps", plan.stages.len(), |this| {
            for (stage, number) in plan.stages.iter().zip(1..) {
                this.line(PLAIN, &format!("  # {number}: {}", stage.purpose))?;
                let what = if plan.applies_stages { &stage.stacks.join(", ") } else { &stage.command };
                this.line(PLAIN, &format!("  {what}"))?;
            }
            let left = plan.hazards.iter().filter(|hazard| !hazard.acknowledged && !hazard.cured_by_stages);
            match left.count() {
                0 => Ok(()),
                left => this
                    .line(RED, &format!("  # The steps do not cure {} above.", count(left, "other hazard"))),
            }
        })
    }
}

/// A line for each account and region of a live plan.
pub(super) fn environments(plan: &Plan) -> impl Iterator<Item = String> {
    plan.environments.iter().map(|Destination { account, region, stacks }| {
        format!("Account {account}, region {region}: {}", count(stacks.len(), "stack"))
    })
}

/// The last line. What only may happen is counted apart from what will.
pub(super) fn summary(plan: &Plan) -> String {
    let resources = || plan.changes.iter().filter(|change| change.kind.contains("::") && !change.is_wiring);
    let number =
        |action, certain| resources().filter(|it| it.action == action && it.certain == certain).count();
    let [added, changed] =
        [Action::Add, Action::Update].map(|action| number(action, true) + number(action, false));
    let [replaced, removed] =
        [(Action::Replace, "replace"), (Action::Remove, "remove")].map(|(action, verb)| {
            match (number(action, true), number(action, false)) {
                (sure, 0) => format!("{sure} to {verb}"),
                (sure, unsure) => format!("{sure} to {verb} and perhaps {unsure} more"),
            }
        });
    let mut arrivals = String::new();
    for (action, verb) in [(Action::Adopt, "adopt"), (Action::Move, "move")] {
        if let arriving @ 1.. = number(action, true) {
            arrivals += &format!("{arriving} to {verb}, ");
        }
    }
    let changes = if plan.changes.is_empty() {
        "No changes.".to_owned()
    } else {
        format!("Resources: {arrivals}{added} to add, {changed} to change, {replaced}, {removed}.")
    };
    let with = |status| plan.hazards.iter().filter(|hazard| plan.status_of(hazard) == status).count();
    let none = if plan.has_unlisted_exports { "No known hazards" } else { "No hazards" };
    let mut hazards = if plan.hazards.is_empty() { none.to_owned() } else { count(with("hazard"), "hazard") };
    for status in ["acknowledged", "handled in steps"].into_iter().filter(|status| with(status) > 0) {
        hazards += &format!(", and {} {status}", with(status));
    }
    format!("{changes} {hazards}.")
}

fn cut(text: &str, skip: usize) -> Cow<'_, str> {
    if skip == 0 && text.len() <= VALUE_WIDTH {
        return text.into();
    }
    let mut letters = text.chars().skip(skip);
    let kept: String = letters.by_ref().take(VALUE_WIDTH).collected();
    format!(
        "{}{kept}{}",
        if skip > 0 { "..." } else { "" },
        if letters.next().is_some() { "..." } else { "" }
    )
    .into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Hazard, HazardKind};

    #[test]
    fn colour_adds_nothing_but_colour() {
        let hazard = Hazard::new(HazardKind::StackVanished, "Main", "it is gone".to_owned(), "put it back");
        let plan = Plan {
            environments: vec![],
            foresight: Default::default(),
            changes: vec![],
            security: vec![],
            hazards: vec![hazard],
            notes: vec![],
            stages: vec![],
            applies_stages: false,
            has_unlisted_exports: false,
        };
        let coloured = plan.to_text(true);
        assert!(coloured.starts_with("\x1b[31mhazard: it is gone\x1b[0m\n"), "{coloured}");
        let stripped =
            ["\x1b[31m", "\x1b[1m", "\x1b[0m"].iter().fold(coloured, |text, code| text.replace(code, ""));
        assert_eq!(stripped, plan.to_string());
    }
}
