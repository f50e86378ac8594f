//! Many calls of `connect` and `allow`: between separate pairs, and all to one resource.

use formwork::prelude::*;
use formwork_aws::connections::DeadLetters;
use formwork_aws::{ec2, iam, kms, prelude::*, rds, s3, sns, sqs};

use crate::hub::{around, function, in_hub_account, spokes};

fn key(hub: &mut Stack) -> Handle<kms::Key> {
    hub.add("Key", kms::Key::new())
}

/// Only the key is shared.
pub fn pairs(count: usize) -> Vec<Stack> {
    around(count, key, |scope, key, _| {
        let topic = scope.add("Topic", sns::Topic::new().kms_master_key_id(key));
        let queue = scope.add("Queue", sqs::Queue::new().kms_master_key_id(key));
        let worker = scope.function("Worker", function());
        scope.connect("Subscribe", &topic, &queue);
        scope.connect("Drain", &queue, &worker);
    })
}

/// Each stack works on what the one before publishes.
pub fn relay(count: usize) -> Vec<Stack> {
    let mut before = None;
    let stack = |number| {
        let mut stack = Stack::new(format!("Leg{number}"));
        let (queue, done) = (stack.add("Queue", sqs::Queue::new()), stack.add("Done", sns::Topic::new()));
        let worker = stack.function("Worker", function().env("TOPIC", done.reference()));
        stack.connect("Drain", &queue, &worker);
        stack.allow("Announce", &worker, [done.allow_publish()]);
        if let Some(topic) = before.replace(done) {
            stack.connect("Subscribe", &topic, &queue);
        }
        stack
    };
    (0..count).map(stack).collect()
}

pub fn topics_to_function(count: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| hub.function("Handler", function());
    around(count, fill, |scope, handler, _| {
        let topic = scope.add("Topic", sns::Topic::new());
        scope.connect("Subscribe", &topic, handler);
    })
}

pub fn topics_to_queue(count: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| {
        let key = key(hub);
        hub.add("Queue", sqs::Queue::new().kms_master_key_id(&key))
    };
    around(count, fill, |scope, queue, number| {
        let topic = scope.add("Topic", sns::Topic::new().topic_name(format!("topic{number}")));
        scope.connect("Subscribe", &topic, queue);
    })
}

pub fn topic_to_queues(count: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| {
        let key = key(hub);
        (hub.add("Topic", sns::Topic::new().kms_master_key_id(&key)), key)
    };
    around(count, fill, |scope, (topic, key), _| {
        let queue = scope.add("Queue", sqs::Queue::new().kms_master_key_id(key));
        scope.connect("Subscribe", topic, &queue);
    })
}

fn bucket(hub: &mut Stack) -> Handle<s3::Bucket> {
    hub.add("Bucket", s3::Bucket::new())
}

pub fn bucket_to_queues(count: usize) -> Vec<Stack> {
    around(count, bucket, |scope, bucket, number| {
        let queue = scope.add("Queue", sqs::Queue::new());
        scope.connect_with("Notify", bucket, &queue, |events| events.prefix(format!("folder{number}/")));
    })
}

pub fn alarms_to_topic(count: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| hub.add("Pager", sns::Topic::new());
    around(count, fill, |scope, pager, _| {
        let queue = scope.add("Queue", sqs::Queue::new());
        let alarm = scope.add("Stuck", queue.metric("ApproximateAgeOfOldestMessage").alarm_at_least(600));
        scope.connect("Page", &alarm, pager);
    })
}

pub fn dead_letters(count: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| {
        let (failed, handler) = (hub.add("Failed", sqs::Queue::new()), hub.function("Handler", function()));
        hub.connect("Drain", &failed, &handler);
        failed
    };
    around(count, fill, |scope, failed, _| {
        let queue = scope.add("Queue", sqs::Queue::new());
        scope.connect("GiveUp", &DeadLetters::of(&queue), failed);
    })
}

pub fn clients_to_database(count: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| {
        let network = hub.network("Vpc", ec2::Network::new("10.0.0.0/16"));
        (hub.database("Database", &network, rds::Database::postgres("17")), network)
    };
    around(count, fill, |scope, (database, network), _| {
        let client = scope.function("Client", function());
        scope.function_in_network("Network", &client, network);
        scope.connect("Query", &client, &database.instance);
    })
}

pub fn one_role(count: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| hub.add("Role", iam::Role::assumed_by("lambda.amazonaws.com"));
    around(count, fill, |scope, role, _| {
        let queue = scope.add("Queue", sqs::Queue::new());
        scope.allow("Send", role, [queue.allow_send()]);
    })
}

pub fn one_bucket(count: usize) -> Vec<Stack> {
    let fill = |hub: &mut Stack| {
        let key = key(hub);
        (bucket(hub), hub.add("Queue", sqs::Queue::new().kms_master_key_id(&key)))
    };
    around(count, fill, |scope, (bucket, queue), _| {
        let worker = scope.function("Worker", function().env("BUCKET", bucket.bucket_name()));
        scope.allow("Work", &worker, [bucket.allow_read(), queue.allow_send()]);
    })
}

/// Each queue's policy must name a role of another account.
pub fn other_account(count: usize) -> Vec<Stack> {
    let mut queues = Vec::new();
    let mut stacks =
        spokes(in_hub_account, count, |scope, _| queues.push(scope.add("Queue", sqs::Queue::new())));
    let partner = |id: &str| in_hub_account(&format!("Partner{id}")).account("222222222222");
    stacks.extend(spokes(partner, count, |scope, number| {
        let sender = scope.function("Sender", function());
        scope.allow("Send", &sender, [queues[number].allow_send()]);
    }));
    stacks
}

pub fn uploads(count: usize) -> Vec<Stack> {
    around(count, bucket, |scope, bucket, number| {
        scope.upload("Files", bucket, s3::Upload::new(Asset::dir("code/0")).under(&format!("part{number}")));
    })
}
