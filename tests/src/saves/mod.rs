//! Saves, replays, the profile and the settings.

mod backups;
mod carryover;
mod corruption;
mod endless;
mod formats;
mod other_rules;
mod replays;
mod save_store;
mod settings;
