//! Scenes, and the stack that they form: the menu, a game over it, and the options over either.

use std::any::Any;

use crate::base::Interpolated;
use crate::canvas::{Canvas, ease};
use crate::input::{Inputs, Keymap};
use crate::sound::Soundtrack;

/// The length of each half of a fade: out of one scene, and into the next.
const FADE_SECONDS: f32 = 0.18;

/// What a scene asks of its stack.
pub enum Transition<Shared = ()> {
    Push(Box<dyn Scene<Shared>>),
    Pop,
    Quit,
}

/// `Shared` is the state that all the scenes of one stack use.
pub trait Scene<Shared = ()>: Any {
    /// How keys become actions while this scene is on top.
    fn keymap(&self, _shared: &Shared) -> Keymap {
        Keymap::default()
    }

    /// While this is false, keys wait in the queue.
    fn accepts_input(&self) -> bool {
        true
    }

    fn tick(
        &mut self,
        inputs: &Inputs,
        shared: &mut Shared,
        sound: &mut Soundtrack,
    ) -> Option<Transition<Shared>>;

    /// `subtick` runs from 0 at the tick before to 1 at the latest.
    fn draw(&self, canvas: &mut Canvas, shared: &Shared, subtick: f32);

    /// An overlay comes and goes with no fade. The scene beneath it goes on, and sees no input.
    fn is_overlay(&self) -> bool {
        false
    }

    /// The scene's seconds to a real one.
    fn speed(&self) -> f32 {
        1.0
    }

    fn lose_focus(&mut self) {}

    /// Called when the scene is leaving its stack, or the program is closing.
    fn exit(&mut self, _shared: &mut Shared) {}
}

/// The change that the stack makes once the screen is dark.
struct Fade<Shared> {
    /// How many scenes stay, from the bottom.
    keep: usize,
    push: Option<Box<dyn Scene<Shared>>>,
}

pub struct SceneStack<Shared> {
    /// From the bottom up.
    scenes: Vec<Box<dyn Scene<Shared>>>,
    fade: Option<Fade<Shared>>,
    darkness: Interpolated<f32>,
}

impl<Shared: 'static> SceneStack<Shared> {
    /// Fades in on `first`.
    pub fn new(first: Box<dyn Scene<Shared>>) -> Self {
        Self { scenes: vec![first], fade: None, darkness: Interpolated::new(1.0) }
    }

    pub fn is_empty(&self) -> bool {
        self.scenes.is_empty()
    }

    /// The scene of this type in the stack as it is now.
    pub fn find<S: Scene<Shared>>(&self) -> Option<&S> {
        self.scenes.iter().find_map(|scene| (scene.as_ref() as &dyn Any).downcast_ref())
    }

    /// The scene of this type in the stack as it will be once any fade is over.
    pub fn find_upcoming<S: Scene<Shared>>(&mut self) -> Option<&mut S> {
        self.upcoming().find_map(|scene| (scene as &mut dyn Any).downcast_mut())
    }

    /// Fades to the bottom `keep` scenes, with `push` on top of them.
    pub fn fade_to(&mut self, keep: usize, push: Option<Box<dyn Scene<Shared>>>, shared: &mut Shared) {
        self.exit_from(keep, shared);
        self.scenes.truncate(keep.max(self.first_visible() + 1));
        self.fade = Some(Fade { keep, push });
    }

    /// Puts `scene` on top at once.
    pub fn push(&mut self, scene: Box<dyn Scene<Shared>>) {
        self.scenes.push(scene);
    }

    /// Fades to `scene`: in place of another of its type, or else on top of all the rest.
    pub fn fade_to_only<S: Scene<Shared>>(&mut self, scene: S, shared: &mut Shared) {
        // A scene that is on its way in must not be lost.
        if let Some(Fade { keep, push }) = self.fade.take_if(|fade| fade.push.is_some()) {
            self.scenes.truncate(keep);
            self.scenes.extend(push);
        }
        let staying = self.staying();
        let other = self.scenes.iter().take(staying).position(|scene| (scene.as_ref() as &dyn Any).is::<S>());
        self.fade_to(other.unwrap_or(staying), Some(Box::new(scene)), shared);
    }

    /// How many scenes, from the bottom, are not on their way out.
    fn staying(&self) -> usize {
        self.fade.as_ref().map_or(self.scenes.len(), |fade| fade.keep)
    }

    /// Those that are on their way out have been told already.
    fn exit_from(&mut self, first: usize, shared: &mut Shared) {
        let staying = self.staying();
        for scene in self.scenes.iter_mut().take(staying).skip(first) {
            scene.exit(shared);
        }
    }

    /// The index of the highest scene that is no overlay. Those below it neither tick nor draw.
    fn first_visible(&self) -> usize {
        self.scenes.iter().rposition(|scene| !scene.is_overlay()).unwrap_or(0)
    }

    fn upcoming(&mut self) -> impl Iterator<Item = &mut dyn Scene<Shared>> {
        let (keep, push) =
            self.fade.as_mut().map_or((usize::MAX, None), |fade| (fade.keep, fade.push.as_mut()));
        self.scenes.iter_mut().take(keep).chain(push).map(Box::as_mut)
    }
}

/// A stack is a scene too. The only transition that it passes on is [`Transition::Quit`].
impl<Shared: 'static> Scene<Shared> for SceneStack<Shared> {
    fn keymap(&self, shared: &Shared) -> Keymap {
        self.scenes.last().map(|top| top.keymap(shared)).unwrap_or_default()
    }

    /// Keys that are pressed during a fade are meant for the scene that it leads to.
    fn accepts_input(&self) -> bool {
        self.fade.is_none() && self.scenes.last().is_some_and(|top| top.accepts_input())
    }

    fn tick(
        &mut self,
        inputs: &Inputs,
        shared: &mut Shared,
        sound: &mut Soundtrack,
    ) -> Option<Transition<Shared>> {
        self.darkness.fade(self.fade.is_some(), FADE_SECONDS);
        if self.fade.is_some() {
            let Fade { keep, push } = self.fade.take_if(|_| self.darkness.now() == 1.0)?;
            self.scenes.truncate(keep);
            self.scenes.extend(push);
            return None;
        }
        let first_visible = self.first_visible();
        let (top, beneath) = self.scenes[first_visible..].split_last_mut()?;
        let transition = top.tick(inputs, shared, sound);
        for scene in beneath {
            scene.tick(&Inputs::default(), shared, sound);
        }
        match transition? {
            Transition::Push(scene) if scene.is_overlay() => self.scenes.push(scene),
            Transition::Push(scene) => self.fade_to(self.scenes.len(), Some(scene), shared),
            Transition::Pop if top.is_overlay() => self.scenes.pop()?.exit(shared),
            Transition::Pop => self.fade_to(self.scenes.len() - 1, None, shared),
            Transition::Quit => return Some(Transition::Quit),
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared, subtick: f32) {
        for scene in &self.scenes[self.first_visible()..] {
            // A scene that is fading out no longer ticks, so it is drawn as its last tick left it.
            scene.draw(canvas, shared, if self.fade.is_some() { 1.0 } else { subtick });
        }
        canvas.dim(ease::smooth(self.darkness.at(subtick)));
    }

    fn speed(&self) -> f32 {
        self.scenes.last().filter(|_| self.fade.is_none()).map_or(1.0, |top| top.speed())
    }

    fn lose_focus(&mut self) {
        self.upcoming().for_each(Scene::lose_focus);
    }

    fn exit(&mut self, shared: &mut Shared) {
        self.exit_from(0, shared);
    }
}
