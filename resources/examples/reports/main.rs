//! Reports: a REST API and a workflow around a Python function, a folder of templates in a bucket, and a site.
//!
//! Run this in its folder: `cdk deploy Reports`. The stack `Renderer` also needs Docker.

use formwork::Image;
use formwork::prelude::*;
use formwork_aws::cloudwatch::{Dashboard, Widget};
use formwork_aws::dynamodb::table::AttributeType::{N, S};
use formwork_aws::dynamodb::{Index, Table};
use formwork_aws::lambda::{CodeFunction, Runtime};
use formwork_aws::stepfunctions::{Choice, Step, Task, Test, Workflow};
use formwork_aws::{apigateway, cloudfront::StaticSite, prelude::*, s3, sqs};

fn main() -> ExitCode {
    let mut renderer = Stack::new("Renderer");
    renderer.function("Render", CodeFunction::from_image(Image::dir("renderer").build_arg("PAPER", "a4")));
    App::new().removal(Removal::Delete).stacks([reports(), renderer]).run()
}

fn reports() -> Stack {
    let mut stack = Stack::new("Reports");
    let site = stack.static_site("Site", StaticSite::new(Asset::dir("pages")));
    let archive = stack.add("Archive", s3::Bucket::new());
    stack.upload(
        "Copy",
        &archive,
        s3::Upload::new(Asset::dir("pages")).under("pages").cache_control("no-cache"),
    );
    stack.empty_on_destroy("Empty", &archive);

    let by_author = Index::global("ByAuthor", ("author", S), Some(("words", N)));
    let reports = stack.add("Reports", Table::indexed(("id", S), None, [by_author]));
    let count =
        stack.function("Count", CodeFunction::new(Asset::dir("count"), Runtime::Python3_13, "count.handler"));
    let live = stack.function_alias("Live", &count.function, "live", |alias| alias);
    let mut api = stack.rest_api("Api", apigateway::RestApi::new(), |stage| stage);
    stack.rest_route("Routes", &mut api, "POST /reports/words", &count.function, |method| method);

    let long = stack.add("Long", sqs::Queue::new());
    let sort = Choice::new("Sort")
        .when(Test::greater_than("$.words", 2.0), [Task::send("Review", &long)])
        .otherwise([Step::fail("TooShort")]);
    let intake = stack.workflow("Intake", Workflow::new(Task::invoke("Count", &count.function)).then(sort));

    let failures = intake.machine.metric("ExecutionsFailed");
    let failing = stack.add("Failing", failures.alarm_at_least(3));
    stack.add(
        "Board",
        Dashboard::of([Widget::graph("Failures", [&failures]), Widget::alarms("Now", [&failing])]),
    );

    stack.output("SiteBucket", site.bucket.bucket_name());
    stack.output("ArchiveBucket", archive.bucket_name());
    stack.output("Table", reports.table_name());
    stack.output("Alias", live.alias.reference());
    stack.output("Url", api.url());
    stack.output("Workflow", intake.machine.arn());
    stack.output("Queue", long.queue_url());
    stack
}
