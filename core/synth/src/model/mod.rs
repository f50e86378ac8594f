//! The whole app as flat tables, which every stage of synth reads and extends.

pub mod deployment;
mod index;
pub(crate) mod lifecycles;
pub mod neighbours;
pub mod route;

use std::collections::{BTreeMap, HashMap};
use std::ops::{Index, IndexMut, Range};
use std::sync::Arc;

use formwork_assembly::asset_files::Contents;
use formwork_assembly::format::{AppIdentity, published_template};
use formwork_cfn::Bootstrap;
use formwork_cfn::asset::{AssetSource, ImageBuild};
use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::{ElementId, ScopeId, StackId, Subject, TemplateId};
use formwork_cfn::construct::path::Path;
use formwork_cfn::diagnostic::problem::{Place, Problem, Source};
use formwork_cfn::environment::Environment;
use formwork_cfn::expr::Expr;
use formwork_cfn::facts::Facts;
use formwork_cfn::hash::QuickMap;
use formwork_cfn::reference::Attribute;
use formwork_cfn::section::Section;
use formwork_cfn::sorted_map::SortedMap;
use formwork_stack::stack::element::Options;
use formwork_stack::stack::moves::DeclaredMoves;
use formwork_stack::stack::scope::Request;
use formwork_stack::stack::settings::{Acknowledgement, Settings, StackSettings};

use index::ElementIndex;
use route::Route;

#[derive(Default)]
pub struct Model {
    pub identity: AppIdentity,
    pub stacks: Vec<StackInfo>,
    /// A nested template comes after its parent.
    pub templates: Vec<Template>,
    pub scopes: Vec<ScopeInfo>,
    /// The elements of one scope are adjacent. Generated elements follow all of the user's.
    pub elements: Vec<PlacedElement>,
    pub links: Vec<Link>,
    pub assets: AssetTable,
    pub element_at: ElementIndex,
    pub scope_at: HashMap<Path, ScopeId>,
    /// The template that each nested stack's resource deploys.
    pub nested: HashMap<ElementId, TemplateId>,
    /// The properties whose values a helper has judged already.
    pub flagged: HashMap<ElementId, Vec<String>>,
    /// Uses of another stack by export or output name, to be matched once all outputs exist.
    pub reads_by_name: Vec<(ElementId, String, Expr)>,
    pub deployment_order: Vec<StackId>,
    pub bootstrap: Bootstrap,
    pub moves: DeclaredMoves,
    /// The program ends after this synth, so memory that takes long to free is left to the system.
    pub is_last_work: bool,
    /// Only the verdicts are wanted, so the assembly stays empty and no template's size is judged.
    pub is_only_checked: bool,
}

macro_rules! index_by_id {
    ($($id:ident => $table:ident: $row:ty;)*) => {$(

        impl Index<$id> for Model {
            type Output = $row;

            fn index(&self, id: $id) -> &$row {
                &self.$table[id.0]
            }
        }

        impl IndexMut<$id> for Model {
            fn index_mut(&mut self, id: $id) -> &mut $row {
                &mut self.$table[id.0]
            }
        }
    )*};
}

index_by_id! {
 StackId => stacks: StackInfo;
    TemplateId => templates: Template;
    ScopeId => scopes: ScopeInfo;
    ElementId => elements: PlacedElement;
}

/// The assets of an app.
#[derive(Default)]
pub struct AssetTable {
    /// Whether each asset's hash is made from its name alone, so that nothing is read or built.
    pub stands_in: bool,
    /// The asset's name for each stand-in object key.
    pub stand_ins: BTreeMap<String, String>,
    /// The paths that have each asset name. Two paths outside the project may end alike, and so share a name.
    pub namesakes: HashMap<String, Vec<std::path::PathBuf>>,
    /// `None` for an asset that could not be built or read.
    pub contents: HashMap<Arc<AssetSource>, Option<Arc<Contents>>>,
    /// What reading an asset has found, until it is reported at the asset's first use.
    pub unreported: HashMap<Arc<AssetSource>, Vec<Problem>>,
    /// What an assembly copies, by its name there.
    pub copies: BTreeMap<String, Arc<Contents>>,
}

/// A file or a folder of the assembly that is uploaded before a stack is deployed.
pub struct FileAsset {
    pub path: String,
    /// A folder is zipped.
    pub is_folder: bool,
    /// For an image, its tag.
    pub object_key: String,
    pub image: Option<ImageBuild>,
}

impl FileAsset {
    pub fn of_template(hash: &str) -> Self {
        Self {
            path: published_template(hash),
            is_folder: false,
            object_key: format!("{hash}.json"),
            image: None,
        }
    }
}

/// A top-level stack.
pub struct StackInfo {
    pub name: String,
    /// False for a loose template, whose `name` is only a placeholder.
    pub has_known_name: bool,
    pub artifact_id: String,
    pub environment: Environment,
    pub stage: Path,
    pub settings: StackSettings,
    pub template: TemplateId,
    /// The stacks that deploy before this one, each with the first reason found.
    pub after: SortedMap<StackId, Place>,
    /// The environments of other accounts that read this stack's outputs, sorted.
    pub readers: Vec<Environment>,
    /// The assets by hash, including those of the stack's nested templates.
    pub assets: SortedMap<String, FileAsset>,
}

pub struct Template {
    pub stack: StackId,
    pub scope: ScopeId,
    pub file_name: String,
    /// For a nested template, its `AWS::CloudFormation::Stack`.
    pub resource: Option<ElementId>,
    /// The values that synth passes to a nested template's generated parameters.
    pub arguments: SortedMap<String, Expr>,
    pub elements: Vec<ElementId>,
    /// Logical ids, for each [`Section::namespace`].
    pub ids: [QuickMap<Arc<str>, ElementId>; Section::ALL.len()],
    /// A transform may add elements that synth cannot see.
    pub has_transform: bool,
}

/// A scope, or the app or a stage above a stack.
pub struct ScopeInfo {
    pub path: Path,
    pub source: Source,
    pub parent: Option<ScopeId>,
    /// `None` above the stacks.
    pub template: Option<TemplateId>,
    pub settings: Settings,
    pub requests: Vec<(Request, Source)>,
    /// The user's elements in this scope and below.
    pub elements: Range<usize>,
}

/// An element with its place in a template.
pub struct PlacedElement {
    pub path: Path,
    pub section: Section,
    pub source: Source,
    pub logical_id: Arc<str>,
    pub template: TemplateId,
    pub scope: ScopeId,
    pub body: Expr,
    pub facts: Option<Arc<Facts>>,
    pub options: Option<Box<Options>>,
    /// Made by synth, to carry a reference.
    pub is_generated: bool,
}

impl PlacedElement {
    pub fn type_name(&self) -> Option<&str> {
        self.body.get("Type")?.as_str()
    }

    /// For a search of the whole app, once overrides are applied. Resources share their facts, so those are in the
    /// processor's cache when a body is not.
    pub fn has_type(&self, type_name: &str) -> bool {
        self.facts.as_ref().map(|facts| facts.type_name).or_else(|| self.type_name()) == Some(type_name)
    }

    pub fn property(&self, key: &str) -> Option<&Expr> {
        self.body.get("Properties")?.get(key)
    }

    pub fn acknowledged(&self) -> &[Acknowledgement] {
        self.options.as_ref().map_or(&[], |options| &options.acknowledged)
    }

    pub fn is_no_echo(&self) -> bool {
        self.section == Section::Parameters && self.body.at("NoEcho").is_true()
    }
}

/// `from` needs `to`. The ends are those that the user wrote, whatever wiring lies between them.
pub struct Link {
    pub from: ElementId,
    pub to: ElementId,
    pub property: String,
    /// `None` for an explicit dependency, which carries no value.
    pub read: Option<(Attribute, Route)>,
    pub source: Source,
}

impl Model {
    pub fn element_ids(&self) -> impl Iterator<Item = ElementId> + use<> {
        (0..self.elements.len()).map(ElementId)
    }

    pub fn template_ids(&self) -> impl DoubleEndedIterator<Item = TemplateId> + use<> {
        (0..self.templates.len()).map(TemplateId)
    }

    pub fn scope_ids(&self) -> impl Iterator<Item = ScopeId> + use<> {
        (0..self.scopes.len()).map(ScopeId)
    }

    /// How many threads are worth starting, given the app's size and the machine's cores.
    pub fn worthwhile_threads(&self) -> usize {
        const ELEMENTS_FOR_A_THREAD: usize = 2000;
        // Written templates are less alike than an app's, so each of their elements costs more.
        const WRITTEN_ELEMENTS_FOR_A_THREAD: usize = 50;
        let share = if self.is_only_checked { WRITTEN_ELEMENTS_FOR_A_THREAD } else { ELEMENTS_FOR_A_THREAD };
        formwork_cfn::parallel::threads_for(self.elements.len() / share)
    }

    pub fn stack_of(&self, element: ElementId) -> StackId {
        self[self[element].template].stack
    }

    pub fn template_path(&self, template: TemplateId) -> &Path {
        &self[self[template].scope].path
    }

    pub fn parent_template(&self, template: TemplateId) -> Option<TemplateId> {
        self[template].resource.map(|resource| self[resource].template)
    }

    /// The template, then each that it is nested in.
    pub fn enclosing_templates(&self, template: TemplateId) -> impl Iterator<Item = TemplateId> {
        std::iter::successors(Some(template), |&inner| self.parent_template(inner))
    }

    /// The closest template that holds both, unless they are in different top-level stacks.
    pub fn common_template(&self, a: TemplateId, b: TemplateId) -> Option<TemplateId> {
        self.enclosing_templates(a).find(|&outer| self.enclosing_templates(b).any(|other| other == outer))
    }

    /// The two elements, or the nested stacks around them, in their closest shared template.
    pub fn lift(&self, a: ElementId, b: ElementId) -> Option<(ElementId, ElementId)> {
        let common = self.common_template(self[a].template, self[b].template)?;
        let lifted = |element| {
            let mut outwards = std::iter::successors(Some(element), |&inner: &ElementId| {
                self[self[inner].template].resource
            });
            outwards.find(|&outer| self[outer].template == common)
        };
        lifted(a).zip(lifted(b))
    }

    /// The settings that hold in a scope, from the inside out.
    pub fn settings(&self, scope: ScopeId) -> impl Iterator<Item = &Settings> {
        std::iter::successors(Some(scope), |&inner| self[inner].parent).map(|scope| &self[scope].settings)
    }

    pub fn by_logical_id(
        &self,
        template: TemplateId,
        section: Section,
        logical_id: &str,
    ) -> Option<ElementId> {
        self[template].ids[section.namespace() as usize].get(logical_id).copied()
    }

    pub fn place(&self, element: ElementId, property: impl Into<String>) -> Place {
        let (PlacedElement { path, source, options, .. }, property) = (&self[element], property.into());
        let source = options.as_ref().and_then(|options| options.source_of(&property)).unwrap_or(source);
        Place {
            subject: Subject::Element(element),
            path: path.clone(),
            property,
            note: String::new(),
            source,
        }
    }

    pub fn scope_place(&self, scope: ScopeId) -> Place {
        let ScopeInfo { path, source, .. } = &self[scope];
        Place {
            subject: Subject::Scope(scope),
            path: path.clone(),
            property: String::new(),
            note: String::new(),
            source,
        }
    }

    fn acknowledgements_around(&self, problem: &Problem) -> Vec<&Acknowledgement> {
        problem.places.iter().flat_collected(|place| self.acknowledgements(place.subject))
    }

    pub fn link_place(&self, link: &Link) -> Place {
        let verb = if link.read.is_some() { "reads" } else { "depends on" };
        self.place(link.from, &*link.property)
            .note(format!("{verb} {}", self[link.to].path))
            .source(link.source)
    }

    /// Records that one element needs another, and orders their stacks.
    pub fn link(&mut self, link: Link) {
        let consumer = self.stack_of(link.from);
        let producer = self.stack_of(link.to);
        if consumer != producer && !self[consumer].after.contains_key(&producer) {
            let reason = self.link_place(&link);
            self[consumer].after.insert(producer, reason);
        }
        self.links.push(link);
    }

    /// Adds a generated element, and returns it. If any element already has the logical id, the user's
    /// included, returns that one instead.
    pub fn generate(
        &mut self,
        template: TemplateId,
        section: Section,
        logical_id: &str,
        source: Source,
        body: impl FnOnce() -> Expr,
    ) -> ElementId {
        self.by_logical_id(template, section, logical_id).unwrap_or_else(|| {
            let id = ElementId(self.elements.len());
            let logical_id = Arc::<str>::from(logical_id);
            self[template].elements.push(id);
            self[template].ids[section.namespace() as usize].insert(logical_id.clone(), id);
            self.elements.push(PlacedElement {
                path: self.template_path(template).child(&logical_id),
                section,
                source,
                logical_id,
                template,
                scope: self[template].scope,
                body: body(),
                facts: None,
                options: None,
                is_generated: true,
            });
            id
        })
    }

    /// The acknowledgements that hold for an element or a scope.
    pub fn acknowledgements(&self, subject: Subject) -> impl Iterator<Item = &Acknowledgement> {
        let (own, scope) = match subject {
            Subject::Element(element) => (self[element].acknowledged(), self[element].scope),
            Subject::Scope(scope) => (&[][..], scope),
        };
        own.iter().chain(self.settings(scope).flat_map(|settings| &settings.acknowledged))
    }

    pub fn is_acknowledged(&self, problem: &Problem) -> bool {
        let mut acknowledgements = self.acknowledgements_around(problem).into_iter();
        problem
            .check
            .as_ref()
            .is_some_and(|check| acknowledgements.any(|given| given.check.name() == check.name()))
    }

    pub fn is_rule_acknowledged(&self, problem: &Problem) -> bool {
        let mut acknowledgements = self.acknowledgements_around(problem).into_iter();
        problem.rule().is_some_and(|rule| acknowledgements.any(|given| given.check.name() == rule))
    }
}
