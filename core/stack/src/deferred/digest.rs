//! How deferred work makes a resource follow others, as a snapshot must follow what it is taken of.

use formwork_cfn::collecting::Collected;

use super::Deferred;
use crate::{AnyResource, Digest, Handle, ResourceType};

impl Digest {
    /// The digest of these resources.
    pub fn of(sources: impl IntoIterator<Item = Handle<AnyResource>>) -> Self {
        Self {
            sources: sources.into_iter().map(|source| source.address.path.clone()).collected(),
            ..Self::default()
        }
    }

    /// Leaves out the sources' properties of these names.
    pub fn ignoring(mut self, properties: &[&'static str]) -> Self {
        self.ignored.extend(properties);
        self
    }

    /// Ends this resource's logical id with the digest, so that each change makes a new resource.
    pub fn in_logical_id(mut self, resource: &Handle<impl ResourceType>) -> Self {
        self.logical_ids.push(resource.address.path.clone());
        self
    }

    /// Adds the digest to the text of a property, in brackets, or sets the property if it has none.
    pub fn in_text(mut self, resource: &Handle<impl ResourceType>, property: &'static str) -> Self {
        self.texts.push((resource.address.path.clone(), property));
        self
    }
}

impl Deferred<'_> {
    /// Has synth write a digest, once all other work is done and every resource is final.
    pub fn write_digest(&mut self, digest: Digest) {
        self.digests.push(digest);
    }
}
