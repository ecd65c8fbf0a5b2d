// The entry points for a frame that shows a ghost effect. Other frames never run this code.
//
// `Effects::whole_shader` joins this file to `sprite.wgsl`, the prelude and the two effects. It generates
// `read_params`, and renames each file's `effect` to `scared_own_effect` or `dead_own_effect`.

// The packing of a ghost's instance, as in `Instance::set_effect`.
const SCARED = 0x4000u;
const DEAD = 0x8000u;
const STEPS_PER_SCARE = 32767.0;
const DEAD_STEPS_PER_SECOND = 120.0;
// The quad is this many times as wide as the ghost, which leaves room for glows and trails.
const PADDING = 2.0;

// All of an effect's loops share this many iterations for each pixel.
var<private> loop_turns_left = 1024;

// A call to this is put at the top of each of an effect's loops, so that none can hang the GPU.
fn is_out_of_loop_turns() -> bool {
    loop_turns_left -= 1;
    return loop_turns_left < 0;
}

struct EffectVertexOutput {
    @builtin(position) position: vec4f,
    // The first three are as in `VertexOutput`, except that a ghost's `atlas_coords.xy` is its own `Ghost.uv`.
    @location(0) atlas_coords: vec4f,
    @location(1) tint: vec4f,
    @location(2) edge_distances: vec4f,
    // These two go to `GhostSprite`. GL takes a flat value from the last vertex, not the first, so `either` is needed.
    @location(3) @interpolate(flat, either) place: vec4f,
    @location(4) @interpolate(flat, either) to_stored: vec4f,
    // The ghost's heading in xy, its seed in z and its clock in w.
    @location(5) @interpolate(flat, either) ghost: vec4f,
    // `SCARED`, `DEAD`, or zero for an ordinary sprite.
    @location(6) @interpolate(flat, either) effect: u32,
}

@vertex
fn effect_vertex(@builtin(vertex_index) vertex_index: u32, instance: Instance) -> EffectVertexOutput {
    let plain = quad_vertex(vertex_index, instance);
    let effect = instance.bits.y & (SCARED | DEAD);
    if effect == 0u {
        return EffectVertexOutput(
            plain.position, plain.atlas_coords, plain.tint, plain.edge_distances, vec4f(), vec4f(), vec4f(), effect,
        );
    }

    let region = atlas_frame(instance.bits.y & LOW_12_BITS);
    let side = abs(f32(instance.rect.z)) / STEPS_PER_UNIT;
    let uv = (quad_corner(vertex_index) - 0.5) * PADDING + 0.5;
    let point = vec2f(instance.rect.xy) / STEPS_PER_UNIT + uv * side;
    let stored_size = region.trim.zw - region.trim.xy;
    // A scale and an offset, which turn u into 1 - u for a mirrored ghost.
    let mirror = select(vec4f(1.0, 1.0, 0.0, 0.0), vec4f(-1.0, 1.0, 1.0, 0.0), instance.rect.z < 0);

    // A ghost is upright and square, so its heading and seed are packed in the angle, and its clock in the height.
    let heading = f32((instance.bits.x >> 8u) & 0xfu) * (TAU / 16.0);
    let seed = f32(instance.bits.x & 0xffu) / 256.0;
    let clock = f32(instance.rect.w) / select(DEAD_STEPS_PER_SECOND, STEPS_PER_SCARE, effect == SCARED);
    return EffectVertexOutput(
        to_clip_space(point),
        vec4f(uv, plain.atlas_coords.z, mip_level(region, vec2f(side))),
        plain.tint,
        distances_inside(point, instance.bits.x >> 12u),
        region.place,
        vec4f(mirror.xy, mirror.zw - region.trim.xy) / stored_size.xyxy,
        vec4f(cos(heading), sin(heading), seed, clock),
        effect,
    );
}

fn run_effect(in: EffectVertexOutput) -> vec4f {
    ghost_sprite = GhostSprite(u32(in.atlas_coords.z), in.atlas_coords.w, in.place, in.to_stored);
    read_params();
    var ghost: Ghost;
    ghost.uv = in.atlas_coords.xy;
    ghost.time = globals.time;
    ghost.colour = in.tint.rgb / max(in.tint.a, 0.001);
    ghost.heading = in.ghost.xy;
    ghost.seed = in.ghost.z;

    var colour: vec4f;
    if in.effect == SCARED {
        ghost.scare = in.ghost.w;
        colour = scared_own_effect(ghost);
    } else {
        ghost.dead_for = in.ghost.w;
        colour = dead_own_effect(ghost);
    }
    // Effects work in straight alpha, and the blend state takes premultiplied.
    colour = saturate(colour);
    return vec4f(colour.rgb, 1.0) * colour.a * in.tint.a;
}

@fragment
fn effect_fragment(in: EffectVertexOutput) -> @location(0) vec4f {
    if in.effect != 0u {
        return clipped(run_effect(in), in.edge_distances);
    }
    return clipped(shade(in.atlas_coords, in.tint), in.edge_distances);
}
