// The atlas, and where each region lies in it.
//
// Users' effects can see every name in this file, and released effects must keep compiling, so rename nothing here.
// That is why a region is a "frame" in these names.

// The art, premultiplied, with a layer for each page. A region's mip levels lie on the pages as pictures of their own.
@group(0) @binding(0) var atlas_pages: texture_2d_array<f32>;
@group(0) @binding(1) var atlas_sampler: sampler;
// The region table, as `TableEntry` in `src/render/region.rs`. A storage buffer would be simpler, but GL cannot read
// one in the vertex stage.
@group(0) @binding(2) var atlas_frames: texture_2d<f32>;

const ATLAS_FRAMES_PER_ROW = 128u;

struct AtlasFrame {
    page: u32,
    // The region's left, top, width and height on its page, in texture coordinates.
    place: vec4f,
    // The left, top, right and bottom of what is stored, as fractions of the image before its margins were trimmed.
    trim: vec4f,
}

fn atlas_frame_at_level(index: u32, mip_level: u32) -> AtlasFrame {
    // A region has five texels: its trim, and the place of each of its four levels.
    let at = vec2u(index % ATLAS_FRAMES_PER_ROW * 5u, index / ATLAS_FRAMES_PER_ROW);
    let trim = textureLoad(atlas_frames, at, 0);
    let place = textureLoad(atlas_frames, at + vec2u(1u + mip_level, 0u), 0);
    // A texture coordinate is less than 1, so the page is packed into the whole part of the left edge.
    return AtlasFrame(u32(place.x), vec4f(fract(place.x), place.yzw), trim);
}

fn atlas_frame(index: u32) -> AtlasFrame {
    return atlas_frame_at_level(index, 0u);
}
