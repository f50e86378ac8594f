//! Searches a table that is kept as sorted lines of text, so that nothing is parsed at start-up.

/// The table, from its first line that does not sort before `text`.
pub fn lines_from(table: &'static str, text: &str) -> &'static str {
    let mut low = 0;
    let mut high = table.len();
    while low < high {
        let before = &table.as_bytes()[..low.midpoint(high)];
        let start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let line = table[start..].split_inclusive('\n').next().unwrap_or_default();
        if line.trim_end() < text { low = start + line.len() } else { high = start }
    }
    &table[low..]
}

/// The columns after `key`, in a table whose comments come first and whose columns are parted by tabs.
pub fn row(table: &'static str, key: &str) -> Option<&'static str> {
    lines_from(table, key).lines().next()?.strip_prefix(key)?.strip_prefix('\t')
}
