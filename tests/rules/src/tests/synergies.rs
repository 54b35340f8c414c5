//! What two relics, or a relic and a weapon, do together.

use crate::{
    fixtures,
    support::{Yard, fights::*, give, player},
};
use ashroot_content::Content;

fn load_with_synergy(pair: &str) -> Result<Content, String> {
    let mut sources = fixtures::sources();
    let text = format!(r#"(title: "Test", {pair}, modifiers: [(attribute: Speed, amount: 50)])"#);
    sources.texts.insert("synergies/test.ron".into(), text);
    ashroot_level::load_content(&sources).map_err(|errors| errors.to_string())
}

/// The player's speed after each gift.
fn speeds(pair: &str, gifts: &[&str]) -> Vec<f32> {
    let mut run = dummies(Yard::from_content(&load_with_synergy(pair).unwrap()), &[AHEAD]);
    let give_one = |id: &&str| {
        give(&mut run, id);
        round(player(&run).attributes.speed)
    };
    gifts.iter().map(give_one).collect()
}

#[test]
fn a_synergy_needs_both_of_its_relics() {
    assert_eq!(speeds(r#"relics: ["dash_fire", "miss_fire"]"#, &["miss_fire", "dash_fire"]), [9.0, 13.5]);
}

#[test]
fn a_synergy_with_a_weapon_ends_when_another_is_taken() {
    let pair = r#"relics: ["dash_fire"], weapons: ["rifle"]"#;
    assert_eq!(speeds(pair, &["dash_fire", "rifle", "shotgun"]), [9.0, 13.5, 9.0]);
}

#[test]
fn a_synergy_that_is_not_a_pair_is_refused_with_the_cause() {
    for (pair, cause) in [
        (r#"relics: ["dash_fire"]"#, "two different relics"),
        (r#"relics: ["dash_fire", "dash_fire"]"#, "two different relics"),
        (r#"relics: ["dash_fire", "mis_fire"]"#, "miss_fire"),
    ] {
        let error = load_with_synergy(pair).unwrap_err();
        assert!(error.contains("synergies/test.ron") && error.contains(cause), "{error}");
    }
}
