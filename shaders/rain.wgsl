// The benchmark's step on the GPU: an invocation for each item, which writes the vertex buffers of the one draw.
// `src/app/bench/workload.rs` and `src/base/falling.rs` have the same rules for the CPU.

// `Uniform` in `src/render/rain.rs` must match it byte for byte.
struct Rain {
    // The left, top, right and bottom between which an item's centre is caught.
    tray: vec4f,
    // Where an item's top left corner may start.
    room: vec2f,
    // From an item's centre to its instance's corner, in steps: `scale`, and then this.
    offset: vec2f,
    scale: f32,
    half_size: f32,
    floor: f32,
    first_speed: f32,
    gravity: f32,
    // The speed that an item gains in a tick, and a tick's length in seconds.
    gain: f32,
    tick_seconds: f32,
    count: u32,
    // The first item's place in the vertex buffers.
    first: u32,
    // Whether to scatter the items first, and the number of the tick to take, or 0 for none.
    scatters: u32,
    tick: u32,
    kinds: u32,
    // Each kind's look, in xyz.
    looks: array<vec4u, 16>,
}

// Not a `vec2f` and a float, which would be padded to 16 bytes.
struct Item {
    x: f32,
    y: f32,
    speed: f32,
}

@group(0) @binding(0) var<uniform> rain: Rain;
@group(0) @binding(1) var<storage, read_write> items: array<Item>;
@group(0) @binding(2) var<storage, read_write> corners: array<u32>;
@group(0) @binding(3) var<storage, read_write> looks: array<array<u32, 3>>;
// The low and the high half of a 64-bit count.
@group(0) @binding(4) var<storage, read_write> caught: array<atomic<u32>, 2>;

const WORKGROUP_SIZE = 128u;

// As `ease::scatter`.
fn scatter(index: u32, salt: u32) -> f32 {
    var bits = (index + salt * 0x9e3779b9u + 1u) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 15u)) * 0xc2b2ae35u;
    return f32((bits ^ (bits >> 16u)) >> 8u) / 16777216.0;
}

fn scattered(index: u32) -> Item {
    let corner = vec2f(scatter(index, 0u), scatter(index ^ 0x9e3779b9u, 0u)) * rain.room;
    let speed = sqrt(rain.first_speed * rain.first_speed + 2.0 * rain.gravity * corner.y);
    return Item(corner.x + rain.half_size, corner.y + rain.half_size, speed);
}

fn stepped(item: Item, index: u32) -> Item {
    let speed = item.speed + rain.gain;
    let centre = vec2f(item.x, item.y + speed * rain.tick_seconds);
    let is_caught = all(centre > rain.tray.xy) && all(centre < rain.tray.zw);
    if is_caught && atomicAdd(&caught[0], 1u) == 0xffffffffu {
        atomicAdd(&caught[1], 1u);
    }
    if is_caught || centre.y > rain.floor {
        return Item(scatter(index, rain.tick) * rain.room.x + rain.half_size, -rain.half_size, rain.first_speed);
    }
    return Item(centre.x, centre.y, speed);
}

@compute @workgroup_size(WORKGROUP_SIZE)
fn step_rain(@builtin(global_invocation_id) id: vec3u, @builtin(num_workgroups) groups: vec3u) {
    // One row of workgroups cannot reach ten million items.
    let index = id.y * groups.x * WORKGROUP_SIZE + id.x;
    if index >= rain.count {
        return;
    }
    var item = items[index];
    if rain.scatters != 0u {
        item = scattered(index);
        let look = rain.looks[index % rain.kinds];
        looks[rain.first + index] = array(look.x, look.y, look.z);
    }
    if rain.tick != 0u {
        item = stepped(item, index);
    }
    items[index] = item;
    let corner = bitcast<vec2u>(vec2i(round(vec2f(item.x, item.y) * rain.scale + rain.offset)));
    corners[rain.first + index] = (corner.x & 0xffffu) | (corner.y << 16u);
}
