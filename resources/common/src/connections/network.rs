//! Something with a security group to something with a port, by the rules of their groups.

use formwork::lookup::{Lookup, Readable};
use formwork::{Deferred, Handle, IntoValue, Json, Scope, Token};
use formwork_tables::callers::{GROUPS, GROUPS_OF_ANOTHER};
use formwork_tables::default_port;

use super::ends::{Reach, can_reach, promise};
use super::{CANNOT_CONNECT, ConnectsTo};
use crate::ec2::{SecurityGroupEgress, SecurityGroupIngress};
use crate::iam::allow::{Any, sole_referent, wait_for};
use crate::iam::digest;

/// The ports that a connection opens: by default, the TCP port that the target listens on.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Ports(Option<Range>);

#[derive(Clone, Debug)]
struct Range {
    protocol: &'static str,
    first: Token<i64>,
    last: Token<i64>,
}

impl Ports {
    /// One TCP port.
    pub fn tcp(self, port: impl IntoValue<i64>) -> Self {
        let port = port.into_token();
        self.tcp_range(&port, &port)
    }

    /// The TCP ports from `first` through `last`.
    pub fn tcp_range(self, first: impl IntoValue<i64>, last: impl IntoValue<i64>) -> Self {
        Self(Some(Range { protocol: "tcp", first: first.into_token(), last: last.into_token() }))
    }

    /// One UDP port.
    pub fn udp(self, port: impl IntoValue<i64>) -> Self {
        let port = port.into_token();
        Self(Some(Range { protocol: "udp", first: port.clone(), last: port }))
    }
}

#[diagnostic::on_unimplemented(
    message = "something with a security group connects to something with a port, not to `{Self}`",
    label = "this is not a database, a cache, a mount target, a listener, a service, an instance or a security group",
    note = "`allow` gives a function or a service access to a queue, a bucket and the like"
)]
pub trait Server {
    fn resource(&self) -> Any;
}

#[diagnostic::do_not_recommend]
impl<R: Readable> Server for Lookup<R>
where
    Handle<R>: Server,
{
    fn resource(&self) -> Any {
        Handle::resource(self)
    }
}

macro_rules! servers {
    ($($feature:literal $($server:ty),+;)+) => {$($(
        #[cfg(feature = $feature)]
        impl Server for Handle<$server> {
            fn resource(&self) -> Any {
                self.into()
            }
        }
    )+)+};
}

servers! {
    "docdb" crate::docdb::DbCluster;
    "ec2" crate::ec2::Instance, crate::ec2::SecurityGroup, crate::ec2::VpcEndpoint;
    "ecs" crate::ecs::Service;
    "efs" crate::efs::MountTarget;
    "elasticache" crate::elasticache::CacheCluster, crate::elasticache::ReplicationGroup, crate::elasticache::ServerlessCache;
    "elasticloadbalancingv2" crate::elasticloadbalancingv2::Listener, crate::elasticloadbalancingv2::LoadBalancer;
    "rds" crate::rds::DbCluster, crate::rds::DbInstance, crate::rds::DbProxy;
}

/// A part stands for the resource that listens.
macro_rules! serving_parts {
    ($($feature:literal $parts:ty, $field:ident;)+) => {$(
        #[cfg(feature = $feature)]
        impl Server for $parts {
            fn resource(&self) -> Any {
                self.$field.resource()
            }
        }
    )+};
}

serving_parts! {
    "ecs" crate::ecs::FargateServiceParts, service;
    "elasticache" crate::elasticache::CacheParts, cache;
    "elasticloadbalancingv2" crate::elasticloadbalancingv2::BalancerParts, listener;
    "rds" crate::rds::AuroraParts, cluster;
    "rds" crate::rds::DatabaseParts, instance;
    "rds" crate::rds::DatabaseProxyParts, proxy;
}

macro_rules! clients {
    ($($gate:tt $client:ty $(, $field:ident)?;)+) => {$(
        #[cfg $gate]
        impl<T: Server> ConnectsTo<T> for $client {
            type Options = Ports;
            type Made = Handle<SecurityGroupIngress>;

            fn connect_to(&self, scope: &mut Scope, id: &str, target: &T, ports: Ports) -> Self::Made {
                let client = self;
                $(let client = &client.$field;)?
                declare(scope, id, client.into(), target.resource(), ports)
            }
        }
    )+};
}

clients! {
    (feature = "ec2") Handle<crate::ec2::Instance>;
    (feature = "ec2") Handle<crate::ec2::LaunchTemplate>;
    (feature = "ec2") Handle<crate::ec2::SecurityGroup>;
    (feature = "ecs") Handle<crate::ecs::Service>;
    (feature = "ecs") crate::ecs::FargateServiceParts, service;
    (feature = "ecs") crate::ecs::FargateTaskParts, security_group;
    (feature = "elasticloadbalancingv2") Handle<crate::elasticloadbalancingv2::LoadBalancer>;
    (feature = "lambda") Handle<crate::lambda::Function>;
    (all(feature = "lambda", feature = "logs")) crate::lambda::RustFunctionParts, function;
    (feature = "rds") Handle<crate::rds::DbProxy>;
}

#[track_caller]
fn declare(
    scope: &mut Scope,
    id: &str,
    client: Any,
    server: Any,
    ports: Ports,
) -> Handle<SecurityGroupIngress> {
    let made = promise::<SecurityGroupIngress>(scope, id, "Resource");
    let promised = made.clone();
    scope.defer(id, move |app| {
        if can_reach(app, &client, &server, Reach::AccountAndRegion) {
            let promised = promised.clone();
            let client = client.clone();
            let server = server.clone();
            let ports = ports.clone();
            app.later(move |app| _ = open(app, &promised, &client, &server, ports));
        }
    });
    made
}

fn open(
    app: &mut Deferred<'_>,
    promised: &Handle<SecurityGroupIngress>,
    client: &Any,
    server: &Any,
    ports: Ports,
) -> Option<()> {
    let from = first_group(app, client)?;
    let to = first_group(app, server)?;
    let Some(Range { protocol, first, last }) = ports.0.or_else(|| own_ports(app, server)) else {
        let lack = if app.is_outside(server) { "that the app knows" } else { "of its own" };
        let cause = format!("`{}` has no port {lack}", app.path(server));
        app.report(CANNOT_CONNECT, cause, "name one: `connect_with(.., |ports| ports.tcp(8080))`");
        return None;
    };
    // EC2 refuses a duplicate rule. So a rule's stack and id are derived from its content,
    // and connections share it.
    let rule_for = |first: &Token<i64>, last: &Token<i64>| {
        let ends =
            [from.clone().cast::<Json>(), to.clone().cast(), first.clone().cast(), last.clone().cast()];
        let rule = Token::<Json>::new(ends);
        (digest(&format!("{protocol} {}", rule.to_unresolved())), rule)
    };
    let [client_group, server_group] = [&from, &to].map(|group| sole_referent(app, &group.clone().cast()));
    let spellings = spellings_of_port(app, server).filter(|all| first == last && all.contains(&first));
    let (first, last) = spellings
        .zip(server_group.as_ref())
        .and_then(|(spellings, group)| {
            // The rule would name both groups, and a client's has fewer.
            let rules = app.users(client_group.as_ref().unwrap_or(group), "AWS::EC2::SecurityGroupIngress");
            let is_there = |name: String| rules.iter().any(|rule| rule.address.path.id().ends_with(&name));
            spellings.into_iter().find(|port| is_there(rule_for(port, port).0))
        })
        .map_or((first, last), |port| (port.clone(), port));
    let (name, rule) = rule_for(&first, &last);
    let homes =
        [server_group.as_ref(), client_group.as_ref(), Some(server), Some(client)].into_iter().flatten();
    let (outside, own): (Vec<_>, Vec<_>) = homes.partition(|home| app.is_outside(*home));
    let home = own.into_iter().chain(outside).find(|home| app.may_add_beside(*home, &rule)).unwrap_or(client);

    let ingress = SecurityGroupIngress::new().group_id(&to).source_security_group_id(&from);
    let ingress = app.get_or_add(
        home,
        &format!("Ingress{name}"),
        ingress.ip_protocol(protocol).from_port(&first).to_port(&last),
    );
    app.redirect(promised, &ingress);
    let mut rules = vec![Any::from(&ingress)];
    if client_group.as_ref().is_some_and(|group| limits_egress(app, group)) {
        let egress = SecurityGroupEgress::new().group_id(&from).destination_security_group_id(&to);
        let egress = egress.ip_protocol(protocol).from_port(first).to_port(last);
        rules.push(Any::from(&app.get_or_add(home, &format!("Egress{name}"), egress)));
    }
    // The client waits for the rules only where that makes no cycle,
    // which is known once every piece has its place.
    let client = client.clone();
    app.gather(app.path(&client), rules, move |app, rules: Vec<Vec<Any>>| {
        rules.iter().flatten().for_each(|rule| wait_for(app, &client, rule));
    });
    Some(())
}

/// Whether the group has an egress rule.
/// A group without one allows everything out, and adding a first rule would end that.
fn limits_egress(app: &mut Deferred<'_>, group: &Any) -> bool {
    let inline = app.property(group, "SecurityGroupEgress.0").is_some();
    let owners = app.users(group, "AWS::EC2::SecurityGroupEgress").into_iter();
    let mut owners = owners.filter_map(|rule| sole_referent(app, &app.property(&rule, "GroupId")?));
    inline || owners.any(|owner| owner.reference() == group.reference())
}

fn first_group(app: &mut Deferred<'_>, resource: &Any) -> Option<Token<String>> {
    let properties = |table: &[(&str, &'static str)], resource: &Any| {
        let rows = table.iter().filter(|(type_name, _)| app.type_name(resource) == Some(type_name));
        rows.filter_map(|(_, property)| app.property(resource, *property)).collect::<Vec<_>>()
    };
    let another = properties(&GROUPS_OF_ANOTHER, resource).pop().and_then(|value| sole_referent(app, &value));
    let groups =
        properties(&GROUPS, another.as_ref().unwrap_or(resource)).into_iter().map(Token::cast::<Vec<String>>);
    let mut firsts = groups.filter_map(|groups| {
        groups.items().map_or_else(|| Some(groups.select(0)), |all| all.into_iter().next())
    });
    let list =
        GROUPS.iter().find(|(type_name, _)| app.type_name(resource) == Some(type_name)).map(|row| row.1);
    let read = || {
        list.filter(|_| app.is_looked_up(resource))
            .map(|list| resource.get_att::<Vec<String>>(list).select(0))
    };
    let itself = || is_group(app, resource).then(|| resource.reference());
    let Some(first) = firsts.next().or_else(read).or_else(itself) else {
        let (lack, help) = match (app.is_outside(resource), list) {
            (false, _) => ("", "add an `ec2::SecurityGroup` of its VPC, and list that in it".to_owned()),
            (true, None) => (" that the app knows", "connect its security group in its place".to_owned()),
            (true, Some(list)) => {
                (" that the app knows", format!("give it with `.property({list:?}, [..])`"))
            }
        };
        app.report(CANNOT_CONNECT, format!("`{}` has no security group{lack}", app.path(resource)), help);
        return None;
    };
    // A group has several attributes for its id. Always use `GroupId`, so that equal rules are spelled alike.
    // A lookup keeps its spelling, on which the ids of deployed rules depend.
    let group = sole_referent(app, &first.clone().cast());
    let group = group.filter(|group| is_group(app, group) && !app.is_looked_up(group));
    Some(group.map_or(first, |group| group.get_att("GroupId")))
}

fn is_group(app: &Deferred<'_>, resource: &Any) -> bool {
    app.type_name(resource) == Some("AWS::EC2::SecurityGroup")
}

/// The two ways to write the port of a database that sets none: its attribute,
/// and its engine's default number.
fn spellings_of_port(app: &Deferred<'_>, server: &Any) -> Option<[Token<i64>; 2]> {
    if app.type_name(server)? != "AWS::RDS::DBInstance" || app.property(server, "Port").is_some() {
        return None;
    }
    let port = default_port(app.property(server, "Engine")?.as_str()?)?;
    Some([own_port(app, server)?, Token::new(port)])
}

/// A serverless cache reads on the port after its own, and its clients use both. That is from "Get started with Amazon
/// ElastiCache for Valkey" in the AWS Database Blog, and for Memcached from recall.
fn own_ports(app: &Deferred<'_>, server: &Any) -> Option<Range> {
    if app.type_name(server) != Some("AWS::ElastiCache::ServerlessCache") {
        return Ports(None).tcp(own_port(app, server)?).0;
    }
    let is_memcached = app.property(server, "Engine")?.as_str()?.eq_ignore_ascii_case("memcached");
    let first = if is_memcached { 11211 } else { 6379 };
    Ports(None).tcp_range(first, first + 1).0
}

/// The defaults are from each type's reference in the CloudFormation User Guide.
fn own_port(app: &Deferred<'_>, server: &Any) -> Option<Token<i64>> {
    let number = |port: Token<Json>| port.as_i64().map_or_else(|| port.cast(), Token::new);
    let text = |property| {
        app.property(server, property).and_then(|value| Some(value.as_str()?.to_ascii_lowercase()))
    };
    if let Some(port) = app.property(server, "Port") {
        return Some(number(port));
    }
    Some(Token::new(match app.type_name(server)? {
        "AWS::EC2::VPCEndpoint" => 443,
        "AWS::EFS::MountTarget" => 2049,
        _ if app.is_outside(server) && !app.is_looked_up(server) => return None,
        "AWS::DocDB::DBCluster" => return Some(server.get_att("Port")),
        "AWS::RDS::DBCluster" | "AWS::RDS::DBInstance" => {
            return Some(server.get_att::<String>("Endpoint.Port").cast());
        }
        // An outside server may listen on any port, so no default is assumed.
        _ if app.is_outside(server) => return None,
        "AWS::ECS::Service" => {
            let task = app.property(server, "TaskDefinition").and_then(|task| sole_referent(app, &task));
            let of_task = || app.property(&task?, "ContainerDefinitions.0.PortMappings.0.ContainerPort");
            let port = app.property(server, "LoadBalancers.0.ContainerPort").or_else(of_task);
            return port.map(number);
        }
        "AWS::ElastiCache::CacheCluster" if text("Engine")? == "memcached" => 11211,
        "AWS::ElastiCache::CacheCluster" | "AWS::ElastiCache::ReplicationGroup" => 6379,
        "AWS::RDS::DBProxy" => default_port(&text("EngineFamily")?)?,
        _ => return None,
    }))
}
