//! A minute or so of a recording, on one content and one list of floors.

use crate::{Cause, part::Part};
use ashroot_sim::{
    content::Content,
    dungeon::Floor,
    input::InputTrack,
    run::{Command, Run, Snapshot},
    time::{TICK_RATE, Ticks},
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Debug)]
pub(crate) struct Stretch {
    pub content: Arc<Part<Content>>,
    /// At depths that follow each other.
    pub floors: Vec<Arc<Part<Floor>>>,
    pub play: Arc<Part<Play>>,
    /// These four are of the play, and can be known without unpacking it.
    pub start: Ticks,
    pub end: Ticks,
    pub snapshots: usize,
    pub room_entries: Vec<Ticks>,
}

/// What happened in a stretch.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Play {
    /// The first is of its start.
    pub stills: Vec<Arc<Still>>,
    pub inputs: InputTrack,
    /// The lowest byte of the state's hash after each tick, which tells the very tick that differs.
    pub marks: Vec<u8>,
    /// All of it, after each tick that ends a second of the run.
    pub hashes: Vec<u64>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Still {
    pub occasion: Occasion,
    pub hash: u64,
    pub snapshot: Snapshot,
}

/// Why a snapshot was taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Occasion {
    Start,
    /// The player has come into another room.
    Room,
    /// The stretch was full.
    Interval,
    /// These two have just changed the run, between ticks.
    Command(Command),
    Reload,
    /// The recording ended here, though it may have been taken up again.
    Stop,
}

/// The values of a stretch's parts. While they are held, a stretch that shares them need not unpack them again.
pub(crate) struct Values {
    content: Arc<Content>,
    floors: Vec<Arc<Floor>>,
    pub play: Arc<Play>,
}

impl Stretch {
    /// `play` has a snapshot, and its ticks are in order.
    pub fn new(
        content: Arc<Part<Content>>,
        floors: Vec<Arc<Part<Floor>>>,
        play: Arc<Part<Play>>,
    ) -> Arc<Self> {
        let value = play.value();
        let entries = value.stills.iter().filter(|still| still.occasion == Occasion::Room);
        Arc::new(Self {
            content,
            floors,
            play,
            start: value.start(),
            end: value.end(),
            snapshots: value.stills.len(),
            room_entries: entries.map(|still| still.tick()).collect(),
        })
    }

    /// A stretch of a file. It fails unless the parts fit each other and the stretch before.
    pub fn checked(
        content: Arc<Part<Content>>,
        floors: Vec<Arc<Part<Floor>>>,
        play: Arc<Part<Play>>,
        before: Option<&Values>,
    ) -> Result<(Arc<Self>, Values), Cause> {
        let values = Values {
            content: content.try_value()?,
            floors: floors.iter().map(|floor| floor.try_value()).collect::<Result<_, _>>()?,
            play: play.try_value()?,
        };
        values.check(before).map_err(Cause::Damaged)?;
        Ok((Self::new(content, floors, play), values))
    }

    pub fn run_at(&self, still: &Still) -> Run {
        let floors = self.floors.iter().map(|floor| floor.value()).collect();
        Run::restore(still.snapshot.clone(), self.content.value(), floors)
    }

    /// Packs its parts, which frees those that nothing else uses.
    pub fn pack(&self) {
        self.content.packed();
        self.play.packed();
        for floor in &self.floors {
            floor.packed();
        }
    }

    /// The bytes that its packed parts unpack to, but for those that it shares with the stretch after it.
    pub fn size_beside(&self, next: &Self) -> usize {
        let is_shared = |floor| next.floors.iter().any(|other| Arc::ptr_eq(floor, other));
        let floors = self.floors.iter().filter(|floor| !is_shared(floor)).map(|floor| floor.known_size());
        let content = if Arc::ptr_eq(&self.content, &next.content) { 0 } else { self.content.known_size() };
        content + floors.sum::<usize>() + self.play.known_size()
    }
}

impl Values {
    fn check(&self, before: Option<&Self>) -> Result<(), String> {
        let Self { content, floors, play } = self;
        if before.is_none_or(|before| !Arc::ptr_eq(&before.content, content)) {
            content.check_names()?;
        }
        let follow_on = floors.windows(2).all(|pair| pair[0].depth.0.checked_add(1) == Some(pair[1].depth.0));
        if !follow_on || !floors.iter().all(|floor| floor.is_joined_up() && floor.fits(content)) {
            return Err("a floor does not fit its content".to_owned());
        }
        if !play.is_in_order() || before.is_some_and(|before| before.play.end() != play.start()) {
            return Err("its ticks are out of order".to_owned());
        }
        play.stills.iter().try_for_each(|still| still.snapshot.check(content, floors))
    }
}

impl Play {
    pub fn start(&self) -> Ticks {
        self.stills[0].tick()
    }

    pub fn end(&self) -> Ticks {
        self.start() + Ticks(self.marks.len() as u32)
    }

    /// How many of its hashes are of ticks up to `tick`.
    pub fn hashes_until(&self, tick: Ticks) -> usize {
        (tick.0 / TICK_RATE - self.start().0 / TICK_RATE) as usize
    }

    pub fn ends_with_snapshot(&self) -> bool {
        self.stills.last().is_some_and(|last| last.tick() == self.end())
    }

    fn is_in_order(&self) -> bool {
        self.stills.last().is_some_and(|last| last.tick() <= self.end() && self.end() < Ticks(u32::MAX))
            && self.stills.is_sorted_by_key(|still| still.tick())
            && self.inputs.0.len() == self.marks.len()
            && self.hashes.len() == self.hashes_until(self.end())
    }
}

impl Still {
    pub fn of(run: &Run, occasion: Occasion) -> Arc<Self> {
        Arc::new(Self { occasion, hash: run.world().hash(), snapshot: run.snapshot() })
    }

    pub fn tick(&self) -> Ticks {
        self.snapshot.state.now
    }
}
