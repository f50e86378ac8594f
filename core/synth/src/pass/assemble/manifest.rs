//! Fills in the manifests: of the assembly, and of each stack's assets.

use std::collections::BTreeMap;

use formwork_assembly::format::{
    ASSETS_ARTIFACT, Artifact, ArtifactProperties, AssetDestination, AssetEntry, AssetInput, AssetManifest,
    LookupRole, MANIFEST_FILE, MANIFEST_VERSION, Manifest, STACK_ARTIFACT, manifest_text,
};
use formwork_cfn::collecting::Collected;
use formwork_cfn::construct::ids::TemplateId;
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::sorting::SharedSort;
use serde_json::{Map, json};

use crate::model::{FileAsset, Model, StackInfo};
use crate::pass::render::Rendered;

/// The first versions of the bootstrap stack that have the deployment roles, and the lookup role.
const BOOTSTRAP_VERSION: u32 = 6;
const LOOKUP_BOOTSTRAP_VERSION: u32 = 8;

/// CloudFormation takes a larger template only from S3.
const LARGEST_INLINE_TEMPLATE: usize = 51_200;

/// Whether a template is uploaded as an asset. The CDK CLI's own upload works only with the caller's credentials
/// and the default toolkit stack. A small template with no roles stays inline, so that it needs no bootstrap.
pub(super) fn is_published(model: &Model, template: TemplateId, rendered: &Rendered) -> bool {
    model.bootstrap.uses_roles
        || model[template].resource.is_some()
        || rendered.text.len() > LARGEST_INLINE_TEMPLATE
}

/// The text of each manifest, by its file's name.
pub(super) fn files(model: &Model, rendered: &[Rendered]) -> BTreeMap<String, String> {
    let mut files = BTreeMap::new();
    let mut artifacts = Vec::new();
    for stack in &model.stacks {
        let template = &rendered[stack.template.0];
        let own =
            is_published(model, stack.template, template).then(|| FileAsset::of_template(&template.hash));
        let mut listed = AssetManifest { version: MANIFEST_VERSION.to_owned(), ..Default::default() };
        let mut list = |hash: &String, asset: &FileAsset| {
            let entries = if asset.image.is_some() { &mut listed.docker_images } else { &mut listed.files };
            entries.insert(hash.clone(), asset_entry(model, stack, asset));
        };
        for (hash, asset) in &stack.assets {
            list(hash, asset);
        }
        if let Some(asset) = &own {
            list(&template.hash, asset);
        }

        let mut dependencies: Vec<_> =
            stack.after.keys().map(|&earlier| model[earlier].artifact_id.clone()).collected();
        dependencies.order();
        if !stack.assets.is_empty() || own.is_some() {
            let id = format!("{}.assets", stack.artifact_id);
            let file = format!("{id}.json");
            files.insert(file.clone(), manifest_text(&listed));
            let properties = ArtifactProperties { file: Some(file), ..Default::default() };
            artifacts.push((
                id.clone(),
                Artifact { kind: ASSETS_ARTIFACT.to_owned(), properties, ..Default::default() },
            ));
            dependencies.push(id);
        }
        let artifact = Artifact {
            kind: STACK_ARTIFACT.to_owned(),
            environment: Some(stack.environment.to_string()),
            display_name: Some(model.template_path(stack.template).to_string()),
            dependencies: Some(dependencies),
            properties: stack_properties(model, stack, own.as_ref()),
            ..Default::default()
        };
        artifacts.push((stack.artifact_id.clone(), artifact));
    }
    let artifacts = SortedMap::of(artifacts);
    let manifest = Manifest { version: MANIFEST_VERSION.to_owned(), artifacts, ..Default::default() };
    files.insert(MANIFEST_FILE.to_owned(), manifest_text(&manifest));
    files
}

fn stack_properties(model: &Model, stack: &StackInfo, template: Option<&FileAsset>) -> ArtifactProperties {
    let bootstrap = &model.bootstrap;
    let environment = &stack.environment;
    let role = |purpose| bootstrap.uses_roles.then(|| bootstrap.role(purpose, environment));
    let version_parameter = bootstrap.uses_roles.then(|| bootstrap.version_parameter());
    let settings = &stack.settings;
    let mut other = Map::new();
    if !settings.topics.is_empty() {
        other.insert("notificationArns".to_owned(), json!(settings.topics));
    }
    ArtifactProperties {
        other,
        template_file: Some(model[stack.template].file_name.clone()),
        stack_template_asset_object_url: template
            .map(|asset| format!("s3://{}/{}", bootstrap.bucket(environment), asset.object_key)),
        stack_name: Some(stack.name.clone()),
        termination_protection: Some(settings.termination_protection == Some(true)),
        tags: Some(settings.tags.clone()).filter(|tags| !tags.is_empty()),
        assume_role_arn: role("deploy"),
        cloud_formation_execution_role_arn: settings.service_role.clone().or_else(|| role("cfn-exec")),
        lookup_role: role("lookup").map(|arn| LookupRole {
            arn,
            requires_bootstrap_stack_version: Some(LOOKUP_BOOTSTRAP_VERSION),
            bootstrap_stack_version_ssm_parameter: version_parameter.clone(),
            ..Default::default()
        }),
        requires_bootstrap_stack_version: bootstrap.uses_roles.then_some(BOOTSTRAP_VERSION),
        bootstrap_stack_version_ssm_parameter: version_parameter,
        ..Default::default()
    }
}

fn asset_entry(model: &Model, stack: &StackInfo, asset: &FileAsset) -> AssetEntry {
    let bootstrap = &model.bootstrap;
    let environment = &stack.environment;
    let role = if asset.image.is_some() { "image-publishing" } else { "file-publishing" };
    let mut destination = AssetDestination {
        region: environment.region.clone(),
        assume_role_arn: bootstrap.uses_roles.then(|| bootstrap.role(role, environment)),
        ..Default::default()
    };
    let mut source = AssetInput::default();
    if let Some(build) = &asset.image {
        destination.repository_name = Some(bootstrap.repository(environment));
        destination.image_tag = Some(asset.object_key.clone());
        source.directory = Some(asset.path.clone());
        let settings = [
            ("dockerBuildArgs", json!(build.arguments)),
            ("dockerBuildTarget", json!(build.target)),
            ("dockerFile", json!(build.dockerfile)),
            ("platform", json!(build.platform())),
        ];
        for (key, value) in settings {
            if !value.is_null() {
                source.other.insert(key.to_owned(), value);
            }
        }
    } else {
        destination.bucket_name = Some(bootstrap.bucket(environment));
        destination.object_key = Some(asset.object_key.clone());
        source.path = Some(asset.path.clone());
        source.packaging = Some(if asset.is_folder { "zip" } else { "file" }.to_owned());
    }
    // The CLI uploads once for each name of a destination, so each environment needs its own.
    let [account, region] =
        [&environment.account, &environment.region].map(|part| part.as_deref().unwrap_or("current"));
    AssetEntry {
        source,
        destinations: SortedMap::of(vec![(format!("{account}-{region}"), destination)]),
        ..Default::default()
    }
}
