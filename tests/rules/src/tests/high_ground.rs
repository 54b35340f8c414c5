//! Ground at several heights: getting up there, and what it is worth.

use crate::support::{Yard, feet, fights::*, play, teleport};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::HIGH_GROUND;
use ashroot_core::{ids::PlayerId, math::Vec3, seed::Seed};
use ashroot_level::space::{Reachability, Tile};
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    input::Input,
};

fn with_bonus(mut yard: Yard, bonus: f32) -> Yard {
    yard.content.modes.get_mut("classic").unwrap().high_ground_damage = bonus;
    yard
}

#[test]
fn a_bridge_and_the_ground_under_it_are_two_levels_of_one_tile() {
    let run = Yard::new().bridge().run();
    let levels = run.floor().nav_grid.levels(Tile::at(Vec3::new(0.5, 0.0, -4.5)));
    let levels: Vec<_> = levels.iter().map(|node| (round(node.position.y), node.reachability)).collect();
    assert_eq!(levels, [(0.0, Reachability::Walking), (3.6, Reachability::Walking)]);
}

#[test]
fn a_spawn_marker_on_a_bridge_spawns_on_the_bridge() {
    let points = vec![Vec3::new(0.5, 3.6, -4.5), Vec3::new(-6.5, 0.0, -4.5)];
    let mut run = Yard::new().bridge().enemies(&[], IDLE).room(|room| room.spawn_points = points).run();
    play(&mut run, 120, look_north());
    let mut heights: Vec<f32> = run.world().enemies.iter().map(|enemy| round(enemy.body.feet.y)).collect();
    heights.sort_by(f32::total_cmp);
    assert_eq!(heights, [0.0, 3.6]);
}

#[test]
fn a_jump_at_a_ledge_pulls_the_player_up_if_it_is_within_reach() {
    for (height, is_reached) in [(2.4, true), (3.2, false)] {
        let mut run = Yard::new().block([-15.0, 0.0, -15.0], [15.0, height, 4.0]).run();
        play(&mut run, 60, run_north());
        let events = play(&mut run, 80, Input { jump: true, ..run_north() });
        play(&mut run, 60, look_north());
        assert_eq!(events.contains(&Event::PulledUp { player: PlayerId::FIRST }), is_reached);
        assert_eq!(round(feet(&run).y), if is_reached { height } else { 0.0 });
    }
}

#[test]
fn a_shot_from_above_does_more_damage() {
    let damage_from = |height: f32| {
        let mut run = dummies(with_bonus(Yard::new().bridge(), 0.25), &[[0.5, 8.5]]);
        teleport(&mut run, [0.5, height, -2.5]);
        let aim = aim_at_enemy(&run, 0);
        play(&mut run, 5, aim);
        damage_dealt(&shoot(&mut run, aim, 40), EnemyDamageSource::Shot)[0]
    };
    assert_eq!(damage_from(3.6), round(damage_from(0.0) * 1.25));
}

#[test]
fn enemies_attack_a_player_above_them_less_often_whether_alone_or_in_a_crowd() {
    let attacks_on = |height: f32, enemies: &[[f32; 2]]| {
        let behavior = format!("Sequence([{KEEP_FIRING}, Wait((min: 1, max: 1))])");
        let mut yard = yard_with_tough_hero().bridge().pattern(ONE_BULLET).enemies(enemies, &behavior);
        yard.content.modes.get_mut("classic").unwrap().high_ground_delay = 1.5;
        let mut run = yard.run();
        teleport(&mut run, [0.5, height, -2.5]);
        let events = play(&mut run, 1800, Input::default());
        events.iter().filter(|event| matches!(event, Event::WindUp { .. })).count()
    };
    let crowd = [-7.5, -4.5, -1.5, 1.5, 4.5, 7.5].map(|x| [x, 12.5]);
    for enemies in [&crowd[..1], &crowd] {
        let [level, above] = [0.0, 3.6].map(|height| attacks_on(height, enemies));
        assert!(above > 0 && above * 4 < level * 3, "{level}, {above}");
    }
}

#[test]
fn the_bot_takes_high_ground_only_where_it_pays() {
    let ticks_above = |bonus: f32| {
        let mut run = dummies(with_bonus(Yard::new().bridge(), bonus), &[[0.5, 9.5]]);
        teleport(&mut run, [8.5, 0.0, 8.5]);
        let mut bot = Bot::new(Skill::Average, Seed(1));
        let is_above = |_: &u32| {
            run.tick(&[bot.input(run.first_view())]);
            feet(&run).y > HIGH_GROUND && run.first_view().player().body.grounded
        };
        (0..900).filter(is_above).count()
    };
    let [without, with] = [0.0, 0.5].map(ticks_above);
    assert!(with > 450 && without < with / 3, "{without}, {with}");
}
