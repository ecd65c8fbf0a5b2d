// A dead ghost: it burns away from a bright edge, and leaves a soap bubble of itself with a trail of fireflies.
//
// A value with a range after it is a slider in `pentacade lab`.

// How long the body takes to burn away, in seconds.
const BURNING = 0.6; // 0.1..3
// The opacity of what is left: its inside, its edge and its eyes.
const FILM = 0.13; // 0..1
const EDGE = 0.6; // 0..1
const EYES = 0.6; // 0..1
const FIREFLIES = 7; // 0..24

// The colours of a soap film, once round for each whole number.
fn sheen(phase: f32) -> vec3f {
    return 0.62 + 0.38 * cos(TAU * (phase + vec3f(0.0, 0.33, 0.67)));
}

fn fireflies(ghost: Ghost, clock: f32) -> vec4f {
    let across = vec2f(-ghost.heading.y, ghost.heading.x);
    var shine = 0.0;
    for (var index = 0; index < FIREFLIES; index++) {
        let turn = clock * 1.4 + f32(index) / f32(FIREFLIES);
        let life = fract(turn);
        let lane = hash(vec2f(f32(index), turn)) - 0.5;
        let centre = 0.5 - ghost.heading * (0.1 + 0.78 * life) + across * (lane * 0.5 + 0.06 * sin(life * 9.0));
        let radius = 0.06 * sin(life * TAU / 2.0) + 0.001;
        shine = max(shine, 1.0 - smoothstep(0.0, radius, distance(ghost.uv, centre)));
    }
    return vec4f(mix(ghost.colour * 0.85, vec3f(1.0), shine * shine), min(shine * 1.6, 0.85));
}

fn effect(ghost: Ghost) -> vec4f {
    let clock = ghost.time + ghost.seed * 10.0;
    // It swims like a fish: the tail swings most, and streams behind.
    let tail = saturate(ghost.uv.y - 0.45);
    let at = ghost.uv + vec2f(sin(ghost.uv.y * 11.0 - clock * 9.0) * 0.1 + ghost.heading.x * tail * 0.9, 0.0) * tail;
    let picture = sprite(at);

    let across = vec2f(0.03, 0.0);
    let inside = sprite(at + across).a * sprite(at - across).a * sprite(at + across.yx).a * sprite(at - across.yx).a;
    let eyes = 1.0 - smoothstep(0.2, 0.5, picture.g);
    let film = sheen(at.x * 0.6 + at.y + noise(at * 4.0 + clock) * 0.5 - clock * 0.4);
    let glimmer = 0.6 + 0.4 * sin((at.x + at.y) * 7.0 - clock * 5.0);
    var bubble = mix(vec4f(mix(film, ghost.colour, 0.5), EDGE * glimmer), vec4f(film, FILM), inside);
    bubble = mix(bubble, vec4f(0.17, 0.11, 0.3, EYES), eyes);

    let fuel = noise(at * 9.0 + ghost.seed * 50.0) - (ghost.dead_for / BURNING * 1.3 - 0.15);
    let flesh = vec4f(mix(vec3f(1.0), ghost.colour * picture.rgb * 1.2, smoothstep(0.03, 0.15, fuel)), 1.0);
    let body = mix(bubble, flesh, smoothstep(0.0, 0.03, fuel));
    return over(vec4f(body.rgb, body.a * picture.a), fireflies(ghost, clock));
}
