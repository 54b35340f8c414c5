//! A run goes on exactly where it was left, whatever happens to the game or the disk meanwhile.

use crate::rig::{
    ashroot, binary, cases, content, rows, saga,
    tapes::{Take, stored},
};
use ashroot_core::seed::Seed;
use ashroot_save::{
    Format, PlayerFolder, ReplayFile, SaveStore,
    recording::{Playback, Recorder},
};
use ashroot_sim::run::Run;
use proptest::prelude::*;
use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};
use tempfile::TempDir;

pub fn new_home() -> (TempDir, PlayerFolder) {
    let folder = TempDir::new().unwrap();
    let home = PlayerFolder::new(Some(folder.path().to_owned()));
    (folder, home)
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    path.with_added_extension(ending)
}

fn is_being_written(folder: &Path) -> bool {
    fs::read_dir(folder).unwrap().flatten().any(|file| file.path().extension().is_some_and(|it| it == "part"))
}

proptest! {
    #![proptest_config(cases(5))]

    #[test]
    fn a_run_saved_at_any_tick_goes_on_as_if_it_had_not_been(seed in 0..1000_u64, depth in 1..=5, ticks in 0..2500_u32) {
        let mut run = Run::new(content().clone(), saga(seed, "easy")).unwrap();
        crate::rig::typed(&mut run, &format!("floor {depth}")).unwrap();
        let mut whole = Take::of(run);
        let mut tape = whole.play(ticks).tape();
        tape.meta.bot = Some(whole.bot.clone());
        let ReplayFile { meta: label, recording, .. } = ReplayFile::from_bytes(&tape.to_bytes(Format::Save).unwrap()).unwrap();
        let (run, recorder) = (recording.last_run(), Recorder::resume(&recording));
        let mut resumed = Take { run, recorder, bot: label.bot.clone().unwrap(), label };
        prop_assert_eq!(resumed.play(600).run.hash(), whole.play(600).run.hash());
        prop_assert_eq!(&resumed.label.discoveries, &whole.label.discoveries);
        prop_assert_eq!(Playback::verify(resumed.tape().recording).map(|run| run.hash()), Ok(whole.run.hash()));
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
fn a_hundred_kills_around_saving_each_leave_a_save_that_loads() {
    let ((_folder, home), mut rng) = (new_home(), Seed(1).rng());
    let folder = home.path().join("saves");
    let (save, mut mid_write, mut ticks) = (folder.join("a.save"), 0, std::collections::BTreeSet::new());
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
        while !is_being_written(&folder) && !beside(&save, "bak").exists() {
            assert!(game.try_wait().unwrap().is_none(), "it ended without saving");
        }
        // From microseconds to a tenth of a second, as disks differ as much.
        let until = Instant::now() + Duration::from_secs_f32(10_f32.powf(rng.between(-5.0, -1.0)));
        while Instant::now() < until {}
        game.kill().and_then(|()| game.wait()).unwrap();
        let (was_writing, survey) = (is_being_written(&folder), SaveStore::new(home.clone()).list());
        assert_eq!((survey.saves.len(), survey.warnings.len()), (1, usize::from(was_writing)));
        assert!(survey.warnings.iter().all(|told| told.contains("stopped while it saved")));
        mid_write += u32::from(was_writing);
        ticks.insert(ReplayFile::read(&save).unwrap().recording.end().0);
    }
    assert!(mid_write > 0, "no kill came during a write");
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
    let done = Command::new("sh")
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
    let ((folder, home), mut take) = (new_home(), Take::classic());
    let (mut desk, save) = (SaveStore::new(home.clone()), home.save(take.label.id));
    assert!(desk.save(&save, &take.play(50).tape()).is_written);
    fs::write(folder.path().join("replays"), "in the way").unwrap();
    let kept = desk.finish(&save, &take.tape(), true);
    assert!(
        !kept.is_written && kept.warnings[0].starts_with("The replay was not saved"),
        "{:?}",
        kept.warnings
    );
    assert_eq!(desk.list().saves.len(), 1);
}

#[test]
fn a_damaged_save_is_set_aside_and_its_backup_is_offered() {
    let ((_folder, home), mut take) = (new_home(), Take::classic());
    let (mut desk, save) = (SaveStore::new(home.clone()), home.save(take.label.id));
    (0..2).for_each(|_| assert!(desk.save(&save, &take.play(100).tape()).is_written));
    for aside in ["damaged", "damaged-2"] {
        let torn = [&fs::read(&save).unwrap()[..5000], aside.as_bytes()].concat();
        fs::write(&save, &torn).unwrap();
        assert!(ReplayFile::read(&save).unwrap_err().to_string().ends_with(".save.bak is whole"));
        let survey = desk.list();
        assert!(
            survey.saves.is_empty() && survey.warnings[0].contains("is damaged"),
            "{:?}",
            survey.warnings
        );
        assert_eq!(fs::read(beside(&save, aside)).unwrap(), torn);
        // The offer stands until it is answered.
        let offers = SaveStore::new(home.clone()).list().backups;
        desk.restore_backup(&offers[0]).unwrap();
        let survey = desk.list();
        assert_eq!((survey.saves[0].summary.ticks, survey.backups.len()), (100, 0));
        assert!(desk.save(&save, &take.play(100).tape()).is_written);
    }
}

#[test]
fn a_file_that_is_damaged_during_play_is_not_written_over_nor_made_the_backup() {
    let ((_folder, home), mut take) = (new_home(), Take::classic());
    let (mut desk, save) = (SaveStore::new(home.clone()), home.save(take.label.id));
    (0..2).for_each(|_| drop(desk.save(&save, &take.play(10).tape())));
    fs::write(&save, "rubbish").unwrap();
    assert!(desk.save(&save, &take.play(10).tape()).warnings[0].contains("set aside"));
    assert_eq!(fs::read_to_string(beside(&save, "damaged")).unwrap(), "rubbish");
    assert_eq!(
        [&save, &beside(&save, "bak")].map(|file| ReplayFile::read(file).unwrap().recording.end().0),
        [30, 10]
    );
}

#[test]
fn a_damaged_profile_is_added_from_its_backup_to_the_one_begun_since() {
    let ((_folder, home), mut take) = (new_home(), Take::classic());
    let mut desk = SaveStore::new(home.clone());
    let mut finish = |desk: &mut SaveStore| {
        take.label = ashroot_save::RunMeta::new(ashroot_save::SeedOrigin::Random, Default::default());
        desk.finish(&home.save(take.label.id), &take.play(1).tape(), true)
    };
    (0..3).for_each(|_| drop(finish(&mut desk)));
    fs::write(home.profile(), "").unwrap();
    assert!(finish(&mut desk).warnings[0].contains("player.profile: is damaged"));
    (0..2).for_each(|_| drop(finish(&mut desk)));
    let offers = desk.list().backups;
    desk.restore_backup(&offers[0]).unwrap();
    assert_eq!(Vec::from_iter(desk.list().profile.history.iter().map(|run| run.ticks)), [1, 2, 4, 5, 6]);
}

#[test]
fn two_copies_neither_play_one_save_nor_lose_what_the_other_writes() {
    let ((_folder, home), mut take) = (new_home(), Take::classic());
    let ([mut one, mut other], save) =
        ([0, 1].map(|_| SaveStore::new(home.clone())), home.save(take.label.id));
    one.save(&save, &take.play(10).tape());
    assert!(other.list().saves.is_empty());
    assert!(other.open(&save).unwrap_err().contains("is open in another copy of the game"));
    assert!(!other.save(&save, &take.tape()).is_written);
    drop(one);
    assert_eq!(other.open(&save).unwrap().recording.end().0, 10);

    let copy = || {
        let (mut desk, mut tape) = (SaveStore::new(home.clone()), take.tape());
        for _ in 0..15 {
            tape.meta = ashroot_save::RunMeta::new(ashroot_save::SeedOrigin::Random, Default::default());
            assert_eq!(desk.finish(&home.save(tape.meta.id), &tape, true).warnings, [""; 0]);
        }
    };
    thread::scope(|scope| drop([scope.spawn(copy), scope.spawn(copy)]));
    assert_eq!(other.list().profile.history.len(), 30);
}

#[test]
fn ending_a_second_copy_of_a_save_adds_to_the_history_and_erases_nothing() {
    let ((_folder, home), mut take) = (new_home(), Take::classic());
    let (mut desk, save) = (SaveStore::new(home.clone()), home.save(take.label.id));
    desk.save(&save, &take.play(10).tape());
    for copy in ["copy", "third"] {
        fs::copy(&save, save.with_file_name(format!("{copy}.save"))).unwrap();
    }
    for (ended, saved) in desk.list().saves.into_iter().enumerate() {
        assert_eq!(desk.finish(&saved.path, &take.play(10).tape(), true).warnings, [""; 0]);
        // The history knows the id, even without the replay.
        if ended == 0 {
            fs::rename(home.replay(take.label.id), home.path().join("kept")).unwrap();
        }
    }
    fs::rename(home.path().join("kept"), home.replay(take.label.id)).unwrap();
    let history = desk.list().profile.history;
    let ends = history
        .iter()
        .map(|run| (run.ticks, ReplayFile::read(&home.replay(run.id)).unwrap().recording.end().0));
    assert_eq!(Vec::from_iter(ends), [(20, 20), (30, 30), (40, 40)]);
}

#[test]
fn the_run_that_was_played_last_comes_first_whatever_the_times_of_the_files() {
    let ((_folder, home), [mut older, mut newer]) = (new_home(), [(); 2].map(|()| Take::classic()));
    let mut desk = SaveStore::new(home.clone());
    desk.save(&home.save(newer.label.id), &newer.play(500).tape());
    desk.save(&home.save(older.label.id), &older.play(5).tape());
    fs::copy(stored("save-1.save"), home.path().join("saves/copied.save")).unwrap();
    let file = fs::File::options().write(true).open(home.save(older.label.id)).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    let ticks = Vec::from_iter(desk.list().saves.iter().map(|save| save.summary.ticks));
    // Where the stored save comes depends on the date on this machine's clock.
    assert_eq!(Vec::from_iter(ticks.into_iter().filter(|&ticks| ticks <= 500)), [5, 500]);
}

#[test]
fn resuming_names_the_options_that_a_save_overrules() {
    let done = ashroot("simulate --difficulty hard --resume").arg(stored("save-1.save")).assert().success();
    let said = String::from_utf8_lossy(&done.get_output().stderr);
    let ignored: Vec<_> = said.lines().filter(|line| line.contains("is ignored")).collect();
    assert_eq!(ignored, ["warning: --difficulty is ignored: a save goes on as it began"]);
}
