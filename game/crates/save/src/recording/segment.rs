//! A minute or so of a recording, on one content and one list of floors.

use super::timeline::{Keyframe, KeyframeReason, Timeline};
use crate::{FileErrorKind, chunk::Chunk};
use ashroot_content::Content;
use ashroot_core::time::Ticks;
use ashroot_level::dungeon::Floor;
use ashroot_sim::run::Run;
use std::sync::Arc;

#[derive(Debug)]
pub(crate) struct Segment {
    pub content: Arc<Chunk<Content>>,
    /// The floors are at depths that follow each other.
    pub floors: Vec<Arc<Chunk<Floor>>>,
    pub timeline: Arc<Chunk<Timeline>>,
    /// These four are copied from the timeline, so that they can be known without unpacking it.
    pub start: Ticks,
    pub end: Ticks,
    pub keyframe_count: usize,
    pub room_entries: Vec<Ticks>,
}

/// The values of a segment's chunks. While they are held, a segment that shares them need not unpack them again.
pub(crate) struct UnpackedSegment {
    content: Arc<Content>,
    floors: Vec<Arc<Floor>>,
    pub timeline: Arc<Timeline>,
}

impl Segment {
    /// The timeline must have a keyframe, and its ticks must be in order.
    pub fn new(
        content: Arc<Chunk<Content>>,
        floors: Vec<Arc<Chunk<Floor>>>,
        timeline: Arc<Chunk<Timeline>>,
    ) -> Arc<Self> {
        let unpacked = timeline.value();
        let room_entries =
            unpacked.keyframes.iter().filter(|keyframe| keyframe.reason == KeyframeReason::Room);
        Arc::new(Self {
            content,
            floors,
            timeline,
            start: unpacked.start(),
            end: unpacked.end(),
            keyframe_count: unpacked.keyframes.len(),
            room_entries: room_entries.map(|keyframe| keyframe.tick()).collect(),
        })
    }

    /// A segment of a file. It fails unless the chunks fit each other and the segment before.
    pub fn checked(
        content: Arc<Chunk<Content>>,
        floors: Vec<Arc<Chunk<Floor>>>,
        timeline: Arc<Chunk<Timeline>>,
        previous: Option<&UnpackedSegment>,
    ) -> Result<(Arc<Self>, UnpackedSegment), FileErrorKind> {
        let unpacked = UnpackedSegment {
            content: content.try_value()?,
            floors: floors.iter().map(|floor| floor.try_value()).collect::<Result<_, _>>()?,
            timeline: timeline.try_value()?,
        };
        unpacked.check(previous).map_err(FileErrorKind::Damaged)?;
        Ok((Self::new(content, floors, timeline), unpacked))
    }

    pub fn run_at(&self, keyframe: &Keyframe) -> Run {
        let floors = self.floors.iter().map(|floor| floor.value()).collect();
        Run::restore(keyframe.snapshot.clone(), self.content.value(), floors)
    }

    /// Packs its chunks, which frees those that nothing else uses.
    pub fn pack(&self) {
        self.content.packed();
        self.timeline.packed();
        for floor in &self.floors {
            floor.packed();
        }
    }

    /// The bytes that its packed chunks unpack to, leaving out those that it shares with the next segment.
    pub fn size_without_shared(&self, next: &Self) -> usize {
        let is_shared = |floor| next.floors.iter().any(|other| Arc::ptr_eq(floor, other));
        let floors = self.floors.iter().filter(|floor| !is_shared(floor)).map(|floor| floor.known_size());
        let content = if Arc::ptr_eq(&self.content, &next.content) { 0 } else { self.content.known_size() };
        content + floors.sum::<usize>() + self.timeline.known_size()
    }
}

impl UnpackedSegment {
    fn check(&self, previous: Option<&Self>) -> Result<(), String> {
        let Self { content, floors, timeline } = self;
        if previous.is_none_or(|previous| !Arc::ptr_eq(&previous.content, content)) {
            content.check_ids()?;
        }
        let are_consecutive =
            floors.windows(2).all(|pair| pair[0].depth.0.checked_add(1) == Some(pair[1].depth.0));
        if !are_consecutive
            || !floors.iter().all(|floor| floor.has_valid_indices() && floor.is_valid_for(content))
        {
            return Err("a floor does not fit its content".to_owned());
        }
        if !timeline.is_consistent()
            || previous.is_some_and(|previous| previous.timeline.end() != timeline.start())
        {
            return Err("its ticks are out of order".to_owned());
        }
        timeline.keyframes.iter().try_for_each(|keyframe| keyframe.snapshot.check(content, floors))
    }
}
