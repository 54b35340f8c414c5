//! What dealt the last blow, and where it is.

use super::Run;
use crate::{
    content::{Content, title_of},
    math::{Vec3, up},
    menace,
    sight::ThreatId,
};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Changes of attacker that are remembered. No bullet outlives so many.
const REMEMBERED: usize = 512;

/// What ended a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Killer {
    pub threat: ThreatId,
    pub kind: DamageKind,
    /// The stem of the enemy's, the hazard's or the item's file.
    pub source_id: String,
}

/// A way of being hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DamageKind {
    Bullet,
    SpecialAttack(menace::SpecialAttackKind),
    Hazard,
    OwnBomb,
}

/// Which kind of enemy sent each bullet, or each menace. Ids are given out in order, so the first of a row is enough.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Senders(VecDeque<(ThreatId, String)>);

impl Senders {
    /// `kind` has sent the ids from `first` up to `next`.
    pub fn note(&mut self, first: ThreatId, next: ThreatId, kind: &str) {
        if first != next && self.0.back().is_none_or(|(_, last)| last != kind) {
            self.0.drain(..self.0.len().saturating_sub(REMEMBERED));
            self.0.push_back((first, kind.to_owned()));
        }
    }

    pub fn of(&self, danger: ThreatId) -> &str {
        self.0.iter().rfind(|(first, _)| *first <= danger).map_or("", |(_, kind)| kind)
    }
}

impl Killer {
    /// For players, such as "Fenrir's rush".
    pub fn describe(&self, content: &Content) -> String {
        let enemy = content.enemies.get(&self.source_id).map_or("An enemy", |kind| &kind.title);
        match self.kind {
            DamageKind::Bullet => format!("{enemy}'s bullet"),
            DamageKind::SpecialAttack(kind) => format!("{enemy}'s {}", format!("{kind:?}").to_lowercase()),
            DamageKind::Hazard => title_of(&self.source_id),
            DamageKind::OwnBomb => "Your own bomb".to_owned(),
        }
    }
}

impl Run {
    /// Where a danger is, or comes from; none before it is sent and once it is gone.
    pub fn threat_position(&self, danger: ThreatId) -> Option<Vec3> {
        let state = &self.world;
        let bullet = state.bullets.with_threats().find(|(_, tag)| tag.id == danger).map(|(bullet, _)| bullet.position);
        let menace = state.special_attacks.iter().find(|menace| menace.tag.id == danger);
        let mut hazards = self.rules().hazards(state.room).zip(&state.notices);
        let hazard = hazards.find(|(_, notice)| notice.tag.id == danger).map(|(hazard, _)| hazard);
        bullet
            .or(menace.map(|menace| menace.shape.origin(menace.age.seconds())))
            .or(hazard.map(|(hazard, effect)| hazard.position(effect, state.now.seconds()) + up(0.4)))
            .or(state.bombs.iter().find(|bomb| bomb.tag.id == danger).map(|bomb| bomb.position + up(0.3)))
    }
}
