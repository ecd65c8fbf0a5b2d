//! Each relic's icon, and the colour of what it throws.

use super::super::inventory::RelicKind::{self, *};
use crate::canvas::art::umbra as art;
use crate::canvas::{AtlasRegion, Colour};

pub struct RelicLook {
    pub icon: AtlasRegion,
    pub colour: Colour,
}

pub fn relic(kind: RelicKind) -> RelicLook {
    let (icon, colour) = match kind {
        SkippingStone => (art::RELIC_SKIPPING_STONE, 0xa3dcff),
        MoonFan => (art::RELIC_MOON_FAN, 0xc3a6ff),
        Needle => (art::RELIC_NEEDLE, 0xcfd8ee),
        Lodestone => (art::RELIC_LODESTONE, 0xa3dcff),
        Boomerang => (art::RELIC_BOOMERANG, 0xe0c090),
        GiantsTooth => (art::RELIC_GIANTS_TOOTH, 0xfff4dc),
        Hummingbird => (art::RELIC_HUMMINGBIRD, 0x9af0dc),
        SplinterGlass => (art::RELIC_SPLINTER_GLASS, 0xb8f0ff),
        Hourglass => (art::RELIC_HOURGLASS, 0xffe98a),
        TwoFacedMask => (art::RELIC_TWO_FACED_MASK, 0xffc2dc),
        Spyglass => (art::RELIC_SPYGLASS, 0xffe98a),
        Ember => (art::RELIC_EMBER, 0xffb877),
        StormJar => (art::RELIC_STORM_JAR, 0xffe066),
        FrostBell => (art::RELIC_FROST_BELL, 0x7cd0ff),
        PowderKeg => (art::RELIC_POWDER_KEG, 0xffe98a),
        LoadedDie => (art::RELIC_LOADED_DIE, 0xffc93c),
        StarQuill => (art::RELIC_STAR_QUILL, 0xffe98a),
        Whirlpool => (art::RELIC_WHIRLPOOL, 0x6cc0ff),
        LeechFang => (art::RELIC_LEECH_FANG, 0xffc2dc),
        ReapersHook => (art::RELIC_REAPERS_HOOK, 0xc3a6ff),
        TwinMoons => (art::RELIC_TWIN_MOONS, 0xcfd8ee),
        ShadowTwin => (art::RELIC_SHADOW_TWIN, 0xa888f0),
        Firefly => (art::RELIC_FIREFLY, 0xd8f070),
        SoulUrn => (art::RELIC_SOUL_URN, 0x9af0dc),
        CinderBoots => (art::RELIC_CINDER_BOOTS, 0x50e8c8),
        WhirlCloak => (art::RELIC_WHIRL_CLOAK, 0x9af0dc),
        Feather => (art::RELIC_FEATHER, 0xffffff),
        HandMirror => (art::RELIC_HAND_MIRROR, 0xe8f8ff),
        BubbleCharm => (art::RELIC_BUBBLE_CHARM, 0xa3dcff),
        ThornCrown => (art::RELIC_THORN_CROWN, 0xb9ec74),
        SteamBurst => (art::RELIC_STEAM_BURST, 0xe8f4ff),
        Kaleidoscope => (art::RELIC_KALEIDOSCOPE, 0xf0b0ff),
        ThunderMoons => (art::RELIC_THUNDER_MOONS, 0xffe066),
        ShadowDance => (art::RELIC_SHADOW_DANCE, 0xc3a6ff),
        SunLance => (art::RELIC_SUN_LANCE, 0xffd860),
        Wildfire => (art::RELIC_WILDFIRE, 0x50e8c8),
        Swarm => (art::RELIC_SWARM, 0xd8f070),
        BlackStar => (art::RELIC_BLACK_STAR, 0x8f6be0),
    };
    RelicLook { icon, colour: Colour::hex(colour) }
}
