// Draws every sprite of a frame: each instance is a quad, made of a four-vertex strip. `atlas.wgsl` comes before this.

const CANVAS = vec2f(1280.0, 720.0);
const FULL_TURN = 6.2831853;
// A negative bias leans toward the sharper of two mip levels.
const MIP_BIAS = -0.25;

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

// The vertex attributes, as `INSTANCE_LAYOUT` in `src/render/pipelines.rs` lays them out.
struct Instance {
    // The top left corner, then the size, in steps. A negative side mirrors the sprite.
    @location(0) rect: vec4i,
    // x holds the angle in its low 12 bits, and the viewport above. y holds the atlas region, and the flags above.
    @location(1) bits: vec2u,
    @location(2) tint: vec4f,
}

// The rasteriser interpolates these across the quad. None is `flat`: on a software adapter, one flat value makes each
// sprite about a third slower.
struct VertexOutput {
    @builtin(position) position: vec4f,
    // xy is the texture coordinate, and w the mip level. z is the page plus 0.25, or plus 0.75 for a flash, so that no
    // error in interpolating it can change the page or the flag.
    @location(0) atlas_coords: vec4f,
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

fn distances_inside(point: vec2f, viewport: u32) -> vec4f {
    let clip = globals.viewports[viewport].clip;
    return vec4f(point - clip.xy, clip.zw - point);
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
fn mip_level(region: AtlasFrame, size: vec2f) -> f32 {
    let pixels = (region.trim.zw - region.trim.xy) * size * globals.pixels_per_unit;
    let texels_per_pixel = region.place.zw * vec2f(textureDimensions(atlas_pages)) / max(pixels, vec2f(0.01));
    return max(round(log2(max(texels_per_pixel.x, texels_per_pixel.y)) + MIP_BIAS), 0.0);
}

@vertex
fn sprite_vertex(@builtin(vertex_index) vertex_index: u32, instance: Instance) -> VertexOutput {
    let region = atlas_frame(instance.bits.y & LOW_12_BITS);
    let viewport = instance.bits.x >> 12u;
    let corner = quad_corner(vertex_index);
    let size = vec2f(instance.rect.zw);

    // The quad covers only the trimmed region, so clear margins cost no pixels.
    var from_centre = (select(region.trim.xy, region.trim.zw, corner > vec2f(0.5)) - 0.5) * size;
    let angle_steps = instance.bits.x & LOW_12_BITS;
    // An upright sprite skips the sine, which keeps its edges exact.
    if angle_steps != 0u {
        let angle = f32(angle_steps) * (FULL_TURN / ANGLE_STEPS);
        from_centre = from_centre * cos(angle) + vec2f(-from_centre.y, from_centre.x) * sin(angle);
    }
    let point = (vec2f(instance.rect.xy) + abs(size) * 0.5 + from_centre) / STEPS_PER_UNIT;

    var tint = instance.tint;
    if (instance.bits.y & LIT) != 0u {
        tint = vec4f(tint.rgb * light_at(point, viewport), tint.a);
    }
    let uv = region.place.xy + corner * region.place.zw;
    let page = f32(region.page) + select(0.25, 0.75, (instance.bits.y & FLASH) != 0u);
    let atlas_coords = vec4f(uv, page, mip_level(region, abs(size) / STEPS_PER_UNIT));
    return VertexOutput(to_clip_space(point), atlas_coords, tint, distances_inside(point, viewport));
}

// A scissor cannot change within a draw, so each sprite is clipped to its own viewport here. Blending a premultiplied
// zero changes nothing, so no `discard` is needed.
fn clipped(colour: vec4f, distances: vec4f) -> vec4f {
    return select(vec4f(0.0), colour, min(min(distances.x, distances.y), min(distances.z, distances.w)) > 0.0);
}

fn shade(atlas_coords: vec4f, tint: vec4f) -> vec4f {
    let texel = textureSampleLevel(atlas_pages, atlas_sampler, atlas_coords.xy, u32(atlas_coords.z), atlas_coords.w);
    // Premultiplied white has its alpha in every channel, so a flash raises each channel to the alpha.
    let flash = step(0.5, fract(atlas_coords.z));
    return max(texel, vec4f(texel.a * flash)) * tint;
}

@fragment
fn sprite_fragment(in: VertexOutput) -> @location(0) vec4f {
    return clipped(shade(in.atlas_coords, in.tint), in.edge_distances);
}
