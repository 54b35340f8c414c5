//! Pink, orange and violet are kept for what can hurt, so the shipped content may not use them for anything else.

use crate::support::{checkout, content};
use ashroot_content::Rgb;
use std::fs;

/// Whether a colour is bright and strong, with a hue of violet, pink or orange.
fn looks_like_a_threat(Rgb { r, g, b }: Rgb) -> bool {
    let [r, g, b] = [r, g, b].map(f32::from);
    let brightest = r.max(g).max(b);
    let saturation = 1.0 - r.min(g).min(b) / brightest;
    let hue = ((g - b) * 3_f32.sqrt()).atan2(2.0 * r - g - b).to_degrees().rem_euclid(360.0);
    let is_violet_or_pink = (255.0..354.0).contains(&hue) && saturation > 0.42;
    let is_orange = (12.0..39.0).contains(&hue) && saturation > 0.62;
    brightest > 180.0 && (is_violet_or_pink || is_orange)
}

/// Every colour in a scene or a screen, which the engine writes as `R<u8:1>G<u8:2>B<u8:3>`.
fn colors_in(file: &str) -> Vec<Rgb> {
    let text = fs::read_to_string(checkout().join("data").join(file)).unwrap();
    let color_at = |rest: &str| {
        let (r, rest) = rest.split_once(">G<u8:")?;
        let (g, rest) = rest.split_once(">B<u8:")?;
        let (b, _) = rest.split_once('>')?;
        Some(Rgb::new(r.parse().ok()?, g.parse().ok()?, b.parse().ok()?))
    };
    text.split("R<u8:").skip(1).filter_map(color_at).collect()
}

#[test]
fn the_three_standard_colours_of_bullets_look_like_threats() {
    let colors = [Rgb::new(255, 48, 140), Rgb::new(255, 138, 24), Rgb::new(178, 84, 255)];
    assert_eq!(colors.map(looks_like_a_threat), [true; 3]);
}

#[test]
fn no_elite_shot_type_or_rune_has_the_colour_of_a_threat() {
    for (id, elite) in &content().elites {
        assert!(!looks_like_a_threat(elite.color), "{id}");
    }
    for (id, shot_type) in &content().shot_types {
        assert!(!looks_like_a_threat(shot_type.color), "{id}");
    }
    for (id, realm) in &content().realms {
        assert!(!looks_like_a_threat(realm.look.rune), "{id}");
    }
}

#[test]
fn no_enemy_no_door_and_no_part_of_the_hud_has_the_colour_of_a_threat() {
    let enemies = content().enemies.values().map(|enemy| enemy.prefab.as_str());
    let crests = content().realms.values().flat_map(|realm| &realm.crests).map(String::as_str);
    let prefabs = enemies.chain(crests).chain(["gate", "locked_door", "seal", "sign_boss"]);
    for file in prefabs.map(|prefab| format!("prefabs/{prefab}.rgs")).chain(["ui/hud.ui".to_owned()]) {
        let colors = colors_in(&file);
        assert!(!colors.is_empty(), "{file}");
        assert_eq!(colors.into_iter().find(|&color| looks_like_a_threat(color)), None, "{file}");
    }
}

#[test]
fn no_room_has_the_colour_of_a_threat() {
    assert!(!content().rooms.is_empty());
    for file in content().rooms.keys().map(|room| format!("rooms/{room}.rgs")) {
        assert_eq!(colors_in(&file).into_iter().find(|&color| looks_like_a_threat(color)), None, "{file}");
    }
}
