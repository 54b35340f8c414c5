//! Reads the markers that have settings beside their position.

use super::reader::NodeResult;
use crate::nodes::Marker;
use ashroot_content::{BoughMarker, HazardMarker, SpawnOptions};
use ashroot_core::math::{Vec3, yaw_of};
use fyrox::scene::graph::Graph;

pub(super) fn read_spawn(graph: &Graph, marker: &Marker) -> NodeResult<SpawnOptions> {
    if !(1..=8).contains(&*marker.wave) {
        return Err("has a wave outside the allowed 1 to 8");
    }
    Ok(SpawnOptions {
        // The editor counts waves from 1, and the rules from 0.
        wave: *marker.wave - 1,
        enemies: marker.ids().map(str::to_owned).collect(),
        waypoints: marker.waypoints(graph),
    })
}

pub(super) fn read_hazard(graph: &Graph, marker: &Marker) -> NodeResult<HazardMarker> {
    let forward = marker.global_transform().transform_vector(&Vec3::z());
    let hazard = HazardMarker {
        name: marker.names.trim().to_owned(),
        position: marker.global_position(),
        yaw: yaw_of(forward),
        scale: forward.norm(),
        phase: *marker.phase,
        waypoints: marker.waypoints(graph),
    };
    if !(0.2..=5.0).contains(&hazard.scale) || !(0.0..=1.0).contains(&hazard.phase) {
        return Err("needs a scale from 0.2 to 5, and a phase from 0 to 1");
    }
    Ok(hazard)
}

/// `earlier` is the number of boughs that the room has so far.
pub(super) fn read_bough(graph: &Graph, marker: &Marker, earlier: usize) -> NodeResult<BoughMarker> {
    let bough = BoughMarker {
        start: marker.global_position(),
        targets: marker.waypoints(graph),
        width: BoughMarker::DEFAULT_WIDTH * marker.global_transform().transform_vector(&Vec3::x()).norm(),
        styles: marker.ids().map(str::to_owned).collect(),
    };
    if !(1..=BoughMarker::MAX_TARGETS).contains(&bough.targets.len()) {
        Err("needs one to four waypoints under it, as the points that it may reach")
    } else if !BoughMarker::WIDTHS.contains(&bough.width) {
        Err("needs a scale from 0.8 to 2.8")
    } else if earlier >= BoughMarker::MAX_IN_A_ROOM {
        Err("is one bough more than the 16 that a room may have")
    } else {
        Ok(bough)
    }
}
