// Generated from a resource schema by formwork-codegen. Do not edit.

//! `AWS::Transfer::Server` and its property types.

use crate::{accepts, kinds};
use formwork::{AnyArn, Enum, Prop, Property, Resource};

pub use super::connector::IpAddressType;

/// `AWS::Transfer::Server`.
///
/// `Ref` gives its `Arn`. Deleting it loses data or an identity.
///
/// Reference:
/// <https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html>
#[derive(Resource)]
#[formwork(type_name = "AWS::Transfer::Server", reference = kinds::OtherArn)]
#[formwork(attributes(
    arn: kinds::OtherArn = "Arn",
    as2_service_managed_egress_ip_addresses: Vec<String> = "As2ServiceManagedEgressIpAddresses",
    server_id: kinds::TransferServerId = "ServerId",
    state: String = "State",
))]
#[formwork(stands_for(
    AnyArn = Ref,
    kinds::TransferServerId = "ServerId",
    accepts::TransferServerId = "ServerId",
))]
#[formwork(
    stateful, tags = "Tags", identifier("Arn"), create_only("Domain"),
    maybe_create_only(
        "EndpointDetails", "EndpointDetails/AddressAllocationIds", "IpAddressType",
        "ProtocolDetails/SftpPorts",
    ),
    write_only("CreateWithHostKey"),
    read_permissions("ec2:DescribeVpcEndpoints", "transfer:DescribeServer"),
)]
#[non_exhaustive]
pub struct Server {
    /// `Certificate`: text, at most 1600 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-certificate)
    #[formwork(name = "Certificate", max_length = 1600)]
    pub certificate: Prop<String>,
    /// `CreateWithHostKey`: a boolean. Default: `true`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-createwithhostkey)
    #[formwork(name = "CreateWithHostKey")]
    pub create_with_host_key: Prop<bool>,
    /// `Domain`: `Domain`. Variants: `S3`, `Efs`. A change replaces the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-domain)
    #[formwork(name = "Domain")]
    pub domain: Prop<Domain>,
    /// `EndpointDetails`: `EndpointDetails`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-endpointdetails)
    #[formwork(name = "EndpointDetails")]
    pub endpoint_details: Prop<EndpointDetails>,
    /// `EndpointType`: `EndpointType`. Variants: `Public`, `Vpc`, `VpcEndpoint`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-endpointtype)
    #[formwork(name = "EndpointType")]
    pub endpoint_type: Prop<EndpointType>,
    /// `IdentityProviderDetails`: `IdentityProviderDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-identityproviderdetails)
    #[formwork(name = "IdentityProviderDetails")]
    pub identity_provider_details: Prop<IdentityProviderDetails>,
    /// `IdentityProviderType`: `IdentityProviderType`. Variants: `ServiceManaged`, `ApiGateway`, `AwsDirectoryService`, `AwsLambda`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-identityprovidertype)
    #[formwork(name = "IdentityProviderType")]
    pub identity_provider_type: Prop<IdentityProviderType>,
    /// `IpAddressType`: `IpAddressType`. Variants: `Ipv4`, `Dualstack`. Default: `IPV4`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-ipaddresstype)
    #[formwork(name = "IpAddressType")]
    pub ip_address_type: Prop<IpAddressType>,
    /// `LoggingRole`: an ARN, at most 2048 characters, matching `^(|arn:.*role/\S+)$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-loggingrole)
    #[formwork(name = "LoggingRole", max_length = 2048, pattern = r"^(|arn:.*role/\S+)$")]
    pub logging_role: Prop<AnyArn>,
    /// `PostAuthenticationLoginBanner`: text, at most 4096 characters, matching `^[\x09-\x0D\x20-\x7E]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-postauthenticationloginbanner)
    #[formwork(
        name = "PostAuthenticationLoginBanner", max_length = 4096,
        pattern = r"^[\x09-\x0D\x20-\x7E]*$",
    )]
    pub post_authentication_login_banner: Prop<String>,
    /// `PreAuthenticationLoginBanner`: text, at most 4096 characters, matching `^[\x09-\x0D\x20-\x7E]*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-preauthenticationloginbanner)
    #[formwork(
        name = "PreAuthenticationLoginBanner", max_length = 4096,
        pattern = r"^[\x09-\x0D\x20-\x7E]*$",
    )]
    pub pre_authentication_login_banner: Prop<String>,
    /// `ProtocolDetails`: `ProtocolDetails`. Some changes replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-protocoldetails)
    #[formwork(name = "ProtocolDetails")]
    pub protocol_details: Prop<ProtocolDetails>,
    /// `Protocols`: a list, 1 to 4 items; each `Protocol`. Variants: `Sftp`, `Ftp`, `Ftps`, `As2`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-protocols)
    #[formwork(name = "Protocols", min_items = 1, max_items = 4)]
    pub protocols: Prop<Vec<Protocol>>,
    /// `S3StorageOptions`: `S3StorageOptions`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-s3storageoptions)
    #[formwork(name = "S3StorageOptions")]
    pub s3_storage_options: Prop<S3StorageOptions>,
    /// `SecurityPolicyName`: text, at most 100 characters, matching `^TransferSecurityPolicy-.+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-securitypolicyname)
    #[formwork(name = "SecurityPolicyName", max_length = 100, pattern = "^TransferSecurityPolicy-.+$")]
    pub security_policy_name: Prop<String>,
    /// `StructuredLogDestinations`: a list, at most 1 item; each an ARN, 20 to 1600 characters, matching `^arn:\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-structuredlogdestinations)
    #[formwork(
        name = "StructuredLogDestinations", max_items = 1,
        items(min_length = 20, max_length = 1600, pattern = r"^arn:\S+$"),
    )]
    pub structured_log_destinations: Prop<Vec<AnyArn>>,
    /// `Tags`: a list, 1 to 50 items; each `Tag`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-tags)
    #[formwork(name = "Tags", min_items = 1, max_items = 50)]
    pub tags: Prop<Vec<Tag>>,
    /// `WorkflowDetails`: `WorkflowDetails`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-resource-transfer-server.html#cfn-transfer-server-workflowdetails)
    #[formwork(name = "WorkflowDetails")]
    pub workflow_details: Prop<WorkflowDetails>,
}

/// The listed values of some text within `AWS::Transfer::Server`.
#[derive(Enum)]
#[non_exhaustive]
pub enum As2Transport {
    /// `HTTP`
    #[formwork(name = "HTTP")]
    Http,
}

/// The listed values of some text within `AWS::Transfer::Server`.
#[derive(Enum)]
#[non_exhaustive]
pub enum CommunicationMode {
    /// `CLIENT_TALK_FIRST`
    #[formwork(name = "CLIENT_TALK_FIRST")]
    ClientTalkFirst,
    /// `SERVER_TALK_FIRST`
    #[formwork(name = "SERVER_TALK_FIRST")]
    ServerTalkFirst,
}

/// The listed values of some text within `AWS::Transfer::Server`.
#[derive(Enum)]
#[non_exhaustive]
pub enum DirectoryListingOptimization {
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
}

/// The listed values of some text within `AWS::Transfer::Server`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Domain {
    /// `S3`
    #[formwork(name = "S3")]
    S3,
    /// `EFS`
    #[formwork(name = "EFS")]
    Efs,
}

/// An object within `AWS::Transfer::Server`.
#[derive(Property)]
#[non_exhaustive]
pub struct EndpointDetails {
    /// `AddressAllocationIds`: a list; each text. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-endpointdetails.html#cfn-transfer-server-endpointdetails-addressallocationids)
    #[formwork(name = "AddressAllocationIds")]
    pub address_allocation_ids: Prop<Vec<String>>,
    /// `SecurityGroupIds`: a list; each `SecurityGroupId`, 11 to 20 characters, matching `^sg-[0-9a-f]{8,17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-endpointdetails.html#cfn-transfer-server-endpointdetails-securitygroupids)
    #[formwork(
        name = "SecurityGroupIds",
        items(min_length = 11, max_length = 20, pattern = "^sg-[0-9a-f]{8,17}$"),
    )]
    pub security_group_ids: Prop<Vec<accepts::SecurityGroupId>>,
    /// `SubnetIds`: a list; each `SubnetId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-endpointdetails.html#cfn-transfer-server-endpointdetails-subnetids)
    #[formwork(name = "SubnetIds")]
    pub subnet_ids: Prop<Vec<accepts::SubnetId>>,
    /// `VpcEndpointId`: `VpcEndpointId`, exactly 22 characters, matching `^vpce-[0-9a-f]{17}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-endpointdetails.html#cfn-transfer-server-endpointdetails-vpcendpointid)
    #[formwork(name = "VpcEndpointId", min_length = 22, max_length = 22, pattern = "^vpce-[0-9a-f]{17}$")]
    pub vpc_endpoint_id: Prop<accepts::VpcEndpointId>,
    /// `VpcId`: `VpcId`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-endpointdetails.html#cfn-transfer-server-endpointdetails-vpcid)
    #[formwork(name = "VpcId")]
    pub vpc_id: Prop<accepts::VpcId>,
}

/// The listed values of some text within `AWS::Transfer::Server`.
#[derive(Enum)]
#[non_exhaustive]
pub enum EndpointType {
    /// `PUBLIC`
    #[formwork(name = "PUBLIC")]
    Public,
    /// `VPC`
    #[formwork(name = "VPC")]
    Vpc,
    /// `VPC_ENDPOINT`
    #[formwork(name = "VPC_ENDPOINT")]
    VpcEndpoint,
}

/// An object within `AWS::Transfer::Server`.
#[derive(Property)]
#[non_exhaustive]
pub struct IdentityProviderDetails {
    /// `DirectoryId`: text, exactly 12 characters, matching `^d-[0-9a-f]{10}$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-identityproviderdetails.html#cfn-transfer-server-identityproviderdetails-directoryid)
    #[formwork(name = "DirectoryId", min_length = 12, max_length = 12, pattern = "^d-[0-9a-f]{10}$")]
    pub directory_id: Prop<String>,
    /// `Function`: an ARN, 1 to 170 characters, matching `^arn:[a-z-]+:lambda:.*$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-identityproviderdetails.html#cfn-transfer-server-identityproviderdetails-function)
    #[formwork(name = "Function", min_length = 1, max_length = 170, pattern = "^arn:[a-z-]+:lambda:.*$")]
    pub function: Prop<AnyArn>,
    /// `InvocationRole`: an ARN, 20 to 2048 characters, matching `^arn:.*role/\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-identityproviderdetails.html#cfn-transfer-server-identityproviderdetails-invocationrole)
    #[formwork(name = "InvocationRole", min_length = 20, max_length = 2048, pattern = r"^arn:.*role/\S+$")]
    pub invocation_role: Prop<AnyArn>,
    /// `SftpAuthenticationMethods`: `SftpAuthenticationMethods`. Variants: `Password`, `PublicKey`, `PublicKeyOrPassword`, `PublicKeyAndPassword`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-identityproviderdetails.html#cfn-transfer-server-identityproviderdetails-sftpauthenticationmethods)
    #[formwork(name = "SftpAuthenticationMethods")]
    pub sftp_authentication_methods: Prop<SftpAuthenticationMethods>,
    /// `Url`: text, at most 255 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-identityproviderdetails.html#cfn-transfer-server-identityproviderdetails-url)
    #[formwork(name = "Url", max_length = 255)]
    pub url: Prop<String>,
}

/// The listed values of some text within `AWS::Transfer::Server`.
#[derive(Enum)]
#[non_exhaustive]
pub enum IdentityProviderType {
    /// `SERVICE_MANAGED`
    #[formwork(name = "SERVICE_MANAGED")]
    ServiceManaged,
    /// `API_GATEWAY`
    #[formwork(name = "API_GATEWAY")]
    ApiGateway,
    /// `AWS_DIRECTORY_SERVICE`
    #[formwork(name = "AWS_DIRECTORY_SERVICE")]
    AwsDirectoryService,
    /// `AWS_LAMBDA`
    #[formwork(name = "AWS_LAMBDA")]
    AwsLambda,
}

/// The listed values of some text within `AWS::Transfer::Server`.
#[derive(Enum)]
#[non_exhaustive]
pub enum Protocol {
    /// `SFTP`
    #[formwork(name = "SFTP")]
    Sftp,
    /// `FTP`
    #[formwork(name = "FTP")]
    Ftp,
    /// `FTPS`
    #[formwork(name = "FTPS")]
    Ftps,
    /// `AS2`
    #[formwork(name = "AS2")]
    As2,
}

/// An object within `AWS::Transfer::Server`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProtocolDetails {
    /// `As2Transports`: a list, exactly 1 item; each `As2Transport`. Variants: `Http`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-protocoldetails.html#cfn-transfer-server-protocoldetails-as2transports)
    #[formwork(name = "As2Transports", min_items = 1, max_items = 1)]
    pub as2_transports: Prop<Vec<As2Transport>>,
    /// `PassiveIp`: text, at most 15 characters. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-protocoldetails.html#cfn-transfer-server-protocoldetails-passiveip)
    #[formwork(name = "PassiveIp", max_length = 15)]
    pub passive_ip: Prop<String>,
    /// `ProxyConfig`: `ProxyConfig`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-protocoldetails.html#cfn-transfer-server-protocoldetails-proxyconfig)
    #[formwork(name = "ProxyConfig")]
    pub proxy_config: Prop<ProxyConfig>,
    /// `SetStatOption`: `SetStatOption`. Variants: `Default`, `EnableNoOp`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-protocoldetails.html#cfn-transfer-server-protocoldetails-setstatoption)
    #[formwork(name = "SetStatOption")]
    pub set_stat_option: Prop<SetStatOption>,
    /// `SftpPorts`: a list, 1 to 3 items; each `SftpPortWithOptions`. A change may replace the resource. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-protocoldetails.html#cfn-transfer-server-protocoldetails-sftpports)
    #[formwork(name = "SftpPorts", min_items = 1, max_items = 3)]
    pub sftp_ports: Prop<Vec<SftpPortWithOptions>>,
    /// `TlsSessionResumptionMode`: `TlsSessionResumptionMode`. Variants: `Disabled`, `Enabled`, `Enforced`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-protocoldetails.html#cfn-transfer-server-protocoldetails-tlssessionresumptionmode)
    #[formwork(name = "TlsSessionResumptionMode")]
    pub tls_session_resumption_mode: Prop<TlsSessionResumptionMode>,
}

/// An object within `AWS::Transfer::Server`.
#[derive(Property)]
#[non_exhaustive]
pub struct ProxyConfig {
    /// `SftpMode`: `ProxyMode`. Variants: `ProxyProtocolV2Enforced`, `None`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-proxyconfig.html#cfn-transfer-server-proxyconfig-sftpmode)
    #[formwork(name = "SftpMode")]
    pub sftp_mode: Prop<ProxyMode>,
}

/// The listed values of some text within `AWS::Transfer::Server`.
#[derive(Enum)]
#[non_exhaustive]
pub enum ProxyMode {
    /// `PROXY_PROTOCOL_V2_ENFORCED`
    #[formwork(name = "PROXY_PROTOCOL_V2_ENFORCED")]
    ProxyProtocolV2Enforced,
    /// `NONE`
    #[formwork(name = "NONE")]
    None,
}

/// An object within `AWS::Transfer::Server`.
#[derive(Property)]
#[non_exhaustive]
pub struct S3StorageOptions {
    /// `DirectoryListingOptimization`: `DirectoryListingOptimization`. Variants: `Enabled`, `Disabled`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-s3storageoptions.html#cfn-transfer-server-s3storageoptions-directorylistingoptimization)
    #[formwork(name = "DirectoryListingOptimization")]
    pub directory_listing_optimization: Prop<DirectoryListingOptimization>,
}

/// The listed values of some text within `AWS::Transfer::Server`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SetStatOption {
    /// `DEFAULT`
    #[formwork(name = "DEFAULT")]
    Default,
    /// `ENABLE_NO_OP`
    #[formwork(name = "ENABLE_NO_OP")]
    EnableNoOp,
}

/// The listed values of some text within `AWS::Transfer::Server`.
#[derive(Enum)]
#[non_exhaustive]
pub enum SftpAuthenticationMethods {
    /// `PASSWORD`
    #[formwork(name = "PASSWORD")]
    Password,
    /// `PUBLIC_KEY`
    #[formwork(name = "PUBLIC_KEY")]
    PublicKey,
    /// `PUBLIC_KEY_OR_PASSWORD`
    #[formwork(name = "PUBLIC_KEY_OR_PASSWORD")]
    PublicKeyOrPassword,
    /// `PUBLIC_KEY_AND_PASSWORD`
    #[formwork(name = "PUBLIC_KEY_AND_PASSWORD")]
    PublicKeyAndPassword,
}

/// An object within `AWS::Transfer::Server`.
#[derive(Property)]
#[non_exhaustive]
pub struct SftpPortWithOptions {
    /// `CommunicationMode`: `CommunicationMode`. Variants: `ClientTalkFirst`, `ServerTalkFirst`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-sftpportwithoptions.html#cfn-transfer-server-sftpportwithoptions-communicationmode)
    #[formwork(name = "CommunicationMode")]
    pub communication_mode: Prop<CommunicationMode>,
    /// `SftpPort`, required: an integer, 1 to 65535. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-sftpportwithoptions.html#cfn-transfer-server-sftpportwithoptions-sftpport)
    #[formwork(name = "SftpPort", required, min = 1, max = 65535)]
    pub sftp_port: Prop<i64>,
}

/// A key and a value; `("key", "value")` converts to it.
#[derive(Property)]
#[formwork(pair)]
#[non_exhaustive]
pub struct Tag {
    /// `Key`, required: text, at most 128 characters.
    #[formwork(name = "Key", required, max_length = 128)]
    pub key: Prop<String>,
    /// `Value`, required: text, at most 256 characters.
    #[formwork(name = "Value", required, max_length = 256)]
    pub value: Prop<String>,
}

/// The listed values of some text within `AWS::Transfer::Server`.
#[derive(Enum)]
#[non_exhaustive]
pub enum TlsSessionResumptionMode {
    /// `DISABLED`
    #[formwork(name = "DISABLED")]
    Disabled,
    /// `ENABLED`
    #[formwork(name = "ENABLED")]
    Enabled,
    /// `ENFORCED`
    #[formwork(name = "ENFORCED")]
    Enforced,
}

/// An object within `AWS::Transfer::Server`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkflowDetail {
    /// `ExecutionRole`, required: an ARN, 20 to 2048 characters, matching `^arn:.*role/\S+$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-workflowdetail.html#cfn-transfer-server-workflowdetail-executionrole)
    #[formwork(
        name = "ExecutionRole", required, min_length = 20, max_length = 2048,
        pattern = r"^arn:.*role/\S+$",
    )]
    pub execution_role: Prop<AnyArn>,
    /// `WorkflowId`, required: text, exactly 19 characters, matching `^w-([a-z0-9]{17})$`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-workflowdetail.html#cfn-transfer-server-workflowdetail-workflowid)
    #[formwork(
        name = "WorkflowId", required, min_length = 19, max_length = 19,
        pattern = "^w-([a-z0-9]{17})$",
    )]
    pub workflow_id: Prop<String>,
}

/// An object within `AWS::Transfer::Server`.
#[derive(Property)]
#[non_exhaustive]
pub struct WorkflowDetails {
    /// `OnPartialUpload`: a list, at most 1 item; each `WorkflowDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-workflowdetails.html#cfn-transfer-server-workflowdetails-onpartialupload)
    #[formwork(name = "OnPartialUpload", max_items = 1)]
    pub on_partial_upload: Prop<Vec<WorkflowDetail>>,
    /// `OnUpload`: a list, at most 1 item; each `WorkflowDetail`. [Reference](https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/aws-properties-transfer-server-workflowdetails.html#cfn-transfer-server-workflowdetails-onupload)
    #[formwork(name = "OnUpload", max_items = 1)]
    pub on_upload: Prop<Vec<WorkflowDetail>>,
}
