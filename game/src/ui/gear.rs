//! Weapon, types of shot, inventory, relics and passing effects; and a word on what has just been found.

use super::{keyed, rich::colored, screen::Pen};
use crate::{input::Prompts, mesh::Tint};
use ashroot_sim::{
    loot::{Item, Offer},
    menace::SpecialAttackKind,
    run::{Event, Run},
};

const DIM: Tint = Tint::new(176, 184, 186);
/// Seconds for which a find is named.
const TOAST: f32 = 3.0;
const MOST_RELICS: usize = 12;

#[derive(Default)]
pub(super) struct Gear {
    toast: String,
    left: f32,
}

impl Gear {
    pub fn observe(&mut self, run: &Run) {
        for event in run.events() {
            let text = match event {
                Event::PickedUp { item: Item::Kind(name), .. }
                | Event::TookOffer { offer: Offer::Item(Item::Kind(name)), .. } => {
                    run.content().items.get(name).map(|kind| format!("{}\n{}", kind.title, kind.about))
                }
                Event::Salvaged { amber, .. } => Some(format!("Salvaged for {amber} amber")),
                _ => None,
            };
            text.into_iter().for_each(|text| (self.toast, self.left) = (text, TOAST));
        }
    }

    pub fn update(&mut self, pen: Pen, run: &Run, prompts: Prompts, dt: f32) {
        self.left -= dt;
        let is_due = self.left > 0.0 && run.pedestal_in_reach().is_none();
        pen.write_backed("toast", if is_due { self.toast.clone() } else { String::new() });
        pen.write_backed(
            "arms",
            format!("{}{}\n{}", items(run, prompts), run.weapon().title, shot_types(run, prompts)),
        );
        pen.write_backed("relics", relics(run));
        pen.write_backed("effects", effects(run));
        pen.fade("frost", run.world().time_stop.seconds() * 2.0);
    }
}

/// The chosen one is in brackets, and in its colour while there is mana for it.
fn shot_types(run: &Run, prompts: Prompts) -> String {
    let player = &run.world().player;
    let labels = run.hero().shot_types.iter().enumerate().map(|(index, name)| {
        let (kind, is_chosen) = (&run.content().shot_types[name], index == usize::from(player.shot_type()));
        let key = Some(prompts.fill(&format!("{{shot{}}} ", index + 1)))
            .filter(|key| key.chars().count() == 2 && !prompts.is_on_pad);
        let label = key.unwrap_or_default() + &kind.title;
        let tint = if is_chosen && kind.cost(run.weapon()) <= player.mana { kind.color.into() } else { DIM };
        colored(tint, &if is_chosen { format!("\u{ab}{label}\u{bb}") } else { label })
    });
    labels.collect::<Vec<_>>().join("   ")
}

/// A line for each kind that is carried, with the key that uses or selects it.
fn items(run: &Run, prompts: Prompts) -> String {
    let pouch = &run.world().player.inventory;
    let lines = pouch.items.keys().filter_map(|name| {
        let label = format!("{} \u{d7}{}\n", run.content().items.get(name)?.title, pouch.count(name));
        let is_selected = pouch.selected.as_ref() == Some(name);
        Some(if is_selected {
            keyed(prompts, "{use}   ") + &label
        } else {
            keyed(prompts, "{next_item}   ") + &colored(DIM, &label)
        })
    });
    lines.collect()
}

fn relics(run: &Run) -> String {
    let held = run.world().player.gear.relics.iter().filter_map(|name| run.content().relics.get(name));
    let mut lines: Vec<String> = held.map(|relic| colored(relic.color.into(), &relic.title)).collect();
    if lines.len() > MOST_RELICS {
        let earlier = lines.len() - MOST_RELICS + 1;
        lines.splice(..earlier, [format!("{earlier} earlier relics")]);
    }
    lines.join("\n")
}

fn effects(run: &Run) -> String {
    let state = run.world();
    let timers = [("Time stopped", state.time_stop), ("Unseen", state.player.invisible_timer)];
    let running = timers
        .iter()
        .filter(|timer| timer.1.is_running())
        .map(|(name, left)| format!("{name}  {}", left.seconds().ceil()));
    let quake = state
        .special_attacks
        .iter()
        .any(|menace| menace.shape.kind() == SpecialAttackKind::Quake)
        .then(|| "Stand in a ring of light".to_owned());
    running.chain(quake).collect::<Vec<_>>().join("      ")
}
