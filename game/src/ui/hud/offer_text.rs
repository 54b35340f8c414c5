//! What the cards say about an offer. The numbers are those that the player would have with it.

use super::whole_health::whole_health;
use crate::ui::descriptions::{card_writer, describe_lines, describe_weapon, join_lines, with_flavour};
use ashroot_content::{CardLine, Content, Rgb, augment::Augment};
use ashroot_level::loot::{Item, Offer, WeaponDrop};
use ashroot_sim::{run::PlayerView, world::Player};

const PLAIN_COLOR: Rgb = Rgb::new(236, 232, 216);

#[derive(Clone, PartialEq)]
pub(super) struct OfferText {
    pub name: String,
    /// Its rarity, or else what kind of thing it is.
    pub kind: String,
    pub color: Rgb,
    /// Rich text.
    pub description: String,
    /// The offer whose icon the card shows, if that has one.
    pub icon: Option<Offer>,
}

impl OfferText {
    /// `after` is the player as they would be with the offer. None for an offer that has no card.
    pub fn of(offer: &Offer, view: PlayerView, after: &Player) -> Option<Self> {
        let content = view.content();
        let writer = card_writer(content, after);
        let plain = |name: &str, description: &str| Self {
            icon: Some(offer.clone()),
            ..Self::plain(name, description)
        };
        Some(match offer {
            Offer::Augment(augment) => {
                Self::of_augment(augment, content, after).with_totals(augment, content, after)
            }
            Offer::Weapon(weapon) => Self::of_weapon(weapon, content, after)?,
            Offer::Relic(id) => {
                let relic = content.relics.get(id)?;
                let description =
                    with_flavour(describe_lines(&writer.effects(relic.effects())), &relic.about);
                Self { kind: "Relic".to_owned(), color: relic.color, ..plain(&relic.title, &description) }
            }
            Offer::Item(Item::Kind(id)) => {
                let item = content.items.get(id)?;
                let count = |player: &Player| player.gear.boosts.get(id).copied().unwrap_or_default();
                // A bundle that would pass the limit gives only what is left.
                let gained =
                    Some(count(after).saturating_sub(count(view.player()))).filter(|&gained| gained > 0);
                let description = writer.item(item, gained.unwrap_or(item.bundle_in(view.mode())));
                plain(&item.title, &with_flavour(description, &item.about))
            }
            Offer::Item(Item::Amber(amber)) => {
                plain(&format!("{amber} amber"), "Spend it at shops and forges.")
            }
            Offer::Companion(id) => {
                let companion = content.companions.get(id)?;
                plain(&companion.title, &companion.about)
            }
            Offer::Health(health) => {
                let health = whole_health(*health);
                plain(
                    "Apples and mead",
                    &format!("Gives back {health} health. It stays here until you need it."),
                )
            }
            Offer::RerollBane => {
                plain("The forge's tongs", "Change the greatest bane of your augment for another.")
            }
            Offer::RaiseRarity => {
                plain("The forge's hammer", "Raises the rarity of your augment, and its boons with it.")
            }
            Offer::Engrave => plain(
                "The engraver's anvil",
                "Keep one boon of your augment, together with one of its banes, for the rest of the run.",
            ),
            Offer::Challenge => plain(
                "A challenge",
                "The doors shut, and elites come in waves. Win, and choose one of three relics.",
            ),
            Offer::Item(Item::Key | Item::Rune) => return None,
        })
    }

    pub fn plain(name: &str, description: &str) -> Self {
        Self {
            name: name.to_owned(),
            kind: String::new(),
            color: PLAIN_COLOR,
            description: description.to_owned(),
            icon: None,
        }
    }

    pub fn of_augment(augment: &Augment, content: &Content, wearer: &Player) -> Self {
        Self {
            name: augment.name.clone(),
            kind: augment.rarity.clone(),
            color: augment.color,
            description: describe_lines(&card_writer(content, wearer).augment(&augment.effects)),
            icon: Some(Offer::Augment(augment.clone())),
        }
    }

    pub fn of_weapon(drop: &WeaponDrop, content: &Content, holder: &Player) -> Option<Self> {
        let weapon = content.weapons.get(&drop.id)?;
        let numbers = describe_weapon(weapon, drop.affixes.as_ref(), card_writer(content, holder));
        let text = match &drop.affixes {
            Some(affixes) if affixes.is_unique() => Self {
                name: format!("{}, {}", affixes.name, weapon.title),
                ..Self::of_augment(affixes, content, holder)
            },
            Some(affixes) => Self::of_augment(affixes, content, holder),
            None => Self::plain(&weapon.title, ""),
        };
        Some(Self { description: with_flavour(numbers, &weapon.about), ..text })
    }

    /// Adds the total of each of an augment's stats that the player would also have from elsewhere. A plain number is
    /// left out, since it is among the changes of attributes.
    pub fn with_totals(self, augment: &Augment, content: &Content, after: &Player) -> Self {
        let totals = augment.effects.iter().filter_map(|effect| {
            let stat = content.stats.get(&effect.stat)?;
            let is_plain =
                stat.reactions.is_empty() && stat.modifiers.iter().all(|modifier| modifier.is_constant());
            let total = *after
                .effects
                .stats
                .get(&effect.stat)
                .filter(|&&total| total != effect.amount && !is_plain)?;
            Some(format!(
                "With what you hold: {}",
                CardLine::join(&card_writer(content, after).stat(&effect.stat, total))
            ))
        });
        Self { description: join_lines([self.description.clone()].into_iter().chain(totals)), ..self }
    }
}
