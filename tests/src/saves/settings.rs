//! A mistake in the settings costs only the value that has it.

use crate::support::new_home;
use ashroot::settings::{CameraPerspective, Control, InputSource, Settings, ThreatColors};
use fyrox::keyboard::KeyCode;
use std::fs;

/// Valid settings, with extra text on line 4 and among the bindings on line 7.
fn with_extra(field: &str, binding: &str) -> String {
    format!(
        "(\n camera: third, // Mine, (as ever).\n palette: red_green,\n {field}\n bindings: {{\n jump: [Key(KeyG)],\n {binding}\n }},\n volume: 0.25,\n)"
    )
}

#[test]
fn only_the_bad_value_falls_back_and_the_player_is_told_which() {
    let (valid, warnings) = Settings::from_bytes(with_extra("", "").as_bytes()).unwrap();
    assert_eq!(
        (valid.camera, valid.palette, valid.volume, warnings.len()),
        (CameraPerspective::Third, ThreatColors::RedGreen, 0.25, 0)
    );
    assert_eq!(valid.bindings.sources(Control::Jump), [InputSource::Key(KeyCode::KeyG)]);
    for (field, binding, expected) in [
        ("field_of_view: 130,", "", ":4: field_of_view: 130 is outside the allowed 80 to 120."),
        ("sensitivity: NaN,", "", ":4: sensitivity: NaN is outside"),
        ("frame_cap: -1,", "", ":4: frame_cap: -1 is not allowed"),
        ("window_size: (0, 9),", "", ":4: window_size: 0 is outside"),
        ("shake: \"a, lot\",", "", ":4: shake: "),
        ("quality: hihg,", "", ":4: quality: there is no variant \"hihg\"; did you mean \"high\"?"),
        (
            "subtitels: false,",
            "",
            ":4: subtitels: there is no field \"subtitels\"; did you mean \"subtitles\"?",
        ),
        ("story: ,", "", ":4: story: "),
        ("bob: 50%,", "", ":4: bob: a number is written without `%`."),
        ("story: true", "", ":4: story: a comma is missing. The value is used."),
        ("bob: 7", "", ":4: bob: 7 is outside"),
        ("", "fire: [Key(Escape)],", ":7: fire: Key(Escape) always pauses"),
        ("volume: 0.5,", "", ":9: volume: is set twice"),
        ("", "dash: [Key(Shift)],", ":7: dash: there is no variant \"Shift\""),
        ("", "dahs: [],", ":7: dahs: there is no variant \"dahs\"; did you mean \"dash\"?"),
    ] {
        let (_folder, home) = new_home();
        let text = with_extra(field, binding);
        fs::write(home.settings(), &text).unwrap();
        let (settings, warnings) = Settings::load(&home);
        assert_eq!(settings, valid, "{text}");
        assert!(
            warnings.len() == 1 && warnings[0].contains(&format!("settings.ron{expected}")),
            "{warnings:?}"
        );
        assert_eq!(
            fs::read_to_string(home.settings()).unwrap(),
            text,
            "the file stays, so that the player can fix it"
        );
    }
}

#[test]
fn a_value_above_the_opening_bracket_is_reported_and_the_rest_are_kept() {
    let text = with_extra("", "");
    let (valid, _) = Settings::from_bytes(text.as_bytes()).unwrap();
    let (settings, warnings) = Settings::from_bytes(format!("// Mine.\nbob: 0,\n{text}").as_bytes()).unwrap();
    assert_eq!(settings, valid);
    assert_eq!(warnings, ["2: what is not a `name: value` inside the brackets is ignored."]);
    assert_eq!(Settings::from_bytes(format!("Settings{text}").as_bytes()).unwrap(), (valid, Vec::new()));
}

#[test]
fn settings_in_utf_16_are_the_same() {
    let text = with_extra("", "");
    let wide = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let wide = Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(Settings::from_bytes(&wide).unwrap(), Settings::from_bytes(text.as_bytes()).unwrap());
}

#[test]
fn a_comment_in_an_old_code_page_is_harmless() {
    let text = with_extra("// caf?", "");
    let latin = Vec::from_iter(text.bytes().map(|byte| if byte == b'?' { 0xE9 } else { byte }));
    assert_eq!(Settings::from_bytes(&latin).unwrap(), Settings::from_bytes(text.as_bytes()).unwrap());
}
