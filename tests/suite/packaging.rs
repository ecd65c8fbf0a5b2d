//! The repository, as `cargo install --git` sees it.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::program::Outcome;

/// Cargo searches every folder but the hidden ones and its own output, whatever the manifests exclude.
fn manifests(folder: &Path) -> Vec<PathBuf> {
    let search = |entry: fs::DirEntry| match entry.file_name().to_string_lossy().as_ref() {
        "Cargo.toml" => vec![entry.path()],
        name if name == "target" || name.starts_with('.') => Vec::new(),
        _ if entry.file_type().unwrap().is_dir() => manifests(&entry.path()),
        _ => Vec::new(),
    };
    fs::read_dir(folder).unwrap().map(Result::unwrap).flat_map(search).collect()
}

/// With a second one, cargo would not know which to install. It looks at examples only where there is no binary.
#[test]
fn pentacade_is_the_only_package_with_a_binary() {
    let mut with_binaries = BTreeSet::new();
    for manifest in manifests(Path::new(env!("CARGO_MANIFEST_DIR"))) {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args("metadata --format-version=1 --no-deps --offline --manifest-path".split(' '))
            .arg(manifest);
        let metadata = Outcome::from(cargo.output().unwrap()).only_line();
        for package in metadata["packages"].as_array().unwrap() {
            if package["targets"].as_array().unwrap().iter().any(|target| target["kind"][0] == "bin") {
                with_binaries.insert(package["name"].as_str().unwrap().to_owned());
            }
        }
    }
    assert_eq!(Vec::from_iter(with_binaries), ["pentacade"]);
}
