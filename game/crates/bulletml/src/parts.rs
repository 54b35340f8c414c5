//! The parts of the pattern: one for each labelled element that is used, each with a name of its own.

use crate::{
    document::{Definition, Definitions, Reference},
    error::{Error, Result, excerpt},
    expression::Expression,
    outline::Part,
    units,
};
use ashroot_content::{normalize_unicode, suggestion};
use ashroot_core::text::is_invisible;
use std::collections::{BTreeMap, VecDeque};

/// The most parts that a pattern may have.
const MAX_PARTS: usize = 256;
/// The value that the reference library gives a parameter which was not passed.
const MISSING_ARGUMENT: Expression = Expression::Number(1.0);

/// What a part is made from, as an index among the document's definitions of that kind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    Action(usize),
    Fire(usize),
    /// The actions of a bullet.
    Bullet(usize),
}

#[derive(Default)]
pub struct Parts {
    pub list: Vec<Part>,
    /// The parts that have no stages yet. They are filled in later, so that a part can refer to itself.
    pub unfilled: VecDeque<(usize, Source)>,
    by_source: BTreeMap<Source, usize>,
}

impl Parts {
    /// The index of the part for a source, which is added when it is first asked for.
    pub fn of<T>(&mut self, source: Source, definition: &Definition<T>, parameters: usize) -> Result<usize> {
        if let Some(&index) = self.by_source.get(&source) {
            return Ok(index);
        }
        let index = self.add(definition.label.as_deref().unwrap_or("action"), definition.line, parameters)?;
        self.by_source.insert(source, index);
        self.unfilled.push_back((index, source));
        Ok(index)
    }

    /// Adds a part without stages, and returns its index.
    pub fn add(&mut self, label: &str, line: usize, parameter_count: usize) -> Result<usize> {
        if self.list.len() == MAX_PARTS {
            let message = format!("the pattern would need more than {MAX_PARTS} parts; use fewer labels");
            return Err(Error::on_line(line, message));
        }
        let plain = plain_name(label);
        let mut name = plain.clone();
        for number in 2.. {
            if self.list.iter().all(|part| part.name != name) {
                break;
            }
            name = format!("{plain}_{number}");
        }
        self.list.push(Part { name, line, parameter_count, stages: Vec::new() });
        Ok(self.list.len() - 1)
    }
}

/// The index of the element that a reference stands for, and a value for each of its parameters. `kind` is the name
/// of the element.
pub fn resolve<T>(
    reference: &Reference,
    definitions: &Definitions<T>,
    kind: &str,
) -> Result<(usize, Vec<Expression>)> {
    let (label, arguments, line) = match reference {
        Reference::Inline(index) => {
            return Ok((*index, own_parameters(definitions.list[*index].parameter_count)));
        }
        Reference::Labelled { label, arguments, line } => (label, arguments, line),
    };
    let Some(&index) = definitions.by_label.get(label) else {
        let label = excerpt(label);
        let short_labels = definitions.by_label.keys().filter(|known| excerpt(known) == **known);
        let hint = suggestion(&label, short_labels.map(String::as_str));
        return Err(Error::on_line(*line, format!("no <{kind}> has the label \"{label}\"{hint}")));
    };
    Ok((index, padded(arguments, definitions.list[index].parameter_count)))
}

/// The arguments with which a part hands on its own parameters.
pub fn own_parameters(count: usize) -> Vec<Expression> {
    (0..count).map(Expression::Parameter).collect()
}

/// Exactly `count` arguments, however many were given.
pub fn padded(arguments: &[Expression], count: usize) -> Vec<Expression> {
    (0..count).map(|index| arguments.get(index).map_or(MISSING_ARGUMENT, units::argument)).collect()
}

/// A label without any character that could end a string or hide in one.
fn plain_name(label: &str) -> String {
    let is_plain = |next: char| (next.is_alphanumeric() && !is_invisible(next)) || " -.".contains(next);
    let name: String = excerpt(label).chars().map(|next| if is_plain(next) { next } else { '_' }).collect();
    if name.is_empty() { "part".to_owned() } else { normalize_unicode(&name) }
}
