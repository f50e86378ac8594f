//! What things are called: construct paths, the names that follow from them, and ids into the tables of an app.

pub(crate) mod ids;
pub(crate) mod limits;
pub(crate) mod names;
pub(crate) mod path;
