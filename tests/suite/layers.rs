//! Dependencies run one way. `docs/architecture.md` says why.

use std::fs;
use std::path::{Path, PathBuf};

use crate::program::GAMES;

/// Each may use only those after it.
const LAYERS: [&str; 12] = [
    "app", "games", "engine", "window", "render", "audio", "store", "effects", "canvas", "sound", "input",
    "base",
];

/// Umbra's two tables give each foe's and weapon's looks beside its figures, so that a new one is added in one place.
const NOT_RULES: [&str; 6] = ["view", "tests", "tests.rs", "mod.rs", "bestiary.rs", "armoury.rs"];

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)).unwrap();
    let read = |path: PathBuf| {
        if path.is_dir() { sources(&path) } else { vec![(path.clone(), fs::read_to_string(path).unwrap())] }
    };
    entries.flat_map(|entry| read(entry.unwrap().path())).collect()
}

#[track_caller]
fn assert_never_named(folder: &str, names: impl IntoIterator<Item = String> + Clone) {
    let sources = sources(Path::new(folder));
    assert!(!sources.is_empty());
    for (path, text) in sources {
        assert_eq!(names.clone().into_iter().find(|name| text.contains(name)), None, "in {}", path.display());
    }
}

#[test]
fn a_layer_uses_only_those_below_it() {
    for (depth, layer) in LAYERS.into_iter().enumerate() {
        // A grouped import would hide its layers from this test.
        let above = LAYERS[..depth].iter().chain(&["{"]).map(|above| format!("crate::{above}"));
        assert_never_named(layer, above);
    }
}

#[test]
fn only_the_platform_names_the_window_the_gpu_or_the_speaker() {
    for layer in
        LAYERS.into_iter().filter(|&layer| !["window", "render", "audio", "effects"].contains(&layer))
    {
        assert_never_named(
            layer,
            ["winit", "wgpu", "glyphon", "gilrs", "kira"].map(|name| format!("{name}::")),
        );
    }
}

#[test]
fn a_game_names_no_other_game_and_no_clock() {
    for game in GAMES {
        let others = GAMES.into_iter().filter(|&other| other != game).map(|other| format!("::{other}"));
        assert_never_named(&format!("games/{game}"), others.chain(["std::time".to_owned()]));
    }
}

#[test]
fn rules_and_bots_know_nothing_of_looks_or_sound() {
    let is_rules = |path: &Path| {
        let under_games = path.iter().skip_while(|&part| part != "games").collect::<Vec<_>>();
        !under_games.iter().any(|&part| NOT_RULES.iter().any(|name| part == *name))
    };
    let rules: Vec<_> = sources(Path::new("games")).into_iter().filter(|(path, _)| is_rules(path)).collect();
    assert!(rules.len() >= 2 * GAMES.len());
    for (path, text) in rules {
        assert!(
            !["crate::canvas", "crate::sound"].iter().any(|name| text.contains(name)),
            "{}",
            path.display()
        );
    }
}
