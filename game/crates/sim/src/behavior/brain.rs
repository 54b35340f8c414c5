//! Runs a behaviour tree. A brain is the tree's running state: one node for each of the tree's.

use super::{Act, Behavior, Orders, Senses, skills::Casting, steering::Errand};
use crate::{
    bullet::{PatternEmitter, Muzzle},
    content::Count,
    math::distance_xz,
    time::Ticks,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Brain {
    doing: Doing,
    /// When a cooldown ends. Like `last_choice`, it outlasts the node's runs.
    ready_at: Ticks,
    last_choice: Option<usize>,
    children: Vec<Brain>,
    /// For those who watch. No rule reads it.
    #[serde(skip)]
    activity: NodeStatus,
}

/// What a node of a running tree is doing, or how and when it last ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NodeStatus {
    #[default]
    Idle,
    Running,
    Succeeded(Ticks),
    Failed(Ticks),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
enum Doing {
    #[default]
    Nothing,
    Child {
        index: usize,
        rounds_left: u32,
    },
    Waiting(Ticks),
    Walking(Errand),
    Firing(PatternEmitter),
    Casting(Casting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Running,
    Succeeded,
    Failed,
}

impl Brain {
    pub fn new(tree: &Behavior) -> Self {
        let children = tree.children().unwrap_or_default().iter().map(Self::new).collect();
        Self {
            doing: Doing::Nothing,
            ready_at: Ticks(0),
            last_choice: None,
            children,
            activity: NodeStatus::Idle,
        }
    }

    pub fn report(&self, all: &mut Vec<NodeStatus>) {
        all.push(self.activity);
        self.children.iter().for_each(|child| child.report(all));
    }

    /// One tick of `node`, which must be the tree this brain was made for.
    pub fn think(&mut self, node: &Behavior, senses: &Senses, orders: &mut Orders) -> Status {
        let distance = distance_xz(senses.body.feet, senses.player);
        let status = match node {
            Behavior::Sequence(nodes) => self.in_order(nodes, Status::Succeeded, senses, orders),
            Behavior::Selector(nodes) => self.in_order(nodes, Status::Failed, senses, orders),
            Behavior::Random(nodes) => self.one_of(nodes, senses, orders),
            Behavior::Parallel(nodes) => self.at_once(nodes, senses, orders),
            Behavior::Repeat { times, children } => self.repeat(*times, children, senses, orders),
            Behavior::Cooldown { .. } if senses.now < self.ready_at => Status::Failed,
            Behavior::Cooldown { seconds, children } => {
                let status = self.in_order(children, Status::Succeeded, senses, orders);
                if status == Status::Succeeded {
                    self.ready_at = senses.now + Ticks::from_seconds(orders.dice.span(*seconds));
                }
                status
            }
            Behavior::CanSeePlayer => Status::of(senses.can_see_player()),
            Behavior::PlayerWithin(metres) => Status::of(distance <= *metres),
            Behavior::PlayerBeyond(metres) => Status::of(distance > *metres),
            Behavior::HealthBelow(share) => Status::of(senses.health_share < *share),
            Behavior::Wander(seconds) => {
                self.walk(*seconds, orders, |errand, orders| errand.wander(senses, orders))
            }
            Behavior::Strafe(seconds) => {
                self.walk(*seconds, orders, |errand, orders| errand.strafe(senses, orders))
            }
            Behavior::Approach { within, seconds } => {
                self.walk(*seconds, orders, |errand, orders| errand.approach(*within, senses, orders))
            }
            Behavior::KeepDistance { metres, seconds } => {
                self.walk(*seconds, orders, |errand, orders| errand.keep_distance(*metres, senses, orders))
            }
            Behavior::Wait(seconds) => match &mut self.doing {
                Doing::Waiting(left) => Status::until(left.count_down()),
                _ => self.begin(Doing::Waiting(Ticks::from_seconds(orders.dice.span(*seconds)))),
            },
            Behavior::Fire(pattern) => self.fire(pattern, senses, orders),
            Behavior::InRange => Status::of(distance <= senses.range && senses.can_see_player()),
            Behavior::Chase(seconds) => self.walk(*seconds, orders, |errand, orders| {
                Status::until(errand.approach(senses.range / 2.0, senses, orders) != Status::Running)
            }),
            skill => {
                let mut casting =
                    if let Doing::Casting(casting) = self.doing { casting } else { Casting::default() };
                let status = casting.advance(skill, senses, orders);
                self.doing = Doing::Casting(casting);
                status
            }
        };
        self.activity = match status {
            Status::Running => NodeStatus::Running,
            Status::Succeeded => NodeStatus::Succeeded(senses.now),
            Status::Failed => NodeStatus::Failed(senses.now),
        };
        if status != Status::Running {
            self.stop();
        }
        status
    }

    fn begin(&mut self, doing: Doing) -> Status {
        self.doing = doing;
        Status::Running
    }

    pub fn stop(&mut self) {
        self.doing = Doing::Nothing;
        if self.activity == NodeStatus::Running {
            self.activity = NodeStatus::Idle;
        }
        self.children.iter_mut().for_each(Self::stop);
    }

    /// Runs children in order for as long as they end with `carry_on`.
    fn in_order(
        &mut self,
        nodes: &[Behavior],
        carry_on: Status,
        senses: &Senses,
        orders: &mut Orders,
    ) -> Status {
        let (first, rounds_left) = match self.doing {
            Doing::Child { index, rounds_left } => (index, rounds_left),
            _ => (0, 0),
        };
        for (index, (child, node)) in self.children.iter_mut().zip(nodes).enumerate().skip(first) {
            let status = child.think(node, senses, orders);
            if status != carry_on {
                self.doing = Doing::Child { index, rounds_left };
                return status;
            }
        }
        carry_on
    }

    fn repeat(&mut self, times: Count, nodes: &[Behavior], senses: &Senses, orders: &mut Orders) -> Status {
        if matches!(self.doing, Doing::Nothing) {
            self.doing = Doing::Child { index: 0, rounds_left: orders.dice.count(times) };
        }
        match (self.in_order(nodes, Status::Succeeded, senses, orders), &self.doing) {
            // The next round waits for the next tick, so that no tree can spin in place.
            (Status::Succeeded, &Doing::Child { rounds_left: rounds @ 2.., .. }) => {
                self.begin(Doing::Child { index: 0, rounds_left: rounds - 1 })
            }
            (status, _) => status,
        }
    }

    fn one_of(&mut self, nodes: &[Behavior], senses: &Senses, orders: &mut Orders) -> Status {
        if matches!(self.doing, Doing::Nothing) {
            let fresh: Vec<usize> =
                (0..nodes.len()).filter(|&index| Some(index) != self.last_choice).collect();
            self.last_choice = orders.dice.pick(&fresh).copied().or(self.last_choice);
        }
        let Some(index) = self.last_choice else { return Status::Failed };
        self.doing = Doing::Child { index, rounds_left: 0 };
        self.children[index].think(&nodes[index], senses, orders)
    }

    fn at_once(&mut self, nodes: &[Behavior], senses: &Senses, orders: &mut Orders) -> Status {
        let mut statuses =
            self.children.iter_mut().zip(nodes).map(|(child, node)| child.think(node, senses, orders));
        let first = statuses.next().unwrap_or(Status::Failed);
        if first == Status::Running {
            statuses.for_each(drop);
        }
        first
    }

    fn walk(
        &mut self,
        seconds: crate::content::Span,
        orders: &mut Orders,
        step: impl FnOnce(&mut Errand, &mut Orders) -> Status,
    ) -> Status {
        let mut errand = match std::mem::take(&mut self.doing) {
            Doing::Walking(errand) => errand,
            _ => Errand::new(seconds, orders.dice),
        };
        let status = step(&mut errand, orders);
        self.doing = Doing::Walking(errand);
        status
    }

    fn fire(&mut self, pattern: &str, senses: &Senses, orders: &mut Orders) -> Status {
        let Doing::Firing(attack) = &mut self.doing else {
            if !senses.may_attack {
                return Status::Running;
            }
            orders.charge = orders.charge.max(f32::EPSILON);
            orders.acts.push(Act::WindUp(pattern.to_owned()));
            let attack = PatternEmitter::roll(&senses.content.patterns[pattern], senses.difficulty, orders.dice);
            return self.begin(Doing::Firing(attack));
        };
        let muzzle = Muzzle { from: senses.body.feet, target: senses.player, terrain: senses.terrain };
        if !(senses.is_rushed && attack.is_due()) {
            let first = orders.swarm.next_id();
            let fired = attack.advance(muzzle, orders.swarm, orders.dice);
            orders.acts.extend(fired.then(|| Act::Volley { pattern: pattern.to_owned(), first }));
        }
        orders.charge = orders.charge.max(attack.charge());
        Status::until(attack.is_over())
    }
}

impl Status {
    pub(super) fn of(holds: bool) -> Self {
        if holds { Self::Succeeded } else { Self::Failed }
    }

    pub(super) fn until(done: bool) -> Self {
        if done { Self::Succeeded } else { Self::Running }
    }
}
