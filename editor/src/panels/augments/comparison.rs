//! The Compare view: two pools side by side, and what the lab has found of their difference.

use super::samples::roll_many;
use crate::widgets::{Painter, colors};
use ashroot_content::{
    Content,
    augment::{Pool, RollStats},
};
use ashroot_core::ids::Depth;
use ashroot_lab::{Findings, NumberFormat, findings::BoonOrBane};
use fyrox::core::{color::Color, math::Rect};

const ROW_HEIGHT: f32 = 17.0;
const ABSENT: &str = "not in it";

/// What one pool has of one thing.
struct Cell {
    label: String,
    /// What the file says. Two pools differ in a thing if they differ in this.
    terms: String,
    share_of_rolls: f32,
}

/// The two pools, each with its id.
pub type PoolPair<'a> = [(&'a str, &'a Pool); 2];

/// Draws what differs first. `findings` are those of a study of the same two pools. Returns the height.
pub fn draw_comparison(
    painter: &mut Painter,
    width: f32,
    pools: PoolPair,
    depth: Depth,
    content: &Content,
    findings: Option<&Findings>,
) -> f32 {
    let mut top = 2.0;
    let mut draw_row = |texts: [&str; 3], color: Color| {
        for (text, (left, share)) in texts.into_iter().zip([(0.0, 0.3), (0.3, 0.35), (0.65, 0.35)]) {
            painter.text(Rect::new(8.0 + width * left, top, width * share - 8.0, ROW_HEIGHT), text, color);
        }
        top += ROW_HEIGHT;
    };
    draw_row(["", pools[0].0, pools[1].0], colors::LINK);
    for contrast in findings.iter().flat_map(|findings| &findings.contrasts) {
        let [first, second] = contrast.means.map(|mean| NumberFormat::Plain.format(mean));
        let difference = NumberFormat::Signed.format_estimate(contrast.difference);
        let (noise, color) =
            if contrast.exceeds_noise { ("beyond", colors::WARNING) } else { ("within", colors::TEXT) };
        draw_row([&contrast.measure, &first, &format!("{second}: {difference}, {noise} the noise")], color);
    }

    let cells = pools.map(|(_, pool)| cells_of(&roll_many(pool, depth, content), content));
    let only_in_second =
        cells[1].iter().filter(|cell| cells[0].iter().all(|other| other.label != cell.label));
    let pairs = cells[0].iter().chain(only_in_second).map(|cell| {
        let pair = [0, 1].map(|pool| cells[pool].iter().find(|other| other.label == cell.label));
        (pair[0].map(|cell| &cell.terms) == pair[1].map(|cell| &cell.terms), &cell.label, pair)
    });
    let mut pairs: Vec<_> = pairs.collect();
    pairs.sort_by_key(|(is_same, ..)| *is_same);
    for (is_same, label, pair) in pairs {
        let [first, second] = pair.map(|cell| {
            cell.map_or(ABSENT.to_owned(), |cell| {
                format!("{}; {:.1}% of rolls", cell.terms, cell.share_of_rolls * 100.0)
            })
        });
        draw_row([label, &first, &second], if is_same { colors::DIM } else { colors::WARNING });
    }
    top
}

/// The rarities, uniques, boons and banes of a pool that can be drawn.
fn cells_of(rolls: &RollStats, content: &Content) -> Vec<Cell> {
    let pool = rolls.pool;
    let cell =
        |label: String, terms: String, count: u64| Cell { label, terms, share_of_rolls: rolls.share(count) };
    let mut cells = Vec::new();
    for (rarity, &count) in
        pool.rarities.iter().zip(&rolls.rarities).filter(|(rarity, _)| rarity.weight > 0.0)
    {
        cells.push(cell(
            rarity.name.clone(),
            format!("weight {}, {} points", rarity.weight, rarity.baseline),
            count,
        ));
    }
    for (unique, &count) in pool.uniques.iter().zip(&rolls.uniques) {
        cells.push(cell(
            unique.name.clone(),
            format!("chance {}, {} points", unique.chance, unique.points),
            count,
        ));
    }
    for (index, entry) in pool.stats.iter().enumerate() {
        let title = content.stats.get(&entry.stat).map_or(&entry.stat, |stat| &stat.title);
        for (side, sizes) in
            [(BoonOrBane::Boon, &rolls.boons[index]), (BoonOrBane::Bane, &rolls.banes[index])]
        {
            let pricing = side.pricing(entry);
            if pricing.weight > 0.0 {
                let terms = format!(
                    "price {}, {} to {} points, weight {}",
                    pricing.price, pricing.points.min, pricing.points.max, pricing.weight
                );
                cells.push(cell(format!("{title} as a {}", side.name()), terms, sizes.total()));
            }
        }
    }
    cells
}
