//! The effects that come with the program, and a folder as its files come and go.

use std::fs;

use super::*;
use crate::effects::{check_common, prelude};

const PLAIN: &str = "fn effect(ghost: Ghost) -> vec4f { return vec4f(level()); }";
const COMMON: &str = "fn level() -> f32 { return 0.5; }";
const GLSL: &str = "void mainImage(out vec4 c, in vec2 p) { c = vec4(1); }";

#[test]
fn the_gallery_passes_the_checks_that_a_user_s_effect_must() {
    let mut listed = Vec::new();
    for slot in effect_slots() {
        for &example in slot.gallery.iter().chain(&slot.shipped) {
            let effect = Effect::example(slot, example).unwrap();
            assert!(
                effect.warnings.is_empty() && effect.params.len() >= 3 && !effect.shader.is_heavy,
                "{}",
                example.title
            );
            listed.extend(example.file.strip_prefix("gallery/"));
        }
    }
    assert_eq!(
        listed.len(),
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/shaders/gallery")).unwrap().count()
    );
}

#[test]
fn the_manual_s_examples_pass_them_too_and_it_names_every_helper_and_field() {
    let manual = include_str!("../../../../docs/shaders.md");
    let slots = Vec::from_iter(effect_slots());
    let blocks = manual.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'));
    let examples = Vec::from_iter(blocks.filter(|(language, _)| language.ends_with("sl")));
    assert!(examples.len() >= 8);
    for (language, text) in examples {
        let source = Source::new(&format!("example.{language}"), text);
        let warnings = match text.lines().next().unwrap() {
            "// common.wgsl" => check_common(slots[0], &source),
            "// screen.wgsl" => Effect::check(slots[2], &source, None).map(|effect| effect.warnings),
            _ => Effect::check(slots[0], &source, None).map(|effect| effect.warnings),
        };
        assert_eq!(warnings, Ok(Vec::new()), "{text}");
    }
    for helper in
        include_str!("../../../../shaders/helpers.wgsl").lines().filter_map(|line| line.strip_prefix("fn "))
    {
        assert!(manual.contains(helper.trim_end_matches(" {")), "{helper}");
    }
    let lines =
        slots[0].wgsl_interface.lines().filter(|line| line.starts_with("    ") && !line.contains("//"));
    for (field, _) in lines.filter_map(|line| line.trim().split_once(": ")) {
        assert!(manual.contains(&format!("`{field}`")), "{field}");
    }
}

#[test]
fn the_reference_is_valid_wgsl_by_itself() {
    let module = naga::front::wgsl::parse_str(&prelude(effect_slots().next().unwrap())).unwrap();
    naga::valid::Validator::new(Default::default(), Default::default()).validate(&module).unwrap();
}

#[test]
fn a_folder_reports_just_what_each_save_changes() {
    let folder = tempfile::tempdir().unwrap();
    let mut reader = FolderReader::new(folder.path());
    // Each step writes or removes files, and gives those that are then reported, with a `!` for an error.
    let steps: [(&[_], &str); 11] = [
        (&[("ghost_scared.wgsl", Some(PLAIN)), ("common.wgsl", Some("fn level("))], "common.wgsl!"),
        (&[("common.wgsl", Some(COMMON))], "common.wgsl ghost_scared.wgsl"),
        (&[("common.wgsl", Some(COMMON)), ("notes.wgsl", Some("?"))], ""),
        (&[("common.wgsl", Some("?"))], "common.wgsl!"),
        (&[("ghost_dead.wgsl", Some(PLAIN))], "ghost_dead.wgsl"),
        (&[("ghost_dead.glsl", Some(GLSL))], "ghost_dead.glsl"),
        (&[("ghost_dead.wgsl", Some("?"))], ""),
        (&[("common.wgsl", None)], "common.wgsl ghost_scared.wgsl! ghost_dead.glsl"),
        (&[("ghost_dead.glsl", None), ("ghost_scared.wgsl", None)], "ghost_scared.wgsl! ghost_dead.wgsl!"),
        (&[("screen.wgsl", Some(PLAIN)), ("image2.png", Some(""))], "screen.wgsl! image2.png!"),
        (&[("screen.wgsl", None), ("image2.png", None)], "screen.wgsl image2.png"),
    ];
    for (files, expected) in steps {
        for (name, text) in files {
            let path = folder.path().join(name);
            text.map_or_else(|| fs::remove_file(&path), |text| fs::write(&path, text)).unwrap();
        }
        let names = reader.changes().into_iter().map(|Change { path, content, .. }| {
            format!(
                "{}{}",
                path.file_name().unwrap().to_str().unwrap(),
                if content.is_ok() { "" } else { "!" }
            )
        });
        assert_eq!(Vec::from_iter(names).join(" "), expected, "{files:?}");
    }
}

#[test]
fn a_variant_is_for_the_slot_that_its_name_or_else_its_argument_says() {
    let folder = tempfile::tempdir().unwrap();
    let screen = "fn effect(screen: Screen) -> vec4f { return vec4f(); }";
    for (name, text) in [
        ("a Ghost_Scared (copy).wgsl", PLAIN),
        ("b.wgsl", PLAIN),
        ("b_green_screen.wgsl", PLAIN),
        ("c.wgsl", screen),
        ("d.glsl", GLSL),
        ("ghost_dead.glsl", GLSL),
        ("ghost_dead.wgsl", PLAIN),
        (".#b.wgsl", PLAIN),
        ("b.wgsl.1.bak", PLAIN),
        ("common.wgsl", COMMON),
        (REFERENCE, PLAIN),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let variants = Variant::all_in(folder.path());
    let names = |slot| {
        Vec::from_iter(variants.iter().filter(|variant| variant.suits(slot)).map(|variant| &*variant.name))
    };
    assert_eq!(names(0), ["a Ghost_Scared (copy).wgsl", "b.wgsl", "b_green_screen.wgsl", "d.glsl"]);
    assert_eq!(names(1), ["b.wgsl", "b_green_screen.wgsl", "d.glsl", "ghost_dead.wgsl"]);
    assert_eq!(names(2), ["c.wgsl"]);
}

#[test]
fn effects_that_run_apart_from_the_shared_file_may_fail_beside_it() {
    let mut effects = Effects::shipped();
    assert_eq!(effects.check_together(), Ok(()));
    effects.common = Some(Source::new("common.wgsl", "fn noise(at: vec3f) -> f32 { return 0.0; }"));
    assert!(effects.check_together().unwrap_err().headlines().contains("argument 1 of `noise`"));
}
