// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::EC2::CapacityReservation` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Json, Prop, Property, Resource};

/// `AWS::EC2::CapacityReservation`.
///
/// `Ref` gives its `Id`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::EC2::CapacityReservation", reference = kinds::Ec2CapacityReservationId)]
#[formwork(attributes(
    availability_zone: kinds::AvailabilityZoneName = "AvailabilityZone",
    available_instance_count: i64 = "AvailableInstanceCount",
    capacity_allocation_set: Json = "CapacityAllocationSet",
    capacity_reservation_arn: kinds::OtherArn = "CapacityReservationArn",
    capacity_reservation_fleet_id: String = "CapacityReservationFleetId",
    commitment_info: Json = "CommitmentInfo",
    create_date: String = "CreateDate",
    delivery_preference: String = "DeliveryPreference",
    id: kinds::Ec2CapacityReservationId = "Id",
    instance_type: String = "InstanceType",
    owner_id: String = "OwnerId",
    reservation_type: String = "ReservationType",
    start_date: String = "StartDate",
    state: String = "State",
    tenancy: String = "Tenancy",
    total_instance_count: i64 = "TotalInstanceCount",
))]
#[formwork(stands_for(
    AnyArn = "CapacityReservationArn",
    kinds::Ec2CapacityReservationId = Ref,
    accepts::Ec2CapacityReservationId = Ref,
))]
#[formwork(
    stateful, tags = "TagSpecifications/*/Tags", identifier("Id"),
    create_only(
        "AvailabilityZone", "AvailabilityZoneId", "EbsOptimized", "EphemeralStorage", "InstancePlatform",
        "InstanceType", "OutPostArn", "PlacementGroupArn", "Tenancy",
    ),
    write_only("UnusedReservationBillingOwnerId"),
    read_permissions("ec2:DescribeCapacityReservations"),
)]
#[non_exhaustive]
pub struct CapacityReservation {
    /// `AvailabilityZone`: `AvailabilityZoneName`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-availabilityzone)
    #[formwork(name = "AvailabilityZone")]
    pub availability_zone: Prop<accepts::AvailabilityZoneName>,
    /// `AvailabilityZoneId`: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-availabilityzoneid)
    #[formwork(name = "AvailabilityZoneId")]
    pub availability_zone_id: Prop<String>,
    /// `EbsOptimized`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-ebsoptimized)
    #[formwork(name = "EbsOptimized")]
    pub ebs_optimized: Prop<bool>,
    /// `EndDate`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-enddate)
    #[formwork(name = "EndDate")]
    pub end_date: Prop<String>,
    /// `EndDateType`: `EndDateType`. Variants: `Limited`, `Unlimited`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-enddatetype)
    #[formwork(name = "EndDateType")]
    pub end_date_type: Prop<EndDateType>,
    /// `EphemeralStorage`: a boolean. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-ephemeralstorage)
    #[formwork(name = "EphemeralStorage")]
    pub ephemeral_storage: Prop<bool>,
    /// `InstanceCount`, required: an integer. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-instancecount)
    #[formwork(name = "InstanceCount", required)]
    pub instance_count: Prop<i64>,
    /// `InstanceMatchCriteria`: `InstanceMatchCriteria`. Variants: `Open`, `Targeted`. Default: `open`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-instancematchcriteria)
    #[formwork(name = "InstanceMatchCriteria")]
    pub instance_match_criteria: Prop<InstanceMatchCriteria>,
    /// `InstancePlatform`, required: `InstancePlatform`. Variants: `LinuxWithSqlServerEnterprise`, `LinuxWithSqlServerStandard`, `LinuxWithSqlServerWeb`, `LinuxUnix`, `RhelWithHa`, `RhelWithHaAndSqlServerEnterprise`, `RhelWithHaAndSqlServerStandard`, `RhelWithSqlServerEnterprise`, `RhelWithSqlServerStandard`, `RhelWithSqlServerWeb`, `RedHatEnterpriseLinux`, `SuseLinux` and 6 more. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-instanceplatform)
    #[formwork(name = "InstancePlatform", required)]
    pub instance_platform: Prop<InstancePlatform>,
    /// `InstanceType`, required: text. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-instancetype)
    #[formwork(name = "InstanceType", required)]
    pub instance_type: Prop<String>,
    /// `OutPostArn`: `OutpostsOutpostArn`, matching `^arn:aws([a-z-]+)?:outposts:[a-z\d-]+:\d{12}:outpost/op-[a-f0-9]{17}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-outpostarn)
    #[formwork(
        name = "OutPostArn",
        pattern = r"^arn:aws([a-z-]+)?:outposts:[a-z\d-]+:\d{12}:outpost/op-[a-f0-9]{17}$",
    )]
    pub out_post_arn: Prop<accepts::OutpostsOutpostArn>,
    /// `PlacementGroupArn`: an ARN, matching `^arn:aws([a-z-]+)?:ec2:[a-z\d-]+:\d{12}:placement-group/^.{1,255}$`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-placementgrouparn)
    #[formwork(
        name = "PlacementGroupArn",
        pattern = r"^arn:aws([a-z-]+)?:ec2:[a-z\d-]+:\d{12}:placement-group/^.{1,255}$",
    )]
    pub placement_group_arn: Prop<AnyArn>,
    /// `TagSpecifications`: a list; each `TagSpecification`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-tagspecifications)
    #[formwork(name = "TagSpecifications")]
    pub tag_specifications: Prop<Vec<TagSpecification>>,
    /// `Tenancy`: `Tenancy`. Variants: `Dedicated`, `Default`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-tenancy)
    #[formwork(name = "Tenancy")]
    pub tenancy: Prop<Tenancy>,
    /// `UnusedReservationBillingOwnerId`: text. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-ec2-capacityreservation.html#cfn-ec2-capacityreservation-unusedreservationbillingownerid)
    #[formwork(name = "UnusedReservationBillingOwnerId")]
    pub unused_reservation_billing_owner_id: Prop<String>,
}

/// The listed values of some text within `AWS::EC2::CapacityReservation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndDateType {
    /// `limited`
    #[formwork(name = "limited")]
    Limited,
    /// `unlimited`
    #[formwork(name = "unlimited")]
    Unlimited,
}

/// The listed values of some text within `AWS::EC2::CapacityReservation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstanceMatchCriteria {
    /// `open`
    #[formwork(name = "open")]
    Open,
    /// `targeted`
    #[formwork(name = "targeted")]
    Targeted,
}

/// The listed values of some text within `AWS::EC2::CapacityReservation` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum InstancePlatform {
    /// "Linux with SQL Server Enterprise"
    #[formwork(name = "Linux with SQL Server Enterprise")]
    LinuxWithSqlServerEnterprise,
    /// "Linux with SQL Server Standard"
    #[formwork(name = "Linux with SQL Server Standard")]
    LinuxWithSqlServerStandard,
    /// "Linux with SQL Server Web"
    #[formwork(name = "Linux with SQL Server Web")]
    LinuxWithSqlServerWeb,
    /// `Linux/UNIX`
    #[formwork(name = "Linux/UNIX")]
    LinuxUnix,
    /// "RHEL with HA"
    #[formwork(name = "RHEL with HA")]
    RhelWithHa,
    /// "RHEL with HA and SQL Server Enterprise"
    #[formwork(name = "RHEL with HA and SQL Server Enterprise")]
    RhelWithHaAndSqlServerEnterprise,
    /// "RHEL with HA and SQL Server Standard"
    #[formwork(name = "RHEL with HA and SQL Server Standard")]
    RhelWithHaAndSqlServerStandard,
    /// "RHEL with SQL Server Enterprise"
    #[formwork(name = "RHEL with SQL Server Enterprise")]
    RhelWithSqlServerEnterprise,
    /// "RHEL with SQL Server Standard"
    #[formwork(name = "RHEL with SQL Server Standard")]
    RhelWithSqlServerStandard,
    /// "RHEL with SQL Server Web"
    #[formwork(name = "RHEL with SQL Server Web")]
    RhelWithSqlServerWeb,
    /// "Red Hat Enterprise Linux"
    #[formwork(name = "Red Hat Enterprise Linux")]
    RedHatEnterpriseLinux,
    /// "SUSE Linux"
    #[formwork(name = "SUSE Linux")]
    SuseLinux,
    /// "Ubuntu Pro"
    #[formwork(name = "Ubuntu Pro")]
    UbuntuPro,
    /// `Windows`
    #[formwork(name = "Windows")]
    Windows,
    /// "Windows with SQL Server"
    #[formwork(name = "Windows with SQL Server")]
    WindowsWithSqlServer,
    /// "Windows with SQL Server Enterprise"
    #[formwork(name = "Windows with SQL Server Enterprise")]
    WindowsWithSqlServerEnterprise,
    /// "Windows with SQL Server Standard"
    #[formwork(name = "Windows with SQL Server Standard")]
    WindowsWithSqlServerStandard,
    /// "Windows with SQL Server Web"
    #[formwork(name = "Windows with SQL Server Web")]
    WindowsWithSqlServerWeb,
}

/// The listed values of some text within `AWS::EC2::CapacityReservation` and others.
#[derive(Enum)]
#[non_exhaustive]
pub enum ResourceType {
    /// `application-status-check`
    #[formwork(name = "application-status-check")]
    ApplicationStatusCheck,
    /// `capacity-block`
    #[formwork(name = "capacity-block")]
    CapacityBlock,
    /// `capacity-manager-data-export`
    #[formwork(name = "capacity-manager-data-export")]
    CapacityManagerDataExport,
    /// `capacity-reservation`
    #[formwork(name = "capacity-reservation")]
    CapacityReservation,
    /// `capacity-reservation-cancellation-quote`
    #[formwork(name = "capacity-reservation-cancellation-quote")]
    CapacityReservationCancellationQuote,
    /// `capacity-reservation-fleet`
    #[formwork(name = "capacity-reservation-fleet")]
    CapacityReservationFleet,
    /// `capacity-reservation-modification-quote`
    #[formwork(name = "capacity-reservation-modification-quote")]
    CapacityReservationModificationQuote,
    /// `carrier-gateway`
    #[formwork(name = "carrier-gateway")]
    CarrierGateway,
    /// `client-vpn-endpoint`
    #[formwork(name = "client-vpn-endpoint")]
    ClientVpnEndpoint,
    /// `coip-pool`
    #[formwork(name = "coip-pool")]
    CoipPool,
    /// `customer-gateway`
    #[formwork(name = "customer-gateway")]
    CustomerGateway,
    /// `declarative-policies-report`
    #[formwork(name = "declarative-policies-report")]
    DeclarativePoliciesReport,
    /// `dedicated-host`
    #[formwork(name = "dedicated-host")]
    DedicatedHost,
    /// `dhcp-options`
    #[formwork(name = "dhcp-options")]
    DhcpOptions,
    /// `egress-only-internet-gateway`
    #[formwork(name = "egress-only-internet-gateway")]
    EgressOnlyInternetGateway,
    /// `elastic-gpu`
    #[formwork(name = "elastic-gpu")]
    ElasticGpu,
    /// `elastic-ip`
    #[formwork(name = "elastic-ip")]
    ElasticIp,
    /// `export-image-task`
    #[formwork(name = "export-image-task")]
    ExportImageTask,
    /// `export-instance-task`
    #[formwork(name = "export-instance-task")]
    ExportInstanceTask,
    /// `fca-policy`
    #[formwork(name = "fca-policy")]
    FcaPolicy,
    /// `fleet`
    #[formwork(name = "fleet")]
    Fleet,
    /// `fpga-image`
    #[formwork(name = "fpga-image")]
    FpgaImage,
    /// `host-reservation`
    #[formwork(name = "host-reservation")]
    HostReservation,
    /// `image`
    #[formwork(name = "image")]
    Image,
    /// `image-usage-report`
    #[formwork(name = "image-usage-report")]
    ImageUsageReport,
    /// `import-image-task`
    #[formwork(name = "import-image-task")]
    ImportImageTask,
    /// `import-snapshot-task`
    #[formwork(name = "import-snapshot-task")]
    ImportSnapshotTask,
    /// `instance`
    #[formwork(name = "instance")]
    Instance,
    /// `instance-connect-endpoint`
    #[formwork(name = "instance-connect-endpoint")]
    InstanceConnectEndpoint,
    /// `instance-event-window`
    #[formwork(name = "instance-event-window")]
    InstanceEventWindow,
    /// `internet-gateway`
    #[formwork(name = "internet-gateway")]
    InternetGateway,
    /// `ipam`
    #[formwork(name = "ipam")]
    Ipam,
    /// `ipam-external-resource-verification-token`
    #[formwork(name = "ipam-external-resource-verification-token")]
    IpamExternalResourceVerificationToken,
    /// `ipam-internet-registry-association`
    #[formwork(name = "ipam-internet-registry-association")]
    IpamInternetRegistryAssociation,
    /// `ipam-policy`
    #[formwork(name = "ipam-policy")]
    IpamPolicy,
    /// `ipam-pool`
    #[formwork(name = "ipam-pool")]
    IpamPool,
    /// `ipam-pool-allocation`
    #[formwork(name = "ipam-pool-allocation")]
    IpamPoolAllocation,
    /// `ipam-prefix-list-resolver`
    #[formwork(name = "ipam-prefix-list-resolver")]
    IpamPrefixListResolver,
    /// `ipam-prefix-list-resolver-target`
    #[formwork(name = "ipam-prefix-list-resolver-target")]
    IpamPrefixListResolverTarget,
    /// `ipam-resource-discovery`
    #[formwork(name = "ipam-resource-discovery")]
    IpamResourceDiscovery,
    /// `ipam-resource-discovery-association`
    #[formwork(name = "ipam-resource-discovery-association")]
    IpamResourceDiscoveryAssociation,
    /// `ipam-scope`
    #[formwork(name = "ipam-scope")]
    IpamScope,
    /// `ipv4pool-ec2`
    #[formwork(name = "ipv4pool-ec2")]
    Ipv4poolEc2,
    /// `ipv6pool-ec2`
    #[formwork(name = "ipv6pool-ec2")]
    Ipv6poolEc2,
    /// `key-pair`
    #[formwork(name = "key-pair")]
    KeyPair,
    /// `launch-template`
    #[formwork(name = "launch-template")]
    LaunchTemplate,
    /// `local-gateway`
    #[formwork(name = "local-gateway")]
    LocalGateway,
    /// `local-gateway-route-table`
    #[formwork(name = "local-gateway-route-table")]
    LocalGatewayRouteTable,
    /// `local-gateway-route-table-virtual-interface-group-association`
    #[formwork(name = "local-gateway-route-table-virtual-interface-group-association")]
    LocalGatewayRouteTableVirtualInterfaceGroupAssociation,
    /// `local-gateway-route-table-vpc-association`
    #[formwork(name = "local-gateway-route-table-vpc-association")]
    LocalGatewayRouteTableVpcAssociation,
    /// `local-gateway-virtual-interface`
    #[formwork(name = "local-gateway-virtual-interface")]
    LocalGatewayVirtualInterface,
    /// `local-gateway-virtual-interface-group`
    #[formwork(name = "local-gateway-virtual-interface-group")]
    LocalGatewayVirtualInterfaceGroup,
    /// `mac-modification-task`
    #[formwork(name = "mac-modification-task")]
    MacModificationTask,
    /// `metric-category`
    #[formwork(name = "metric-category")]
    MetricCategory,
    /// `natgateway`
    #[formwork(name = "natgateway")]
    Natgateway,
    /// `network-acl`
    #[formwork(name = "network-acl")]
    NetworkAcl,
    /// `network-insights-access-scope`
    #[formwork(name = "network-insights-access-scope")]
    NetworkInsightsAccessScope,
    /// `network-insights-access-scope-analysis`
    #[formwork(name = "network-insights-access-scope-analysis")]
    NetworkInsightsAccessScopeAnalysis,
    /// `network-insights-analysis`
    #[formwork(name = "network-insights-analysis")]
    NetworkInsightsAnalysis,
    /// `network-insights-path`
    #[formwork(name = "network-insights-path")]
    NetworkInsightsPath,
    /// `network-interface`
    #[formwork(name = "network-interface")]
    NetworkInterface,
    /// `outpost-lag`
    #[formwork(name = "outpost-lag")]
    OutpostLag,
    /// `placement-group`
    #[formwork(name = "placement-group")]
    PlacementGroup,
    /// `prefix-list`
    #[formwork(name = "prefix-list")]
    PrefixList,
    /// `replace-root-volume-task`
    #[formwork(name = "replace-root-volume-task")]
    ReplaceRootVolumeTask,
    /// `reserved-instances`
    #[formwork(name = "reserved-instances")]
    ReservedInstances,
    /// `route-server`
    #[formwork(name = "route-server")]
    RouteServer,
    /// `route-server-endpoint`
    #[formwork(name = "route-server-endpoint")]
    RouteServerEndpoint,
    /// `route-server-peer`
    #[formwork(name = "route-server-peer")]
    RouteServerPeer,
    /// `route-table`
    #[formwork(name = "route-table")]
    RouteTable,
    /// `secondary-interface`
    #[formwork(name = "secondary-interface")]
    SecondaryInterface,
    /// `secondary-network`
    #[formwork(name = "secondary-network")]
    SecondaryNetwork,
    /// `secondary-network-acl`
    #[formwork(name = "secondary-network-acl")]
    SecondaryNetworkAcl,
    /// `secondary-network-acl-association`
    #[formwork(name = "secondary-network-acl-association")]
    SecondaryNetworkAclAssociation,
    /// `secondary-subnet`
    #[formwork(name = "secondary-subnet")]
    SecondarySubnet,
    /// `security-group`
    #[formwork(name = "security-group")]
    SecurityGroup,
    /// `security-group-rule`
    #[formwork(name = "security-group-rule")]
    SecurityGroupRule,
    /// `service-link-virtual-interface`
    #[formwork(name = "service-link-virtual-interface")]
    ServiceLinkVirtualInterface,
    /// `snapshot`
    #[formwork(name = "snapshot")]
    Snapshot,
    /// `spot-fleet-request`
    #[formwork(name = "spot-fleet-request")]
    SpotFleetRequest,
    /// `spot-instances-request`
    #[formwork(name = "spot-instances-request")]
    SpotInstancesRequest,
    /// `subnet`
    #[formwork(name = "subnet")]
    Subnet,
    /// `subnet-cidr-reservation`
    #[formwork(name = "subnet-cidr-reservation")]
    SubnetCidrReservation,
    /// `traffic-mirror-filter`
    #[formwork(name = "traffic-mirror-filter")]
    TrafficMirrorFilter,
    /// `traffic-mirror-filter-rule`
    #[formwork(name = "traffic-mirror-filter-rule")]
    TrafficMirrorFilterRule,
    /// `traffic-mirror-session`
    #[formwork(name = "traffic-mirror-session")]
    TrafficMirrorSession,
    /// `traffic-mirror-target`
    #[formwork(name = "traffic-mirror-target")]
    TrafficMirrorTarget,
    /// `transit-gateway`
    #[formwork(name = "transit-gateway")]
    TransitGateway,
    /// `transit-gateway-attachment`
    #[formwork(name = "transit-gateway-attachment")]
    TransitGatewayAttachment,
    /// `transit-gateway-connect-peer`
    #[formwork(name = "transit-gateway-connect-peer")]
    TransitGatewayConnectPeer,
    /// `transit-gateway-metering-policy`
    #[formwork(name = "transit-gateway-metering-policy")]
    TransitGatewayMeteringPolicy,
    /// `transit-gateway-multicast-domain`
    #[formwork(name = "transit-gateway-multicast-domain")]
    TransitGatewayMulticastDomain,
    /// `transit-gateway-policy-table`
    #[formwork(name = "transit-gateway-policy-table")]
    TransitGatewayPolicyTable,
    /// `transit-gateway-route-table`
    #[formwork(name = "transit-gateway-route-table")]
    TransitGatewayRouteTable,
    /// `transit-gateway-route-table-announcement`
    #[formwork(name = "transit-gateway-route-table-announcement")]
    TransitGatewayRouteTableAnnouncement,
    /// `verified-access-endpoint`
    #[formwork(name = "verified-access-endpoint")]
    VerifiedAccessEndpoint,
    /// `verified-access-endpoint-target`
    #[formwork(name = "verified-access-endpoint-target")]
    VerifiedAccessEndpointTarget,
    /// `verified-access-group`
    #[formwork(name = "verified-access-group")]
    VerifiedAccessGroup,
    /// `verified-access-instance`
    #[formwork(name = "verified-access-instance")]
    VerifiedAccessInstance,
    /// `verified-access-policy`
    #[formwork(name = "verified-access-policy")]
    VerifiedAccessPolicy,
    /// `verified-access-trust-provider`
    #[formwork(name = "verified-access-trust-provider")]
    VerifiedAccessTrustProvider,
    /// `virtual-edge-network-gateway`
    #[formwork(name = "virtual-edge-network-gateway")]
    VirtualEdgeNetworkGateway,
    /// `virtual-edge-network-gateway-route-table`
    #[formwork(name = "virtual-edge-network-gateway-route-table")]
    VirtualEdgeNetworkGatewayRouteTable,
    /// `virtual-edge-network-gateway-route-table-association`
    #[formwork(name = "virtual-edge-network-gateway-route-table-association")]
    VirtualEdgeNetworkGatewayRouteTableAssociation,
    /// `virtual-edge-network-route-server-peer`
    #[formwork(name = "virtual-edge-network-route-server-peer")]
    VirtualEdgeNetworkRouteServerPeer,
    /// `volume`
    #[formwork(name = "volume")]
    Volume,
    /// `vpc`
    #[formwork(name = "vpc")]
    Vpc,
    /// `vpc-block-public-access-exclusion`
    #[formwork(name = "vpc-block-public-access-exclusion")]
    VpcBlockPublicAccessExclusion,
    /// `vpc-encryption-control`
    #[formwork(name = "vpc-encryption-control")]
    VpcEncryptionControl,
    /// `vpc-endpoint`
    #[formwork(name = "vpc-endpoint")]
    VpcEndpoint,
    /// `vpc-endpoint-connection`
    #[formwork(name = "vpc-endpoint-connection")]
    VpcEndpointConnection,
    /// `vpc-endpoint-connection-device-type`
    #[formwork(name = "vpc-endpoint-connection-device-type")]
    VpcEndpointConnectionDeviceType,
    /// `vpc-endpoint-service`
    #[formwork(name = "vpc-endpoint-service")]
    VpcEndpointService,
    /// `vpc-endpoint-service-permission`
    #[formwork(name = "vpc-endpoint-service-permission")]
    VpcEndpointServicePermission,
    /// `vpc-flow-log`
    #[formwork(name = "vpc-flow-log")]
    VpcFlowLog,
    /// `vpc-peering-connection`
    #[formwork(name = "vpc-peering-connection")]
    VpcPeeringConnection,
    /// `vpn-concentrator`
    #[formwork(name = "vpn-concentrator")]
    VpnConcentrator,
    /// `vpn-connection`
    #[formwork(name = "vpn-connection")]
    VpnConnection,
    /// `vpn-connection-device-type`
    #[formwork(name = "vpn-connection-device-type")]
    VpnConnectionDeviceType,
    /// `vpn-gateway`
    #[formwork(name = "vpn-gateway")]
    VpnGateway,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text.
    #[formwork(name = "Key", required)]
    pub key: Prop<String>,
    /// `Value`, required: text.
    #[formwork(name = "Value", required)]
    pub value: Prop<String>,
}

/// An object within `AWS::EC2::CapacityReservation` and others.
#[derive(Property)]
#[non_exhaustive]
pub struct TagSpecification {
    /// `ResourceType`: `ResourceType`. Variants: `ApplicationStatusCheck`, `CapacityBlock`, `CapacityManagerDataExport`, `CapacityReservation`, `CapacityReservationCancellationQuote`, `CapacityReservationFleet`, `CapacityReservationModificationQuote`, `CarrierGateway`, `ClientVpnEndpoint`, `CoipPool`, `CustomerGateway`, `DeclarativePoliciesReport` and 108 more. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-capacityreservation-tagspecification.html#cfn-ec2-capacityreservation-tagspecification-resourcetype)
    #[formwork(name = "ResourceType")]
    pub resource_type: Prop<ResourceType>,
    /// `Tags`: a list; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-ec2-capacityreservation-tagspecification.html#cfn-ec2-capacityreservation-tagspecification-tags)
    #[formwork(name = "Tags")]
    pub tags: Prop<Vec<Tag>>,
}

/// The listed values of some text within `AWS::EC2::CapacityReservation`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Tenancy {
    /// `dedicated`
    #[formwork(name = "dedicated")]
    Dedicated,
    /// `default`
    #[formwork(name = "default")]
    Default,
}
