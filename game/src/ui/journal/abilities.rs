//! The journal's Abilities tab: what the player can do, and with which keys.

use super::entry::Entry;
use crate::{
    input::ButtonPrompts,
    ui::{
        ability_text::{ability_names, describe_abilities},
        images::icon_cache::Icon,
        widgets::rich_text::with_keys,
    },
};
use ashroot_content::StatusEffect;
use ashroot_language::{Decimal, tr};
use ashroot_sim::run::PlayerView;

/// Only this many shot types have a key of their own.
const SHOT_KEY_COUNT: usize = 4;

pub(super) fn entries(view: PlayerView, prompts: ButtonPrompts) -> Vec<Entry> {
    let language = prompts.language;
    let hero = view.hero();
    let stats = &view.player().attributes;
    // `name` is that of the icon and of the message. `key` and `detail` name controls in braces.
    let ability = |name: &str, key: &str, detail: String| {
        let title = tr!(language, format!("ability-{name}"));
        Entry::new(title, prompts.fill(key), with_keys(prompts, &detail)).with_icon(Icon::hud(name))
    };
    let max_flow = Decimal(1.0 + hero.flow.max_chain as f32 * hero.flow.bonus_per_link * stats.flow, 2);
    let flow = if prompts.settings.ignores_beat() { "ability-flow.untimed" } else { "ability-flow.about" };
    let [dash_name, sword_name, shield_name] = ability_names(hero).map(|(_, name)| name);
    let [dash, sword, shield] = describe_abilities(hero, stats, language);
    let mut entries = vec![
        ability("jump", "{jump}", tr!(language, "ability-jump.about", metres = hero.jump_height)),
        ability(dash_name, "{dash}", dash),
        ability("flow", "{fire}", tr!(language, flow, factor = max_flow)),
        ability(
            "aim",
            "{aim}",
            tr!(language, "ability-aim.about", zoom = view.weapon().zoom, percent = hero.aim.spread * 100.0),
        ),
        ability(sword_name, "{sword}", sword).with_model(&hero.sword.prefab),
        ability(shield_name, "{shield}", shield),
        ability("graze", "", tr!(language, "ability-graze.about", mana = hero.mana.graze)),
        ability("bullets", "", tr!(language, "ability-bullets.about", mana = hero.mana.per_break)),
        ability("threat_ring", "", tr!(language, "ability-threat_ring.about")),
    ];
    for (index, id) in hero.shot_types.iter().enumerate() {
        entries.push(shot_type_entry(view, index, id, prompts));
    }
    entries
}

fn shot_type_entry(view: PlayerView, index: usize, id: &str, prompts: ButtonPrompts) -> Entry {
    let language = prompts.language;
    let shot_type = &view.content().shot_types[id];
    let key = if prompts.is_using_gamepad || index >= SHOT_KEY_COUNT {
        "{next_shot}".to_owned()
    } else {
        format!("{{shot{}}}", index + 1)
    };
    let status_effect = match shot_type.ailment {
        StatusEffect::Paralysed(seconds) => Some(tr!(language, "shot-type.paralyses", seconds = seconds)),
        StatusEffect::Slowed { share, seconds } => {
            Some(tr!(language, "shot-type.slows", percent = share * 100.0, seconds = seconds))
        }
        StatusEffect::Burning { damage, seconds } => {
            Some(tr!(language, "shot-type.burns", damage = damage, seconds = seconds))
        }
        StatusEffect::Unharmed => None,
    };
    let mana = shot_type.cost(view.weapon());
    let paragraphs = [
        Some(tr!(language, "shot-type.about", key = key.as_str(), percent = shot_type.damage * 100.0)),
        status_effect,
        Some(tr!(language, if mana > 0.0 { "shot-type.cost" } else { "shot-type.free" }, mana = mana)),
    ];
    let detail = Vec::from_iter(paragraphs.into_iter().flatten()).join("\n\n");
    let title = tr!(language, "shot-type", element = language.phrase(&shot_type.title));
    Entry::new(title, prompts.fill(&key), with_keys(prompts, &detail)).with_icon(Icon::of(
        "shot_types",
        id,
        view.content(),
    ))
}
