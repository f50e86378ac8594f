//! Who imports the exports of deployed stacks, by CloudFormation's own account.

use std::collections::HashMap;

use anyhow::Result;

use super::LiveStack;
use crate::aws::side_by_side;
use crate::aws::stacks::Described;

pub struct Import<'a> {
    pub exporter: &'a LiveStack,
    pub export: String,
    /// The name of the importing stack, which may be a nested one.
    pub importer: String,
    /// The known stack that the importer is, or is nested in.
    pub within: Option<&'a LiveStack>,
}

/// The imports of the first `exporters` of the `known` stacks.
pub async fn find<'a>(known: &[&'a LiveStack], exporters: usize) -> Result<Vec<Import<'a>>> {
    let families = side_by_side(known.iter().map(|stack| family(stack))).await?;
    let mut homes = HashMap::new();
    for (&stack, family) in known.iter().zip(&families) {
        homes.extend(
            family.iter().filter_map(|it| Some(((stack.environment(), it.details.stack_name()?), stack))),
        );
    }
    let homes = &homes;
    let exports = known.iter().zip(&families).take(exporters).flat_map(|(&exporter, family)| {
        family.iter().flat_map(Described::exports).map(move |export| (exporter, export))
    });
    let reads = exports.map(|(exporter, export)| async move {
        let import = |importer: String| {
            let within = homes.get(&(exporter.environment(), importer.as_str())).copied();
            Import { exporter, export: export.to_owned(), importer, within }
        };
        Ok(exporter.session.importers(export).await?.into_iter().map(import).collect::<Vec<_>>())
    });
    Ok(side_by_side(reads).await?.into_iter().flatten().collect())
}

/// The stack and all that are nested in it.
async fn family(stack: &LiveStack) -> Result<Vec<Described>> {
    let mut family = Vec::from_iter(stack.existing().cloned());
    let has_nested = stack.template().is_some_and(|template| template.stack_resources().next().is_some());
    let mut next = 0;
    while has_nested && next < family.len() {
        for id in stack.session.nested_stacks(&family[next].id).await?.values() {
            family.extend(stack.session.describe(id).await?);
        }
        next += 1;
    }
    Ok(family)
}
