//! What synth has to say, and the words that it says it in.

pub(crate) mod check;
pub(crate) mod problem;
pub(crate) mod spelling;
pub(crate) mod wording;
