//! The messages that tell scripts what happens in the game.

use ashroot_sim::event::Event;
use fyrox::{core::pool::Handle, engine::ScriptProcessor, scene::Scene, script::ScriptMessagePayload};

/// One event of the rules. A replay sends the same ones, except while it jumps.
#[derive(Debug)]
pub struct GameEvent(pub Event);

/// A sixtieth of a second has passed in the run. Unlike `on_update`, it pauses and slows with the game.
#[derive(Debug)]
pub struct GameTick;

impl ScriptMessagePayload for GameEvent {}
impl ScriptMessagePayload for GameTick {}

/// Tells the scripts of a scene of the tick that has just run.
pub(crate) fn send_tick(scripts: &ScriptProcessor, scene: Handle<Scene>, events: &[Event]) {
    let Some(scripted) = scripts.scripted_scenes.iter().find(|scripted| scripted.handle == scene) else {
        return;
    };
    scripted.message_sender.send_global(GameTick);
    for event in events {
        scripted.message_sender.send_global(GameEvent(event.clone()));
    }
}
