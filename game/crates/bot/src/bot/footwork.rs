//! Where the bot wants its feet, before bullets have their say.

use super::{Bot, COMFORT};
use ashroot_content::RoomKind;
use ashroot_sim::{world::Enemy, input::Input, special_attack::AttackShape, run::Run};
use ashroot_level::{loot::ContainerKind, space::Route};
use ashroot_core::{math::{Vec3, distance_xz, heading, horizontal, right_of, normalize_or_zero}, time::{TICK_RATE, Ticks}};

/// How long a route is trusted.
const REPLAN: Ticks = Ticks(20);
/// Metres that it leaves between its back and a wall, to dodge in.
const ELBOW_ROOM: f32 = 5.0;
/// After waiting this long for a way past a hazard, it dashes through.
const NERVE: Ticks = Ticks(4 * TICK_RATE);
/// After this long without a hit, it closes in on its target.
const STALEMATE: Ticks = Ticks(4 * TICK_RATE);

impl Bot {
    /// In range, round a shield, and up to what only the sword hurts. Otherwise back, until all the enemies it
    /// knows of are in front: it does not circle those, since that is running sideways into what it cannot see.
    pub(super) fn footwork(&mut self, run: &Run, target: &Enemy) -> Vec3 {
        let (state, body, kind) =
            (run.world(), run.world().player.body, &run.content().enemies[&target.kind]);
        let (ahead, gap) = (normalize_or_zero(horizontal(target.body.feet - body.feet)), target.distance_to(body.feet));
        let is_guarded = target.guards_against(ahead, kind);
        let is_stalled = state.now.since(state.stats.last_progress) > STALEMATE && !target.is_entering;
        let reach = if is_guarded || is_stalled || kind.resistance > 0.5 {
            run.hero().sword.reach * 0.9
        } else {
            run.weapon().range * 0.7
        };
        if gap > reach {
            self.replan = self.replan.min(Ticks(2));
            return self.walk_to(run, target.body.feet);
        } else if kind.guard > 0.0 {
            return right_of(ahead) * -right_of(ahead).dot(&heading(target.yaw)).signum();
        }
        let comfort = COMFORT.min(reach * 0.6);
        let retreat =
            |line: Vec3| -normalize_or_zero(line) * f32::from(line.norm() < comfort || normalize_or_zero(line).dot(&ahead) < 0.75);
        let away = normalize_or_zero(self.senses.enemies(run, COMFORT).map(retreat).sum());
        let keeps_sight = run.collision().is_clear(state.player.eye() + away * 2.0, target.body.center());
        let is_open = run.collision().is_clear(body.center(), body.center() + away * ELBOW_ROOM);
        if keeps_sight && is_open { away } else { Vec3::zeros() }
    }

    /// While the room shakes, the way to the nearest haven.
    pub(super) fn refuge(&self, run: &Run) -> Option<Vec3> {
        let feet = run.world().player.body.feet;
        self.senses.menaces(run, self.skill.traits().reaction).find_map(|menace| {
            let AttackShape::Quake { safe_zones: havens, .. } = &menace.shape else { return None };
            let haven = havens.iter().min_by(|a, b| distance_xz(**a, feet).total_cmp(&distance_xz(**b, feet)))?;
            Some((horizontal(haven - feet) / 3.0).cap_magnitude(1.0))
        })
    }

    /// Walks as it wishes, but for the hazards close by.
    pub(super) fn tread(&mut self, run: &Run, hands: Input, wish: Vec3) -> Input {
        let feet = run.world().player.body.feet;
        if run.world().bombs.is_empty() && run.hazards_shown().all(|(hazard, _)| hazard.distance_to(feet) > 4.0) {
            self.balked = Ticks(0);
            return hands.moving(wish);
        }
        if self.balked > NERVE {
            self.balked = if self.balked.0 > NERVE.0 + 40 { Ticks(0) } else { self.balked + Ticks(1) };
            return Input { dash: self.balked.0 == NERVE.0 + 2, ..hands.moving(wish) };
        }
        let input = self.dodge(run, hands, |_| wish);
        self.balked = self.balked + Ticks((self.manoeuvre.direction.dot(&wish) < 0.9).into());
        input
    }

    /// Caught on a corner, or before a pot, it hops, as a person would.
    pub(super) fn hops(&mut self, run: &Run, wish: Vec3) -> bool {
        let body = run.world().player.body;
        let mut pots = run
            .floor()
            .containers()
            .zip(&run.world().opened)
            .filter(|((_, pot), broken)| pot.kind == ContainerKind::Pot && !**broken);
        let is_caught = horizontal(body.velocity).norm() < 1.0
            || pots.any(|((_, pot), _)| distance_xz(pot.position, body.feet + wish) < 0.9);
        wish.norm() > 0.0 && is_caught && self.dice.chance(0.04)
    }

    pub(super) fn walk_to(&mut self, run: &Run, goal: Vec3) -> Vec3 {
        let (ground, feet) = (&run.floor().nav_grid, run.world().player.body.feet);
        if self.replan.count_down() {
            let stands: Vec<Vec3> =
                run.room().pedestals.iter().map(|offer| offer.position).filter(|&at| at != goal).collect();
            // The boss's room is no short cut: it is sealed, or else a fight that should come last.
            let boss = run
                .floor()
                .rooms
                .iter()
                .find(|room| room.kind == RoomKind::Boss && room.distance_inside(goal) < 0.0);
            let boss = boss.filter(|room| !run.world().has_visited(room.id));
            let shunned = |at: Vec3| {
                self.senses.pitfalls.lie_at(at)
                    || stands.iter().any(|&stand| distance_xz(stand, at) < 1.2)
                    || boss.is_some_and(|room| room.distance_inside(at) > 0.0)
            };
            (self.replan, self.route) = (REPLAN, Route::find_shunning(ground, feet, goal, shunned));
        }
        self.route.follow(ground, feet).unwrap_or_else(|| normalize_or_zero(horizontal(goal - feet)))
    }
}
