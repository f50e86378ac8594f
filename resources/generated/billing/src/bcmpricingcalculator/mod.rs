// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::BcmPricingCalculator`.

pub mod bill_estimate;
pub mod bill_scenario;
pub mod workload_estimate;

pub use bill_estimate::BillEstimate;
pub use bill_scenario::BillScenario;
pub use workload_estimate::WorkloadEstimate;
