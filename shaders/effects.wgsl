// The entry points for a frame that shows a ghost effect. Other frames never run this code.

const SCARED = 0x4000u;
const DEAD = 0x8000u;
// The quad is this many times as wide as the ghost, which leaves room for glows and trails.
const PADDING = 2.0;
const STEPS_PER_SCARE = 32767.0;
const DEAD_STEPS_PER_SECOND = 120.0;

// All of an effect's loops together may go round this often for a pixel.
var<private> loop_turns_left = 1024;

// Asked at the top of each of an effect's loops, so that none can hang the GPU.
fn is_out_of_loop_turns() -> bool {
    loop_turns_left -= 1;
    return loop_turns_left < 0;
}

struct HauntedCorner {
    @builtin(position) position: vec4f,
    // As in `Corner`, but a ghost has its own coordinates, the page, and its mipmap level.
    @location(0) source: vec4f,
    @location(1) tint: vec4f,
    @location(2) inset: vec4f,
    @location(3) @interpolate(flat, either) place: vec4f,
    @location(4) @interpolate(flat, either) to_stored: vec4f,
    // Its heading, its seed and its clock.
    @location(5) @interpolate(flat, either) ghost: vec4f,
    @location(6) @interpolate(flat, either) effect: u32,
}

@vertex
fn haunted_vertex(@builtin(vertex_index) vertex: u32, sprite: Instance) -> HauntedCorner {
    let plain = place_corner(vertex, sprite);
    let effect = sprite.bits.y & (SCARED | DEAD);
    if effect == 0u {
        return HauntedCorner(plain.position, plain.source, plain.tint, plain.inset, vec4f(), vec4f(), vec4f(), effect);
    }

    let frame = atlas_frame(sprite.bits.y & 0xfffu);
    let side = abs(f32(sprite.rect.z)) / STEPS_PER_UNIT;
    let uv = (strip_corner(vertex) - 0.5) * PADDING + 0.5;
    let at = vec2f(sprite.rect.xy) / STEPS_PER_UNIT + uv * side;
    let stored_size = frame.trim.zw - frame.trim.xy;
    let mirror = select(vec4f(1.0, 1.0, 0.0, 0.0), vec4f(-1.0, 1.0, 1.0, 0.0), sprite.rect.z < 0);

    let heading = f32((sprite.bits.x >> 8u) & 0xfu) * (TAU / 16.0);
    let seed = f32(sprite.bits.x & 0xffu) / 256.0;
    let clock = f32(sprite.rect.w) / select(DEAD_STEPS_PER_SECOND, STEPS_PER_SCARE, effect == SCARED);
    return HauntedCorner(
        to_clip_space(at),
        vec4f(uv, plain.source.z, mip_level(frame, vec2f(side))),
        plain.tint,
        inset(at, sprite.bits.x >> 12u),
        frame.place,
        vec4f(mirror.xy, mirror.zw - frame.trim.xy) / stored_size.xyxy,
        vec4f(cos(heading), sin(heading), seed, clock),
        effect,
    );
}

fn haunt(corner: HauntedCorner) -> vec4f {
    ghost_sprite = GhostSprite(u32(corner.source.z), corner.source.w, corner.place, corner.to_stored);
    // Generated, from the values that the effects mark with a range.
    read_knobs();
    var ghost: Ghost;
    ghost.uv = corner.source.xy;
    ghost.time = scene.time;
    ghost.colour = corner.tint.rgb / max(corner.tint.a, 0.001);
    ghost.heading = corner.ghost.xy;
    ghost.seed = corner.ghost.z;

    var colour: vec4f;
    if corner.effect == SCARED {
        ghost.scare = corner.ghost.w;
        colour = scared_own_effect(ghost);
    } else {
        ghost.dead_for = corner.ghost.w;
        colour = dead_own_effect(ghost);
    }
    colour = saturate(colour);
    return vec4f(colour.rgb, 1.0) * colour.a * corner.tint.a;
}

@fragment
fn haunted_fragment(corner: HauntedCorner) -> @location(0) vec4f {
    if corner.effect != 0u {
        return clipped(haunt(corner), corner.inset);
    }
    return clipped(shade(corner.source, corner.tint), corner.inset);
}
