//! What is deployed, as an assembly for `plan` to compare with. It is never on a disk.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use formwork_cfn::environment::Environment;
use formwork_cfn::facts::Lifecycle;
use formwork_cfn::sorted_map::SortedMap;

use super::format::TemplateRecord;
use super::read::{ParsedAssembly, ParsedStack, ParsedTemplate, PublishedFile, ReadError, Reader};

pub struct DeployedStack {
    /// Its construct path.
    pub label: String,
    /// What CloudFormation calls it.
    pub name: String,
    pub environment: Environment,
    /// Indexes of the stacks that deploy before it.
    pub dependencies: Vec<usize>,
    pub template: DeployedTemplate,
}

pub struct DeployedTemplate {
    pub json: String,
    /// What its parent's `TemplateURL` calls it, if it is nested.
    pub hash: Option<String>,
    pub record: TemplateRecord,
    /// By the logical id of the stack resource.
    pub nested: BTreeMap<String, DeployedTemplate>,
}

impl ParsedAssembly {
    /// The stacks keep their order. `types` is what their records say of the resource types.
    pub fn from_deployed(
        stacks: Vec<DeployedStack>,
        types: BTreeMap<String, Lifecycle>,
    ) -> Result<Self, ReadError> {
        let files = BTreeMap::new();
        let parsed = HashMap::new();
        let mut reader = Reader::new(None, &files, &parsed);
        reader.found.record.types = SortedMap::of(types.into_iter().collect());
        for (index, stack) in stacks.into_iter().enumerate() {
            // Two environments may each have a stack of one name.
            let place = format!("deployed stack {} ({})", index + 1, stack.name);
            let template = add_template(&mut reader, place, stack.template)?;
            let unlisted = ParsedStack::unlisted(stack.name, stack.environment, template);
            let dependencies = stack.dependencies;
            reader.found.stacks.push(ParsedStack { label: stack.label, dependencies, ..unlisted });
        }
        Ok(reader.found)
    }
}

/// `place` stands in for the name of a file, in the record and in messages.
fn add_template(
    reader: &mut Reader,
    place: String,
    template: DeployedTemplate,
) -> Result<ParsedTemplate, ReadError> {
    let file = PathBuf::from(&place);
    let asset =
        template.hash.map(|hash| PublishedFile { manifest: PathBuf::new(), hash, source: file.clone() });
    let mend = |error| ReadError { remedy: "update that stack with a valid template".to_owned(), ..error };
    reader.add_document(&file, &template.json).map_err(mend)?;
    let mut parsed = reader.read_template(file, asset, &HashMap::new(), 0).map_err(mend)?;
    for (holder, inner) in template.nested {
        if inner.hash.is_some() && parsed.root.at("Resources").get(&holder).is_some() {
            let inner = add_template(reader, format!("{place}/{holder}"), inner)?;
            parsed.nested.insert(holder, inner);
        }
    }
    reader.found.record.templates.insert(place, template.record);
    Ok(parsed)
}
