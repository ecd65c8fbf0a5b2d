//! Effects as users write them, good and bad. The renderer's tests follow them on to the pixels.

use super::fixture::GHOST;
use super::*;
use crate::base::Source;
use crate::base::fuzz::{assert_mixed, mutations};

const SIGNATURE: &str = "fn effect(ghost: Ghost) -> vec4f";

fn check(wgsl: &str) -> Result<Effect, Diagnostic> {
    fixture::check(&GHOST, wgsl, None)
}

fn error_position(wgsl: &str) -> String {
    check(wgsl).unwrap_err().position.unwrap().to_string()
}

/// The error for `body` as the second line of an effect: its place, and its message.
fn error_of(body: &str) -> String {
    let error = check(&format!("{SIGNATURE} {{\n{body}\nreturn vec4f(); }}")).expect_err(body);
    format!("{}: {}", error.position.expect(body), error.message)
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
fn a_mistake_is_told_in_wgsl_s_own_words() {
    for (body, expected) in [
        ("return ghost.colour;", "2:8: this returns `vec3f`, but `vec4f` is expected"),
        (
            "let n = 2; _ = ghost.uv * n;",
            "2:16: there is no `*` between `vec2f` and `i32`: convert one, as with `f32(…)`",
        ),
        ("_ = ghost.uv + ghost.colour;", "2:5: there is no `+` between `vec2f` and `vec3f`"),
        (
            "_ = pack2x16float(ghost.uv);",
            "2:5: `pack2x16float` needs 16-bit floats, which not every adapter has",
        ),
        ("if ghost.time {}", "2:4: this condition is `f32`, but `bool` is expected"),
        ("_ = vec4f(ghost.uv, 1.0);", "2:5: `vec4f` takes 4 values, but is given 3"),
        ("_ = sprite(ghost.time);", "2:12: argument 1 of `sprite` is `f32`, but `vec2f` is expected"),
        ("_ = sprite();", "2:5: `sprite` takes 1 argument, but is given 0"),
        ("var a = 1.0; a = ghost.uv;", "2:18: this is `vec2f`, but it is assigned to `f32`"),
        ("_ = ghost.uv[ghost.time];", "2:5: an index is `i32` or `u32`, but this is `f32`"),
        // naga gives these two no place.
        (
            "let a = 1; if a > 0 { _ = a; } let b = ghost.time[0]; _ = b;",
            "2:32: only a vector, a matrix or an array can be indexed",
        ),
        ("let a = ghost.uv[5];", "2:1: Index 5 is out of bounds"),
    ] {
        assert_eq!(error_of(body), expected);
    }
}

#[test]
fn no_mixture_of_types_gets_a_dump_of_naga_s_data() {
    let values = ["ghost.time", "ghost.uv", "ghost.colour", "i32(ghost.time)", "(ghost.time > 0.0)", "ghost"];
    let forms = [
        "A * B",
        "A && B",
        "A << B",
        "A[B]",
        "mix(A, B, A)",
        "select(A, B, A)",
        "vec3f(A, B)",
        "rotate(A, B)",
    ];
    let mut errors = 0;
    for (form, one, other) in
        forms.iter().flat_map(|form| values.map(|one| values.map(|other| (form, one, other)))).flatten()
    {
        let body = format!("let a = {};", form.replace('A', one).replace('B', other));
        if check(&format!("{SIGNATURE} {{ {body} return vec4f(); }}")).is_err() {
            let error = error_of(&body);
            assert!(
                !["[", "{ ", "Some(", "Scalar", "Vector", "<f32>", "pentacade"]
                    .iter()
                    .any(|dump| error.contains(dump)),
                "{error}"
            );
            errors += 1;
        }
    }
    assert!(errors > 200, "{errors}");
}

#[test]
fn what_no_pipeline_could_be_made_of_is_refused_at_its_own_line() {
    let effect = |value| format!("{SIGNATURE} {{ return vec4f({value}); }}");
    for (wgsl, place, cause) in [
        (format!("\noverride FADE: f32;\n{}", effect("FADE")), "2:1", "nothing sets the override `FADE`"),
        (format!("\nvar<workgroup> q: f32;\n{}", effect("q")), "2:1", "no `var<workgroup>`"),
        (format!("\nenable f16;\n{}", effect("1.0")), "2:8", "`f16`"),
    ] {
        let error = check(&wgsl).unwrap_err();
        assert!(error.position.unwrap().to_string() == place && error.message.contains(cause), "{error:?}");
    }
    check(&format!("override UNUSED: f32; override SET = 0.5; {}", effect("SET"))).unwrap();
}

#[test]
fn a_renamed_declaration_moves_no_error_and_keeps_its_name_in_one() {
    let wgsl = "fn noise(x: f32) -> f32 { return x; }\nfn effect(g: Ghost) -> vec4f { for (;;) { _ = noise(1.0) + noise(g.uv); } }";
    let error = check(wgsl).unwrap_err();
    assert_eq!(error.position.unwrap().to_string(), "2:66");
    assert_eq!(error.message, "argument 1 of `noise` is `vec2f`, but `f32` is expected");
}

#[test]
fn a_mistake_in_the_shared_file_is_placed_there_and_a_range_in_it_gets_a_warning() {
    let common = |text| check_common(&GHOST, &Source::new("common.wgsl", text));
    for (text, place) in [
        ("\nfn noise() -> f32 { return noise2(); }", "2:28"),
        ("fn open() {", "1:12"),
        ("\n override A: f32;", "2:2"),
        ("\nconst A: f32 = true;", "2:7"),
    ] {
        assert_eq!(common(text).unwrap_err().position.unwrap().to_string(), place, "{text}");
    }
    assert_eq!(common("\nconst A = 0.5; // 0..1").unwrap()[0].position.unwrap().line, 2);
}

#[test]
fn a_mistake_in_glsl_is_placed_and_told_in_glsl_s_words() {
    for (body, expected) in [
        ("c = vec3(1.0);", "3:5: this is `vec3`, but it is assigned to `vec4`"),
        (
            "c = texture(iChannel1, vec3(p, 1));",
            "3:34: there is no function `texture` that takes these arguments",
        ),
        ("float a = 1.0", "4:1: expected `,` or `;`, found `}`"),
        (
            "mat2 m = mat2(1.0); c.x = sin(p, p);",
            "3:27: there is no function `sin` that takes these arguments",
        ),
    ] {
        let error = check(&format!("float t = iTime;\nvoid mainImage(out vec4 c, in vec2 p) {{\n{body}\n}}"))
            .unwrap_err();
        assert_eq!(format!("{}: {}", error.position.unwrap(), error.message), expected);
    }
}

#[test]
fn glsl_that_naga_would_run_wrongly_is_told_of() {
    let with =
        |globals, body| check(&format!("{globals}\nvoid mainImage(out vec4 c, in vec2 p) {{\n{body}\n}}"));
    let warned = |body| {
        Vec::from_iter(
            with("", body).unwrap().warnings.iter().map(|warning| warning.position.unwrap().to_string()),
        )
    };
    assert_eq!(warned("for (int i = 0; i < 3 && (c.x += 0.2) < 9.0; i++);"), ["3:23"]);
    assert!(
        warned("for (int i = 0; i <= 3 && c.x != 9.0 || c.y == 1.0; i++) if (i > 0 && i < 2) c.x = 1.0;")
            .is_empty()
    );
    assert!(
        with("#define DECLARE float k = iTime;\nDECLARE", "c.x = k;")
            .unwrap_err()
            .message
            .contains("not constant")
    );
}

#[test]
fn a_macro_can_have_a_slider_unless_a_constant_needs_it() {
    let glsl = "#define SPEED 2.0 // 0..4\n#define INK vec3(1, 0, 0) // 0..1\n#define COUNT 3 // 1..8\n\
        void mainImage(out vec4 c, in vec2 p) { float a[COUNT]; c = vec4(INK, SPEED); }";
    let mut effect = check(glsl).unwrap();
    assert_eq!(effect.warnings[0].position.unwrap().line, 3);
    for param in &mut effect.params {
        param.slide(0, 0.25);
    }
    assert_eq!(effect.tuned_text(), glsl.replace("2.0", "1.0").replace("(1,", "(0.25,"));
}

#[test]
fn an_effect_pays_only_for_the_helpers_that_it_calls_and_a_large_array_makes_it_heavy() {
    let flags = |value| {
        let common = "fn unused() -> vec4f { return behind(vec2f()) + previous(vec2f()); }";
        let wgsl = format!("{SIGNATURE} {{ return vec4f({value}); }}");
        let shader = fixture::check(&GHOST, &wgsl, Some(common)).unwrap().shader;
        [shader.reads_scene, shader.reads_history, shader.reads_distances, shader.is_heavy].map(u8::from)
    };
    assert_eq!(flags("sprite(ghost.uv)"), [0, 0, 0, 0]);
    assert_eq!(flags("unused()"), [1, 1, 0, 0]);
    assert_eq!(flags("edge_distance(ghost.uv)"), [0, 0, 1, 0]);
    assert_eq!(flags("array<f32, 4096>()[i32(ghost.time)]"), [0, 0, 0, 1]);
}

#[test]
fn an_image_past_the_limit_or_cut_short_is_refused_and_any_kind_of_png_is_read() {
    let png = |image: image::DynamicImage| {
        let mut bytes = std::io::Cursor::new(Vec::new());
        image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
        bytes.into_inner()
    };
    let wide = png(image::GrayImage::new(2049, 1).into());
    assert_eq!(
        Image::decode(wide.into()).unwrap_err(),
        "it is 2049 × 1 pixels, and an image is at most 2048 a side"
    );
    let deep = png(image::ImageBuffer::from_pixel(2048, 2, image::Luma([0x8080_u16])).into());
    assert!(Image::decode(deep[..deep.len() - 20].into()).unwrap_err().contains("cut short"));
    assert_eq!(Image::decode(deep.into()).unwrap().pixels[(2047, 1)].0, [128, 128, 128, 255]);
    assert!(Image::decode(b"\xff\xd8\xff\xe0 a JPEG"[..].into()).unwrap_err().contains("not a PNG"));
}

#[test]
fn a_range_may_have_three_dots_and_a_whole_number_s_slider_stays_whole() {
    let ends = |declaration, value| {
        let mut effect = check(&format!("{declaration}\n{SIGNATURE} {{ return vec4f({value}); }}")).unwrap();
        [0.0, 0.25, 1.0].map(|share| {
            effect.params[0].slide(0, share);
            effect.params[0].literal(0)
        })
    };
    for range in ["0..2", "0...2", "0…2", "0..=2", "0. .. 2."] {
        assert_eq!(ends(format!("const A = 0.5; // {range}"), "A"), ["0.0", "0.5", "2.0"], "{range}");
    }
    assert_eq!(ends("const A = 1; // 0..2.5".into(), "A * ghost.time"), ["0.0", "0.63", "2.5"]);
    assert_eq!(ends("const A = 1; // 0..2.5".into(), "f32(A / 2)"), ["0", "1", "2"]);
    assert_eq!(ends("const A = vec3(1, 0, 0); // 0..1".into(), "A, 1.0"), ["0.0", "0.25", "1.0"]);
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
    let effect = check(WITH_PARAMS).unwrap();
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
    assert_eq!(check(&expected).unwrap().shader, effect.shader);
}

#[test]
fn a_mangled_effect_gives_a_diagnostic_or_a_shader_whose_params_can_be_written_back() {
    let params = "var<private> A = 0.5; // 0..1\nvar<private> B = vec3f(0.1, 0.2, 0.3); // 0..1\nvar<private> C = 3; // -9..9\n";
    let body = format!("{SIGNATURE} {{ return vec4f(); }}");
    assert_mixed(mutations(&[params], 600).map(|params| {
        let wgsl = Source::new("", &format!("{params}\n{body}")).text;
        let Ok(mut effect) = check(&wgsl) else { return false };
        for param in &mut effect.params {
            param.slide(0, 1.0);
        }
        check(&effect.tuned_text()).unwrap();
        true
    }));
}

#[test]
fn mangled_glsl_gives_a_diagnostic_or_an_effect() {
    let glsl = "const float A = 0.5; // 0..1\nfloat t = iTime;\nvoid mainImage(out vec4 c, in vec2 p) {\n\n// a  b  c  d\n\nc.x = A * t;\n}\n";
    assert_mixed(mutations(&[glsl], 200).map(|glsl| check(&glsl).is_ok()));
}
