// Neon: the distance to the outline makes a tube, and added light makes it glow.

const TUBE = 0.016; // 0.004..0.05
const GLOW = 0.8; // 0..2
const REACH = 0.11; // 0.02..0.2
const GAS = vec3f(0.1, 0.55, 1.0); // 0..1

fn effect(ghost: Ghost) -> vec4f {
    let from_tube = abs(edge_distance(ghost.uv));
    let from_middle = ghost.uv - 0.5;
    // A second colour runs round the tube, and takes over as the scare ends.
    let chase = 0.5 + 0.5 * sin(atan2(from_middle.y, from_middle.x) * 2.0 - ghost.time * 5.0 * (1.0 - ghost.calm));
    let gas = mix(GAS, ghost.colour * ghost.colour, max(chase * chase * chase, smoothstep(0.7, 0.9, ghost.scare)));

    // The glow must be gone by the square's edge.
    add_light(gas * GLOW * exp(-from_tube / REACH) * (1.0 - smoothstep(0.5, 1.0, length(from_middle))));
    add_light(vec3f(1.0 - smoothstep(TUBE * 0.3, TUBE + ghost.pixel, from_tube)));

    // The body is dark glass, for the light to show on. Its eyes are lit.
    let body = sprite(ghost.uv);
    add_light(vec3f(smoothstep(0.86, 0.96, body.g) * body.a));
    return vec4f(0.02, 0.01, 0.08, max(body.a * 0.9, 0.8 - 0.8 * smoothstep(0.0, 0.28, from_tube)));
}
