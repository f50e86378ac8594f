//! Makes the users of a resource wait for the parts that complete it, such as a role's policy,
//! wherever that makes no cycle.

use std::collections::HashSet;

use formwork_cfn::Problem;
use formwork_cfn::collecting::OrEmpty;
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::diagnostic::problem::Source;
use formwork_cfn::section::Section;
use formwork_cfn::sorting::SharedSort;

use super::dependencies::write_depends_on;
use crate::model::neighbours::Neighbours;
use crate::model::{Link, Model};

/// A part completes a whole, as a policy does its role. Each user of the whole gets a `DependsOn` on the part.
/// Where the part itself needs that user, this would be a cycle, so the search goes on to the user's own users.
pub(crate) fn order_users(model: &mut Model, problems: &mut Vec<Problem>) {
    let parts = parts(model, problems);
    if parts.is_empty() {
        return;
    }
    let mut neighbours = Neighbours::of(model);
    let mut depends_on = Vec::new();
    let completes = |pair| parts.binary_search_by_key(&pair, |(pair, _)| *pair).is_ok();
    for &((part, whole), source) in &parts {
        let before_part = neighbours.before(part);
        let condition = model[part].body.get("Condition").cloned();
        let mut seen = HashSet::new();
        let mut open = vec![whole];
        while let Some(used) = open.pop() {
            for user in neighbours.users.get(&used).cloned().unwrap_or_default() {
                let is_resource = model[user].section == Section::Resources;
                if !is_resource || completes((user, whole)) || !seen.insert(user) {
                    continue;
                }
                // A user cannot wait for a part whose condition may leave it out while the user exists.
                let may_miss_part =
                    condition.is_some() && model[user].body.get("Condition") != condition.as_ref();
                if before_part.contains(&user) || may_miss_part {
                    open.push(user);
                } else {
                    neighbours.add(user, part);
                    depends_on.push((user, part));
                    model.link(Link {
                        from: user,
                        to: part,
                        property: "DependsOn".into(),
                        read: None,
                        source,
                    });
                }
            }
        }
    }
    write_depends_on(model, depends_on);
}

/// Each pair of a part and the resource that it completes, in order.
fn parts(model: &Model, problems: &mut Vec<Problem>) -> Vec<((ElementId, ElementId), Source)> {
    let mut parts = Vec::new();
    for part in model.element_ids() {
        for (path, source) in model[part].options.as_ref().map(|options| &options.completes).or_empty() {
            let place = || model.place(part, "").source(source);
            match model.element_at.get(path, Section::Resources) {
                Some(whole) if model[whole].template == model[part].template => {
                    parts.push(((part, whole), *source));
                }
                Some(whole) => problems.push(
                    Problem::fatal(format!("`{}` belongs with `{path}`, in another stack", model[part].path))
                        .at(place())
                        .at(model.place(whole, ""))
                        .help(format!("add it to `{}`", model.template_path(model[whole].template))),
                ),
                None => problems.push(
                    Problem::fatal(format!(
                        "`{}` belongs with `{path}`, which is not in the app",
                        model[part].path
                    ))
                    .at(place())
                    .help("add its stack with `App::stack`"),
                ),
            }
        }
    }
    parts.order_by(|a, b| a.0.cmp(&b.0));
    parts.dedup_by_key(|(pair, _)| *pair);
    parts
}
