//! What a tryout is about, and how content is cut down to show it.

use super::YARD;
use ashroot_content::{Behavior, Choice, Content, ROOM_SIZE, RoomTemplate, TreeArea, EnemyDef, Phase, PatrolShape};
use ashroot_core::{range::{Count, Span}, math::Vec3};
use ashroot_level::dungeon::{FloorError, look_up};

/// The enemy and the behaviour that a tryout makes up. No file can have this name.
pub(super) const UNDERSTUDY: &str = "/understudy";
/// As long as a `Wait` can be.
const LONG_REST: Span = Span::new(60.0, 60.0);

/// Things are named by their file stems.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// One enemy, as it is.
    Enemy(String),
    /// One enemy that follows this tree whatever its health.
    Behavior(String),
    /// This enemy, following this tree whatever its health.
    Acting { enemy: String, behavior: String },
    /// One enemy that stands and fires this pattern over and over.
    Pattern(String),
    /// A wood of this style.
    Tree(String),
    /// One floor of this realm.
    Realm(String),
    /// A target that never moves, fires or dies.
    Range,
    /// That target, in a [`Storm`](super::Storm) of this many bullets.
    Storm(u32),
}

impl Subject {
    /// The subject of a path inside `data/`, such as `patterns/ring.ron`.
    pub fn of_file(file: &str) -> Option<Self> {
        let (folder, stem) = file.strip_suffix(".ron")?.split_once('/')?;
        let subject: fn(String) -> Self = match folder {
            "enemies" => Self::Enemy,
            "behaviors" => Self::Behavior,
            "patterns" => Self::Pattern,
            "trees" => Self::Tree,
            "realms" => Self::Realm,
            _ => return None,
        };
        Some(subject(stem.to_owned()))
    }

    pub(super) fn needs_room(&self) -> bool {
        !matches!(self, Self::Realm(_))
    }

    /// Leaves `mode` with one floor, on which the subject is all there is to see.
    pub(super) fn cast(
        &self,
        content: &mut Content,
        yard: &RoomTemplate,
        mode: &str,
    ) -> Result<(), FloorError> {
        let mut realm_name = content.modes[mode].floors[0].clone();
        let (mut realm, mut yard) = (content.realms[&realm_name].clone(), yard.clone());
        // The player comes in 12 m from the enemy, both well clear of the walls.
        yard.doorways = vec![Vec3::new(0.6, 0.0, 10.0)];
        let only = |name: &str| vec![Choice { name: name.to_owned(), weight: 1.0 }];
        if let Some(enemy) = self.enemy(content)? {
            content.enemies.insert(UNDERSTUDY.to_owned(), enemy);
            content.difficulties.values_mut().for_each(|difficulty| difficulty.enemies = Count::new(1, 1));
            (realm.enemies, realm.boss) = (only(UNDERSTUDY), UNDERSTUDY.to_owned());
            yard.spawn_points = vec![Vec3::new(0.5, 0.0, -3.5)];
        } else if let Self::Tree(style) = self {
            look_up(&content.trees, "trees", style)?;
            (realm.trees, realm.trees_per_room) = (only(style), Count::new(12, 12));
            let half_axes = [Vec3::x(), Vec3::z()].map(|axis| axis * ROOM_SIZE / 2.0);
            yard.tree_areas = vec![TreeArea { centre: Vec3::zeros(), half_axes }];
        } else if let Self::Realm(name) = self {
            (realm, realm_name) = (look_up(&content.realms, "realms", name)?.clone(), name.clone());
        }
        if self.needs_room() {
            (realm.waves, realm.hazards_per_room, realm.chests, realm.pots, realm.elite_chance) =
                Default::default();
        }
        content.rooms.insert(YARD.to_owned(), yard);
        content.realms.insert(realm_name.clone(), realm);
        let mode = content.modes.entry(mode.to_owned()).or_default();
        (mode.floors, mode.endless) = (vec![realm_name], false);
        Ok(())
    }

    /// The enemy that shows the subject: one that uses it already, if there is one.
    fn enemy(&self, content: &mut Content) -> Result<Option<EnemyDef>, FloorError> {
        let user = |uses: &dyn Fn(&str) -> bool| {
            let user =
                content.enemies.values().find(|kind| kind.phases.iter().any(|phase| uses(&phase.behavior)));
            user.or(content.enemies.values().next()).cloned().unwrap_or_default()
        };
        let (kind, tree) = match self {
            Self::Tree(_) | Self::Realm(_) => return Ok(None),
            Self::Enemy(name) => return Ok(Some(look_up(&content.enemies, "enemies", name)?.clone())),
            Self::Behavior(name) => {
                look_up(&content.behaviors, "behaviors", name)?;
                return Ok(Some(following(user(&|behavior| behavior == name), name)));
            }
            Self::Acting { enemy, behavior } => {
                look_up(&content.behaviors, "behaviors", behavior)?;
                return Ok(Some(following(look_up(&content.enemies, "enemies", enemy)?.clone(), behavior)));
            }
            Self::Pattern(name) => {
                look_up(&content.patterns, "patterns", name)?;
                let tree = vec![Behavior::Fire(name.clone()), Behavior::Wait(Span::new(2.0, 2.0))];
                (user(&|behavior| content.behaviors[behavior].fires(name)), Behavior::Sequence(tree))
            }
            Self::Range | Self::Storm(_) => (
                EnemyDef { health: 1e5, guard: 0.0, resistance: 0.0, ..user(&|_| false) },
                Behavior::Wait(LONG_REST),
            ),
        };
        content.behaviors.insert(UNDERSTUDY.to_owned(), tree);
        Ok(Some(following(kind, UNDERSTUDY)))
    }

    /// Makes a pattern's enemy rest after one firing.
    pub(super) fn fire_once(&self, content: &mut Content) {
        if let Self::Pattern(name) = self {
            let tree = vec![Behavior::Fire(name.clone()), Behavior::Wait(Span::new(1e6, 1e6))];
            content.behaviors.insert(UNDERSTUDY.to_owned(), Behavior::Sequence(tree));
        }
    }
}

fn following(kind: EnemyDef, behavior: &str) -> EnemyDef {
    let phases = vec![Phase { from_health: 1.0, behavior: behavior.to_owned() }];
    // It comes alone, at once and on its spot, and knows where the player is.
    EnemyDef { phases, sight: 0.0, pack: 0, round: PatrolShape::Free, epithet: String::new(), ..kind }
}
