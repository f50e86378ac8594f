//! Guesses which added resource is a removed one under a new logical id.

use std::collections::{HashMap, HashSet};

use super::diff::Certainty;
use super::evaluated::Definition;
use super::forecast::Forecast;
use super::pairing::{ResourceId, Side};
use crate::cfn::term::Term;

/// From the removed resource to the added one.
pub(super) type Moves = HashMap<ResourceId, ResourceId>;

/// What two resources of one type must share, and share with no third, from the strongest sign to the weakest.
#[derive(Clone, Copy)]
enum Sign {
    Path,
    PhysicalName,
    IdAndProperties,
    IdInTemplate,
    PropertiesInTemplate,
}

pub(super) fn find(forecast: &Forecast) -> Moves {
    let ids = 0..forecast.effects.len();
    let mut removed: Vec<_> =
        ids.clone().filter(|&id| forecast.effects[id].removed == Certainty::Yes).collect();
    let mut added: Vec<_> = ids.filter(|&id| forecast.effects[id].added).collect();
    let mut moves = Moves::new();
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
        let taken: HashSet<_> = moves.values().collect();
        removed.retain(|id| !moves.contains_key(id));
        added.retain(|id| !taken.contains(id));
    }
    moves
}

fn key<'a>(
    forecast: &Forecast<'_, 'a>,
    sign: Sign,
    id: ResourceId,
    definition: &Definition<'a>,
) -> Option<(Option<usize>, String, Term<'a>)> {
    let pairing = &forecast.evaluated.pairing;
    let template = Some(pairing.resources[id].template);
    let own_id = || {
        let path = pairing.path(id);
        path.rsplit('/').find(|id| !matches!(*id, "Resource" | "Default")).unwrap_or_default().to_owned()
    };
    Some(match sign {
        Sign::Path => (None, pairing.path(id), Term::Absent),
        Sign::PhysicalName => (None, String::new(), forecast.physical_name(definition)?),
        Sign::IdAndProperties => (None, own_id(), definition.properties.clone()),
        Sign::IdInTemplate => (template, own_id(), Term::Absent),
        Sign::PropertiesInTemplate => (template, String::new(), definition.properties.clone()),
    })
}
