//! Guesses what a misspelt name was meant to be.

use super::wording::quoted;
use crate::collecting::Collected;

/// The candidate that is closest to `name`, ignoring case, if it is close enough to be a slip.
pub fn nearest<'a>(name: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    nearest_of(name, &candidates.into_iter().collected::<Vec<_>>())
}

fn nearest_of<'a>(name: &str, candidates: &[&'a str]) -> Option<&'a str> {
    let name = name.to_lowercase();
    let most_edits = (name.len() / 3).max(1);
    let candidates = candidates.iter().filter(|known| known.len().abs_diff(name.len()) <= most_edits);
    let scored = candidates.map(|&known| (strsim::osa_distance(&name, &known.to_lowercase()), known));
    scored.filter(|(edits, _)| *edits <= most_edits).min().map(|(_, known)| known)
}

/// The remedy for a name that is not among the known ones.
pub fn remedy<'a>(name: &str, known: impl IntoIterator<Item = &'a str> + Clone) -> String {
    const MOST_LISTED: usize = 8;
    if let Some(meant) = nearest(name, known.clone()) {
        return format!("did you mean `{meant}`?");
    }
    let acknowledge = "acknowledge this check if the schema is out of date";
    match known.clone().into_iter().count() {
        1..=MOST_LISTED => format!("the schema has {}; {acknowledge}", quoted(known)),
        _ => acknowledge.to_owned(),
    }
}
