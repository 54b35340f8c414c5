//! A bullet pattern, as a designer writes it.

use crate::prelude::*;

/// The most bullets in one firing of a pattern. Far more would stall the game.
const MAX_BULLETS: u64 = 50_000;
/// The width of the widest wall of bullets, in metres.
const MAX_WALL_WIDTH: f32 = 60.0;

/// An enemy's bullet attack: a wind-up, and then groups of bullets that fire at the same time.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e468594a-86b7-4e48-9e31-eca5220acd61")]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    /// The seconds of warning before the first bullet.
    #[reflect(min_value = 0.3, max_value = 5.0)]
    pub wind_up: f32,
    /// The groups of bullets. Each rolls its own numbers every time the pattern is fired. Together they fire
    /// 50,000 bullets at most.
    pub groups: Vec<BulletGroup>,
}

/// A series of volleys in one formation. Every range is rolled once, when the group is created.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1df43021-cf1d-4d65-9c8b-fe407af8965f")]
#[serde(rename = "Group", deny_unknown_fields)]
#[serde(default)]
pub struct BulletGroup {
    /// How the bullets of a volley are arranged.
    pub formation: Formation,
    /// How the group's bullets fly.
    pub shot: BulletKind,
    /// The number of corners of a `Polygon`, or of petals of a `Flower`.
    #[reflect(min_value = 2.0, max_value = 12.0)]
    pub lobes: u32,
    /// The height at which the group's bullets fly.
    pub height: Height,
    /// The seconds from the end of the wind-up to the first volley.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub delay: Span,
    /// How many volleys the group fires.
    #[reflect(min_value = 1.0, max_value = 500.0)]
    pub volleys: Count,
    /// The seconds between two volleys.
    #[reflect(min_value = 0.02, max_value = 10.0)]
    pub interval: Span,
    /// How many bullets are in a volley. For a `Spiral`, it is the number of arms.
    #[reflect(min_value = 1.0, max_value = 300.0)]
    pub bullets: Count,
    /// The angle that a volley covers, in degrees. For a `Wall`, it is the width in metres, which is 60 at
    /// most.
    #[reflect(min_value = 0.0, max_value = 360.0)]
    pub spread: Span,
    /// The bullets' speed, in metres a second.
    #[reflect(min_value = 1.0, max_value = 300.0)]
    pub speed: Span,
    /// How fast the group's aim turns, in degrees a second. It turns left or right at random.
    #[reflect(min_value = 0.0, max_value = 720.0)]
    pub rotation: Span,
    /// How fast each bullet curves, in degrees a second. It curves the same way as the aim turns.
    #[reflect(min_value = 0.0, max_value = 180.0)]
    pub curve: Span,
    /// The width in metres of the opening in a `Cage` or a `Wall`. It is at a new place in each volley, and
    /// in a wall it is to one side of the middle.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub gap: Span,
    /// How many copies of each volley are fired, one above the other.
    #[reflect(min_value = 1.0, max_value = 12.0)]
    pub tiers: u32,
    /// How many degrees more steeply each tier climbs than the one below. For a `Wall`, it is the metres
    /// between tiers.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub rise: f32,
    /// A bullet's radius, in metres.
    #[reflect(min_value = 0.05, max_value = 1.0)]
    pub radius: f32,
    /// The damage of one bullet.
    #[reflect(min_value = 0.1, max_value = 100.0)]
    pub damage: f32,
    /// The seconds after which a bullet that has hit nothing disappears.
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
    /// Bullets spaced evenly round the shooter. Every other volley is shifted by half a space.
    #[default]
    Ring,
    /// Bullets spaced evenly across an arc, which is aimed at the player again for each volley.
    Fan,
    /// Arms of bullets that keep turning from where they began.
    Spiral,
    /// A straight row of bullets that fly side by side, with a gap.
    Wall,
    /// Bullets scattered at random in a cone towards the player, at uneven speeds.
    Burst,
    /// A ring with straight sides. Its corners fly at the full speed.
    Polygon,
    /// A ring whose bullets' speeds rise and fall to form petals.
    Flower,
    /// A single line of bullets aimed at the player. The last is half as fast as the first.
    Lance,
    /// A fan aimed at the player whose middle leads, like an arrowhead.
    Chevron,
    /// Two streams of bullets that start wide of the player, and curve in to meet where the player stood.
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
    /// Bullets fly on until they hit something.
    #[default]
    Plain,
    /// Bullets bounce off solids, twice.
    Rebounding,
    /// Bullets turn towards the player at the group's `curve`, for 2 s or until they are within 3 m.
    Homing,
    /// Bullets weave from side to side. One that hits flies on, turns round, and can hit once more.
    Zigzag,
}

/// How far above the ground bullets and lasers are.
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
    /// At chest height, so the player has to side-step or dash through.
    #[default]
    Chest,
    /// Near the ground, so the player can jump over.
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

    fn validate(&self, validator: &mut Validator) {
        validator.require(!self.groups.is_empty(), "groups", "a pattern needs at least one group");
        let max_bullets_of =
            |group: &BulletGroup| u64::from(group.volleys.max * group.bullets.max * group.tiers);
        let bullets: u64 = self.groups.iter().map(max_bullets_of).sum();
        let message = format!(
            "these groups can fire {bullets} bullets, and the most allowed is {MAX_BULLETS}; \
             use fewer volleys, bullets or tiers"
        );
        validator.require(bullets <= MAX_BULLETS, "groups", message);
        for (index, group) in self.groups.iter().enumerate() {
            if group.formation == Formation::Wall {
                validator.require(
                    group.spread.max <= MAX_WALL_WIDTH,
                    format!("groups[{index}].spread"),
                    format!("a wall is at most {MAX_WALL_WIDTH} m wide; lower spread.max"),
                );
                validator.require(
                    group.gap.max < group.spread.min,
                    format!("groups[{index}].gap"),
                    "the gap can be as wide as the wall; make gap.max less than spread.min",
                );
            }
        }
    }
}
