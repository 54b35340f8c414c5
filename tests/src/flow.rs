//! Firing, and the beat.

use crate::rig::{Yard, aim_at, play};
use ashroot_sim::{event::Event, input::Input, run::Run};

/// At 120 beats a minute.
const BEAT: u32 = 30;

fn range() -> Run {
    Yard::new().enemies(&[[0.5, 2.5]], "Wait((min: 60, max: 60))").run()
}

/// The damage of each shot, when the trigger is down on the ticks that `down` picks.
fn damage(mut run: Run, ticks: u32, down: impl Fn(u32) -> bool) -> Vec<f32> {
    let (aim, mut events) = (aim_at(&run, [0.5, 1.0, 2.5].into()), Vec::new());
    for tick in 1..=ticks + 20 {
        events.extend(play(&mut run, 1, Input { fire: tick <= ticks && down(tick), ..aim }));
    }
    events
        .iter()
        .filter_map(|event| if let Event::EnemyHurt { damage, .. } = event { Some(*damage) } else { None })
        .collect()
}

#[test]
fn shots_begun_on_the_beat_build_a_chain_up_to_its_limit() {
    let clicks = damage(range(), 8 * BEAT + 10, |tick| tick >= BEAT && tick % BEAT < 8);
    assert_eq!(clicks, [2.5, 3.0, 3.5, 4.0, 4.5, 5.0, 5.0, 5.0]);
}

#[test]
fn holding_the_trigger_fires_at_the_rate_and_earns_nothing() {
    assert_eq!(damage(range(), 10 + 5 * 60 - 1, |tick| tick >= 10), [2.0; 20]);
}

#[test]
fn a_shot_off_the_beat_or_a_long_pause_ends_the_chain() {
    assert_eq!(damage(range(), 130, |tick| [30, 60, 78, 120].contains(&tick)), [2.5, 3.0, 2.0, 2.5]);
    assert_eq!(damage(range(), 250, |tick| [30, 90, 240].contains(&tick)), [2.5, 3.0, 2.5]);
}

#[test]
fn mashing_the_trigger_is_no_faster_and_builds_no_chain() {
    let mashed = damage(range(), 300, |tick| tick % 4 < 2);
    assert!(mashed.len() <= 21 && mashed.iter().all(|&damage| damage <= 2.5), "{mashed:?}");
}
