//! Gives each service its Cargo feature.
//!
//! crates.io allows a crate 300 features, and a released one is never taken away. So a new service gets a
//! feature of its own only while there is room, and after that it comes with `more`.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::crates;
use crate::catalog::Catalog;

/// This leaves room for `default`, `full`, `more` and a few that are written by hand.
const MOST_FOR_SERVICES: usize = 290;
const OVERFLOW: &str = "more";

/// `features.toml`: the default features, those of the hand-written crate, and the services that share one.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Features {
    pub default: Vec<String>,
    common: BTreeSet<String>,
    needs: BTreeMap<String, Vec<String>>,
    shared: BTreeMap<String, Vec<String>>,
}

impl Features {
    pub fn assign(&self, catalog: &mut Catalog, released: &Catalog, stale: &mut Vec<String>) {
        let services: BTreeSet<_> =
            catalog.resources.values().map(|resource| resource.service.clone()).collect();
        let shared: BTreeMap<_, _> = (self.shared.iter())
            .flat_map(|(feature, services)| services.iter().map(move |service| (service, feature)))
            .collect();
        let mut features: BTreeMap<_, _> =
            released.resources.values().map(|old| (old.service.as_str(), old.feature.as_str())).collect();
        let gone = shared.keys().filter(|service| !services.contains(**service));
        stale.extend(gone.map(|service| format!("the service {service} does not exist")));

        let mut in_use: BTreeSet<_> = features.values().copied().collect();
        for service in &services {
            features.entry(service).or_insert_with(|| {
                let wanted = shared.get(service).copied().unwrap_or(service).as_str();
                let is_free = !["default", "full"].contains(&wanted) && !crates::RESERVED.contains(&wanted);
                let has_room = in_use.len() < MOST_FOR_SERVICES && is_free;
                let feature = if has_room || in_use.contains(wanted) { wanted } else { OVERFLOW };
                in_use.insert(feature);
                feature
            });
        }
        for resource in catalog.resources.values_mut() {
            resource.feature = features[resource.service.as_str()].to_owned();
        }
    }

    /// Whether the feature's services are in the crate of the hand-written code.
    pub fn is_common(&self, feature: &str) -> bool {
        self.common.contains(feature)
    }

    /// The other features of the hand-written crate that this feature's parts use.
    pub fn needed_by(&self, feature: &str) -> &[String] {
        self.needs.get(feature).map_or(&[], Vec::as_slice)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{CatalogTable, Resource};

    #[test]
    fn any_number_of_new_services_fits_and_released_ones_keep_their_features() {
        let released = CatalogTable::read(include_bytes!("../../data/catalog.gz")).unwrap();
        let mut catalog = released.clone();
        for number in 0..200 {
            let resource = Resource { service: format!("a{number:03}"), ..Resource::default() };
            catalog.resources.insert(format!("AWS::A{number:03}::Thing"), resource);
        }
        let shared = [("iot".to_owned(), vec!["a198".to_owned(), "sqs".to_owned()])].into();
        let features = Features { shared, ..Features::default() };
        features.assign(&mut catalog, &released, &mut Vec::new());

        let feature = |type_name: &str| catalog.resources[type_name].feature.as_str();
        assert!(released.resources.values().all(|old| feature(&old.type_name) == old.feature));
        assert_eq!(feature("AWS::A198::Thing"), "iot");
        assert_eq!(feature("AWS::A199::Thing"), "more");
        let in_use: BTreeSet<_> = catalog.resources.values().map(|resource| &resource.feature).collect();
        assert_eq!(in_use.len(), MOST_FOR_SERVICES + 1);
    }
}
