//! Every relic (D7). To add one, add a [`RelicKind`], a row of [`RELICS`] in the same place, and any effect that it
//! needs; the compiler then asks for its icon in `view/relic_looks.rs`.

mod companions;
mod on_hit;
mod slashes;

use super::hero::Hero;
use super::hero::Stat::{Arcs, Cooldown, Damage, Frailty, Reach, RollWait, Speed, Ward, Width};
use super::inventory::RelicKind::{self, *};
use super::offence::Hook::{self, Fly, Gain, On, Throw, Tick};
use super::offence::Moment::{Bounce, Expire, Hit, Hurt, Kill, Roll, Swing};

#[derive(Debug)]
pub struct Relic {
    pub kind: RelicKind,
    pub name: &'static str,
    /// What it does, in the words that the player reads. A card breaks the line at the `\n`.
    pub line: &'static str,
    /// Its drawback, if it has one.
    pub price: &'static str,
    /// A fusion is never offered. It comes by itself to a hero who holds both of these.
    pub parts: Option<[RelicKind; 2]>,
    hooks: &'static [Hook],
}

const fn relic(kind: RelicKind, name: &'static str, line: &'static str, hooks: &'static [Hook]) -> Relic {
    Relic { kind, name, line, price: "", parts: None, hooks }
}

impl Relic {
    const fn at_the_price(self, price: &'static str) -> Self {
        Self { price, ..self }
    }

    const fn fused_from(self, first: RelicKind, second: RelicKind) -> Self {
        Self { parts: Some([first, second]), ..self }
    }
}

/// In the order of [`RelicKind`].
#[rustfmt::skip]
pub static RELICS: [Relic; 38] = [
    relic(SkippingStone, "Skipping Stone", "Slashes ricochet off walls,\nand from foe to foe",
        &[Throw(slashes::make_bouncy), On(Hit, on_hit::ricochet)]),
    relic(MoonFan, "Moon Fan", "Each swing throws\nthree slashes",
        &[Gain(Arcs(2)), Gain(Damage(0.65))]).at_the_price("Each is weaker"),
    relic(Needle, "Needle", "Keener slashes pierce\nfoes and shields",
        &[Throw(slashes::make_piercing), Gain(Damage(1.2)), Gain(Width(0.75))]).at_the_price("They are narrower"),
    relic(Lodestone, "Lodestone", "Slashes fly further,\nand curve after foes",
        &[Gain(Reach(1.12)), Fly(slashes::home)]),
    relic(Boomerang, "Boomerang", "Slashes cut through a foe,\nand come back for more",
        &[Throw(slashes::pierce_once), On(Expire, slashes::turn_back), Gain(Cooldown(1.15))])
        .at_the_price("You swing slower"),
    relic(GiantsTooth, "Giant's Tooth", "Huge slashes hit\nnearly twice as hard",
        &[Gain(Width(1.6)), Gain(Damage(1.8)), Gain(Cooldown(1.35))]).at_the_price("You swing slower"),
    relic(Hummingbird, "Hummingbird", "You swing\nfar faster",
        &[Gain(Cooldown(0.6)), Gain(Damage(0.8)), Gain(Width(0.85))]).at_the_price("Slashes are lighter"),
    relic(SplinterGlass, "Splinter Glass", "Slashes that hit\nburst into shards",
        &[On(Hit, on_hit::splinter)]),
    relic(Hourglass, "Hourglass", "Charges a great slash,\nfaster while you hold back",
        &[Tick(slashes::charge), On(Swing, slashes::release_charge)]),
    relic(TwoFacedMask, "Two-Faced Mask", "Each swing also slashes at\na second foe, or behind you",
        &[On(Swing, slashes::slash_aside)]),
    relic(Spyglass, "Spyglass", "Slashes fly far, and grow\nstronger as they go",
        &[Gain(Reach(1.3)), Gain(Damage(0.8)), Fly(slashes::grow)]).at_the_price("Weak up close"),
    relic(Ember, "Ember", "Your hits\nset foes alight",
        &[On(Hit, on_hit::ignite)]),
    relic(StormJar, "Storm Jar", "Lightning leaps from each\nslash to the foes nearby",
        &[On(Hit, on_hit::chain_lightning)]),
    relic(FrostBell, "Frost Bell", "Your hits chill foes,\nwho slow down and crack",
        &[On(Hit, on_hit::chill)]),
    relic(PowderKeg, "Powder Keg", "Slain foes\nexplode",
        &[On(Kill, on_hit::explode), Gain(Speed(0.95))]).at_the_price("You walk a little slower"),
    relic(LoadedDie, "Loaded Die", "One slash in four\nhits three times as hard",
        &[Throw(slashes::gamble), Gain(Damage(0.85))]).at_the_price("The rest are weaker"),
    relic(StarQuill, "Star Quill", "Every few hits,\na star falls on the foe",
        &[On(Hit, on_hit::call_star)]),
    relic(Whirlpool, "Whirlpool", "Every fifth swing sends a\nvortex that drags foes in",
        &[On(Swing, slashes::send_vortex), Fly(slashes::drag_foes)]),
    relic(LeechFang, "Leech Fang", "Every sixth kill\nheals you",
        &[On(Kill, on_hit::leech), Gain(Frailty(1.1))]).at_the_price("Hits hurt you more"),
    relic(ReapersHook, "Reaper's Hook", "Your hits finish any foe\nthat is near its end",
        &[On(Hit, on_hit::reap)]),
    relic(TwinMoons, "Twin Moons", "Two moons orbit you,\ncutting foes and bolts",
        &[Tick(companions::raise_moons), Fly(companions::orbit)]),
    relic(ShadowTwin, "Shadow Twin", "Your shadow follows you,\nand slashes when you do",
        &[Tick(companions::follow), On(Swing, companions::copy_swing), Gain(Damage(0.9))])
        .at_the_price("It borrows your strength"),
    relic(Firefly, "Firefly", "Your firefly spits sparks\nat the nearest foe",
        &[Tick(companions::flit), Tick(companions::spit)]),
    relic(SoulUrn, "Soul Urn", "Slain foes rise as spirits\nand hunt the living",
        &[On(Kill, companions::free_spirits), Fly(companions::haunt)]),
    relic(CinderBoots, "Cinder Boots", "Your steps and rolls\nleave ghost fire",
        &[Tick(slashes::leave_fire)]),
    relic(WhirlCloak, "Whirl Cloak", "Each roll throws\na ring of slashes",
        &[On(Roll, slashes::whirl), Gain(RollWait(1.2))]).at_the_price("You roll less often"),
    relic(Feather, "Feather", "You walk faster,\nand roll twice as often",
        &[Gain(Speed(1.15)), Gain(RollWait(0.3)), On(Roll, companions::flourish)]),
    relic(HandMirror, "Hand Mirror", "Your slashes turn bolts\nback on your foes",
        &[Tick(slashes::polish_mirror), Fly(slashes::reflect_bolts), Gain(Reach(0.9))]).at_the_price("They fly less far"),
    relic(BubbleCharm, "Bubble Charm", "Your bubble takes one hit,\nand slowly forms again",
        &[Gain(Ward), Tick(companions::blow_bubble)]),
    relic(ThornCrown, "Thorn Crown", "You hit harder, and a wound\nlooses a storm of thorns",
        &[Gain(Damage(1.3)), On(Hurt, slashes::loose_thorns), Gain(Frailty(1.15))])
        .at_the_price("Hits hurt you more"),

    relic(SteamBurst, "Steam Burst", "Foes that burn and freeze\nburst in scalding steam",
        &[On(Hit, on_hit::scald)]).fused_from(Ember, FrostBell),
    relic(Kaleidoscope, "Kaleidoscope", "Shards fly further, and\neach bounce makes more",
        &[Throw(slashes::prolong_shards), On(Bounce, slashes::refract)]).fused_from(SkippingStone, SplinterGlass),
    relic(ThunderMoons, "Thunder Moons", "Your moons\nthrow lightning",
        &[Fly(companions::thunder)]).fused_from(StormJar, TwinMoons),
    relic(ShadowDance, "Shadow Dance", "Your shadow whirls\nin rings of slashes",
        &[On(Swing, companions::dance)]).fused_from(ShadowTwin, WhirlCloak),
    relic(SunLance, "Sun Lance", "The great slash becomes\na lance that crosses the room",
        &[Throw(slashes::forge_lance)]).fused_from(Hourglass, Needle),
    relic(Wildfire, "Wildfire", "Each explosion leaves\na ring of ghost fire",
        &[On(Kill, on_hit::spread_fire)]).fused_from(PowderKeg, Ember),
    relic(Swarm, "Swarm", "The firefly calls\nits whole family",
        &[Tick(companions::swarm)]).fused_from(Firefly, Lodestone),
    relic(BlackStar, "Black Star", "Each vortex collapses\nin a huge blast",
        &[On(Expire, slashes::collapse)]).fused_from(StarQuill, Whirlpool),
];

pub fn of(kind: RelicKind) -> &'static Relic {
    &RELICS[kind as usize]
}

pub fn hooks_of(kind: RelicKind) -> &'static [Hook] {
    of(kind).hooks
}

/// The relics that `kind` fuses with.
pub fn partners_of(kind: RelicKind) -> impl Iterator<Item = RelicKind> {
    let pairs = RELICS.iter().filter_map(|relic| relic.parts).filter(move |parts| parts.contains(&kind));
    pairs.flatten().filter(move |&part| part != kind)
}

/// The fusions that `kind` would complete for this hero.
pub fn fusions_with(kind: RelicKind, hero: &Hero) -> impl Iterator<Item = &'static Relic> {
    let completes = move |parts: [RelicKind; 2]| {
        parts.contains(&kind) && parts.iter().all(|&part| part == kind || hero.inventory.has(part))
    };
    RELICS.iter().filter(move |relic| relic.parts.is_some_and(completes) && !hero.inventory.has(relic.kind))
}

/// Gives a relic, and any fusions that it completes, which it returns.
pub fn give(hero: &mut Hero, kind: RelicKind) -> Vec<RelicKind> {
    if hero.inventory.has(kind) {
        return Vec::new();
    }
    let fusions: Vec<RelicKind> = fusions_with(kind, hero).map(|fusion| fusion.kind).collect();
    for &kind in [kind].iter().chain(&fusions) {
        hero.inventory.add(kind, hero.body.centre());
        for hook in hooks_of(kind) {
            if let Gain(stat) = *hook {
                hero.adjust(stat);
            }
        }
    }
    fusions
}
