//! Runs the work that scopes deferred to synth.

use crate::Problem;
use crate::model::Model;

pub(crate) fn run(_model: &mut Model, _problems: &mut [Problem]) {}
