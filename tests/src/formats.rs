//! A file of every version of every format still opens, and one of a later version is left alone.
//!
//! The files in `tests/stored/` were written by the game. Add to them; never change one.

use crate::{
    rig::{
        ashroot, rows,
        tapes::{Pieces, Take, stored},
    },
    saves::new_home,
};
use ashroot::{Camera, Control, Hues, PadButton, Source, files::Settings};
use ashroot_keep::{Desk, Ending, Format, Profile, Tape, recording::Playback};
use fyrox::event::MouseButton;
use std::fs;

fn settings(name: &str) -> Settings {
    Settings::from_bytes(&fs::read(stored(name)).unwrap()).unwrap()
}

#[test]
fn a_file_is_stored_for_the_version_that_each_format_has_now() {
    for format in [Format::Save, Format::Replay, Format::Profile] {
        let heading =
            Pieces::of(&fs::read(stored(&format!("{format}-{}.{format}", format.version()))).unwrap())
                .heading;
        assert_eq!(heading, format!("Ashroot {format} {}\n", format.version()));
    }
    let (_folder, home) = new_home();
    assert_eq!(settings("settings-3.ron").store(&home), None);
    assert_eq!(
        fs::read_to_string(home.settings()).unwrap(),
        fs::read_to_string(stored("settings-3.ron")).unwrap()
    );
}

#[test]
fn stored_settings_open_whole() {
    let (first, second) = (settings("settings-1.ron"), settings("settings-2.ron"));
    assert_eq!(
        (first.sensitivity, first.volume, first.field_of_view, first.invert_look),
        (1.4, 0.5, 105.0, true)
    );
    assert!(first.keep_boosts && first.weapon.is_none());
    assert_eq!(
        (second.camera, second.keep_boosts, second.weapon.as_deref()),
        (Camera::Third, false, Some("rifle"))
    );
    assert!(second.subtitles && second.bindings == Default::default());
    let third = settings("settings-3.ron");
    assert_eq!((third.palette, third.game_speed, third.frame_cap), (Hues::RedGreen, 0.8, 144));
    assert_eq!(
        third.bindings.sources(Control::Dash),
        [Source::Mouse(MouseButton::Back), Source::Pad(PadButton::East)]
    );
}

#[test]
fn the_stored_save_opens_in_its_fight_and_is_played_to_its_end() {
    let run = Tape::read(&stored("save-1.save")).unwrap().recording.last_run();
    let state = run.state();
    insta::assert_snapshot!(format!(
        "tick {}, {} enemies, {} bullets, health {}, {} kills, at {:?}",
        state.now.0,
        state.enemies.len(),
        state.bullets.len(),
        state.player.health,
        state.tally.kills,
        state.player.body.feet
    ));
    let end = rows(ashroot("simulate --resume").arg(stored("save-1.save"))).remove(0);
    assert!(end["outcome"] != "stuck" && end["kills"].as_u64() > Some(state.tally.kills.into()), "{end}");
}

#[test]
fn the_stored_replay_plays_to_its_end() {
    let tape = Tape::read(&stored("replay-1.replay")).unwrap();
    let (mut playback, mut run) = Playback::start(tape.recording.clone());
    while playback.step(&mut run) {}
    assert_eq!((playback.now(), run.hash()), (tape.recording.end(), tape.recording.last_run().hash()));
    assert!(
        tape.recording.rules_differ() || playback.first_difference().is_none(),
        "the rules have changed, as {:?} shows: raise RULES in game/sim/src/run/snapshot.rs",
        playback.first_difference()
    );
    let summary = tape.summary();
    insta::assert_snapshot!(format!(
        "{}, {} ticks. {}. {}",
        summary.kind(),
        summary.ticks,
        summary.fate(),
        summary.build()
    ));
}

#[test]
fn the_stored_profile_opens_whole() {
    let profile = Profile::from_bytes(&fs::read(stored("profile-1.profile")).unwrap()).unwrap();
    assert!(profile.history.iter().any(|run| run.outcome == Ending::Died));
    let later = Profile::from_bytes(&fs::read(stored("profile-2.profile")).unwrap()).unwrap();
    assert!(
        profile.heard.is_empty() && !later.heard.is_empty() && later.is_taught && !later.history.is_empty()
    );
    let runs = profile
        .history
        .iter()
        .map(|run| format!("{} {}: {}. {}\n", run.id, run.seed_text(), run.fate(), run.build()));
    let runs: String = runs.collect();
    insta::assert_snapshot!(format!(
        "{runs}{:?} {:?} {} found",
        profile.feats,
        profile.boosts,
        profile.found.len()
    ));
}

#[test]
fn a_file_of_a_newer_version_is_refused_by_name_and_left_untouched() {
    let ((_folder, home), mut take) = (new_home(), Take::classic());
    let (save, replay) = (home.save(take.label.id), home.replay(take.label.id));
    let files = [
        (&save, "Ashroot save 9\nwho knows"),
        (&replay, "Ashroot replay 9\nwho knows"),
        (&home.profile(), "Ashroot profile 9\nwho knows"),
        (&home.settings(), "(version: 9, volume: [1, 2], subtitles: true)"),
    ];
    for (file, text) in files {
        fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, text)).unwrap();
    }
    let (mut desk, tape) = (Desk::new(home.clone()), take.play(5).tape());
    let mut told = desk.survey().troubles;
    told.extend([desk.open(&save).unwrap_err(), Settings::load(&home).unwrap_err()]);
    told.extend(Settings::default().store(&home));
    told.extend(
        [desk.save(&save, &tape), desk.finish(&save, &tape, true)].into_iter().flat_map(|kept| kept.troubles),
    );
    let refusal = ashroot("replay info").arg(&replay).assert().code(1);
    told.push(String::from_utf8_lossy(&refusal.get_output().stderr).into_owned());
    assert!(told.iter().all(|told| told.contains("newer Ashroot: its format is version 9")), "{told:#?}");
    for (file, text) in files {
        assert!(told.iter().filter(|told| told.contains(&*file.to_string_lossy())).count() >= 2, "{told:#?}");
        assert_eq!(fs::read_to_string(file).unwrap(), text);
    }
}
