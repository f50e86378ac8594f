// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ResilienceHubV2`.

pub mod policy;
pub mod service;
pub mod service_function;
pub mod system;
pub mod test_template;
pub mod user_journey;

pub use policy::Policy;
pub use service::Service;
pub use service_function::ServiceFunction;
pub use system::System;
pub use test_template::TestTemplate;
pub use user_journey::UserJourney;
