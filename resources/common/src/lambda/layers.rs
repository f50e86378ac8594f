use formwork::{Handle, IntoResource, Removal, Scope, Strength};

use super::LayerVersion;
use crate::prelude::sealed::Sealed;

/// Adds a layer that other stacks can share.
///
/// ```
/// use formwork::prelude::*;
/// use formwork_aws::{lambda, prelude::*};
///
/// let mut shared = Stack::new("Shared");
/// let fonts = shared.layer("Fonts", lambda::LayerVersion::new().content(Asset::dir("fonts")));
/// ```
pub trait Layers: Sealed {
    /// Adds a layer to which references are [weak](Strength::Weak).
    ///
    /// Every change to a layer makes a new version with a new ARN, which an export in use would forbid. The old
    /// version is retained, since a stack that still uses it could not roll back without it.
    #[track_caller]
    fn layer(&mut self, id: &str, layer: impl IntoResource<Resource = LayerVersion>) -> Handle<LayerVersion>;
}

impl Layers for Scope {
    fn layer(&mut self, id: &str, layer: impl IntoResource<Resource = LayerVersion>) -> Handle<LayerVersion> {
        let layer = self.scope(id).add("Resource", layer);
        self.entry(&layer).strength(Strength::Weak).replacement_policy(Removal::Retain);
        layer
    }
}
