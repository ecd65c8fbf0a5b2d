//! The two ghost effects, and how they are spliced into the sprite shader.

mod check;
mod limits;
mod marks;
mod names;
mod param;

#[cfg(test)]
mod tests;
mod tokens;

use self::marks::Mark;
pub use self::param::Param;
use crate::base::Diagnostic;

/// The scared ghost's file, then the dead one's. Every pair here is in that order.
pub const EFFECT_FILES: [&str; 2] = ["ghost_scared.wgsl", "ghost_dead.wgsl"];
/// For each effect.
pub const MAX_PARAMS: usize = 16;
/// The compilers recurse once for each operator of a long expression.
pub const COMPILER_STACK_BYTES: usize = 512 << 20;

macro_rules! shader {
    ($name:literal) => {
        include_str!(concat!("../../shaders/", $name, ".wgsl"))
    };
}

/// Each effect's title and text. The first is the one that the game ships with.
pub const GALLERY: [[(&str, &str); 4]; 2] = [
    [
        ("night jelly", shader!("ghost_scared")),
        ("wobble", shader!("gallery/scared_wobble")),
        ("outline", shader!("gallery/scared_outline")),
        ("chromatic split", shader!("gallery/scared_split")),
    ],
    [
        ("soap bubble", shader!("ghost_dead")),
        ("dissolve", shader!("gallery/dead_dissolve")),
        ("scan lines", shader!("gallery/dead_scan_lines")),
        ("wisp trail", shader!("gallery/dead_wisp")),
    ],
];
pub const PLAIN_SHADER: &str = concat!(shader!("atlas"), shader!("sprite"));
/// All that an effect can see.
const PRELUDE: &str = concat!(shader!("atlas"), shader!("ghost_prelude"));
const ENGINE: &str = concat!(shader!("sprite"), shader!("effects"));
const PREFIXES: [&str; 2] = ["scared_own_", "dead_own_"];

/// WGSL that has passed naga's checks.
#[derive(Clone, Debug)]
pub struct Effect {
    pub params: Vec<Param>,
    pub warnings: Vec<Diagnostic>,
    text: String,
    marks: Vec<Mark>,
    /// The text without its knobs' values: all that a pipeline depends on.
    code: String,
}

impl Effect {
    fn new(text: &str, marks: Vec<Mark>, warnings: Vec<Diagnostic>) -> Self {
        let params = marks.iter().map(|mark| mark.param.clone()).collect();
        Self { params, warnings, text: text.to_owned(), code: marks::lifted(text, &marks), marks }
    }

    /// One of the [`GALLERY`], which a test holds to the same checks as a user's.
    pub fn built_in(wgsl: &str) -> Self {
        Self::new(wgsl, marks::marks(wgsl).into_iter().flatten().collect(), Vec::new())
    }

    /// Its text, with its knobs' values as they are now.
    pub fn tuned_text(&self) -> String {
        self.tune(&self.text)
    }

    /// Writes the knobs that have been moved into `wgsl`, and changes nothing else in it.
    pub fn tune(&self, wgsl: &str) -> String {
        marks::with_values(wgsl, &self.params)
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    fn spliced(&self, slot: usize) -> (String, String) {
        let prefix = PREFIXES[slot];
        let readers =
            self.marks.iter().enumerate().map(|(index, mark)| mark.reader(index, slot * MAX_PARAMS, prefix));
        let code = names::prefixed(&self.code, &names::declared(&self.code), prefix);
        (limits::with_bounded_loops(&code), readers.collect())
    }
}

#[derive(Clone, Debug)]
pub struct Effects(pub [Effect; 2]);

impl Effects {
    pub fn shipped() -> Self {
        Self(GALLERY.map(|[(_, wgsl), ..]| Effect::built_in(wgsl)))
    }

    pub fn whole_shader(&self) -> String {
        let [(scared, scared_knobs), (dead, dead_knobs)] = [0, 1].map(|slot| self.0[slot].spliced(slot));
        format!("{PRELUDE}\n{ENGINE}\nfn read_knobs() {{ {scared_knobs} {dead_knobs} }}\n{scared}\n{dead}")
    }

    /// What `scene.params` holds.
    pub fn param_values(&self) -> [[f32; 4]; 2 * MAX_PARAMS] {
        let mut slots = [[0.0; 4]; 2 * MAX_PARAMS];
        for (slots, effect) in slots.chunks_mut(MAX_PARAMS).zip(&self.0) {
            for (slot, param) in slots.iter_mut().zip(&effect.params) {
                slot[..param.values.len()].copy_from_slice(&param.values);
            }
        }
        slots
    }
}
