//! The journal's Practice tab: the bosses and bullet patterns that the player has met, and may practise.

use super::entry::Entry;
use crate::ui::{action::MenuAction, images::icon_cache::Icon};
use ashroot_bot::sandbox::Sandbox;
use ashroot_content::{Content, title_of};
use ashroot_language::{Language, tr};
use ashroot_save::Profile;

/// The bosses come first, in the order of their realms, and then the patterns.
pub(super) fn entries(content: &Content, profile: &Profile, language: &Language) -> Vec<Entry> {
    let realm_order = ["saga", "classic"].map(|mode| &content.modes[mode].floors[..]).concat();
    let mut realms: Vec<_> = content.realms.iter().collect();
    realms.sort_by_key(|(id, _)| realm_order.iter().position(|listed| listed == *id).unwrap_or(usize::MAX));

    let mut entries = Vec::new();
    for (realm_id, realm) in realms {
        for fight in
            content.boss_fights(realm).into_iter().filter(|fight| profile.has_found("enemies", fight.boss))
        {
            let boss = &content.enemies[fight.boss];
            let description = tr!(language, "practice.boss", realm = language.phrase(&realm.title));
            entries.push(
                entry(&boss.title, "kind-boss", description, Sandbox::of_boss(fight, realm_id), language)
                    .with_icon(Icon::of("enemies", fight.boss, content))
                    .with_model(&boss.prefab),
            );
        }
    }
    for id in content.patterns.keys().filter(|id| profile.has_found("patterns", id)) {
        let description = tr!(language, "practice.pattern");
        entries.push(
            entry(&title_of(id), "kind-pattern", description, Sandbox::of_pattern(id), language)
                .with_icon(Icon::hud("bullets")),
        );
    }
    entries
}

fn entry(title: &str, kind_id: &str, description: String, sandbox: Sandbox, language: &Language) -> Entry {
    let detail = format!("{description}\n\n{}", tr!(language, "practice"));
    Entry::new(language.text(title), tr!(language, kind_id), detail)
        .with_button("journal-practise", MenuAction::Practise(Box::new(sandbox)))
}
