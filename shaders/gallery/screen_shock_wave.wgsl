// A shock wave: a ring runs out from Clara and bends the whole picture, and the colour drains from what it has passed.

const SPEED = 4.5; // 1..12
const WIDTH = 0.07; // 0.01..0.2
const BEND = 0.035; // 0..0.1
const DRAIN = 0.6; // 0..1
const NIGHT = vec3f(0.55, 0.7, 1.0); // 0..1

fn effect(screen: Screen) -> vec4f {
    // Distances are in screen heights, so that the ring is round.
    let shape = vec2f(16.0 / 9.0, 1.0);
    let from_clara = (screen.uv - screen.clara) * shape;
    let reach = length(from_clara);
    let across = (reach - screen.scare * SPEED) / WIDTH;
    let ring = exp(-across * across) * (1.0 - screen.calm);

    let push = from_clara / max(reach, 0.01) / shape * across * ring * BEND * 2.0;
    let colour = vec3f(scene(screen.uv + push * 1.3).r, scene(screen.uv + push).g, scene(screen.uv + push * 0.7).b);
    add_light(NIGHT * ring * 0.25);

    // Clara keeps a circle of colour, and the rest comes back as the scare ends.
    let left = 1.0 - smoothstep(0.7, 1.0, screen.scare);
    let drained = DRAIN * smoothstep(-1.0, 1.0, -across) * smoothstep(0.1, 0.4, reach) * left;
    return vec4f(mix(colour, NIGHT * luma(colour), drained), 1.0);
}
