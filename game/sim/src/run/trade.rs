//! Stands and their wares: what is set out, what it costs, and what taking it does.

use super::{Event, Rules, Run, State};
use crate::{
    augment::Augment,
    companion::Companion,
    content::Content,
    dungeon::{Floor, RoomId},
    input::Input,
    loot::{Item, Price, Stand, Ware},
    math::{Vec3, heading, level, up},
    player::EYE_HEIGHT,
    seed::{Seed, digest},
    space::Terrain,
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
    pub at: Vec3,
    pub stand: Stand,
    pub ware: Option<Ware>,
    pub price: Price,
}

/// Why a ware cannot be taken now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("You have too little amber")]
    TooPoor,
    #[error("You cannot spare the health")]
    TooWeak,
    #[error("You are not wounded")]
    Unwounded,
    #[error("You can hold no more of these")]
    Full,
    #[error("You hold this weapon already")]
    InHand,
    #[error("You wear no augment")]
    NoAugment,
    #[error("The forge can do no more for this augment")]
    Finished,
    #[error("Not during a fight")]
    Fighting,
}

impl Pedestal {
    pub fn augment(&self) -> Option<&Augment> {
        self.ware.as_ref()?.augment()
    }

    /// A stand can be walked to, so the space above it is free at the height of the eyes.
    fn is_visible_from(&self, eye: Vec3, terrain: Terrain) -> bool {
        terrain.is_clear(eye, self.at + up(EYE_HEIGHT))
    }
}

impl Run {
    /// The pedestal whose ware `take` would take now: the nearest that the player faces, with no solid before it.
    pub fn pedestal_in_reach(&self) -> Option<usize> {
        self.state.pedestal_in_reach(self.terrain())
    }

    /// Outside a fight, the stand of the player's room whose ware is nearest the crosshair, with no solid before it.
    pub fn pedestal_looked_at(&self) -> Option<usize> {
        let (state, player) = (&self.state, &self.state.player);
        let in_sight = state.pedestals.iter().enumerate().filter_map(|(index, pedestal)| {
            let line = pedestal.at + up(1.8) - player.eye();
            let is_here = pedestal.room == state.room && pedestal.ware.is_some();
            let aside = line.cross(&player.aim()).norm();
            let is_aimed_at = line.dot(&player.aim()) > 0.0 && aside < LOOKED_AT;
            (is_here && is_aimed_at && pedestal.is_visible_from(player.eye(), self.terrain()))
                .then_some((index, aside))
        });
        in_sight.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|_| state.fight.is_none()).map(|(index, _)| index)
    }

    /// Why the ware on a pedestal cannot be taken, with `slot` chosen.
    pub fn refusal(&self, pedestal: usize, slot: u8) -> Option<Refusal> {
        self.state.refusal(pedestal, slot, self.rules())
    }

    /// What the ware on an anvil would make of the augment in a slot.
    pub fn reforged(&self, ware: &Ware, slot: u8) -> Option<Augment> {
        self.state.reforged(ware, slot, self.rules())
    }

    /// The amber for salvaging what is on a pedestal; none if that cannot be done.
    pub fn salvage_of(&self, pedestal: usize) -> Option<u32> {
        self.state.salvage_of(pedestal, self.rules())
    }
}

impl State {
    fn pedestal_in_reach(&self, terrain: Terrain) -> Option<usize> {
        let line = |index: &usize| level(self.pedestals[*index].at - self.player.body.feet);
        let faced = |index: &usize| {
            let ahead = line(index).dot(&heading(self.player.yaw));
            let aside = line(index).cross(&heading(self.player.yaw)).norm();
            ahead > 0.0 && aside < (ahead * 0.75).max(1.1)
        };
        (0..self.pedestals.len())
            .filter(|index| self.pedestals[*index].ware.is_some())
            .filter(|index| line(index).norm() <= REACH && faced(index))
            .filter(|index| self.pedestals[*index].is_visible_from(self.player.eye(), terrain))
            .min_by(|a, b| line(a).norm().total_cmp(&line(b).norm()))
    }

    /// How many wares there are to choose one from in the player's room.
    pub fn offers_here(&self) -> usize {
        self.pedestals
            .iter()
            .filter(|it| it.room == self.room && it.stand == Stand::Pedestal && it.ware.is_some())
            .count()
    }

    /// A room with enemies keeps its pedestals empty until they are dead.
    pub(super) fn set_out_wares(&mut self, floor: &Floor, content: &Content) {
        self.pedestals.clear();
        for (room, offer) in floor.offers() {
            let is_held_back = offer.stand == Stand::Pedestal && !room.enemies.is_empty();
            let ware = self.unowned(&offer.ware, content).filter(|_| !is_held_back);
            self.pedestals.push(Pedestal {
                room: room.id,
                at: offer.at,
                stand: offer.stand,
                ware,
                price: offer.price,
            });
            self.tally.amber_asked += if let Price::Amber(amber) = offer.price { amber } else { 0 };
        }
    }

    pub(super) fn reveal_wares(&mut self, won: RoomId, rules: Rules) {
        for (index, (room, offer)) in rules.floor.offers().enumerate() {
            if room.id == won && offer.stand == Stand::Pedestal {
                self.pedestals[index].ware = self.unowned(&offer.ware, rules.content);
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
        let Pedestal { room, at, stand, ware: Some(ware), price } = self.pedestals[index].clone() else {
            return;
        };
        let salvage = self.salvage_of(index, rules).filter(|_| !takes);
        if salvage.is_none() && (!takes || self.refusal(index, input.slot, rules).is_some()) {
            return;
        }
        match price {
            Price::Health(share) => self.player.health -= share * self.player.stats.max_health,
            Price::Amber(amber) => {
                self.player.pouch.amber -= amber;
                self.tally.amber_spent += amber;
            }
            Price::Free => {}
        }
        // Choosing one of a room's pedestals gives up the others. What is left in exchange costs nothing.
        for (other, pedestal) in self.pedestals.iter_mut().enumerate() {
            if other == index || (pedestal.room == room && [stand, pedestal.stand] == [Stand::Pedestal; 2]) {
                (pedestal.ware, pedestal.price) = (None, Price::Free);
            }
        }
        self.tally.last_progress = self.now;
        if let Some(amber) = salvage {
            self.receive(&Item::Amber(amber), rules, events);
            events.push(Event::Salvaged { amber, at });
        } else {
            self.pedestals[index].ware = self.acquire(&ware, input.slot, rules, events);
            events.push(Event::Took { ware, at });
        }
    }

    /// Gives the player a ware, and returns what they put down for it.
    pub(super) fn acquire(
        &mut self,
        ware: &Ware,
        slot: u8,
        rules: Rules,
        events: &mut Vec<Event>,
    ) -> Option<Ware> {
        let (Rules { hero, content, .. }, mut left) = (rules, None);
        match ware {
            Ware::Augment(augment) => left = self.player.take(augment.clone(), slot).map(Ware::Augment),
            Ware::Relic(name) if self.player.gear.relics.contains(name) => {}
            Ware::Relic(name) => self.player.gear.relics.push(name.clone()),
            Ware::Weapon(name) => {
                left = Some(Ware::Weapon(self.player.gear.weapon(hero, content).0.to_owned()));
                self.player.gear.weapon = Some(name.clone());
            }
            Ware::Item(item) => self.receive(item, rules, events),
            Ware::Companion(name) => {
                self.companion = Some(Companion::new(name, &content.companions[name], self.player.footing()))
            }
            Ware::Health(health) => self.player.heal(*health, events),
            Ware::Reroll | Ware::Raise => {
                let (augment, worn) = (self.reforged(ware, slot, rules)?, self.worn_in(slot)?);
                self.player.worn[worn] = augment;
            }
            Ware::Challenge => {
                self.begin_fight(rules.floor.room(self.room), rules, events);
                self.is_challenged = true;
            }
        }
        self.player.refit(hero, content);
        left
    }

    fn refusal(&self, pedestal: usize, slot: u8, rules: Rules) -> Option<Refusal> {
        let (Pedestal { ware, price, .. }, player) = (&self.pedestals[pedestal], &self.player);
        Some(match (ware.as_ref()?, *price) {
            (Ware::Health(_), _) if !player.is_wounded() => Refusal::Unwounded,
            (Ware::Item(item), _) if !self.has_use_for(item, rules.content) => Refusal::Full,
            (Ware::Weapon(name), _) if name == player.gear.weapon(rules.hero, rules.content).0 => {
                Refusal::InHand
            }
            (Ware::Reroll | Ware::Raise, _) if player.worn.is_empty() => Refusal::NoAugment,
            (ware @ (Ware::Reroll | Ware::Raise), _) if self.reforged(ware, slot, rules).is_none() => {
                Refusal::Finished
            }
            (Ware::Challenge, _) if self.fight.is_some() => Refusal::Fighting,
            (_, Price::Amber(amber)) if amber > player.pouch.amber => Refusal::TooPoor,
            (_, Price::Health(share)) if share * player.stats.max_health >= player.health => Refusal::TooWeak,
            _ => return None,
        })
    }

    fn worn_in(&self, slot: u8) -> Option<usize> {
        Some(usize::from(slot).min(self.player.worn.len().checked_sub(1)?))
    }

    fn reforged(&self, ware: &Ware, slot: u8, rules: Rules) -> Option<Augment> {
        let (augment, realm) = (&self.player.worn[self.worn_in(slot)?], rules.realm());
        let mut dice = rules.setup.seed.derive("forge", self.depth.0.into()).dice();
        let mut pools =
            [&realm.treasure_pool, &realm.boss_pool].into_iter().map(|pool| &rules.content.pools[pool]);
        pools.find_map(|pool| {
            if *ware == Ware::Raise { augment.raised(pool) } else { augment.rerolled(pool, &mut dice) }
        })
    }

    fn salvage_of(&self, pedestal: usize, rules: Rules) -> Option<u32> {
        let (pedestal, builds) = (&self.pedestals[pedestal], &rules.mode.builds);
        let augment = pedestal.augment().filter(|_| builds.enabled && pedestal.price == Price::Free)?;
        Some((augment.baseline.0 as f32 * builds.salvage).round() as u32)
    }

    /// A relic that is held or set out already gives way to another. There is no second companion.
    fn unowned(&self, ware: &Ware, content: &Content) -> Option<Ware> {
        let is_about = |name: &str| {
            self.player.gear.relics.iter().any(|held| held == name)
                || self.pedestals.iter().any(|it| matches!(&it.ware, Some(Ware::Relic(out)) if out == name))
        };
        match ware {
            Ware::Relic(name) if is_about(name) => {
                let mut dice = Seed(digest(&(name, &self.player.gear.relics, self.depth))).dice();
                let other =
                    dice.file(&content.relics, |name, relic| relic.weight * f32::from(!is_about(name)));
                Some(other.map_or(Ware::Item(CONSOLATION), |name| Ware::Relic(name.to_owned())))
            }
            Ware::Companion(_) if self.companion.is_some() => None,
            _ => Some(ware.clone()),
        }
    }
}
