//! The resource types of `AWS::CloudWatch`, and the metrics of resources, for alarms and dashboards.

mod measured;
mod metric;
mod widget;

pub use metric::{Metric, UNKNOWN_METRIC};
pub use widget::Widget;

pub use crate::generated::cloudwatch::*;
