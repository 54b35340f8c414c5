//! The solids of a room that a limb or an animation moves, as the rules see them.

use ashroot_core::{
    geometry::Solid,
    math::{Isometry, Rotation, Vec3},
};
use serde::{Deserialize, Serialize};

/// Solids that move together. Where they are follows from the time alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MovingPlatform {
    /// At rest, in the scene's coordinates.
    pub solids: Vec<Solid>,
    /// One for each moving node that the solids are in or under, the innermost first.
    pub tracks: Vec<PlatformTrack>,
}

/// The movement of one node, sampled at even steps of time.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlatformTrack {
    /// Where the node is at rest. It turns about this point.
    pub pivot: Vec3,
    /// How far it has moved and turned from its rest, from the start of the track to its end.
    pub poses: Vec<(Vec3, Rotation)>,
    pub seconds: f32,
    pub is_looping: bool,
    /// The index of the room's trigger that starts it. Without one, it starts with the run.
    pub trigger: Option<usize>,
}

impl MovingPlatform {
    /// The most solids that may move in one room. Every collision in the room is tested against each.
    pub const MAX_SOLIDS_IN_A_ROOM: usize = 48;

    /// The move from its rest, when each track has played for the seconds that `seconds_played` gives.
    pub fn transform(&self, seconds_played: impl Fn(&PlatformTrack) -> f32) -> Isometry {
        let moves = self.tracks.iter().map(|track| track.transform(seconds_played(track)));
        moves.fold(Isometry::identity(), |inner, outer| outer * inner)
    }

    /// Its solids in many places along their way, which together stand for all the space that they pass through.
    pub fn swept_solids(&self) -> impl Iterator<Item = Solid> {
        const STEPS: u32 = 24;
        (0..=STEPS).flat_map(move |step| {
            let transform = self.transform(|track| track.seconds * step as f32 / STEPS as f32);
            self.solids.iter().map(move |solid| solid.transformed(&transform))
        })
    }
}

impl PlatformTrack {
    fn transform(&self, seconds_played: f32) -> Isometry {
        let cycles = seconds_played / self.seconds;
        let progress = if self.is_looping { cycles.rem_euclid(1.0) } else { cycles.clamp(0.0, 1.0) };
        let step = progress * self.poses.len().saturating_sub(1) as f32;
        let Some(&(from, from_turn)) = self.poses.get(step as usize) else { return Isometry::identity() };
        let (to, to_turn) = self.poses.get(step as usize + 1).copied().unwrap_or((from, from_turn));

        // A quaternion and its negative are the same rotation, and the nearer of the two is the short way round.
        let to_turn = to_turn.into_inner() * from_turn.dot(&to_turn).signum();
        let rotation = Rotation::new_normalize(from_turn.into_inner().lerp(&to_turn, step.fract()));
        let translation = from.lerp(&to, step.fract()) + self.pivot - rotation * self.pivot;
        Isometry::from_parts(translation.into(), rotation)
    }
}
