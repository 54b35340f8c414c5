//! The arithmetic of BulletML, and how it is simplified and written as a pattern's formula.

use std::fmt;

/// Angles and speeds are rounded to this many digits.
const SIGNIFICANT_DIGITS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(f64),
    Rank,
    /// From 0 to 1, and rolled anew each time.
    Random,
    /// `$1` has the index 0.
    Parameter(usize),
    Negated(Box<Expression>),
    Floor(Box<Expression>),
    AtLeastOne(Box<Expression>),
    Binary(Operator, Box<[Expression; 2]>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

use Expression::*;
use Operator::*;

impl Expression {
    /// Works the result out if both operands are numbers.
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        match (operator, left, right) {
            (_, Number(left), Number(right)) if operator.apply(left, right).is_finite() => {
                Number(operator.apply(left, right))
            }
            (Add | Subtract, other, Number(0.0)) | (Add, Number(0.0), other) => other,
            (Multiply | Divide, other, Number(1.0)) | (Multiply, Number(1.0), other) => other,
            (Subtract, left, Negated(right)) => Self::binary(Add, left, *right),
            (_, left, right) => Binary(operator, Box::new([left, right])),
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Number(number) => Number(0.0 - number),
            Negated(operand) => *operand,
            other => Negated(Box::new(other)),
        }
    }

    pub fn floor(self) -> Self {
        self.number().map_or_else(|| Floor(Box::new(self)), |number| Number(number.floor()))
    }

    pub fn at_least_one(self) -> Self {
        match self {
            Number(number) => Number(number.max(1.0)),
            other if other.bounds().is_some_and(|(low, _)| low >= 1.0) => other,
            other => AtLeastOne(Box::new(other)),
        }
    }

    /// Keeps a plain number within bounds. Play does that for a formula.
    pub fn clamped(self, min: f64, max: f64) -> Self {
        self.number().map_or(self, |number| Number(number.clamp(min, max)))
    }

    pub fn number(&self) -> Option<f64> {
        if let Number(number) = self { Some(*number) } else { None }
    }

    /// How many of its parts `is_wanted` accepts.
    pub fn count(&self, is_wanted: &impl Fn(&Self) -> bool) -> usize {
        usize::from(is_wanted(self))
            + self.operands().iter().map(|inner| inner.count(is_wanted)).sum::<usize>()
    }

    /// The number of the highest parameter in it, or 0.
    pub fn parameter_count(&self) -> usize {
        match self {
            Parameter(index) => index + 1,
            _ => self.operands().iter().map(Self::parameter_count).max().unwrap_or(0),
        }
    }

    /// Puts the arguments in the place of the parameters.
    pub fn with_arguments(&self, arguments: &[Self]) -> Self {
        let fill = |inner: &Self| inner.with_arguments(arguments);
        match self {
            Parameter(index) => arguments.get(*index).unwrap_or(self).clone(),
            Negated(operand) => fill(operand).negated(),
            Floor(operand) => fill(operand).floor(),
            AtLeastOne(operand) => fill(operand).at_least_one(),
            Binary(operator, operands) => Self::binary(*operator, fill(&operands[0]), fill(&operands[1])),
            Number(_) | Rank | Random => self.clone(),
        }
    }

    /// The expression times `factor`, multiplied out and rounded. `adjust` changes the constant term.
    pub fn scaled(&self, factor: f64, adjust: impl Fn(f64) -> f64) -> Self {
        let mut constant = 0.0;
        let mut terms = Vec::new();
        self.add_terms(factor, &mut constant, &mut terms);
        terms.into_iter().fold(Number(round(adjust(constant))), |sum, (factor, term)| {
            let term = Self::binary(Multiply, term.clone(), Number(round(factor.abs())));
            match (sum, factor < 0.0) {
                (Number(0.0), true) => term.negated(),
                (sum, true) => Self::binary(Subtract, sum, term),
                (sum, false) => Self::binary(Add, sum, term),
            }
        })
    }

    fn add_terms<'a>(&'a self, factor: f64, constant: &mut f64, terms: &mut Vec<(f64, &'a Self)>) {
        match (self, self.operands()) {
            _ if factor == 0.0 => {}
            (Number(number), _) => *constant += number * factor,
            (Negated(operand), _) => operand.add_terms(-factor, constant, terms),
            (Binary(operator @ (Add | Subtract), _), [left, right]) => {
                left.add_terms(factor, constant, terms);
                right.add_terms(operator.apply(0.0, factor), constant, terms);
            }
            (Binary(Multiply, _), [Number(number), other] | [other, Number(number)]) => {
                other.add_terms(factor * number, constant, terms)
            }
            (Binary(Divide, _), [other, Number(number)]) if *number != 0.0 => {
                other.add_terms(factor / number, constant, terms)
            }
            _ => terms.push((factor, self)),
        }
    }

    /// The least and the most that it can be, where that is easy to tell.
    fn bounds(&self) -> Option<(f64, f64)> {
        match self {
            Number(number) => Some((*number, *number)),
            Rank | Random => Some((0.0, 1.0)),
            Binary(operator, operands) => {
                let (left, right) = (operands[0].bounds()?, operands[1].bounds()?);
                if *operator == Remainder || (*operator == Divide && right.0 * right.1 <= 0.0) {
                    return None;
                }
                let corners = [(left.0, right.0), (left.0, right.1), (left.1, right.0), (left.1, right.1)];
                let values = corners.map(|(left, right)| operator.apply(left, right));
                values.into_iter().reduce(f64::min).zip(values.into_iter().reduce(f64::max))
            }
            _ => None,
        }
    }

    fn operands(&self) -> &[Self] {
        match self {
            Negated(operand) | Floor(operand) | AtLeastOne(operand) => std::slice::from_ref(operand),
            Binary(_, operands) => &operands[..],
            Number(_) | Rank | Random | Parameter(_) => &[],
        }
    }

    /// How tightly it holds together without brackets.
    fn precedence(&self) -> u8 {
        match self {
            Binary(Add | Subtract, _) => 0,
            Binary(..) | Negated(_) => 1,
            _ => 2,
        }
    }

    fn write_operand(&self, f: &mut fmt::Formatter, precedence: u8) -> fmt::Result {
        if self.precedence() < precedence { write!(f, "({self})") } else { write!(f, "{self}") }
    }
}

impl Operator {
    pub fn sign(self) -> char {
        match self {
            Add => '+',
            Subtract => '-',
            Multiply => '*',
            Divide => '/',
            Remainder => '%',
        }
    }

    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Add => left + right,
            Subtract => left - right,
            Multiply => left * right,
            Divide => left / right,
            Remainder => left % right,
        }
    }
}

/// Writes it as a formula of a pattern.
impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            // Adding 0 takes the sign off a negative zero.
            Number(number) => write!(f, "{}", *number as f32 + 0.0),
            Rank => f.write_str("rank"),
            Random => f.write_str("rand(0, 1)"),
            Parameter(index) => write!(f, "p{}", index + 1),
            Negated(operand) => f.write_str("-").and_then(|()| operand.write_operand(f, 1)),
            Floor(operand) => write!(f, "floor({operand})"),
            AtLeastOne(operand) => write!(f, "max(1, {operand})"),
            Binary(operator, operands) => match (operator, &**operands) {
                (Multiply, [Random, high @ Number(0.0..)]) => write!(f, "rand(0, {high})"),
                (_, [left, right]) => {
                    left.write_operand(f, self.precedence())?;
                    write!(f, " {} ", operator.sign())?;
                    right.write_operand(f, self.precedence() + 1)
                }
            },
        }
    }
}

fn round(number: f64) -> f64 {
    format!("{number:.*e}", SIGNIFICANT_DIGITS - 1).parse().unwrap_or(number)
}
