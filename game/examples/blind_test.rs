//! Picks moments of real fights for a blind test, and prints what the rules say of each as a line of JSON.
//! `scripts/blind-test` takes the pictures.

use ashroot::{
    assets::{AssetLibrary, ContentFiles, capture_engine_log},
    manifest,
};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_core::{ids::Depth, math::up, seed::Seed, time::Ticks};
use ashroot_level::dungeon::RunSetup;
use ashroot_sim::{
    event::Event,
    fairness::{FieldOfView, Frustum},
    input::Input,
    run::Run,
    world::Enemy,
};
use std::{error::Error, path::Path};

const FRAME_COUNT: u64 = 30;
/// A moment is drawn from the fights of this many ticks at the start of a floor.
const PLAY_TIME: Ticks = Ticks(120 * 60);
/// A move is safe if nothing touches a player who keeps to it for this long.
const MOVE_TIME: Ticks = Ticks(42);

fn main() -> Result<(), Box<dyn Error>> {
    capture_engine_log();
    let files = ContentFiles::read(Path::new("data"))?;
    let content = AssetLibrary::load(&files, manifest())?.content;
    let realms = &content.modes["saga"].floors;
    for seed in (1..=FRAME_COUNT).map(Seed) {
        let depth = seed.0 as usize % realms.len();
        let mut run = Run::new(content.clone(), RunSetup::new(seed, "saga", "normal"))?;
        if depth > 0 {
            run = run.with_floor(Depth(depth as u32))?;
        }
        let moment = random_moment_of_a_fight(run, seed).ok_or("the bot found no fight")?;
        let is_third_person = seed.0 % 2 == 0;
        let safe: Vec<&str> =
            moves().into_iter().filter(|(_, input)| is_safe(&moment, *input)).map(|(name, _)| name).collect();
        println!(
            r#"{{"seed":{seed},"realm":"{}","tick":{},"camera":"{}","enemies":{},"safe":{safe:?}}}"#,
            realms[depth],
            moment.world().now.0,
            if is_third_person { "third" } else { "first" },
            enemies_on_screen(&moment, is_third_person),
        );
    }
    Ok(())
}

/// Each tick is as likely as any other, of those in which an attack is in the air and the player can be hurt.
fn random_moment_of_a_fight(mut run: Run, seed: Seed) -> Option<Run> {
    let mut bot = Bot::new(Skill::Average, seed);
    let mut rng = seed.derive("blind test", 0).rng();
    let mut moment = None;
    let mut candidates = 0.0;
    while run.world().now < PLAY_TIME && bot.can_continue(&run) {
        let input = bot.input(run.first_view());
        run.tick(&[input]);
        let projectiles = &run.world().projectiles;
        let has_attack =
            !projectiles.bullets.is_empty() || projectiles.special_attacks.iter().next().is_some();
        if has_attack && run.world().outcome.is_none() && run.first_view().player().can_be_hurt() {
            candidates += 1.0;
            if rng.chance(1.0 / candidates) {
                moment = Some(run.clone());
            }
        }
    }
    moment
}

fn moves() -> [(&'static str, Input); 7] {
    let still = Input::default();
    [
        ("stay", still),
        ("left", Input { right: -127, ..still }),
        ("right", Input { right: 127, ..still }),
        ("forward", Input { forward: 127, ..still }),
        ("back", Input { forward: -127, ..still }),
        ("jump", Input { jump: true, ..still }),
        ("dash", Input { forward: 127, dash: true, ..still }),
    ]
}

fn is_safe(moment: &Run, input: Input) -> bool {
    let player = moment.first_view().player();
    let input = input.looking(player.yaw, player.pitch);
    let mut run = moment.clone();
    (0..MOVE_TIME.0).all(|_| {
        run.tick(&[input]);
        !run.events()
            .iter()
            .any(|event| matches!(event, Event::PlayerHurt { .. } | Event::HitForgiven { .. }))
    })
}

/// An enemy is on the screen if its middle or its head is.
fn enemies_on_screen(run: &Run, is_third_person: bool) -> usize {
    let player = run.first_view().player();
    let mut camera = player.eye();
    if is_third_person {
        camera += run.longest_camera_boom(camera, player.yaw, player.pitch).offset(player.yaw, player.pitch);
    }
    let frustum = Frustum::new(camera, player.yaw, player.pitch, FieldOfView::SCREEN);
    let is_seen = |enemy: &&Enemy| {
        let head = enemy.body.feet + up(enemy.body.shape.height * 0.9);
        frustum.can_see(enemy.body.center(), run.collision()) || frustum.can_see(head, run.collision())
    };
    run.world().enemies.iter().filter(is_seen).count()
}
