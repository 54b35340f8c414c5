//! Gives the story's lines their voices and their time.

use super::{Kit, Session};
use crate::audio::Clip;
use ashroot_sim::{
    content::Content,
    run::{Outcome, Run},
    story::{Line, StoryHistory, DialoguePicker},
};
use std::thread::JoinHandle;

/// Seconds from the end of a voice to the next line.
const BREATH: f32 = 0.15;
/// Letters a second that a subtitle allows for: beside a voice, and without one.
const READING: (f32, f32) = (24.0, 15.0);

pub(super) struct Narrator {
    teller: DialoguePicker,
    said: Option<Said>,
    /// The keys of exchanges that have been told, until the profile has them.
    pub heard: Vec<String>,
}

struct Said {
    line: Line,
    decoding: Option<JoinHandle<Option<Clip>>>,
    is_voiced: bool,
    seconds_left: f32,
}

impl Narrator {
    pub fn new(past: StoryHistory) -> Self {
        Self { teller: DialoguePicker::new(past), said: None, heard: Vec::new() }
    }

    pub fn observe(&mut self, run: &Run, content: &Content) {
        self.teller.observe(run, content);
    }

    /// See [`DialoguePicker::pauses_run`].
    pub fn holds(&self, run: &Run) -> bool {
        self.teller.pauses_run(run)
    }

    /// With whether it has a voice.
    pub fn line(&self) -> Option<(&Line, bool)> {
        self.said.as_ref().map(|said| (&said.line, said.is_voiced))
    }

    pub fn is_telling(&self, run: &Run) -> bool {
        self.teller.line(run).is_some()
    }

    pub fn skip(&mut self, run: &Run) {
        if self.is_telling(run) {
            self.heard.extend(self.teller.skip());
        }
    }

    /// `dt` is real time.
    pub fn frame(&mut self, run: &Run, kit: &Kit, dt: f32) {
        let is_over = |said: &mut Said| said.seconds_left <= 0.0 && said.decoding.is_none();
        if self.said.take_if(is_over).is_some_and(|said| Some(&said.line) == self.teller.line(run)) {
            self.heard.extend(self.teller.next_line());
        }
        // With the story off, nothing counts as heard.
        while !kit.settings.story && self.teller.skip().is_some() {}
        if self.said.take_if(|said| Some(&said.line) != self.teller.line(run)).is_some() {
            kit.soundtrack.say(None);
        }
        let Some(line) = self.teller.line(run) else { return };
        let said = self.said.get_or_insert_with(|| {
            let voice = kit
                .library
                .voice(line)
                .filter(|_| kit.is_audible && kit.settings.volume * kit.settings.voice_volume > 0.0);
            let (letters, is_voiced) = (line.text.chars().count() as f32, voice.is_some());
            Said {
                line: line.clone(),
                decoding: voice.map(|bytes| std::thread::spawn(move || Clip::decode(&bytes))),
                is_voiced,
                seconds_left: 1.0 + letters / if is_voiced { READING.0 } else { READING.1 },
            }
        });
        if let Some(decoded) = said.decoding.take_if(|worker| dt > 0.0 && worker.is_finished()) {
            let clip = decoded.join().ok().flatten();
            said.is_voiced = clip.is_some();
            said.seconds_left = said.seconds_left.max(clip.as_ref().map_or(0.0, Clip::seconds) + BREATH + dt);
            kit.soundtrack.say(clip);
        }
        said.seconds_left -= dt;
    }
}

impl Session {
    /// Whether the run waits for a boss to have its say.
    pub fn is_held(&self) -> bool {
        self.narrator.as_ref().is_some_and(|narrator| narrator.holds(&self.run))
    }

    /// Whether the run is won, and its ending is being told.
    pub fn is_in_epilogue(&self) -> bool {
        let is_telling = |narrator: &Narrator| narrator.is_telling(&self.run);
        self.run.world().outcome == Some(Outcome::Won) && self.narrator.as_ref().is_some_and(is_telling)
    }
}
