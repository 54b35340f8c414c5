//! A run in pictures: its figures, its route, its build, what did the damage, and what it has unlocked.

use crate::ui::{
    images::icon_cache::Icon,
    menu_context::MenuContext,
    widgets::{
        UiWriter, declare_widgets,
        rich_text::{colored, dimmed},
        slots::{Slot, SlotWidgets, show_slots},
    },
};
use ashroot_content::title_of;
use ashroot_language::{CardWriter, Decimal, StoredNames, tr};
use ashroot_save::{RunRecap, format_time};
use ashroot_sim::event::EnemyDamageSource;
use std::collections::BTreeSet;

declare_widgets! {
    pub(in crate::ui) struct RecapWidgets {
        optional figures: Vec<SlotWidgets> = "figure_",
        optional route: Vec<SlotWidgets> = "route_",
        optional build: Vec<SlotWidgets> = "build_",
        optional taken: Vec<SlotWidgets> = "taken_",
        optional dealt: Vec<SlotWidgets> = "dealt_",
        optional unlocks: Vec<SlotWidgets> = "unlock_",
        optional unlocks_heading,
    }
}

pub(super) fn update(
    ui: UiWriter,
    widgets: &RecapWidgets,
    context: &MenuContext,
    recap: &RunRecap,
    earns_feats: bool,
) {
    let show = |widgets: &[SlotWidgets], slots| show_slots(ui, widgets, slots, context.icons);
    show(&widgets.figures, figures(context));
    show(&widgets.route, route(context, recap, widgets.route.len()));
    show(&widgets.build, build(context));
    show(&widgets.taken, damage_taken(context, recap, widgets.taken.len()));
    show(&widgets.dealt, damage_dealt(context, recap, widgets.dealt.len()));
    ui.set_text(
        widgets.unlocks_heading,
        tr!(context.language, if context.feats.is_empty() { "feats-ahead" } else { "unlocked" }),
    );
    show(&widgets.unlocks, unlocks(context, earns_feats));
}

fn figures(context: &MenuContext) -> Vec<Slot> {
    let world = context.view.world();
    let stats = context.view.player().run_stats;
    let figures = [
        ("time", format_time(world.now)),
        ("rooms", world.progress.rooms_cleared.to_string()),
        ("kills", stats.kills.to_string()),
        ("hits", stats.hits_taken.to_string()),
    ];
    let slot = |(name, value)| {
        Slot::new(Icon::hud(name), tr!(context.language, format!("figure-{name}"))).with_note(value)
    };
    figures.map(slot).into()
}

/// The floors up to the present one, and after those the floors that were not reached.
fn route(context: &MenuContext, recap: &RunRecap, slot_count: usize) -> Vec<Slot> {
    let &MenuContext { view, language, .. } = context;
    let run = view.run();
    let reached = view.world().floor_state.depth.0 as usize;
    let count = if run.is_endless() { reached + 1 } else { run.floors().len() };
    let first = (reached + 1).saturating_sub(slot_count);
    let slots = (first..count).take(slot_count).map(|depth| {
        let held = run.floors().iter().find(|floor| floor.depth.0 as usize == depth);
        let realms = &view.mode().floors;
        let id = held.map_or(&realms[depth % realms.len()], |floor| &floor.realm);
        let title = view.content().realms.get(id).map_or(id, |realm| &realm.title);
        let floor = recap.floors.get(&(depth as u32));
        let note = floor.map(|floor| {
            tr!(language, "route-floor", time = format_time(floor.time), hits = floor.hits_taken)
        });
        Slot {
            is_chosen: depth == reached,
            is_dimmed: depth > reached,
            note: note.unwrap_or_default(),
            ..Slot::new(Icon::of("realms", id, view.content()), language.text(title))
        }
    });
    slots.collect()
}

fn build(context: &MenuContext) -> Vec<Slot> {
    let &MenuContext { view, language, .. } = context;
    let content = view.content();
    let names = StoredNames { language, content };
    let gear = &view.player().gear;
    let mut slots =
        vec![Slot::new(Icon::of("weapons", view.weapon_id(), content), names.gear(view.weapon_name()))];
    let engravings = gear.engravings.iter().map(|engraving| engraving.to_augment(&content.stats));
    let augments = Vec::from_iter(view.player().augments.iter().cloned().chain(engravings));
    let mut shown_names = BTreeSet::new();
    for augment in augments.iter().filter(|augment| shown_names.insert(&augment.name)) {
        let count = augments.iter().filter(|other| other.name == augment.name).count();
        let slot = Slot::new(
            Icon::Augment(augment.clone()),
            colored(augment.color.into(), &names.gear(&augment.name)),
        );
        slots.push(if count > 1 { slot.with_note(count) } else { slot });
    }
    let slot = |folder, id: &str, title: &str| Slot::new(Icon::of(folder, id, content), language.text(title));
    slots
        .extend(gear.relics.iter().filter_map(|id| Some(slot("relics", id, &content.relics.get(id)?.title))));
    for (id, count) in &gear.boosts {
        slots.extend(content.items.get(id).map(|item| slot("items", id, &item.title).with_note(count)));
    }
    let companion = view.player().companion.as_ref().map(|companion| &companion.kind);
    slots.extend(companion.map(|id| slot("companions", id, &content.companions[id].title)));
    slots
}

fn damage_taken(context: &MenuContext, recap: &RunRecap, slot_count: usize) -> Vec<Slot> {
    let content = context.view.content();
    let sources = recap.damage_taken.iter().filter_map(|(path, &damage)| {
        let (folder, id) = path.split_once('/')?;
        let title = match folder {
            "enemies" => content.enemies.get(id).map(|enemy| enemy.title.clone()),
            "items" => content.items.get(id).map(|item| item.title.clone()),
            "hud" => return Some((Slot::new(Icon::hud(id), context.language.text("A fall")), damage)),
            _ => None,
        };
        let slot =
            Slot::new(Icon::of(folder, id, content), context.language.text(&title.unwrap_or(title_of(id))));
        Some((slot, damage))
    });
    greatest(context, recap, sources.collect(), slot_count)
}

fn damage_dealt(context: &MenuContext, recap: &RunRecap, slot_count: usize) -> Vec<Slot> {
    let view = context.view;
    let sources = recap.damage_dealt.iter().map(|(source, &damage)| {
        let icon = match source {
            EnemyDamageSource::Shot => Icon::of("weapons", view.weapon_id(), view.content()),
            EnemyDamageSource::Critical => Icon::hud("aim"),
            EnemyDamageSource::Sword => Icon::hud("sword"),
            EnemyDamageSource::Orb => Icon::file("items", "orb"),
            EnemyDamageSource::Burn => Icon::file("shot_types", "fire"),
            EnemyDamageSource::Blast => Icon::file("items", "bomb"),
            EnemyDamageSource::Companion => {
                let id = view.player().companion.as_ref().map_or("", |companion| &companion.kind);
                Icon::of("companions", id, view.content())
            }
        };
        (Slot::new(icon, tr!(context.language, format!("damage-{source:?}"))), damage)
    });
    greatest(context, recap, sources.collect(), slot_count)
}

/// The sources that did the most, with their damage as a number and as a share of the greatest.
fn greatest(
    context: &MenuContext,
    recap: &RunRecap,
    mut sources: Vec<(Slot, f32)>,
    slot_count: usize,
) -> Vec<Slot> {
    sources.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let Some(&(_, most)) = sources.first() else {
        // A save of an earlier release has no recap.
        let noted_ticks: u32 =
            recap.floors.values().fold(1, |ticks, floor| ticks.saturating_add(floor.time.0));
        let id =
            if noted_ticks >= context.view.world().now.0 { "damage-none" } else { "damage-none.unknown" };
        return vec![Slot { text: dimmed(&tr!(context.language, id)), ..Slot::default() }];
    };
    let slots = sources.into_iter().take(slot_count).map(|(slot, damage)| {
        let note = tr!(context.language, "unit", number = Decimal(damage.max(1.0), 0));
        Slot { bar: damage / most.max(1e-3), note, ..slot }
    });
    slots.collect()
}

/// The feats of this run with their rewards. Without any, the next feats that would unlock something.
fn unlocks(context: &MenuContext, earns_feats: bool) -> Vec<Slot> {
    const SUGGESTED_FEATS: usize = 4;
    let &MenuContext { content, language, .. } = context;
    let mut slots = Vec::new();
    for (id, feat) in context.feats.iter().filter_map(|id| content.feats.get_key_value(id)) {
        let relics = feat.relics.iter().map(|id| ("relics", id, &content.relics[id].title));
        let weapons = feat.weapons.iter().map(|id| ("weapons", id, &content.weapons[id].title));
        let mut rewards: Vec<_> = relics.chain(weapons).collect();
        if rewards.is_empty() {
            rewards.push(("feats", id, &feat.title));
        }
        for (folder, id, title) in rewards {
            let note = tr!(language, "unlocked-by", feat = language.phrase(&feat.title));
            slots.push(Slot::new(Icon::of(folder, id, content), language.text(title)).with_note(note));
        }
    }
    if !slots.is_empty() {
        return slots;
    }
    if !earns_feats {
        slots.push(Slot { text: dimmed(&tr!(language, "feats-ahead.unranked")), ..Slot::default() });
    }
    let writer = CardWriter::new(content).in_language(language);
    let undone = content.feats.iter().filter(|(id, _)| !context.save_listing.profile.feats.contains(*id));
    slots.extend(undone.take(SUGGESTED_FEATS).map(|(id, feat)| {
        let slot = Slot::new(Icon::of("feats", id, content), language.text(&feat.title));
        Slot { is_dimmed: true, ..slot.with_note(writer.feat_task(&feat.task)) }
    }));
    slots
}
