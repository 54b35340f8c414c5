//! How many digits of a number players read.

/// A number with so many decimals, such as `Decimal(2.5, 2)` for 2.50.
#[derive(Clone, Copy)]
pub struct Decimal(pub f32, pub usize);

/// A number with one decimal at most, or with two digits if it is less than 1.
pub fn format_number(number: f32) -> String {
    let rounded: f32 = if number.abs() < 1.0 { format!("{number:.1e}") } else { format!("{number:.1}") }
        .parse()
        .unwrap_or(number);
    (rounded + 0.0).to_string()
}
