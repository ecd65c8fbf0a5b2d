//! The art, colours and sounds of each kind of foe, weapon and room. The matches are exhaustive, so a kind with no
//! look does not compile.

use super::super::armoury::WeaponKind;
use super::super::bestiary::FoeKind;
use super::super::identity::Figure;
use super::super::room::RoomKind;
use crate::canvas::art::umbra as art;
use crate::canvas::{AtlasRegion, Colour};
use crate::sound::Sound;
use crate::sound::sounds::umbra as sounds;

pub struct FoeLook {
    /// The rows face down, up and right. Each row is two walking poses and the wind-up.
    pub sheet: [[AtlasRegion; 3]; 3],
    pub scale: f32,
    pub strides_per_second: f32,
    pub bolt: AtlasRegion,
    /// The sound that starts each wind-up.
    pub call: &'static Sound,
}

pub fn foe(kind: FoeKind) -> FoeLook {
    let look = |sheet, strides_per_second, call| FoeLook {
        sheet,
        scale: 1.0,
        strides_per_second,
        bolt: art::FIREBALL,
        call,
    };
    match kind {
        FoeKind::Rattle => look(art::RATTLE, 2.2, &sounds::RATTLE_CALL),
        FoeKind::Flitter => look(art::FLITTER, 3.0, &sounds::FLITTER_CALL),
        FoeKind::Gloop => look(art::GLOOP, 1.6, &sounds::GLOOP_CALL),
        FoeKind::Glooplet => FoeLook { scale: 0.62, ..look(art::GLOOP, 3.2, &sounds::GLOOP_CALL) },
        FoeKind::Tusker => look(art::TUSKER, 2.6, &sounds::TUSKER_CALL),
        FoeKind::Fletch => FoeLook { bolt: art::ARROW, ..look(art::FLETCH, 2.4, &sounds::FLETCH_CALL) },
        FoeKind::Bulwark => look(art::BULWARK, 1.5, &sounds::BULWARK_CALL),
        FoeKind::OldCinder => look(art::OLD_CINDER, 1.5, &sounds::CINDER_CALL),
        FoeKind::QueenMurk => look(art::QUEEN_MURK, 1.1, &sounds::MURK_CALL),
        FoeKind::MotherLoom => look(art::MOTHER_LOOM, 3.4, &sounds::LOOM_CALL),
    }
}

pub struct WeaponLook {
    pub icon: AtlasRegion,
    pub colour: Colour,
    /// The weapon's bonus, in the words that the player reads.
    pub description: &'static str,
}

pub fn weapon(kind: WeaponKind) -> WeaponLook {
    let (icon, colour, description) = match kind {
        WeaponKind::OldSword => (art::OLD_SWORD, 0xcfd8ee, ""),
        WeaponKind::ThornDagger => (art::THORN_DAGGER, 0xb9ec74, "quicker slashes"),
        WeaponKind::FrostSpear => (art::FROST_SPEAR, 0x7cd0ff, "longer reach"),
        WeaponKind::MoonSabre => (art::MOON_SABRE, 0xc3a6ff, "a spread of slashes"),
        WeaponKind::EmberAxe => (art::EMBER_AXE, 0xffa055, "wider slashes"),
        WeaponKind::ThunderMaul => (art::THUNDER_MAUL, 0xffe066, "piercing slashes"),
    };
    WeaponLook { icon, colour: Colour::hex(colour), description }
}

pub struct RoomLook {
    pub icon: AtlasRegion,
    pub title: &'static str,
    pub colour: Colour,
    pub ambient: Colour,
    pub torchlight: Colour,
}

pub fn room(kind: RoomKind) -> RoomLook {
    let (icon, title, colour, ambient, torchlight) = match kind {
        RoomKind::Treasure => (art::ICON_TREASURE, "Treasure Vault", Colour::GOLD, 0x5a5078, 0xa87838),
        RoomKind::Enemy => (art::ICON_ENEMY, "Haunted Hall", Colour::BLUE, 0x505488, 0xff6400),
        RoomKind::Boss => (art::ICON_BOSS, "Tyrant's Lair", Colour::RED, 0x604c78, 0xdc6420),
    };
    RoomLook { icon, title, colour, ambient: Colour::hex(ambient), torchlight: Colour::hex(torchlight) }
}

pub fn portrait(figure: Figure) -> AtlasRegion {
    match figure {
        Figure::Male => art::PORTRAIT_MALE,
        Figure::Female => art::PORTRAIT_FEMALE,
    }
}
