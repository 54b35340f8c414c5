//! An attack, as a designer writes it.

use crate::{Content, prelude::*};

/// In one firing of a pattern. Far more would stall the game.
const MOST_BULLETS: u64 = 50_000;

/// A wind-up, and then groups of bullets that fire side by side.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e468594a-86b7-4e48-9e31-eca5220acd61")]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    /// Seconds of warning before the first bullet.
    #[reflect(min_value = 0.3, max_value = 5.0)]
    pub wind_up: f32,
    /// Each rolls its own numbers every time the pattern is fired. Together they fire 50,000 bullets at most.
    pub groups: Vec<BulletGroup>,
}

/// Volleys of one formation. Every range is rolled once, when the group is created.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1df43021-cf1d-4d65-9c8b-fe407af8965f")]
#[serde(deny_unknown_fields)]
#[serde(default)]
pub struct BulletGroup {
    /// How a volley is arranged.
    pub formation: Formation,
    /// How its bullets fly.
    pub shot: BulletKind,
    /// The corners of a polygon, or the petals of a flower.
    #[reflect(min_value = 2.0, max_value = 12.0)]
    pub lobes: u32,
    /// The height its bullets fly at.
    pub height: Height,
    /// Seconds from the end of the wind-up to the first volley.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub delay: Span,
    /// How many volleys it fires.
    #[reflect(min_value = 1.0, max_value = 500.0)]
    pub volleys: Count,
    /// Seconds between volleys.
    #[reflect(min_value = 0.02, max_value = 10.0)]
    pub interval: Span,
    /// Bullets in a volley; the arms of a spiral.
    #[reflect(min_value = 1.0, max_value = 300.0)]
    pub bullets: Count,
    /// Degrees that a volley covers; for a wall, its width in metres, which is 60 at most.
    #[reflect(min_value = 0.0, max_value = 360.0)]
    pub spread: Span,
    /// Metres a second.
    #[reflect(min_value = 1.0, max_value = 300.0)]
    pub speed: Span,
    /// Degrees a second that the group's aim turns, left or right at random.
    #[reflect(min_value = 0.0, max_value = 720.0)]
    pub rotation: Span,
    /// Degrees a second that each bullet curves, the same way.
    #[reflect(min_value = 0.0, max_value = 180.0)]
    pub curve: Span,
    /// Metres left open in a cage or a wall, at a new place in each volley; in a wall, to one side of its middle.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub gap: Span,
    /// Copies of each volley, one above the other.
    #[reflect(min_value = 1.0, max_value = 12.0)]
    pub tiers: u32,
    /// Degrees that each tier climbs more than the one below; for a wall, metres between tiers.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub rise: f32,
    /// Metres from a bullet's centre to its edge.
    #[reflect(min_value = 0.05, max_value = 1.0)]
    pub radius: f32,
    /// Health a bullet takes.
    #[reflect(min_value = 0.1, max_value = 100.0)]
    pub damage: f32,
    /// Seconds until a bullet that has met nothing is gone.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub lifetime: f32,
}

/// How the bullets of a volley are arranged.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
#[type_uuid(id = "23e685df-45f6-4e63-9864-2591a72a7901")]
#[serde(deny_unknown_fields)]
pub enum Formation {
    /// Evenly round the shooter. Every other volley is shifted by half a place.
    #[default]
    Ring,
    /// Evenly across an arc, aimed anew at the player for each volley.
    Fan,
    /// Arms that keep turning from where they began.
    Spiral,
    /// A straight row flying side by side, with a gap.
    Wall,
    /// Scattered at random within a cone at the player, at uneven speeds.
    Burst,
    /// A ring with straight sides. Its corners fly at the full speed.
    Polygon,
    /// A ring whose speeds rise and fall in petals.
    Flower,
    /// A file at the player, the last bullet half as fast as the first.
    Lance,
    /// A fan at the player whose middle leads, like an arrowhead.
    Chevron,
    /// Two horns that leave wide of the player and curve in to meet where they stood.
    Pincer,
    /// A ring that appears 9 m round the player and closes in, with a gap.
    Cage,
}

/// How the bullets of a group fly.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
#[type_uuid(id = "c3ed933b-c1fe-49dc-9edc-d6c2a417f45b")]
#[serde(deny_unknown_fields)]
pub enum BulletKind {
    /// On until they meet something.
    #[default]
    Plain,
    /// They glance off two solids.
    Rebounding,
    /// They turn to the player at the group's `curve`, for 2 s or until they are within 3 m.
    Homing,
    /// From side to side. One that hits flies on, turns round, and can hit once more.
    Zigzag,
}

/// How far above the ground bullets fly.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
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
#[type_uuid(id = "8933e9b5-7bb2-4b53-93a3-6682a32cfa7c")]
#[serde(deny_unknown_fields)]
pub enum Height {
    /// To be side-stepped or dashed through.
    #[default]
    Chest,
    /// To be jumped.
    Low,
}

impl Height {
    pub fn metres(self) -> f32 {
        match self {
            Self::Chest => 1.1,
            Self::Low => 0.3,
        }
    }
}

impl Default for BulletGroup {
    fn default() -> Self {
        Self {
            formation: Formation::Ring,
            shot: BulletKind::Plain,
            lobes: 5,
            height: Height::Chest,
            delay: Span::default(),
            volleys: Count::new(1, 1),
            interval: Span::new(0.5, 0.5),
            bullets: Count::new(12, 12),
            spread: Span::new(360.0, 360.0),
            speed: Span::new(7.0, 7.0),
            rotation: Span::default(),
            curve: Span::default(),
            gap: Span::new(3.0, 3.0),
            tiers: 1,
            rise: 0.0,
            radius: 0.18,
            damage: 1.0,
            lifetime: 6.0,
        }
    }
}

impl Definition for Pattern {
    const FOLDER: &'static str = "patterns";

    fn audit(&self, _: &Content, audit: &mut Validator) {
        audit.require(!self.groups.is_empty(), "groups", "needs at least one group");
        let bullets: u64 = self
            .groups
            .iter()
            .map(|group| u64::from(group.volleys.max * group.bullets.max * group.tiers))
            .sum();
        audit.require(
            bullets <= MOST_BULLETS,
            "groups",
            format!("can fire {bullets} bullets; the most allowed is {MOST_BULLETS}"),
        );
        for (index, group) in
            self.groups.iter().enumerate().filter(|(_, group)| group.formation == Formation::Wall)
        {
            audit.require(
                group.spread.max <= 60.0,
                format!("groups[{index}].spread"),
                "a wall is at most 60 m wide",
            );
            audit.require(
                group.gap.max < group.spread.min,
                format!("groups[{index}].gap"),
                "is as wide as the wall",
            );
        }
    }
}
