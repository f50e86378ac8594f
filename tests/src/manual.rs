//! Makes the Rust examples of the manual doctests.

macro_rules! pages {
    ($($module:ident: $file:literal,)*) => {
        $(
            #[cfg(doctest)]
            #[doc = include_str!(concat!("../../docs/", $file))]
            mod $module {}
        )*

        #[test]
        fn every_page_is_tested_and_in_the_readme() {
            for page in std::fs::read_dir("../docs").unwrap() {
                let name = page.unwrap().file_name().into_string().unwrap();
                assert!([$($file),*].contains(&name.as_str()), "{name} is not tested");
                assert!(include_str!("../../README.md").contains(&format!("(docs/{name})")), "{name} is not linked");
            }
        }
    };
}

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
mod readme {}

pages! {
    architecture: "architecture.md",
    catalog: "catalog.md",
    checking_templates: "checking-templates.md",
    checks: "checks.md",
    ci: "ci.md",
    comparison: "comparison.md",
    connections: "connections.md",
    deploying: "deploying.md",
    importing: "importing.md",
    limits: "limits.md",
    lookups: "lookups.md",
    overrides: "overrides.md",
    parts: "parts.md",
    own_types: "own-types.md",
    performance: "performance.md",
    permissions: "permissions.md",
    providers: "providers.md",
    references: "references.md",
    service_rules: "service-rules.md",
    services: "services.md",
    testing: "testing.md",
    tutorial: "tutorial.md",
    updates: "updates.md",
}
