//! Tests of a value that need Rust code. A rule names one of these in `valid(NAME, PATH)`.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use formwork_cfn::collecting::Collected;
use formwork_cfn::diagnostic::wording::abridged;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::pattern::SchemaPattern;
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::term::Term;

use super::{event_pattern, metrics, schedule, states};
use crate::addresses::Range;
use crate::notation::formula::TextForm;
use crate::view::ResourceView;

pub(super) fn named(name: &str) -> Option<TextForm> {
    Some(match name {
        "cidr" => |_, value| text_passes(value, |text| Range::parse(text).is_some()),
        "cidr6" => |_, value| text_passes(value, |text| host_bits(text).is_some() && text.contains(':')),
        "network" => |_, value| text_passes(value, |text| host_bits(text) == Some(0)),
        "regex" => |_, value| text_passes(value, is_balanced),
        "ipv4" => |_, value| text_passes(value, |text| text.trim().parse::<Ipv4Addr>().is_ok()),
        "ipv6" => |_, value| text_passes(value, |text| text.trim().parse::<Ipv6Addr>().is_ok()),
        "json" => {
            |_, value| text_passes(value, |text| serde_json::from_str::<serde_json::Value>(text).is_ok())
        }
        "schedule" => |_, value| literal(value).map_or(Ok(()), schedule::of_any_service),
        "rule_schedule" => |_, value| literal(value).map_or(Ok(()), schedule::of_a_rule),
        "states" => |machine, _| states::graph(machine),
        "express_states" => |machine, _| states::without_waiting(machine),
        "message_groups" => |machine, _| states::message_groups(machine),
        "existing_log_group" => |filter, name| existing_log_group(filter, name),
        "arm_image" => |_, image| image_lacks(image, &["x86_64", "amd64"]),
        "x86_image" => |_, image| image_lacks(image, &["arm64"]),
        "local_zone" => |_, zone| local_zone(zone),
        "event_pattern" => |_, value| event_pattern::check(value),
        "metric" => |_, metric| metrics::spelling(metric),
        "own_metric" => |alarm, _| metrics::spelling(&alarm.property("")),
        "allowed_pattern" => |parameter, value| allowed_pattern(parameter, value),
        "user_data" => |_, data| user_data(data),
        "fargate_size" => |task, _| fargate_size(task),
        "artifact_order" => |_, stages| artifact_order(stages),
        "notification_filters" => |_, notifications| notification_filters(notifications),
        "parameter_name" => |parameter, name| match literal(name) {
            Some(name) => {
                parameter_name(name, parameter.environment().region.as_deref()).map_err(str::to_owned)
            }
            None => Ok(()),
        },
        _ => return None,
    })
}

fn literal<'t>(value: &'t Term) -> Option<&'t str> {
    value.known_text().filter(|text| !text.is_empty())
}

fn text_passes(value: &Term, test: impl Fn(&str) -> bool) -> Result<(), String> {
    if literal(value).is_none_or(test) { Ok(()) } else { Err(String::new()) }
}

/// The name of one of AWS's public parameters says which processor its image is for.
fn image_lacks(image: &Term, architectures: &[&str]) -> Result<(), String> {
    let is_for_one =
        |name: &str| name.contains("/aws/service/") && architectures.iter().any(|it| name.contains(it));
    let name = if let Term::Opaque("ssm", parts) = image { parts.first().unwrap_or(image) } else { image };
    if name.text().is_some_and(is_for_one) { Err(String::new()) } else { Ok(()) }
}

/// A Local Zone has a name like `us-west-2-lax-1a`, and `Fn::GetAZs` lists none.
fn local_zone(zone: &Term) -> Result<(), String> {
    let is_ordinary = match zone {
        Term::Call(Intrinsic::Select, arguments) => {
            matches!(arguments.last(), Some(Term::Call(Intrinsic::GetAZs, _)))
        }
        _ => literal(zone).is_some_and(|name| name.split('-').count() == 3),
    };
    if is_ordinary { Err(String::new()) } else { Ok(()) }
}

/// Refuses the log group that Lambda would make for a function of the filter's own template.
fn existing_log_group<'a>(filter: ResourceView<'_, 'a>, name: &Term<'a>) -> Result<(), String> {
    let [Term::Text(start), function] = name.pieces() else { return Ok(()) };
    let is_new = filter.follow(function).is_some_and(|function| {
        function.type_name() == "AWS::Lambda::Function" && function.entry.template == filter.entry.template
    });
    if start == "/aws/lambda/" && is_new { Err(String::new()) } else { Ok(()) }
}

/// The bits of a range's address that follow its prefix. `None` if it is no IPv4 or IPv6 range.
fn host_bits(range: &str) -> Option<u128> {
    let (address, length) = range.split_once('/')?;
    let (bits, width) = match address.parse().ok()? {
        IpAddr::V4(address) => (u128::from(address.to_bits()) << 96, 32),
        IpAddr::V6(address) => (address.to_bits(), 128),
    };
    Some(bits.checked_shl(length.parse().ok().filter(|length| *length <= width)?).unwrap_or(0))
}

/// Whether a regular expression closes its groups and classes, as every dialect demands.
fn is_balanced(pattern: &str) -> bool {
    // Quoted text and comments may hold anything.
    if ["\\Q", "(?#", "(?x"].iter().any(|start| pattern.contains(start)) {
        return true;
    }
    let mut open_groups = 0;
    let mut class_start = None;
    let mut bytes = pattern.bytes().enumerate();
    while let Some((at, byte)) = bytes.next() {
        match (byte, class_start) {
            (b'\\', _) if bytes.next().is_none() => return false,
            // A `]` that comes first in its class is one of its characters.
            (b']', Some(start)) if !matches!(&pattern[start..at], "[" | "[^") => class_start = None,
            (b'[', None) => class_start = Some(at),
            (b'(', None) => open_groups += 1,
            (b')', None) if open_groups == 0 => return false,
            (b')', None) => open_groups -= 1,
            _ => {}
        }
    }
    open_groups == 0 && class_start.is_none()
}

/// Parameter Store tests each item of a list on its own.
fn allowed_pattern(parameter: ResourceView, value: &Term) -> Result<(), String> {
    let Some(pattern) = literal(&parameter.property("AllowedPattern")).and_then(SchemaPattern::new) else {
        return Ok(());
    };
    let fits = |item: &str| pattern.matches(item) != Some(false);
    match parameter.property("Type").known_text() {
        Some("String") => text_passes(value, fits),
        Some("StringList") => text_passes(value, |list| list.split(',').all(fits)),
        _ => Ok(()),
    }
}

/// EC2's limit is on the text before `Fn::Base64` encodes it.
fn user_data(data: &Term) -> Result<(), String> {
    const MOST_BYTES: usize = 16_384;
    let Term::Call(Intrinsic::Base64, arguments) = data else { return Ok(()) };
    let known = arguments.iter().flat_map(Term::pieces).filter_map(Term::known_text);
    if known.map(str::len).sum::<usize>() > MOST_BYTES { Err(String::new()) } else { Ok(()) }
}

/// From RegisterTaskDefinition's reference. A larger task than it lists is not judged, as AWS keeps adding them.
fn fargate_size(task: ResourceView) -> Result<(), String> {
    /// CPU units, and in MiB the least memory, the most and the step.
    const SIZES: [[u32; 4]; 7] = [
        [256, 1024, 2048, 1024],
        [512, 1024, 4096, 1024],
        [1024, 2048, 8192, 1024],
        [2048, 4096, 16384, 1024],
        [4096, 8192, 30720, 1024],
        [8192, 16384, 61440, 4096],
        [16384, 32768, 122_880, 8192],
    ];
    let units = |key, unit| {
        let text = task.property(key).known_text()?.to_ascii_lowercase();
        let (number, scale) = text.strip_suffix(unit).map_or((&*text, 1.0), |number| (number, 1024.0));
        Some((number.trim().parse::<f64>().ok()? * scale) as u32)
    };
    let Some(cpu) = units("Cpu", "vcpu").filter(|cpu| *cpu <= 16384) else { return Ok(()) };
    let Some([_, least, most, step]) = SIZES.into_iter().find(|size| size[0] == cpu) else {
        return Err("`Cpu` is one of 256, 512, 1024, 2048, 4096, 8192 and 16384".to_owned());
    };
    match units("Memory", "gb") {
        Some(512) if cpu == 256 => Ok(()),
        Some(memory) if memory < least || memory > most || memory % step != 0 => {
            let smallest = if cpu == 256 { "512, or " } else { "" };
            Err(format!("with {cpu} CPU units, `Memory` is {smallest}{least} to {most} in steps of {step}"))
        }
        _ => Ok(()),
    }
}

/// Stages run in turn, and the actions of a stage by their run order.
fn artifact_order(stages: &Term) -> Result<(), String> {
    let artifacts = |key: &str| {
        let mut found = Vec::new();
        for (stage, body) in stages.items().iter().enumerate() {
            for action in body.get("Actions").items() {
                let order = action.get("RunOrder");
                let order = if order.is_absent() {
                    Some(1)
                } else {
                    order.text().and_then(|text| text.parse::<u32>().ok())
                };
                for artifact in action.get(key).items() {
                    if let (Some(name), Some(order)) = (artifact.get("Name").text(), order) {
                        found.push((name, (stage, order)));
                    }
                }
            }
        }
        found
    };
    let written = SortedMap::of(artifacts("OutputArtifacts"));
    let early = artifacts("InputArtifacts")
        .into_iter()
        .find(|(name, when)| written.get(name).is_some_and(|then| then >= when));
    early.map_or(Ok(()), |(name, _)| Err(abridged(name)))
}

/// S3 refuses two notifications for one event whose prefixes and suffixes both overlap.
fn notification_filters(notifications: &Term) -> Result<(), String> {
    /// S3 takes no more, and each is compared with every other.
    const MOST: usize = 100;
    fn affix<'t>(notification: &'t Term, name: &str) -> Option<&'t str> {
        let filter = notification.get("Filter");
        let rules = filter.get("S3Key").get("Rules");
        if !filter.is_absent() && !matches!(rules, Term::List(_)) {
            return None;
        }
        let may_be_it =
            |rule: &&Term| rule.get("Name").text().is_none_or(|given| given.eq_ignore_ascii_case(name));
        rules.items().iter().find(may_be_it).map_or(Some(""), |rule| rule.get("Value").known_text())
    }
    let all = notifications.entries().iter().flat_collected(|(_, list)| list.items());
    let known = all.into_iter().filter_map(|one| {
        Some((one.get("Event").text()?.trim_end_matches('*'), affix(one, "prefix")?, affix(one, "suffix")?))
    });
    let known: Vec<_> = known.take(MOST).collected();
    let nested = |one: &str, two: &str| one.starts_with(two) || two.starts_with(one);
    for (index, (event, prefix, suffix)) in known.iter().enumerate() {
        let overlaps = |other: &(&str, &str, &str)| {
            nested(event, other.0)
                && nested(prefix, other.1)
                && (suffix.ends_with(other.2) || other.2.ends_with(suffix))
        };
        if known[..index].iter().any(overlaps) {
            return Err("give each its own prefix or suffix, or notify one topic".to_owned());
        }
    }
    Ok(())
}

fn parameter_name(name: &str, region: Option<&str>) -> Result<(), &'static str> {
    const LONGEST_ARN: usize = 1011;
    const MOST_LEVELS: usize = 15;
    let relative = name.strip_prefix('/').unwrap_or(name);
    let arn_prefix = "arn:aws:ssm::111111111111:parameter/".len() + region.unwrap_or("us-east-1").len();
    let is_reserved = |start: &str| ["aws", "ssm"].iter().any(|word| start.eq_ignore_ascii_case(word));
    if relative.is_empty()
        || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-/".contains(&byte))
    {
        Err("a name has only letters, digits and `_.-/`")
    } else if relative.get(..3).is_some_and(is_reserved) {
        Err("names that begin with `aws` or `ssm` are reserved")
    } else if name.contains('/') && !name.starts_with('/') {
        Err("a name with a `/` in it starts with one")
    } else if relative.split('/').count() > MOST_LEVELS {
        Err("a name has at most 15 levels")
    } else if arn_prefix + relative.len() > LONGEST_ARN {
        Err("a parameter's ARN has at most 1,011 characters")
    } else {
        Ok(())
    }
}
