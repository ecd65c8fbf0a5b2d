//! What the shader lab is told about an effect. The effect paints a small report, which is read back without waiting.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use glam::{UVec2, Vec2, Vec3, Vec4, uvec2};
use image::{RgbaImage, imageops};

use super::painter::Stroke;
use super::sheet::Scratch;
use super::tile::{Output, Placement, Tile};
use crate::base::Rect;
use crate::render::recorder::Recorder;

/// The loupe's side, in pixels. It is odd, so that one pixel is in its middle.
pub const LOUPE_SIDE: u32 = 31;
/// A row is a multiple of 256 bytes, as a copy to a buffer needs.
pub const REPORT_SIZE: UVec2 = uvec2(128, 64);
/// The parts of the report. The survey is the whole tile, at a low resolution.
const SURVEY: Rect = Rect::new(0.0, 0.0, 64.0, 64.0);
const LOUPE: UVec2 = uvec2(64, 0);
const NUMBERS: UVec2 = uvec2(64, 32);
/// Each number takes a square of four texels, so that derivatives come out as they do in the picture.
const NUMBER_SIDE: u32 = 2;
const NUMBER_COUNT: usize = 7;
/// The GPU's time is the mean over this long, so that it can be read.
const TIME_WINDOW: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, Default)]
pub struct Reading {
    /// For all of the effect's sprites on one frame. `None` if the adapter cannot tell, or was not asked.
    pub gpu_time: Option<Duration>,
    /// Each says whether that happened anywhere in the survey.
    pub has_nan: bool,
    pub hits_loop_cap: bool,
    pub calls_show: bool,
    pub probe: Option<Probe>,
}

/// One pixel of an effect.
#[derive(Clone, Debug)]
pub struct Probe {
    pub uv: Vec2,
    /// What the effect returned or showed, before any clamping.
    pub value: Vec4,
    pub light: Vec3,
    /// The effect's picture round the pixel, premultiplied.
    pub loupe: RgbaImage,
}

/// A report on its way from the GPU.
struct Pending {
    buffer: wgpu::Buffer,
    is_mapped: Arc<AtomicBool>,
    probed_uv: Option<Vec2>,
}

#[derive(Default)]
pub struct Inspector {
    /// The report, and a history for the effect to write and nobody to read.
    pub targets: [Scratch; 2],
    reading: Reading,
    pending: Option<Pending>,
    /// When the current window of times began, and its times so far.
    times: Option<(Instant, Vec<Duration>)>,
}

impl Inspector {
    /// Drops all that is known of the effect, for another that takes its place.
    pub fn forget(&mut self) {
        *self = Self { targets: std::mem::take(&mut self.targets), ..Self::default() };
    }

    pub fn record_time(&mut self, time: Duration) {
        let (started, times) = self.times.get_or_insert_with(|| (Instant::now(), Vec::new()));
        times.push(time);
        if started.elapsed() >= TIME_WINDOW {
            self.reading.gpu_time = Some(times.iter().sum::<Duration>() / times.len() as u32);
            self.times = None;
        }
    }

    /// Takes in the latest report, if it has arrived.
    pub fn reading(&mut self) -> &Reading {
        if let Some(pending) = self.pending.take_if(|pending| pending.is_mapped.load(Ordering::Acquire))
            && let Ok(bytes) = pending.buffer.get_mapped_range(..)
            && let Some(report) = RgbaImage::from_raw(REPORT_SIZE.x, REPORT_SIZE.y, bytes.to_vec())
        {
            let survey = || report.enumerate_pixels().filter(|&(x, ..)| x < SURVEY.max.x as u32);
            let [has_nan, hits_loop_cap, calls_show] =
                [0, 1, 2].map(|channel| survey().any(|(.., texel)| texel[channel] > 0));
            let probe = pending.probed_uv.map(|uv| read_probe(&report, uv));
            self.reading = Reading { has_nan, hits_loop_cap, calls_show, probe, ..self.reading };
        }
        &self.reading
    }

    /// Whether a report is still on its way, so that no other is needed yet.
    pub fn is_busy(&mut self) -> bool {
        self.reading();
        self.pending.is_some()
    }

    /// Records the copy of a report that has just been painted.
    pub fn read_back(
        &mut self,
        recorder: &mut Recorder,
        report: &wgpu::Texture,
        probed: Option<(&Tile, Vec2)>,
    ) {
        let usage = wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ;
        let buffer =
            recorder.gpu.create_buffer("report", 4 * u64::from(REPORT_SIZE.element_product()), usage);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * REPORT_SIZE.x), ..Default::default() };
        let target = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        recorder.encoder.copy_texture_to_buffer(report.as_image_copy(), target, report.size());
        let is_mapped = Arc::new(AtomicBool::new(false));
        let flag = is_mapped.clone();
        recorder.encoder.map_buffer_on_submit(&buffer, wgpu::MapMode::Read, .., move |_| {
            flag.store(true, Ordering::Release)
        });
        let probed_uv = probed.map(|(tile, pixel)| tile.uvs_of(square(pixel, 1)).centre());
        self.pending = Some(Pending { buffer, is_mapped, probed_uv });
    }
}

/// The draws that paint a report. `probed` has the top left corner of a pixel of that tile.
pub fn strokes<'a>(surveyed: &'a Tile, probed: Option<(&'a Tile, Vec2)>, picture: Output) -> Vec<Stroke<'a>> {
    let mut strokes =
        vec![(surveyed, Placement { uvs: surveyed.uvs_of(surveyed.pixels), texels: SURVEY }, Output::Faults)];
    if let Some((tile, pixel)) = probed {
        let around = square(pixel - (LOUPE_SIDE / 2) as f32, LOUPE_SIDE);
        let (seen, shift) = (around.intersection(tile.pixels), LOUPE.as_vec2() - around.min);
        let texels = Rect { min: seen.min + shift, max: seen.max + shift };
        strokes.push((tile, Placement { uvs: tile.uvs_of(seen), texels }, picture));
        strokes.extend((0..NUMBER_COUNT as u32).map(|index| {
            let texels = square(number_corner(index).as_vec2(), NUMBER_SIDE);
            (tile, Placement { uvs: tile.uvs_of(square(pixel, NUMBER_SIDE)), texels }, Output::Number(index))
        }));
    }
    strokes
}

fn read_probe(report: &RgbaImage, uv: Vec2) -> Probe {
    let numbers: [f32; NUMBER_COUNT] =
        std::array::from_fn(|index| f32::from_le_bytes(report[number_corner(index as u32).into()].0));
    let loupe = imageops::crop_imm(report, LOUPE.x, LOUPE.y, LOUPE_SIDE, LOUPE_SIDE).to_image();
    Probe { uv, value: Vec4::from_slice(&numbers), light: Vec3::from_slice(&numbers[4..]), loupe }
}

fn number_corner(index: u32) -> UVec2 {
    NUMBERS + UVec2::X * NUMBER_SIDE * index
}

fn square(min: Vec2, side: u32) -> Rect {
    Rect { min, max: min + side as f32 }
}
