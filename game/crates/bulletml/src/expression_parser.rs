//! Parses the text of a BulletML number, such as `3 + $rank * $1`.

use crate::{
    error::excerpt,
    expression::{Expression, Operator},
};

/// A part has 16 parameters at most, and one that fires a bullet needs two for the direction and the speed.
const MAX_PARAMETER: usize = 14;
/// This is how long a formula may be. It also limits how deeply expressions nest.
pub const MAX_LENGTH: usize = 1000;
/// From the loosest binding to the tightest.
const PRECEDENCE: [&[Operator]; 2] =
    [&[Operator::Add, Operator::Subtract], &[Operator::Multiply, Operator::Divide, Operator::Remainder]];

struct Parser<'a> {
    rest: &'a str,
}

pub fn parse(text: &str) -> Result<Expression, String> {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.len() > MAX_LENGTH {
        return Err(format!("the expression is longer than {MAX_LENGTH} characters; shorten it"));
    }
    let mut parser = Parser { rest: &text };
    let expression = parser.parse_binary(0)?;
    if parser.rest.is_empty() { Ok(expression) } else { Err(parser.expected("one of + - * / %")) }
}

impl<'a> Parser<'a> {
    /// Parses operands that are joined by the operators of one level of [`PRECEDENCE`].
    fn parse_binary(&mut self, level: usize) -> Result<Expression, String> {
        let Some(operators) = PRECEDENCE.get(level) else { return self.parse_operand() };
        let mut left = self.parse_binary(level + 1)?;
        while let Some(&operator) = operators.iter().find(|operator| self.take(operator.sign())) {
            let right = self.parse_binary(level + 1)?;
            if matches!(operator, Operator::Divide | Operator::Remainder) && right.number() == Some(0.0) {
                return Err("the expression divides by 0; divide by another number".to_owned());
            }
            left = Expression::binary(operator, left, right);
        }
        Ok(left)
    }

    fn parse_operand(&mut self) -> Result<Expression, String> {
        if self.take('-') {
            self.parse_operand().map(Expression::negated)
        } else if self.take('+') {
            self.parse_operand()
        } else if self.take('(') {
            let inner = self.parse_binary(0)?;
            if self.take(')') { Ok(inner) } else { Err(self.expected("`)`")) }
        } else if self.take('$') {
            self.parse_variable()
        } else {
            self.parse_number()
        }
    }

    fn parse_variable(&mut self) -> Result<Expression, String> {
        let name = self.take_word(self.rest.find(|next: char| !next.is_alphanumeric()));
        match (name, name.parse::<usize>()) {
            ("rank", _) => Ok(Expression::Rank),
            ("rand", _) => Ok(Expression::Random),
            (_, Ok(number @ 1..=MAX_PARAMETER)) => Ok(Expression::Parameter(number - 1)),
            _ => Err(format!(
                "`${}` is no variable; use $rank, $rand, or $1 to ${MAX_PARAMETER}",
                excerpt(name)
            )),
        }
    }

    fn parse_number(&mut self) -> Result<Expression, String> {
        if !self.rest.starts_with(|next: char| next.is_ascii_digit() || next == '.') {
            return Err(self.expected("a number, $rank, $rand or a parameter such as $1"));
        }
        let end = self.rest.char_indices().find(|&(offset, next)| {
            let is_exponent_sign = matches!(next, '+' | '-') && self.rest[..offset].ends_with(['e', 'E']);
            !next.is_alphanumeric() && next != '.' && !is_exponent_sign
        });
        let word = self.take_word(end.map(|(offset, _)| offset));
        match word.parse::<f64>() {
            Ok(number) if (number as f32).is_finite() => Ok(Expression::Number(number)),
            Ok(_) => Err(format!("`{}` is too large; use a smaller number", excerpt(word))),
            Err(_) => Err(format!("`{}` is not a number; write one such as 2 or 0.5", excerpt(word))),
        }
    }

    /// Consumes the text up to `end`, or all of it.
    fn take_word(&mut self, end: Option<usize>) -> &'a str {
        let (word, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest.trim_start();
        word
    }

    /// Consumes `wanted` if it comes next, and returns whether it did.
    fn take(&mut self, wanted: char) -> bool {
        let Some(rest) = self.rest.strip_prefix(wanted) else { return false };
        self.rest = rest.trim_start();
        true
    }

    /// The message for when `what` does not come next.
    fn expected(&self, what: &str) -> String {
        match self.rest {
            "" => format!("expected {what} at the end"),
            rest => format!("expected {what} at `{}`", excerpt(rest)),
        }
    }
}
