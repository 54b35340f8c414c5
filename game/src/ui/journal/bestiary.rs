//! The journal's Bestiary tab. What it says of an enemy's attacks is read from the enemy's behavior trees.

use super::entry::Entry;
use crate::{
    input::ButtonPrompts,
    ui::widgets::rich_text::{dimmed, with_keys},
};
use ashroot_content::{Behavior, Content, EnemyDef, title_of};
use ashroot_save::{Profile, RunMeta};
use std::collections::BTreeSet;

/// Lists the enemies that have been met, in earlier runs or this one, with bosses last. A last entry counts the rest.
pub(super) fn entries(
    content: &Content,
    profile: &Profile,
    run_meta: Option<&RunMeta>,
    prompts: ButtonPrompts,
) -> Vec<Entry> {
    let is_met = |id: &str| {
        profile.has_found("enemies", id)
            || run_meta.is_some_and(|meta| meta.discoveries.found.contains(&format!("enemies/{id}")))
    };
    let is_boss = |id: &str| content.realms.values().any(|realm| realm.boss == id);
    let mut met: Vec<_> = content.enemies.iter().filter(|(id, _)| is_met(id)).collect();
    met.sort_by_key(|(id, enemy)| (is_boss(id), &enemy.title));
    let unmet_count = content.enemies.len() - met.len();

    let mut entries = Vec::new();
    for (id, enemy) in met {
        let note = if is_boss(id) { "Boss" } else { "" };
        entries.push(
            Entry::new(&enemy.title, note, detail(id, enemy, content, prompts)).with_model(&enemy.prefab),
        );
    }
    if unmet_count > 0 {
        let detail = "Each enemy is entered here when you first meet it in a ranked run.";
        entries.push(Entry::new("Not yet met", unmet_count.to_string(), detail));
    }
    entries
}

fn detail(id: &str, enemy: &EnemyDef, content: &Content, prompts: ButtonPrompts) -> String {
    let mut attacks = BTreeSet::new();
    for phase in &enemy.phases {
        collect_attacks(&content.behaviors[&phase.behavior], &mut attacks);
    }
    let realm_titles: Vec<&str> = content
        .realms
        .values()
        .filter(|realm| realm.boss == id || realm.enemies.iter().any(|listed| listed.name == id))
        .map(|realm| realm.title.as_str())
        .collect();
    let weaknesses: Vec<String> =
        enemy.weak_to.iter().map(|id| format!("{} shots", content.shot_types[id].title)).collect();
    let facts = [
        ("Answer", with_keys(prompts, &enemy.answer)),
        ("Weak to", weaknesses.join(", ")),
        ("Health", format!("{} on the first floor", enemy.health)),
        ("Does", Vec::from_iter(attacks).join(", ")),
        ("Met in", realm_titles.join(", ")),
    ];
    let lore = content.lore.get(id).map_or(&enemy.epithet, |lore| &lore.text);
    let mut text = format!("{lore}\n");
    for (label, fact) in facts {
        if !fact.is_empty() {
            text += &format!("\n{}  {fact}", dimmed(label));
        }
    }
    text.trim().to_owned()
}

fn collect_attacks(behavior: &Behavior, attacks: &mut BTreeSet<String>) {
    let attack = match behavior {
        Behavior::Fire(pattern) => title_of(pattern),
        Behavior::Laser(_) | Behavior::PatrolLaser(_) => "Beam".to_owned(),
        Behavior::Lob(_) => "Bomb".to_owned(),
        Behavior::Rush(_)
        | Behavior::Quake(_)
        | Behavior::Shield { .. }
        | Behavior::Regenerate { .. }
        | Behavior::Summon { .. } => behavior.as_ref().to_owned(),
        _ => {
            for child in behavior.children().unwrap_or_default() {
                collect_attacks(child, attacks);
            }
            return;
        }
    };
    attacks.insert(attack);
}
