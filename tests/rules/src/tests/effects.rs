//! Stats that are made of modifiers, conditions, counters and reactions.

use super::shot_types::WATER;
use crate::{
    fixtures,
    support::{Yard, edit_world, fights::*, give, play, player},
};
use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::{
    Content, Sources,
    augment::{Augment, Effect, Points},
    ron_text::parse,
};
use ashroot_core::{math::Vec3, seed::Seed};
use ashroot_level::loot::Offer;
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    input::Input,
    run::{Command, Run},
};

const NEAR: [f32; 2] = [0.5, 4.5];

/// The fixtures with one more stat, `test`, which has these fields.
pub fn load_with_stat(fields: &str) -> Result<Content, String> {
    let mut sources: Sources = fixtures::sources();
    sources.texts.insert("stats/test.ron".into(), format!(r#"(title: "Test", {fields})"#));
    ashroot_level::load_content(&sources).map_err(|errors| errors.to_string())
}

fn wear(run: &mut Run, amount: f32) {
    let effect = Effect { stat: "test".into(), amount, cost: Points(amount.signum() as i32) };
    run.command(&Command::Give(Offer::Augment(Augment::of_effects("", vec![effect])))).unwrap();
}

/// A run with dummies, whose player wears an amount of a stat with these fields.
fn wearing(fields: &str, amount: f32, dummy_positions: &[[f32; 2]]) -> Run {
    let mut run = dummies(Yard::from_content(&load_with_stat(fields).unwrap()), dummy_positions);
    wear(&mut run, amount);
    run
}

fn damage_when(condition: &str) -> String {
    format!("modifiers: [(attribute: Damage, when: [{condition}])]")
}

/// The damage of one shot at the first enemy, off the beat.
fn shot_damage(run: &mut Run, input: Input) -> f32 {
    let aim = aim_at_enemy(run, 0);
    damage_dealt(&shoot(run, Input { yaw: aim.yaw, pitch: aim.pitch, ..input }, 15), EnemyDamageSource::Shot)
        [0]
}

#[test]
fn an_airborne_bonus_holds_from_the_jump_to_the_landing() {
    let mut run = wearing(&damage_when("Airborne"), 40.0, &[AHEAD]);
    let damage_after = [(1, false), (5, true), (60, false)].map(|(ticks, jump)| {
        play(&mut run, ticks, Input { jump, ..look_north() });
        round(player(&run).attributes.damage)
    });
    assert_eq!(damage_after, [2.0, 2.8, 2.0]);
}

#[test]
fn a_bonus_by_distance_goes_by_where_the_enemy_is() {
    for (condition, expected) in [("Within(6)", [3.0, 2.0]), ("Beyond(6)", [2.0, 3.0])] {
        let damage = [NEAR, AHEAD].map(|position| {
            shot_damage(&mut wearing(&damage_when(condition), 50.0, &[position]), look_north())
        });
        assert_eq!(damage, expected, "{condition}");
    }
}

#[test]
fn a_bonus_can_ask_for_aiming_an_attacking_enemy_or_a_healthy_one() {
    for (condition, aim, expected) in [
        ("Aiming", true, 3.0),
        ("Aiming", false, 2.0),
        ("AgainstHealthAbove(0.9)", false, 3.0),
        ("AgainstAttacking", false, 2.0),
        ("AgainstElite", false, 2.0),
        ("FromBehind", false, 2.0),
        ("Without(event: Hurt, seconds: 1)", false, 3.0),
    ] {
        let mut run = wearing(&damage_when(condition), 50.0, &[AHEAD]);
        assert_eq!(shot_damage(&mut run, Input { aim, ..look_north() }), expected, "{condition}");
    }
}

#[test]
fn a_streak_grows_with_each_hit_and_ends_with_a_miss() {
    let mut run = wearing("modifiers: [(attribute: Damage, per: HitStreak)]", 50.0, &[AHEAD]);
    assert_eq!([(); 3].map(|()| shot_damage(&mut run, look_north())), [2.0, 3.0, 4.0]);
    shoot(&mut run, Input::default(), 15);
    assert_eq!(shot_damage(&mut run, look_north()), 2.0);
}

#[test]
fn a_reaction_can_execute_an_enemy_and_its_cost_in_blood_never_kills() {
    let reactions = parse("test", "[(on: Hit, deed: Execute), (on: Kill, deed: Bleed(50))]").unwrap();
    let mut run = dummies(Yard::new().hero(|hero| hero.reactions = reactions), &[AHEAD]);
    let aim = aim_at_enemy(&run, 0);
    shoot(&mut run, aim, 20);
    assert_eq!((run.world().enemies.len(), player(&run).health), (0, 1.0));
}

#[test]
fn a_bonus_against_the_slowed_begins_with_the_hit_after_the_one_that_slows() {
    let mut run = wearing(&damage_when("AgainstSlowed"), 100.0, &[AHEAD]);
    let damage = [0, WATER, 0].map(|shot_type| shot_damage(&mut run, Input { shot_type, ..look_north() }));
    assert_eq!(damage, [2.0, 3.0, 4.0]);
}

#[test]
fn a_bonus_at_low_health_comes_and_goes_with_the_health() {
    let mut run = wearing(&damage_when("HealthBelow(0.5)"), 100.0, &[AHEAD]);
    let damage = [0.6, 0.4, 1.0].map(|share| {
        run.command(&Command::SetHealth(share)).unwrap();
        shot_damage(&mut run, look_north())
    });
    assert_eq!(damage, [2.0, 4.0, 2.0]);
}

#[test]
fn a_bonus_on_the_beat_is_for_that_shot_alone() {
    let mut run = wearing("modifiers: [(attribute: Critical, when: [OnBeat])]", 100.0, &[AHEAD]);
    assert_eq!(shot_damage(&mut run, look_north()), 2.0);
    let aim = aim_at_enemy(&run, 0);
    play_until(&mut run, aim, |run| run.world().now.0 % BEAT == BEAT - 1);
    let events = [play(&mut run, 1, Input { fire: true, ..aim }), play(&mut run, 15, aim)].concat();
    assert_eq!(damage_dealt(&events, EnemyDamageSource::Critical), [5.0]);
}

#[test]
fn a_bonus_after_an_event_lasts_for_its_seconds_and_survives_a_save() {
    let mut run = wearing(&damage_when("After(event: Dash, seconds: 1)"), 50.0, &[AHEAD]);
    play(&mut run, 2, Input { dash: true, ..look_north().moving(Vec3::x()) });
    edit_world(&mut run, |world| *world = ron::from_str(&ron::to_string(world).unwrap()).unwrap());
    let damage_after = [50, 15].map(|ticks| {
        play(&mut run, ticks, look_north());
        player(&run).attributes.damage
    });
    assert_eq!(damage_after, [3.0, 2.0]);
}

#[test]
fn a_counter_multiplies_its_modifier() {
    let mut run = wearing("modifiers: [(attribute: Damage, per: StoredDash)]", 25.0, &[AHEAD]);
    assert_eq!(player(&run).attributes.damage, 3.0);
    play(&mut run, 2, Input { dash: true, ..look_north().moving(Vec3::x()) });
    assert_eq!(player(&run).attributes.damage, 2.5);
}

#[test]
fn stacks_add_up_to_their_limit_and_run_out_together() {
    let surge = r#"Surge(bonus: (stat: "attack_damage", amount: 1), seconds: 2, stacks: 3)"#;
    let mut run =
        wearing(&format!("bounds: (min: 0, max: 99), reactions: [(on: Hit, deed: {surge})]"), 50.0, &[AHEAD]);
    assert_eq!([(); 5].map(|()| shot_damage(&mut run, look_north())), [2.0, 3.0, 4.0, 5.0, 5.0]);
    play(&mut run, 120, look_north());
    assert_eq!(player(&run).attributes.damage, 2.0);
}

#[test]
fn a_reaction_can_wait_for_every_third_event() {
    let reaction = "(on: Hit, every: 3, deed: Arc(targets: 1, damage: 1))";
    let mut run =
        wearing(&format!("bounds: (min: 0, max: 99), reactions: [{reaction}]"), 5.0, &[AHEAD, [4.5, -0.5]]);
    let lost = [(); 6].map(|()| {
        shot_damage(&mut run, look_north());
        enemy_health_lost(&run)[1]
    });
    assert_eq!(lost, [0.0, 0.0, 5.0, 5.0, 5.0, 10.0]);
}

#[test]
fn lifesteal_heals_its_share_of_every_pellet_and_stops_at_the_bounds_of_its_stat() {
    let fields = "bounds: (min: 0, max: 20), reactions: [(on: Hit, cooldown: 0, deed: Lifesteal(1))]";
    for (amount, share) in [(10.0, 0.1), (50.0, 0.2)] {
        let mut run = wearing(fields, amount, &[NEAR]);
        give(&mut run, "shotgun");
        run.command(&Command::SetHealth(0.5)).unwrap();
        shot_damage(&mut run, look_north());
        assert_eq!(round(player(&run).health - 10.0), round(enemy_health_lost(&run)[0] * share));
    }
}

#[test]
fn a_dash_that_costs_mana_takes_what_there_is_and_is_never_refused() {
    let mut run =
        wearing("bounds: (min: -9, max: 0), reactions: [(on: Dash, deed: Mana(-1))]", -7.0, &[AHEAD]);
    let mana_after = [Vec3::x(), -Vec3::x()].map(|direction| {
        play(&mut run, 20, look_north());
        assert!(
            play(&mut run, 1, Input { dash: true, ..look_north().moving(direction) })
                .contains(&Event::Dashed { player: player(&run).id })
        );
        round(player(&run).mana)
    });
    assert_eq!(mana_after, [3.0, 0.0]);
}

#[test]
fn the_best_attributes_count_the_gains_that_can_hold_at_once_and_the_losses_that_come_with_them() {
    let fields =
        "modifiers: [(amount: 1, when: [StandingStill]), (amount: 2, when: [Airborne]), (when: [Within(5)]),
        (attribute: FireRate, amount: -0.5, when: [Moving]), (amount: -1, when: [Beyond(9)])]";
    let run = wearing(fields, 50.0, &[AHEAD]);
    let [plain, best] = [player(&run).plain_attributes(), player(&run).best_attributes()];
    assert_eq!([plain.damage, plain.fire_rate], [2.0, 4.0]);
    assert_eq!([best.damage, best.fire_rate], [2.0 * 2.0 * 1.5, 3.0]);
}

#[test]
fn shots_can_fall_short_and_potions_can_fail() {
    let mut run = wearing(
        "modifiers: [(attribute: Range), (attribute: PotionHealing, amount: 1.25)]",
        -80.0,
        &[[0.5, -9.5]],
    );
    shoot(&mut run, look_north(), 60);
    run.command(&Command::SetHealth(0.5)).unwrap();
    give(&mut run, "potion");
    assert_eq!((enemy_health_lost(&run)[0], player(&run).health), (0.0, 10.0));
}

#[test]
fn heroes_weapons_and_relics_have_the_same_effects_as_stats() {
    let modifiers = || parse("test", "[(attribute: Damage, amount: 50, when: [StandingStill])]").unwrap();
    let mut yard = Yard::new().hero(|hero| hero.modifiers = modifiers());
    yard.content.weapons.get_mut("revolver").unwrap().modifiers = modifiers();
    yard.content.relics.get_mut("dash_fire").unwrap().modifiers = modifiers();
    let mut run = dummies(yard, &[AHEAD]);
    give(&mut run, "dash_fire");
    assert_eq!(shot_damage(&mut run, look_north()), 5.0);
    play(&mut run, 5, look_north().moving(Vec3::x()));
    assert_eq!(player(&run).attributes.damage, 2.0);
}

#[test]
fn the_bot_jumps_and_dashes_when_a_bonus_rewards_that() {
    let count_moves = |condition: &str| {
        let mut run = wearing(&damage_when(condition), 50.0, &[AHEAD]);
        let mut bot = Bot::new(Skill::Average, Seed(1));
        let events: Vec<Event> = (0..200)
            .flat_map(|_| {
                let input = bot.input(run.first_view());
                play(&mut run, 1, input)
            })
            .collect();
        [
            |event: &&Event| matches!(event, Event::Jumped { .. }),
            |event: &&Event| matches!(event, Event::Dashed { .. }),
        ]
        .map(|is_move| events.iter().filter(is_move).count() >= 2)
    };
    assert_eq!(count_moves("StandingStill"), [false, false]);
    assert_eq!(count_moves("Airborne"), [true, false]);
    assert_eq!(count_moves("After(event: Dash, seconds: 1)"), [false, true]);
}

#[test]
fn a_stat_that_could_not_do_what_it_says_is_refused_with_the_cause() {
    let one_sided = |reaction: &str| format!("bounds: (min: 0, max: 9), reactions: [{reaction}]");
    for (fields, cause) in [
        (String::new(), "needs a modifier or a reaction"),
        ("modifiers: [(attribute: Speed, when: [AgainstBurning])]".into(), "only with the attribute Damage"),
        ("modifiers: [(attribute: Defense, when: [OnBeat])]".into(), "attribute of a shot"),
        ("modifiers: [(attribute: Health, when: [Airborne])]".into(), "Health cannot have a condition"),
        ("modifiers: [()], bounds: (min: 1, max: 9)".into(), "begins with 0"),
        (r#"modifiers: [()], rune: "0,0 1;""#.into(), r#""1" is no point"#),
        ("reactions: [()]".into(), "either a boon or a bane"),
        ("modifiers: [(when: [Beyond(20), Within(5)])]".into(), "can never hold at once"),
        ("modifiers: [(when: [Airborne, Airborne])]".into(), "Airborne is listed twice"),
        ("modifiers: [(amount: -1)]".into(), "more of a stat has to be better"),
        (one_sided(r#"(deed: Surge(bonus: (stat: "test", amount: 1), seconds: 2))"#), "cannot give itself"),
        (one_sided("(on: Kill, deed: Lifesteal(1))"), "takes its health from a hit"),
        (one_sided("(cooldown: 0, deed: Blast(radius: 1, damage: 1))"), "needs a cooldown"),
        (one_sided("(on: Dash, when: [Within(3)])"), "is about an enemy"),
        (one_sided(r#"(deed: Item("orb"))"#), "no number that could grow"),
    ] {
        let error = load_with_stat(&fields).unwrap_err();
        assert!(error.contains("stats/test.ron") && error.contains(cause), "{fields}: {error}");
    }
}
