//! The art, colours and sounds of each kind of foe, weapon, room and reward. The matches are exhaustive, so a kind with no
//! look does not compile.

use super::super::armoury::WeaponKind;
use super::super::attack::HazardKind;
use super::super::bestiary::FoeKind;
use super::super::hazard::Cause;
use super::super::identity::Figure;
use super::super::reward::Reward;
use super::super::room::{FloorKind, Room, RoomKind};
use crate::canvas::art::{common, umbra as art};
use crate::canvas::{AtlasRegion, Colour};
use crate::sound::Sound;
use crate::sound::sounds::umbra as sounds;

/// How a foe gets to where its leap lands.
#[derive(Clone, Copy, PartialEq)]
pub enum Leap {
    Jump,
    Dig,
    Fade,
}

pub struct FoeLook {
    /// The rows face down, up and right. Each row is two walking poses and the wind-up.
    pub sheet: [[AtlasRegion; 3]; 3],
    /// Whether it always faces the player, and its rows are its phases.
    pub has_row_per_phase: bool,
    pub leap: Leap,
    pub scale: f32,
    pub strides_per_second: f32,
    pub bolt: AtlasRegion,
    /// The sound that starts each wind-up.
    pub call: &'static Sound,
}

pub fn foe(kind: FoeKind) -> FoeLook {
    let look = |sheet, strides_per_second, call| FoeLook {
        sheet,
        has_row_per_phase: false,
        leap: Leap::Jump,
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
        FoeKind::Puffcap => FoeLook { bolt: art::SPORE, ..look(art::PUFFCAP, 1.8, &sounds::PUFFCAP_CALL) },
        FoeKind::Grub => FoeLook { leap: Leap::Dig, ..look(art::GRUB, 2.0, &sounds::GRUB_CALL) },
        FoeKind::Fuse => look(art::FUSE, 3.6, &sounds::FUSE_CALL),
        FoeKind::Cog => look(art::COG, 3.5, &sounds::COG_CALL),
        FoeKind::Stoker => look(art::STOKER, 2.0, &sounds::STOKER_CALL),
        FoeKind::Gazer => look(art::GAZER, 1.2, &sounds::GAZER_CALL),
        FoeKind::Wisp => {
            FoeLook { bolt: art::VOID_BOLT, leap: Leap::Fade, ..look(art::WISP, 2.4, &sounds::WISP_CALL) }
        }
        FoeKind::Chanter => look(art::CHANTER, 1.6, &sounds::CHANTER_CALL),
        FoeKind::Prism => FoeLook { bolt: art::SHARD, ..look(art::PRISM, 1.0, &sounds::PRISM_CALL) },
        FoeKind::OldCinder => look(art::OLD_CINDER, 1.5, &sounds::CINDER_CALL),
        FoeKind::QueenMurk => look(art::QUEEN_MURK, 1.1, &sounds::MURK_CALL),
        FoeKind::MotherLoom => look(art::MOTHER_LOOM, 3.4, &sounds::LOOM_CALL),
        FoeKind::BaronCroak => {
            FoeLook { bolt: art::SPORE, ..look(art::BARON_CROAK, 1.3, &sounds::CROAK_CALL) }
        }
        FoeKind::Clang => look(art::CLANG, 1.3, &sounds::CLANG_CALL),
        FoeKind::Hoarhorn => FoeLook { bolt: art::SHARD, ..look(art::HOARHORN, 1.6, &sounds::HOARHORN_CALL) },
        FoeKind::Umbra => FoeLook {
            has_row_per_phase: true,
            leap: Leap::Fade,
            bolt: art::VOID_BOLT,
            ..look([art::UMBRA_VEILED, art::UMBRA_WINGED, art::UMBRA_ECLIPSE], 1.0, &sounds::UMBRA_CALL)
        },
    }
}

/// A picture and a name, for the end screen.
pub fn cause(cause: Cause) -> (AtlasRegion, &'static str) {
    match cause {
        Cause::Foe(species) => (foe(species.kind).sheet[0][2], species.name),
        Cause::Trap(HazardKind::Thorns) => (art::THORN_BED[2], "a bed of thorns"),
        Cause::Trap(HazardKind::Icicle) => (art::ICICLE, "an icicle"),
        Cause::Trap(HazardKind::Flames | HazardKind::Coals) => (art::FLAME[0], "the furnace's breath"),
        Cause::Trap(HazardKind::Blast | HazardKind::Beam) => (art::OMEN, "the night itself"),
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

/// What a door shows of the room behind it.
pub struct Sign {
    pub icon: AtlasRegion,
    pub title: &'static str,
    pub colour: Colour,
}

pub fn room(kind: RoomKind) -> Sign {
    let (icon, title, colour) = match kind {
        RoomKind::Treasure => (art::ICON_TREASURE, "Treasure Vault", Colour::GOLD),
        RoomKind::Enemy => (art::ICON_ENEMY, "Haunted Hall", Colour::BLUE),
        RoomKind::Boss => (art::ICON_BOSS, "Tyrant's Lair", Colour::RED),
    };
    Sign { icon, title, colour }
}

pub fn reward(reward: Reward) -> Sign {
    let (icon, title, colour) = match reward {
        Reward::Relic => (art::ICON_RELIC, "Relic", Colour::VIOLET),
        Reward::Gold => (art::ICON_GOLD, "Gold", Colour::GOLD),
        Reward::Potion => (art::ICON_POTION, "Potion", Colour::PINK),
        Reward::Whetstone => (art::ICON_WHETSTONE, "Power", Colour::BLUE),
        Reward::Heart => (common::HEART, "Extra life", Colour::PINK),
        Reward::Trial => (art::ICON_TRIAL, "Hard fight:\nrelic and gold", Colour::ORANGE),
        Reward::Shop => (art::ICON_SHOP, "Shop", Colour::GREEN),
        Reward::Shrine => (art::ICON_SHRINE, "Shrine:\na life for power", Colour::RED),
    };
    Sign { icon, title, colour }
}

pub struct Scenery {
    /// Its frame, or its row, in each sheet of floors, walls and furniture.
    pub index: usize,
    pub ambient: Colour,
    pub torchlight: Colour,
}

pub fn scenery(room: &Room) -> Scenery {
    let (index, ambient, torchlight) = match (room.floor, room.kind) {
        (None, RoomKind::Treasure) => (0, 0x5a5078, 0xa87838),
        (None, RoomKind::Enemy) => (1, 0x505488, 0xff6400),
        (None, RoomKind::Boss) => (2, 0x604c78, 0xdc6420),
        (Some(FloorKind::Rootways), _) => (3, 0x606474, 0xa08c48),
        (Some(FloorKind::Foundry), _) => (4, 0x5c586c, 0xb86830),
        (Some(FloorKind::RimeHalls), _) => (5, 0x585c78, 0x60788c),
        (Some(FloorKind::HeartOfNight), _) => (6, 0x686088, 0xa88060),
    };
    Scenery { index, ambient: Colour::hex(ambient), torchlight: Colour::hex(torchlight) }
}

pub fn theme(floor: FloorKind) -> &'static Sound {
    match floor {
        FloorKind::Rootways => &sounds::ROOTWAYS_THEME,
        FloorKind::Foundry => &sounds::FOUNDRY_THEME,
        FloorKind::RimeHalls => &sounds::RIME_THEME,
        FloorKind::HeartOfNight => &sounds::NIGHT_THEME,
    }
}

pub fn portrait(figure: Figure) -> AtlasRegion {
    match figure {
        Figure::Male => art::PORTRAIT_MALE,
        Figure::Female => art::PORTRAIT_FEMALE,
    }
}
