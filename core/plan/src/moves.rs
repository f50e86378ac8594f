//! Guesses which added resource is a removed one under a new logical id.

use std::collections::{HashMap, HashSet};

use formwork_cfn::collecting::{Collected, OrEmpty};
use formwork_cfn::term::Term;
use formwork_services::certainty::Certainty;
use formwork_services::updates::{HeldContents, family};

use super::evaluated::ResourceRevision;
use super::forecast::Forecast;
use super::pairing::{ResourceId, Side};

#[derive(Default)]
pub(super) struct Moves {
    /// From the removed resource to the added one.
    targets: HashMap<ResourceId, ResourceId>,
    /// For a removed resource that holds something and has no such match: the added ones that might take its place.
    alike: HashMap<ResourceId, Vec<ResourceId>>,
}

/// Evidence that a removed and an added resource of one type are the same, strongest first. It counts only if
/// no third resource shares it.
#[derive(Clone, Copy)]
enum Sign {
    Path,
    PhysicalName,
    IdAndProperties,
    IdInTemplate,
    PropertiesInTemplate,
}

impl Moves {
    pub fn target(&self, id: ResourceId) -> Option<ResourceId> {
        self.targets.get(&id).copied()
    }

    /// The added resource that a removed one has moved to,
    /// or else every added resource that it may have moved to.
    pub fn candidates(&self, id: ResourceId) -> &[ResourceId] {
        let alike = || self.alike.get(&id).map_or(&[][..], Vec::as_slice);
        self.targets.get(&id).map_or_else(alike, std::slice::from_ref)
    }

    pub fn find(forecast: &Forecast) -> Self {
        let ids = 0..forecast.effects.len();
        let mut removed: Vec<_> =
            ids.clone().filter(|&id| forecast.effects[id].removed == Certainty::Yes).collected();
        let mut added: Vec<_> = ids.filter(|&id| forecast.effects[id].added).collected();
        let mut moves = HashMap::new();
        for sign in [
            Sign::Path,
            Sign::PhysicalName,
            Sign::IdAndProperties,
            Sign::IdInTemplate,
            Sign::PropertiesInTemplate,
        ] {
            if removed.is_empty() || added.is_empty() {
                break;
            }
            let mut groups: HashMap<_, [Vec<ResourceId>; 2]> = HashMap::new();
            for (index, (side, ids)) in [(Side::Old, &removed), (Side::New, &added)].into_iter().enumerate() {
                for &id in ids {
                    let Some(definition) = &forecast.evaluated.definitions[id][side] else { continue };
                    if let Some(key) = key(forecast, sign, id, definition) {
                        groups.entry((definition.type_name, key)).or_default()[index].push(id);
                    }
                }
            }
            for [from, to] in groups.values() {
                if let ([from], [to]) = (from.as_slice(), to.as_slice()) {
                    moves.insert(*from, *to);
                }
            }
            let taken: HashSet<_> = moves.values().copied().collected();
            removed.retain(|id| !moves.contains_key(id));
            added.retain(|id| !taken.contains(id));
        }
        Self { targets: moves, alike: alike(forecast, &removed, &added) }
    }
}

/// Finds the added resources that may stand for a removed one that holds something. A resource that is
/// renamed and changed in one update matches no `Sign`, yet must not pass for a plain removal. So any new
/// resource of its kind is a candidate if it is in the same stack or has the same id, unless the two have
/// different fixed names.
fn alike(
    forecast: &Forecast,
    removed: &[ResourceId],
    added: &[ResourceId],
) -> HashMap<ResourceId, Vec<ResourceId>> {
    const MOST_NAMED: usize = 8;
    let definitions = &forecast.evaluated.definitions;
    let pairing = &forecast.evaluated.pairing;
    let keys = |id: ResourceId| {
        let type_name = family(definitions[id].latest().type_name);
        let stack = pairing.templates[pairing.resources[id].template].stack;
        [(type_name, Some(stack), String::new()), (type_name, None, own_id(forecast, id))]
    };
    let holds = |id: &&ResourceId| forecast.contents(definitions[**id].latest()) != HeldContents::Nothing;
    let is_named = |id: ResourceId| forecast.physical_name(definitions[id].latest()).is_some();
    let mut groups: HashMap<_, Vec<ResourceId>> = HashMap::new();
    for &id in added.iter().filter(holds) {
        keys(id).into_iter().for_each(|key| groups.entry((key, is_named(id))).or_default().push(id));
    }
    let candidates = |id: ResourceId| {
        let [in_stack, by_id] = keys(id);
        let wanted =
            [(by_id.clone(), false), (by_id, true), (in_stack.clone(), false), (in_stack, !is_named(id))];
        let found = wanted.iter().find_map(|key| groups.get(key));
        (id, found.or_empty().iter().take(MOST_NAMED).copied().collected())
    };
    removed.iter().filter(holds).copied().map(candidates).collected()
}

/// The last id of its construct path that the user chose.
fn own_id(forecast: &Forecast, id: ResourceId) -> String {
    let path = forecast.evaluated.pairing.path(id);
    path.rsplit('/').find(|id| !matches!(*id, "Resource" | "Default")).unwrap_or_default().to_owned()
}

fn key<'a>(
    forecast: &Forecast<'_, 'a>,
    sign: Sign,
    id: ResourceId,
    definition: &ResourceRevision<'a>,
) -> Option<(Option<usize>, String, Term<'a>)> {
    let pairing = &forecast.evaluated.pairing;
    let template = Some(pairing.resources[id].template);
    Some(match sign {
        Sign::Path => (None, pairing.path(id), Term::Absent),
        Sign::PhysicalName => (None, String::new(), forecast.physical_name(definition)?),
        Sign::IdAndProperties => (None, own_id(forecast, id), definition.properties.clone()),
        Sign::IdInTemplate => (template, own_id(forecast, id), Term::Absent),
        Sign::PropertiesInTemplate => (template, String::new(), definition.properties.clone()),
    })
}
