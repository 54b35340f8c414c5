//! The worn augments, and at a pedestal the offer beside the one it would replace.

use super::{
    icon::{BANE, BOON, Icons},
    screen::Pen,
};
use crate::mesh::Tint;
use ashroot_sim::{
    augment::{Augment, Effect, REGISTRY, Stats},
    content::Rgb,
    run::Run,
};

pub(super) const WIDGETS: &[&str] = &[
    "worn_name",
    "worn_icon_0",
    "offer",
    "offer_prompt",
    "old_icon",
    "old_name",
    "old_rarity",
    "old_effects",
    "new_icon",
    "new_name",
    "new_rarity",
    "new_effects",
    "stat_names",
    "stats_before",
    "stats_after",
];
const PLAIN: Rgb = Rgb::new(190, 196, 196);
const MOST_SLOTS: usize = 4;

/// What is on show, so that it is written only when it changes.
#[derive(Default)]
pub(super) struct Offer {
    worn: Option<Vec<Augment>>,
    offered: Option<(Augment, u8)>,
}

impl Offer {
    pub fn update(&mut self, pen: Pen, icons: &Icons, run: &Run, slot: u8) {
        let (state, player) = (run.state(), &run.state().player);
        if self.worn.as_ref() != Some(&player.worn) {
            (self.worn, self.offered) = (Some(player.worn.clone()), None);
            for index in 0..MOST_SLOTS {
                pen.picture(
                    &format!("worn_icon_{index}"),
                    player.worn.get(index).map(|augment| icons.get(augment)),
                );
            }
            pen.write("worn_name", player.worn.last().map_or("No augment", |worn| &worn.name));
            pen.color("worn_name", player.worn.last().map_or(PLAIN, |worn| worn.color));
        }
        let offered = state.pedestal_in_reach().and_then(|index| state.pedestals[index].augment.as_ref());
        pen.show("offer", offered.is_some());
        if let Some(new) = offered
            .filter(|&new| self.offered.as_ref().is_none_or(|shown| (&shown.0, shown.1) != (new, slot)))
        {
            self.offered = Some((new.clone(), slot));
            let old = player.replaced_by_taking(slot).map(|index| &player.worn[index]);
            card(pen, icons, "old", old);
            card(pen, icons, "new", Some(new));
            compare(pen, &player.stats, &player.stats_after_taking(new, slot), new, old);
        }
        if let Some(pedestal) = state.pedestal_in_reach() {
            pen.write(
                "offer_prompt",
                prompt(run, run.price_of(pedestal), player.replaced_by_taking(slot).is_some()),
            );
        }
    }
}

fn prompt(run: &Run, price: f32, swaps: bool) -> String {
    if price >= run.state().player.health {
        return format!("The altar asks {price:.1} health, and you cannot spare it");
    }
    let slots = run.hero().augment_slots;
    let mut prompt = String::from(if swaps { "E   Swap, and leave yours here" } else { "E   Take" });
    if price > 0.0 {
        prompt += &format!("      Costs {price:.1} health");
    }
    if swaps && slots > 1 {
        prompt += &format!("      1-{slots}   Choose which");
    }
    if run.state().offers_here() > 1 {
        prompt += "      The others will vanish";
    }
    prompt
}

fn card(pen: Pen, icons: &Icons, side: &str, augment: Option<&Augment>) {
    let name = |part: &str| format!("{side}_{part}");
    pen.picture(&name("icon"), augment.map(|augment| icons.get(augment)));
    pen.write(&name("name"), augment.map_or("Nothing", |augment| &augment.name));
    pen.write(&name("rarity"), augment.map_or("", |augment| &augment.rarity));
    for part in ["name", "rarity"] {
        pen.color(&name(part), augment.map_or(PLAIN, |augment| augment.color));
    }
    let lines: Vec<String> = augment.iter().flat_map(|augment| &augment.effects).map(describe).collect();
    pen.write_rich(&name("effects"), lines.join("\n"));
}

fn describe(effect: &Effect) -> String {
    colored(if effect.is_boon() { BOON } else { BANE }, &effect.to_string())
}

/// A row for each stat: its real value now, and after taking `new`.
fn compare(pen: Pen, before: &Stats, after: &Stats, new: &Augment, old: Option<&Augment>) {
    let amount = |augment: Option<&Augment>, id: &str| -> f32 {
        augment
            .iter()
            .flat_map(|augment| &augment.effects)
            .filter(|effect| effect.stat == id)
            .map(|effect| effect.amount)
            .sum()
    };
    let column = |cell: &dyn Fn(&ashroot_sim::augment::StatFactory) -> String| {
        REGISTRY.iter().map(cell).collect::<Vec<_>>().join("\n")
    };
    pen.write("stat_names", column(&|stat| stat.label.to_owned()));
    pen.write("stats_before", column(&|stat| (stat.show)(before)));
    let changed = column(&|stat| match (stat.show)(after) {
        same if same == (stat.show)(before) => same,
        other => colored(if amount(Some(new), stat.id) > amount(old, stat.id) { BOON } else { BANE }, &other),
    });
    pen.write_rich("stats_after", changed);
}

fn colored(tint: Tint, text: &str) -> String {
    let [r, g, b, _] = tint.bytes();
    format!("[color=#{r:02x}{g:02x}{b:02x}]{text}[/color]")
}
