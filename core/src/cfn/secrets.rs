//! Decides which values a message may show.

/// Whether the property at a path such as `Users.0.Password` may hold a secret.
pub(crate) fn may_be_secret(path: &str, write_only: &[String]) -> bool {
    const WORDS: [&str; 7] = ["pass", "secret", "token", "credential", "auth", "private", "key"];
    let is_within = |write_only: &String| {
        let mut keys = path.split('.');
        write_only.split('/').all(|wanted| keys.next().is_some_and(|key| wanted == "*" || wanted == key))
    };
    let lowered = path.to_lowercase();
    WORDS.iter().any(|word| lowered.contains(word)) || write_only.iter().any(is_within)
}

/// Any free text may hold a secret, so only what names something is shown.
pub(crate) fn is_a_name(path: &str) -> bool {
    let key = path.rsplit('.').find(|key| key.parse::<usize>().is_err()).unwrap_or_default();
    ["Name", "Id", "Identifier", "Arn"].iter().any(|ending| key.trim_end_matches('s').ends_with(ending))
}
