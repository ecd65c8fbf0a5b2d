// The atlas, and where each picture lies in it.

@group(0) @binding(0) var atlas_pages: texture_2d_array<f32>;
@group(0) @binding(1) var atlas_sampler: sampler;
// A texture rather than a storage buffer, which GL cannot read in the vertex stage.
@group(0) @binding(2) var atlas_frames: texture_2d<f32>;

const ATLAS_FRAMES_PER_ROW = 128u;

struct AtlasFrame {
    page: u32,
    // Left, top, width and height on the page.
    place: vec4f,
    // Left, top, right and bottom of the part that is stored, as shares of the whole picture.
    trim: vec4f,
}

fn atlas_frame(index: u32) -> AtlasFrame {
    let at = vec2u(index % ATLAS_FRAMES_PER_ROW * 2u, index / ATLAS_FRAMES_PER_ROW);
    let place = textureLoad(atlas_frames, at, 0);
    let trim = textureLoad(atlas_frames, at + vec2u(1u, 0u), 0);
    return AtlasFrame(u32(place.x), vec4f(fract(place.x), place.yzw), trim);
}
