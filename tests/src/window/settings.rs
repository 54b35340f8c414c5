//! What the settings and the desktop do to the real window.

use crate::support::{
    checkout,
    desktop::{Desktop, TIMEOUT, output_of},
};
use std::{
    fs::{self, File},
    io::Read,
    process::Command,
    sync::mpsc::channel,
    thread,
};

#[test]
fn aim_assist_draws_the_view_to_an_enemy_only_while_the_player_acts() {
    let desktop = Desktop::with_settings("(mouse_assist: 1, toggle_fire: true)");
    let window = desktop.open(desktop.ashroot("play --try range"));
    let degrees_off_target = |ticks| (window.after(ticks)["yaw"].as_f64().unwrap() - 180.0).abs();
    window.after(60);
    window.xdotool("mousemove_relative 110 0");
    let turned = degrees_off_target(10);
    let later = degrees_off_target(40);
    assert!(turned > 1.5 && turned == later, "{turned}, then {later}");
    window.xdotool("mousedown 1");
    assert!(degrees_off_target(120) < turned / 2.0);
    window.xdotool("mouseup 1");
    let shots = window.after(5)["shots"].as_u64();
    assert!(window.after(40)["shots"].as_u64() > shots, "a toggled trigger stays down");
}

#[test]
fn a_palette_for_colour_blindness_recolours_the_bullets() {
    let desktop = Desktop::with_settings("(palette: red_green)").with_pixels();
    let mut game = desktop.ashroot("screenshot --tick 330 --out shot.png");
    game.arg("--override-scene").arg(checkout().join("data/rooms/arena.rgs"));
    assert!(output_of(game).status.success());
    let picture = image::open(desktop.folder.path().join("shot.png")).unwrap().into_rgb8();
    let count = |is_it: fn([u8; 3]) -> bool| {
        picture.enumerate_pixels().filter(|(_, y, it)| *y > 40 && is_it(it.0)).count()
    };
    let pink = count(|[r, g, b]| r > 220 && g < 130 && b > 110);
    let yellow = count(|[r, g, b]| r > 220 && g > 200 && b < 110);
    assert!(yellow > 300 && pink < yellow / 5, "{yellow} yellow and {pink} pink");
}

#[test]
fn game_speed_slows_the_run() {
    let ticks_a_frame = |settings| {
        let desktop = Desktop::with_settings(settings);
        let done =
            output_of(desktop.small_ashroot("play --try range --measure --until 60 --frame-rate 30 --json"));
        60.0 / serde_json::from_slice::<serde_json::Value>(&done.stdout).unwrap()["frames"].as_f64().unwrap()
    };
    assert!(
        (ticks_a_frame("(game_speed: 0.5)") - 1.0).abs() < 0.1 && (ticks_a_frame("()") - 2.0).abs() < 0.2
    );
}

#[test]
fn a_minimised_game_pauses_and_idles_until_it_is_back() {
    let desktop = Desktop::new();
    let _manager = desktop.window_manager();
    let window = desktop.open(desktop.ashroot("play --try range"));
    window.after(5);
    window.xdotool("search --name ^Ashroot$ windowminimize");
    let idle = window.until("idling", |report| report["idle"] == true);
    window.xdotool("sleep 1 search --name ^Ashroot$ windowactivate");
    let back = window.until("the window", |report| report["idle"] == false);
    assert_eq!((&back["screen"], &back["tick"]), (&"paused".into(), &idle["tick"]));
}

#[test]
fn the_render_scale_coarsens_the_world_at_once_and_keeps_its_colours() {
    let desktop = Desktop::new().with_pixels();
    let window = desktop.open(desktop.ashroot("play --try range"));
    // The mean of a patch of wall and sky, and of the steps between its pixels.
    let look = || {
        window.after(30);
        let picture = window.picture();
        let patch = (40..200).flat_map(|x| (20..130).map(move |y| (x, y)));
        let samples: Vec<_> = patch
            .map(|(x, y)| (picture[(x, y)][1], picture[(x, y)][1].abs_diff(picture[(x + 1, y)][1])))
            .collect();
        let mean = |of: fn(&(u8, u8)) -> f32| samples.iter().map(of).sum::<f32>() / samples.len() as f32;
        (mean(|it| it.0.into()), mean(|it| f32::from(it.1).powi(2)))
    };
    window.after(200);
    let (colour, detail) = look();
    window.xdotool("key Escape");
    window.screen("paused");
    window.press("settings");
    window.screen("settings");
    window.xdotool(&format!("key e e Down Down {}Escape Escape", "Left ".repeat(14)));
    window.screen("playing");
    let (coarse_colour, coarse_detail) = look();
    assert!(
        (coarse_colour - colour).abs() < 5.0 && coarse_detail < 0.6 * detail,
        "{colour} {detail}, then {coarse_colour} {coarse_detail}"
    );
}

#[test]
fn the_window_plays_music_through_the_sound_device() {
    let desktop = Desktop::new();
    // ALSA writes all that is played into a pipe, as 32-bit floats.
    let pipe = desktop.home.path().join("mix");
    let config = desktop.home.path().join("alsa.conf");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let device =
        format!("pcm.!default {{ type file; slave.pcm {{ type null }}; file {pipe:?}; format raw }}");
    fs::write(&config, device).unwrap();
    let mut mix = File::options().read(true).write(true).open(pipe).unwrap();
    let mut game = desktop.ashroot("play");
    game.env("ALSA_CONFIG_PATH", config);
    let window = desktop.open(game);
    // Reading blocks for as long as the game is silent, so another thread does it.
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let mut second = vec![0; 8 * 44_100];
        let mut loud_samples = 0;
        let is_heard = (0..1000).any(|_| {
            mix.read_exact(&mut second).unwrap();
            loud_samples +=
                second.as_chunks().0.iter().filter(|bytes| f32::from_le_bytes(**bytes).abs() > 0.03).count();
            loud_samples > 50_000
        });
        let _ = sender.send((is_heard, loud_samples));
    });
    let heard = receiver.recv_timeout(TIMEOUT);
    window.signal("KILL");
    let (is_heard, loud_samples) = heard.expect("the game played no sound");
    assert!(is_heard, "{loud_samples} loud samples");
}
