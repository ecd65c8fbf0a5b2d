// A dead ghost: a faint wisp.

fn effect(ghost: Ghost) -> vec4f {
    let body = sprite(ghost.uv);
    return vec4f(body.rgb, body.a * 0.3 * noise(ghost.uv * 6.0 + ghost.time));
}
