//! Resolves the tokens of assets, and lists each asset in the stacks that use it.

use std::sync::Arc;

use formwork_assembly::asset_files::{AssetLayout, Contents, Omissions};
use formwork_cfn::asset::AssetPart;
use formwork_cfn::asset::AssetSource;
use formwork_cfn::collecting::Grow;
use formwork_cfn::construct::ids::StackId;
use formwork_cfn::expr::Expr;
use formwork_cfn::{Check, Problem};
use formwork_stack::Asset;
use sha2::{Digest, Sha256};

use crate::model::AssetTable;
use crate::model::FileAsset;
use crate::model::Model;

impl AssetTable {
    /// `None` if the asset cannot be built or read.
    pub(super) fn hash(&mut self, asset: &Arc<AssetSource>) -> Option<String> {
        if self.stands_in {
            let name = self.distinct_name(asset);
            let hash = format!("{:x}", Sha256::digest(&name));
            self.stand_ins.insert(file_asset(asset, &hash).object_key, name);
            return Some(hash);
        }
        let contents = self.contents.entry(asset.clone()).or_insert_with(|| {
            let problems = self.unreported.entry(asset.clone()).or_default();
            read(asset, problems).map_err(|error| problems.push(error)).ok().map(Arc::new)
        });
        let contents = contents.clone()?;
        let hash = contents.hash.clone();
        self.copies.insert(file_asset(asset, &hash).path, contents);
        Some(hash)
    }

    fn distinct_name(&mut self, asset: &AssetSource) -> String {
        let name = asset.name();
        let path = std::path::absolute(&asset.path).unwrap_or_default();
        let paths = self.namesakes.entry(name.clone()).or_default();
        if !paths.contains(&path) {
            paths.push(path.clone());
        }
        match paths.iter().position(|known| *known == path) {
            Some(earlier @ 1..) => format!("{name} ({})", earlier + 1),
            _ => name,
        }
    }
}

/// `None` if the asset cannot be used. The problems of an asset come only at its first use.
pub(crate) fn resolve(
    model: &mut Model,
    stack: StackId,
    asset: &Arc<AssetSource>,
    part: AssetPart,
    problems: &mut Vec<Problem>,
) -> Option<Expr> {
    let limit = match part {
        AssetPart::Bucket => return Some(model.bootstrap.bucket_value(&model[stack].environment)),
        AssetPart::Repository => return Some(model.bootstrap.repository_value(&model[stack].environment)),
        AssetPart::Key => u64::MAX,
        AssetPart::KeyWithin(limit) => limit,
    };
    let hash = model.assets.hash(asset);
    problems.add_all(model.assets.unreported.remove(asset).unwrap_or_default());
    let hash = hash?;
    let bytes = model.assets.contents.get(asset).and_then(Option::as_ref).map_or(0, |found| found.bytes());
    if bytes > limit {
        let cause = format!("the asset `{}` has {bytes} bytes, and at most {limit} fit here", asset.name());
        problems.push(Problem::found(Check::QUOTA, cause).help("leave files out with `Asset::without`"));
    }
    let listed = file_asset(asset, &hash);
    let key = Expr::text(listed.object_key.clone());
    // Two assets with the same files may keep different keys, and each must be published. The deployer also tells
    // by the id that the object is another tool's, and so never replaces it.
    let id = kept_key(asset, &hash).map_or(hash, str::to_owned);
    model[stack].assets.insert(id, listed);
    Some(key)
}

/// The key that another tool gave the asset, as long as its files are the ones that were published.
fn kept_key<'a>(asset: &'a AssetSource, hash: &str) -> Option<&'a str> {
    // A shorter fingerprint could match edited files, which would then never be uploaded.
    const SHORTEST_FINGERPRINT: usize = 16;
    let (key, fingerprint) = asset.published.as_ref()?;
    (fingerprint.len() >= SHORTEST_FINGERPRINT && hash.starts_with(fingerprint)).then_some(key)
}

fn file_asset(asset: &Arc<AssetSource>, hash: &str) -> FileAsset {
    let own_key = asset.extension().map_or_else(|| hash.to_owned(), |ending| format!("{hash}.{ending}"));
    let path = format!("asset.{}", if asset.is_folder { hash } else { &own_key });
    let object_key = kept_key(asset, hash).map_or(own_key, str::to_owned);
    FileAsset { path, is_folder: asset.is_folder, object_key, image: asset.image.clone() }
}

fn read(asset: &Arc<AssetSource>, warnings: &mut Vec<Problem>) -> Result<Contents, Problem> {
    let is_too_wild = |pattern: &&String| match pattern.strip_prefix('*') {
        Some(ending) => ending.contains(['*', '/']),
        None => pattern.contains('*'),
    };
    if let Some(pattern) = asset.excluded.iter().find(is_too_wild) {
        return Err(Problem::fatal(format!("`Asset::without` cannot match `{pattern}`"))
            .help("give a name (`__pycache__`), an ending (`*.pyc`) or a path (`tests/data`)"));
    }
    let path = match &asset.build {
        Some(build) => (build.1)().map_err(|error| {
            Problem::fatal(format!("the asset `{}` was not built: {error}", asset.name()))
        })?,
        None => asset.path.clone(),
    };
    let layout = match asset.is_folder {
        true => asset.image.clone().map_or(AssetLayout::Folder, AssetLayout::Image),
        false => AssetLayout::File(asset.extension().unwrap_or_default().to_owned()),
    };
    let mut omissions = Omissions::new(&asset.excluded, asset.omits_private_files);
    let contents = Contents::read(&path, layout, &mut omissions).map_err(|error| {
        let filter = if asset.image.is_some() { ".dockerignore" } else { "Asset::without" };
        Problem::fatal(format!("the asset `{}` cannot be used: {error}", asset.name()))
            .help(format!("a relative path starts at the working directory; `{filter}` leaves a file out"))
    })?;
    for pattern in omissions.unmatched() {
        let cause = format!("`{pattern}` matches nothing in the asset `{}`", asset.name());
        let help = "correct the pattern; if its files are there only at times, acknowledge `Asset::UNMATCHED_PATTERN`";
        warnings.push(Problem::found(Asset::UNMATCHED_PATTERN, cause).help(help));
    }
    Ok(contents)
}
