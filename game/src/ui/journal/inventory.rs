//! The journal's Inventory tab: everything that the player carries.

use super::entry::Entry;
use crate::{
    input::ButtonPrompts,
    ui::{
        descriptions::{card_writer, describe_lines, describe_synergy, describe_weapon, with_flavour},
        images::icon_cache::Icon,
        widgets::rich_text::with_keys,
    },
};
use ashroot_language::{StoredNames, tr};
use ashroot_sim::run::PlayerView;

pub(super) fn entries(view: PlayerView, prompts: ButtonPrompts) -> Vec<Entry> {
    let language = prompts.language;
    let content = view.content();
    let player = view.player();
    let inventory = &player.inventory;
    let names = StoredNames { language, content };
    let writer = card_writer(content, player, language);
    let entry = |folder, id: &str, title: &str, note: String, detail: String| {
        Entry::new(language.text(title), note, detail).with_icon(Icon::of(folder, id, content))
    };

    let weapon = view.weapon();
    let detail =
        with_flavour(describe_weapon(weapon, player.gear.affixes.as_ref(), writer), &weapon.about, language);
    let mut entries = vec![
        Entry::new(names.gear(view.weapon_name()), tr!(language, "kind-weapon"), detail)
            .with_icon(Icon::of("weapons", view.weapon_id(), content))
            .with_model(&weapon.prefab),
    ];
    let worn = player.augments.iter().map(|augment| ("kind-augment", augment.clone()));
    let engraved = player
        .gear
        .engravings
        .iter()
        .map(|engraving| ("kind-engraving", engraving.to_augment(&content.stats)));
    for (kind, augment) in worn.chain(engraved) {
        let detail =
            with_flavour(describe_lines(&writer.augment(&augment.effects)), &augment.rarity, language);
        entries.push(
            Entry::new(names.gear(&augment.name), tr!(language, kind), detail)
                .with_icon(Icon::Augment(augment)),
        );
    }
    for (id, count) in &inventory.items {
        let Some(item) = content.items.get(id) else { continue };
        let usage = if inventory.selected.as_ref() == Some(id) { "item-in-hand" } else { "item-in-pouch" };
        let effect = with_flavour(writer.item(item, 1), &item.about, language);
        let detail = format!("{effect}\n\n{}", with_keys(prompts, &tr!(language, usage)));
        entries.push(entry("items", id, &item.title, tr!(language, "factor", number = *count), detail));
    }
    for (id, &count) in &player.gear.boosts {
        let Some(boost) = content.items.get(id) else { continue };
        let detail = with_flavour(writer.item(boost, count), &boost.about, language);
        entries.push(entry("items", id, &boost.title, tr!(language, "kind-boost", count = count), detail));
    }
    for id in &player.gear.relics {
        let Some(relic) = content.relics.get(id) else { continue };
        let detail = with_flavour(describe_lines(&writer.effects(relic.effects())), &relic.about, language);
        entries.push(entry("relics", id, &relic.title, tr!(language, "kind-relic"), detail));
    }
    for (_, synergy) in view.synergies() {
        let detail = describe_synergy(synergy, writer, content, language);
        entries.push(
            Entry::new(language.text(&synergy.title), tr!(language, "kind-synergy"), detail)
                .with_icon(Icon::hud("synergy")),
        );
    }
    if let Some(id) = player.companion.as_ref().map(|companion| &companion.kind) {
        let companion = &content.companions[id];
        let note = tr!(language, "kind-companion");
        entries.push(
            entry("companions", id, &companion.title, note, language.text(&companion.about))
                .with_model(&companion.prefab),
        );
    }
    for (name, count) in [("amber", inventory.amber), ("key", inventory.keys), ("rune", inventory.runes)] {
        if count > 0 {
            let [title, detail] =
                [format!("counter-{name}"), format!("counter-{name}.about")].map(|id| tr!(language, id));
            entries.push(Entry::new(title, count.to_string(), detail).with_icon(Icon::hud(name)));
        }
    }
    entries
}
