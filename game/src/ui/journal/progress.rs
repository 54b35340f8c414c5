//! The journal's Feats and Found tabs: what the player has done and discovered over all runs.

use super::entry::Entry;
use ashroot_content::{Content, Table, title_of};
use ashroot_save::Profile;

pub(super) fn feats(content: &Content, profile: &Profile) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (id, feat) in content.feats.iter() {
        let task = feat.task.describe(content);
        let rewards = feat.rewards(content);
        let note = if profile.feats.contains(id) { "Done" } else { "" };
        let detail =
            if rewards.is_empty() { format!("{task}.") } else { format!("{task}.\n\nUnlocks: {rewards}.") };
        entries.push(Entry::new(&feat.title, note, detail));
    }
    entries
}

pub(super) fn discoveries(content: &Content, profile: &Profile) -> Vec<Entry> {
    vec![
        folder_entry(profile, "realms", &content.realms, |realm| &realm.title),
        folder_entry(profile, "enemies", &content.enemies, |enemy| &enemy.title),
        folder_entry(profile, "elites", &content.elites, |_| ""),
        folder_entry(profile, "patterns", &content.patterns, |_| ""),
        folder_entry(profile, "hazards", &content.hazards, |_| ""),
        folder_entry(profile, "weapons", &content.weapons, |weapon| &weapon.title),
        folder_entry(profile, "items", &content.items, |item| &item.title),
        folder_entry(profile, "relics", &content.relics, |relic| &relic.title),
        folder_entry(profile, "companions", &content.companions, |companion| &companion.title),
    ]
}

/// Lists what has been found of one folder of content. Where `title` is empty, a title is made from the id.
fn folder_entry<T>(profile: &Profile, folder: &str, definitions: &Table<T>, title: fn(&T) -> &str) -> Entry {
    let found = definitions.iter().filter(|(id, _)| profile.has_found(folder, id));
    let titles: Vec<String> = found
        .map(|(id, definition)| match title(definition) {
            "" => title_of(id),
            title => title.to_owned(),
        })
        .collect();
    let detail = if titles.is_empty() { "None yet.".to_owned() } else { titles.join(", ") };
    Entry::new(&title_of(folder), format!("{} of {}", titles.len(), definitions.len()), detail)
}
