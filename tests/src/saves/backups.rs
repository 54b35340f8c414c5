//! A damaged save or profile is set aside, and its backup can be restored.

use crate::support::{new_home, recording::RecordedRun};
use ashroot_save::{ReplayFile, SaveStore};
use std::{fs, path::Path};

#[test]
fn a_damaged_save_is_set_aside_and_its_backup_is_offered() {
    let (_folder, home) = new_home();
    let mut recorded = RecordedRun::classic();
    let mut store = SaveStore::new(home.clone());
    let save = home.save(recorded.meta.id);
    (0..2).for_each(|_| assert!(store.save(&save, &recorded.play(100).to_replay()).is_written));
    for extension in ["damaged", "damaged-2"] {
        let truncated = [&fs::read(&save).unwrap()[..5000], extension.as_bytes()].concat();
        fs::write(&save, &truncated).unwrap();
        assert!(ReplayFile::read(&save).unwrap_err().to_string().ends_with(".save.bak is intact"));
        let listing = store.list();
        assert!(
            listing.saves.is_empty() && listing.warnings[0].contains("is damaged"),
            "{:?}",
            listing.warnings
        );
        assert_eq!(fs::read(save.with_added_extension(extension)).unwrap(), truncated);
        // The offer stands until it is answered.
        let offers = SaveStore::new(home.clone()).list().backups;
        store.restore_backup(&offers[0]).unwrap();
        let listing = store.list();
        assert_eq!((listing.saves[0].summary.ticks, listing.backups.len()), (100, 0));
        assert!(store.save(&save, &recorded.play(100).to_replay()).is_written);
    }
}

#[test]
fn a_file_that_is_damaged_during_play_is_not_written_over_nor_made_the_backup() {
    let (_folder, home) = new_home();
    let mut recorded = RecordedRun::classic();
    let mut store = SaveStore::new(home.clone());
    let save = home.save(recorded.meta.id);
    (0..2).for_each(|_| drop(store.save(&save, &recorded.play(10).to_replay())));
    fs::write(&save, "rubbish").unwrap();
    assert!(store.save(&save, &recorded.play(10).to_replay()).warnings[0].contains("set aside"));
    assert_eq!(fs::read_to_string(save.with_added_extension("damaged")).unwrap(), "rubbish");
    let last_tick = |file: &Path| ReplayFile::read(file).unwrap().recording.end().0;
    assert_eq!((last_tick(&save), last_tick(&save.with_added_extension("bak"))), (30, 10));
}

#[test]
fn restoring_a_profile_backup_keeps_the_runs_played_since() {
    let (_folder, home) = new_home();
    let mut recorded = RecordedRun::classic();
    let mut store = SaveStore::new(home.clone());
    let mut finish = |store: &mut SaveStore| {
        recorded.meta = ashroot_save::RunMeta::new(ashroot_save::SeedOrigin::Random, Default::default());
        store.finish(&home.save(recorded.meta.id), &recorded.play(1).to_replay(), true)
    };
    (0..3).for_each(|_| drop(finish(&mut store)));
    fs::write(home.profile(), "").unwrap();
    assert!(finish(&mut store).warnings[0].contains("player.profile: is damaged"));
    (0..2).for_each(|_| drop(finish(&mut store)));
    let offers = store.list().backups;
    store.restore_backup(&offers[0]).unwrap();
    assert_eq!(Vec::from_iter(store.list().profile.history.iter().map(|run| run.ticks)), [1, 2, 4, 5, 6]);
}
