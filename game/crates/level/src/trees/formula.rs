//! Parses and evaluates the arithmetic in a tree's rules: numbers, parameters, `+ - * /`, `<`, `>` and
//! `rand(low, high)`.

use ashroot_core::rng::Rng;

/// Longer text is refused, which also limits how deeply formulas nest.
const MAX_TEXT_LENGTH: usize = 1000;
/// The operators that stand between their operands, from the loosest binding to the tightest.
const PRECEDENCE: [[(char, Operator); 2]; 3] = [
    [('<', Operator::Less), ('>', Operator::Greater)],
    [('+', Operator::Add), ('-', Operator::Subtract)],
    [('*', Operator::Multiply), ('/', Operator::Divide)],
];

#[derive(Clone, Debug)]
pub(super) enum Formula {
    Number(f32),
    /// An index into the parameters of the rule's head.
    Parameter(usize),
    Binary(Operator, Box<[Formula; 2]>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Less,
    Greater,
    Random,
}

/// A recursive descent parser for the text of a rule. It skips white space.
pub(super) struct Parser<'a> {
    rest: &'a str,
    parameters: &'a [String],
}

impl Formula {
    /// Computes the value. A comparison gives 1 or 0, and a result that is not finite gives 0.
    pub fn evaluate(&self, parameters: &[f32], rng: &mut Rng) -> f32 {
        let value = match self {
            Self::Number(number) => *number,
            Self::Parameter(index) => parameters.get(*index).copied().unwrap_or_default(),
            Self::Binary(operator, operands) => {
                let left = operands[0].evaluate(parameters, rng);
                let right = operands[1].evaluate(parameters, rng);
                match operator {
                    Operator::Add => left + right,
                    Operator::Subtract => left - right,
                    Operator::Multiply => left * right,
                    Operator::Divide => left / right,
                    Operator::Less if left < right => 1.0,
                    Operator::Greater if left > right => 1.0,
                    Operator::Less | Operator::Greater => 0.0,
                    Operator::Random => rng.between(left, right),
                }
            }
        };
        if value.is_finite() { value } else { 0.0 }
    }
}

impl<'a> Parser<'a> {
    /// `parameters` are the names that formulas in the text may use.
    pub fn new(text: &'a str, parameters: &'a [String]) -> Result<Self, String> {
        if text.len() > MAX_TEXT_LENGTH {
            return Err(format!("is longer than {MAX_TEXT_LENGTH} characters"));
        }
        Ok(Self { rest: text, parameters })
    }

    /// Consumes the next character, if `is_wanted` accepts it.
    pub fn take_if(&mut self, is_wanted: impl Fn(char) -> bool) -> Option<char> {
        self.rest = self.rest.trim_start();
        let next = self.rest.chars().next().filter(|&next| is_wanted(next))?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    /// Parses a run of letters, digits, dots and underscores.
    pub fn parse_name(&mut self) -> Result<&'a str, String> {
        self.rest = self.rest.trim_start();
        let end = self.rest.find(|next: char| !next.is_alphanumeric() && next != '.' && next != '_');
        let (name, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        if name.is_empty() { Err(self.expected("a number or a name")) } else { Ok(name) }
    }

    /// Parses `(item, item, …)`. The list is empty if no bracket comes next.
    pub fn parse_list<T>(
        &mut self,
        parse_item: impl Fn(&mut Self) -> Result<T, String>,
    ) -> Result<Vec<T>, String> {
        let mut items = Vec::new();
        if !self.take('(') {
            return Ok(items);
        }
        loop {
            items.push(parse_item(self)?);
            if self.take(')') {
                return Ok(items);
            }
            if !self.take(',') {
                return Err(self.expected("`,` or `)`"));
            }
        }
    }

    pub fn parse_formula(&mut self) -> Result<Formula, String> {
        self.parse_binary(0)
    }

    /// Fails if any text is left, saying that `expected` should have been there.
    pub fn expect_end(&self, expected: &str) -> Result<(), String> {
        if self.rest.trim().is_empty() { Ok(()) } else { Err(self.expected(expected)) }
    }

    /// Consumes `wanted` if it comes next, and returns whether it did.
    fn take(&mut self, wanted: char) -> bool {
        self.take_if(|next| next == wanted).is_some()
    }

    /// Parses operands that are joined by the operators of one level of [`PRECEDENCE`].
    fn parse_binary(&mut self, level: usize) -> Result<Formula, String> {
        let Some(operators) = PRECEDENCE.get(level) else { return self.parse_operand() };
        let mut left = self.parse_binary(level + 1)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.take(*sign)) {
            let right = self.parse_binary(level + 1)?;
            left = Formula::Binary(operator, Box::new([left, right]));
        }
        Ok(left)
    }

    fn parse_operand(&mut self) -> Result<Formula, String> {
        if self.take('-') {
            let negated = self.parse_operand()?;
            return Ok(Formula::Binary(Operator::Subtract, Box::new([Formula::Number(0.0), negated])));
        }
        if self.take('(') {
            let inner = self.parse_formula()?;
            return if self.take(')') { Ok(inner) } else { Err(self.expected("`)`")) };
        }
        let name = self.parse_name()?;
        if name == "rand" {
            let values = self.parse_list(Self::parse_formula)?;
            let bounds = values.try_into().map_err(|_| "rand takes two values")?;
            return Ok(Formula::Binary(Operator::Random, bounds));
        }
        if let Some(index) = self.parameters.iter().position(|parameter| parameter == name) {
            return Ok(Formula::Parameter(index));
        }
        let number =
            name.parse().map_err(|_| format!("`{name}` is neither a number nor a parameter of the head"))?;
        Ok(Formula::Number(number))
    }

    /// The message for when `what` does not come next.
    fn expected(&self, what: &str) -> String {
        match self.rest.trim() {
            "" => format!("expected {what} at the end"),
            rest => format!("expected {what} at `{}`", rest.chars().take(16).collect::<String>()),
        }
    }
}
