//! The pipeline that runs in one slot. A new one is compiled on another thread while the old one paints.

use std::collections::VecDeque;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::inspector::Inspector;
use super::pipeline::EffectCompiler;
use crate::canvas::EffectSlot;
use crate::effects::{COMPILER_STACK_BYTES, Effect, MAX_PARAMS, Shader};

/// Enough older pipelines to flip to the shipped effect, or round the gallery, and back without compiling again.
const MAX_CACHED: usize = 12;
const POLL_INTERVAL: Duration = Duration::from_millis(1);

/// A pipeline, or the driver's reason for rejecting it.
type CompileResult = Result<wgpu::RenderPipeline, String>;

pub struct Active {
    pub shader: Arc<Shader>,
    pub pipeline: wgpu::RenderPipeline,
    pub reach: f32,
    pub params: [[f32; 4]; MAX_PARAMS],
    /// Goes up whenever the shader changes.
    pub generation: u32,
}

pub struct Slot {
    pub declared: &'static EffectSlot,
    pub active: Option<Active>,
    pub inspector: Inspector,
    generation: u32,
    /// Ordered from the least recently used to the most.
    cache: VecDeque<(Arc<Shader>, CompileResult)>,
    compiling: Option<(Arc<Shader>, JoinHandle<CompileResult>)>,
}

impl Slot {
    pub fn new(declared: &'static EffectSlot) -> Self {
        Self {
            declared,
            active: None,
            inspector: Inspector::default(),
            generation: 0,
            cache: VecDeque::new(),
            compiling: None,
        }
    }

    /// Makes `effect` the active one if it is compiled, and returns whether it did. A compilation that this starts is
    /// given `patience` to finish, and with `None`, as long as it takes.
    pub fn request(
        &mut self,
        compiler: &EffectCompiler,
        effect: &Effect,
        patience: Option<Duration>,
    ) -> Result<bool, String> {
        // The compilation under way may be of older code, and then another has to follow it.
        loop {
            if let Some(index) = self.cache.iter().position(|(shader, _)| *shader == effect.shader) {
                self.cache.make_contiguous()[index..].rotate_left(1);
                let (_, result) = &self.cache[self.cache.len() - 1];
                self.activate(effect, result.clone()?);
                return Ok(true);
            }
            if self.compiling.is_none() {
                let (compiler, shader) = (compiler.clone(), effect.shader.clone());
                let job = thread::Builder::new()
                    .stack_size(COMPILER_STACK_BYTES)
                    .spawn(move || compiler.compile(&shader));
                let (job, started) = (job.map_err(|error| error.to_string())?, Instant::now());
                while !job.is_finished() && patience.is_some_and(|patience| started.elapsed() < patience) {
                    thread::sleep(POLL_INTERVAL);
                }
                self.compiling = Some((effect.shader.clone(), job));
            }
            let Some((shader, job)) =
                self.compiling.take_if(|(_, job)| patience.is_none() || job.is_finished())
            else {
                return Ok(false);
            };
            let result = job.join().unwrap_or_else(|_| Err("its compiler broke down".to_owned()));
            self.cache.drain(..self.cache.len().saturating_sub(MAX_CACHED));
            self.cache.push_back((shader, result));
        }
    }

    pub fn deactivate(&mut self) {
        self.active = None;
        self.inspector.forget();
    }

    fn activate(&mut self, effect: &Effect, pipeline: wgpu::RenderPipeline) {
        if self.active.as_ref().is_none_or(|active| active.shader != effect.shader) {
            self.generation += 1;
            self.inspector.forget();
        }
        let (shader, params) = (effect.shader.clone(), effect.param_values());
        self.active =
            Some(Active { shader, pipeline, reach: effect.reach, params, generation: self.generation });
    }
}

impl Drop for Slot {
    /// Waits for the compiler, since a driver may crash if the program exits in the middle of a compilation.
    fn drop(&mut self) {
        if let Some((_, job)) = self.compiling.take() {
            let _ = job.join();
        }
    }
}
