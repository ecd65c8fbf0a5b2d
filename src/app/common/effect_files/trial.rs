//! Keeps a window alive while a driver compiles a heavy effect.
//!
//! A thread is not enough. A software driver compiles in the first draw, which holds up every frame after it; GL has
//! one context; and no thread can be stopped. So another process draws the effect first. The driver caches what it
//! compiled there, and the window's own compilation is then quick.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::{self, Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result};
use glam::{UVec2, Vec4};
use image::RgbaImage;
use serde::{Deserialize, Serialize};

use super::folder::slot_at;
use crate::canvas::{EffectInput, Frame, SCREEN, art};
use crate::effects::{Effect, Image, MAX_IMAGES, Shader};
use crate::games::effect_slots;
use crate::render::OffscreenRenderer;
use crate::window::WindowSurface;

/// The hidden command that runs [`serve`].
pub const COMMAND: &str = "compile-effect";
/// The longest that a window may be held up.
const MAX_STALL: Duration = Duration::from_secs(5);

/// A software driver's cache is by the shader and by the shapes of its textures, so these are all copied.
#[derive(Serialize, Deserialize)]
struct Job {
    slot: usize,
    shader: Shader,
    window_size: [u32; 2],
    is_blue_first: bool,
    image_sizes: [Option<(u32, u32)>; MAX_IMAGES],
}

struct Trial {
    shader: Arc<Shader>,
    child: Child,
    started: Instant,
    /// Whether this run is to see if the driver has cached the last.
    is_second: bool,
}

impl Drop for Trial {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[derive(Default)]
pub struct Trials {
    /// How long a frame may wait for a save to be read, and again for its effect to compile.
    pub patience: Duration,
    /// By slot.
    running: BTreeMap<usize, Trial>,
    verdicts: Vec<(Arc<Shader>, Result<(), String>)>,
}

impl Trials {
    /// Puts `effect` in a slot of `surface` once that is safe, and says whether it runs yet. Call it on every frame.
    /// An error is the cause, in words.
    pub fn set(
        &mut self,
        surface: &mut WindowSurface,
        slot: usize,
        effect: Option<&Effect>,
    ) -> Result<bool, String> {
        let heavy = effect.map(|effect| &effect.shader).filter(|shader| shader.is_heavy);
        self.running.retain(|&index, trial| index != slot || heavy == Some(&trial.shader));
        if let Some(shader) = heavy {
            if !self.verdicts.iter().any(|(judged, _)| judged == shader) {
                let Some(verdict) = self.advance(surface, slot, shader) else { return Ok(false) };
                self.verdicts.push((shader.clone(), verdict));
            }
            self.verdicts
                .iter()
                .filter(|(judged, _)| judged == shader)
                .try_for_each(|(_, verdict)| verdict.clone())?;
        }
        surface
            .effects()
            .set(slot_at(slot), effect, Some(self.patience))
            .map_err(|cause| format!("the graphics driver refused it: {cause}"))
    }

    /// `None` until there is a verdict.
    fn advance(
        &mut self,
        surface: &mut WindowSurface,
        slot: usize,
        shader: &Arc<Shader>,
    ) -> Option<Result<(), String>> {
        let mut is_second = false;
        if let Some(mut trial) = self.running.remove(&slot) {
            let is_slow = trial.started.elapsed() > MAX_STALL;
            match trial.child.try_wait().ok().flatten().map(|status| status.code()) {
                None if is_slow && trial.is_second => {
                    let cause = format!(
                        "this driver takes over {} s to compile it each time, which would freeze the window",
                        MAX_STALL.as_secs()
                    );
                    return Some(Err(cause));
                }
                None => {
                    self.running.insert(slot, trial);
                    return None;
                }
                Some(Some(0)) if is_slow && !trial.is_second => is_second = true,
                // If the driver has refused it, it will say so here too.
                Some(Some(0 | 1)) => return Some(Ok(())),
                Some(_) => return Some(Err("the graphics driver crashed as it compiled this".to_owned())),
            }
        }
        match start(surface, slot, shader) {
            Ok(child) => {
                drop(self.running.insert(
                    slot,
                    Trial { shader: shader.clone(), child, started: Instant::now(), is_second },
                ))
            }
            // As when the program's own file has been replaced. The effect may still run.
            Err(_) => return Some(Ok(())),
        }
        None
    }
}

fn start(surface: &mut WindowSurface, slot: usize, shader: &Shader) -> io::Result<Child> {
    let job = Job {
        slot,
        shader: shader.clone(),
        window_size: surface.size().into(),
        is_blue_first: surface.is_blue_first(),
        image_sizes: surface
            .effects()
            .images
            .each_ref()
            .map(|image| Some(image.as_ref()?.pixels.dimensions())),
    };
    let adapter = surface.gpu.info();
    let mut child = Command::new(env::current_exe()?)
        .arg(COMMAND)
        .envs([("WGPU_BACKEND", adapter.backend), ("WGPU_ADAPTER_NAME", &adapter.name)])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    if let Some(stdin) = &mut child.stdin {
        // A child that fails to read its job exits, and is seen to.
        let _ = writeln!(stdin, "{}", serde_json::to_string(&job)?);
    }
    Ok(child)
}

/// The other process: draws one small sprite with the effect that it reads from standard input.
pub fn serve() -> Result<()> {
    let job: Job =
        serde_json::from_str(&io::stdin().lines().next().context("there is no effect to compile")??)?;
    // The pipe closes when the window's process ends, however that happens.
    thread::spawn(|| {
        let _ = io::copy(&mut io::stdin(), &mut io::sink());
        process::exit(1)
    });
    let slot = effect_slots().nth(job.slot).context("there is no such slot")?;
    let mut offscreen = OffscreenRenderer::open_with(job.is_blue_first)?;
    let blank =
        |(width, height)| Arc::new(Image { pixels: RgbaImage::new(width, height), png: Arc::default() });
    offscreen.effects().images = job.image_sizes.map(|size| size.map(blank));
    offscreen
        .effects()
        .set(slot, Some(&Effect::of_shader(slot, job.shader)), None)
        .map_err(anyhow::Error::msg)?;

    let mut frame = Frame::default();
    let input = EffectInput { slot, id: 0, seconds: 0.0, values: [Vec4::ZERO; _] };
    frame.begin().sprite(art::common::DOT, SCREEN.centre()).with_effect(input);
    offscreen.capture(&frame, UVec2::from(job.window_size).max(UVec2::ONE)).map(drop)
}
