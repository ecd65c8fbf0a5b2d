// A wisp trail: draw the picture many times, each further behind, smaller and fainter.

const COPIES = 12; // 1..32
const LENGTH = 0.75; // 0..0.9
const CURL = 0.14; // 0..0.4
const MIST = vec3f(0.7, 0.85, 1.0); // 0..1

fn effect(ghost: Ghost) -> vec4f {
    let across = rotate(ghost.heading, PI / 2.0);
    // The trail grows out over the first second.
    let reach = LENGTH * saturate(ghost.dead_for);
    var trail = vec4f(0.0);
    for (var copy = COPIES; copy > 0; copy--) {
        let age = f32(copy) / f32(COPIES);
        let centre = 0.5 - ghost.heading * reach * age + across * CURL * age * sin(age * 7.0 - ghost.time * 6.0);
        let shape = sprite((ghost.uv - centre) / (1.0 - 0.85 * age) + 0.5).a;
        trail = over(vec4f(mix(MIST, ghost.colour, age), shape * 1.6 / f32(COPIES)), trail);
    }
    let body = sprite(ghost.uv);
    return over(vec4f(body.rgb * MIST, body.a * 0.4), trail * vec4f(1.0, 1.0, 1.0, 1.0 - 0.8 * body.a));
}
