//! What `plan` knows of AWS's services, on plain templates. The tests that need an app are in `tests/tests/plan`.

mod alarms;
mod output;
mod remedies;
mod rules;
mod selectors;
mod stages;
mod support;
