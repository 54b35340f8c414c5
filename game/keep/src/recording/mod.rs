//! The record of a run: its content, floors and inputs, with hashes to check by and snapshots to start from.

mod playback;
mod recorder;
mod review;

pub use playback::Playback;
pub use recorder::Recorder;
pub use review::Review;

use crate::part::Part;
use ashroot_sim::{
    content::Content,
    dungeon::Floor,
    input::Track,
    run::{Command, RULES, Run, Snapshot},
    time::{TICK_RATE, Ticks},
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// It is cheap to clone, and begins and ends with a snapshot.
#[derive(Clone, Debug)]
pub struct Recording {
    rules: u32,
    /// Each begins at the tick at which the one before ends.
    pub(crate) stretches: Vec<Stretch>,
}

/// A minute or so on one content and one list of floors.
#[derive(Clone, Debug)]
pub(crate) struct Stretch {
    pub content: Arc<Part<Content>>,
    pub floors: Vec<Arc<Part<Floor>>>,
    pub play: Arc<Part<Play>>,
}

/// What happened in a stretch.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Play {
    /// The first is of its start.
    stills: Vec<Arc<Still>>,
    inputs: Track,
    /// The lowest byte of the state's hash after each tick, which tells the very tick that differs.
    marks: Vec<u8>,
    /// All of it, after each tick that ends a second of the run.
    hashes: Vec<u64>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Still {
    occasion: Occasion,
    hash: u64,
    snapshot: Snapshot,
}

/// Why a snapshot was taken.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Occasion {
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

impl Recording {
    /// The edition of the rules that it was begun under.
    pub fn rules(&self) -> u32 {
        self.rules
    }

    /// Whether it cannot be expected to play as it did between its snapshots.
    pub fn rules_differ(&self) -> bool {
        self.rules != RULES
    }

    pub fn start(&self) -> Ticks {
        self.stretches[0].play.value.start()
    }

    pub fn end(&self) -> Ticks {
        self.last_stretch().play.value.end()
    }

    pub fn snapshots(&self) -> usize {
        self.stills().count()
    }

    /// When the player came into each room.
    pub fn room_entries(&self) -> impl Iterator<Item = Ticks> {
        self.stills().filter(|(_, still)| still.occasion == Occasion::Room).map(|(_, still)| still.tick())
    }

    /// The run as it stood at the end.
    pub fn last_run(&self) -> Run {
        let stretch = self.last_stretch();
        stretch.run_at(stretch.play.value.stills.last().expect("a stretch has a snapshot"))
    }

    /// Fails, with what is amiss, unless the parts of a file fit together.
    pub(crate) fn checked(rules: u32, stretches: Vec<Stretch>) -> Result<Self, String> {
        let mut before: Option<&Stretch> = None;
        for stretch in &stretches {
            let (content, floors, play) = (&stretch.content.value, stretch.floors(), &stretch.play.value);
            if before.is_none_or(|before| !Arc::ptr_eq(&before.content, &stretch.content)) {
                content.check_names()?;
            }
            let fits = |(depth, floor): (u32, &Arc<Floor>)| {
                floor.depth.0 == depth && floor.is_joined_up() && floor.fits(content)
            };
            if !(0..).zip(&floors).all(fits) {
                return Err("a floor does not fit its content".to_owned());
            }
            if !play.is_in_order() || before.is_some_and(|before| before.play.value.end() != play.start()) {
                return Err("its ticks are out of order".to_owned());
            }
            play.stills.iter().try_for_each(|still| still.snapshot.check(content, &floors))?;
            before = Some(stretch);
        }
        let last = before.map(|stretch| &stretch.play.value);
        if last.is_none_or(|play| play.stills.last().map(|still| still.tick()) != Some(play.end())) {
            return Err("it does not end with a snapshot".to_owned());
        }
        Ok(Self { rules, stretches })
    }

    fn last_stretch(&self) -> &Stretch {
        self.stretches.last().expect("a recording has a stretch")
    }

    fn stills(&self) -> impl Iterator<Item = (&Stretch, &Arc<Still>)> {
        self.stretches
            .iter()
            .flat_map(|stretch| stretch.play.value.stills.iter().map(move |it| (stretch, it)))
    }
}

impl Stretch {
    fn floors(&self) -> Vec<Arc<Floor>> {
        self.floors.iter().map(|floor| floor.value.clone()).collect()
    }

    fn run_at(&self, still: &Still) -> Run {
        Run::restore(still.snapshot.clone(), self.content.value.clone(), self.floors())
    }
}

impl Play {
    fn start(&self) -> Ticks {
        self.stills[0].tick()
    }

    fn end(&self) -> Ticks {
        self.start() + Ticks(self.marks.len() as u32)
    }

    /// How many of its hashes are of ticks up to `tick`.
    fn hashes_until(&self, tick: Ticks) -> usize {
        (tick.0 / TICK_RATE - self.start().0 / TICK_RATE) as usize
    }

    fn is_in_order(&self) -> bool {
        self.stills.last().is_some_and(|last| last.tick() <= self.end() && self.end() < Ticks(u32::MAX))
            && self.stills.is_sorted_by_key(|still| still.tick())
            && self.inputs.0.len() == self.marks.len()
            && self.hashes.len() == self.hashes_until(self.end())
    }
}

impl Still {
    fn of(run: &Run, occasion: Occasion) -> Arc<Self> {
        Arc::new(Self { occasion, hash: run.state().hash(), snapshot: run.snapshot() })
    }

    fn tick(&self) -> Ticks {
        self.snapshot.state.now
    }
}
