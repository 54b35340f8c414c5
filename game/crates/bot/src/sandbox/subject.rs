//! What a sandbox is about, and how the content is cut down to show it.

use ashroot_content::{
    Behavior, Choice, Content, EnemyDef, PatrolShape, Phase, ROOM_SIZE, RoomTemplate, TreeArea,
    augment::Augment,
};
use ashroot_core::{
    math::Vec3,
    range::{Count, Span},
};
use ashroot_level::{
    dungeon::{FloorError, look_up},
    loot::{Item, Offer},
};

/// The id of the yard, the empty room that sandboxes add to the content. No file can have this id.
pub const YARD_ID: &str = "/yard";
/// The id of the enemy, and of the behavior tree, that a sandbox makes up. No file can have it. It is stored in
/// saves and replays.
pub(super) const SANDBOX_ENEMY_ID: &str = "/understudy";
/// The longest `Wait` that a file may have.
const LONGEST_WAIT: Span = Span::new(60.0, 60.0);
/// Seconds of rest that outlast any sandbox.
const ENDLESS_REST: f32 = 1e6;

/// Each string is the id of a content file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    /// One enemy, as it is.
    Enemy(String),
    /// One enemy that follows this tree whatever its health.
    Behavior(String),
    /// This enemy, following this tree whatever its health.
    EnemyWithBehavior { enemy: String, behavior: String },
    /// One enemy that stands and fires this pattern over and over.
    Pattern(String),
    /// A wood of this tree style.
    Tree(String),
    /// One floor of this realm.
    Realm(String),
    /// A target that never moves, fires or dies.
    FiringRange,
    /// That target, and this weapon.
    Weapon(String),
    /// That target, and this relic.
    Relic(String),
    /// That target, and this item.
    Item(String),
    /// That target, and an augment with this stat alone.
    Stat(String),
    /// That target, in a [`BulletStorm`](super::BulletStorm) of this many bullets.
    Storm(u32),
}

impl Subject {
    /// The subject of a path inside `data/`, such as `patterns/ring.ron`.
    pub fn of_file(path: &str) -> Option<Self> {
        let (folder, id) = path.strip_suffix(".ron")?.split_once('/')?;
        let id = id.to_owned();
        match folder {
            "enemies" => Some(Self::Enemy(id)),
            "behaviors" => Some(Self::Behavior(id)),
            "patterns" => Some(Self::Pattern(id)),
            "trees" => Some(Self::Tree(id)),
            "realms" => Some(Self::Realm(id)),
            "weapons" => Some(Self::Weapon(id)),
            "relics" => Some(Self::Relic(id)),
            "items" => Some(Self::Item(id)),
            "stats" => Some(Self::Stat(id)),
            _ => None,
        }
    }

    /// Whether the player is to shoot at a target that never dies.
    pub fn is_on_firing_range(&self) -> bool {
        matches!(self, Self::FiringRange | Self::Weapon(_) | Self::Relic(_) | Self::Item(_) | Self::Stat(_))
    }

    /// What the player is given at the start.
    pub(super) fn gift(&self, content: &Content) -> Result<Option<Offer>, FloorError> {
        Ok(match self {
            Self::Weapon(id) => look_up(&content.weapons, "weapons", id).map(|_| Some(Offer::weapon(id)))?,
            Self::Relic(id) => {
                look_up(&content.relics, "relics", id).map(|_| Some(Offer::Relic(id.clone())))?
            }
            Self::Item(id) => {
                look_up(&content.items, "items", id).map(|_| Some(Offer::Item(Item::named(id))))?
            }
            Self::Stat(id) => {
                Some(Offer::Augment(Augment::sample_of_stat(id, look_up(&content.stats, "stats", id)?)))
            }
            _ => None,
        })
    }

    pub(super) fn needs_room(&self) -> bool {
        !matches!(self, Self::Realm(_))
    }

    /// Leaves a mode with one floor, on which the subject is all there is to see.
    pub(super) fn apply_to_content(
        &self,
        content: &mut Content,
        yard: &RoomTemplate,
        mode_id: &str,
    ) -> Result<(), FloorError> {
        let mut realm_id = content.modes[mode_id].floors[0].clone();
        let mut realm = content.realms[&realm_id].clone();
        let mut yard = yard.clone();
        // The player comes in 12 m from the enemy, both well clear of the walls.
        yard.doorways = vec![Vec3::new(0.6, 0.0, 10.0)];
        let only = |id: &str| vec![Choice { name: id.to_owned(), weight: 1.0 }];
        if let Some(enemy) = self.make_enemy(content)? {
            let with_same_prefab = content.enemies.iter().find(|(_, other)| other.prefab == enemy.prefab);
            if let Some(muzzles) = with_same_prefab.and_then(|(id, _)| content.muzzles.get(id)) {
                content.muzzles.insert(SANDBOX_ENEMY_ID.to_owned(), muzzles.clone());
            }
            content.enemies.insert(SANDBOX_ENEMY_ID.to_owned(), enemy);
            for difficulty in content.difficulties.values_mut() {
                difficulty.enemies = Count::new(1, 1);
            }
            realm.enemies = only(SANDBOX_ENEMY_ID);
            realm.boss = SANDBOX_ENEMY_ID.to_owned();
            yard.spawn_points = vec![Vec3::new(0.5, 0.0, -3.5)];
        } else if let Self::Tree(style) = self {
            look_up(&content.trees, "trees", style)?;
            realm.trees = only(style);
            realm.trees_per_room = Count::new(12, 12);
            let half_axes = [Vec3::x(), Vec3::z()].map(|axis| axis * ROOM_SIZE / 2.0);
            yard.tree_areas = vec![TreeArea { center: Vec3::zeros(), half_axes }];
        } else if let Self::Realm(id) = self {
            realm = look_up(&content.realms, "realms", id)?.clone();
            realm_id = id.clone();
        }
        if self.needs_room() {
            realm.waves = Default::default();
            realm.hazards_per_room = Default::default();
            realm.chests = Default::default();
            realm.pots = Default::default();
            realm.elite_chance = Default::default();
        }
        content.rooms.insert(YARD_ID.to_owned(), yard);
        content.realms.insert(realm_id.clone(), realm);
        let mode = content.modes.entry(mode_id.to_owned()).or_default();
        mode.floors = vec![realm_id];
        mode.endless = false;
        Ok(())
    }

    /// Makes a pattern's enemy rest for good after one firing.
    pub(super) fn limit_to_one_firing(&self, content: &mut Content) {
        if let Self::Pattern(id) = self {
            content.behaviors.insert(SANDBOX_ENEMY_ID.to_owned(), fire_and_wait(id, ENDLESS_REST));
        }
    }

    /// The enemy that shows the subject, if it needs one. A tree that is made up for it is added to the content.
    fn make_enemy(&self, content: &mut Content) -> Result<Option<EnemyDef>, FloorError> {
        let enemy = match self {
            Self::Tree(_) | Self::Realm(_) => return Ok(None),
            Self::Enemy(id) => look_up(&content.enemies, "enemies", id)?.clone(),
            Self::Behavior(id) => {
                look_up(&content.behaviors, "behaviors", id)?;
                with_behavior(enemy_that_uses(content, |behavior| behavior == id), id)
            }
            Self::EnemyWithBehavior { enemy, behavior } => {
                look_up(&content.behaviors, "behaviors", behavior)?;
                with_behavior(look_up(&content.enemies, "enemies", enemy)?.clone(), behavior)
            }
            Self::Pattern(id) => {
                look_up(&content.patterns, "patterns", id)?;
                let shooter = enemy_that_uses(content, |behavior| content.behaviors[behavior].fires(id));
                content.behaviors.insert(SANDBOX_ENEMY_ID.to_owned(), fire_and_wait(id, 2.0));
                with_behavior(shooter, SANDBOX_ENEMY_ID)
            }
            Self::FiringRange
            | Self::Weapon(_)
            | Self::Relic(_)
            | Self::Item(_)
            | Self::Stat(_)
            | Self::Storm(_) => {
                let target = EnemyDef { health: 1e5, guard: 0.0, resistance: 0.0, ..first_enemy(content) };
                content.behaviors.insert(SANDBOX_ENEMY_ID.to_owned(), Behavior::Wait(LONGEST_WAIT));
                with_behavior(target, SANDBOX_ENEMY_ID)
            }
        };
        Ok(Some(enemy))
    }
}

/// Adds an enemy that runs one node of a behavior once, and returns it as a subject. It is a copy of the widest enemy
/// with that behavior, whose rush is the hardest to get round, and it keeps that enemy's patrol.
pub(super) fn add_attacker(content: &mut Content, behavior_id: &str, node: &Behavior) -> Subject {
    let has_behavior = |enemy: &&EnemyDef| enemy.phases.iter().any(|phase| phase.behavior == behavior_id);
    let widest = content.enemies.values().filter(has_behavior).max_by(|a, b| a.radius.total_cmp(&b.radius));
    let enemy = widest.cloned().unwrap_or_else(|| first_enemy(content));
    let attacker = EnemyDef { round: enemy.round, ..with_behavior(enemy, SANDBOX_ENEMY_ID) };
    content.enemies.insert(SANDBOX_ENEMY_ID.to_owned(), attacker);
    content.behaviors.insert(SANDBOX_ENEMY_ID.to_owned(), act_and_wait(node.clone(), ENDLESS_REST));
    Subject::Enemy(SANDBOX_ENEMY_ID.to_owned())
}

/// The first enemy that has a behavior whose id passes a test, or else the first of all.
fn enemy_that_uses(content: &Content, is_wanted: impl Fn(&str) -> bool) -> EnemyDef {
    let mut enemies = content.enemies.values();
    let found = enemies.find(|enemy| enemy.phases.iter().any(|phase| is_wanted(&phase.behavior)));
    found.cloned().unwrap_or_else(|| first_enemy(content))
}

fn first_enemy(content: &Content) -> EnemyDef {
    content.enemies.values().next().cloned().unwrap_or_default()
}

/// The enemy with one phase. It comes alone, at once and on its spawn point, and knows where the player is.
fn with_behavior(enemy: EnemyDef, behavior: &str) -> EnemyDef {
    let phases = vec![Phase::first(behavior)];
    EnemyDef { phases, sight: 0.0, pack: 0, round: PatrolShape::Free, epithet: String::new(), ..enemy }
}

fn fire_and_wait(pattern_id: &str, seconds: f32) -> Behavior {
    act_and_wait(Behavior::Fire(pattern_id.to_owned()), seconds)
}

fn act_and_wait(action: Behavior, seconds: f32) -> Behavior {
    Behavior::Sequence(vec![action, Behavior::Wait(Span::new(seconds, seconds))])
}
