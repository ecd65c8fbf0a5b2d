// The entry points for a frame that shows a ghost effect. Other frames never run this code.

const SCARED = 0x4000u;
const DEAD = 0x8000u;
// The quad is this many times as wide as the ghost, which leaves room for glows and trails.
const PADDING = 2.0;

struct HauntedCorner {
    @builtin(position) position: vec4f,
    // For a ghost, its own coordinates rather than the page's.
    @location(0) uv: vec2f,
    @location(1) tint: vec4f,
    @location(2) @interpolate(flat, either) page: u32,
    @location(3) @interpolate(flat, either) flash: f32,
    @location(4) @interpolate(flat, either) clip: vec4f,
    // Its heading and seed, its frame and mode, its width, and its clock.
    @location(5) @interpolate(flat, either) ghost: vec4i,
}

@vertex
fn haunted_vertex(@builtin(vertex_index) vertex: u32, sprite: Instance) -> HauntedCorner {
    var corner = place_corner(vertex, sprite);
    if (sprite.bits.y & (SCARED | DEAD)) != 0u {
        let side = abs(f32(sprite.rect.z));
        corner.uv = (strip_corner(vertex) - 0.5) * PADDING + 0.5;
        corner.position = to_clip_space((vec2f(sprite.rect.xy) + corner.uv * side) / STEPS_PER_UNIT);
    }
    let ghost = vec4i(vec2i(sprite.bits), sprite.rect.zw);
    return HauntedCorner(corner.position, corner.uv, corner.tint, corner.page, corner.flash, corner.clip, ghost);
}

fn haunt(corner: HauntedCorner) -> vec4f {
    let bits = vec2u(corner.ghost.xy);
    let frame = atlas_frame(bits.y & 0xfffu);
    let texels = frame.place.z * f32(textureDimensions(atlas_pages).x) / (frame.trim.z - frame.trim.x);
    let pixels = abs(f32(corner.ghost.z)) / STEPS_PER_UNIT * scene.pixels_per_unit;
    ghost_sprite = GhostSprite(frame, max(log2(texels / pixels) + MIP_BIAS, 0.0), corner.ghost.z < 0);

    let heading = f32((bits.x >> 8u) & 0xfu) * (TAU / 16.0);
    var ghost: Ghost;
    ghost.uv = corner.uv;
    ghost.time = scene.time;
    ghost.colour = corner.tint.rgb / max(corner.tint.a, 0.001);
    ghost.heading = vec2f(cos(heading), sin(heading));
    ghost.seed = f32(bits.x & 0xffu) / 256.0;

    var colour: vec4f;
    if (bits.y & SCARED) != 0u {
        ghost.scare = f32(corner.ghost.w) / 32767.0;
        colour = scared_own_effect(ghost);
    } else {
        ghost.dead_for = f32(corner.ghost.w) / 120.0;
        colour = dead_own_effect(ghost);
    }
    colour = saturate(colour);
    return vec4f(colour.rgb, 1.0) * colour.a * corner.tint.a;
}

@fragment
fn haunted_fragment(corner: HauntedCorner) -> @location(0) vec4f {
    // Sampled before the branch, where derivatives are still defined.
    var colour = shade(Corner(corner.position, corner.uv, corner.tint, corner.page, corner.flash, corner.clip));
    if (u32(corner.ghost.y) & (SCARED | DEAD)) != 0u {
        colour = haunt(corner);
    }
    return clipped(colour, corner.position.xy, corner.clip);
}
