//! The journal's Practice tab: the bosses and bullet patterns that the player has met, and may practise.

use super::entry::Entry;
use crate::ui::action::MenuAction;
use ashroot_bot::sandbox::Sandbox;
use ashroot_content::{Content, title_of};
use ashroot_save::Profile;

/// The bosses come first, in the order of their realms, and then the patterns.
pub(super) fn entries(content: &Content, profile: &Profile) -> Vec<Entry> {
    let realm_order = ["saga", "classic"].map(|mode| &content.modes[mode].floors[..]).concat();
    let mut realms: Vec<_> =
        content.realms.iter().filter(|(_, realm)| profile.has_found("enemies", &realm.boss)).collect();
    realms.sort_by_key(|(id, _)| realm_order.iter().position(|listed| listed == *id).unwrap_or(usize::MAX));

    let mut entries = Vec::new();
    for (realm_id, realm) in realms {
        let boss = &content.enemies[&realm.boss];
        let description = format!("The boss of {}, in its arena.", realm.title);
        let sandbox = Sandbox::of_boss(content, realm_id);
        entries.push(entry(&boss.title, "Boss", &description, sandbox).with_model(&boss.prefab));
    }
    for id in content.patterns.keys().filter(|id| profile.has_found("patterns", id)) {
        let description = "An enemy stands in an empty room, and fires it over and over.";
        entries.push(entry(&title_of(id), "Pattern", description, Sandbox::of_pattern(id)));
    }
    entries
}

fn entry(title: &str, note: &str, description: &str, sandbox: Sandbox) -> Entry {
    let detail =
        format!("{description}\n\nAt the difficulty chosen on the title screen. Nothing of it is kept.");
    Entry::new(title, note, detail).with_button("Practise", MenuAction::Practise(Box::new(sandbox)))
}
