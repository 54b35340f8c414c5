//! The player's files: saves, the profile and the settings. A worker thread does all the reading and writing.

use super::messages::Messages;
use crate::settings::Settings;
use ashroot_save::{PlayerFolder, Profile, ReplayFile, SaveListing, SaveResult, SaveStore, SaveWorker};
use std::{collections::VecDeque, path::PathBuf, sync::mpsc::Receiver};

pub(super) struct Storage {
    pub worker: SaveWorker,
    /// The profile, the saves and the history, as of the worker's last reply.
    pub listing: SaveListing,
    /// How many times a run has been written.
    pub save_count: u32,
    pub has_last_save_failed: bool,
    /// The ids of the feats that were earned in this run, and those of them that the player has not been told of.
    pub feats_this_run: Vec<String>,
    pub unannounced_feats: Vec<String>,
    /// The replies that the worker still owes, oldest first.
    pending_replies: VecDeque<Receiver<Reply>>,
}

/// A run to write to disk.
pub(super) struct SaveRequest {
    pub path: PathBuf,
    pub replay: ReplayFile,
    /// Whether the run moves to the history, because it has ended or been abandoned.
    pub is_finished: bool,
    pub keeps_boosts: bool,
}

enum Reply {
    RunSaved(SaveResult),
    Listing(SaveListing),
    Done { errors: Vec<String> },
}

impl Storage {
    /// Starts the worker, and waits for the first listing of the player's folder.
    pub fn open(home: &PlayerFolder, messages: &mut Messages) -> Self {
        let mut storage = Self {
            worker: SaveWorker::new(home.clone()),
            listing: SaveListing::default(),
            save_count: 0,
            has_last_save_failed: false,
            feats_this_run: Vec::new(),
            unannounced_feats: Vec::new(),
            pending_replies: VecDeque::new(),
        };
        storage.refresh_listing();
        storage.wait_for_replies(messages);
        storage
    }

    pub fn profile(&self) -> &Profile {
        &self.listing.profile
    }

    /// Lists the player's folder again. This also releases the save of the run that was being played.
    pub fn refresh_listing(&mut self) {
        self.send(|store| Reply::Listing(store.list()));
    }

    pub fn save_run(&mut self, request: SaveRequest) {
        let SaveRequest { path, replay, is_finished, keeps_boosts } = request;
        self.send(move |store| {
            let result = if is_finished {
                store.finish(&path, &replay, keeps_boosts)
            } else {
                store.save(&path, &replay)
            };
            Reply::RunSaved(result)
        });
    }

    pub fn save_settings(&mut self, settings: Settings, home: &PlayerFolder) {
        let home = home.clone();
        self.send(move |_| Reply::Done { errors: Vec::from_iter(settings.save(&home)) });
    }

    /// Changes the profile, both in memory and on disk.
    pub fn update_profile(&mut self, change: impl Fn(&mut Profile) + Send + 'static) {
        change(&mut self.listing.profile);
        self.send(move |store| Reply::Done { errors: store.update_profile(change) });
    }

    /// Restores or declines a backup that the title screen has offered, and waits until that is done.
    pub fn answer_backup_offer(&mut self, backup: PathBuf, restores: bool, messages: &mut Messages) {
        self.send(move |store| {
            let result = if restores { store.restore_backup(&backup) } else { store.decline_backup(&backup) };
            Reply::Done { errors: Vec::from_iter(result.err()) }
        });
        self.refresh_listing();
        self.wait_for_replies(messages);
    }

    /// Handles the replies that have arrived, without waiting for the others.
    pub fn poll_replies(&mut self, messages: &mut Messages) {
        while let Some(reply) = self.pending_replies.front().and_then(|receiver| receiver.try_recv().ok()) {
            self.pending_replies.pop_front();
            self.handle_reply(reply, messages);
        }
    }

    pub fn wait_for_replies(&mut self, messages: &mut Messages) {
        while let Some(receiver) = self.pending_replies.pop_front() {
            if let Ok(reply) = receiver.recv() {
                self.handle_reply(reply, messages);
            }
        }
    }

    fn send(&mut self, job: impl FnOnce(&mut SaveStore) -> Reply + Send + 'static) {
        self.pending_replies.push_back(self.worker.submit(job));
    }

    fn handle_reply(&mut self, reply: Reply, messages: &mut Messages) {
        match reply {
            Reply::RunSaved(result) => {
                self.has_last_save_failed = !result.is_written;
                if result.is_written {
                    self.save_count += 1;
                }
                if let Some(profile) = result.profile {
                    self.listing.profile = profile;
                }
                self.feats_this_run.extend(result.new_feats.iter().cloned());
                self.unannounced_feats.extend(result.new_feats);
                messages.report_errors(result.warnings);
            }
            Reply::Listing(listing) => {
                messages.report_errors(listing.warnings.clone());
                self.listing = listing;
            }
            Reply::Done { errors } => messages.report_errors(errors),
        }
    }
}
