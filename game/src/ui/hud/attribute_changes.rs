//! How an offer would change the player's numbers.

use crate::ui::descriptions::gain_or_loss;
use ashroot_content::{Attribute, augment::Attributes};
use ashroot_language::{CardWriter, Decimal, Language, tr};
use ashroot_sim::{run::PlayerView, world::Player};
use strum::VariantArray;

#[derive(Clone, PartialEq)]
pub(super) struct AttributeChange {
    pub label: String,
    pub before: String,
    /// Rich text.
    pub after: String,
    pub is_changed: bool,
}

/// The damage a second, the core attributes, and every other attribute that would change. Conditions count only in
/// the row of the best damage, which is there if there are any.
pub(super) fn attribute_changes(
    view: PlayerView,
    after: &Player,
    language: &Language,
) -> Vec<AttributeChange> {
    let players = [view.player(), after];
    let writer = CardWriter::new(view.content()).in_language(language);
    let output = |label: &str, attributes_of: fn(&Player) -> Attributes| {
        let [old, new] = players.map(|player| damage_per_second(player, &attributes_of(player), view));
        let [before, after] = [old, new].map(|damage| tr!(language, "unit", number = Decimal(damage, 1)));
        AttributeChange::new(tr!(language, label), before, after, new > old)
    };
    let plain = output("damage-a-second", Player::plain_attributes);
    let best = Some(output("best-damage", Player::best_attributes))
        .filter(|best| (&best.before, &best.after) != (&plain.before, &plain.after));
    let [old, new] = players.map(Player::plain_attributes);
    let attributes = Attribute::VARIANTS.iter().filter_map(|&attribute| {
        let is_gain = attribute.is_improved_by(new.value(attribute) - old.value(attribute));
        let [before, after] = [&old, &new].map(|attributes| writer.attribute_value(attributes, attribute));
        let change = AttributeChange::new(language.text(attribute.label()), before, after, is_gain);
        (change.is_changed || Attribute::CORE.contains(&attribute)).then_some(change)
    });
    [plain].into_iter().chain(best).chain(attributes).collect()
}

impl AttributeChange {
    fn new(label: String, before: String, after: String, is_gain: bool) -> Self {
        let is_changed = before != after;
        let after = if is_changed { gain_or_loss(&after, is_gain) } else { after };
        Self { label, before, after, is_changed }
    }
}

/// That of firing as fast as the weapon can, off the beat, with every projectile hitting.
fn damage_per_second(player: &Player, attributes: &Attributes, view: PlayerView) -> f32 {
    let pellets = player.gear.weapon(view.hero(), view.content()).pellets as f32;
    let projectiles = pellets * (1.0 + attributes.extra_projectiles * view.hero().split_damage);
    attributes.damage
        * projectiles
        * attributes.fire_rate
        * (1.0 + attributes.critical_chance)
        * attributes.off_beat_damage_factor()
}
