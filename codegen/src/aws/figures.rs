//! What a catalog holds, in numbers.

use std::collections::{BTreeMap, BTreeSet};

use crate::catalog::{Catalog, DefinitionKind, Type};
use crate::kinds;

pub(super) fn report(catalog: &Catalog) -> String {
    let resources = || catalog.resources.values();
    let definitions = || resources().flat_map(|resource| resource.types.values());
    let count = |shape| definitions().filter(|definition| definition.shape == shape).count();
    let services: BTreeSet<_> = resources().map(|resource| &resource.service).collect();
    let features: BTreeSet<_> = resources().map(|resource| &resource.feature).collect();
    let mut report = format!(
        "{} resource types in {} services, behind {} features\n{} structs, {} enums, {} unions, {} attributes\n",
        catalog.resources.len(),
        services.len(),
        features.len() + 2,
        count(DefinitionKind::Struct),
        count(DefinitionKind::Enum),
        count(DefinitionKind::Keyed) + count(DefinitionKind::Untagged),
        resources().map(|resource| resource.attributes.len()).sum::<usize>(),
    );

    let properties: Vec<_> =
        definitions().filter(|d| d.shape != DefinitionKind::Enum).flat_map(|d| &d.members).collect();
    let mut reasons = BTreeMap::new();
    for member in properties.iter().filter(|member| *member.ty.leaf() == Type::Json) {
        *reasons.entry(member.evidence.untyped.unwrap_or("unexplained")).or_insert(0) += 1;
    }
    report += &format!(
        "{} properties, of which untyped JSON: {}\n",
        properties.len(),
        share(reasons.values().sum(), properties.len())
    );
    report.extend(reasons.iter().map(|(reason, count)| format!("  {count:5} {reason}\n")));

    let references: Vec<_> =
        resources().flat_map(kinds::reference_like).map(|(_, member)| member.ty.leaf()).collect();
    let strict = references.iter().filter(|ty| matches!(ty, Type::Set(_))).count();
    let any_arn = references.iter().filter(|ty| ***ty == Type::AnyArn).count();
    let all_strict = properties.iter().filter(|member| matches!(member.ty.leaf(), Type::Set(_))).count();
    report += &format!(
        "{} text properties are named like references\n  {} take only their own kinds\n  {} take any ARN\n\
         {all_strict} properties in all take only their own kinds\n{} kinds, {} sets, {} stand-ins\n",
        references.len(),
        share(strict, references.len()),
        share(any_arn, references.len()),
        catalog.vocabulary.kinds.len(),
        catalog.vocabulary.sets.len(),
        resources().map(|resource| resource.stands_for.len()).sum::<usize>(),
    );
    report
}

fn share(part: usize, whole: usize) -> String {
    format!("{part} ({:.1}%)", 100.0 * part as f64 / whole as f64)
}
