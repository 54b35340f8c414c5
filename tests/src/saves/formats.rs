//! A file of every version of every format still opens, and one of a later version is left alone.
//!
//! The files in `tests/stored/` were written by the game. Add to them; never change one of a released version.

use crate::support::{
    ashroot,
    chunk_file::ChunkFile,
    new_home,
    recording::{RecordedRun, stored},
    rows,
};
use ashroot::settings::{Control, InputSource, PadButton, Settings, ThreatColors};
use ashroot_core::{ids::Depth, time::Ticks};
use ashroot_save::{Ending, Format, Profile, ReplayFile, SaveStore, recording::Playback};
use ashroot_sim::{
    correction::Sample,
    run::{RULES_VERSION, Run},
};
use fyrox::event::MouseButton;
use std::fs;

/// The stored replay that was recorded under the current rules.
const CURRENT_REPLAY: &str = "replay-2.replay";

/// Stored settings, which must load without a warning.
fn settings(name: &str) -> Settings {
    let (settings, warnings) = Settings::from_bytes(&fs::read(stored(name)).unwrap()).unwrap();
    assert_eq!(warnings, [""; 0]);
    settings
}

/// The players' and the enemies' positions and health, and the number of kills.
fn positions_health_and_kills(run: &Run) -> (Sample, u32) {
    (Sample::of(run.world()), run.first_view().player().run_stats.kills)
}

#[test]
fn a_file_is_stored_for_the_current_version_of_each_format() {
    for format in [Format::Save, Format::Replay, Format::Profile] {
        let header =
            ChunkFile::parse(&fs::read(stored(&format!("{format}-{}.{format}", format.version()))).unwrap())
                .header;
        assert_eq!(header, format!("Ashroot {format} {}\n", format.version()));
    }
    let (_folder, home) = new_home();
    assert_eq!(settings("settings-4.ron").save(&home), None);
    assert_eq!(
        fs::read_to_string(home.settings()).unwrap(),
        fs::read_to_string(stored("settings-4.ron")).unwrap()
    );
}

#[test]
fn stored_settings_keep_every_value() {
    let third = settings("settings-3.ron");
    assert_eq!((third.palette, third.game_speed, third.frame_cap), (ThreatColors::RedGreen, 0.8, 144));
    assert_eq!(
        third.bindings.sources(Control::Dash),
        [InputSource::Mouse(MouseButton::Back), InputSource::Pad(PadButton::East)]
    );
    assert_eq!((&*third.mode, third.window_size, third.vsync), ("saga", (1280, 720), true));
    let fourth = settings("settings-4.ron");
    assert_eq!((&*fourth.mode, fourth.window_size, fourth.vsync), ("classic", (1600, 900), false));
}

#[test]
fn the_stored_save_opens_in_its_fight_and_is_played_to_its_end() {
    let run = ReplayFile::read(&stored("save-1.save")).unwrap().recording.final_run();
    let world = run.world();
    let player = run.first_view().player();
    insta::assert_snapshot!(
        "save_1",
        format!(
            "tick {}, {} enemies, {} bullets, health {}, {} kills, at {:?}",
            world.now.0,
            world.enemies.len(),
            world.projectiles.bullets.len(),
            player.health,
            player.run_stats.kills,
            player.body.feet
        )
    );
    let end = rows(ashroot("simulate --resume").arg(stored("save-1.save"))).remove(0);
    assert!(
        end["outcome"] != "stuck" && end["kills"].as_u64() > Some(player.run_stats.kills.into()),
        "{end}"
    );
}

#[test]
fn the_current_rules_reproduce_every_tick_of_the_current_replay() {
    let recording = ReplayFile::read(&stored(CURRENT_REPLAY)).unwrap().recording;
    assert_eq!(
        recording.rules_version(),
        RULES_VERSION,
        "store a replay of the new rules, and name it in CURRENT_REPLAY"
    );
    let recorded_hash = recording.final_run().hash();
    assert_eq!(
        Playback::verify(recording).map(|run| run.hash()),
        Ok(recorded_hash),
        "the rules have changed: raise RULES_VERSION in game/crates/sim/src/run/snapshot.rs"
    );
}

/// The hashes in these files are of an older shape of the world, so this compares what a player would see. Enemies
/// find other paths than they did, so it ends where the first fight begins. It calls `Run::tick` itself, because
/// playback would restore the run from the keyframe that it is compared with.
#[test]
fn the_inputs_of_version_1_files_lead_from_the_start_to_the_first_fight() {
    for file in ["save-1.save", "endless-1.save", "replay-1.replay"] {
        let replay = ReplayFile::read(&stored(file)).unwrap();
        let inputs = ChunkFile::parse(&replay.to_bytes(Format::Replay).unwrap()).inputs();
        let recording = replay.recording;
        assert_eq!((recording.start(), inputs.len()), (Ticks(0), recording.end().0 as usize), "{file}");
        assert_eq!(recording.room_entries().count() + 2, recording.keyframe_count(), "{file}");
        let tick = recording.room_entries().next().unwrap();

        let (mut playback, mut keyframe) = Playback::start(recording);
        let mut played = keyframe.clone();
        for input in &inputs[..tick.0 as usize] {
            played.tick(&[*input]);
        }
        playback.approach(&mut keyframe, tick);
        assert_eq!((played.world().now, keyframe.world().now), (tick, tick), "{file}");
        assert_eq!(positions_health_and_kills(&played), positions_health_and_kills(&keyframe), "{file}");
    }
}

#[test]
fn a_version_1_file_is_verified_by_positions_and_health_at_its_keyframes() {
    let bytes = fs::read(stored("save-1.save")).unwrap();
    let save = ReplayFile::from_bytes(&bytes).unwrap();
    assert!(Playback::verify(save.recording.clone()).err() > save.recording.room_entries().next());

    let mut changed = ChunkFile::parse(&save.to_bytes(Format::Save).unwrap());
    changed
        .edit(changed.first_segment_chunk("content"), "heroes.tyr.run_up", |value| *value = 0.5_f32.into());
    let recording = ReplayFile::from_bytes(&changed.to_bytes()).unwrap().recording;
    assert_eq!(Playback::verify(recording).err(), save.recording.room_entries().next());
}

#[test]
fn the_version_1_replay_plays_to_its_end() {
    let replay = ReplayFile::read(&stored("replay-1.replay")).unwrap();
    let (mut playback, mut run) = Playback::start(replay.recording.clone());
    while playback.step(&mut run) {}
    assert_eq!((playback.now(), run.hash()), (replay.recording.end(), replay.recording.final_run().hash()));
    let summary = replay.summary();
    insta::assert_snapshot!(
        "replay_1",
        format!(
            "{}, {} ticks. {}. {}",
            summary.mode_text(),
            summary.ticks,
            summary.outcome_text(),
            summary.build_text()
        )
    );
}

#[test]
fn a_resumed_endless_save_verifies_from_where_it_was_resumed_and_keeps_its_beginning() {
    for file in ["endless-1.save", "save-2.save"] {
        let mut recorded = RecordedRun::resume(ReplayFile::read(&stored(file)).unwrap());
        let mut unguided = recorded.run.clone();
        let resumed_at = unguided.world().now;
        // The floors that the run has left are not loaded.
        assert_eq!(
            (unguided.world().floor_state.depth, unguided.floors()[0].depth),
            (Depth(2), Depth(2)),
            "{file}"
        );
        recorded.play_until(|run| run.world().floor_state.depth == Depth(4));
        let bytes = recorded.to_replay().to_bytes(Format::Save).unwrap();

        // The stored inputs alone reach the same end, with no keyframe to correct the run.
        for input in &ChunkFile::parse(&bytes).inputs()[resumed_at.0 as usize..] {
            unguided.tick(&[*input]);
        }
        assert_eq!(unguided.hash(), recorded.run.hash(), "{file}");

        let recording = ReplayFile::from_bytes(&bytes).unwrap().recording;
        let (mut playback, mut run) = Playback::start(recording.clone());
        playback.approach(&mut run, resumed_at);
        assert_eq!(playback.now(), resumed_at, "{file}");
        while playback.step(&mut run) {}
        assert_eq!((playback.first_difference(), playback.now()), (None, recording.end()), "{file}");

        let (mut playback, mut run) = Playback::start(recording);
        assert_eq!((run.world().now, run.world().floor_state.depth), (Ticks(0), Depth(0)), "{file}");
        while playback.step(&mut run) {}
        assert_eq!(run.hash(), recorded.run.hash(), "{file}");
    }
}

#[test]
fn replay_info_describes_every_stored_save_and_replay() {
    let files = ["save-1.save", "endless-1.save", "replay-1.replay", "save-2.save", "replay-2.replay"];
    let described = files.map(|file| {
        let info = rows(ashroot("replay info").arg(stored(file))).remove(0);
        let fields =
            ["format_version", "ticks", "snapshots", "hash"].map(|field| format!("{field} {}", info[field]));
        format!("{file}: {}", fields.join(", "))
    });
    insta::assert_snapshot!("replay_info", described.join("\n"));
}

#[test]
fn the_stored_profile_keeps_its_history_feats_and_boosts() {
    let profile = Profile::from_bytes(&fs::read(stored("profile-2.profile")).unwrap()).unwrap();
    assert!(profile.history.iter().any(|run| run.outcome == Ending::Died));
    assert!(!profile.heard.is_empty() && profile.is_taught);
    let runs = profile
        .history
        .iter()
        .map(|run| format!("{} {}: {}. {}\n", run.id, run.seed_text(), run.outcome_text(), run.build_text()));
    let runs: String = runs.collect();
    insta::assert_snapshot!(
        "profile_2",
        format!("{runs}{:?} {:?} {} found", profile.feats, profile.boosts, profile.found.len())
    );
}

#[test]
fn a_file_of_a_newer_version_is_refused_by_name_and_left_untouched() {
    let (_folder, home) = new_home();
    let mut recorded = RecordedRun::classic();
    let save = home.save(recorded.meta.id);
    let replay_path = home.replay(recorded.meta.id);
    let files = [
        (&save, "Ashroot save 9\nwho knows"),
        (&replay_path, "Ashroot replay 9\nwho knows"),
        (&home.profile(), "Ashroot profile 9\nwho knows"),
        (&home.settings(), "(version: 9, volume: [1, 2], subtitles: true)"),
    ];
    for (file, text) in files {
        fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, text)).unwrap();
    }
    let mut store = SaveStore::new(home.clone());
    let replay = recorded.play(5).to_replay();
    let mut messages = store.list().warnings;
    messages.push(store.open(&save).unwrap_err());
    messages.extend(Settings::load(&home).1);
    messages.extend(Settings::default().save(&home));
    messages.extend(
        [store.save(&save, &replay), store.finish(&save, &replay, true)]
            .into_iter()
            .flat_map(|result| result.warnings),
    );
    let refusal = ashroot("replay info").arg(&replay_path).assert().code(1);
    messages.push(String::from_utf8_lossy(&refusal.get_output().stderr).into_owned());
    assert!(
        messages.iter().all(|message| message.contains("newer Ashroot: its format is version 9")),
        "{messages:#?}"
    );
    for (file, text) in files {
        // Each is refused when it is read and when it is written, but a run's replay just takes another name.
        let refusals = messages.iter().filter(|message| message.contains(&*file.to_string_lossy())).count();
        assert!(refusals >= if *file == replay_path { 1 } else { 2 }, "{messages:#?}");
        assert_eq!(fs::read_to_string(file).unwrap(), text);
    }
}
