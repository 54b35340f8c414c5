//! A fall costs a little health, and no pit keeps anybody.

use crate::support::{Yard, cases, feet, fights::*, play, player, teleport};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_core::{ids::PlayerId, math::heading, seed::Seed};
use ashroot_sim::{event::Event, input::Input, run::Run};
use proptest::prelude::*;

const FELL: Event = Event::Fell { player: PlayerId::FIRST };

/// A pit that is too wide to jump, north of the player, with ways round both ends.
fn yard() -> Yard {
    yard_with_tough_hero().pit([-9.0, -6.0], [9.0, 2.0])
}

fn has_fallen(run: &Run) -> bool {
    run.events().contains(&FELL)
}

#[test]
fn a_fall_costs_one_health_and_returns_the_player_to_the_edge_that_they_left() {
    let mut run = yard().run();
    play(&mut run, 60, look_north());
    let events = play_until(&mut run, run_north(), has_fallen);
    assert_eq!(damage_taken(&events), [1.0]);
    assert!(feet(&run).y == 0.0 && (2.5..5.0).contains(&feet(&run).z), "{}", feet(&run));
    assert_eq!(run.unwarned_hits(), Some(0));
    assert!(!play(&mut run, 120, look_north()).contains(&FELL));
}

#[test]
fn every_fall_costs_health_however_soon_it_follows_the_last() {
    let mut run = yard().run();
    play(&mut run, 60, look_north());
    let events = play(&mut run, 480, run_north());
    let falls = events.iter().filter(|event| **event == FELL).count();
    assert!((3..=7).contains(&falls), "{falls}");
    assert_eq!(damage_taken(&events), vec![1.0; falls]);
}

#[test]
fn a_narrow_gap_can_be_jumped() {
    let mut run = Yard::new().pit([-9.0, -1.0], [9.0, 2.0]).run();
    play_until(&mut run, run_north(), |run| feet(run).z < 2.4);
    let events = play(&mut run, 70, Input { jump: true, ..run_north() });
    assert!(!events.contains(&FELL) && feet(&run).z < -1.0);
}

#[test]
fn a_well_with_a_floor_and_no_way_out_is_a_pit_too() {
    let rim = [
        ([-3.0, -3.0], [3.0, -2.0]),
        ([-3.0, 2.0], [3.0, 3.0]),
        ([-3.0, -2.0], [-2.0, 2.0]),
        ([2.0, -2.0], [3.0, 2.0]),
    ];
    let well = rim.iter().fold(Yard::new(), |yard, (a, b)| yard.block([a[0], 0.0, a[1]], [b[0], 4.5, b[1]]));
    let mut run = well.run();
    teleport(&mut run, [0.5, 4.0, 0.5]);
    play_until(&mut run, look_north(), has_fallen);
    assert!(feet(&run).xz().abs().max() > 3.0, "{}", feet(&run));
}

#[test]
fn a_corner_that_can_be_seen_out_of_but_not_left_is_a_pit_too() {
    let mut run = Yard::new()
        .block([-15.0, 0.0, -13.9], [-12.0, 6.0, -12.0])
        .block([-13.9, 0.0, -14.6], [-12.0, 6.0, -12.0])
        .run();
    teleport(&mut run, [-14.45, 0.0, -14.45]);
    let events = play_until(&mut run, look_north(), has_fallen);
    assert!(run.floor().nav_grid.ground_at(feet(&run)).unwrap().is_walkable());
    assert!(damage_taken(&events).is_empty() && player(&run).run_stats.forgiven_hits == 0);
}

#[test]
fn a_gap_between_the_ground_and_a_wall_is_warned_of_though_no_tile_has_its_middle_there() {
    let yard =
        yard_with_tough_hero().pit([-9.0, -1.0], [9.0, 1.3]).block([-9.0, -9.0, -3.0], [9.0, 6.0, 0.2]);
    let mut run = yard.run();
    play(&mut run, 60, look_north());
    assert_eq!(damage_taken(&play_until(&mut run, run_north(), has_fallen)), [1.0]);
}

#[test]
fn a_player_may_stay_on_top_of_a_post() {
    let mut run = Yard::new().block([0.8, 0.0, 0.8], [1.2, 4.0, 1.2]).run();
    teleport(&mut run, [1.0, 4.0, 1.0]);
    assert!(!play(&mut run, 300, look_north()).contains(&FELL) && feet(&run).y == 4.0);
}

#[test]
fn an_enemy_walks_round_a_pit() {
    let mut run =
        enemies_with_behavior(yard(), &[[0.5, -10.5]], "Approach(within: 2, seconds: (min: 20, max: 20))");
    let is_near = |run: &Run| {
        let enemy = run.world().enemies[0].body.feet;
        assert!(enemy.y > -0.1, "{enemy}");
        (enemy - feet(run)).norm() < 3.0
    };
    play_until(&mut run, look_north(), is_near);
}

#[test]
fn the_bot_dodges_beside_a_pit_without_falling_in() {
    let yard = yard().pattern("formation: Fan, bullets: (min: 5, max: 5)");
    let mut run = enemies_with_behavior(yard, &[[0.5, -10.5]], KEEP_FIRING);
    let mut bot = Bot::new(Skill::Average, Seed(1));
    for _ in 0..1800 {
        run.tick(&[bot.input(run.first_view())]);
        assert!(!has_fallen(&run));
    }
    assert!(enemy_health_lost(&run)[0] > 0.0);
}

#[test]
fn the_bot_jumps_off_a_post_in_a_pit_when_it_can_do_nothing_from_there() {
    let yard = yard_with_tough_hero()
        .pit([-9.0, -9.0], [9.0, 5.0])
        .block([-0.5, -9.0, -2.5], [1.5, 1.0, -0.5])
        .block([-6.0, 0.0, -11.0], [6.0, 6.0, -10.0]);
    let mut run = enemies_with_behavior(yard, &[[0.5, -13.5]], IDLE);
    teleport(&mut run, [0.5, 1.0, -1.5]);
    let mut bot = Bot::new(Skill::Novice, Seed(1));
    for _ in 0..3600 {
        run.tick(&[bot.input(run.first_view())]);
    }
    assert!(enemy_health_lost(&run)[0] > 0.0, "{}", feet(&run));
}

proptest! {
    #![proptest_config(cases(12))]

    #[test]
    fn a_player_who_runs_about_is_never_below_the_ground_for_long(seed: u64) {
        let mut run = yard().run();
        let mut rng = Seed(seed).rng();
        let mut ticks_below = 0;
        for _ in 0..60 {
            let way = heading(rng.between(0.0, 6.3)) - feet(&run) * 0.05;
            let input = Input { jump: rng.chance(0.3), dash: rng.chance(0.2), ..look_north().moving(way.normalize()) };
            for _ in 0..20 {
                play(&mut run, 1, input);
                ticks_below = if feet(&run).y < -0.1 { ticks_below + 1 } else { 0 };
                prop_assert!(ticks_below < 90);
            }
        }
        prop_assert!(player(&run).health > 900.0);
    }
}
