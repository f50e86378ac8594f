//! An alias whose version follows its function.

use formwork::{Deferred, Handle, Json, Scope, Token, intrinsic, text};

use super::{Alias, Function, Version, alias::AliasBuilder};
use crate::iam::digest;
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
    /// Adds the alias `name`, and a version that is published anew when the function's code, its layers or its
    /// properties change. A function can have one such version: point further aliases to that.
    ///
    /// A value that changes only at deployment, such as a parameter's, publishes nothing.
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
        let (function, published) = (function.clone(), version.clone());
        scope.defer("Follow", move |app| {
            let (function, version) = (function.clone(), published.clone());
            // Connections may still change the function.
            app.gather(app.path(&function), version, move |app, versions| follow(app, &function, &versions));
        });
        AliasParts { alias, version }
    }
}

/// A new description replaces a version. So it holds a digest of the function, and the names of the code and the
/// layers, which are not known yet.
fn follow(app: &mut Deferred<'_>, function: &Handle<Function>, versions: &[Handle<Version>]) {
    let [version] = versions else {
        let cause = format!("`{}` has two versions that follow it, which Lambda refuses", app.path(function));
        return app.report(
            crate::INVALID_PART,
            cause,
            "add a plain `lambda::Alias` for the first one's version",
        );
    };
    let Some(properties) = app.property(function, [""; 0]) else { return };
    let fingerprint = digest(&properties.to_unresolved().to_string());

    let code = ["Code.S3Key", "Code.ImageUri"].into_iter().filter_map(|path| app.property(function, path));
    let layers = app.property(function, "Layers").and_then(|all| all.cast::<Vec<Json>>().items());
    let made_here = layers.into_iter().flatten().filter(|layer| !app.referents(layer).is_empty());
    let numbers = made_here.map(|layer| layer.cast::<String>().split(":").select(7));
    let mut words = vec![Token::<String>::new(&fingerprint)];
    words.extend(code.map(Token::cast).chain(numbers));
    app.set(version, "Description", intrinsic::join(" ", words));

    // Lambda refuses a version of a function in which it sees no change, so the digest goes there too.
    let description = match app.property(function, "Description") {
        Some(own) => text!("{} ({fingerprint})", own.cast::<String>()),
        None => Token::new(fingerprint),
    };
    app.set(function, "Description", description);
}
