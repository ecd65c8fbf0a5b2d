// Stretches a picture that was drawn at a lower render scale over the pass's viewport.

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

struct VertexOutput {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn upscale_vertex(@builtin(vertex_index) vertex_index: u32) -> VertexOutput {
    let uv = vec2f(vec2u(vertex_index & 1u, vertex_index >> 1u));
    return VertexOutput(vec4f(uv.x * 2.0 - 1.0, 1.0 - uv.y * 2.0, 0.0, 1.0), uv);
}

@fragment
fn upscale_fragment(in: VertexOutput) -> @location(0) vec4f {
    return textureSample(picture, bilinear, in.uv);
}
