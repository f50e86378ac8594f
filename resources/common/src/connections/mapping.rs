//! A queue or a stream to a function, by an event source mapping.

use std::time::Duration;

use formwork::{Deferred, Handle, IntoValue, Json, Missing, Scope, Token, json};

use super::ends::{Reach, Receiver, can_reach, home, promise, seconds};
use super::{ConnectsTo, Delivery};
use crate::iam::PolicyDocument;
use crate::iam::allow::{Any, Grant};
use crate::lambda::EventSourceMapping;
use crate::lambda::event_source_mapping::{
    DestinationConfig, EventSourceMappingBuilder, Filter, FilterCriteria, FunctionResponseType, OnFailure,
};

type Options = Delivery<EventSourceMappingBuilder<Missing>>;

targets!(Consumer, "a queue, a table or a stream connects to a function, not to `{Self}`", "only Lambda polls these": Function);

impl Default for Options {
    fn default() -> Self {
        Self::through(EventSourceMapping::new())
    }
}

impl Options {
    /// Hands over up to `size` records at once, and waits at most `window` for them.
    #[track_caller]
    pub fn batch(self, size: u32, window: Duration) -> Self {
        let window = seconds(window);
        self.with(|mapping| mapping.batch_size(size).maximum_batching_window_in_seconds(window))
    }

    /// Hands over only the records that match this pattern.
    pub fn filter(self, pattern: impl IntoValue<Json>) -> Self {
        let filter = Filter::new().pattern(pattern.into_token().to_json_text());
        self.with(|mapping| mapping.filter_criteria(FilterCriteria::new().filters([filter])))
    }

    /// Lets the function say which records of a batch failed, so that only those come again.
    pub fn partial_failures(self) -> Self {
        self.with(|mapping| mapping.function_response_types([FunctionResponseType::ReportBatchItemFailures]))
    }
}

#[derive(Clone)]
struct Source {
    resource: Any,
    arn: Token<String>,
    access: PolicyDocument,
    kind: SourceKind,
}

#[derive(Clone, Copy, PartialEq)]
enum SourceKind {
    Queue,
    Stream,
    Table,
}

macro_rules! sources {
    ($($feature:literal $source:ty: $kind:ident, $arn:ident, $access:ident;)+) => {$(
        #[cfg(feature = $feature)]
        impl<T: Consumer> ConnectsTo<T> for Handle<$source> {
            type Options = Options;
            type Made = Handle<EventSourceMapping>;

            fn connect_to(&self, scope: &mut Scope, id: &str, target: &T, options: Options) -> Self::Made {
                let (arn, access) = (self.$arn().cast(), self.$access());
                let source = Source { resource: self.into(), arn, access, kind: SourceKind::$kind };
                declare(scope, id, source, target.receiver(), options)
            }
        }
    )+};
}

sources! {
    "dynamodb" crate::dynamodb::Table: Table, stream_arn, allow_read_stream;
    "kinesis" crate::kinesis::Stream: Stream, arn, allow_read;
    "sqs" crate::sqs::Queue: Queue, arn, allow_consume;
}

#[track_caller]
fn declare(
    scope: &mut Scope,
    id: &str,
    source: Source,
    function: Receiver,
    options: Options,
) -> Handle<EventSourceMapping> {
    let made = promise::<EventSourceMapping>(scope, id, "Resource");
    let promised = made.clone();
    scope.defer(id, move |app| {
        let reach = if source.kind == SourceKind::Table { Reach::AccountAndRegion } else { Reach::Region };
        if !can_reach(app, &source.resource, &function.resource, reach) {
            return;
        }
        match (source.kind, &options.dead_letters) {
            #[cfg(feature = "sqs")]
            (SourceKind::Queue, Some(failed)) => {
                super::dead_letters::redrive(app, &source.resource, failed, None)
            }
            (SourceKind::Table, _) if app.property(&source.resource, "StreamSpecification").is_none() => {
                app.set(
                    &source.resource,
                    "StreamSpecification",
                    json!({ "StreamViewType": "NEW_AND_OLD_IMAGES" }),
                );
            }
            _ => {}
        }
        let (promised, source, function, options) =
            (promised.clone(), source.clone(), function.clone(), options.clone());
        app.later(move |app| map(app, &promised, source, &function, options));
    });
    made
}

fn map(
    app: &mut Deferred<'_>,
    promised: &Handle<EventSourceMapping>,
    source: Source,
    function: &Receiver,
    options: Options,
) {
    let mapping = options.piece.function_name(&function.arn).event_source_arn(&source.arn);
    let mut mapping =
        Token::<EventSourceMapping>::new(mapping).as_struct().expect("a builder is written out");
    let mut access = source.access;
    if source.kind != SourceKind::Queue {
        // With `LATEST`, what is written while the mapping starts is lost.
        if !mapping.starting_position.is_set() {
            mapping.starting_position.set("TRIM_HORIZON");
        }
        if let Some(failed) = options.dead_letters.as_ref().map(Receiver::queue) {
            let on_failure = OnFailure::new().destination(&failed.arn);
            mapping.destination_config.set(DestinationConfig::new().on_failure(on_failure));
            access = access.and(failed.delivery());
        }
    }
    let home =
        home(app, &source.resource, &function.resource, &Token::<EventSourceMapping>::new(mapping.clone()));
    let mapping = app.add(promised, &home, mapping);
    Grant::to(&function.resource).before(&Any::from(&mapping)).give(app, access);
}
