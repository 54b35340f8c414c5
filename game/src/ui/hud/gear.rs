//! What the player has, as rows of icons: abilities, items, the weapon, shot types, relics and currencies.
//!
//! A designer can show the last four in words too, with the texts `arms`, `relics` and `pouch`.

use super::frame::HudFrame;
use crate::{
    settings::Control,
    ui::{
        ability_text::ability_names,
        descriptions::join_lines,
        images::icon_cache::Icon,
        widgets::{
            BackedText, UiWriter, declare_widgets,
            rich_text::{colored, dimmed, spaced},
            slots::{Slot, SlotWidgets, show_slots},
        },
    },
};
use ashroot_language::tr;
use ashroot_sim::run::PlayerView;

const SHOT_CONTROLS: [Control; 4] = [Control::Shot1, Control::Shot2, Control::Shot3, Control::Shot4];
const MAX_RELIC_LINES: usize = 12;

declare_widgets! {
    pub(in crate::ui) struct GearWidgets {
        /// The dash, the sword and the shield, and after them the items.
        optional abilities: Vec<SlotWidgets> = "ability_",
        optional weapon: SlotWidgets,
        optional shot_types: Vec<SlotWidgets> = "shot_",
        optional relics: Vec<SlotWidgets> = "relic_",
        optional counters: Vec<SlotWidgets> = "counter_",
        optional arms_text: BackedText = "arms",
        optional relics_text: BackedText = "relics",
        optional counters_text = "pouch",
    }
}

pub(super) fn update(ui: UiWriter, widgets: &GearWidgets, view: PlayerView, frame: HudFrame) {
    let items = items(view, frame);
    let weapon = weapon(view, frame);
    let shot_types = shot_types(view, frame);
    let relics = relics(view, frame);
    let counters = counters(view, frame);

    let in_words = |slot: &Slot| format!("{} {} {}", slot.key, slot.text, slot.note).trim().to_owned();
    if ui.has(widgets.arms_text.text) {
        let marked = |slot: &Slot| {
            if slot.is_chosen { format!("\u{ab}{}\u{bb}", in_words(slot)) } else { dimmed(&in_words(slot)) }
        };
        let shot_line = Vec::from_iter(shot_types.iter().map(marked)).join("   ");
        ui.set_backed_text(
            &widgets.arms_text,
            join_lines(items.iter().chain([&weapon]).map(in_words).chain([shot_line])),
        );
    }
    let latest_relics = &relics[relics.len().saturating_sub(MAX_RELIC_LINES)..];
    ui.set_backed_text(&widgets.relics_text, join_lines(latest_relics.iter().map(in_words)));
    ui.set_text(widgets.counters_text, spaced(counters.iter().map(in_words)));

    weapon.show(ui, &widgets.weapon, frame.icons);
    show_slots(ui, &widgets.abilities, [abilities(view, frame), items].concat(), frame.icons);
    show_slots(ui, &widgets.shot_types, shot_types, frame.icons);
    show_slots(ui, &widgets.relics, relics, frame.icons);
    show_slots(ui, &widgets.counters, counters, frame.icons);
}

fn abilities(view: PlayerView, frame: HudFrame) -> Vec<Slot> {
    let player = view.player();
    let hero = view.hero();
    let [dash, sword, shield] = ability_names(hero);
    let slot = |(control, name): (Control, &str), cooldown: f32| Slot {
        key: frame.prompts.keycap(control),
        cooldown,
        ..Slot::new(Icon::hud(name), control.label(frame.language))
    };
    let shield_cooldown =
        if player.is_shielded { 0.0 } else { 1.0 - player.mana / hero.shield.least.max(1e-3) };
    vec![
        slot(dash, 1.0 - player.dashes),
        slot(sword, player.sword_cooldown.seconds() / hero.sword.interval.max(1e-3)),
        Slot {
            is_chosen: player.is_shielded || player.shield_timer.is_running(),
            ..slot(shield, shield_cooldown)
        },
    ]
}

/// The item in hand comes first, with the key that uses it. The next has the key that takes it in hand.
fn items(view: PlayerView, frame: HudFrame) -> Vec<Slot> {
    let inventory = &view.player().inventory;
    let slots = inventory.items.iter().filter_map(|(id, &count)| {
        let title = frame.language.text(&view.content().items.get(id)?.title);
        let is_in_hand = inventory.selected.as_ref() == Some(id);
        let key = frame.prompts.keycap(if is_in_hand { Control::Use } else { Control::NextItem });
        Some(Slot {
            key,
            is_dimmed: !is_in_hand,
            ..Slot::new(Icon::of("items", id, view.content()), title).with_note(count)
        })
    });
    let mut slots: Vec<Slot> = slots.collect();
    let in_hand = slots.iter().position(|slot| !slot.is_dimmed).unwrap_or_default();
    slots.rotate_left(in_hand);
    slots.iter_mut().skip(2).for_each(|slot| slot.key.clear());
    slots
}

/// A weapon with affixes has the color of its rarity.
fn weapon(view: PlayerView, frame: HudFrame) -> Slot {
    let title = frame.language.text(&view.weapon().title);
    let title = view
        .player()
        .gear
        .affixes
        .as_ref()
        .map_or(title.clone(), |affixes| colored(affixes.color.into(), &title));
    Slot::new(Icon::of("weapons", view.weapon_id(), view.content()), title)
}

/// One that the player has too little mana for is covered by the share that is missing.
fn shot_types(view: PlayerView, frame: HudFrame) -> Vec<Slot> {
    let player = view.player();
    let ids = &view.hero().shot_types;
    let chosen = usize::from(player.shot_type());
    let slots = ids.iter().enumerate().map(|(index, id)| {
        let shot_type = &view.content().shot_types[id];
        let mut key =
            SHOT_CONTROLS.get(index).map(|&control| frame.prompts.keycap(control)).unwrap_or_default();
        if key.is_empty() && index == (chosen + 1) % ids.len() {
            key = frame.prompts.keycap(Control::NextShot);
        }
        Slot {
            key,
            is_chosen: index == chosen,
            cooldown: 1.0 - (player.mana + 1e-3) / shot_type.cost(view.weapon()).max(1e-4),
            ..Slot::new(Icon::of("shot_types", id, view.content()), frame.language.text(&shot_type.title))
        }
    });
    slots.collect()
}

fn relics(view: PlayerView, frame: HudFrame) -> Vec<Slot> {
    let slots = view.player().gear.relics.iter().filter_map(|id| {
        let relic = view.content().relics.get(id)?;
        let title = colored(relic.color.into(), &frame.language.text(&relic.title));
        Some(Slot::new(Icon::of("relics", id, view.content()), title))
    });
    slots.collect()
}

fn counters(view: PlayerView, frame: HudFrame) -> Vec<Slot> {
    let inventory = &view.player().inventory;
    let heat = view.run().content().heat_points(&view.run().setup().heat);
    let counts =
        [("amber", inventory.amber), ("key", inventory.keys), ("rune", inventory.runes), ("heat", heat)];
    let held = counts.into_iter().filter(|&(_, count)| count > 0);
    held.map(|(name, count)| {
        Slot::new(Icon::hud(name), tr!(frame.language, format!("counter-{name}"))).with_note(count)
    })
    .collect()
}
