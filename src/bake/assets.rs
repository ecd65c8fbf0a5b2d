//! Finds the files `ROOT/GROUP/NAME.EXTENSION`.

use std::fs;

use anyhow::{Context, Result, ensure};

pub struct Asset {
    pub group: String,
    pub name: String,
    /// The path from the package's root, with forward slashes.
    pub path: String,
}

impl Asset {
    pub fn constant(&self) -> String {
        self.name.to_uppercase().replace('-', "_")
    }
}

/// The files under `root`, sorted so that every build gives the same result.
pub fn list(root: &str, extensions: &[&str]) -> Result<Vec<Asset>> {
    let mut assets = Vec::new();
    for group in names_in(root)? {
        let folder = format!("{root}/{group}");
        if !fs::metadata(&folder)?.is_dir() {
            continue;
        }
        for file in names_in(&folder)? {
            let Some((name, _)) = file.rsplit_once('.').filter(|(_, end)| extensions.contains(end)) else {
                continue;
            };
            let path = format!("{folder}/{file}");
            ensure!(is_valid_name(name), "{path}: a name starts with a letter and holds only a-z, 0-9 and -");
            assets.push(Asset { group: group.clone(), name: name.to_owned(), path });
        }
    }
    Ok(assets)
}

fn names_in(folder: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.to_owned())? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

fn is_valid_name(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '-'))
}
