//! Looks into the formulas of a pattern.

use ashroot_content::{FormulaText, Pattern};
use fyrox_core::reflect::prelude::*;

/// Whether any formula of a pattern names the variable `rank`.
pub(super) fn uses_rank(pattern: &Pattern) -> bool {
    let mut uses_rank = false;
    let mut check = |formula: Option<&FormulaText>| {
        if let Some(FormulaText::Text(text)) = formula {
            uses_rank |= text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == "rank");
        }
    };
    (pattern as &dyn Reflect).apply_recursively(&mut |value| value.downcast_ref(&mut check), &[]);
    uses_rank
}
