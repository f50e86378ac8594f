//! What a large estate has beside its parts: shared networks, nested stacks, aspects, and resources of others.

use formwork::prelude::*;
use formwork_aws::ecs::FargateService;
use formwork_aws::{Existing, ec2, kms, lambda, prelude::*, rds, sns, sqs};

use crate::hub::{around, function};
use crate::tenants;

pub fn services_in_one_network(count: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| {
        let network = hub.network("Vpc", ec2::Network::new("10.0.0.0/16"));
        (hub.database("Database", &network, rds::Database::postgres("17")), network)
    };
    around(count, fill, |scope, (database, network), _| {
        let server =
            FargateService::from_registry("nginx").env("PGHOST", database.instance.endpoint_address());
        let server = scope.fargate_service("Server", network, server);
        scope.connect("Query", &server.service, &database.instance);
    })
}

pub fn nested_stacks(count: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| (hub.add("Key", kms::Key::new()), hub.add("Topic", sns::Topic::new()));
    around(count, fill, |scope, (key, topic), _| {
        let queue = scope.add("Queue", sqs::Queue::new().kms_master_key_id(key));
        let nested = scope.nested_stack("Inner");
        let worker =
            nested.function("Worker", function().env("TOPIC", topic.reference().strength(Strength::Weak)));
        nested.connect("Drain", &queue, &worker);
        nested.allow("Announce", &worker, [topic.allow_publish()]);
    })
}

pub fn existing_queues(count: usize) -> Vec<Stack> {
    around(
        count,
        |_| (),
        |scope, (), number| {
            let arn = format!("arn:aws:sqs:eu-west-1:111111111111:queue{number}");
            let queue = scope.existing("Queue", Existing::<sqs::Queue>::arn(arn));
            let worker = scope.function("Worker", function());
            scope.connect("Drain", &queue, &worker);
        },
    )
}

pub fn tenants_with_aspects(count: usize) -> Vec<Stack> {
    let mut stacks = tenants::stacks(count);
    for stack in &mut stacks {
        stack.tag("team", "platform");
        stack.aspect(|function: &mut lambda::Function| function.memory_size.set(512));
    }
    stacks
}
