//! A behaviour tree, as a designer writes it.

use super::{
    scene_point::ScenePoint,
    special_attack::{Laser, Lob, Quake, Rush},
};
use crate::prelude::*;

/// A node of an enemy's behaviour tree. On each tick a node is still running, has succeeded or has failed.
/// When the root ends, it starts again.
#[derive(
    Clone,
    Debug,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumMessage,
)]
#[type_uuid(id = "021b4cc1-7f2e-48df-b41f-6299198bef69")]
#[serde(deny_unknown_fields)]
pub enum Behavior {
    /// Runs its children in order, and fails as soon as one does.
    Sequence(Vec<Behavior>),
    /// Tries its children in order until one succeeds.
    Selector(Vec<Behavior>),
    /// Runs one child, drawn at random. It never runs the same child twice in a row, if there is a choice.
    Random(Vec<Behavior>),
    /// Runs its children at the same time, and ends when the first child in the list ends. The others repeat
    /// until then.
    Parallel(Vec<Behavior>),
    /// Runs its children in order, several times over.
    Repeat {
        /// How many times the children are run.
        #[reflect(min_value = 1.0, max_value = 1000.0)]
        times: Count,
        /// The nodes that are repeated.
        children: Vec<Behavior>,
    },
    /// Runs its children in order. Once they have succeeded, it fails for a while without running them.
    Cooldown {
        /// How long the node fails for after its children have succeeded, in seconds.
        #[reflect(min_value = 0.0, max_value = 600.0)]
        seconds: Span,
        /// The nodes that have to cool down between runs.
        children: Vec<Behavior>,
    },
    /// Succeeds if no solid lies between the enemy and the player.
    CanSeePlayer,
    /// Succeeds if the player is this many metres away or nearer.
    PlayerWithin(#[reflect(display_name = "Metres", min_value = 0.0, max_value = 100.0)] f32),
    /// Succeeds if the player is further away than this many metres.
    PlayerBeyond(#[reflect(display_name = "Metres", min_value = 0.0, max_value = 100.0)] f32),
    /// Succeeds if less than this share of the enemy's health is left.
    HealthBelow(#[reflect(display_name = "Share", min_value = 0.0, max_value = 1.0)] f32),
    /// Walks to a random place nearby, for at most this many seconds.
    Wander(#[reflect(display_name = "Seconds", min_value = 0.05, max_value = 60.0)] Span),
    /// Finds a path to the player. Succeeds once the enemy is near the player and can see them.
    Approach {
        /// The distance from the player that is near enough, in metres.
        #[reflect(min_value = 0.0, max_value = 100.0)]
        within: f32,
        /// The seconds after which the enemy gives up, and the node fails.
        #[reflect(min_value = 0.05, max_value = 60.0)]
        seconds: Span,
    },
    /// Backs off or closes in. Succeeds once the enemy is at the right distance and can see the player.
    KeepDistance {
        /// The range of distances from the player that the enemy wants, in metres.
        #[reflect(min_value = 0.0, max_value = 100.0)]
        metres: Span,
        /// The seconds after which the node succeeds anyway.
        #[reflect(min_value = 0.05, max_value = 60.0)]
        seconds: Span,
    },
    /// Circles the player for this many seconds, and turns back at obstacles.
    Strafe(#[reflect(display_name = "Seconds", min_value = 0.05, max_value = 60.0)] Span),
    /// Stands still for this many seconds.
    Wait(#[reflect(display_name = "Seconds", min_value = 0.0, max_value = 60.0)] Span),
    /// Winds up and fires this pattern. An enemy that is behind the player first waits for its turn to
    /// attack.
    Fire(#[reflect(display_name = "Pattern", tag = "patterns")] String),
    /// Succeeds if the player is within the enemy's `range`, with no solid between them.
    InRange,
    /// Finds a path to within half of the enemy's `range` of the player. After this many seconds it gives up,
    /// and succeeds.
    Chase(#[reflect(display_name = "Seconds", min_value = 0.05, max_value = 60.0)] Span),
    /// Throws bombs that land where the player stood.
    Lob(Lob),
    /// Stands still, shows a flashing line to the player, and then fires a laser along it.
    Laser(Laser),
    /// Keeps walking, and fires a laser at right angles to its path, on the player's side. It shows no line
    /// first.
    PatrolLaser(Laser),
    /// Charges at where the player stood.
    Rush(Rush),
    /// Shakes the whole room, apart from a few safe zones.
    Quake(Quake),
    /// Raises a shield that takes damage in the enemy's place.
    Shield {
        /// How much damage the shield can take.
        #[reflect(min_value = 1.0, max_value = 10000.0)]
        health: f32,
        /// The seconds after which the shield disappears anyway.
        #[reflect(min_value = 0.5, max_value = 60.0)]
        seconds: f32,
    },
    /// Heals the enemy itself. It fails once the enemy is at full health, or has been healed by half of its
    /// health in all.
    Regenerate {
        /// The share of full health that the enemy regains.
        #[reflect(min_value = 0.01, max_value = 0.5)]
        share: f32,
        /// How long the healing takes, in seconds.
        #[reflect(min_value = 0.5, max_value = 30.0)]
        seconds: f32,
    },
    /// Heals the most injured other enemy by this much health. It fails if none needs healing.
    HealAlly(#[reflect(display_name = "Health", min_value = 1.0, max_value = 10000.0)] f32),
    /// Summons other enemies onto walkable ground nearby. It fails while the room has 12 enemies.
    Summon {
        /// The kind of enemy that is summoned.
        #[reflect(tag = "enemies")]
        enemy: String,
        /// How many enemies are summoned.
        #[reflect(min_value = 1.0, max_value = 8.0)]
        count: u32,
    },
    /// Succeeds if the player stands at least this many metres higher than the enemy's feet.
    PlayerAbove(#[reflect(display_name = "Metres", min_value = 0.0, max_value = 30.0)] f32),
    /// Succeeds if the player stands at least this many metres lower than the enemy's feet.
    PlayerBelow(#[reflect(display_name = "Metres", min_value = 0.0, max_value = 30.0)] f32),
    /// Goes to high ground from which the enemy can see the player. One that flies lands there. It fails if there is
    /// no such ground, or after this many seconds.
    Perch(#[reflect(display_name = "Seconds", min_value = 0.05, max_value = 60.0)] Span),
    /// Leaps to ground that is this many metres from the player, and as near to their level as it can. It fails if
    /// there is no such ground within 20 m, or no clear arc to it.
    Leap(#[reflect(display_name = "Metres", min_value = 2.0, max_value = 30.0)] Span),
    /// Makes an enemy that flies keep this many metres above the ground from now on. It succeeds at once.
    Altitude(#[reflect(display_name = "Metres", min_value = 0.0, max_value = 12.0)] f32),
    /// Leaps or swoops to one of these points of the room's scene. It fails if the enemy or the player is near each of
    /// them, or if none has ground under it.
    LeapTo(Vec<ScenePoint>),
    /// Sinks into the ground, and comes up at one of these points of the room's scene. It fails as `LeapTo` does.
    BurrowTo(Vec<ScenePoint>),
}

impl Default for Behavior {
    fn default() -> Self {
        Self::Wait(Span::new(0.5, 1.0))
    }
}

/// A pattern that matches every node without children. A new node has to be added here or to the branches.
macro_rules! leaf_nodes {
    () => {
        Self::CanSeePlayer
            | Self::PlayerWithin(_)
            | Self::PlayerBeyond(_)
            | Self::HealthBelow(_)
            | Self::Wander(_)
            | Self::Approach { .. }
            | Self::KeepDistance { .. }
            | Self::Strafe(_)
            | Self::Wait(_)
            | Self::Fire(_)
            | Self::InRange
            | Self::Chase(_)
            | Self::Lob(_)
            | Self::Laser(_)
            | Self::PatrolLaser(_)
            | Self::Rush(_)
            | Self::Quake(_)
            | Self::Shield { .. }
            | Self::Regenerate { .. }
            | Self::HealAlly(_)
            | Self::Summon { .. }
            | Self::PlayerAbove(_)
            | Self::PlayerBelow(_)
            | Self::Perch(_)
            | Self::Leap(_)
            | Self::Altitude(_)
            | Self::LeapTo(_)
            | Self::BurrowTo(_)
    };
}

impl Behavior {
    /// The node's children, or `None` if it is a leaf.
    pub fn children(&self) -> Option<&[Self]> {
        match self {
            Self::Sequence(children)
            | Self::Selector(children)
            | Self::Random(children)
            | Self::Parallel(children)
            | Self::Repeat { children, .. }
            | Self::Cooldown { children, .. } => Some(children),
            leaf_nodes!() => None,
        }
    }

    /// The node's children, or `None` if it is a leaf.
    pub fn children_mut(&mut self) -> Option<&mut Vec<Self>> {
        match self {
            Self::Sequence(children)
            | Self::Selector(children)
            | Self::Random(children)
            | Self::Parallel(children)
            | Self::Repeat { children, .. }
            | Self::Cooldown { children, .. } => Some(children),
            leaf_nodes!() => None,
        }
    }

    /// Whether this node or any under it fires a pattern.
    pub fn fires(&self, pattern: &str) -> bool {
        self.has(&|node| matches!(node, Self::Fire(id) if id == pattern))
    }

    /// Whether this node or any under it passes a test.
    pub fn has(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.children().unwrap_or_default().iter().any(|child| child.has(test))
    }

    /// Requires every branch at or under this node to have a child. `path` leads to this node.
    fn validate_branches(&self, path: &str, validator: &mut Validator) {
        let Some(children) = self.children() else { return };
        let variant = self.as_ref();
        let field =
            if matches!(self, Self::Repeat { .. } | Self::Cooldown { .. }) { ".children" } else { "" };
        let path = format!("{path}.{variant}{field}");
        let path = path.trim_start_matches('.');
        validator.require(!children.is_empty(), path, format!("{variant} needs at least one child"));
        for (index, child) in children.iter().enumerate() {
            child.validate_branches(&format!("{path}[{index}]"), validator);
        }
    }
}

impl Definition for Behavior {
    const FOLDER: &'static str = "behaviors";

    fn validate(&self, validator: &mut Validator) {
        self.validate_branches("", validator);
    }
}
