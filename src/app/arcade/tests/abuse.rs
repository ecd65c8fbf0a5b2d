//! Seeded random keys and mangled levels. Drawing a sprite that is not finite fails a debug assertion.

use glam::vec2;
use strum::VariantArray;

use super::*;
use crate::base::fuzz::{assert_mixed, mutations};
use crate::base::{Diagnostics, Random, Source, ticks};
use crate::canvas::{SCREEN, Ui};
use crate::input::{Action, BACKSPACE, KeySet};

const HOUR: u32 = ticks(3600.0);
/// The memory in use may differ by this much between the end of the first ten minutes and the end of the hour.
const MEMORY_SLACK: i64 = 512 << 10;
/// Words that each show in one scene alone.
const LANDMARKS: [&str; 6] = ["quit", "Paused", "play again", "Standard runs", "Frame cap", "Reset them all"];

struct Masher {
    game_loop: GameLoop<Arcade>,
    game: &'static Game,
    random: Random,
    frame: Frame,
    ui: Ui,
    seen: BTreeSet<&'static str>,
}

impl Masher {
    /// Mostly the keys that play, so that runs reach their ends, and now and then any key at all.
    fn mash(&mut self, is_idle: bool) {
        let Self { game_loop: GameLoop { input, scene, .. }, random, .. } = self;
        let playing: Vec<Action> =
            Action::SHARED[..6].iter().chain(self.game.actions.custom).copied().collect();
        let actions = match random.random_range(0..150) {
            0 => &Action::SHARED[..],
            1..10 if is_idle => &[Action::OPTIONS],
            _ => &playing,
        };
        let keymap = scene.shared.profile.settings.bindings.game_keymap(self.game.actions);
        input.set(keymap.prompt_key(*actions.choose(random).unwrap(), random.random()), random.random());
        match random.random_range(0..400) {
            0 => input.hold(KeySet::of(*Key::VARIANTS.choose(random).unwrap())),
            1..4 => {
                input.move_pointer(
                    *self.ui.pointer.insert(SCREEN.max * vec2(random.random(), random.random())),
                );
                input.hold(KeySet::of(self.ui.clicked_key()));
            }
            4..10 => input.type_character(*['é', BACKSPACE].choose(random).unwrap()),
            10 if random.random_ratio(1, 10) => self.game_loop.lose_focus(),
            _ => {}
        }
    }

    /// Until the game has run for `length` ticks. Time in menus and pauses comes on top.
    fn play(&mut self, length: u32) {
        let (mut played, mut idle) = (0, 0);
        for step in 0.. {
            self.mash(idle > 0);
            // The pauses and menus would otherwise take most of the hour.
            if idle % 600 == 594 {
                self.escape();
            }
            wait(&mut self.game_loop, 6);
            let session =
                self.game_loop.scene.session().filter(|session| session.game().name == self.game.name);
            let speed = session
                .filter(|session| matches!(session.phase(), Phase::Ready | Phase::Playing))
                .map(|session| session.speed_percent);
            (played, idle) = speed.map_or((played, idle + 6), |percent| (played + 6 * percent / 100, 0));
            if step % 16 == 0 {
                self.look();
            }
            if played >= length {
                return;
            }
        }
    }

    fn look(&mut self) {
        self.game_loop.draw(&mut self.frame.begin().with_ui(&mut self.ui));
        self.seen.extend(LANDMARKS.into_iter().filter(|words| self.frame.says(words)));
        assert!(
            self.frame.labels.iter().all(|label| label.anchor.is_finite())
                && !self.frame.text.contains("NaN")
        );
    }

    /// From wherever it is, the keys that the prompts show lead to the menu. Then it plays on, in any mode.
    fn escape(&mut self) {
        if self.game_loop.scene.session().is_some_and(|session| session.phase() == Phase::Paused)
            && self.random.random_ratio(9, 10)
        {
            let pause = self.game_loop.scene.keymap(&()).prompt_key(Action::PAUSE, false);
            return taps(&mut self.game_loop, &[pause]);
        }
        self.game_loop.input.clear();
        let is_out = [Action::MENU, Action::PAUSE].into_iter().cycle().take(12).any(|action| {
            let key = self.game_loop.scene.keymap(&()).prompt_key(action, false);
            taps(&mut self.game_loop, &[key]);
            self.look();
            self.frame.says("quit") && self.frame.centres_of("back").is_empty()
        });
        assert!(is_out, "stuck at {:?}", self.frame.words());
        let (mode, launch) =
            (self.game.modes.choose(&mut self.random).unwrap(), Launch::new(self.random.random()));
        self.game_loop.scene.open(Session::new(self.game, mode, launch, PlayedBy::Human).unwrap());
    }
}

#[test]
fn an_hour_of_mashed_keys_in_each_game_reaches_every_scene_sticks_in_none_and_keeps_memory_flat() {
    let mash = |game: &'static Game| {
        let game_loop = arcade(Session::built_in(game, 1, PlayedBy::Human));
        let mut masher = Masher {
            game_loop,
            game,
            random: seeded(9),
            frame: Frame::default(),
            ui: Ui::default(),
            seen: BTreeSet::new(),
        };
        let mut play = |length| {
            masher.play(length);
            masher.game_loop.scene.open(Session::built_in(game, 1, PlayedBy::Human).unwrap());
            wait(&mut masher.game_loop, 60);
            // With no disk to go to, the replays of the listed runs would stay in memory.
            masher.game_loop.scene.shared.profile.replays = Default::default();
        };
        play(HOUR / 6);
        let grown = allocation_counter::measure(|| play(HOUR - HOUR / 6)).bytes_current;
        assert!(grown < MEMORY_SLACK, "{} grew by {grown} bytes", game.name);
        // In Umbra, mashing loses a run only about once an hour.
        for _ in 0..60 {
            if masher.seen.len() < LANDMARKS.len() {
                masher.play(HOUR / 6);
            }
        }
        assert_eq!(masher.seen, LANDMARKS.into(), "{}", game.name);
    };
    std::thread::scope(|scope| games().iter().for_each(|game| drop(scope.spawn(move || mash(game)))));
}

#[test]
fn a_mangled_level_gives_faults_that_can_be_shown_or_a_game_that_can_be_played() {
    // Charts and puzzle courts, whose checks are searches, are mangled by their own tests.
    for game in games().iter().filter(|game| game.modes[0].takes_levels) {
        assert_mixed(mutations(&level_texts(game, &game.modes[0]), 600).map(|text| {
            let source = Source::new("level", &text);
            let verdict = game.check.unwrap()(&source);
            assert_eq!(
                Diagnostics::new(&source, verdict.diagnostics.clone()).to_string().contains("error:"),
                verdict.playable.is_empty(),
                "{text}"
            );
            let session = Session::new(
                game,
                &game.modes[0],
                Launch { levels: Some(&source), ..Launch::new(1) },
                PlayedBy::Bot,
            );
            assert_eq!(session.is_err(), verdict.playable.is_empty(), "{text}");
            let played = session
                .map(GameLoop::new)
                .map(|mut game_loop| (wait(&mut game_loop, 400), frame(&game_loop)));
            played.is_ok()
        }));
    }
}
