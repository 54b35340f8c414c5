//! Rolls what a floor's pedestals offer: augments, relics, the shop's stock and the supplies in combat rooms.

use crate::{
    dungeon::{floor::PedestalSpawn, plan::FloorPlan},
    loot::{Item, Offer, PedestalKind, Price, WeaponDrop},
};
use ashroot_content::augment::AugmentRoller;
use ashroot_core::{math::Vec3, rng::Rng};

/// How many relics a player gets to choose from.
const RELIC_CHOICES: usize = 3;

pub(super) struct OfferRoller<'a> {
    plan: &'a FloorPlan<'a>,
    treasure_augments: AugmentRoller<'a>,
    boss_augments: AugmentRoller<'a>,
}

/// A pedestal before it has a position.
pub(super) struct UnplacedPedestal {
    kind: PedestalKind,
    offer: Offer,
    price: Price,
}

impl UnplacedPedestal {
    pub fn free(kind: PedestalKind, offer: Offer) -> Self {
        Self { kind, offer, price: Price::Free }
    }

    pub fn place(self, position: Vec3) -> PedestalSpawn {
        PedestalSpawn { position, kind: self.kind, offer: self.offer, price: self.price }
    }
}

impl<'a> OfferRoller<'a> {
    pub fn new(plan: &'a FloorPlan<'a>) -> Self {
        Self {
            plan,
            treasure_augments: AugmentRoller::new(
                &plan.content.pools[&plan.realm.treasure_pool],
                &plan.content.stats,
            ),
            boss_augments: AugmentRoller::new(
                &plan.content.pools[&plan.realm.boss_pool],
                &plan.content.stats,
            ),
        }
    }

    /// An augment from the realm's boss pool or from its treasure pool.
    pub fn roll_augment(&mut self, from_boss_pool: bool, rng: &mut Rng) -> Option<Offer> {
        let roller = if from_boss_pool { &mut self.boss_augments } else { &mut self.treasure_augments };
        roller.roll(rng.seed(), self.plan.depth).map(Offer::Augment)
    }

    /// Different relics to choose one from. A mode without builds has none.
    pub fn roll_relics(&self, rng: &mut Rng) -> Vec<Offer> {
        if !self.plan.mode.builds.enabled {
            return Vec::new();
        }
        let mut ids: Vec<&str> = Vec::new();
        for _ in 0..RELIC_CHOICES {
            let id = rng.weighted_id(&self.plan.content.relics, |id, relic| {
                if ids.contains(&id) { 0.0 } else { relic.weight }
            });
            ids.extend(id);
        }
        ids.into_iter().map(|id| Offer::Relic(id.to_owned())).collect()
    }

    /// The weapon crates, the health crates and the companion that are found in combat rooms.
    pub fn roll_supplies(&self, rng: &mut Rng) -> Vec<UnplacedPedestal> {
        let spoils = &self.plan.mode.spoils;
        let builds = &self.plan.mode.builds;
        let mut supplies = Vec::new();
        for _ in 0..spoils.weapon_crates {
            if let Some(weapon) = self.roll_weapon(rng) {
                supplies.push(UnplacedPedestal::free(PedestalKind::WeaponCrate, weapon));
            }
        }
        for _ in 0..spoils.health_crates {
            supplies
                .push(UnplacedPedestal::free(PedestalKind::HealthCrate, Offer::Health(spoils.crate_health)));
        }
        if let Some(companion) = rng.pick(&builds.companions)
            && builds.enabled
            && self.plan.depth.0 + 1 >= builds.companion_floor
        {
            supplies.push(UnplacedPedestal::free(PedestalKind::Stump, Offer::Companion(companion.clone())));
        }
        supplies
    }

    /// The shop's stock: different items, health, a weapon, an augment, and the two anvils.
    pub fn roll_shop(&mut self, rng: &mut Rng) -> Vec<UnplacedPedestal> {
        let FloorPlan { content, mode, depth, .. } = self.plan;
        let builds = &mode.builds;
        let mut stock = Vec::new();
        let mut sell = |kind, offer, base_price: f32| {
            stock.push(UnplacedPedestal {
                kind,
                offer,
                price: Price::Amber(builds.price_at(base_price, *depth)),
            });
        };
        let price_of_points = |offer: &Offer| {
            offer.rolled().map_or(0.0, |augment| augment.baseline.0 as f32 * builds.augment_price)
        };
        let mut item_ids: Vec<&str> = Vec::new();
        for _ in 0..builds.shop_items {
            let id = rng.weighted_id(
                &content.items,
                |id, item| if item_ids.contains(&id) { 0.0 } else { item.weight },
            );
            item_ids.extend(id);
        }
        for id in item_ids {
            sell(PedestalKind::Stall, Offer::Item(Item::named(id)), content.items[id].price as f32);
        }
        sell(PedestalKind::Merchant, Offer::Health(mode.spoils.crate_health), builds.health_price as f32);
        if let Some(weapon) = self.roll_weapon(rng) {
            let base_price = builds.weapon_price as f32 + price_of_points(&weapon);
            sell(PedestalKind::Stall, weapon, base_price);
        }
        if let Some(offer) = self.roll_augment(true, rng) {
            let base_price = price_of_points(&offer);
            sell(PedestalKind::Stall, offer, base_price);
        }
        sell(PedestalKind::Anvil, Offer::RerollBane, builds.reroll_price as f32);
        sell(PedestalKind::Anvil, Offer::RaiseRarity, builds.raise_price as f32);
        stock
    }

    fn roll_weapon(&self, rng: &mut Rng) -> Option<Offer> {
        let FloorPlan { content, mode, depth, .. } = self.plan;
        let id = rng.weighted_id(&content.weapons, |_, weapon| weapon.weight)?;
        let weapon = &content.weapons[id];
        let pools = if mode.builds.enabled { &weapon.affix_pools[..] } else { &[] };
        let affixes = rng.pick(pools).and_then(|pool| {
            AugmentRoller::new(&content.pools[pool], &content.stats).roll_affixes(
                rng.seed(),
                *depth,
                &weapon.title,
            )
        });
        Some(Offer::Weapon(WeaponDrop { id: id.to_owned(), affixes }))
    }
}
