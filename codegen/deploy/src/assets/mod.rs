//! Publishes files and images. Their names are hashes, so one that is there already is left alone.

mod archive;
mod images;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};
use tokio::sync::{Mutex, OnceCell};

use crate::assembly::{FileAsset, ImageAsset, Stack, Store};
use crate::aws::{Aws, Bucket, Environment, Session, side_by_side};
use crate::report;

pub struct Publisher<'a> {
    aws: &'a Aws,
    /// By destination, since stacks share assets.
    published: RefCell<HashMap<String, Rc<OnceCell<()>>>>,
    /// Builds take the whole machine, so they go one at a time.
    docker: Mutex<images::Docker>,
}

impl<'a> Publisher<'a> {
    pub fn new(aws: &'a Aws) -> Self {
        Self { aws, published: RefCell::default(), docker: Mutex::default() }
    }

    pub async fn publish(&self, stacks: &[(&Stack, &Environment)]) -> Result<()> {
        let files =
            stacks.iter().flat_map(|&(stack, home)| stack.files.iter().map(move |file| (stack, home, file)));
        let files = files.map(|(stack, home, file)| async move {
            self.file(file, home)
                .await
                .with_context(|| format!("cannot publish a file of `{}`", stack.path()))
        });
        side_by_side(files).await?;
        let images =
            stacks.iter().flat_map(|&(stack, home)| stack.images.iter().map(move |it| (stack, home, it)));
        let images = images.map(|(stack, home, image)| async move {
            self.image(image, home)
                .await
                .with_context(|| format!("cannot publish an image of `{}`", stack.path()))
        });
        side_by_side(images).await.map(drop)
    }

    /// The URL from which CloudFormation reads the template, if the stack has a bucket.
    pub async fn template_url(&self, stack: &Stack, store: &Store, home: &Environment) -> Result<String> {
        let key = match &stack.template_key {
            Some(key) => home.fill(key),
            None => {
                let key = format!("{:x}.json", Sha256::digest(&stack.template.text));
                let bucket = self.bucket(store, home).await?;
                if !bucket.has(&key).await? {
                    bucket.put_text(&key, &stack.template.text).await?;
                }
                key
            }
        };
        let region = store.region.as_ref().map_or_else(|| home.region.clone(), |region| home.fill(region));
        let endpoint = std::env::var("AWS_ENDPOINT_URL_S3_FOR_CLOUDFORMATION")
            .unwrap_or_else(|_| format!("https://s3.{region}.{}", home.domain()));
        Ok(format!("{}/{}/{key}", endpoint.trim_end_matches('/'), home.fill(&store.name)))
    }

    pub async fn bucket(&self, store: &Store, home: &Environment) -> Result<Bucket> {
        Ok(Bucket::new(self.session(store, home).await?, &store.name))
    }

    /// A store is in the account of its role, which need not be the stack's.
    async fn session(&self, store: &Store, home: &Environment) -> Result<Rc<Session>> {
        let arn = store.role.as_ref().map(|role| home.fill(&role.arn));
        let account = arn.as_ref().and_then(|arn| arn.split(':').nth(4)).unwrap_or(&home.account).to_owned();
        let region = home.fill(store.region.as_ref().unwrap_or(&home.region));
        self.aws.session(&Environment { account, region, ..home.clone() }, store.role.as_ref()).await
    }

    async fn once(&self, destination: String, publish: impl Future<Output = Result<()>>) -> Result<()> {
        let cell = self.published.borrow_mut().entry(destination).or_default().clone();
        cell.get_or_try_init(|| publish).await.map(drop)
    }

    async fn file(&self, asset: &FileAsset, home: &Environment) -> Result<()> {
        let (bucket, key) = (self.bucket(&asset.bucket, home).await?, home.fill(&asset.key));
        let publish = async {
            if bucket.has(&key).await? {
                return Ok(());
            }
            if asset.is_zipped {
                let (folder, zip) = (asset.source.clone(), tempfile::NamedTempFile::new()?);
                let out = zip.reopen()?;
                tokio::task::spawn_blocking(move || archive::zip_folder(&folder, out)).await??;
                bucket.put_file(&key, zip.path()).await?;
            } else {
                bucket.put_file(&key, &asset.source).await?;
            }
            report::line(format!("Published {}", asset.source.file_name().unwrap_or_default().display()));
            Ok(())
        };
        self.once(bucket.place(&key), publish).await
    }

    async fn image(&self, asset: &ImageAsset, home: &Environment) -> Result<()> {
        let session = self.session(&asset.repository, home).await?;
        let (repository, tag) = (home.fill(&asset.repository.name), home.fill(&asset.tag));
        let publish = async {
            if !images::is_published(&session, &repository, &tag).await? {
                let name = format!("{repository}:{tag}");
                self.docker.lock().await.publish(&session, asset, &name).await?;
                report::line(format!("Published {name}"));
            }
            Ok(())
        };
        self.once(format!("{}/{repository}:{tag}", session.environment), publish).await
    }
}
