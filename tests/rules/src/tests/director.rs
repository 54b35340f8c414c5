//! The director, which shares out turns to attack, and the search for a way out that checks it.

use crate::support::{Yard, feet, fights::*, play};
use ashroot_bot::way_out::has_way_out;
use ashroot_content::Director;
use ashroot_core::{
    ids::EnemyId,
    math::{Vec3, heading},
    time::Ticks,
};
use ashroot_sim::{
    bullet::{Bullet, Motion},
    event::Event,
    input::Input,
    run::{Command, Run},
};
use std::collections::BTreeSet;

const IN_FRONT: [[f32; 2]; 4] = [[-4.5, -4.5], [-1.5, -4.5], [2.5, -4.5], [5.5, -4.5]];

fn directed(director: Director, positions: &[[f32; 2]]) -> Run {
    let mut yard = yard_with_tough_hero().pattern(ONE_BULLET).enemies(positions, KEEP_FIRING);
    yard.content.difficulties.get_mut("normal").unwrap().director = director;
    yard.run()
}

fn most_attackers(mut run: Run, input: Input) -> usize {
    let attackers = (0..900).map(|_| {
        run.tick(&[input]);
        run.world().enemies.iter().filter(|enemy| enemy.wind_up > 0.0).count()
    });
    attackers.max().unwrap()
}

#[test]
fn no_more_enemies_attack_at_once_than_the_director_allows() {
    for attackers in 1..=4 {
        let director = Director { attackers, stagger: 0.0, ..Director::default() };
        assert_eq!(most_attackers(directed(director, &IN_FRONT), look_north()), attackers as usize);
    }
}

#[test]
fn enemies_attack_one_at_a_time_from_behind_and_from_opposite_sides() {
    let director = Director { attackers: 4, stagger: 0.0, ..Director::default() };
    assert_eq!(most_attackers(directed(director.clone(), &IN_FRONT), Input::default()), 1);
    let on_both_sides = [[-10.5, 7.5], [11.5, 7.5]];
    assert_eq!(most_attackers(directed(director.clone(), &on_both_sides), look_north()), 1);
    assert_eq!(
        most_attackers(directed(Director { arc: 180.0, ..director }, &on_both_sides), look_north()),
        2
    );
}

/// The tick and the enemy of each wind-up in fifteen seconds.
fn wind_ups(mut run: Run) -> Vec<(u32, EnemyId)> {
    let mut wind_ups = Vec::new();
    for tick in 0..900 {
        for event in play(&mut run, 1, look_north()) {
            if let Event::WindUp { id, .. } = event {
                wind_ups.push((tick, id));
            }
        }
    }
    wind_ups
}

#[test]
fn every_enemy_gets_a_turn_even_among_those_that_never_rest() {
    let run = directed(Director::default(), &[IN_FRONT[0], IN_FRONT[1], IN_FRONT[2], [11.5, 12.5]]);
    assert_eq!(wind_ups(run).into_iter().map(|(_, id)| id).collect::<BTreeSet<_>>().len(), 4);
}

#[test]
fn no_two_turns_begin_together() {
    let tree = r#"Sequence([Fire("test"), Wait((min: 1, max: 1.5))])"#;
    let wind_ups = wind_ups(yard_with_tough_hero().pattern(ONE_BULLET).enemies(&IN_FRONT, tree).run());
    assert!(wind_ups.len() > 10 && wind_ups.is_sorted_by(|a, b| a.0 + 30 <= b.0), "{wind_ups:?}");
}

/// Rings of bullets that close in on the player, too high to jump and too many to dash through.
fn closing_rings(gap: std::ops::Range<u32>) -> Run {
    let mut run = Yard::new().hero(|hero| hero.dash.seconds = 0.02).hero(|hero| hero.dash.linger = 0.0).run();
    let center = feet(&run);
    let bullet = |step: u32, height: f32| {
        let outwards = heading(step as f32 * std::f32::consts::TAU / 60.0);
        let motion = Motion::new(center + outwards * 6.0 + Vec3::y() * height, -outwards, 4.0);
        Bullet::new(motion, 0.4, 1.0, Ticks(600))
    };
    let steps = (0..60).filter(|step| !gap.contains(step));
    let bullets = steps.flat_map(|step| [0.6, 2.0].map(|height| bullet(step, height))).collect();
    run.command(&Command::AddBullets(bullets)).unwrap();
    run
}

#[test]
fn the_search_finds_the_gap_in_a_closing_ring_and_no_way_out_of_a_whole_one() {
    assert!(has_way_out(&closing_rings(23..38)));
    assert!(!has_way_out(&closing_rings(0..0)));
}
