//! Saves, replays, reviews and the journal in the real window, and starting without OpenGL or sound.

use crate::support::{
    Folder, ashroot, content,
    desktop::{Desktop, output_of},
    recording::{RecordedRun, stored},
    rows, saga,
};
use ashroot_save::{Format, ReplayFile, SaveStore};
use ashroot_sim::run::{Carryover, Run};
use serde_json::{Value, json};
use std::fs;

fn notice_contains(report: &Value, words: &str) -> bool {
    report["notice"].as_str().is_some_and(|notice| notice.contains(words))
}

#[test]
fn a_run_that_is_quit_in_a_fight_resumes_there_and_its_replay_verifies() {
    let desktop = Desktop::new();
    let window = desktop.open(desktop.ashroot("play --mode classic --difficulty hard --seed 42"));
    window.xdotool("key Return");
    window.screen("playing");
    window.xdotool("key 3 keydown w");
    window.until("bullets", |report| report["bullets"].as_u64() > Some(0));
    window.signal("TERM");
    assert!(window.closes_cleanly());
    let save = SaveStore::new(desktop.player_folder()).list().saves.remove(0).path;
    let saved_run = ReplayFile::read(&save).unwrap().recording.final_run();

    let window = desktop.open(desktop.ashroot("play"));
    window.xdotool("keyup w");
    window.press("continue");
    let resumed = window.screen("paused");
    let world = saved_run.world();
    assert_eq!(
        (&resumed["tick"], &resumed["bullets"]),
        (&world.now.0.into(), &world.projectiles.bullets.len().into())
    );
    assert!(!world.projectiles.bullets.is_empty() && resumed["seed"] == 42);
    window.xdotool("key Escape");
    assert_eq!(window.after(20)["shot_type"], "water");
    window.xdotool("key Escape");
    let saved = window.until("a save", |report| report["saves"] == 1);
    window.signal("KILL");
    assert_eq!(rows(ashroot("replay verify").arg(&save))[0]["ticks"], saved["tick"]);
}

#[test]
fn clearing_a_room_saves_and_a_failed_save_is_shown() {
    let desktop = Desktop::new().with_pixels();
    let mut recorded = RecordedRun::classic();
    // The last enemy of a fight is about to meet a shot that is in the air already.
    let end =
        RecordedRun::classic().play_until(|run| run.world().progress.rooms_cleared == 1).run.world().now.0;
    let home = desktop.player_folder();
    let replay = recorded.play(end - 2).to_replay();
    let save = home.save(recorded.meta.id);
    SaveStore::new(home).save(&save, &replay);
    let window = desktop.open(desktop.ashroot("play"));
    window.press("continue");
    window.screen("paused");
    window.xdotool("key Escape");
    window.until("a save in play", |report| report["saves"] == 1 && report["screen"] == "playing");
    let written = fs::read(&save).unwrap();
    assert_eq!(
        ReplayFile::from_bytes(&written).unwrap().recording.final_run().world().progress.rooms_cleared,
        1
    );

    let backup = save.with_added_extension("bak");
    fs::remove_file(&backup).and_then(|()| fs::create_dir(&backup)).unwrap();
    window.after(5);
    window.xdotool("key Escape");
    window.until("the failure", |report| notice_contains(report, "The run was not saved"));
    window.press("quit");
    window.until("a warning", |report| notice_contains(report, "leave without saving"));
    window.until_picture("the warning", |picture| {
        let [red, green, _] = picture.get_pixel(372, 3).0;
        red / 3 > green
    });
    window.press("quit");
    assert!(window.closes_cleanly());
    assert_eq!(fs::read(&save).unwrap(), written);
}

#[test]
fn a_death_is_reviewed_taken_over_and_leaves_its_boosts_to_a_random_seed_only() {
    let desktop = Desktop::new().with_pixels();
    let carryover = Carryover { boosts: [("boot".to_owned(), 7)].into(), ..Carryover::default() };
    let mut one_health = ashroot_content::Content::clone(content());
    one_health.heroes.values_mut().for_each(|hero| hero.health = 1.0);
    let mut recorded = RecordedRun::new(carryover.start_run(&one_health.into(), saga(1, "hard")).unwrap());
    recorded.play_until(|run| !run.world().projectiles.bullets.is_empty());
    SaveStore::new(desktop.player_folder())
        .save(&desktop.player_folder().save(recorded.meta.id), &recorded.to_replay());
    let window = desktop.open(desktop.ashroot("play"));
    window.press("continue");
    window.screen("paused");
    window.xdotool("key Escape");
    let death = window.screen("death")["tick"].as_u64().unwrap();

    window.xdotool("key r");
    let review = window.screen("replay");
    assert!(
        review["replay"]["camera"] == "orbit"
            && review["tick"].as_u64().unwrap() < death.saturating_sub(290).max(10)
    );
    window.xdotool("key End");
    window.until("the last tick", |report| report["tick"] == death - 1 && report["replay"]["paused"] == true);
    window.until_picture("the yellow path of the bullet", |picture| {
        picture.pixels().filter(|pixel| pixel[0] > 235 && pixel[1] > 225 && pixel[2] < 215).count() > 60
    });
    window.xdotool("key Left");
    window.until("half a second before", |report| report["tick"] == death - 31);
    window.xdotool("key Return");
    let practice = window.screen("playing");
    assert_eq!((&practice["tick"], &practice["unranked"]), (&(death - 31).into(), &true.into()));
    window.screen("death");
    // Taking over from the last tick goes back far enough to leave time to dodge.
    window.xdotool("key r");
    window.screen("replay");
    window.xdotool("key End Return");
    assert!(window.screen("playing")["tick"].as_u64().unwrap() + 30 < death);
    window.screen("death");
    window.xdotool("key Escape");
    window.screen("title");

    window.xdotool("key Return");
    assert_eq!(window.screen("playing")["boosts"], json!({"boot": 5}));
    window.xdotool("key Escape");
    window.screen("paused");
    (0..2).for_each(|_| window.press("abandon"));
    window.screen("title");
    window.press("daily");
    assert_eq!(window.screen("playing")["boosts"], json!({}));
    let history = rows(ashroot("profile --home").arg(desktop.home.path())).remove(0)["history"].clone();
    assert_eq!(
        Vec::from_iter(history.as_array().unwrap().iter().map(|run| &run["outcome"])),
        ["died", "unfinished"]
    );
}

#[test]
fn the_journal_leads_to_practice_and_to_a_replay_with_pause_speed_seek_and_a_free_camera() {
    let desktop = Desktop::new().with_pixels();
    let mut recorded = RecordedRun::new(Run::new(content().clone(), saga(1, "easy")).unwrap());
    recorded.play_until(|run| run.world().enemies.iter().any(|enemy| enemy.kind == "fenrir"));
    SaveStore::new(desktop.player_folder()).finish(
        &desktop.player_folder().save(recorded.meta.id),
        &recorded.to_replay(),
        true,
    );
    // The replay has its own content, whatever has become of the folder.
    let data = Folder::new();
    data.edit("heroes/tyr.ron", "health: 20", "health: 77");
    let mut game = desktop.ashroot("play");
    game.arg("--data").arg(data.path());
    let window = desktop.open(game);
    window.press("journal");
    window.screen("journal");
    window.xdotool("key Return");
    assert_eq!(window.screen("replay")["health"], 20.0);
    window.xdotool("key Up key space key Home");
    window.until("a pause at the start", |it| {
        it["replay"]["paused"] == true && it["replay"]["speed"] == 2.0 && it["tick"] == 0
    });
    window.xdotool("key Right Right period");
    window.until("ten seconds and a tick", |report| report["tick"] == 601);
    window.xdotool("key f");
    window.until("the free camera", |report| report["replay"]["camera"] == "free");
    // This lets the switch of camera reach the screen, so that it is not mistaken for flying.
    window.xdotool("sleep 1");
    let before = window.picture();
    window.xdotool("keydown e");
    window.until_picture("the camera flying", |picture| {
        before.pixels().zip(picture.pixels()).filter(|(a, b)| a[1].abs_diff(b[1]) > 12).count() > 30_000
    });
    window.xdotool("keyup e");
    window.click(640, 608);
    let half = u64::from(recorded.run.world().now.0 / 2);
    window.until("the middle", |report| report["tick"].as_u64().unwrap().abs_diff(half) < half / 20);

    window.xdotool("key Escape");
    window.screen("journal");
    window.xdotool("key Escape");
    window.screen("title");
    window.press("journal");
    window.press("tab_2");
    window.until("the practice tab", |report| report["focus"] == "practice");
    window.xdotool("key Return");
    let practice = window.until("Fenrir", |report| report["screen"] == "playing" && report["enemies"] == 1);
    assert_eq!((&practice["unranked"], &practice["health"]), (&true.into(), &77.0.into()));
}

#[test]
fn damaged_files_are_set_aside_and_the_title_offers_the_backup() {
    let desktop = Desktop::new();
    let home = desktop.player_folder();
    let replay = ReplayFile::read(&stored("save-1.save")).unwrap();
    let save = home.save(replay.meta.id);
    fs::create_dir(save.parent().unwrap()).unwrap();
    (0..2).for_each(|_| drop(replay.write(&save, Format::Save).unwrap()));
    fs::write(&save, "Ashroot save 1\n").unwrap();
    fs::write(home.settings(), "(volume: 7").unwrap();
    let window = desktop.start(desktop.ashroot("play"));
    let title = window.screen("title");
    assert!(
        notice_contains(&title, "settings.ron: is damaged: line 1: a `)` is missing")
            && notice_contains(&title, ".save.damaged"),
        "{title}"
    );
    assert_eq!(fs::read_to_string(home.settings().with_added_extension("damaged")).unwrap(), "(volume: 7");
    window.press("restore");
    window.press("continue");
    assert_eq!(window.screen("paused")["tick"], replay.recording.end().0);
}

#[test]
fn without_opengl_there_is_a_plain_message_and_without_sound_the_game_plays_on() {
    let desktop = Desktop::new();
    let mut old_opengl = desktop.ashroot("play");
    old_opengl.env("MESA_GL_VERSION_OVERRIDE", "2.1").env("MESA_GLES_VERSION_OVERRIDE", "2.0");
    let done = output_of(old_opengl);
    let stderr = String::from_utf8_lossy(&done.stderr);
    assert!(
        done.status.code() == Some(1) && stderr.contains("OpenGL 3.3") && !stderr.contains("panicked"),
        "{stderr}"
    );

    let mut without_sound = desktop.small_ashroot("play --try range --bot expert --measure --until 30");
    without_sound.env("ALSA_CONFIG_PATH", "/dev/null");
    let done = output_of(without_sound);
    let stderr = String::from_utf8_lossy(&done.stderr);
    assert!(done.status.success() && stderr.contains("there is no sound device"), "{stderr}");
}
