// What Clara tells her effects.

// The argument in `ghost_scared.wgsl` and `ghost_dead.wgsl`.
struct Ghost {
    // (0, 0) is the sprite's top left and (1, 1) its bottom right. The effect runs from -0.5 to 1.5.
    uv: vec2f,
    // Seconds of play. It stops while the game is paused.
    time: f32,
    // How far the scare has run, from 0 to 1. It is 0 for a dead ghost.
    scare: f32,
    // Seconds since it died. It is 0 for a scared ghost.
    dead_for: f32,
    // The colour that it has when it is normal.
    colour: vec3f,
    // The way that it is going: a unit vector, with y downward.
    heading: vec2f,
    // From 0 to 1, fixed for each ghost.
    seed: f32,
    // Where it is in the maze, in tiles. The top left tile's centre is (0, 0).
    position: vec2f,
    // From the ghost to Clara, in tiles.
    to_clara: vec2f,
    // In tiles a second.
    speed: f32,
    // One screen pixel, in `uv` units.
    pixel: f32,
    // Seconds since the frame before.
    delta: f32,
    // 1 if the player has asked for reduced motion, or else 0.
    calm: f32,
    // How far it has gone since the frame before, in `uv` units. `previous(uv + moved)` stays put in the maze.
    moved: vec2f,
}

// The argument in `screen.wgsl`.
struct Screen {
    // (0, 0) is the picture's top left and (1, 1) its bottom right. It is 16 wide to 9 high.
    uv: vec2f,
    time: f32,
    scare: f32,
    // Where Clara is, as a `uv`.
    clara: vec2f,
    delta: f32,
    calm: f32,
}

// `GhostPose::effect_input` packs these values.
fn ghost_argument() -> Ghost {
    let state = effect_tile.values[0];
    let motion = effect_tile.values[1];
    let places = effect_tile.values[2];
    return Ghost(
        effect_uv, effect_tile.time, state.x, state.y, effect_tile.colour, motion.xy, state.z,
        places.xy, places.zw, motion.z, effect_tile.pixel, effect_tile.delta, state.w,
        motion.xy * motion.w * effect_tile.delta,
    );
}

fn screen_argument() -> Screen {
    let state = effect_tile.values[0];
    return Screen(effect_uv, effect_tile.time, state.x, state.zw, effect_tile.delta, state.y);
}
