// The helpers, which every effect can call. `docs/shaders.md` is the reference.

const PI = 3.14159265;
const TAU = 6.2831853;

// The sprite's picture at `uv`: untinted, in straight alpha, and clear outside the picture.
fn sprite(uv: vec2f) -> vec4f {
    let stored = transformed(uv, ghost_sprite.to_stored);
    let at = ghost_sprite.place.xy + saturate(stored) * ghost_sprite.place.zw;
    let texel = textureSampleLevel(atlas_pages, atlas_sampler, at, ghost_sprite.page, 0.0);
    return select(vec4f(0.0), vec4f(texel.rgb / max(texel.a, 0.001), texel.a), all(stored == saturate(stored)));
}

// What lies under the sprite at `uv`, without the sprite.
fn behind(uv: vec2f) -> vec4f {
    let at = clamp(transformed(uv, effect_tile.to_scene), effect_tile.scene_bounds.xy, effect_tile.scene_bounds.zw);
    return vec4f(textureSampleLevel(effect_scene, effect_clamping, at, 0.0).rgb, 1.0);
}

// The whole picture, for an effect on the screen.
fn scene(uv: vec2f) -> vec4f {
    return behind(uv);
}

// What this effect returned at `uv` for this sprite on the frame before. It starts clear.
fn previous(uv: vec2f) -> vec4f {
    let texel = textureSampleLevel(effect_history, effect_clamping, transformed(uv, effect_tile.to_history), 0.0);
    let was_painted = all(uv >= effect_tile.history_uvs.xy) && all(uv <= effect_tile.history_uvs.zw);
    return select(vec4f(0.0), texel, was_painted);
}

// `image0.png` to `image3.png`, in straight alpha and repeating. One that has no file is grey clouds.
fn image(index: u32, uv: vec2f) -> vec4f {
    switch index {
        case 0u: { return textureSampleLevel(effect_image0, atlas_sampler, uv, 0.0); }
        case 1u: { return textureSampleLevel(effect_image1, atlas_sampler, uv, 0.0); }
        case 2u: { return textureSampleLevel(effect_image2, atlas_sampler, uv, 0.0); }
        case 3u: { return textureSampleLevel(effect_image3, atlas_sampler, uv, 0.0); }
        default: { return vec4f(0.0); }
    }
}

// How far `uv` is from the sprite's outline, in `uv` units. It is negative inside.
fn edge_distance(uv: vec2f) -> f32 {
    let at = (uv - 0.5) * effect_tile.mirror;
    let beyond = length(max(abs(at) - 1.0, vec2f(0.0)));
    return textureSampleLevel(effect_distances, effect_clamping, at * 0.5 + 0.5, 0.0).r + beyond;
}

// Adds light to this pixel, whatever alpha the effect returns.
fn add_light(colour: vec3f) {
    effect_light += colour;
}

// In the lab, shows `value` in place of the effect's result. In a game it does nothing.
fn show(value: vec4f) {
    effect_shown = value;
    effect_shows = true;
}

// `top` laid over `bottom`, all in straight alpha.
fn over(top: vec4f, bottom: vec4f) -> vec4f {
    let alpha = top.a + bottom.a * (1.0 - top.a);
    return vec4f(mix(bottom.rgb, top.rgb, top.a / max(alpha, 0.001)), alpha);
}

// A random-looking number from 0 to 1, fixed for each whole-numbered cell that `at` falls in.
fn hash(at: vec2f) -> f32 {
    let cell = bitcast<vec2u>(vec2i(floor(at)));
    var bits = (cell.x + cell.y * 0x9e3779b9u + 1u) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 15u)) * 0xc2b2ae35u;
    return f32((bits ^ (bits >> 16u)) >> 8u) / 16777216.0;
}

// Smooth noise from 0 to 1, with about one bump to a unit.
fn noise(at: vec2f) -> f32 {
    let share = smoothstep(vec2f(0.0), vec2f(1.0), fract(at));
    let top = mix(hash(at), hash(at + vec2f(1.0, 0.0)), share.x);
    let bottom = mix(hash(at + vec2f(0.0, 1.0)), hash(at + 1.0), share.x);
    return mix(top, bottom, share.y);
}

// Three layers of noise, each twice as fine as the last: clouds and smoke. From 0 to 1.
fn fbm(at: vec2f) -> f32 {
    return (noise(at) * 4.0 + noise(at * 2.0 + 17.0) * 2.0 + noise(at * 4.0 + 43.0)) / 7.0;
}

// `at` turned clockwise about the origin, by an angle in radians.
fn rotate(at: vec2f, angle: f32) -> vec2f {
    return at * cos(angle) + vec2f(-at.y, at.x) * sin(angle);
}

// The hue goes once round the rainbow, from red, for each whole number.
fn hsv(hue: f32, saturation: f32, value: f32) -> vec3f {
    let pure = saturate(abs(fract(hue + vec3f(1.0, 2.0 / 3.0, 1.0 / 3.0)) * 6.0 - 3.0) - 1.0);
    return value * mix(vec3f(1.0), pure, saturation);
}

// How bright a colour looks, from 0 to 1.
fn luma(colour: vec3f) -> f32 {
    return dot(colour, vec3f(0.299, 0.587, 0.114));
}
