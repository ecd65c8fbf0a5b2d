//! Dependencies run one way. `docs/architecture.md` says why.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use crate::program::games;

/// Each layer may use only those after it.
const LAYERS: [&str; 13] = [
    "cli", "app", "games", "engine", "window", "render", "audio", "store", "effects", "canvas", "sound",
    "input", "base",
];
/// These know no game, and the games and the engine do not know them.
const DEVICES: [&str; 4] = ["window", "render", "audio", "store"];
/// The methods of `f32` and `f64` whose precision, by their documentation, varies by platform. The last three
/// should be exact, but they call the system too, and Wine's `round` takes 0.49999997 to 1.
#[rustfmt::skip]
const PLATFORM_MATHS: [&str; 29] = [
    "sin", "cos", "tan", "sin_cos", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "asinh", "acosh",
    "atanh", "exp", "exp2", "exp_m1", "ln", "ln_1p", "log", "log2", "log10", "powf", "powi", "cbrt", "hypot",
    "round", "round_ties_even", "mul_add",
];
/// These have an order or a stream that may differ by platform, by version or by run.
const UNREPEATABLE: [&str; 6] =
    ["HashMap", "HashSet", "sort_unstable", "select_nth_unstable", "SmallRng", "StdRng"];

fn src(folder: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)
}

/// Every file under `folder`, and its code without the comments.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let read = |path: PathBuf| {
        if path.is_dir() {
            return sources(&path);
        }
        let text = fs::read_to_string(&path).unwrap();
        vec![(
            path,
            text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n"),
        )]
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

fn subfolders(folder: &str) -> BTreeSet<String> {
    let folders =
        fs::read_dir(src(folder)).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_dir());
    folders.map(|entry| entry.file_name().into_string().unwrap()).collect()
}

#[track_caller]
fn assert_never_named(sources: &[(PathBuf, String)], names: &[impl AsRef<str>]) {
    assert!(!sources.is_empty());
    for (path, code) in sources {
        assert_eq!(
            names.iter().map(AsRef::as_ref).find(|name| code.contains(name)),
            None,
            "in {}",
            path.display()
        );
    }
}

fn is_test(path: &Path, game: &str) -> bool {
    path.strip_prefix(src("games").join(game))
        .unwrap()
        .iter()
        .any(|part| part == "tests" || part == "tests.rs")
}

#[test]
fn a_layer_uses_only_those_below_it() {
    assert_eq!(subfolders(""), LAYERS.into_iter().chain(["bake"]).map(str::to_owned).collect());
    for (depth, layer) in LAYERS.into_iter().enumerate() {
        // A grouped import would hide its layers from this test.
        let above: Vec<String> =
            LAYERS[..depth].iter().chain(&["{"]).map(|above| format!("crate::{above}")).collect();
        assert_never_named(&sources(&src(layer)), &above);
    }
}

#[test]
fn each_outside_crate_is_named_by_its_own_layers_alone() {
    let owners: [(&str, &[&str]); 6] = [
        ("clap::", &["cli"]),
        ("winit::", &["window"]),
        ("gilrs::", &["window"]),
        ("wgpu::", &["render", "window", "effects"]),
        ("glyphon::", &["render"]),
        ("kira::", &["audio"]),
    ];
    for layer in LAYERS {
        let foreign: Vec<&str> =
            owners.iter().filter(|(_, owners)| !owners.contains(&layer)).map(|&(name, _)| name).collect();
        assert_never_named(&sources(&src(layer)), &foreign);
    }
}

#[test]
fn the_games_and_the_engine_name_no_device_and_a_game_no_clock() {
    for layer in ["games", "engine"] {
        assert_never_named(&sources(&src(layer)), &DEVICES.map(|device| format!("crate::{device}")));
    }
    assert_never_named(&sources(&src("games")), &["std::time"]);
}

#[test]
fn every_game_s_folder_is_listed_and_names_no_other_game() {
    assert_eq!(subfolders("games"), games().into_iter().collect(), "add it to GAMES in src/games/mod.rs");
    for game in games() {
        let others: Vec<String> =
            games().iter().filter(|&other| *other != game).map(|other| format!("::{other}::")).collect();
        assert_never_named(&sources(&src("games").join(&game)), &others);
    }
}

/// A game's own `mod.rs` joins its rules to its view, so it must hold neither. All else but the view is rules.
#[test]
fn rules_and_bots_know_nothing_of_looks_or_sound() {
    for game in games() {
        let folder = src("games").join(&game);
        let is_view = |path: &Path| path.starts_with(folder.join("view")) || path == folder.join("view.rs");
        let code = sources(&folder).into_iter().filter(|(path, _)| !is_view(path) && !is_test(path, &game));
        let (declaration, rules): (Vec<_>, Vec<_>) =
            code.partition(|(path, _)| *path == folder.join("mod.rs"));
        assert_never_named(&declaration, &["impl "]);
        let rules: Vec<_> =
            rules.into_iter().map(|(path, code)| (path, code.replace("crate::engine::rules", ""))).collect();
        assert_never_named(&rules, &["crate::canvas", "crate::sound", "crate::engine", "view::"]);
    }
}

/// All that decides how a run goes: each game without its view, the manual's too, and the layers that rules call.
fn simulation_sources() -> Vec<(PathBuf, String)> {
    let folders = ["games", "../docs/sixth-game", "engine/rules", "input", "base"];
    let is_exempt = |path: &Path| {
        let mut parts = path.strip_prefix(src("")).unwrap().iter();
        parts.any(|part| ["view", "view.rs", "tests", "tests.rs"].iter().any(|exempt| part == *exempt))
    };
    folders.iter().flat_map(|folder| sources(&src(folder))).filter(|(path, _)| !is_exempt(path)).collect()
}

/// `src/base/maths.rs` says what to use instead.
#[test]
fn rules_and_bots_use_nothing_that_differs_by_platform() {
    let sources = simulation_sources();
    assert_never_named(&sources, &PLATFORM_MATHS.map(|name| format!(".{name}(")));
    for owner in ["f32", "f64"] {
        // As a path it need not be called on the spot: `map(f32::sin)`.
        for end in ["(", ")", ",", ";"] {
            assert_never_named(&sources, &PLATFORM_MATHS.map(|name| format!("{owner}::{name}{end}")));
        }
    }
    assert_never_named(&sources, &UNREPEATABLE);

    let manifest: toml::Table = include_str!("../../Cargo.toml").parse().unwrap();
    let features = manifest["dependencies"]["glam"]["features"].as_array().unwrap();
    assert!(features.contains(&"libm".into()), "without it, glam's angles are the system's");
}

/// The files of one folder, and for each the others that it imports from. Importing from the folder's own `mod.rs`
/// does not count, since that declares them all.
fn imports_among(files: &[(PathBuf, String)]) -> BTreeMap<String, BTreeSet<String>> {
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let names: BTreeSet<String> = files.iter().map(|(path, _)| name(path)).collect();
    let imported = |code: &str| {
        let paths = code.split("use super::").skip(1).map(|rest| rest.split(';').next().unwrap());
        let parts = paths.flat_map(|path| {
            path.strip_prefix('{').map_or(vec![path], |list| list.split([',', '}']).collect())
        });
        parts.filter_map(|part| names.get(part.trim().split("::").next()?).cloned()).collect()
    };
    files.iter().map(|(path, code)| (name(path), imported(code))).collect()
}

#[test]
fn no_files_of_a_game_import_each_other_in_a_circle() {
    let mut folders: BTreeMap<PathBuf, Vec<(PathBuf, String)>> = BTreeMap::new();
    for (path, code) in sources(&src("games")).into_iter().filter(|(path, _)| !path.ends_with("mod.rs")) {
        folders.entry(path.parent().unwrap().to_owned()).or_default().push((path, code));
    }
    for (folder, files) in folders {
        // Take away the files that import none of the rest, until none are left or they form a circle.
        let mut imports = imports_among(&files);
        while let Some(leaf) =
            imports.iter().find(|(_, used)| used.iter().all(|name| !imports.contains_key(name)))
        {
            imports.remove(&leaf.0.clone());
        }
        assert!(imports.is_empty(), "in {}: {imports:?}", folder.display());
    }
}

#[test]
fn a_file_is_written_and_a_name_is_shown_in_one_place_each() {
    let in_product =
        |layer| sources(&src(layer)).into_iter().filter(|(path, _)| !path.iter().any(|part| part == "tests"));
    let without_tests =
        |(path, code): (PathBuf, String)| (path, code.split("mod tests {").next().unwrap().to_owned());
    let but = |owner: &str| {
        let files = LAYERS.into_iter().flat_map(in_product).map(without_tests);
        Vec::from_iter(files.filter(|(path, _)| !path.ends_with(owner) && !path.ends_with("tests.rs")))
    };
    assert_never_named(
        &but("store/draft.rs"),
        &["fs::write", "fs::copy", "fs::rename", "File::create", "from_path"],
    );
    assert_never_named(&but("base/text.rs"), &[".display()"]);
}
