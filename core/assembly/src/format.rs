//! The JSON documents of an assembly, other than its templates. The same types read and write them.
//!
//! The manifests are the CDK's, and other tools write keys that Formwork does not. Those are kept in `other`.

use std::collections::BTreeMap;

use formwork_cfn::expr::Expr;
use formwork_cfn::facts::Lifecycle;
use formwork_cfn::json_object::ToJson;
use formwork_cfn::json_writer;
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::{read_json, write_json};
use serde_json::{Map, Value};

pub const MANIFEST_FILE: &str = "manifest.json";
pub const RECORD_FILE: &str = "formwork.json";

/// The version of the CDK's schema that synth writes.
pub const MANIFEST_VERSION: &str = "36.0.0";
/// The version of `formwork.json`. New keys do not raise it.
pub const RECORD_VERSION: u64 = 1;

pub const STACK_ARTIFACT: &str = "aws:cloudformation:stack";
pub const ASSETS_ARTIFACT: &str = "cdk:asset-manifest";
pub const ASSEMBLY_ARTIFACT: &str = "cdk:cloud-assembly";

/// The keys of `Metadata` by which the CDK CLI finds a nested stack's template.
pub const ASSET_PATH_KEY: &str = "aws:asset:path";
pub const ASSET_PROPERTY_KEY: &str = "aws:asset:property";

/// Whether the CDK or Formwork adds this key of `Metadata` for its own use.
pub fn is_bookkeeping(key: &str) -> bool {
    key.starts_with("aws:cdk:") || key.starts_with("aws:asset:") || key.starts_with("formwork:")
}

/// How the parameter starts that both stacks of a move get, and the value that it has once the move is done.
pub const MOVE_PARAMETER: &str = "RunFormworkDeployToMoveResources";
pub const MOVE_PARAMETER_VALUE: &str = "done";

/// `manifest.json`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Manifest {
    pub version: String,
    pub artifacts: SortedMap<String, Artifact>,
    /// Lookups for the CLI to answer, each with a `key`, a `provider` and its `props`.
    pub missing: Vec<Value>,
    pub other: Map<String, Value>,
}

read_json!(Manifest { version, artifacts, missing; other });
write_json!(Manifest { version, artifacts, missing if_set; other });

/// A stack, an asset manifest, or an assembly within the assembly.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Artifact {
    pub kind: String,
    pub environment: Option<String>,
    pub display_name: Option<String>,
    pub dependencies: Option<Vec<String>>,
    pub properties: ArtifactProperties,
    /// Messages, by construct path.
    pub metadata: Option<Map<String, Value>>,
    pub other: Map<String, Value>,
}

read_json! { Artifact {
    kind = "type", environment, display_name = "displayName", dependencies, properties, metadata; other
} }
write_json! { Artifact {
    kind = "type", environment, display_name = "displayName", dependencies, properties, metadata; other
} }

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ArtifactProperties {
    /// Of an asset manifest.
    pub file: Option<String>,
    /// Of an assembly.
    pub directory_name: Option<String>,
    pub template_file: Option<String>,
    /// Where the template is published, as `s3://BUCKET/KEY`.
    pub stack_template_asset_object_url: Option<String>,
    pub stack_name: Option<String>,
    pub termination_protection: Option<bool>,
    pub tags: Option<BTreeMap<String, String>>,
    pub assume_role_arn: Option<String>,
    pub cloud_formation_execution_role_arn: Option<String>,
    pub lookup_role: Option<LookupRole>,
    pub requires_bootstrap_stack_version: Option<u32>,
    pub bootstrap_stack_version_ssm_parameter: Option<String>,
    pub other: Map<String, Value>,
}

read_json! { ArtifactProperties {
    file, directory_name = "directoryName", template_file = "templateFile",
    stack_template_asset_object_url = "stackTemplateAssetObjectUrl", stack_name = "stackName",
    termination_protection = "terminationProtection", tags, assume_role_arn = "assumeRoleArn",
    cloud_formation_execution_role_arn = "cloudFormationExecutionRoleArn", lookup_role = "lookupRole",
    requires_bootstrap_stack_version = "requiresBootstrapStackVersion",
    bootstrap_stack_version_ssm_parameter = "bootstrapStackVersionSsmParameter"; other
} }
write_json! { ArtifactProperties {
    file, directory_name = "directoryName", template_file = "templateFile",
    stack_template_asset_object_url = "stackTemplateAssetObjectUrl", stack_name = "stackName",
    termination_protection = "terminationProtection", tags, assume_role_arn = "assumeRoleArn",
    cloud_formation_execution_role_arn = "cloudFormationExecutionRoleArn", lookup_role = "lookupRole",
    requires_bootstrap_stack_version = "requiresBootstrapStackVersion",
    bootstrap_stack_version_ssm_parameter = "bootstrapStackVersionSsmParameter"; other
} }

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LookupRole {
    pub arn: String,
    pub requires_bootstrap_stack_version: Option<u32>,
    pub bootstrap_stack_version_ssm_parameter: Option<String>,
    pub other: Map<String, Value>,
}

read_json! { LookupRole {
    arn, requires_bootstrap_stack_version = "requiresBootstrapStackVersion",
    bootstrap_stack_version_ssm_parameter = "bootstrapStackVersionSsmParameter"; other
} }
write_json! { LookupRole {
    arn, requires_bootstrap_stack_version = "requiresBootstrapStackVersion",
    bootstrap_stack_version_ssm_parameter = "bootstrapStackVersionSsmParameter"; other
} }

/// What is published before a stack is deployed, by hash.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssetManifest {
    pub version: String,
    pub files: SortedMap<String, AssetEntry>,
    pub docker_images: SortedMap<String, AssetEntry>,
    pub other: Map<String, Value>,
}

read_json!(AssetManifest { version, files, docker_images = "dockerImages"; other });
write_json!(AssetManifest { version, files, docker_images = "dockerImages" if_set; other });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssetEntry {
    pub source: AssetInput,
    pub destinations: SortedMap<String, AssetDestination>,
    pub other: Map<String, Value>,
}

read_json!(AssetEntry { source, destinations; other });
write_json!(AssetEntry { source, destinations; other });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssetInput {
    /// Of a file asset.
    pub path: Option<String>,
    /// `file`, or `zip` for a folder.
    pub packaging: Option<String>,
    /// Of an image: its build context.
    pub directory: Option<String>,
    pub other: Map<String, Value>,
}

read_json!(AssetInput { path, packaging, directory; other });
write_json!(AssetInput { path, packaging, directory; other });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct AssetDestination {
    pub bucket_name: Option<String>,
    pub object_key: Option<String>,
    pub repository_name: Option<String>,
    pub image_tag: Option<String>,
    pub region: Option<String>,
    pub assume_role_arn: Option<String>,
    pub other: Map<String, Value>,
}

read_json! { AssetDestination {
    bucket_name = "bucketName", object_key = "objectKey", repository_name = "repositoryName",
    image_tag = "imageTag", region, assume_role_arn = "assumeRoleArn"; other
} }
write_json! { AssetDestination {
    bucket_name = "bucketName", object_key = "objectKey", repository_name = "repositoryName",
    image_tag = "imageTag", region, assume_role_arn = "assumeRoleArn"; other
} }

/// `formwork.json`: what a later run needs to know of an assembly, and its templates do not say.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub version: u64,
    /// The files and folders that synth wrote, and so may replace and remove.
    pub files: Vec<String>,
    pub types: SortedMap<String, Lifecycle>,
    pub app: AppIdentity,
    /// The stacks that turn termination protection off explicitly.
    /// The manifest cannot tell: it has `false` for an unset value too.
    pub unprotected: Vec<String>,
    /// By the name of the file.
    pub templates: SortedMap<String, TemplateRecord>,
}

read_json!(Record { version, files, types, app, unprotected, templates; ignore });
write_json!(Record { version, files, types, app if_set, unprotected if_set, templates });

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TemplateRecord {
    /// The construct path of each resource, by logical id.
    pub paths: BTreeMap<String, String>,
    /// The names of the acknowledged checks, by logical id.
    pub acknowledged: SortedMap<String, Vec<String>>,
    /// The logical ids of the resources that were added at each `FILE:LINE` of the app.
    pub sources: SortedMap<String, Vec<String>>,
    /// Where the app says that each resource was before, by logical id.
    pub moved: SortedMap<String, FormerPlace>,
    pub live: Option<LiveTemplate>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FormerPlace {
    /// The resource's old construct path.
    pub path: String,
    /// The path that its `moved_from` gives, which may be that of a scope around it.
    pub declared: String,
}

read_json!(FormerPlace { path, declared; ignore });
write_json!(FormerPlace { path, declared });

read_json!(TemplateRecord { paths, acknowledged, sources, moved, live; ignore });
write_json!(TemplateRecord { paths, acknowledged, sources, moved if_set, live if_set });

/// What tells one app from another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AppIdentity {
    /// As the app states it.
    pub name: Option<String>,
    /// The name of its executable, which other apps may have too.
    pub program: Option<String>,
}

read_json!(AppIdentity { name, program; ignore });
write_json!(AppIdentity { name if_set, program if_set });

impl AppIdentity {
    pub fn is_unknown(&self) -> bool {
        *self == Self::default()
    }
}

/// What a deployer tells `plan` of a deployed template. Synth never writes it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LiveTemplate {
    /// The values of its outputs.
    pub outputs: BTreeMap<String, String>,
    /// Whether the template has literals in place of outputs that changed after the stack read them. A stage
    /// must then deploy it in that form.
    pub is_outdated: bool,
    /// The logical ids that it uses for resources of other stacks during a move, each with `STACK/LOGICAL_ID`.
    pub elsewhere: BTreeMap<String, String>,
}

read_json!(LiveTemplate { outputs, is_outdated, elsewhere; ignore });
write_json!(LiveTemplate { outputs, is_outdated, elsewhere });

/// The text of a manifest: without the fields that are not set, and with sorted keys, since another crate of the
/// build may turn on serde_json's `preserve_order`.
pub fn manifest_text(manifest: &dyn ToJson) -> String {
    fn drop_unset(value: &mut Value) {
        if let Value::Object(members) = value {
            members.retain(|_, member| !member.is_null());
            members.values_mut().for_each(drop_unset);
        }
    }
    let mut document = manifest.to_expr().to_json();
    drop_unset(&mut document);
    document.sort_all_objects();
    json_writer::indented(&Expr::from(&document))
}

/// The name of the copy from which a template is published. Unlike the template's own file, it never changes
/// under its hash, so no later synth can have other bytes uploaded under that key.
pub fn published_template(hash: &str) -> String {
    format!("asset.{hash}.json")
}
