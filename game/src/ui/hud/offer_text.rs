//! What the cards say about an offer. The numbers are those that the player would have with it.

use super::whole_health::whole_health;
use crate::ui::{
    descriptions::{
        card_writer, describe_lines, describe_synergy, describe_weapon, join_lines, with_flavour,
    },
    images::icon_cache::Icon,
};
use ashroot_content::{Content, Rgb, augment::Augment};
use ashroot_language::{CardWriter, Language, StoredNames, tr};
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
    pub icon: Icon,
}

/// Writes the cards of what `holder` has, or would have.
#[derive(Clone, Copy)]
pub(super) struct OfferWriter<'a> {
    pub language: &'a Language,
    pub content: &'a Content,
    pub holder: &'a Player,
}

impl OfferText {
    pub fn plain(name: String, description: String, icon: Icon) -> Self {
        Self { name, kind: String::new(), color: PLAIN_COLOR, description, icon }
    }
}

impl<'a> OfferWriter<'a> {
    /// The holder is the player as they would be with the offer. None for an offer that has no card.
    pub fn offer(self, offer: &Offer, view: PlayerView) -> Option<OfferText> {
        let Self { language, content, holder } = self;
        let writer = self.card_writer();
        let card = |name, description| OfferText::plain(name, description, Icon::of_offer(offer, content));
        let fixed_card = |id: &str, amount: u32| {
            card(tr!(language, id, amount = amount), tr!(language, format!("{id}.about"), amount = amount))
        };
        Some(match offer {
            Offer::Augment(augment) => self.offered_augment(augment),
            Offer::Weapon(weapon) => self.with_synergies(self.weapon(weapon)?, &weapon.id, view),
            Offer::Relic(id) => {
                let relic = content.relics.get(id)?;
                let description =
                    with_flavour(describe_lines(&writer.effects(relic.effects())), &relic.about, language);
                let text = OfferText {
                    kind: tr!(language, "kind-relic"),
                    color: relic.color,
                    ..card(language.text(&relic.title), description)
                };
                self.with_synergies(text, id, view)
            }
            Offer::Item(Item::Kind(id)) => {
                let item = content.items.get(id)?;
                let count = |player: &Player| player.gear.boosts.get(id).copied().unwrap_or_default();
                // A bundle that would pass the limit gives only what is left.
                let gained =
                    Some(count(holder).saturating_sub(count(view.player()))).filter(|&gained| gained > 0);
                let description = writer.item(item, gained.unwrap_or(item.bundle_in(view.mode())));
                let text = card(language.text(&item.title), with_flavour(description, &item.about, language));
                OfferText { kind: tr!(language, "kind-item"), ..text }
            }
            Offer::Companion(id) => {
                let companion = content.companions.get(id)?;
                let text = card(language.text(&companion.title), language.text(&companion.about));
                OfferText { kind: tr!(language, "kind-companion"), ..text }
            }
            Offer::Item(Item::Amber(amber)) => fixed_card("offer-amber", *amber),
            Offer::Health(health) => fixed_card("offer-health", whole_health(*health)),
            Offer::RerollBane => fixed_card("offer-tongs", 0),
            Offer::RaiseRarity => fixed_card("offer-hammer", 0),
            Offer::Engrave => fixed_card("offer-engrave", 0),
            Offer::Challenge => fixed_card("offer-challenge", 0),
            Offer::Item(Item::Key | Item::Rune) => return None,
        })
    }

    pub fn augment(self, augment: &Augment) -> OfferText {
        OfferText {
            name: StoredNames { language: self.language, content: self.content }.gear(&augment.name),
            kind: self.language.text(&augment.rarity),
            color: augment.color,
            description: describe_lines(&self.card_writer().augment(&augment.effects)),
            icon: Icon::Augment(augment.clone()),
        }
    }

    /// Adds the total of each of an augment's stats that the player would also have from elsewhere. A plain number is
    /// left out, since it is among the changes of attributes.
    pub fn offered_augment(self, augment: &Augment) -> OfferText {
        let writer = self.card_writer();
        let totals = augment.effects.iter().filter_map(|effect| {
            let stat = self.content.stats.get(&effect.stat)?;
            let is_plain =
                stat.reactions.is_empty() && stat.modifiers.iter().all(|modifier| modifier.is_constant());
            let total = *self
                .holder
                .effects
                .stats
                .get(&effect.stat)
                .filter(|&&total| total != effect.amount && !is_plain)?;
            Some(tr!(self.language, "card-total", total = writer.join(&writer.stat(&effect.stat, total))))
        });
        let text = self.augment(augment);
        OfferText { description: join_lines([text.description.clone()].into_iter().chain(totals)), ..text }
    }

    pub fn weapon(self, drop: &WeaponDrop) -> Option<OfferText> {
        let language = self.language;
        let weapon = self.content.weapons.get(&drop.id)?;
        let numbers = describe_weapon(weapon, drop.affixes.as_ref(), self.card_writer());
        let description = with_flavour(numbers, &weapon.about, language);
        let icon = Icon::of("weapons", &drop.id, self.content);
        let Some(affixes) = &drop.affixes else {
            let text = OfferText::plain(language.text(&weapon.title), description, icon);
            return Some(OfferText { kind: tr!(language, "kind-weapon"), ..text });
        };
        let mut text = OfferText { description, icon, ..self.augment(affixes) };
        if affixes.is_unique() {
            text.name = tr!(
                language,
                "unique-weapon-name",
                name = text.name,
                weapon = language.phrase(&weapon.title)
            );
        }
        Some(text)
    }

    /// Adds the synergies that the relic or the weapon with this id would complete.
    fn with_synergies(self, mut text: OfferText, id: &String, view: PlayerView) -> OfferText {
        let synergies = self
            .holder
            .gear
            .synergies(view.hero(), self.content)
            .into_iter()
            .filter(|(_, synergy)| synergy.needs(id));
        let lines =
            Vec::from_iter(synergies.map(|(_, synergy)| {
                describe_synergy(synergy, self.card_writer(), self.content, self.language)
            }));
        if !lines.is_empty() {
            text.kind = tr!(self.language, "synergy.kind", kind = text.kind);
            text.description = join_lines([text.description].into_iter().chain(lines));
        }
        text
    }

    fn card_writer(self) -> CardWriter<'a> {
        card_writer(self.content, self.holder, self.language)
    }
}
