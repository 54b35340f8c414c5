//! The map: the whole chart, and a cursor that picks a room to travel to.

use super::{Pen, canvas::Point, chart::Chart, keyed, objective::objective, signs::Sign};
use crate::input::Prompts;
use ashroot_sim::{
    dungeon::RoomId,
    math::{Vec3, normalize_or_zero},
    run::Run,
};
use fyrox::resource::texture::TextureResource;
use std::{cell::OnceCell, f32::consts::PI};
use strum::{EnumMessage, VariantArray};

pub(super) const WIDGETS: &[&str] = &["map", "map_cursor", "map_arrow"];
pub(super) const SIGNS: usize = Sign::VARIANTS.len();

#[derive(Default)]
pub(crate) struct Map {
    pub(super) chart: Option<Chart>,
    signs: [OnceCell<TextureResource>; SIGNS],
    /// Always a room that has been cleared.
    pub chosen: Option<RoomId>,
}

impl Map {
    pub fn present(&self, pen: Pen, run: &Run, prompts: Prompts) {
        let (Some(chart), state) = (&self.chart, run.world()) else { return };
        pen.picture("map", Some(chart.texture.clone()));
        let shift = |at: Vec3| chart.frame.place(at) * pen.node("map").map_or(0.0, |map| map.width()) / 2.0;
        pen.turn("map_arrow", PI - state.player.yaw, shift(state.player.body.feet));
        pen.show("map_cursor", self.chosen.is_some());
        if let Some(room) = self.chosen {
            pen.turn("map_cursor", 0.0, shift(run.floor().room(room).center));
        }
        pen.write("map_title", &run.realm().title);
        for (index, sign) in Sign::VARIANTS.iter().enumerate() {
            pen.show(&format!("sign_{index}"), sign.is_on(run.floor()));
            pen.picture(
                &format!("sign_{index}_picture"),
                Some(self.signs[index].get_or_init(|| sign.picture()).clone()),
            );
            pen.write(&format!("sign_{index}_text"), sign.get_documentation().unwrap_or_default());
        }
        pen.write("map_objective", objective(run));
        let hint = match self.chosen {
            _ if state.fight.is_some() => "No travel until the fight is won.",
            Some(_) if prompts.is_on_pad => "{accept} travels there.",
            Some(_) => "A click or {accept} travels there.",
            None if prompts.is_on_pad => "Choose a cleared room with the D-pad, to travel there.",
            None => "Point at a cleared room, or use the arrow keys, to travel there.",
        };
        pen.write_rich("map_hint", keyed(prompts, hint));
    }

    /// Chooses the room under the pointer, which is given in pixels.
    pub fn point(&mut self, pen: Pen, run: &Run, pointer: Point) {
        let Some((chart, map)) = self.chart.as_ref().zip(pen.node("map").map(|map| map.screen_bounds()))
        else {
            return;
        };
        let at = chart.frame.world((pointer - map.center()).component_div(&map.size) * 2.0);
        self.chosen =
            run.floor().room_at(at).map(|room| room.id).filter(|&room| run.world().can_travel_to(room));
    }

    /// Chooses the nearest room that lies more or less one way.
    pub fn step(&mut self, run: &Run, way: Vec3) {
        let (state, floor) = (run.world(), run.floor());
        let from = floor.room(self.chosen.unwrap_or(state.room)).placement.origin;
        let lines = floor
            .rooms
            .iter()
            .filter(|room| state.can_travel_to(room.id))
            .map(|room| (room.id, room.placement.origin - from));
        let cost = |line: Vec3| line.norm() / normalize_or_zero(line).dot(&way).powi(2);
        let nearest =
            lines.filter(|line| normalize_or_zero(line.1).dot(&way) > 0.1).min_by(|a, b| cost(a.1).total_cmp(&cost(b.1)));
        self.chosen = nearest.map(|line| line.0).or(self.chosen);
    }
}
