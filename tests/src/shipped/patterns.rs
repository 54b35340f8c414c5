//! The shipped bullet patterns.

use crate::support::content;
use ashroot_content::{
    BulletClass, BulletGroup, Difficulty, Formation, FormationPlane, Pattern, PatternNode, Stage,
};
use ashroot_rules_tests::support::checks::bullets_of_pattern;
use ashroot_sim::bullet::Bullet;
use std::{collections::BTreeSet, mem::discriminant};

/// Whether a group can fire a bullet at this speed.
fn allows_speed(group: &BulletGroup, speed: f32) -> bool {
    // Some formations get their shape from bullets that are slower than the rest.
    let slowest_share = match group.formation {
        Formation::Burst => 0.849,
        Formation::Polygon | Formation::Flower | Formation::Lance | Formation::Chevron => 0.499,
        _ => 0.999,
    };
    let range = group.speed.min.number().zip(group.speed.max.number());
    range.is_none_or(|(min, max)| (min * slowest_share..max + 1e-3).contains(&speed))
}

/// The pattern's groups, with those inside its stages and parts.
fn all_groups(pattern: &Pattern) -> impl Iterator<Item = &BulletGroup> {
    pattern.nodes().into_iter().filter_map(|(_, node)| match node {
        PatternNode::Group(group) => Some(group),
        PatternNode::Stage(_) => None,
    })
}

/// Whether the ranges of its groups are all that decides how many bullets it fires, and how fast.
fn is_decided_by_ranges(pattern: &Pattern) -> bool {
    let keeps_speed = |group: &BulletGroup| {
        group.speed_factor == 1.0.into() && group.plane != FormationPlane::Facing && group.stages.is_empty()
    };
    pattern.stages.is_empty() && pattern.groups.iter().all(keeps_speed)
}

#[test]
fn forty_patterns_differ_in_more_than_their_numbers() {
    let form_of_group = |group: &BulletGroup| {
        let placing = (discriminant(&group.plane), discriminant(&group.muzzle));
        format!(
            "{:?}",
            (group.formation, placing, group.class, group.shot, group.height, group.curve.max != 0.0.into())
        )
    };
    let form_of = |pattern: &Pattern| all_groups(pattern).map(form_of_group).collect::<Vec<_>>();
    let forms: BTreeSet<_> = content().patterns.values().map(form_of).collect();
    assert!(forms.len() >= 40, "{}", forms.len());
}

#[test]
fn the_five_basic_formations_are_all_used() {
    for formation in [Formation::Ring, Formation::Fan, Formation::Spiral, Formation::Wall, Formation::Burst] {
        let mut groups = content().patterns.values().flat_map(all_groups);
        assert!(groups.any(|group| group.formation == formation), "{formation:?}");
    }
}

#[test]
fn the_shapes_in_space_and_every_class_of_bullet_are_used() {
    let groups: Vec<_> = content().patterns.values().flat_map(all_groups).collect();
    for formation in
        [Formation::Sphere, Formation::Cone, Formation::Helix, Formation::Tunnel, Formation::Rain]
    {
        assert!(groups.iter().any(|group| group.formation == formation), "{formation:?}");
    }
    for class in [BulletClass::Ordinary, BulletClass::Breakable, BulletClass::Heavy] {
        assert!(groups.iter().any(|group| group.class == class), "{class:?}");
    }
}

#[test]
fn every_pattern_rolls_a_speed_or_a_time_or_fires_patterns_that_do() {
    for (id, pattern) in &content().patterns {
        // A bullet that is carried to its place by stages has no speed of its own.
        let is_rolled = all_groups(pattern).any(|group| {
            [&group.speed, &group.delay, &group.interval].iter().any(|range| range.min != range.max)
        });
        let rolls_a_wait = pattern.nodes().into_iter().any(|(_, node)| {
            matches!(node, PatternNode::Stage(Stage::Wait(seconds)) if format!("{seconds:?}").contains("rand("))
        });
        assert!(is_rolled || rolls_a_wait || pattern.fired_patterns().next().is_some(), "{id}");
    }
}

#[test]
fn a_pattern_of_plain_groups_varies_its_count_and_speed_within_its_ranges() {
    let difficulty = Difficulty { bullet_speed: 1.0, ..content().difficulties["normal"].clone() };
    for (id, pattern) in content().patterns.iter().filter(|(_, pattern)| is_decided_by_ranges(pattern)) {
        let rolls: Vec<Vec<Bullet>> =
            (0..12).map(|seed| bullets_of_pattern(pattern, &difficulty, seed)).collect();
        let first_speed = |roll: &[Bullet]| roll[0].velocity().norm();
        assert!(rolls.iter().any(|roll| roll.len() != rolls[0].len()), "{id}: the count never varies");
        assert!(
            rolls[1..].iter().all(|roll| first_speed(roll) != first_speed(&rolls[0])),
            "{id}: a speed repeats"
        );
        for bullet in rolls.iter().flatten() {
            let speed = bullet.velocity().norm();
            assert!(pattern.groups.iter().any(|group| allows_speed(group, speed)), "{id}: {speed} m/s");
        }
    }
}
