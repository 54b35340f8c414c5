//! How an offer would change the player's numbers.

use crate::ui::{
    images::icons::{BANE_COLOR, BOON_COLOR},
    widgets::rich_text::colored,
};
use ashroot_content::Attribute;
use ashroot_sim::{run::PlayerView, world::Player};
use strum::VariantArray;

#[derive(Clone, PartialEq)]
pub(super) struct AttributeChange {
    pub label: &'static str,
    pub before: String,
    /// Rich text.
    pub after: String,
    pub is_changed: bool,
}

/// The damage a second, the core attributes, and every other attribute that would change.
pub(super) fn attribute_changes(view: PlayerView, after: &Player) -> Vec<AttributeChange> {
    let before = view.player();
    let [old_output, new_output] = [before, after].map(|player| damage_per_second(player, view));
    let output = AttributeChange::new(
        "Damage a second",
        format!("{old_output:.1}"),
        format!("{new_output:.1}"),
        new_output > old_output,
    );
    let attributes = Attribute::VARIANTS.iter().filter_map(|&attribute| {
        let [old, new] = [before.attributes, after.attributes];
        let is_gain = attribute.is_improved_by(new.value(attribute) - old.value(attribute));
        let change =
            AttributeChange::new(attribute.label(), old.format(attribute), new.format(attribute), is_gain);
        (change.is_changed || Attribute::CORE.contains(&attribute)).then_some(change)
    });
    [output].into_iter().chain(attributes).collect()
}

impl AttributeChange {
    fn new(label: &'static str, before: String, after: String, is_gain: bool) -> Self {
        let is_changed = before != after;
        let after = match (is_changed, is_gain) {
            (false, _) => after,
            (true, true) => colored(BOON_COLOR, &after),
            // A loss has a mark too, for those who cannot tell red from green.
            (true, false) => colored(BANE_COLOR, &format!("(!) {after}")),
        };
        Self { label, before, after, is_changed }
    }
}

/// That of firing as fast as the weapon can, off the beat, with every projectile hitting.
fn damage_per_second(player: &Player, view: PlayerView) -> f32 {
    let attributes = &player.attributes;
    let pellets = player.gear.weapon(view.hero(), view.content()).pellets as f32;
    let projectiles = pellets * (1.0 + attributes.extra_projectiles * view.hero().split_damage);
    attributes.damage
        * projectiles
        * attributes.fire_rate
        * (1.0 + attributes.critical_chance)
        * attributes.off_beat_damage_factor()
}
