//! Writes the Rust that names what was baked.

use std::collections::BTreeMap;

use crate::assets::Asset;

use crate::sheet::{Layout, Sheet};

pub fn art(assets: &[Asset], sheets: &[Sheet]) -> String {
    let mut indices = 0..;
    modules(assets.iter().zip(sheets).map(|(asset, sheet)| {
        let [width, height] = sheet.size;
        let regions: Vec<String> = (indices.by_ref().take(sheet.regions.len()))
            .map(|index| format!("super::AtlasRegion::baked({index}, {width:?}, {height:?})"))
            .collect();
        let count = regions.len();
        let (kind, value) = match sheet.layout {
            Layout::Single => ("super::AtlasRegion".to_owned(), regions.concat()),
            Layout::Strip => (format!("[super::AtlasRegion; {count}]"), list(regions)),
            Layout::Rows { columns } => (
                format!("[[super::AtlasRegion; {columns}]; {}]", count / columns as usize),
                list(regions.chunks(columns as usize).map(|row| list(row.to_vec()))),
            ),
            Layout::NineSlice { corner } => (
                "super::NineSlice".to_owned(),
                format!("super::NineSlice::baked({}, {corner:?})", list(regions)),
            ),
        };
        (asset, format!("pub const {}: {kind} = {value};\n", asset.constant()))
    }))
}

pub fn sounds(assets: &[Asset]) -> String {
    let groups = modules(assets.iter().enumerate().map(|(index, asset)| {
        let Asset { name, path, .. } = asset;
        let text = format!("include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{path}\"))");
        let sound =
            format!("crate::sound::Sound {{ index: {index}, name: {name:?}, path: {path:?}, text: {text} }}");
        (asset, format!("pub static {}: crate::sound::Sound = {sound};\n", asset.constant()))
    }));
    let all = list(assets.iter().map(|asset| format!("&{}::{}", asset.group, asset.constant())));
    format!("{groups}pub static ALL: [&crate::sound::Sound; {}] = {all};\n", assets.len())
}

/// One module for each group of assets.
fn modules<'a>(items: impl Iterator<Item = (&'a Asset, String)>) -> String {
    let mut groups: BTreeMap<&str, String> = BTreeMap::new();
    for (asset, item) in items {
        groups.entry(&asset.group).or_default().push_str(&item);
    }
    groups
        .iter()
        .map(|(group, items)| format!("pub mod {group} {{\n{items}}}\n"))
        .collect::<Vec<_>>()
        .concat()
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}
