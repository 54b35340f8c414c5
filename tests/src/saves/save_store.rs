//! A run goes on exactly where it was left, whatever happens to the game or the disk meanwhile.

use crate::support::{
    ashroot, binary, cases, content, new_home,
    recording::{RecordedRun, stored},
    rows, run_console_line, saga,
};
use ashroot_core::seed::Seed;
use ashroot_save::{Format, ReplayFile, SaveStore, recording::Playback};
use ashroot_sim::run::Run;
use proptest::prelude::*;
use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

fn is_being_written(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().flatten().any(|file| file.path().extension().is_some_and(|it| it == "part"))
}

proptest! {
    #![proptest_config(cases(5))]

    #[test]
    fn a_run_saved_at_any_tick_goes_on_as_if_it_had_not_been(seed in 0..1000_u64, depth in 1..=5, ticks in 0..2500_u32) {
        let mut run = Run::new(content().clone(), saga(seed, "easy")).unwrap();
        run_console_line(&mut run, &format!("floor {depth}")).unwrap();
        let mut whole = RecordedRun::new(run);
        let mut replay = whole.play(ticks).to_replay();
        replay.meta.bot = Some(whole.bot.clone());
        let bytes = replay.to_bytes(Format::Save).unwrap();
        let mut resumed = RecordedRun::resume(ReplayFile::from_bytes(&bytes).unwrap());
        prop_assert_eq!(resumed.play(600).run.hash(), whole.play(600).run.hash());
        prop_assert_eq!(&resumed.meta.discoveries, &whole.meta.discoveries);
        prop_assert_eq!(Playback::verify(resumed.to_replay().recording).map(|run| run.hash()), Ok(whole.run.hash()));
    }
}

#[test]
fn simulate_resumes_a_save_to_the_same_line_without_its_content_folder() {
    let (folder, _) = new_home();
    let save = folder.path().join("a.save");
    let whole =
        rows(ashroot("simulate --mode classic --skill average --seed 3 --save-at 2000 --save").arg(&save));
    assert_eq!(rows(ashroot("simulate --data nowhere --resume").arg(&save)), whole);
    assert_eq!(rows(&mut ashroot("simulate --mode classic --skill average --seed 3")), whole);
    ashroot("simulate --runs 2 --record").arg(&save).assert().code(2);
}

#[test]
fn killing_the_game_while_it_saves_always_leaves_a_save_that_loads() {
    let (_folder, home) = new_home();
    let mut rng = Seed(1).rng();
    let folder = home.path().join("saves");
    let save = folder.join("a.save");
    let mut kills_during_write = 0;
    let mut ticks = std::collections::BTreeSet::new();
    let old = fs::read(stored("save-1.save")).unwrap();
    let first = ReplayFile::from_bytes(&old).unwrap().recording.end().0;
    for _ in 0..100 {
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).and_then(|()| fs::write(&save, &old)).unwrap();
        let mut game = Command::new(binary());
        game.args(["simulate", "--save-at", &(first + 1).to_string(), "--resume"])
            .arg(stored("save-1.save"))
            .arg("--save")
            .arg(&save);
        let mut game = game.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let deadline = Instant::now() + Duration::from_secs(240);
        while !is_being_written(&folder) && !save.with_added_extension("bak").exists() {
            if Instant::now() > deadline {
                game.kill().and_then(|()| game.wait()).unwrap();
                panic!("the game never began to save");
            }
            assert!(game.try_wait().unwrap().is_none(), "it ended without saving");
        }
        // The delay is from microseconds to a tenth of a second, because disks differ that much in speed.
        let until = Instant::now() + Duration::from_secs_f32(10_f32.powf(rng.between(-5.0, -1.0)));
        while Instant::now() < until {}
        game.kill().and_then(|()| game.wait()).unwrap();
        let was_writing = is_being_written(&folder);
        let listing = SaveStore::new(home.clone()).list();
        assert_eq!((listing.saves.len(), listing.warnings.len()), (1, usize::from(was_writing)));
        assert!(listing.warnings.iter().all(|warning| warning.contains("stopped while it saved")));
        kills_during_write += u32::from(was_writing);
        ticks.insert(ReplayFile::read(&save).unwrap().recording.end().0);
    }
    assert!(kills_during_write > 0, "no kill came during a write");
    assert_eq!(Vec::from_iter(ticks), [first, first + 1], "kills must fall on both sides of the save");
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_last_save_and_says_so() {
    let (folder, _) = new_home();
    let save = folder.path().join("a.save");
    fs::copy(stored("save-1.save"), &save).unwrap();
    // A limit on the size of files fails a write part of the way through, as a full disk does.
    let script = r#"trap '' XFSZ; ulimit -f 100; exec "$0" simulate --resume "$1" --save "$2""#;
    let done = assert_cmd::Command::new("sh")
        .timeout(Duration::from_secs(600))
        .args(["-c", script])
        .args([binary(), &stored("save-1.save"), &save])
        .output()
        .unwrap();
    assert_eq!(done.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&done.stderr).contains("a.save: File too large"));
    assert_eq!(fs::read(&save).unwrap(), fs::read(stored("save-1.save")).unwrap());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "something was left behind");
}

#[test]
fn a_run_whose_replay_cannot_be_written_keeps_its_save() {
    let (folder, home) = new_home();
    let mut recorded = RecordedRun::classic();
    let mut store = SaveStore::new(home.clone());
    let save = home.save(recorded.meta.id);
    assert!(store.save(&save, &recorded.play(50).to_replay()).is_written);
    fs::write(folder.path().join("replays"), "in the way").unwrap();
    let result = store.finish(&save, &recorded.to_replay(), true);
    assert!(
        !result.is_written && result.warnings[0].starts_with("The replay was not saved"),
        "{:?}",
        result.warnings
    );
    assert_eq!(store.list().saves.len(), 1);
}

#[test]
fn two_copies_of_the_game_neither_share_a_save_nor_lose_each_others_runs() {
    let (_folder, home) = new_home();
    let mut recorded = RecordedRun::classic();
    let [mut one, mut other] = [0, 1].map(|_| SaveStore::new(home.clone()));
    let save = home.save(recorded.meta.id);
    one.save(&save, &recorded.play(10).to_replay());
    assert!(other.list().saves.is_empty());
    assert!(other.open(&save).unwrap_err().contains("is open in another copy of the game"));
    assert!(!other.save(&save, &recorded.to_replay()).is_written);
    drop(one);
    assert_eq!(other.open(&save).unwrap().recording.end().0, 10);

    let copy = || {
        let mut store = SaveStore::new(home.clone());
        let mut replay = recorded.to_replay();
        for _ in 0..15 {
            replay.meta = ashroot_save::RunMeta::new(ashroot_save::SeedOrigin::Random, Default::default());
            assert_eq!(store.finish(&home.save(replay.meta.id), &replay, true).warnings, [""; 0]);
        }
    };
    thread::scope(|scope| drop([scope.spawn(copy), scope.spawn(copy)]));
    assert_eq!(other.list().profile.history.len(), 30);
}

#[test]
fn ending_a_second_copy_of_a_save_adds_to_the_history_and_erases_nothing() {
    let (_folder, home) = new_home();
    let mut recorded = RecordedRun::classic();
    let mut store = SaveStore::new(home.clone());
    let save = home.save(recorded.meta.id);
    store.save(&save, &recorded.play(10).to_replay());
    for copy in ["copy", "third"] {
        fs::copy(&save, save.with_file_name(format!("{copy}.save"))).unwrap();
    }
    for (ended, saved) in store.list().saves.into_iter().enumerate() {
        assert_eq!(store.finish(&saved.path, &recorded.play(10).to_replay(), true).warnings, [""; 0]);
        // The history knows the id, even without the replay.
        if ended == 0 {
            fs::rename(home.replay(recorded.meta.id), home.path().join("kept")).unwrap();
        }
    }
    fs::rename(home.path().join("kept"), home.replay(recorded.meta.id)).unwrap();
    let history = store.list().profile.history;
    let ends = history
        .iter()
        .map(|run| (run.ticks, ReplayFile::read(&home.replay(run.id)).unwrap().recording.end().0));
    assert_eq!(Vec::from_iter(ends), [(20, 20), (30, 30), (40, 40)]);
}

#[test]
fn the_run_that_was_played_last_comes_first_whatever_the_times_of_the_files() {
    let (_folder, home) = new_home();
    let [mut older, mut newer] = [(); 2].map(|()| RecordedRun::classic());
    let mut store = SaveStore::new(home.clone());
    store.save(&home.save(newer.meta.id), &newer.play(500).to_replay());
    store.save(&home.save(older.meta.id), &older.play(5).to_replay());
    fs::copy(stored("save-1.save"), home.path().join("saves/copied.save")).unwrap();
    let file = fs::File::options().write(true).open(home.save(older.meta.id)).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    let ticks = Vec::from_iter(store.list().saves.iter().map(|save| save.summary.ticks));
    // Where the stored save comes depends on the date on the clock.
    assert_eq!(Vec::from_iter(ticks.into_iter().filter(|&ticks| ticks <= 500)), [5, 500]);
}

#[test]
fn resuming_names_the_options_that_a_save_overrules() {
    let done = ashroot("simulate --difficulty hard --resume").arg(stored("save-1.save")).assert().success();
    let stderr = String::from_utf8_lossy(&done.get_output().stderr);
    let ignored: Vec<_> = stderr.lines().filter(|line| line.contains("is ignored")).collect();
    assert_eq!(ignored, ["warning: --difficulty is ignored: a save goes on as it began"]);
}
