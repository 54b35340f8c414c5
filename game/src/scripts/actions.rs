//! The scripts that say what happens when a trigger fires. Each acts on the node that it is on.

use super::prelude::*;
use fyrox::{core::pool::Handle, scene::node::Node};

data_script! {
    /// Brings an enemy to each spawn marker of one wave, and shuts the doors. That wave comes in no other way.
    StartWave = "bc1ac4b5-0d48-4642-beb5-3dbe83fae903" {
        /// The node with the trigger. If there is none here, it is this node or the nearest above it that has one.
        trigger: Handle<Node> = Handle::NONE,
        /// The wave of the spawn markers, counted from 1.
        #[reflect(min_value = 1.0, max_value = 8.0, step = 1.0)]
        wave: u32 = 2,
    }
}

data_script! {
    /// Takes away the solids in and under this node. The node sinks into the ground, unless an animation moves it.
    OpenGate = "9b020393-d255-4973-8172-a6e2bdd647dd" {
        /// The node with the trigger. If there is none here, it is this node or the nearest above it that has one.
        trigger: Handle<Node> = Handle::NONE,
    }
}

data_script! {
    /// Throws loot on the ground round this node.
    DropLoot = "df39e7d2-78bd-4729-aca2-1f1a2f3f3082" {
        /// The node with the trigger. If there is none here, it is this node or the nearest above it that has one.
        trigger: Handle<Node> = Handle::NONE,
        /// `amber`, `key`, or the name of a file in items/.
        item: String = "amber".to_owned(),
        /// How much amber, or how many of anything else.
        #[reflect(min_value = 1.0, max_value = 100.0, step = 1.0)]
        count: u32 = 5,
    }
}

data_script! {
    /// Plays a clip of the animation player in or under this node. Until then that player shows the clip's start.
    PlayAnimation = "f0518b76-f710-43a6-a8b3-3c3620c1798c" {
        /// The node with the trigger. If there is none here, it is this node or the nearest above it that has one.
        trigger: Handle<Node> = Handle::NONE,
        /// The name of the clip, or nothing for the first.
        clip: String = String::new(),
        /// Whether the clip starts again when it ends.
        looping: bool = false,
    }
}

data_script! {
    /// Plays the sounds in and under this node, which are silent until then.
    PlaySound = "5a0a2018-a846-4f6d-a14a-e1b1e3056973" {
        /// The node with the trigger. If there is none here, it is this node or the nearest above it that has one.
        trigger: Handle<Node> = Handle::NONE,
    }
}

data_script! {
    /// Starts the particle systems in and under this node, which are still until then.
    PlayParticles = "e17aa643-fa5c-4c50-acbd-69ca31f76110" {
        /// The node with the trigger. If there is none here, it is this node or the nearest above it that has one.
        trigger: Handle<Node> = Handle::NONE,
    }
}
