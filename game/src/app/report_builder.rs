//! Gathers the [`Report`] of a frame from the parts of the app.

use super::{
    hot_reload::HotReload,
    report::{InventoryReport, ReplayReport, Report},
    screens::ScreenState,
    services::Services,
    session::{ReplayViewer, Session},
    storage::Storage,
    window::WindowState,
};
use crate::ui::ScreenName;
use fyrox::gui::UiContainer;
use std::collections::BTreeMap;

pub(super) fn build_report(
    session: &Session,
    screens: &ScreenState,
    services: &Services,
    storage: &Storage,
    hot_reload: Option<&HotReload>,
    window: &WindowState,
    uis: &UiContainer,
) -> Report {
    let view = session.player_view();
    let world = view.world();
    let player = view.player();
    Report {
        screen: screens.current(),
        loading: session.is_loading(),
        seed: view.setup().seed.0,
        mode: view.setup().mode.clone(),
        difficulty: view.setup().difficulty.clone(),
        realm: view.floor().realm.clone(),
        room: player.room.0,
        unranked: world.unranked,
        tick: world.now.0,
        position: player.body.feet.into(),
        yaw: player.yaw.to_degrees().rem_euclid(360.0),
        pitch: player.pitch.to_degrees(),
        health: player.health,
        mana: player.mana,
        pouch: InventoryReport {
            pouch: player.inventory.clone(),
            bombs: view.content().bomb_item_id().map_or(0, |bomb| player.inventory.count(bomb)),
        },
        weapon: view.weapon_id().to_owned(),
        shot_type: view.hero().shot_types.get(usize::from(player.shot_type())).cloned(),
        relics: player.gear.relics.clone(),
        aiming: player.is_aiming,
        shielded: player.is_shielded,
        camera: services.settings.camera,
        threats: player.ring.mark_count(),
        shots: player.run_stats.shots,
        enemies: world.enemies.len(),
        bullets: world.projectiles.bullets.len(),
        worn: player.augments.iter().map(|augment| augment.name.clone()).collect(),
        engravings: player
            .gear
            .engravings
            .iter()
            .map(|engraving| engraving.name(&view.content().stats))
            .collect(),
        meter: session.damage_meter().map(|meter| meter.rate),
        reloads: hot_reload.map_or(0, |hot_reload| hot_reload.reload_count),
        fault: hot_reload.and_then(|hot_reload| hot_reload.error_text.clone()),
        boosts: player.gear.boosts.clone(),
        saves: storage.save_count,
        notice: screens.last_message.clone(),
        replay: session.viewer().map(replay_report),
        idle: window.is_hidden(),
        buttons: button_centers(screens.current(), services, uis),
        focus: screens.focused_name(),
        gamepad: services.devices.is_using_gamepad,
        lesson: session.tutorial().map(|tutorial| {
            let text = tutorial.lesson().map_or("", |lesson| &lesson.text);
            services.prompts().fill(&services.language().text(text))
        }),
        hint: session
            .hint_card()
            .filter(|_| screens.current() == ScreenName::Playing)
            .map(|card| format!("{}: {}", card.title, services.prompts().fill(&card.text))),
        line: session.spoken_line().map(|spoken| services.language().text(&spoken.line.text)),
        language: services.language().code().to_owned(),
        overflowing: services.loaded_screens.overflowing_texts(uis),
        tempo: player.flow.tempo(&view.hero().flow),
    }
}

fn replay_report(viewer: &ReplayViewer) -> ReplayReport {
    ReplayReport {
        tick: viewer.now().0,
        end: viewer.last_tick.0,
        paused: viewer.is_paused,
        speed: viewer.speed(),
        camera: viewer.camera.mode_name(),
        rules_differ: viewer.rules_differ(),
    }
}

fn button_centers(screen: ScreenName, services: &Services, uis: &UiContainer) -> BTreeMap<String, [i32; 2]> {
    let mut centers = BTreeMap::new();
    for (name, bounds) in services.loaded_screens.buttons(uis, screen) {
        let center = bounds.center();
        centers.insert(name.to_owned(), [center.x as i32, center.y as i32]);
    }
    centers
}
