//! The game's Fyrox scripts, which a designer puts on nodes and fills in in the Inspector.
//!
//! Triggers, actions and the animator run no code of their own. The rules and the view read their fields as data, so
//! a save or a replay needs no script's state. A programmer's own script gets the game's events as messages.
//!
//! Scenes store a script by its UUID and its fields by name, so neither may change. The engine drops a script that
//! lacks a field without a word, so every script has `#[visit(optional)]`.

/// Declares a script that is only data.
macro_rules! data_script {
    ($(#[$doc:meta])* $name:ident = $uuid:literal { $($(#[$attribute:meta])* $field:ident: $kind:ty = $default:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
        #[type_uuid(id = $uuid)]
        #[visit(optional)]
        pub struct $name {
            $($(#[$attribute])* pub $field: InheritableVariable<$kind>,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: InheritableVariable::new_modified($default),)* }
            }
        }

        impl ScriptTrait for $name {}
    };
}

mod actions;
mod animator;
mod links;
mod messages;
mod show_in_fight;
mod show_in_phases;
mod triggers;

pub use actions::{DropLoot, OpenGate, PlayAnimation, PlayParticles, PlaySound, StartWave};
pub use animator::Animator;
pub use links::trigger_actions;
pub(crate) use links::{Action, TriggerLinks};
pub(crate) use messages::send_tick;
pub use messages::{GameEvent, GameTick};
pub use show_in_fight::ShowInFight;
pub use show_in_phases::ShowInPhases;
pub use triggers::{Breakable, Switch, TriggerVolume};

use fyrox::{core::TypeUuidProvider, engine::SerializationContext, script::ScriptTrait};

/// Registers the scripts, so that scenes can hold them. It is safe to call more than once.
pub fn register(context: &SerializationContext) {
    fn add<T: ScriptTrait + TypeUuidProvider + Default>(context: &SerializationContext, name: &str) {
        if !context.script_constructors.map().contains_key(&T::type_uuid()) {
            context.script_constructors.add::<T>(name);
        }
    }
    add::<TriggerVolume>(context, "Trigger Volume");
    add::<Switch>(context, "Switch");
    add::<Breakable>(context, "Breakable");
    add::<StartWave>(context, "Start Wave");
    add::<OpenGate>(context, "Open Gate");
    add::<DropLoot>(context, "Drop Loot");
    add::<PlayAnimation>(context, "Play Animation");
    add::<PlaySound>(context, "Play Sound");
    add::<PlayParticles>(context, "Play Particles");
    add::<Animator>(context, "Animator");
    add::<ShowInFight>(context, "Show In Fight");
    add::<ShowInPhases>(context, "Show In Phases");
}

/// The imports that every script's file needs.
mod prelude {
    pub use fyrox::{
        core::{
            reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
        },
        script::ScriptTrait,
    };
}
