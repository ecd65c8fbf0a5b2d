// Watching eyes: `to_clara` says where she is. The nearer she comes, the wider they open and the harder it shakes.

const EYE = 0.125; // 0.05..0.2
const PANIC_TILES = 4.0; // 1..10
const SKIN = vec3f(0.3, 0.4, 1.0); // 0..1
const INK = vec3f(0.08, 0.05, 0.22);

fn disc(ghost: Ghost, from_centre: vec2f, radius: f32, colour: vec3f) -> vec4f {
    return vec4f(colour, saturate(0.5 + (radius - length(from_centre)) / ghost.pixel));
}

fn effect(ghost: Ghost) -> vec4f {
    let look = ghost.to_clara / max(length(ghost.to_clara), 0.5);
    let panic = 1.0 - smoothstep(0.5, PANIC_TILES, length(ghost.to_clara));
    // It leans away from her.
    let shiver = 0.012 * panic * sin(ghost.time * 45.0) * (1.0 - ghost.calm);
    let at = ghost.uv + vec2f(look.x * 0.2 * (0.8 - ghost.uv.y) + shiver, 0.0);

    let skin = mix(SKIN, ghost.colour, smoothstep(0.7, 1.0, ghost.scare)) * (1.15 - 0.5 * at.y) + 0.12;
    var colour = vec4f(mix(skin, INK, smoothstep(-0.035, -0.025, edge_distance(at))), sprite(at).a);
    colour = over(disc(ghost, (at - vec2f(0.5, 0.71)) * vec2f(1.0, 1.5 - panic * 0.6), 0.04, INK), colour);
    let radius = EYE * (0.9 + 0.3 * panic);
    for (var side = -1.0; side < 2.0; side += 2.0) {
        let from_eye = at - vec2f(0.5 + side * radius, 0.51) - look * 0.02;
        let from_pupil = from_eye - look * radius * 0.5;
        colour = over(disc(ghost, from_eye, radius + 0.02, INK), colour);
        colour = over(disc(ghost, from_eye, radius, vec3f(1.0)), colour);
        colour = over(disc(ghost, from_pupil, radius * (0.5 - 0.2 * panic), INK), colour);
        colour = over(disc(ghost, from_pupil + radius * 0.14, radius * 0.11, vec3f(1.0)), colour);
    }
    return colour;
}
