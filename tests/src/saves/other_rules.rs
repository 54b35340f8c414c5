//! A replay that today's rules do not reproduce follows its keyframes and its track of positions.
//!
//! These tests change the content that is stored in a replay. To playback, that is the same as a change of the rules.

use crate::support::{
    ashroot,
    chunk_file::ChunkFile,
    new_home,
    recording::{RecordedRun, classic_replay},
    stderr_of,
};
use ashroot_core::time::Ticks;
use ashroot_save::{Format, ReplayFile, recording::Playback};
use ashroot_sim::{
    correction::{BodySample, Sample},
    event::Outcome,
    input::Input,
    run::{RULES_VERSION, Run},
};
use std::{fs, sync::LazyLock};

/// The ticks between two samples of a recording's track.
const SAMPLE_INTERVAL: u32 = 12;
/// What playback tolerates before it corrects a body, plus the rounding of a stored sample.
const POSITION_TOLERANCE: f32 = 0.25;
const HEALTH_TOLERANCE: f32 = 0.015;

/// A replay in which the player is hit and survives, and the true positions and health after each of its ticks.
static SURVIVED: LazyLock<(Vec<u8>, Vec<Sample>)> = LazyLock::new(|| {
    let mut recorded = RecordedRun::classic();
    let mut samples = Vec::new();
    for _ in 0..4000 {
        let view = recorded.run.first_view();
        let waits_for_hit =
            view.world().floor_state.fight.is_some() && view.player().run_stats.hits_taken == 0;
        let input = if waits_for_hit { Input::default() } else { recorded.bot.input(view) };
        recorded.tick(input);
        samples.push(Sample::of(recorded.run.world()));
    }
    assert!(recorded.run.first_view().player().run_stats.hits_taken > 0, "the player was never hit");
    assert_eq!(recorded.run.world().outcome, None);
    (recorded.to_replay().to_bytes(Format::Replay).unwrap(), samples)
});

/// A replay that claims a version of the rules, with one number of its content changed.
fn edited(bytes: &[u8], rules: u32, path: &str, number: f32) -> ChunkFile {
    let mut chunk_file = ChunkFile::parse(bytes);
    chunk_file.edit(0, "rules", |value| *value = rules.into());
    chunk_file.edit(chunk_file.first_segment_chunk("content"), path, |value| *value = number.into());
    chunk_file
}

fn start_playback(chunk_file: &ChunkFile) -> (Playback, Run) {
    Playback::start(ReplayFile::from_bytes(&chunk_file.to_bytes()).unwrap().recording)
}

/// Where the replay's inputs alone lead, with nothing to correct the run.
fn play_unguided(chunk_file: &ChunkFile) -> Run {
    let (_, mut run) = start_playback(chunk_file);
    for input in chunk_file.inputs() {
        run.tick(&[input]);
    }
    run
}

#[track_caller]
fn assert_near(played: BodySample, recorded: BodySample, tick: Ticks) {
    let is_near = (played.feet - recorded.feet).norm() < POSITION_TOLERANCE
        && (played.health_fraction - recorded.health_fraction).abs() < HEALTH_TOLERANCE;
    assert!(is_near, "at {tick:?}: {played:?}, but the recording has {recorded:?}");
}

/// Plays all of a changed copy of [`SURVIVED`]. The player must stay alive, and be on the track at each sample.
/// `check` gets the played sample, the true one and their tick.
fn assert_follows_track(chunk_file: &ChunkFile, check: impl Fn(&Sample, &Sample, Ticks)) {
    let samples = &SURVIVED.1;
    let (mut playback, mut run) = start_playback(chunk_file);
    while playback.step(&mut run) {
        let tick = playback.now();
        let is_alive = run.world().outcome.is_none() && run.first_view().player().health > 0.0;
        assert!(is_alive, "the player died at {tick:?}");
        if tick.0.is_multiple_of(SAMPLE_INTERVAL) {
            let played = Sample::of(run.world());
            let recorded = &samples[tick.0 as usize - 1];
            assert_near(played.players[0], recorded.players[0], tick);
            check(&played, recorded, tick);
        }
    }
    assert_eq!(playback.now().0 as usize, samples.len());
    assert!(playback.first_difference().is_some(), "the change made no difference");
}

#[test]
fn a_replay_in_which_enemies_now_hit_far_harder_shows_no_death_and_follows_the_track() {
    // With the current version, playback learns of the change only from the hit that would be fatal.
    for rules in [RULES_VERSION - 1, RULES_VERSION] {
        let chunk_file = edited(&SURVIVED.0, rules, "difficulties.normal.enemy_damage", 1000.0);
        assert_eq!(play_unguided(&chunk_file).world().outcome, Some(Outcome::Died));
        assert_follows_track(&chunk_file, |played, recorded, tick| {
            assert_eq!(played.enemies.len(), recorded.enemies.len(), "at {tick:?}");
            for enemy in &recorded.enemies {
                let same =
                    played.enemies.iter().find(|other| other.id == enemy.id).expect("an enemy is missing");
                assert_near(same.body, enemy.body, tick);
            }
        });
    }
}

#[test]
fn a_replay_in_which_the_player_now_runs_slower_keeps_them_on_the_track() {
    let chunk_file = edited(&SURVIVED.0, RULES_VERSION - 1, "heroes.tyr.run_speed", 4.0);
    let unguided_end = play_unguided(&chunk_file).first_view().player().body.feet;
    let recorded_end = SURVIVED.1.last().unwrap().players[0].feet;
    assert!((unguided_end - recorded_end).norm() > 1.0, "the inputs alone lead to the same place");
    assert_follows_track(&chunk_file, |_, _, _| {});
}

#[test]
fn a_replay_of_other_rules_is_exact_at_each_keyframe_and_the_commands_warn_of_it() {
    let (bytes, hashes) = classic_replay();
    let chunk_file = edited(bytes, RULES_VERSION - 1, "heroes.tyr.run_up", 0.9);
    let recording = ReplayFile::from_bytes(&chunk_file.to_bytes()).unwrap().recording;
    let entries: Vec<Ticks> = recording.room_entries().chain([recording.end()]).collect();
    let (mut playback, mut run) = Playback::start(recording);
    let mut differing_ticks = 0;
    while playback.step(&mut run) {
        let is_exact = run.world().hash() == hashes[playback.now().0 as usize - 1];
        assert!(is_exact || !entries.contains(&playback.now()), "not restored at {:?}", playback.now());
        differing_ticks += u32::from(!is_exact);
    }
    assert!(differing_ticks > 4000 && playback.now() == Ticks(9000) && playback.recording().rules_differ());

    let (folder, _) = new_home();
    let file = folder.path().join("old.replay");
    fs::write(&file, chunk_file.to_bytes()).unwrap();
    assert!(stderr_of(ashroot("replay info").arg(&file), 0).contains("old.replay: the rules differ"));
    assert!(stderr_of(ashroot("replay verify").arg(&file), 1).contains("the rules differ"));
}
