//! The card of a ware that is not an augment, and what any stand's keys do.

use super::screen::Pen;
use crate::input::Prompts;
use ashroot_sim::{
    arsenal::{FireMode, Weapon},
    content::Rgb,
    loot::{Item, Price, PedestalKind, Offer},
    run::Run,
};

const PLAIN: Rgb = Rgb::new(236, 232, 216);

/// Without a stand in reach, the card is that of the ware under the crosshair, so that a room's can be compared from afar.
pub(super) fn show(pen: Pen, run: &Run, pedestal: Option<usize>, slot: u8, prompts: Prompts) {
    let card = pedestal
        .or_else(|| run.pedestal_looked_at().filter(|_| run.pedestal_in_reach().is_none()))
        .and_then(|index| Some((index, describe(run.world().pedestals[index].offer.as_ref()?, run)?)));
    pen.show("ware", card.is_some());
    if let Some((index, (name, about, color))) = card {
        pen.write("ware_name", name);
        pen.color("ware_name", color);
        pen.write("ware_about", about);
        pen.write(
            "ware_prompt",
            if pedestal.is_some() { prompt(run, index, slot, prompts) } else { "Go nearer".to_owned() },
        );
    }
}

pub(super) fn prompt(run: &Run, index: usize, slot: u8, prompts: Prompts) -> String {
    let (pedestal, player) = (&run.world().pedestals[index], &run.world().player);
    let swaps = pedestal.augment().is_some() && player.replaced_by_taking(slot).is_some();
    let verb = match pedestal.offer {
        Some(Offer::Reroll) => "Reroll its bane",
        Some(Offer::Raise) => "Raise its rarity",
        Some(Offer::Challenge) => "Sound the horn",
        Some(Offer::Health(_)) => "Heal",
        Some(Offer::Companion(_)) => "Befriend",
        Some(Offer::Weapon(_)) => "Swap, and leave yours here",
        _ if swaps => "Swap, and leave yours here",
        _ => "Take",
    };
    let price = match pedestal.price {
        Price::Health(share) => Some(format!("Costs {:.1} health", share * player.stats.max_health)),
        Price::Amber(amber) => Some(format!("{amber} amber; you have {}", player.inventory.amber)),
        _ => None,
    };
    let parts = [
        Some(run.refusal(index, slot).map_or(format!("{{take}}   {verb}"), |refusal| refusal.to_string())),
        price,
        run.salvage_value(index).map(|amber| format!("{{salvage}}   Salvage for {amber} amber")),
        (player.augments.len() > 1 && (swaps || pedestal.kind == PedestalKind::Anvil))
            .then(|| "{next_shot}   Choose which".to_owned()),
        (pedestal.kind == PedestalKind::Pedestal && run.world().choices_in_room() > 1)
            .then(|| "The others will vanish".to_owned()),
    ];
    prompts.fill(&parts.into_iter().flatten().collect::<Vec<_>>().join("      "))
}

/// Its name, what it does, and its colour.
fn describe(ware: &Offer, run: &Run) -> Option<(String, String, Rgb)> {
    let (content, plain) =
        (run.content(), |name: &str, about: &str| (name.to_owned(), about.to_owned(), PLAIN));
    Some(match ware {
        Offer::Relic(name) => {
            content.relics.get(name).map(|relic| (relic.title.clone(), relic.about.clone(), relic.color))?
        }
        Offer::Weapon(name) => {
            let weapon = content.weapons.get(name)?;
            let (offered, held) = (figures(weapon), figures(run.weapon()));
            plain(&weapon.title, &format!("{}\n{offered}\nYours:  {held}", weapon.about))
        }
        Offer::Item(Item::Kind(name)) => {
            content.items.get(name).map(|kind| plain(&kind.title, &kind.about))?
        }
        Offer::Item(Item::Amber(amber)) => plain(&format!("{amber} amber"), "Shops and forges take it."),
        Offer::Companion(name) => content.companions.get(name).map(|kind| plain(&kind.title, &kind.about))?,
        Offer::Health(health) => {
            plain("Apples and mead", &format!("Gives back {health} health. It keeps until you need it."))
        }
        Offer::Reroll => plain("The forge's tongs", "Change the greatest bane of your augment for another."),
        Offer::Raise => {
            plain("The forge's hammer", "Raises the rarity of your augment, and its boons with it.")
        }
        Offer::Challenge => plain(
            "A challenge",
            "The doors shut, and elites come in waves. Win, and choose one of three relics.",
        ),
        _ => return None,
    })
}

pub(super) fn figures(weapon: &Weapon) -> String {
    let pellets = if weapon.pellets > 1 { format!("{} \u{d7} ", weapon.pellets) } else { String::new() };
    let trigger = if weapon.mode == FireMode::Automatic { "hold" } else { "press" };
    format!(
        "{pellets}{} damage,  {} a second,  {} m,  {trigger} to fire",
        weapon.damage, weapon.rate, weapon.range
    )
}
