//! The floors that a run holds.

use ashroot_content::Content;
use ashroot_core::ids::Depth;
use ashroot_level::dungeon::{Floor, FloorError, FloorPlan, RunSetup, look_up};
use std::sync::{Arc, OnceLock};

/// A run with an end has all of its floors from the start, so that going down neither fails nor stalls. An
/// endless one has the floor that the players are on, and makes the next when it is asked to.
#[derive(Clone, Debug)]
pub(super) struct Floors {
    /// At least one, at depths that follow each other.
    held: Vec<Arc<Floor>>,
    is_endless: bool,
    /// The floor below those that are held. Copies of a run share it.
    next: Arc<OnceLock<Arc<Floor>>>,
}

/// The making of an endless run's next floor, which any thread can do ahead of time.
pub struct FloorJob {
    content: Arc<Content>,
    setup: RunSetup,
    above: Arc<Floor>,
    made: Arc<OnceLock<Arc<Floor>>>,
}

impl Floors {
    pub fn new(held: Vec<Arc<Floor>>, is_endless: bool) -> Self {
        Self { held, is_endless, next: Arc::default() }
    }

    /// The floors of a run that is at `depth`, or the one floor of a run that is a single room.
    pub fn generate(
        content: &Content,
        setup: &RunSetup,
        single_room: Option<&str>,
        depth: Depth,
    ) -> Result<Self, FloorError> {
        setup.hero_id(content)?;
        if let Some(room) = single_room {
            return Ok(Self::new(
                vec![Arc::new(FloorPlan::new(content, setup, Depth(0))?.single_room(room)?)],
                false,
            ));
        }
        let mode = look_up(&content.modes, "modes", &setup.mode)?;
        let depths = if mode.endless { depth.0..depth.0 + 1 } else { 0..mode.floors.len() as u32 };
        let floors =
            depths.map(|depth| FloorPlan::new(content, setup, Depth(depth))?.generate().map(Arc::new));
        Ok(Self::new(floors.collect::<Result<_, _>>()?, mode.endless))
    }

    pub fn held(&self) -> &[Arc<Floor>] {
        &self.held
    }

    pub fn is_endless(&self) -> bool {
        self.is_endless
    }

    pub fn get(&self, depth: Depth) -> Option<&Arc<Floor>> {
        self.held.get(depth.0.checked_sub(self.held[0].depth.0)? as usize)
    }

    pub fn deepest(&self) -> &Arc<Floor> {
        self.held.last().expect("a run has a floor")
    }

    /// Whether the run ends with the floor at this depth.
    pub fn is_last(&self, depth: Depth) -> bool {
        !self.is_endless && self.deepest().depth == depth
    }

    /// Puts a floor in the place of the one at its depth.
    pub fn replace(&mut self, floor: Arc<Floor>) {
        if let Some(slot) = self.held.iter_mut().find(|held| held.depth == floor.depth) {
            *slot = floor;
        }
    }

    /// The work of making the floor below `depth`, if there is to be one and it is not held.
    pub fn job_below(&self, depth: Depth, content: &Arc<Content>, setup: &RunSetup) -> Option<FloorJob> {
        (self.is_endless && self.deepest().depth == depth).then(|| FloorJob {
            content: content.clone(),
            setup: setup.clone(),
            above: self.deepest().clone(),
            made: self.next.clone(),
        })
    }

    /// Leaves the floor at `depth`, which is not the last, and returns the depth of the one below.
    pub fn descend(&mut self, depth: Depth, content: &Arc<Content>, setup: &RunSetup) -> Depth {
        if let Some(job) = self.job_below(depth, content, setup) {
            self.held.push(job.finish());
            self.next = Arc::default();
        }
        if self.is_endless {
            self.held.retain(|floor| floor.depth > depth);
        }
        Depth(depth.0 + 1)
    }
}

impl std::ops::Index<Depth> for Floors {
    type Output = Arc<Floor>;

    fn index(&self, depth: Depth) -> &Arc<Floor> {
        self.get(depth).expect("a run holds the floor that it is on")
    }
}

impl FloorJob {
    /// Makes the floor, or waits for the thread that is making it.
    pub fn finish(self) -> Arc<Floor> {
        let depth = Depth(self.above.depth.0 + 1);
        let make = || {
            let floor = FloorPlan::new(&self.content, &self.setup, depth).and_then(|plan| plan.generate());
            // An endless run has to go on, even on the rare seed that yields no floor of any size.
            Arc::new(floor.unwrap_or_else(|_| Floor { depth, ..Floor::clone(&self.above) }))
        };
        self.made.get_or_init(make).clone()
    }
}
