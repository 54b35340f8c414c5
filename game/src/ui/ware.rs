//! The card of a ware that is not an augment, and what any stand's keys do.

use super::screen::Pen;
use crate::input::Prompts;
use ashroot_sim::{
    arsenal::{FireMode, Weapon},
    content::Rgb,
    loot::{Item, Price, Stand, Ware},
    run::Run,
};

const PLAIN: Rgb = Rgb::new(236, 232, 216);

/// Without a stand in reach, the card is that of the ware under the crosshair, so that a room's can be compared from afar.
pub(super) fn show(pen: Pen, run: &Run, pedestal: Option<usize>, slot: u8, prompts: Prompts) {
    let card = pedestal
        .or_else(|| run.pedestal_looked_at().filter(|_| run.pedestal_in_reach().is_none()))
        .and_then(|index| Some((index, describe(run.state().pedestals[index].ware.as_ref()?, run)?)));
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
    let (pedestal, player) = (&run.state().pedestals[index], &run.state().player);
    let swaps = pedestal.augment().is_some() && player.replaced_by_taking(slot).is_some();
    let verb = match pedestal.ware {
        Some(Ware::Reroll) => "Reroll its bane",
        Some(Ware::Raise) => "Raise its rarity",
        Some(Ware::Challenge) => "Sound the horn",
        Some(Ware::Health(_)) => "Heal",
        Some(Ware::Companion(_)) => "Befriend",
        Some(Ware::Weapon(_)) => "Swap, and leave yours here",
        _ if swaps => "Swap, and leave yours here",
        _ => "Take",
    };
    let price = match pedestal.price {
        Price::Health(share) => Some(format!("Costs {:.1} health", share * player.stats.max_health)),
        Price::Amber(amber) => Some(format!("{amber} amber; you have {}", player.pouch.amber)),
        _ => None,
    };
    let parts = [
        Some(run.refusal(index, slot).map_or(format!("{{take}}   {verb}"), |refusal| refusal.to_string())),
        price,
        run.salvage_of(index).map(|amber| format!("{{salvage}}   Salvage for {amber} amber")),
        (player.worn.len() > 1 && (swaps || pedestal.stand == Stand::Anvil))
            .then(|| "{next_shot}   Choose which".to_owned()),
        (pedestal.stand == Stand::Pedestal && run.state().offers_here() > 1)
            .then(|| "The others will vanish".to_owned()),
    ];
    prompts.fill(&parts.into_iter().flatten().collect::<Vec<_>>().join("      "))
}

/// Its name, what it does, and its colour.
fn describe(ware: &Ware, run: &Run) -> Option<(String, String, Rgb)> {
    let (content, plain) =
        (run.content(), |name: &str, about: &str| (name.to_owned(), about.to_owned(), PLAIN));
    Some(match ware {
        Ware::Relic(name) => {
            content.relics.get(name).map(|relic| (relic.title.clone(), relic.about.clone(), relic.color))?
        }
        Ware::Weapon(name) => {
            let weapon = content.weapons.get(name)?;
            let (offered, held) = (figures(weapon), figures(run.weapon()));
            plain(&weapon.title, &format!("{}\n{offered}\nYours:  {held}", weapon.about))
        }
        Ware::Item(Item::Kind(name)) => {
            content.items.get(name).map(|kind| plain(&kind.title, &kind.about))?
        }
        Ware::Item(Item::Amber(amber)) => plain(&format!("{amber} amber"), "Shops and forges take it."),
        Ware::Companion(name) => content.companions.get(name).map(|kind| plain(&kind.title, &kind.about))?,
        Ware::Health(health) => {
            plain("Apples and mead", &format!("Gives back {health} health. It keeps until you need it."))
        }
        Ware::Reroll => plain("The forge's tongs", "Change the greatest bane of your augment for another."),
        Ware::Raise => {
            plain("The forge's hammer", "Raises the rarity of your augment, and its boons with it.")
        }
        Ware::Challenge => plain(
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
