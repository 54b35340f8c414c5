//! Chooses what is said, and keeps it out of fights.

use super::{Exchange, DialogueTrigger, Line, StoryHistory};
use crate::{
    content::Content,
    enemy::EnemyId,
    run::{Event, Outcome, Run},
    time::Ticks,
};
use std::{cmp::Reverse, collections::VecDeque};

/// A boss's entrance is held with this much of it left, so that there is a moment to get ready in afterwards.
const LAST_OF_ENTRANCE: Ticks = Ticks(40);

/// It watches a run and never changes it. Whoever shows the lines says when each is over.
#[derive(Clone, Debug, Default)]
pub struct DialoguePicker {
    past: StoryHistory,
    waiting: VecDeque<Telling>,
    boss: Option<(EnemyId, String)>,
}

#[derive(Clone, Debug)]
struct Telling {
    key: String,
    lines: VecDeque<Line>,
    is_entrance: bool,
}

impl DialoguePicker {
    pub fn new(past: StoryHistory) -> Self {
        Self { past, ..Self::default() }
    }

    /// Takes note of the tick that has just run. The story is `content`'s, since a saved run's own has none.
    pub fn observe(&mut self, run: &Run, content: &Content) {
        let state = run.world();
        let entering = state.enemies.iter().find(|enemy| enemy.is_entering);
        self.waiting.retain(|telling| !telling.is_entrance || entering.is_some());
        let has_begun = state.now == Ticks(1) && state.outcome.is_none();
        if has_begun || run.events().contains(&Event::Descended) {
            self.tell(DialogueTrigger::Arrival(run.floor().realm.clone()), run, content);
        }
        if self.boss.is_none() {
            // One that is met in the middle of a saved fight still has its last words.
            let is_boss = |kind: &String| !run.content().enemies[kind].epithet.is_empty();
            self.boss = state.enemies.iter().find(|it| is_boss(&it.kind)).map(|it| (it.id, it.kind.clone()));
            entering.into_iter().for_each(|boss| self.tell(DialogueTrigger::Boss(boss.kind.clone()), run, content));
        }
        if let Some((id, kind)) =
            self.boss.take_if(|(id, _)| state.enemies.iter().all(|enemy| enemy.id != *id))
            && run
                .events()
                .iter()
                .any(|event| matches!(event, Event::EnemyDied { id: dead, .. } if *dead == id))
        {
            self.tell(DialogueTrigger::Slain(kind), run, content);
        }
        for event in run.events() {
            if let Event::Ended(outcome) = event {
                // What is left of the plot is still told before a victory.
                self.waiting.retain(|_| *outcome == Outcome::Won);
                self.tell(
                    if *outcome == Outcome::Won { DialogueTrigger::Victory } else { DialogueTrigger::Death },
                    run,
                    content,
                );
            }
        }
    }

    /// What is being said. A line that a fight has cut short is said again after it.
    pub fn line(&self, run: &Run) -> Option<&Line> {
        let is_quiet = run.world().fight.is_none() || run.world().outcome.is_some();
        self.waiting.front().filter(|telling| is_quiet || telling.is_entrance)?.lines.front()
    }

    /// Whether the run should not be ticked, because its boss is about to attack and has not had its say.
    pub fn pauses_run(&self, run: &Run) -> bool {
        self.waiting.front().is_some_and(|telling| telling.is_entrance)
            && run.world().enemies.iter().any(|enemy| enemy.is_entering && enemy.wake_timer <= LAST_OF_ENTRANCE)
    }

    /// Ends the line. With its last, the exchange has been heard, and its key is returned.
    pub fn next_line(&mut self) -> Option<String> {
        let telling = self.waiting.front_mut()?;
        telling.lines.pop_front();
        if telling.lines.is_empty() { self.skip() } else { None }
    }

    /// Ends the exchange, which counts as heard, and returns its key.
    pub fn skip(&mut self) -> Option<String> {
        let key = self.waiting.pop_front()?.key;
        self.past.heard.retain(|heard| *heard != key);
        self.past.heard.push(key.clone());
        Some(key)
    }

    fn tell(&mut self, juncture: DialogueTrigger, run: &Run, content: &Content) {
        let pools = content.story.values().filter(|talk| talk.on == juncture);
        let fitting = pools
            .flat_map(|talk| talk.exchanges.iter().enumerate())
            .filter(|(_, exchange)| exchange.when.iter().all(|it| it.holds(run, &self.past)));
        let last_heard = |exchange: &Exchange| {
            let key = exchange.key();
            self.past.heard.iter().position(|heard| *heard == key)
        };
        let best = fitting.min_by_key(|&(index, it)| (last_heard(it), index > 0, Reverse(it.when.len())));
        let Some((_, exchange)) = best else { return };
        let is_entrance = matches!(juncture, DialogueTrigger::Boss(_));
        let telling = Telling { key: exchange.key(), lines: exchange.lines.clone().into(), is_entrance };
        self.waiting.insert(if is_entrance { 0 } else { self.waiting.len() }, telling);
    }
}
