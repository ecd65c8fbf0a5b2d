//! Effects as users write them, good and bad. The renderer's tests follow them on to the pixels.

use wgpu::naga;

use super::*;
use crate::base::Source;
use crate::base::fuzz::{assert_mixed, mutations};

const SIGNATURE: &str = "fn effect(ghost: Ghost) -> vec4f";

fn check(wgsl: &str) -> Result<Effect, Diagnostic> {
    Effect::check(&Source::new("effect.wgsl", wgsl))
}

fn error_position(wgsl: &str) -> String {
    check(wgsl).unwrap_err().position.unwrap().to_string()
}

/// Checks `wgsl`, and validates the whole sprite shader with it as both the scared and the dead effect.
#[track_caller]
fn assert_splices(wgsl: &str) -> Effect {
    let effect = check(wgsl).unwrap();
    let whole = Effects([effect.clone(), effect.clone()]).whole_shader();
    let module = naga::front::wgsl::parse_str(&whole)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(&whole)));
    let mut validator = naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default());
    assert_eq!(validator.validate(&module).err().map(|error| error.emit_to_string(&whole)), None);
    effect
}

#[test]
fn the_gallery_passes_the_checks_that_a_user_s_effect_must() {
    for (title, wgsl) in GALLERY.into_iter().flatten() {
        let effect = assert_splices(wgsl);
        assert!(effect.warnings.is_empty() && effect.params.len() >= 3, "{title}");
        assert_eq!(effect.code(), Effect::built_in(wgsl).code(), "{title}");
    }
}

#[test]
fn the_manual_s_examples_pass_them_too_and_it_names_every_helper() {
    let manual = include_str!("../../docs/shaders.md");
    let examples: Vec<&str> = manual.split("```wgsl").skip(1).collect();
    assert!(examples.len() >= 2);
    for example in examples {
        assert_eq!(assert_splices(example.split_once("```").unwrap().0).warnings, []);
    }
    for helper in
        include_str!("../../shaders/ghost_prelude.wgsl").lines().filter_map(|line| line.strip_prefix("fn "))
    {
        assert!(manual.contains(helper.trim_end_matches(" {")), "{helper}");
    }
}

#[test]
fn a_mistake_is_placed_in_the_user_s_own_file() {
    assert_eq!(
        error_position("// é\r\nfn effect(ghost: Ghost) -> vec4f {\r\n  return sprit(ghost.uv);\r\n}"),
        "3:10"
    );
    assert_eq!(error_position("fn effect(ghost: Ghost) -> vec4f {\n  return ghost.uv;\n}"), "2:10");
    assert_eq!(error_position("fn effect(ghost: Ghost) -> vec4f {\n  let a = 1;\n"), "2:13");
    assert_eq!(error_position("const A = 1.0;\nfn help(x: f3"), "2:14");
    assert_eq!(
        error_position(&format!(
            "@group(1) @binding(0) var<uniform> a: f32;\n{SIGNATURE} {{ return vec4f(a); }}"
        )),
        "1:23"
    );
}

#[test]
fn a_missing_or_misshapen_effect_is_told_the_signature() {
    for wgsl in [
        "",
        "// fn effect",
        "fn effect(ghost: Ghost) -> f32 { return 1.0; }",
        "fn effect() -> vec4f { return vec4f(); }",
    ] {
        assert!(check(wgsl).unwrap_err().message.contains(SIGNATURE), "{wgsl}");
    }
}

#[test]
fn both_files_may_use_the_same_names_and_those_of_the_engine() {
    assert_splices(
        "const TAU = 6.28; /* fn a /* nested */ */ var<private> time: f32 = 1.0; // 0..9
         struct VertexOutput { noise: f32, uv: vec2f }
         fn noise(x: f32) -> f32 { return fract(x * TAU); }
         fn hash() -> f32 { let globals = 2.0; // 0..3
             return time * globals; }
         fn is_out_of_loop_turns() {}
         fn effect(ghost: Ghost) -> vec4f {
             let corner = VertexOutput(noise(ghost.time) + hash(), ghost.uv);
             while ghost.time < 0.0 {}
             return sprite(corner.uv) * corner.noise * fbm(ghost.uv);
         }",
    );
}

#[test]
fn what_would_overwhelm_a_driver_is_refused() {
    let doubling: String =
        (1..40).map(|n| format!("fn g{n}() -> f32 {{ return g{0}() + g{0}(); }}\n", n - 1)).collect();
    for (wgsl, cause) in [
        (
            format!("fn g0() -> f32 {{ return 1.0; }}\n{doubling}{SIGNATURE} {{ return vec4f(g39()); }}"),
            "expressions long",
        ),
        (format!("{SIGNATURE} {{ var a: array<f32, 9000000>; return vec4f(a[1]); }}"), "at most 16 KiB"),
        (format!("{SIGNATURE} {{ let a = ghost.time; return vec4f({}a); }}", "a+".repeat(32_000)), ""),
        (format!("{SIGNATURE} {{ return vec4f({}1.0); }}", "(".repeat(30_000)), ""),
        (" ".repeat(70_000), "at most 64 KiB"),
    ] {
        assert!(check(&wgsl).unwrap_err().message.contains(cause), "{cause}");
    }
}

const WITH_PARAMS: &str = "\u{feff}// Café\r
const SWAY = 0.050; // 0..0.2, as a share\r
var<private> ink: vec3f = vec3<f32>(1, 0.5,  .25f,); //0 .. 1\r
const COUNT = 3; // 1..9\r
const SCALE = 2; // 1..9\r
const FIXED = 0.5; // not 0..1\r
const ROOT = 4.0; // 0..9\r
const SUM = ROOT + 1.0; // 0..9\r
fn effect(ghost: Ghost) -> vec4f {\r
    let lean = -0.5; // -1..1\r
    var sum = 0.0;\r
    for (var i = 0; i < COUNT; i++) { sum += SWAY * lean * SCALE; }\r
    return vec4f(ink, sum + FIXED + SUM);\r
}";

#[test]
fn a_value_with_a_range_is_a_param_unless_wgsl_needs_a_constant() {
    let effect = assert_splices(WITH_PARAMS);
    let params: Vec<_> =
        effect.params.iter().map(|param| (param.name.as_str(), param.values.clone())).collect();
    let expected = [
        ("SWAY", vec![0.05]),
        ("ink", vec![1.0, 0.5, 0.25]),
        ("COUNT", vec![3.0]),
        ("SCALE", vec![2.0]),
        ("lean", vec![-0.5]),
    ];
    assert_eq!(params, expected);
    let warned: Vec<usize> = effect.warnings.iter().map(|warning| warning.position.unwrap().line).collect();
    assert_eq!(warned, [8, 7]);
}

#[test]
fn writing_params_back_changes_their_numbers_and_nothing_else_not_even_the_code() {
    let mut effect = check(WITH_PARAMS).unwrap();
    assert_eq!(effect.tune(WITH_PARAMS), WITH_PARAMS);
    for (param, part, share) in [(1, 0, 0.0), (1, 2, 0.8), (2, 0, 1.0), (4, 0, 0.75)] {
        effect.params[param].slide(part, share);
    }
    let expected = WITH_PARAMS
        .replace("(1, 0.5,  .25f", "(0.0, 0.5,  0.8f")
        .replace("= 3;", "= 9;")
        .replace("-0.5;", "0.5;");
    assert_eq!(effect.tune(WITH_PARAMS), expected);
    assert_eq!(check(&expected).unwrap().code(), effect.code());
}

#[test]
fn a_mangled_effect_gives_a_diagnostic_or_a_shader_whose_params_can_be_written_back() {
    let params = "var<private> A = 0.5; // 0..1\nvar<private> B = vec3f(0.1, 0.2, 0.3); // 0..1\nvar<private> C = 3; // -9..9\n";
    let body = format!("{SIGNATURE} {{ return vec4f(); }}");
    assert_mixed(mutations(&[params], 600).map(|params| {
        let wgsl = Source::new("", &format!("{params}\n{body}")).text;
        let is_sound = check(&wgsl).is_ok();
        if is_sound {
            let mut effect = assert_splices(&wgsl);
            for param in &mut effect.params {
                param.slide(0, 1.0);
            }
            assert_splices(&effect.tuned_text());
        }
        is_sound
    }));
}
