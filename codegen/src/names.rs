//! Rust names for CloudFormation's.

use crate::scaffold::is_keyword;

/// Spellings that would split badly, each with one that splits well.
const RESPELT: [(&str, &str); 16] = [
    ("IPv4", "Ipv4"),
    ("IPv6", "Ipv6"),
    ("IPsec", "Ipsec"),
    ("IoT", "Iot"),
    ("OAuth", "Oauth"),
    ("GraphQL", "Graphql"),
    ("MySQL", "Mysql"),
    ("PostgreSQL", "Postgresql"),
    ("LoRaWAN", "Lorawan"),
    ("FSx", "Fsx"),
    ("WAFv2", "Wafv2"),
    ("KiB", "Kib"),
    ("MiB", "Mib"),
    ("GiB", "Gib"),
    ("TiB", "Tib"),
    ("VCpu", "Vcpu"),
];

/// Names that the derives use themselves, so no field may have them.
const NOT_FOR_FIELDS: [&str; 5] = ["new", "with", "clone", "into", "rest"];

/// The methods of `Handle` and `Lookup`, and the names that are set aside for later ones. Both dereference
/// to a resource's attributes, so such a method would hide an attribute of its name.
const HANDLE_METHODS: &str = "reference get_att property property_text \
    logical_id physical_id construct_path stack stack_name environment account handle lookup cast untyped erase \
    depends_on connect connections grant grants metric metrics";

/// The methods that `formwork-aws` adds by hand to some resources' attributes.
const HELPER_METHODS: &str = "arn_without_wildcard objects in_region under \
    allow_connect allow_data_api allow_invoke_url allow_manage_connections allow_pass_to allow_read_executions \
    allow_read_secret allow_run allow_schedule \
    allow_consume allow_decrypt allow_delete allow_encrypt allow_encrypt_decrypt allow_invoke allow_publish \
    allow_pull allow_pull_push allow_push allow_put_events allow_read allow_read_stream allow_read_write \
    allow_send allow_start allow_start_sync allow_tag allow_write";

/// The lower-case words of a name. A digit stays with the letters before it, and so does the `s` of `ARNs`.
pub(crate) fn words(text: &str) -> Vec<String> {
    let text = RESPELT.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let mut words = Vec::new();
    for run in text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|run| !run.is_empty()) {
        let bytes = run.as_bytes();
        let lower = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_lowercase);
        let mut start = 0;
        for at in 1..bytes.len() {
            let plural = bytes.get(at + 1) == Some(&b's') && !lower(at + 2);
            let ends_acronym = lower(at + 1) && !plural;
            if bytes[at].is_ascii_uppercase() && (!bytes[at - 1].is_ascii_uppercase() || ends_acronym) {
                words.push(run[start..at].to_ascii_lowercase());
                start = at;
            }
        }
        words.push(run[start..].to_ascii_lowercase());
    }
    words
}

/// `PascalCase`, with `_` where two numbers meet. It may be empty or start with a digit.
pub(crate) fn pascal(text: &str) -> String {
    let mut name = String::new();
    for word in words(text) {
        if name.ends_with(|c: char| c.is_ascii_digit()) && word.starts_with(|c: char| c.is_ascii_digit()) {
            name.push('_');
        }
        name += &word[..1].to_ascii_uppercase();
        name += &word[1..];
    }
    name
}

/// The name of a struct or enum, which never shadows the prelude.
pub(crate) fn type_name(text: &str) -> String {
    const PRELUDE: &str =
        "Self String Vec Option Result Box Some None Ok Err Default Clone Copy Debug From Into";
    match pascal(text) {
        name if !name.starts_with(|c: char| c.is_ascii_alphabetic()) => format!("Type{name}"),
        name if PRELUDE.split(' ').any(|taken| taken == name) => name + "Value",
        name => name,
    }
}

/// The name of a variant.
pub(crate) fn variant(text: &str) -> String {
    let symbol = match text {
        "" => "Empty",
        "*" => "Any",
        "=" | "==" => "Equal",
        "!=" | "<>" => "NotEqual",
        "<" => "Less",
        "<=" => "LessOrEqual",
        ">" => "Greater",
        ">=" => "GreaterOrEqual",
        "," => "Comma",
        _ => text,
    };
    match pascal(symbol) {
        name if name.is_empty() => symbol.chars().map(|c| format!("U{:x}", u32::from(c))).collect(),
        name if name.starts_with(|c: char| c.is_ascii_digit()) => format!("V{name}"),
        name if name == "Self" => "SelfValue".to_owned(),
        name => name,
    }
}

/// The name of a variant that spells a released one's value in another case, as `BEST_FIT` does `BestFit`'s.
pub(crate) fn respelt_variant(text: &str) -> String {
    match text.to_ascii_uppercase().replace(|c: char| !c.is_ascii_alphanumeric(), "_") {
        name if name.starts_with(|c: char| c.is_ascii_alphabetic()) => name,
        name => format!("V{name}"),
    }
}

/// The name of a field, a method or a module, as written in source.
pub(crate) fn field(text: &str) -> String {
    match words(text).join("_") {
        name if name.is_empty() => "value".to_owned(),
        name if name.starts_with(|c: char| c.is_ascii_digit()) => format!("n{name}"),
        name if NOT_FOR_FIELDS.contains(&name.as_str()) => name + "_",
        name => escaped(name),
    }
}

/// A lower-case name in the form that Rust takes even if it is a keyword.
pub(crate) fn escaped(name: String) -> String {
    match name.as_str() {
        "self" | "super" | "crate" => name + "_",
        word if is_keyword(word) => format!("r#{name}"),
        _ => name,
    }
}

/// The name of a module, which hides none that generated code uses.
pub(crate) fn module(text: &str) -> String {
    const TAKEN: &str = "kinds accepts formwork formwork_aws generated std core r#mod";
    match field(text) {
        name if TAKEN.split(' ').any(|taken| taken == name) => name.replace("r#", "") + "_",
        name => name,
    }
}

/// The name of the handle's method for an attribute.
pub(crate) fn accessor(text: &str) -> String {
    match field(text) {
        name if is_reserved_method(&name) => name + "_",
        name => name,
    }
}

fn is_reserved_method(name: &str) -> bool {
    HANDLE_METHODS.split(' ').chain(HELPER_METHODS.split(' ')).any(|method| method == name)
}

/// `name`, or failing that `name` with the first number that makes it free.
pub(crate) fn unique(name: &str, taken: impl Fn(&str) -> bool) -> String {
    if !taken(name) {
        return name.to_owned();
    }
    let stem = name.trim_start_matches("r#").trim_end_matches('_');
    let snake = stem.starts_with(|c: char| c.is_ascii_lowercase());
    let gap = if snake || stem.ends_with(|c: char| c.is_ascii_digit()) { "_" } else { "" };
    let mut number = 2;
    while taken(&format!("{stem}{gap}{number}")) {
        number += 1;
    }
    format!("{stem}{gap}{number}")
}

/// The name of one item of a list that has this name.
pub(crate) fn singular(name: &str) -> String {
    if let Some(stem) = name.strip_suffix("ies") {
        format!("{stem}y")
    } else if ["sses", "xes", "ches", "atuses", "liases"].iter().any(|ending| name.ends_with(ending)) {
        name[..name.len() - 2].to_owned()
    } else if name.len() < 3
        || ["ss", "us", "sis", "lias", "dns", "Dns"].iter().any(|end| name.ends_with(end))
    {
        name.to_owned()
    } else {
        name.strip_suffix('s').unwrap_or(name).to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn acronyms_stay_whole() {
        for (wire, name) in [
            ("ProviderARNs", "provider_arns"),
            ("CNAMEs", "cnames"),
            ("SizeInGBs", "size_in_gbs"),
            ("APIKeyId", "api_key_id"),
            ("EC2InstanceId", "ec2_instance_id"),
            ("IPv6Address", "ipv6_address"),
            ("LFAssets", "lf_assets"),
            ("maxReceiveCount", "max_receive_count"),
            ("Type", "r#type"),
            ("Self", "self_"),
        ] {
            assert_eq!(field(wire), name);
        }
    }

    #[test]
    fn no_attribute_of_the_catalog_has_a_reserved_name() {
        for resource in crate::catalog::CatalogTable::aws().resources() {
            let hidden = resource.attributes.iter().find(|attribute| is_reserved_method(&attribute.name));
            assert!(hidden.is_none(), "{}: {hidden:?}", resource.type_name);
        }
        assert_eq!(accessor("LogicalId"), "logical_id_");
    }

    #[test]
    fn any_enum_value_has_a_variant() {
        for (wire, name) in [
            ("python3.13", "Python3_13"),
            ("ON_DEMAND", "OnDemand"),
            ("x86_64", "X86_64"),
            ("16x", "V16x"),
            ("*", "Any"),
            ("", "Empty"),
            ("é", "Ue9"),
            ("SELF", "SelfValue"),
        ] {
            assert_eq!(variant(wire), name);
        }
    }
}
