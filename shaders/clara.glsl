// What Clara tells a GLSL effect, beyond Shadertoy's names. Here y is upward. `clara.wgsl` has the meanings.

float iScare = pentacade_values(0).x;
float iDeadFor = pentacade_values(0).y;
float iSeed = pentacade_values(0).z;
float iCalm = pentacade_values(0).w;
vec2 iHeading = pentacade_values(1).xy * vec2(1.0, -1.0);
vec2 iToClara = pentacade_values(2).zw * vec2(1.0, -1.0);
vec3 iColour = pentacade_colour();
