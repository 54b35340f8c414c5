//! Saving, restoring and reloading in the middle of patterns with stages.

use crate::support::{feet, fights::*, firing_range::load_patterns, play};
use ashroot_content::Content;
use ashroot_core::time::Ticks;
use ashroot_sim::run::{Run, Snapshot};
use std::sync::Arc;

/// It has loops, calls, threads and groups under way at once, in its emitter and in its bullets.
const BUSY_PATTERN: &str = r#"
    groups: [(formation: Rain, bullets: (min: 2, max: 2), volleys: (min: 4, max: 4), stages: [Land, FirePattern("ring")])],
    stages: [Repeat(times: 20, stages: [Do(part: "seed", with: ["round * 40"]), Wait(0.1)])],
    parts: [
        (name: "seed", parameters: ["turn"], stages: [Wait(0.1), Shoot(angle: "turn", speed: 3, stages: [
            Meanwhile([Wait("rand(0.2, 0.6)"), Aim(0.3)]),
            Repeat(times: 2, stages: [Do(part: "pause"), FirePattern("ring")]),
        ])]),
        (name: "pause", stages: [Speed(to: "rand(1, 4)", seconds: 0.4)]),
    ]"#;
const RING: &str = "groups: [(bullets: (min: 2, max: 3), volleys: (min: 2, max: 2), lifetime: 1)]";

fn in_mid_flight() -> Run {
    let yard = yard_with_tough_hero().patterns(&[("test", BUSY_PATTERN), ("ring", RING)]);
    let mut run = enemies_with_behavior(yard, &[[0.5, -4.5]], KEEP_FIRING);
    play(&mut run, 130, look_north());
    assert!(run.world().projectiles.bullets.len() > 10);
    run
}

/// None if the text is refused.
fn restore(text: &str, original: &Run) -> Option<Run> {
    let snapshot: Snapshot = ron::from_str(text).ok()?;
    snapshot.check(original.content(), original.floors()).ok()?;
    Some(Run::restore(snapshot, original.content().clone(), original.floors().to_vec()))
}

/// Replaces the whole number that each field of some name begins with.
fn with_numbers_replaced(text: &str, field: &str, number: u32) -> String {
    let key = format!("{field}:");
    let values = text.split(&key).enumerate().map(|(index, after)| {
        let digits = after.trim_start_matches(|character| "Some(".contains(character));
        let rest = digits.trim_start_matches(|character: char| character.is_ascii_digit());
        if index == 0 || rest.len() == digits.len() {
            after.to_owned()
        } else {
            format!("{}{number}{rest}", &after[..after.len() - digits.len()])
        }
    });
    values.collect::<Vec<_>>().join(&key)
}

#[test]
fn a_run_that_is_restored_in_the_middle_of_stages_goes_on_with_the_same_hashes() {
    let mut run = in_mid_flight();
    for _ in 0..6 {
        let mut restored = restore(&ron::to_string(&run.snapshot()).unwrap(), &run).unwrap();
        for _ in 0..4 {
            play(&mut run, 11, look_north());
            play(&mut restored, 11, look_north());
            assert_eq!(restored.hash(), run.hash());
        }
    }
}

#[test]
fn a_reload_lets_a_firing_finish_as_it_began_and_changes_the_next() {
    let mut run = in_mid_flight();
    let mut unchanged = run.clone();
    let mut content = Content::clone(run.content());
    content.patterns = load_patterns(&[("test", "groups: [(damage: 7)]")]).unwrap();
    run.reload(Arc::new(content)).unwrap();
    play(&mut run, 60, look_north());
    play(&mut unchanged, 60, look_north());
    assert!(run.world().projectiles.bullets.iter().eq(unchanged.world().projectiles.bullets.iter()));
    play_until(&mut run, look_north(), |run| {
        run.world().projectiles.bullets.iter().any(|bullet| bullet.damage == 7.0)
    });
}

#[test]
fn a_snapshot_whose_addresses_slots_or_counts_are_nonsense_plays_on() {
    let run = in_mid_flight();
    let text = ron::to_string(&run.snapshot()).unwrap();
    let fields = "address base entry script source group wake holders firing_id deadline instructions volleys \
                  volleys_fired interval next_volley tiers";
    for field in fields.split(' ') {
        let mut played = 0;
        for number in [0, 3, 9, 17, 60_000, u32::MAX] {
            let damaged = with_numbers_replaced(&text, field, number);
            let Some(mut restored) = restore(&damaged, &run).filter(|_| damaged != text) else { continue };
            play(&mut restored, 20, look_north());
            let bullets = &restored.world().projectiles.bullets;
            let tells = bullets.with_tells(restored.collision(), feet(&run), Ticks(30));
            assert_eq!(tells.count(), bullets.len());
            played += 1;
        }
        assert!(played > 0, "no snapshot with a damaged `{field}` was played");
    }
}
