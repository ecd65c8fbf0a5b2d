//! The pipelines that run the ghost effects. A new one is compiled on another thread while the old one draws.

use std::collections::VecDeque;
use std::thread::{self, JoinHandle};

use super::Gpu;
use super::pipelines::PipelineBuilder;
use crate::effects::{COMPILER_STACK_BYTES, Effects, MAX_PARAMS};

/// Enough older pipelines to flip to the shipped effects, or round the gallery, and back without compiling again.
const MAX_CACHED: usize = 12;

/// The code of both effects. Their params are uniforms, so moving a slider keeps the key.
type CacheKey = [String; 2];
/// A pipeline, or the driver's reason for rejecting it.
type CompileResult = Result<wgpu::RenderPipeline, String>;

pub struct EffectPipelines {
    pub active: Option<wgpu::RenderPipeline>,
    pub param_values: [[f32; 4]; 2 * MAX_PARAMS],
    builder: PipelineBuilder,
    /// Ordered from the least recently used to the most.
    cache: VecDeque<(CacheKey, CompileResult)>,
    compiling: Option<(CacheKey, JoinHandle<CompileResult>)>,
    /// GL has one context, and wgpu panics if a frame has to wait long for it.
    always_waits: bool,
}

impl EffectPipelines {
    pub fn new(gpu: &Gpu, builder: PipelineBuilder) -> Self {
        Self {
            active: None,
            param_values: [[0.0; 4]; 2 * MAX_PARAMS],
            builder,
            cache: VecDeque::new(),
            compiling: None,
            always_waits: gpu.is_gl(),
        }
    }

    /// Makes `effects` the active ones if they are compiled, or `waits` is set, and returns whether it did.
    pub fn request(&mut self, effects: &Effects, waits: bool) -> Result<bool, String> {
        let code = effects.0.each_ref().map(|effect| effect.code());
        let waits = waits || self.always_waits;
        // The compilation under way may be of older code, and then another has to follow it.
        loop {
            if let Some(index) = self.cache.iter().position(|(key, _)| *key == code) {
                self.cache.make_contiguous()[index..].rotate_left(1);
                let (_, result) = &self.cache[self.cache.len() - 1];
                self.active = Some(result.clone()?);
                self.param_values = effects.param_values();
                return Ok(true);
            }
            if self.compiling.is_none() {
                let builder = self.builder.clone();
                let effects = effects.clone();
                let compile = move || builder.compile("effect", &effects.whole_shader());
                let job = thread::Builder::new().stack_size(COMPILER_STACK_BYTES).spawn(compile);
                self.compiling = Some((code.map(str::to_owned), job.map_err(|error| error.to_string())?));
            }
            let Some((key, job)) = self.compiling.take_if(|(_, job)| waits || job.is_finished()) else {
                return Ok(false);
            };
            let result = job.join().unwrap_or_else(|_| Err("its compiler broke down".to_owned()));
            self.cache.drain(..self.cache.len().saturating_sub(MAX_CACHED));
            self.cache.push_back((key, result));
        }
    }
}

impl Drop for EffectPipelines {
    /// Waits for the compiler, since a driver may crash if the program exits in the middle of a compilation.
    fn drop(&mut self) {
        if let Some((_, job)) = self.compiling.take() {
            let _ = job.join();
        }
    }
}
