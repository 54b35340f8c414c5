//! Counts a tick of warning for each bullet that a player sees or has on their threat ring, and fills that ring.
//!
//! Every bullet needs this in every tick, and `scripts/bench tick` measures it. So SIMD sorts the bullets into bit
//! sets, 64 at a time, and only those in a set get a line of sight or a predicted path.

use super::{Frustum, ThreatMark, ThreatPredictor, ThreatRing};
use crate::bullet::{BulletPool, LANES, set_bits};
use ashroot_core::{
    ids::{PlayerId, ThreatId},
    math::yaw_of,
};
use ashroot_level::space::CollisionWorld;

const BLOCK: usize = 64;

/// What is known of a block of bullets. Each set has a bit for each of them.
struct Block {
    start: usize,
    in_frustum: u64,
    may_hit: u64,
    near_miss: u64,
    /// The bullets that have not been shown for long enough to hurt.
    new: u64,
    forgiven: u64,
    near_miss_seconds: [[f32; LANES]; BLOCK / LANES],
}

/// Returns the bullets that were shown, of those that may not hurt yet.
pub(crate) fn warn_of_bullets(
    player: PlayerId,
    ring: &mut ThreatRing,
    bullets: &mut BulletPool,
    frustum: &Frustum,
    predictor: &ThreatPredictor,
    collision: CollisionWorld,
) -> Vec<ThreatId> {
    let mut shown = Vec::new();
    for start in (0..bullets.len()).step_by(BLOCK) {
        let block = Block::new(start, player, bullets, frustum, predictor);
        let threatening = (block.may_hit | block.near_miss) & !block.forgiven;
        // Lines of sight are costly, so none is cast that would change nothing.
        let mut seen = 0;
        for bit in set_bits(block.in_frustum & (block.new | threatening)) {
            let index = start + bit;
            let position = bullets.packs()[index / LANES].position_of(index % LANES);
            seen |= u64::from(collision.is_clear(frustum.eye(), position)) << bit;
        }
        let marked = block.mark(threatening & !seen, player, ring, bullets, predictor, collision);
        let threats = &mut bullets.threats_mut()[start..];
        for bit in set_bits(seen & block.new | marked) {
            threats[bit].warning_mut(player).count_tick();
        }
        shown.extend(set_bits((seen | marked) & block.new).map(|bit| threats[bit].id));
    }
    shown
}

impl Block {
    #[inline]
    fn new(
        start: usize,
        player: PlayerId,
        bullets: &BulletPool,
        frustum: &Frustum,
        predictor: &ThreatPredictor,
    ) -> Self {
        let len = (bullets.len() - start).min(BLOCK);
        let mut block = Self {
            start,
            in_frustum: 0,
            may_hit: 0,
            near_miss: 0,
            new: 0,
            forgiven: 0,
            near_miss_seconds: Default::default(),
        };
        for (number, pack) in bullets.packs()[start / LANES..].iter().take(BLOCK / LANES).enumerate() {
            let screening = predictor.screen(pack);
            let shift = number * LANES;
            block.in_frustum |= u64::from(frustum.contains_each(pack.motion().position)) << shift;
            block.may_hit |= u64::from(screening.may_hit) << shift;
            block.near_miss |= u64::from(screening.near_miss) << shift;
            block.near_miss_seconds[number] = screening.seconds;
        }
        for threat in bullets.threats()[start..start + len].iter().rev() {
            let warning = threat.warning(player);
            block.new = block.new << 1 | u64::from(!warning.is_complete());
            block.forgiven = block.forgiven << 1 | u64::from(warning.is_forgiven);
        }
        // The last pack may have unused lanes.
        let used = u64::MAX >> (BLOCK - len);
        block.in_frustum &= used;
        block.may_hit &= used;
        block.near_miss &= used;
        block
    }

    /// Offers the ring those of the `unseen` bullets that will hit or are near misses, and returns that set.
    #[inline]
    fn mark(
        &self,
        unseen: u64,
        player: PlayerId,
        ring: &mut ThreatRing,
        bullets: &BulletPool,
        predictor: &ThreatPredictor,
        collision: CollisionWorld,
    ) -> u64 {
        let mut offer = |index: usize, will_hit: bool, seconds: f32, top_on_arrival: f32| {
            let position = bullets.packs()[index / LANES].position_of(index % LANES);
            let elevation = predictor.elevation(position.y, top_on_arrival);
            let offset = position - predictor.feet;
            ring.offer(offset, elevation, will_hit, seconds, || {
                let mut warning = bullets.threats()[index].warning(player);
                warning.count_tick();
                ThreatMark {
                    yaw: yaw_of(offset),
                    elevation,
                    seconds,
                    will_hit,
                    shown: warning.time_shown(),
                    is_bullet: true,
                }
            });
        };
        let mut hitting = 0;
        for bit in set_bits(unseen & self.may_hit) {
            let bullet = bullets.get(self.start + bit);
            if let Some((seconds, height)) = predictor.hit(&bullet, collision) {
                hitting |= 1 << bit;
                offer(self.start + bit, true, seconds, height + bullet.radius);
            }
        }
        for bit in set_bits(unseen & self.near_miss & !hitting) {
            let index = self.start + bit;
            let seconds = self.near_miss_seconds[bit / LANES][bit % LANES];
            let pack = &bullets.packs()[index / LANES];
            let motion = pack.motion_of(index % LANES);
            let top = motion.position.y + motion.velocity().y * seconds + pack.radius_of(index % LANES);
            offer(index, false, seconds, top);
        }
        unseen & self.near_miss | hitting
    }
}
