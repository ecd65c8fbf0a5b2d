// What a ghost effect can use. `docs/shaders.md` is the reference.

const PI = 3.14159265;
const TAU = 6.2831853;

struct Ghost {
    // (0, 0) is the sprite's top left and (1, 1) its bottom right. The effect runs from -0.5 to 1.5.
    uv: vec2f,
    // Seconds of play. It stops while the game is paused.
    time: f32,
    // How far the scare has run, from 0 to 1. It is 0 for a dead ghost.
    scare: f32,
    // Seconds since it died. It is 0 for a scared ghost.
    dead_for: f32,
    // The colour that it has when it is normal.
    colour: vec3f,
    // The way that it is going: a unit vector, with y downward.
    heading: vec2f,
    // From 0 to 1, fixed for each ghost.
    seed: f32,
}

struct GhostSprite {
    page: u32,
    mip_level: f32,
    place: vec4f,
    // A scale and an offset, from the whole picture to the part of it that is stored.
    to_stored: vec4f,
}

var<private> ghost_sprite: GhostSprite;

// The ghost's picture at `uv`: untinted, in straight alpha, and clear outside the picture.
fn sprite(uv: vec2f) -> vec4f {
    let stored = uv * ghost_sprite.to_stored.xy + ghost_sprite.to_stored.zw;
    let at = ghost_sprite.place.xy + saturate(stored) * ghost_sprite.place.zw;
    let texel = textureSampleLevel(atlas_pages, atlas_sampler, at, ghost_sprite.page, ghost_sprite.mip_level);
    return select(vec4f(0.0), vec4f(texel.rgb / max(texel.a, 0.001), texel.a), all(stored == saturate(stored)));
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
