//! The pages of what the player carries, and of what they can do.

use super::{Entry, Sitter};
use crate::ui::{Scene, keyed, offer::describe, ware::figures};
use ashroot_sim::{arsenal::StatusEffect, loot::Offer};

pub(super) fn inventory(scene @ &Scene { run, .. }: &Scene) -> Vec<Entry> {
    let (content, player, weapon) = (run.content(), &run.world().player, run.weapon());
    let model = |prefab: &str| Sitter::Model(prefab.to_owned());
    let held = Entry::new(&weapon.title, "Weapon", format!("{}\n\n{}", weapon.about, figures(weapon)))
        .of(model(&weapon.prefab));
    let worn = player.augments.iter().map(|augment| {
        let effects: Vec<String> = augment.effects.iter().map(describe).collect();
        Entry::new(&augment.name, "Augment", format!("{}\n\n{}", augment.rarity, effects.join("\n")))
            .of(Sitter::Ware(Offer::Augment(augment.clone())))
    });
    let items = player.inventory.items.iter().filter_map(|(name, count)| {
        let (kind, is_selected) = (content.items.get(name)?, player.inventory.selected.as_ref() == Some(name));
        let keys =
            if is_selected { "It is in hand: {use} uses it." } else { "{next_item} takes it in hand." };
        Some(
            Entry::new(
                &kind.title,
                format!("\u{d7}{count}"),
                format!("{}\n\n{}", kind.about, keyed(scene.prompts, keys)),
            )
            .of(model(&kind.prefab)),
        )
    });
    let boosts = player.gear.boosts.iter().filter_map(|(name, count)| {
        let kind = content.items.get(name)?;
        Some(
            Entry::new(&kind.title, format!("Boost \u{d7}{count}"), kind.about.clone())
                .of(model(&kind.prefab)),
        )
    });
    let relics = player.gear.relics.iter().filter_map(|name| {
        let relic = content.relics.get(name)?;
        Some(
            Entry::new(&relic.title, "Relic", relic.about.clone())
                .of(Sitter::Ware(Offer::Relic(name.clone()))),
        )
    });
    let companion = run.world().companion.iter().map(|companion| {
        let kind = &content.companions[&companion.kind];
        Entry::new(&kind.title, "Companion", kind.about.clone()).of(model(&kind.prefab))
    });
    let counted = [
        ("Amber", player.inventory.amber, "Shops and forges take it.", "amber"),
        ("Keys", player.inventory.keys, "Each opens one locked door of this floor.", "key"),
        ("Runes", player.inventory.runes, "Together, they break the seal on the boss's door.", "rune"),
    ];
    let counted = counted.into_iter().filter(|it| it.1 > 0).map(|(title, count, about, prefab)| {
        Entry::new(title, count.to_string(), about.to_owned()).of(model(prefab))
    });
    [held]
        .into_iter()
        .chain(worn)
        .chain(items)
        .chain(boosts)
        .chain(relics)
        .chain(companion)
        .chain(counted)
        .collect()
}

pub(super) fn abilities(&Scene { run, prompts, .. }: &Scene) -> Vec<Entry> {
    let (hero, stats) = (run.hero(), &run.world().player.stats);
    let entry = |title: &str, key: &str, detail: String| {
        Entry::new(title, prompts.fill(key), keyed(prompts, &detail))
    };
    let most = hero.flow.max_chain as f32 * hero.flow.bonus_per_link * stats.flow;
    let own = [
        entry("Jump", "{jump}", format!("{{jump}} jumps {} m high. That clears the flat bullets that skim the ground.", hero.jump_height)),
        entry("Dash", "{dash}", format!(
            "{{dash}} dashes the way that you run. Nothing can hurt you meanwhile, so it passes through curtains and beams.\n\nYou have {:.0}, and they come back by themselves.", stats.dash_charges)),
        entry("Flow", "{fire}", format!(
            "A circle closes on the crosshair with each beat. Press {{fire}} as it lands, and each shot of the chain hits harder, up to \u{d7}{:.2}.\n\nThe beat quickens in a crowd, and as your health falls.", 1.0 + most)),
        entry("Aim", "{aim}", format!("{{aim}} magnifies \u{d7}{}, and narrows the spread to {:.0}%. You run a little slower.", run.weapon().zoom, hero.aim.spread * 100.0)),
        entry("Sword", "{sword}", format!(
            "{{sword}} cuts every enemy within {} m in front of you, through shields and thick hides.", hero.sword.reach)).of(Sitter::Model(hero.sword.prefab.clone())),
        entry("Shield", "{shield}", format!(
            "{{shield}} raises it. It costs {} mana a second, and {} for each point of damage that it stops.", hero.shield.drain, hero.shield.strain)),
        entry("Graze", "", format!("A bullet that only just misses gives {} mana. Mana also comes back by itself. Health does not.", hero.mana.graze)),
        entry("Threat ring", "", "It shows what you cannot see: up is ahead, and down is behind.\n\nAn arrow is a bullet that will hit: step aside. A bar is a low one: jump. A diamond is an enemy that is winding up.\n\nNothing hurts you that has not been shown.".to_owned()),
    ];
    let shots = hero.shot_types.iter().enumerate().map(|(index, name)| {
        let kind = &run.content().shot_types[name];
        let ailment = match kind.ailment {
            StatusEffect::Paralysed(seconds) => format!(" It holds an enemy still for {seconds} s."),
            StatusEffect::Slowed { share, seconds } => {
                format!(" It slows an enemy to {:.0}% for {seconds} s.", share * 100.0)
            }
            StatusEffect::Burning { damage, seconds } => {
                format!(" It burns an enemy for {damage} a second, for {seconds} s.")
            }
            _ => String::new(),
        };
        let cost = kind.cost(run.weapon());
        let cost =
            if cost > 0.0 { format!("A shot costs {cost:.1} mana.") } else { "It costs no mana.".to_owned() };
        let key = if prompts.is_on_pad || index > 3 {
            "{next_shot}".to_owned()
        } else {
            format!("{{shot{}}}", index + 1)
        };
        entry(
            &format!("{} shot", kind.title),
            &key,
            format!(
                "{key} chooses it. It deals {:.0}% of the weapon's damage.{ailment}\n\n{cost}",
                kind.damage * 100.0
            ),
        )
    });
    own.into_iter().chain(shots).collect()
}
