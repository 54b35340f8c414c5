//! The ways to begin a run. The `with_` methods are for a run that has not been ticked or recorded yet.

use super::{Audit, Floors, Run, Scenario};
use crate::{
    systems::{floors, offers, rooms},
    threat::MAX_PLAYERS,
    world::{Gear, Player, World},
};
use ashroot_content::{Content, RoomKind, augment::Augment};
use ashroot_core::{
    ids::{Depth, PlayerId},
    math::Vec3,
    seed::Seed,
    time::Ticks,
};
use ashroot_level::{
    dungeon::{Floor, FloorError, FloorPlan, RunSetup, look_up},
    loot::Offer,
};
use std::sync::Arc;

impl Run {
    /// A whole run of the setup's mode, for one player.
    pub fn new(content: Arc<Content>, setup: RunSetup) -> Result<Self, FloorError> {
        let floors = Floors::generate(&content, &setup, None, Depth(0))?;
        Ok(Self::on_floors(content, setup, floors, None))
    }

    /// A run in the one room `rooms/<room>.rgs`, with its enemies or its treasure.
    pub fn single_room(content: Arc<Content>, setup: RunSetup, room: &str) -> Result<Self, FloorError> {
        let floors = Floors::generate(&content, &setup, Some(room), Depth(0))?;
        Ok(Self::on_floors(content, setup, floors, Some(room.to_owned())))
    }

    /// A hero with no augments who has just walked into one of the mode's fights, which may be a boss's. The seed
    /// picks the realm and the room. It is on a first floor, whose enemies are a match for such a hero.
    pub fn single_fight(content: Arc<Content>, setup: RunSetup) -> Result<Self, FloorError> {
        setup.hero_id(&content)?;
        let realms = &look_up(&content.modes, "modes", &setup.mode)?.floors;
        let realm = setup.seed.derive("realm", 0).rng().pick(realms).map_or("", String::as_str);
        let floor = Arc::new(FloorPlan::in_realm(&content, &setup, Depth(0), realm)?.generate()?);
        Ok(Self::single_fight_on(content, setup, floor))
    }

    /// The same on a first floor that has been made already, from the same content, mode and difficulty.
    pub fn single_fight_on(content: Arc<Content>, setup: RunSetup, floor: Arc<Floor>) -> Self {
        let mut rng = setup.seed.derive("bout", 0).rng();
        let fights: Vec<_> = floor
            .rooms
            .iter()
            .filter(|room| matches!(room.kind, RoomKind::Combat | RoomKind::Boss))
            .collect();
        let room = rng.pick(&fights).copied().unwrap_or(&floor.rooms[0]);
        let mut run = Self::on_floors(content, setup, Floors::new(vec![floor.clone()], false), None);
        let context = run.scenario.context(Depth(0), Ticks(0));
        rooms::place_in_doorway(&mut run.world.players[0], room, &mut run.world.floor_state, &context);
        run.world.enemies.kinds_met = context.content.enemies.keys().cloned().collect();
        run.into_unranked()
    }

    /// The run with a player more, who is a copy of the first, or none if it has [`MAX_PLAYERS`] already.
    pub fn with_another_player(mut self) -> Option<Self> {
        let Self { scenario, world, .. } = &mut self;
        if world.players.len() == MAX_PLAYERS {
            return None;
        }
        let context = scenario.context(world.floor_state.depth, world.now);
        let first = &world.players[0];
        let id = PlayerId(world.players.len() as u8);
        let mut player = Player::new(id, context.hero, context.content, context.setup.seed);
        player.gear = first.gear.clone();
        player.augments.clone_from(&first.augments);
        player.update_effects(context.hero, context.content);
        player.teleport(first.body.feet);
        player.face(first.yaw);
        rooms::set_room(&mut player, context.floor.room(first.room), &mut world.floor_state, &context);
        world.players.push(player);
        Some(self)
    }

    /// The run with its first player wearing augments, as if they had worn them all along.
    pub fn with_augments(mut self, augments: impl IntoIterator<Item = Augment>) -> Self {
        let context = self.scenario.context(self.world.floor_state.depth, self.world.now);
        let player = &mut self.world.players[0];
        let old_max_mana = player.attributes.max_mana;
        for augment in augments {
            player.wear(augment, 0, context.hero, context.content);
        }
        player.mana *= player.attributes.max_mana / old_max_mana;
        self
    }

    /// The run with its first player holding all of another's build that lasts: weapon, augments, engravings, relics,
    /// boosts and companion.
    pub fn with_build_of(mut self, other: &Player) -> Self {
        let context = self.scenario.context(self.world.floor_state.depth, self.world.now);
        let player = &mut self.world.players[0];
        player.gear = Gear { orbs: Vec::new(), timed_bonuses: Vec::new(), ..other.gear.clone() };
        player.augments.clone_from(&other.augments);
        player.update_effects(context.hero, context.content);
        if let Some(companion) = &other.companion {
            offers::give(player, &Offer::Companion(companion.kind.clone()), 0, &context, &mut Vec::new());
        }
        self
    }

    /// The run on the same floors, but with other patterns in its content, another seed for its enemies, and its
    /// first player somewhere else. This is far quicker than making a new run.
    pub fn with_variation(mut self, content: Arc<Content>, seed: Seed, start: Vec3) -> Self {
        self.scenario.content = content;
        self.scenario.setup.seed = seed;
        self.world.players[0].teleport(start);
        self
    }

    /// The same run, whose bullets keep a [log of their stages](crate::bullet::BulletPool::stage_log).
    pub fn with_stage_log(mut self) -> Self {
        self.world.projectiles.bullets.start_stage_log();
        self
    }

    /// The same run, with an [`Audit`] of every tick from now on. One that has an audit keeps it.
    pub fn with_audit(mut self) -> Self {
        if self.audit.is_none() {
            self.audit = Some(Audit::new(&self));
        }
        self
    }

    /// The run as practice, which counts for no feat and no record.
    pub fn into_unranked(mut self) -> Self {
        self.world.unranked = true;
        self
    }

    fn on_floors(
        content: Arc<Content>,
        setup: RunSetup,
        floors: Floors,
        single_room: Option<String>,
    ) -> Self {
        let scenario = Scenario::new(content, setup, floors, single_room);
        let context = scenario.context(Depth(0), Ticks(0));
        let player = Player::new(PlayerId::FIRST, context.hero, context.content, context.setup.seed);
        let mut world = World { players: vec![player], ..World::default() };
        floors::arrive(&mut world, &context);
        let mut run = Self { scenario, world, events: Vec::new(), audit: None };
        run.update_barriers();
        run
    }
}
