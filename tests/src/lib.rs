//! What the tests of the workspace share.

pub mod connections;
mod manual;
pub mod synth;
pub mod workload;
