// Chromatic split: look up red, green and blue in three different places.

const SPLIT = 0.05; // 0..0.2
// Bands of the picture also slip sideways, a few times a second.
const SLIP = 0.08; // 0..0.3
const BANDS = 9; // 1..30
const SLIPS_A_SECOND = 3.0;

fn effect(ghost: Ghost) -> vec4f {
    let fright = 1.0 - smoothstep(0.7, 1.0, ghost.scare);
    let luck = hash(vec2f(ghost.uv.y * f32(BANDS), ghost.time * SLIPS_A_SECOND + ghost.seed * 99.0));
    let at = ghost.uv + vec2f((luck - 0.5) * SLIP * fright, 0.0);
    let apart = rotate(vec2f(SPLIT * fright, 0.0), 0.6 * sin(ghost.time * 4.0));

    let red = sprite(at + apart);
    let green = sprite(at);
    let blue = sprite(at - apart);
    // Weighing each by its own alpha leaves a coloured fringe where only one of them is solid.
    let light = vec3f(red.g * red.a, green.g * green.a, blue.g * blue.a);
    let alpha = max(red.a, max(green.a, blue.a));
    return vec4f(light / max(alpha, 0.001) * vec3f(0.9, 1.15, 1.45), alpha);
}
