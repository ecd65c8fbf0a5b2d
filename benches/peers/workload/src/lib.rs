//! The falling-items workload and the stopwatch that every peer shares. See `docs/performance.md`.

use std::time::Instant;

pub const WIDTH: f32 = 1280.0;
pub const HEIGHT: f32 = 720.0;
pub const KINDS: usize = 5;
/// Side of one atlas cell, in texels.
pub const CELL: usize = 16;

const STEP: f32 = 1.0 / 120.0;
const START_SPEED: f32 = 90.0;
const GRAVITY: f32 = 45.0;
const TRAY: [f32; 4] = [540.0, 660.0, 740.0, 680.0];
const WARM_UP_FRAMES: usize = 10;

/// `ITEMS FRAMES [SIZE]` from the command line.
#[derive(Clone, Copy)]
pub struct Args {
    pub items: usize,
    pub frames: usize,
    pub size: f32,
}

impl Args {
    pub fn parse() -> Self {
        let numbers: Vec<usize> = std::env::args().skip(1).filter_map(|a| a.parse().ok()).collect();
        match numbers[..] {
            [items, frames] => Self { items, frames, size: CELL as f32 },
            [items, frames, size] => Self { items, frames, size: size as f32 },
            _ => panic!("usage: ITEMS FRAMES [SIZE]"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Item {
    pub x: f32,
    pub y: f32,
    pub speed: f32,
    pub kind: usize,
}

impl Item {
    /// The `index`-th item, scattered over the whole window.
    pub fn scattered(index: usize, size: f32) -> Self {
        let index = index as u32;
        let y = unit(index ^ 0x9e37_79b9) * (HEIGHT - size);
        Self {
            x: unit(index) * (WIDTH - size),
            y,
            speed: (START_SPEED * START_SPEED + 2.0 * GRAVITY * y).sqrt(),
            kind: index as usize % KINDS,
        }
    }

    /// One step. An item that meets the tray or leaves the window starts again at the top.
    #[inline]
    pub fn fall(&mut self, size: f32) {
        self.speed += GRAVITY * STEP;
        self.y += self.speed * STEP;
        let [left, top, right, bottom] = TRAY;
        let caught = self.y + size > top && self.y < bottom && self.x + size > left && self.x < right;
        if caught || self.y > HEIGHT {
            self.x = unit(self.x.to_bits() ^ self.y.to_bits()) * (WIDTH - size);
            self.y = -size;
            self.speed = START_SPEED;
        }
    }
}

fn unit(seed: u32) -> f32 {
    let mut h = seed.wrapping_add(1).wrapping_mul(0x85eb_ca6b);
    h = (h ^ (h >> 15)).wrapping_mul(0xc2b2_ae35);
    ((h ^ (h >> 16)) >> 8) as f32 / (1 << 24) as f32
}

/// RGBA texels of `KINDS` soft-edged discs in one row.
pub fn atlas() -> Vec<u8> {
    const COLOURS: [[u8; 3]; KINDS] =
        [[230, 150, 60], [200, 40, 40], [250, 210, 70], [240, 220, 240], [90, 200, 90]];
    let radius = CELL as f32 / 2.0;
    (0..CELL * CELL * KINDS)
        .flat_map(|texel| {
            let (column, row) = (texel % (CELL * KINDS), texel / (CELL * KINDS));
            let distance = ((column % CELL) as f32 + 0.5 - radius).hypot(row as f32 + 0.5 - radius);
            let [r, g, b] = COLOURS[column / CELL];
            [r, g, b, ((radius - distance).clamp(0.0, 1.0) * 255.0) as u8]
        })
        .collect()
}

/// Times whole frames, then prints one line of JSON and ends the process.
pub struct Meter {
    args: Args,
    last: Instant,
    frame_ms: Vec<f64>,
}

impl Meter {
    pub fn new(args: Args) -> Self {
        Self { args, last: Instant::now(), frame_ms: Vec::new() }
    }

    /// Call once per frame.
    pub fn frame(&mut self) {
        let now = Instant::now();
        self.frame_ms.push((now - self.last).as_secs_f64() * 1e3);
        self.last = now;
        if self.frame_ms.len() < WARM_UP_FRAMES + self.args.frames {
            return;
        }
        let measured = &mut self.frame_ms[WARM_UP_FRAMES..];
        measured.sort_by(f64::total_cmp);
        println!(
            r#"{{"items":{},"frames":{},"frame_ms":{{"median":{:.4},"mean":{:.4}}},"peak_rss_mib":{}}}"#,
            self.args.items,
            measured.len(),
            measured[measured.len() / 2],
            measured.iter().sum::<f64>() / measured.len() as f64,
            peak_rss_kib() / 1024,
        );
        std::process::exit(0);
    }
}

fn peak_rss_kib() -> u64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let line = status.lines().find(|line| line.starts_with("VmHWM"));
    line.and_then(|line| line.split_whitespace().nth(1)?.parse().ok()).unwrap_or(0)
}
