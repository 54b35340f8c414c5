//! `ashroot profile`: lists the player's past runs, feats and boosts.

use crate::{
    cli::GlobalArgs,
    error::CommandError,
    output::{print_json, print_line},
};
use ashroot_content::title_of;
use ashroot_core::time::Ticks;
use ashroot_save::{Profile, disk, format_time};

pub fn run(global: &GlobalArgs) -> Result<(), CommandError> {
    let home = global.home();
    let path = home.profile();
    let profile = if path.exists() {
        disk::read(&path)
            .and_then(|bytes| Profile::from_bytes(&bytes))
            .map_err(|error| error.in_file(&path))?
    } else {
        Profile::default()
    };
    if global.json {
        return print_json(&profile);
    }
    for run in &profile.history {
        let when = run.id.local_start_time();
        let time = format_time(Ticks(run.ticks));
        print_line(format!(
            "{when}  {}, seed {}. {} after {time}.",
            run.mode_text(),
            run.seed_text(),
            run.outcome_text()
        ))?;
        print_line(format!("    {}", run.build_text()))?;
        print_line(format!("    {}", home.replay(run.id).display()))?;
    }
    let join_or_none =
        |names: Vec<String>| if names.is_empty() { "none".to_owned() } else { names.join(", ") };
    let boosts = profile.boosts.iter().map(|(id, count)| format!("{count} \u{d7} {}", title_of(id)));
    print_line(format!(
        "{}: {} runs, {} things found.",
        path.display(),
        profile.history.len(),
        profile.found.len()
    ))?;
    print_line(format!("Feats: {}.", join_or_none(profile.feats.iter().map(|id| title_of(id)).collect())))?;
    print_line(format!("Boosts kept: {}.", join_or_none(boosts.collect())))
}
