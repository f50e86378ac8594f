// Generated from a resource schema by formwork-codegen. Do not edit.

//! The sets of kinds that properties accept.

formwork::kind_sets! {
    /// Takes `AcmeDbServerArn`, or plain text.
    pub AcmeDbServerArn = super::kinds::AcmeDbServerArn;
    /// Takes `AcmeDbServerId`, or plain text.
    pub AcmeDbServerId = super::kinds::AcmeDbServerId;
}
