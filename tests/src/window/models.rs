//! Imported models and the engine's own nodes, on the screen.

use crate::support::{
    Folder,
    desktop::{Desktop, output_of},
    model::{ModelForm, add_golem_enemy, is_golem_blue},
    scenes::{add_block, add_marker, edit, with_name},
};
use ashroot::{
    nodes::{Marker, MarkerKind, Paint, Shape},
    scripts::{ShowInFight, StartWave, TriggerVolume},
};
use fyrox::core::color::Color;
use image::RgbImage;
use std::{collections::BTreeSet, fs, process::Command};

fn blue_pixels(picture: &RgbImage) -> Vec<(u32, u32)> {
    // The bar of mana is blue too.
    let above_bars = picture.enumerate_pixels().filter(|(_, y, _)| *y < picture.height() * 3 / 4);
    above_bars.filter(|(_, _, pixel)| is_golem_blue(pixel)).map(|(x, y, _)| (x, y)).collect()
}

fn game_with(desktop: &Desktop, data: &Folder, arguments: &str) -> Command {
    let mut game = desktop.ashroot(arguments);
    game.arg("--data").arg(data.path());
    game
}

#[test]
fn an_imported_enemy_shows_its_texture_and_flashes_when_it_is_hit() {
    let (desktop, data) = (Desktop::new().with_pixels(), Folder::new());
    add_golem_enemy(data.path(), ModelForm::SeparateFiles);
    let window = desktop.open(game_with(&desktop, &data, "play --try enemies/golem"));
    window.after(150);
    let at_rest = window.picture();
    let body = blue_pixels(&at_rest);
    assert!(body.len() > 200, "{} blue pixels", body.len());
    window.xdotool("mousedown 1");
    let is_lit = |picture: &RgbImage, at| picture[at][0] > at_rest[at][0].saturating_add(25);
    window.until_picture("the flash", |picture| {
        body.iter().filter(|&&at| is_lit(picture, at)).count() > body.len() * 3 / 4
    });
    window.xdotool("mouseup 1");
}

#[test]
fn a_weapon_without_an_icon_gets_one_that_its_imported_model_fills() {
    let (desktop, data) = (Desktop::new().with_pixels(), Folder::new());
    add_golem_enemy(data.path(), ModelForm::Embedded);
    data.edit("weapons/revolver.ron", "prefab: \"", "prefab: \"golem\", // ");
    std::fs::remove_file(data.path().join("icons/weapons/revolver.png")).unwrap();
    let window = desktop.open(game_with(&desktop, &data, "play --try range"));
    window.xdotool("key Tab");
    window.screen("journal");
    window.until_picture("the weapon's portrait", |picture| {
        let (width, height) = picture.dimensions();
        let in_equipment =
            blue_pixels(picture).into_iter().filter(|&(x, _)| (72..92).contains(&(x * 100 / width)));
        let rows: BTreeSet<u32> = in_equipment.map(|(_, y)| y * 100 / height).collect();
        rows.range(10..36).count() >= 14
    });
}

#[test]
fn a_hazard_shows_an_imported_model() {
    let (desktop, data) = (Desktop::new().with_pixels(), Folder::new());
    add_golem_enemy(data.path(), ModelForm::Binary);
    data.edit("hazards/spikes.ron", "prefab: \"", "prefab: \"golem\", // ");
    edit(&data, "glade", |graph| {
        add_marker(graph, Marker::preset(MarkerKind::Hazard), [2.0, 0.0, 2.0]);
    });
    let mut game = game_with(&desktop, &data, "screenshot --seed 1 --tick 5 --out shot.png");
    game.arg("--override-scene").arg(data.path().join("rooms/glade.rgs"));
    let done = output_of(game);
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    let shot = desktop.folder.path().join("shot.png");
    assert!(blue_pixels(&image::load_from_memory(&fs::read(shot).unwrap()).unwrap().into_rgb8()).len() > 200);
}

#[test]
fn a_script_hears_the_games_events() {
    let (desktop, data) = (Desktop::new().with_pixels(), Folder::new());
    edit(&data, "glade", |graph| {
        let banner = add_block(
            graph,
            with_name("Banner").with_script(ShowInFight {}),
            [0.0, 4.0, -14.0],
            [20.0, 6.0, 0.2],
        );
        let banner = graph[banner].cast_mut::<Shape>().unwrap();
        (banner.solid, banner.paint, banner.color) = (false.into(), Paint::Own.into(), Color::BLUE.into());
        let mut volume = Marker::preset(MarkerKind::Volume);
        volume.add_script(TriggerVolume {});
        volume.add_script(StartWave { wave: 1.into(), ..StartWave::default() });
        add_marker(graph, volume, [0.0, 0.0, 6.0]);
        add_marker(graph, Marker::preset(MarkerKind::Spawn), [10.0, 0.0, -10.0]);
    });
    let mut game = game_with(&desktop, &data, "play --seed 1");
    game.arg("--override-scene").arg(data.path().join("rooms/glade.rgs"));
    let window = desktop.open(game);
    window.after(30);
    assert!(blue_pixels(&window.picture()).len() < 100);
    window.xdotool("keydown w");
    window.until("the wave", |report| report["enemies"].as_u64() > Some(0));
    window.xdotool("keyup w");
    window.until_picture("the banner", |picture| blue_pixels(picture).len() > 1000);
}
