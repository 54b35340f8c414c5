//! Saves the run, and copies the player's progress into the profile.
//!
//! `session/run_recording.rs` says when a save is due during play, and `navigation.rs` asks for one on pausing or leaving.

use super::{
    services::Services,
    session::{SavePolicy, Session},
    storage::{SaveRequest, Storage},
};
use crate::{audio::Cue, settings::Settings, ui::describe_feat};

/// Saves what this frame has brought: the run if a save is due, the dialogue that has been heard, the hints that
/// have been seen or learnt, and the end of the tutorial.
pub(super) fn save_progress(session: &mut Session, storage: &mut Storage, services: &mut Services) {
    let has_ended = session.run().world().outcome.is_some();
    if has_ended || session.live().is_some_and(|live| live.recording.is_autosave_due()) {
        save_run(session, storage, &services.settings);
    }
    if let Some((live, _)) = session.playing_mut() {
        if let Some(narrator) = live.narrator_mut() {
            for key in narrator.take_heard() {
                storage.update_profile(move |profile| profile.mark_heard(key.clone()));
            }
        }
        if let Some(hints) = &mut live.hints {
            for (id, progress) in hints.take_progress() {
                storage.update_profile(move |profile| profile.record_hint(id.clone(), progress));
            }
        }
        if live.take_tutorial_completion() {
            storage.update_profile(|profile| profile.is_taught = true);
            services.soundtrack.play_cue(Cue::Lesson);
        }
    }
    storage.poll_replies(&mut services.messages);
    let content = session.run().content();
    for feat in storage.unannounced_feats.drain(..).filter_map(|id| content.feats.get(&id)) {
        services.messages.show_info(describe_feat(feat, content, &services.languages.current));
    }
}

/// Saves the run if it has changed. A run that has ended moves to the history.
pub(super) fn save_run(session: &mut Session, storage: &mut Storage, settings: &Settings) {
    let has_ended = session.run().world().outcome.is_some();
    write_run(session, storage, settings, has_ended);
}

/// Moves the run to the history, whether it has ended or not.
pub(super) fn abandon_run(session: &mut Session, storage: &mut Storage, settings: &Settings) {
    write_run(session, storage, settings, true);
}

fn write_run(session: &mut Session, storage: &mut Storage, settings: &Settings, is_finished: bool) {
    let Some((live, view)) = session.playing_mut() else { return };
    let run = view.run();
    let Some(path) = live.recording.save_path().cloned() else { return };
    live.recording.restart_autosave_timer();
    let is_outdated = live.recording.has_unsaved_changes || storage.has_last_save_failed;
    // A bot's run is only written when it is finished, as a replay.
    let needs_writing = is_finished || (is_outdated && live.bot.is_none());
    if !needs_writing {
        return;
    }
    live.recording.has_unsaved_changes = false;
    if is_finished {
        live.recording.save_policy = SavePolicy::Finished;
    }
    let mut replay = live.recording.to_replay_file(run);
    if let Some(bot) = live.bot.as_deref() {
        replay.meta.bot = Some(bot.clone());
    }
    storage.save_run(SaveRequest { path, replay, is_finished, keeps_boosts: settings.keep_boosts });
}
