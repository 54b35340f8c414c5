//! The shipped relics, alone and all together.

use super::shipped_yard;
use crate::support::{content, saga};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_core::math::{horizontal, normalize_or_zero};
use ashroot_rules_tests::support::{edit_world, feet, fights::*, give, play, player};
use ashroot_sim::{event::Event, input::Input, run::Run};
use std::collections::BTreeSet;

/// Plays forty seconds against weak enemies, with `gear` and every move there is. Returns the run, and a line that
/// describes each tick.
fn long_fight(gear: &str, health: f32) -> (Run, Vec<String>) {
    let yard = shipped_yard()
        .pattern("formation: Fan, bullets: (min: 9, max: 9)")
        .enemies(&[], KEEP_FIRING)
        .edit_enemy("test", |enemy| enemy.health = 14.0);
    let mut run = yard.run();
    give(&mut run, gear);
    edit_world(&mut run, |world| world.players[0].health = health);
    play(&mut run, 400, look_north());
    let mut trace = Vec::new();
    for tick in 0..2400 {
        if run.world().enemies.is_empty() {
            spawn_more_enemies(&mut run);
        }
        // A strong build kills them as they appear.
        if !run.world().enemies.is_empty() {
            run.tick(&[scripted_input(&run, tick)]);
            trace.push(describe_tick(&run));
        }
    }
    (run, trace)
}

fn spawn_more_enemies(run: &mut Run) {
    // The console spawns enemies only while the player is well inside a room.
    let inwards = look_north().moving(-normalize_or_zero(horizontal(feet(run))));
    play_until(run, inwards, |run| run.first_view().room().distance_inside(feet(run)) > 2.5);
    spawn(run, "test", &[AHEAD, [2.5, -0.5], [-1.5, -2.5], [0.5, -4.5]]);
}

/// Fires, misses, swings, jumps, dashes and blocks in turn, while backing away from an enemy and closing in again.
fn scripted_input(run: &Run, tick: u32) -> Input {
    let towards_enemy = normalize_or_zero(horizontal(run.world().enemies[0].body.feet - feet(run)));
    let speed = if tick % 400 < 200 { -0.5 } else { 0.5 };
    let aim = if tick % 300 < 20 { Input::default().looking(0.0, -0.3) } else { aim_at_enemy(run, 0) };
    Input {
        fire: tick % 10 < 5,
        sword: tick.is_multiple_of(90),
        jump: [0, 15].contains(&(tick % 200)),
        dash: [100, 115, 130].contains(&(tick % 400)),
        shield: (150..190).contains(&(tick % 200)),
        shot_type: (tick / 100 % 4) as u8,
        ..aim.moving(towards_enemy * speed)
    }
}

fn describe_tick(run: &Run) -> String {
    let world = run.world();
    let enemies: Vec<_> =
        world.enemies.iter().map(|enemy| (enemy.health, enemy.status.speed_factor())).collect();
    let counts = [world.projectiles.bullets.len(), world.projectiles.patches.len()];
    format!("{:?}", (enemies, feet(run), player(run).health, player(run).mana, counts))
}

/// The files whose reactions the average bot sets off in a Saga in which it has this gear from the start.
fn reacting_in_a_saga(gear: &str, seed: u64) -> BTreeSet<String> {
    let mut run = Run::new(content().clone(), saga(seed, "normal")).unwrap();
    let mut bot = Bot::new(Skill::Average, run.setup().seed);
    give(&mut run, gear);
    let mut sources = BTreeSet::new();
    while bot.can_continue(&run) {
        run.tick(&[bot.input(run.first_view())]);
        for event in run.events() {
            if let Event::Reacted { source, .. } = event {
                sources.insert(source.clone());
            }
        }
    }
    sources
}

#[test]
fn there_are_eighty_relics_and_each_changes_a_fight() {
    assert!(content().relics.len() >= 80);
    assert!(long_fight("", 20.0).1 == long_fight("", 20.0).1, "the same fight went two ways");
    let mut idle = Vec::from_iter(content().relics.keys().cloned());
    for (items, health) in [("", 20.0), ("bomb bomb", 8.0)] {
        let (_, without_relics) = long_fight(items, health);
        idle.retain(|relic| long_fight(&format!("{items} {relic}"), health).1 == without_relics);
    }
    // The others wait for what the yard lacks, such as high ground, flyers, elites or the end of a fight.
    for seed in 1..=6 {
        if !idle.is_empty() {
            let reacting = reacting_in_a_saga(&idle.join(" "), seed);
            idle.retain(|relic| !reacting.contains(&format!("relics/{relic}")));
        }
    }
    assert!(idle.is_empty(), "{idle:?}");
}

#[test]
fn there_are_twenty_synergies_and_each_has_a_reaction_of_its_own() {
    let synergies = &content().synergies;
    assert!(synergies.len() >= 20);
    for (id, synergy) in synergies {
        let halves = synergy.relics.iter().flat_map(|relic| &content().relics[relic].reactions);
        assert!(synergy.reactions.iter().any(|own| halves.clone().all(|other| other != own)), "{id}");
    }
}

#[test]
fn all_relics_at_once_stay_within_the_limits() {
    let all = content().relics.keys().cloned().collect::<Vec<_>>().join(" ");
    let (run, _) = long_fight(&format!("{all} {all} splitter splitter splitter"), 20.0);
    let (without_relics, _) = long_fight("", 20.0);
    assert_eq!(player(&run).gear.relics.len(), content().relics.len());
    assert_eq!(player(&run).attributes.extra_projectiles, 6.0);
    assert!(player(&run).run_stats.kills > 2 * player(&without_relics).run_stats.kills);
    assert!(run.world().projectiles.patches.len() <= 48);
    assert!(player(&run).gear.orbs.len() <= content().items["orb"].most as usize);
    assert_eq!(run.unwarned_hits(), Some(0));
}
