//! What an enemy does about a player who is too close to be warned of a bullet.

use crate::support::{feet, fights::*, play, player};
use ashroot_sim::{event::Event, input::Input, run::Run, special_attack::SpecialAttackKind};

fn fast_fire_from(metres: f32) -> Run {
    let yard = yard_with_tough_hero().pattern(&format!("{ONE_BULLET}, speed: (min: 30, max: 30)"));
    yard.enemies(&[[0.5, 8.5 - metres]], KEEP_FIRING).run()
}

fn is_stomp(event: &Event) -> bool {
    matches!(event, Event::SpecialAttackTelegraphed { kind: SpecialAttackKind::Stomp, .. })
}

#[test]
fn an_enemy_stomps_in_place_of_firing_at_a_player_who_stays_close() {
    let mut run = fast_fire_from(3.0);
    let events = play(&mut run, 400, look_north());
    assert!(events.iter().any(is_stomp) && run.world().progress.peak_bullets == 0);
    assert_eq!(damage_taken(&events).first(), Some(&2.0));
    assert_eq!((player(&run).run_stats.forgiven_hits, run.unwarned_hits()), (0, Some(0)));
}

#[test]
fn a_player_can_walk_out_of_a_stomp_and_is_then_fired_at() {
    let mut run = fast_fire_from(2.0);
    play_until(&mut run, look_north(), |run| run.events().iter().any(is_stomp));
    play(&mut run, 25, look_north());
    play_until(&mut run, Input { forward: -127, ..look_north() }, |run| feet(run).z > 12.5);
    let events = play(&mut run, 20, look_north());
    assert!(damage_taken(&events).is_empty() && player(&run).run_stats.hits_taken == 0);
    assert_eq!(run.world().progress.peak_bullets, 1);
}

#[test]
fn a_player_who_runs_at_a_volley_from_any_distance_has_been_warned_of_it() {
    for metres in 6..=14 {
        let mut run = fast_fire_from(metres as f32);
        play_until(&mut run, look_north(), |run| !run.world().projectiles.bullets.is_empty());
        play(&mut run, 60, Input { forward: 127, ..look_north() });
        let stats = player(&run).run_stats;
        assert_eq!((stats.hits_taken, stats.forgiven_hits), (1, 0), "from {metres} m");
    }
}
