//! From the manifests to what a deployment needs. Whether the templates make sense is for `plan` to say.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use formwork::__private::format::{
    ASSEMBLY_ARTIFACT, ASSETS_ARTIFACT, Artifact, AssetDestination, AssetManifest, MANIFEST_FILE, Manifest,
    RECORD_FILE, STACK_ARTIFACT,
};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::{
    Address, Assembly, BootstrapVersion, FileAsset, ImageAsset, Lookup, Stack, Store, Template, template_hash,
};
use crate::aws::Role;

const MAX_NESTING: usize = 32;

impl Assembly {
    pub fn lookups(folder: &Path) -> Result<Vec<Lookup>> {
        let manifest: Manifest = read_json(&folder.join(MANIFEST_FILE))?;
        serde_json::from_value(manifest.missing.into()).context("the manifest's `missing` is damaged")
    }

    pub fn read(folder: &Path) -> Result<Self> {
        let file = folder.join(RECORD_FILE);
        let record = if file.exists() { read_json(&file)? } else { Value::Null };
        let mut stacks = Vec::new();
        read_stacks(folder, &record, 0, &mut stacks)?;
        Ok(Self { folder: folder.to_owned(), stacks })
    }
}

fn read_text(file: &Path) -> Result<String> {
    std::fs::read_to_string(file).with_context(|| format!("cannot read `{}`", file.display()))
}

fn read_json<T: DeserializeOwned>(file: &Path) -> Result<T> {
    let parsed = serde_json::from_str(read_text(file)?.trim_start_matches('\u{feff}'));
    parsed.with_context(|| format!("`{}` is damaged", file.display()))
}

fn read_stacks(folder: &Path, record: &Value, depth: usize, stacks: &mut Vec<Stack>) -> Result<()> {
    ensure!(depth <= MAX_NESTING, "assemblies nest over {MAX_NESTING} deep in `{}`", folder.display());
    let manifest: Manifest = read_json(&folder.join(MANIFEST_FILE))?;
    for (id, artifact) in &manifest.artifacts {
        if artifact.kind == STACK_ARTIFACT {
            let stack = StackReader::new(folder, record).read(&manifest, id, artifact);
            stacks.push(stack.with_context(|| format!("the stack `{id}`"))?);
        } else if artifact.kind == ASSEMBLY_ARTIFACT {
            let inner = required(&artifact.properties.directory_name, "directoryName")?;
            read_stacks(&folder.join(inner), &Value::Null, depth + 1, stacks)?;
        }
    }
    Ok(())
}

fn required(field: &Option<String>, name: &str) -> Result<String> {
    field.clone().with_context(|| format!("the manifest gives no `{name}`"))
}

struct StackReader<'a> {
    folder: &'a Path,
    record: &'a Value,
    files: Vec<FileAsset>,
    images: Vec<ImageAsset>,
    /// The source of each file asset, by hash.
    sources: BTreeMap<String, PathBuf>,
    errors: Vec<String>,
    warnings: Vec<String>,
}

impl<'a> StackReader<'a> {
    fn new(folder: &'a Path, record: &'a Value) -> Self {
        let (files, images, errors, warnings) = Default::default();
        Self { folder, record, files, images, sources: BTreeMap::new(), errors, warnings }
    }

    fn read(mut self, manifest: &Manifest, id: &str, artifact: &Artifact) -> Result<Stack> {
        let path = |id: &str, artifact: &Artifact| artifact.display_name.as_deref().unwrap_or(id).to_owned();
        let mut after = Vec::new();
        for name in artifact.dependencies.iter().flatten() {
            let other = manifest.artifacts.get(name);
            let other = other.with_context(|| format!("it depends on `{name}`, which is not there"))?;
            if other.kind == STACK_ARTIFACT {
                after.push(path(name, other));
            } else if other.kind == ASSETS_ARTIFACT {
                self.read_assets(&self.folder.join(required(&other.properties.file, "file")?))?;
            }
        }
        self.read_messages(artifact)?;

        let properties = &artifact.properties;
        let template =
            self.read_template(&self.folder.join(required(&properties.template_file, "templateFile")?), 0)?;
        let deploy_role = self.role(properties.assume_role_arn.as_ref(), &properties.other);
        let lookup_role =
            properties.lookup_role.as_ref().and_then(|role| self.role(Some(&role.arn), &role.other));
        let url = properties.stack_template_asset_object_url.as_ref();
        let published =
            self.files.iter().find(|file| url == Some(&format!("s3://{}/{}", file.bucket.name, file.key)));
        let bucket = (published.map(|file| file.bucket.clone()))
            .or_else(|| deploy_role.as_ref().and_then(bucket_beside))
            .or_else(|| self.files.first().map(|file| file.bucket.clone()));
        let optional = |name: &str| properties.other.get(name).cloned().unwrap_or_default();
        let parameter = properties.bootstrap_stack_version_ssm_parameter.clone();
        let resources = template.family().into_iter().flat_map(Template::resources);
        let types = resources.filter_map(|(_, resource)| {
            let name = resource["Type"].as_str()?;
            Some((name.to_owned(), self.record["types"].get(name)?.clone()))
        });
        Ok(Stack {
            address: Address {
                path: path(id, artifact),
                name: properties.stack_name.as_deref().unwrap_or(id).to_owned(),
                environment: required(&artifact.environment, "environment")?,
                deploy_role,
                lookup_role,
                execution_role: properties.cloud_formation_execution_role_arn.clone(),
                bucket,
            },
            after,
            types: types.collect(),
            template,
            template_key: published.map(|file| file.key.clone()),
            tags: properties.tags.clone().unwrap_or_default(),
            parameters: serde_json::from_value::<Option<_>>(optional("parameters"))?.unwrap_or_default(),
            notification_arns: serde_json::from_value(optional("notificationArns"))?,
            is_protected: properties.termination_protection == Some(true),
            bootstrap: (parameter.zip(properties.requires_bootstrap_stack_version))
                .map(|(parameter, at_least)| BootstrapVersion { parameter, at_least: at_least.into() }),
            files: self.files,
            images: self.images,
            errors: self.errors,
            warnings: self.warnings,
        })
    }

    fn unsupported(&mut self, what: &str) {
        let error = format!("it uses {what}, which only the CDK CLI supports");
        if !self.errors.contains(&error) {
            self.errors.push(error);
        }
    }

    fn role(&mut self, arn: Option<&String>, beside: &Map<String, Value>) -> Option<Role> {
        let external_id = beside.get("assumeRoleExternalId").and_then(Value::as_str).map(str::to_owned);
        let mut role = Role { arn: arn?.clone(), external_id, session_tags: BTreeMap::new() };
        for (name, value) in
            beside.get("assumeRoleAdditionalOptions").and_then(Value::as_object).into_iter().flatten()
        {
            let Some(tags) = value.as_array().filter(|_| name == "Tags") else {
                self.unsupported(&format!("the option `{name}` for assuming a role"));
                continue;
            };
            let pair =
                |tag: &Value| Some((tag["Key"].as_str()?.to_owned(), tag["Value"].as_str()?.to_owned()));
            role.session_tags.extend(tags.iter().filter_map(pair));
        }
        Some(role)
    }

    fn store(&mut self, name: String, destination: &AssetDestination) -> Store {
        let role = self.role(destination.assume_role_arn.as_ref(), &destination.other);
        Store { name, region: destination.region.clone(), role }
    }

    fn read_assets(&mut self, file: &Path) -> Result<()> {
        let manifest: AssetManifest = read_json(file)?;
        let folder = file.parent().unwrap_or(self.folder);
        for (hash, entry) in manifest.files {
            let Some(source) = entry.source.path.map(|path| folder.join(path)) else {
                self.unsupported("a file asset that an `executable` makes");
                continue;
            };
            for destination in entry.destinations.values() {
                let bucket = self.store(required(&destination.bucket_name, "bucketName")?, destination);
                let key = required(&destination.object_key, "objectKey")?;
                let is_zipped = entry.source.packaging.as_deref() == Some("zip");
                self.files.push(FileAsset { source: source.clone(), is_zipped, bucket, key });
            }
            self.sources.insert(hash, source);
        }
        for entry in manifest.docker_images.values() {
            for destination in entry.destinations.values() {
                let repository =
                    self.store(required(&destination.repository_name, "repositoryName")?, destination);
                self.images.push(ImageAsset {
                    folder: folder.join(entry.source.directory.as_deref().unwrap_or(".")),
                    source: entry.source.other.clone(),
                    repository,
                    tag: required(&destination.image_tag, "imageTag")?,
                });
            }
        }
        Ok(())
    }

    fn read_messages(&mut self, artifact: &Artifact) -> Result<()> {
        let file = artifact.other.get("additionalMetadataFile").and_then(Value::as_str);
        let more: Option<Map<_, _>> = file.map(|file| read_json(&self.folder.join(file))).transpose()?;
        for (path, entries) in artifact.metadata.iter().chain(&more).flatten() {
            for entry in entries.as_array().into_iter().flatten() {
                let message =
                    || format!("{path}: {}", entry["data"].as_str().unwrap_or("no message was given"));
                match entry["type"].as_str().unwrap_or_default() {
                    "aws:cdk:error" => self.errors.push(message()),
                    "aws:cdk:warning" => self.warnings.push(message()),
                    "aws:cdk:asset" => self.unsupported("assets of the legacy synthesizer"),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn read_template(&self, file: &Path, depth: usize) -> Result<Template> {
        ensure!(depth <= MAX_NESTING, "stacks nest over {MAX_NESTING} deep");
        let text = read_text(file)?.trim_start_matches('\u{feff}').to_owned();
        let mut template = Template { text, ..Template::default() };
        template.parse().with_context(|| format!("`{}` is damaged", file.display()))?;
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        template.notes = self.record["templates"][&*name].as_object().cloned().unwrap_or_default();
        let lines =
            template.notes.remove("sources").map(serde_json::from_value::<BTreeMap<String, Vec<String>>>);
        for (line, logical_ids) in lines.transpose()?.unwrap_or_default() {
            template.sources.extend(logical_ids.into_iter().map(|id| (id, line.clone())));
        }
        let mut nested = BTreeMap::new();
        for (id, resource) in template.stack_resources() {
            let Some(hash) = template_hash(resource) else { continue };
            // Formwork publishes a copy, and names the template itself in the metadata.
            let named = resource["Metadata"]["aws:asset:path"].as_str().map(|name| self.folder.join(name));
            let is_synthesized =
                |file: &PathBuf| file.to_string_lossy().ends_with(".template.json") && file.exists();
            if let Some(file) = self.sources.get(&hash).cloned().into_iter().chain(named).find(is_synthesized)
            {
                nested.insert(
                    id.clone(),
                    Template { hash: Some(hash), ..self.read_template(&file, depth + 1)? },
                );
            }
        }
        Ok(Template { nested, ..template })
    }
}

/// An assembly that publishes nothing does not name the bucket, but a bootstrap's names follow one pattern.
fn bucket_beside(deploy_role: &Role) -> Option<Store> {
    let (start, end) = deploy_role.arn.rsplit_once(":role/cdk-")?.1.split_once("-deploy-role-")?;
    let arn = deploy_role.arn.replace("-deploy-role-", "-file-publishing-role-");
    let role = Role { arn, external_id: None, session_tags: BTreeMap::new() };
    Some(Store { name: format!("cdk-{start}-assets-{end}"), region: None, role: Some(role) })
}
