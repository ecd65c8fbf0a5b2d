//! A user's effects: how each is checked, and made into a shader of its own.
//!
//! Each slider's value becomes a uniform (`param_decl`), GLSL becomes WGSL (`glsl`), and the file is joined to the
//! helpers (`link`). `validate` runs naga on the result, and `messages` words what it finds. Start at `check`.

mod check;
#[cfg(test)]
pub mod fixture;
mod glsl;
mod glsl_gaps;
mod images;
mod limits;
mod link;
mod locate;
mod messages;
mod names;
mod param;
mod param_decl;
#[cfg(test)]
mod tests;
mod tokens;
mod validate;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use self::check::check_common;
pub use self::images::{Image, MAX_IMAGE_FILE_BYTES, MAX_IMAGES, clouds};
pub use self::link::{FRAGMENT_ENTRY, prelude};
pub use self::param::Param;
use crate::base::{Diagnostic, Source};
use crate::canvas::{EffectSlot, Example};

/// How many values of one effect can have sliders.
pub const MAX_PARAMS: usize = 16;
/// The stack of a thread that compiles WGSL. The compilers recurse once for each operator of a long expression.
pub const COMPILER_STACK_BYTES: usize = 512 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Wgsl,
    /// As Shadertoy has it.
    Glsl,
}

impl Language {
    pub fn of(file_name: &str) -> Self {
        if file_name.ends_with(".glsl") { Self::Glsl } else { Self::Wgsl }
    }

    /// The name of the file that holds `slot`'s effect in this language.
    pub fn file_name(self, slot: &EffectSlot) -> String {
        format!("{}.{}", slot.name, if self == Self::Glsl { "glsl" } else { "wgsl" })
    }
}

/// All that an effect's pipeline depends on. Its params are uniforms, so moving a slider keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shader {
    /// A whole module, with the entry points `effect_vertex` and [`FRAGMENT_ENTRY`].
    pub wgsl: String,
    /// Which of the helpers that cost something it calls: `behind` or `scene`, `previous`, and `edge_distance`.
    pub reads_scene: bool,
    pub reads_history: bool,
    pub reads_distances: bool,
    /// Whether a driver might take seconds to compile it.
    pub is_heavy: bool,
}

/// A file that has passed naga's checks.
#[derive(Clone, Debug)]
pub struct Effect {
    pub slot: &'static EffectSlot,
    pub language: Language,
    pub shader: Arc<Shader>,
    /// See [`EffectSlot::shipped_reach`].
    pub reach: f32,
    pub params: Vec<Param>,
    pub warnings: Vec<Diagnostic>,
    text: String,
}

impl Effect {
    /// `None` if the slot has no effect until a user writes one.
    pub fn shipped(slot: &'static EffectSlot) -> Option<Self> {
        Some(Self { reach: slot.shipped_reach, ..Self::example(slot, slot.shipped?).ok()? })
    }

    /// A test holds every example to pass.
    pub fn example(slot: &'static EffectSlot, example: Example) -> Result<Self, Diagnostic> {
        Self::check(slot, &Source::new(example.file, example.text), None)
    }

    /// An effect that another process has checked. It has no text and no sliders.
    pub fn of_shader(slot: &'static EffectSlot, shader: Shader) -> Self {
        let (params, warnings, text) = Default::default();
        Self { slot, language: Language::Wgsl, shader: Arc::new(shader), reach: 1.0, params, warnings, text }
    }

    pub fn file_name(&self) -> String {
        self.language.file_name(self.slot)
    }

    /// The effect's text, with its params' values as they are now.
    pub fn tuned_text(&self) -> String {
        self.tune(&self.text)
    }

    /// Whether a slider has been moved from the value in the text.
    pub fn is_tuned(&self) -> bool {
        self.params.iter().any(|param| (0..param.values.len()).any(|part| param.is_moved(part)))
    }

    /// Writes the params that have been moved into `text`, and changes nothing else in it.
    pub fn tune(&self, text: &str) -> String {
        param_decl::with_values(text, self.language, &self.params)
    }

    /// Keeps the sliders where they were in the version `before`, unless the file has changed their values.
    pub fn inherit(&mut self, before: &Self) {
        for param in &mut self.params {
            param.inherit(&before.params);
        }
    }

    /// What the shader's `effect_tile.params` holds.
    pub fn param_values(&self) -> [[f32; 4]; MAX_PARAMS] {
        let mut slots = [[0.0; 4]; MAX_PARAMS];
        for (slot, param) in slots.iter_mut().zip(&self.params) {
            slot[..param.values.len()].copy_from_slice(&param.values);
        }
        slots
    }
}
