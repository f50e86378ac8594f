// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::MediaPackageV2`.

pub mod channel;
pub mod channel_group;
pub mod channel_policy;
pub mod origin_endpoint;
pub mod origin_endpoint_policy;

pub use channel::Channel;
pub use channel_group::ChannelGroup;
pub use channel_policy::ChannelPolicy;
pub use origin_endpoint::OriginEndpoint;
pub use origin_endpoint_policy::OriginEndpointPolicy;
