// Generated from a resource schema by formwork-codegen. Do not edit.

//! The resource types of `AWS::WellArchitected`.

pub mod agent_context;
pub mod agent_goal;
pub mod agent_organizational_profile;
pub mod agent_profile;
pub mod agent_profile_policy;
pub mod lens;
pub mod profile;
pub mod review_template;
pub mod workload;

pub use agent_context::AgentContext;
pub use agent_goal::AgentGoal;
pub use agent_organizational_profile::AgentOrganizationalProfile;
pub use agent_profile::AgentProfile;
pub use agent_profile_policy::AgentProfilePolicy;
pub use lens::Lens;
pub use profile::Profile;
pub use review_template::ReviewTemplate;
pub use workload::Workload;
