//! A system of parts, once for each tenant: a site, an API, a fan-out, a workflow, a service on a database, alarms.

use formwork::prelude::*;
use formwork_aws::cloudwatch::{Dashboard, Widget};
use formwork_aws::connections::{DeadLetters, Schedule};
use formwork_aws::dynamodb::{Table, table::AttributeType};
use formwork_aws::ecs::{FargateService, TaskScaling};
use formwork_aws::lambda::{CodeFunction, Runtime};
use formwork_aws::stepfunctions::{Task, Workflow};
use formwork_aws::{apigatewayv2::Api, cloudfront::StaticSite, elasticloadbalancingv2::Balancer};
use formwork_aws::{ec2, kms, prelude::*, rds, route53::Domain, s3, sns, sqs};

pub fn stacks(tenants: usize) -> Vec<Stack> {
    let tenant = |number| {
        let stage = Stage::new(format!("Tenant{number}")).account("111111111111").region("eu-west-1");
        let stage = stage.removal(Removal::Snapshot);
        let domain = Domain::new(format!("tenant{number}.example"), "Z1TENANTS");
        // Each tenant has an asset of its own.
        let code = Asset::dir(format!("code/{number}"));
        serverless(&stage, &code).into_iter().chain(servers(&stage, &domain))
    };
    (0..tenants).flat_map(tenant).collect()
}

fn serverless(stage: &Stage, code: &Asset) -> [Stack; 3] {
    let function = || CodeFunction::new(code.clone(), Runtime::Python3_13, "index.handler");
    let mut data = stage.stack("Data");
    let key = data.add("Key", kms::Key::new());
    let orders = data.add("Orders", Table::keyed_by("id", AttributeType::S));
    let files = data.add("Files", s3::Bucket::new());
    let placed = data.add("Placed", sns::Topic::new().kms_master_key_id(&key));

    let mut web = stage.stack("Web");
    web.static_site("Site", StaticSite::new(code.clone()));
    let handler = web.function("Handler", function().env("TABLE", orders.table_name()));
    web.allow("Order", &handler, [orders.allow_read_write(), placed.allow_publish()]);
    let http = web.http_api("Http", Api::new());
    for (id, key) in [("Place", "POST /orders"), ("Show", "GET /orders/{id}")] {
        web.http_route(id, &http, key, &handler.function, |route| route);
    }

    let mut work = stage.stack("Work");
    let failed = work.add("Failed", sqs::Queue::new().kms_master_key_id(&key));
    let jobs = work.add("Jobs", sqs::Queue::new().kms_master_key_id(&key).visibility_timeout(60));
    let worker = work.function("Worker", function());
    work.connect("GiveUp", &DeadLetters::of(&jobs), &failed);
    work.connect("Subscribe", &placed, &jobs);
    work.connect("Drain", &jobs, &worker);
    work.connect("Uploaded", &files, &worker);
    work.allow("Read", &worker, [files.allow_read()]);
    let report = Workflow::new(Task::invoke("Count", &worker.function)).then(Task::publish("Tell", &placed));
    let report = work.workflow("Report", report);
    work.connect("Nightly", &Schedule::daily_at(3, 0), &report.machine);

    let errors = worker.function.metric("Errors");
    let (alarm, pager) = (work.add("Errors", errors.alarm_at_least(1)), work.add("Pager", sns::Topic::new()));
    work.connect("Page", &alarm, &pager);
    work.add("Dashboard", Dashboard::of([Widget::graph("Errors", [&errors])]));
    [data, web, work]
}

fn servers(stage: &Stage, domain: &Domain) -> [Stack; 2] {
    let mut base = stage.stack("Base");
    let network = base.network("Vpc", ec2::Network::new("10.0.0.0/16"));
    let database = base.database("Database", &network, rds::Database::postgres("17"));

    let mut service = stage.stack("Service");
    let front = service.load_balancer("Front", &network, Balancer::public(domain, 8080));
    let server = FargateService::from_registry("nginx").env("PGHOST", database.instance.endpoint_address());
    let server = service.fargate_service("Server", &network, server.behind(&front));
    service.connect("Query", &server.service, &database.instance);
    service.scale_tasks("Scaling", &server, TaskScaling::new(2..=10).cpu(60));
    [base, service]
}
