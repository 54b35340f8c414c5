//! A replay reproduces its run, or names the tick that differs. A death review plays its last five seconds.

use crate::support::{
    Folder, ashroot,
    chunk_file::ChunkFile,
    content, new_home, play,
    recording::{RecordedRun, classic_replay},
    rows, run_console_line, saga, shipped_yard, stderr_of,
};
use ashroot_content::Content;
use ashroot_core::{ids::PlayerId, seed::Seed, time::Ticks};
use ashroot_level::dungeon::RunSetup;
use ashroot_save::{
    Format, ReplayFile,
    recording::{DeathReview, Playback},
};
use ashroot_sim::{
    event::ThreatKind,
    input::Input,
    run::{Command, Run},
};
use std::{fs, sync::Arc};

fn reread(recorded: &RecordedRun) -> ReplayFile {
    ReplayFile::from_bytes(&recorded.to_replay().to_bytes(Format::Replay).unwrap()).unwrap()
}

#[test]
fn a_recorded_run_verifies_and_is_described_after_its_content_is_edited() {
    let data = Folder::new();
    let (folder, _) = new_home();
    let file = folder.path().join("a.replay");
    let run = rows(data.ashroot("simulate --mode classic --seed frost").arg("--record").arg(&file)).remove(0);
    data.edit("heroes/tyr.ron", "run_speed: 9", "run_speed: 5");
    fs::remove_dir_all(data.path().join("rooms")).unwrap();
    for command in ["replay verify", "replay info"] {
        let again = rows(data.ashroot(command).arg(&file)).remove(0);
        assert_eq!(
            (&again["ticks"], &again["hash"], &again["rules_differ"]),
            (&run["ticks"], &run["hash"], &false.into())
        );
    }
    let info = rows(ashroot("replay info").arg(&file)).remove(0);
    assert_eq!((&info["origin"]["typed"], &info["outcome"]), (&"frost".into(), &run["outcome"]));
    assert!(info["snapshots"].as_u64() > run["rooms_cleared"].as_u64());
}

#[test]
fn verify_names_the_exact_tick_that_differs() {
    let (folder, _) = new_home();
    let bytes = RecordedRun::classic().play(400).to_replay().to_bytes(Format::Replay).unwrap();
    let file = folder.path().join("a.replay");
    for tick in [1, 137, 400] {
        let mut chunk_file = ChunkFile::parse(&bytes);
        chunk_file.edit(
            chunk_file.first_segment_chunk("timeline"),
            &format!("inputs.0.tilt.{}", tick - 1),
            |tilt| *tilt = 999.into(),
        );
        fs::write(&file, chunk_file.to_bytes()).unwrap();
        assert!(
            stderr_of(ashroot("replay verify").arg(&file), 1)
                .contains(&format!("a.replay: tick {tick}, at 0:0"))
        );
    }
}

#[test]
fn commands_reloads_and_the_floors_of_an_endless_run_are_recorded() {
    let mut recorded =
        RecordedRun::new(Run::new(content().clone(), RunSetup::new(Seed(2), "endless", "easy")).unwrap());
    let mut deadly = Content::clone(content());
    deadly.weapons.values_mut().for_each(|weapon| weapon.damage = 500.0);
    for line in ["give rifle", "spawn wisp 3", "regenerate", "heal", "floor 2", "warp boss"] {
        let command = Command::parse(line, &recorded.run).unwrap();
        recorded.recorder.command(&mut recorded.run, &command).unwrap();
        recorded.play(if line == "regenerate" { 0 } else { 40 });
    }
    recorded.recorder.reload(&mut recorded.run, Arc::new(deadly)).unwrap();
    recorded.play_until(|run| run.world().floor_state.depth.0 == 2).play(100);
    assert_eq!(Playback::verify(reread(&recorded).recording).map(|run| run.hash()), Ok(recorded.run.hash()));
}

#[test]
fn seeking_forward_or_back_gives_the_same_world_as_playing() {
    let (bytes, hashes) = classic_replay();
    let recording = ReplayFile::from_bytes(bytes).unwrap().recording;
    let entries: Vec<u32> = recording.room_entries().map(|tick| tick.0).collect();
    assert!(entries.len() > 5);
    let (mut playback, mut run) = Playback::start(recording);
    for tick in [8999, 8990, 8700, 1, 4000, 3999, 4100, 9000, 20].into_iter().chain(entries) {
        playback.seek(&mut run, Ticks(tick));
        assert_eq!(run.world().hash(), hashes[tick as usize - 1], "at tick {tick}");
    }
    assert_eq!(playback.first_difference(), None);
}

#[test]
fn half_an_hour_with_a_restless_mouse_is_under_two_megabytes() {
    let mut tough_content = Content::clone(content());
    tough_content.heroes.values_mut().for_each(|hero| hero.health = 1e5);
    let run = Run::new(Arc::new(tough_content), RunSetup::new(Seed(1), "endless", "normal")).unwrap();
    let mut recorded = RecordedRun::new(run);
    let mut rng = Seed(1).rng();
    for _ in 0..30 * 3600 {
        // A hand never holds still: up to half a degree more in every tick, which compression cannot predict.
        let input = recorded.bot.input(recorded.run.first_view());
        let mut shake = || rng.plus_minus(90.0) as i16;
        recorded.tick(Input {
            yaw: input.yaw.wrapping_add_signed(shake()),
            pitch: input.pitch + shake(),
            ..input
        });
    }
    let size = recorded.to_replay().to_bytes(Format::Replay).unwrap().len();
    assert!(
        recorded.run.world().floor_state.depth.0 >= 4 && size < 2_000_000,
        "{size} bytes on {:?}",
        recorded.run.world().floor_state.depth
    );
    println!("{size} bytes");
}

#[test]
fn a_review_follows_the_fatal_bullet_from_its_enemy_to_the_player() {
    let mut recorded = RecordedRun::new(shipped_yard().enemies(&[[0.5, -6.0]], "Fire(\"ember_fan\")").run());
    let (review, mut playback, mut run) =
        DeathReview::of(reread(recorded.play_until_death()).recording, PlayerId::FIRST).unwrap();
    assert_eq!((review.killer.kind, &*review.killer.source_id), (ThreatKind::Bullet, "test"));
    assert_eq!((run.world().now + Ticks(300), playback.now()), (recorded.run.world().now, review.from));
    let (_, first) = review.path[0];
    let (tick, last) = *review.path.last().unwrap();
    assert!((first - recorded.run.world().enemies[0].body.center()).norm() < 2.5, "{first}");
    assert!((last - review.impact).xz().norm() < 1.0 && tick + Ticks(1) == recorded.run.world().now);

    // Taken over just before, a dash aside saves the player from that bullet.
    playback.seek(&mut run, recorded.run.world().now.since(Ticks(10)));
    play(&mut run, 15, Input { right: 127, dash: true, ..Input::default() });
    assert_eq!(run.world().outcome, None);
    assert!(
        DeathReview::of(RecordedRun::classic().play(10).to_replay().recording, PlayerId::FIRST).is_none()
    );
}

#[test]
fn the_killer_is_named_among_many_enemies_for_every_kind_of_attack() {
    for (kind, expected) in [
        ("wisp", "Wisp's bullet"),
        ("charger", "Charger's rush"),
        ("laser", "Laser Seer's beam"),
        ("bomber", "Bomber's bomb"),
    ] {
        // The others' bullets are in the air too, and pass overhead.
        let mut content = Content::clone(content());
        content.patterns.insert("idle".into(), content.patterns["ember_fan"].clone());
        content.patterns.get_mut("idle").unwrap().groups.iter_mut().for_each(|group| group.lift = 6.0);
        for phase in content.enemies["sporecap"].phases.clone() {
            content.behaviors.insert(phase.behavior, ashroot_content::Behavior::Fire("idle".into()));
        }
        content.heroes.values_mut().for_each(|hero| (hero.health, hero.grace) = (1.0, 0.0));
        let mut run = Run::new(Arc::new(content), saga(1, "normal")).unwrap();
        for line in ["spawn sporecap".to_owned(), format!("spawn {kind}"), "spawn sporecap".to_owned()] {
            run_console_line(&mut run, &line).unwrap();
        }
        let mut recorded = RecordedRun::new(run);
        assert_eq!(recorded.play_until_death().to_replay().summary().killer.as_deref(), Some(expected));
        assert!(
            !DeathReview::of(recorded.to_replay().recording, PlayerId::FIRST).unwrap().0.path.is_empty(),
            "{kind} left no path"
        );
    }
}
