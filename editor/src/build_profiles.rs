//! The ways in which Play can start the game. They replace the engine's, most of which need crates that we do not have.

use crate::workspace::Workspace;
use fyroxed_base::settings::Settings;

const BUILT_GAME: &str = "Built game";
const CARGO: &str = "Build with Cargo";
const STOCK_PROFILES: [&str; 4] = ["Debug", "Debug (HR)", "Release", "Release (HR)"];

/// The editor lists the profiles once, from its stored settings, so call this before creating it. The user's own stay.
pub fn store_build_profiles(workspace: &Workspace) {
    let mut settings = Settings::load().unwrap_or_default();
    let mut cargo = Settings::default().build.profiles[0].clone();
    let mut built_game = cargo.clone();

    built_game.name = BUILT_GAME.to_owned();
    built_game.run_command.command = workspace.game.display().to_string();
    built_game.run_command.args.clear();
    // The editor does not play a profile that has nothing to build.
    built_game.build_commands = vec![built_game.run_command.clone()];
    built_game.build_commands[0].args.push("--version".to_owned());

    cargo.name = CARGO.to_owned();
    for command in cargo.build_commands.iter_mut().chain([&mut cargo.run_command]) {
        command.args.push(format!("--manifest-path={}", workspace.base.join("Cargo.toml").display()));
    }

    let build = &mut settings.build;
    let selected = build.profiles.get(build.selected_profile).map(|profile| profile.name.clone());
    build.profiles.retain(|profile| {
        !STOCK_PROFILES.iter().chain(&[BUILT_GAME, CARGO]).any(|name| profile.name == *name)
    });
    let ours =
        [(built_game, workspace.game.is_file() || !workspace.is_checkout), (cargo, workspace.is_checkout)];
    build
        .profiles
        .splice(0..0, ours.into_iter().filter(|(_, can_work)| *can_work).map(|(profile, _)| profile));
    build.selected_profile =
        build.profiles.iter().position(|profile| Some(&profile.name) == selected.as_ref()).unwrap_or(0);
    settings.force_save();
}
