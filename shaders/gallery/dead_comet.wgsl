// A comet trail: keep the frame before where it was in the maze, let it cool and curl, and draw the ghost on top.

const SECONDS = 0.3; // 0.02..1
const CURL = 3.0; // 0..8
const HEAD = 0.62; // 0.3..1
const TAIL = vec3f(0.55, 0.2, 1.0); // 0..1

fn effect(ghost: Ghost) -> vec4f {
    // Each change is scaled by `delta`, so that the trail is the same at any frame rate.
    let gust = ghost.uv * 7.0 + ghost.position * 2.0 + ghost.seed * 40.0;
    let wind = vec2f(noise(gust), noise(gust + 19.0)) - 0.5;
    var trail = previous(ghost.uv + ghost.moved * 0.5 + wind * CURL * ghost.delta);
    let cooled = 1.0 - exp(-ghost.delta / SECONDS);
    // It must be gone by the square's edge.
    let rim = smoothstep(0.55, 1.0, distance(ghost.uv, vec2f(0.5)));
    trail = vec4f(mix(trail.rgb, TAIL, saturate(cooled * 2.0)), trail.a * (1.0 - cooled) * exp(-ghost.delta * rim * 45.0));

    let at = (ghost.uv - 0.5 - ghost.heading * 0.2) / HEAD + 0.5;
    let body = sprite(at);
    let fire = mix(vec3f(0.3, 0.95, 1.0), vec3f(1.0), smoothstep(0.0, -0.2, edge_distance(at)));
    add_light(trail.rgb * trail.a * 0.5 * (1.0 - body.a));
    // The face is taken out of the light, since the trail keeps whatever is returned.
    let result = over(vec4f(fire, body.a), vec4f(trail.rgb, trail.a));
    return result;
}
