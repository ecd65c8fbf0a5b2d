// A scared ghost: blue, and trembling.

fn effect(ghost: Ghost) -> vec4f {
    let tremble = sin(ghost.uv.y * 14.0 + ghost.time * 12.0 + ghost.seed * 6.28) * 0.03;
    let body = sprite(ghost.uv + vec2f(tremble, 0.0));
    return vec4f(body.rgb * vec3f(0.4, 0.55, 1.0), body.a);
}
