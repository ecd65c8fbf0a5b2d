// A comet trail: take the frame before, let it fall behind, curl and cool, and draw the ghost on top.

const SECONDS = 0.3; // 0.02..1
const CURL = 2.2; // 0..8
// At 1, the trail stays where it was in the maze. At 0, it keeps up with the ghost.
const LAG = 0.45; // 0..1
const HEAD = vec3f(0.3, 0.95, 1.0); // 0..1
const TAIL = vec3f(0.55, 0.15, 1.0); // 0..1

fn effect(ghost: Ghost) -> vec4f {
    // Each change is scaled by `delta`, so that the trail is the same at any frame rate.
    let gust = ghost.uv * 7.0 + ghost.position * 2.0 + ghost.seed * 40.0;
    let wind = vec2f(noise(gust), noise(gust + 19.0)) - 0.5;
    let old = previous(ghost.uv + ghost.moved * LAG + wind * CURL * ghost.delta);
    let kept = exp(-ghost.delta / SECONDS);
    // It must be gone by the square's edge.
    let rim = smoothstep(0.5, 1.0, distance(ghost.uv, vec2f(0.5)));
    let trail = vec4f(mix(TAIL, old.rgb, kept * kept * kept), old.a * kept * exp(-ghost.delta * rim * 70.0));

    // A soft blaze round the ghost feeds the trail. Light is not kept, so the face leaves no smear.
    let at = (ghost.uv - 0.5 - ghost.heading * 0.15) / 0.85 + 0.5;
    let blaze = 1.0 - smoothstep(-0.12, 0.1, edge_distance(at));
    let body = sprite(at);
    add_light(vec3f(body.a * smoothstep(0.3, 0.7, body.g)) * 0.85 + HEAD * blaze * 0.2 * (1.0 - body.a));
    return over(vec4f(mix(HEAD, TAIL * 0.5, body.a * 0.7), blaze), trail);
}
