//! Runs one experiment of the balance lab on worker threads, and collects its results.

use crate::{
    panels::preview_setup::PREVIEW_MODE,
    store::{ContentStore, first_unused_file},
};
use ashroot_content::Content;
use ashroot_lab::{
    Experiment, ExperimentConfig, Findings, NumberFormat, PoolUnderTest, Record, Results, findings::Worth,
    report,
};
use ashroot_level::dungeon::FloorError;
use std::{
    io::{self, Write},
    path::PathBuf,
    sync::{
        Arc,
        mpsc::{Receiver, Sender, TryRecvError, channel},
    },
    thread,
    time::{Duration, Instant},
};

/// While records come in, the findings are worked out and drawn no more often than this.
const REDRAW_INTERVAL: Duration = Duration::from_secs(2);

/// An experiment that is running, or is over.
pub struct LabJob {
    pub pool_id: String,
    /// The id of the pool that it is compared with, if any.
    pub rival_id: Option<String>,
    /// The content as it was when the experiment began.
    content: Arc<Content>,
    /// None once the experiment is over. Dropping the receiver stops the workers.
    records: Option<Receiver<Result<Record, FloorError>>>,
    run_count: u64,
    results: Results,
    /// None before the first record.
    pub findings: Option<Findings>,
    findings_updated_at: Instant,
}

/// Why an experiment has ended early.
enum Interruption {
    Cancelled,
    Failed(FloorError),
}

impl LabJob {
    pub fn start(
        store: &ContentStore,
        pool_id: &str,
        rival_id: Option<&str>,
        runs: u32,
        fights: u32,
    ) -> Result<Self, String> {
        let content = &store.library.content;
        let mode = if content.modes.contains_key("saga") { "saga" } else { PREVIEW_MODE };
        // One core is left to the editor, if there are more than two.
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(2));
        let config = ExperimentConfig { runs, fights, threads, ..ExperimentConfig::new(mode) };
        let rival = rival_id.map(|id| pool_under_test(store, id)).transpose()?;
        let experiment = Experiment::new(config, pool_under_test(store, pool_id)?, rival)
            .map_err(|error| error.to_string())?;
        let run_count = experiment.run_count();
        let (sender, receiver) = channel();
        thread::spawn(move || run_experiment(&experiment, &sender));
        Ok(Self {
            pool_id: pool_id.to_owned(),
            rival_id: rival_id.map(str::to_owned),
            content: content.clone(),
            records: Some(receiver),
            run_count,
            results: Results::default(),
            findings: None,
            findings_updated_at: Instant::now(),
        })
    }

    pub fn stop(&mut self) {
        self.records = None;
    }

    pub fn is_running(&self) -> bool {
        self.records.is_some()
    }

    /// Whether the pool, or any stat, is other than what is being measured.
    pub fn has_pool_changed(&self, store: &ContentStore) -> bool {
        let content = &store.library.content;
        content.pools.get(&self.pool_id) != self.content.pools.get(&self.pool_id)
            || content.stats != self.content.stats
    }

    pub fn worth(&self) -> Option<&Worth> {
        Some(&self.findings.as_ref()?.pools[0].worth)
    }

    pub fn describe_progress(&self) -> String {
        let verb = if self.is_running() { "is measuring" } else { "has measured" };
        let mut text = format!("The lab {verb} {}", self.pool_id);
        let Some(findings) = &self.findings else { return text + "." };
        text += &format!(": {}.", findings.describe_progress(self.run_count));
        let pool = &findings.pools[0];
        if let Some(median) = pool.worth.median {
            text += &format!(" The median point is worth {}.", NumberFormat::PrecisePercent.format(median));
        }
        for outcomes in &pool.players {
            text += &format!(" The bot won {} of {} runs.", outcomes.wins, outcomes.runs);
        }
        text
    }

    /// Takes in what the workers have sent. Returns whether it is time to show the findings again.
    pub fn receive_records(&mut self, store: &ContentStore) -> bool {
        let mut has_new_records = false;
        while let Some(records) = &self.records {
            match records.try_recv() {
                Ok(Ok(record)) => {
                    has_new_records = true;
                    self.results.add(record).expect("the records of one experiment fit together");
                }
                Ok(Err(error)) => store.report_error(error),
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

    /// Works out the findings from the records so far.
    pub fn update_findings(&mut self) {
        self.findings = Findings::from_results(&self.results);
        self.findings_updated_at = Instant::now();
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

/// In whole runs, an augment pool takes the place of all others. One of affixes stays where it is.
fn pool_under_test(store: &ContentStore, id: &str) -> Result<PoolUnderTest, String> {
    let content = &store.library.content;
    let file = format!("augments/{id}.ron");
    let pool = content.pools.get(id).filter(|_| store.library.is_current(&file));
    let pool = pool.ok_or(format!("Fix the errors in {file} before the lab measures it."))?;
    let subject = PoolUnderTest::new(&file, &store.data.pool_text(id), pool.clone(), content.clone());
    Ok(if content.is_affix_pool(id) { subject } else { subject.replace_other_pools() })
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
