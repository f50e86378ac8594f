//! APIs with many routes.

use formwork::prelude::*;
use formwork_aws::{apigateway, apigatewayv2, lambda, prelude::*};

use crate::hub::{PER_STACK, around, function};

fn key(number: usize) -> String {
    format!("GET /group{}/item{number}", number / 10)
}

pub fn http_to_one_function(routes: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| {
        (hub.http_api("Http", apigatewayv2::Api::new()), hub.function("Handler", function()))
    };
    around(routes, fill, |scope, (api, handler), number| {
        scope.http_route("Route", api, &key(number), &handler.function, |route| route);
    })
}

pub fn http_to_many_functions(routes: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| hub.http_api("Http", apigatewayv2::Api::new());
    around(routes, fill, |scope, api, number| {
        let handler = scope.function("Handler", function());
        scope.http_route("Route", api, &key(number), &handler.function, |route| route);
    })
}

pub fn rest_to_one_function(routes: usize) -> Vec<Stack> {
    let mut hub = Stack::new("Hub");
    let handler = hub.function("Handler", function());
    let mut stacks = rest(routes, |_, _| handler.function.clone());
    stacks.push(hub);
    stacks
}

pub fn rest_to_many_functions(routes: usize) -> Vec<Stack> {
    rest(routes, |stack, number| stack.function(&format!("Handler{number}"), function()).function)
}

/// A REST API's routes are in its own stack, so each stack has an API.
fn rest(routes: usize, handler: impl Fn(&mut Stack, usize) -> Handle<lambda::Function>) -> Vec<Stack> {
    let stack = |first: usize| {
        let mut stack = Stack::new(format!("Api{first}"));
        let mut api = stack.rest_api("Rest", apigateway::RestApi::new(), |stage| stage);
        for number in first..routes.min(first + PER_STACK) {
            let handler = handler(&mut stack, number);
            stack.rest_route("Routes", &mut api, &key(number), &handler, |method| method);
        }
        stack
    };
    (0..routes).step_by(PER_STACK).map(stack).collect()
}
