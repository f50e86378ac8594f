//! Logical ids, stack names and export names. They are CDK's, and they are stored data: a change here would
//! replace users' resources.

use super::path::Path;
use crate::collecting::Collected;

const HASH_LENGTH: usize = 8;
pub const LONGEST_ID: usize = 255;
pub(crate) const LONGEST_STACK_NAME: usize = 128;

/// The logical id for a path. It is empty if the path has nothing to make one of.
pub fn unique_id(ids: &[&str]) -> String {
    let mut shown = ids.iter().filter(|id| **id != "Default");
    if let (Some(only), None) = (shown.next(), shown.next()) {
        let stripped = alphanumeric(only);
        if stripped.len() <= LONGEST_ID {
            return stripped;
        }
    }
    let Some((mut readable, hash)) = readable_and_hash(ids) else { return String::new() };
    readable.truncate(240);
    readable + &hash
}

pub fn path_id(path: &Path) -> String {
    unique_id(&path.ids())
}

/// A name of at most `longest` characters, which loses its middle if it must.
pub fn physical_name(prefix: &str, ids: &[&str], longest: usize) -> String {
    if let [only] = visible(ids)[..] {
        let name = format!("{prefix}{}", alphanumeric(only));
        if name.len() <= longest {
            return name;
        }
    }
    let (readable, hash) = readable_and_hash(ids).unwrap_or_default();
    let mut readable: Vec<char> = format!("{prefix}{readable}").chars().collected();
    let half = (longest - HASH_LENGTH) / 2;
    if readable.len() > 2 * half {
        readable.drain(half..readable.len() - half);
    }
    readable.into_iter().collected::<String>() + &hash
}

/// `ids` lead from the stack's stage to the stack.
pub fn stack_name(stage_prefix: &str, ids: &[&str]) -> String {
    match ids {
        [only] if stage_prefix.len() + only.len() <= LONGEST_STACK_NAME => format!("{stage_prefix}{only}"),
        _ => physical_name(stage_prefix, ids, LONGEST_STACK_NAME),
    }
}

pub fn is_stack_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.len() <= LONGEST_STACK_NAME
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}

/// The id of what carries a value out of a stack. `value` is the value's compact JSON.
pub fn carrier_id(group: &str, kind: &str, value: &str) -> String {
    unique_id(&[group, &[kind, &value.replace('/', "--")].concat()])
}

pub fn export_name(stack_name: &str, output_id: &str) -> String {
    let excess = (stack_name.len() + 1 + output_id.len()).saturating_sub(LONGEST_ID);
    [stack_name, ":", output_id.get(excess..).unwrap_or_default()].concat()
}

/// The name of an SSM parameter that carries a reference. The prefix is needed since such a name may not
/// start with `aws` or `ssm`, as a stack's may. The stack's name makes it unique in a region.
pub fn ssm_name(stack_name: &str, parameter_id: &str) -> String {
    format!("/formwork/{stack_name}/{parameter_id}")
}

pub fn short_hash(text: &str) -> String {
    let [a, b, c, d, ..] = md5::compute(text).0;
    format!("{:08X}", u32::from_be_bytes([a, b, c, d]))
}

fn visible<'a>(ids: &[&'a str]) -> Vec<&'a str> {
    ids.iter().copied().filter(|&id| id != "Default").collected()
}

fn readable_and_hash(ids: &[&str]) -> Option<(String, String)> {
    let mut ids = Some(visible(ids)).filter(|ids| !ids.is_empty())?;
    let hash = short_hash(&ids.join("/"));
    ids.dedup_by(|next, kept| kept.ends_with(*next));
    ids.retain(|&id| id != "Resource");
    Some((alphanumeric(&ids.concat()), hash))
}

fn alphanumeric(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return text.to_owned();
    }
    let mut kept = text.as_bytes().to_vec();
    kept.retain(u8::is_ascii_alphanumeric);
    String::from_utf8(kept).expect("it is ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn logical_ids_are_cdks() {
        for (path, id) in [
            ("my-queue_1.x", "myqueue1x"),
            ("A/B", "ABE649FC2C"),
            ("Solo/Default", "Solo"),
            ("Wrap/Resource", "Wrap076627ED"),
            ("MyQueue/Queue", "MyQueue2D38FF81"),
            ("Foo/Resource/Foo", "FooFooEB861874"),
            ("Hid/Resource/ce", "Hid05A39477"),
            ("日本語/キュー", "CB5A81D3"),
            ("Default", ""),
        ] {
            assert_eq!(unique_id(&path.split('/').collect::<Vec<_>>()), id, "{path}");
        }
    }

    #[test]
    fn a_long_stack_name_loses_its_middle() {
        let name = stack_name("Prod-", &[&"a".repeat(100), &"z".repeat(100)]);
        assert_eq!(name[..120], format!("Prod-{}{}", "a".repeat(55), "z".repeat(60)));
        assert_eq!(name.len(), LONGEST_STACK_NAME);
    }
}
