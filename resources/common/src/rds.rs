//! The resource types of `AWS::RDS`, and a private database.

use formwork::{Handle, Removal, Scope, Token};

use crate::ec2::{NetworkParts, SecurityGroup};
pub use crate::generated::rds::*;
use crate::kinds::SecretArn;
use crate::part::{changes, prepend};
use crate::prelude::sealed::Sealed;

/// An encrypted database that admits only what you `connect` to it. It leaves a snapshot when it is deleted or replaced.
///
/// RDS keeps its password in a secret, and changes it every seven days.
///
/// ```
/// use formwork::prelude::*;
/// use formwork_aws::{ec2, prelude::*, rds::Database};
///
/// let mut stack = Stack::new("Data");
/// let network = stack.network("Vpc", ec2::Network::new("10.0.0.0/16").isolated_subnets());
/// stack.database("Orders", &network, Database::postgres("17").with(|instance| instance.multi_az(true)));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Database {
    instance: DbInstance,
    #[cfg(feature = "secretsmanager")]
    rotation_days: Option<u32>,
}

/// What [`Databases::database`] added.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DatabaseParts {
    /// The instance, for `connect`.
    pub instance: Handle<DbInstance>,
    /// The secret, whose JSON has the keys `username` and `password`.
    pub secret: Token<SecretArn>,
    /// The isolated subnets of the network, or else its private ones.
    pub subnets: Handle<DbSubnetGroup>,
    /// The instance's security group.
    pub security_group: Handle<SecurityGroup>,
    /// The schedule of [`Database::rotate_every_days`].
    #[cfg(feature = "secretsmanager")]
    pub rotation: Option<Handle<crate::secretsmanager::RotationSchedule>>,
}

impl Database {
    /// PostgreSQL of this version, for the user `postgres`: a `db.t4g.small` with 20 GiB that grow to 100, and a week
    /// of backups.
    pub fn postgres(version: &str) -> Self {
        Self::new("postgres", version, "postgres")
    }

    /// The same with MySQL, for the user `admin`.
    pub fn mysql(version: &str) -> Self {
        Self::new("mysql", version, "admin")
    }

    fn new(engine: &str, version: &str, user: &str) -> Self {
        let instance = DbInstance::new()
            .engine(engine)
            .engine_version(version)
            .db_instance_class("db.t4g.small")
            .storage_type("gp3")
            .allocated_storage("20")
            .max_allocated_storage(100)
            .storage_encrypted(true)
            .publicly_accessible(false)
            .backup_retention_period(7)
            .copy_tags_to_snapshot(true)
            .master_username(user)
            .manage_master_user_password(true);
        Self {
            instance,
            #[cfg(feature = "secretsmanager")]
            rotation_days: None,
        }
    }

    /// Has the password changed at another interval.
    #[cfg(feature = "secretsmanager")]
    pub fn rotate_every_days(self, days: u32) -> Self {
        Self { rotation_days: Some(days), ..self }
    }

    changes! {
        /// Sets any property of the instance but its subnet group.
        with: instance as DbInstance;
    }
}

/// Adds a [`Database`].
pub trait Databases: Sealed {
    /// Adds the instance with its subnet group and its security group, in a scope of this id.
    #[track_caller]
    fn database(&mut self, id: &str, network: &NetworkParts, database: Database) -> DatabaseParts;
}

impl Databases for Scope {
    fn database(&mut self, id: &str, network: &NetworkParts, database: Database) -> DatabaseParts {
        let scope = self.scope(id);
        let isolated = &network.isolated_subnets;
        let subnets = DbSubnetGroup::new().db_subnet_group_description("The subnets of one database");
        let subnets =
            subnets.subnet_ids(if isolated.is_empty() { &network.private_subnets } else { isolated });
        let subnets = scope.add("Subnets", subnets);
        let group = network.security_group(scope);
        let security_group = scope.add("SecurityGroup", group);
        let mut instance = database.instance.db_subnet_group_name(&subnets);
        prepend(&mut instance.vpc_security_groups, vec![Token::new(&security_group)]);
        let instance = scope.add("Resource", instance);
        scope.entry(&instance).removal(Removal::Snapshot);

        let secret = instance.master_user_secret_secret_arn();
        #[cfg(feature = "secretsmanager")]
        let rotation = match database.rotation_days {
            Some(days) => {
                use crate::secretsmanager::{RotationSchedule, rotation_schedule::RotationRules};
                // A rotation at once could come between a client's reading the password and its using it.
                let schedule = RotationSchedule::new().secret_id(&secret).rotate_immediately_on_update(false);
                let rules = RotationRules::new().automatically_after_days(days);
                Some(scope.add("Rotation", schedule.rotation_rules(rules)))
            }
            None => None,
        };
        DatabaseParts {
            instance,
            secret,
            subnets,
            security_group,
            #[cfg(feature = "secretsmanager")]
            rotation,
        }
    }
}
