//! Puts files into a bucket, and takes them out before it is deleted. One small function does both.

use formwork::{
    AnyResource, Asset, Deferred, Handle, IntoValue, Removal, Scope, Token, Untyped, json, pseudo, text,
};

use super::Bucket;
use crate::INVALID_PART;
use crate::iam::allow::{Any, Grant, refuse_missing};
use crate::iam::{PolicyDocument, Role, Statement, digest};
use crate::lambda::{Function, Runtime, function};
use crate::prelude::sealed::Sealed;

const HANDLER: &str = include_str!("files.py");

/// A folder whose files are put into a bucket, each with the content type of its extension.
///
/// ```
/// use formwork::prelude::*;
/// use formwork_aws::{prelude::*, s3};
///
/// let mut stack = Stack::new("Data");
/// let bucket = stack.add("Bucket", s3::Bucket::new());
/// stack.upload("Prices", &bucket, s3::Upload::new(Asset::dir("prices")).under("prices").remove_others());
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Upload {
    files: Asset,
    prefix: String,
    removes_others: bool,
    cache_control: Option<String>,
    distribution: Option<Token<String>>,
}

impl Upload {
    /// The files of a folder or of a zip archive. Nothing that is in the bucket is deleted.
    pub fn new(files: Asset) -> Self {
        Self { files, prefix: String::new(), removes_others: false, cache_control: None, distribution: None }
    }

    /// Puts the files into this folder of the bucket.
    pub fn under(self, folder: &str) -> Self {
        let folder = folder.trim_matches('/');
        Self { prefix: if folder.is_empty() { String::new() } else { format!("{folder}/") }, ..self }
    }

    /// Afterwards deletes every other object of the bucket, or of the folder that [`under`](Self::under) names.
    pub fn remove_others(self) -> Self {
        Self { removes_others: true, ..self }
    }

    /// Gives each file this `Cache-Control` header.
    pub fn cache_control(self, header: impl Into<String>) -> Self {
        Self { cache_control: Some(header.into()), ..self }
    }

    /// Afterwards has a CloudFront distribution drop all that it has cached. The deployment does not wait for that.
    pub fn invalidate(self, distribution: impl IntoValue<crate::accepts::CloudFrontDistributionId>) -> Self {
        Self { distribution: Some(distribution.into_token().cast()), ..self }
    }

    #[track_caller]
    fn access(&self, bucket: &Handle<Bucket>) -> PolicyDocument {
        let (partition, objects) = (pseudo::partition(), bucket.objects(format!("{}*", self.prefix)));
        // A grant for one key would change with each upload, and IAM takes a while to show a change.
        let assets = text!("arn:{partition}:s3:::{}/*", self.files.bucket());
        let mut access = PolicyDocument::of([
            Statement::allow(["s3:GetObject"]).on(assets),
            Statement::allow(["s3:AbortMultipartUpload", "s3:PutObject"]).on(&objects),
        ]);
        if self.removes_others {
            access = access.and(Statement::allow(["s3:ListBucket"]).on(bucket));
            access = access.and(Statement::allow(["s3:DeleteObject"]).on(objects));
        }
        if let Some(id) = &self.distribution {
            let arn = text!("arn:{partition}:cloudfront::{}:distribution/{id}", pseudo::account_id());
            access = access.and(Statement::allow(["cloudfront:CreateInvalidation"]).on(arn));
        }
        access
    }
}

/// Fills and empties buckets.
pub trait BucketFiles: Sealed {
    /// Uploads at each deployment that changes the files or the options. Removing the upload leaves them there.
    ///
    /// Returns the custom resource, for what must wait until the files are there.
    #[track_caller]
    fn upload(&mut self, id: &str, bucket: &Handle<Bucket>, upload: Upload) -> Handle<AnyResource>;

    /// Deletes all objects and their versions when the bucket's stack is deleted, since S3 deletes only an empty bucket.
    ///
    /// The function first reads the deployed template, and leaves a bucket alone that will be retained. No update
    /// empties a bucket, not even one that removes it or this call.
    #[track_caller]
    fn empty_on_destroy(&mut self, id: &str, bucket: &Handle<Bucket>);
}

impl BucketFiles for Scope {
    fn upload(&mut self, id: &str, bucket: &Handle<Bucket>, upload: Upload) -> Handle<AnyResource> {
        let access = upload.access(bucket);
        let Upload { files, prefix, removes_others, cache_control, distribution } = upload;
        let mut key = files.key();
        if !files.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
            let help = "put the file in a folder, and give that to `Asset::dir`";
            key = key.flag(INVALID_PART, "an upload takes a folder or a zip archive", help);
        }
        let properties = json!({
            "Archive": { "Bucket": files.bucket(), "Key": key },
            "Bucket": bucket.bucket_name(),
            "Prefix": prefix,
            "Others": if removes_others { "remove" } else { "keep" },
            "CacheControl": cache_control,
            "Distribution": distribution,
        });
        let scope = self.scope(id);
        let resource = scope.add("Resource", Untyped::new("Custom::BucketUpload", properties));
        scope.entry(&resource).removal(Removal::Delete);
        let served = resource.clone();
        scope.defer("Handler", move |app| serve(app, &served, access.clone()));
        resource
    }

    fn empty_on_destroy(&mut self, id: &str, bucket: &Handle<Bucket>) {
        let stack = [
            "cloudformation:DescribeStacks",
            "cloudformation:GetTemplate",
            "cloudformation:ListStackResources",
        ];
        let access = PolicyDocument::of([
            Statement::allow(stack).on(pseudo::stack_id()),
            Statement::allow(["s3:ListBucketVersions"]).on(bucket),
            Statement::allow(["s3:DeleteObject", "s3:DeleteObjectVersion"]).on(bucket.objects("*")),
        ]);
        let bucket = bucket.clone();
        self.defer(id, move |app| {
            if app.type_name(&bucket).is_none() {
                return refuse_missing(app, &Any::from(&bucket));
            }
            let emptying = Untyped::new("Custom::EmptyBucket", json!({ "Bucket": bucket.bucket_name() }));
            let emptying = app.get_or_add(&bucket, "Emptying", emptying);
            app.entry(&emptying).map(|entry| entry.removal(Removal::Delete));
            serve(app, &emptying, access.clone());
        });
    }
}

/// Points a custom resource at the function of its template, which gets the access for as long as that is there.
fn serve(app: &mut Deferred<'_>, resource: &Any, access: PolicyDocument) {
    let (handler, role) = app.shared(resource, "BucketFilesHandler", |scope| {
        let role = scope.add("Role", Role::assumed_by("lambda.amazonaws.com"));
        let handler = Function::new().role(&role).runtime(Runtime::Python3_13).handler("index.handler");
        let handler = handler.description("Fills and empties buckets").timeout(900).memory_size(1024);
        (scope.add("Resource", handler.code(function::Code::new().zip_file(HANDLER))), role)
    });
    app.set(resource, "ServiceToken", handler.arn());
    let policy = format!("Files{}", digest(&app.path(resource)));
    Grant::to(&Any::from(&role)).apart(policy).before(resource).give(app, access);
}
