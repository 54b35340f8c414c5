//! Watches the expert bot play Saga, and prints a seed and a tick for each picture of the manual, as lines of
//! `NAME SEED TICK`. `scripts/gallery` and `scripts/pictures` read them, so that they follow any change to the rules.

use ashroot::{
    assets::{AssetLibrary, ContentFiles, capture_engine_log},
    manifest,
};
use ashroot_bot::{
    bot::{Bot, Skill},
    sandbox::Sandbox,
};
use ashroot_content::RoomKind;
use ashroot_core::{
    math::{Vec3, angle_delta, distance_xz, heading, up, yaw_of},
    seed::Seed,
    time::Ticks,
};
use ashroot_level::{dungeon::RunSetup, loot::Offer};
use ashroot_sim::{
    event::{Event, Outcome},
    fairness::FieldOfView,
    run::{PlayerView, Run},
};
use std::{collections::BTreeMap, error::Error, path::Path};

const SEED_COUNT: u64 = 6;
/// How long before an event a run is handed over to a script that holds the key to walk ahead.
const RUN_UP: Ticks = Ticks(20);
const MID_SWING: Ticks = Ticks(6);

/// The higher its score, the better a moment shows its subject.
struct Moment {
    name: String,
    score: f32,
    tick: Ticks,
}

fn main() -> Result<(), Box<dyn Error>> {
    capture_engine_log();
    let files = ContentFiles::read(Path::new("data"))?;
    let library = AssetLibrary::load(&files, manifest())?;
    let content = &library.content;
    let mut best: BTreeMap<String, (f32, Seed, Ticks)> = BTreeMap::new();
    for seed in (1..=SEED_COUNT).map(Seed) {
        let mut run = Run::new(content.clone(), RunSetup::new(seed, "saga", "normal"))?;
        let mut bot = Bot::new(Skill::Expert, seed);
        while bot.can_continue(&run) {
            let input = bot.input(run.first_view());
            run.tick(&[input]);
            for Moment { name, score, tick } in moments(run.first_view()) {
                if best.get(&name).is_none_or(|&(best_score, ..)| score > best_score) {
                    best.insert(name, (score, seed, tick));
                }
            }
        }
    }
    for (name, (_, seed, tick)) in best {
        println!("{name} {} {}", seed.0, tick.0);
    }
    print_boss_phases(&library)
}

/// Prints `phase BOSS REALM ARENA NUMBER TICK` for each phase of each boss, which is fought alone with seed 1
/// and `--heat 2`, the step that adds the extra phases.
fn print_boss_phases(library: &AssetLibrary) -> Result<(), Box<dyn Error>> {
    let content = &library.content;
    let setup = RunSetup::new(Seed(1), "saga", "normal").with_heat_steps(2, content)?;
    for realm in &content.modes["saga"].floors {
        for fight in content.boss_fights(&content.realms[realm]) {
            let (boss, arena) = (fight.boss, fight.arena.unwrap_or_default());
            let mut run = Sandbox::of_boss(fight, realm).start(content, library.yard(), setup.clone())?;
            let mut bot = Bot::new(Skill::Expert, setup.seed);
            let mut best: BTreeMap<usize, (f32, Ticks)> = BTreeMap::new();
            while bot.can_continue(&run) && !run.world().floor_state.has_cleared(run.first_view().room().id) {
                run.tick(&[bot.input(run.first_view())]);
                if let Some((phase, score)) = boss_moment(run.first_view(), boss)
                    && best.get(&phase).is_none_or(|&(best_score, _)| score > best_score)
                {
                    best.insert(phase, (score, run.world().now));
                }
            }
            for (phase, (_, tick)) in best {
                println!("phase {boss} {realm} {arena} {} {}", phase + 1, tick.0);
            }
        }
    }
    Ok(())
}

/// The boss's phase, and how well this tick shows it: whole, in the middle, with bullets beside it.
fn boss_moment(view: PlayerView, kind: &str) -> Option<(usize, f32)> {
    let (world, player) = (view.world(), view.player());
    let boss = view.enemies_in_sight().find(|enemy| enemy.kind == kind && !enemy.is_entering)?;
    let is_busy =
        player.is_shielded || player.invulnerable_timer.is_running() || player.dash_timer.is_running();
    if is_busy || world.now < world.floor_state.arena.changes_at {
        return None;
    }
    let off_center = angle_delta(player.yaw, yaw_of(boss.body.feet - player.body.feet)).abs();
    let off_distance = (distance_xz(boss.body.feet, player.body.feet) - 17.0).abs();
    let bullets = bullets_in_sight(view)?.min(50.0);
    Some((boss.phase, bullets - 4.0 * off_distance - 60.0 * off_center + 30.0 * depth_of_view(view)))
}

fn moments(view: PlayerView) -> Vec<Moment> {
    let (world, player, realm) = (view.world(), view.player(), &view.floor().realm);
    let mut moments = Vec::new();
    let mut add = |name: &str, score: f32, tick: Ticks| {
        moments.push(Moment { name: name.to_owned(), score, tick });
    };
    let distance = |point: Vec3| distance_xz(point, player.body.feet);
    let off_center = |point: Vec3| angle_delta(player.yaw, yaw_of(point - player.body.feet)).abs();

    if let Some(boss) = view.boss().filter(|_| view.events().contains(&Event::DoorsClosed)) {
        add(&format!("before_{}", boss.kind), -off_center(boss.body.feet), world.now.since(RUN_UP));
    }
    if world.outcome == Some(Outcome::Won) {
        add("before_ending", 0.0, world.now.since(Ticks(1)));
        add("victory", 0.0, world.now);
    }
    let nearest_enemy =
        view.enemies_in_sight().map(|enemy| distance(enemy.body.feet)).fold(f32::MAX, f32::min);
    if view.events().iter().any(|event| matches!(event, Event::SwungSword { .. })) {
        add("sword", -(nearest_enemy - 3.0).abs() - player.pitch.abs(), world.now + MID_SWING);
    }
    let timers = [player.invulnerable_timer, player.sword_cooldown, world.projectiles.time_stop];
    if !world.now.0.is_multiple_of(5)
        || timers.iter().any(|timer| timer.is_running())
        || player.pitch.abs() > 0.3
    {
        return moments;
    }

    if world.floor_state.fight.is_none() {
        // The first realms are the brightest.
        if world.progress.floors_cleared > 1 {
            return moments;
        }
        if world.progress.floors_cleared == 1 {
            let visited = view.floor().rooms.iter().filter(|room| world.floor_state.has_visited(room.id));
            add("map", visited.count() as f32, world.now);
        }
        let frustum = player.frustum(FieldOfView::RULES);
        let offers = world.loot.pedestals.iter().filter(|pedestal| {
            pedestal.room == player.room
                && pedestal.offer.is_some()
                && frustum.can_see(pedestal.position + up(1.5), view.collision())
        });
        // The cards of an offer would hide the stalls.
        if view.room().kind == RoomKind::Shop && view.pedestal_looked_at().is_none() {
            add(
                "shop",
                offers.map(|stall| 1.0 / (1.0 + (distance(stall.position) - 6.0).abs() / 4.0)).sum(),
                world.now,
            );
        }
        if let Some(pedestal) = view.pedestal_in_reach().map(|index| &world.loot.pedestals[index])
            && matches!(pedestal.offer, Some(Offer::Augment(_)))
        {
            add("pedestal", distance(pedestal.position) - 3.0 * off_center(pedestal.position), world.now);
        }
    } else if let Some(bullets) =
        bullets_in_sight(view).filter(|_| !player.is_shielded && (6.0..20.0).contains(&nearest_enemy))
    {
        match view.boss() {
            Some(_) => {
                if let Some((_, score)) = boss_moment(view, &view.run().realm().boss) {
                    add(&format!("boss_{realm}"), score, world.now);
                }
            }
            None => {
                let height = player.ground_position().y;
                let enemies =
                    view.enemies_in_sight().filter(|enemy| distance(enemy.body.feet) < 22.0).count();
                add(
                    realm,
                    bullets.min(20.0)
                        + 6.0 * enemies as f32
                        + 30.0 * depth_of_view(view)
                        + height.min(4.0) * 5.0,
                    world.now,
                );
            }
        }
    }
    moments
}

/// How many bullets are on the screen beside its middle, unless one is so near that it would fill the picture.
fn bullets_in_sight(view: PlayerView) -> Option<f32> {
    let frustum = view.player().frustum(FieldOfView::RULES);
    let positions = view.world().projectiles.bullets.iter().map(|bullet| bullet.position());
    let seen = Vec::from_iter(positions.filter(|&position| frustum.can_see(position, view.collision())));
    let offsets = seen.iter().map(|position| position - view.player().eye());
    let beside = offsets.clone().filter(|&offset| angle_delta(view.player().yaw, yaw_of(offset)).abs() > 0.2);
    offsets.clone().all(|offset| offset.norm() > 4.0).then(|| beside.count() as f32)
}

/// From 0 to 1: the share of some lines of sight that nothing near by stops.
fn depth_of_view(view: PlayerView) -> f32 {
    let player = view.player();
    let turns = [-0.6, -0.3, 0.0, 0.3, 0.6];
    let is_open = |turn: &&f32| {
        view.collision().is_clear(player.eye(), player.eye() + heading(player.yaw + **turn) * 12.0)
    };
    turns.iter().filter(is_open).count() as f32 / turns.len() as f32
}
