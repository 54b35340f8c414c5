//! Firing on the beat, and the chain that it builds.

use crate::support::{Yard, aim_at, fights::*, play};
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    input::Input,
};

/// The damage of each shot at a dummy, when the trigger is down in those of the first `ticks` that `is_down` picks.
fn shot_damage(ticks: u32, is_down: impl Fn(u32) -> bool) -> Vec<f32> {
    let mut run = Yard::new().enemies(&[[0.5, 2.5]], IDLE).run();
    let aim = aim_at(&run, [0.5, 1.0, 2.5].into());
    let mut events = Vec::new();
    for tick in 1..=ticks {
        events.extend(play(&mut run, 1, Input { fire: is_down(tick), ..aim }));
    }
    events.extend(play(&mut run, 20, aim));
    let damage_of = |event: &Event| match event {
        Event::EnemyHurt { damage, .. } => Some(*damage),
        _ => None,
    };
    events.iter().filter_map(damage_of).collect()
}

#[test]
fn shots_begun_on_the_beat_build_a_chain_up_to_its_limit() {
    let damage = shot_damage(8 * BEAT + 10, |tick| tick >= BEAT && tick % BEAT < 8);
    assert_eq!(damage, [2.5, 3.0, 3.5, 4.0, 4.5, 5.0, 5.0, 5.0]);
}

#[test]
fn holding_the_trigger_fires_at_the_weapons_rate_and_builds_no_chain() {
    assert_eq!(shot_damage(10 + 5 * 60 - 1, |tick| tick >= 10), [2.0; 20]);
}

#[test]
fn a_shot_off_the_beat_or_a_long_pause_ends_the_chain() {
    assert_eq!(shot_damage(130, |tick| [30, 60, 78, 120].contains(&tick)), [2.5, 3.0, 2.0, 2.5]);
    assert_eq!(shot_damage(250, |tick| [30, 90, 240].contains(&tick)), [2.5, 3.0, 2.5]);
}

#[test]
fn mashing_the_trigger_is_no_faster_and_builds_no_chain() {
    let hits = shot_damage(300, |tick| tick % 4 < 2);
    assert!(hits.len() <= 21 && hits.iter().all(|&damage| damage <= 2.5), "{hits:?}");
}

#[test]
fn the_average_bonus_pays_the_same_for_each_beat_whenever_the_shot_comes() {
    let damage_with_shots_every = |ticks: u32| {
        let mut run = dummies(Yard::new(), &[AHEAD]);
        let aim = Input { auto_beat: true, ..aim_at_enemy(&run, 0) };
        let events: Vec<Event> = (0..6 * ticks)
            .flat_map(|tick| play(&mut run, 1, Input { fire: tick % ticks == 0, ..aim }))
            .collect();
        damage_dealt(&events, EnemyDamageSource::Shot)[1..5].to_vec()
    };
    assert_eq!(damage_with_shots_every(37), [4.0; 4]);
    assert_eq!(damage_with_shots_every(20), [2.67; 4]);
    assert_eq!(damage_with_shots_every(15), [2.0; 4]);
}
