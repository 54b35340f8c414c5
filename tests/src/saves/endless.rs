//! An endless run holds no more in memory the deeper it goes, and makes its floors ahead of the tick.

use crate::support::{
    ashroot,
    chunk_file::ChunkFile,
    endless::{endless, small_endless},
    recording::RecordedRun,
    rows,
};
use ashroot_core::{ids::Depth, time::Ticks};
use ashroot_save::{Format, ReplayFile, recording::Playback};
use ashroot_sim::run::Run;
use std::{fs, sync::Arc};
use tempfile::TempDir;

fn quick_endless() -> RecordedRun {
    let mut content = small_endless(0);
    content.weapons.values_mut().for_each(|weapon| weapon.damage = 500.0);
    RecordedRun::new(Run::new(Arc::new(content), endless()).unwrap())
}

#[test]
fn a_floor_that_has_been_left_is_freed_by_the_run_its_recorder_and_its_replay() {
    let mut recorded = quick_endless();
    let mut floors = Vec::new();
    for depth in 1..=4 {
        floors.push(Arc::downgrade(recorded.run.floor()));
        recorded.play_until(|run| run.world().floor_state.depth == Depth(depth));
    }
    // Saving waits for what is being packed.
    let bytes = recorded.to_replay().to_bytes(Format::Save).unwrap();
    assert!(floors.iter().all(|floor| floor.strong_count() == 0) && recorded.run.floors().len() == 1);

    let (mut playback, mut run) = Playback::start(ReplayFile::from_bytes(&bytes).unwrap().recording);
    let first = Arc::downgrade(run.floor());
    while playback.step(&mut run) {}
    assert_eq!(
        (playback.first_difference(), run.hash(), first.strong_count()),
        (None, recorded.run.hash(), 0)
    );
    playback.seek(&mut run, Ticks(100));
    assert_eq!((run.world().floor_state.depth, playback.first_difference()), (Depth(0), None));
}

#[test]
fn the_next_floor_can_be_made_on_another_thread_and_is_the_same() {
    let [mut ahead, mut late] = [(); 2].map(|()| quick_endless());
    let job = ahead.run.next_floor_job().unwrap();
    let made = std::thread::spawn(|| job.finish()).join().unwrap();
    for recorded in [&mut ahead, &mut late] {
        recorded.play_until(|run| run.world().floor_state.depth == Depth(1));
    }
    assert!(Arc::ptr_eq(&made, ahead.run.floor()));
    assert_eq!(ahead.run.hash(), late.run.hash());
}

#[test]
fn a_summary_unpacks_nothing_but_the_index() {
    let folder = TempDir::new().unwrap();
    let mut recorded = quick_endless();
    let replay = recorded.play_until(|run| run.world().floor_state.depth == Depth(1)).to_replay();
    let file = folder.path().join("a.replay");
    let mut chunk_file = ChunkFile::parse(&replay.to_bytes(Format::Replay).unwrap());
    chunk_file.chunks[1..].iter_mut().for_each(|(packed, _)| packed.fill(0));
    fs::write(&file, chunk_file.to_bytes()).unwrap();
    let info = rows(ashroot("replay info").arg(&file)).remove(0);
    assert_eq!((&info["floor"], &info["snapshots"]), (&2.into(), &replay.recording.keyframe_count().into()));
    assert_eq!(info["hash"], format!("{:016x}", recorded.run.hash()));
    ashroot("replay verify").arg(&file).assert().code(1);
}
