//! Moves a run, and writes down all that moves it.

use super::{
    LARGEST_RECORDING, Play, Recording, Stretch,
    stretch::{Occasion, Still},
};
use crate::part::Part;
use ashroot_sim::{
    content::Content,
    dungeon::{Floor, FloorError},
    input::Input,
    run::{Command, RULES_VERSION, Run},
    time::TICK_RATE,
};
use std::sync::Arc;

/// A stretch ends at its first snapshot after this many ticks or snapshots, and after the longest in any case.
/// Snapshots in one stretch pack well, since they are alike; but the open one is packed anew for each save.
const USUAL: usize = 60 * TICK_RATE as usize;
const MOST_STILLS: usize = 32;
const LONGEST: usize = 5 * USUAL;

/// Every change to its run must go through it. It packs on other threads, so it is quick enough for the frame.
pub struct Recorder {
    rules: u32,
    closed: Vec<Arc<Stretch>>,
    /// These three are the stretch that is open.
    content: Arc<Part<Content>>,
    floors: Vec<Arc<Part<Floor>>>,
    play: Play,
}

impl Recorder {
    /// Begins where the run stands.
    pub fn new(run: &Run) -> Self {
        Self {
            rules: RULES_VERSION,
            closed: Vec::new(),
            content: Part::new(run.content().clone()),
            floors: run.floors().iter().cloned().map(Part::new).collect(),
            play: Play { stills: vec![Still::of(run, Occasion::Start)], ..Play::default() },
        }
    }

    /// Goes on from the end of a recording, with its [last run](Recording::last_run).
    pub fn resume(recording: &Recording) -> Self {
        let (last, closed) = recording.stretches.split_last().expect("a recording has a stretch");
        Self {
            rules: recording.rules,
            closed: closed.to_vec(),
            content: last.content.clone(),
            floors: last.floors.clone(),
            play: Play::clone(&last.play.value()),
        }
    }

    pub fn tick(&mut self, run: &mut Run, input: Input) {
        let place = |run: &Run| (run.world().depth, run.world().room);
        let (before, has_ended) = (place(run), run.world().outcome.is_some());
        run.tick(input);
        if has_ended {
            return;
        }
        let hash = run.world().hash();
        self.play.inputs.0.push(input);
        self.play.marks.push(hash as u8);
        self.play.hashes.extend(run.world().now.0.is_multiple_of(TICK_RATE).then_some(hash));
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
        play.stills.pop_if(|last| last.occasion == Occasion::Stop && last.tick() == run.world().now);
        play.stills.push(Still::of(run, Occasion::Stop));
        let stretches = self.closed.iter().cloned().chain([self.stretch_of(play)]).collect();
        Recording { rules: self.rules, stretches }
    }

    fn take_still(&mut self, run: &Run, occasion: Occasion) {
        if self.play.marks.len() >= USUAL || self.play.stills.len() >= MOST_STILLS || !self.has_parts_of(run)
        {
            self.close_stretch();
            if !self.content.holds(run.content()) {
                self.content = Part::new(run.content().clone());
            }
            let known = |floor| self.floors.iter().find(|part| part.holds(floor)).cloned();
            self.floors =
                run.floors().iter().map(|it| known(it).unwrap_or_else(|| Part::new(it.clone()))).collect();
        }
        self.play.stills.push(Still::of(run, occasion));
    }

    /// Has the open stretch packed, and forgets the oldest ones once no file could hold them.
    fn close_stretch(&mut self) {
        let play = std::mem::take(&mut self.play);
        let stretch = self.stretch_of(play);
        self.closed.push(stretch.clone());
        std::thread::spawn(move || stretch.pack());
        let mut size = 0;
        let last_too_old = self.closed.windows(2).rposition(|pair| {
            size += pair[0].size_beside(&pair[1]);
            size > LARGEST_RECORDING
        });
        self.closed.drain(..last_too_old.map_or(0, |index| index + 1));
    }

    fn has_parts_of(&self, run: &Run) -> bool {
        self.content.holds(run.content())
            && self.floors.len() == run.floors().len()
            && self.floors.iter().zip(run.floors()).all(|(part, floor)| part.holds(floor))
    }

    fn stretch_of(&self, play: Play) -> Arc<Stretch> {
        Stretch::new(self.content.clone(), self.floors.clone(), Part::new(Arc::new(play)))
    }
}
