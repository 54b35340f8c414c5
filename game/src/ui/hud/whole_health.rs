//! Turns health, which the rules keep in fractions, into the whole numbers that the player reads.

/// Rounds up, so that only the dead read 0.
pub(super) fn whole_health(health: f32) -> u32 {
    // The margin keeps a rounding error from adding a point.
    let whole = (health - 1e-3).ceil() as u32;
    if health > 0.0 { whole.max(1) } else { 0 }
}

/// The text on a health bar, such as "12 / 20". Only the unhurt read as full.
pub(super) fn health_text(health: f32, max_health: f32) -> String {
    let full = whole_health(max_health);
    // Half a point is the first wound that many players take, and it has to show.
    let is_wounded = health < max_health - 1e-3;
    let shown = if is_wounded { whole_health(health).min(full.max(2) - 1) } else { full };
    format!("{shown} / {full}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_dead_read_zero() {
        assert_eq!([-3.0, 0.0, 1e-6, 0.4, 7.0001, 7.2].map(whole_health), [0, 0, 1, 1, 7, 8]);
    }

    #[test]
    fn only_full_health_reads_as_full_whatever_its_fraction() {
        assert_eq!(health_text(19.5, 20.0), "19 / 20");
        assert_eq!(health_text(22.4, 22.4), "23 / 23");
    }
}
