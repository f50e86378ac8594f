//! Hands the table's reader a resource and as much of the app around it as the table's paths can reach.

use std::collections::HashSet;

use formwork::{Deferred, Json, Token, json};
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::environment::Environment;
use formwork_cfn::expr::Expr;
use formwork_services::needs::{self, Neighbour, WiringNeeds};

use super::Piece;
use crate::iam::allow::Any;

/// The most references that a path follows: from an address to its instance, its subnet and its VPC.
const FARTHEST: usize = 3;

/// What a resource needs, and the resources that its positions stand for.
#[inline]
pub(super) fn needs_of(app: &mut Deferred<'_>, resource: &Any) -> (WiringNeeds, Vec<Any>) {
    let type_name = app.type_name(resource).unwrap_or_default().to_owned();
    let whole = Piece { resource, type_name: &type_name, properties: properties_of(app, resource) };
    search(app, whole, resource, &needs::awaited_types(&type_name))
}

/// The same for a piece in the account and region of `beside`.
#[inline]
pub(super) fn needs_of_piece(app: &mut Deferred<'_>, piece: Piece, beside: &Any) -> (WiringNeeds, Vec<Any>) {
    search(app, piece, beside, &[])
}

#[inline]
pub(super) fn properties_of(app: &Deferred<'_>, resource: &Any) -> Token<Json> {
    app.property(resource, [""; 0]).unwrap_or_else(|| json!({}))
}

#[inline]
fn search(
    app: &mut Deferred<'_>,
    first: Piece,
    beside: &Any,
    awaited_types: &[String],
) -> (WiringNeeds, Vec<Any>) {
    let mut seen = HashSet::from([app.path(first.resource)]);
    let mut near = vec![(first.resource.clone(), 0)];
    let mut neighbours = Vec::new();
    while let Some((next, distance)) = near.get(neighbours.len()).cloned() {
        let (type_name, properties, place) = match neighbours.is_empty() {
            true => (first.type_name.to_owned(), first.properties.clone(), beside),
            false => (app.type_name(&next).unwrap_or_default().to_owned(), properties_of(app, &next), &next),
        };
        let mut found = Vec::new();
        for referent in app.referents(&properties).into_iter().chain(app.outside_referents(&properties)) {
            // A chain of one type, such as the path of a REST API, is followed to its end.
            let step = usize::from(app.type_name(&referent) != Some(&type_name));
            found.add_all((distance + step <= FARTHEST).then_some((referent, distance + step)));
        }
        for awaited in awaited_types.iter().filter(|_| !awaited_types.contains(&type_name)) {
            found.add_all(app.users(&next, awaited).into_iter().map(|user| (user, FARTHEST)));
        }
        near.add_all(found.into_iter().filter(|(other, _)| seen.insert(app.path(other))));
        let [account, region] = [app.account(place), app.region(place)].map(|known| known.map(str::to_owned));
        let environment = Environment { account, region };
        neighbours.push(Neighbour {
            path: next.address.path,
            type_name,
            properties: properties.0,
            environment,
        });
    }
    (needs::of_first(&neighbours), near.into_iter().map(|(resource, _)| resource).collected())
}

#[inline]
pub(super) fn token(value: Expr) -> Token<String> {
    let mut token = Token::new("");
    token.0 = value;
    token
}
