//! Evaluates every expression of the old and the new assembly into terms,
//! which the rest of the plan compares.

use std::collections::HashMap;

use formwork_assembly::format::is_bookkeeping;
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::construct::ids::TemplateId;
use formwork_cfn::deployment::Deployment;
use formwork_cfn::evaluate::{Evaluator, MAX_DEPTH, MAX_SIZE};
use formwork_cfn::exports::{Offer, OfferAddress, SymbolicName};
use formwork_cfn::expr::Expr;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::term::Term;
use formwork_cfn::type_names;
use formwork_services::updates::Revision;

use super::PlanError;
use super::deployment::{pair_of, template_id};
use super::pairing::{Pairing, ResourceId, Side, Sides, TemplatePairId};

pub(super) struct Evaluated<'a> {
    pub pairing: Pairing<'a>,

    /// Indexed by `ResourceId`. A side is `None` if it lacks the resource,
    /// or the resource's condition never holds.
    pub definitions: Vec<Sides<Option<ResourceRevision<'a>>>>,
    /// Indexed by `TemplatePairId`: a map from each section other than `Resources` to its content.
    pub sections: Vec<Sides<Term<'a>>>,
    pub reads: Sides<Vec<Read<'a>>>,
    /// The exports of the old assembly.
    pub exports: Vec<Export<'a>>,
}

#[derive(Clone)]
pub(super) struct ResourceRevision<'a> {
    pub type_name: &'a str,
    pub properties: Term<'a>,
    /// The keys beside `Type` and `Properties`: policies, `DependsOn`, `Condition` and `Metadata`.
    pub entry: Term<'a>,
    pub conditions: Vec<Term<'a>>,
    /// Whether the resource uses only literals and resources of its own template,
    /// and so reads from no other stack.
    self_contained: bool,
}

/// One place where a template reads from another stack.
pub(super) struct Read<'a> {
    pub template: TemplatePairId,
    pub site: ReadSite,
    pub node: &'a Expr,
    pub address: OfferAddress,
    /// The output or SSM parameter that `address` finds, before and after the update.
    pub sources: Sides<Option<Offer<'a>>>,
    pub values: Sides<Term<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ReadSite {
    Resource(ResourceId),
    Elsewhere,
}

pub(super) struct Export<'a> {
    pub name: SymbolicName,
    pub source: Offer<'a>,
    /// The output that exports this name after the update, if any.
    pub new_owner: Option<Offer<'a>>,
    pub values: Sides<Term<'a>>,
    /// Whether the export may disappear, because the new output has a condition that the old one lacked.
    pub may_go: bool,
    /// The reads that import this export, as indexes into `Evaluated::reads.old`.
    pub importers: Vec<usize>,
}

impl<'a> ResourceRevision<'a> {
    pub fn revision(&self) -> Revision<'_, 'a> {
        Revision { properties: &self.properties, entry: &self.entry }
    }
}

impl Read<'_> {
    pub fn is_import(&self) -> bool {
        matches!(self.address, OfferAddress::Export(_))
    }
}

impl<'a> Evaluated<'a> {
    pub fn new(pairing: Pairing<'a>) -> Result<Self, PlanError> {
        let has_lost_parameter = pairing.templates.iter().map(|pair| {
            let mut sides = pair.sides.old.iter().zip(&pair.sides.new);
            sides.any(|(old, new)| old.parameters.keys().any(|name| !new.parameters.contains_key(name)))
        });
        let has_lost_parameter = has_lost_parameter.collected();
        let builder = Builder { pairing: &pairing, evaluator: Evaluator::new(&pairing), has_lost_parameter };
        // Evaluate the outputs first, in deployment order. A stack's inputs are then known when it needs
        // them, so the evaluator never recurses down a long chain of stacks.
        let sections = (0..pairing.templates.len())
            .map(|template| Sides::from_fn(|side| builder.sections(template_id(template, side))))
            .collected();
        let definitions: Vec<_> = (0..pairing.resources.len()).map(|id| builder.definitions(id)).collected();
        let reads = Sides::from_fn(|side| builder.reads(side, &definitions));
        let exports = builder.exports(&reads.old);
        if let Some((template, name)) = builder.evaluator.too_complex.get() {
            let side =
                if template == template_id(pair_of(template), Side::Old) { Side::Old } else { Side::New };
            let file = pairing.side(template).map(|side| side.parsed.file.clone()).unwrap_or_default();
            let cause = format!(
                "`{name}` refers to itself, or its value nests over {MAX_DEPTH} deep or has over {MAX_SIZE} parts"
            );
            return Err(PlanError::damaged(pairing.assemblies[side].folder.join(file), cause));
        }
        drop(builder);
        Ok(Self { pairing, definitions, sections, reads, exports })
    }

    /// Whether the resource stays deployed, untouched, in a stack that the app no longer has.
    pub fn lingers(&self, id: ResourceId) -> bool {
        self.pairing.templates[self.pairing.resources[id].template].lingers
    }
}

struct Builder<'p, 'a> {
    pairing: &'p Pairing<'a>,

    evaluator: Evaluator<'p, 'a>,
    /// For each template, whether the new revision drops a parameter. If it does, the same `Ref` may mean
    /// that parameter before the update and something else after it.
    has_lost_parameter: Vec<bool>,
}

impl<'a> Builder<'_, 'a> {
    fn definitions(&self, id: ResourceId) -> Sides<Option<ResourceRevision<'a>>> {
        let resource = &self.pairing.resources[id];
        let new = self.definition(Side::New, id);
        let same = |(old, new): (&Expr, &Expr)| std::ptr::eq(old, new) || old == new;
        let shared = new.as_ref().is_some_and(|new| new.self_contained)
            && self.pairing.holders(resource.template).all(|holder| {
                self.pairing.resources[holder].bodies.old.is_some_and(|body| body.at("Condition").is_absent())
            })
            && !self.has_lost_parameter[resource.template]
            && resource.bodies.old.zip(resource.bodies.new).is_some_and(same);
        Sides { old: if shared { new.clone() } else { self.definition(Side::Old, id) }, new }
    }

    fn definition(&self, side: Side, id: ResourceId) -> Option<ResourceRevision<'a>> {
        self.evaluator.looked_around.set(false);
        let resource = &self.pairing.resources[id];
        let body = resource.bodies[side]?;
        let scope = template_id(resource.template, side);
        let conditions = self.evaluator.conditions(scope, body);
        if conditions.contains(&Term::FALSE) {
            return None;
        }
        let Some(type_name) = body.at("Type").as_str() else {
            // An entry with no `Type` is a loop or an include, which only a transform expands.
            let properties = Term::map([("Body", self.evaluator.term(scope, body))]);
            return Some(ResourceRevision {
                type_name: resource.logical_id,
                properties,
                entry: Term::Absent,
                conditions,
                self_contained: false,
            });
        };
        let followed =
            resource.nested.is_some_and(|template| self.pairing.templates[template].sides[side].is_some());
        let properties = match body.at("Properties") {
            // A change of a nested stack's template or parameters shows on the resources inside it.
            all if followed => self.without(scope, all, |key| matches!(key, "TemplateURL" | "Parameters")),
            all => {
                Some(self.evaluator.term(scope, all)).filter(|term| !term.is_empty()).unwrap_or(Term::Absent)
            }
        };
        let entry = self.element(scope, body, &["Type", "Properties"]);
        let self_contained = !self.evaluator.looked_around.get() && resource.nested.is_none();
        Some(ResourceRevision { type_name, properties, entry, conditions, self_contained })
    }

    /// The keys of a resource or an output, but for `skipped`, normalized so that only a real change differs.
    /// For example, `DependsOn` is sorted.
    fn element(&self, scope: TemplateId, body: &'a Expr, skipped: &[&str]) -> Term<'a> {
        let mut entries = Vec::new();
        for (key, value) in body.entries().filter(|(key, _)| !skipped.contains(key)) {
            let term = match (key, value.as_str()) {
                ("Metadata", _) => self.without(scope, value, is_bookkeeping),
                ("Condition", Some(name)) => self.evaluator.condition(scope, name),
                ("DependsOn", one) => {
                    let mut names: Vec<_> =
                        value.items().iter().filter_map(Expr::as_str).chain(one).collected();
                    names.order();
                    Term::List(names.into_iter().map(Term::from).collect())
                }
                _ => self.evaluator.term(scope, value),
            };
            entries.add_all((!term.is_absent() && !term.is_empty()).then_some((key, term)));
        }
        if entries.is_empty() { Term::Absent } else { Term::map(entries) }
    }

    fn without(&self, scope: TemplateId, map: &'a Expr, skip: impl Fn(&str) -> bool) -> Term<'a> {
        let kept = map.entries().filter(|(key, _)| !skip(key));
        let entries: Vec<_> = kept.map(|(key, value)| (key, self.evaluator.term(scope, value))).collected();
        if entries.is_empty() { Term::Absent } else { Term::map(entries) }
    }

    fn sections(&self, scope: TemplateId) -> Term<'a> {
        let Some(sections) = self.pairing.side(scope) else {
            return Term::Absent;
        };
        let mut found = Vec::new();
        for (name, section) in sections.parsed.root.entries() {
            let term = match name {
                "Resources" | "AWSTemplateFormatVersion" => continue,
                "Outputs" => Term::map(section.entries().map(|(id, output)| {
                    if Intrinsic::is_function(id) {
                        return (id, self.evaluator.term(scope, output));
                    }
                    let value = self.evaluator.read(Offer { template: scope, logical_id: id, in_ssm: false });
                    let rest = self.element(scope, output, &["Value"]);
                    (id, Term::map(rest.entries().iter().cloned().chain([("Value", value)])))
                })),
                "Parameters" => {
                    let own = section.entries().filter(|(id, body)| !is_bootstrap_parameter(id, body));
                    Term::map(own.map(|(id, body)| (id, Term::literal(body))))
                }
                "Conditions" => {
                    let own = section.entries().filter(|(id, _)| *id != "CDKMetadataAvailable");
                    Term::map(own.map(|(id, _)| (id, self.evaluator.condition(scope, id))))
                }
                "Rules" => self.without(scope, section, |id| id == "CheckBootstrapVersion"),
                "Metadata" => self.without(scope, section, is_bookkeeping),
                _ => Term::literal(section),
            };
            found.add_all((!term.is_empty()).then_some((name, term)));
        }
        Term::map(found)
    }

    fn reads(&self, side: Side, definitions: &[Sides<Option<ResourceRevision<'a>>>]) -> Vec<Read<'a>> {
        let mut reads = Vec::new();
        for (template, pair) in self.pairing.templates.iter().enumerate() {
            let Some(sections) = &pair.sides[side] else { continue };
            if pair.holder.is_some_and(|holder| definitions[holder][side].is_none()) {
                continue;
            }
            let scope = template_id(template, side);
            for (section, content) in sections.parsed.root.entries() {
                for (id, element) in content.entries() {
                    if section == "Parameters" {
                        let address = self.evaluator.ssm_address(scope, id);
                        reads.add_all(
                            address.map(|address| self.read(template, ReadSite::Elsewhere, element, address)),
                        );
                        continue;
                    }
                    let site = match (section, pair.resources.get(id)) {
                        ("Resources", Some(&resource)) => match &definitions[resource][side] {
                            Some(definition) if !definition.self_contained => ReadSite::Resource(resource),
                            _ => continue,
                        },

                        _ => ReadSite::Elsewhere,
                    };
                    element.walk(&PropertyPath::Root, &mut |node, _| {
                        let Some((function, arguments)) = node.as_intrinsic() else { return };
                        let Some(address) = self.evaluator.address(scope, function, arguments) else {
                            return;
                        };
                        reads.push(self.read(template, site, node, address));
                    });
                }
            }
        }
        reads
    }

    fn read(
        &self,
        template: TemplatePairId,
        site: ReadSite,
        node: &'a Expr,
        address: OfferAddress,
    ) -> Read<'a> {
        let sources = Sides::from_fn(|side| self.evaluator.locate(template_id(template, side), &address));
        let values =
            Sides::from_fn(|side| sources[side].map_or(Term::Absent, |source| self.evaluator.read(source)));
        Read { template, site, node, address, sources, values }
    }

    fn exports(&self, old_reads: &[Read<'a>]) -> Vec<Export<'a>> {
        let mut importers: HashMap<Offer, Vec<usize>> = HashMap::new();
        for (index, read) in old_reads.iter().enumerate().filter(|(_, read)| read.is_import()) {
            if let Some(source) = read.sources.old {
                importers.entry(source).or_default().push(index);
            }
        }
        let is_old = |(_, offer): &&(SymbolicName, Offer)| self.pairing.site(offer.template).revision == 0;
        let old_exports = self.evaluator.index().exports.iter().filter(is_old);
        let export = |(name, source): &(SymbolicName, Offer<'a>)| {
            let after = template_id(pair_of(source.template), Side::New);
            let new_owner = self.evaluator.locate(after, &OfferAddress::Export(name.clone()));
            let values = Sides {
                old: self.evaluator.read(*source),
                new: new_owner.map_or(Term::Absent, |new_owner| self.evaluator.read(new_owner)),
            };
            let before = self.output_conditions(*source);
            let may_go = new_owner.is_some_and(|new_owner| {
                self.output_conditions(new_owner).iter().any(|test| !before.contains(test))
            });
            let importers = importers.remove(source).unwrap_or_default();
            Export { name: name.clone(), source: *source, new_owner, values, may_go, importers }
        };
        old_exports.map(export).collected()
    }

    fn output_conditions(&self, source: Offer<'a>) -> Vec<Term<'a>> {
        let output = self.pairing.element(source.template, Section::Outputs, source.logical_id);
        output.map(|output| self.evaluator.conditions(source.template, output)).unwrap_or_default()
    }
}

fn is_bootstrap_parameter(id: &str, body: &Expr) -> bool {
    id == "BootstrapVersion" && body.at("Type").as_str().is_some_and(type_names::is_from_ssm)
}
