// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `Alexa::ASK`.

pub mod skill;

pub use skill::Skill;
