//! Stands and their wares: what is set out, what it costs, and what taking it does.

use super::{Event, Rules, Run, World};
use crate::{
    augment::Augment,
    companion::Companion,
    content::Content,
    dungeon::{Floor, RoomId},
    input::Input,
    loot::{Item, Price, PedestalKind, Offer},
    math::{Vec3, heading, horizontal, up},
    player::EYE_HEIGHT,
    seed::{Seed, hash_of},
    space::CollisionWorld,
};
use serde::{Deserialize, Serialize};

/// Metres from a stand within which its ware can be taken.
const REACH: f32 = 3.2;
/// Metres from the line of the crosshair within which a ware is being looked at.
const LOOKED_AT: f32 = 1.2;
/// Offered in place of a relic to a player who holds them all.
const CONSOLATION: Item = Item::Amber(40);

/// A stand of any kind, and what is on it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pedestal {
    pub room: RoomId,
    pub position: Vec3,
    pub kind: PedestalKind,
    pub offer: Option<Offer>,
    pub price: Price,
}

/// Why a ware cannot be taken now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("You have too little amber")]
    NotEnoughAmber,
    #[error("You cannot spare the health")]
    NotEnoughHealth,
    #[error("You are not wounded")]
    FullHealth,
    #[error("You can hold no more of these")]
    InventoryFull,
    #[error("You hold this weapon already")]
    AlreadyHeld,
    #[error("You wear no augment")]
    NoAugment,
    #[error("The forge can do no more for this augment")]
    CannotReforge,
    #[error("Not during a fight")]
    InFight,
}

impl Pedestal {
    pub fn augment(&self) -> Option<&Augment> {
        self.offer.as_ref()?.augment()
    }

    /// A stand can be walked to, so the space above it is free at the height of the eyes.
    fn is_visible_from(&self, eye: Vec3, terrain: CollisionWorld) -> bool {
        terrain.is_clear(eye, self.position + up(EYE_HEIGHT))
    }
}

impl Run {
    /// The pedestal whose ware `take` would take now: the nearest that the player faces, with no solid before it.
    pub fn pedestal_in_reach(&self) -> Option<usize> {
        self.world.pedestal_in_reach(self.collision())
    }

    /// Outside a fight, the stand of the player's room whose ware is nearest the crosshair, with no solid before it.
    pub fn pedestal_looked_at(&self) -> Option<usize> {
        let (state, player) = (&self.world, &self.world.player);
        let in_sight = state.pedestals.iter().enumerate().filter_map(|(index, pedestal)| {
            let line = pedestal.position + up(1.8) - player.eye();
            let is_here = pedestal.room == state.room && pedestal.offer.is_some();
            let aside = line.cross(&player.aim()).norm();
            let is_aimed_at = line.dot(&player.aim()) > 0.0 && aside < LOOKED_AT;
            (is_here && is_aimed_at && pedestal.is_visible_from(player.eye(), self.collision()))
                .then_some((index, aside))
        });
        in_sight.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| state.fight.is_none()).map(|(index, _)| index)
    }

    /// Why the ware on a pedestal cannot be taken, with `slot` chosen.
    pub fn refusal(&self, pedestal: usize, slot: u8) -> Option<Refusal> {
        self.world.refusal(pedestal, slot, self.rules())
    }

    /// What the ware on an anvil would make of the augment in a slot.
    pub fn reforged(&self, ware: &Offer, slot: u8) -> Option<Augment> {
        self.world.reforged(ware, slot, self.rules())
    }

    /// The amber for salvaging what is on a pedestal; none if that cannot be done.
    pub fn salvage_value(&self, pedestal: usize) -> Option<u32> {
        self.world.salvage_of(pedestal, self.rules())
    }
}

impl World {
    fn pedestal_in_reach(&self, terrain: CollisionWorld) -> Option<usize> {
        let line = |index: &usize| horizontal(self.pedestals[*index].position - self.player.body.feet);
        let faced = |index: &usize| {
            let ahead = line(index).dot(&heading(self.player.yaw));
            let aside = line(index).cross(&heading(self.player.yaw)).norm();
            ahead > 0.0 && aside < (ahead * 0.75).max(1.1)
        };
        (0..self.pedestals.len())
            .filter(|index| self.pedestals[*index].offer.is_some())
            .filter(|index| line(index).norm() <= REACH && faced(index))
            .filter(|index| self.pedestals[*index].is_visible_from(self.player.eye(), terrain))
            .min_by(|a, b| line(a).norm().total_cmp(&line(b).norm()))
    }

    /// How many wares there are to choose one from in the player's room.
    pub fn choices_in_room(&self) -> usize {
        self.pedestals
            .iter()
            .filter(|it| it.room == self.room && it.kind == PedestalKind::Pedestal && it.offer.is_some())
            .count()
    }

    /// A room with enemies keeps its pedestals empty until they are dead.
    pub(super) fn set_out_wares(&mut self, floor: &Floor, content: &Content) {
        self.pedestals.clear();
        for (room, offer) in floor.pedestals() {
            let is_held_back = offer.kind == PedestalKind::Pedestal && !room.enemies.is_empty();
            let ware = self.unowned(&offer.offer, content).filter(|_| !is_held_back);
            self.pedestals.push(Pedestal {
                room: room.id,
                position: offer.position,
                kind: offer.kind,
                offer: ware,
                price: offer.price,
            });
            self.stats.amber_asked += if let Price::Amber(amber) = offer.price { amber } else { 0 };
        }
    }

    pub(super) fn reveal_wares(&mut self, won: RoomId, rules: Rules) {
        for (index, (room, offer)) in rules.floor.pedestals().enumerate() {
            if room.id == won && offer.kind == PedestalKind::Pedestal {
                self.pedestals[index].offer = self.unowned(&offer.offer, rules.content);
            }
        }
    }

    pub(super) fn trade(&mut self, input: Input, rules: Rules, events: &mut Vec<Event>) {
        let (takes, salvages) =
            (input.take && !self.player.held.take, input.salvage && !self.player.held.salvage);
        let Some(index) = (takes || salvages).then(|| self.pedestal_in_reach(self.terrain(rules))).flatten()
        else {
            return;
        };
        let Pedestal { room, position: at, kind: stand, offer: Some(ware), price } = self.pedestals[index].clone() else {
            return;
        };
        let salvage = self.salvage_of(index, rules).filter(|_| !takes);
        if salvage.is_none() && (!takes || self.refusal(index, input.slot, rules).is_some()) {
            return;
        }
        match price {
            Price::Health(share) => self.player.health -= share * self.player.stats.max_health,
            Price::Amber(amber) => {
                self.player.inventory.amber -= amber;
                self.stats.amber_spent += amber;
            }
            Price::Free => {}
        }
        // Choosing one of a room's pedestals gives up the others. What is left in exchange costs nothing.
        for (other, pedestal) in self.pedestals.iter_mut().enumerate() {
            if other == index || (pedestal.room == room && [stand, pedestal.kind] == [PedestalKind::Pedestal; 2]) {
                (pedestal.offer, pedestal.price) = (None, Price::Free);
            }
        }
        self.stats.last_progress = self.now;
        if let Some(amber) = salvage {
            self.receive(&Item::Amber(amber), rules, events);
            events.push(Event::Salvaged { amber, position: at });
        } else {
            self.pedestals[index].offer = self.acquire(&ware, input.slot, rules, events);
            events.push(Event::TookOffer { offer: ware, position: at });
        }
    }

    /// Gives the player a ware, and returns what they put down for it.
    pub(super) fn acquire(
        &mut self,
        ware: &Offer,
        slot: u8,
        rules: Rules,
        events: &mut Vec<Event>,
    ) -> Option<Offer> {
        let (Rules { hero, content, .. }, mut left) = (rules, None);
        match ware {
            Offer::Augment(augment) => left = self.player.take(augment.clone(), slot).map(Offer::Augment),
            Offer::Relic(name) if self.player.gear.relics.contains(name) => {}
            Offer::Relic(name) => self.player.gear.relics.push(name.clone()),
            Offer::Weapon(name) => {
                left = Some(Offer::Weapon(self.player.gear.weapon(hero, content).0.to_owned()));
                self.player.gear.weapon = Some(name.clone());
            }
            Offer::Item(item) => self.receive(item, rules, events),
            Offer::Companion(name) => {
                self.companion = Some(Companion::new(name, &content.companions[name], self.player.ground_position()))
            }
            Offer::Health(health) => self.player.heal(*health, events),
            Offer::Reroll | Offer::Raise => {
                let (augment, worn) = (self.reforged(ware, slot, rules)?, self.worn_in(slot)?);
                self.player.augments[worn] = augment;
            }
            Offer::Challenge => {
                self.begin_fight(rules.floor.room(self.room), rules, events);
                self.is_challenged = true;
            }
        }
        self.player.refit(hero, content);
        left
    }

    fn refusal(&self, pedestal: usize, slot: u8, rules: Rules) -> Option<Refusal> {
        let (Pedestal { offer: ware, price, .. }, player) = (&self.pedestals[pedestal], &self.player);
        Some(match (ware.as_ref()?, *price) {
            (Offer::Health(_), _) if !player.is_hurt() => Refusal::FullHealth,
            (Offer::Item(item), _) if !self.wants_item(item, rules.content) => Refusal::InventoryFull,
            (Offer::Weapon(name), _) if name == player.gear.weapon(rules.hero, rules.content).0 => {
                Refusal::AlreadyHeld
            }
            (Offer::Reroll | Offer::Raise, _) if player.augments.is_empty() => Refusal::NoAugment,
            (ware @ (Offer::Reroll | Offer::Raise), _) if self.reforged(ware, slot, rules).is_none() => {
                Refusal::CannotReforge
            }
            (Offer::Challenge, _) if self.fight.is_some() => Refusal::InFight,
            (_, Price::Amber(amber)) if amber > player.inventory.amber => Refusal::NotEnoughAmber,
            (_, Price::Health(share)) if share * player.stats.max_health >= player.health => Refusal::NotEnoughHealth,
            _ => return None,
        })
    }

    fn worn_in(&self, slot: u8) -> Option<usize> {
        Some(usize::from(slot).min(self.player.augments.len().checked_sub(1)?))
    }

    fn reforged(&self, ware: &Offer, slot: u8, rules: Rules) -> Option<Augment> {
        let (augment, realm) = (&self.player.augments[self.worn_in(slot)?], rules.realm());
        let mut dice = rules.setup.seed.derive("forge", self.depth.0.into()).rng();
        let mut pools =
            [&realm.treasure_pool, &realm.boss_pool].into_iter().map(|pool| &rules.content.pools[pool]);
        pools.find_map(|pool| {
            if *ware == Offer::Raise { augment.raised(pool) } else { augment.rerolled(pool, &mut dice) }
        })
    }

    fn salvage_of(&self, pedestal: usize, rules: Rules) -> Option<u32> {
        let (pedestal, builds) = (&self.pedestals[pedestal], &rules.mode.builds);
        let augment = pedestal.augment().filter(|_| builds.enabled && pedestal.price == Price::Free)?;
        Some((augment.baseline.0 as f32 * builds.salvage).round() as u32)
    }

    /// A relic that is held or set out already gives way to another. There is no second companion.
    fn unowned(&self, ware: &Offer, content: &Content) -> Option<Offer> {
        let is_about = |name: &str| {
            self.player.gear.relics.iter().any(|held| held == name)
                || self.pedestals.iter().any(|it| matches!(&it.offer, Some(Offer::Relic(out)) if out == name))
        };
        match ware {
            Offer::Relic(name) if is_about(name) => {
                let mut dice = Seed(hash_of(&(name, &self.player.gear.relics, self.depth))).rng();
                let other =
                    dice.weighted_id(&content.relics, |name, relic| relic.weight * f32::from(!is_about(name)));
                Some(other.map_or(Offer::Item(CONSOLATION), |name| Offer::Relic(name.to_owned())))
            }
            Offer::Companion(_) if self.companion.is_some() => None,
            _ => Some(ware.clone()),
        }
    }
}
