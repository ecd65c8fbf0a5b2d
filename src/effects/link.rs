//! Joins a user's file, the shared file and the prelude into one module, and finds the way back from it to the file.

use std::collections::{HashMap, HashSet};

use super::tokens::{Edit, apply_edits, offset_before, tokens};
use super::{Language, limits, names};
use crate::canvas::EffectSlot;

const OWN_PREFIX: &str = "pentacade_own_";
const COMMON_PREFIX: &str = "pentacade_common_";
pub const FRAGMENT_ENTRY: &str = "pentacade_fragment";
pub const SHADERTOY: &str = include_str!("../../shaders/shadertoy.wgsl");

/// All that an effect in `slot` can see. It is a valid module by itself.
pub fn prelude(slot: &EffectSlot) -> String {
    let (helpers, tile, atlas) = (
        include_str!("../../shaders/helpers.wgsl"),
        include_str!("../../shaders/tile.wgsl"),
        include_str!("../../shaders/atlas.wgsl"),
    );
    [helpers, slot.wgsl_interface, tile, atlas].join("\n")
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Own,
    Common,
}

pub struct Linked {
    pub wgsl: String,
    /// For each [`Part`], where it starts in `wgsl`, and how it was changed.
    parts: [(usize, Vec<Edit>); 2],
    entry_start: usize,
}

impl Linked {
    /// The user's file comes first, since only there may it have directives. `own` is WGSL, even if it came from
    /// another `language`.
    pub fn new(slot: &EffectSlot, language: Language, own: &str, common: &str) -> Self {
        let (shadertoy, body) = match language {
            Language::Wgsl => {
                let argument = slot.argument.to_lowercase();
                ("", format!("pentacade_read_params(); return effect_end(effect({argument}_argument()));"))
            }
            Language::Glsl => {
                (SHADERTOY, "pentacade_main(); return effect_end(pentacade_result);".to_owned())
            }
        };
        let prelude = prelude(slot) + shadertoy;
        let helpers: HashSet<&str> = tokens(&prelude).map(|token| token.text).collect();

        // Each file's names hide those beneath it, so a new helper can never break an old effect.
        let mut prefixes = HashMap::new();
        let edits = |wgsl, prefixes: &HashMap<&str, &str>| {
            let mut edits = names::prefix_edits(wgsl, prefixes);
            edits.extend(limits::loop_edits(wgsl));
            if !prefixes.contains_key(slot.argument) {
                edits.extend(names::short_constructor_edits(wgsl, slot));
            }
            edits.sort_by_key(|(range, _)| (range.start, range.end));
            edits
        };
        let clashing =
            names::declared(common).into_iter().filter(|&name| helpers.contains(name) || name == "effect");
        prefixes.extend(clashing.map(|name| (name, COMMON_PREFIX)));
        let common_edits = edits(common, &prefixes);
        let in_common: HashSet<&str> = tokens(common).map(|token| token.text).collect();
        let clashing = names::declared(own)
            .into_iter()
            .filter(|name| helpers.contains(name) || in_common.contains(name));
        prefixes.extend(clashing.map(|name| (name, OWN_PREFIX)));
        prefixes.remove("effect");
        let own_edits = edits(own, &prefixes);

        let mut wgsl = apply_edits(own, own_edits.clone()) + "\n";
        let common_start = wgsl.len();
        wgsl += &format!("{}\n{prelude}\n", apply_edits(common, common_edits.clone()));
        let entry_start = wgsl.len();
        wgsl += &format!(
            "@fragment fn {FRAGMENT_ENTRY}(in: EffectVertex) -> EffectFragment {{ effect_begin(in.uv); {body} }}\n"
        );
        Self { wgsl, parts: [(0, own_edits), (common_start, common_edits)], entry_start }
    }

    /// The offset in `part`'s own text. It is past that text's end if `span` lies in a later part.
    pub fn offset_in(&self, part: Part, span: naga::Span) -> Option<usize> {
        let (start, edits) = &self.parts[part as usize];
        Some(offset_before(edits, span.to_range()?.start.checked_sub(*start)?))
    }

    /// Whether `span` is in the generated code that calls `effect`.
    pub fn is_in_entry(&self, span: naga::Span) -> bool {
        span.to_range().is_some_and(|range| range.start >= self.entry_start)
    }
}

/// `text` with its names as the user wrote them.
pub fn without_prefixes(text: &str) -> String {
    text.replace(OWN_PREFIX, "").replace(COMMON_PREFIX, "")
}
