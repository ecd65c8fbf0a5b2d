// A scared ghost: a drop of night sky that quivers like a jelly, sheds sweat and leaves echoes of itself behind.
// Toward the end of the scare its own colour wells up again from below.
//
// A value with a range after it is a slider in `pentacade lab`.

const MIDNIGHT = vec3f(0.20, 0.16, 0.72); // 0..1
const AZURE = vec3f(0.24, 0.62, 1.00); // 0..1
const ICE = vec3f(0.72, 0.95, 1.00); // 0..1
const INK = vec3f(0.08, 0.05, 0.22);
// How far it quivers, as a share of its width.
const QUIVER = 0.02; // 0..0.1
// How far its echoes lag, as a share of its width.
const ECHO_LAG = 0.15; // 0..0.25
const AURA = 0.75; // 0..1
// The share of the scare after which its colour returns.
const WARNING = 0.7; // 0..0.95
const WARNING_HZ = 2.0;

// Where in the picture to look for `uv`: the body squashes, ripples, and its tip streams behind it.
fn jelly(ghost: Ghost, uv: vec2f, clock: f32) -> vec2f {
    let foot = vec2f(0.5, 0.8);
    let squash = 0.07 * sin(clock * TAU * 2.2);
    var at = (uv - foot) / vec2f(1.0 + squash, 1.0 - squash) + foot;
    let height = saturate(foot.y - at.y);
    at.x += ghost.heading.x * height * height * 0.3;
    at.x += sin(at.y * 13.0 + clock * 15.0) * QUIVER * (0.35 + height);
    return at;
}

fn stars(at: vec2f, clock: f32) -> f32 {
    let sky = at * 7.5 + vec2f(0.0, clock * 0.9);
    let luck = hash(sky);
    let from_star = abs(fract(sky) - 0.5 - (vec2f(hash(sky + 31.0), hash(sky + 57.0)) - 0.5) * 0.4);
    let twinkle = 0.65 + 0.35 * sin(clock * 5.0 + luck * 40.0);
    let spikes = sqrt(from_star.x) + sqrt(from_star.y);
    return step(0.6, luck) * twinkle * (1.0 - smoothstep(0.4, 0.65, spikes));
}

// Drops that fly off both sides of its head.
fn sweat(uv: vec2f, clock: f32) -> vec4f {
    var drops = vec4f(0.0);
    for (var index = 0; index < 4; index++) {
        let life = fract(clock * 1.3 + f32(index) * 0.25);
        let side = f32(index % 2) * 2.0 - 1.0;
        let centre = vec2f(0.5 + side * (0.17 + 0.42 * life), 0.3 - life * 0.85 + life * life * 0.8);
        let radius = 0.055 * sin(life * TAU / 2.0);
        let edge = length((uv - centre) * vec2f(1.15, 0.9)) - radius;
        let colour = mix(ICE, MIDNIGHT, smoothstep(-0.024, -0.008, edge));
        drops = over(vec4f(colour, 1.0 - smoothstep(-0.01, 0.0, edge)), drops);
    }
    return drops;
}

fn skin(ghost: Ghost, at: vec2f, clock: f32) -> vec3f {
    let aurora = noise(at * vec2f(5.0, 3.0) + vec2f(clock * 0.7, clock * 1.4));
    var colour = mix(MIDNIGHT, AZURE, saturate(at.y * 1.2 - 0.45 + aurora * 0.55));
    colour += vec3f(0.45, 0.05, 0.2) * smoothstep(0.55, 0.95, noise(at * 4.0 - clock * 0.8));
    colour = mix(colour, vec3f(1.0), stars(at, clock));

    let risen = saturate((ghost.scare - WARNING) / (1.0 - WARNING));
    let surface = 0.86 - risen * 0.72 + 0.025 * sin(at.x * 20.0 + clock * 9.0);
    let throb = 0.5 + 0.5 * sin(ghost.time * TAU * WARNING_HZ);
    colour = mix(colour, ghost.colour, smoothstep(0.0, 0.02, at.y - surface));
    return mix(colour, vec3f(1.0), throb * 0.55 * saturate(risen * 8.0));
}

fn effect(ghost: Ghost) -> vec4f {
    let clock = ghost.time + ghost.seed * 10.0;
    let at = jelly(ghost, ghost.uv, clock);
    let picture = sprite(at);

    // The picture's lines are dark, its body is grey and its eyes are white.
    let brightness = picture.g;
    let rim = 1.0 - sprite(at - vec2f(0.06, 0.04)).a;
    var colour = mix(skin(ghost, at, clock), ICE, rim * 0.55);
    colour = mix(INK, colour, smoothstep(0.18, 0.5, brightness));
    colour = mix(colour, vec3f(1.0), smoothstep(0.86, 0.96, brightness));

    let aura = 1.0 - smoothstep(0.15, 0.62, distance(ghost.uv, vec2f(0.5, 0.54)));
    var behind = vec4f(mix(AZURE, ICE, aura), aura * AURA);
    for (var echo = 2; echo > 0; echo--) {
        let lag = f32(echo);
        let shape = sprite(jelly(ghost, ghost.uv + ghost.heading * ECHO_LAG * lag, clock - 0.07 * lag)).a;
        behind = over(vec4f(mix(AZURE, ghost.colour, lag * 0.3), shape * 0.42 / lag), behind);
    }
    return over(sweat(ghost.uv, clock), over(vec4f(colour, picture.a), behind));
}
