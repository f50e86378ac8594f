//! Connections between security groups.

use formwork::prelude::*;
use formwork_aws::ec2::{self, SecurityGroupEgress, SecurityGroupIngress};
use formwork_aws::prelude::*;
use formwork_aws::rds;
use formwork_tests::connections::{Layout, NETWORK, Site};
use formwork_tests::synth::assert_mentions;

use crate::connections::{clean, refusal};

fn group(scope: &mut Scope, id: &str) -> Handle<ec2::SecurityGroup> {
    scope.add(id, ec2::SecurityGroup::new().vpc_id("vpc-0123abcd").group_description(id))
}

fn server(scope: &mut Scope, id: &str, group: Option<&Handle<ec2::SecurityGroup>>) -> Handle<ec2::Instance> {
    scope
        .add(id, ec2::Instance::new().image_id("ami-0123abcd").security_group_ids(group.map(|group| [group])))
}

#[test]
fn a_closed_group_gets_both_rules_on_the_databases_own_port() {
    let mut site = Site::new("Shop", Layout::Two, false);
    NETWORK.1(&mut site, "Db");
    let app = clean(site.into_stacks());
    let port = app.resource::<rds::DbInstance>("ShopEarly/DbTarget").handle().endpoint_port();
    let [client, server] = ["ShopLate/DbClient", "ShopEarly/DbServer"]
        .map(|path| app.resource::<ec2::SecurityGroup>(path).handle().group_id());
    let ingress = SecurityGroupIngress::new()
        .group_id(&server)
        .source_security_group_id(&client)
        .from_port(&port)
        .to_port(&port);
    let ingress = app.stack("ShopLate").resources().assert_count(1).assert_any(ingress);
    app.resources()
        .assert_count(1)
        .assert_all(SecurityGroupEgress::new().group_id(client).destination_security_group_id(server));
    app.resource::<formwork_aws::lambda::Function>("ShopLate/DbSource").assert_depends_on(ingress);
}

#[test]
fn clients_of_one_group_share_a_rule_and_keep_their_way_out() {
    let mut stack = Stack::new("Main");
    let [clients, cache] = ["Clients", "Cache"].map(|id| group(&mut stack, id));
    for id in ["A", "B"] {
        let client = server(&mut stack, id, Some(&clients));
        let rule = stack.connect_with(&format!("From{id}"), &client, &cache, |ports| ports.tcp(6379));
        stack.entry(&rule).set("Properties.Description", "Cache");
    }
    let app = clean([stack]);
    app.resources()
        .assert_count(1)
        .assert_all(SecurityGroupIngress::new().from_port(6379).description("Cache"));
    app.resources::<SecurityGroupEgress>().assert_count(0);
}

#[test]
fn a_missing_group_or_port_is_refused() {
    let mut stack = Stack::new("Main");
    let [clients, cache] = ["Clients", "Cache"].map(|id| group(&mut stack, id));
    let bare = server(&mut stack, "Bare", None);
    stack.connect("NoGroup", &bare, &cache);
    stack.connect("NoPort", &clients, &cache);
    assert_mentions(
        &refusal([stack]),
        &["`Main/Bare` has no security group", "`Main/Cache` has no port of its own"],
    );
}
