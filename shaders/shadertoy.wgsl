// Joins a translated `mainImage` to the helpers. Shadertoy's canvas is the whole padded square, with y upward.

var<private> pentacade_result: vec4f;

// `fragCoord`, then `iResolution`.
fn pentacade_frame() -> vec4f {
    return vec4f(effect_uv.x + 0.5, 1.5 - effect_uv.y, 2.0, 2.0) / effect_tile.pixel;
}

fn pentacade_clock() -> vec2f {
    return vec2f(effect_tile.time, effect_tile.delta);
}

fn pentacade_colour() -> vec3f {
    return effect_tile.colour;
}

fn pentacade_values(index: i32) -> vec4f {
    return effect_tile.values[index];
}

fn pentacade_param(index: i32) -> vec4f {
    return effect_tile.params[index];
}

fn pentacade_size(channel: i32) -> vec2f {
    switch channel {
        case 1: { return vec2f(textureDimensions(effect_image1)); }
        case 2: { return vec2f(textureDimensions(effect_image2)); }
        case 3: { return vec2f(textureDimensions(effect_image3)); }
        default: { return pentacade_frame().zw; }
    }
}

fn pentacade_sample(channel: i32, uv: vec2f) -> vec4f {
    let from_top = vec2f(uv.x, 1.0 - uv.y);
    if channel == 0 {
        return sprite(from_top * 2.0 - 0.5);
    }
    return image(u32(channel), from_top);
}

fn pentacade_return(colour: vec4f) {
    pentacade_result = colour;
}
