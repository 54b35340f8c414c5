//! Chooses the story's dialogue, and keeps it out of fights.

use crate::{
    event::{Event, Outcome, ThreatKind},
    run::{PlayerView, Run},
};
use ashroot_content::{Content, DialogueCondition, DialogueTrigger, Exchange, Line};
use ashroot_core::{ids::EnemyId, time::Ticks};
use std::{cmp::Reverse, collections::VecDeque};

/// A boss's entrance is paused with this much of it left, so that there is a moment to get ready after the dialogue.
const ENTRANCE_RESERVE: Ticks = Ticks(40);

/// What the story knows of earlier runs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoryHistory {
    pub deaths: u32,
    pub has_won: bool,
    /// What ended the last run, in the words of [`PlayerDamageCause::describe`](crate::event::DamageCause::describe).
    pub last_killer: Option<String>,
    /// The [keys](Exchange::key) of the exchanges that have been heard, the longest ago first.
    pub heard: Vec<String>,
}

/// Queues the exchanges that a run calls for. Whoever shows the lines says when each is over.
#[derive(Clone, Debug, Default)]
pub struct DialoguePicker {
    history: StoryHistory,
    queue: VecDeque<QueuedExchange>,
    /// The id and the kind of the boss that is being fought.
    boss: Option<(EnemyId, String)>,
}

#[derive(Clone, Debug)]
struct QueuedExchange {
    key: String,
    lines: VecDeque<Line>,
    is_boss_entrance: bool,
}

impl DialoguePicker {
    pub fn new(history: StoryHistory) -> Self {
        Self { history, ..Self::default() }
    }

    /// Takes note of the tick that has just run. The story comes from `content`, since a saved run's own has none.
    pub fn observe(&mut self, view: PlayerView, content: &Content) {
        let world = view.world();
        if world.enemies.iter().all(|enemy| !enemy.is_entering) {
            self.queue.retain(|exchange| !exchange.is_boss_entrance);
        }
        let has_just_begun = world.now == Ticks(1) && world.outcome.is_none();
        if has_just_begun || view.events().contains(&Event::Descended) {
            self.enqueue(DialogueTrigger::Arrival(view.floor().realm.clone()), view, content);
        }
        self.observe_boss(view, content);
        if view.events().contains(&Event::Ended(Outcome::Won)) {
            // What is left of the plot is still told before the victory.
            self.enqueue(DialogueTrigger::Victory, view, content);
        } else if view.events().contains(&Event::Ended(Outcome::Died)) {
            self.queue.clear();
            self.enqueue(DialogueTrigger::Death, view, content);
        }
    }

    /// The line that is being said. One that a fight has cut short is said again after the fight.
    pub fn line(&self, run: &Run) -> Option<&Line> {
        let is_quiet = run.world().floor_state.fight.is_none() || run.world().outcome.is_some();
        self.queue.front().filter(|exchange| is_quiet || exchange.is_boss_entrance)?.lines.front()
    }

    /// Whether the run should not be ticked, because its boss is about to attack and has not finished speaking.
    pub fn pauses_run(&self, run: &Run) -> bool {
        self.queue.front().is_some_and(|exchange| exchange.is_boss_entrance)
            && run
                .world()
                .enemies
                .iter()
                .any(|enemy| enemy.is_entering && enemy.wake_timer <= ENTRANCE_RESERVE)
    }

    /// Ends the line. After its last line an exchange has been heard, and its key is returned.
    pub fn next_line(&mut self) -> Option<String> {
        let exchange = self.queue.front_mut()?;
        exchange.lines.pop_front();
        if exchange.lines.is_empty() { self.skip() } else { None }
    }

    /// Ends the exchange, which counts as heard, and returns its key.
    pub fn skip(&mut self) -> Option<String> {
        let key = self.queue.pop_front()?.key;
        self.history.heard.retain(|heard| *heard != key);
        self.history.heard.push(key.clone());
        Some(key)
    }

    fn observe_boss(&mut self, view: PlayerView, content: &Content) {
        let enemies = &view.world().enemies;
        if self.boss.is_none() {
            // A boss that is met in the middle of a saved fight has made its entrance, but still has its last words.
            let boss = enemies.iter().find(|enemy| !view.content().enemies[&enemy.kind].epithet.is_empty());
            self.boss = boss.map(|boss| (boss.id, boss.kind.clone()));
            if let Some(entering) = enemies.iter().find(|enemy| enemy.is_entering) {
                self.enqueue(DialogueTrigger::Boss(entering.kind.clone()), view, content);
            }
        }
        if let Some((boss, kind)) = self.boss.take_if(|(id, _)| enemies.by_id(*id).is_none())
            && view.events().iter().any(|event| matches!(event, Event::EnemyDied { id, .. } if *id == boss))
        {
            self.enqueue(DialogueTrigger::Slain(kind), view, content);
        }
    }

    /// Picks the exchange that was heard the longest ago. Of those never heard, the plot comes first, and then
    /// the one with the most conditions.
    fn enqueue(&mut self, trigger: DialogueTrigger, view: PlayerView, content: &Content) {
        let pools = content.story.values().filter(|pool| pool.on == trigger);
        let exchanges = pools.flat_map(|pool| {
            let plot = content.plot_index(pool, view.hero_id());
            pool.exchanges.iter().enumerate().map(move |(index, exchange)| (Some(index) == plot, exchange))
        });
        let fitting = exchanges.filter(|(_, exchange)| {
            content.suits_hero(exchange, view.hero_id())
                && exchange.when.iter().all(|condition| holds(condition, view, &self.history))
        });
        let last_heard = |exchange: &Exchange| {
            let key = exchange.key();
            self.history.heard.iter().position(|heard| *heard == key)
        };
        let best = fitting.min_by_key(|&(is_plot, exchange)| {
            (last_heard(exchange), !is_plot, Reverse(exchange.when.len()))
        });
        let Some((_, exchange)) = best else { return };
        let is_boss_entrance = matches!(trigger, DialogueTrigger::Boss(_));
        let queued =
            QueuedExchange { key: exchange.key(), lines: exchange.lines.clone().into(), is_boss_entrance };
        if is_boss_entrance {
            self.queue.push_front(queued);
        } else {
            self.queue.push_back(queued);
        }
    }
}

fn holds(condition: &DialogueCondition, view: PlayerView, history: &StoryHistory) -> bool {
    let player = view.player();
    let killer = player.killer.as_ref();
    match condition {
        DialogueCondition::Wounded => player.health < 0.4 * player.attributes.max_health,
        DialogueCondition::Untouched => player.run_stats.hits_taken == 0,
        DialogueCondition::Befriended => player.companion.is_some(),
        DialogueCondition::Holding(weapon) => view.weapon_id() == weapon,
        DialogueCondition::In(realm) => view.floor().realm == *realm,
        DialogueCondition::KilledBy(enemy) => killer.is_some_and(|killer| killer.source_id == *enemy),
        DialogueCondition::KilledByHazard => {
            killer.is_some_and(|killer| matches!(killer.kind, ThreatKind::Hazard | ThreatKind::Fall))
        }
        DialogueCondition::KilledByOwnBomb => killer.is_some_and(|killer| killer.kind == ThreatKind::OwnBomb),
        DialogueCondition::LastKilledBy(enemy) => {
            match (view.content().enemies.get(enemy), &history.last_killer) {
                (Some(enemy), Some(last_killer)) => last_killer.starts_with(&format!("{}'s ", enemy.title)),
                _ => false,
            }
        }
        DialogueCondition::Deaths(count) => history.deaths >= *count,
        DialogueCondition::Playing(hero) => view.hero_id() == hero,
        DialogueCondition::HasWon => history.has_won,
    }
}
