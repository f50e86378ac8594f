use formwork::prelude::*;
use formwork::testing;
use formwork_aws::ec2::{self, Network};
use formwork_aws::prelude::*;
use formwork_tests::synth::{assert_mentions, refused};

fn with_network(network: Network) -> Stack {
    let mut stack = Stack::new("Main");
    stack.network("Vpc", network);
    stack
}

#[test]
fn a_new_zone_moves_no_subnet() {
    let ranges = |zones| {
        let app = testing::synth(App::new().stack(with_network(Network::new("10.1.16.0/20").zones(zones))));
        app.resources::<ec2::Subnet>()
            .iter()
            .map(|subnet| subnet.json()["Properties"]["CidrBlock"].take())
            .collect::<Vec<_>>()
    };
    assert_eq!(ranges(1), ["10.1.16.0/24", "10.1.24.0/24"]);
    assert_eq!(ranges(2), ["10.1.16.0/24", "10.1.24.0/24", "10.1.17.0/24", "10.1.25.0/24"]);
    assert_eq!(ranges(8)[15], "10.1.31.0/24");
}

#[test]
fn each_zone_has_its_own_gateway_unless_they_are_limited() {
    let network = Network::new("10.0.0.0/16").zones(3);
    for (network, gateways, used_by_third) in
        [(network.clone(), 3, 3), (network.clone().nat_gateways(2), 2, 1)]
    {
        let app = testing::synth(App::new().stack(with_network(network)));
        app.resources::<ec2::NatGateway>().assert_count(gateways);
        app.resource::<ec2::Route>("Main/Vpc/PrivateSubnet3/DefaultRoute")
            .assert_refers_to(
                app.resource::<ec2::NatGateway>(&format!("Main/Vpc/PublicSubnet{used_by_third}/NATGateway")),
            )
            .assert_depends_on(app.resource::<ec2::VpcGatewayAttachment>("Main/Vpc/VPCGW"));
    }
    testing::synth(App::new().stack(with_network(network.nat_gateways(0))))
        .resources::<ec2::Route>()
        .assert_count(3);
}

#[test]
fn a_network_that_cannot_be_laid_out_is_refused() {
    let bad_ranges = ["", "10.0.0.0", "10.0.0.0/8", "10.0.0.0/99", "10.0.0.1/16"].map(Network::new);
    for network in bad_ranges.into_iter().chain([0, 9].map(|zones| Network::new("10.0.0.0/16").zones(zones)))
    {
        assert_mentions(&refused([with_network(network)]), &["[invalid-network]", "networks.rs"]);
    }
}

#[test]
fn only_public_subnets_give_public_addresses_and_only_if_asked() {
    for is_asked in [false, true] {
        let mut stack = Stack::new("Main");
        stack.network("Vpc", ec2::Network::new("10.0.0.0/16").map_public_ip_on_launch(is_asked));
        let app = formwork::testing::synth(App::new().stack(stack));
        let maps = |subnet: &str| {
            let subnet = app.resource::<ec2::Subnet>(&format!("Main/Vpc/{subnet}/Subnet")).json();
            subnet["Properties"].get("MapPublicIpOnLaunch").cloned()
        };
        assert_eq!((maps("PublicSubnet1"), maps("PrivateSubnet1")), (is_asked.then_some(true.into()), None));
    }
}
