//! The edits that migrations make to untyped values.
//!
//! A record is a map by field name. A variant without data is its name, and any other is a map from its name to its
//! data. `None` is nil.

use rmpv::Value;

/// A value did not have the shape that its version gives it. This says what was expected.
#[derive(Debug)]
pub(super) struct Malformed(pub String);

pub(super) type EditResult = Result<(), Malformed>;
pub(super) type Edit = fn(&mut Value) -> EditResult;

/// A record with these fields.
pub(super) fn record<const N: usize>(fields: [(&str, Value); N]) -> Value {
    Value::Map(fields.into_iter().map(|(name, value)| (name.into(), value)).collect())
}

pub(super) trait ValueExt {
    fn number(&self) -> Result<usize, Malformed>;
    fn items(&mut self) -> Result<&mut Vec<Value>, Malformed>;
    fn entries(&mut self) -> Result<&mut Vec<(Value, Value)>, Malformed>;
    fn field(&mut self, name: &str) -> Result<&mut Value, Malformed>;
    /// Removes a field, and returns its value.
    fn take(&mut self, name: &str) -> Result<Value, Malformed>;
    /// Adds a field, unless the record has it already.
    fn add(&mut self, name: &str, value: impl Into<Value>) -> EditResult;
    /// Renames fields. Each pair is the old name and the new.
    fn rename(&mut self, names: &[(&str, &str)]) -> EditResult;
    /// Moves fields out into a new record. Each pair is the old name and the new.
    fn split_off(&mut self, names: &[(&str, &str)]) -> Result<Value, Malformed>;
    /// Moves fields out into a new record, under the names that they have.
    fn split_off_same(&mut self, names: &[&str]) -> Result<Value, Malformed>;
    /// Replaces a value with a list of that one value.
    fn wrap_in_list(&mut self);
    /// Edits the value of each entry of a map.
    fn each_value(&mut self, edit: impl FnMut(&mut Value) -> EditResult) -> EditResult;
    /// Edits each item of a list.
    fn each(&mut self, edit: impl FnMut(&mut Value) -> EditResult) -> EditResult;
    /// Edits the value of an `Option` that has one.
    fn if_some(&mut self, edit: impl FnOnce(&mut Value) -> EditResult) -> EditResult;
    /// Renames the variant of an enum, if it is among the old names.
    fn rename_variant(&mut self, names: &[(&str, &str)]);
    /// The data of an enum, if it is this variant.
    fn variant(&mut self, name: &str) -> Option<&mut Value>;
}

impl ValueExt for Value {
    fn number(&self) -> Result<usize, Malformed> {
        self.as_u64()
            .and_then(|number| number.try_into().ok())
            .ok_or_else(|| Malformed("a number".to_owned()))
    }

    fn items(&mut self) -> Result<&mut Vec<Value>, Malformed> {
        if let Self::Array(items) = self { Ok(items) } else { Err(Malformed("a list".to_owned())) }
    }

    fn entries(&mut self) -> Result<&mut Vec<(Value, Value)>, Malformed> {
        if let Self::Map(entries) = self { Ok(entries) } else { Err(Malformed("a record".to_owned())) }
    }

    fn field(&mut self, name: &str) -> Result<&mut Value, Malformed> {
        let entries = self.entries()?;
        let index = position_of(entries, name)?;
        Ok(&mut entries[index].1)
    }

    fn take(&mut self, name: &str) -> Result<Value, Malformed> {
        let entries = self.entries()?;
        Ok(entries.remove(position_of(entries, name)?).1)
    }

    fn add(&mut self, name: &str, value: impl Into<Value>) -> EditResult {
        let entries = self.entries()?;
        if position_of(entries, name).is_err() {
            entries.push((name.into(), value.into()));
        }
        Ok(())
    }

    fn rename(&mut self, names: &[(&str, &str)]) -> EditResult {
        let entries = self.entries()?;
        for &(old, new) in names {
            let index = position_of(entries, old)?;
            entries[index].0 = new.into();
        }
        Ok(())
    }

    fn split_off(&mut self, names: &[(&str, &str)]) -> Result<Value, Malformed> {
        let fields = names.iter().map(|&(old, new)| Ok((new.into(), self.take(old)?)));
        fields.collect::<Result<_, _>>().map(Value::Map)
    }

    fn split_off_same(&mut self, names: &[&str]) -> Result<Value, Malformed> {
        self.split_off(&names.iter().map(|&name| (name, name)).collect::<Vec<_>>())
    }

    fn wrap_in_list(&mut self) {
        *self = Self::Array(vec![std::mem::replace(self, Self::Nil)]);
    }

    fn each_value(&mut self, edit: impl FnMut(&mut Value) -> EditResult) -> EditResult {
        self.entries()?.iter_mut().map(|(_, value)| value).try_for_each(edit)
    }

    fn each(&mut self, edit: impl FnMut(&mut Value) -> EditResult) -> EditResult {
        self.items()?.iter_mut().try_for_each(edit)
    }

    fn if_some(&mut self, edit: impl FnOnce(&mut Value) -> EditResult) -> EditResult {
        if self.is_nil() { Ok(()) } else { edit(self) }
    }

    fn rename_variant(&mut self, names: &[(&str, &str)]) {
        let name = match self {
            Self::Map(entries) if entries.len() == 1 => &mut entries[0].0,
            name => name,
        };
        if let Some(&(_, new)) = names.iter().find(|&&(old, _)| name.as_str() == Some(old)) {
            *name = new.into();
        }
    }

    fn variant(&mut self, name: &str) -> Option<&mut Value> {
        self.field(name).ok()
    }
}

fn position_of(entries: &[(Value, Value)], name: &str) -> Result<usize, Malformed> {
    entries
        .iter()
        .position(|(key, _)| key.as_str() == Some(name))
        .ok_or_else(|| Malformed(format!("the field `{name}`")))
}
