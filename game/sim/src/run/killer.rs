//! What dealt the last blow, and where it is.

use super::Run;
use crate::{
    content::{Content, title_of},
    math::{Vec3, up},
    menace,
    sight::Danger,
};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Changes of attacker that are remembered. No bullet outlives so many.
const REMEMBERED: usize = 512;

/// What ended a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Killer {
    pub danger: Danger,
    pub means: Means,
    /// The stem of the enemy's, the hazard's or the item's file.
    pub by: String,
}

/// A way of being hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Means {
    Bullet,
    Menace(menace::Kind),
    Hazard,
    OwnBomb,
}

/// Which kind of enemy sent each bullet, or each menace. Ids are given out in order, so the first of a row is enough.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Senders(VecDeque<(Danger, String)>);

impl Senders {
    /// `kind` has sent the ids from `first` up to `next`.
    pub fn note(&mut self, first: Danger, next: Danger, kind: &str) {
        if first != next && self.0.back().is_none_or(|(_, last)| last != kind) {
            self.0.drain(..self.0.len().saturating_sub(REMEMBERED));
            self.0.push_back((first, kind.to_owned()));
        }
    }

    pub fn of(&self, danger: Danger) -> &str {
        self.0.iter().rfind(|(first, _)| *first <= danger).map_or("", |(_, kind)| kind)
    }
}

impl Killer {
    /// For players, such as "Fenrir's rush".
    pub fn describe(&self, content: &Content) -> String {
        let enemy = content.enemies.get(&self.by).map_or("An enemy", |kind| &kind.title);
        match self.means {
            Means::Bullet => format!("{enemy}'s bullet"),
            Means::Menace(kind) => format!("{enemy}'s {}", format!("{kind:?}").to_lowercase()),
            Means::Hazard => title_of(&self.by),
            Means::OwnBomb => "Your own bomb".to_owned(),
        }
    }
}

impl Run {
    /// Where a danger is, or comes from; none before it is sent and once it is gone.
    pub fn place_of(&self, danger: Danger) -> Option<Vec3> {
        let state = &self.state;
        let bullet = state.bullets.tagged().find(|(_, tag)| tag.id == danger).map(|(bullet, _)| bullet.at);
        let menace = state.menaces.iter().find(|menace| menace.tag.id == danger);
        let mut hazards = self.rules().hazards(state.room).zip(&state.notices);
        let hazard = hazards.find(|(_, notice)| notice.tag.id == danger).map(|(hazard, _)| hazard);
        bullet
            .or(menace.map(|menace| menace.form.source(menace.age.seconds())))
            .or(hazard.map(|(hazard, effect)| hazard.at(effect, state.now.seconds()) + up(0.4)))
            .or(state.bombs.iter().find(|bomb| bomb.tag.id == danger).map(|bomb| bomb.at + up(0.3)))
    }
}
