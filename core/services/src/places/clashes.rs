//! Finds two resources of an app in one place.

use std::hash::BuildHasher;
use std::iter;

use formwork_cfn::construct::ids::{ElementId, StackId};
use formwork_cfn::construct::path::Path;
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::diagnostic::wording::quoted;
use formwork_cfn::facts::Lifecycle;
use formwork_cfn::hash::QuickMap;
use formwork_cfn::term::Term;
use formwork_cfn::type_names;

use super::{HeldPlace, OnClash, PlaceReach, database_port, held_by};
use crate::view::{AppResources, Findings, ResourceView};

/// The subnets of a VPC share one key, as do the records of a name, and each is compared with those before it. This
/// bounds that work, and is more than AWS allows of either.
const MOST_COMPARED: usize = 1000;

/// Where a key is unique.
#[derive(PartialEq, Eq, Hash)]
struct ClashDomain<'v, 'a> {
    account: Option<&'v str>,
    region: Option<&'v str>,
    /// Set if the account is unknown, since each stage may then be deployed to a different account.
    stage: Option<&'v Path>,
    /// Set for a template that is checked outside an app, since each may be deployed to a different account.
    loose: Option<StackId>,
    /// Resources under different conditions may never exist together.
    conditions: &'v [Term<'a>],
}

impl<'v, 'a> ClashDomain<'v, 'a> {
    fn of(resource: ResourceView<'v, 'a>, place: &HeldPlace<'a>) -> Self {
        let site = resource.site();
        // Equal expressions, such as the account's id, have equal values only in one environment.
        let is_fixed =
            |part: &Term| matches!(part, Term::Attribute(..) | Term::Absent) || part.known_text().is_some();
        let reach = if place.key.parts.iter().all(is_fixed) { place.reach } else { PlaceReach::Region };
        let account = site.environment.account.as_deref().filter(|_| reach != PlaceReach::Global);
        let region = site.environment.region.as_deref().filter(|_| reach == PlaceReach::Region);
        let is_open = match reach {
            PlaceReach::Region => account.is_none() || region.is_none(),
            PlaceReach::Account => account.is_none(),
            PlaceReach::Global => false,
        };
        Self {
            account,
            region,
            stage: site.stage.filter(|_| is_open),
            loose: site.stack_name.is_none().then_some(site.stack),
            conditions: resource.conditions(),
        }
    }
}

/// The resources seen so far, by the places that they hold.
#[derive(Default)]
pub(crate) struct Holders<'v, 'a> {
    claims: Vec<PlaceClaim<'v, 'a>>,
    /// The position of the latest claim, by the hash of its key and domain.
    latest: QuickMap<u64, usize>,
}

struct PlaceClaim<'v, 'a> {
    holder: ElementId,
    place: HeldPlace<'a>,
    domain: ClashDomain<'v, 'a>,
    /// The position of the claim before it that has the same hash.
    earlier: Option<usize>,
}

impl<'v, 'a> Holders<'v, 'a> {
    pub fn claim(
        &mut self,
        resources: &AppResources<'_, 'a>,
        resource: ResourceView<'v, 'a>,
        lifecycle: Option<&Lifecycle>,
        findings: &mut Findings,
    ) {
        if resource.has_computed_properties() {
            return;
        }
        let port_of = |value: &Term<'a>| {
            let database =
                resource.follow(value).filter(|_| matches!(value, Term::Attribute(_, "Endpoint.Port")))?;
            database_port(database.type_name(), database.properties())
        };
        let mut rivals = Vec::new();
        for place in held_by(resource.type_name(), resource.properties(), &port_of, lifecycle) {
            let domain = ClashDomain::of(resource, &place);
            let hash = self.latest.hasher().hash_one((&place.key, &domain));
            let earlier = self.latest.get(&hash).copied();
            let positions = iter::successors(earlier, |&position| self.claims[position].earlier);
            let clash = positions.take(MOST_COMPARED).map(|position| &self.claims[position]).find(|claim| {
                let is_another = claim.holder != resource.id || claim.place.properties != place.properties;
                is_another && claim.place.overlaps(&place) && claim.domain == domain
            });
            match clash {
                None => {
                    self.latest.insert(hash, self.claims.len());
                    self.claims.push(PlaceClaim { holder: resource.id, place, domain, earlier });
                }
                Some(claim) if rivals.contains(&claim.holder) => {}
                Some(claim) => {
                    rivals.push(claim.holder);
                    report(
                        resources,
                        (resources.get(claim.holder), &claim.place),
                        (resource, &place),
                        findings,
                    );
                }
            }
        }
    }
}

/// Whether a custom resource runs before only one of the two rivals,
/// and so may remove the other from the place.
fn may_be_freed<'a>(resources: &AppResources<'_, 'a>, rivals: [ResourceView<'_, 'a>; 2]) -> bool {
    let custom = resources.type_names().filter(|name| type_names::is_custom_resource(name));
    custom.flat_map(|name| resources.of_type(name)).any(|custom| {
        let (later, earlier) = match rivals.map(|rival| rival.deploys_after(custom)) {
            [true, false] => (rivals[0], rivals[1]),
            [false, true] => (rivals[1], rivals[0]),
            _ => return false,
        };
        later.entry.template == custom.entry.template || custom.deploys_after(earlier)
    })
}

fn report<'a>(
    resources: &AppResources<'_, 'a>,
    first: (ResourceView<'_, 'a>, &HeldPlace),
    second: (ResourceView<'_, 'a>, &HeldPlace),
    findings: &mut Findings,
) {
    let (resource, place) = second;
    let what = place.rule.what;
    let [earlier, property] = [first.1, place].map(|place| place.properties.first().map_or("", |path| path));
    let is_certain = place.has_source && first.1.has_source && !may_be_freed(resources, [first.0, resource]);
    let change =
        if property.is_empty() { "keep one".to_owned() } else { format!("give each its own `{property}`") };
    let (check, cause, help) = match place.rule.on_clash {
        OnClash::Overwrites => (
            Check::PLACE_SHARED,
            format!(
                "two resources each set {what}, so the last to deploy wins, and deleting either undoes both"
            ),
            if place.rule.is_a_name { change } else { "merge them into one".to_owned() },
        ),
        OnClash::Refused if is_certain && place.rule.is_a_name => (
            Check::NAME_CLASH,
            format!(
                "two resources of type `{}` have the same {}",
                resource.type_name(),
                quoted(&place.properties)
            ),
            "give each its own, or let CloudFormation choose the name".to_owned(),
        ),
        OnClash::Refused => {
            let is_certain = is_certain && resource.conditions().is_empty();
            let check = if is_certain { Check::PLACE_TAKEN } else { Check::PLACE_SHARED };
            (check, format!("another resource already holds {what}"), change)
        }
    };
    findings
        .report(check, first.0, earlier, cause, help)
        .by_rule(&place.rule.name)
        .and(resource, property, "");
}
