//! The apps that `formwork new` writes. No file of theirs names the package, so a snapshot holds whatever it is called.

use super::{Folder, Package};

/// The files of a small app with a snapshot test: a queue, and a function in Python that drains it.
pub fn starter(package: Package) -> Folder {
    let files = [
        ("README.md", include_str!("../../starter/queue/README.md")),
        ("src/main.rs", include_str!("../../starter/queue/main.rs.txt")),
        ("src/snapshots/app.snap", include_str!("../../starter/queue/app.snap")),
        ("worker/index.py", include_str!("../../starter/queue/index.py")),
    ];
    app(package.aws_features(["iam", "lambda", "logs", "sqs"]), files)
}

/// The files of a small app with a snapshot test: a function in Rust behind an HTTP API.
pub fn api_starter(package: Package) -> Folder {
    // Another workspace's members are not ours to change, so within one the function stands apart.
    let own_workspace = if package.is_workspace_root() { "" } else { "\n[workspace]\n" };
    let manifest = include_str!("../../starter/api/function.toml").to_owned() + own_workspace;
    let files = [
        ("README.md", include_str!("../../starter/api/README.md")),
        ("src/main.rs", include_str!("../../starter/api/main.rs.txt")),
        ("src/snapshots/app.snap", include_str!("../../starter/api/app.snap")),
        ("function/Cargo.toml", &manifest),
        ("function/src/main.rs", include_str!("../../starter/api/function.rs.txt")),
    ];
    app(package.with_member("function").aws_features(["apigatewayv2", "iam", "lambda", "logs"]), files)
}

fn app<'a>(package: Package, files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Folder {
    let mut folder = Folder::app(&package.dev_dependency("insta", "1"));
    files.into_iter().for_each(|(path, text)| folder.add(path, text));
    folder
}
