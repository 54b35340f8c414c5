//! A behaviour tree, as a designer writes it.

use crate::{Content, Laser, Lob, Quake, Rush, prelude::*};

/// A node. Each tick it is still running, has succeeded or has failed; the root then starts again.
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
    /// Runs one child, drawn at random; never the same twice running, if there is a choice.
    Random(Vec<Behavior>),
    /// Runs its children at once, and ends as the first one ends. The others repeat until then.
    Parallel(Vec<Behavior>),
    /// Runs its children in order, several times over.
    Repeat {
        /// How many times.
        #[reflect(min_value = 1.0, max_value = 1000.0)]
        times: Count,
        /// What is repeated.
        children: Vec<Behavior>,
    },
    /// Runs its children in order; once they have succeeded, fails for a while.
    Cooldown {
        /// How long it fails for.
        #[reflect(min_value = 0.0, max_value = 600.0)]
        seconds: Span,
        /// What has to cool down.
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
    /// Finds its way to the player. Succeeds once it is near and can see them.
    Approach {
        /// How near is near enough, in metres.
        #[reflect(min_value = 0.0, max_value = 100.0)]
        within: f32,
        /// It fails after this long.
        #[reflect(min_value = 0.05, max_value = 60.0)]
        seconds: Span,
    },
    /// Backs off or closes in. Succeeds once it is at the right distance and can see the player.
    KeepDistance {
        /// The distances it is content with.
        #[reflect(min_value = 0.0, max_value = 100.0)]
        metres: Span,
        /// It succeeds after this long anyway.
        #[reflect(min_value = 0.05, max_value = 60.0)]
        seconds: Span,
    },
    /// Circles the player for this many seconds, and turns back at obstacles.
    Strafe(#[reflect(display_name = "Seconds", min_value = 0.05, max_value = 60.0)] Span),
    /// Stands for this many seconds.
    Wait(#[reflect(display_name = "Seconds", min_value = 0.0, max_value = 60.0)] Span),
    /// Winds up and fires a pattern. Behind the player, it waits its turn first.
    Fire(#[reflect(display_name = "Pattern", tag = "patterns")] String),
    /// Succeeds if the player is within the enemy's range, with no solid between.
    InRange,
    /// Finds its way to half of its range from the player. It gives up, and succeeds, after this many seconds.
    Chase(#[reflect(display_name = "Seconds", min_value = 0.05, max_value = 60.0)] Span),
    /// Throws bombs that land where the player stood.
    Lob(Lob),
    /// Stands, shows a flashing line to the player, and then burns along it.
    Laser(Laser),
    /// Walks on, and burns at right angles to its path, on the player's side. It shows no line.
    PatrolLaser(Laser),
    /// Runs at where the player stood.
    Rush(Rush),
    /// Shakes the whole room.
    Quake(Quake),
    /// Raises a ward that takes damage in its place.
    Shield {
        /// How much.
        #[reflect(min_value = 1.0, max_value = 10000.0)]
        health: f32,
        /// It is gone after this long anyway.
        #[reflect(min_value = 0.5, max_value = 60.0)]
        seconds: f32,
    },
    /// Heals itself. It fails once it is whole, or has been healed by half of its health in all.
    Regenerate {
        /// The share of full health that it gains.
        #[reflect(min_value = 0.01, max_value = 0.5)]
        share: f32,
        /// How long that takes.
        #[reflect(min_value = 0.5, max_value = 30.0)]
        seconds: f32,
    },
    /// Heals the most wounded other enemy by this much. It fails if none needs it.
    HealAlly(#[reflect(display_name = "Health", min_value = 1.0, max_value = 10000.0)] f32),
    /// Calls other enemies to walkable ground nearby. It fails while a room has 12.
    Summon {
        /// Which.
        #[reflect(tag = "enemies")]
        enemy: String,
        /// How many.
        #[reflect(min_value = 1.0, max_value = 8.0)]
        count: u32,
    },
}

impl Default for Behavior {
    fn default() -> Self {
        Self::Wait(Span::new(0.5, 1.0))
    }
}

impl Behavior {
    /// None for a leaf.
    pub fn children(&self) -> Option<&[Self]> {
        match self {
            Self::Sequence(children)
            | Self::Selector(children)
            | Self::Random(children)
            | Self::Parallel(children)
            | Self::Repeat { children, .. }
            | Self::Cooldown { children, .. } => Some(children),
            _ => None,
        }
    }

    /// None for a leaf.
    pub fn children_mut(&mut self) -> Option<&mut Vec<Self>> {
        match self {
            Self::Sequence(children)
            | Self::Selector(children)
            | Self::Random(children)
            | Self::Parallel(children)
            | Self::Repeat { children, .. }
            | Self::Cooldown { children, .. } => Some(children),
            _ => None,
        }
    }

    /// Whether it or any node under it fires a pattern.
    pub fn fires(&self, pattern: &str) -> bool {
        self.has(&|node| matches!(node, Self::Fire(name) if name == pattern))
    }

    /// Whether it or any node under it passes a test.
    pub fn has(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.children().unwrap_or_default().iter().any(|child| child.has(test))
    }

    fn audit_branches(&self, path: &str, audit: &mut Validator) {
        let Some(children) = self.children() else { return };
        let named = matches!(self, Self::Repeat { .. } | Self::Cooldown { .. });
        let path = format!("{path}.{}{}", self.as_ref(), if named { ".children" } else { "" });
        let path = path.trim_start_matches('.');
        audit.require(!children.is_empty(), path, format!("{} needs at least one child", self.as_ref()));
        for (index, child) in children.iter().enumerate() {
            child.audit_branches(&format!("{path}[{index}]"), audit);
        }
    }
}

impl Definition for Behavior {
    const FOLDER: &'static str = "behaviors";

    fn audit(&self, _: &Content, audit: &mut Validator) {
        self.audit_branches("", audit);
    }
}
