// Wobble: to bend a picture, bend the place where you look it up.

const SWAY = 0.05; // 0..0.2
const RIPPLES = 2.0; // 0..8
const SHIVER_HZ = 1.6; // 0..3
const BLUE = vec3f(0.35, 0.55, 1.0); // 0..1

fn effect(ghost: Ghost) -> vec4f {
    // Each row looks a little to one side, and each column a little up or down. It calms as the scare runs out.
    let waves = sin(TAU * (ghost.uv.yx * RIPPLES + ghost.time * SHIVER_HZ + ghost.seed));
    let body = sprite(ghost.uv + waves * vec2f(1.0, 0.4) * SWAY * (1.0 - 0.7 * ghost.scare));

    // The picture is grey, so multiplying colours it. Its eyes are white, and stay so.
    let skin = mix(BLUE, ghost.colour, smoothstep(0.7, 1.0, ghost.scare));
    return vec4f(mix(body.rgb * skin * 1.3, body.rgb, smoothstep(0.86, 0.96, body.g)), body.a);
}
