//! Words that must stay clear of other things.

use super::*;

#[test]
fn a_name_gives_way_to_a_foe_or_a_name_that_it_would_cover() {
    for (other, names) in [(vec2(400.0, 250.0), 2), (vec2(250.0, 195.0), 1), (vec2(262.0, 252.0), 1)] {
        let mut game = alone_at(vec2(50.0, 450.0));
        add_idle_foe(&mut game, "Rattle", MIDDLE);
        add_idle_foe(&mut game, "Rattle", other);
        game.wait(0.5);
        let frame = game.frame();
        let shown = frame.labels.iter().filter(|label| &frame.text[label.text.clone()] == "Rattle");
        assert_eq!(shown.filter(|label| label.colour.alpha() > 0.0).count(), names, "{other}");
    }
}

#[test]
fn a_count_of_any_length_keeps_clear_of_its_name() {
    for count in [7, 88, 888, 88_888] {
        let mut game = playing(1);
        game.rules_mut().crawl.tally.enemies = count;
        let frame = game.frame();
        let bounds = |text: &str| {
            frame.labels.iter().find(|label| &frame.text[label.text.clone()] == text).unwrap().bounds()
        };
        assert!(bounds(&count.to_string()).min.x - bounds("Enemies killed").max.x > 7.9, "{count}");
    }
}
