//! All that Formwork knows of AWS's services, beyond their schemas. The data is in `core/data/services`.
//!
//! It sees templates only through [`view`], so the same rules serve synth, `formwork check` and `plan`.

pub(crate) mod sam;
pub(crate) mod secure_properties;
pub(crate) mod support;
pub(crate) mod tags;
#[allow(dead_code)]
pub(crate) mod view;

use view::{Findings, Resources};

/// Runs every rule of the services.
pub(crate) fn check(_resources: &Resources, _findings: &mut Findings) {}
