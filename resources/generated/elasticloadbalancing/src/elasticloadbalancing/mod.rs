// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::ElasticLoadBalancing`.

pub mod load_balancer;

pub use load_balancer::LoadBalancer;
