//! From the parsed assembly, which the plan also judges, to what a deployment needs: roles, buckets and assets.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use formwork_assembly::format::{AssetDestination, AssetManifest, MOVE_PARAMETER_VALUE};
use formwork_assembly::read::{ParsedAssembly, ParsedStack, ParsedTemplate};
use serde_json::{Map, Value, json};

use super::stated::{Stated, is_role_of_bootstrap};
use super::{
    Address, Assembly, BootstrapVersion, Content, FileAsset, ImageAsset, Lookup, Stack, Store, Template,
    without_heading,
};
use crate::assets::{Source, template_name};
use crate::aws::Role;

impl Assembly {
    pub fn lookups(folder: &Path) -> Result<Vec<Lookup>> {
        let missing = ParsedAssembly::missing_lookups(folder).map_err(without_heading)?;
        serde_json::from_value(missing.into()).context("the manifest's `missing` is damaged")
    }

    pub fn read(folder: &Path) -> Result<Self> {
        let parsed = ParsedAssembly::from_folder(folder).map_err(without_heading)?;
        let mut sources = Sources::new();
        let mut stacks = Vec::new();
        for stack in &parsed.stacks {
            let prepared = Preparation::new(&parsed, &mut sources).stack(stack);
            let mut prepared = prepared.with_context(|| format!("the stack `{}`", stack.id))?;
            // The app's own template is deployed only once the moves are done.
            for name in prepared.move_guards() {
                prepared.parameters.insert(name, MOVE_PARAMETER_VALUE.to_owned());
            }
            stacks.push(prepared);
        }
        Ok(Self { identity: parsed.record.app.clone(), parsed, stacks })
    }
}

impl Template {
    /// With the templates that are nested in it.
    pub fn of(assembly: &ParsedAssembly, parsed: &ParsedTemplate) -> Result<Self> {
        let text = assembly.documents[&parsed.file].text.to_string();
        let mut template = Self { text, ..Self::default() };
        template.parse().with_context(|| format!("`{}` is damaged", parsed.file.display()))?;
        if let Some(record) = assembly.record.templates.get(&*parsed.file.to_string_lossy()) {
            template.notes.insert("paths".to_owned(), json!(record.paths));
            template.notes.insert("acknowledged".to_owned(), json!(record.acknowledged));
            template.moved = record.moved.iter().cloned().collect();
            for (line, logical_ids) in &record.sources {
                template.sources.extend(logical_ids.iter().map(|id| (id.clone(), line.clone())));
            }
        }
        for (holder, inner) in &parsed.nested {
            let hash = inner.asset.as_ref().map(|asset| asset.hash.clone());
            template.nested.insert(holder.clone(), Self { hash, ..Self::of(assembly, inner)? });
        }
        Ok(template)
    }
}

/// By path and hash. Stacks that share an asset share its source, which is then sealed once.
type Sources = HashMap<(PathBuf, String), Arc<Source>>;

fn required(field: &Option<String>, name: &str) -> Result<String> {
    field.clone().with_context(|| format!("the manifest gives no `{name}`"))
}

/// Gathers the parts of one [`Stack`].
struct Preparation<'a> {
    assembly: &'a ParsedAssembly,
    sources: &'a mut Sources,
    /// Each with its hash.
    files: Vec<(String, FileAsset)>,
    images: Vec<ImageAsset>,
    errors: Vec<String>,
    warnings: Vec<String>,
}

impl<'a> Preparation<'a> {
    fn new(assembly: &'a ParsedAssembly, sources: &'a mut Sources) -> Self {
        Self {
            assembly,
            sources,
            files: Vec::new(),
            images: Vec::new(),
            errors: Vec::new(),
            warnings: Vec::new(),
        }
    }

    fn stack(mut self, parsed: &ParsedStack) -> Result<Stack> {
        let assembly = self.assembly;
        for (file, manifest) in &parsed.asset_manifests {
            self.add_assets(file, manifest)?;
        }
        self.add_messages(parsed)?;
        self.refuse_edited(&parsed.template);

        let properties = &parsed.artifact.properties;
        let template = Template::of(assembly, &parsed.template)?;
        let deploy_role = self.role(properties.assume_role_arn.as_ref(), &properties.other);
        let lookup_role =
            properties.lookup_role.as_ref().and_then(|role| self.role(Some(&role.arn), &role.other));
        let url = properties.stack_template_asset_object_url.as_ref();
        let is_own = |file: &FileAsset| url == Some(&format!("s3://{}/{}", file.bucket.name, file.key));
        let published = self.files.iter().find(|(_, file)| is_own(file));
        let bucket = (published.map(|(_, file)| file.bucket.clone()))
            .or_else(|| deploy_role.as_ref().and_then(bucket_of_bootstrap))
            .or_else(|| self.files.first().map(|(_, file)| file.bucket.clone()));
        let prefix = published.and_then(|(hash, file)| file.key.rsplit_once(hash.as_str()));
        let template_prefix = prefix.map_or("", |(prefix, _)| prefix).to_owned();
        let nested: HashMap<_, _> =
            template.family().into_iter().filter_map(|it| Some((it.hash.as_ref()?, &it.text))).collect();
        let files = self.files.into_iter().filter(|(_, file)| !is_own(file));
        let files = files.map(|(hash, file)| match nested.get(&hash) {
            Some(&text) => FileAsset { content: Content::Template(text.clone()), ..file },
            None => file,
        });
        let files = files.collect();
        let optional = |name: &str| properties.other.get(name).cloned().unwrap_or_default();
        let parameter = properties.bootstrap_stack_version_ssm_parameter.clone();
        let resources = template.family().into_iter().flat_map(Template::resources);
        let types = resources.filter_map(|(_, resource)| {
            let name = resource["Type"].as_str()?;
            Some((name.to_owned(), json!(assembly.record.types.get(name)?)))
        });
        // The manifest's `false` may only mean that the app says nothing, so the record decides.
        let is_unprotected = assembly.record.unprotected.contains(&parsed.label);
        let stated = Stated {
            tags: properties.tags.clone().unwrap_or_default(),
            topics: serde_json::from_value::<Option<_>>(optional("notificationArns"))?.unwrap_or_default(),
            role: properties
                .cloud_formation_execution_role_arn
                .clone()
                .filter(|arn| !is_role_of_bootstrap(arn)),
            is_protected: properties.termination_protection.filter(|&is_on| is_on || is_unprotected),
        };
        Ok(Stack {
            address: Address {
                path: parsed.label.clone(),
                name: parsed.name.clone(),
                environment: required(&parsed.artifact.environment, "environment")?,
                deploy_role,
                lookup_role,
                execution_role: properties.cloud_formation_execution_role_arn.clone(),
                bucket,
            },
            after: parsed.dependencies.iter().map(|&it| assembly.stacks[it].label.clone()).collect(),
            types: types.collect(),
            template,
            template_prefix,
            stated,
            parameters: serde_json::from_value::<Option<_>>(optional("parameters"))?.unwrap_or_default(),
            bootstrap: (parameter.zip(properties.requires_bootstrap_stack_version))
                .map(|(parameter, at_least)| BootstrapVersion { parameter, at_least: at_least.into() }),
            files,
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
        for name in role.take_options(beside.get("assumeRoleAdditionalOptions").unwrap_or(&Value::Null)) {
            self.unsupported(&format!("the option `{name}` for assuming a role"));
        }
        Some(role)
    }

    fn store(&mut self, name: String, destination: &AssetDestination) -> Store {
        let role = self.role(destination.assume_role_arn.as_ref(), &destination.other);
        Store { name, region: destination.region.clone(), role }
    }

    /// `name` is the asset's path from its manifest, which is at `manifest` in the assembly.
    fn source(&mut self, manifest: &Path, name: &str, hash: &str) -> Arc<Source> {
        let within = manifest.with_file_name(name);
        // Only Formwork's own hashes cover exactly the files that are published. An asset that keeps
        // another tool's key is listed under that key.
        let is_hashed = name.starts_with(&format!("asset.{hash}"))
            && self.assembly.record.files.iter().any(|written| Path::new(written) == within);
        let path = self.assembly.folder.join(within);
        let entry = self.sources.entry((path.clone(), hash.to_owned()));
        entry.or_insert_with(|| Source::new(path, is_hashed.then(|| hash.to_owned())).into()).clone()
    }

    fn add_assets(&mut self, file: &Path, manifest: &AssetManifest) -> Result<()> {
        for (hash, entry) in &manifest.files {
            let Some(name) = &entry.source.path else {
                self.unsupported("a file asset that an `executable` makes");
                continue;
            };
            for destination in entry.destinations.values() {
                let bucket = self.store(required(&destination.bucket_name, "bucketName")?, destination);
                let key = required(&destination.object_key, "objectKey")?;
                let source = self.source(file, name, hash);
                let is_zipped = entry.source.packaging.as_deref() == Some("zip");
                let content = if is_zipped { Content::Folder(source) } else { Content::File(source) };
                self.files.push((hash.clone(), FileAsset { content, bucket, key }));
            }
        }
        for (hash, entry) in &manifest.docker_images {
            for destination in entry.destinations.values() {
                let repository =
                    self.store(required(&destination.repository_name, "repositoryName")?, destination);
                let context = self.source(file, entry.source.directory.as_deref().unwrap_or("."), hash);
                self.images.push(ImageAsset {
                    context,
                    source: entry.source.other.clone(),
                    repository,
                    tag: required(&destination.image_tag, "imageTag")?,
                });
            }
        }
        Ok(())
    }

    fn add_messages(&mut self, stack: &ParsedStack) -> Result<()> {
        for (path, entries) in self.assembly.messages(stack).map_err(without_heading)? {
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

    /// A nested template is published under the hash that synth gave it, so its text must still have that hash.
    fn refuse_edited(&mut self, template: &ParsedTemplate) {
        for inner in template.nested.values() {
            self.refuse_edited(inner);
            let Some(asset) = inner.asset.as_ref().filter(|asset| asset.is_copy()) else { continue };
            if template_name(&self.assembly.documents[&inner.file].text) != format!("{}.json", asset.hash) {
                self.errors.push(format!(
                    "`{}` was edited after synth, but its parent names it by its hash; synthesize again",
                    self.assembly.folder.join(&inner.file).display()
                ));
            }
        }
    }
}

/// The asset bucket, derived from the deploy role's name, for an assembly that publishes nothing and so names none.
fn bucket_of_bootstrap(deploy_role: &Role) -> Option<Store> {
    let (start, end) = deploy_role.arn.rsplit_once(":role/cdk-")?.1.split_once("-deploy-role-")?;
    let arn = deploy_role.arn.replace("-deploy-role-", "-file-publishing-role-");
    let role = Role { arn, external_id: None, session_tags: BTreeMap::new() };
    Some(Store { name: format!("cdk-{start}-assets-{end}"), region: None, role: Some(role) })
}
