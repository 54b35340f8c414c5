//! A companion: it follows, settles where the player stops, throws at enemies, and heals. Nothing hurts it.

use crate::{
    content::prelude::*,
    math::{Vec3, distance_xz, heading, horizontal, move_towards, up, yaw_of},
    player::Player,
    space::{Body, Cylinder, NavGrid, Route, CollisionWorld},
    time::{DT, Ticks},
};

const FIGURE: Cylinder = Cylinder { radius: 0.25, height: 0.6 };
/// Further from the player than this many metres, it finds a short cut.
const LEASH: f32 = 16.0;
/// The player has stopped after this long at rest.
const PAUSE: Ticks = Ticks(40);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Companion {
    /// The stem of its file in `companions/`.
    pub kind: String,
    pub body: Body,
    pub yaw: f32,
    /// Where it has chosen to sit, while the player stands still.
    pub rest_spot: Option<Vec3>,
    /// Count down to its next throw and its next heal.
    pub(crate) reloading: Ticks,
    pub(crate) foraging: Ticks,
    still_for: Ticks,
    route: Route,
    replan: Ticks,
}

impl Companion {
    pub(crate) fn new(name: &str, kind: &CompanionDef, feet: Vec3) -> Self {
        Self {
            kind: name.to_owned(),
            body: Body::new(FIGURE, feet),
            yaw: 0.0,
            rest_spot: None,
            reloading: Ticks(0),
            foraging: Ticks::from_seconds(kind.heal_interval),
            still_for: Ticks(0),
            route: Route::default(),
            replan: Ticks(0),
        }
    }

    /// Moves for one tick.
    pub(crate) fn follow(&mut self, player: &Player, speed: f32, ground: &NavGrid, terrain: CollisionWorld) {
        let feet = player.ground_position();
        if (self.body.feet - feet).norm() > LEASH {
            (self.body, self.route) = (Body::new(FIGURE, feet), Route::default());
        }
        let is_still = horizontal(player.body.velocity).norm() < 0.5;
        self.still_for = if is_still { self.still_for + Ticks(1) } else { Ticks(0) };
        // It sits ahead and to the left, where it is seen and hides nothing.
        let seat = || {
            ground
                .nearest_walkable(feet + heading(player.yaw + 0.5) * 3.6, 2)
                .map_or(feet, |tile| ground.footing(tile))
        };
        self.rest_spot = (self.still_for >= PAUSE).then(|| self.rest_spot.unwrap_or_else(seat));
        let goal = self.rest_spot.unwrap_or(feet);
        let has_arrived = distance_xz(goal, self.body.feet) < if self.rest_spot.is_some() { 0.8 } else { 2.5 };
        if self.replan.count_down() && !has_arrived {
            (self.replan, self.route) = (Ticks(20), Route::find(ground, self.body.feet, goal));
        }
        let way = self.route.follow(ground, self.body.feet).filter(|_| !has_arrived);
        self.yaw = yaw_of(way.unwrap_or(feet - self.body.feet));
        let velocity = move_towards(horizontal(self.body.velocity), way.unwrap_or_default() * speed, speed * 8.0 * DT);
        self.body.velocity = velocity + up(self.body.velocity.y);
        self.body.advance(terrain, crate::enemy::GRAVITY);
    }
}

