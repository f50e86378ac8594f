//! Reads a cloud assembly: its stacks with their settings, and their trees of templates.

mod constructs;
mod published;

use std::path::Path;

use formwork_assembly::format::is_bookkeeping;
use formwork_assembly::read::{ParsedAssembly, ParsedStack, ParsedTemplate, ReadError};
use formwork_cfn::type_names::CDK_METADATA;
use formwork_template::node::Node;
use formwork_template::read;
use formwork_template::remark::Remark;
use serde_json::Value;

use self::constructs::Constructs;
use super::code::Code;
use super::edit;
use super::unit::{Bootstrap, Estate, TopLevel};

pub(super) fn read(folder: &Path, estate: &mut Estate) -> Result<(), Remark> {
    let assembly = ParsedAssembly::from_folder(folder).map_err(refusal)?;
    if assembly.stacks.is_empty() {
        return Err(Remark::about_file(folder, "the assembly has no stacks"));
    }
    let mut copies = published::Copies::default();
    let mut tops = Vec::new();
    for stack in &assembly.stacks {
        let messages = assembly.messages(stack).map_err(refusal)?;
        let bootstrap = estate.bootstrap.get_or_insert_with(|| bootstrap_of(stack)).clone();
        let manifest = folder.join(&stack.manifest);
        let warnings = left_behind(stack, &bootstrap, &messages).into_iter();
        estate
            .warnings
            .extend(warnings.map(|it| Remark::about_file(&manifest, format!("{}: {it}", stack.label))));

        let file = folder.join(&stack.template.file);
        let path = stack.label.split('/').map(str::to_owned).collect();
        let top = estate.add(&file, read::file(&file)?, path, top_level(&assembly, stack, &bootstrap));
        read_family(&assembly, &stack.template, &Constructs::new(&messages), top, estate)?;
        published::adopt(&assembly, stack, &bootstrap, top, &mut copies, estate);
        tops.push(top);
    }
    for (stack, &top) in assembly.stacks.iter().zip(&tops) {
        if let Some(own) = &mut estate.units[top].stack {
            own.after = stack.dependencies.iter().map(|&earlier| tops[earlier]).collect();
        }
    }
    Ok(())
}

fn refusal(ReadError { place, cause, remedy }: ReadError) -> Remark {
    Remark::about_file(&place, format!("{cause}; {remedy}"))
}

/// Completes a unit whose document has been read, and adds those of its nested stacks.
fn read_family(
    assembly: &ParsedAssembly,
    template: &ParsedTemplate,
    constructs: &Constructs,
    index: usize,
    estate: &mut Estate,
) -> Result<(), Remark> {
    let unit = &mut estate.units[index];
    let record = assembly.record.templates.get(&*template.file.to_string_lossy());
    unit.paths = constructs.paths(unit, record.map(|record| &record.paths));
    remove_bookkeeping(&mut unit.document.root);
    unit.synthesized = Some(unit.document.root.clone());
    warn_of_fixed_ids(index, estate);
    for (holder, inner) in &template.nested {
        let file = assembly.folder.join(&inner.file);
        let nested = estate.nest(index, holder, &file, read::file(&file)?);
        read_family(assembly, inner, constructs, nested, estate)?;
    }
    Ok(())
}

/// The CDK gives these a new logical id whenever what they publish changes.
fn warn_of_fixed_ids(unit: usize, estate: &mut Estate) {
    const SNAPSHOTS: [&str; 2] = ["AWS::ApiGateway::Deployment", "AWS::Lambda::Version"];
    const DIGEST: usize = 32;
    let resources = estate.units[unit].document.root.get("Resources").cloned();
    for resource in resources.as_ref().and_then(Node::map).unwrap_or_default() {
        let id = &resource.key;
        let is_snapshot =
            resource.node.get("Type").and_then(Node::text).is_some_and(|it| SNAPSHOTS.contains(&it));
        if is_snapshot && id.bytes().rev().take_while(u8::is_ascii_hexdigit).count() >= DIGEST {
            let advice =
                "so later changes are not published: change the id with each, or use a part in its place";
            estate.warn(
                unit,
                resource.at,
                format!("{id}: the digest in this id is fixed from now on, {advice}"),
            );
        }
    }
}

/// Removes what the CDK or Formwork adds to a template for its own use. `plan` ignores the same.
fn remove_bookkeeping(root: &mut Node) {
    if let Some(resources) = edit::at(root, "Resources") {
        edit::remove(resources, |it| it.node.get("Type").and_then(Node::text) == Some(CDK_METADATA));
        for resource in edit::children(resources) {
            edit::remove_within(resource, "Metadata", |member| is_bookkeeping(&member.key));
        }
    }
    edit::remove_within(root, "Metadata", |member| is_bookkeeping(&member.key));
    edit::remove_within(root, "Rules", |rule| &*rule.key == "CheckBootstrapVersion");
    for (section, id) in [("Parameters", "BootstrapVersion"), ("Conditions", "CDKMetadataAvailable")] {
        let placeholder = format!("${{{id}}}");
        if !root.any(&mut |node| node.text().is_some_and(|text| text == id || text.contains(&placeholder))) {
            let is_unwanted = |body: &Node| section == "Conditions" || is_bootstrap_version(body);
            edit::remove_within(root, section, |member| &*member.key == id && is_unwanted(&member.node));
        }
    }
}

fn is_bootstrap_version(parameter: &Node) -> bool {
    parameter.get("Type").and_then(Node::text).is_some_and(formwork_cfn::type_names::is_from_ssm)
}

fn bootstrap_of(stack: &ParsedStack) -> Bootstrap {
    let properties = &stack.artifact.properties;
    let parameter = properties.bootstrap_stack_version_ssm_parameter.as_deref();
    let files = stack.asset_manifests.iter().flat_map(|(_, listed)| listed.files.values());
    let mut buckets =
        files.flat_map(|file| file.destinations.values()).filter_map(|to| to.bucket_name.as_deref());
    let qualifier = (parameter.and_then(Bootstrap::qualifier_in))
        .or_else(|| buckets.find_map(|name| Some(name.strip_prefix("cdk-")?.split_once("-assets-")?.0)));
    Bootstrap {
        qualifier: qualifier.map_or_else(|| Bootstrap::default().qualifier, str::to_owned),
        uses_roles: properties.assume_role_arn.is_some(),
    }
}

/// Whether an ARN is that of one of the bootstrap's roles. The CDK may have filled in the partition.
fn is_role(arn: &str, purpose: &str, bootstrap: &Bootstrap, stack: &ParsedStack) -> bool {
    let expected = bootstrap.of_app().role(purpose, &stack.environment);
    arn.split_once(":iam::").map(|(_, role)| role) == expected.split_once(":iam::").map(|(_, role)| role)
}

fn top_level(assembly: &ParsedAssembly, stack: &ParsedStack, bootstrap: &Bootstrap) -> TopLevel {
    let properties = &stack.artifact.properties;
    let call = |method: &str, texts: &[&str]| Code::call(method, texts.iter().map(|text| Code::string(text)));
    let tags = properties.tags.iter().flatten().map(|(key, value)| call(".stack_tag", &[key, value]));
    let topics = properties.other.get("notificationArns").and_then(Value::as_array).into_iter().flatten();
    let topics = topics.filter_map(Value::as_str).map(|arn| call(".notification_topic", &[arn]));
    let role = properties.cloud_formation_execution_role_arn.as_deref();
    let role = role.filter(|arn| !is_role(arn, "cfn-exec", bootstrap, stack));
    // The manifest has `false` for an unset value too.
    let is_unprotected = assembly.record.unprotected.contains(&stack.label);
    let protection = properties.termination_protection.filter(|&is_on| is_on || is_unprotected);
    let protection =
        protection.map(|is_on| Code::call(".termination_protection", [Code::atom(is_on.to_string())]));
    let settings = protection.into_iter().chain(tags).chain(topics);
    TopLevel {
        name: stack.name.clone(),
        environment: stack.environment.clone(),
        stages: stages(stack),
        settings: settings.chain(role.map(|arn| call(".service_role", &[arn]))).collect(),
        after: Vec::new(),
    }
}

/// The CDK gives each stage a folder. Formwork's assembly has none, but there a stage starts its stacks' names.
fn stages(stack: &ParsedStack) -> Vec<bool> {
    let ids: Vec<&str> = stack.label.split('/').collect();
    let is_stage = |end: usize| {
        let joined = ids[..end].join("-");
        stack.manifest.iter().any(|folder| *folder == *format!("assembly-{}", joined.trim_matches('-')))
            || stack.name.starts_with(&format!("{joined}-"))
    };
    (1..ids.len()).map(is_stage).collect()
}

/// What the manifest says of a stack and the app cannot.
fn left_behind(stack: &ParsedStack, bootstrap: &Bootstrap, messages: &[(String, Value)]) -> Vec<String> {
    let properties = &stack.artifact.properties;
    let mut found = Vec::new();
    let role = properties.assume_role_arn.as_deref();
    let is_usual = role.map_or(!bootstrap.uses_roles, |arn| {
        bootstrap.uses_roles && is_role(arn, "deploy", bootstrap, stack)
    });
    if !is_usual {
        let role = role.map_or("the caller's credentials".to_owned(), |arn| format!("the role `{arn}`"));
        found.push(format!(
            "it was deployed with {role}; the app has one `App::bootstrap` for all its stacks"
        ));
    }
    for key in ["assumeRoleExternalId", "assumeRoleAdditionalOptions", "parameters"] {
        if properties.other.get(key).is_some_and(|value| value.as_object().is_none_or(|map| !map.is_empty()))
        {
            found.push(format!("an app cannot state `{key}`, so it is left out"));
        }
    }
    for (path, entries) in messages {
        for entry in entries.as_array().into_iter().flatten() {
            match (entry["type"].as_str(), entry["data"].as_str()) {
                (Some("aws:cdk:error"), Some(error)) => {
                    found.push(format!("the CDK refuses {path}: {error}"))
                }
                (Some("aws:cdk:asset"), _) => found.push(
                    "assets of the legacy synthesizer stay parameters, and nothing uploads them; \
                     synthesize with the default one, and import again"
                        .to_owned(),
                ),
                _ => {}
            }
        }
    }
    found
}
