//! The pipeline that runs the ghost effects. A new one is compiled on another thread while the old one draws.

use std::collections::VecDeque;
use std::thread::{self, JoinHandle};

use super::pipelines::Factory;
use crate::platform::effects::{COMPILER_STACK_BYTES, MOST_KNOBS};
use crate::platform::{Effects, Gpu};

/// Enough to flip to the shipped effects, or round the gallery, and back without compiling again.
const PIPELINES_KEPT: usize = 12;

/// Of the scared effect, and of the dead one.
type Code = [String; 2];
/// The error is the driver's reason for refusing.
type Compiled = Result<wgpu::RenderPipeline, String>;

pub struct Haunting {
    pub running: Option<wgpu::RenderPipeline>,
    pub knob_values: [[f32; 4]; 2 * MOST_KNOBS],
    factory: Factory,
    /// The one last asked for comes last.
    kept: VecDeque<(Code, Compiled)>,
    compiling: Option<(Code, JoinHandle<Compiled>)>,
    /// GL has one context, and wgpu panics if a frame has to wait long for it.
    always_waits: bool,
}

impl Haunting {
    pub fn new(gpu: &Gpu, factory: Factory) -> Self {
        let (running, knob_values, kept, compiling) = Default::default();
        Self { running, knob_values, factory, kept, compiling, always_waits: gpu.is_gl() }
    }

    /// Whether `effects` are the ones that run now. Unless it `waits`, ask again on later frames.
    pub fn request(&mut self, effects: &Effects, waits: bool) -> Result<bool, String> {
        let code = effects.0.each_ref().map(|effect| effect.code());
        loop {
            if let Some(at) = self.kept.iter().position(|(kept, _)| *kept == code) {
                self.kept.make_contiguous()[at..].rotate_left(1);
                self.running = Some(self.kept[self.kept.len() - 1].1.clone()?);
                self.knob_values = effects.knob_values();
                return Ok(true);
            }
            if self.compiling.is_none() {
                let (factory, effects) = (self.factory.clone(), effects.clone());
                let compile = move || factory.compile("haunted", &effects.whole_shader());
                let job = thread::Builder::new().stack_size(COMPILER_STACK_BYTES).spawn(compile);
                self.compiling = Some((code.map(str::to_owned), job.map_err(|error| error.to_string())?));
            }
            let waits = waits || self.always_waits;
            let Some((code, job)) = self.compiling.take_if(|(_, job)| waits || job.is_finished()) else {
                return Ok(false);
            };
            self.kept.drain(..self.kept.len().saturating_sub(PIPELINES_KEPT));
            self.kept
                .push_back((code, job.join().unwrap_or_else(|_| Err("its compiler broke down".to_owned()))));
        }
    }
}

impl Drop for Haunting {
    /// A driver may crash if the program ends under it.
    fn drop(&mut self) {
        if let Some((_, job)) = self.compiling.take() {
            let _ = job.join();
        }
    }
}
