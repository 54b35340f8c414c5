//! The script that says which clips an enemy, a hero or a companion plays.

use super::prelude::*;
use crate::nodes::clip_names;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

data_script! {
    /// Names the clips of the prefab's first animation player that a character plays. Leave a clip empty for none.
    Animator = "842fb66b-a391-4ad1-9904-c3cf02da17d2" {
        /// The clip for standing still.
        idle: String = String::new(),
        /// The clip for moving slowly.
        walk: String = String::new(),
        /// The clip for moving fast.
        run: String = String::new(),
        /// The clip that is stretched over the wind-up of an attack.
        wind_up: String = String::new(),
        /// The clip that plays once when the character attacks.
        attack: String = String::new(),
        /// The clip that plays once when the character is hit.
        hit: String = String::new(),
        /// The clip that plays once when the character dies.
        death: String = String::new(),
        /// The metres a second at which the walk plays at its own pace. Set it so that the feet do not slide.
        #[reflect(min_value = 0.1, max_value = 30.0, step = 0.1)]
        walk_speed: f32 = 1.8,
        /// The same for the run.
        #[reflect(min_value = 0.1, max_value = 30.0, step = 0.1)]
        run_speed: f32 = 5.0,
    }
}

/// For each of [`Animator::clips`], the words by which a clip's name is recognized, the best first.
const USUAL_WORDS: [&[&str]; 7] = [
    &["idle", "survey", "stand"],
    &["walk", "move", "fly", "swim"],
    &["run", "gallop", "sprint"],
    &["windup", "charge", "prepare"],
    &["attack", "shoot", "punch", "bite", "cast"],
    &["hit", "hurt", "damage"],
    &["death", "die", "dead"],
];

impl Animator {
    /// The script of the prefab under `root`. Without one, the clips are chosen by their names.
    pub fn of_prefab(graph: &Graph, root: Handle<Node>) -> Self {
        Self::find(graph, root)
            .map_or_else(|| Self::guess(&clip_names(graph, root)), |(_, script)| script.clone())
    }

    pub fn find(graph: &Graph, root: Handle<Node>) -> Option<(Handle<Node>, &Self)> {
        graph.traverse_iter(root).find_map(|(handle, node)| Some((handle, node.try_get_script()?)))
    }

    /// Idle, walk, run, wind-up, attack, hit and death.
    pub fn clips(&self) -> [&str; 7] {
        [&self.idle, &self.walk, &self.run, &self.wind_up, &self.attack, &self.hit, &self.death]
            .map(|clip| clip.as_str())
    }

    /// If a prefab's script names a clip that is not there, returns its node and a message that follows the node's name.
    pub fn find_unknown_clip(graph: &Graph, root: Handle<Node>) -> Option<(Handle<Node>, String)> {
        let (node, script) = Self::find(graph, root)?;
        let names = clip_names(graph, root);
        let clip = script
            .clips()
            .into_iter()
            .find(|clip| !clip.is_empty() && names.iter().all(|name| name != clip))?;
        Some((
            node,
            format!(
                "names the clip \"{clip}\", which the prefab lacks; empty it, or choose one of: {}",
                names.join(", ")
            ),
        ))
    }

    fn guess(clip_names: &[String]) -> Self {
        let [idle, walk, run, wind_up, attack, hit, death] = USUAL_WORDS.map(|words| {
            // Of `Idle` and `Idle_HitReact`, the shorter is the plain one.
            let best = words.iter().find_map(|word| {
                clip_names.iter().filter(|name| has_word(name, word)).min_by_key(|name| name.len())
            });
            InheritableVariable::new_modified(best.cloned().unwrap_or_default())
        });
        Self { idle, walk, run, wind_up, attack, hit, death, ..Self::default() }
    }
}

/// Whether a word of a name such as `Armature|Wind_Up` or `CharacterRunning` begins with `word`.
fn has_word(name: &str, word: &str) -> bool {
    let mut previous = ' ';
    name.char_indices().any(|(index, letter)| {
        let begins_word = !previous.is_alphabetic() || (previous.is_lowercase() && letter.is_uppercase());
        previous = letter;
        begins_word && name[index..].to_lowercase().replace(['_', '-', ' '], "").starts_with(word)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clips_are_recognized_by_the_words_of_their_names() {
        let names = [
            "Soldier|Idle_HitReact",
            "Soldier|Idle",
            "SoldierRunning",
            "WIND-UP",
            "white flag",
            "Soldier|Death",
        ];
        let animator = Animator::guess(&names.map(str::to_owned));
        assert_eq!(animator.clips(), [names[1], "", names[2], names[3], "", names[0], names[5]]);
    }
}
