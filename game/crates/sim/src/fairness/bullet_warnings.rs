//! Counts a tick of warning for each bullet that a player sees or has on their threat ring, and fills that ring.
//!
//! Every bullet needs this in every tick, and `scripts/bench tick` measures it. So SIMD sorts the bullets into bit
//! sets, 64 at a time, and only those in a set get a line of sight or a predicted path.

use super::{Frustum, ThreatMark, ThreatPredictor, ThreatRing};
use crate::bullet::{BulletPool, LANES, Motion, Pack};
use ashroot_core::{bits::set_bits, ids::PlayerId, math::yaw_of, simd::with_widest_instructions};
use ashroot_level::space::CollisionWorld;

const BLOCK: usize = 64;
/// How many packs ahead the next ones are fetched from memory.
const PREFETCH_DISTANCE: usize = 8;

/// What is known of a block of bullets. Each set has a bit for each of them.
struct Block {
    start: usize,
    in_frustum: u64,
    may_hit: u64,
    near_miss: u64,
    /// The bullets that could be near the player soon, or whose course is yet to change. No other counts as seen,
    /// which spares most lines of sight and only makes the rule stricter.
    in_reach: u64,
    /// The bullets that have not been shown for long enough to hurt.
    new: u64,
    has_forgiven: bool,
    near_miss_seconds: [[f32; LANES]; BLOCK / LANES],
}

pub(crate) fn warn_of_bullets(
    player: PlayerId,
    ring: &mut ThreatRing,
    bullets: &mut BulletPool,
    frustum: &Frustum,
    predictor: &ThreatPredictor,
    collision: CollisionWorld,
) {
    // About one bullet in sixteen needs a line of sight.
    let sight = frustum.sight_lines(collision, bullets.len() / 16);
    with_widest_instructions(
        #[inline(always)]
        || {
            for start in (0..bullets.len()).step_by(BLOCK) {
                let block = Block::new(start, player, bullets, frustum, predictor);
                let mut threatening = block.may_hit | block.near_miss;
                set_bits(block.may_hit).for_each(|bit| bullets.prefetch(start + bit));
                // A bullet that has been forgiven can never hurt.
                for bit in set_bits(if block.has_forgiven { threatening } else { 0 }) {
                    threatening ^=
                        u64::from(bullets.threats()[start + bit].warning(player).is_forgiven) << bit;
                }
                // Lines of sight are costly, so none is cast that would change nothing.
                let packs = &bullets.packs()[start / LANES..];
                let position = |bit: usize| packs[bit / LANES].position_of(bit % LANES);
                let seen =
                    sight.clear_of(block.in_frustum & (block.new & block.in_reach | threatening), position);
                let marked = block.mark(threatening & !seen, player, ring, bullets, predictor, collision);
                let threats = &mut bullets.threats_mut()[start..];
                for bit in set_bits(seen & block.new | marked) {
                    threats[bit].warning_mut(player).count_tick();
                }
            }
        },
    );
}

impl Block {
    #[inline(always)]
    fn new(
        start: usize,
        player: PlayerId,
        bullets: &BulletPool,
        frustum: &Frustum,
        predictor: &ThreatPredictor,
    ) -> Self {
        let len = (bullets.len() - start).min(BLOCK);
        bullets.prefetch_warnings(start + BLOCK);
        let mut block = Self {
            start,
            in_frustum: 0,
            may_hit: 0,
            near_miss: 0,
            in_reach: bullets.changing(start..start + len),
            new: 0,
            has_forgiven: false,
            near_miss_seconds: Default::default(),
        };
        for (number, pack) in bullets.packs()[start / LANES..].iter().take(BLOCK / LANES).enumerate() {
            Pack::prefetch(bullets.packs(), start / LANES + number + PREFETCH_DISTANCE);
            let screening = predictor.screen(pack);
            let shift = number * LANES;
            block.in_frustum |= u64::from(frustum.contains_each(pack.motion().position)) << shift;
            block.may_hit |= u64::from(screening.may_hit) << shift;
            block.near_miss |= u64::from(screening.near_miss) << shift;
            block.in_reach |= u64::from(screening.in_reach) << shift;
            block.near_miss_seconds[number] = screening.seconds;
        }
        for (bit, threat) in bullets.threats()[start..start + len].iter().enumerate() {
            let warning = threat.warning(player);
            block.new |= u64::from(!warning.is_complete()) << bit;
            block.has_forgiven |= warning.is_forgiven;
        }
        // The last pack may have unused lanes.
        let used = u64::MAX >> (BLOCK - len);
        block.in_frustum &= used;
        block.may_hit &= used;
        block.near_miss &= used;
        // A dash ends at a heavy bullet, so one that it could reach is a near miss too.
        for bit in set_bits(if bullets.has_heavy() { block.in_reach & used } else { 0 }) {
            let is_within_dash =
                predictor.is_near_miss_for_a_dash(block.near_miss_seconds[bit / LANES][bit % LANES]);
            block.near_miss |= u64::from(is_within_dash && bullets.is_heavy(start + bit)) << bit;
        }
        block
    }

    /// Offers the ring those of the `unseen` bullets that will hit or are near misses, and returns that set.
    #[inline(always)]
    fn mark(
        &self,
        unseen: u64,
        player: PlayerId,
        ring: &mut ThreatRing,
        bullets: &BulletPool,
        predictor: &ThreatPredictor,
        collision: CollisionWorld,
    ) -> u64 {
        let mut offer = |index: usize, motion: &Motion, will_hit: bool, seconds: f32, top_on_arrival: f32| {
            let elevation = predictor.elevation(motion, top_on_arrival);
            let offset = motion.position - predictor.feet;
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
                    is_heavy: bullets.is_heavy(index),
                }
            });
        };
        let mut segments = [const { 0..0 }; BLOCK];
        let mut to_predict = 0;
        for bit in set_bits(unseen & self.may_hit) {
            let (pack, lane) = (&bullets.packs()[(self.start + bit) / LANES], bit % LANES);
            let motion = pack.motion_of(lane);
            segments[bit] = predictor.segments_to_test(
                motion.position,
                motion.velocity(),
                pack.radius_of(lane),
                pack.swerve_of(lane),
            );
            to_predict |= u64::from(!segments[bit].is_empty()) << bit;
        }
        let mut hitting = 0;
        for bit in set_bits(to_predict) {
            let bullet = bullets.get(self.start + bit);
            let segments = segments[bit].clone();
            if let Some((seconds, height)) = predictor.hit(&bullet, segments, collision) {
                hitting |= 1 << bit;
                offer(self.start + bit, &bullet.motion, true, seconds, height + bullet.radius);
            }
        }
        for bit in set_bits(unseen & self.near_miss & !hitting) {
            let index = self.start + bit;
            let seconds = self.near_miss_seconds[bit / LANES][bit % LANES];
            let pack = &bullets.packs()[index / LANES];
            let motion = pack.motion_of(index % LANES);
            let top = motion.position.y + motion.velocity().y * seconds + pack.radius_of(index % LANES);
            offer(index, &motion, false, seconds, top);
        }
        unseen & self.near_miss | hitting
    }
}
