//! Records a firing of a pattern and then proves the pattern, on a thread of its own, because either can take long.

use super::{list_names::list_names, recording::Recording};
use ashroot_bot::{
    proof::{FailureCause, Proof, ProofResult},
    sandbox::{Dummy, DummyRun, Sandbox},
};
use ashroot_content::{
    Content, RoomTemplate,
    program::{Address, Program},
};
use ashroot_core::time::Ticks;
use ashroot_level::dungeon::RunSetup;
use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
    time::{Duration, Instant},
};

/// The proof is that of `ashroot patterns --rolls 10`.
pub const ROLL_COUNT: u32 = 10;
/// If the search for a dodge takes longer than this, a dummy that stands is shown meanwhile.
const PATIENCE: Duration = Duration::from_secs(2);
/// How often a recording reports its progress, and so finds out whether it is still wanted.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

pub struct Job {
    pub content: Arc<Content>,
    pub yard: RoomTemplate,
    pub setup: RunSetup,
    pub pattern: String,
    pub dummy: Dummy,
    /// The rank of the preview. The proof tries ranks of its own.
    pub rank: f32,
}

pub enum Report {
    /// The recording has got to this time.
    Progress(Ticks),
    /// A run to show, or the reason that there is none.
    Recorded(Result<Box<Recording>, String>),
    RollTried(Box<ProofResult>),
    /// The first roll that could not be dodged.
    FailureRecorded(Box<Recording>),
}

/// Each method returns None once there is nothing more to do, or nobody to report to.
struct Worker {
    job: Job,
    list_names: BTreeMap<Address, String>,
    sender: Sender<Report>,
}

impl Job {
    /// Dropping the receiver stops the work.
    pub fn start(self) -> Receiver<Report> {
        let (sender, receiver) = channel();
        std::thread::spawn(move || {
            let list_names = list_names(&Program::new(&self.pattern, &self.content.patterns));
            let worker = Worker { job: self, list_names, sender };
            worker.record_preview().and_then(|()| worker.prove());
        });
        receiver
    }
}

impl Worker {
    fn record_preview(&self) -> Option<()> {
        if self.job.dummy != Dummy::Dodges {
            return self.show(self.record(self.new_run(self.job.dummy)?, || Some(()))?);
        }
        let mut first = self.record(self.new_run(Dummy::Stands)?, || Some(()))?;
        first.remark = "The dummy stands until it has found its way.";
        let mut stopgap = Some(first);
        let started = Instant::now();
        let show_stopgap =
            || stopgap.take_if(|_| started.elapsed() > PATIENCE).map_or(Some(()), |it| self.show(it));
        self.show(self.record(self.new_run(Dummy::Dodges)?, show_stopgap)?)
    }

    fn prove(&self) -> Option<()> {
        let Job { content, yard, setup, pattern, .. } = &self.job;
        let proof = Proof::new(content, yard, setup, pattern).ok()?;
        let mut has_failed = false;
        for roll in 0..ROLL_COUNT {
            let result = proof.roll(roll);
            if !has_failed && let Some(failure) = &result.failure {
                has_failed = true;
                self.send(Report::FailureRecorded(self.record(failure.attempt.clone(), || Some(()))?))?;
            }
            let is_last = ends_proof(&result);
            self.send(Report::RollTried(Box::new(result)))?;
            if is_last {
                break;
            }
        }
        Some(())
    }

    fn new_run(&self, dummy: Dummy) -> Option<DummyRun> {
        let Job { content, yard, setup, pattern, rank, .. } = &self.job;
        let mut content = content.clone();
        if let Some(difficulty) = Arc::make_mut(&mut content).difficulties.get_mut(&setup.difficulty) {
            difficulty.rank = *rank;
        }
        let dummy_run = DummyRun::new(&Sandbox::of_pattern(pattern), &content, yard, setup.clone(), dummy);
        dummy_run.map_err(|error| self.send(Report::Recorded(Err(error.to_string())))).ok()
    }

    fn record(
        &self,
        dummy_run: DummyRun,
        mut after_tick: impl FnMut() -> Option<()>,
    ) -> Option<Box<Recording>> {
        let mut last_report = Instant::now();
        let recording = Recording::new(dummy_run, &self.list_names, |time| {
            if last_report.elapsed() > PROGRESS_INTERVAL {
                last_report = Instant::now();
                self.send(Report::Progress(time))?;
            }
            after_tick()
        });
        recording.map(Box::new)
    }

    fn show(&self, recording: Box<Recording>) -> Option<()> {
        self.send(Report::Recorded(Ok(recording)))
    }

    fn send(&self, report: Report) -> Option<()> {
        self.sender.send(report).ok()
    }
}

/// After a roll that was too dense to search, the others would take as long and prove as little.
pub fn ends_proof(roll: &ProofResult) -> bool {
    roll.failure.as_ref().is_some_and(|failure| failure.cause == FailureCause::TooDense)
}
