//! Trying one piece of content by itself. The rules are the game's own; only the content is cut down.

mod lesson;
mod meter;
mod rehearsal;
mod storm;
mod subject;
mod tutorial;

pub use lesson::{LessonGoal, Lesson};
pub use meter::Meter;
pub(crate) use rehearsal::Stand;
pub use rehearsal::{Dummy, Rehearsal};
pub use storm::Storm;
pub use subject::Subject;
pub use tutorial::Tutorial;

use ashroot_content::{augment::{Augment, AugmentRoller}, Content, RoomKind, RoomTemplate};
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_level::dungeon::{FloorError, Setup, look_up};
use ashroot_sim::run::Run;
use std::{str::FromStr, sync::Arc};

/// The name under which the empty room of tryouts joins the rooms. No file can have it.
pub const YARD: &str = "/yard";

/// What to try, where, and with what. The default is an ordinary run.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tryout {
    pub subject: Option<Subject>,
    /// The one room to play in. Without it, a subject that needs a room gets the yard.
    pub room: Option<String>,
    /// The realm of the mode to begin in.
    pub realm: Option<String>,
    /// In the place of the hero's own.
    pub weapon: Option<String>,
    /// Worn from the start. The hero gets slots for them, up to four.
    pub worn: Vec<Roll>,
}

/// Names an augment. As text it is `POOL:SEED` or `POOL:SEED:DEPTH`.
#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub pool: String,
    pub seed: Seed,
    pub depth: Depth,
}

impl Tryout {
    /// The most augments that can be worn.
    pub const MOST_WORN: usize = 4;

    /// The boss of a realm in its arena, or in the yard if that is cut from the rock.
    pub fn of_boss(content: &Content, name: &str) -> Self {
        let realm = content.realms.get(name);
        let arenas = realm.iter().flat_map(|realm| &content.room_lists[&realm.rooms].boss);
        let is_arena = |name: &String| content.rooms[name].likely_kind() == RoomKind::Boss;
        let room = arenas.filter(|arena| arena.weight > 0.0).map(|arena| arena.name.clone()).find(is_arena);
        let subject = realm.filter(|_| room.is_none()).map(|realm| Subject::Enemy(realm.boss.clone()));
        Self { subject, room, realm: Some(name.to_owned()), ..Self::default() }
    }

    pub fn of_pattern(name: &str) -> Self {
        Self { subject: Some(Subject::Pattern(name.to_owned())), ..Self::default() }
    }

    /// Starts the run. `yard` is an empty, walled room.
    pub fn begin(
        &self,
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: Setup,
    ) -> Result<Run, FloorError> {
        self.begin_with(self.dress(content, yard, &setup)?, setup)
    }

    /// The content that the run is played with, and that [`Run::reload`] needs.
    pub fn dress(
        &self,
        content: &Arc<Content>,
        yard: &RoomTemplate,
        setup: &Setup,
    ) -> Result<Arc<Content>, FloorError> {
        let mut content = content.clone();
        let hero = look_up(&content.modes, "modes", &setup.mode)?.hero.clone();
        if let Some(weapon) = &self.weapon {
            look_up(&content.weapons, "weapons", weapon)?;
            Arc::make_mut(&mut content).heroes.entry(hero.clone()).or_default().weapon = weapon.clone();
        }
        let slots = self.worn.len().min(Self::MOST_WORN) as u32;
        if slots > content.heroes[&hero].augment_slots {
            Arc::make_mut(&mut content).heroes.entry(hero).or_default().augment_slots = slots;
        }
        if let Some(realm) = &self.realm {
            look_up(&content.realms, "realms", realm)?;
            // A room is tried on the first floor, and a realm that the mode lacks becomes that.
            let is_in_a_room = self.room.is_some() || self.subject.is_some();
            if is_in_a_room || !content.modes[&setup.mode].floors.contains(realm) {
                let mode = Arc::make_mut(&mut content).modes.entry(setup.mode.clone()).or_default();
                mode.floors[0].clone_from(realm);
            }
        }
        if let Some(subject) = &self.subject {
            subject.cast(Arc::make_mut(&mut content), yard, &setup.mode)?;
        }
        Ok(content)
    }

    fn begin_with(&self, content: Arc<Content>, setup: Setup) -> Result<Run, FloorError> {
        let worn: Vec<Augment> =
            self.worn.iter().map(|roll| roll.augment(&content)).collect::<Result<_, _>>()?;
        let in_yard = self.subject.as_ref().is_some_and(Subject::needs_room);
        let mut run = match self.room.as_deref().or(in_yard.then_some(YARD)) {
            Some(room) => Run::single_room(content, setup, room)?,
            None => Run::new(content, setup)?,
        };
        let floors = &run.content().modes[&run.setup().mode].floors;
        if let Some(depth @ 1..) = floors.iter().position(|realm| Some(realm) == self.realm.as_ref()) {
            run.start_floor(run.setup().seed, Depth(depth as u32))?;
        }
        worn.into_iter().for_each(|augment| run.wear(augment));
        Ok(run)
    }
}

impl Roll {
    /// What `ashroot augments` gives for the same pool, seed and depth.
    pub fn augment(&self, content: &Content) -> Result<Augment, FloorError> {
        let pool = look_up(&content.pools, "augments", &self.pool)?;
        AugmentRoller::new(pool).roll(self.seed, self.depth).ok_or_else(|| FloorError::EmptyPool(self.pool.clone()))
    }
}

impl FromStr for Roll {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const USAGE: &str = "expected POOL:SEED or POOL:SEED:DEPTH, such as default:7";
        let (pool, seed, depth) = match text.split(':').collect::<Vec<_>>()[..] {
            [pool, seed] => (pool, seed, "0"),
            [pool, seed, depth] => (pool, seed, depth),
            _ => return Err(USAGE),
        };
        let (Ok(seed), depth) = (seed.parse(), Depth(depth.parse().map_err(|_| USAGE)?));
        Ok(Self { pool: pool.to_owned(), seed, depth })
    }
}

impl std::fmt::Display for Roll {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.pool, self.seed, self.depth.0)
    }
}
