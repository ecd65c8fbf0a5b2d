//! Who has the second seat: joining and leaving, and a gamepad that goes missing.

use crate::base::Diagnostic;
use crate::engine::{Game, Launch, Mode, PlayedBy, Session};
use crate::input::{Action, Bindings, Device, Key, RawInput, Slot, free_key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Partner {
    Human(Device),
    Bot,
}

/// The keys that take the second seat, or give it up again. Each pair is a key and a pad's button.
#[derive(Clone, Copy)]
pub struct SeatKeys {
    pub join: [Key; 2],
    pub bot: [Key; 2],
}

impl SeatKeys {
    /// Each is the first of its kind that the player has not bound to something in the menu.
    pub fn new(bindings: &Bindings) -> Self {
        use Key::*;
        let (keymap, fire) =
            (bindings.menu_keymap(), bindings.key(Action::FIRE, Slot::P2Key).unwrap_or(Slash));
        let join = [free_key(keymap, &[fire, Slash, Period, Comma]), free_key(keymap, &[PadX, PadLB, PadLT])];
        let bot_keys = if join[0] == C { &[F8, F9, F10][..] } else { &[C, F8, F9, F10] };
        Self { join, bot: [free_key(keymap, bot_keys), free_key(keymap, &[PadRB, PadRT])] }
    }
}

#[derive(Default)]
pub struct Seating {
    partner: Option<Partner>,
    /// Whether the partner's pad is unplugged.
    is_pad_missing: bool,
}

impl Seating {
    /// For a game that the command line opens. A second player starts on the keyboard.
    pub fn of(session: &Session) -> Self {
        let partner = match session.played_by() {
            PlayedBy::Human => Partner::Human(Device::Keyboard),
            PlayedBy::HumanAndBot | PlayedBy::Bot => Partner::Bot,
        };
        Self { partner: (session.players() > 1).then_some(partner), is_pad_missing: false }
    }

    pub fn partner(&self) -> Option<Partner> {
        self.partner
    }

    pub fn second_device(&self) -> Option<Device> {
        match self.partner? {
            Partner::Human(device) => Some(device),
            Partner::Bot => None,
        }
    }

    pub fn is_pad_missing(&self) -> bool {
        self.is_pad_missing
    }

    pub fn players_in(&self, mode: &Mode) -> usize {
        1 + usize::from(self.partner.is_some() && mode.for_two.is_some())
    }

    /// A session for whoever is seated.
    pub fn start(
        &self,
        game: &'static Game,
        mode: &'static Mode,
        launch: Launch,
    ) -> Result<Session, Vec<Diagnostic>> {
        let players = self.players_in(mode);
        let has_bot = players > 1 && self.partner == Some(Partner::Bot);
        Session::new(
            game,
            mode,
            Launch { players, ..launch },
            if has_bot { PlayedBy::HumanAndBot } else { PlayedBy::Human },
        )
    }

    /// In the menu: a key takes the seat, and the same key gives it up. Says whether anything changed.
    pub fn join_or_leave(&mut self, raw: &RawInput, keys: SeatKeys) -> bool {
        let bot = keys.bot.iter().any(|&key| raw.pressed.has(key)).then_some(Partner::Bot);
        // A click on a pad's button speaks for whoever is seated, or else for the keyboard.
        let clicker = self.second_device().unwrap_or(Device::Keyboard);
        let joiner = joiner(raw, keys).map(|device| if device == Device::NO_PAD { clicker } else { device });
        let Some(asker) = joiner.map(Partner::Human).or(bot) else { return false };
        *self = Self { partner: Some(asker).filter(|_| self.partner != Some(asker)), is_pad_missing: false };
        true
    }

    /// In a paused game: the second player moves to another device. Says whether they did.
    pub fn change_device(&mut self, raw: &RawInput, keys: SeatKeys) -> bool {
        let is_another = |&device: &Device| device != Device::NO_PAD && self.second_device() != Some(device);
        let Some(device) = joiner(raw, keys).filter(is_another) else { return false };
        *self = Self { partner: Some(Partner::Human(device)), is_pad_missing: false };
        true
    }

    /// Says whether it was the partner's.
    pub fn unplug(&mut self, pad: Device) -> bool {
        let is_theirs = self.second_device() == Some(pad);
        self.is_pad_missing |= is_theirs;
        is_theirs
    }

    /// Says whether the pad fills the empty seat. One that is new may be the old one in another socket.
    pub fn plug(&mut self, pad: Device, is_new: bool) -> bool {
        let returns = self.is_pad_missing && (is_new || self.second_device() == Some(pad));
        if returns {
            *self = Self { partner: Some(Partner::Human(pad)), is_pad_missing: false };
        }
        returns
    }
}

fn joiner(raw: &RawInput, keys: SeatKeys) -> Option<Device> {
    keys.join.iter().any(|&key| raw.pressed.has(key)).then_some(raw.device)
}
