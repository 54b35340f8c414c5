//! Ticks a behaviour tree, and keeps the state of its running nodes.

use super::{AiAction, AiInput, AiOutput, Status, movement::MoveTask, skills};
use crate::bullet::PatternEmitter;
use ashroot_content::{Behavior, program::Program};
use ashroot_core::{
    math::distance_xz,
    range::{Count, Span},
    time::Ticks,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The running state of one node of a tree, and of all the nodes under it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Brain {
    state: NodeState,
    /// When a `Cooldown` node can run again. Like `last_choice`, it outlasts the node's runs.
    ready_at: Ticks,
    /// The child that a `Random` node ran last.
    last_choice: Option<usize>,
    children: Vec<Brain>,
    /// For the editor to show. No rule reads it.
    #[serde(skip)]
    last_status: NodeStatus,
}

/// Whether a node is running, or else how and when it last ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NodeStatus {
    #[default]
    Idle,
    Running,
    Succeeded(Ticks),
    Failed(Ticks),
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
enum NodeState {
    #[default]
    Idle,
    RunningChild {
        index: usize,
        rounds_left: u32,
    },
    Waiting(Ticks),
    Walking(MoveTask),
    Firing(Box<PatternEmitter>),
    UsingSkill {
        age: Ticks,
    },
}

impl Brain {
    pub fn new(tree: &Behavior) -> Self {
        Self {
            state: NodeState::Idle,
            ready_at: Ticks(0),
            last_choice: None,
            children: tree.children().unwrap_or_default().iter().map(Self::new).collect(),
            last_status: NodeStatus::Idle,
        }
    }

    /// Whether it has the shape of a tree, which a brain that was read from a file may not.
    pub fn fits(&self, tree: &Behavior) -> bool {
        let nodes = tree.children().unwrap_or_default();
        self.children.len() == nodes.len()
            && self.last_choice.is_none_or(|index| index < nodes.len())
            && self.children.iter().zip(nodes).all(|(child, node)| child.fits(node))
    }

    /// Adds the status of each node to a list, parents before their children.
    pub fn collect_statuses(&self, statuses: &mut Vec<NodeStatus>) {
        statuses.push(self.last_status);
        for child in &self.children {
            child.collect_statuses(statuses);
        }
    }

    /// Visits each pattern that is being wound up or fired.
    pub fn for_each_emitter(&self, visit: &mut impl FnMut(&PatternEmitter)) {
        if let NodeState::Firing(emitter) = &self.state {
            visit(emitter);
        }
        self.children.iter().for_each(|child| child.for_each_emitter(visit));
    }

    /// Runs one tick of `node`, which must be the tree that this brain was made for.
    pub fn tick(&mut self, node: &Behavior, input: &AiInput, output: &mut AiOutput) -> Status {
        let status = self.run_node(node, input, output);
        self.last_status = match status {
            Status::Running => NodeStatus::Running,
            Status::Succeeded => NodeStatus::Succeeded(input.now),
            Status::Failed => NodeStatus::Failed(input.now),
        };
        if status != Status::Running {
            self.stop();
        }
        status
    }

    pub fn stop(&mut self) {
        self.state = NodeState::Idle;
        if self.last_status == NodeStatus::Running {
            self.last_status = NodeStatus::Idle;
        }
        self.children.iter_mut().for_each(Self::stop);
    }

    fn run_node(&mut self, node: &Behavior, input: &AiInput, output: &mut AiOutput) -> Status {
        let distance = distance_xz(input.body.feet, input.target);
        match node {
            Behavior::Sequence(nodes) => self.run_in_order(nodes, Status::Succeeded, input, output),
            Behavior::Selector(nodes) => self.run_in_order(nodes, Status::Failed, input, output),
            Behavior::Random(nodes) => self.run_random(nodes, input, output),
            Behavior::Parallel(nodes) => self.run_parallel(nodes, input, output),
            Behavior::Repeat { times, children } => self.run_repeat(*times, children, input, output),
            Behavior::Cooldown { seconds, children } => self.run_cooldown(*seconds, children, input, output),

            Behavior::CanSeePlayer => Status::success_if(input.can_see_target()),
            Behavior::PlayerWithin(metres) => Status::success_if(distance <= *metres),
            Behavior::PlayerBeyond(metres) => Status::success_if(distance > *metres),
            Behavior::InRange => Status::success_if(distance <= input.range && input.can_see_target()),
            Behavior::HealthBelow(fraction) => Status::success_if(input.health_fraction < *fraction),

            Behavior::Wait(seconds) => self.wait(*seconds, output),
            Behavior::Wander(seconds) => {
                self.walk(*seconds, output, |task, output| task.wander(input, output))
            }
            Behavior::Strafe(seconds) => {
                self.walk(*seconds, output, |task, output| task.strafe(input, output))
            }
            Behavior::Chase(seconds) => self.walk(*seconds, output, |task, output| task.chase(input, output)),
            Behavior::Approach { within, seconds } => {
                self.walk(*seconds, output, |task, output| task.approach(*within, input, output))
            }
            Behavior::KeepDistance { metres, seconds } => {
                self.walk(*seconds, output, |task, output| task.keep_distance(*metres, input, output))
            }

            Behavior::PlayerAbove(metres) => {
                Status::success_if(input.target.y - input.body.feet.y >= *metres)
            }
            Behavior::PlayerBelow(metres) => {
                Status::success_if(input.body.feet.y - input.target.y >= *metres)
            }
            Behavior::Perch(seconds) => self.walk(*seconds, output, |task, output| task.perch(input, output)),
            Behavior::Leap(metres) => skills::leap(*metres, self.count_skill_tick(), input, output),
            Behavior::LeapTo(points) => skills::leap_to(points, self.count_skill_tick(), input, output),
            Behavior::BurrowTo(points) => skills::burrow_to(points, self.count_skill_tick(), input, output),
            Behavior::Altitude(metres) => skills::set_altitude(*metres, output),
            Behavior::Fire(pattern) => self.fire(pattern, input, output),
            Behavior::Lob(lob) => {
                self.attack(input, output, |age, output| skills::lob(lob, age, input, output))
            }
            Behavior::Laser(laser) => {
                self.channel(input, output, |output| skills::start_laser(laser, input, output))
            }
            Behavior::PatrolLaser(laser) => {
                self.channel(input, output, |output| skills::start_patrol_laser(laser, input, output))
            }
            Behavior::Rush(rush) => {
                self.channel(input, output, |output| skills::start_rush(rush, input, output))
            }
            Behavior::Quake(quake) => {
                self.channel(input, output, |output| skills::start_quake(quake, input, output))
            }

            Behavior::Shield { health, seconds } => skills::raise_shield(*health, *seconds, output),
            Behavior::HealAlly(health) => skills::heal_ally(*health, input, output),
            Behavior::Summon { enemy, count } => skills::summon(enemy, *count, input, output),
            Behavior::Regenerate { share, seconds } => {
                skills::regenerate(*share, *seconds, self.count_skill_tick(), input, output)
            }
        }
    }

    /// Runs the children in order, for as long as they end with `go_on_after`.
    fn run_in_order(
        &mut self,
        nodes: &[Behavior],
        go_on_after: Status,
        input: &AiInput,
        output: &mut AiOutput,
    ) -> Status {
        let (first, rounds_left) = match self.state {
            NodeState::RunningChild { index, rounds_left } => (index, rounds_left),
            _ => (0, 0),
        };
        for (index, (child, node)) in self.children.iter_mut().zip(nodes).enumerate().skip(first) {
            let status = child.tick(node, input, output);
            if status != go_on_after {
                self.state = NodeState::RunningChild { index, rounds_left };
                return status;
            }
        }
        go_on_after
    }

    fn run_repeat(
        &mut self,
        times: Count,
        nodes: &[Behavior],
        input: &AiInput,
        output: &mut AiOutput,
    ) -> Status {
        if matches!(self.state, NodeState::Idle) {
            self.state = NodeState::RunningChild { index: 0, rounds_left: output.rng.count(times) };
        }
        let status = self.run_in_order(nodes, Status::Succeeded, input, output);
        if status == Status::Succeeded
            && let NodeState::RunningChild { rounds_left: rounds_left @ 2.., .. } = self.state
        {
            // The next round waits for the next tick, so that no tree can loop for ever within one.
            self.state = NodeState::RunningChild { index: 0, rounds_left: rounds_left - 1 };
            return Status::Running;
        }
        status
    }

    fn run_cooldown(
        &mut self,
        seconds: Span,
        nodes: &[Behavior],
        input: &AiInput,
        output: &mut AiOutput,
    ) -> Status {
        if input.now < self.ready_at {
            return Status::Failed;
        }
        let status = self.run_in_order(nodes, Status::Succeeded, input, output);
        if status == Status::Succeeded {
            self.ready_at = input.now + Ticks::from_seconds(output.rng.span(seconds));
        }
        status
    }

    fn run_random(&mut self, nodes: &[Behavior], input: &AiInput, output: &mut AiOutput) -> Status {
        if matches!(self.state, NodeState::Idle) {
            let others: Vec<usize> =
                (0..nodes.len()).filter(|&index| Some(index) != self.last_choice).collect();
            self.last_choice = output.rng.pick(&others).copied().or(self.last_choice);
        }
        let Some(index) = self.last_choice else { return Status::Failed };
        self.state = NodeState::RunningChild { index, rounds_left: 0 };
        self.children[index].tick(&nodes[index], input, output)
    }

    /// The first child decides the status. The others run only for as long as it does.
    fn run_parallel(&mut self, nodes: &[Behavior], input: &AiInput, output: &mut AiOutput) -> Status {
        let mut children = self.children.iter_mut().zip(nodes);
        let Some((first, first_node)) = children.next() else { return Status::Failed };
        let status = first.tick(first_node, input, output);
        if status == Status::Running {
            for (child, node) in children {
                child.tick(node, input, output);
            }
        }
        status
    }

    fn wait(&mut self, seconds: Span, output: &mut AiOutput) -> Status {
        if let NodeState::Waiting(timer) = &mut self.state {
            return Status::running_until(timer.count_down());
        }
        self.state = NodeState::Waiting(Ticks::from_seconds(output.rng.span(seconds)));
        Status::Running
    }

    fn walk(
        &mut self,
        seconds: Span,
        output: &mut AiOutput,
        step: impl FnOnce(&mut MoveTask, &mut AiOutput) -> Status,
    ) -> Status {
        let mut task = match std::mem::take(&mut self.state) {
            NodeState::Walking(task) => task,
            _ => MoveTask::new(seconds, output.rng),
        };
        let status = step(&mut task, output);
        self.state = NodeState::Walking(task);
        status
    }

    fn fire(&mut self, pattern: &str, input: &AiInput, output: &mut AiOutput) -> Status {
        let NodeState::Firing(emitter) = &mut self.state else {
            output.wants_turn |= !input.may_attack;
            if input.may_attack {
                output.wind_up = output.wind_up.max(f32::EPSILON);
                output.actions.push(AiAction::WindUp { pattern: pattern.to_owned() });
                let program = Arc::new(Program::new(pattern, &input.content.patterns));
                let distance = distance_xz(input.body.feet, input.target);
                let emitter = Box::new(PatternEmitter::new(program, input.firing, distance, output.rng));
                self.state = NodeState::Firing(emitter);
            }
            return Status::Running;
        };
        let is_point_blank = emitter.may_fire_next_tick() && input.is_point_blank();
        if is_point_blank && !is_channelling(input, output) {
            skills::start_stomp(input, output);
        }
        let holds_fire = is_point_blank || (input.is_target_closing_in && emitter.may_fire_next_tick());
        if !holds_fire
            && emitter.advance(&input.shooter, input.target, input.collision, output.bullets, output.rng)
        {
            output.actions.push(AiAction::Volley { pattern: pattern.to_owned() });
        }
        output.wind_up = output.wind_up.max(emitter.wind_up_progress());
        Status::running_until(emitter.is_over())
    }

    /// Runs a tick of a special attack, which first waits until the enemy is free and it is its turn.
    fn attack(
        &mut self,
        input: &AiInput,
        output: &mut AiOutput,
        step: impl FnOnce(Ticks, &mut AiOutput) -> Status,
    ) -> Status {
        let has_started = matches!(self.state, NodeState::UsingSkill { age } if age > Ticks(0));
        if !has_started && (is_channelling(input, output) || !input.may_attack) {
            output.wants_turn |= !input.may_attack;
            return Status::Running;
        }
        step(self.count_skill_tick(), output)
    }

    /// Starts a special attack that the enemy has to keep going, and runs until it is over.
    fn channel(
        &mut self,
        input: &AiInput,
        output: &mut AiOutput,
        start: impl FnOnce(&mut AiOutput),
    ) -> Status {
        self.attack(input, output, |age, output| {
            if age == Ticks(0) {
                start(output);
                return Status::Running;
            }
            Status::running_until(!is_channelling(input, output))
        })
    }

    /// Returns for how many ticks the node's skill has run before this one.
    fn count_skill_tick(&mut self) -> Ticks {
        let age = if let NodeState::UsingSkill { age } = self.state { age } else { Ticks(0) };
        self.state = NodeState::UsingSkill { age: age + Ticks(1) };
        age
    }
}

fn is_channelling(input: &AiInput, output: &AiOutput) -> bool {
    output.special_attacks.channelled_by(input.id).next().is_some()
}
