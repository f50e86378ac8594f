//! Permissions that follow from what a resource or its code says that it calls.

use formwork::prelude::*;
use formwork_aws::dynamodb::{Table, table::AttributeType};
use formwork_aws::stepfunctions::{StateMachine, Step, Task, Workflow};
use formwork_aws::{events, kms, pipes, prelude::*, s3, sqs};
use formwork_needs::{Bucket, Needs, Produce, Queue, Read, ReadWrite};

use crate::hub::{around, function};

/// A pipe from a queue to the shared bus, and a rule of that bus that starts a machine.
pub fn pipes_and_machines(count: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| {
        (hub.add("Key", kms::Key::new()), hub.add("Bus", events::EventBus::new().name("orders")))
    };
    around(count, fill, |scope, (key, bus), number| {
        let jobs = scope.add("Jobs", sqs::Queue::new().kms_master_key_id(key));
        let pipe = scope.add("Pipe", pipes::Pipe::new().source(jobs.arn()).target(bus.arn()));
        scope.wire("Forward", &pipe);

        let send = json!({
            "Type": "Task", "Resource": "arn:aws:states:::sqs:sendMessage", "End": true,
            "Parameters": { "QueueUrl": jobs.reference(), "MessageBody.$": "$" },
        });
        let definition = json!({ "StartAt": "Send", "States": { "Send": send } });
        let machine = scope.add("Machine", StateMachine::new().definition_string(definition.to_json_text()));
        scope.wire("Send", &machine);

        let rule = events::Rule::new()
            .event_bus_name(bus)
            .event_pattern(json!({ "source": [format!("source{number}")] }))
            .targets([events::rule::Target::new().id("Machine").arn(machine.arn())]);
        let rule = scope.add("Rule", rule);
        scope.wire("Start", &rule);
    })
}

pub fn long_workflow(steps: usize) -> Vec<Stack> {
    let mut stack = Stack::new("Main");
    let workers = Vec::from_iter((0..10).map(|it| stack.function(&format!("Worker{it}"), function())));
    let step = |number: usize| Task::invoke(&format!("Step{number}"), &workers[number % 10].function);
    stack.workflow("Flow", (0..steps).map(step).fold(Workflow::new(Step::pass("First")), Workflow::then));
    vec![stack]
}

#[derive(Needs)]
#[expect(dead_code, reason = "only a function's code reads its needs")]
struct Checkout {
    orders: formwork_needs::Table<ReadWrite>,
    receipts: Queue<Produce>,
    catalog: Bucket<Read>,
}

pub fn needs(count: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| (hub.add("Key", kms::Key::new()), hub.add("Catalog", s3::Bucket::new()));
    around(count, fill, |scope, (key, catalog), _| {
        let orders = scope.add("Orders", Table::keyed_by("id", AttributeType::S));
        let receipts = scope.add("Receipts", sqs::Queue::new().kms_master_key_id(key));
        let given = Checkout::given().orders(&orders).receipts(&receipts).catalog(catalog);
        scope.function("Checkout", function().needs(given));
    })
}
