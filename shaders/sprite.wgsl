// Draws every sprite of a frame: each instance is a quad, made of a four-vertex strip. `atlas.wgsl` comes before this.

// Pipeline constants, which `Variant` in `src/render/sprite_pipelines.rs` sets. What is off is compiled away.
override TURNS: bool;
override LIGHTS: bool;
override FLASHES: bool;
override CLIPS_PIXELS: bool;
override COUNTS_LAYERS: bool;

const CANVAS = vec2f(1280.0, 720.0);
const FULL_TURN = 6.2831853;
const PAGE_SIDE = 2048.0;
// The texels to a pixel from which each smaller mip level is used. They lean toward the sharper of two.
const MIP_THRESHOLDS = vec3f(1.0, 2.0, 4.0) * 1.6817928;

// The packing of an instance, as in `src/canvas/instance.rs`.
const STEPS_PER_UNIT = 16.0;
const ANGLE_STEPS = 4096.0;
const LOW_12_BITS = 0xfffu;
const LIT = 0x1000u;
const FLASH = 0x2000u;

struct Viewport {
    // The left, top, right and bottom edges, in canvas units.
    clip: vec4f,
    ambient: vec4f,
}

struct Light {
    centre: vec2f,
    radius: f32,
    viewport: u32,
    colour: vec4f,
}

// What all the sprites of a frame share. `src/render/globals.rs` must match it byte for byte.
struct Globals {
    pixels_per_unit: f32,
    light_count: u32,
    viewports: array<Viewport, 16>,
    lights: array<Light, 48>,
}

@group(0) @binding(3) var<uniform> globals: Globals;

// The vertex attributes, as `VERTEX_LAYOUTS` in `src/render/sprite_pipelines.rs` lays them out.
struct Instance {
    // The top left corner and the size, in steps. A negative side mirrors the sprite.
    @location(0) corner: vec2i,
    @location(1) size: vec2i,
    // x holds the angle in its low 12 bits, and the viewport above. y holds the atlas region, and the flags above.
    @location(2) bits: vec2u,
    @location(3) tint: vec4f,
}

// The rasteriser interpolates these across the quad. None is `flat`: on a software adapter, one flat value makes each
// sprite about a third slower.
struct VertexOutput {
    @builtin(position) position: vec4f,
    // xy is the texture coordinate. z is the page plus 0.25, or plus 0.75 for a flash, so that no error in
    // interpolating it can change the page or the flag.
    @location(0) atlas_coords: vec3f,
    @location(1) tint: vec4f,
    // How far the point is inside each of its viewport's four edges.
    @location(2) edge_distances: vec4f,
}

// Vertices 0 to 3 are the corners (0, 0), (1, 0), (0, 1) and (1, 1), so the quad needs no buffer of its own.
fn quad_corner(vertex_index: u32) -> vec2f {
    return vec2f(vec2u(vertex_index & 1u, vertex_index >> 1u));
}

// Clip space runs from -1 to 1 with y upward, and the canvas has y downward.
fn to_clip_space(point: vec2f) -> vec4f {
    return vec4f((point / CANVAS * 2.0 - 1.0) * vec2f(1.0, -1.0), 0.0, 1.0);
}

fn light_at(point: vec2f, viewport: u32) -> vec3f {
    var sum = globals.viewports[viewport].ambient.rgb;
    for (var index = 0u; index < globals.light_count; index++) {
        let light = globals.lights[index];
        let offset = (point - light.centre) / light.radius;
        let falloff = max(1.0 - dot(offset, offset), 0.0);
        sum += light.colour.rgb * select(0.0, falloff * falloff, light.viewport == viewport);
    }
    return sum;
}

// A flat sprite has one mip level all over, so it is chosen here and not from derivatives at every pixel.
fn mip_level(region: AtlasFrame, units: vec2f) -> u32 {
    let texels_per_pixel = region.place.zw * PAGE_SIDE / max(units * globals.pixels_per_unit, vec2f(0.01));
    return u32(dot(step(MIP_THRESHOLDS, vec3f(max(texels_per_pixel.x, texels_per_pixel.y))), vec3f(1.0)));
}

@vertex
fn sprite_vertex(@builtin(vertex_index) vertex_index: u32, instance: Instance) -> VertexOutput {
    let region = atlas_frame(instance.bits.y & LOW_12_BITS);
    let viewport = instance.bits.x >> 12u;
    let clip = globals.viewports[viewport].clip;
    let size = vec2f(instance.size) / STEPS_PER_UNIT;
    let centre = vec2f(instance.corner) / STEPS_PER_UNIT + abs(size) * 0.5;
    var corner = quad_corner(vertex_index);

    // The quad covers only the trimmed region, so clear margins cost no pixels.
    let extent = (region.trim.zw - region.trim.xy) * size;
    let from_centre = (select(region.trim.xy, region.trim.zw, corner > vec2f(0.5)) - 0.5) * size;
    let angle_steps = instance.bits.x & LOW_12_BITS;
    var point = centre + from_centre;
    if TURNS && angle_steps != 0u {
        let angle = f32(angle_steps) * (FULL_TURN / ANGLE_STEPS);
        point = centre + from_centre * cos(angle) + vec2f(-from_centre.y, from_centre.x) * sin(angle);
    } else {
        // A scissor cannot change within a draw. An upright quad is clipped by moving its corners in.
        let inside = clamp(point, clip.xy, max(clip.xy, clip.zw));
        corner += (inside - point) / extent;
        point = inside;
    }

    var tint = instance.tint;
    if LIGHTS && (instance.bits.y & LIT) != 0u {
        tint = vec4f(tint.rgb * light_at(point, viewport), tint.a);
    }
    let level = atlas_frame_at_level(instance.bits.y & LOW_12_BITS, mip_level(region, abs(extent)));
    let uv = level.place.xy + corner * level.place.zw;
    let page = f32(level.page) + select(0.25, 0.75, (instance.bits.y & FLASH) != 0u);
    return VertexOutput(to_clip_space(point), vec3f(uv, page), tint, vec4f(point - clip.xy, clip.zw - point));
}

@fragment
fn sprite_fragment(in: VertexOutput) -> @location(0) vec4f {
    if COUNTS_LAYERS {
        return vec4f(1.0 / 255.0, 0.0, 0.0, 0.0);
    }
    var texel = textureSampleLevel(atlas_pages, atlas_sampler, in.atlas_coords.xy, u32(in.atlas_coords.z), 0.0);
    if FLASHES {
        // Premultiplied white has its alpha in every channel, so a flash raises each channel to the alpha.
        texel = max(texel, vec4f(texel.a * step(0.5, fract(in.atlas_coords.z))));
    }
    if CLIPS_PIXELS {
        // Blending a premultiplied zero changes nothing, so no `discard` is needed.
        let nearest = min(in.edge_distances.xy, in.edge_distances.zw);
        texel = select(vec4f(0.0), texel, min(nearest.x, nearest.y) >= 0.0);
    }
    return texel * in.tint;
}
