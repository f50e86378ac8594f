//! Compares the deployed assembly with a new one, offline: will the update go through, and lose no data?
//!
//! This is the `plan` command of every app, as a function for tests. See [`Plan`].

// The data passes through these in order: `pairing` lines up the two assemblies,
// `evaluated` resolves their expressions to terms, `forecast` says what happens to each resource, and
// `changes`, `security`, `losses` and `links` report on that. `stages` then works round the exports.
mod changes;
mod deployment;
mod diff;
mod error;
mod evaluated;
mod forecast;
mod links;
mod losses;
mod moves;
mod pairing;
mod print;
mod report;
mod security;
mod show;
mod stage_files;
mod stages;

use std::fmt;
use std::path::Path;

use serde::Serialize;

pub use self::error::PlanError;
use self::evaluated::Evaluated;
use self::forecast::Forecast;
use self::pairing::Pairing;
use self::print::Printer;
pub use self::report::{
    Action, Change, Hazard, HazardKind, PlanStage, PropertyChange, PropertyEffect, SecurityChange,
};
use crate::Assembly;
use crate::assembly::read::ParsedAssembly;

/// The version of the JSON form. New keys and new kinds do not raise it.
const FORMAT_VERSION: u32 = 1;

/// What deploying a new assembly over an old one would do. `Display` prints it for a person.
///
/// ```no_run
/// # fn app() -> formwork::App { formwork::App::new() }
/// use formwork::plan::Plan;
///
/// let mut plan = Plan::between("deployed", &app().synth()?)?;
/// plan.acknowledge("stateful-deleted:Data/Scratch");
/// assert!(plan.is_safe(), "{plan}");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan {
    changes: Vec<Change>,
    security: Vec<SecurityChange>,
    hazards: Vec<Hazard>,
    notes: Vec<String>,
    stages: Vec<PlanStage>,
}

impl Plan {
    /// Compares the assembly in the folder `old`, written by Formwork or by the CDK, with `new`.
    pub fn between(old: impl AsRef<Path>, new: &Assembly) -> Result<Plan, PlanError> {
        Self::make(old.as_ref(), new, None)
    }

    /// As [`between`](Self::between), and writes to `stages/1`, `stages/2` and so on the assemblies
    /// that, deployed in order, get past every export hazard. The last one is `new`.
    pub fn staged(
        old: impl AsRef<Path>,
        new: &Assembly,
        stages: impl AsRef<Path>,
    ) -> Result<Plan, PlanError> {
        Self::make(old.as_ref(), new, Some(stages.as_ref()))
    }

    fn make(folder: &Path, assembly: &Assembly, out: Option<&Path>) -> Result<Plan, PlanError> {
        let new = ParsedAssembly::from_files(&assembly.files).map_err(PlanError)?;
        let old = ParsedAssembly::from_folder_beside(folder, &assembly.files, &new).map_err(PlanError)?;
        let pairing = Pairing::new(&old, &new);
        let evaluated = Evaluated::new(pairing)?;
        let forecast = Forecast::new(&evaluated);
        let moves = moves::find(&forecast);
        let mut plan = Plan {
            changes: changes::list(&forecast, &moves),
            security: security::list(&forecast),
            hazards: Vec::new(),
            notes: changes::blind_spots(&forecast),
            stages: Vec::new(),
        };
        let obstacles = links::assess(&forecast, &mut plan);
        losses::assess(&forecast, &moves, &mut plan);
        if let Some(out) = out {
            let steps = stages::steps(&evaluated, &obstacles, folder)?;
            plan.stages = stage_files::write(&evaluated, &steps, folder, assembly, out)?;
        }
        Ok(plan)
    }

    /// Whether every hazard, if there is any, has been acknowledged.
    pub fn is_safe(&self) -> bool {
        self.hazards.iter().all(|hazard| hazard.acknowledged)
    }

    /// Accepts the hazard with this [id](Hazard::id). If there is none, it adds a note and returns false.
    pub fn acknowledge(&mut self, id: &str) -> bool {
        let mut found = false;
        for hazard in self.hazards.iter_mut().filter(|hazard| hazard.id == id) {
            (hazard.acknowledged, found) = (true, true);
        }
        if !found {
            self.notes.push(format!("`{id}` is acknowledged, but this plan has no such hazard."));
        }
        found
    }

    /// What is added, changed, replaced and removed, stack by stack in deployment order.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The policy statements and security group rules that come or go.
    pub fn security(&self) -> &[SecurityChange] {
        &self.security
    }

    /// The hazards, acknowledged or not.
    pub fn hazards(&self) -> &[Hazard] {
        &self.hazards
    }

    /// What is worth knowing but stops nothing, such as what a removal leaves behind.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The stages that [`staged`](Self::staged) wrote, in the order to deploy them.
    pub fn stages(&self) -> &[PlanStage] {
        &self.stages
    }

    /// The plan as `plan --json` prints it.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        struct Document<'p> {
            version: u32,
            safe: bool,
            changes: &'p [Change],
            security: &'p [SecurityChange],
            hazards: &'p [Hazard],
            notes: &'p [String],
            stages: &'p [PlanStage],
        }
        let Self { changes, security, hazards, notes, stages } = self;
        let document = Document {
            version: FORMAT_VERSION,
            safe: self.is_safe(),
            changes,
            security,
            hazards,
            notes,
            stages,
        };
        serde_json::to_string_pretty(&document).expect("a plan is plain data")
    }

    /// As `Display`, with the colours of a terminal if asked.
    pub(crate) fn to_text(&self, colour: bool) -> String {
        let mut printer = Printer { plan: self, out: String::new(), colour };
        printer.print().expect("writing to a string cannot fail");
        printer.out
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Printer { plan: self, out: formatter, colour: false }.print()
    }
}
