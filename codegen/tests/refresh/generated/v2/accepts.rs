// Generated from a resource schema by formwork-codegen. Do not edit.

//! The sets of kinds that properties accept.

formwork::kind_sets! {
    /// Takes `AcmeDbServerArn` or `AcmeDbServerId` or `AcmeDbReplicaId`, or plain text.
    pub AcmeDbServerArn = super::kinds::AcmeDbServerArn | super::kinds::AcmeDbServerId | super::kinds::AcmeDbReplicaId;
    /// Takes `AcmeDbServerId`, or plain text.
    pub AcmeDbServerId = super::kinds::AcmeDbServerId;
    /// Takes `AcmeDbServerId` or `AcmeDbServerArn` or `AcmeDbReplicaId`, or plain text.
    pub AcmeDbServerIdOrArnOrAcmeDbReplicaId = super::kinds::AcmeDbServerId | super::kinds::AcmeDbServerArn | super::kinds::AcmeDbReplicaId;
}
