//! The journal's Inventory tab: everything that the player carries.

use super::entry::Entry;
use crate::{
    input::ButtonPrompts,
    ui::{
        descriptions::{card_writer, describe_lines, describe_weapon, with_flavour},
        images::portraits::PortraitSubject,
        widgets::rich_text::with_keys,
    },
};
use ashroot_level::loot::Offer;
use ashroot_sim::run::PlayerView;

pub(super) fn entries(view: PlayerView, prompts: ButtonPrompts) -> Vec<Entry> {
    let content = view.content();
    let player = view.player();
    let inventory = &player.inventory;

    let weapon = view.weapon();
    let writer = card_writer(content, player);
    let weapon_detail =
        format!("{}\n\n{}", weapon.about, describe_weapon(weapon, player.gear.affixes.as_ref(), writer));
    let mut entries =
        vec![Entry::new(view.weapon_name(), "Weapon", weapon_detail).with_model(&weapon.prefab)];

    for augment in &player.augments {
        let detail = format!("{}\n\n{}", augment.rarity, describe_lines(&writer.augment(&augment.effects)));
        let icon = PortraitSubject::Icon(Offer::Augment(augment.clone()));
        entries.push(Entry::new(&augment.name, "Augment", detail).with_portrait(icon));
    }
    for engraving in &player.gear.engravings {
        let detail = describe_lines(&writer.augment(engraving.effects()));
        let icon = PortraitSubject::Icon(Offer::Augment(engraving.to_augment(&content.stats)));
        entries.push(Entry::new(&engraving.name(&content.stats), "Engraving", detail).with_portrait(icon));
    }
    for (id, count) in &inventory.items {
        let Some(item) = content.items.get(id) else { continue };
        let is_selected = inventory.selected.as_ref() == Some(id);
        let usage =
            if is_selected { "It is in hand: {use} uses it." } else { "{next_item} takes it in hand." };
        let detail =
            format!("{}\n\n{}", with_flavour(writer.item(item, 1), &item.about), with_keys(prompts, usage));
        entries.push(Entry::new(&item.title, format!("\u{d7}{count}"), detail).with_model(&item.prefab));
    }
    for (id, count) in &player.gear.boosts {
        let Some(boost) = content.items.get(id) else { continue };
        entries.push(
            Entry::new(
                &boost.title,
                format!("Boost \u{d7}{count}"),
                with_flavour(writer.item(boost, *count), &boost.about),
            )
            .with_model(&boost.prefab),
        );
    }
    for id in &player.gear.relics {
        let Some(relic) = content.relics.get(id) else { continue };
        let icon = PortraitSubject::Icon(Offer::Relic(id.clone()));
        let detail = with_flavour(describe_lines(&writer.effects(relic.effects())), &relic.about);
        entries.push(Entry::new(&relic.title, "Relic", detail).with_portrait(icon));
    }
    if let Some(companion) = &view.player().companion {
        let definition = &content.companions[&companion.kind];
        entries.push(
            Entry::new(&definition.title, "Companion", &definition.about).with_model(&definition.prefab),
        );
    }
    let counters = [
        ("Amber", inventory.amber, "Spend it at shops and forges.", "amber"),
        ("Keys", inventory.keys, "Each opens one locked door of this floor.", "key"),
        ("Runes", inventory.runes, "Together, they break the seal on the boss's door.", "rune"),
    ];
    for (title, count, detail, prefab_id) in counters {
        if count > 0 {
            entries.push(Entry::new(title, count.to_string(), detail).with_model(prefab_id));
        }
    }
    entries
}
