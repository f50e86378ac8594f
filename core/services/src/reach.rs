//! Whether the security groups let one resource open a connection to another.
//!
//! From the CloudFormation reference of `AWS::EC2::SecurityGroup`: a group admits nothing by default, and lets
//! everything out until it is given an outbound rule. Routes and network ACLs are not followed: where they may decide,
//! the answer is "cannot tell".

use std::collections::HashMap;

use formwork_cfn::collecting::{Collected, Grow, OrEmpty};
use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::sorting::SharedSort;
use formwork_cfn::term::Term;
use formwork_tables::callers::{GROUPS, GROUPS_OF_ANOTHER};
use formwork_tables::default_port;

use crate::addresses::Range;
use crate::answer::{Answer, Naming, worded};
use crate::certainty::Certainty::{self, Maybe, No, Yes};
use crate::group_rules::{GroupRule, INBOUND, OUTBOUND, SECURITY_GROUP, Traffic, first_given, peer};
use crate::iam::document::items;
use crate::view::{AppResources, ResourceView};

const SUBNET: &str = "AWS::EC2::Subnet";

/// The rules of all the app's security groups.
pub struct FirewallRules<'a> {
    inbound: RulesByGroup<'a>,
    outbound: RulesByGroup<'a>,
}

struct RulesByGroup<'a> {
    all: Vec<GroupRule<'a>>,
    /// Positions in `all`. Under `None` are the rules that name their group otherwise than by a reference.
    by_group: HashMap<Option<ElementId>, Vec<usize>>,
}

impl<'a> FirewallRules<'a> {
    #[inline]
    pub fn of(resources: &AppResources<'_, 'a>) -> Self {
        let [inbound, outbound] = [INBOUND, OUTBOUND].map(|traffic| {
            let (all, mut by_group) = (traffic.rules(resources), HashMap::<_, Vec<_>>::new());
            for (position, rule) in all.iter().enumerate() {
                by_group.entry(group_id(resources, &rule.group)).or_default().push(position);
            }
            RulesByGroup { all, by_group }
        });
        Self { inbound, outbound }
    }

    /// The rules that may be of a group, in the app's order. For a group from outside the app, that is all of them.
    #[inline]
    fn candidates(&self, traffic: &Traffic, group: Option<ElementId>) -> Vec<&GroupRule<'a>> {
        let rules = if traffic.type_name == INBOUND.type_name { &self.inbound } else { &self.outbound };
        if group.is_none() {
            return rules.all.iter().collected();
        }
        let mut positions: Vec<_> =
            [group, None].iter().flat_collected(|it| rules.by_group.get(it).or_empty());
        positions.order();
        positions.into_iter().map(|&position| &rules.all[position]).collected()
    }
}

/// One connection that a test asks about.
pub struct ReachQuestion<'q, 'v, 'a> {
    pub resources: &'v AppResources<'v, 'a>,
    pub rules: &'q FirewallRules<'a>,
    pub name: Naming<'q>,
    /// `tcp` or `udp`.
    pub protocol: &'static str,
    pub port: u16,
}

/// One end of a connection.
struct Host<'v, 'a> {
    resource: ResourceView<'v, 'a>,
    /// Each with whether it is certain to be in it.
    groups: Vec<(Term<'a>, Certainty)>,
    subnets: Vec<ResourceView<'v, 'a>>,
    vpc: Term<'a>,
    /// Where its addresses are. Empty if that is not known.
    ranges: Vec<Range>,
}

impl<'v, 'a> ReachQuestion<'_, 'v, 'a> {
    #[inline]
    pub fn answer(&self, client: ElementId, server: ElementId) -> Answer {
        let [mut client, mut server] = [client, server].map(|id| self.host(self.resources.get(id)));
        let is_unattached = client.resource.type_name() == "AWS::Lambda::Function"
            && client.resource.property("VpcConfig").is_absent();
        for host in [&server].into_iter().chain((!is_unattached).then_some(&client)) {
            if host.groups.is_empty() {
                return Answer::because(
                    Maybe,
                    host.resource.id,
                    "has no security group that Formwork knows of",
                );
            }
        }
        let is_public = server.resource.type_name() == "AWS::ElasticLoadBalancingV2::LoadBalancer"
            && server.resource.property("Scheme").text() != Some("internal");
        let way = if is_unattached {
            Answer::because(Maybe, client.resource.id, "is in no VPC, so it reaches only public addresses")
        } else if is_public {
            client.ranges.clear();
            server.ranges.clear();
            Answer::because(
                Maybe,
                server.resource.id,
                "faces the internet, and routes to there are not followed",
            )
        } else {
            self.way(&client, &server)
        };
        let mut steps = vec![self.passes(&INBOUND, &server, &client), way];
        steps.add_all((!is_unattached).then(|| self.passes(&OUTBOUND, &client, &server)));
        Answer::all(steps)
    }

    #[inline]
    fn host(&self, resource: ResourceView<'v, 'a>) -> Host<'v, 'a> {
        let values = |table: &[(&str, &str)], resource: ResourceView<'v, 'a>| {
            let rows = table.iter().filter(|(type_name, _)| *type_name == resource.type_name());
            rows.map(|(_, path)| resource.property(&path.replace(".0", "").replace('.', "/")))
                .collected::<Vec<_>>()
        };
        let another = values(&GROUPS_OF_ANOTHER, resource).iter().find_map(|value| resource.follow(value));
        let resource = another.unwrap_or(resource);
        let listed = match resource.type_name() {
            SECURITY_GROUP => Term::Attribute(resource.id, "Ref"),
            _ => Term::List(values(&GROUPS, resource).into()),
        };
        let groups =
            items(&listed).into_iter().map(|item| (item.value.clone(), Maybe | item.is_certain.into()));
        let groups: Vec<_> = groups.collected();

        let named = |user: ResourceView<'v, 'a>| {
            user.properties().resources().into_iter().map(|id| self.resources.get(id))
        };
        let of_groups = named(resource).filter(|it| it.type_name().ends_with("SubnetGroup")).flat_map(named);
        let subnets: Vec<_> =
            named(resource).chain(of_groups).filter(|it| it.type_name() == SUBNET).collected();
        let own_groups = groups.iter().filter_map(|(group, _)| self.group(group));
        let vpc =
            own_groups.chain(subnets.iter().copied()).next().map_or(Term::Absent, |it| it.property("VpcId"));

        let has_one_range = self.resources.of_type("AWS::EC2::VPCCidrBlock").next().is_none();
        let whole = resource
            .follow(&vpc)
            .filter(|_| has_one_range)
            .and_then(|it| self.range(&it.property("CidrBlock")));
        let ranges: Option<Vec<_>> =
            subnets.iter().map(|it| self.range(&it.property("CidrBlock"))).try_collected();
        let ranges = ranges.filter(|all| !all.is_empty()).unwrap_or_else(|| Vec::from_iter(whole));
        Host { resource, groups, subnets, vpc, ranges }
    }

    /// Whether anything but the groups may stand between the two.
    #[inline]
    fn way(&self, client: &Host<'v, 'a>, server: &Host<'v, 'a>) -> Answer {
        if client.vpc.is_absent() || !is_same(&client.vpc, &server.vpc) {
            let reason = format!(
                "is not known to be in the VPC of `{}`, and routes between VPCs are not followed",
                (self.name)(server.resource.id)
            );
            return Answer::because(Maybe, client.resource.id, reason);
        }
        let may_guard = |association: &ResourceView<'v, 'a>| {
            let subnet = association.follow(&association.property("SubnetId")).map(|it| it.id);
            let is_in =
                |host: &Host| host.subnets.is_empty() || host.subnets.iter().any(|it| Some(it.id) == subnet);
            is_in(client) || is_in(server)
        };
        match self.resources.of_type("AWS::EC2::SubnetNetworkAclAssociation").find(may_guard) {
            Some(association) => {
                Answer::because(Maybe, association.id, "adds a network ACL, whose entries are not read")
            }
            None => Answer { verdict: Yes, reasons: Vec::new() },
        }
    }

    /// Whether any group of `host` lets the traffic pass.
    #[inline]
    fn passes(&self, traffic: &Traffic, host: &Host<'v, 'a>, other: &Host<'v, 'a>) -> Answer {
        let mut answers = Vec::new();
        for (group, is_member) in &host.groups {
            let rules = self.rules.candidates(traffic, group_id(self.resources, group));
            let rules = rules.into_iter().map(|rule| (rule, self.is_group(&rule.group, group)));
            let rules: Vec<_> = rules.filter(|(_, is_of_group)| *is_of_group != No).collected();
            let is_sure =
                |rule: &GroupRule, is_of_group: Certainty| is_of_group & (Maybe | rule.is_certain.into());
            let has_rules =
                Certainty::any(rules.iter().map(|(rule, is_of_group)| is_sure(rule, *is_of_group)));
            answers.push(match self.group(group) {
                None => {
                    let reason = format!(
                        "is in {}, whose {} rules the app cannot see",
                        worded(group, self.name),
                        traffic.word
                    );
                    Answer::because(Maybe, host.resource.id, reason)
                }
                Some(own) if traffic.type_name == OUTBOUND.type_name && has_rules != Yes => Answer::because(
                    *is_member & !has_rules,
                    own.id,
                    "has no outbound rule, and so lets everything out",
                ),
                Some(own) => {
                    let Self { protocol, port, .. } = self;
                    let other = (self.name)(other.resource.id);
                    Answer::because(
                        No,
                        own.id,
                        format!("has no {} rule for `{other}` on {protocol} {port}", traffic.word),
                    )
                }
            });
            for (rule, is_of_group) in rules {
                let verdict =
                    *is_member & is_sure(rule, is_of_group) & self.allows(&rule.body, traffic, other);
                let verb = match verdict {
                    Yes => "allows it",
                    Maybe => "may allow it, by what only a deployment knows",
                    No => "is for other traffic",
                };
                let reason = format!("{} rule {verb}: {}", traffic.word, worded(&rule.body, self.name));
                answers.push(Answer::because(verdict, rule.holder, reason));
            }
        }
        Answer::any(answers)
    }

    #[inline]
    fn allows(&self, rule: &Term<'a>, traffic: &Traffic, other: &Host<'v, 'a>) -> Certainty {
        let number = if self.protocol == "tcp" { "6" } else { "17" };
        let port = i64::from(self.port);
        let is_for_port = match rule.get("IpProtocol").known_text() {
            None => Maybe,
            Some("-1") => Yes,
            Some(protocol) if protocol != number && !protocol.eq_ignore_ascii_case(self.protocol) => No,
            Some(_) => {
                let [first, last] = ["FromPort", "ToPort"].map(|key| port_in(self.resources, rule.get(key)));
                Certainty::from(first.map(|first| first <= port)) & last.map(|last| port <= last).into()
            }
        };
        let group = first_given(rule, traffic.peer_groups);
        is_for_port
            & match self.range(peer(rule, traffic)) {
                _ if !group.is_absent() => Certainty::any(
                    other.groups.iter().map(|(own, is_member)| *is_member & self.is_group(group, own)),
                ),
                Some(range) if range.prefix_length == 0 => Yes,
                Some(_) if other.ranges.is_empty() => Maybe,
                Some(range) if other.ranges.iter().all(|own| range.contains(*own)) => Yes,
                Some(range) if !other.ranges.iter().any(|own| range.overlaps(*own)) => No,
                _ => Maybe,
            }
    }

    #[inline]
    fn group(&self, value: &Term<'a>) -> Option<ResourceView<'v, 'a>> {
        group_id(self.resources, value).map(|id| self.resources.get(id))
    }

    #[inline]
    fn is_group(&self, one: &Term<'a>, other: &Term<'a>) -> Certainty {
        let may_name = |value: &Term<'a>, group: ResourceView<'v, 'a>| {
            Maybe & (value.resources().contains(&group.id) || *value == group.property("GroupName")).into()
        };
        match (self.group(one), self.group(other)) {
            (Some(one), Some(other)) => (one.id == other.id).into(),
            (Some(group), None) => may_name(other, group),
            (None, Some(group)) => may_name(one, group),
            _ if one == other => Yes,
            _ => Maybe & (one.known_text().is_none() || other.known_text().is_none()).into(),
        }
    }

    #[inline]
    fn range(&self, value: &Term<'a>) -> Option<Range> {
        match *value {
            Term::Attribute(id, "CidrBlock") => {
                Range::parse(self.resources.get(id).property("CidrBlock").known_text()?)
            }
            _ => Range::parse(value.known_text()?),
        }
    }
}

/// The group of the app that a value is the id of.
#[inline]
fn group_id(resources: &AppResources, value: &Term) -> Option<ElementId> {
    let &Term::Attribute(id, _) = value else { return None };
    (resources.get(id).type_name() == SECURITY_GROUP).then_some(id)
}

#[inline]
fn is_same<'a>(one: &Term<'a>, other: &Term<'a>) -> bool {
    match (one, other) {
        (Term::Attribute(one, "Ref" | "VpcId"), Term::Attribute(other, "Ref" | "VpcId")) => one == other,
        _ => one == other,
    }
}

/// The number of a port, also where it is given as a database's attribute.
#[inline]
pub(crate) fn port_in(resources: &AppResources, value: &Term) -> Option<i64> {
    let &Term::Attribute(id, attribute) = value else { return value.known_text()?.parse().ok() };
    let server = Some(resources.get(id)).filter(|_| attribute.ends_with("Port"))?;
    let is_alone =
        server.type_name() == "AWS::RDS::DBInstance" && server.property("DBClusterIdentifier").is_absent();
    match server.property("Port") {
        Term::Absent if is_alone => default_port(server.property("Engine").known_text()?).map(i64::from),
        port => port.known_text()?.parse().ok(),
    }
}
