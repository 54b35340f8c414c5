//! A replay is the run again, or says where it is not. A death review is its last five seconds.

use crate::{
    rig::{
        Folder, Yard, ashroot, content, play, rows, saga,
        tapes::{Pieces, Take},
    },
    saves::new_home,
};
use ashroot_content::Content;
use ashroot_core::{ids::PlayerId, seed::Seed, time::Ticks};
use ashroot_level::dungeon::RunSetup;
use ashroot_save::{
    Format, ReplayFile,
    recording::{DeathReview, Playback},
};
use ashroot_sim::{
    event::DamageKind,
    input::Input,
    run::{Command, RULES_VERSION, Run},
};
use std::{fs, sync::Arc};

fn reread(take: &Take) -> ReplayFile {
    ReplayFile::from_bytes(&take.tape().to_bytes(Format::Replay).unwrap()).unwrap()
}

fn said(command: &mut assert_cmd::Command, status: i32) -> String {
    String::from_utf8_lossy(&command.assert().code(status).get_output().stderr).into_owned()
}

#[test]
fn a_recorded_run_verifies_and_is_described_after_its_content_is_edited() {
    let (data, (folder, _)) = (Folder::new(), new_home());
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
fn verify_names_the_very_tick_that_differs() {
    let ((folder, _), bytes) =
        (new_home(), Take::classic().play(400).tape().to_bytes(Format::Replay).unwrap());
    let file = folder.path().join("a.replay");
    for tick in [1, 137, 400] {
        let mut pieces = Pieces::of(&bytes);
        pieces.change(pieces.first("timeline"), &format!("inputs.0.tilt.{}", tick - 1), |tilt| {
            *tilt = 999.into()
        });
        fs::write(&file, pieces.sealed()).unwrap();
        assert!(
            said(ashroot("replay verify").arg(&file), 1).contains(&format!("a.replay: tick {tick}, at 0:0"))
        );
    }
}

#[test]
fn commands_reloads_and_the_floors_of_an_endless_run_are_recorded() {
    let mut take = Take::of(Run::new(content().clone(), RunSetup::new(Seed(2), "endless", "easy")).unwrap());
    let mut deadly = Content::clone(content());
    deadly.weapons.values_mut().for_each(|weapon| weapon.damage = 500.0);
    for line in ["give rifle", "spawn wisp 3", "regenerate", "heal", "floor 2", "warp boss"] {
        let command = Command::parse(line, &take.run).unwrap();
        take.recorder.command(&mut take.run, &command).unwrap();
        take.play(if line == "regenerate" { 0 } else { 40 });
    }
    take.recorder.reload(&mut take.run, Arc::new(deadly)).unwrap();
    take.until(|run| run.world().level.depth.0 == 2).play(100);
    assert_eq!(Playback::verify(reread(&take).recording).map(|run| run.hash()), Ok(take.run.hash()));
}

#[test]
fn seeking_either_way_arrives_where_playing_did() {
    let mut take = Take::classic();
    let hashes: Vec<u64> = (0..9000).map(|_| take.play(1).run.world().hash()).collect();
    let recording = reread(&take).recording;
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
fn a_replay_of_other_rules_plays_from_snapshot_to_snapshot_and_says_so() {
    let mut take = Take::classic();
    let hashes: Vec<u64> = (0..9000).map(|_| take.play(1).run.world().hash()).collect();
    // To the replay, a player who runs at another speed is a change of the rules.
    let mut pieces = Pieces::of(&take.tape().to_bytes(Format::Replay).unwrap());
    pieces.change(0, "rules", |rules| *rules = (RULES_VERSION - 1).into());
    pieces.change(pieces.first("content"), "heroes.tyr.run_up", |seconds| *seconds = 0.9_f32.into());
    let recording = ReplayFile::from_bytes(&pieces.sealed()).unwrap().recording;
    let entries: Vec<Ticks> = recording.room_entries().chain([recording.end()]).collect();
    let ((mut playback, mut run), mut astray) = (Playback::start(recording), 0);
    while playback.step(&mut run) {
        let is_true = run.world().hash() == hashes[playback.now().0 as usize - 1];
        assert!(is_true || !entries.contains(&playback.now()), "not put right at {:?}", playback.now());
        astray += u32::from(!is_true);
    }
    assert!(astray > 4000 && playback.now() == Ticks(9000) && playback.recording().rules_differ());

    let (folder, _) = new_home();
    let file = folder.path().join("old.replay");
    fs::write(&file, pieces.sealed()).unwrap();
    assert!(said(ashroot("replay info").arg(&file), 0).contains("old.replay: the rules differ"));
    assert!(said(ashroot("replay verify").arg(&file), 1).contains("the rules differ"));
}

#[test]
fn half_an_hour_with_a_restless_mouse_is_under_two_megabytes() {
    let mut tough = Content::clone(content());
    tough.heroes.values_mut().for_each(|hero| hero.health = 1e5);
    let run = Run::new(Arc::new(tough), RunSetup::new(Seed(1), "endless", "normal")).unwrap();
    let (mut take, mut rng) = (Take::of(run), Seed(1).rng());
    for _ in 0..30 * 3600 {
        // A hand never holds still: up to half a degree more in every tick, which no packing can foresee.
        let (input, mut shake) = (take.bot.input(take.run.first_view()), || rng.plus_minus(90.0) as i16);
        take.tick(Input {
            yaw: input.yaw.wrapping_add_signed(shake()),
            pitch: input.pitch + shake(),
            ..input
        });
    }
    let size = take.tape().to_bytes(Format::Replay).unwrap().len();
    assert!(
        take.run.world().level.depth.0 >= 4 && size < 2_000_000,
        "{size} bytes on {:?}",
        take.run.world().level.depth
    );
    println!("{size} bytes");
}

#[test]
fn a_review_follows_the_fatal_bullet_from_its_enemy_to_the_player() {
    let mut take = Take::of(Yard::new().enemies(&[[0.5, -6.0]], "Fire(\"ember_fan\")").run());
    let (review, mut playback, mut run) =
        DeathReview::of(reread(take.die()).recording, PlayerId::FIRST).unwrap();
    assert_eq!((review.killer.kind, &*review.killer.source_id), (DamageKind::Bullet, "test"));
    assert_eq!((run.world().now + Ticks(300), playback.now()), (take.run.world().now, review.from));
    let ((_, first), (tick, last)) = (review.path[0], *review.path.last().unwrap());
    assert!((first - take.run.world().enemies[0].body.center()).norm() < 2.5, "{first}");
    assert!((last - review.impact).xz().norm() < 1.0 && tick + Ticks(1) == take.run.world().now);

    // Taken over just before, a dash aside saves the player from that bullet.
    playback.seek(&mut run, take.run.world().now.since(Ticks(10)));
    play(&mut run, 15, Input { right: 127, dash: true, ..Input::default() });
    assert_eq!(run.world().outcome, None);
    assert!(DeathReview::of(Take::classic().play(10).tape().recording, PlayerId::FIRST).is_none());
}

#[test]
fn the_killer_is_named_among_many_and_whatever_its_means() {
    for (kind, told) in [
        ("wisp", "Wisp's bullet"),
        ("charger", "Charger's rush"),
        ("laser", "Laser Seer's beam"),
        ("bomber", "Bomber's bomb"),
    ] {
        // The others' bullets are in the air too, and do no harm.
        let mut content = Content::clone(content());
        content.patterns.insert("idle".into(), content.patterns["ember_fan"].clone());
        content.patterns.get_mut("idle").unwrap().groups.iter_mut().for_each(|group| group.damage = 0.0);
        for phase in content.enemies["sporecap"].phases.clone() {
            content.behaviors.insert(phase.behavior, ashroot_content::Behavior::Fire("idle".into()));
        }
        content.heroes.values_mut().for_each(|hero| (hero.health, hero.grace) = (1.0, 0.0));
        let mut run = Run::new(Arc::new(content), saga(1, "normal")).unwrap();
        for line in ["spawn sporecap".to_owned(), format!("spawn {kind}"), "spawn sporecap".to_owned()] {
            crate::rig::typed(&mut run, &line).unwrap();
        }
        let mut take = Take::of(run);
        assert_eq!(take.die().tape().summary().killer.as_deref(), Some(told));
        assert!(
            !DeathReview::of(take.tape().recording, PlayerId::FIRST).unwrap().0.path.is_empty(),
            "{kind} left no path"
        );
    }
}
