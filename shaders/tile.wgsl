// How an effect is run: a draw of one quad paints one tile, with a texel for each pixel that it will cover.
// Nothing here is for an effect to use.

// One draw's inputs. `Uniform` in `src/render/effects/tile.rs` must match it byte for byte.
// Each `to_` field is a scale in xy and an offset in zw, from `uv` to texture coordinates.
struct EffectTile {
    // The quad's left, top, right and bottom: in clip space, and as `uv`.
    corners: vec4f,
    uvs: vec4f,
    place: vec4f,
    to_stored: vec4f,
    to_scene: vec4f,
    scene_bounds: vec4f,
    to_history: vec4f,
    // The part that was painted on the frame before.
    history_uvs: vec4f,
    colour: vec3f,
    time: f32,
    delta: f32,
    pixel: f32,
    page: u32,
    // -1 for a mirrored axis, or else 1.
    mirror: vec2f,
    output: u32,
    is_screen: u32,
    values: array<vec4f, 3>,
    // The sliders' values.
    params: array<vec4f, 16>,
}

// What a tile is painted with, as `Output` in `src/render/effects/tile.rs`.
const OUTPUT_PICTURE = 0u;
const OUTPUT_SHOWN = 1u;
const OUTPUT_MARKED = 2u;
const OUTPUT_FAULTS = 3u;
const OUTPUT_FIRST_NUMBER = 4u;

@group(0) @binding(3) var<uniform> effect_tile: EffectTile;
@group(0) @binding(4) var effect_clamping: sampler;
@group(0) @binding(5) var effect_scene: texture_2d<f32>;
@group(0) @binding(6) var effect_history: texture_2d<f32>;
@group(0) @binding(7) var effect_image0: texture_2d<f32>;
@group(0) @binding(8) var effect_image1: texture_2d<f32>;
@group(0) @binding(9) var effect_image2: texture_2d<f32>;
@group(0) @binding(10) var effect_image3: texture_2d<f32>;
@group(1) @binding(0) var effect_distances: texture_2d<f32>;

// Where the sprite is in the atlas. Released effects could see these names, so they stay.
struct GhostSprite {
    page: u32,
    mip_level: f32,
    place: vec4f,
    to_stored: vec4f,
}

var<private> ghost_sprite: GhostSprite;
var<private> effect_uv: vec2f;
var<private> effect_light: vec3f;
var<private> effect_shown: vec4f;
var<private> effect_shows: bool;
// All of an effect's loops share this many iterations for each pixel.
var<private> effect_turns_left = 1024;

fn transformed(uv: vec2f, scale_and_offset: vec4f) -> vec2f {
    return uv * scale_and_offset.xy + scale_and_offset.zw;
}

// A call to this is put at the top of each of an effect's loops, so that none can hang the GPU.
fn effect_is_out_of_turns() -> bool {
    effect_turns_left -= 1;
    return effect_turns_left < 0;
}

struct EffectVertex {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn effect_vertex(@builtin(vertex_index) vertex_index: u32) -> EffectVertex {
    let is_far = vec2u(vertex_index & 1u, vertex_index >> 1u) == vec2u(1u);
    let corner = select(effect_tile.corners.xy, effect_tile.corners.zw, is_far);
    return EffectVertex(vec4f(corner, 0.0, 1.0), select(effect_tile.uvs.xy, effect_tile.uvs.zw, is_far));
}

struct EffectFragment {
    @location(0) picture: vec4f,
    // What `previous` will read. Only an effect that calls it has this second target.
    @location(1) history: vec4f,
}

// The fragment shader is generated. It calls this, then `effect`, and then `effect_end`.
fn effect_begin(uv: vec2f) {
    effect_uv = uv;
    ghost_sprite = GhostSprite(effect_tile.page, 0.0, effect_tile.place, effect_tile.to_stored);
}

// This tests the exponent's bits, since a compiler may assume that no float is NaN or infinite.
fn effect_is_finite(value: vec4f) -> vec4<bool> {
    return (bitcast<vec4u>(value) & vec4u(0x7f800000u)) != vec4u(0x7f800000u);
}

fn effect_end(result: vec4f) -> EffectFragment {
    // A NaN would stay in the history for good, and so would a number too large for its half floats.
    let history = select(vec4f(0.0), clamp(result, vec4f(-65000.0), vec4f(65000.0)), effect_is_finite(result));
    let is_shown = effect_shows && effect_tile.output != OUTPUT_PICTURE;
    let value = select(result, effect_shown, is_shown);
    let light = vec4f(select(effect_light, vec3f(0.0), is_shown), 0.0);
    // Effects work in straight alpha, and sprites are premultiplied, so that light is a colour with no alpha.
    let colour = saturate(value);
    var picture = vec4f(colour.rgb, 1.0) * colour.a + saturate(light);
    if effect_tile.output >= OUTPUT_MARKED {
        picture = effect_diagnosis(picture, value, light);
    }
    return EffectFragment(picture, history);
}

// The lab's outputs.
fn effect_diagnosis(picture: vec4f, value: vec4f, light: vec4f) -> vec4f {
    let is_nan = !all(effect_is_finite(value)) || !all(effect_is_finite(light));
    let is_capped = effect_turns_left < 0;
    if effect_tile.output == OUTPUT_MARKED {
        // The rest is greyed, so that no colour of the effect's own is taken for a mark. The screen's is left
        // out, so that the sprites' marks show through it.
        var marked = select(vec4f(vec3f(luma(picture.rgb) * 0.6), picture.a), vec4f(0.0), effect_tile.is_screen != 0u);
        // What is out of range by less than half a level cannot be seen.
        marked = select(marked, vec4f(1.0, 0.8, 0.0, 1.0), any(abs(value - 0.5) > vec4f(0.502)));
        marked = select(marked, vec4f(0.0, 1.0, 1.0, 1.0), is_capped);
        return select(marked, vec4f(1.0, 0.0, 1.0, 1.0), is_nan);
    }
    if effect_tile.output == OUTPUT_FAULTS {
        return vec4f(f32(is_nan), f32(is_capped), f32(effect_shows), 1.0);
    }
    // One number, whole, with a byte in each channel: the value's four, and then the light's three.
    let index = effect_tile.output - OUTPUT_FIRST_NUMBER;
    let four = select(value, light, index >= 4u);
    let two = select(four.xy, four.zw, (index & 2u) != 0u);
    let bits = bitcast<u32>(select(two.x, two.y, (index & 1u) != 0u));
    return vec4f((vec4u(bits) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(0xffu)) / 255.0;
}
