//! Turns the tree of stacks and scopes into the tables of the model.

use std::any::TypeId;
use std::collections::HashMap;
use std::panic::Location;
use std::sync::Arc;

use formwork_assembly::format::AppIdentity;
use formwork_cfn::Problem;
use formwork_cfn::collecting::Grow;
use formwork_cfn::construct::ids::{ElementId, ScopeId, StackId, TemplateId};
use formwork_cfn::construct::names;
use formwork_cfn::construct::path::Path;
use formwork_cfn::environment::is_region;
use formwork_cfn::expr::Expr;
use formwork_cfn::facts::Facts;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::section::Section;
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::type_names::is_module;
use formwork_stack::resource::FactsSource;
use formwork_stack::stack::element::Element;
use formwork_stack::stack::scope::nested_stack_resource;
use formwork_stack::stack::settings::{Settings, StackSettings};
use formwork_stack::{Scope, Stack};

use crate::model::{Model, PlacedElement, ScopeInfo, StackInfo, Template};
use formwork_stack::tree::Tree;

struct Flattener<'a> {
    model: Model,
    facts: HashMap<TypeId, Arc<Facts>>,
    no_id: Arc<str>,
    problems: &'a mut Vec<Problem>,
}

pub fn app(app: Tree, problems: &mut Vec<Problem>) -> Model {
    let identity = AppIdentity { name: app.name, program: app.program };
    let model = Model { identity, bootstrap: app.bootstrap, moves: app.moves, ..Model::default() };
    let mut flattener = Flattener { model, facts: HashMap::new(), no_id: "".into(), problems };
    let total: usize = app.stacks.iter().map(|stack| size(stack)).sum();
    flattener.model.elements.reserve(total + total / 2);
    let root = flattener.above_stacks(None, app.settings);
    app.stacks.into_iter().for_each(|stack| flattener.stack(stack, root));

    let Flattener { mut model, problems, .. } = flattener;
    for template in model.template_ids() {
        if model[model[template].stack].template != template {
            let resource = nested_stack_resource(model.template_path(template));
            model[template].resource = model.element_at.get(&resource, Section::Resources);
            model.nested.add_all(model[template].resource.map(|resource| (resource, template)));
        }
    }
    check_stacks(&model, problems);
    model
}

fn size(scope: &Scope) -> usize {
    scope.elements.len() + scope.children.iter().map(size).sum::<usize>()
}

impl Flattener<'_> {
    fn above_stacks(&mut self, parent: Option<ScopeId>, settings: Settings) -> ScopeId {
        let path = Path::default();
        let source = Location::caller();
        let scope = ScopeInfo {
            path,
            source,
            parent,
            template: None,
            settings,
            requests: Vec::new(),
            elements: 0..0,
        };
        self.model.scopes.push(scope);
        ScopeId(self.model.scopes.len() - 1)
    }

    fn stack(&mut self, stack: Stack, root: ScopeId) {
        let Stack { scope, stage, name, settings } = stack;
        if let Some(&first) = self.model.scope_at.get(&scope.path) {
            let place = self.model.scope_place(first);
            let problem =
                Problem::fatal(format!("two stacks have the id `{}`", scope.path)).at(place.clone());
            return self.problems.push(problem.at(place.source(scope.source)).help("give each its own id"));
        }
        let ids = scope.path.below(&stage.stage_path).unwrap_or_default();
        let artifact_id = match scope.path.ids()[..] {
            [only] if names::is_stack_name(only) => only.to_owned(),
            _ => names::path_id(&scope.path),
        };
        let file_name = format!("{artifact_id}.template.json");
        self.model.stacks.push(StackInfo {
            name: name.unwrap_or_else(|| names::stack_name(&stage.name_prefix, &ids)),
            has_known_name: true,
            artifact_id,
            environment: stage.environment,
            stage: stage.stage_path,
            settings,
            template: TemplateId(self.model.templates.len()),
            after: SortedMap::new(),
            readers: Vec::new(),
            assets: SortedMap::new(),
        });
        let parent = self.above_stacks(Some(root), stage.settings);
        let template = self.template(file_name);
        self.scope(scope, parent, template);
    }

    /// Adds a template. Its scope must be the next scope to be added.
    fn template(&mut self, file_name: String) -> TemplateId {
        self.model.templates.push(Template {
            stack: StackId(self.model.stacks.len() - 1),
            scope: ScopeId(self.model.scopes.len()),
            file_name,
            resource: None,
            arguments: SortedMap::new(),
            elements: Vec::new(),
            ids: Default::default(),
            has_transform: false,
        });
        TemplateId(self.model.templates.len() - 1)
    }

    fn scope(&mut self, scope: Scope, parent: ScopeId, template: TemplateId) {
        let Scope { path, source, elements, children, settings, requests, .. } = scope;
        let id = ScopeId(self.model.scopes.len());
        let start = self.model.elements.len();
        self.model.scope_at.insert(path.clone(), id);
        self.model.element_at.reserve(&path, elements.len());
        let parent = Some(parent);
        let in_template = Some(template);
        self.model.scopes.push(ScopeInfo {
            path,
            source,
            parent,
            template: in_template,
            settings,
            requests,
            elements: 0..0,
        });
        elements.into_iter().for_each(|element| self.element(element, id, template));
        for child in children {
            let is_nested_stack = child.template == child.path;
            let file_name = || format!("{}.nested.template.json", names::path_id(&child.path));
            let template = if is_nested_stack { self.template(file_name()) } else { template };
            self.scope(child, id, template);
        }
        self.model[id].elements = start..self.model.elements.len();
    }

    fn element(&mut self, element: Element, scope: ScopeId, template: TemplateId) {
        let Element { path, section, source, body, facts, options } = element;
        let id = ElementId(self.model.elements.len());
        if section != Section::Header {
            let first = self.model.element_at.claim(&path, section.namespace(), id);
            if first != id {
                let place = self.model.place(first, "");
                let problem = Problem::fatal(format!("the id `{}` is used twice in one scope", path.id()));
                let problem = problem.at(place.clone()).at(place.source(source));
                return self.problems.push(problem.help("give each its own id, or its own scope"));
            }
        }
        let facts = facts.map(|source| match source {
            FactsSource::Derived { rust_type, build } => {
                self.facts.entry(rust_type).or_insert_with(|| Arc::new(build())).clone()
            }
            FactsSource::Stored(facts) => facts,
        });
        self.model[template].has_transform |= match &facts {
            // Prefer the facts' type name: resources share their facts,
            // so those are in the processor's cache when a body is not.
            Some(facts) => is_module(facts.type_name),
            None => adds_elements(section, &body),
        };
        // Most elements stand directly in their template, and keep this id.
        let is_direct =
            section != Section::Header && path.parent() == Some(self.model.template_path(template));
        let logical_id = if is_direct { names::unique_id(&[path.id()]).into() } else { self.no_id.clone() };
        let is_generated = false;
        self.model[template].elements.push(id);
        self.model.elements.push(PlacedElement {
            path,
            section,
            source,
            logical_id,
            template,
            scope,
            body,
            facts,
            options,
            is_generated,
        });
    }
}

/// Whether CloudFormation expands the element into others: a transform, a macro among declarations, or a module.
fn adds_elements(section: Section, body: &Expr) -> bool {
    if section == Section::Header {
        let mut calls_macro = false;
        body.walk(&PropertyPath::Root, &mut |value, _| {
            calls_macro |= value.get(Intrinsic::Transform.key()).is_some()
        });
        return calls_macro || body.get("Transform").is_some();
    }
    section == Section::Resources && body.at("Type").as_str().is_some_and(is_module)
}

fn check_stacks(model: &Model, problems: &mut Vec<Problem>) {
    let place = |template: TemplateId| model.scope_place(model[template].scope);
    let mut deployed = HashMap::new();
    for stack in &model.stacks {
        let mut refuse =
            |cause: String, help| problems.push(Problem::fatal(cause).at(place(stack.template)).help(help));
        if !names::is_stack_name(&stack.name) {
            refuse(
                format!("`{}` cannot be the name of a stack", stack.name),
                "a name starts with a letter, and has at most 128 letters, digits and hyphens",
            );
        } else if stack.artifact_id.is_empty() {
            refuse(
                "this stack's id cannot name a file".to_owned(),
                "give it an id with an ASCII letter or digit",
            );
        }
        let is_account =
            |account: &String| account.len() == 12 && account.bytes().all(|byte| byte.is_ascii_digit());
        if let Some(account) = stack.environment.account.as_ref().filter(|account| !is_account(account)) {
            refuse(format!("`{account}` is not an account"), "an account is 12 digits");
        }
        if let Some(region) = stack.environment.region.as_ref().filter(|region| !is_region(region)) {
            refuse(format!("`{region}` is not a region"), "a region looks like `eu-west-1`");
        }
        let StackSettings { topics, service_role, .. } = &stack.settings;
        for arn in topics.iter().chain(service_role).filter(|arn| !arn.starts_with("arn:")) {
            refuse(format!("`{arn}` is not an ARN"), "a stack's role and topics are given by their ARNs");
        }
        if let Some(first) = deployed.insert((&stack.name, &stack.environment), stack.template) {
            let problem =
                Problem::fatal(format!("two stacks of one environment have the name `{}`", stack.name));
            problems.push(problem.at(place(first)).at(place(stack.template)).help("give each its own name"));
        }
    }
    let mut files = HashMap::new();
    for template in model.template_ids() {
        // Some file systems ignore case.
        if let Some(first) = files.insert(model[template].file_name.to_lowercase(), template) {
            let problem =
                Problem::fatal(format!("two stacks would be written to `{}`", model[template].file_name));
            problems.push(
                problem.at(place(first)).at(place(template)).help("give them ids that differ in a letter"),
            );
        }
    }
}
