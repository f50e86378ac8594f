//! What a plan is told beyond the two assemblies.

use std::collections::BTreeMap;
use std::path::PathBuf;

use formwork_cfn::collecting::Collected;
use formwork_cfn::facts::Lifecycle;
use formwork_tables::wildcard;

/// The options of `plan`, and what a deployer knows of the live stacks.
#[derive(Clone, Debug, Default)]
pub struct PlanOptions {
    /// Patterns of the stacks to deploy, which also select what those depend on. With none, every stack is.
    /// The rest count as staying as they are deployed.
    pub stacks: Vec<String>,
    /// Select only the stacks that match a pattern, and not those that they depend on.
    pub exclusively: bool,
    /// Where to write the stages.
    pub stages: Option<PathBuf>,
    /// The caller deploys the stages itself. It gets their edits, no stage is written, and a hazard that they cure is
    /// not open.
    pub applies_stages: bool,
    /// The old assembly is what a deployer has read from the accounts.
    pub is_live: bool,
    /// Values from outside are to be read again, even for templates that stay the same.
    pub is_forced: bool,
    /// The stacks are being deleted, consumers first, so the references between them are no concern.
    pub is_deletion: bool,
    /// The ids of accepted hazards.
    pub acknowledged: Vec<String>,
    /// Shows the values of environment variables, unless they look secret.
    pub show_values: bool,
    /// The facts of types that the new assembly does not record, from their schemas.
    pub types: BTreeMap<String, Lifecycle>,
    /// The real values of parameters.
    pub parameters: Vec<ParameterValue>,
    /// Who imports the app's exports from outside it.
    pub outside_imports: Vec<OutsideImport>,
    /// The exports whose importers could not be listed, as pairs of stack path and export name.
    pub unlisted_exports: Vec<(String, String)>,
}

/// The values of a top-level stack's parameter; for one of an SSM type, what it resolves to. `None` is unknown, and may differ.
#[derive(Clone, Debug)]
pub struct ParameterValue {
    /// The stack's construct path.
    pub stack: String,
    /// The parameter's logical id.
    pub name: String,
    /// Its value now.
    pub deployed: Option<String>,
    /// Its value after the update.
    pub next: Option<String>,
}

/// An import by a stack that is in neither assembly.
#[derive(Clone, Debug)]
pub struct OutsideImport {
    /// The construct path of the stack that exports.
    pub stack: String,
    /// The export's name.
    pub export: String,
    /// The name of the stack that imports.
    pub importer: String,
}

/// Whether a pattern selects a stack, as for the CDK CLI: `*` is any text within one id, and `**` any number of ids.
pub fn selects(pattern: &str, stack_path: &str) -> bool {
    let (pattern, path): (Vec<_>, Vec<_>) =
        (pattern.split('/').collected(), stack_path.split('/').collected());
    wildcard::matches_items(&pattern, &path, &"**", &|pattern, id| wildcard::matches(pattern, id))
}

#[cfg(test)]
mod tests {
    use super::selects;

    #[test]
    fn one_star_stays_within_an_id() {
        for pattern in ["Prod/Data", "Prod/*", "*/D*a", "**", "**/Data", "Prod/**"] {
            assert!(selects(pattern, "Prod/Data"), "{pattern}");
        }
        for pattern in ["Prod", "*", "Data", "Prod/*/*", "Dev/*", "Prod/D*t"] {
            assert!(!selects(pattern, "Prod/Data"), "{pattern}");
        }
    }
}
