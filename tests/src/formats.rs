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
use ashroot::settings::{Control, InputSource, PadButton, Settings, ThreatColors};
use ashroot_core::ids::Depth;
use ashroot_save::{
    Ending, Format, Profile, ReplayFile, SaveStore,
    recording::{Playback, Recorder},
};
use ashroot_sim::run::RULES_VERSION;
use fyrox::event::MouseButton;
use std::fs;

/// The edition of the rules, and what they make of every tick of the stored replay, which is a whole Saga.
const RULES_AND_HASH: (u32, u64) = (2, 8279042338340631087);

fn settings(name: &str) -> Settings {
    Settings::from_bytes(&fs::read(stored(name)).unwrap()).map(without_mistakes).unwrap()
}

fn without_mistakes((settings, mistakes): (Settings, Vec<String>)) -> Settings {
    assert_eq!(mistakes, [""; 0]);
    settings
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
    assert_eq!(settings("settings-4.ron").save(&home), None);
    assert_eq!(
        fs::read_to_string(home.settings()).unwrap(),
        fs::read_to_string(stored("settings-4.ron")).unwrap()
    );
}

#[test]
fn stored_settings_open_whole() {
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
    let run = ReplayFile::read(&stored("save-1.save")).unwrap().recording.last_run();
    let world = run.world();
    let player = run.first_view().player();
    insta::assert_snapshot!(format!(
        "tick {}, {} enemies, {} bullets, health {}, {} kills, at {:?}",
        world.now.0,
        world.enemies.len(),
        world.projectiles.bullets.len(),
        player.health,
        player.run_stats.kills,
        player.body.feet
    ));
    let end = rows(ashroot("simulate --resume").arg(stored("save-1.save"))).remove(0);
    assert!(
        end["outcome"] != "stuck" && end["kills"].as_u64() > Some(player.run_stats.kills.into()),
        "{end}"
    );
}

#[test]
fn the_stored_replay_plays_to_its_end() {
    let tape = ReplayFile::read(&stored("replay-1.replay")).unwrap();
    let (mut playback, mut run) = Playback::start(tape.recording.clone());
    let mut all_ticks = 0_u64;
    while playback.step(&mut run) {
        all_ticks = all_ticks.rotate_left(1) ^ run.world().hash();
    }
    assert_eq!((playback.now(), run.hash()), (tape.recording.end(), tape.recording.last_run().hash()));
    assert_eq!(
        (RULES_VERSION, all_ticks),
        RULES_AND_HASH,
        "the rules have changed: raise RULES_VERSION in game/crates/sim/src/run/snapshot.rs, and put both numbers here"
    );
    let summary = tape.summary();
    insta::assert_snapshot!(format!(
        "{}, {} ticks. {}. {}",
        summary.mode_text(),
        summary.ticks,
        summary.outcome_text(),
        summary.build_text()
    ));
}

#[test]
fn a_stored_endless_run_goes_on_without_the_floors_that_it_has_left_and_keeps_its_beginning() {
    for file in ["endless-1.save", "save-2.save"] {
        let ReplayFile { meta: label, recording, .. } = ReplayFile::read(&stored(file)).unwrap();
        let (run, recorder) = (recording.last_run(), Recorder::resume(&recording));
        assert_eq!((run.world().level.depth, run.floors()[0].depth), (Depth(2), Depth(2)), "{file}");
        let mut take = Take { run, recorder, bot: label.bot.clone().unwrap(), label };
        let bytes =
            take.until(|run| run.world().level.depth == Depth(4)).tape().to_bytes(Format::Save).unwrap();
        let (mut playback, mut run) = Playback::start(ReplayFile::from_bytes(&bytes).unwrap().recording);
        assert_eq!((run.world().now.0, run.world().level.depth), (0, Depth(0)), "{file}");
        while playback.step(&mut run) {}
        assert_eq!(run.hash(), take.run.hash(), "{file}");
    }
}

#[test]
fn every_stored_save_and_replay_is_described_as_it_was_when_it_was_made() {
    let files = ["save-1.save", "endless-1.save", "replay-1.replay", "save-2.save", "replay-2.replay"];
    let described = files.map(|file| {
        let info = rows(ashroot("replay info").arg(stored(file))).remove(0);
        let fields =
            ["format_version", "ticks", "snapshots", "hash"].map(|field| format!("{field} {}", info[field]));
        format!("{file}: {}", fields.join(", "))
    });
    insta::assert_snapshot!(described.join("\n"));
}

#[test]
fn the_stored_profile_opens_whole() {
    let profile = Profile::from_bytes(&fs::read(stored("profile-2.profile")).unwrap()).unwrap();
    assert!(profile.history.iter().any(|run| run.outcome == Ending::Died));
    assert!(!profile.heard.is_empty() && profile.is_taught);
    let runs = profile
        .history
        .iter()
        .map(|run| format!("{} {}: {}. {}\n", run.id, run.seed_text(), run.outcome_text(), run.build_text()));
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
    let (mut desk, tape) = (SaveStore::new(home.clone()), take.play(5).tape());
    let mut told = desk.list().warnings;
    told.push(desk.open(&save).unwrap_err());
    told.extend(Settings::load(&home).1);
    told.extend(Settings::default().save(&home));
    told.extend(
        [desk.save(&save, &tape), desk.finish(&save, &tape, true)].into_iter().flat_map(|kept| kept.warnings),
    );
    let refusal = ashroot("replay info").arg(&replay).assert().code(1);
    told.push(String::from_utf8_lossy(&refusal.get_output().stderr).into_owned());
    assert!(told.iter().all(|told| told.contains("newer Ashroot: its format is version 9")), "{told:#?}");
    for (file, text) in files {
        // Each is refused when it is read and when it is written, but a run's replay just takes another name.
        let refusals = told.iter().filter(|told| told.contains(&*file.to_string_lossy())).count();
        assert!(refusals >= if *file == replay { 1 } else { 2 }, "{told:#?}");
        assert_eq!(fs::read_to_string(file).unwrap(), text);
    }
}
