//! A place in a list of stages, with the loops and the parts that it is inside.

use super::firing::Evaluator;
use ashroot_content::{
    DirectionBase,
    program::{Address, Instruction, Program},
};
use ashroot_core::{math::Vec3, time::Ticks};
use serde::{Deserialize, Serialize};

/// A thread that is inside more parts than this at once ends.
const MAX_CALL_DEPTH: usize = 64;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Thread {
    /// The next instruction.
    address: Address,
    /// The age of its bullet or emitter at which it goes on.
    pub wake: Ticks,
    /// It is in a `Land` stage, and has to look for a solid in each tick.
    pub is_landing: bool,
    /// The heading and the speed that `Previous` refers to.
    pub previous_heading: Option<Vec3>,
    pub previous_speed: Option<f32>,
    /// The locals of each part that it is inside, and where those of the innermost begin.
    stack: Vec<f32>,
    base: u32,
    calls: Vec<Call>,
}

/// Where a thread goes on once a part is over.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Call {
    address: Address,
    base: u32,
}

impl Thread {
    /// `locals` are those that the stages at `address` can name.
    #[inline]
    pub fn new(address: Address, locals: &[f32], wake: Ticks) -> Self {
        Self {
            address,
            wake,
            is_landing: false,
            previous_heading: None,
            previous_speed: None,
            stack: locals.to_vec(),
            base: 0,
            calls: Vec::new(),
        }
    }

    #[inline]
    pub fn locals(&self) -> &[f32] {
        self.stack.get(self.base as usize..).unwrap_or_default()
    }

    /// Whether a direction from this base depends on where the target is.
    #[inline]
    pub fn aims_at_target(&self, base: DirectionBase) -> bool {
        base == DirectionBase::Player || (base == DirectionBase::Previous && self.previous_heading.is_none())
    }

    /// Follows loops, calls and returns up to the next instruction that does something else. There is none once the
    /// stages are over, or the budget is spent.
    #[inline]
    pub fn next<'a>(&mut self, program: &'a Program, evaluator: &mut Evaluator) -> Option<&'a Instruction> {
        while !evaluator.budget.is_spent() {
            evaluator.budget.spend(1);
            let instruction = program.instructions.get(self.address as usize)?;
            self.address += 1;
            match instruction {
                Instruction::BeginLoop { times, after } => {
                    let rounds = evaluator.evaluate(times, self.locals()).floor();
                    if rounds >= 1.0 {
                        self.stack.extend([0.0, rounds]);
                    } else {
                        self.address = *after;
                    }
                }
                Instruction::EndLoop { first } => {
                    let [round, rounds] = self.stack.last_chunk_mut()?;
                    *round += 1.0;
                    if round < rounds {
                        self.address = *first;
                    } else {
                        self.stack.truncate(self.stack.len() - 2);
                    }
                }
                Instruction::Call { part, arguments } => {
                    let base = self.stack.len();
                    evaluator.budget.spend(arguments.len() as u32 / 2);
                    for argument in arguments {
                        let value = evaluator.evaluate(argument, self.locals());
                        self.stack.push(value);
                    }
                    self.call(program, *program.parts.get(*part as usize)?, base)?;
                }
                Instruction::Return => {
                    let call = self.calls.pop()?;
                    self.stack.truncate(self.base as usize);
                    Call { address: self.address, base: self.base } = call;
                }
                _ => return Some(instruction),
            }
        }
        None
    }

    /// Goes through the stages at `address`, which have no parameters. None if they are nested too deeply.
    pub fn enter(&mut self, program: &Program, address: Address) -> Option<()> {
        self.call(program, address, self.stack.len())
    }

    /// Leaves the instructions up to `after` to a new thread.
    pub fn fork(&mut self, after: Address) -> Self {
        Self::new(std::mem::replace(&mut self.address, after), self.locals(), self.wake)
    }

    /// The arguments are on the stack from `base` on.
    fn call(&mut self, program: &Program, address: Address, base: usize) -> Option<()> {
        // A call at the end of a list takes the list's place, so a part can lead back to itself without limit.
        if matches!(program.instructions.get(self.address as usize), Some(Instruction::Return)) {
            self.stack.drain(base.min(self.base as usize)..base);
        } else if self.calls.len() < MAX_CALL_DEPTH {
            self.calls.push(Call { address: self.address, base: self.base });
            self.base = base as u32;
        } else {
            return None;
        }
        self.address = address;
        Some(())
    }
}
