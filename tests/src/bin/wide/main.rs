//! The apps of the wide benchmark, tests/bench/wide.py, each at any size.
//!
//! They are a program of their own, so that `workload` links and starts only what a plain app does.

mod assertions;
mod connections;
mod estate;
mod hub;
mod routes;
mod tenants;
mod wired;

use formwork::prelude::*;
use formwork_aws::{sns, sqs, ssm};
use formwork_tests::workload;

const USAGE: &str = "usage: wide APP SIZE COMMAND... | wide test KIND TENANTS";

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    run(&arguments).unwrap_or_else(|| {
        eprintln!("{USAGE}");
        64.into()
    })
}

fn run(arguments: &[String]) -> Option<ExitCode> {
    match arguments {
        [test, kind, size] if test == "test" => assertions::run(kind, size.parse().ok()?),
        [name, size, command @ ..] => {
            Some(App::new().stacks(app(name)?(size.parse().ok()?)).run_with(command))
        }
        _ => None,
    }
}

fn app(name: &str) -> Option<fn(usize) -> Vec<Stack>> {
    Some(match name {
        "plain" => |stacks| workload::chain_of_stacks(stacks, 100),
        "tenants" => tenants::stacks,
        "aspects" => estate::tenants_with_aspects,
        "one-network" => estate::services_in_one_network,
        "nested" => estate::nested_stacks,
        "existing" => estate::existing_queues,
        "deployable" => deployable,
        "http-one-function" => routes::http_to_one_function,
        "http-many-functions" => routes::http_to_many_functions,
        "rest-one-function" => routes::rest_to_one_function,
        "rest-many-functions" => routes::rest_to_many_functions,
        "pairs" => connections::pairs,
        "relay" => connections::relay,
        "topics-to-function" => connections::topics_to_function,
        "topics-to-queue" => connections::topics_to_queue,
        "topic-to-queues" => connections::topic_to_queues,
        "bucket-to-queues" => connections::bucket_to_queues,
        "alarms-to-topic" => connections::alarms_to_topic,
        "dead-letters" => connections::dead_letters,
        "clients-to-database" => connections::clients_to_database,
        "one-role" => connections::one_role,
        "one-bucket" => connections::one_bucket,
        "other-account" => connections::other_account,
        "uploads" => connections::uploads,
        "wired" => wired::pipes_and_machines,
        "workflow" => wired::long_workflow,
        "needs" => wired::needs,
        _ => return None,
    })
}

/// Stacks of five resources, which the emulator makes at once. All but the first read its topic.
fn deployable(count: usize) -> Vec<Stack> {
    let name = |number| format!("Of{count}Stack{number}");
    let mut first = Stack::new(name(0));
    let topic = first.add("News", sns::Topic::new());
    let mut stacks = vec![first];
    stacks.extend((1..count).map(|number| Stack::new(name(number))));
    for stack in &mut stacks {
        let queue = stack.add("Jobs", sqs::Queue::new());
        stack.output("Queue", queue.arn());
        for number in 0..4 {
            let value = json!({ "Type": "String", "Value": topic.reference() });
            stack.add(format!("Value{number}"), Untyped::of::<ssm::Parameter>(value));
        }
    }
    stacks
}
