//! Findings for a terminal.

use super::{Findings, PoolFindings};
use crate::{Estimate, estimate::Unit};
use std::fmt::{self, Display, Formatter};

impl Display for Findings {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        for pool in &self.pools {
            writeln!(f, "{} in {}\n{pool}", pool.name, self.mode)?;
        }
        for it in &self.contrasts {
            let ([a, b], mark) = (it.means, if it.exceeds_noise { "  beyond the noise" } else { "" });
            writeln!(f, "  {:<50}{a:>7.1}{b:>7.1}  {}{mark}", it.measure, Unit::Signed.whole(it.difference))?;
        }
        self.comparison().iter().try_for_each(|words| writeln!(f, "{words}"))?;
        write!(f, "These are a bot's figures. Brackets hold 95% intervals.")
    }
}

impl Display for PoolFindings {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        if !self.players.is_empty() {
            writeln!(
                f,
                "  {:<24}{:>5}  {:<20}{:<16}{:<9}{:<22}Bullets",
                "Bot", "Runs", "Won", "Minutes to win", "Choices", "Growth"
            )?;
        }
        for it in &self.players {
            let value =
                |estimate: Option<Estimate>| estimate.map_or(String::new(), |it| Unit::Plain.of(it.value));
            let (won, growth) = (Unit::Share.whole(it.win_rate), Unit::Times.whole(it.growth));
            let (minutes, choices, peak) =
                (value(it.winning_minutes), value(it.choices), it.room_peak.unwrap_or(0.0));
            writeln!(
                f,
                "  {:<24}{:>5}  {won:<20}{minutes:<16}{choices:<9}{growth:<22}{peak:.0}",
                it.player, it.runs
            )?;
        }
        if !self.worth.stats.is_empty() {
            writeln!(
                f,
                "  {:<26}{:>6}  Strength for a point, in {} fights",
                "Stat", "Price", self.worth.fights
            )?;
        }
        for it in &self.worth.stats {
            let (name, worth) =
                (format!("{} {}", it.stat, it.side.name()), Unit::FineShare.whole(it.per_point));
            writeln!(f, "  {name:<26}{:>6}  {worth:<26}{}", it.price, it.verdict.name())?;
        }
        self.worth
            .median
            .iter()
            .try_for_each(|&it| writeln!(f, "  {:<34}{}", "The median", Unit::FineShare.of(it)))?;
        for it in &self.worth.rarities {
            writeln!(f, "  {:<34}{}", it.name, Unit::Times.whole(it.strength))?;
        }
        self.faults.iter().try_for_each(|fault| writeln!(f, "  {fault}"))
    }
}
