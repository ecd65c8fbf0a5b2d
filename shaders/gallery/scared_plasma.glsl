// Plasma, as on Shadertoy: bend space with sines a few times over, and colour it with cosines.

const float SCALE = 9.0; // 2..24
const float SPEED = 1.5; // 0..4
const int FOLDS = 4; // 1..8

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 uv = fragCoord / iResolution.xy;
    float time = iTime * SPEED + iSeed * 20.0;
    vec2 p = (uv - 0.5) * SCALE;
    for (int i = 1; i <= FOLDS; i++) {
        p += sin(p.yx * float(i) * 1.3 + time + float(i)) * 0.9 / float(i);
    }
    vec3 plasma = vec3(0.45, 0.45, 0.9) + vec3(0.5, 0.45, 0.1) * cos(p.x * 2.0 + p.y + vec3(0.0, 2.4, 4.0));
    plasma = mix(plasma, iColour, smoothstep(0.7, 1.0, iScare));

    // iChannel0 is the ghost. Its alpha cuts the shape out, and its dark lines and white eyes stay.
    vec4 ghost = texture(iChannel0, uv);
    vec3 colour = mix(plasma * smoothstep(0.1, 0.6, ghost.g), vec3(1.0), smoothstep(0.86, 0.96, ghost.g));
    fragColor = vec4(colour, ghost.a);
}
