//! An alias whose version follows its function.

use formwork::{Deferred, Digest, Handle, Json, Scope, intrinsic};
use formwork_cfn::collecting::Collected;

use super::{Alias, Function, Version, alias::AliasBuilder};
use crate::prelude::sealed::Sealed;

/// What [`Aliases::function_alias`] added.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AliasParts {
    /// The alias, which is a target and an actor like its function.
    pub alias: Handle<Alias>,
    /// The version that it points to.
    pub version: Handle<Version>,
}

/// Adds an alias that follows its function.
pub trait Aliases: Sealed {
    /// Adds the alias `name`, and a version that is published anew when the function's code or properties
    /// change, or an asset or a resource that they refer to. A function can have one such version: point further aliases to that.
    ///
    /// Synth cannot see a value that is given at deployment, such as a parameter's, so that publishes nothing.
    #[track_caller]
    fn function_alias(
        &mut self,
        id: &str,
        function: &Handle<Function>,
        name: &str,
        alias: impl FnOnce(AliasBuilder) -> AliasBuilder,
    ) -> AliasParts;
}

impl Aliases for Scope {
    fn function_alias(
        &mut self,
        id: &str,
        function: &Handle<Function>,
        name: &str,
        alias: impl FnOnce(AliasBuilder) -> AliasBuilder,
    ) -> AliasParts {
        let scope = self.scope(id);
        let version = scope.add("Version", Version::new().function_name(function.function_name()));
        let pointer =
            Alias::new().function_name(function.function_name()).function_version(version.version());
        let alias = scope.add("Resource", alias(pointer.name(name)));
        let function = function.clone();
        let published = version.clone();
        scope.defer("Follow", move |app| {
            let function = function.clone();
            let version = published.clone();
            app.gather(app.path(&function), version, move |app, versions| follow(app, &function, &versions));
        });
        AliasParts { alias, version }
    }
}

/// Makes the version follow its function. A new description replaces a version, so the description holds a
/// digest of the function, and the version numbers of its layers.
fn follow(app: &mut Deferred<'_>, function: &Handle<Function>, versions: &[Handle<Version>]) {
    let [version] = versions else {
        let cause = format!("`{}` has two versions that follow it, which Lambda refuses", app.path(function));
        return app.report(
            crate::INVALID_PART,
            cause,
            "add a plain `lambda::Alias` for the first one's version",
        );
    };
    // A layer's stack may be deployed after the function's, which the digest cannot show.
    let layers = app.property(function, "Layers").and_then(|all| all.cast::<Vec<Json>>().items());
    let made_here = layers.unwrap_or_default().into_iter().filter(|layer| !app.referents(layer).is_empty());
    let numbers: Vec<_> = made_here.map(|layer| layer.cast::<String>().split(":").select(7)).collected();
    if !numbers.is_empty() {
        app.set(version, "Description", intrinsic::join(" ", numbers));
    }
    // Lambda refuses a version of a function in which it sees no change, so the digest goes there too. For that
    // reason it also covers whatever else replaces the version.
    let digest =
        Digest::of([function.into(), version.into()]).ignoring(&["ReservedConcurrentExecutions", "Tags"]);
    app.write_digest(digest.in_text(version, "Description").in_text(function, "Description"));
}
