//! What a BulletML file says, in its own terms: frames, pixels and clockwise degrees.

use crate::expression::Expression;
use std::collections::BTreeMap;

#[derive(Default)]
pub struct Document {
    /// The player is to the left of the enemy, and not below it.
    pub is_horizontal: bool,
    /// Indices into `actions` of those that the emitter runs.
    pub tops: Vec<usize>,
    pub actions: Definitions<Vec<Step>>,
    pub fires: Definitions<Fire>,
    pub bullets: Definitions<Bullet>,
}

/// All the elements of one kind, whether or not they have a label.
pub struct Definitions<T> {
    pub list: Vec<Definition<T>>,
    /// Indices into `list`. Of two elements with the same label, the later one counts.
    pub by_label: BTreeMap<String, usize>,
}

pub struct Definition<T> {
    pub label: Option<String>,
    pub line: usize,
    /// The number of the highest parameter that is used anywhere inside the element.
    pub parameter_count: usize,
    pub body: T,
}

/// An action, a fire or a bullet, at the place where it is used.
pub enum Reference {
    /// It is written in that place. This is its index among the definitions.
    Inline(usize),
    Labelled {
        label: String,
        arguments: Vec<Expression>,
        line: usize,
    },
}

/// One element of an action.
pub enum Step {
    Action(Reference),
    Fire(Reference),
    Repeat { times: Expression, actions: Vec<Reference> },
    Wait(Expression),
    ChangeDirection { direction: Amount, term: Expression },
    ChangeSpeed { speed: Amount, term: Expression },
    Accel { horizontal: Option<Amount>, vertical: Option<Amount>, term: Expression },
    Vanish,
}

pub struct Fire {
    pub launch: Launch,
    pub bullet: Reference,
}

pub struct Bullet {
    pub launch: Launch,
    pub actions: Vec<Reference>,
    /// The number of the highest parameter that the actions use.
    pub action_parameter_count: usize,
}

/// The direction and the speed that a fire or a bullet gives.
pub struct Launch {
    pub direction: Option<Amount>,
    pub speed: Option<Amount>,
}

/// A direction or a speed.
#[derive(Clone)]
pub struct Amount {
    pub kind: AmountKind,
    pub value: Expression,
}

/// The `type` of a direction or a speed. Only a direction can be `Aim`.
#[derive(Clone, Copy, PartialEq)]
pub enum AmountKind {
    Aim,
    Absolute,
    Relative,
    Sequence,
}

impl<T> Default for Definitions<T> {
    fn default() -> Self {
        Self { list: Vec::new(), by_label: BTreeMap::new() }
    }
}

impl<T> Definitions<T> {
    /// Returns its index.
    pub fn add(&mut self, definition: Definition<T>) -> usize {
        let index = self.list.len();
        self.by_label.extend(definition.label.clone().map(|label| (label, index)));
        self.list.push(definition);
        index
    }
}

impl Launch {
    /// The same launch, with each value changed.
    pub fn map(&self, mut change: impl FnMut(&Expression) -> Expression) -> Self {
        let [direction, speed] = [&self.direction, &self.speed].map(|amount| {
            amount.as_ref().map(|amount| Amount { kind: amount.kind, value: change(&amount.value) })
        });
        Self { direction, speed }
    }

    pub fn values(&self) -> impl Iterator<Item = &Expression> {
        self.direction.iter().chain(&self.speed).map(|amount| &amount.value)
    }
}
