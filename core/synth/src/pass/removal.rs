//! Gives resources the removal that their scopes set.
//!
//! A scope's Retain or Snapshot applies to the resources that hold something, and spreads to the resources
//! that those cannot exist without. Everything else is deleted as usual, so taking away a permission, a route
//! or a schedule takes effect.

use std::collections::{HashMap, HashSet};

use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::evaluate::Evaluator;
use formwork_cfn::expr::Expr;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::section::Section;
use formwork_cfn::term::Term;
use formwork_services::updates::{ContentsOfType, HeldContents, Revision, keeps_running};
use formwork_services::{custom_resources, retention};
use formwork_stack::Removal;

use crate::model::Model;
use crate::model::lifecycles::Lifecycles;

pub(crate) fn inherit(model: &mut Model) {
    for (element, removal) in choose(model) {
        let placed = &mut model[element];
        for (key, policy) in
            [("UpdateReplacePolicy", removal.on_replacement()), ("DeletionPolicy", removal.on_deletion())]
        {
            let mut overrides = placed.options.as_ref().map(|options| &options.overrides).or_empty().iter();
            let is_overridden = overrides.any(|change| change.path.keys().next() == Some(key));
            if placed.body.get(key).is_none() && !is_overridden {
                placed.body.set(key, Expr::text(policy));
            }
        }
    }
}

fn choose(model: &Model) -> HashMap<ElementId, Removal> {
    let resources = || model.element_ids().filter(|&element| model[element].section == Section::Resources);
    let inherited: Vec<_> = resources().filter_map(|it| Some((it, setting(model, it)?))).collected();
    if inherited.iter().all(|(_, removal)| *removal == Removal::Delete) {
        return inherited.into_iter().collect();
    }
    let view = model.view();
    let mut keeper = Keeper {
        model,
        evaluator: Evaluator::new(&view),
        lifecycles: Lifecycles::default(),
        verdicts: HashMap::new(),
        companions: HashMap::new(),
        chosen: HashMap::new(),
    };
    for (element, removal) in inherited {
        let chosen = if removal == Removal::Delete { Some(removal) } else { keeper.own(element, removal) };
        keeper.chosen.add_all(chosen.map(|removal| (element, removal)));
    }
    resources().for_each(|element| keeper.note_ties(element));
    keeper.keep_foundations(resources());
    keeper.chosen
}

/// The innermost scope's removal, or the default that a part gave.
fn setting(model: &Model, element: ElementId) -> Option<Removal> {
    let of_scopes = model.settings(model[element].scope).find_map(|settings| settings.removal);
    let of_part = model[element].options.as_ref().and_then(|options| options.default_removal);
    of_scopes.filter(|removal| removal.retains()).or(of_part).or(of_scopes)
}

/// Why a resource is kept, which passes on to what it needs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Need {
    removal: Removal,
    /// Whether the removal came from a scope.
    /// If so, it also spreads to resources for which no scope sets one.
    is_inherited: bool,
    has_public_address: bool,
}

struct Keeper<'v, 'a> {
    model: &'a Model,
    evaluator: Evaluator<'v, 'a>,
    lifecycles: Lifecycles<'a>,
    verdicts: HashMap<&'a str, ContentsOfType>,
    /// For each resource, the resources that are kept along with it.
    companions: HashMap<ElementId, Vec<ElementId>>,
    chosen: HashMap<ElementId, Removal>,
}

impl<'a> Keeper<'_, 'a> {
    fn type_name(&self, element: ElementId) -> &'a str {
        self.model[element].type_name().unwrap_or_default()
    }

    fn properties(&self, element: ElementId) -> Term<'a> {
        let placed = &self.model[element];
        self.evaluator.term(placed.template, placed.body.at("Properties"))
    }

    fn holds_something(&mut self, element: ElementId) -> bool {
        let type_name = self.type_name(element);
        let properties = self.properties(element);
        if let Some(known) = custom_resources::of(type_name).filter(|_| self.model[element].facts.is_none()) {
            let function = self.referred_to_by(element, "ServiceToken").pop();
            return !known.describes(&properties, function.map_or("", |id| &self.model[id].logical_id));
        }
        let lifecycle = self.lifecycles.of(&self.model[element]);
        let verdict = self
            .verdicts
            .entry(type_name)
            .or_insert_with(|| ContentsOfType::of(type_name, lifecycle.as_deref()));
        verdict.on(Revision { properties: &properties, entry: &Term::Absent }) != HeldContents::Nothing
    }

    /// What a scope's Retain or Snapshot means for a resource by itself.
    fn own(&mut self, element: ElementId, removal: Removal) -> Option<Removal> {
        let lifecycle = self.lifecycles.of(&self.model[element]);
        let survives = lifecycle.as_ref().is_some_and(|it| it.survives_deletion.is_some());
        if !self.holds_something(element) {
            return survives.then_some(Removal::RetainExceptOnCreate);
        }
        if removal.retains() {
            return Some(Removal::RetainExceptOnCreate);
        }
        if lifecycle.is_some_and(|it| it.snapshot)
            && !retention::refuses_snapshot(self.type_name(element), &self.properties(element))
        {
            return Some(removal);
        }
        // An instance is not retained, since it would go on running and costing money.
        // `plan` still calls its deletion a hazard.
        (!keeps_running(self.type_name(element))).then_some(Removal::RetainExceptOnCreate)
    }

    /// The resources that a value refers to, by a token or by a logical id.
    fn referred_to(&self, element: ElementId, value: &'a Expr) -> Vec<ElementId> {
        let mut found = self.evaluator.term(self.model[element].template, value).resources();
        value.walk(&PropertyPath::Root, &mut |node, _| {
            if let Expr::Reference(reference) = node {
                found.add_all(self.model.element_at.get(&reference.target, Section::Resources));
            }
        });
        found.retain(|&other| self.model[other].section == Section::Resources);
        found
    }

    fn referred_to_by(&self, element: ElementId, property: &str) -> Vec<ElementId> {
        self.referred_to(element, self.model[element].body.at("Properties").at(property))
    }

    /// Records which resources this one is kept along with, and stops keeping those that only serve it.
    fn note_ties(&mut self, element: ElementId) {
        let type_name = self.type_name(element);
        if let Some(property) = retention::stays_with(type_name, &|| self.properties(element)) {
            for owner in self.referred_to_by(element, property) {
                self.companions.entry(owner).or_default().push(element);
            }
        }
        if let Some(property) = retention::takes_along(type_name) {
            for owned in self.referred_to_by(element, property) {
                if self.chosen.get(&owned) != Some(&Removal::Delete) {
                    self.chosen.remove(&owned);
                }
            }
        }
    }

    fn keep_foundations(&mut self, resources: impl Iterator<Item = ElementId>) {
        let mut pending: Vec<_> = resources.filter_map(|it| Some((it, self.need_of(it)?))).collected();
        let mut seen: HashSet<_> = pending.iter().copied().collected();
        while let Some((element, need)) = pending.pop() {
            for other in self.needed_by(element, need) {
                if let Some(need) = self.keep(other, need).filter(|&need| seen.insert((other, need))) {
                    pending.push((other, need));
                }
            }
        }
    }

    /// How a resource is kept for its own sake, if it is.
    fn need_of(&self, element: ElementId) -> Option<Need> {
        let own = self.model[element].body.get("DeletionPolicy");
        let removal = match own {
            Some(policy) => Removal::named(policy.as_str()?)?,
            None => *self.chosen.get(&element)?,
        };
        (removal != Removal::Delete).then(|| Need {
            removal,
            is_inherited: own.is_none(),
            has_public_address: retention::has_public_address(
                self.type_name(element),
                &self.properties(element),
            ),
        })
    }

    fn needed_by(&mut self, element: ElementId, need: Need) -> Vec<ElementId> {
        let properties = self.model[element].body.at("Properties");
        let mut needed = self.referred_to(element, properties);
        if !need.removal.retains() {
            needed.retain(|&other| retention::is_key(self.type_name(other)));
            return needed;
        }
        needed.retain(|&other| retention::is_foundation(self.type_name(other)));
        // Keep the parents too: deleting a parent, such as a client's user pool,
        // deletes the resource with it.
        if let Some(lifecycle) = self.lifecycles.of(&self.model[element]) {
            let parents: Vec<_> =
                lifecycle.create_only.iter().flat_collected(|path| self.referred_to_by(element, path));
            needed.add_all(parents.into_iter().filter(|&parent| self.holds_something(parent)));
        }
        let is_wanted =
            |other: &&ElementId| need.has_public_address || !retention::is_gateway(self.type_name(**other));
        needed.add_all(self.companions.get(&element).or_empty().iter().filter(is_wanted).copied());
        needed
    }

    /// Keeps a resource for the sake of another, unless the user has said otherwise. Gives what it needs in turn.
    fn keep(&mut self, element: ElementId, need: Need) -> Option<Need> {
        let is_allowed = setting(self.model, element).map_or(need.is_inherited, |it| it != Removal::Delete);
        if !is_allowed || self.model[element].body.get("DeletionPolicy").is_some() {
            return None;
        }
        // If a rollback keeps the resource that needs this one, it would fail to delete this one.
        // So keep both.
        let outlasts_rollback =
            [Some(&need.removal), self.chosen.get(&element)].contains(&Some(&Removal::Retain));
        let removal = if outlasts_rollback { Removal::Retain } else { Removal::RetainExceptOnCreate };
        self.chosen.insert(element, removal);
        Some(Need { removal, ..need })
    }
}
