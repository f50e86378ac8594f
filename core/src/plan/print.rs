//! Prints a plan for a person.

use std::borrow::Cow;
use std::fmt::{self, Write};

use super::Plan;
use super::report::{Action, Change, PropertyChange, PropertyEffect};
use super::stages::shell_word;
use crate::diagnostic::wording::{count, printable};

/// Longer values are cut. The JSON form has them whole.
const VALUE_WIDTH: usize = 160;

const PLAIN: &str = "";
const BOLD: &str = "1";
const RED: &str = "31";
const GREEN: &str = "32";
const YELLOW: &str = "33";

pub(super) struct Printer<'p, W> {
    pub plan: &'p Plan,
    pub out: W,
    pub colour: bool,
}

impl<W: Write> Printer<'_, W> {
    pub fn print(&mut self) -> fmt::Result {
        for stack in self.plan.changes.chunk_by(|a, b| a.stack == b.stack) {
            self.line(BOLD, &stack[0].stack)?;
            stack.iter().try_for_each(|change| self.change(change))?;
            self.line(PLAIN, "")?;
        }
        self.security()?;
        self.notes()?;
        self.hazards()?;
        self.stages()?;
        self.summary()
    }

    fn line(&mut self, style: &str, text: &str) -> fmt::Result {
        // Text from a template must not start a line of its own, or drive the terminal.
        let text = if text.contains(char::is_control) { printable(text).into() } else { Cow::from(text) };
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
        };
        let verb = if change.certain { sure } else { unsure };
        let mut text = format!("  {sign} {} ({}) {verb}", change.path, change.kind);
        if let Some(target) = &change.moved_to {
            write!(text, "; it seems to have moved to {target}, from the logical id {}", change.logical_id)?;
        }
        self.line(style, &text)?;
        change.properties.iter().try_for_each(|property| self.property(change, property))
    }

    fn property(&mut self, change: &Change, property: &PropertyChange) -> fmt::Result {
        let label =
            if property.path.is_empty() { Cow::from("") } else { format!("{}: ", property.path).into() };
        let [before, after] =
            [&property.before, &property.after].map(|value| value.as_deref().unwrap_or("(none)"));
        let mut text = if change.action == Action::Add || (before == after && property.cause.is_some()) {
            format!("      {label}{}", cut(after, 0))
        } else {
            // Two long values are shown from where they part.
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

    fn security(&mut self) -> fmt::Result {
        let changes = &self.plan.security;
        self.heading("IAM policies and security group rules", changes.len(), |this| {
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
            if hazard.acknowledged {
                self.line(YELLOW, &format!("acknowledged: {}", hazard.message))?;
            } else {
                self.line(RED, &format!("hazard: {}", hazard.message))?;
                let staged = hazard.kind.is_cured_by_stages() && !plan.stages.is_empty();
                self.line(
                    PLAIN,
                    &format!("  help: {}", if staged { "deploy the stages below" } else { &hazard.remedy }),
                )?;
                self.line(PLAIN, &format!("  to accept it: --acknowledge {}", shell_word(&hazard.id)))?;
            }
            self.line(PLAIN, "")?;
        }
        Ok(())
    }

    fn stages(&mut self) -> fmt::Result {
        let plan = self.plan;
        self.heading("Stages, to deploy in this order", plan.stages.len(), |this| {
            for (stage, number) in plan.stages.iter().zip(1..) {
                this.line(PLAIN, &format!("  # {number}: {}", stage.purpose))?;
                this.line(PLAIN, &format!("  {}", stage.command))?;
            }
            let left = plan
                .hazards
                .iter()
                .filter(|hazard| !hazard.acknowledged && !hazard.kind.is_cured_by_stages());
            match left.count() {
                0 => Ok(()),
                left => this
                    .line(RED, &format!("  # The stages do not cure {} above.", count(left, "other hazard"))),
            }
        })
    }

    fn summary(&mut self) -> fmt::Result {
        let plan = self.plan;
        let resources = || plan.changes.iter().filter(|change| change.kind.contains("::"));
        let [added, changed, replaced, removed] =
            [Action::Add, Action::Update, Action::Replace, Action::Remove]
                .map(|action| resources().filter(|change| change.action == action).count());
        let changes = if plan.changes.is_empty() {
            "No changes.".to_owned()
        } else {
            format!(
                "Resources: {added} to add, {changed} to change, {replaced} to replace, {removed} to remove."
            )
        };
        let open = plan.hazards.iter().filter(|hazard| !hazard.acknowledged).count();
        let hazards = match (open, plan.hazards.len() - open) {
            (0, 0) => "No hazards".to_owned(),
            (open, 0) => count(open, "hazard"),
            (open, accepted) => format!("{}, and {accepted} acknowledged", count(open, "hazard")),
        };
        self.line(BOLD, &format!("{changes} {hazards}."))
    }
}

fn cut(text: &str, skip: usize) -> Cow<'_, str> {
    if skip == 0 && text.len() <= VALUE_WIDTH {
        return text.into();
    }
    let mut letters = text.chars().skip(skip);
    let kept: String = letters.by_ref().take(VALUE_WIDTH).collect();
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
    use crate::plan::{Hazard, HazardKind};

    #[test]
    fn colour_adds_nothing_but_colour() {
        let hazard = Hazard::new(HazardKind::StackVanished, "Main", "it is gone".to_owned(), "put it back");
        let plan =
            Plan { changes: vec![], security: vec![], hazards: vec![hazard], notes: vec![], stages: vec![] };
        let coloured = plan.to_text(true);
        assert!(coloured.starts_with("\x1b[31mhazard: it is gone\x1b[0m\n"), "{coloured}");
        let stripped =
            ["\x1b[31m", "\x1b[1m", "\x1b[0m"].iter().fold(coloured, |text, code| text.replace(code, ""));
        assert_eq!(stripped, plan.to_string());
    }
}
