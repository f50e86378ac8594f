use std::collections::BTreeMap;

use formwork_cfn::pattern::is_readable_pattern;
use serde_json::Value;

fn collect(value: &Value, uses: &mut BTreeMap<String, usize>) {
    for (key, member) in value.as_object().into_iter().flatten() {
        match member.as_str() {
            Some(pattern) if key == "pattern" || key == "key_pattern" => {
                *uses.entry(pattern.to_owned()).or_default() += 1
            }
            _ => collect(member, uses),
        }
    }
    value.as_array().into_iter().flatten().for_each(|item| collect(item, uses));
}

/// With `--nocapture`, prints the figures of docs/checks.md.
#[test]
fn few_patterns_of_the_catalog_are_skipped() {
    let table = flate2::read::MultiGzDecoder::new(&include_bytes!("../../../codegen/data/catalog.gz")[..]);
    let mut uses = BTreeMap::new();
    for (_, resource) in
        std::io::read_to_string(table).unwrap().lines().filter_map(|line| line.split_once('\t'))
    {
        collect(&serde_json::from_str(resource).unwrap(), &mut uses);
    }
    let distinct = uses.len();
    let all_uses = uses.values().sum::<usize>();
    uses.retain(|pattern, _| !is_readable_pattern(pattern));
    uses.iter().for_each(|(pattern, count)| println!("{count:4} {pattern}"));
    let skipped_uses = uses.values().sum::<usize>();
    println!("skipped {} of {distinct} patterns, with {skipped_uses} of {all_uses} uses", uses.len());
    assert!(distinct > 2500 && uses.len() * 100 <= distinct * 3);
}
