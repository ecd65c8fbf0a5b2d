//! What shows in the dark, and that nothing else does.

use super::*;
use crate::base::seeded;
use crate::canvas::art::moonwing::{MOTH, OWL_EYES};
use crate::games::moonwing::dark::webs::Web;
use crate::games::moonwing::landmarks::{LANTERN, MOON, TOADSTOOLS};

/// One more moth is the badge on the sign.
fn moths_drawn(game: &DarkHarness) -> usize {
    game.frame().drawn(&MOTH).len() - 1
}

#[test]
fn n2_a_moth_shows_in_an_echo_and_fades_with_its_trace() {
    let mut game = empty_night(12, 1);
    game.wait(1.0);
    add_moth(&mut game, Species::Common, vec2(0.0, -110.0));
    let clarity = |game: &DarkHarness| game.rules().seen_moths(1.0).map(|(_, clarity)| clarity).sum::<f32>();
    assert_eq!((moths_drawn(&game), game.rules().snapshot().actors.len()), (0, 0));
    call(&mut game, 0.0);
    game.wait(0.6);
    assert_eq!((moths_drawn(&game), clarity(&game), game.heard("found")), (1, 1.0, 1));
    game.wait(0.55);
    assert!((clarity(&game) - 0.5).abs() < 0.03);
    game.wait(0.35);
    assert_eq!(moths_drawn(&game), 0);
}

#[test]
fn n2_a_moth_shows_near_a_light_and_the_moon_s_wanes() {
    let below_moon = MOON + vec2(0.0, 200.0);
    for (number, at, shown) in [
        (1, below_moon, 1),
        (8, below_moon, 0),
        (11, MOON, 1),
        (12, MOON, 0),
        (11, LANTERN, 1),
        (12, LANTERN, 0),
        (12, TOADSTOOLS[1], 1),
    ] {
        let mut game = empty_night(number, 1);
        game.wait(1.0);
        add_moth(&mut game, Species::Common, at - DARK_SPOT);
        assert_eq!(moths_drawn(&game), shown, "night {number} at {at}");
    }
}

#[test]
fn n2_an_unseen_moth_is_caught_only_head_on() {
    for (is_lit, distance, points) in [(true, 38.0, 10), (false, 38.0, 0), (false, 10.0, 10)] {
        let mut game = empty_night(1, 1);
        add_moth(&mut game, Species::Common, vec2(0.0, distance));
        game.rules_mut().hunt.moths[0].lit = Timer::seconds(is_lit.into());
        game.tick();
        assert_eq!(game.rules().hunt.score(), points);
    }
}

#[test]
fn n2_every_owl_s_eyes_show_with_no_light_at_all() {
    let eyes = night(12).frame().drawn(&[OWL_EYES]);
    assert!(eyes.len() == 4 && eyes.iter().all(|eyes| eyes.tint[0] == 255 && eyes.tint[3] == 255));
}

#[test]
fn n2_unseen_moths_and_webs_change_no_sprite_no_sound_and_nothing_that_the_bot_does() {
    let [mut empty, mut full] = [0, 1].map(|_| empty_night(12, 1));
    for species in [Species::Common, Species::Pale, Species::Luna, Species::Tiger] {
        add_moth(&mut full, species, vec2(100.0, -150.0));
    }
    full.rules_mut().webs.push(Web::new(DARK_SPOT + vec2(-150.0, 0.0)));
    let mut bots = [0, 1].map(|_| (DarkBot::default(), seeded(0)));
    for _ in 0..ticks(0.8) {
        let inputs = [(&mut empty, 0), (&mut full, 1)].map(|(game, index)| {
            game.tick();
            let (bot, random) = &mut bots[index];
            bot.input(game.rules(), 0, random)
        });
        assert_eq!(inputs[0], inputs[1]);
        let [bare, haunted] = [&empty, &full].map(|game| game.frame_at(0.5));
        assert!(bare.instances() == haunted.instances() && bare.text == haunted.text);
        assert_eq!(bare.lights.len(), haunted.lights.len());
    }
    assert!(full.cues.is_empty() && full.rules().snapshot().actors.is_empty());
}

#[test]
fn n2_a_new_night_s_moths_arrive_with_no_sparkle() {
    let mut game = empty_night(11, 1);
    feed(&mut game);
    game.wait(2.1);
    assert!(game.rules().hunt.moths.len() > 10 && !game.frame().shows(crate::canvas::art::common::SPARKLE));
}
