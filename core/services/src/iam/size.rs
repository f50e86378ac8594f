//! The limits on the size of policies. A value that is not known counts at its shortest, and white space not at all.

use std::collections::HashMap;

use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::term::Term;
use formwork_tables::PolicySite;

use super::directory::Directory;
use super::kinds::most_inline;
use super::review::Review;
use super::select::Occurrence;
use crate::view::Findings;

/// The inline policies of each role, user and group.
#[derive(Default)]
pub(super) struct Sizes(Vec<(ElementId, Inline)>);

struct Inline {
    holder: ElementId,
    site: &'static PolicySite,
    /// Among the holder's policies at that place.
    position: usize,
    size: usize,
}

impl Sizes {
    pub fn count(&mut self, review: &mut Review, position: usize) {
        let site = review.site;
        let holder = review.holder;
        let at = review.whole();
        if !at.is_certain || site.limit.is_none() && site.inline_name.is_none() {
            return;
        }
        let directory = &review.policies.directory;
        let size = shortest(directory, &review.document.value);
        let mut limit = site.limit;
        for &(kind, path) in site.governs.iter().filter(|_| site.inline_name.is_some()) {
            for found in directory.select(holder, path) {
                match directory.locate(&found.value, &[kind], holder) {
                    _ if found.presence != Occurrence::Certain => {}
                    Some(owner) => {
                        let inline = Inline { holder: holder.id, site, position, size };
                        self.0.push((owner.resource.id, inline));
                    }
                    // A list that only a deployment knows may be empty.
                    None if found.value.text().is_some() => limit = Some(most_inline(kind)),
                    None => {}
                }
            }
        }
        if let Some(limit) = limit.filter(|limit| size > *limit) {
            let cause = format!("the policy has at least {size} characters, and may have {limit}");
            review.report(Check::POLICY_SIZE, at, cause, "merge statements, use wildcards, or split it");
        }
    }

    pub fn report(self, directory: &Directory, findings: &mut Findings) {
        for (owner, policies) in SortedMap::grouping(self.0) {
            let Some(owner) = directory.target(owner) else { continue };
            let kind = owner.kind();
            let limit = most_inline(kind);
            if policies.iter().map(|policy| policy.size).sum::<usize>() <= limit {
                continue;
            }
            // A policy replaces another of its name.
            let mut by_name = HashMap::new();
            let mut names = HashMap::new();
            for Inline { holder, site, position, size } in &policies {
                let all = names.entry(*holder).or_insert_with(|| {
                    directory.select(directory.resources.get(*holder), site.inline_name.unwrap_or_default())
                });
                let name = all.get(*position).map(|name| name.value.clone());
                let largest = by_name.entry(name).or_insert(0);
                *largest = (*largest).max(*size);
            }
            let size: usize = by_name.into_values().sum();
            if size > limit {
                let cause = format!(
                    "the inline policies of a {kind} may have {limit} characters together, and these have at least {size}"
                );
                let help = "move statements into an `iam::ManagedPolicy`, as `stack.allow` does";
                let finding = findings.report(Check::POLICY_SIZE, owner.resource, "", cause, help);
                const MOST_SHOWN: usize = 5;
                for policy in
                    policies.iter().filter(|policy| policy.holder != owner.resource.id).take(MOST_SHOWN)
                {
                    let note = format!("{} characters", policy.size);
                    finding.and(directory.resources.get(policy.holder), policy.site.path, &note);
                }
            }
        }
    }
}

/// The permissions of a function, or of one of its aliases, are the statements of one policy.
pub(super) fn permissions(directory: &Directory, findings: &mut Findings) {
    /// From recall: about what the generated `Sid` and the generated names in a statement add.
    const GENERATED: usize = 100;
    const TYPE: &str = "AWS::Lambda::Permission";
    let limit = most_inline("function");
    let Some(site) = PolicySite::all().iter().find(|site| site.type_name == TYPE) else { return };
    let mut by_function = Vec::new();
    for permission in directory.resources.of_type(TYPE) {
        if let Some(function) =
            directory.locate(&permission.property("FunctionName"), &["function"], permission)
        {
            by_function.push((function.resource.id, permission));
        }
    }
    for (function, permissions) in
        SortedMap::grouping(by_function).into_iter().filter(|(_, all)| all.len() > 1)
    {
        let Some(function) = directory.target(function) else { continue };
        let resource = r#""ResourceView":"","#.len() + directory.spell_form(function, &["{arn}"]).shortest();
        let statements = permissions.iter().flat_map(|permission| directory.statements(*permission, site));
        let sizes = statements.filter(|it| it.is_certain).map(|it| resource + shortest(directory, &it.body));
        let (count, size) = sizes.fold((0, 0), |(count, total), size| (count + 1, total + size));
        if size + count * GENERATED > limit {
            let cause = format!(
                "a function's policy may have {limit} characters, and its {count} permissions have {size} without their generated names"
            );
            let help =
                "let one permission cover several sources with a wildcard, or let the callers use a role";
            findings.report(Check::POLICY_SIZE, function.resource, "", cause, help).is_certain = size > limit;
        }
    }
}

/// The length of a value as JSON.
fn shortest<'a>(directory: &Directory<'_, 'a>, value: &Term<'a>) -> usize {
    let enclosed = |lengths: &mut dyn Iterator<Item = usize>| {
        1 + lengths.filter(|length| *length > 0).map(|length| length + 1).sum::<usize>()
    };
    match (value, value.branches()) {
        (Term::Absent, _) => 0,
        (_, Some([_, yes, no])) => shortest(directory, yes).min(shortest(directory, no)),
        // A service may drop the brackets around a single item.
        (Term::List(items), _) if items.len() == 1 => shortest(directory, &items[0]),
        (Term::List(items), _) => enclosed(&mut items.iter().map(|item| shortest(directory, item))),
        (Term::Map(members), _) => enclosed(&mut members.iter().map(|(key, member)| {
            let length = shortest(directory, member);
            if length == 0 { 0 } else { key.len() + "\"\":".len() + length }
        })),
        (Term::Text(text), _) if value.known_text().is_some() => {
            // A number or a boolean may have no quotes.
            let quotes = if text.parse::<f64>().is_ok() || text.parse::<bool>().is_ok() { 0 } else { 2 };
            quotes + text.chars().filter(|character| !character.is_whitespace()).count()
        }
        (Term::Concat(_) | Term::Attribute(..) | Term::Pseudo(_), _) => 2 + directory.spell(value).shortest(),
        _ => 0,
    }
}
