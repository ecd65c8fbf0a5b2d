// Dissolve: compare noise with a rising threshold, and light up what is about to go.

const SECONDS = 1.5; // 0.1..4
const GRAIN = 7.0; // 1..20
const EMBER = vec3f(1.0, 0.55, 0.15); // 0..1
// The opacity of the ash that is left, so that a player can still follow it.
const ASH = 0.25; // 0..1

fn effect(ghost: Ghost) -> vec4f {
    let body = sprite(ghost.uv);
    // Adding the height makes it burn from the hem upward.
    let fuel = 0.7 * fbm(ghost.uv * GRAIN + ghost.seed * 50.0) + 0.3 * (1.0 - ghost.uv.y);
    let left = fuel - ghost.dead_for / SECONDS;

    let glow = mix(vec3f(1.0, 1.0, 0.8), EMBER, smoothstep(0.0, 0.04, left));
    let flesh = mix(glow, body.rgb * ghost.colour, smoothstep(0.04, 0.12, left));
    let smoulder = smoothstep(0.62, 0.8, noise(ghost.uv * GRAIN * 2.0 + vec2f(0.0, ghost.time * 2.0)));
    let ash = vec4f(mix(vec3f(luma(body.rgb)), EMBER, smoulder), ASH + 0.5 * smoulder);
    return mix(ash, vec4f(flesh, 1.0), smoothstep(-0.01, 0.0, left)) * vec4f(1.0, 1.0, 1.0, body.a);
}
