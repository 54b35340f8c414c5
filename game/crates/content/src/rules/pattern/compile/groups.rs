//! Compiles groups of bullets.

use super::{Compiler, Owner};
use crate::rules::pattern::{BulletGroup, Formation, program::*};
use std::ops::Range;

impl<'a> Compiler<'a> {
    pub(super) fn groups(&mut self, groups: &'a [BulletGroup], path: &str) -> Range<u32> {
        let first = self.program.groups.len() as u32;
        for (index, group) in groups.iter().enumerate() {
            let compiled = self.group(group, &format!("{path}[{index}]"));
            self.program.groups.push(compiled);
        }
        first..self.program.groups.len() as u32
    }

    fn group(&mut self, group: &'a BulletGroup, path: &str) -> CompiledGroup {
        self.defer(Owner::Group(self.program.groups.len()), &group.stages, format!("{path}.stages"));
        let max_spread = match group.formation {
            Formation::Wall => MAX_WALL_WIDTH,
            Formation::Cone => MAX_CONE_SPREAD,
            _ => f32::INFINITY,
        };
        let spread = self.span(group, &group.spread, path);
        CompiledGroup {
            formation: group.formation,
            plane: group.plane,
            aim: group.aim,
            muzzle: group.muzzle.clone(),
            class: group.class,
            shot: group.shot,
            lobes: group.lobes,
            height: group.height,
            lift: group.lift,
            delay: self.span(group, &group.delay, path),
            volleys: self.count(group, &group.volleys, path),
            interval: self.span(group, &group.interval, path),
            bullets: self.count(group, &group.bullets, path),
            spread: spread.map(|end| Number { max: end.max.min(max_spread), ..end }),
            speed: self.span(group, &group.speed, path),
            rotation: self.span(group, &group.rotation, path),
            curve: self.span(group, &group.curve, path),
            gap: self.span(group, &group.gap, path),
            size: self.span(group, &group.size, path),
            growth: self.number(group, &group.growth, path),
            angle: self.number(group, &group.angle, path),
            pitch: self.number(group, &group.pitch, path),
            speed_factor: self.number(group, &group.speed_factor, path),
            gravity: self.number(group, &group.gravity, path),
            tiers: group.tiers,
            rise: self.number(group, &group.rise, path),
            radius: self.number(group, &group.radius, path),
            damage: self.number(group, &group.damage, path),
            lifetime: self.number(group, &group.lifetime, path),
            stages: None,
        }
    }
}
