#version 450
// Shadertoy's names, ahead of a user's `mainImage`. All of it is translated to WGSL.

// These only stand in for the functions in `shadertoy.wgsl`, and are dropped after the translation.
vec4 pentacade_frame() { return vec4(0.0); }
vec2 pentacade_clock() { return vec2(0.0); }
vec3 pentacade_colour() { return vec3(0.0); }
vec4 pentacade_values(int index) { return vec4(0.0); }
vec4 pentacade_param(int index) { return vec4(0.0); }
vec2 pentacade_size(int channel) { return vec2(0.0); }
vec4 pentacade_sample(int channel, vec2 uv) { return vec4(0.0); }
void pentacade_return(vec4 colour) {}

vec3 iResolution = vec3(pentacade_frame().zw, 1.0);
float iTime = pentacade_clock().x;
float iTimeDelta = pentacade_clock().y;
float iFrameRate = 60.0;
int iFrame = int(iTime * iFrameRate);
vec4 iMouse = vec4(0.0);
vec4 iDate = vec4(0.0, 0.0, 0.0, iTime);
float iChannelTime[4] = float[4](iTime, iTime, iTime, iTime);
#define gl_FragCoord vec4(pentacade_frame().xy, 0.0, 1.0)

// WGSL has no test for NaN, and this version of GLSL reserves `sample`.
#define isnan(x) ((floatBitsToUint(x) & 0x7fffffffu) > 0x7f800000u)
#define isinf(x) ((floatBitsToUint(x) & 0x7fffffffu) == 0x7f800000u)
#define sample pentacade_own_sample

// `mat2(…)` with one argument calls these, since naga cannot make a matrix of a `vec4`.
mat2 pentacade_mat2(vec4 parts) { return mat2(parts.xy, parts.zw); }
mat2 pentacade_mat2(float diagonal) { return mat2(diagonal); }
mat2 pentacade_mat2(mat2 whole) { return whole; }
mat2 pentacade_mat2(mat3 whole) { return mat2(whole); }
mat2 pentacade_mat2(mat4 whole) { return mat2(whole); }

// A channel is only a number, since the ghost is part of the atlas and no texture of its own.
#define sampler2D int
const int iChannel0 = 0;
const int iChannel1 = 1;
const int iChannel2 = 2;
const int iChannel3 = 3;
vec3 iChannelResolution[4] = vec3[4](
    vec3(pentacade_size(0), 1.0), vec3(pentacade_size(1), 1.0), vec3(pentacade_size(2), 1.0), vec3(pentacade_size(3), 1.0)
);
vec4 channel_sample(int channel, vec2 uv) { return pentacade_sample(channel, uv); }
vec4 channel_sample(int channel, vec2 uv, float level) { return pentacade_sample(channel, uv); }
#define texture channel_sample
#define textureLod channel_sample
#define textureGrad(channel, uv, across, up) pentacade_sample(channel, uv)
#define textureSize(channel, level) ivec2(pentacade_size(channel))
#define texelFetch(channel, texel, level) pentacade_sample(channel, (vec2(texel) + 0.5) / pentacade_size(channel))
