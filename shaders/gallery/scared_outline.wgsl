// Outline: a pixel is near the edge if the picture is solid somewhere on a ring round it.

const WIDTH = 0.045; // 0..0.15
const LOOKS = 12; // 3..24
const SPIN_HZ = 0.5; // 0..2
const FILL = vec3f(0.16, 0.12, 0.42); // 0..1

fn effect(ghost: Ghost) -> vec4f {
    let body = sprite(ghost.uv);
    // The ring shrinks as the scare runs out.
    let reach = vec2f(WIDTH * (1.0 - smoothstep(0.7, 1.0, ghost.scare)), 0.0);
    var near = 0.0;
    for (var look = 0; look < LOOKS; look++) {
        near = max(near, sprite(ghost.uv + rotate(reach, TAU * f32(look) / f32(LOOKS))).a);
    }

    let from_middle = ghost.uv - 0.5;
    let neon = hsv(atan2(from_middle.y, from_middle.x) / TAU + ghost.time * SPIN_HZ, 0.65, 1.0);
    let inside = mix(FILL * body.g * 1.5, vec3f(1.0), smoothstep(0.86, 0.96, body.g));
    return over(vec4f(inside, body.a), vec4f(neon, near));
}
