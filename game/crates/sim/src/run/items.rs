//! What items do, when they are picked up or used.

use super::{Event, Rules, Run, World};
use crate::{
    bequest::Carryover,
    content::Content,
    input::Input,
    loot::{Item, ItemEffect},
    player::Orb,
    sight::MIN_WARNING,
    time::Ticks,
};

impl Run {
    pub(crate) fn inherit(&mut self, bequest: &Carryover) {
        let (player, content) = (&mut self.world.player, &self.content);
        player.gear.boosts.clone_from(&bequest.boosts);
        player.gear.weapon.clone_from(&bequest.weapon);
        player.refit(&content.heroes[&content.modes[&self.setup.mode].hero], content);
    }
}

impl World {
    /// Whether an item would be picked up, or else left lying.
    pub fn wants_item(&self, item: &Item, content: &Content) -> bool {
        let (Item::Kind(name), player) = (item, &self.player) else { return true };
        content.items.get(name).is_some_and(|kind| match kind.effect {
            ItemEffect::Heal(_) => player.is_hurt(),
            ItemEffect::Boost(_) => player.gear.boosts.get(name).is_none_or(|&count| count < kind.most),
            ItemEffect::Orbs { .. } => player.gear.orbs.len() < kind.most as usize,
            _ => player.inventory.count(name) < kind.most,
        })
    }

    pub(super) fn receive(&mut self, item: &Item, rules: Rules, events: &mut Vec<Event>) {
        match item {
            Item::Key => self.player.inventory.keys += 1,
            Item::Rune => self.player.inventory.runes += 1,
            Item::Amber(amber) => {
                self.player.inventory.amber += amber;
                self.stats.amber_earned += amber;
            }
            Item::Kind(_) if !self.wants_item(item, rules.content) => {}
            Item::Kind(name) if rules.content.items[name].effect.is_carried() => self.player.inventory.add(name),
            Item::Kind(name) => self.apply(name, rules, events),
        }
    }

    pub(super) fn handle_items(&mut self, input: Input, rules: Rules, events: &mut Vec<Event>) {
        let (pouch, held) = (&mut self.player.inventory, self.player.held);
        let switches = input.next_item && !held.next_item && pouch.items.len() > 1;
        if switches {
            pouch.select_next();
        }
        events.extend((switches || input.shot_type != held.shot_type).then_some(Event::SwitchedSelection));
        if let Some(name) = (input.use_item && !held.use_item).then(|| pouch.take()).flatten() {
            self.apply(&name, rules, events);
        }
    }

    /// Lets what is temporary run down.
    pub(super) fn wear_off(&mut self, rules: Rules) {
        let player = &mut self.player;
        player.invisible_timer.count_down();
        // Nobody can tell what they stand in when all moves again.
        if self.time_stop.is_running() && self.time_stop.count_down() {
            player.invulnerable_timer = player.invulnerable_timer.max(MIN_WARNING);
        }
        if player.gear.timed_bonuses.extract_if(.., |surge| surge.time_left.count_down()).count() > 0 {
            player.refit(rules.hero, rules.content);
        }
    }

    pub(super) fn apply(&mut self, name: &str, rules: Rules, events: &mut Vec<Event>) {
        let Some(kind) = rules.content.items.get(name) else { return };
        events.push(Event::UsedItem { item: name.to_owned() });
        match kind.effect {
            ItemEffect::Heal(health) => self.player.heal(health, events),
            ItemEffect::Boost(_) => {
                let count = self.player.gear.boosts.entry(name.to_owned()).or_default();
                *count = (*count + 1).min(kind.most);
                self.player.refit(rules.hero, rules.content);
            }
            ItemEffect::Orbs { count, damage, hits } => {
                let orbs = &mut self.player.gear.orbs;
                let count =
                    (orbs.len() + self.dice.count(count) as usize).min(kind.most as usize).max(orbs.len());
                orbs.resize(count, Orb { hits_left: hits, damage, resting: Ticks(0) });
            }
            ItemEffect::Bomb { fuse, radius, damage } => {
                self.toss_bomb(name, (fuse, radius, damage), rules, events)
            }
            ItemEffect::Invisibility(seconds) => self.vanish(seconds),
            ItemEffect::TimeStop(seconds) => self.stop_time(seconds),
        }
    }

    pub(super) fn vanish(&mut self, seconds: f32) {
        self.player.invisible_timer = self.player.invisible_timer.max(Ticks::from_seconds(seconds));
    }

    pub(super) fn stop_time(&mut self, seconds: f32) {
        self.time_stop = self.time_stop.max(Ticks::from_seconds(seconds));
    }
}
