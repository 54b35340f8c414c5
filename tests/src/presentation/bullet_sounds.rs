//! The sounds of bullets that are parried, broken, split or aimed anew.

use super::sound::{listen, loudness, quiet_content, with_volumes};
use crate::support::{
    Folder,
    fights::{AHEAD, FIRE_ONCE, ONE_BULLET, enemies_with_behavior, look_north},
    shipped_yard_with_tough_hero,
};
use ashroot_content::Content;
use ashroot_sim::input::Input;
use std::fs;

/// Each sound, its stand-in, and the fields of a bullet that causes it.
const CASES: [(&str, &str, &str); 4] = [
    ("parry", "deflect", "class: Ordinary"),
    ("bullet_break", "shatter", "class: Breakable"),
    ("bullet_split", "volley", "class: Heavy, stages: [Wait(0.3), Fire([(class: Heavy)])]"),
    ("bullet_aim", "volley", "class: Heavy, stages: [Wait(0.3), Aim(0)]"),
];

/// How loud it is, with only one sound in the content, while the player swings at whatever comes near.
fn loudness_of(sound: &str, group: &str) -> f32 {
    let mut content = Content::clone(&quiet_content(0.0));
    content.sounds.retain(|id, _| id == sound);
    // With a sound of its own, the pattern does not play `volley`.
    content.sounds.insert("attacks/test".into(), Default::default());
    let yard = shipped_yard_with_tough_hero().pattern(&format!("{ONE_BULLET}, {group}"));
    let mut run = enemies_with_behavior(yard, &[AHEAD], FIRE_ONCE);
    let mix = listen(&content.into(), &mut run, &with_volumes(0.0, 1.0), 200, |run| {
        let center = run.first_view().player().body.center();
        let sword = run.world().projectiles.bullets.iter().any(|it| (it.position() - center).norm() < 1.3);
        run.tick(&[Input { sword, ..look_north() }]);
    });
    loudness(&mix)[0]
}

#[test]
fn a_parry_a_break_a_split_and_a_new_aim_each_have_a_sound_of_their_own() {
    for (sound, _, group) in CASES {
        assert!(loudness_of(sound, group) > 5e-4, "{sound}");
        assert!(loudness_of(sound, "class: Heavy") < 1e-6, "{sound}");
    }
}

#[test]
fn content_without_those_sounds_loads_and_plays_stand_ins() {
    let folder = Folder::new();
    for (sound, stand_in, group) in CASES {
        fs::remove_file(folder.path().join(format!("sounds/{sound}.ron"))).unwrap();
        assert!(loudness_of(stand_in, group) > 5e-4, "{sound}");
    }
    folder.ashroot("check").assert().success();
}

#[test]
fn bullets_that_split_in_every_tick_are_no_louder_than_a_few() {
    let splitting = |volleys: u32, interval: f32| {
        let volleys = format!(
            "volleys: (min: {volleys}, max: {volleys}), interval: (min: {interval}, max: {interval})"
        );
        let child = format!("(class: Heavy, bullets: (min: 1, max: 1), lifetime: 0.1, {volleys})");
        loudness_of("bullet_split", &format!("class: Heavy, stages: [Speed(to: 0), Fire([{child}])]"))
    };
    let (few, many) = (splitting(6, 0.17), splitting(60, 0.017));
    assert!(few > 5e-4 && many < 1.3 * few, "{few} {many}");
}
