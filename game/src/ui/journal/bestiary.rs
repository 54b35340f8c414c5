//! The page of enemies. All that it says of their attacks is read from their trees.

use super::{Entry, Sitter};
use crate::ui::{Scene, dim};
use ashroot_sim::{
    behavior::Behavior,
    content::{Content, title_of},
    enemy::EnemyDef,
};
use std::collections::BTreeSet;

/// Those that have been met, bosses last, and then how many have not.
pub(super) fn entries(&Scene { content, survey, label, .. }: &Scene) -> Vec<Entry> {
    let is_met = |name: &str| {
        survey.profile.has_found("enemies", name)
            || label.is_some_and(|it| it.chronicle.found.contains(&format!("enemies/{name}")))
    };
    let is_boss = |name: &str| content.realms.values().any(|realm| realm.boss == name);
    let mut met: Vec<_> = content.enemies.iter().filter(|(name, _)| is_met(name)).collect();
    met.sort_by_key(|(name, kind)| (is_boss(name), &kind.title));
    let unmet = content.enemies.len() - met.len();
    let rest = (unmet > 0).then(|| {
        Entry::new(
            "Not yet met",
            unmet.to_string(),
            "Each enemy is entered here when you first meet it in a ranked run.".to_owned(),
        )
    });
    let entries = met.into_iter().map(|(name, kind)| {
        let note = if is_boss(name) { "Boss" } else { "" };
        Entry::new(&kind.title, note, detail(name, kind, content)).of(Sitter::Model(kind.prefab.clone()))
    });
    entries.chain(rest).collect()
}

fn detail(name: &str, kind: &EnemyDef, content: &Content) -> String {
    let mut deeds = BTreeSet::new();
    kind.phases.iter().for_each(|phase| gather(&content.behaviors[&phase.behavior], &mut deeds));
    let homes = content
        .realms
        .values()
        .filter(|realm| realm.boss == name || realm.enemies.iter().any(|it| it.name == name));
    let facts = [
        ("Health", format!("{} on the first floor", kind.health)),
        ("Does", Vec::from_iter(deeds).join(", ")),
        ("Met in", homes.map(|realm| realm.title.as_str()).collect::<Vec<_>>().join(", ")),
    ];
    let facts = facts
        .iter()
        .filter(|fact| !fact.1.is_empty())
        .map(|(label, fact)| format!("\n{}  {fact}", dim(label)));
    let lore = content.lore.get(name).map_or(&kind.epithet, |lore| &lore.text);
    format!("{lore}\n{}", facts.collect::<String>()).trim().to_owned()
}

fn gather(tree: &Behavior, deeds: &mut BTreeSet<String>) {
    match tree {
        Behavior::Fire(pattern) => deeds.extend([title_of(pattern)]),
        Behavior::Laser(_) | Behavior::PatrolLaser(_) => deeds.extend(["Beam".to_owned()]),
        Behavior::Lob(_) => deeds.extend(["Bomb".to_owned()]),
        Behavior::Rush(_)
        | Behavior::Quake(_)
        | Behavior::Shield { .. }
        | Behavior::Regenerate { .. }
        | Behavior::Summon { .. } => deeds.extend([tree.as_ref().to_owned()]),
        _ => tree.children().unwrap_or_default().iter().for_each(|child| gather(child, deeds)),
    }
}
