//! A test of the crate that `formwork generate --provider` writes from filter.json.

use acme::mail::{FilterId, FilterModel};
use formwork_provider::{Value, json};

#[test]
fn the_plain_values_read_text() {
    let sent = json!({ "Action": "drop", "Rule": { "Not": { "Rule": { "Limit": "3" } } }, "Id": "f" });
    let filter: FilterModel = serde_json::from_value(sent).unwrap();
    assert_eq!(filter.action.as_str(), "drop");
    assert_eq!(filter.id, Some(FilterId::new("f").id));
    let typed: Value = serde_json::to_value(filter).unwrap();
    assert_eq!(typed["Rule"]["Not"]["Rule"]["Limit"], 3);
}

#[cfg(feature = "app")]
#[test]
fn the_typed_resource_has_the_permissions() {
    let lifecycle = formwork::facts::Facts::of::<acme::mail::Filter>().lifecycle;
    assert_eq!(lifecycle.delete_permissions.unwrap(), ["ses:DeleteReceiptFilter"]);
}
