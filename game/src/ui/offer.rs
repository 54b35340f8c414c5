//! The worn augments, and at a pedestal the offer beside the one it would replace.

use super::{
    icon::{BANE, BOON, Icons},
    rich::colored,
    screen::Pen,
    ware,
};
use crate::input::Prompts;
use ashroot_sim::{
    augment::{Augment, Effect, REGISTRY, Stats},
    content::Rgb,
    loot::Offer,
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
/// Rows that the comparison has room for, and the stats that it shows even if they stay as they are.
const ROWS: usize = 8;
pub(super) const CORE: usize = 6;

/// What is on show, so that it is written only when it changes.
#[derive(Default)]
pub(super) struct OfferCard {
    worn: Option<Vec<Augment>>,
    offered: Option<(Augment, u8, Stats)>,
}

impl OfferCard {
    pub fn update(&mut self, pen: Pen, icons: &Icons, run: &Run, slot: u8, prompts: Prompts) {
        let (state, player) = (run.world(), &run.world().player);
        if self.worn.as_ref() != Some(&player.augments) {
            (self.worn, self.offered) = (Some(player.augments.clone()), None);
            for index in 0..MOST_SLOTS {
                pen.picture(
                    &format!("worn_icon_{index}"),
                    player.augments.get(index).map(|augment| icons.get(augment)),
                );
            }
            pen.write("worn_name", player.augments.last().map_or("No augment", |worn| &worn.name));
            pen.color("worn_name", player.augments.last().map_or(PLAIN, |worn| worn.color));
        }
        let pedestal = run.pedestal_in_reach();
        // An anvil shows what it would make.
        let offered = pedestal.and_then(|index| match state.pedestals[index].offer.as_ref()? {
            ware @ (Offer::Reroll | Offer::Raise) => run.reforged(ware, slot),
            ware => ware.augment().cloned(),
        });
        pen.show("offer", offered.is_some());
        ware::show(pen, run, pedestal.filter(|_| offered.is_none()), slot, prompts);
        // The card says what is worn.
        pen.show("worn_back", offered.is_none() && !player.augments.is_empty());
        let Some((new, index)) = offered.zip(pedestal) else { return };
        pen.write("offer_prompt", ware::prompt(run, index, slot, prompts));
        let is_reforged = state.pedestals[index].augment().is_none();
        let replaced = if is_reforged {
            Some(usize::from(slot).min(player.augments.len() - 1))
        } else {
            player.replaced_by_taking(slot)
        };
        if self
            .offered
            .as_ref()
            .is_none_or(|shown| (&shown.0, shown.1, shown.2) != (&new, slot, player.stats))
        {
            let old = replaced.map(|index| &player.augments[index]);
            card(pen, icons, "old", old);
            card(pen, icons, "new", Some(&new));
            compare(pen, &player.stats, &player.stats_with(&new, replaced), &new, old);
            self.offered = Some((new, slot, player.stats));
        }
    }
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

pub(super) fn describe(effect: &Effect) -> String {
    colored(
        if effect.is_boon() { BOON } else { BANE },
        &format!("{effect}{}", if effect.is_boon() { "" } else { " (!)" }),
    )
}

/// A row for each stat that changes, and for the core stats that there is room for: its real value now, and after taking `new`.
fn compare(pen: Pen, before: &Stats, after: &Stats, new: &Augment, old: Option<&Augment>) {
    let amount = |augment: Option<&Augment>, id: &str| -> f32 {
        augment
            .iter()
            .flat_map(|augment| &augment.effects)
            .filter(|effect| effect.stat == id)
            .map(|effect| effect.amount)
            .sum()
    };
    let stays = |row: usize| (REGISTRY[row].show)(before) == (REGISTRY[row].show)(after);
    let mut rows: Vec<usize> = (0..REGISTRY.len()).filter(|&row| row < CORE || !stays(row)).collect();
    rows.sort_by_key(|&row| stays(row));
    rows.truncate(ROWS);
    rows.sort_unstable();
    let column = |cell: &dyn Fn(&ashroot_sim::augment::StatFactory) -> String| {
        rows.iter().map(|&row| cell(&REGISTRY[row])).collect::<Vec<_>>().join("\n")
    };
    pen.write("stat_names", column(&|stat| stat.label.to_owned()));
    pen.write("stats_before", column(&|stat| (stat.show)(before)));
    let changed = column(&|stat| match (stat.show)(after) {
        same if same == (stat.show)(before) => same,
        // A bane has a sign too, for those who cannot tell red from green.
        other if amount(Some(new), stat.id) > amount(old, stat.id) => colored(BOON, &other),
        other => colored(BANE, &format!("(!) {other}")),
    });
    pen.write_rich("stats_after", changed);
}
