//! The resource types of `AWS::CloudFront`, and a static site.

use formwork::{AnyResource, Asset, Handle, Missing, Removal, Scope, Set, Token, pseudo, text};

use self::distribution::{
    CustomErrorResponse, DefaultCacheBehavior, DefaultCacheBehaviorBuilder, DistributionConfig,
    DistributionConfigBuilder, HttpVersion, Origin, S3OriginConfig, ViewerProtocolPolicy,
};
use self::origin_access_control::OriginAccessControlConfig;
pub use crate::generated::cloudfront::*;
use crate::iam::{Grants, ServicePrincipal, Statement, unique_name};
use crate::part::{changes, finished, prepend};
use crate::prelude::sealed::Sealed;
use crate::s3::bucket::PublicAccessBlockConfiguration;
use crate::s3::{Bucket, BucketFiles, BucketPolicy, Upload};

/// AWS's managed cache policy `CachingOptimized`.
const CACHING_OPTIMIZED: &str = "658327ea-f89d-4fab-a63d-7e88639e58f6";
const ORIGIN: &str = "Files";

/// The files of a folder, in a private bucket behind a distribution that speaks only HTTPS.
///
/// ```
/// use formwork::prelude::*;
/// use formwork_aws::{cloudfront::StaticSite, prelude::*};
///
/// let mut stack = Stack::new("Web");
/// let site = stack.static_site("Site", StaticSite::new(Asset::dir("dist")).single_page_app());
/// stack.output("Address", site.distribution.domain_name());
/// ```
#[derive(Clone)]
#[must_use]
pub struct StaticSite {
    upload: Upload,
    bucket: Bucket,
    behavior: DefaultCacheBehaviorBuilder,
    config: DistributionConfigBuilder<Missing, Set>,
    #[cfg(all(feature = "certificatemanager", feature = "route53"))]
    domain: Option<crate::route53::Domain>,
}

/// What [`StaticSites::static_site`] added.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct StaticSiteParts {
    /// The bucket. It holds only copies, so it is emptied and deleted with the stack.
    pub bucket: Handle<Bucket>,
    /// The bucket's policy, which admits the distribution.
    pub policy: Handle<BucketPolicy>,
    /// What signs the distribution's requests to the bucket.
    pub access_control: Handle<OriginAccessControl>,
    /// The distribution.
    pub distribution: Handle<Distribution>,
    /// The custom resource that uploads the files.
    pub upload: Handle<AnyResource>,
    /// The certificate, if the site has a domain that came without one.
    #[cfg(all(feature = "certificatemanager", feature = "route53"))]
    pub certificate: Option<Handle<crate::certificatemanager::Certificate>>,
    /// The domain's records.
    #[cfg(all(feature = "certificatemanager", feature = "route53"))]
    pub records: Vec<Handle<crate::route53::RecordSet>>,
}

impl StaticSite {
    /// The site of this folder, whose front page is `index.html`. A file that leaves the folder leaves the site.
    pub fn new(files: Asset) -> Self {
        let private = PublicAccessBlockConfiguration::new().block_public_acls(true).block_public_policy(true);
        let private = private.ignore_public_acls(true).restrict_public_buckets(true);
        let behavior = DefaultCacheBehavior::new()
            .target_origin_id(ORIGIN)
            .viewer_protocol_policy(ViewerProtocolPolicy::RedirectToHttps)
            .cache_policy_id(CACHING_OPTIMIZED)
            .compress(true);
        let config = DistributionConfig::new().enabled(true).default_root_object("index.html");
        Self {
            upload: Upload::new(files).remove_others(),
            bucket: Bucket::new().public_access_block_configuration(private),
            behavior,
            config: config.http_version(HttpVersion::Http2and3).ipv6_enabled(true),
            #[cfg(all(feature = "certificatemanager", feature = "route53"))]
            domain: None,
        }
    }

    /// Serves the site at this domain. CloudFront takes a certificate only from `us-east-1`, so a stack elsewhere
    /// needs a domain [with one](crate::route53::Domain::certificate).
    #[cfg(all(feature = "certificatemanager", feature = "route53"))]
    pub fn domain(self, domain: &crate::route53::Domain) -> Self {
        Self { domain: Some(domain.clone()), ..self }
    }

    /// Answers with the front page where there is no file, for an app that routes in the browser.
    pub fn single_page_app(self) -> Self {
        // S3 says 403 for a missing file to those who may not list the bucket.
        let front_page = CustomErrorResponse::new().error_code(403).response_code(200);
        self.with(|config| config.custom_error_responses([front_page.response_page_path("/index.html")]))
    }

    changes! {
        /// Sets any property of the distribution but its default behavior. The bucket comes before its `origins`.
        with: config as DistributionConfigBuilder<Missing, Set>;
        /// Sets properties of the default behavior, such as its cache policy or its functions.
        with_behavior: behavior as DefaultCacheBehaviorBuilder;
        /// Sets properties of the bucket.
        with_bucket: bucket as Bucket;
        /// Sets options of the upload, such as `Cache-Control`.
        with_upload: upload as Upload;
    }
}

/// Adds a [`StaticSite`].
pub trait StaticSites: Sealed {
    /// Adds the bucket, the distribution and the upload, in a scope of this id.
    #[track_caller]
    fn static_site(&mut self, id: &str, site: StaticSite) -> StaticSiteParts;
}

impl StaticSites for Scope {
    fn static_site(&mut self, id: &str, site: StaticSite) -> StaticSiteParts {
        // The name must be unique in the account, over all regions.
        let name = text!("{}-{}", unique_name(&self.path(), id, 24), pseudo::region());
        let scope = self.scope(id);
        let bucket = scope.add("Bucket", site.bucket);
        scope.entry(&bucket).removal(Removal::Delete);
        scope.empty_on_destroy("Empty", &bucket);
        let policy = scope.add("Policy", BucketPolicy::tls_only(&bucket));

        let signing = OriginAccessControlConfig::new().name(name).origin_access_control_origin_type("s3");
        let signing = signing.signing_behavior("always").signing_protocol("sigv4");
        let access_control =
            scope.add("AccessControl", OriginAccessControl::new().origin_access_control_config(signing));
        let origin = Origin::new().id(ORIGIN).domain_name(bucket.regional_domain_name());
        let origin = origin.origin_access_control_id(&access_control);
        let origin = origin.s3_origin_config(S3OriginConfig::new().origin_access_identity(""));
        let mut config = finished!(DistributionConfig, site.config.default_cache_behavior(site.behavior));
        prepend(&mut config.origins, vec![Token::new(origin)]);
        #[cfg(all(feature = "certificatemanager", feature = "route53"))]
        let certificate = match &site.domain {
            Some(domain) => serve_at(scope, &mut config, domain),
            None => None,
        };
        let distribution = scope.add("Resource", Distribution::new().distribution_config(config));

        let (partition, account) = (pseudo::partition(), pseudo::account_id());
        let arn = text!("arn:{partition}:cloudfront::{account}:distribution/{}", distribution.id());
        let read = Statement::allow(["s3:GetObject"]).on(bucket.objects("*"));
        scope.allow("Read", &ServicePrincipal::acting_for("cloudfront.amazonaws.com", arn), [read.into()]);
        StaticSiteParts {
            upload: scope.upload("Upload", &bucket, site.upload.invalidate(&distribution)),
            #[cfg(all(feature = "certificatemanager", feature = "route53"))]
            records: match &site.domain {
                Some(domain) => {
                    crate::route53::AliasRecords::alias_records(scope, "Alias", domain, &distribution)
                }
                None => Vec::new(),
            },
            #[cfg(all(feature = "certificatemanager", feature = "route53"))]
            certificate,
            bucket,
            policy,
            access_control,
            distribution,
        }
    }
}

#[cfg(all(feature = "certificatemanager", feature = "route53"))]
#[track_caller]
fn serve_at(
    scope: &mut Scope,
    config: &mut DistributionConfig,
    domain: &crate::route53::Domain,
) -> Option<Handle<crate::certificatemanager::Certificate>> {
    use self::distribution::{MinimumProtocolVersion, SslSupportMethod, ViewerCertificate};

    let (arn, added) = domain.certify(scope);
    let viewer =
        ViewerCertificate::new().acm_certificate_arn(&arn).ssl_support_method(SslSupportMethod::SniOnly);
    let viewer = viewer.minimum_protocol_version(MinimumProtocolVersion::TlSv1_2_2021);
    crate::part::set_default(&mut config.viewer_certificate, viewer);
    prepend(&mut config.aliases, vec![domain.name()]);
    scope.defer("Region", move |app| {
        let Some(certificate) = crate::iam::allow::sole_referent(app, &arn.clone().cast()) else { return };
        let is_certificate = app.type_name(&certificate) == Some("AWS::CertificateManager::Certificate");
        if let Some(region) = app.region(&certificate).filter(|region| is_certificate && *region != "us-east-1") {
            let cause = format!("`{}` is in {region}, where CloudFront takes none from", app.path(&certificate));
            let help = "add `Certificate::validated_by_dns` to a stack in us-east-1, and give it to `Domain::certificate`";
            app.report(crate::INVALID_PART, cause, help);
        }
    });
    added
}
