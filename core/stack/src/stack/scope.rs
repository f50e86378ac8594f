use std::panic::Location;

use formwork_cfn::construct::limits::MAX_SCOPE_DEPTH;
use formwork_cfn::construct::path::Path;
use formwork_cfn::diagnostic::problem::Source;
use formwork_cfn::expr::Expr;
use formwork_cfn::hash::QuickMap;
use formwork_cfn::section::Section;
use formwork_cfn::type_names;

use super::Stack;
use super::deferred::Work;
use super::element::Element;
use super::entry::Entry;
use super::lookup_request::LookupRequest;
use super::settings::{Acknowledgement, Settings};
use crate::resource::Definition;
use crate::resource::handle::Address;
use crate::{
    AnyResource, Check, Handle, IntoResource, Json, Problem, Removal, ResourceType, Strength, Token, Untyped,
};

/// A named part of a stack. A reusable component is a function that takes `&mut Scope` and returns handles.
///
/// The ids from the stack down make an element's logical id, exactly as in CDK. So moving a resource to another
/// scope replaces it, unless it says [where it was](Entry::moved_from).
#[derive(Clone, Debug)]
pub struct Scope {
    #[doc(hidden)]
    pub path: Path,
    /// The path of the nearest stack, nested or not.
    #[doc(hidden)]
    pub template: Path,
    #[doc(hidden)]
    pub source: Source,
    #[doc(hidden)]
    pub elements: Vec<Element>,
    #[doc(hidden)]
    pub children: Vec<Scope>,
    child_positions: QuickMap<Box<str>, usize>,
    #[doc(hidden)]
    pub settings: Settings,
    #[doc(hidden)]
    pub requests: Vec<(Request, Source)>,
}

/// What can be carried out only once the whole app is known.
#[derive(Clone, Debug)]
pub enum Request {
    DependOn(Dependency),
    Defer(Work),
    /// A finding of the deferred work at this path.
    Report(Path, Box<Problem>),
    KeepExport(Expr),
    Lookup(Box<LookupRequest>),
    Pin {
        id: Path,
        logical_id: String,
    },
    Rename {
        computed: String,
        logical_id: String,
    },
    /// With no `to`, the scope itself has moved.
    Move {
        from: String,
        to: Option<String>,
    },
    /// An entry for a handle from elsewhere. The element only takes the settings.
    StrayEntry(Element),
    /// A scope was asked for past the depth limit, and its parent was returned in its place.
    TooDeep,
}

/// What something can be deployed after: a resource's [`Handle`], a [`Scope`] or a [`Stack`], by reference.
#[derive(Clone, Debug)]
pub struct Dependency {
    #[doc(hidden)]
    pub path: Path,
    #[doc(hidden)]
    pub is_scope: bool,
}

impl<R: ResourceType> From<&Handle<R>> for Dependency {
    fn from(handle: &Handle<R>) -> Self {
        Self { path: handle.address.path.clone(), is_scope: false }
    }
}

impl From<&Scope> for Dependency {
    fn from(scope: &Scope) -> Self {
        Self { path: scope.path.clone(), is_scope: true }
    }
}

impl From<&Stack> for Dependency {
    fn from(stack: &Stack) -> Self {
        Self::from(&stack.scope)
    }
}

impl Scope {
    #[track_caller]
    #[doc(hidden)]
    pub fn template(path: Path) -> Self {
        Self {
            template: path.clone(),
            path,
            source: Location::caller(),
            elements: Vec::new(),
            children: Vec::new(),
            child_positions: QuickMap::default(),
            settings: Settings::default(),
            requests: Vec::new(),
        }
    }

    /// Adds a resource.
    #[track_caller]
    pub fn add<R: IntoResource>(&mut self, id: impl AsRef<str>, resource: R) -> Handle<R::Resource> {
        Handle::new(self.add_definition(id.as_ref(), resource.into_definition()))
    }

    #[track_caller]
    pub(crate) fn add_definition(&mut self, id: &str, definition: Definition) -> Address {
        let body = Expr::Map(vec![
            ("Type".into(), Expr::Text(definition.type_name)),
            ("Properties".into(), definition.properties),
        ]);
        let position = self.elements.len();
        let element = self.declare(id, Section::Resources, body);
        element.facts = definition.facts;
        Address { path: element.path.clone(), position }
    }

    #[track_caller]
    #[doc(hidden)]
    pub fn declare(&mut self, id: &str, section: Section, body: Expr) -> &mut Element {
        self.elements.push(Element::new(self.path.child(id), section, body));
        self.elements.last_mut().expect("one was just added")
    }

    #[track_caller]
    #[doc(hidden)]
    pub fn request(&mut self, request: Request) -> &mut Self {
        self.requests.push((request, Location::caller()));
        self
    }

    /// The entry of a resource in this scope or below, on which to set what belongs to the stack and not to
    /// the type: removal, a condition, dependencies, overrides.
    #[track_caller]
    pub fn entry<R: ResourceType>(&mut self, handle: &Handle<R>) -> Entry<'_, R> {
        Entry::new(self.element(&handle.address))
    }

    #[track_caller]
    fn element(&mut self, address: &Address) -> &mut Element {
        if let Some((route, position)) = self.locate(address) {
            return &mut route.into_iter().fold(self, |scope, child| &mut scope.children[child]).elements
                [position];
        }
        self.request(Request::StrayEntry(Element::new(
            address.path.clone(),
            Section::Resources,
            Expr::Absent,
        )));
        match self.requests.last_mut() {
            Some((Request::StrayEntry(element), _)) => element,
            _ => unreachable!("one was just added"),
        }
    }

    fn locate(&self, address: &Address) -> Option<(Vec<usize>, usize)> {
        let mut scope = self;
        let mut route = Vec::new();
        for id in address.path.parent()?.below(&self.path)? {
            let child = *scope.child_positions.get(id)?;
            route.push(child);
            scope = &scope.children[child];
        }
        let is_it = |element: &Element| element.section == Section::Resources && element.path == address.path;
        let expected = scope.elements.get(address.position).is_some_and(is_it).then_some(address.position);
        Some((route, expected.or_else(|| scope.elements.iter().rposition(is_it))?))
    }

    pub(crate) fn child(&self, id: &str) -> Option<&Self> {
        Some(&self.children[*self.child_positions.get(id)?])
    }

    /// The scope with this id within this one, which the first call makes.
    #[track_caller]
    pub fn scope(&mut self, id: impl AsRef<str>) -> &mut Self {
        if self.path.depth() >= MAX_SCOPE_DEPTH {
            return self.request(Request::TooDeep);
        }
        let path = self.path.child(id.as_ref());
        let position = *self.child_positions.entry(path.id().into()).or_insert(self.children.len());
        if position == self.children.len() {
            self.children.push(Self { template: self.template.clone(), ..Self::template(path) });
        }
        &mut self.children[position]
    }

    /// The nested stack with this id, which the first call makes: a scope with a template of its own.
    /// Tokens pass in and out of it as they do anywhere.
    #[track_caller]
    pub fn nested_stack(&mut self, id: impl AsRef<str>) -> &mut Self {
        let nested = self.scope(&id);
        if nested.template != nested.path {
            let old = nested.template.clone();
            let new = nested.path.clone();
            nested.move_to_template(&old, &new);
            let [scope_id, resource_id] = nested_stack_resource_ids(new.id());
            let holder = self.scope(scope_id);
            let resource = holder.add(
                resource_id,
                Untyped::new(type_names::NESTED_STACK, Token::<Json>::wrap(Expr::Map(Vec::new()))),
            );
            holder.entry(&resource).removal(Removal::Delete);
        }
        self.scope(id)
    }

    fn move_to_template(&mut self, old: &Path, new: &Path) {
        if self.template == *old {
            self.template = new.clone();
            self.children.iter_mut().for_each(|child| child.move_to_template(old, new));
        }
    }

    /// The entry of the `AWS::CloudFormation::Stack` that deploys the nested stack with this id.
    #[track_caller]
    pub fn nested_stack_entry(&mut self, id: impl AsRef<str>) -> Entry<'_, AnyResource> {
        let path = nested_stack_resource(&self.nested_stack(id).path);
        Entry::new(self.element(&Address { path, position: 0 }))
    }

    /// Deploys every resource of this scope after a resource, or after all those of a scope or a stack.
    #[track_caller]
    pub fn depends_on(&mut self, other: impl Into<Dependency>) -> &mut Self {
        self.request(Request::DependOn(other.into()))
    }

    /// Sets the strength of the references that are made in this scope.
    pub fn strength(&mut self, strength: Strength) -> &mut Self {
        self.settings.strength = Some(strength);
        self
    }

    /// Sets the removal of the resources in this scope that have none of their own.
    ///
    /// [`Removal::Retain`] keeps what holds data or an identity, and what is of an unknown type, with all that it
    /// cannot exist without: a database's subnets, security groups and key. It keeps no permission, route or
    /// schedule, and nothing whose creation is rolled back.
    ///
    /// [`Removal::Snapshot`] does the same, but takes a snapshot where the type has one, and does not keep what only
    /// computes, such as an instance. [`Removal::Delete`] goes to every resource.
    pub fn removal(&mut self, removal: impl Into<Removal>) -> &mut Self {
        self.settings.removal = Some(removal.into());
        self
    }

    /// Silences a check for everything in this scope.
    #[track_caller]
    pub fn acknowledge(&mut self, check: Check, reason: &str) -> &mut Self {
        self.settings.acknowledged.push(Acknowledgement::new(check, reason));
        self
    }

    /// Pins the logical id of this scope's elements with the id `id`, be they parameters, conditions or any other.
    #[track_caller]
    pub fn pin_logical_id(&mut self, id: impl AsRef<str>, logical_id: impl Into<String>) -> &mut Self {
        self.request(Request::Pin { id: self.path.child(id.as_ref()), logical_id: logical_id.into() })
    }

    /// Replaces a computed logical id of this scope's template, for an element whose handle is out of reach.
    #[track_caller]
    pub fn rename_logical_id(
        &mut self,
        computed: impl Into<String>,
        logical_id: impl Into<String>,
    ) -> &mut Self {
        self.request(Request::Rename { computed: computed.into(), logical_id: logical_id.into() })
    }

    /// Says where this scope was before. Each of its resources [has moved](Entry::moved_from) from the same place
    /// under that path, and so has what its connections added to other stacks.
    #[track_caller]
    pub fn moved_from(&mut self, old_path: impl Into<String>) -> &mut Self {
        self.request(Request::Move { from: old_path.into(), to: None })
    }

    /// As [`Entry::moved_from`], for a resource whose handle is out of reach. Both paths start with the id of a stack.
    #[track_caller]
    pub fn moved(&mut self, old_path: impl Into<String>, new_path: impl Into<String>) -> &mut Self {
        self.request(Request::Move { from: old_path.into(), to: Some(new_path.into()) })
    }

    /// The ids from the app down, joined by `/`.
    pub fn path(&self) -> String {
        self.path.to_string()
    }
}

/// The ids of a nested stack's resource.
/// CDK puts that resource beside the nested stack, and its logical id follows from these ids.
fn nested_stack_resource_ids(id: &str) -> [String; 2] {
    [format!("{id}.NestedStack"), format!("{id}.NestedStackResource")]
}

pub fn nested_stack_resource(nested: &Path) -> Path {
    let [scope, resource] = nested_stack_resource_ids(nested.id());
    nested.parent().cloned().unwrap_or_default().child(&scope).child(&resource)
}
