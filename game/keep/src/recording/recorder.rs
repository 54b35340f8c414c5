//! Moves a run, and writes down all that moves it.

use super::{Occasion, Play, Recording, Still, Stretch};
use crate::part::Part;
use ashroot_sim::{
    content::Content,
    dungeon::{Floor, FloorError},
    input::Input,
    run::{Command, RULES, Run},
    time::TICK_RATE,
};
use std::sync::Arc;

/// A stretch ends at its first snapshot after this many ticks or snapshots, and after the longest in any case.
/// Snapshots in one stretch pack well, since they are alike; but the open one is packed anew for each save.
const USUAL: usize = 60 * TICK_RATE as usize;
const MOST_STILLS: usize = 32;
const LONGEST: usize = 5 * USUAL;

/// Every change to its run must go through it. It packs nothing, so it is quick enough for the frame.
pub struct Recorder {
    rules: u32,
    closed: Vec<Stretch>,
    /// These three are the stretch that is open.
    content: Arc<Part<Content>>,
    floors: Vec<Arc<Part<Floor>>>,
    play: Play,
}

impl Recorder {
    /// Begins where the run stands.
    pub fn new(run: &Run) -> Self {
        Self {
            rules: RULES,
            closed: Vec::new(),
            content: Part::new(run.content().clone()),
            floors: run.floors().iter().cloned().map(Part::new).collect(),
            play: Play { stills: vec![Still::of(run, Occasion::Start)], ..Play::default() },
        }
    }

    /// Goes on from the end of a recording, with its [last run](Recording::last_run).
    pub fn resume(recording: &Recording) -> Self {
        let (Stretch { content, floors, play }, mut closed) =
            (recording.last_stretch().clone(), recording.stretches.clone());
        closed.pop();
        Self { rules: recording.rules, closed, content, floors, play: Play::clone(&play.value) }
    }

    pub fn tick(&mut self, run: &mut Run, input: Input) {
        let place = |run: &Run| (run.state().depth, run.state().room);
        let (before, has_ended) = (place(run), run.state().outcome.is_some());
        run.tick(input);
        if has_ended {
            return;
        }
        let hash = run.state().hash();
        self.play.inputs.0.push(input);
        self.play.marks.push(hash as u8);
        self.play.hashes.extend(run.state().now.0.is_multiple_of(TICK_RATE).then_some(hash));
        if place(run) != before {
            self.take_still(run, Occasion::Room);
        } else if self.play.marks.len() >= LONGEST || !self.has_parts_of(run) {
            self.take_still(run, Occasion::Interval);
        }
    }

    /// See [`Run::command`].
    pub fn command(&mut self, run: &mut Run, command: &Command) -> Result<(), String> {
        run.command(command).map(|()| self.take_still(run, Occasion::Command(command.clone())))
    }

    /// See [`Run::reload`].
    pub fn reload(&mut self, run: &mut Run, content: Arc<Content>) -> Result<(), FloorError> {
        run.reload(content).map(|()| self.take_still(run, Occasion::Reload))
    }

    /// All so far.
    pub fn recording(&self, run: &Run) -> Recording {
        let mut play = self.play.clone();
        play.stills.pop_if(|last| last.occasion == Occasion::Stop && last.tick() == run.state().now);
        play.stills.push(Still::of(run, Occasion::Stop));
        let stretches = self.closed.iter().cloned().chain([self.stretch_of(play)]).collect();
        Recording { rules: self.rules, stretches }
    }

    fn take_still(&mut self, run: &Run, occasion: Occasion) {
        if self.play.marks.len() >= USUAL || self.play.stills.len() >= MOST_STILLS || !self.has_parts_of(run)
        {
            let play = std::mem::take(&mut self.play);
            self.closed.push(self.stretch_of(play));
            if !Arc::ptr_eq(&self.content.value, run.content()) {
                self.content = Part::new(run.content().clone());
            }
            let known = |floor| self.floors.iter().find(|part| Arc::ptr_eq(&part.value, floor)).cloned();
            self.floors =
                run.floors().iter().map(|it| known(it).unwrap_or_else(|| Part::new(it.clone()))).collect();
        }
        self.play.stills.push(Still::of(run, occasion));
    }

    fn has_parts_of(&self, run: &Run) -> bool {
        Arc::ptr_eq(&self.content.value, run.content())
            && self
                .floors
                .iter()
                .map(|floor| Arc::as_ptr(&floor.value))
                .eq(run.floors().iter().map(Arc::as_ptr))
    }

    fn stretch_of(&self, play: Play) -> Stretch {
        Stretch {
            content: self.content.clone(),
            floors: self.floors.clone(),
            play: Part::new(Arc::new(play)),
        }
    }
}
