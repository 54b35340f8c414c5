//! The text of a plain enemy. Every field at its lowest value would not make one that works.

use ashroot_content::KnownIds;
use ashroot_level::space::Cylinder;

/// It follows this tree if there is one, which makes it run, rest and wind up.
const FIRST_BEHAVIOR: &str = "charger";

pub fn new_enemy_text(
    known_ids: &KnownIds,
    id: &str,
    prefab: &str,
    Cylinder { radius, height }: Cylinder,
) -> String {
    let behaviors = known_ids.get("behaviors").into_iter().flatten();
    let behavior = behaviors.min_by_key(|id| *id != FIRST_BEHAVIOR).map_or(FIRST_BEHAVIOR, String::as_str);
    let words = id.replace(['_', '-'], " ");
    let title: String =
        words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect();
    format!(
        "(
    title: {title:?},
    prefab: {prefab:?},
    health: 20,
    speed: 5,
    radius: {radius:.1},
    height: {height:.1},
    phases: [(from_health: 1, behavior: {behavior:?})],
    range: 14,
    sight: 40,
    amber: 2,
)
"
    )
}
