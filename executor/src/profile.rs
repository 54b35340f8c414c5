//! `ashroot profile`

use crate::{
    cli::Shared,
    output::{Failure, say, say_json},
};
use ashroot_keep::{Profile, clock, disk};
use ashroot_sim::{content::title_of, time::Ticks};

pub fn run(shared: &Shared) -> Result<(), Failure> {
    let (home, path) = (shared.home(), shared.home().profile());
    let profile = match path.exists() {
        true => disk::read(&path)
            .and_then(|bytes| Profile::from_bytes(&bytes))
            .map_err(|cause| cause.of(&path))?,
        false => Profile::default(),
    };
    if shared.json {
        return say_json(&profile);
    }
    for run in &profile.history {
        let (when, time) = (run.id.when(), clock(Ticks(run.ticks)));
        say(format!("{when}  {}, seed {}. {} after {time}.", run.kind(), run.seed_text(), run.fate()))?;
        say(format!("    {}", run.build()))?;
        say(format!("    {}", home.replay(run.id).display()))?;
    }
    let listed = |names: Vec<String>| if names.is_empty() { "none".to_owned() } else { names.join(", ") };
    let boosts = profile.boosts.iter().map(|(name, count)| format!("{count} \u{d7} {}", title_of(name)));
    say(format!(
        "{}: {} runs, {} things found.",
        path.display(),
        profile.history.len(),
        profile.found.len()
    ))?;
    say(format!("Feats: {}.", listed(profile.feats.iter().map(|name| title_of(name)).collect())))?;
    say(format!("Boosts kept: {}.", listed(boosts.collect())))
}
