//! The pipeline that runs the ghost effects. A new one is compiled on another thread while the old one draws.

use std::collections::VecDeque;
use std::thread::{self, JoinHandle};

use super::Gpu;
use super::pipelines::PipelineBuilder;
use crate::effects::{COMPILER_STACK_BYTES, Effects, MAX_PARAMS};

/// Enough to flip to the shipped effects, or round the gallery, and back without compiling again.
const PIPELINES_KEPT: usize = 12;

/// Of the scared effect, and of the dead one.
type Code = [String; 2];
/// The error is the driver's reason for refusing.
type Compiled = Result<wgpu::RenderPipeline, String>;

pub struct EffectPipelines {
    pub running: Option<wgpu::RenderPipeline>,
    pub param_values: [[f32; 4]; 2 * MAX_PARAMS],
    builder: PipelineBuilder,
    /// The one last asked for comes last.
    kept: VecDeque<(Code, Compiled)>,
    compiling: Option<(Code, JoinHandle<Compiled>)>,
    /// GL has one context, and wgpu panics if a frame has to wait long for it.
    always_waits: bool,
}

impl EffectPipelines {
    pub fn new(gpu: &Gpu, builder: PipelineBuilder) -> Self {
        let (running, param_values, kept, compiling) = Default::default();
        Self { running, param_values, builder, kept, compiling, always_waits: gpu.is_gl() }
    }

    /// Whether `effects` are the ones that run now. Unless it `waits`, ask again on later frames.
    pub fn request(&mut self, effects: &Effects, waits: bool) -> Result<bool, String> {
        let code = effects.0.each_ref().map(|effect| effect.code());
        loop {
            if let Some(at) = self.kept.iter().position(|(kept, _)| *kept == code) {
                self.kept.make_contiguous()[at..].rotate_left(1);
                self.running = Some(self.kept[self.kept.len() - 1].1.clone()?);
                self.param_values = effects.param_values();
                return Ok(true);
            }
            if self.compiling.is_none() {
                let (builder, effects) = (self.builder.clone(), effects.clone());
                let compile = move || builder.compile("haunted", &effects.whole_shader());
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

impl Drop for EffectPipelines {
    /// A driver may crash if the program ends under it.
    fn drop(&mut self) {
        if let Some((_, job)) = self.compiling.take() {
            let _ = job.join();
        }
    }
}
