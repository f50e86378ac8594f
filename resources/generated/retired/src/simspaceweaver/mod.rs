// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::SimSpaceWeaver`.

pub mod simulation;

pub use simulation::Simulation;
