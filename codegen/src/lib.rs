//! Writes Formwork crates from resource schemas and CloudFormation templates.
//!
//! Most users want this package's program, `formwork`. The manual is the folder `docs` of Formwork's repository: start
//! with `tutorial.md`. `importing.md` and `own-types.md` are about this library.

#[doc(hidden)]
pub mod aws;
mod catalog;
#[doc(hidden)]
pub mod check;
mod emit;
#[doc(hidden)]
pub mod explain;
pub mod generate;
pub mod import;
mod kinds;
mod names;
mod parallel;
mod refresh;
pub mod scaffold;
mod schema;
mod share;
mod template;

/// A template file, in JSON or YAML, as `import` reads it. Warnings go to standard error.
#[doc(hidden)]
pub fn read_template(file: &std::path::Path) -> Result<serde_json::Value, import::Error> {
    let document = formwork_template::read::file(file).map_err(|remark| import::Error(vec![remark]))?;
    document.repeated_keys.into_iter().for_each(|key| warn(key.in_file(file)));
    Ok(document.root.to_json())
}

fn warn(remark: import::Remark) {
    use std::io::Write;
    // A closed standard error must not stop the command.
    let _ = writeln!(std::io::stderr(), "warning: {remark}");
}
