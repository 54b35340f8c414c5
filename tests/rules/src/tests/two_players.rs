//! What each player of a run has to themselves.

use super::hazards::marker;
use crate::support::{Yard, fights::*, give};
use ashroot_core::{ids::PlayerId, math::Vec3, time::Ticks};
use ashroot_sim::{
    bullet::{Bullet, Motion},
    event::{Event, Outcome},
    input::Input,
    run::{Command, Run},
    world::Player,
};

const FIRST: PlayerId = PlayerId::FIRST;
const SECOND: PlayerId = PlayerId(1);

/// A run whose two players both stand at the yard's start.
fn with_two_players(yard: Yard) -> Run {
    yard.run().with_another_player().unwrap()
}

/// Holds an input for each player, and returns all events.
fn play_both(run: &mut Run, ticks: u32, inputs: [Input; 2]) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        run.tick(&inputs);
        events.extend_from_slice(run.events());
    }
    events
}

#[track_caller]
fn play_both_until(run: &mut Run, inputs: [Input; 2], is_done: impl Fn(&Run) -> bool) -> Vec<Event> {
    let mut events = Vec::new();
    for _ in 0..600 {
        if is_done(run) {
            return events;
        }
        events.extend(play_both(run, 1, inputs));
    }
    panic!("what the test waits for did not happen in ten seconds");
}

fn of_each_player<T>(run: &Run, read: impl Fn(&Player) -> T) -> [T; 2] {
    [FIRST, SECOND].map(|id| read(run.view(id).player()))
}

/// The player whom each matching event names.
fn players_named(events: &[Event], is_match: impl Fn(&Event) -> bool) -> Vec<PlayerId> {
    events.iter().filter(|event| is_match(event)).filter_map(Event::player).collect()
}

#[test]
fn an_event_names_the_player_who_acted() {
    for (actor, other) in [(FIRST, SECOND), (SECOND, FIRST)] {
        let mut run = with_two_players(Yard::new());
        play_both(&mut run, 2, [look_north(); 2]);
        let mut inputs = [look_north(); 2];
        inputs[actor.index()] = Input { jump: true, fire: true, ..look_north() };
        inputs[other.index()] = Input { dash: true, ..look_north() };
        let events = play_both(&mut run, 1, inputs);
        assert_eq!(players_named(&events, |event| matches!(event, Event::Jumped { .. })), [actor]);
        assert_eq!(players_named(&events, |event| matches!(event, Event::Fired { .. })), [actor]);
        assert_eq!(players_named(&events, |event| matches!(event, Event::Dashed { .. })), [other]);
    }
}

#[test]
fn shots_and_kills_count_for_the_player_who_fired() {
    let yard = Yard::new().enemies(&[AHEAD], IDLE).edit_enemy("test", |enemy| enemy.health = 1.0);
    let mut run = with_two_players(yard);
    play_both(&mut run, 90, [look_north(); 2]);
    play_both(&mut run, 1, [look_north(), Input { fire: true, ..look_north() }]);
    let events = play_both(&mut run, 30, [look_north(); 2]);
    assert_eq!(players_named(&events, |event| matches!(event, Event::EnemyHurt { .. })), [SECOND]);
    assert_eq!(players_named(&events, |event| matches!(event, Event::EnemyDied { .. })), [SECOND]);
    assert_eq!(of_each_player(&run, |player| player.run_stats.shots), [0, 1]);
    assert_eq!(of_each_player(&run, |player| player.run_stats.kills), [0, 1]);
}

#[test]
fn a_hit_counts_only_for_the_player_who_took_it() {
    let mut run = with_two_players(Yard::new().room(|room| room.hazards.push(marker("fire", 0.0))));
    let events = play_both(&mut run, 70, [Input::default(), Input::default().moving(-Vec3::z())]);
    assert_eq!(players_named(&events, |event| matches!(event, Event::PlayerHurt { .. })), [SECOND]);
    assert_eq!(of_each_player(&run, |player| player.run_stats.hits_taken), [0, 1]);
    assert_eq!(of_each_player(&run, |player| player.health), [20.0, 19.0]);
}

#[test]
fn a_pickup_goes_to_the_player_who_reaches_it() {
    let mut run = with_two_players(Yard::new().room(|room| room.keys.push(Vec3::new(0.5, 0.0, 2.5))));
    let events = play_both(&mut run, 60, [look_north(), look_north().moving(-Vec3::z())]);
    assert_eq!(players_named(&events, |event| matches!(event, Event::PickedUp { .. })), [SECOND]);
    assert_eq!(of_each_player(&run, |player| player.inventory.keys), [0, 1]);
}

#[test]
fn a_player_can_use_only_their_own_items() {
    let use_item = Input { use_item: true, ..look_north() };
    let is_throw = |event: &Event| matches!(event, Event::BombThrown { .. });
    let mut run = with_two_players(Yard::new());
    give(&mut run, "bomb");

    assert!(!play_both(&mut run, 1, [look_north(), use_item]).iter().any(is_throw));
    assert_eq!(of_each_player(&run, |player| player.inventory.count("bomb")), [1, 0]);

    assert_eq!(players_named(&play_both(&mut run, 1, [use_item, look_north()]), is_throw), [FIRST]);
    assert_eq!(of_each_player(&run, |player| player.inventory.count("bomb")), [0, 0]);
}

#[test]
fn each_players_ring_marks_only_what_that_player_cannot_see() {
    let mut run = with_two_players(Yard::new().pattern(ONE_BULLET).enemies(&[[0.5, -4.5]], FIRE_ONCE));
    // Only the first player faces the enemy.
    let inputs = [look_north(), Input::default()];
    play_both_until(&mut run, inputs, |run| run.world().enemies.iter().any(|enemy| enemy.wind_up >= 0.5));
    assert_eq!(of_each_player(&run, |player| player.ring.wind_ups().len()), [0, 1]);
    play_both_until(&mut run, inputs, |run| is_bullet_within(run, 5.0));
    assert_eq!(of_each_player(&run, |player| player.ring.threats().any(|mark| mark.will_hit)), [false, true]);
}

#[test]
fn a_bullet_that_one_player_sees_is_no_warning_to_the_other() {
    let mut run = with_two_players(Yard::new());
    let flying_away =
        Bullet::new(Motion::new(Vec3::new(0.5, 1.1, 0.5), -Vec3::z(), 0.2), 0.2, 1.0, Ticks(600));
    run.command(&Command::AddBullets(vec![flying_away])).unwrap();
    let time_shown = |run: &Run, id| {
        let (_, threat) = run.world().projectiles.bullets.with_threats().next().unwrap();
        threat.warning(id).time_shown()
    };
    // First one player faces the bullet for a second, and then the other.
    for (inputs, watcher) in
        [([look_north(), Input::default()], FIRST), ([Input::default(), look_north()], SECOND)]
    {
        let before = [FIRST, SECOND].map(|id| time_shown(&run, id));
        play_both(&mut run, 60, inputs);
        let gained = [FIRST, SECOND].map(|id| time_shown(&run, id) > before[id.index()]);
        assert_eq!(gained, [FIRST, SECOND].map(|id| id == watcher));
    }
}

#[test]
fn the_run_is_lost_only_when_both_players_are_dead() {
    let lost = Event::Ended(Outcome::Died);
    for (first_to_die, survivor) in [(FIRST, SECOND), (SECOND, FIRST)] {
        let yard =
            Yard::new().hero(|hero| hero.health = 1.0).room(|room| room.hazards.push(marker("fire", 0.0)));
        let mut run = with_two_players(yard);
        let walk_into_fire = |run: &mut Run, id: PlayerId| {
            let mut inputs = [Input::default(); 2];
            inputs[id.index()] = Input::default().moving(-Vec3::z());
            play_both_until(run, inputs, |run| run.view(id).player().is_dead)
        };

        assert!(!walk_into_fire(&mut run, first_to_die).contains(&lost));
        assert_eq!(run.world().outcome, None);
        assert!(!run.view(survivor).player().is_dead);

        assert!(walk_into_fire(&mut run, survivor).contains(&lost));
        assert_eq!(run.world().outcome, Some(Outcome::Died));
    }
}
