//! What is written down of the run that is being played.

use ashroot_keep::{Label, Tape, recording::Recorder};
use ashroot_sim::{
    content::Content,
    dungeon::{FloorError, RoomTemplate},
    input::Input,
    run::{Event, Run},
    tryout::Tryout,
};
use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

/// Real time between saves at most. With the time that one takes, a crash loses less than 30 s.
const AUTOSAVE: Duration = Duration::from_secs(20);

pub(super) struct Log {
    pub recorder: Recorder,
    pub label: Label,
    pub purpose: Purpose,
    /// How its content differs from the library's, besides by the bequest.
    tryout: Tryout,
    /// Whether the run has changed since its last tape.
    pub is_unsaved: bool,
    next_save: Instant,
}

/// What becomes of a run.
pub(super) enum Purpose {
    /// It is saved here, and ends in the history.
    Kept(PathBuf),
    /// It has ended there.
    Closed,
    /// It leaves nothing behind, and can be begun again as this.
    Practice(Box<Run>),
    /// It leaves nothing behind.
    Passing,
}

impl Log {
    pub fn new(run: &Run, label: Label, purpose: Purpose, tryout: Tryout) -> Self {
        let (recorder, next_save) = (Recorder::new(run), Instant::now() + AUTOSAVE);
        Self { recorder, label, purpose, tryout, is_unsaved: true, next_save }
    }

    /// Unranks the run.
    pub fn practice(run: &mut Run, label: Label, tryout: Tryout) -> Self {
        run.unrank();
        Self::new(run, label, Purpose::Practice(Box::new(run.clone())), tryout)
    }

    pub fn resume(tape: Tape, save: PathBuf) -> (Run, Self) {
        let (run, recorder) = (tape.recording.last_run(), Recorder::resume(&tape.recording));
        let (label, purpose, tryout) = (tape.label, Purpose::Kept(save), Tryout::default());
        (
            run,
            Self {
                recorder,
                label,
                purpose,
                tryout,
                is_unsaved: false,
                next_save: Instant::now() + AUTOSAVE,
            },
        )
    }

    /// The same practice from its start; none if it is not practice.
    pub fn again(&self) -> Option<(Run, Self)> {
        let Purpose::Practice(start) = &self.purpose else { return None };
        let mut run = Run::clone(start);
        let log = Self::practice(&mut run, self.label.clone(), self.tryout.clone());
        Some((run, log))
    }

    /// Practice on from a moment of the run.
    pub fn branch(&self, run: &mut Run) -> Self {
        Self::practice(run, self.label.clone(), self.tryout.clone())
    }

    pub fn tick(&mut self, run: &mut Run, input: Input) {
        self.is_unsaved |= run.world().outcome.is_none();
        self.recorder.tick(run, input);
        self.label.chronicle.observe(run);
        if run.events().iter().any(|event| matches!(event, Event::DoorsOpened | Event::Descended)) {
            self.next_save = Instant::now();
        }
    }

    /// Whether the run has come to a place to save at, or has gone unsaved for long enough.
    pub fn is_due(&self) -> bool {
        self.is_unsaved && Instant::now() >= self.next_save
    }

    pub fn restart_autosave(&mut self) {
        self.next_save = Instant::now() + AUTOSAVE;
    }

    /// Gives the run new content, changed as its own was.
    pub fn reload(
        &mut self,
        run: &mut Run,
        content: &Arc<Content>,
        yard: &RoomTemplate,
    ) -> Result<(), FloorError> {
        let content = self.tryout.dress(&self.label.bequest.apply_to_content(content), yard, run.setup())?;
        self.is_unsaved = true;
        self.recorder.reload(run, content)
    }

    pub fn tape(&self, run: &Run) -> Tape {
        Tape::new(self.label.clone(), self.recorder.recording(run))
    }
}
