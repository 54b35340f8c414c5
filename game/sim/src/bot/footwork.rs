//! Where the bot wants its feet, before bullets have their say.

use super::{Bot, COMFORT};
use crate::{
    dungeon::RoomKind,
    enemy::Enemy,
    input::Input,
    loot::CacheKind,
    math::{Vec3, apart, heading, level, right_of, unit},
    menace::Form,
    run::Run,
    space::Route,
    time::{TICK_RATE, Ticks},
};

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
            (run.state(), run.state().player.body, &run.content().enemies[&target.kind]);
        let (ahead, gap) = (unit(level(target.body.feet - body.feet)), target.gap(body.feet));
        let is_guarded = target.guards_against(ahead, kind);
        let is_stalled = state.now.since(state.tally.last_progress) > STALEMATE && !target.is_entering;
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
            |line: Vec3| -unit(line) * f32::from(line.norm() < comfort || unit(line).dot(&ahead) < 0.75);
        let away = unit(self.senses.enemies(run, COMFORT).map(retreat).sum());
        let keeps_sight = run.terrain().is_clear(state.player.eye() + away * 2.0, target.body.middle());
        let is_open = run.terrain().is_clear(body.middle(), body.middle() + away * ELBOW_ROOM);
        if keeps_sight && is_open { away } else { Vec3::zeros() }
    }

    /// While the room shakes, the way to the nearest haven.
    pub(super) fn refuge(&self, run: &Run) -> Option<Vec3> {
        let feet = run.state().player.body.feet;
        self.senses.menaces(run, self.skill.traits().reaction).find_map(|menace| {
            let Form::Quake { havens, .. } = &menace.form else { return None };
            let haven = havens.iter().min_by(|a, b| apart(**a, feet).total_cmp(&apart(**b, feet)))?;
            Some((level(haven - feet) / 3.0).cap_magnitude(1.0))
        })
    }

    /// Walks as it wishes, but for the hazards close by.
    pub(super) fn tread(&mut self, run: &Run, hands: Input, wish: Vec3) -> Input {
        let feet = run.state().player.body.feet;
        if run.state().bombs.is_empty() && run.hazards_shown().all(|(hazard, _)| hazard.gap(feet) > 4.0) {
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
        let body = run.state().player.body;
        let mut pots = run
            .floor()
            .caches()
            .zip(&run.state().opened)
            .filter(|((_, pot), broken)| pot.kind == CacheKind::Pot && !**broken);
        let is_caught = level(body.velocity).norm() < 1.0
            || pots.any(|((_, pot), _)| apart(pot.at, body.feet + wish) < 0.9);
        wish.norm() > 0.0 && is_caught && self.dice.chance(0.04)
    }

    pub(super) fn walk_to(&mut self, run: &Run, goal: Vec3) -> Vec3 {
        let (ground, feet) = (&run.floor().ground, run.state().player.body.feet);
        if self.replan.count_down() {
            let stands: Vec<Vec3> =
                run.room().offers.iter().map(|offer| offer.at).filter(|&at| at != goal).collect();
            // The boss's room is no short cut: it is sealed, or else a fight that should come last.
            let boss = run
                .floor()
                .rooms
                .iter()
                .find(|room| room.kind == RoomKind::Boss && room.depth_inside(goal) < 0.0);
            let boss = boss.filter(|room| !run.state().has_visited(room.id));
            let shunned = |at: Vec3| {
                self.senses.pitfalls.lie_at(at)
                    || stands.iter().any(|&stand| apart(stand, at) < 1.2)
                    || boss.is_some_and(|room| room.depth_inside(at) > 0.0)
            };
            (self.replan, self.route) = (REPLAN, Route::find_shunning(ground, feet, goal, shunned));
        }
        self.route.follow(ground, feet).unwrap_or_else(|| unit(level(goal - feet)))
    }
}
