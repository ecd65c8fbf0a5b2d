use super::*;
use crate::input::{Action, Key, Slot};
use crate::store::settings_file::SettingsFile;

const VERSION_1: &str = include_str!("../../../tests/fixtures/version-1/settings.toml");

#[test]
fn version_1_opens_whole() {
    let mut profile = TestDirs::with(SETTINGS, VERSION_1).open();
    let mut expected = Settings {
        music_percent: 40,
        effects_percent: 90,
        full_screen: true,
        vsync: false,
        frame_cap: 240,

        speed_percent: 70,
        reduced_motion: true,
        assists: [("assists", false)].into(),
        window: [1600, 900].into(),
        key_labels: [(Key::W, 'Z')].into(),
        ..defaults()
    };
    expected.bindings.bind(Action::LEFT, Slot::Key, Key::J);
    expected.bindings.bind(Action::RIGHT, Slot::Key, Key::L);
    expected.bindings.bind(Action::FIRE, Slot::SecondKey, Key::Control);
    expected.bindings.bind(Action::FIRE, Slot::Pad, Key::PadX);
    expected.bindings.clear(Action::UP, Slot::SecondKey);
    assert_eq!((told(&mut profile).as_str(), &profile.settings), ("", &expected));
}

#[test]
fn every_rebinding_and_label_comes_back_as_it_was_saved() {
    let dirs = TestDirs::new();
    for (action, key) in defaults()
        .bindings
        .actions()
        .zip([Key::A, Key::R, Key::Right, Key::W, Key::Quote].into_iter().cycle())
    {
        let mut profile = dirs.open();
        profile.settings.bindings.bind(action, Slot::Key, key);
        profile.settings.remember_label(key, ['"', '#', '=', '\\'][action.name.len() % 4]);
        assert_eq!(told(&mut profile), "");
        assert_eq!(dirs.open().settings, profile.settings);
    }
}

#[test]
fn each_wrong_line_is_named_and_the_others_apply() {
    let text = "music_percent = 300\nvsync = no\nspeed_percent = 60\nvolume = 3\n\n[key]\nleft = 'j'\nup = 'F12'\n\
        fire = 'X'\nrestart = 'X'\n";
    let mut profile = TestDirs::with(SETTINGS, text).open();
    let told = told(&mut profile);
    let named: Vec<_> =
        (1..=10).filter(|line| told.contains(&format!("settings.toml:{line}:1: warning:"))).collect();
    assert_eq!(named, [1, 2, 4, 8, 9], "{told}");
    assert!(told.contains("music_percent is a whole number from 0 to 100"));
    let Settings { music_percent, vsync, speed_percent, bindings, .. } = profile.settings;
    assert_eq!(
        (music_percent, vsync, speed_percent, bindings.key(Action::LEFT, Slot::Key)),
        (100, true, 60, Some(Key::J))
    );
}

#[test]
fn a_save_changes_only_its_own_values_and_keeps_comments_wrong_lines_and_another_copy_s_changes() {
    let dirs = TestDirs::with(
        SETTINGS,
        "version = 1\n# mine\nvsync  = true  # why = not\noops\n[key]\nleft = 'J'\n",
    );
    let (mut one, mut other) = (dirs.open(), dirs.open());
    one.settings.vsync = false;
    one.settings.bindings.bind(Action::LEFT, Slot::Key, Key::H);
    one.flush();
    other.settings.music_percent = 10;
    other.flush();
    let expected =
        "version = 1\n# mine\nvsync  = false  # why = not\noops\nmusic_percent = 10\n[key]\nleft = \"H\"\n";
    assert_eq!(dirs.read(SETTINGS), expected);
}

#[test]
fn a_value_in_an_inline_table_is_changed_where_it_stands() {
    let dirs = TestDirs::with(SETTINGS, "version = 1\nkey = { left = 'J' } # mine\n");
    let mut profile = dirs.open();
    profile.settings.bindings.bind(Action::LEFT, Slot::Key, Key::H);
    profile.flush();
    assert_eq!(dirs.read(SETTINGS), "version = 1\nkey = { left = \"H\" } # mine\n");
}

#[test]
fn nothing_is_written_until_something_changes() {
    let dirs = TestDirs::new();
    dirs.open().flush();
    assert_eq!(fs::read_dir(dirs.0.path()).unwrap().count(), 0);
}

#[test]
fn mangled_settings_give_warnings_and_can_still_be_saved() {
    assert_mixed(mutations(&[VERSION_1], 600).map(|text| {
        let mut file = SettingsFile::parse(&Source::new("", &text)).unwrap();
        let (settings, diagnostics) = file.settings(&defaults());
        assert!(SPEED_PERCENTS.contains(&settings.speed_percent));
        file.set("music_percent", "30");
        let saved = SettingsFile::parse(&Source::new("", &file.text().unwrap())).unwrap();
        assert_eq!(saved.settings(&defaults()).0, Settings { music_percent: 30, ..settings }, "{text}");
        diagnostics.is_empty()
    }));
}

#[test]
fn settings_past_the_size_limit_are_set_aside_unread() {
    assert!(
        told(&mut TestDirs::with(SETTINGS, "#".repeat(65 << 10)).open())
            .contains("larger than the limit of 64 KiB")
    );
}

#[test]
fn any_valid_toml_stays_valid_and_keeps_its_values_and_comments() {
    for (before, after) in [
        (
            "key = { left = 'J', right = 'L' } # mine\n",
            "key = { left = \"H\", right = 'L' } # mine\nvsync = false\n",
        ),
        ("key = { right = 'L' } # mine\n", "key = { left = \"H\", right = 'L' } # mine\nvsync = false\n"),
        ("[notes]\nversion = 3\n", "key.left = \"H\"\nvsync = false\n[notes]\nversion = 3\n"),
        ("key = {}\n", "key = { left = \"H\" }\nvsync = false\n"),
        (
            "# keys\n[key] # mine\nright = 'L'",
            "vsync = false\n# keys\n[key] # mine\nleft = \"H\"\nright = 'L'\n",
        ),
        ("[\"key\"]\n'left' = \"\"\"\nJ\"\"\" # mine\n", "vsync = false\n[\"key\"]\n'left' = \"H\" # mine\n"),
        (
            "key.right = 'L'\n[pad]\nup = 'PadX'\n",
            "key.right = 'L'\nkey.left = \"H\"\nvsync = false\n[pad]\nup = 'PadX'\n",
        ),
        (
            "note = \"\"\"\nvsync = true\n[key]\n\"\"\"\nlist = [\n  [1],\n]\n",
            "note = \"\"\"\nvsync = true\n[key]\n\"\"\"\nlist = [\n  [1],\n]\nkey.left = \"H\"\nvsync = false\n",
        ),
    ] {
        let dirs = TestDirs::with(SETTINGS, format!("version = 1\n{before}"));
        let mut profile = dirs.open();
        assert_eq!(
            profile.settings.bindings.key(Action::RIGHT, Slot::Key) == Some(Key::L),
            before.contains("'L'")
        );
        profile.settings.bindings.bind(Action::LEFT, Slot::Key, Key::H);
        profile.settings.vsync = false;
        profile.flush();
        assert_eq!(dirs.read(SETTINGS), format!("version = 1\n{after}"));
        assert!(after.parse::<toml::Table>().is_ok());
        assert_eq!(dirs.open().settings, profile.settings);
    }
}

#[test]
fn a_change_that_toml_has_no_place_for_is_refused() {
    let dirs = TestDirs::with(SETTINGS, "version = 1\nkey = 3\n");
    let mut profile = dirs.open();
    profile.settings.bindings.bind(Action::LEFT, Slot::Key, Key::H);
    assert!(told(&mut profile).contains("cannot be saved: it would no longer be TOML"));
    assert_eq!(dirs.read(SETTINGS), "version = 1\nkey = 3\n");
}

/// Version 1 added a dotted name above its table, which TOML forbids.
#[test]
fn a_file_that_is_toml_only_line_by_line_opens_whole() {
    let text = "version = 1\nkey.left = \"J\"\npad = { up = 'PadX', down = 'PadLT' }\n[key]\nright = \"L\"\n";
    let mut profile = TestDirs::with(SETTINGS, text).open();
    assert_eq!(told(&mut profile), "");
    let bound = [(Action::LEFT, Slot::Key), (Action::RIGHT, Slot::Key), (Action::DOWN, Slot::Pad)];
    assert_eq!(
        bound.map(|(action, slot)| profile.settings.bindings.key(action, slot)),
        [Key::J, Key::L, Key::PadLT].map(Some)
    );
}

#[test]
fn every_key_that_is_not_reserved_can_be_bound_and_saved() {
    for &key in <Key as strum::VariantArray>::VARIANTS.iter().filter(|&&key| Slot::Key.accepts(key)) {
        let mut file = SettingsFile::default();
        file.set("key.fire", &format!("{:?}", key.name()));
        assert_eq!(file.settings(&defaults()).0.bindings.key(Action::FIRE, Slot::Key), Some(key));
    }
}
