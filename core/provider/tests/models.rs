//! The plain values that `#[model]` defines. No name of `formwork` resolves here, as in a handler's build.

use formwork_provider::model;
use serde_json::{from_value, json, to_value};

#[model]
#[derive(Resource)]
#[formwork(type_name = "Custom::Route", attributes(arn: RouteArn = "Arn", hits: i64 = "Stats.Hits"))]
struct Route {
    #[formwork(required)]
    service_token: Prop<String>,
    #[formwork(required, identifier)]
    name: Prop<formwork_aws::accepts::RoleArn>,
    #[formwork(name = "TTL")]
    ttl: Prop<i64>,
    #[model(text)]
    queues: Prop<Vec<QueueUrl>>,
    weights: Prop<Map<Vec<f64>>>,
    rule: Prop<Rule>,
    #[formwork(write_only)]
    r#type: Prop<String>,
}

#[model]
#[derive(Property)]
#[formwork(open)]
struct Rule {
    enabled: Prop<bool>,
    not: Prop<Rule>,
    method: Prop<Method>,
    #[model(boxed)]
    target: Prop<Target>,
    ports: Prop<Vec<Port>>,
    #[formwork(rest)]
    rest: Prop<Map<Json>>,
}

#[model]
#[derive(Enum)]
#[formwork(ignore_case)]
enum Method {
    #[formwork(name = "GET")]
    Get,
    #[formwork(name = "PUT")]
    Put,
}

#[model]
#[derive(Property)]
enum Target {
    Url(Token<String>),
    Rule(Token<Rule>),
}

#[model]
#[derive(Property)]
#[formwork(untagged)]
enum Port {
    Range(Token<Range>),
    Named(Token<Named>),
    Number(Token<i64>),
}

#[model]
#[derive(Property)]
struct Range {
    from: Prop<i64>,
}

#[model]
#[derive(Property)]
struct Named {
    name: Prop<String>,
}

#[test]
fn text_is_read_as_what_it_is_at_any_depth() {
    let route: RouteModel = from_value(json!({
        "Name": "a", "TTL": "60", "Queues": ["q"], "Weights": { "x": ["0.5"] }, "Stats": { "Hits": "2" }, "Arn": null,
        "Rule": {
            "Not": { "Enabled": "false" }, "Method": "put", "Target": { "Rule": { "Enabled": "True" } },
            "Ports": ["80", { "From": "1" }, { "Name": "http" }], "Extra": "1",
        },
    }))
    .unwrap();
    assert_eq!((route.ttl, route.hits), (Some(60), Some(2)));
    assert_eq!(route.rule.as_ref().unwrap().method, Some(MethodModel::Put));
    let typed = json!({
        "Name": "a", "TTL": 60, "Queues": ["q"], "Weights": { "x": [0.5] }, "Stats": { "Hits": 2 },
        "Rule": {
            "Not": { "Enabled": false }, "Method": "PUT", "Target": { "Rule": { "Enabled": true } },
            "Ports": [80, { "From": 1 }, { "Name": "http" }], "Extra": "1",
        },
    });
    assert_eq!(to_value(&route).unwrap(), typed);
    assert_eq!(from_value::<RouteModel>(typed).unwrap(), route);
    assert_eq!(to_value(RouteId::new("a")).unwrap(), json!({ "Name": "a" }));
}

#[test]
fn an_error_names_the_place_and_not_the_value() {
    for (key, value, expected) in [
        ("Name", json!(null), "`Name` is required"),
        ("TTL", json!("1.5"), "`TTL` must be a whole number"),
        ("Weights", json!({ "x": ["1", "NaN"] }), "`Weights/x/1` must be a number"),
        ("Queues", json!("q"), "`Queues` must be a list"),
        ("Rule", json!({ "Not": { "Method": "POST" } }), "`Rule/Not/Method` must be one of GET, PUT"),
        ("Rule", json!({ "Target": {} }), "`Rule/Target` must be an object with one key of Url, Rule"),
        ("Rule", json!({ "Ports": ["http"] }), "`Rule/Ports/0` must be in one of its shapes"),
    ] {
        let mut properties = json!({ "Name": "a" });
        properties[key] = value;
        assert_eq!(from_value::<RouteModel>(properties).unwrap_err().to_string(), expected);
    }
}

#[test]
fn debug_leaves_out_write_only_properties() {
    let route = RouteModel { r#type: Some("hunter2".into()), ..RouteModel::new("a") };
    assert_eq!(format!("{route:?}"), r#"Custom::Route {"Name":"a"}"#);
}
