//! The two ghost effects: how a user's WGSL is checked, and how it is spliced into the sprite shader.
//!
//! Splicing turns each slider's value into a uniform (`param_decl`), prefixes the file's names (`names`), and bounds
//! its loops (`limits`).

mod check;
mod limits;
mod names;
mod param;
mod param_decl;
#[cfg(test)]
mod tests;
mod tokens;

pub use self::param::Param;
use self::param_decl::ParamDecl;
use crate::base::Diagnostic;

/// The scared ghost's file, then the dead one's. Every pair here is in that order.
pub const EFFECT_FILES: [&str; 2] = ["ghost_scared.wgsl", "ghost_dead.wgsl"];
/// How many values of one effect can have sliders.
pub const MAX_PARAMS: usize = 16;
/// The stack of a thread that compiles WGSL. The compilers recurse once for each operator of a long expression.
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
/// The sprite shader with no effects in it.
pub const PLAIN_SHADER: &str = concat!(shader!("atlas"), shader!("sprite"));
/// All that an effect can see.
const PRELUDE: &str = concat!(shader!("atlas"), shader!("ghost_prelude"));
/// The entry points that call the effects, and the sprite shader that they build on.
const ENTRY_POINTS: &str = concat!(shader!("sprite"), shader!("effects"));
const PREFIXES: [&str; 2] = ["scared_own_", "dead_own_"];

/// WGSL that has passed naga's checks.
#[derive(Clone, Debug)]
pub struct Effect {
    pub params: Vec<Param>,
    pub warnings: Vec<Diagnostic>,
    text: String,
    decls: Vec<ParamDecl>,
    /// The text without its params' values: all that a pipeline depends on.
    code: String,
}

impl Effect {
    fn new(text: &str, decls: Vec<ParamDecl>, warnings: Vec<Diagnostic>) -> Self {
        let params = decls.iter().map(|decl| decl.param.clone()).collect();
        let code = param_decl::with_variables(text, &decls);
        Self { params, warnings, text: text.to_owned(), decls, code }
    }

    /// One of the [`GALLERY`], which a test holds to the same checks as a user's.
    pub fn built_in(wgsl: &str) -> Self {
        Self::new(wgsl, param_decl::find_all(wgsl).into_iter().flatten().collect(), Vec::new())
    }

    /// The effect's text, with its params' values as they are now.
    pub fn tuned_text(&self) -> String {
        self.tune(&self.text)
    }

    /// Whether a slider has been moved from the value in the text.
    pub fn is_tuned(&self) -> bool {
        self.params.iter().any(|param| (0..param.values.len()).any(|part| param.is_moved(part)))
    }

    /// Writes the params that have been moved into `wgsl`, and changes nothing else in it.
    pub fn tune(&self, wgsl: &str) -> String {
        param_decl::with_values(wgsl, &self.params)
    }

    pub fn code(&self) -> &str {
        &self.code
    }

    /// The effect's code as it goes into the shader, and the statements that set its params from the uniform.
    fn spliced(&self, slot: usize) -> (String, String) {
        let prefix = PREFIXES[slot];
        let decls = self.decls.iter().enumerate();
        let assignments = decls.map(|(index, decl)| decl.assignment(index, slot * MAX_PARAMS, prefix));
        let code = names::prefixed(&self.code, &names::declared(&self.code), prefix);
        (limits::with_bounded_loops(&code), assignments.collect())
    }
}

#[derive(Clone, Debug)]
pub struct Effects(pub [Effect; 2]);

impl Effects {
    pub fn shipped() -> Self {
        Self(GALLERY.map(|[(_, wgsl), ..]| Effect::built_in(wgsl)))
    }

    /// The source of the effect pipeline: the sprite shader with both effects spliced in.
    pub fn whole_shader(&self) -> String {
        let (scared, scared_params) = self.0[0].spliced(0);
        let (dead, dead_params) = self.0[1].spliced(1);
        format!(
            "{PRELUDE}\n{ENTRY_POINTS}\nfn read_params() {{ {scared_params} {dead_params} }}\n{scared}\n{dead}"
        )
    }

    /// What the shader's `globals.params` holds.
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
