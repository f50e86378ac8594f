//! What must not compile, each beside a twin that does.

macro_rules! snapshot_example {
    ($type_name:literal, $gate:literal) => {
        concat!(
            r#"use formwork_provider::*;
#[model]
#[derive(Resource)]
#[formwork(snapshot, type_name = ""#,
            $type_name,
            r#"")]
struct Table { #[formwork(required, identifier)] name: Prop<String> }
struct Tables;
impl Provider for Tables {
    type Model = TableModel;
    async fn create(&self, it: TableModel, _: &Context) -> Result<Progress<TableModel>> { Progress::done(it) }
    async fn read(&self, id: TableId, _: &Context) -> Result<TableModel> { Ok(TableModel::new(id.name)) }
    async fn update(&self, _: TableId, it: TableModel, _: &Context) -> Result<Progress<TableModel>> { Progress::done(it) }
    async fn delete(&self, _: TableId, _: &Context) -> Result<Progress<()>> { Progress::done(()) }
}
"#,
            $gate,
            " impl Snapshot for Tables {
    async fn snapshot(&self, _: TableId, _: &Context) -> Result<Progress<()>> { Progress::done(()) }
}"
        )
    };
}

/// The mark needs the handler, and a registry type.
///
/// ```
#[doc = snapshot_example!("Acme::Db::Table", "#[cfg(all())]")]
/// ```
///
/// ```compile_fail
#[doc = snapshot_example!("Acme::Db::Table", "#[cfg(any())]")]
/// ```
///
/// ```compile_fail
#[doc = snapshot_example!("Custom::Table", "#[cfg(all())]")]
/// ```
struct SnapshotsAreChecked;
