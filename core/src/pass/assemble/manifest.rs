//! The manifests that the CDK CLI reads: of the assembly, and of each stack's assets.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use crate::assembly::manifest::{FILE_NAME, FileAsset, SCHEMA_VERSION};
use crate::cfn::pretty::to_text;
use crate::model::{Model, StackInfo};

/// The first versions of the bootstrap stack that have the deployment roles, and the lookup role.
const BOOTSTRAP_VERSION: u32 = 6;
const LOOKUP_BOOTSTRAP_VERSION: u32 = 8;

pub(super) fn add_manifests(model: &Model, files: &mut BTreeMap<String, String>) {
    let mut artifacts = Map::new();
    for stack in &model.stacks {
        let mut dependencies: Vec<_> =
            stack.after.keys().map(|&earlier| model[earlier].artifact_id.clone()).collect();
        dependencies.sort();
        if !stack.assets.is_empty() {
            let id = format!("{}.assets", stack.artifact_id);
            let file = format!("{id}.json");
            artifacts.insert(id.clone(), json!({"type": "cdk:asset-manifest", "properties": {"file": file}}));
            files.insert(file, to_text(&asset_manifest(model, stack)));
            dependencies.push(id);
        }
        let artifact = json!({
            "type": "aws:cloudformation:stack",
            "environment": stack.environment.to_string(),
            "displayName": model.template_path(stack.template).to_string(),
            "properties": stack_properties(model, stack),
            "dependencies": dependencies,
        });
        artifacts.insert(stack.artifact_id.clone(), artifact);
    }
    let mut manifest = json!({"version": SCHEMA_VERSION});
    manifest["artifacts"] = artifacts.into();
    // Another crate of the build may turn on serde_json's `preserve_order`.
    manifest.sort_all_objects();
    files.insert(FILE_NAME.to_owned(), to_text(&manifest));
}

fn stack_properties(model: &Model, stack: &StackInfo) -> Value {
    let mut properties = json!({
        "templateFile": model[stack.template].file_name,
        "stackName": stack.name,
        "terminationProtection": stack.termination_protection,
    });
    if model.bootstrap.uses_roles {
        let role = |purpose| model.bootstrap.role(purpose, &stack.environment);
        properties["assumeRoleArn"] = role("deploy").into();
        properties["cloudFormationExecutionRoleArn"] = role("cfn-exec").into();
        properties["requiresBootstrapStackVersion"] = BOOTSTRAP_VERSION.into();
        properties["bootstrapStackVersionSsmParameter"] = model.bootstrap.version_parameter().into();
        properties["lookupRole"] = json!({
            "arn": role("lookup"),
            "requiresBootstrapStackVersion": LOOKUP_BOOTSTRAP_VERSION,
            "bootstrapStackVersionSsmParameter": model.bootstrap.version_parameter(),
        });
    }
    properties
}

fn asset_manifest(model: &Model, stack: &StackInfo) -> Value {
    let environment = &stack.environment;
    let entry = |asset: &FileAsset| {
        let mut destination =
            json!({"bucketName": model.bootstrap.bucket(environment), "objectKey": asset.object_key});
        if let Some(region) = &environment.region {
            destination["region"] = region.as_str().into();
        }
        if model.bootstrap.uses_roles {
            destination["assumeRoleArn"] = model.bootstrap.role("file-publishing", environment).into();
        }
        // The CLI uploads once for each name of a destination, so each environment needs its own.
        let [account, region] =
            [&environment.account, &environment.region].map(|part| part.as_deref().unwrap_or("current"));
        json!({
            "source": {"path": asset.path, "packaging": asset.packaging},
            "destinations": {format!("{account}-{region}"): destination},
        })
    };
    let files: Map<_, _> = stack.assets.iter().map(|(hash, asset)| (hash.clone(), entry(asset))).collect();
    let mut manifest = json!({"version": SCHEMA_VERSION, "files": files});
    manifest.sort_all_objects();
    manifest
}
