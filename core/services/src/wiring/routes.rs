//! What a function or a task is certain not to reach, as far as its network is the app's own.

use std::collections::{HashMap, HashSet};

use formwork_cfn::construct::ids::ElementId;
use formwork_cfn::term::Term;
use formwork_tables::callers::GROUPS;

use crate::group_rules::{INBOUND, SECURITY_GROUP, peer};
use crate::view::{AppResources, ResourceView};

fn is_server(type_name: &str) -> bool {
    type_name.starts_with("AWS::RDS::") || type_name.starts_with("AWS::ElastiCache::")
}

/// Where code runs. Both lists are absent for a function outside any VPC.
pub(super) struct Placement<'v, 'a> {
    subnets: &'v Term<'a>,
    groups: &'v Term<'a>,
    /// Without a public address, an internet gateway is no way out.
    may_be_public: bool,
}

impl<'v, 'a> Placement<'v, 'a> {
    pub fn of(user: ResourceView<'v, 'a>) -> Option<Self> {
        let properties = user.properties();
        let (network, [subnets, groups, public]) = match user.type_name() {
            "AWS::Lambda::Function" if properties.get("CapacityProviderConfig").is_absent() => {
                (properties.get("VpcConfig"), ["SubnetIds", "SecurityGroupIds", "Ipv6AllowedForDualStack"])
            }
            "AWS::ECS::Service" => match properties.get("NetworkConfiguration").get("AwsvpcConfiguration") {
                Term::Absent => return None,
                network => (network, ["Subnets", "SecurityGroups", "AssignPublicIp"]),
            },
            _ => return None,
        };
        let public = network.get(public);
        matches!(network, Term::Absent | Term::Map(_)).then_some(Self {
            subnets: network.get(subnets),
            groups: network.get(groups),
            may_be_public: !public.is_absent() && !matches!(public.text(), Some("false" | "DISABLED")),
        })
    }
}

pub(super) struct Routes<'v, 'a> {
    resources: &'v AppResources<'v, 'a>,
    /// The subnets whose route table leads nowhere, unless to an internet gateway.
    closed: HashSet<ElementId>,
    /// The subnets and the tables that have a route to an internet gateway.
    public: HashSet<ElementId>,
    has_servers: bool,
    /// The group of each inbound rule, and the group that it admits. `None` stands for anything but a group of the app.
    admissions: HashSet<[Option<ElementId>; 2]>,
    /// By their VPC, if that is of the app.
    endpoints: HashMap<Option<ElementId>, Vec<ElementId>>,
}

impl<'v, 'a> Routes<'v, 'a> {
    pub fn new(resources: &'v AppResources<'v, 'a>) -> Self {
        let has_servers = resources.type_names().any(is_server);
        let (closed, public, admissions, endpoints) = Default::default();
        let mut routes = Self { resources, closed, public, has_servers, admissions, endpoints };
        for rule in if has_servers { INBOUND.rules(resources) } else { Vec::new() } {
            let in_app = |group| routes.follow(group, SECURITY_GROUP).map(|it| it.id);
            let ends = [in_app(&rule.group), in_app(peer(&rule.body, &INBOUND))];
            routes.admissions.insert(ends);
        }
        for endpoint in resources.of_type("AWS::EC2::VPCEndpoint") {
            let vpc = routes.read(endpoint, "VpcId", "AWS::EC2::VPC").map(|it| it.id);
            routes.endpoints.entry(vpc).or_default().push(endpoint.id);
        }
        let mut open = HashSet::new();
        for type_name in ["AWS::EC2::Route", "AWS::EC2::VPNGatewayRoutePropagation"] {
            for route in resources.of_type(type_name) {
                let is_public = routes.read(route, "GatewayId", "AWS::EC2::InternetGateway").is_some()
                    && route.properties().get("DestinationIpv6CidrBlock").is_absent();
                if is_public { &mut routes.public } else { &mut open }.extend(route.properties().resources());
            }
        }
        for link in resources.of_type("AWS::EC2::SubnetRouteTableAssociation") {
            // A transform may add routes.
            if let Some(subnet) = routes.read(link, "SubnetId", "AWS::EC2::Subnet")
                && let Some(table) = routes.read(link, "RouteTableId", "AWS::EC2::RouteTable")
                && !(open.contains(&table.id) || table.entry.under_transform)
                && link.conditions().is_empty()
            {
                routes.closed.insert(subnet.id);
                if routes.public.contains(&table.id) {
                    routes.public.insert(subnet.id);
                }
            }
        }
        routes
    }

    fn follow(&self, value: &Term<'a>, type_name: &str) -> Option<ResourceView<'v, 'a>> {
        let &Term::Attribute(id, _) = value else { return None };
        Some(self.resources.get(id)).filter(|resource| resource.type_name() == type_name)
    }

    fn read(
        &self,
        holder: ResourceView<'v, 'a>,
        property: &str,
        type_name: &str,
    ) -> Option<ResourceView<'v, 'a>> {
        self.follow(holder.properties().get(property), type_name)
    }

    /// False for a function outside any VPC in an app with no database or cache, which reaches all that it can name.
    pub fn may_bar(&self, placement: &Placement<'v, 'a>) -> bool {
        !placement.subnets.is_absent() || self.has_servers
    }

    /// A subnet of the placement from which the API of a service, as ARNs name it, is out of reach.
    pub fn dead_end(&self, placement: &Placement<'v, 'a>, service: &str) -> Option<ResourceView<'v, 'a>> {
        placement.subnets.items().iter().find_map(|subnet| {
            let subnet = self.follow(subnet, "AWS::EC2::Subnet")?;
            let vpc = self.read(subnet, "VpcId", "AWS::EC2::VPC")?;
            let may_serve = |endpoint: &ElementId| {
                let name = self.resources.get(*endpoint).properties().get("ServiceName");
                name.pieces().last().and_then(Term::known_text).is_none_or(|name| name.contains(service))
            };
            let is_served = |vpc| self.endpoints.get(&vpc).is_some_and(|all| all.iter().any(may_serve));
            let leads_out = !self.closed.contains(&subnet.id)
                || placement.may_be_public && self.public.contains(&subnet.id);
            (!leads_out && !is_served(Some(vpc.id)) && !is_served(None)).then_some(subnet)
        })
    }

    /// The database or cache whose address is in a value, with the reason why it is out of reach.
    pub fn closed_server(
        &self,
        placement: &Placement<'v, 'a>,
        value: &Term<'a>,
    ) -> Option<(ResourceView<'v, 'a>, &'static str)> {
        value.pieces().iter().find_map(|piece| {
            let &Term::Attribute(id, attribute) = piece else { return None };
            let server = self.resources.get(id);
            let (_, property) = GROUPS
                .iter()
                .find(|(type_name, _)| *type_name == server.type_name() && is_server(type_name))?;
            let groups = server.properties().get(property).items();
            if attribute != "Endpoint" && !attribute.ends_with(".Address") {
                None
            } else if placement.subnets.is_absent() && self.is_private(server) {
                Some((server, "the function is in no VPC"))
            } else if !groups.is_empty() && groups.iter().all(|group| self.shuts_out(group, placement)) {
                Some((server, "no security group of that admits the code"))
            } else {
                None
            }
        })
    }

    /// A proxy or a cache has no public address. A database may have one unless it says otherwise.
    fn is_private(&self, server: ResourceView<'v, 'a>) -> bool {
        !server.type_name().starts_with("AWS::RDS::DB")
            || server.type_name().ends_with("Proxy")
            || *server.properties().get("PubliclyAccessible") == Term::FALSE
    }

    /// Whether each rule of a security group is for another group of the app. Ports and ranges are not weighed.
    fn shuts_out(&self, group: &Term<'a>, placement: &Placement<'v, 'a>) -> bool {
        let group = self.follow(group, SECURITY_GROUP).filter(|group| !group.entry.under_transform);
        let Some(group) = group else { return false };
        let admits = |peer| {
            self.admissions.contains(&[Some(group.id), peer]) || self.admissions.contains(&[None, peer])
        };
        !admits(None) && !placement.groups.resources().into_iter().any(|own| admits(Some(own)))
    }
}
