//! The form that says which clips the open prefab plays. It is stored in the prefab's Animator script.

use crate::open_scene::OpenScene;
use ashroot::{nodes::clip_names, scripts::Animator};
use ashroot_content::KnownIds;
use fyrox::{
    core::{pool::Handle, reflect::prelude::*, variable::InheritableVariable},
    scene::{base::BaseBuilder, node::Node, pivot::PivotBuilder},
};
use fyroxed_base::{
    command::{CommandContext, CommandTrait},
    scene::commands::{GameSceneContext, graph::AddNodeCommand},
};

const NO_CLIP: &str = "(none)";

#[derive(Clone, Debug, Default, Reflect)]
pub struct ClipChoices {
    /// The clip for standing still.
    #[reflect(tag = "clips")]
    idle: String,
    /// The clip for moving slowly.
    #[reflect(tag = "clips")]
    walk: String,
    /// The clip for moving fast.
    #[reflect(tag = "clips")]
    run: String,
    /// The clip that is stretched over the wind-up of an attack.
    #[reflect(tag = "clips")]
    wind_up: String,
    /// The clip that plays once when the character attacks.
    #[reflect(tag = "clips")]
    attack: String,
    /// The clip that plays once when the character is hit.
    #[reflect(tag = "clips")]
    hit: String,
    /// The clip that plays once when the character dies.
    #[reflect(tag = "clips")]
    death: String,
    /// The metres a second at which the walk plays at its own pace. Set it so that the feet do not slide.
    #[reflect(min_value = 0.1, max_value = 30.0, step = 0.1)]
    walk_speed: f32,
    /// The same for the run. Halfway between the two speeds, the walk turns into the run.
    #[reflect(min_value = 0.1, max_value = 30.0, step = 0.1)]
    run_speed: f32,
}

/// An undo step that swaps a node's Animator script with another.
#[derive(Debug)]
struct SwapAnimator {
    node: Handle<Node>,
    animator: Animator,
}

impl ClipChoices {
    pub fn read(scene: &OpenScene) -> Self {
        let animator = Animator::of_prefab(scene.graph, scene.root());
        let [idle, walk, run, wind_up, attack, hit, death] =
            animator.clips().map(|clip| if clip.is_empty() { NO_CLIP } else { clip }.to_owned());
        Self {
            idle,
            walk,
            run,
            wind_up,
            attack,
            hit,
            death,
            walk_speed: *animator.walk_speed,
            run_speed: *animator.run_speed,
        }
    }

    pub fn dropdown_options(scene: &OpenScene) -> KnownIds {
        let names = clip_names(scene.graph, scene.root()).into_iter().chain([NO_CLIP.to_owned()]);
        KnownIds::from([("clips".to_owned(), names.collect())])
    }

    /// A prefab without the script gets a node with one.
    pub fn store(&self, scene: &OpenScene) {
        let [idle, walk, run, wind_up, attack, hit, death] =
            [&self.idle, &self.walk, &self.run, &self.wind_up, &self.attack, &self.hit, &self.death].map(
                |clip| {
                    InheritableVariable::new_modified(if clip == NO_CLIP {
                        String::new()
                    } else {
                        clip.clone()
                    })
                },
            );
        let [walk_speed, run_speed] =
            [self.walk_speed, self.run_speed].map(InheritableVariable::new_modified);
        let animator = Animator { idle, walk, run, wind_up, attack, hit, death, walk_speed, run_speed };
        let sender = &scene.editor.message_sender;
        match Animator::find(scene.graph, scene.root()) {
            Some((node, _)) => sender.do_command(SwapAnimator { node, animator }),
            None => {
                let node = PivotBuilder::new(BaseBuilder::new().with_name("Animator").with_script(animator))
                    .build_node();
                sender.do_command(AddNodeCommand::new(node, scene.root(), false));
            }
        }
    }
}

impl CommandTrait for SwapAnimator {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        "Choose clips".to_owned()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        if let Some(animator) =
            context.get_mut::<GameSceneContext>().scene.graph[self.node].try_get_script_mut()
        {
            std::mem::swap(animator, &mut self.animator);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}
