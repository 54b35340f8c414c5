//! The arithmetic in a rule: numbers, parameters, `+ - * /`, `<`, `>` and `rand(low, high)`.

use ashroot_core::seed::Rng;

/// Longer rules are refused, which also bounds how deeply formulas nest.
const LONGEST_TEXT: usize = 1000;

#[derive(Clone, Debug)]
pub(super) enum Formula {
    Number(f32),
    Parameter(usize),
    /// An operator, or `r` for `rand`.
    Apply(char, Box<[Formula; 2]>),
}

/// Reads a rule's text from left to right.
pub(super) struct Reader<'a> {
    rest: &'a str,
    parameters: &'a [String],
}

impl Formula {
    /// Comparisons give 1 or 0. Anything that is not a finite number gives 0.
    pub fn value(&self, parameters: &[f32], dice: &mut Rng) -> f32 {
        let value = match self {
            Self::Number(number) => *number,
            Self::Parameter(index) => parameters.get(*index).copied().unwrap_or_default(),
            Self::Apply(operator, operands) => {
                let (a, b) = (operands[0].value(parameters, dice), operands[1].value(parameters, dice));
                match operator {
                    '+' => a + b,
                    '-' => a - b,
                    '*' => a * b,
                    '/' => a / b,
                    '<' => f32::from(a < b),
                    '>' => f32::from(a > b),
                    _ => dice.between(a, b),
                }
            }
        };
        if value.is_finite() { value } else { 0.0 }
    }
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, parameters: &'a [String]) -> Result<Self, String> {
        if text.len() > LONGEST_TEXT {
            return Err(format!("is longer than {LONGEST_TEXT} characters"));
        }
        Ok(Self { rest: text, parameters })
    }

    /// Takes the next character, if `wanted` likes it.
    pub fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        self.rest = self.rest.trim_start();
        let next = self.rest.chars().next().filter(|&next| wanted(next))?;
        self.rest = &self.rest[next.len_utf8()..];
        Some(next)
    }

    /// Takes a run of letters, digits, dots and underscores.
    pub fn name(&mut self) -> Result<&'a str, String> {
        self.rest = self.rest.trim_start();
        let end = self.rest.find(|c: char| !c.is_alphanumeric() && c != '.' && c != '_');
        let (name, rest) = self.rest.split_at(end.unwrap_or(self.rest.len()));
        self.rest = rest;
        if name.is_empty() { Err(self.expected("a number or a name")) } else { Ok(name) }
    }

    /// Takes `(item, item, …)` if it comes next.
    pub fn list<T>(&mut self, item: impl Fn(&mut Self) -> Result<T, String>) -> Result<Vec<T>, String> {
        let mut items = Vec::new();
        if self.take(|c| c == '(').is_some() {
            items.push(item(self)?);
            while self.take(|c| c == ',' || c == ')').ok_or_else(|| self.expected("`,` or `)`"))? == ',' {
                items.push(item(self)?);
            }
        }
        Ok(items)
    }

    pub fn formula(&mut self) -> Result<Formula, String> {
        self.operation(&["<>", "+-", "*/"])
    }

    pub fn end(&mut self, what: &str) -> Result<(), String> {
        if self.rest.trim().is_empty() { Ok(()) } else { Err(self.expected(what)) }
    }

    /// `levels` lists operators from the loosest binding to the tightest.
    fn operation(&mut self, levels: &[&str]) -> Result<Formula, String> {
        let Some((operators, tighter)) = levels.split_first() else { return self.operand() };
        let mut left = self.operation(tighter)?;
        while let Some(operator) = self.take(|c| operators.contains(c)) {
            left = Formula::Apply(operator, Box::new([left, self.operation(tighter)?]));
        }
        Ok(left)
    }

    fn operand(&mut self) -> Result<Formula, String> {
        if self.take(|c| c == '-').is_some() {
            return Ok(Formula::Apply('-', Box::new([Formula::Number(0.0), self.operand()?])));
        }
        if self.take(|c| c == '(').is_some() {
            let inner = self.formula()?;
            return self.take(|c| c == ')').map(|_| inner).ok_or_else(|| self.expected("`)`"));
        }
        let name = self.name()?;
        if name == "rand" {
            let bounds = self.list(Self::formula)?.try_into();
            return bounds
                .map(|bounds| Formula::Apply('r', bounds))
                .map_err(|_| "rand takes two values".to_owned());
        }
        (self.parameters.iter().position(|known| known == name).map(Formula::Parameter))
            .or(name.parse().ok().map(Formula::Number))
            .ok_or_else(|| format!("`{name}` is neither a number nor a parameter of the head"))
    }

    fn expected(&self, what: &str) -> String {
        match self.rest.trim() {
            "" => format!("expected {what} at the end"),
            rest => format!("expected {what} at `{}`", rest.chars().take(16).collect::<String>()),
        }
    }
}
