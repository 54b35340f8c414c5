//! The Heroes and Heat tabs, on which the player sets up the next run.

use super::entry::Entry;
use crate::ui::{
    ability_text::{ability_names, describe_abilities},
    action::MenuAction,
    descriptions::{describe_lines, join_lines},
    images::icon_cache::Icon,
    menu_context::MenuContext,
    next_run,
    widgets::rich_text::{dimmed, with_keys},
};
use ashroot_content::{HeatCondition, Hero, augment::Attributes};
use ashroot_language::{CardWriter, tr};

/// The heroes, with the Saga's own first.
pub(super) fn heroes(context: &MenuContext) -> Vec<Entry> {
    let content = context.content;
    let mut heroes = Vec::from_iter(&content.heroes);
    heroes.sort_by_key(|(id, _)| **id != content.modes["saga"].hero);
    heroes.into_iter().map(|(id, hero)| hero_entry(id, hero, context)).collect()
}

/// The total, and then each condition.
pub(super) fn conditions(context: &MenuContext) -> Vec<Entry> {
    let &MenuContext { content, language, settings, save_listing, .. } = context;
    let title = tr!(language, "tab-Heat");
    if !save_listing.profile.has_won() {
        return vec![Entry::new(title, "", tr!(language, "heat.locked")).with_icon(Icon::hud("heat"))];
    }
    let points = content.heat_points(&settings.heat);
    let mut total =
        Entry::new(title, points.to_string(), tr!(language, "heat.about")).with_icon(Icon::hud("heat"));
    if points > 0 {
        total = total.with_button("journal-clear-heat", MenuAction::SetHeat(Vec::new()));
    }
    let conditions = content.heat.iter().map(|(id, condition)| condition_entry(id, condition, context));
    [total].into_iter().chain(conditions).collect()
}

fn hero_entry(id: &str, hero: &Hero, context: &MenuContext) -> Entry {
    let &MenuContext { content, language, settings, prompts, save_listing, .. } = context;
    let attributes = Attributes::base(hero, &content.weapons[&hero.weapon]);
    let abilities = ability_names(hero).into_iter().zip(describe_abilities(hero, &attributes, language));
    let abilities = abilities.map(|((_, name), about)| {
        tr!(
            language,
            "hero-ability",
            name = tr!(language, format!("ability-{name}")),
            about = about.lines().next().unwrap_or_default()
        )
    });
    let effects = describe_lines(&CardWriter::new(content).in_language(language).effects(hero.effects()));
    let best =
        save_listing.profile.best_heat(id).map(|points| tr!(language, "hero-best-heat", points = points));
    let summary = tr!(language, "hero-summary", health = hero.health, dashes = hero.dash.charges);
    let detail = join_lines(
        [dimmed(&language.text(&hero.about)), with_keys(prompts, &join_lines(abilities)), summary, effects]
            .into_iter()
            .chain(best),
    );
    let is_chosen = next_run::hero_id(settings, content, "saga") == id;
    let note = if is_chosen { tr!(language, "hero-is-chosen") } else { String::new() };
    let entry =
        Entry::new(language.text(&hero.title_or(id)), note, detail).with_icon(Icon::of_hero(id, content));
    if is_chosen {
        entry
    } else {
        entry.with_button("journal-choose-hero", MenuAction::ChooseHero(id.to_owned()))
    }
}

/// Its button goes to the next rank, and from the highest back to none.
fn condition_entry(id: &str, condition: &HeatCondition, context: &MenuContext) -> Entry {
    let &MenuContext { content, language, settings, .. } = context;
    let (own, mut changed): (Vec<String>, Vec<String>) =
        settings.heat.iter().cloned().partition(|other| other == id);
    let (rank, top) = (own.len().min(condition.ranks.len()), condition.ranks.len());
    changed.extend(vec![id.to_owned(); (rank + 1) % (top + 1)]);
    let writer = CardWriter::new(content).in_language(language);
    let lines = condition.ranks.iter().enumerate().map(|(index, line)| {
        let text = tr!(
            language,
            "heat-rank",
            rank = index + 1,
            points = line.points,
            effect = writer.heat_effect(&line.effect)
        );
        if index < rank { text } else { dimmed(&text) }
    });
    let note = tr!(language, "number-of", number = rank, count = top);
    Entry::new(language.text(&condition.title), note, join_lines(lines))
        .with_icon(Icon::of("heat", id, content))
        .with_button(
            if rank < top { "journal-raise-heat" } else { "journal-drop-heat" },
            MenuAction::SetHeat(changed),
        )
}
