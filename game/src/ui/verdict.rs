//! What the pause, death and victory screens say of a run.

use super::{Scene, Standing, objective::floor_number, screen::Pen, title::boosts_in_words};
use ashroot_keep::{Ending, Origin, Summary, clock};

/// A typed seed that is longer is shown as its number.
const LONGEST_SEED: usize = 40;

pub(super) fn fill(pen: Pen, scene @ &Scene { run, standing, .. }: &Scene) {
    let Some(label) = scene.label else { return };
    let (summary, tally) = (Summary::of(run, label), run.world().stats);
    let seed = Some(summary.seed_text()).filter(|text| text.chars().count() <= LONGEST_SEED);
    let lines = [
        format!("{}, {}", summary.realm, floor_number(run).to_lowercase()),
        format!(
            "Time {}      Rooms won {}      Kills {}      Hits taken {}",
            clock(run.world().now),
            tally.rooms_cleared,
            tally.kills,
            tally.hits
        ),
        if summary.augments.is_empty() { "No augment".to_owned() } else { summary.augments.join(", ") },
        format!("{}, seed {}", summary.kind(), seed.unwrap_or(summary.seed.to_string())),
    ];
    pen.write(
        "summary",
        if standing == Standing::Tutorial { "The tutorial".to_owned() } else { lines.join("\n") },
    );
    pen.write(
        "killer",
        summary.killer.as_ref().map_or_else(String::new, |it| format!("The last blow: {it}")),
    );
    let is_practice = standing == Standing::Practice;
    pen.write("again_text", if is_practice { "Try again" } else { "New run" });
    pen.show("retry", !is_practice);
    pen.write(
        "title_text",
        if standing == Standing::Kept && summary.outcome == Ending::Unfinished {
            "Save and leave"
        } else {
            "Title"
        },
    );
    pen.show("abandon", matches!(standing, Standing::Kept | Standing::Unsaved));
    let inherits = label.origin == Origin::Random && !summary.unranked && label.bot.is_none();
    let kept =
        scene.survey.profile.bequest(scene.content, &summary.mode, None, scene.settings.keep_boosts).boosts;
    let note = match (standing, summary.outcome) {
        (Standing::Practice, _) => "This is practice: nothing of it is kept.".to_owned(),
        (Standing::Unsaved, _) => "The run could not be saved.".to_owned(),
        (Standing::Kept, Ending::Unfinished) => {
            "The run is saved: it can be continued from the title.".to_owned()
        }
        (Standing::Kept, Ending::Died) if inherits && !kept.is_empty() => {
            format!("You keep {}.", boosts_in_words(&kept, scene.content))
        }
        _ => String::new(),
    };
    let feats = (!scene.feats.is_empty()).then(|| format!("Feats done: {}", scene.feats.join(", ")));
    pen.write("keeping", [note].into_iter().chain(feats).collect::<Vec<_>>().join("\n").trim());
}
