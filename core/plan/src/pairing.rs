//! Lines up the stacks, templates and resources of two assemblies, as CloudFormation would.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::ops::{Index, IndexMut};

use formwork_assembly::format::{LiveTemplate, TemplateRecord};
use formwork_assembly::read::{ParsedAssembly, ParsedStack, ParsedTemplate};
use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::environment::Environment;
use formwork_cfn::expr::Expr;
use formwork_cfn::graph::{self, Graph};
use formwork_cfn::type_names::CDK_METADATA;

use super::PlanError;
use super::options::{PlanOptions, selects};
use super::show::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Old,
    New,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sides<T> {
    pub old: T,
    pub new: T,
}

impl<T> Sides<T> {
    pub fn from_fn(mut make: impl FnMut(Side) -> T) -> Self {
        Self { old: make(Side::Old), new: make(Side::New) }
    }
}

impl<T> Sides<Option<T>> {
    /// The new one if there is one.
    pub fn latest(&self) -> &T {
        self.new.as_ref().or(self.old.as_ref()).expect("a pair has at least one side")
    }
}

impl<T> Index<Side> for Sides<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        if side == Side::Old { &self.old } else { &self.new }
    }
}

impl<T> IndexMut<Side> for Sides<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        if side == Side::Old { &mut self.old } else { &mut self.new }
    }
}

pub(super) type StackId = usize;
pub(super) type TemplatePairId = usize;
pub(super) type ResourceId = usize;

pub(super) struct Pairing<'a> {
    pub assemblies: Sides<&'a ParsedAssembly>,
    pub options: &'a PlanOptions,
    /// The new stacks, in the order of the new assembly, then those that vanished.
    pub stacks: Vec<StackPair<'a>>,
    /// Parents come before their nested stacks, and producers before their consumers.
    pub templates: Vec<TemplatePair<'a>>,
    pub resources: Vec<ResourcePair<'a>>,
}

pub(super) struct StackPair<'a> {
    pub artifacts: Sides<Option<&'a ParsedStack>>,
    /// The stack's account and region, as far as either side knows them.
    pub environment: Environment,
    pub root: TemplatePairId,
    /// Whether the stack is to be deployed. An unselected stack has no new side: it stays as it is deployed.
    pub is_selected: bool,
    predecessors: OnceCell<HashSet<StackId>>,
}

/// One CloudFormation stack, top-level or nested.
pub(super) struct TemplatePair<'a> {
    pub stack: StackId,
    /// The stack resource that deploys it.
    pub holder: Option<ResourceId>,
    /// The stack's label, then the logical id of each stack resource on the way down.
    pub label: String,
    pub sides: Sides<Option<TemplateSide<'a>>>,
    pub resources: HashMap<&'a str, ResourceId>,
    /// Whether the stack stays deployed and untouched, because the new app does not deploy it.
    pub lingers: bool,
}

pub(super) struct TemplateSide<'a> {
    pub parsed: &'a ParsedTemplate,
    pub parameters: HashMap<&'a str, &'a Expr>,
    pub outputs: HashMap<&'a str, &'a Expr>,
    pub conditions: HashMap<&'a str, &'a Expr>,
    record: Option<&'a TemplateRecord>,
}

pub(super) struct ResourcePair<'a> {
    pub template: TemplatePairId,
    pub logical_id: &'a str,
    pub bodies: Sides<Option<&'a Expr>>,
    /// The nested stack that it deploys.
    pub nested: Option<TemplatePairId>,
}

impl<'a> Pairing<'a> {
    pub fn new(
        old: &'a ParsedAssembly,
        new: &'a ParsedAssembly,
        options: &'a PlanOptions,
    ) -> Result<Self, PlanError> {
        let mut pairing = Self {
            assemblies: Sides { old, new },
            options,
            stacks: match_stacks(old, new),
            templates: Vec::new(),
            resources: Vec::new(),
        };
        pairing.select()?;
        let order = Graph::from_fn(pairing.stacks.len(), |stack| pairing.dependencies(stack));
        for stack in order.dependencies_first() {
            let artifacts = pairing.stacks[stack].artifacts;
            if artifacts.old.is_none() && artifacts.new.is_none() {
                continue;
            }
            let parsed = Sides::from_fn(|side| artifacts[side].map(|artifact| &artifact.template));
            pairing.stacks[stack].root =
                pairing.add_template(stack, None, artifacts.latest().label.clone(), parsed);
        }
        Ok(pairing)
    }

    /// Deselects each stack that no pattern names and no named stack depends on, by dropping its new side.
    fn select(&mut self) -> Result<(), PlanError> {
        let mut named = Vec::new();
        for pattern in &self.options.stacks {
            let (count, label) = (named.len(), |stack: StackId| &self.stacks[stack].artifacts.latest().label);
            named.add_all((0..self.stacks.len()).filter(|&stack| selects(pattern, label(stack))));
            if named.len() == count {
                let remedy = format!("the stacks are {}", listed((0..self.stacks.len()).map(label)));
                return Err(PlanError::new(pattern, "this selects no stack of either revision", &remedy));
            }
        }
        if named.is_empty() {
            return Ok(());
        }
        let graph = Graph::from_fn(self.stacks.len(), |stack| self.dependencies(stack));
        let needed = if self.options.exclusively { named } else { graph.search(named).order };
        self.stacks.iter_mut().for_each(|stack| stack.is_selected = false);
        needed.into_iter().for_each(|stack| self.stacks[stack].is_selected = true);
        self.stacks
            .iter_mut()
            .filter(|stack| !stack.is_selected)
            .for_each(|stack| stack.artifacts.new = None);
        Ok(())
    }

    fn add_template(
        &mut self,
        stack: StackId,
        holder: Option<ResourceId>,
        label: String,
        parsed: Sides<Option<&'a ParsedTemplate>>,
    ) -> TemplatePairId {
        let template = self.templates.len();
        let first = self.resources.len();
        let mut resources = HashMap::with_capacity(parsed.latest().root.at("Resources").entries().len());
        for side in [Side::New, Side::Old] {
            let Some(revision) = parsed[side] else { continue };
            for (logical_id, body) in revision.root.at("Resources").entries() {
                if body.at("Type").as_str() == Some(CDK_METADATA) {
                    continue;
                }
                let id = *resources.entry(logical_id).or_insert_with(|| {
                    self.resources.push(ResourcePair {
                        template,
                        logical_id,
                        bodies: Sides::default(),
                        nested: None,
                    });
                    self.resources.len() - 1
                });
                self.resources[id].bodies[side] = Some(body);
            }
        }
        let sides = Sides::from_fn(|side| {
            parsed[side].map(|it| TemplateSide {
                parsed: it,
                parameters: it.root.at("Parameters").entries().collected(),
                outputs: it.root.at("Outputs").entries().collected(),
                conditions: it.root.at("Conditions").entries().collected(),
                record: self.assemblies[side].record.templates.get(&*it.file.to_string_lossy()),
            })
        });
        let lingers = holder.map_or(self.stacks[stack].artifacts.new.is_none(), |holder| {
            let holder = &self.resources[holder];
            let policy = holder.bodies.old.and_then(|body| body.at("DeletionPolicy").as_str());
            let is_retained =
                holder.bodies.new.is_none() && policy.is_some_and(|policy| policy.starts_with("Retain"));
            is_retained || self.templates[holder.template].lingers
        });
        self.templates.push(TemplatePair { stack, holder, label, sides, resources, lingers });
        for id in first..self.resources.len() {
            let logical_id = self.resources[id].logical_id;
            let inner = Sides::from_fn(|side| parsed[side].and_then(|it| it.nested.get(logical_id)));
            if inner.old.is_some() || inner.new.is_some() {
                let label = format!("{}/{logical_id}", self.templates[template].label);
                self.resources[id].nested = Some(self.add_template(stack, Some(id), label, inner));
            }
        }
        template
    }

    pub fn stack_of(&self, template: TemplatePairId) -> &StackPair<'a> {
        &self.stacks[self.templates[template].stack]
    }

    pub fn stack_label(&self, template: TemplatePairId) -> &'a str {
        &self.stack_of(template).artifacts.latest().label
    }

    /// The stack resources above `template`, innermost first.
    pub fn holders(&self, template: TemplatePairId) -> impl Iterator<Item = ResourceId> {
        std::iter::successors(self.templates[template].holder, |&holder| {
            self.templates[self.resources[holder].template].holder
        })
    }

    /// Whether the new app always deploys the stack of `first` before that of `then`.
    pub fn deploys_before(&self, first: TemplatePairId, then: TemplatePairId) -> bool {
        let then = self.templates[then].stack;
        let predecessors = self.stacks[then]
            .predecessors
            .get_or_init(|| graph::reachable(then, |stack| self.dependencies(stack)));
        predecessors.contains(&self.templates[first].stack)
    }

    pub fn dependencies(&self, stack: StackId) -> impl Iterator<Item = StackId> + use<'a> {
        self.stacks[stack].artifacts.new.map(|stack| &stack.dependencies).or_empty().iter().copied()
    }

    /// Whether the resource's new template has a transform that is not one of AWS's.
    pub fn has_own_macro(&self, id: ResourceId) -> bool {
        let Some(side) = &self.templates[self.resources[id].template].sides.new else { return false };
        let transform = side.parsed.root.at("Transform");
        let mut names = transform
            .items()
            .iter()
            .chain([transform])
            .filter_map(|it| it.get("Name").unwrap_or(it).as_str());
        names.any(|name| !name.starts_with("AWS::"))
    }

    /// Where CloudFormation keeps the resource. Unlike its construct path, no refactoring changes this.
    pub fn address(&self, id: ResourceId) -> String {
        let resource = &self.resources[id];
        format!("{}/{}", self.templates[resource.template].label, resource.logical_id)
    }

    /// The resource's construct path, as far as an assembly tells.
    pub fn path(&self, id: ResourceId) -> String {
        let resource = &self.resources[id];
        let recorded = [Side::New, Side::Old].into_iter().find_map(|side| {
            let body = resource.bodies[side]?;
            let path = self.record(side, id).and_then(|record| record.paths.get(resource.logical_id));
            path.map(String::as_str).or_else(|| body.at("Metadata").at("aws:cdk:path").as_str())
        });
        recorded.map_or_else(|| self.address(id), str::to_owned)
    }

    /// Whether the resource's entry in the program acknowledges `check`.
    pub fn acknowledges(&self, side: Side, id: ResourceId, check: &str) -> bool {
        let checks =
            self.record(side, id).and_then(|record| record.acknowledged.get(self.resources[id].logical_id));
        checks.is_some_and(|checks| checks.iter().any(|name| name == check))
    }

    /// The path that the resource's `moved_from` gives it.
    pub fn moved_from(&self, id: ResourceId) -> Option<&'a str> {
        Some(&self.record(Side::New, id)?.moved.get(self.resources[id].logical_id)?.path)
    }

    /// What a deployer has read of a template's stack.
    pub fn live(&self, template: TemplatePairId) -> Option<&'a LiveTemplate> {
        self.templates[template].sides.old.as_ref()?.record?.live.as_ref()
    }

    fn record(&self, side: Side, id: ResourceId) -> Option<&'a TemplateRecord> {
        self.templates[self.resources[id].template].sides[side].as_ref()?.record
    }
}

/// Matches by deployed name and environment; failing that, by name and an environment that may be the same.
fn match_stacks<'a>(old: &'a ParsedAssembly, new: &'a ParsedAssembly) -> Vec<StackPair<'a>> {
    let mut pairs: Vec<_> = new.stacks.iter().map(|stack| Sides { old: None, new: Some(stack) }).collected();
    let mut by_name: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, stack) in new.stacks.iter().enumerate() {
        by_name.entry(stack.name.clone()).or_default().push(index);
    }
    let mut unmatched: Vec<_> = old.stacks.iter().collected();
    for fits in [Environment::eq, Environment::may_be] {
        unmatched.retain(|&stack| {
            let namesakes = by_name.get(&stack.name).or_empty().iter().copied();
            let fitting: Vec<_> = namesakes
                .filter(|&index| {
                    pairs[index].old.is_none() && fits(&stack.environment, &new.stacks[index].environment)
                })
                .collected();
            let &[only] = fitting.as_slice() else { return true };
            pairs[only].old = Some(stack);
            false
        });
    }
    pairs.add_all(unmatched.into_iter().map(|stack| Sides { old: Some(stack), new: None }));
    let pair = |artifacts: Sides<Option<&'a ParsedStack>>| {
        let mut environment = artifacts.latest().environment.clone();
        if let Some(old) = artifacts.old {
            environment.account = environment.account.or_else(|| old.environment.account.clone());
            environment.region = environment.region.or_else(|| old.environment.region.clone());
        }
        StackPair { artifacts, environment, root: 0, is_selected: true, predecessors: OnceCell::new() }
    };
    pairs.into_iter().map(pair).collected()
}
