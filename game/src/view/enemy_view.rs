//! One enemy's model, and how it enters, walks, winds up, flinches and dies.

use super::{
    animation::{ease, tilt_rotation, toggle_target, yaw_rotation},
    clip_player::{Activity, ClipPlayer, Motion},
    colors::WARNING_COLOR,
    effects::{EffectKind, EffectRequest},
    enemy_effects,
    enemy_entrance::entrance_pose,
    enemy_health_bars::HealthBar,
    frame_info::FrameInfo,
    mesh_cache::MeshCache,
    phase_parts::PhaseParts,
    prefab_instance::PrefabInstance,
};
use crate::{
    assets::AssetLibrary,
    mesh::{DrawColor, Lamp},
    nodes::AnimationState,
    render::{Billboard, Highlight},
};
use ashroot_content::Entrance;
use ashroot_core::math::{Vec3, horizontal, up};
use ashroot_sim::{run::Run, world::Enemy};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use std::collections::VecDeque;

/// How long an enemy takes to enter, unless it is announced by name as a boss is.
const ENTRANCE_SECONDS: f32 = 0.6;
const DEATH_SECONDS: f32 = 0.45;
/// How long the body of an enemy with a death clip takes to crumble afterwards.
const CRUMBLE_SECONDS: f32 = 0.15;
const USUAL_HEIGHT: f32 = 2.0;
/// The trail behind a rushing enemy shows this many ticks of its path.
const RUSH_TRAIL_TICKS: usize = 24;

pub(super) struct EnemyView {
    /// The model is created in the enemy's first frame.
    model: Option<Model>,
    prefab: String,
    /// The prefab of the ornament that the realm puts on the enemy's head.
    crest_prefab: Option<String>,
    entrance: Entrance,
    entrance_seconds: f32,
    /// How much larger than its prefab the enemy is, because it is an elite.
    scale: f32,
    radius: f32,
    height: f32,
    status_color: Option<DrawColor>,
    outline_color: Option<DrawColor>,
    health_bar: HealthBar,
    /// The positions that the enemy has rushed through, the latest first.
    rush_trail: VecDeque<Vec3>,
    /// The enemy's feet at the previous tick.
    previous_feet: Vec3,
    /// The enemy's feet at the latest tick.
    latest_feet: Vec3,
    yaw: f32,
    /// Counted from 1.
    phase: u32,
    posture: AnimationState,
    motion: Motion,
    /// The time that has passed for the enemy in this frame.
    own_dt: f32,
    /// Jumps to 1 when the enemy is hit, and dies away.
    flinch: f32,
    seconds_since_spawn: f32,
    seconds_since_death: Option<f32>,
    /// Whether its death has been handed on to the debris.
    has_shattered: bool,
}

struct Model {
    instance: PrefabInstance,
    highlight: Highlight,
    clips: ClipPlayer,
    phase_parts: PhaseParts,
}

/// What is needed to break a dead enemy into shards.
pub(super) struct DeadEnemy {
    pub feet: Vec3,
    pub height: f32,
    pub prefab: String,
}

impl DeadEnemy {
    /// The effect is made for an enemy of [`USUAL_HEIGHT`], and grows with a taller one.
    pub fn effect(&self) -> EffectRequest {
        let request = EffectRequest::at(EffectKind::Death, self.feet + up(self.height / 2.0));
        EffectRequest { owner: self.prefab.clone(), scale: (self.height / USUAL_HEIGHT).sqrt(), ..request }
    }
}

impl EnemyView {
    /// The view of an enemy that has just appeared.
    pub fn new(enemy: &Enemy, run: &Run) -> Self {
        let definition = &run.content().enemies[&enemy.kind];
        let is_announced = !definition.epithet.is_empty();
        let crests = &run.realm().crests;
        // The length of the id picks the crest, so that all enemies of one kind wear the same.
        let crest_index = enemy.kind.len() % crests.len().max(1);
        Self {
            model: None,
            prefab: definition.prefab.clone(),
            crest_prefab: crests.get(crest_index).cloned(),
            entrance: definition.entrance,
            entrance_seconds: if is_announced {
                definition.entrance_time().seconds() * 0.8
            } else {
                ENTRANCE_SECONDS
            },
            scale: enemy.body.shape.height / definition.height,
            radius: enemy.body.shape.radius,
            height: enemy.body.shape.height,
            status_color: None,
            outline_color: None,
            health_bar: HealthBar::default(),
            rush_trail: VecDeque::new(),
            previous_feet: enemy.body.feet,
            latest_feet: enemy.body.feet,
            yaw: enemy.yaw,
            phase: 1,
            // Each enemy starts at another time, so that no two move in step.
            posture: AnimationState { time: enemy.id.0 as f32 * 0.37, ..AnimationState::default() },
            motion: Motion::default(),
            own_dt: 0.0,
            flinch: 0.0,
            seconds_since_spawn: 0.0,
            seconds_since_death: None,
            has_shattered: false,
        }
    }

    /// The view of an enemy that is already there, as in a loaded run. Its entrance does not start again.
    pub fn already_present(enemy: &Enemy, run: &Run) -> Self {
        let seconds_since_spawn = if enemy.is_entering {
            run.content().enemies[&enemy.kind].entrance_time().since(enemy.wake_timer).seconds()
        } else {
            f32::MAX
        };
        Self { seconds_since_spawn, ..Self::new(enemy, run) }
    }

    pub fn observe(&mut self, enemy: &Enemy, run: &Run) {
        self.previous_feet = self.latest_feet;
        self.latest_feet = enemy.body.feet;
        let was_nearly_wound_up = self.motion.wind_up > 0.9;
        self.motion.wind_up = if enemy.wind_up < 1.0 { enemy.wind_up } else { 0.0 };
        if was_nearly_wound_up && self.motion.wind_up == 0.0 {
            self.play_once(Activity::Attack);
        }
        if run.world().projectiles.special_attacks.rush_velocity(enemy.id).is_some() {
            self.rush_trail.push_front(enemy.body.feet + up(0.6));
            self.rush_trail.truncate(RUSH_TRAIL_TICKS);
        } else {
            self.rush_trail.pop_back();
        }
    }

    pub fn start_flinching(&mut self) {
        self.flinch = 1.0;
        self.play_once(Activity::Hit);
    }

    pub fn play_once(&mut self, activity: Activity) {
        if let Some(model) = &mut self.model {
            model.clips.play_once(activity);
        }
    }

    /// Starts the death animation, unless it has started already.
    pub fn start_dying(&mut self) {
        self.seconds_since_death.get_or_insert(0.0);
    }

    pub fn has_finished_dying(&self) -> bool {
        self.death_progress() >= 1.0
    }

    /// Returns the enemy's remains the first time that it is called after its death clip, or its death.
    pub fn take_if_newly_dead(&mut self) -> Option<DeadEnemy> {
        if self.death_progress() <= 0.0 || self.has_shattered {
            return None;
        }
        self.has_shattered = true;
        Some(DeadEnemy { feet: self.latest_feet, height: self.height, prefab: self.prefab.clone() })
    }

    pub fn has_outline(&self) -> bool {
        !self.is_dead()
    }

    pub fn wind_up_lamp(&self) -> Option<Lamp> {
        (self.posture.wind_up > 0.05 && !self.is_dead()).then(|| Lamp {
            position: self.latest_feet + up(1.2),
            radius: 3.0 + 3.0 * self.radius,
            color: WARNING_COLOR.rgb * self.posture.wind_up * 0.3,
        })
    }

    pub fn has_model(&self) -> bool {
        self.model.is_some()
    }

    pub fn create_model(
        &mut self,
        graph: &mut Graph,
        library: &AssetLibrary,
        meshes: &mut MeshCache,
        is_minion: bool,
    ) {
        let mut highlight = Highlight::new();
        let mut instance = meshes.instantiate(graph, library, &self.prefab, &mut highlight);
        let clips = ClipPlayer::new(graph, instance.root);
        if let Some(crest_prefab) = &self.crest_prefab
            && let Some(head) = instance.find_node(graph, "Crest")
        {
            let crest =
                meshes.instantiate(graph, library, crest_prefab, &mut highlight).without_shadow(graph);
            graph.link_nodes(crest.root, head);
        }
        // Minions come in numbers, so they have only the blob shadow under them.
        if is_minion {
            instance = instance.without_shadow(graph);
        }
        let phase_parts = PhaseParts::new(library.prefab(&self.prefab), &instance);
        self.model = Some(Model { instance, highlight, clips, phase_parts });
    }

    pub fn remove_model(&self, graph: &mut Graph) {
        if let Some(model) = &self.model {
            model.instance.remove(graph);
        }
    }

    /// Takes the colours, the yaw and the walk cycle from the living enemy.
    pub fn follow_enemy(&mut self, enemy: &Enemy, run: &Run, frame: FrameInfo) {
        self.outline_color = enemy_effects::outline_color(enemy, run.content());
        self.status_color = enemy_effects::status_effect_color(enemy, run.content());
        self.yaw = enemy.yaw;
        self.phase = enemy.phase as u32 + 1;
        // The animation slows with the enemy, and stands still while time is stopped.
        let dt = if run.world().projectiles.time_stop.is_running() {
            0.0
        } else {
            frame.dt * enemy.status.speed_factor()
        };
        let speed = horizontal(enemy.body.velocity).norm();
        self.own_dt = dt;
        // A larger copy of a prefab takes longer steps.
        ease(&mut self.motion.speed, speed / self.scale / enemy.status.speed_factor().max(0.1), 10.0, dt);
        self.posture.time += dt * (1.0 + 2.0 * self.posture.wind_up);
        self.posture.distance += speed * dt;
        ease(&mut self.posture.speed, (speed / enemy.speed.max(0.1)).min(1.0), 10.0, dt);
        ease(&mut self.posture.wind_up, enemy.wind_up, 12.0, dt);
    }

    pub fn draw_effects(
        &self,
        enemy: &Enemy,
        run: &Run,
        player_feet: Vec3,
        frame: FrameInfo,
        billboards: &mut Vec<Billboard>,
    ) {
        let threat_color = frame.accessibility.palette.high_color();
        let time = run.world().now.seconds() + self.posture.time;
        enemy_effects::draw(enemy, self.feet(frame), run.collision(), time, self.status_color, billboards);
        enemy_effects::draw_rush_trail(enemy, &self.rush_trail, threat_color, billboards);
        let lag = self.feet(frame) - enemy.body.feet;
        for weak_point in enemy.weak_points(run.content()) {
            let lag = if weak_point.definition.in_arena { Vec3::zeros() } else { lag };
            enemy_effects::draw_weak_point(
                weak_point,
                weak_point.position + lag,
                player_feet,
                time,
                billboards,
            );
        }
        enemy.for_each_muzzle(run.content(), player_feet, |muzzle, wind_up| {
            enemy_effects::draw_muzzle(muzzle + lag, wind_up, time, billboards);
        });
    }

    pub fn update_health_bar(
        &mut self,
        enemy: &Enemy,
        run: &Run,
        camera_position: Vec3,
        frame: FrameInfo,
        billboards: &mut Vec<Billboard>,
    ) {
        let feet = self.feet(frame);
        self.health_bar.update(enemy, feet, run, camera_position, frame.dt, billboards);
    }

    /// Places, poses and colours the model, and then advances its timers.
    pub fn update_model(&mut self, graph: &mut Graph, player_feet: Vec3, frame: FrameInfo) {
        let feet = self.feet(frame);
        let (death, is_dead) = (self.death_progress(), self.is_dead());
        let Some(model) = &mut self.model else { return };
        let entrance_progress = (self.seconds_since_spawn / self.entrance_seconds).min(1.0);
        let entrance = entrance_pose(self.entrance, entrance_progress, self.yaw);

        // An enemy without a clip for it crouches, leans back and trembles during a wind-up, and spins as it dies.
        let [strains, spins] =
            [Activity::WindUp, Activity::Death].map(|activity| toggle_target(!model.clips.shows(activity)));
        let strain = strains * self.posture.wind_up * (1.0 + 0.25 * (self.posture.time * 14.0).sin())
            / self.radius.max(0.5);
        let height = entrance.height_scale * (1.0 - death) * (1.0 - 0.08 * strain);
        let width = entrance.width_scale * (1.0 + 0.08 * self.flinch + 0.1 * strain) * (1.0 - death * death);
        let backward_lean = 0.07 * self.flinch + 0.08 * strain + death * 0.7 * spins;
        let root = &mut graph[model.instance.root];
        root.set_position(feet + entrance.offset);
        root.set_rotation(
            yaw_rotation(self.yaw + entrance.extra_yaw + death * 3.0 * spins) * tilt_rotation(-backward_lean),
        );
        root.set_scale(Vec3::new(width, height, width).map(|scale| (scale * self.scale).max(0.01)));
        model.instance.pose(graph, self.posture);
        model.phase_parts.show_phase(graph, self.phase);
        let (motion, own_dt) = if is_dead {
            (Motion { is_dead, ..Motion::default() }, frame.dt)
        } else {
            (self.motion, self.own_dt)
        };
        model.clips.update(graph, motion, own_dt);

        // The more of the screen an enemy fills, the less it flashes white.
        let distance_factor = ((feet - player_feet).norm() / (self.radius * 8.0)).clamp(0.2, 1.0);
        let whiteness =
            (self.flinch * 0.35).max(death.sqrt() * 0.6) * distance_factor * frame.accessibility.flash;
        // Under that it is tinted by its status effect, or else glows while its entrance is forming it.
        let (tint, tint_amount) = match self.status_color {
            Some(status_color) => (status_color, 0.1),
            None => (WARNING_COLOR, 1.0 - entrance.width_scale),
        };
        let flash_color = tint.rgb.lerp(&Vec3::repeat(1.0), (whiteness * 4.0).min(1.0));
        model.highlight.set_flash(flash_color, whiteness.max(tint_amount));
        // A dying enemy loses its outline at once, so that only the living are counted.
        model.highlight.set_enemy(!is_dead);
        model.highlight.set_outline(self.outline_color.filter(|_| !is_dead).map(|color| color.rgb));

        ease(&mut self.flinch, 0.0, 22.0, frame.dt);
        self.seconds_since_spawn += frame.dt;
        if let Some(seconds) = &mut self.seconds_since_death {
            *seconds += frame.dt;
        }
    }

    fn is_dead(&self) -> bool {
        self.seconds_since_death.is_some()
    }

    /// How far the enemy has shrunk away, from 0 to 1. That begins once its own death clip is over.
    fn death_progress(&self) -> f32 {
        let clip_seconds = self.model.as_ref().map_or(0.0, |model| model.clips.death_seconds());
        self.seconds_since_death.map_or(0.0, |seconds| {
            (seconds - clip_seconds).max(0.0)
                / if clip_seconds > 0.0 { CRUMBLE_SECONDS } else { DEATH_SECONDS }
        })
    }

    /// The enemy's feet between the last two ticks. A dead enemy stays where it was last.
    fn feet(&self, frame: FrameInfo) -> Vec3 {
        let tick_fraction = if self.is_dead() { 1.0 } else { frame.tick_fraction };
        self.previous_feet.lerp(&self.latest_feet, tick_fraction)
    }
}
