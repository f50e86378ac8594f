//! Code written against the schemas in `v1`. It must compile, and mean the same, against `v2`.

use formwork::prelude::*;
use formwork::{Missing, Set, lit};

use super::acme::db::{self, database, server};
use super::acme::kinds;

/// A database with every property set.
pub fn database(stack: &mut Stack) -> db::database::DatabaseBuilder<Set, Set> {
    let server = stack.add("Server", db::Server::new().window(shared_window()));
    let backup = stack.add("Backup", db::Backup::new().backup_name("nightly"));
    let id: Token<kinds::AcmeDbServerId> = server.reference();
    let access: database::Access = database::Access::new().user("app");
    let limits: database::LimitsBuilder<Set> = database::Limits::new().rows(1);
    let unnamed: database::DatabaseBuilder<Set, Missing> = db::Database::new().legacy(true);
    let login: database::LoginBuilder<Missing, Set> = database::Login::new().user("app");
    unnamed
        .name("orders")
        .host(&server)
        .server_id(id)
        .peer(backup.reference())
        .engine(database::Engine::Mysql)
        .mode(database::DatabaseMode::BestFit)
        .size(10)
        .days(lit!(80))
        .label(lit!("the shop's orders"))
        .note(lit!("unlimited"))
        .disk_id("disk-1")
        .limits(limits)
        .login(login.password("{{resolve:secretsmanager:login}}"))
        .read(access.clone())
        .write(access)
        .window(shared_window())
        .audit(database::Audit::new().level(1))
}

/// Two paths name one type.
fn shared_window() -> server::WindowBuilder<Set> {
    database::Window::new().day("sunday").minutes(lit!(45)).time_zone_id("UTC")
}

pub fn other_names(stack: &mut Stack) {
    let _ = database::Engine::Oracle;
    let found = stack.lookup::<db::Database>("Found", "orders");
    let _: (Token<String>, Token<i64>) = (found.url(), found.port());
}
