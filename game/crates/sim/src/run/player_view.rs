//! A run as one of its players sees it. The picture, the HUD and the sound all read a run through this.

use super::{Refusal, Run};
use crate::world::TriggerId;
use crate::{
    event::Event,
    input::{CameraBoom, Input},
    systems::{offers, pedestals, player_movement},
    world::{Enemy, Player},
};
use ashroot_content::{RoomKind, Synergy, TriggerCause, Weapon, augment::Augment};
use ashroot_core::{
    ids::{PlayerId, ThreatId},
    math::{Vec3, angle_delta, distance_xz, up, yaw_of},
    time::Ticks,
};
use ashroot_level::{
    dungeon::{Room, RoomId},
    loot::Offer,
};

/// Radians to either side within which an enemy is on the screen, at any field of view.
const ON_SCREEN_ANGLE: f32 = 0.68;
/// An enemy is lost in fog beyond this many times the fog distance.
const FOG_HIDES_AT: f32 = 1.25;
/// Metres that the camera keeps from solids, since stones and ivy stick out of them; and less, under a low ceiling.
const CAMERA_MARGIN: f32 = 0.36;
const TIGHT_CAMERA_MARGIN: f32 = 0.13;
/// Between these radians of looking up, the camera glides into the eye, or it would pass under the body.
const BOOM_SHORTENS_FROM: f32 = 0.5;
const BOOM_GONE_AT: f32 = 1.25;

/// It has all the methods of its [`Run`] too.
#[derive(Clone, Copy)]
pub struct PlayerView<'a> {
    run: &'a Run,
    player: &'a Player,
}

/// Where a threat is, or comes from.
pub(crate) struct ThreatPlace {
    pub id: ThreatId,
    pub position: Vec3,
    /// For a bullet, the age at which it last aimed anew.
    pub aimed_at: Ticks,
}

impl<'a> std::ops::Deref for PlayerView<'a> {
    // A reference, so that what the run's methods return can outlive the view.
    type Target = &'a Run;

    fn deref(&self) -> &&'a Run {
        &self.run
    }
}

impl<'a> PlayerView<'a> {
    pub(super) fn new(run: &'a Run, player: PlayerId) -> Self {
        Self { run, player: run.world().player(player) }
    }

    pub fn run(self) -> &'a Run {
        self.run
    }

    pub fn player(self) -> &'a Player {
        self.player
    }

    /// The events of the last tick, without those of other players.
    pub fn own_events(self) -> impl Iterator<Item = &'a Event> + Clone {
        self.run.events().iter().filter(move |event| event.concerns(self.player.id))
    }

    /// The room that the player is in. In a corridor, it is the one that they left.
    pub fn room(self) -> &'a Room {
        self.run.floor().room(self.player.room)
    }

    /// The boss of the room that the player is in, while it lives.
    pub fn boss(self) -> Option<&'a Enemy> {
        self.world().enemies.first().filter(|_| self.room().kind == RoomKind::Boss)
    }

    /// The weapon in hand.
    pub fn weapon(self) -> &'a Weapon {
        self.player.gear.weapon(self.run.hero(), self.run.content())
    }

    pub fn weapon_id(self) -> &'a str {
        self.player.gear.weapon_id(self.run.hero(), self.run.content())
    }

    /// The synergies that the player has, with their ids.
    pub fn synergies(self) -> Vec<(&'a String, &'a Synergy)> {
        self.player.gear.synergies(self.run.hero(), self.run.content())
    }

    /// Whether the map would take the player to a room now.
    pub fn can_travel_to(self, room: RoomId) -> bool {
        self.run.world().outcome.is_none()
            && !self.player.is_dead
            && self.run.world().floor_state.can_travel_to(room)
    }

    /// The distance in metres at which the fog of the player's room hides about two thirds of an object.
    pub fn fog_distance(self) -> f32 {
        let template = self.room().scene.as_ref().and_then(|id| self.run.content().rooms.get(id));
        template.and_then(|template| template.fog_distance).unwrap_or(self.run.realm().look.fog_distance)
    }

    /// The enemies in front of the player that no solid and no fog hides.
    pub fn enemies_in_sight(self) -> impl Iterator<Item = &'a Enemy> {
        let eye = self.player.eye();
        let range = self.fog_distance() * FOG_HIDES_AT;
        self.run.world().enemies.iter().filter(move |enemy| {
            angle_delta(self.player.yaw, yaw_of(enemy.body.feet - eye)).abs() < ON_SCREEN_ANGLE
                && enemy.distance_to(eye) < range
                && self.run.collision().is_clear(eye, enemy.body.center())
        })
    }

    /// While no enemy is in sight, the yaw of the nearest one, so that nobody has to hunt for the last enemy.
    pub fn nearest_enemy_yaw(self) -> Option<f32> {
        let feet = self.player.body.feet;
        let positions = self.run.world().enemies.iter().map(|enemy| enemy.body.feet);
        let nearest = positions.min_by(|a, b| distance_xz(*a, feet).total_cmp(&distance_xz(*b, feet)))?;
        self.enemies_in_sight().next().is_none().then(|| yaw_of(nearest - feet))
    }

    /// Whether the player's shots would do more damage to some enemy for being fired from high ground.
    pub fn has_high_ground(self) -> bool {
        self.run.mode().high_ground_damage > 0.0
            && self.world().enemies.iter().any(|enemy| self.player.has_high_ground_over(enemy.body.feet))
    }

    /// The index of the pedestal whose offer the take button would take now.
    pub fn pedestal_in_reach(self) -> Option<usize> {
        pedestals::in_reach(self.player, &self.run.world().loot, self.run.collision())
    }

    /// Whether the player stands at a switch that has not been pressed.
    pub fn is_switch_in_reach(self) -> bool {
        let room = self.room();
        let middle = room.placement.undo(self.player().body.center());
        room.triggers(self.content()).iter().enumerate().any(|(index, trigger)| {
            matches!(trigger.cause, TriggerCause::Switch { .. })
                && trigger.cause.is_reached_from(middle)
                && self.world().floor_state.triggers.fired_at(TriggerId { room: room.id, index }).is_none()
        })
    }

    /// Outside a fight, the index of the pedestal in the player's room whose offer is under their crosshair.
    pub fn pedestal_looked_at(self) -> Option<usize> {
        let world = self.run.world();
        pedestals::looked_at(self.player, &world.loot, self.run.collision())
            .filter(|_| world.floor_state.fight.is_none())
    }

    /// Why the player cannot take the offer on a pedestal, with an augment slot chosen.
    pub fn refusal(self, pedestal: usize, slot: u8) -> Option<Refusal> {
        let world = self.run.world();
        offers::refusal(
            self.player,
            &world.loot.pedestals[pedestal],
            slot,
            &world.floor_state,
            &self.run.context(),
        )
    }

    /// What an anvil's offer would make of the augment in a slot.
    pub fn reforged(self, offer: &Offer, slot: u8) -> Option<Augment> {
        offers::reforged(self.player, offer, slot, &self.run.context())
    }

    /// The player as they would be after taking an offer, with a slot chosen, and before paying for it.
    pub fn player_after(self, offer: &Offer, slot: u8) -> Player {
        let mut player = self.player.clone();
        offers::give(&mut player, offer, slot, &self.run.context(), &mut Vec::new());
        player
    }

    /// How many ways there are to take an offer. The slot of the input chooses among them.
    pub fn slot_count(self, offer: &Offer) -> u8 {
        let count = match offer {
            Offer::Augment(_) | Offer::RerollBane | Offer::RaiseRarity => self.player.augments.len(),
            Offer::Engrave => self.player.engraving_choices().len(),
            _ => 1,
        };
        count.clamp(1, u8::MAX.into()) as u8
    }

    /// The name of the weapon in hand, with its affixes.
    pub fn weapon_name(self) -> &'a str {
        self.player.gear.affixes.as_ref().map_or(&self.weapon().title, |affixes| &affixes.name)
    }

    /// Where a threat is, or comes from. None before it is sent, and once it is gone.
    pub fn threat_position(self, id: ThreatId) -> Option<Vec3> {
        self.threats().find(|threat| threat.id == id).map(|threat| threat.position)
    }

    /// All the bullets, special attacks and bombs, the hazards of the player's room, and the nearest pit.
    pub(crate) fn threats(self) -> impl Iterator<Item = ThreatPlace> {
        let world = self.run.world();
        let projectiles = &world.projectiles;
        let at = |id, position| ThreatPlace { id, position, aimed_at: Ticks(0) };
        let bullets = projectiles.bullets.with_threats().map(|(bullet, threat)| ThreatPlace {
            id: threat.id,
            position: bullet.position(),
            aimed_at: bullet.aimed_at,
        });
        let hazards = self.run.context().hazards(self.player.room).zip(&self.player.hazard_warnings);
        let nav_grid = self.run.nav_grid();
        // In the middle of a wide pit, no edge is near.
        let below = (!self.player.stands_on_ground(nav_grid)).then(|| self.player.body.feet - up(2.0));
        let pit = self.player.pit_warning.zip(self.player.nearest_pit_edge(nav_grid).or(below));
        bullets
            .chain(pit.map(|(shown, edge)| at(shown.threat, edge + up(0.3))))
            .chain(projectiles.special_attacks.iter().map(move |attack| at(attack.id(), attack.origin())))
            .chain(projectiles.bombs.iter().map(move |bomb| at(bomb.threat.id, bomb.position + up(0.3))))
            .chain(hazards.map(move |((hazard, effect), shown)| {
                at(shown.threat, hazard.position(effect, world.now.seconds()) + up(0.3))
            }))
    }
}

impl Run {
    /// Moves a copy of a player by one tick, by the real rules of movement, for those who search ahead.
    pub fn predict_move(&self, player: &mut Player, input: Input) {
        player.previous_input = player.input;
        player.input = input;
        player_movement::move_player(player, self.collision(), self.hero(), &mut Vec::new());
    }

    /// The longest boom that keeps an over-the-shoulder camera out of solids and enemies, with the eye in its sight.
    pub fn longest_camera_boom(&self, eye: Vec3, yaw: f32, pitch: f32) -> CameraBoom {
        let full_offset = CameraBoom(u8::MAX).offset(yaw, pitch);
        let sweep = |margin| self.collision().sweep(eye, full_offset, margin);
        let solid = match sweep(CAMERA_MARGIN) {
            Some(0.0) => sweep(TIGHT_CAMERA_MARGIN),
            hit => hit,
        };
        let enemies =
            self.world().enemies.iter().filter_map(|enemy| enemy.sweep_sphere(eye, full_offset, 0.3));
        let longest = ((BOOM_GONE_AT - pitch) / (BOOM_GONE_AT - BOOM_SHORTENS_FROM)).clamp(0.0, 1.0);
        CameraBoom::from_fraction(enemies.chain(solid).fold(longest, f32::min))
    }
}
