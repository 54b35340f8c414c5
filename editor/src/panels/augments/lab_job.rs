//! Runs one experiment of the balance lab on worker threads, and collects its results.

use crate::{
    panels::preview_setup::PREVIEW_MODE,
    store::{ContentStore, first_unused_file},
};
use ashroot_content::augment::Pool;
use ashroot_lab::{Experiment, ExperimentConfig, Findings, PoolUnderTest, Record, Results, report};
use ashroot_level::dungeon::FloorError;
use std::{
    io::{self, Write},
    path::PathBuf,
    sync::mpsc::{Receiver, Sender, TryRecvError, channel},
    thread,
    time::{Duration, Instant},
};

/// While records come in, the findings are worked out and drawn no more often than this.
const REDRAW_INTERVAL: Duration = Duration::from_secs(2);

/// An experiment that is running, or is over.
pub struct LabJob {
    pub pool_id: String,
    /// The pool as it was when the experiment began.
    pool: Pool,
    /// None once the experiment is over. Dropping the receiver stops the workers.
    records: Option<Receiver<Result<Record, FloorError>>>,
    received_records: u64,
    total_records: u64,
    results: Results,
    findings: Option<Findings>,
    findings_updated_at: Instant,
    /// A sentence about what was last done with the results, or what last went wrong.
    pub last_outcome: Option<Result<String, String>>,
}

/// Why an experiment has ended early.
enum Interruption {
    Cancelled,
    Failed(FloorError),
}

impl LabJob {
    pub fn start(store: &ContentStore, pool_id: &str, runs: u32, fights: u32) -> Result<Self, String> {
        let content = &store.library.content;
        let file = format!("augments/{pool_id}.ron");
        let pool = match content.pools.get(pool_id) {
            Some(pool) if store.library.is_current(&file) => pool.clone(),
            _ => return Err(format!("Fix the errors in {file} before the lab measures it.")),
        };
        let text = store.data.pool_text(pool_id);
        let mode = if content.modes.contains_key("saga") { "saga" } else { PREVIEW_MODE };
        // One core is left to the editor.
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        let design = ExperimentConfig { runs, fights, threads, ..ExperimentConfig::new(mode) };
        let subject = PoolUnderTest::new(&file, &text, pool.clone(), content.clone()).replace_other_pools();
        let experiment = Experiment::new(design, subject, None).map_err(|error| error.to_string())?;
        let total_records = experiment.record_count();
        let (sender, receiver) = channel();
        thread::spawn(move || run_experiment(&experiment, &sender));
        Ok(Self {
            pool_id: pool_id.to_owned(),
            pool,
            records: Some(receiver),
            received_records: 0,
            total_records,
            results: Results::default(),
            findings: None,
            findings_updated_at: Instant::now(),
            last_outcome: None,
        })
    }

    pub fn stop(&mut self) {
        self.records = None;
    }

    pub fn is_running(&self) -> bool {
        self.records.is_some()
    }

    pub fn has_pool_changed(&self, store: &ContentStore) -> bool {
        store.library.content.pools.get(&self.pool_id) != Some(&self.pool)
    }

    pub fn has_suggested_prices(&self) -> bool {
        let Some(findings) = &self.findings else { return false };
        findings.pools[0].worth.stats.iter().any(|stat| stat.suggested_price.is_some())
    }

    pub fn describe_progress(&self) -> String {
        // The first record describes the experiment, and is neither a run nor a fight.
        let done = self.received_records.saturating_sub(1);
        let total = self.total_records.saturating_sub(1);
        let pool = &self.pool_id;
        if self.is_running() {
            format!("The lab is measuring {pool}: {done} of {total} runs and fights.")
        } else {
            format!("The lab has measured {pool} in {done} runs and fights.")
        }
    }

    /// Takes in what the workers have sent. Returns whether it is time to draw the findings again.
    pub fn receive_records(&mut self) -> bool {
        let mut has_new_records = false;
        while let Some(records) = &self.records {
            match records.try_recv() {
                Ok(Ok(record)) => {
                    has_new_records = true;
                    self.received_records += 1;
                    self.results.add(record).expect("the records of one experiment fit together");
                }
                Ok(Err(error)) => self.last_outcome = Some(Err(error.to_string())),
                Err(TryRecvError::Empty) => {
                    return has_new_records && self.findings_updated_at.elapsed() > REDRAW_INTERVAL;
                }
                Err(TryRecvError::Disconnected) => {
                    self.stop();
                    return true;
                }
            }
        }
        false
    }

    /// Works out the findings from the records so far. Returns None before the first record.
    pub fn update_findings(&mut self) -> Option<&Findings> {
        self.findings = Findings::from_results(&self.results);
        self.findings_updated_at = Instant::now();
        self.findings.as_ref()
    }

    /// Writes the full report to a temporary file, and opens it in a browser. Returns a sentence that says where.
    pub fn open_report(&self) -> Result<String, String> {
        let findings = Findings::from_results(&self.results).ok_or("Nothing has been measured yet.")?;
        let path = write_report(&report(&findings))
            .map_err(|error| format!("The report cannot be written: {error}"))?;
        let location = format!("The report is in {}", path.display());
        open::that_detached(&path)
            .map_err(|error| format!("{location}, but no browser opens it: {error}"))?;
        Ok(location)
    }

    /// Saves the pool with the suggested prices as a new file. Returns a sentence that names it.
    pub fn save_suggested_pool(&self, store: &ContentStore) -> Result<String, String> {
        let text = self.results.suggested_pool().ok_or("The pool's text cannot be read.")?;
        let file = first_unused_file(|number| format!("augments/{}_suggested_{number}.ron", self.pool_id));
        store.create(&file, text.as_bytes())?;
        Ok(format!("The suggested pool is {file}."))
    }
}

impl From<FloorError> for Interruption {
    fn from(error: FloorError) -> Self {
        Self::Failed(error)
    }
}

fn run_experiment(experiment: &Experiment, sender: &Sender<Result<Record, FloorError>>) {
    let result = experiment.run(|record| sender.send(Ok(record)).map_err(|_| Interruption::Cancelled));
    if let Err(Interruption::Failed(error)) = result {
        // The job may have been stopped meanwhile.
        let _ = sender.send(Err(error));
    }
}

fn write_report(html: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("ashroot-balance-").suffix(".html").tempfile()?;
    file.write_all(html.as_bytes())?;
    let (_, path) = file.keep()?;
    Ok(path)
}
