//! Compares the deployed assembly with a new one, offline: will the update go through, and lose no data?
//!
//! It reads assemblies as files, and must not know of the app, of stacks or of typed values.
//!
//! This crate is Formwork's own: only what the crate `formwork` re-exports is a promise.

#![allow(missing_docs, reason = "the guard of the released API asks for those of what `formwork` re-exports")]

// The data passes through these in order: `pairing` lines up the two assemblies, `evaluated` turns their expressions
// into terms, and `forecast` says what happens to each resource. `changes` and `security` list that. `links`,
// `dynamic`, `losses`, `collisions`, `in_place`, `handlers`, `retained`, `served` and `stacks` each find one family of
// hazards. `stages` then works round those that several deployments can cure.
mod advice;
#[cfg(feature = "programs")]
mod between;
mod cases;
mod changes;
mod collisions;
mod command;
mod deployment;
mod diff;
mod dynamic;
mod error;
mod evaluated;
mod forecast;
mod handlers;
mod in_place;
pub mod internal;
mod left_behind;
mod links;
#[cfg(feature = "programs")]
mod live;
mod losses;
mod markdown;
mod moves;
mod neighbors;
mod options;
mod outside;
mod pairing;
mod print;
mod report;
mod retained;
mod rewrite;
mod security;
mod served;
mod shell;
mod show;
mod stacks;
mod stage_files;
mod stages;
mod types;

use std::fmt;
use std::path::Path;

use formwork_cfn::expr::Expr;
use formwork_cfn::json_object::ToJson;
use formwork_cfn::sorting::SharedSort;

pub use self::error::PlanError;
use self::evaluated::Evaluated;
use self::forecast::Forecast;
#[cfg(feature = "programs")]
use self::live::Foresight;
use self::moves::Moves;
use self::options::PlanOptions;
use self::pairing::Pairing;
use self::print::Printer;
use self::report::Destination;
pub use self::report::{
    Action, Change, Hazard, HazardKind, PlanStage, PropertyChange, PropertyEffect, SecurityChange,
};
use self::stage_files::NewFiles;
use formwork_assembly::Assembly;
use formwork_assembly::read::ParsedAssembly;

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
    /// Known only to a live plan.
    environments: Vec<Destination>,
    #[cfg(feature = "programs")]
    foresight: Foresight,
    changes: Vec<Change>,
    security: Vec<SecurityChange>,
    hazards: Vec<Hazard>,
    notes: Vec<String>,
    stages: Vec<PlanStage>,
    applies_stages: bool,
    /// Some exports may have importers that nobody could list.
    has_unlisted_exports: bool,
}

impl Plan {
    /// Compares the assembly in the folder `old`, written by Formwork or by the CDK, with `new`.
    pub fn between(old: impl AsRef<Path>, new: &Assembly) -> Result<Plan, PlanError> {
        Self::with_options(old.as_ref(), new, &PlanOptions::default())
    }

    /// As [`between`](Self::between), and writes to `stages/1`, `stages/2` and so on the assemblies
    /// that, deployed in order, get past exports in use and split a change of several indexes.
    /// The last one is `new`.
    pub fn staged(
        old: impl AsRef<Path>,
        new: &Assembly,
        stages: impl AsRef<Path>,
    ) -> Result<Plan, PlanError> {
        let options = PlanOptions { stages: Some(stages.as_ref().to_owned()), ..PlanOptions::default() };
        Self::with_options(old.as_ref(), new, &options)
    }

    #[doc(hidden)]
    pub fn with_options(old: &Path, assembly: &Assembly, options: &PlanOptions) -> Result<Plan, PlanError> {
        let new = ParsedAssembly::from_files(&assembly.files).map_err(PlanError)?;
        let old = ParsedAssembly::from_folder_beside(old, &new).map_err(PlanError)?;
        Self::make(&old, &new, NewFiles::InMemory(assembly), options)
    }

    fn make(
        old: &ParsedAssembly,
        new: &ParsedAssembly,
        files: NewFiles,
        options: &PlanOptions,
    ) -> Result<Plan, PlanError> {
        let evaluated = Evaluated::new(Pairing::new(old, new, options)?)?;
        let types = types::in_use(&evaluated);
        let forecast = Forecast::new(&evaluated, &types);
        let moves = Moves::find(&forecast);
        let (security, listed) = security::list(&forecast);
        let mut plan = Plan {
            environments: Vec::new(),
            #[cfg(feature = "programs")]
            foresight: Foresight::default(),
            changes: changes::list(&forecast, &moves, &listed),
            security,
            hazards: Vec::new(),
            notes: changes::blind_spots(&forecast),
            stages: Vec::new(),
            has_unlisted_exports: !options.unlisted_exports.is_empty(),
            applies_stages: options.applies_stages,
        };
        losses::assess(&forecast, &moves, &mut plan);
        collisions::assess(&forecast, &moves, &mut plan);
        neighbors::assess(&forecast, &mut plan);
        let tables = in_place::assess(&forecast, &mut plan);
        let obstacles = if options.is_deletion { Vec::new() } else { links::assess(&forecast, &mut plan) };
        left_behind::assess(&forecast, &obstacles, &mut plan);
        dynamic::assess(&forecast, &mut plan);
        handlers::assess(&forecast, &mut plan);
        retained::assess(&forecast, &mut plan);
        served::removed_methods(&forecast, &mut plan);
        outside::assess(&forecast, &mut plan);
        security::displaced_defaults(&forecast, &mut plan);
        stacks::assess(&evaluated.pairing, &mut plan);
        plan.hazards.order_by_key(|hazard| hazard.kind.rank());
        for id in &options.acknowledged {
            plan.acknowledge(id);
        }
        #[cfg(feature = "programs")]
        if options.is_live {
            let staged = stages::stacks(&forecast, &obstacles, &tables);
            plan.foresight = Foresight {
                resources: live::foresee(&forecast),
                added: live::additions(&forecast),
                staged,
                stages: Vec::new(),
            };
        }
        if options.applies_stages {
            let steps = stages::steps(&forecast, &obstacles, tables)?;
            plan.stages = stage_files::describe_all(&evaluated.pairing, &steps, Path::new(""));
            #[cfg(feature = "programs")]
            {
                plan.foresight.stages = rewrite::stage_edits(&evaluated.pairing, &steps);
            }
        } else if let Some(out) = &options.stages {
            let steps = stages::steps(&forecast, &obstacles, tables)?;
            plan.stages = stage_files::write(&evaluated.pairing, &steps, files, out)?;
        }
        Ok(plan)
    }

    /// Whether every hazard, if there is any, has been acknowledged.
    pub fn is_safe(&self) -> bool {
        !self.hazards.iter().any(|hazard| self.is_open(hazard))
    }

    fn is_open(&self, hazard: &Hazard) -> bool {
        !(hazard.acknowledged || self.applies_stages && hazard.cured_by_stages)
    }

    fn status_of(&self, hazard: &Hazard) -> &'static str {
        match (self.is_open(hazard), hazard.acknowledged) {
            (true, _) => "hazard",
            (false, true) => "acknowledged",
            (false, false) => "handled in steps",
        }
    }

    fn remedy_for<'h>(&self, hazard: &'h Hazard) -> &'h str {
        if hazard.cured_by_stages && !self.stages.is_empty() {
            "deploy the steps below"
        } else {
            &hazard.remedy
        }
    }

    /// Accepts the hazard with this [id](Hazard::id). If there is none, it adds a note and returns false.
    pub fn acknowledge(&mut self, id: &str) -> bool {
        let mut found = false;
        for hazard in self.hazards.iter_mut().filter(|hazard| hazard.id == id) {
            (hazard.acknowledged, found) = (true, true);
        }
        if !found {
            self.notes.push(Self::unused_acknowledgement(id));
        }
        found
    }

    fn unused_acknowledgement(id: &str) -> String {
        format!("`{id}` is acknowledged, but this plan has no such hazard.")
    }

    /// What is added, changed, replaced and removed, stack by stack in deployment order.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The policy statements, traffic rules and guards of access that come or go.
    pub fn security(&self) -> &[SecurityChange] {
        &self.security
    }

    /// The hazards, acknowledged or not, the worst first.
    pub fn hazards(&self) -> &[Hazard] {
        &self.hazards
    }

    /// What is worth knowing but stops nothing, such as what a removal leaves behind.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The steps that [`staged`](Self::staged) wrote, in the order to deploy them.
    pub fn stages(&self) -> &[PlanStage] {
        &self.stages
    }

    /// The plan as `plan --json` prints it.
    pub fn to_json(&self) -> String {
        let environments =
            if self.environments.is_empty() { Expr::Absent } else { self.environments.to_expr() };
        let document = Expr::object([
            ("version", FORMAT_VERSION.to_expr()),
            ("safe", self.is_safe().to_expr()),
            ("environments", environments),
            ("changes", self.changes.to_expr()),
            ("security", self.security.to_expr()),
            ("hazards", self.hazards.to_expr()),
            ("notes", self.notes.to_expr()),
            ("stages", self.stages.to_expr()),
        ]);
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
        formatter.write_str(&self.to_text(false))
    }
}
