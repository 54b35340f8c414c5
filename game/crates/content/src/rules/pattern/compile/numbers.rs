//! Compiles numbers and formulas, each with the bounds that its field declares.

use super::Compiler;
use crate::{
    rules::pattern::{FormulaCount, FormulaSpan, FormulaText, program::Number},
    validator::{REVERSED_RANGE, number_error},
};
use ashroot_core::formula::{Formula, Function, Operator};
use fyrox_core::reflect::Reflect;

/// The bounds of a field that declares none, such as an angle.
pub(super) const WIDEST_BOUNDS: (f64, f64) = (-1e9, 1e9);
/// This many steps of a formula take about as long as an instruction.
const STEPS_PER_INSTRUCTION: u32 = 8;
/// A sine, a cosine or a remainder takes about as long as this many steps.
const SLOW_STEPS: u32 = 16;

impl Compiler<'_> {
    /// Compiles a field of `owner`, whose own path is `path`.
    pub(super) fn number(&mut self, owner: &dyn Reflect, field: &FormulaText, path: &str) -> Number {
        let (name, bounds) = name_and_bounds(owner, field);
        self.parse(field, bounds, || format!("{path}.{name}"))
    }

    pub(super) fn span(&mut self, owner: &dyn Reflect, field: &FormulaSpan, path: &str) -> [Number; 2] {
        self.range([&field.min, &field.max], name_and_bounds(owner, field), path)
    }

    pub(super) fn count(&mut self, owner: &dyn Reflect, field: &FormulaCount, path: &str) -> [Number; 2] {
        let (name, bounds) = name_and_bounds(owner, field);
        for (end, text) in [("min", &field.min), ("max", &field.max)] {
            if text.number().is_some_and(|number| number.fract().abs() > 0.0) {
                self.error(
                    format!("{path}.{name}.{end}"),
                    format!("{end} must be a whole number, without a point"),
                );
            }
        }
        self.range([&field.min, &field.max], (name, bounds), path)
    }

    fn range(
        &mut self,
        [min, max]: [&FormulaText; 2],
        (name, bounds): (String, (f64, f64)),
        path: &str,
    ) -> [Number; 2] {
        if min.number().zip(max.number()).is_some_and(|(min, max)| min > max) {
            self.error(format!("{path}.{name}"), REVERSED_RANGE.to_owned());
        }
        [("min", min), ("max", max)]
            .map(|(end, text)| self.parse(text, bounds, || format!("{path}.{name}.{end}")))
    }

    pub(super) fn parse(
        &mut self,
        text: &FormulaText,
        bounds: (f64, f64),
        path: impl Fn() -> String,
    ) -> Number {
        let parsed = match text {
            FormulaText::Number(number) => {
                number_error(*number, Some(bounds)).map_or(Ok(Formula::Number(*number)), Err)
            }
            FormulaText::Text(text) => Formula::parse(text, &self.names),
        };
        let formula = parsed.unwrap_or_else(|message| {
            self.error(path(), message);
            Formula::Number(0.0)
        });
        let cost = steps_of(&formula) / STEPS_PER_INSTRUCTION;
        Number { formula, min: bounds.0 as f32, max: bounds.1 as f32, cost }
    }
}

/// The work of evaluating a formula, where a number or an addition is one step.
fn steps_of(formula: &Formula) -> u32 {
    match formula {
        Formula::Number(_) | Formula::Variable(_) => 1,
        Formula::Unary(function, operand) => {
            let own = if matches!(function, Function::Sine | Function::Cosine) { SLOW_STEPS } else { 1 };
            own + steps_of(operand)
        }
        Formula::Binary(operator, operands) => {
            let own = if matches!(operator, Operator::Remainder) { SLOW_STEPS } else { 1 };
            own + steps_of(&operands[0]) + steps_of(&operands[1])
        }
    }
}

/// The name of the field of `owner` that `field` points to, and the bounds that its attribute declares.
fn name_and_bounds<T>(owner: &dyn Reflect, field: &T) -> (String, (f64, f64)) {
    let mut found = (String::new(), WIDEST_BOUNDS);
    owner.fields_ref(&mut |fields| {
        if let Some(known) = fields.iter().find(|known| std::ptr::addr_eq(known.value, field)) {
            found.0 = crate::validator::field_name(known.name);
            found.1 = known.min_value.zip(known.max_value).unwrap_or(WIDEST_BOUNDS);
        }
    });
    found
}
