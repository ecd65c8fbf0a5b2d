//! Checks the two ghost effects, and splices them into the sprite shader.

mod names;

use wgpu::naga;

use crate::play::{Fault, Source};

/// The scared ghost's file, then the dead one's.
pub const EFFECT_FILES: [&str; 2] = ["ghost_scared.wgsl", "ghost_dead.wgsl"];

const SHIPPED: [&str; 2] =
    [include_str!("../../../shaders/ghost_scared.wgsl"), include_str!("../../../shaders/ghost_dead.wgsl")];
/// All that an effect can see.
const PRELUDE: &str =
    concat!(include_str!("../../../shaders/atlas.wgsl"), include_str!("../../../shaders/ghost_prelude.wgsl"));
const SPRITES: &str =
    concat!(include_str!("../../../shaders/sprite.wgsl"), include_str!("../../../shaders/effects.wgsl"));
const SIGNATURE: &str = "fn effect(ghost: Ghost) -> vec4f";
/// Valid only if `effect` has the right signature, and does only what a fragment shader may.
const CALLER: &str = "@fragment fn check_the_effect() -> @location(0) vec4f { return effect(Ghost()); }";

/// WGSL that has passed naga's checks.
#[derive(Clone, Debug)]
pub struct Effect(String);

impl Effect {
    /// The prelude goes after the file, so that lines and columns in an error are the file's own.
    pub fn check(source: &Source) -> Result<Self, Fault> {
        let own = names::declared(&source.text);
        let missing = || Fault::error(None, format!("an effect must define `{SIGNATURE}`"));
        if !own.contains("effect") {
            return Err(missing());
        }
        // A file's own `noise` hides the prelude's, so a new helper can never break an old effect.
        let prelude = names::prefixed(PRELUDE, &own, "prelude_");
        let whole = format!("{}\n{prelude}\n{CALLER}", source.text);
        let place = |span: naga::Span| source.place_of(span.to_range()?.start);

        let module = naga::front::wgsl::parse_str(&whole).map_err(|error| {
            let place = error.labels().find_map(|(span, _)| place(span));
            Fault::error(place.or(source.place_of(source.text.trim_end().len())), error.message())
        })?;
        let mut validator =
            naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default());
        validator.validate(&module).map_err(|error| {
            match error.spans().filter_map(|(span, _)| place(*span)).last() {
                Some(place) => {
                    Fault::error(place, anyhow::Error::new(error.into_inner()).root_cause().to_string())
                }
                None => missing(),
            }
        })?;
        Ok(Self(source.text.clone()))
    }
}

/// In the order of [`EFFECT_FILES`].
#[derive(Clone, Debug)]
pub struct Effects(pub [Effect; 2]);

impl Effects {
    pub fn shipped() -> Self {
        Self(SHIPPED.map(|wgsl| Effect(wgsl.to_owned())))
    }

    pub(super) fn whole_shader(&self) -> String {
        let spliced = |Effect(wgsl): &Effect, prefix| names::prefixed(wgsl, &names::declared(wgsl), prefix);
        let Self([scared, dead]) = self;
        [PRELUDE, SPRITES, &spliced(scared, "scared_own_"), &spliced(dead, "dead_own_")].join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(wgsl: &str) -> Result<Effect, Fault> {
        Effect::check(&Source::new("effect.wgsl", wgsl))
    }

    fn place(wgsl: &str) -> String {
        check(wgsl).unwrap_err().place.unwrap().to_string()
    }

    #[test]
    fn the_shipped_effects_pass_the_checks_that_a_user_s_must() {
        for wgsl in SHIPPED {
            assert_eq!(check(wgsl).err(), None);
        }
    }

    #[test]
    fn the_manual_s_example_passes_them_too() {
        let (_, example) = include_str!("../../../docs/shaders.md").split_once("```wgsl").unwrap();
        assert_eq!(check(example.split_once("```").unwrap().0).err(), None);
    }

    #[test]
    fn a_mistake_is_placed_in_the_user_s_own_file() {
        assert_eq!(
            place("// é\r\nfn effect(ghost: Ghost) -> vec4f {\r\n  return sprit(ghost.uv);\r\n}"),
            "3:10"
        );
        assert_eq!(place("fn effect(ghost: Ghost) -> vec4f {\n  return ghost.uv;\n}"), "2:10");
        assert_eq!(place("fn effect(ghost: Ghost) -> vec4f {\n  let a = 1;\n"), "2:13");
    }

    #[test]
    fn a_missing_or_misshapen_effect_is_told_the_signature() {
        for wgsl in [
            "",
            "// fn effect",
            "fn effect(ghost: Ghost) -> f32 { return 1.0; }",
            "fn effect() -> vec4f { return vec4f(); }",
        ] {
            assert!(check(wgsl).unwrap_err().message.contains(SIGNATURE), "{wgsl}");
        }
    }

    #[test]
    fn both_files_may_use_the_same_names_and_those_of_the_engine() {
        let effect = check(
            "const TAU = 6.28; /* fn a /* nested */ */ var<private> time: f32 = 1.0;
             struct Corner { noise: f32, uv: vec2f }
             fn noise(x: f32) -> f32 { return fract(x * TAU); }
             fn hash() -> f32 { return time; }
             fn effect(ghost: Ghost) -> vec4f {
                 let corner = Corner(noise(ghost.time) + hash(), ghost.uv);
                 return sprite(corner.uv) * corner.noise;
             }",
        )
        .unwrap();
        let module = naga::front::wgsl::parse_str(&Effects([effect.clone(), effect]).whole_shader()).unwrap();
        let mut validator =
            naga::valid::Validator::new(naga::valid::ValidationFlags::all(), Default::default());
        assert_eq!(validator.validate(&module).err().map(|error| error.to_string()), None);
    }
}
