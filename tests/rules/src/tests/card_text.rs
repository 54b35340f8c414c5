//! The text that is written from a stat's data.

use super::effects::load_with_stat;
use ashroot_language::CardWriter;

#[test]
fn a_card_gives_the_numbers_that_the_rules_play() {
    let boon = |reaction: &str| format!("bounds: (min: 0, max: 50), reactions: [{reaction}]");
    for (fields, amount, expected, is_gain) in [
        ("modifiers: [(when: [Airborne])]".into(), 40.0, "+40% Damage while airborne", true),
        (
            "modifiers: [(when: [Moving, Within(4)])]".into(),
            5.0,
            "+5% Damage while moving and within 4 m",
            true,
        ),
        ("modifiers: [(attribute: Spread, amount: -0.5)]".into(), -7.0, "+3.5\u{b0} Spread", false),
        (
            "modifiers: [(per: Relic, when: [Beyond(9)])], bounds: (min: -5, max: 5)".into(),
            -8.0,
            "-5% Damage for each relic beyond 9 m",
            false,
        ),
        (
            boon("(on: Kill, deed: Blast(radius: 5, damage: 0.5))"),
            7.0,
            "On a kill: 7 damage to all within 5 m",
            true,
        ),
        (boon("(cooldown: 0, deed: Lifesteal(0.01))"), 4.5, "On a hit: heal 0.045% of its damage", true),
        (boon("(every: 12, deed: Heal(1))"), 2.0, "Every 12th hit: regain 2 health (once in 0.1 s)", true),
        (
            boon(r#"(on: Graze, chance: 0.02, cooldown: 3, deed: Afflict(shot_type: "water", radius: 4))"#)
                + ", grows: Chance",
            10.0,
            "On a graze: slow all within 4 m by 45% for 3 s (20% chance, once in 3 s)",
            true,
        ),
        (
            boon(r#"(on: Hurt, deed: Surge(bonus: (stat: "flow", amount: 1), seconds: 2, stacks: 3))"#),
            4.0,
            "When you are hurt: +4% Flow for 2 s, up to 3 times over",
            true,
        ),
        (
            "bounds: (min: -9, max: 0), reactions: [(on: Dash, deed: Mana(-1))]".into(),
            -2.0,
            "On a dash: lose 2 mana",
            false,
        ),
    ] {
        let content = load_with_stat(&fields).unwrap();
        // The reader does double damage.
        let lines = CardWriter::new(&content).with_damage_factor(2.0).stat("test", amount);
        assert_eq!((lines[0].text.as_str(), lines[0].is_gain), (expected, is_gain));
    }
}
