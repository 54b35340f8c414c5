//! The journal's Feats and Found tabs: what the player has done and discovered over all runs.

use super::entry::Entry;
use crate::ui::{
    descriptions::{describe_rewards, describe_synergy},
    images::icon_cache::Icon,
    menu_context::MenuContext,
};
use ashroot_content::{Table, title_of};
use ashroot_language::{CardWriter, tr};

pub(super) fn feats(context: &MenuContext) -> Vec<Entry> {
    let &MenuContext { content, language, save_listing, .. } = context;
    let mut entries = Vec::new();
    for (id, feat) in content.feats.iter() {
        let mut detail = CardWriter::new(content).in_language(language).feat_task(&feat.task);
        let rewards = describe_rewards(feat, content, language);
        if !rewards.is_empty() {
            detail += &format!("\n\n{}", tr!(language, "feat-unlocks", rewards = rewards));
        }
        let note = if save_listing.profile.feats.contains(id) {
            tr!(language, "feat-is-done")
        } else {
            String::new()
        };
        entries.push(
            Entry::new(language.text(&feat.title), note, detail).with_icon(Icon::of("feats", id, content)),
        );
    }
    entries
}

pub(super) fn discoveries(context: &MenuContext) -> Vec<Entry> {
    let &MenuContext { content, language, save_listing, .. } = context;
    let mut entries = vec![
        folder_entry(context, "realms", &content.realms, |realm| &realm.title),
        folder_entry(context, "enemies", &content.enemies, |enemy| &enemy.title)
            .with_icon(Icon::hud("enemy")),
        folder_entry(context, "elites", &content.elites, |elite| &elite.title),
        folder_entry(context, "patterns", &content.patterns, |_| "").with_icon(Icon::hud("bullets")),
        folder_entry(context, "hazards", &content.hazards, |_| "").with_icon(Icon::hud("snared")),
        folder_entry(context, "weapons", &content.weapons, |weapon| &weapon.title),
        folder_entry(context, "items", &content.items, |item| &item.title),
        folder_entry(context, "relics", &content.relics, |relic| &relic.title),
        folder_entry(context, "companions", &content.companions, |companion| &companion.title),
        folder_entry(context, "synergies", &content.synergies, |synergy| &synergy.title)
            .with_icon(Icon::hud("synergy")),
    ];
    let writer = CardWriter::new(content).in_language(language);
    for (_, synergy) in
        content.synergies.iter().filter(|(id, _)| save_listing.profile.has_found("synergies", id))
    {
        let detail = describe_synergy(synergy, writer, content, language);
        entries.push(
            Entry::new(language.text(&synergy.title), tr!(language, "kind-synergy"), detail)
                .with_icon(Icon::of("relics", &synergy.relics[0], content)),
        );
    }
    entries
}

/// Lists what has been found of one folder of content. Where `title` is empty, a title is made from the id.
fn folder_entry<T>(
    context: &MenuContext,
    folder: &str,
    definitions: &Table<T>,
    title: fn(&T) -> &str,
) -> Entry {
    let language = context.language;
    let found = Vec::from_iter(
        definitions.iter().filter(|(id, _)| context.save_listing.profile.has_found(folder, id)),
    );
    let titles = found.iter().map(|(id, definition)| match title(definition) {
        "" => language.text(&title_of(id)),
        title => language.text(title),
    });
    let detail = if found.is_empty() { tr!(language, "found-none") } else { language.list(titles) };
    let note = tr!(language, "number-of", number = found.len(), count = definitions.len());
    let icon = found.first().map_or(Icon::hud("unknown"), |(id, _)| Icon::of(folder, id, context.content));
    Entry::new(tr!(language, format!("found-{folder}")), note, detail).with_icon(icon)
}
