//! Saves, replays, reviews and the journal in the real window, and a window that cannot have all it wants.

use crate::rig::{
    Folder, ashroot, content,
    desktop::Desktop,
    rows, saga,
    tapes::{Take, stored},
};
use ashroot_save::{Format, ReplayFile, SaveStore};
use ashroot_sim::run::{Carryover, Run};
use serde_json::{Value, json};
use std::fs;

fn told(report: &Value, words: &str) -> bool {
    report["notice"].as_str().is_some_and(|notice| notice.contains(words))
}

#[test]
fn a_run_that_is_quit_in_a_fight_goes_on_there_and_is_one_replay() {
    let desktop = Desktop::new();
    let window = desktop.open(desktop.ashroot("play --mode classic --difficulty hard --seed 42"));
    window.xdotool("key Return");
    window.screen("playing");
    window.xdotool("key 3 keydown w");
    window.until("bullets", |report| report["bullets"].as_u64() > Some(0));
    window.signal("TERM");
    assert!(window.closes_cleanly());
    let save = SaveStore::new(desktop.player_folder()).list().saves.remove(0).path;
    let left = ReplayFile::read(&save).unwrap().recording.last_run();

    let window = desktop.open(desktop.ashroot("play"));
    window.xdotool("keyup w");
    window.press("continue");
    let back = window.screen("paused");
    let world = left.world();
    assert_eq!(
        (&back["tick"], &back["bullets"]),
        (&world.now.0.into(), &world.projectiles.bullets.len().into())
    );
    assert!(!world.projectiles.bullets.is_empty() && back["seed"] == 42);
    window.xdotool("key Escape");
    assert_eq!(window.after(20)["shot_type"], "water");
    window.xdotool("key Escape");
    let saved = window.until("a save", |report| report["saves"] == 1);
    window.signal("KILL");
    assert_eq!(rows(ashroot("replay verify").arg(&save))[0]["ticks"], saved["tick"]);
}

#[test]
fn a_cleared_room_is_saved_and_a_failure_to_is_shown() {
    let (desktop, mut take) = (Desktop::new(), Take::classic());
    // The last enemy of a fight is about to meet a shot that is in the air already.
    let end = Take::classic().until(|run| run.world().progress.rooms_cleared == 1).run.world().now.0;
    let (home, tape) = (desktop.player_folder(), take.play(end - 2).tape());
    let save = home.save(take.label.id);
    SaveStore::new(home).save(&save, &tape);
    let window = desktop.open(desktop.ashroot("play"));
    window.press("continue");
    window.screen("paused");
    window.xdotool("key Escape");
    window.until("a save in play", |report| report["saves"] == 1 && report["screen"] == "playing");
    let written = fs::read(&save).unwrap();
    assert_eq!(
        ReplayFile::from_bytes(&written).unwrap().recording.last_run().world().progress.rooms_cleared,
        1
    );

    let backup = save.with_added_extension("bak");
    fs::remove_file(&backup).and_then(|()| fs::create_dir(&backup)).unwrap();
    window.after(5);
    window.xdotool("key Escape");
    window.until("the failure", |report| told(report, "The run was not saved"));
    window.press("quit");
    window.until("a warning", |report| told(report, "leave all the same"));
    window.xdotool("sleep 1");
    let [red, green, _] = window.picture().get_pixel(372, 3).0;
    assert!(red / 3 > green, "it is not on screen");
    window.press("quit");
    assert!(window.closes_cleanly());
    assert_eq!(fs::read(&save).unwrap(), written);
}

#[test]
fn a_death_is_reviewed_taken_over_and_leaves_its_boosts_to_a_random_seed_only() {
    let desktop = Desktop::new();
    let bequest = Carryover { boosts: [("boot".to_owned(), 7)].into(), ..Carryover::default() };
    let mut frail = ashroot_content::Content::clone(content());
    frail.heroes.values_mut().for_each(|hero| hero.health = 1.0);
    let mut take = Take::of(bequest.start_run(&frail.into(), saga(1, "hard")).unwrap());
    take.until(|run| !run.world().projectiles.bullets.is_empty());
    SaveStore::new(desktop.player_folder()).save(&desktop.player_folder().save(take.label.id), &take.tape());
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
    window.xdotool("sleep 2");
    let yellow = window.picture().pixels().filter(|it| it[0] > 235 && it[1] > 225 && it[2] < 215).count();
    assert!(yellow > 60, "{yellow} pixels of the shot's path");
    window.xdotool("key Left");
    window.until("half a second before", |report| report["tick"] == death - 31);
    window.xdotool("key Return");
    let practice = window.screen("playing");
    assert_eq!((&practice["tick"], &practice["unranked"]), (&(death - 31).into(), &true.into()));
    window.screen("death");
    // From the very end, there is time to dodge.
    window.xdotool("sleep 1 key r");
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
    let desktop = Desktop::new();
    let mut take = Take::of(Run::new(content().clone(), saga(1, "easy")).unwrap());
    take.until(|run| run.world().enemies.iter().any(|enemy| enemy.kind == "fenrir"));
    SaveStore::new(desktop.player_folder()).finish(
        &desktop.player_folder().save(take.label.id),
        &take.tape(),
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
    window.xdotool("sleep 1 key Return");
    assert_eq!(window.screen("replay")["health"], 20.0);
    window.xdotool("key Up key space key Home");
    window.until("a pause at the start", |it| {
        it["replay"]["paused"] == true && it["replay"]["speed"] == 2.0 && it["tick"] == 0
    });
    window.xdotool("key Right Right period");
    window.until("ten seconds and a tick", |report| report["tick"] == 601);
    window.xdotool("key f");
    window.until("the free camera", |report| report["replay"]["camera"] == "free");
    window.xdotool("sleep 1");
    let before = window.picture();
    window.xdotool("keydown e sleep 2 keyup e sleep 1");
    let moved =
        before.pixels().zip(window.picture().pixels()).filter(|(a, b)| a[1].abs_diff(b[1]) > 12).count();
    assert!(moved > 30_000, "flying changed {moved} pixels");
    window.click(640, 608);
    let half = u64::from(take.run.world().now.0 / 2);
    window.until("the middle", |report| report["tick"].as_u64().unwrap().abs_diff(half) < half / 20);

    window.xdotool("key Escape");
    window.screen("journal");
    window.xdotool("key Escape");
    window.screen("title");
    window.press("journal");
    window.press("tab_2");
    window.xdotool("sleep 1 key Return");
    let practice = window.until("Fenrir", |report| report["screen"] == "playing" && report["enemies"] == 1);
    assert_eq!((&practice["unranked"], &practice["health"]), (&true.into(), &77.0.into()));
}

#[test]
fn damaged_files_are_set_aside_and_the_title_offers_the_backup() {
    let desktop = Desktop::new();
    let (home, tape) = (desktop.player_folder(), ReplayFile::read(&stored("save-1.save")).unwrap());
    let save = home.save(tape.meta.id);
    fs::create_dir(save.parent().unwrap()).unwrap();
    (0..2).for_each(|_| drop(tape.write(&save, Format::Save).unwrap()));
    fs::write(&save, "Ashroot save 1\n").unwrap();
    fs::write(home.settings(), "(volume: 7").unwrap();
    let window = desktop.start(desktop.ashroot("play"));
    let title = window.screen("title");
    assert!(
        told(&title, "settings.ron: is damaged: line 1: a `)` is missing") && told(&title, ".save.damaged"),
        "{title}"
    );
    assert_eq!(fs::read_to_string(home.settings().with_added_extension("damaged")).unwrap(), "(volume: 7");
    window.press("restore");
    window.press("continue");
    assert_eq!(window.screen("paused")["tick"], tape.recording.end().0);
}

#[test]
fn without_opengl_there_is_a_plain_message_and_without_sound_the_game_plays_on() {
    let desktop = Desktop::new();
    let done = desktop
        .ashroot("play")
        .env("MESA_GL_VERSION_OVERRIDE", "2.1")
        .env("MESA_GLES_VERSION_OVERRIDE", "2.0")
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&done.stderr);
    assert!(
        done.status.code() == Some(1) && said.contains("OpenGL 3.3") && !said.contains("panicked"),
        "{said}"
    );

    let mut deaf = desktop.ashroot("play --try range --bot expert --measure --until 30");
    let done = deaf.env("ALSA_CONFIG_PATH", "/dev/null").output().unwrap();
    let said = String::from_utf8_lossy(&done.stderr);
    assert!(done.status.success() && said.contains("there is no sound device"), "{said}");
}
