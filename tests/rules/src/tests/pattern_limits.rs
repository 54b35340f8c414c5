//! Mistaken and hostile patterns: each is refused with its cause and its line, or held to the limits in play.

use crate::support::firing_range::*;
use ashroot_content::{Diagnostic, program::MAX_BULLETS};
use ashroot_core::math::{Vec3, up};

#[track_caller]
fn first_error(patterns: &[(&str, &str)]) -> Diagnostic {
    load_patterns(patterns).map(drop).expect_err("the pattern was accepted").0.remove(0)
}

/// Checks that each pattern is refused on the line that has a comment, with a message that holds some text.
#[track_caller]
fn assert_refused(cases: &[(&str, &str)]) {
    let is_wrong = |(fields, text): &(&str, &str)| {
        let error = first_error(&[("test", fields)]);
        let line = fields.lines().position(|line| line.contains("/**/")).map(|index| index + 2);
        (error.line != line || !error.message.contains(text)).then(|| format!("{fields:?} gives {error}"))
    };
    let wrong: Vec<String> = cases.iter().filter_map(is_wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// How many bullets a pattern fires in all. It fails if the pattern outlasts the limits of a firing.
fn bullets_fired(fields: &str) -> u32 {
    let mut firing = FiringRange::new(&format!("bullet: (lifetime: 0.2), {fields}")).start();
    firing.play_out(|_| {});
    firing.pool.fired()
}

/// A pattern whose emitter goes through the part `"again"`.
fn with_part(stages: &str) -> String {
    format!(r#"stages: [Do(part: "again")], parts: [(name: "again", stages: [{stages}])]"#)
}

#[test]
fn a_slip_in_a_formula_is_explained_on_its_line() {
    assert_refused(&[
        ("groups: [(\n/**/ angle: 6 + 4 * rank,\n)]", "double quotes"),
        ("groups: [(\n/**/ angle: 6-rank,\n)]", "double quotes"),
        ("groups: [(\n/**/ angle: index * 3,\n)]", "double quotes"),
        ("groups: [(\n/**/ speed: (min: 2*rank, max: 9),\n)]", "double quotes"),
        ("stages: [\n/**/ Wait(1 / count),\n]", "double quotes"),
        ("stages: [\n/**/ Wait(1 + rank),\n]", "double quotes"),
        ("groups: [(\n/**/ speed: \"6 + rank\",\n)]", "a range belongs here"),
        (
            "groups: [(stages: [Fire([(\n/**/ angle: \"rnak\",\n)])])]",
            "`rnak` is neither a number nor one of the variables here: rank,",
        ),
        ("stages: [Repeat(times: 2, stages: [Land]),\n/**/ Wait(\"round\"),\n]", "`round` is neither"),
        ("stages: [Meanwhile([Land,\n/**/ Aim(\"(1 + 2\"),\n])]", "expected `)`"),
        ("stages: [Shoot(speed: 1, stages: [Turn(\n/**/ angle: \"rand(1)\",\n)])]", "rand takes two values"),
        ("stages: [Speed(\n/**/ to: 301,\n)]", "-300 to 300"),
        ("groups: [(\n/**/ bullets: (min: 2.5, max: 3),\n)]", "whole number"),
    ]);
}

#[test]
fn a_slip_in_a_name_or_a_group_is_explained_on_its_line() {
    let parts = r#"parts: [(name: "burst", parameters: ["size", "turn"], stages: [])]"#;
    assert_refused(&[
        (&format!("{parts}, stages: [Do(\n/**/ part: \"brust\",\n)]"), "did you mean \"burst\""),
        (
            &format!("{parts}, stages: [Do(part: \"burst\",\n/**/ with: [1],\n)]"),
            "[size, turn], so 2 and not 1",
        ),
        (
            "stages: [Land], parts: [(name: \"a\", stages: [],\n/**/ parameters: [\"rank\"],\n)]",
            "a variable \"rank\" already",
        ),
        (
            "stages: [Land], parts: [(name: \"a\", stages: []),\n/**/ (name: \"a\", stages: []),\n]",
            "two parts",
        ),
        ("stages: [\n/**/ FirePattern(\"tset\"),\n]", "patterns/ has no \"tset\""),
        ("stages: [\n/**/ Wiat(1),\n]", "did you mean \"Wait\""),
        ("groups: [(\n/**/ aim: Lob,\n)]", "needs gravity"),
        ("groups: [(\n/**/ muzzle: Path([]),\n)]", "at least one place"),
        (
            "stages: [\n/**/ Fire([(volleys: (min: 1, max: 500), bullets: (min: 1, max: 300))]),\n]",
            "150000 bullets",
        ),
    ]);
}

#[test]
fn a_pattern_or_a_part_that_leads_back_to_itself_at_once_is_refused() {
    let call = r#"Do(part: "again")"#;
    let looping = |stages: String| {
        format!(
            "stages: [Land], parts: [(name: \"other\", stages: [Wait(1)]),\n/**/ (name: \"again\", stages: [{stages}]),\n]"
        )
    };
    assert_refused(&[
        ("groups: [(stages: [Wait(1),\n/**/ FirePattern(\"test\"),\n])]", "fires itself"),
        (&looping(call.into()), "leads back to itself"),
        (&looping(format!("Shoot(speed: 1), Wait(0), Meanwhile([{call}])")), "leads back to itself"),
        (&looping(format!("Repeat(times: 2, stages: [{call}])")), "leads back to itself"),
    ]);
    let fire = |id: &str| format!("stages: [FirePattern({id:?})]");
    let error = first_error(&[("a", &fire("b")), ("b", &fire("c")), ("c", &fire("a"))]);
    assert!(error.line == Some(2) && error.message.contains("fires itself through \"a\""), "{error}");
}

#[test]
fn a_file_that_is_as_large_or_as_deep_as_it_may_be_is_refused_for_its_cause() {
    let list =
        |count: usize, item: &dyn Fn(usize) -> String| (0..count).map(item).collect::<Vec<_>>().join(",");
    let long_parts = list(250, &|index| format!("(name: \"{}{index}\", stages: [])", "a".repeat(400)));
    let parameters = list(12_000, &|index| format!("\"p{index}\""));
    let shots = list(4_000, &|_| "Shoot(speed:1,stages:[Land])".into());
    for (fields, text) in [
        (format!("groups: [{}]", list(20_000, &|_| "()".into())), "20000 groups"),
        (
            format!("parts: [{long_parts}], stages: [{}]", list(9_000, &|_| "Do(part:\"b\")".into())),
            "no part \"b\"",
        ),
        (
            format!("stages: [Land], parts: [(name: \"a\", parameters: [{parameters}], stages: [{shots}])]"),
            "more than 16",
        ),
        (format!("stages: [{}]", list(20_000, &|_| "Wait(\"x\")".into())), "`x` is neither"),
        (format!("stages: [Wait(\"{}1\")]", "1+".repeat(50_000)), "longer than 1000"),
        (format!("stages: [Wait(\"{}\")]", "(".repeat(1000)), "expected a number"),
        (format!("stages: {}[]{}", "[Meanwhile(".repeat(5000), ")]".repeat(5000)), "nested more than"),
    ] {
        let error = first_error(&[("test", &fields)]);
        assert!(error.message.contains(text), "{error}");
    }
}

#[test]
fn bullets_that_multiply_without_end_stop_at_the_limit() {
    let child = r#"Shoot(angle: "rand(0, 360)", speed: 5, stages: [Do(part: "again")])"#;
    assert_eq!(bullets_fired(&with_part(&format!("{child}, {child}"))), 2 + MAX_BULLETS);
    let ring = r#"Fire([(bullets: (min: 300, max: 300), lifetime: 0.1, stages: [Do(part: "again")])])"#;
    assert_eq!(bullets_fired(&with_part(ring)), 300 + MAX_BULLETS);
    assert_eq!(bullets_fired("stages: [Repeat(times: 1000000, stages: [Shoot(speed: 1)])]"), MAX_BULLETS);
}

#[test]
fn the_bullets_of_a_firing_share_one_limit_however_far_apart_they_are_fired() {
    let burst =
        "Shoot(speed: 1, stages: [Fire([(bullets: (min: 300, max: 300), tiers: 12, lifetime: 0.1)])])";
    let fired = bullets_fired(&format!("stages: [Repeat(times: 40, stages: [{burst}, Wait(0.1)])]"));
    assert_eq!(fired, 40 + MAX_BULLETS);
}

#[test]
fn a_chain_of_bullets_ends_a_minute_after_the_emitter_fired_the_first() {
    let fired = bullets_fired(&with_part(r#"Wait(0.15), Shoot(speed: 1, stages: [Do(part: "again")])"#));
    assert!((355..=365).contains(&fired), "{fired}");
}

#[test]
fn loops_forks_and_calls_without_end_are_cut_short() {
    let forever = |stages: &str| {
        format!("Repeat(times: 1000000, stages: [Repeat(times: 1000000, stages: [{stages}])])")
    };
    let again = r#"Repeat(times: "1 + 0", stages: [Do(part: "again")])"#;
    let waiting_groups = "Repeat(times: 300, stages: [Meanwhile([Fire([(delay: (min: 1, max: 1), lifetime: 0.1)])])]), Wait(0.1)";
    let slow_formula = format!("Gravity(\"{}1\")", "sin(1e30) + 1e38 % 3 + ".repeat(40));
    for stages in [
        forever(""),
        forever("Turn(angle: 1, pitch: 1)"),
        forever("Wait(0.02)"),
        forever("Meanwhile([Wait(0.02), Land])"),
        forever(&slow_formula),
        forever(&format!("Gravity(\"{}1\")", "-".repeat(990))),
        format!("{waiting_groups}, {}", forever("Fire([])")),
        format!("Meanwhile([{again}]), Meanwhile([{again}])"),
        format!("{again}, {again}"),
        r#"Wait(0.001), Do(part: "again")"#.to_owned(),
    ] {
        assert!(bullets_fired(&with_part(&stages)) <= MAX_BULLETS, "{stages}");
    }
}

#[test]
fn no_number_is_ever_infinite_or_undefined_wherever_the_target_is() {
    let formations =
        "Ring Fan Spiral Wall Burst Polygon Flower Lance Chevron Pincer Cage Sphere Cone Helix Tunnel Rain";
    let stages = r#"Speed(to: 0), Aim(0.05), Turn(pitch: 90), Turn(angle: 180, pitch: "1e30 * 1e30", seconds: 0.05),
        Aim(0), Shoot(from: Fixed, pitch: -90, speed: "0 / 0", stages: [Aim(0.02), Drift(to: "sqrt(-1)"), Land]),
        Fire([(bullets: (min: 1, max: 1), aim: Heading, plane: Facing, size: (min: 0, max: 0))])"#;
    let variants = [
        "plane: Ground, shot: Homing, curve: (min: 90, max: 90)",
        "plane: Tilted(90), shot: Zigzag, speed_factor: 0, muzzle: Orbit(radius: 0, rate: 9)",
        "plane: Facing, shot: Rebounding, size: (min: 0, max: 0), muzzle: Path([()])",
        r#"aim: Lob, gravity: "0 * rank""#,
    ];
    for formation in formations.split(' ') {
        for (variant, target) in variants
            .iter()
            .flat_map(|variant| [Vec3::zeros(), up(9.0), up(-9.0)].map(|target| (variant, target)))
        {
            let mut range = FiringRange::group(&format!(
                "formation: {formation}, {variant}, bullets: (min: 2, max: 2), spread: (min: 9, max: 9), \
                 gap: (min: 0, max: 0), stages: [{stages}]"
            ));
            range.target = target;
            let mut firing = range.start();
            for _ in 0..15 {
                firing.tick();
                for bullet in firing.bullets() {
                    let later = bullet.predict(bullet.lifetime);
                    let is_sound =
                        (later.position() + later.velocity()).iter().all(|number| number.is_finite())
                            && (bullet.motion.heading.norm() - 1.0).abs() < 1e-3;
                    assert!(is_sound, "{formation}, {variant} at {target:?}: {bullet:?}");
                }
            }
            assert_eq!(firing.pool.fired(), 6, "{formation}, {variant} at {target:?}");
        }
    }
}
