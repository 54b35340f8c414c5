//! Parses and evaluates the arithmetic in trees' rules and in bullet patterns.

/// Longer text is refused, which also limits how deeply formulas nest.
const MAX_TEXT_LENGTH: usize = 1000;
/// The operators that stand between their operands, from the loosest binding to the tightest.
const PRECEDENCE: [&[(char, Operator)]; 3] = [
    &[('<', Operator::Less), ('>', Operator::Greater)],
    &[('+', Operator::Add), ('-', Operator::Subtract)],
    &[('*', Operator::Multiply), ('/', Operator::Divide), ('%', Operator::Remainder)],
];
const FUNCTIONS_OF_TWO: [(&str, Operator); 3] =
    [("rand", Operator::Random), ("min", Operator::Min), ("max", Operator::Max)];
const FUNCTIONS_OF_ONE: [(&str, Function); 5] = [
    ("sin", Function::Sine),
    ("cos", Function::Cosine),
    ("abs", Function::Absolute),
    ("floor", Function::Floor),
    ("sqrt", Function::SquareRoot),
];

#[derive(Clone, Debug)]
pub enum Formula {
    Number(f32),
    /// An index into the names that the parser was given.
    Variable(usize),
    Unary(Function, Box<Formula>),
    Binary(Operator, Box<[Formula; 2]>),
}

/// Angles are in degrees.
#[derive(Clone, Copy, Debug)]
pub enum Function {
    Sine,
    Cosine,
    Absolute,
    Floor,
    SquareRoot,
}

#[derive(Clone, Copy, Debug)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Less,
    Greater,
    AtMost,
    AtLeast,
    Min,
    Max,
    Random,
}

/// Where a formula gets its variables and its random numbers.
pub trait Scope {
    fn variable(&self, index: usize) -> f32;
    fn random(&mut self, low: f32, high: f32) -> f32;
}

/// A recursive descent parser for formulas, and for text that holds them. It skips white space.
pub struct Parser<'a> {
    rest: &'a str,
    names: &'a [String],
}

impl Formula {
    /// Parses a text that is one formula, which may use the variables `names`.
    pub fn parse(text: &str, names: &[String]) -> Result<Self, String> {
        let mut parser = Parser::new(text, names)?;
        let formula = parser.parse_formula()?;
        parser.expect_end("an operator")?;
        Ok(formula)
    }

    /// Computes the value. A comparison gives 1 or 0, and a result that is not finite gives 0.
    pub fn evaluate(&self, scope: &mut impl Scope) -> f32 {
        let value = match self {
            Self::Number(number) => *number,
            Self::Variable(index) => scope.variable(*index),
            Self::Unary(function, operand) => function.apply(operand.evaluate(scope)),
            Self::Binary(operator, operands) => {
                let left = operands[0].evaluate(scope);
                let right = operands[1].evaluate(scope);
                match operator {
                    Operator::Add => left + right,
                    Operator::Subtract => left - right,
                    Operator::Multiply => left * right,
                    Operator::Divide => left / right,
                    Operator::Remainder => libm::fmodf(left, right),
                    Operator::Less => f32::from(left < right),
                    Operator::Greater => f32::from(left > right),
                    Operator::AtMost => f32::from(left <= right),
                    Operator::AtLeast => f32::from(left >= right),
                    Operator::Min => libm::fminf(left, right),
                    Operator::Max => libm::fmaxf(left, right),
                    Operator::Random => scope.random(left, right),
                }
            }
        };
        if value.is_finite() { value } else { 0.0 }
    }

    /// Whether a text can be the name of a variable.
    pub fn is_valid_name(name: &str) -> bool {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|next| next.is_alphanumeric() || next == '_')
    }
}

impl Function {
    fn apply(self, value: f32) -> f32 {
        match self {
            Self::Sine => libm::sinf(value.to_radians()),
            Self::Cosine => libm::cosf(value.to_radians()),
            Self::Absolute => value.abs(),
            Self::Floor => value.floor(),
            Self::SquareRoot => value.sqrt(),
        }
    }
}

impl<'a> Parser<'a> {
    /// `names` are the variables that formulas in the text may use.
    pub fn new(text: &'a str, names: &'a [String]) -> Result<Self, String> {
        if text.len() > MAX_TEXT_LENGTH {
            return Err(format!("the text is longer than {MAX_TEXT_LENGTH} characters"));
        }
        Ok(Self { rest: text, names })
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
            let operator = match operator {
                Operator::Less if self.take('=') => Operator::AtMost,
                Operator::Greater if self.take('=') => Operator::AtLeast,
                _ => operator,
            };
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
        // A later name hides an earlier one, and a variable hides a function.
        if let Some(index) = self.names.iter().rposition(|known| known == name) {
            return Ok(Formula::Variable(index));
        }
        if let Some(&(_, operator)) = FUNCTIONS_OF_TWO.iter().find(|(known, _)| *known == name) {
            let operands = self.parse_list(Self::parse_formula)?.try_into();
            let operands = operands.map_err(|_| format!("{name} takes two values, as in {name}(0, 1)"))?;
            return Ok(Formula::Binary(operator, operands));
        }
        if let Some(&(_, function)) = FUNCTIONS_OF_ONE.iter().find(|(known, _)| *known == name) {
            let operands = self.parse_list(Self::parse_formula)?.try_into();
            let [operand] = operands.map_err(|_| format!("{name} takes one value, as in {name}(1)"))?;
            return Ok(Formula::Unary(function, Box::new(operand)));
        }
        name.parse().map(Formula::Number).map_err(|_| self.unknown(name))
    }

    fn unknown(&self, name: &str) -> String {
        let mut names: Vec<&str> = self.names.iter().map(String::as_str).collect();
        names.retain(|name| Formula::is_valid_name(name));
        names.dedup();
        match names.join(", ") {
            names if names.is_empty() => format!("`{name}` is not a number, and there are no variables here"),
            names => format!("`{name}` is neither a number nor one of the variables here: {names}"),
        }
    }

    /// The message for when `what` does not come next.
    fn expected(&self, what: &str) -> String {
        match self.rest.trim() {
            "" => format!("expected {what} at the end"),
            rest => format!("expected {what} at `{}`", rest.chars().take(16).collect::<String>()),
        }
    }
}
