//! The real window, driven by real keys and a real pointer.

use crate::support::{
    Folder, checkout,
    desktop::{Desktop, HEIGHT, WIDTH, output_of},
};
use image::RgbImage;
use serde_json::Value;
use std::fs;

/// The X keycode of the key above the left middle finger: W on QWERTY, Z on AZERTY.
const FORWARD: u32 = 25;

fn number(report: &Value, field: &str) -> f64 {
    report[field].as_f64().unwrap()
}

fn metres_between(a: &Value, b: &Value) -> f64 {
    let along = |axis: usize| a["position"][axis].as_f64().unwrap() - b["position"][axis].as_f64().unwrap();
    along(0).hypot(along(2))
}

/// The mean difference, out of 255, between the middle of `a` and the same patch of `b`
/// moved `shift` pixels to the right.
fn mean_difference(a: &RgbImage, b: &RgbImage, shift: i32) -> f64 {
    let patch = (WIDTH * 3 / 8..WIDTH * 5 / 8).flat_map(|x| (HEIGHT / 4..HEIGHT / 2).map(move |y| (x, y)));
    let gaps: Vec<u8> =
        patch.map(|(x, y)| a[(x, y)][1].abs_diff(b[(x.saturating_add_signed(shift), y)][1])).collect();
    gaps.iter().map(|&gap| f64::from(gap)).sum::<f64>() / gaps.len() as f64
}

/// Pixels of the pale blue of a shot, between the muzzle and the crosshair.
fn shot_pixels(picture: &RgbImage) -> usize {
    let patch =
        (WIDTH / 2 - 10..WIDTH * 5 / 8).flat_map(|x| (HEIGHT / 2 - 10..HEIGHT * 2 / 3).map(move |y| (x, y)));
    patch.filter(|&at| picture[at][2] > 225 && picture[at][1] > 200).count()
}

#[test]
fn the_player_moves_turns_and_fires_and_the_picture_shows_it() {
    let desktop = Desktop::new().with_pixels();
    desktop.tool("setxkbmap", "fr");
    let window = desktop.open(desktop.ashroot("--seed 1"));
    window.xdotool("key Return");
    window.screen("playing");
    // Past the fade-in and the realm's name.
    let start = window.after(240);
    let still = window.picture();
    window.after(10);
    let before = window.picture();
    let at_rest = mean_difference(&still, &before, 0);

    window.xdotool("mousemove_relative 50 0");
    let turned = window.after(15);
    let degrees = (number(&start, "yaw") - number(&turned, "yaw")).rem_euclid(360.0);
    assert!((3.0..15.0).contains(&degrees), "turned {degrees} degrees to the right");
    let after_turn = window.picture();
    let slid = (-60..=60)
        .min_by(|&a, &b| {
            mean_difference(&before, &after_turn, a).total_cmp(&mean_difference(&before, &after_turn, b))
        })
        .unwrap();
    let expected = -f64::from(WIDTH) / 2.0 * degrees.to_radians().tan() / 50_f64.to_radians().tan();
    assert!((f64::from(slid) - expected).abs() < 4.0, "the picture slid {slid} pixels, not {expected}");

    window.xdotool(&format!("keydown {FORWARD}"));
    window.until("three metres walked", |report| metres_between(&start, report) > 3.0);
    window.xdotool(&format!("keyup {FORWARD}"));
    let walked = window.after(20);
    let moved = mean_difference(&after_turn, &window.picture(), 0);
    assert!(moved > 3.0 * at_rest + 5.0, "walking changed the picture by {moved}, and standing by {at_rest}");

    // Up at the sky, where nothing else is pale blue.
    window.xdotool("mousemove_relative 0 -120");
    assert!(number(&window.after(10), "pitch") > 5.0);
    let idle = (0..8).map(|_| shot_pixels(&window.picture())).max().unwrap();
    assert_eq!(walked["shots"], 0);
    window.xdotool("mousedown 1");
    window.until("shots", |report| number(report, "shots") >= 2.0);
    window.until_picture("a shot", |picture| shot_pixels(picture) > idle + 25);
    assert_eq!(
        fs::read_dir(desktop.folder.path()).unwrap().count(),
        0,
        "the game wrote into its working directory"
    );
}

#[test]
fn losing_focus_pauses_and_releases_held_keys() {
    let desktop = Desktop::new();
    let mut game = desktop.ashroot("play");
    game.arg("--override-scene").arg(checkout().join("data/rooms/glade.rgs"));
    let window = desktop.open(game);
    window.xdotool("key Escape");
    window.until("the pause screen", |report| report["screen"] == "paused");
    window.xdotool("key Escape");
    window.until("play", |report| report["screen"] == "playing");
    let start = window.after(5);
    window.xdotool(&format!("keydown {FORWARD} mousedown 1"));
    window.until("a step", |report| metres_between(&start, report) > 0.5 && number(report, "shots") > 0.0);

    let root = String::from_utf8(desktop.tool("xdotool", "search --maxdepth 0 --name ^$")).unwrap();
    window.xdotool(&format!("windowfocus {root}"));
    let paused = window.until("a pause on losing focus", |report| report["screen"] == "paused");
    // The second of sleep is time in which a run that had not paused would go on.
    window.xdotool(&format!("keyup {FORWARD} mouseup 1 sleep 1 search --name ^Ashroot$ windowfocus --sync"));
    window.xdotool("key Escape");
    let resumed = window.until("play", |report| report["screen"] == "playing");
    assert!(number(&resumed, "tick") - number(&paused, "tick") <= 6.0, "the run went on while paused");
    let stopped = window.after(30);
    let later = window.after(30);
    assert_eq!((&stopped["position"], &stopped["shots"]), (&later["position"], &later["shots"]));
}

#[test]
fn the_menus_lead_from_the_title_through_death_to_another_run() {
    let desktop = Desktop::new();
    let data = Folder::new();
    data.edit("heroes/tyr.ron", "health: 20", "health: 1");
    let mut game = desktop.ashroot("play");
    game.arg("--data").arg(data.path());
    let window = desktop.open(game);
    ["classic", "hard", "seed"].iter().for_each(|button| window.press(button));
    window.until("the seed's box", |report| report["focus"] == "seed");
    // Without a delay, the seed and the key that begins the run arrive in one frame.
    window.xdotool("key --delay 0 4 2 Return");
    let begun = window.screen("playing");
    assert_eq!((&begun["seed"], &begun["difficulty"]), (&42.into(), &"hard".into()));
    assert_eq!(begun["mode"], "classic");

    // The player starts facing a door. On this seed there is a fight behind it.
    window.xdotool(&format!("keydown {FORWARD}"));
    window.until("a fight", |report| number(report, "enemies") > 0.0);
    window.xdotool(&format!("keyup {FORWARD}"));
    // A player who is still jumping does not skip the death screen.
    window.until("the death", |report| number(report, "health") <= 0.0 && report["line"].is_string());
    window.repeat_until("key space sleep 0.1", "the death screen", |report| report["screen"] == "death");
    window.xdotool("key --delay 100 space space space");
    window.press("retry");
    let again =
        window.until("another run", |report| report["screen"] == "playing" && report["loading"] == false);
    assert_eq!((&again["seed"], number(&again, "health")), (&42.into(), 1.0));

    window.xdotool("key Escape");
    window.until("the pause screen", |report| report["screen"] == "paused");
    ["settings", "row_0_more", "back", "quit"].iter().for_each(|button| window.press(button));
    assert!(window.closes_cleanly());
    assert!(
        fs::read_to_string(desktop.home.path().join("settings.ron")).unwrap().contains("sensitivity: 1.1")
    );
}

#[test]
fn a_screenshot_shows_the_fight_and_the_hud_with_stored_settings() {
    let desktop = Desktop::new().with_pixels();
    let settings = "(sensitivity: 1.4, volume: 0.5, field_of_view: 105.0, invert_look: true)";
    fs::write(desktop.home.path().join("settings.ron"), settings).unwrap();
    let mut game = desktop.ashroot("screenshot --tick 330 --out shot.png");
    game.arg("--override-scene").arg(checkout().join("data/rooms/arena.rgs"));
    let done = output_of(game);
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    let picture = image::open(desktop.folder.path().join("shot.png")).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (WIDTH, HEIGHT));
    let [r, g, _] = picture[(80, 228)].0;
    assert!(g > 120 && r < 90, "no health bar");
    let pink = picture
        .enumerate_pixels()
        .filter(|(_, y, pixel)| *y > 40 && pixel[0] > 220 && pixel[1] < 130 && pixel[2] > 110)
        .count();
    assert!(pink > 300, "{pink} pixels of bullets");
}

#[test]
fn the_console_warps_and_unranks_and_the_map_travels_back() {
    let desktop = Desktop::new();
    let window = desktop.open(desktop.ashroot("play --realm midgard --seed 1"));
    assert_eq!(window.after(5)["unranked"], false);
    window.xdotool("key F1");
    window.until("the console", |report| report["screen"] == "console");
    for words in ["give space b o m b", "warp space t r e a s u r e"] {
        let (verb, keys) = words.split_once(' ').unwrap();
        window.xdotool(&format!("type --delay 60 {verb}"));
        window.xdotool(&format!("key --delay 60 {keys} Return"));
    }
    let warped = window.until("another room", |report| report["room"] != 0);
    assert_eq!((&warped["unranked"], &warped["pouch"]["bombs"]), (&true.into(), &1.into()));
    window.xdotool("key Escape");
    window.after(5);
    window.xdotool("key f");
    window.until("a bomb tossed", |report| report["pouch"]["bombs"] == 0);

    window.xdotool("key m");
    window.until("the map", |report| report["screen"] == "map");
    // The start is the one other room that has been cleared, and lies to the north.
    window.xdotool("key --delay 100 Up Return");
    window.until("the start", |report| report["room"] == 0 && report["screen"] == "playing");
}

#[test]
fn a_stinging_elite_is_outlined_in_lime() {
    let desktop = Desktop::new().with_pixels();
    let window = desktop.open(desktop.ashroot("play --try range"));
    let lime = |picture: &RgbImage| {
        picture.pixels().filter(|it| (100..180).contains(&it[0]) && it[1] > 235 && it[2] < 70).count()
    };
    window.after(5);
    let before = lime(&window.picture());
    window.xdotool("key F1");
    window.until("the console", |report| report["screen"] == "console");
    for word in ["spawn", "healer", "3", "stinging"] {
        window.xdotool(&format!("type --delay 60 {word}"));
        window.xdotool("key space");
    }
    window.xdotool("key --delay 100 Return Escape");
    window.after(45);
    window.until_picture("a lime outline", |picture| lime(picture) > before + 100);
}

#[test]
fn keys_and_buttons_aim_shield_and_switch_the_shot_type() {
    let desktop = Desktop::new();
    let window = desktop.open(desktop.ashroot("play --try range --weapon rifle"));
    assert_eq!(window.after(150)["weapon"], "rifle");
    window.xdotool("mousedown 3");
    window.until("the sights", |report| report["aiming"] == true);
    window.xdotool("mouseup 3 key 3");
    window.until("water", |report| report["shot_type"] == "water" && report["aiming"] == false);
    // A wheel that X reports as a button turns one notch on the press, and another on the release.
    window.xdotool("mousedown 5");
    window.until("fire", |report| report["shot_type"] == "fire");
    window.xdotool("keydown c");
    window.until("the shield", |report| report["shielded"] == true);
    window.until("mana spent", |report| report["shielded"] == false && number(report, "mana") < 0.5);
}
