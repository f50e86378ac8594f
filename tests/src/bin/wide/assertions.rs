//! Tests of the tenants' app. Each makes its assertions for every tenant, so they grow with the app.

use formwork::prelude::*;
use formwork::testing::{self, TestApp};
use formwork_aws::{dynamodb, ecs, lambda, rds, s3, sns, sqs};

use crate::tenants;

pub fn run(kind: &str, tenants: usize) -> Option<ExitCode> {
    let app = testing::synth(App::new().stacks(tenants::stacks(tenants)));
    let for_each = |test: fn(&TestApp, &str)| (0..tenants).for_each(|it| test(&app, &format!("Tenant{it}")));
    match kind {
        "properties" => for_each(properties),
        "access" => for_each(access),
        "reach" => for_each(reach),
        "outline" => print!("{}", app.outline()),
        "snapshot" => print!("{app}"),
        "each-outline" => for_each(|app, tenant| print!("{}", app.outline_of(tenant))),
        "each-snapshot" => for_each(|app, tenant| print!("{}", app.stack(&format!("{tenant}/Work")))),
        _ => return None,
    }
    Some(ExitCode::SUCCESS)
}

fn properties(app: &TestApp, tenant: &str) {
    let orders = app.resource::<dynamodb::Table>(&format!("{tenant}/Data/Orders")).assert_kept();
    app.resource::<lambda::Function>(&format!("{tenant}/Web/Handler")).assert_refers_to(orders);
    let work = app.stack(&format!("{tenant}/Work"));
    let jobs = work.resources().assert_count(2).assert_any(sqs::Queue::new().visibility_timeout(60));
    assert_eq!(jobs.json()["Properties"]["VisibilityTimeout"], 60);
    work.resources::<lambda::EventSourceMapping>().assert_one().assert_depends_on(jobs);
}

fn access(app: &TestApp, tenant: &str) {
    let orders = app.resource::<dynamodb::Table>(&format!("{tenant}/Data/Orders"));
    let files = app.resource::<s3::Bucket>(&format!("{tenant}/Data/Files"));
    let jobs = app.resource::<sqs::Queue>(&format!("{tenant}/Work/Jobs"));
    let function = |path| app.resource::<lambda::Function>(&format!("{tenant}/{path}"));
    function("Web/Handler").assert_may("dynamodb:PutItem", orders).assert_may_not("s3:*", files);
    function("Work/Worker").assert_may("s3:GetObject", files).assert_may("sqs:ReceiveMessage", jobs);
    let placed = app.resource::<sns::Topic>(&format!("{tenant}/Data/Placed"));
    placed.through("sns.amazonaws.com").assert_may("sqs:SendMessage", jobs);
}

fn reach(app: &TestApp, tenant: &str) {
    let database = app.resource::<rds::DbInstance>(&format!("{tenant}/Base/Database"));
    let server = app.resource::<ecs::Service>(&format!("{tenant}/Service/Server"));
    server.assert_reaches(database, 5432).assert_cannot_reach(database, 22);
    database.assert_cannot_reach(server, 8080);
}
