//! The HUD's texts about what the player has: weapon, shot types, inventory, relics and timed effects.
//! A toast names what has just been picked up.

use super::frame::HudFrame;
use crate::{
    input::ButtonPrompts,
    mesh::DrawColor,
    ui::widgets::{
        BackedText, UiWriter, declare_widgets,
        rich_text::{colored, with_keys},
    },
};
use ashroot_content::{CardLine, CardWriter};
use ashroot_level::loot::{Item, Offer};
use ashroot_sim::{event::Event, run::PlayerView, special_attack::SpecialAttackKind};

const INACTIVE_COLOR: DrawColor = DrawColor::new(176, 184, 186);
const TOAST_SECONDS: f32 = 3.0;
const MAX_RELIC_LINES: usize = 12;

declare_widgets! {
    pub(in crate::ui) struct GearWidgets {
        optional toast: BackedText,
        /// The text with the items, the weapon and the shot types.
        optional weapon: BackedText = "arms",
        optional relics: BackedText,
        optional effects: BackedText,
        /// The text with the counts of amber, keys and runes.
        optional counters = "pouch",
        optional time_stop_vignette = "frost",
    }
}

#[derive(Default)]
pub(super) struct GearPanel {
    toast: String,
    toast_seconds_left: f32,
}

impl GearPanel {
    pub fn on_tick(&mut self, view: PlayerView) {
        for event in view.own_events() {
            if let Some(text) = toast_text(event, view) {
                self.toast = text;
                self.toast_seconds_left = TOAST_SECONDS;
            }
        }
    }

    pub fn update(&mut self, ui: UiWriter, widgets: &GearWidgets, view: PlayerView, frame: HudFrame) {
        self.toast_seconds_left -= frame.dt;
        let shows_toast = self.toast_seconds_left > 0.0 && view.pedestal_in_reach().is_none();
        ui.set_backed_text(&widgets.toast, if shows_toast { self.toast.clone() } else { String::new() });
        let items = items_text(view, frame.prompts);
        let shot_types = shot_types_text(view, frame.prompts);
        ui.set_backed_text(&widgets.weapon, format!("{items}{}\n{shot_types}", weapon_text(view)));
        ui.set_backed_text(&widgets.relics, relics_text(view));
        ui.set_backed_text(&widgets.effects, effects_text(view));
        ui.set_text(widgets.counters, counters_text(view));
        ui.set_opacity(widgets.time_stop_vignette, view.world().projectiles.time_stop.seconds() * 2.0);
    }
}

fn toast_text(event: &Event, view: PlayerView) -> Option<String> {
    match event {
        Event::PickedUp { item: Item::Kind(id), .. }
        | Event::TookOffer { offer: Offer::Item(Item::Kind(id)), .. } => {
            let item = view.content().items.get(id)?;
            Some(format!(
                "{}\n{}",
                item.title,
                CardWriter::new(view.content()).item(item, item.bundle_in(view.mode()))
            ))
        }
        Event::TookOffer { offer: Offer::Engrave, .. } => {
            let engraving = view.player().gear.engravings.last()?;
            Some(format!("{}\nIt stays with you, whatever you wear", engraving.name(&view.content().stats)))
        }
        Event::Salvaged { amber, .. } => Some(format!("Salvaged for {amber} amber")),
        _ => None,
    }
}

/// A weapon with affixes has the color of its rarity.
fn weapon_text(view: PlayerView) -> String {
    let title = &view.weapon().title;
    view.player().gear.affixes.as_ref().map_or(title.clone(), |affixes| colored(affixes.color.into(), title))
}

/// The selected shot type is in brackets, and has its color while there is mana for it.
fn shot_types_text(view: PlayerView, prompts: ButtonPrompts) -> String {
    let player = view.player();
    let mut labels = Vec::new();
    for (index, id) in view.hero().shot_types.iter().enumerate() {
        let shot_type = &view.content().shot_types[id];
        let key = prompts.fill(&format!("{{shot{}}}", index + 1));
        let shows_key = key.chars().count() == 1 && !prompts.is_using_gamepad;
        let label = if shows_key { format!("{key} {}", shot_type.title) } else { shot_type.title.clone() };
        if index == usize::from(player.shot_type()) {
            let has_mana = shot_type.cost(view.weapon()) <= player.mana;
            let color = if has_mana { shot_type.color.into() } else { INACTIVE_COLOR };
            labels.push(colored(color, &format!("\u{ab}{label}\u{bb}")));
        } else {
            labels.push(colored(INACTIVE_COLOR, &label));
        }
    }
    labels.join("   ")
}

/// Each kind of item in the inventory has a line, with the key that uses or selects it.
fn items_text(view: PlayerView, prompts: ButtonPrompts) -> String {
    let inventory = &view.player().inventory;
    let mut text = String::new();
    for id in inventory.items.keys() {
        let Some(item) = view.content().items.get(id) else { continue };
        let label = format!("{} \u{d7}{}\n", item.title, inventory.count(id));
        if inventory.selected.as_ref() == Some(id) {
            text += &with_keys(prompts, "{use}   ");
            text += &label;
        } else {
            text += &with_keys(prompts, "{next_item}   ");
            text += &colored(INACTIVE_COLOR, &label);
        }
    }
    text
}

fn relics_text(view: PlayerView) -> String {
    let relics = view.player().gear.relics.iter().filter_map(|id| view.content().relics.get(id));
    let mut lines: Vec<String> = relics.map(|relic| colored(relic.color.into(), &relic.title)).collect();
    if lines.len() > MAX_RELIC_LINES {
        let hidden_count = lines.len() - MAX_RELIC_LINES + 1;
        lines.splice(..hidden_count, [format!("{hidden_count} earlier relics")]);
    }
    lines.join("\n")
}

fn effects_text(view: PlayerView) -> String {
    let world = view.world();
    let mut effects = Vec::new();
    for (name, timer) in
        [("Time stopped", world.projectiles.time_stop), ("Unseen", view.player().invisible_timer)]
    {
        if timer.is_running() {
            effects.push(format!("{name}  {}", timer.seconds().ceil()));
        }
    }
    for timed in view.player().gear.timed_bonuses.iter().filter(|timed| timed.stacks > 1) {
        let lines =
            CardWriter::new(view.content()).stat(&timed.bonus.stat, timed.bonus.amount * timed.stacks as f32);
        effects.push(format!("{}  \u{d7}{}", CardLine::join(&lines), timed.stacks));
    }
    if world.projectiles.special_attacks.iter().any(|attack| attack.shape.kind() == SpecialAttackKind::Quake)
    {
        effects.push("Stand in a ring of light".to_owned());
    }
    effects.join("\n")
}

fn counters_text(view: PlayerView) -> String {
    let inventory = &view.player().inventory;
    let mut counters = Vec::new();
    for (name, count) in [("Amber", inventory.amber), ("Keys", inventory.keys), ("Runes", inventory.runes)] {
        if count > 0 {
            counters.push(format!("{name} {count}"));
        }
    }
    counters.join("      ")
}
