// Every sprite of a frame: a four-vertex strip, instanced. `src/canvas/instance.rs` packs what this unpacks.

const CANVAS = vec2f(1280.0, 720.0);
const STEPS_PER_UNIT = 16.0;
const FULL_TURN = 6.2831853;
const LIT = 0x1000u;
const FLASH = 0x2000u;
// Leans toward the sharper of two mipmaps.
const MIP_BIAS = -0.25;

struct Viewport {
    // Left, top, right and bottom, in canvas units.
    clip: vec4f,
    ambient: vec4f,
}

struct Light {
    centre: vec2f,
    radius: f32,
    viewport: u32,
    colour: vec4f,
}

struct Scene {
    pixels_per_unit: f32,
    time: f32,
    light_count: u32,
    viewports: array<Viewport, 16>,
    lights: array<Light, 48>,
    // The scared effect's, then the dead one's.
    knobs: array<vec4f, 32>,
}

@group(0) @binding(3) var<uniform> scene: Scene;

struct Instance {
    // The top left corner, then the size. A negative side mirrors the picture.
    @location(0) rect: vec4i,
    // The angle and the viewport, then the frame and the mode.
    @location(1) bits: vec2u,
    @location(2) tint: vec4f,
}

// Nothing here is `flat`: on a software adapter, one flat value makes each sprite about a third slower.
struct Corner {
    @builtin(position) position: vec4f,
    // The place on the page; the page plus a quarter, or three quarters for a flash; and the mipmap.
    @location(0) source: vec4f,
    @location(1) tint: vec4f,
    // How far it is inside each of its viewport's four edges.
    @location(2) inset: vec4f,
}

fn strip_corner(vertex: u32) -> vec2f {
    return vec2f(vec2u(vertex & 1u, vertex >> 1u));
}

fn to_clip_space(at: vec2f) -> vec4f {
    return vec4f((at / CANVAS * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}

fn inset(at: vec2f, viewport: u32) -> vec4f {
    let clip = scene.viewports[viewport].clip;
    return vec4f(at - clip.xy, clip.zw - at);
}

fn light_at(at: vec2f, viewport: u32) -> vec3f {
    var sum = scene.viewports[viewport].ambient.rgb;
    for (var index = 0u; index < scene.light_count; index++) {
        let light = scene.lights[index];
        let away = (at - light.centre) / light.radius;
        let near = max(1.0 - dot(away, away), 0.0);
        sum += light.colour.rgb * select(0.0, near * near, light.viewport == viewport);
    }
    return sum;
}

// It is the same all over a flat sprite, so no pixel has to work it out.
fn mip_level(frame: AtlasFrame, size: vec2f) -> f32 {
    let pixels = (frame.trim.zw - frame.trim.xy) * size * scene.pixels_per_unit;
    let shrink = frame.place.zw * vec2f(textureDimensions(atlas_pages)) / max(pixels, vec2f(0.01));
    return max(round(log2(max(shrink.x, shrink.y)) + MIP_BIAS), 0.0);
}

fn place_corner(vertex: u32, sprite: Instance) -> Corner {
    let frame = atlas_frame(sprite.bits.y & 0xfffu);
    let viewport = sprite.bits.x >> 12u;
    let corner = strip_corner(vertex);
    let size = vec2f(sprite.rect.zw);

    var from_centre = (select(frame.trim.xy, frame.trim.zw, corner > vec2f(0.5)) - 0.5) * size;
    let turn = sprite.bits.x & 0xfffu;
    // An upright sprite skips the sine, which keeps its edges exact.
    if turn != 0u {
        let angle = f32(turn) * (FULL_TURN / 4096.0);
        from_centre = from_centre * cos(angle) + vec2f(-from_centre.y, from_centre.x) * sin(angle);
    }
    let at = (vec2f(sprite.rect.xy) + abs(size) * 0.5 + from_centre) / STEPS_PER_UNIT;

    var tint = sprite.tint;
    if (sprite.bits.y & LIT) != 0u {
        tint = vec4f(tint.rgb * light_at(at, viewport), tint.a);
    }
    let uv = frame.place.xy + corner * frame.place.zw;
    let page = f32(frame.page) + select(0.25, 0.75, (sprite.bits.y & FLASH) != 0u);
    let source = vec4f(uv, page, mip_level(frame, abs(size) / STEPS_PER_UNIT));
    return Corner(to_clip_space(at), source, tint, inset(at, viewport));
}

// A scissor cannot change within a draw, so each sprite is clipped to its own viewport here.
fn clipped(colour: vec4f, inset: vec4f) -> vec4f {
    return select(vec4f(0.0), colour, min(min(inset.x, inset.y), min(inset.z, inset.w)) > 0.0);
}

fn shade(source: vec4f, tint: vec4f) -> vec4f {
    let texel = textureSampleLevel(atlas_pages, atlas_sampler, source.xy, u32(source.z), source.w);
    // The texels are premultiplied, so their alpha is the white of their shape.
    return max(texel, vec4f(texel.a * step(0.5, fract(source.z)))) * tint;
}

@vertex
fn sprite_vertex(@builtin(vertex_index) vertex: u32, sprite: Instance) -> Corner {
    return place_corner(vertex, sprite);
}

@fragment
fn sprite_fragment(corner: Corner) -> @location(0) vec4f {
    return clipped(shade(corner.source, corner.tint), corner.inset);
}
