//! Reads a style's words and rules, and rewrites the words.

use super::formula::{Formula, Reader};
use ashroot_content::TreeStyle;
use ashroot_core::seed::Rng;

/// A word may grow to this many symbols.
const LONGEST_WORD: usize = 20_000;
/// Rewriting a word may try this many characters of rules, so that no style takes long.
const MOST_WORK: usize = 5_000_000;
/// The most rules that a style may have.
const MOST_RULES: usize = 64;
/// The symbols that move the turtle. Each needs one value.
const COMMANDS: &str = "FL+-&^/";

/// A symbol with its values: formulas in a rule, numbers in a grown word.
#[derive(Clone, Debug)]
pub(super) struct Module<T> {
    pub symbol: char,
    pub values: Vec<T>,
}

pub(super) struct Grammar {
    pub crown: Vec<Module<Formula>>,
    pub roots: Vec<Module<Formula>>,
    productions: Vec<Production>,
}

struct Production {
    head: Module<String>,
    when: Formula,
    weight: f32,
    /// The length of its text.
    work: usize,
    body: Vec<Module<Formula>>,
}

impl Grammar {
    /// Fails with the field at fault and the reason.
    pub fn compile(style: &TreeStyle) -> Result<Self, (String, String)> {
        let at = |field: String| move |message| (field, message);
        if style.rules.len() > MOST_RULES {
            return Err((
                "rules".to_owned(),
                format!("has more than the {MOST_RULES} rules that are allowed"),
            ));
        }
        let mut heads = Vec::new();
        for (index, rule) in style.rules.iter().enumerate() {
            heads.push(head(&rule.head).map_err(at(format!("rules[{index}].head")))?);
        }
        let mut productions = Vec::new();
        for (index, (rule, head)) in style.rules.iter().zip(&heads).enumerate() {
            productions.push(Production {
                head: head.clone(),
                when: condition(&rule.when, &head.values).map_err(at(format!("rules[{index}].when")))?,
                weight: rule.weight,
                work: 1 + rule.when.len() + rule.body.len(),
                body: word(&rule.body, &head.values, &heads).map_err(at(format!("rules[{index}].body")))?,
            });
        }
        Ok(Self {
            crown: word(&style.crown, &[], &heads).map_err(at("crown".into()))?,
            roots: word(&style.roots, &[], &heads).map_err(at("roots".into()))?,
            productions,
        })
    }

    pub fn rewrite(
        &self,
        axiom: &[Module<Formula>],
        generations: u32,
        dice: &mut Rng,
    ) -> Result<Vec<Module<f32>>, String> {
        let (mut word, mut work) = (Vec::new(), 0);
        append(&mut word, axiom, &[], dice);
        for _ in 0..generations {
            for module in std::mem::take(&mut word) {
                let tried = self.productions.iter().filter(|rule| rule.head.symbol == module.symbol);
                work += tried.clone().map(|rule| rule.work).sum::<usize>();
                if work > MOST_WORK {
                    return Err(format!("the tree takes more than {MOST_WORK} steps to grow"));
                }
                let applicable: Vec<&Production> =
                    tried.filter(|rule| rule.when.value(&module.values, dice) != 0.0).collect();
                match dice.weighted(&applicable, |rule| rule.weight) {
                    Some(rule) => append(&mut word, &rule.body, &module.values, dice),
                    None => word.push(module),
                }
                if word.len() > LONGEST_WORD {
                    return Err(format!("the tree grows past {LONGEST_WORD} symbols"));
                }
            }
        }
        Ok(word)
    }
}

fn append(word: &mut Vec<Module<f32>>, body: &[Module<Formula>], parameters: &[f32], dice: &mut Rng) {
    word.extend(body.iter().map(|module| Module {
        symbol: module.symbol,
        values: module.values.iter().map(|formula| formula.value(parameters, dice)).collect(),
    }));
}

fn head(text: &str) -> Result<Module<String>, String> {
    let mut reader = Reader::new(text, &[])?;
    let symbol = reader.take(|c| c.is_ascii_uppercase()).ok_or("must begin with a capital letter")?;
    let values = reader.list(|reader| reader.name().map(str::to_owned))?;
    reader.end("one letter and its parameters")?;
    Ok(Module { symbol, values })
}

fn condition(text: &str, parameters: &[String]) -> Result<Formula, String> {
    let mut reader = Reader::new(if text.trim().is_empty() { "1" } else { text }, parameters)?;
    let formula = reader.formula()?;
    reader.end("an operator").map(|()| formula)
}

fn word(text: &str, parameters: &[String], heads: &[Module<String>]) -> Result<Vec<Module<Formula>>, String> {
    let mut reader = Reader::new(text, parameters)?;
    let (mut word, mut open) = (Vec::new(), 0_u32);
    while let Some(symbol) =
        reader.take(|c| c.is_ascii_uppercase() || c == '[' || c == ']' || COMMANDS.contains(c))
    {
        let values = reader.list(Reader::formula)?;
        let needed = match symbol {
            '[' | ']' => 0,
            _ if COMMANDS.contains(symbol) => 1,
            _ => heads
                .iter()
                .find(|head| head.symbol == symbol)
                .ok_or(format!("no rule has the head `{symbol}`"))?
                .values
                .len(),
        };
        if values.len() != needed {
            return Err(format!("`{symbol}` takes {needed} values, not {}", values.len()));
        }
        open = (open + u32::from(symbol == '['))
            .checked_sub(u32::from(symbol == ']'))
            .ok_or("a `]` has no `[`")?;
        word.push(Module { symbol, values });
    }
    reader.end("a capital letter or one of + - & ^ / [ ]")?;
    if open == 0 { Ok(word) } else { Err("a `[` has no `]`".to_owned()) }
}
