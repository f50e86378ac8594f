//! What a plan says. These types are also its JSON form.

use std::path::PathBuf;

use formwork_cfn::expr::Expr;
use formwork_cfn::json_object::ToJson;
use formwork_cfn::write_json;
use formwork_cfn::{Check, Severity};

/// One element that the update adds, changes, replaces or removes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Change {
    /// The construct path of its top-level stack.
    pub stack: String,
    /// Its construct path, where an assembly records one.
    pub path: String,
    /// Its name in its template; empty for a stack and for a section with no names, such as `Description`.
    pub logical_id: String,
    /// A resource type, or `Stack`, or a template section such as `Outputs`.
    pub kind: String,
    /// What happens to it.
    pub action: Action,
    /// False where only the deployment can tell.
    pub certain: bool,
    /// The path of an added resource that seems to be this removed one.
    pub moved_to: Option<String>,
    /// The old path of a resource that moves here, or the identifier of one that is adopted.
    pub origin: Option<String>,
    /// What differs, property by property.
    pub properties: Vec<PropertyChange>,
    /// Whether the element only carries a reference between stacks.
    /// The text counts such changes and does not list them.
    pub(super) is_wiring: bool,
}

write_json!(Change { stack, path, logical_id, kind, action, certain, moved_to if_set, origin if_set, properties });

impl Change {
    pub(super) fn of_stack(stack: &str, action: Action, properties: Vec<PropertyChange>) -> Self {
        Self {
            stack: stack.to_owned(),
            path: stack.to_owned(),
            logical_id: String::new(),
            kind: "Stack".to_owned(),
            action,
            certain: true,
            moved_to: None,
            origin: None,
            properties,
            is_wiring: false,
        }
    }
}

/// What an update does to an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// It is created.
    Add,
    /// It changes in place.
    Update,
    /// A new one takes its place.
    Replace,
    /// It leaves its stack.
    Remove,
    /// It exists outside any stack, and joins this one. Only a live plan has this.
    Adopt,
    /// It comes from another stack, with its data. Only a live plan has this.
    Move,
}

impl ToJson for Action {
    fn to_expr(&self) -> Expr {
        Expr::text(match self {
            Self::Add => "add",
            Self::Update => "update",
            Self::Replace => "replace",
            Self::Remove => "remove",
            Self::Adopt => "adopt",
            Self::Move => "move",
        })
    }
}

write_json!(Action);

/// One value that differs. The values are text for people, with secrets left out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PropertyChange {
    /// Such as `Tags[0].Value` or `DeletionPolicy`.
    pub path: String,
    /// The deployed value, if there is one.
    pub before: Option<String>,
    /// The new value, if there is one.
    pub after: Option<String>,
    /// What this does to the resource.
    pub effect: PropertyEffect,
    /// Why the value changes although it is written the same.
    pub cause: Option<String>,
    /// The names of the rules of updates that speak of this change, for `formwork explain`.
    pub rules: Vec<String>,
    /// Whether the security changes already show this change, so that the text need not repeat it.
    pub(super) is_under_security: bool,
}

write_json!(PropertyChange { path, before, after, effect, cause if_set, rules if_set });

/// What the change of one property does to its resource.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PropertyEffect {
    /// The resource stays.
    InPlace,
    /// The schema says "maybe", the type has no facts, or the value is known only at deploy time.
    MayReplace,
    /// The resource is replaced.
    Replaces,
}

impl ToJson for PropertyEffect {
    fn to_expr(&self) -> Expr {
        Expr::text(match self {
            Self::InPlace => "in-place",
            Self::MayReplace => "may-replace",
            Self::Replaces => "replaces",
        })
    }
}

write_json!(PropertyEffect);

/// A policy statement or attachment, a traffic rule, or the value of a setting that guards access, that comes or goes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SecurityChange {
    /// The construct path of the resource that holds it.
    pub path: String,
    /// The property that holds it; empty where the resource is itself the rule.
    pub property: String,
    /// [`Action::Add`] or [`Action::Remove`].
    pub action: Action,
    /// The statement or rule, as text for people.
    pub rule: String,
}

write_json!(SecurityChange { path, property, action, rule });

/// A reason why the update may fail or lose data.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hazard {
    /// `KIND:STACK/LOGICAL_ID`, and `/PROPERTY` if it is about one. It stays the same from run to run.
    pub id: String,
    /// Its kind.
    pub kind: HazardKind,
    /// The name of the rule or the place that it rests on, if any, for `formwork explain`.
    pub rule: Option<String>,
    /// What would happen.
    pub message: String,
    /// How to avoid it.
    pub remedy: String,
    /// Whether someone has accepted it.
    pub acknowledged: bool,
    /// Whether deploying the steps gets past it.
    pub(super) cured_by_stages: bool,
}

write_json!(Hazard { id, kind, rule if_set, message, remedy, acknowledged, cured_by_stages });

macro_rules! hazard_kinds {
    ($($(#[doc = $doc:literal])+ $variant:ident = $name:literal;)*) => {
        /// The kinds of [`Hazard`].
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum HazardKind {
            $($(#[doc = $doc])+ $variant,)*
        }

        impl HazardKind {
            /// The name of each kind, and what it finds.
            #[doc(hidden)]
            pub const SUMMARIES: &'static [(&'static str, &'static str)] = &[$(($name, concat!($($doc),+))),*];

            /// The name in hazard ids and in JSON, such as `stateful-deleted`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

hazard_kinds! {
    /// The value of an export changes, or may change, while a stack imports it.
    ExportChanged = "export-changed";
    /// An export is removed while a stack imports it.
    ExportRemoved = "export-removed";
    /// An export's name moves from one stack to another.
    ExportMoved = "export-moved";
    /// An export is changed or removed, and the deployer has no permission to list its importers.
    ImportersUnknown = "importers-unknown";
    /// A strong reference becomes weak in one step, while a deployed stack still imports its export.
    StrongToWeak = "strong-to-weak";
    /// A stack reads an export, output or SSM parameter that will not be ready for it.
    MissingInput = "missing-input";
    /// A resource that holds data is deleted, or may be.
    StatefulDeleted = "stateful-deleted";
    /// A resource that holds data is replaced, or may be.
    StatefulReplaced = "stateful-replaced";
    /// A resource is deleted, and Formwork does not know whether its type holds data.
    UnknownDeleted = "unknown-deleted";
    /// A resource changes, and Formwork does not know which changes replace its type.
    UnknownChanged = "unknown-changed";
    /// A resource needs a name, a port or something else unique that another resource still has.
    NameCollision = "name-collision";
    /// A new resource has the name of one that exists outside the app.
    NameTaken = "name-taken";
    /// A logical id gets another type, which CloudFormation refuses.
    TypeChanged = "type-changed";
    /// A stack is no longer in the app, but stays deployed.
    StackVanished = "stack-vanished";
    /// A stack that is left out of this deployment uses a value that the deployment changes or deletes.
    LeftBehind = "left-behind";
    /// A deployed stack has the same name, and belongs to another app or has no known owner.
    ForeignStack = "foreign-stack";
    /// A stack loses termination protection that someone gave it outside the app.
    ProtectionRemoved = "protection-removed";
    /// Only one of the two assemblies gives a stack's account or region, so they may mean different stacks.
    EnvironmentUnsure = "environment-unsure";
    /// A resource that holds data gets a new logical id, so the old one is retained and the app uses an empty one.
    StatefulMoved = "stateful-moved";
    /// The service will refuse the change, or may refuse it.
    UpdateRefused = "update-refused";
    /// A resource is updated in place, and loses data or a value that is in use.
    DestroyedInPlace = "destroyed-in-place";
    /// Deleting an old resource erases a setting that another resource has written.
    CleanupErases = "cleanup-erases";
    /// A permission, a route or a schedule is removed from the app, but stays in force.
    AccessRetained = "access-retained";
    /// An API's stage or a function's version goes on using a resource that is deleted.
    TargetDeleted = "target-deleted";
}

impl HazardKind {
    /// Accepts a hazard of a resource in the program itself, when given to
    /// `Entry::acknowledge`. Hazards of exports and stacks go by their ids alone.
    pub const fn check(self) -> Check {
        Check::new(self.name(), Severity::Error)
    }

    /// Worst first: what is lost for good, then what breaks the running app, then what only fails the update.
    pub(super) const fn rank(self) -> u8 {
        match self {
            Self::StatefulDeleted | Self::StatefulReplaced | Self::DestroyedInPlace => 0,
            Self::ForeignStack => 0,
            Self::LeftBehind => 1,
            Self::StatefulMoved | Self::CleanupErases | Self::AccessRetained | Self::TargetDeleted => 1,
            Self::UnknownDeleted | Self::UnknownChanged => 2,
            Self::StackVanished | Self::EnvironmentUnsure => 3,
            _ => 4,
        }
    }

    /// Whether steps get past hazards of this kind. [`Hazard::is_cured_by_stages`] answers for one hazard.
    pub const fn is_cured_by_stages(self) -> bool {
        matches!(self, Self::ExportChanged | Self::ExportRemoved | Self::ExportMoved | Self::StrongToWeak)
    }
}

impl ToJson for HazardKind {
    fn to_expr(&self) -> Expr {
        Expr::text(self.name())
    }
}

write_json!(HazardKind);

impl Hazard {
    pub(super) fn new(kind: HazardKind, subject: &str, message: String, remedy: impl Into<String>) -> Self {
        Self {
            id: format!("{}:{subject}", kind.name()),
            kind,
            rule: None,
            message,
            remedy: remedy.into(),
            acknowledged: false,
            cured_by_stages: kind.is_cured_by_stages(),
        }
    }

    /// Whether deploying the steps gets past it.
    pub fn is_cured_by_stages(&self) -> bool {
        self.cured_by_stages
    }
}

/// One assembly of an update in steps.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlanStage {
    /// Where it was written.
    pub directory: PathBuf,
    /// What deploying it achieves.
    pub purpose: String,
    /// The construct paths of the stacks to deploy.
    pub stacks: Vec<String>,
    /// The shell command that deploys them.
    pub command: String,
}

write_json!(PlanStage { directory, purpose, stacks, command });

/// An account and a region, and the stacks that the plan is for there.
#[derive(Clone, Debug)]
pub struct Destination {
    /// The account's number.
    pub account: String,
    /// The region's name.
    pub region: String,
    /// Construct paths.
    pub stacks: Vec<String>,
}

write_json!(Destination { account, region, stacks });
