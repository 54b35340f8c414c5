//! What the screen, the threat ring and the sound tell one player, and nothing else of the run.
//!
//! This is all that the bot is given. The run behind it is private to this module, so the compiler holds the bot to
//! what is here. This file has the HUD and the sound, `sight` the picture, and `map` the rooms that have been visited.

mod map;
mod sight;

pub(crate) use map::KnownDoor;
pub(crate) use sight::{BulletSighting, EnemySighting};

use ashroot_content::{Hero, ItemEffect, StatusEffect, Weapon};
use ashroot_core::{
    ids::{Depth, EnemyId},
    math::Vec3,
    seed::Seed,
    time::Ticks,
};
use ashroot_level::loot::{Item, Offer};
use ashroot_sim::{event::Event, run::PlayerView, world::Player};

#[derive(Clone, Copy)]
pub struct Observation<'a> {
    view: PlayerView<'a>,
}

/// What a player has just heard or felt.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Cue {
    Descended,
    Travelled,
    DoorsClosed,
    DoorsOpened,
    EnemyDied(EnemyId),
    /// An enemy at this position healed another.
    AllyHealed(Vec3),
}

impl<'a> From<PlayerView<'a>> for Observation<'a> {
    fn from(view: PlayerView<'a>) -> Self {
        Self { view }
    }
}

impl<'a> Observation<'a> {
    pub(crate) fn now(self) -> Ticks {
        self.view.world().now
    }

    pub(crate) fn seed(self) -> Seed {
        self.view.setup().seed
    }

    pub(crate) fn depth(self) -> Depth {
        self.view.world().floor_state.depth
    }

    /// The player's own body, vitals, gear and threat ring.
    pub(crate) fn player(self) -> &'a Player {
        self.view.player()
    }

    pub(crate) fn hero(self) -> &'a Hero {
        self.view.run().hero()
    }

    pub(crate) fn weapon(self) -> &'a Weapon {
        self.view.weapon()
    }

    pub(crate) fn weapon_id(self) -> &'a str {
        self.view.weapon_id()
    }

    pub(crate) fn cues(self) -> impl Iterator<Item = Cue> {
        self.view.own_events().filter_map(|event| match *event {
            Event::Descended => Some(Cue::Descended),
            Event::Travelled { .. } | Event::Fell { .. } => Some(Cue::Travelled),
            Event::DoorsClosed => Some(Cue::DoorsClosed),
            Event::DoorsOpened => Some(Cue::DoorsOpened),
            Event::EnemyDied { id, .. } => Some(Cue::EnemyDied(id)),
            Event::EnemyHealed { position, from, .. } if from != position => Some(Cue::AllyHealed(from)),
            _ => None,
        })
    }

    /// The time since any player hurt an enemy, found a room or took anything.
    pub(crate) fn idle_time(self) -> Ticks {
        self.now().since(self.view.world().progress.last_progress)
    }

    /// The share by which the HUD says that high ground raises the damage of a shot.
    pub(crate) fn high_ground_damage(self) -> f32 {
        self.view.mode().high_ground_damage
    }

    /// For how long the enemies and their attacks will stay stopped.
    pub(crate) fn time_stop(self) -> Ticks {
        self.view.world().projectiles.time_stop
    }

    /// The yaw along which the HUD points to an enemy, while none is in sight.
    pub(crate) fn enemy_pointer(self) -> Option<f32> {
        self.view.nearest_enemy_yaw()
    }

    /// What an item's card says that it does.
    pub(crate) fn item_effect(self, id: &str) -> Option<&'a ItemEffect> {
        self.view.run().content().items.get(id).map(|item| &item.effect)
    }

    pub(crate) fn bomb_item_id(self) -> Option<&'a str> {
        self.view.run().content().bomb_item_id()
    }

    /// Whether the player would pick an item up.
    pub(crate) fn has_room_for(self, item: &Item) -> bool {
        self.player().wants_item(item, self.view.content())
    }

    /// The index of the pedestal whose card shows the take button.
    pub(crate) fn pedestal_in_reach(self) -> Option<usize> {
        self.view.pedestal_in_reach()
    }

    /// Whether a pedestal's card says that its offer can be taken, with an augment slot chosen.
    pub(crate) fn can_take(self, pedestal: usize, slot: u8) -> bool {
        self.view.refusal(pedestal, slot).is_none()
    }

    pub(crate) fn can_salvage(self, pedestal: usize) -> bool {
        self.view.salvage_value(pedestal).is_some()
    }

    /// The player as an offer's card shows that they would be, with a slot chosen.
    pub(crate) fn player_after(self, offer: &Offer, slot: u8) -> Player {
        self.view.player_after(offer, slot)
    }

    pub(crate) fn slot_count(self, offer: &Offer) -> u8 {
        self.view.slot_count(offer)
    }

    /// The index of the first of the hero's shot types whose status effect passes a test.
    pub(crate) fn shot_type_with(self, is_wanted: impl Fn(StatusEffect) -> bool) -> Option<u8> {
        let shot_types = &self.view.content().shot_types;
        self.hero()
            .shot_types
            .iter()
            .position(|id| is_wanted(shot_types[id].ailment))
            .map(|index| index as u8)
    }
}
