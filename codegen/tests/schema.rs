//! `formwork::schema`, whose output is the input of `formwork generate`.

use std::fs;

use formwork::{Prop, Resource, schema};
use formwork_codegen::generate::generate;
use formwork_codegen::scaffold::{Package, Source};
use serde_json::json;

#[derive(Resource)]
#[formwork(type_name = "Acme::Db::Table", attributes(url: String = "Url"))]
struct Table {
    #[formwork(required, identifier, create_only)]
    name: Prop<String>,
    rows: Prop<i64>,
}

#[derive(Resource)]
#[formwork(type_name = "Acme::Db::Nameless")]
struct Nameless {
    rows: Prop<i64>,
}

#[test]
fn a_struct_gives_a_schema_from_which_the_same_struct_is_generated() {
    let schema = schema::of::<Table>("A table.").unwrap().to_value();
    assert_eq!(schema["required"], json!(["Name"]));
    assert_eq!(schema["primaryIdentifier"], json!(["/properties/Name"]));
    assert_eq!(schema["createOnlyProperties"], json!(["/properties/Name"]));
    assert_eq!(schema["readOnlyProperties"], json!(["/properties/Url"]));

    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("table.json");
    fs::write(&file, schema.to_string()).unwrap();
    let package = Package::library("acme", &Source::Registry).unwrap();
    let generated = generate(&[file], package, &dir.path().join("acme")).unwrap();
    let source = generated.folder.get("src/generated/db/table.rs").unwrap();
    for part in ["pub name: Prop<String>", "pub rows: Prop<i64>", r#"url: String = "Url""#] {
        assert!(source.contains(part), "{source}");
    }
}

#[test]
fn what_the_registry_would_not_take_is_refused() {
    assert!(schema::of::<Nameless>("").unwrap_err().to_string().contains("has no primary identifier"));
}
