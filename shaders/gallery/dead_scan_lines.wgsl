// Scan lines: a wave down the picture, used as its opacity, makes a hologram.

const LINES = 14.0; // 4..40
const ROLL_HZ = 0.5; // 0..2
const OPACITY = 0.5; // 0..1
const BEAM = vec3f(0.35, 1.0, 0.85); // 0..1

fn effect(ghost: Ghost) -> vec4f {
    // One bright bar rolls down, and drags the picture sideways as it passes.
    let from_bar = fract(ghost.uv.y * 0.6 - ghost.time * ROLL_HZ + ghost.seed) - 0.5;
    let bar = exp(-from_bar * from_bar * 400.0);
    let body = sprite(ghost.uv + vec2f(bar * 0.04, 0.0));

    let line = smoothstep(-0.3, 0.5, sin(TAU * (ghost.uv.y * LINES + ghost.time)));
    // It starts solid, and is only lines after half a second.
    let opacity = mix(1.0, OPACITY * line + 0.4 * bar, saturate(ghost.dead_for * 2.0));
    return vec4f(mix(BEAM * luma(body.rgb), vec3f(1.0), bar * 0.6), body.a * opacity);
}
