// A burning dissolve: the picture's dark parts catch fire first. Put your own `image0.png` in the folder.

const SECONDS = 1.2; // 0.2..4
const SCALE = 0.6; // 0.1..3
const FLAME = vec3f(1.0, 0.42, 0.06); // 0..1
// The opacity of the embers that are left, so that a player can still follow it.
const EMBERS = 0.85; // 0..1

fn effect(ghost: Ghost) -> vec4f {
    let body = sprite(ghost.uv);
    let paper = luma(image(0u, ghost.uv * SCALE + ghost.seed).rgb);
    let burnt = ghost.dead_for / SECONDS;
    let fuel = paper + 0.1 - burnt * 1.2;

    // Flames lick up and back from the outline. They are the same image, scrolling.
    let lick = luma(image(0u, ghost.uv * vec2f(0.9, 0.45) + vec2f(ghost.seed, ghost.time * 0.6)).rgb);
    let from_edge = edge_distance(ghost.uv + (vec2f(0.0, 0.25) + ghost.heading * 0.15) * lick) - 0.03;
    let heat = mix(1.0, 0.6, smoothstep(0.6, 1.2, burnt)) * smoothstep(0.0, 0.2, burnt);
    let flames = heat * (1.0 - smoothstep(-0.1, 0.12 * lick, from_edge)) * smoothstep(0.25, 0.7, lick);
    let fire = vec4f(mix(FLAME * FLAME, FLAME + vec3f(0.0, 0.45, 0.2), flames), saturate(flames * 2.5));
    // The front itself is white-hot, with a band of char ahead of it.
    add_light(body.a * (FLAME * 1.5 * exp(-abs(fuel) * 30.0) + exp(-abs(fuel) * 90.0)));

    let flesh = vec4f(body.rgb * ghost.colour * smoothstep(0.02, 0.16, fuel), body.a);
    let lines = max(1.0 - smoothstep(0.2, 0.5, body.g), smoothstep(-0.04, -0.015, edge_distance(ghost.uv)));
    let embers = vec4f(FLAME * mix(0.12, 0.3 + lick, lines), body.a * EMBERS * mix(0.75, 1.0, lines));
    return saturate(over(mix(embers, flesh, smoothstep(-0.01, 0.01, fuel)), fire));
}
