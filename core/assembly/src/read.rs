//! Reads a cloud assembly, ours or the CDK's, into stacks and their trees of templates.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::fmt;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use formwork_cfn::collecting::{Collected, OrEmpty};
use formwork_cfn::construct::limits::MAX_STACK_NESTING;
use formwork_cfn::diagnostic::wording::printable;
use formwork_cfn::environment::Environment;
use formwork_cfn::expr::Expr;
use formwork_cfn::intrinsic::Intrinsic;
use formwork_cfn::parse;
use formwork_cfn::property_path::PropertyPath;
use formwork_cfn::sorted_map::SortedMap;
use formwork_cfn::type_names::NESTED_STACK;
use serde_core::de::DeserializeOwned;
#[cfg(feature = "programs")]
use serde_json::{Map, Value};

use super::format::{
    ASSEMBLY_ARTIFACT, ASSET_PATH_KEY, ASSETS_ARTIFACT, Artifact, AssetManifest, MANIFEST_FILE, Manifest,
    RECORD_FILE, RECORD_VERSION, Record, STACK_ARTIFACT, published_template,
};

/// The newest major version of the cloud assembly schema that this reader was checked against.
const NEWEST_MANIFEST: u64 = 55;
const MAX_TEMPLATES: usize = 20_000;

/// Why a file cannot be used, and what to do about it.
#[derive(Clone, Debug)]
pub struct ReadError {
    pub place: PathBuf,
    pub cause: String,
    pub remedy: String,
}

impl ReadError {
    pub fn new(place: impl AsRef<Path>, cause: impl fmt::Display, remedy: &str) -> Self {
        Self { place: place.as_ref().to_owned(), cause: cause.to_string(), remedy: remedy.to_owned() }
    }

    pub fn damaged(place: impl AsRef<Path>, cause: impl fmt::Display) -> Self {
        Self::new(place, cause, "restore the assembly, or synthesize that revision again")
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let first = format!("{}: {}", self.place.display(), self.cause);
        write!(formatter, "error: {}\nhelp: {}", printable(&first), self.remedy)
    }
}

#[derive(Default)]
pub struct ParsedAssembly {
    /// Empty for an assembly in memory.
    pub folder: PathBuf,
    /// Whether the stacks are templates that came with no manifest,
    /// so that their names mean nothing to CloudFormation.
    pub is_loose: bool,
    pub stacks: Vec<ParsedStack>,
    pub record: Record,
    /// The files and folders that the asset manifests name, each with its manifest.
    pub asset_sources: Vec<(PathBuf, PathBuf)>,
    /// Every JSON document that was read, by its path in the assembly. None is read twice.
    pub documents: HashMap<PathBuf, JsonFile>,
}

#[derive(Clone)]
pub struct JsonFile {
    /// Without a byte order mark.
    pub text: Rc<str>,
    pub root: Rc<Expr>,
}

pub struct ParsedStack {
    pub id: String,
    /// What the `cdk` CLI calls the stack: its construct path.
    pub label: String,
    /// What CloudFormation calls it.
    pub name: String,
    pub environment: Environment,
    /// Indexes of the stacks that deploy before it.
    pub dependencies: Vec<usize>,
    pub properties: Expr,
    pub manifest: PathBuf,
    /// Its entry in that manifest.
    pub artifact: Artifact,
    /// The manifests of the assets that are published before the stack is deployed,
    /// each with its path in the assembly.
    pub asset_manifests: Vec<(PathBuf, AssetManifest)>,
    pub template: ParsedTemplate,
}

pub struct ParsedTemplate {
    pub file: PathBuf,
    pub root: Rc<Expr>,
    /// Where the template is itself published as a file asset.
    pub asset: Option<PublishedFile>,
    /// By the logical id of the stack resource.
    pub nested: SortedMap<String, ParsedTemplate>,
}

#[derive(Clone)]
pub struct PublishedFile {
    pub manifest: PathBuf,
    pub hash: String,
    pub source: PathBuf,
}

impl PublishedFile {
    /// Formwork publishes a template from a copy that is named by its hash. The CDK publishes the template's own file.
    pub fn is_copy(&self) -> bool {
        self.source.ends_with(published_template(&self.hash))
    }
}

#[cfg(feature = "programs")]
impl ParsedStack {
    /// A stack that no manifest lists.
    pub(crate) fn unlisted(name: String, environment: Environment, template: ParsedTemplate) -> Self {
        Self {
            id: name.clone(),
            label: name.clone(),
            name,
            environment,
            dependencies: Vec::new(),
            properties: Expr::Absent,
            manifest: PathBuf::new(),
            artifact: Artifact::default(),
            asset_manifests: Vec::new(),
            template,
        }
    }
}

/// A template that is in no assembly.
pub struct LooseTemplate {
    /// What to call its stack.
    pub name: String,
    pub file: PathBuf,
    pub json: String,
    pub environment: Environment,
}

/// The text of each file of an assembly, by its name.
type Files = BTreeMap<String, String>;

impl ParsedAssembly {
    pub fn from_files(files: &Files) -> Result<Self, ReadError> {
        Reader::new(None, files, &HashMap::new()).read()
    }

    pub fn from_folder(folder: &Path) -> Result<Self, ReadError> {
        Self::from_folder_beside(folder, &Self::default())
    }

    /// Reads `folder`, sharing with `other` each document whose bytes are the same.
    pub fn from_folder_beside(folder: &Path, other: &Self) -> Result<Self, ReadError> {
        if !folder.join(MANIFEST_FILE).exists() {
            if folder.join(RECORD_FILE).exists() {
                let cause = "not a cloud assembly: it has no manifest.json, as when a synth is under way or was interrupted";
                return Err(ReadError::damaged(folder, cause));
            }
            let remedy = "name the output folder of a synth, such as `cdk.out`";
            return Err(ReadError::new(folder, "not a cloud assembly: it has no manifest.json", remedy));
        }
        Reader::new(Some(folder), &Files::new(), &other.documents).read()
    }

    /// One stack for each template, in no order.
    #[cfg(feature = "programs")]
    pub fn from_templates(templates: Vec<LooseTemplate>) -> Result<Self, ReadError> {
        let files = Files::new();
        let parsed = HashMap::new();
        let mut reader = Reader::new(None, &files, &parsed);
        for LooseTemplate { name, file, json, environment } in templates {
            let mend = |error| ReadError { remedy: "mend the template".to_owned(), ..error };
            reader.add_document(&file, &json).map_err(mend)?;
            let template = reader.read_template(file, None, &HashMap::new(), 0).map_err(mend)?;
            reader.found.stacks.push(ParsedStack::unlisted(name, environment, template));
        }
        Ok(Self { is_loose: true, ..reader.found })
    }

    /// The lookups that the app in `folder` waits for. While there is one, the folder cannot be read as an assembly.
    #[cfg(feature = "programs")]
    pub fn missing_lookups(folder: &Path) -> Result<Vec<Value>, ReadError> {
        Ok(read_file::<Manifest>(folder, Path::new(MANIFEST_FILE))?.missing)
    }

    /// The app's messages about a stack's constructs, as pairs of construct path and list of entries. The CDK
    /// keeps most in a separate file, which only a deployment needs.
    #[cfg(feature = "programs")]
    pub fn messages(&self, stack: &ParsedStack) -> Result<Vec<(String, Value)>, ReadError> {
        let mut messages: Vec<_> = stack.artifact.metadata.clone().into_iter().flatten().collected();
        if let Some(name) = stack.artifact.other.get("additionalMetadataFile").and_then(Value::as_str) {
            messages.extend(read_file::<Map<_, _>>(&self.folder, &stack.manifest.with_file_name(name))?);
        }
        Ok(messages)
    }
}

#[cfg(feature = "programs")]
fn read_file<T: DeserializeOwned>(folder: &Path, file: &Path) -> Result<T, ReadError> {
    let files = Files::new();
    let parsed = HashMap::new();
    let reader = Reader::new(Some(folder), &files, &parsed);
    reader.parse(file, &reader.text(file)?)
}

pub(crate) struct Reader<'a> {
    folder: Option<&'a Path>,
    files: &'a Files,
    parsed: &'a HashMap<PathBuf, JsonFile>,
    pub found: ParsedAssembly,
    templates: usize,
}

impl<'a> Reader<'a> {
    pub fn new(folder: Option<&'a Path>, files: &'a Files, parsed: &'a HashMap<PathBuf, JsonFile>) -> Self {
        Self { folder, files, parsed, found: ParsedAssembly::default(), templates: 0 }
    }

    fn read(mut self) -> Result<ParsedAssembly, ReadError> {
        self.found.folder = self.place(Path::new(""));
        self.read_record()?;
        self.read_manifest(Path::new(""))?;
        let mut seen = HashSet::new();
        if let Some(twin) =
            self.found.stacks.iter().find(|stack| !seen.insert((&stack.name, &stack.environment)))
        {
            let cause = format!("two stacks are named `{}` in {}", twin.name, twin.environment);
            return Err(self.damaged(&twin.manifest, cause));
        }
        Ok(self.found)
    }

    fn place(&self, file: &Path) -> PathBuf {
        self.folder.map_or_else(|| file.to_owned(), |folder| folder.join(file))
    }

    fn damaged(&self, file: &Path, cause: impl fmt::Display) -> ReadError {
        ReadError::damaged(self.place(file), cause)
    }

    fn text(&self, file: &Path) -> Result<Cow<'a, str>, ReadError> {
        let Some(folder) = self.folder else {
            let text = file.to_str().and_then(|name| self.files.get(name));
            return text.map(Cow::from).ok_or_else(|| self.damaged(file, "no such file"));
        };
        std::fs::read_to_string(folder.join(file)).map(Cow::Owned).map_err(|why| self.damaged(file, why))
    }

    fn parse<T: DeserializeOwned>(&self, file: &Path, text: &str) -> Result<T, ReadError> {
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|why| self.damaged(file, why))
    }

    fn document(&mut self, file: &Path) -> Result<JsonFile, ReadError> {
        if !self.found.documents.contains_key(file) {
            self.add_document(file, &self.text(file)?)?;
        }
        Ok(self.found.documents[file].clone())
    }

    pub fn add_document(&mut self, file: &Path, text: &str) -> Result<(), ReadError> {
        let text = text.trim_start_matches('\u{feff}');
        let document = match self.parsed.get(file).filter(|other| *other.text == *text) {
            Some(same) => same.clone(),
            None => {
                let root = parse::json(text).map_err(|why| self.damaged(file, why))?;
                if !matches!(root, Expr::Map(_)) {
                    return Err(self.damaged(file, "not a JSON object"));
                }
                JsonFile { text: text.into(), root: Rc::new(root) }
            }
        };
        self.found.documents.insert(file.to_owned(), document);
        Ok(())
    }

    fn too_new(&self, file: &Path, version: u64, newest: u64) -> ReadError {
        let cause =
            format!("format version {version} is newer than {newest}, the newest that this release reads");
        ReadError::new(self.place(file), cause, "update Formwork")
    }

    fn read_record(&mut self) -> Result<(), ReadError> {
        let file = Path::new(RECORD_FILE);
        if self.folder.is_some_and(|folder| !folder.join(file).exists()) {
            return Ok(());
        }
        let text = self.text(file)?;
        // A later format may have another form, so its version is read first.
        let version = self.parse::<serde_json::Value>(file, &text)?["version"].as_u64();
        let version = version.ok_or_else(|| self.damaged(file, "missing field `version`"))?;
        if version > RECORD_VERSION {
            return Err(self.too_new(file, version, RECORD_VERSION));
        }
        self.found.record = self.parse(file, &text)?;
        Ok(())
    }

    /// The path that `manifest` gives under `key`. Stages write to it, so it must stay inside the assembly.
    fn inner_path(&self, manifest: &Path, key: &str, name: &Option<String>) -> Result<PathBuf, ReadError> {
        let name = name.as_deref().unwrap_or_default();
        let relative = normalized(Path::new(name));
        if !is_inside(&relative) {
            return Err(
                self.damaged(manifest, format!("`{key}` is `{name}`, not a path inside the assembly"))
            );
        }
        Ok(manifest.with_file_name(relative))
    }

    fn read_manifest(&mut self, folder: &Path) -> Result<(), ReadError> {
        let file = folder.join(MANIFEST_FILE);
        let JsonFile { text, root: document } = self.document(&file)?;
        let major =
            document.at("version").as_str().and_then(|version| version.split('.').next()?.parse().ok());
        match major {
            None => return Err(self.damaged(&file, "not a cloud assembly manifest: it has no `version`")),
            Some(major) if major > NEWEST_MANIFEST => {
                return Err(self.too_new(&file, major, NEWEST_MANIFEST));
            }
            Some(_) => {}
        }
        let written = self.section(&file, &document, "artifacts")?;
        let manifest: Manifest = self.parse(&file, &text)?;
        if !manifest.missing.is_empty() {
            let cause = "its lookups were not answered, so these are not the templates that get deployed";
            return Err(ReadError::new(self.place(&file), cause, "run `cdk synth`, which answers them"));
        }
        let stacks = manifest.artifacts.iter().filter(|(_, artifact)| artifact.kind == STACK_ARTIFACT);
        let indexes = SortedMap::of(
            stacks.clone().map(|(id, _)| id.as_str()).zip(self.found.stacks.len()..).collected(),
        );

        for (id, artifact) in stacks {
            let mut dependencies = Vec::new();
            let mut asset_manifests = Vec::new();
            let mut assets = HashMap::new();
            for name in artifact.dependencies.as_ref().or_empty() {
                let Some(other) = manifest.artifacts.get(name) else {
                    return Err(
                        self.damaged(&file, format!("`{id}` depends on `{name}`, which is not there"))
                    );
                };
                dependencies.extend(indexes.get(name.as_str()));
                if other.kind == ASSETS_ARTIFACT {
                    let path = self.inner_path(&file, "file", &other.properties.file)?;
                    let listed = self.read_assets(&path, &mut assets)?;
                    asset_manifests.push((path, listed));
                }
            }
            let environment = artifact.environment.as_deref().and_then(Environment::parse);
            let environment = environment.ok_or_else(|| {
                self.damaged(&file, format!("`{id}` has no `aws://ACCOUNT/REGION` environment"))
            })?;
            let properties = &artifact.properties;
            let template_file = self.inner_path(&file, "templateFile", &properties.template_file)?;
            let asset = properties
                .stack_template_asset_object_url
                .as_deref()
                .and_then(|url| published_at(url, &assets));
            let asset =
                asset.or_else(|| assets.values().find(|asset| asset.source == template_file)).cloned();
            let template = self.read_template(template_file, asset, &assets, 0)?;
            self.found.stacks.push(ParsedStack {
                id: id.clone(),
                label: artifact.display_name.as_ref().unwrap_or(id).clone(),
                name: properties.stack_name.as_ref().unwrap_or(id).clone(),
                environment,
                dependencies,
                properties: written[id.as_str()].at("properties").clone(),
                manifest: file.clone(),
                artifact: artifact.clone(),
                asset_manifests,
                template,
            });
        }
        for (id, artifact) in &manifest.artifacts {
            match artifact.kind.as_str() {
                ASSEMBLY_ARTIFACT => {
                    let inner =
                        self.inner_path(&file, "directoryName", &artifact.properties.directory_name)?;
                    if inner.components().count() > MAX_STACK_NESTING {
                        return Err(
                            self.damaged(&file, format!("assemblies nest over {MAX_STACK_NESTING} deep"))
                        );
                    }
                    self.read_manifest(&inner)?;
                }
                known if matches!(known, STACK_ARTIFACT | "none") || known.starts_with("cdk:") => {}
                // Skipping an unknown artifact could hide a whole stack.
                _ => return Err(self.damaged(&file, format!("artifact `{id}` has no known `type`"))),
            }
        }
        Ok(())
    }

    fn read_assets(
        &mut self,
        file: &Path,
        assets: &mut HashMap<String, PublishedFile>,
    ) -> Result<AssetManifest, ReadError> {
        let document = self.document(file)?;
        let listed: AssetManifest = self.parse(file, &document.text)?;
        for (hash, asset) in listed.files.iter().chain(&listed.docker_images) {
            let Some(path) = asset.source.path.as_ref().or(asset.source.directory.as_ref()) else { continue };
            let source = normalized(&file.with_file_name(path));
            self.found.asset_sources.push((source.clone(), file.to_owned()));
            let published = PublishedFile { manifest: file.to_owned(), hash: hash.clone(), source };
            assets.insert(hash.clone(), published);
        }
        Ok(listed)
    }

    /// The entries of a section, which may be absent but must not hold a name twice.
    fn section<'n>(
        &self,
        file: &Path,
        root: &'n Expr,
        name: &str,
    ) -> Result<HashMap<&'n str, &'n Expr>, ReadError> {
        let section = root.at(name);
        if !matches!(section, Expr::Map(_) | Expr::Null | Expr::Absent) {
            return Err(self.damaged(file, format!("`{name}` is not a JSON object")));
        }
        let mut entries = HashMap::with_capacity(section.entries().len());
        match section.entries().find(|(key, value)| entries.insert(*key, *value).is_some()) {
            Some((key, _)) => Err(self.damaged(file, format!("`{name}` holds `{key}` twice"))),
            None => Ok(entries),
        }
    }

    pub fn read_template(
        &mut self,
        file: PathBuf,
        asset: Option<PublishedFile>,
        assets: &HashMap<String, PublishedFile>,
        depth: usize,
    ) -> Result<ParsedTemplate, ReadError> {
        self.templates += 1;
        if depth > MAX_STACK_NESTING || self.templates > MAX_TEMPLATES {
            let cause = format!("stacks nest over {MAX_STACK_NESTING} deep, or number over {MAX_TEMPLATES}");
            return Err(self.damaged(&file, cause));
        }
        let root = self.document(&file)?.root;
        for section in ["Resources", "Outputs", "Parameters", "Conditions", "Mappings", "Rules"] {
            self.section(&file, &root, section)?;
        }
        let mut nested = Vec::new();
        for (id, body) in root.at("Resources").entries() {
            match body.at("Type").as_str() {
                None if Intrinsic::is_function(id) => {}
                None => return Err(self.damaged(&file, format!("resource `{id}` has no `Type`"))),
                Some(NESTED_STACK) => {
                    if let Some((inner_file, inner)) = nested_template(body, assets) {
                        let template = self.read_template(inner_file, Some(inner.clone()), assets, depth + 1);
                        nested.push((id.to_owned(), template?));
                    }
                }
                Some(_) => {}
            }
        }
        Ok(ParsedTemplate { file, root, asset, nested: SortedMap::of(nested) })
    }
}

/// The synthesized template that a stack resource points at: its file, and the asset that it is published as. Any
/// other is opaque: it may be YAML, or remote.
fn nested_template<'a>(
    body: &Expr,
    assets: &'a HashMap<String, PublishedFile>,
) -> Option<(PathBuf, &'a PublishedFile)> {
    let asset = assets.get(&template_hash(body.at("Properties").at("TemplateURL"))?)?;
    let file = match body.at("Metadata").at(ASSET_PATH_KEY).as_str() {
        Some(name) if asset.is_copy() => normalized(&asset.manifest.with_file_name(name)),
        _ => asset.source.clone(),
    };
    (is_inside(&file) && file.to_string_lossy().ends_with(".template.json")).then_some((file, asset))
}

/// The asset whose key, `HASH.json`, ends a URL.
fn published_at<'a>(url: &str, assets: &'a HashMap<String, PublishedFile>) -> Option<&'a PublishedFile> {
    assets.get(final_hash(url)?)
}

fn final_hash(url: &str) -> Option<&str> {
    const HASH_LENGTH: usize = 64;
    let stem = url.strip_suffix(".json")?;
    let hash = stem.get(stem.len().checked_sub(HASH_LENGTH)?..)?;
    hash.bytes().all(|byte| byte.is_ascii_hexdigit()).then_some(hash)
}

/// The hash that a stack resource's `TemplateURL` names its template by, if it ends in `HASH.json`.
pub fn template_hash(url: &Expr) -> Option<String> {
    let mut found = None;
    url.walk(&PropertyPath::Root, &mut |node, _| {
        if let Some(hash) = node.as_str().and_then(final_hash) {
            found = Some(hash.to_owned());
        }
    });
    found
}

/// Resolves `.` and `..` without looking at the disk: a stage of the CDK names assets as `../asset.HASH`.
fn normalized(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if result.file_name().is_some() => drop(result.pop()),
            other => result.push(other),
        }
    }
    result
}

pub fn is_inside(path: &Path) -> bool {
    path.file_name().is_some() && path.components().all(|component| matches!(component, Component::Normal(_)))
}
