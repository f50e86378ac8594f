// Generated from a resource schema by formwork-codegen. Do not edit.

//! What string tokens mean: a `Token<kinds::X>` fits only the properties that accept an `X`.

formwork::kinds! {
    /// The name of a resource of type `Acme::Db::Backup`.
    pub AcmeDbBackupName;
    /// The name of a resource of type `Acme::Db::Database`.
    pub AcmeDbDatabaseName;
    /// The ARN of a resource of type `Acme::Db::Server`.
    pub AcmeDbServerArn: Arn;
    /// The id of a resource of type `Acme::Db::Server`.
    pub AcmeDbServerId;
}
