//! A script that listens to the game's events. The manual shows it as the pattern for a programmer's own.

use super::{messages::GameEvent, prelude::*};
use ashroot_sim::event::Event;
use fyrox::{
    plugin::error::GameResult,
    script::{ScriptContext, ScriptMessageContext, ScriptMessagePayload},
};

/// Shows its node, such as a warning light, only during a fight.
#[derive(Clone, Debug, Default, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "3f53803b-aed2-4b4f-9511-bbb03f1a2899")]
#[visit(optional)]
pub struct ShowInFight {}

impl ScriptTrait for ShowInFight {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context.message_dispatcher.subscribe_to::<GameEvent>(context.handle);
        context.scene.graph[context.handle].set_visibility(false);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let is_fighting = match message.downcast_ref() {
            Some(GameEvent(Event::DoorsClosed)) => true,
            Some(GameEvent(Event::DoorsOpened)) => false,
            _ => return Ok(()),
        };
        context.scene.graph[context.handle].set_visibility(is_fighting);
        Ok(())
    }
}
