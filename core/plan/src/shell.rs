//! Writes the words of commands that people paste.

/// The shell word with which the `cdk` CLI selects exactly one stack. It reads the word as a glob.
pub(super) fn selector(label: &str) -> String {
    let mut glob = String::new();
    for letter in label.chars() {
        if r"\*?[](){}!+@|".contains(letter) {
            glob.push('\\');
        }
        glob.push(letter);
    }
    shell_word(&glob)
}

/// The text as one word of a POSIX shell.
pub fn shell_word(text: &str) -> String {
    if !text.is_empty()
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_./:".contains(letter))
    {
        return text.to_owned();
    }
    format!("'{}'", text.replace('\'', r"'\''"))
}
