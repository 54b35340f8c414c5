//! The L-system of a tree style: parses its words and rules, and rewrites the words.
//!
//! A word is a list of symbols. In each generation, every symbol is replaced by the body of one rule, which is drawn
//! by weight from the rules that have the symbol as their head and whose condition holds.

use ashroot_content::Rule;
use ashroot_core::formula::{Formula, Parser, Scope};
use ashroot_core::rng::Rng;

/// A word may grow to this many symbols.
const MAX_WORD_LENGTH: usize = 20_000;
/// Rewriting a word may try this many characters of rules, so that no style takes long to grow.
const MAX_COST: usize = 5_000_000;
const MAX_RULES: usize = 64;
/// The symbols that the turtle obeys. Each takes one value.
const TURTLE_COMMANDS: &str = "FL+-&^/";

/// The path of the field of a style that is wrong, and a message that says why.
pub(super) type StyleError = (String, String);

/// A symbol with its values: parameter names in a rule's head, formulas in its body, and numbers in a rewritten word.
#[derive(Clone, Debug)]
pub(super) struct Symbol<T> {
    pub letter: char,
    pub values: Vec<T>,
}

/// The rules of an L-system, parsed.
pub(super) struct Grammar {
    heads: Vec<Symbol<String>>,
    rules: Vec<ParsedRule>,
}

struct ParsedRule {
    /// The letter of the symbol that the rule replaces.
    head: char,
    condition: Formula,
    weight: f32,
    /// What trying the rule counts towards [`MAX_COST`]: about the length of its text.
    cost: usize,
    body: Vec<Symbol<Formula>>,
}

impl Grammar {
    /// `field` is the path of the rules in their style.
    pub fn compile(source: &[Rule], field: &str) -> Result<Self, StyleError> {
        let in_field = |field: String| move |message| (field, message);
        if source.len() > MAX_RULES {
            return Err((field.to_owned(), format!("has more than the {MAX_RULES} rules that are allowed")));
        }

        let mut heads = Vec::new();
        for (index, rule) in source.iter().enumerate() {
            heads.push(parse_head(&rule.head).map_err(in_field(format!("{field}[{index}].head")))?);
        }

        let mut rules = Vec::new();
        for (index, (rule, head)) in source.iter().zip(&heads).enumerate() {
            let condition = parse_condition(&rule.when, &head.values)
                .map_err(in_field(format!("{field}[{index}].when")))?;
            let body = parse_word(&rule.body, &head.values, &heads)
                .map_err(in_field(format!("{field}[{index}].body")))?;
            let cost = 1 + rule.when.len() + rule.body.len();
            rules.push(ParsedRule { head: head.letter, condition, weight: rule.weight, cost, body });
        }
        Ok(Self { heads, rules })
    }

    /// Parses a word for the rules to start from. `field` is its path in its style.
    pub fn parse_start(&self, text: &str, field: &str) -> Result<Vec<Symbol<Formula>>, StyleError> {
        parse_word(text, &[], &self.heads).map_err(|message| (field.to_owned(), message))
    }

    /// Applies the rules to `start`, `generations` times over. Fails if that passes a limit.
    pub fn rewrite(
        &self,
        start: &[Symbol<Formula>],
        generations: u32,
        rng: &mut Rng,
    ) -> Result<Vec<Symbol<f32>>, String> {
        let mut word = Vec::new();
        let mut cost = 0;
        append_evaluated(&mut word, start, &[], rng);
        for _ in 0..generations {
            for symbol in std::mem::take(&mut word) {
                let matching = self.rules.iter().filter(|rule| rule.head == symbol.letter);
                cost += matching.clone().map(|rule| rule.cost).sum::<usize>();
                if cost > MAX_COST {
                    return Err(format!("the tree takes more than {MAX_COST} steps to grow"));
                }
                let applicable: Vec<&ParsedRule> = matching
                    .filter(|rule| {
                        rule.condition.evaluate(&mut Parameters { values: &symbol.values, rng }) != 0.0
                    })
                    .collect();
                match rng.weighted(&applicable, |rule| rule.weight) {
                    Some(rule) => append_evaluated(&mut word, &rule.body, &symbol.values, rng),
                    None => word.push(symbol),
                }
                if word.len() > MAX_WORD_LENGTH {
                    return Err(format!("the tree grows past {MAX_WORD_LENGTH} symbols"));
                }
            }
        }
        Ok(word)
    }
}

/// The values of a rule's head.
struct Parameters<'a> {
    values: &'a [f32],
    rng: &'a mut Rng,
}

impl Scope for Parameters<'_> {
    fn variable(&self, index: usize) -> f32 {
        self.values.get(index).copied().unwrap_or_default()
    }

    fn random(&mut self, low: f32, high: f32) -> f32 {
        self.rng.between(low, high)
    }
}

fn append_evaluated(
    word: &mut Vec<Symbol<f32>>,
    body: &[Symbol<Formula>],
    parameters: &[f32],
    rng: &mut Rng,
) {
    for symbol in body {
        let values = symbol
            .values
            .iter()
            .map(|formula| formula.evaluate(&mut Parameters { values: parameters, rng }))
            .collect();
        word.push(Symbol { letter: symbol.letter, values });
    }
}

fn parse_head(text: &str) -> Result<Symbol<String>, String> {
    let mut parser = Parser::new(text, &[])?;
    let letter =
        parser.take_if(|next| next.is_ascii_uppercase()).ok_or("must begin with a capital letter")?;
    let values = parser.parse_list(|parser| parser.parse_name().map(str::to_owned))?;
    parser.expect_end("one letter and its parameters")?;
    Ok(Symbol { letter, values })
}

/// An empty condition always holds.
fn parse_condition(text: &str, parameters: &[String]) -> Result<Formula, String> {
    if text.trim().is_empty() {
        return Ok(Formula::Number(1.0));
    }
    Formula::parse(text, parameters)
}

fn parse_word(
    text: &str,
    parameters: &[String],
    heads: &[Symbol<String>],
) -> Result<Vec<Symbol<Formula>>, String> {
    let is_symbol = |next: char| {
        next.is_ascii_uppercase() || next == '[' || next == ']' || TURTLE_COMMANDS.contains(next)
    };
    let mut parser = Parser::new(text, parameters)?;
    let mut word = Vec::new();
    let mut open_brackets = 0_u32;
    while let Some(letter) = parser.take_if(is_symbol) {
        let values = parser.parse_list(Parser::parse_formula)?;
        let needed = value_count(letter, heads)?;
        if values.len() != needed {
            return Err(format!("`{letter}` takes {needed} values, not {}", values.len()));
        }
        if letter == '[' {
            open_brackets += 1;
        } else if letter == ']' {
            open_brackets = open_brackets.checked_sub(1).ok_or("a `]` has no `[`")?;
        }
        word.push(Symbol { letter, values });
    }
    parser.expect_end("a capital letter or one of + - & ^ / [ ]")?;
    if open_brackets == 0 { Ok(word) } else { Err("a `[` has no `]`".to_owned()) }
}

/// How many values the symbol `letter` takes.
fn value_count(letter: char, heads: &[Symbol<String>]) -> Result<usize, String> {
    if letter == '[' || letter == ']' {
        return Ok(0);
    }
    if TURTLE_COMMANDS.contains(letter) {
        return Ok(1);
    }
    let head = heads.iter().find(|head| head.letter == letter);
    head.map(|head| head.values.len()).ok_or_else(|| format!("no rule has the head `{letter}`"))
}
