// Refraction: treat the ghost as a drop of glass, and look at what lies behind it through its slopes.

const BEND = 0.3; // 0..0.6
const RAINBOW = 0.3; // 0..1
const BEVEL = 0.2; // 0.02..0.4
const GLASS = vec3f(0.45, 0.7, 1.0); // 0..1

fn height(uv: vec2f, time: f32) -> f32 {
    let depth = saturate(-edge_distance(uv) / BEVEL);
    return sqrt(depth * (2.0 - depth)) * BEVEL + 0.006 * sin(uv.y * 22.0 + uv.x * 9.0 + time * 7.0);
}

fn effect(ghost: Ghost) -> vec4f {
    let body = sprite(ghost.uv);
    let reach = vec2f(0.02, 0.0);
    let slope = vec2f(
        height(ghost.uv + reach, ghost.time) - height(ghost.uv - reach, ghost.time),
        height(ghost.uv + reach.yx, ghost.time) - height(ghost.uv - reach.yx, ghost.time),
    ) / (2.0 * reach.x);
    let normal = normalize(vec3f(-slope, 1.0));

    // Glass bends blue more than red.
    let bend = -normal.xy * BEND;
    let seen = vec3f(
        behind(ghost.uv + bend * (1.0 - RAINBOW)).r,
        behind(ghost.uv + bend).g,
        behind(ghost.uv + bend * (1.0 + RAINBOW)).b,
    );
    let tint = mix(GLASS, ghost.colour, smoothstep(0.7, 1.0, ghost.scare));
    var colour = mix(seen * (0.7 + tint * 0.55), tint, 0.08 + 0.7 * pow(1.0 - normal.z, 2.0));
    colour += pow(saturate(dot(normal, normalize(vec3f(-0.5, -0.6, 0.7)))), 40.0);
    // The face and a dark edge stay, so that it shows on any ground.
    let depth = -edge_distance(ghost.uv);
    let is_face = smoothstep(0.04, 0.07, depth) * smoothstep(0.25, 0.35, abs(body.g - 0.62));
    colour = mix(tint * 0.3, mix(colour, body.rgb, is_face), smoothstep(0.005, 0.03, depth));
    return vec4f(saturate(colour), body.a);
}
