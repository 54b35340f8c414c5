//! What the stats, uniques and rarities of a pool are worth in a fight, and the verdict on each price.

use super::{
    price,
    strength::{Measurement, StrengthMeter},
    verdict::Verdict,
};
use crate::{
    blind_spots::blind_spot,
    estimate::Estimate,
    record::{BotConfig, SingleFight},
    trial::{BoonOrBane, Trial},
};
use ashroot_content::{
    Content,
    augment::{Pool, Pricing, StatEntry, Unique, UniqueEffect},
};
use ashroot_language::{CardLine, CardWriter};
use serde::Serialize;

/// Fewer stats than this have no median to be judged by.
const MIN_STATS_FOR_MEDIAN: usize = 3;

#[derive(Clone, Debug, Serialize)]
pub struct Worth {
    pub fights: usize,
    pub fighters: Vec<BotConfig>,
    /// The boons, and then the banes.
    pub stats: Vec<StatWorth>,
    /// The median `per_point` of the stats that the bot can judge.
    pub median: Option<f64>,
    pub uniques: Vec<UniqueWorth>,
    pub rarities: Vec<RarityWorth>,
}

/// The measurement of something that has a price, and the verdict on that.
#[derive(Clone, Debug, Serialize)]
pub struct Rating {
    /// What it costs. It is below 0 for a bane.
    pub points: i32,
    #[serde(flatten)]
    pub measured: Measurement,
    /// The fraction of strength that a point of a boon adds, or one of a bane takes away.
    pub per_point: Option<Estimate>,
    pub verdict: Verdict,
    /// Why a person would get more out of it than the bot does, if they would.
    pub blind_spot: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize)]
pub struct StatWorth {
    pub stat: String,
    /// The stat's title.
    pub label: String,
    pub side: BoonOrBane,
    pub price: f32,
    /// The effect that the bot was given, in words.
    pub tried: String,
    #[serde(flatten)]
    pub rating: Rating,
    pub suggested_price: Option<f32>,
    /// The entry as it was measured.
    #[serde(skip)]
    pricing: Pricing,
    #[serde(skip)]
    is_whole: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct UniqueWorth {
    pub name: String,
    #[serde(flatten)]
    pub rating: Rating,
    pub suggested_points: Option<u32>,
    #[serde(skip)]
    effects: Vec<UniqueEffect>,
}

#[derive(Clone, Debug, Serialize)]
pub struct RarityWorth {
    pub name: String,
    pub baseline: u32,
    #[serde(flatten)]
    pub measured: Measurement,
}

impl Worth {
    /// Of `content`, only what cards are written from is read.
    pub(crate) fn new(pool: &Pool, content: &Content, fights: &[&SingleFight]) -> Self {
        let is_tried =
            |trial: &Trial| fights.first().is_some_and(|fight| fight.trials.contains_key(&trial.name()));
        let meter = StrengthMeter::new(fights, Trial::all(pool).filter(is_tried).count());
        let mut fighters: Vec<BotConfig> = fights.iter().map(|fight| fight.case.player.clone()).collect();
        fighters.dedup();
        let mut worth = Self {
            fights: fights.len(),
            fighters,
            stats: Vec::new(),
            median: None,
            uniques: Vec::new(),
            rarities: Vec::new(),
        };
        for trial in Trial::all(pool) {
            let Some(measured) = meter.measure(&trial.name()) else { continue };
            match trial {
                Trial::Stat(entry, side) => {
                    worth.stats.extend(StatWorth::new(entry, side, content, measured))
                }
                Trial::Unique(unique) => worth.uniques.push(UniqueWorth::new(unique, content, measured)),
                Trial::Rarity(rarity) => worth.rarities.push(RarityWorth {
                    name: rarity.name.clone(),
                    baseline: rarity.baseline,
                    measured,
                }),
                Trial::Roll => {}
            }
        }
        worth.judge();
        worth
    }

    /// The stats that are over- or underpriced.
    pub fn mispriced_stats(&self) -> impl Iterator<Item = &StatWorth> {
        self.stats.iter().filter(|stat| stat.rating.verdict.is_mispriced())
    }

    pub fn stat(&self, id: &str, side: BoonOrBane) -> Option<&StatWorth> {
        self.stats.iter().find(|stat| stat.stat == id && stat.side == side)
    }

    pub fn unique(&self, name: &str) -> Option<&UniqueWorth> {
        self.uniques.iter().find(|unique| unique.name == name)
    }

    /// The ratings of the stats, and then of the uniques.
    pub fn ratings(&self) -> impl Iterator<Item = &Rating> {
        self.stats.iter().map(|stat| &stat.rating).chain(self.uniques.iter().map(|unique| &unique.rating))
    }

    /// Says how many of the verdicts are sure.
    pub fn describe_progress(&self) -> String {
        let sure = self.ratings().filter(|rating| rating.verdict != Verdict::Unsure).count();
        format!("{sure} of {} verdicts are sure after {} fights", self.ratings().count(), self.fights)
    }

    /// Puts every suggested price into a pool, and returns how many there were.
    pub fn apply_suggestions(&self, pool: &mut Pool) -> usize {
        let stats = self.stats.iter().filter(|stat| stat.apply_suggestion(pool)).count();
        stats + self.uniques.iter().filter(|unique| unique.apply_suggestion(pool)).count()
    }

    pub(crate) fn is_sure_of(&self, trial: Trial) -> bool {
        let rating = match trial {
            Trial::Stat(entry, side) => self.stat(&entry.stat, side).map(|stat| &stat.rating),
            Trial::Unique(unique) => self.unique(&unique.name).map(|unique| &unique.rating),
            Trial::Rarity(_) | Trial::Roll => None,
        };
        rating.is_some_and(|rating| rating.verdict != Verdict::Unsure)
    }

    /// Finds the median, gives the verdicts, and suggests a price for each thing that is mispriced.
    fn judge(&mut self) {
        let judged = self.stats.iter().map(|stat| &stat.rating).filter(|rating| rating.blind_spot.is_none());
        let worths: Vec<Estimate> = judged.filter_map(|rating| rating.per_point).collect();
        let median = Estimate::median_of(&worths)
            .filter(|median| median.value > 0.0 && worths.len() >= MIN_STATS_FOR_MEDIAN);
        let Some(median) = median else { return };
        self.median = Some(median.value);
        for stat in &mut self.stats {
            stat.suggested_price = stat
                .rating
                .judge(median)
                .and_then(|factor| price::suggest(&stat.pricing, stat.is_whole, factor));
        }
        for unique in &mut self.uniques {
            unique.suggested_points = unique
                .rating
                .judge(median)
                .and_then(|factor| price::suggest_points(unique.rating.points, factor));
        }
    }
}

impl Rating {
    /// The verdict is left open until the median is known.
    fn new(points: i32, measured: Measurement, blind_spot: Option<&'static str>) -> Self {
        let per_point = measured
            .strength
            .and_then(|strength| strength.map(|factor| (factor - 1.0) / f64::from(points)).if_finite());
        Self { points, measured, per_point, verdict: Verdict::Unsure, blind_spot }
    }

    /// Sets the verdict. If that is a wrong price, it returns how many times the median a point is worth.
    fn judge(&mut self, median: Estimate) -> Option<f64> {
        let per_point = self.per_point?;
        self.verdict = Verdict::new(per_point, median, self.blind_spot.is_some());
        self.verdict.is_mispriced().then_some(per_point.value / median.value)
    }
}

impl StatWorth {
    /// Returns `None` for a stat that the content does not have.
    fn new(entry: &StatEntry, side: BoonOrBane, content: &Content, measured: Measurement) -> Option<Self> {
        let stat = content.stats.get(&entry.stat)?;
        let effect = side.trial_effect(entry);
        Some(Self {
            stat: entry.stat.clone(),
            label: stat.title.clone(),
            side,
            price: side.pricing(entry).price,
            tried: CardLine::join(&CardWriter::new(content).augment([&effect])),
            rating: Rating::new(effect.cost.0, measured, blind_spot(stat)),
            suggested_price: None,
            pricing: side.pricing(entry).clone(),
            is_whole: stat.is_whole(),
        })
    }

    /// Whether an entry still has the price and the points that were measured.
    pub fn is_about(&self, entry: &StatEntry) -> bool {
        let pricing = self.side.pricing(entry);
        entry.stat == self.stat
            && pricing.price == self.pricing.price
            && pricing.points.max == self.pricing.points.max
    }

    /// Puts the suggested price into a pool, and says whether it did. An entry that has changed since is left alone.
    pub fn apply_suggestion(&self, pool: &mut Pool) -> bool {
        let entry = pool.stats.iter_mut().find(|entry| self.is_about(entry));
        entry
            .zip(self.suggested_price)
            .map(|(entry, new_price)| price::apply(self.side.pricing_mut(entry), self.is_whole, new_price))
            .is_some()
    }
}

impl UniqueWorth {
    fn new(unique: &Unique, content: &Content, measured: Measurement) -> Self {
        let boons = unique.effects.iter().filter(|effect| effect.is_boon());
        let blind_spot = boons.filter_map(|effect| content.stats.get(&effect.stat)).find_map(blind_spot);
        Self {
            name: unique.name.clone(),
            rating: Rating::new(unique.points as i32, measured, blind_spot),
            suggested_points: None,
            effects: unique.effects.clone(),
        }
    }

    /// Whether a unique still has the points and the effects that were measured.
    pub fn is_about(&self, unique: &Unique) -> bool {
        unique.name == self.name
            && unique.points as i32 == self.rating.points
            && unique.effects == self.effects
    }

    /// Puts the suggested points into a pool, and says whether it did.
    pub fn apply_suggestion(&self, pool: &mut Pool) -> bool {
        let unique = pool.uniques.iter_mut().find(|unique| self.is_about(unique));
        unique.zip(self.suggested_points).map(|(unique, points)| unique.points = points).is_some()
    }
}
