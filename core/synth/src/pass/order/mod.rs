//! Puts the stacks in deployment order, and refuses cycles of stacks and of resources.

mod cycles;

use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::StackId;
use formwork_cfn::graph::{Edge, Graph};
use formwork_cfn::{Check, Problem};

use crate::model::Model;

pub fn stacks(model: &Model, problems: &mut Vec<Problem>) -> Vec<StackId> {
    let path = |stack: StackId| model.template_path(model[stack].template);
    let mut edges = Vec::new();
    let mut reasons = Vec::new();
    for consumer in (0..model.stacks.len()).map(StackId) {
        for &(producer, ref reason) in &model[consumer].after {
            edges.push(Edge { from: consumer.0, to: producer.0, label: reasons.len() });
            reasons.push((consumer, reason));
            if model[consumer].stage != model[producer].stage {
                let cause = format!(
                    "`{}` depends on `{}`, which is in another stage",
                    path(consumer),
                    path(producer)
                );
                let help = "stages are deployed apart: move one of the stacks, or pass a literal value";
                problems.push(Problem::found(Check::CROSS_STAGE, cause).at(reason.clone()).help(help));
            }
        }
    }
    let search = Graph::new(model.stacks.len(), edges).search(0..model.stacks.len());
    for cycle in search.cycles {
        let names = listed(cycle.iter().map(|&label| path(reasons[label].0).to_string()));
        let problem = Problem::fatal(format!("stacks {names} depend on each other")).help(
            "move one end of a line above into the other end's stack; a weak reference orders stacks too",
        );
        problems.push(cycle.iter().fold(problem, |problem, &label| problem.at(reasons[label].1.clone())));
    }
    search.order.into_iter().map(StackId).collected()
}

pub fn resources(model: &Model, problems: &mut Vec<Problem>) {
    let lifted = |label: usize| model.lift(model.links[label].from, model.links[label].to);
    for cycle in cycles::of_resources(model) {
        let names = listed(
            cycle.iter().filter_map(|&label| lifted(label)).map(|(from, _)| model[from].path.to_string()),
        );
        let verb = if cycle.len() == 1 { "depends on itself" } else { "depend on each other" };
        let problem = Problem::fatal(format!("{names} {verb}"))
            .help("replace one of these references with a literal name, or move it to a resource of its own");
        problems.push(
            cycle.iter().fold(problem, |problem, &label| problem.at(model.link_place(&model.links[label]))),
        );
    }
}

fn listed(names: impl Iterator<Item = String>) -> String {
    const MOST_NAMED: usize = 4;
    let mut names: Vec<_> = names.map(|name| format!("`{name}`")).collected();
    if names.len() > MOST_NAMED + 1 {
        let others = names.split_off(MOST_NAMED).len();
        names.push(format!("{others} more"));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} and {last}", names.join(", ")) }
}
