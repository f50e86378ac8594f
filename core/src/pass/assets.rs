//! Resolves the tokens of assets, and lists each asset in the stacks that use it.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use crate::Problem;
use crate::assembly::asset_files::{Contents, Layout};
use crate::cfn::asset::AssetPart;
use crate::cfn::asset::AssetSource;
use crate::cfn::expr::Expr;
use crate::construct::ids::StackId;
use crate::model::AssetTable;
use crate::model::FileAsset;
use crate::model::Model;

impl AssetTable {
    /// The error comes only the first time that an asset is asked for.
    fn hash(&mut self, asset: &Arc<AssetSource>) -> Result<String, Option<Problem>> {
        if self.stands_in {
            let hash = format!("{:x}", Sha256::digest(asset.name()));
            self.stand_ins.insert(file_asset(asset, &hash).object_key, asset.name());
            return Ok(hash);
        }
        if let Some(known) = self.hashes.get(asset) {
            return known.clone().ok_or(None);
        }
        let contents = read(asset);
        self.hashes.insert(asset.clone(), contents.as_ref().ok().map(|contents| contents.hash.clone()));
        let contents = contents?;
        let hash = contents.hash.clone();
        self.copies.insert(file_asset(asset, &hash).path, Arc::new(contents));
        Ok(hash)
    }
}

pub(crate) fn resolve(
    model: &mut Model,
    stack: StackId,
    asset: &Arc<AssetSource>,
    part: AssetPart,
) -> Result<Expr, Option<Problem>> {
    match part {
        AssetPart::Bucket => return Ok(model.bootstrap.bucket_value(&model[stack].environment)),
        AssetPart::Repository => return Ok(model.bootstrap.repository_value(&model[stack].environment)),
        AssetPart::Key => {}
    }
    let hash = model.assets.hash(asset)?;
    let listed = file_asset(asset, &hash);
    let key = Expr::text(listed.object_key.clone());
    model[stack].assets.insert(hash, listed);
    Ok(key)
}

fn file_asset(asset: &Arc<AssetSource>, hash: &str) -> FileAsset {
    let object_key = asset.extension().map_or_else(|| hash.to_owned(), |ending| format!("{hash}.{ending}"));
    let path = format!("asset.{}", if asset.is_folder { hash } else { &object_key });
    FileAsset { path, is_folder: asset.is_folder, object_key, image: asset.image.clone() }
}

fn read(asset: &Arc<AssetSource>) -> Result<Contents, Problem> {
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
        true => asset.image.clone().map_or(Layout::Folder, Layout::Image),
        false => Layout::File(asset.extension().unwrap_or_default().to_owned()),
    };
    Contents::read(&path, layout, &asset.excluded).map_err(|error| {
        let filter = if asset.image.is_some() { ".dockerignore" } else { "Asset::without" };
        Problem::fatal(format!("the asset `{}` cannot be used: {error}", asset.name()))
            .help(format!("a relative path starts at the working directory; `{filter}` leaves a file out"))
    })
}
