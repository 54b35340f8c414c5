//! The proofs that attacks can be dodged and have to be, and how the bot copes with the same attacks.

use crate::support::{Yard, classic, player};
use ashroot_bot::{
    bot::{Bot, Skill},
    proof::{Proof, ProofResult, SpecialAttackNode},
};
use ashroot_content::ron_text::parse;
use ashroot_core::seed::Seed;
use ashroot_sim::event::Event;

/// A wall of bullets from one side of the yard to the other, too high to jump.
const WALL: &str = "formation: Wall, bullets: (min: 100, max: 100), spread: (min: 60, max: 60),
    gap: (min: 0, max: 0), tiers: 4, rise: 0.8, radius: 0.4";

fn yard() -> Yard {
    Yard::new().room(|room| room.tree_areas.clear())
}

/// Adds a pattern, given the RON of its fields but for the wind-up.
fn with_pattern(mut yard: Yard, id: &str, fields: &str) -> Yard {
    yard.content.patterns.insert(id.into(), parse(id, &format!("(wind_up: 0.5, {fields})")).unwrap());
    yard
}

/// Proves the yard's first special attack, or else its pattern `"test"`.
fn prove(yard: Yard, rolls: u32) -> String {
    let run = yard.run();
    let content = run.content();
    let room = &content.rooms["yard"];
    let setup = classic(1, "normal");
    let proof = match SpecialAttackNode::all(content).first() {
        Some(attack) => Proof::of_special_attack(content, room, &setup, attack),
        None => Proof::new(content, room, &setup, "test"),
    };
    let proof = proof.unwrap();
    (0..rolls).map(|roll| proof.roll(roll)).sum::<ProofResult>().to_string()
}

#[track_caller]
fn check(yard: Yard, verdict: &str) {
    let result = prove(yard, 2);
    assert!(result.starts_with(verdict), "{result}");
}

#[track_caller]
fn check_group(group: &str, verdict: &str) {
    check(with_pattern(yard(), "test", &format!("groups: [({group})]")), verdict);
}

#[track_caller]
fn check_attack(node: &str, verdict: &str) {
    check(yard().define_enemy("test", node), verdict);
}

/// The usual hero dodges even the hardest lasers, rushes and quakes that their fields allow. This one does not.
fn yard_with_slow_hero() -> Yard {
    yard().hero(|hero| {
        hero.run_speed = 2.0;
        hero.dash.charges = 0;
    })
}

#[test]
fn a_wall_without_a_gap_is_fair_only_if_a_dash_passes_it() {
    check_group(WALL, "Fair");
    check_group(&format!("{WALL}, class: Heavy"), "Unfair");
}

#[test]
fn the_dodger_finds_the_gap_in_a_heavy_wall() {
    let wall = WALL.replace("gap: (min: 0, max: 0)", "gap: (min: 3, max: 3)").replace("60", "12");
    check_group(&format!("{wall}, class: Heavy"), "Fair");
}

#[test]
fn the_dodger_never_breaks_a_bullet() {
    let walls = format!("{WALL}, volleys: (min: 12, max: 12), interval: (min: 0.3, max: 0.3)");
    check_group(&format!("{walls}, class: Breakable"), "Unfair");
}

#[test]
fn rain_is_fair_only_if_it_leaves_room() {
    let rain = "formation: Rain, volleys: (min: 30, max: 30), interval: (min: 0.1, max: 0.1)";
    check_group(&format!("{rain}, bullets: (min: 4, max: 4), size: (min: 6, max: 6)"), "Fair");
    check_group(
        &format!("{rain}, bullets: (min: 300, max: 300), size: (min: 14, max: 14), radius: 1"),
        "Unfair",
    );
}

#[test]
fn an_arc_hits_a_player_who_stands_where_it_comes_down() {
    let arc = "formation: Fan, bullets: (min: 1, max: 1), gravity: 9";
    check_group(&format!("{arc}, aim: Lob"), "Fair");
    check_group(&format!("{arc}, pitch: 60, speed: (min: 8.5, max: 8.5)"), "Fair");
    check_group("formation: Fan, bullets: (min: 1, max: 1), pitch: 60", "Harmless");
}

#[test]
fn a_ring_with_a_hole_hits_a_player_who_stands_in_its_rim() {
    check_group("formation: Ring, plane: Facing, bullets: (min: 24, max: 24)", "Fair");
    check_group("formation: Tunnel, bullets: (min: 16, max: 16), volleys: (min: 5, max: 5)", "Fair");
    check_group("formation: Ring, plane: Facing, lift: 6", "Harmless");
}

#[test]
fn a_flat_volley_that_passes_on_both_sides_is_harmless() {
    check_group("formation: Fan, bullets: (min: 2, max: 2), spread: (min: 60, max: 60)", "Harmless");
}

#[test]
fn a_bullet_that_flies_overhead_is_judged_by_those_that_it_fires() {
    let carrier = "formation: Fan, bullets: (min: 1, max: 1), lift: 5";
    let fan = "(formation: Fan, bullets: (min: 5, max: 5), spread: (min: 60, max: 60))";
    check_group(carrier, "Harmless");
    check_group(&format!("{carrier}, stages: [Wait(0.5), Fire([{fan}]), Vanish]"), "Fair");
}

#[test]
fn bullets_that_stop_and_aim_anew_are_fair() {
    let stages = "Speed(to: 0, seconds: 1), Wait(0.5), Aim(0), Speed(to: 12)";
    check_group(&format!("formation: Ring, bullets: (min: 24, max: 24), stages: [{stages}]"), "Fair");
}

#[test]
fn the_dodger_walks_round_bullets_at_rest() {
    let rain = "formation: Rain, bullets: (min: 20, max: 20), size: (min: 8, max: 8), class: Heavy";
    check_group(&format!("{rain}, volleys: (min: 6, max: 6), stages: [Land]"), "Fair");
}

#[test]
fn the_dodger_learns_of_a_change_of_course_only_after_250_ms() {
    // Rows of bullets wait overhead, and then drop on all the ground within reach. Only a timely dash is safe.
    let ceiling = |speed: u32| {
        format!(
            "formation: Rain, bullets: (min: 300, max: 300), size: (min: 9, max: 9), radius: 1,
            stages: [Speed(to: 0), Wait(0.75), Speed(to: {speed})]"
        )
    };
    check_group(&ceiling(12), "Fair");
    check_group(&ceiling(40), "Unfair");
}

#[test]
fn the_rolls_reach_both_ends_of_the_rank_and_a_failure_names_it() {
    for (is_hard, failure) in
        [("rank > 0.99", "roll 0 (rank 1) from"), ("rank < 0.3", "roll 1 (rank 0.25) from")]
    {
        let stages = format!(
            r#"groups: [(formation: Fan, bullets: (min: 1, max: 1))],
            stages: [Repeat(times: "{is_hard}", stages: [Fire([({WALL}, class: Heavy)])])]"#
        );
        let mut yard = with_pattern(yard(), "test", &stages);
        yard.content.difficulties.get_mut("normal").unwrap().rank = 0.25;
        let result = prove(yard, 2);
        assert!(result.starts_with("Unfair: 1 of 2") && result.contains(failure), "{result}");
    }
}

#[test]
fn the_ranges_of_a_fired_pattern_are_put_at_their_ends_too() {
    let wall = WALL.replace("gap: (min: 0, max: 0)", "gap: (min: 0, max: 30)");
    let yard = with_pattern(yard(), "wall", &format!("groups: [({wall}, class: Heavy)]"));
    let result = prove(with_pattern(yard, "test", r#"stages: [FirePattern("wall")]"#), 1);
    assert!(result.contains("No way was found through roll 0 from the open"), "{result}");
}

#[test]
fn a_pattern_at_the_limits_of_a_firing_gets_a_verdict() {
    let cloud =
        "(formation: Sphere, bullets: (min: 300, max: 300), speed_factor: 0.01, lifetime: 20, lift: 12)";
    let group = format!(
        "formation: Ring, bullets: (min: 100, max: 100), volleys: (min: 500, max: 500), speed_factor: 0.01,
        interval: (min: 0.1, max: 0.1), lifetime: 20, lift: 12, stages: [Wait(5), Fire([{cloud}])]"
    );
    let result = prove(with_pattern(yard(), "test", &format!("groups: [({group})]")), 1);
    assert!(result.starts_with("Unproved") && result.contains("fire fewer bullets"), "{result}");
}

#[test]
fn each_kind_of_special_attack_is_fair_by_default() {
    for node in ["Lob(())", "Laser(())", "PatrolLaser(())", "Rush(())", "Quake(())"] {
        check_attack(node, "Fair");
    }
}

#[test]
fn wide_bombs_that_outlast_the_dashes_are_unfair() {
    check_attack("Lob((bombs: 20, interval: 0.1, flight: 0.5, swell: 0.2, radius: 6))", "Unfair");
}

#[test]
fn fast_beams_that_are_too_high_to_jump_are_unfair() {
    let yard = yard_with_slow_hero().hero(|hero| hero.jump_height = 1.0);
    check(yard.define_enemy("test", "Laser((wind_up: 0.8, seconds: 10, sweep: 60, beams: 8))"), "Unfair");
}

#[test]
fn a_rush_is_unfair_if_its_lane_cannot_be_left_once_it_is_fixed() {
    let yard = yard_with_slow_hero().define_enemy("test", "Rush((wind_up: 5, speed: 30))");
    check(yard.edit_enemy("test", |enemy| enemy.radius = 2.5), "Unfair");
}

#[test]
fn a_quake_is_unfair_if_no_safe_zone_can_be_reached() {
    check(yard_with_slow_hero().define_enemy("test", "Quake((wind_up: 2, havens: 1))"), "Unfair");
}

#[test]
fn each_distinct_special_attack_of_a_tree_has_a_name_of_its_own() {
    let tree = "Sequence([Laser(()), Random([Laser(()), Laser((beams: 2)), Quake(())])])";
    let content = yard().define_enemy("test", tree).content;
    let names: Vec<String> = SpecialAttackNode::all(&content).iter().map(SpecialAttackNode::name).collect();
    assert_eq!(names, ["behaviors/test:laser", "behaviors/test:laser2", "behaviors/test:quake"]);
}

#[test]
fn the_bot_avoids_most_rain_bullets_at_rest_and_heavy_bullets() {
    let rain = "formation: Rain, bullets: (min: 12, max: 12), size: (min: 5, max: 5), radius: 0.3";
    let mines =
        "formation: Ring, bullets: (min: 30, max: 30), stages: [Wait(\"rand(0.5, 2)\"), Speed(to: 0)]";
    let heavy = "formation: Fan, bullets: (min: 7, max: 7), spread: (min: 60, max: 60), class: Heavy";
    for group in [rain, mines, heavy] {
        let yard = yard().pattern(group).hero(|hero| hero.health = 1000.0);
        let yard = yard.enemies(&[[0.5, -3.5]], r#"Fire("test")"#);
        let mut run = yard.edit_enemy("test", |enemy| enemy.health = 1e5).run();
        let mut bot = Bot::new(Skill::Average, Seed(1));
        // That is time for about 70 volleys.
        let mut volleys = 0;
        for _ in 0..3600 {
            run.tick(&[bot.input(run.first_view())]);
            volleys += run.events().iter().filter(|event| matches!(event, Event::Volley { .. })).count();
        }
        let hits = player(&run).run_stats.hits_taken;
        assert!(volleys > 50 && hits < 20, "{hits} hits from {volleys} volleys of {group}");
    }
}
