//! Places that only one resource can hold: a name, a port, a priority, a range, the policy of a queue.
//!
//! Synth looks for two resources in one place, and `plan` for a new resource in the place of an old one.

mod clashes;
mod table;

use std::sync::LazyLock;

pub(super) use clashes::Holders;
use formwork_cfn::collecting::{Collected, Grow};
use formwork_cfn::diagnostic::check::Check;
use formwork_cfn::expr::Str;
use formwork_cfn::facts::Lifecycle;
use formwork_cfn::secrets;
use formwork_cfn::term::Term;
use table::{Holding, KeyPart, Reading};
pub use table::{OnClash, PlaceReach, PlaceRule};

use crate::addresses::{Range, canonical_domain};
use crate::notation::path::Start;
use crate::notation::plain::PlainPath;

/// A place that a resource holds.
#[derive(Clone, Debug)]
pub struct HeldPlace<'a> {
    pub key: PlaceKey<'a>,
    pub rule: &'static PlaceRule,
    pub reach: PlaceReach,
    /// The paths that make the key. The first, if there is one, is the one to change.
    pub properties: Vec<Str>,
    /// Whether the fact comes from a source, and not from recall.
    pub has_source: bool,
    extent: Coverage<'a>,
}

/// Places with different keys never clash. Those with equal keys do if they [overlap](HeldPlace::overlaps).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PlaceKey<'a> {
    /// The name of its rule, or for a physical name its type.
    kind: &'a str,
    pub parts: Vec<Term<'a>>,
}

/// The place of a type that the table gives no name.
static PHYSICAL_NAME: LazyLock<PlaceRule> = LazyLock::new(|| PlaceRule {
    name: "place/physical-name".to_owned(),
    what: "the name",
    reach: PlaceReach::Region,
    on_clash: OnClash::Refused,
    is_a_name: true,
    source: "reference",
});

/// How much of the thing that its key names a place takes up.
#[derive(Clone, Debug)]
enum Coverage<'a> {
    Whole,
    /// A range as it is written, and as addresses if it is a literal. It is compared with many others.
    Range(Term<'a>, Option<Range>),
    /// A record's type and, under a routing policy, its identifier.
    Record(Term<'a>, Term<'a>),
}

impl HeldPlace<'_> {
    pub fn overlaps(&self, other: &Self) -> bool {
        let is_cname = |kind: &Term| kind.text() == Some("CNAME");
        let shares_extent = match (&self.extent, &other.extent) {
            (Coverage::Range(_, Some(one)), Coverage::Range(_, Some(two))) => one.overlaps(*two),
            (Coverage::Range(one, _), Coverage::Range(two, _)) => one == two,
            (Coverage::Record(kind, set), Coverage::Record(other_kind, other_set)) if kind == other_kind => {
                set == other_set || set.is_absent() || other_set.is_absent()
            }
            (Coverage::Record(one, _), Coverage::Record(two, _)) => {
                one.text().is_some() && two.text().is_some() && (is_cname(one) || is_cname(two))
            }
            _ => true,
        };
        shares_extent && self.key == other.key
    }
}

impl PlaceRule {
    /// The check that reports a clash, if the clash is as certain as this rule can make it.
    pub fn check(&self) -> Check {
        match self.on_clash {
            OnClash::Refused if self.source == "recall" => Check::PLACE_SHARED,
            OnClash::Refused if self.is_a_name => Check::NAME_CLASH,
            OnClash::Refused => Check::PLACE_TAKEN,
            OnClash::Overwrites => Check::PLACE_SHARED,
        }
    }
}

/// Every place, with the types that hold it, without their `AWS::`.
pub(crate) fn rules() -> Vec<(&'static PlaceRule, Vec<&'static str>)> {
    let mut all = vec![(&*PHYSICAL_NAME, Vec::new())];
    for (rule, holdings) in &*table::TABLE {
        all.push((rule, holdings.iter().map(|holding| holding.type_name).collected()));
    }
    all
}

/// How far the names of a type reach.
pub fn reach_of_names(type_name: &str) -> PlaceReach {
    match table::of_type(type_name).iter().find(|(rule, _)| rule.is_a_name) {
        Some((rule, _)) => rule.reach,
        None if type_name.starts_with("AWS::IAM::") => PlaceReach::Account,
        None => PlaceReach::Region,
    }
}

/// Gives the number that a value stands for, if it is the [port of a database](database_port).
pub type PortOf<'f, 'a> = &'f dyn Fn(&Term<'a>) -> Option<Term<'a>>;

/// The places that a resource holds. With `port_of`, a rule for a database's port and one for its number are one place.
pub fn held_by<'a>(
    type_name: &'a str,
    properties: &Term<'a>,
    port_of: PortOf<'_, 'a>,
    lifecycle: Option<&Lifecycle>,
) -> Vec<HeldPlace<'a>> {
    let name_keys = lifecycle.map_or(&[][..], |lifecycle| &lifecycle.physical_name);
    let mut places = Vec::new();
    let mut covers_name = false;
    for &(rule, holding) in table::of_type(type_name) {
        let is_part =
            |key: &String| holding.parts.iter().any(|part| part.paths.iter().any(|it| it.text == *key));
        let is_the_name = !name_keys.is_empty() && name_keys.iter().all(is_part);
        covers_name |= is_the_name;
        // If the schema makes the name the identifier, the schema is a source for it.
        let has_source = is_the_name || rule.source != "recall";
        let holder =
            PlaceHolder { rule, holding, has_source, properties, item: properties, index: 0, port_of };
        match &holding.items {
            None => holder.add(&mut places),
            Some(items) => {
                for (index, item) in items.gather(properties).items().iter().enumerate() {
                    PlaceHolder { item, index, ..holder }.add(&mut places);
                }
            }
        }
    }
    if !covers_name {
        places.add_all(lifecycle.and_then(|lifecycle| physical_name(type_name, properties, lifecycle)));
    }
    places
}

/// A resource, or an item of one of its lists, with a line of the table.
#[derive(Clone, Copy)]
struct PlaceHolder<'t, 'a> {
    rule: &'static PlaceRule,
    holding: &'static Holding,
    has_source: bool,
    properties: &'t Term<'a>,
    /// Where paths without `$` start.
    item: &'t Term<'a>,
    index: usize,
    port_of: PortOf<'t, 'a>,
}

impl<'a> PlaceHolder<'_, 'a> {
    /// Adds no place if a part is missing, and several if a part is a list.
    fn add(self, places: &mut Vec<HeldPlace<'a>>) {
        let mut parts = Vec::new();
        let mut paths = Vec::new();
        let mut extent = Coverage::Whole;
        let mut list = None;
        for part in &self.holding.parts {
            let set =
                part.paths.iter().map(|path| (path, self.read(path))).find(|(_, value)| !is_unset(value));
            match (part.reading, &set) {
                (Reading::IsUnset, None) => continue,
                (Reading::IsUnset, Some(_)) => return,
                (Reading::IsSet, Some((_, value))) if value.branches().is_none() => continue,
                (Reading::Equals(wanted), Some((_, value))) if value.text() == Some(wanted) => continue,
                (Reading::IsSet | Reading::Equals(_), _) => return,
                _ => {}
            }
            let Some((path, value)) = set.or_else(|| default(part)) else { return };
            if may_be_unset(&value) {
                return;
            }
            if paths.is_empty() {
                paths.reserve_exact(self.holding.parts.len());
                parts.reserve_exact(self.holding.parts.len());
            }
            paths.push(path);
            match (part.reading, &mut extent) {
                (Reading::Each, _) => list = Some(value),
                (Reading::Range, _) => {
                    let addresses = value.text().and_then(Range::parse);
                    extent = Coverage::Range(value, addresses);
                }
                (Reading::RecordType, _) => extent = Coverage::Record(value, Term::Absent),
                (Reading::RecordSet, Coverage::Record(_, set)) => *set = value,
                (Reading::PathVariable, _) if !value.text().is_some_and(|step| step.starts_with('{')) => {
                    return;
                }
                (Reading::PathVariable, _) => {}
                (Reading::Lower, _) => parts.push(map_text(&value, str::to_lowercase)),
                (Reading::Unnamed, _) => parts.push(map_text(&value, without_variable_names)),
                (Reading::Domain, _) => parts.push(map_text(&value, canonical_domain)),
                _ => parts.push(identity(&value)),
            }
        }
        let Self { rule, has_source, .. } = self;
        let mut push = |parts| {
            places.push(HeldPlace {
                key: PlaceKey { kind: &rule.name, parts },
                rule,
                reach: rule.reach,
                properties: paths.iter().map(|path| self.property(path)).collected(),
                has_source,
                extent: extent.clone(),
            });
        };
        match list {
            None => push(parts),
            Some(list) => {
                for item in list.items().iter().filter(|item| !may_be_unset(item)) {
                    push(parts.iter().cloned().chain([identity(item)]).collected());
                }
            }
        }
    }

    fn read(self, path: &PlainPath) -> Term<'a> {
        let value =
            path.gather(if path.parsed.start == Start::Resource { self.properties } else { self.item });
        (self.port_of)(&value).unwrap_or(value)
    }

    /// The path from the resource, for a message.
    fn property(self, path: &'static PlainPath) -> Str {
        let own = path.text.trim_end_matches("/*");
        match self.holding.items.as_ref().filter(|_| path.parsed.start != Start::Resource) {
            Some(items) => format!("{}{}/{own}", items.text.trim_end_matches('*'), self.index).into(),
            None => own.into(),
        }
    }
}

fn default<'a>(part: &KeyPart) -> Option<(&PlainPath, Term<'a>)> {
    let text = part.default?;
    Some((&part.paths[0], if text.is_empty() { Term::Absent } else { text.into() }))
}

fn physical_name<'a>(
    type_name: &'a str,
    properties: &Term<'a>,
    lifecycle: &Lifecycle,
) -> Option<HeldPlace<'a>> {
    let keys = &lifecycle.physical_name;
    let name = keys
        .iter()
        .map(|key| Some(properties.select(key)).filter(|part| !is_unset(part) && !may_be_unset(part)));
    let mut parts: Vec<_> = name.try_collected().filter(|_| !keys.is_empty())?;
    // A name that is not the identifier may be unique only within a parent, as a rule's is within its bus.
    let fixed = lifecycle.create_only.iter().chain(&lifecycle.maybe_create_only);
    let parents =
        fixed.filter(|key| *keys != lifecycle.identifier && secrets::is_a_name(key) && !keys.contains(key));
    parts.add_all(parents.map(|key| properties.select(key)));
    Some(HeldPlace {
        key: PlaceKey { kind: type_name, parts: parts.iter().map(identity).collected() },
        rule: &PHYSICAL_NAME,
        reach: reach_of_names(type_name),
        properties: keys.iter().map(|key| key.clone().into()).collected(),
        has_source: true,
        extent: Coverage::Whole,
    })
}

/// An empty name asks for a generated one.
fn is_unset(value: &Term) -> bool {
    value.is_absent() || value.text() == Some("")
}

fn may_be_unset(value: &Term) -> bool {
    let unset = |branch| is_unset(branch) || may_be_unset(branch);
    value.branches().is_some_and(|[_, yes, no]| unset(yes) || unset(no))
}

/// `GET /notes/{id}/{rest+}` becomes `GET /notes/{}/{+}`.
fn without_variable_names(route: &str) -> String {
    let steps = route.split('/').map(|step| match step.starts_with('{') {
        true if step.ends_with("+}") => "{+}",
        true if step.ends_with('}') => "{}",
        _ => step,
    });
    steps.collected::<Vec<_>>().join("/")
}

/// What `Endpoint.Port` of a database is, if its properties say.
pub fn database_port<'a>(type_name: &str, properties: &Term<'a>) -> Option<Term<'a>> {
    let is_instance =
        type_name == "AWS::RDS::DBInstance" && properties.get("DBClusterIdentifier").is_absent();
    match properties.get("Port").clone() {
        Term::Absent if is_instance => {
            let port = formwork_tables::default_port(properties.get("Engine").known_text()?)?;
            Some(Term::Text(port.to_string().into()))
        }
        port => (!port.is_absent() && (is_instance || type_name == "AWS::RDS::DBCluster")).then_some(port),
    }
}

fn map_text<'a>(value: &Term<'a>, change: fn(&str) -> String) -> Term<'a> {
    value.known_text().map_or_else(|| identity(value), |text| Term::Text(change(text).into()))
}

/// Makes the attributes that stand for a resource itself equal, so that a function's name and ARN are one part.
pub(super) fn identity<'a>(value: &Term<'a>) -> Term<'a> {
    const OF_ITSELF: [&str; 17] = [
        "ApiId",
        "Arn",
        "FileSystemId",
        "GroupId",
        "Id",
        "InstanceId",
        "InternetGatewayId",
        "ListenerArn",
        "LoadBalancerArn",
        "QueueUrl",
        "RestApiId",
        "RouteTableId",
        "SubnetId",
        "TargetGroupArn",
        "TopicArn",
        "UserPoolId",
        "VpcId",
    ];
    match value {
        Term::Attribute(resource, name) if OF_ITSELF.contains(name) => Term::Attribute(*resource, "Ref"),
        _ => value.clone(),
    }
}
