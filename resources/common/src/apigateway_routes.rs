//! What the routes of HTTP APIs and of REST APIs share.

/// The method and the path of a route, as a pattern in an ARN.
pub(crate) fn requests_of(route_key: &str) -> String {
    let Some((method, path)) = route_key.split_once(' ') else { return route_key.to_owned() };
    let segments: Vec<_> =
        path.split('/').map(|segment| if segment.starts_with('{') { "*" } else { segment }).collect();
    format!("{}{}", if method == "ANY" { "*" } else { method }, segments.join("/"))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_route_permits_its_own_requests() {
        let routes = ["POST /orders", "ANY /orders/{id}/items", "GET /{proxy+}", "$default"];
        assert_eq!(routes.map(super::requests_of), ["POST/orders", "*/orders/*/items", "GET/*", "$default"]);
    }
}
