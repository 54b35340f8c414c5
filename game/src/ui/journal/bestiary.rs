//! The journal's Bestiary tab. What it says of an enemy's attacks is read from the enemy's behavior trees.

use super::entry::Entry;
use crate::{
    input::ButtonPrompts,
    ui::{
        images::icon_cache::Icon,
        widgets::rich_text::{ACCENT_GOLD, colored, with_keys},
    },
};
use ashroot_content::{Behavior, Content, EnemyDef, title_of};
use ashroot_language::{Language, tr};
use ashroot_save::{Profile, RunMeta};
use std::collections::BTreeSet;

/// Lists the enemies that have been met, in earlier runs or this one, with bosses last. A last entry counts the rest.
pub(super) fn entries(
    content: &Content,
    profile: &Profile,
    run_meta: Option<&RunMeta>,
    prompts: ButtonPrompts,
) -> Vec<Entry> {
    let language = prompts.language;
    let is_met = |id: &str| {
        profile.has_found("enemies", id)
            || run_meta.is_some_and(|meta| meta.discoveries.found.contains(&format!("enemies/{id}")))
    };
    let mut met: Vec<_> = content.enemies.iter().filter(|(id, _)| is_met(id)).collect();
    met.sort_by_cached_key(|(id, enemy)| (content.is_boss(id), language.text(&enemy.title)));
    let unmet_count = content.enemies.len() - met.len();

    let mut entries = Vec::new();
    for (id, enemy) in met {
        let note = if content.is_boss(id) { tr!(language, "kind-boss") } else { String::new() };
        entries.push(
            Entry::new(language.text(&enemy.title), note, detail(id, enemy, content, prompts))
                .with_icon(Icon::of("enemies", id, content))
                .with_model(&enemy.prefab),
        );
    }
    if unmet_count > 0 {
        let detail = tr!(language, "bestiary-unmet.about");
        entries.push(
            Entry::new(tr!(language, "bestiary-unmet"), unmet_count.to_string(), detail)
                .with_icon(Icon::hud("unknown")),
        );
    }
    entries
}

fn detail(id: &str, enemy: &EnemyDef, content: &Content, prompts: ButtonPrompts) -> String {
    let language = prompts.language;
    let mut attacks = BTreeSet::new();
    for phase in &enemy.phases {
        collect_attacks(&content.behaviors[&phase.behavior], language, &mut attacks);
    }
    let realm_titles = content
        .realms
        .values()
        .filter(|realm| {
            content.boss_fights(realm).iter().any(|fight| fight.boss == id)
                || realm.enemies.iter().any(|listed| listed.name == id)
        })
        .map(|realm| language.text(&realm.title));
    let weaknesses = enemy.weak_to.iter().map(|id| language.phrase(&content.shot_types[id].title));
    let facts = [
        ("bestiary-answer", with_keys(prompts, &language.text(&enemy.answer))),
        (
            "bestiary-weak-to",
            language
                .list(weaknesses.map(|element| tr!(language, "bestiary-weak-to.shots", element = element))),
        ),
        ("bestiary-health", tr!(language, "bestiary-health.value", health = enemy.health)),
        ("bestiary-attacks", language.list(attacks)),
        ("bestiary-realms", language.list(realm_titles)),
    ];
    let lore = content.lore.get(id).map_or(&enemy.epithet, |lore| &lore.text);
    let mut text = language.text(lore) + "\n";
    for (label, fact) in facts {
        if !fact.is_empty() {
            text += &format!("\n{}  {fact}", colored(ACCENT_GOLD, &tr!(language, label)));
        }
    }
    text.trim().to_owned()
}

fn collect_attacks(behavior: &Behavior, language: &Language, attacks: &mut BTreeSet<String>) {
    let attack = match behavior {
        Behavior::Fire(pattern) => language.text(&title_of(pattern)),
        Behavior::Laser(_) | Behavior::PatrolLaser(_) => tr!(language, "attack-Laser"),
        Behavior::Lob(_)
        | Behavior::Rush(_)
        | Behavior::Quake(_)
        | Behavior::Shield { .. }
        | Behavior::Regenerate { .. }
        | Behavior::Summon { .. } => tr!(language, format!("attack-{}", behavior.as_ref())),
        _ => {
            for child in behavior.children().unwrap_or_default() {
                collect_attacks(child, language, attacks);
            }
            return;
        }
    };
    attacks.insert(attack);
}
