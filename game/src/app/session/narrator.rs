//! Plays the story's dialogue: it starts each line's voice, and decides how long the line stays up.

use crate::{
    app::services::Services,
    audio::{Clip, Soundtrack},
    settings::Settings,
};
use ashroot_content::{Content, Line};
use ashroot_sim::{
    event::Outcome,
    observers::{DialoguePicker, StoryHistory},
    run::{PlayerView, Run},
};
use std::thread::JoinHandle;

/// The pause from the end of a voice to the next line.
const LINE_GAP_SECONDS: f32 = 0.15;
/// A subtitle stays up for this long, plus the time that reading its letters takes.
const MIN_LINE_SECONDS: f32 = 1.0;
const VOICED_LETTERS_PER_SECOND: f32 = 24.0;
const UNVOICED_LETTERS_PER_SECOND: f32 = 15.0;

pub(in crate::app) struct Narrator {
    picker: DialoguePicker,
    current: Option<SpokenLine>,
    /// The keys of the exchanges that have ended and are not yet in the profile.
    heard: Vec<String>,
}

pub(in crate::app) struct SpokenLine {
    pub line: Line,
    pub is_voiced: bool,
    /// The thread that decodes the line's voice, until the voice has started.
    decoder: Option<JoinHandle<Option<Clip>>>,
    seconds_left: f32,
}

impl Narrator {
    pub(super) fn new(past: StoryHistory) -> Self {
        Self { picker: DialoguePicker::new(past), current: None, heard: Vec::new() }
    }

    /// Looks at the tick that has just run for something to say.
    pub(super) fn observe_tick(&mut self, player_view: PlayerView, content: &Content) {
        self.picker.observe(player_view, content);
    }

    /// Whether the run must wait for a boss to finish speaking.
    pub(super) fn pauses_run(&self, run: &Run) -> bool {
        self.picker.pauses_run(run)
    }

    pub(super) fn has_line_to_say(&self, run: &Run) -> bool {
        self.picker.line(run).is_some()
    }

    pub fn current_line(&self) -> Option<&SpokenLine> {
        self.current.as_ref()
    }

    /// Returns the keys of the exchanges that have ended since the last call.
    pub fn take_heard(&mut self) -> Vec<String> {
        std::mem::take(&mut self.heard)
    }

    /// Goes on to the next line if text waits for the player, and otherwise ends the whole exchange.
    pub(super) fn skip(&mut self, settings: &Settings) {
        self.heard.extend(if settings.text_waits { self.picker.next_line() } else { self.picker.skip() });
    }

    /// Ends, interrupts and starts lines. `dt` is real time.
    pub(super) fn update(&mut self, run: &Run, services: &Services, dt: f32) {
        // On the death screen, the key that would go on belongs to the menu.
        let waits = services.settings.text_waits && run.world().outcome != Some(Outcome::Died);
        if let Some(finished) = self.current.take_if(|spoken| spoken.is_finished() && !waits)
            && self.picker.line(run) == Some(&finished.line)
        {
            self.heard.extend(self.picker.next_line());
        }
        // With the story turned off, every exchange is dropped, and none counts as heard.
        if !services.settings.story {
            while self.picker.skip().is_some() {}
        }
        let due_line = self.picker.line(run);
        let interrupted = self.current.take_if(|spoken| due_line != Some(&spoken.line));
        if interrupted.is_some() {
            services.soundtrack.set_speech(None);
        }
        if let Some(line) = due_line {
            let spoken = self.current.get_or_insert_with(|| SpokenLine::start(line, services));
            spoken.update(&services.soundtrack, dt);
        }
    }
}

impl SpokenLine {
    fn start(line: &Line, services: &Services) -> Self {
        let volume = services.settings.volume * services.settings.voice_volume;
        let is_audible = services.soundtrack.is_audible() && volume > 0.0;
        let voice = services.library.voice(line).filter(|_| is_audible);
        let is_voiced = voice.is_some();
        let letters = services.language().text(&line.text).chars().count() as f32;
        let letters_per_second =
            if is_voiced { VOICED_LETTERS_PER_SECOND } else { UNVOICED_LETTERS_PER_SECOND };
        Self {
            line: line.clone(),
            is_voiced,
            decoder: voice.map(|bytes| std::thread::spawn(move || Clip::decode(&bytes))),
            seconds_left: MIN_LINE_SECONDS + letters / letters_per_second,
        }
    }

    /// Starts the voice once it has been decoded, unless the game is paused, and counts the line's time down.
    fn update(&mut self, soundtrack: &Soundtrack, dt: f32) {
        if let Some(decoder) = self.decoder.take_if(|decoder| dt > 0.0 && decoder.is_finished()) {
            let clip = decoder.join().ok().flatten();
            let clip_seconds = clip.as_ref().map_or(0.0, Clip::seconds);
            self.is_voiced = clip.is_some();
            self.seconds_left = self.seconds_left.max(clip_seconds + LINE_GAP_SECONDS + dt);
            soundtrack.set_speech(clip);
        }
        self.seconds_left -= dt;
    }

    fn is_finished(&self) -> bool {
        self.seconds_left <= 0.0 && self.decoder.is_none()
    }
}
