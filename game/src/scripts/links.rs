//! Finds a scene's triggers, and the actions that belong to each.

use super::{actions::*, triggers::*};
use crate::nodes::{clip_names, first_of_type};
use ashroot_content::Trigger;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node, particle_system::ParticleSystem, sound::Sound},
    script::Script,
};

#[derive(Default)]
pub(crate) struct TriggerLinks {
    /// In the order in which the rules number them.
    pub triggers: Vec<LinkedTrigger>,
    /// Each message follows its node's name.
    pub errors: Vec<(Handle<Node>, String)>,
}

pub(crate) struct LinkedTrigger {
    pub node: Handle<Node>,
    /// Each action, after the node that it is on.
    pub actions: Vec<(Handle<Node>, Action)>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Action {
    /// The wave is counted from 1.
    StartWave(u32),
    OpenGate,
    DropLoot {
        item: String,
        count: u32,
    },
    PlayAnimation {
        clip: String,
        is_looping: bool,
    },
    PlaySound,
    PlayParticles,
}

fn is_trigger(node: &Node) -> bool {
    node.has_script::<TriggerVolume>() || node.has_script::<Switch>() || node.has_script::<Breakable>()
}

/// The node of each trigger under `root`, with the nodes of its actions.
pub fn trigger_actions(graph: &Graph, root: Handle<Node>) -> Vec<(Handle<Node>, Vec<Handle<Node>>)> {
    let triggers = TriggerLinks::read(graph, root).triggers.into_iter();
    triggers
        .map(|trigger| (trigger.node, trigger.actions.into_iter().map(|(node, _)| node).collect()))
        .collect()
}

impl TriggerLinks {
    /// Reads the enabled nodes under `root`.
    pub fn read(graph: &Graph, root: Handle<Node>) -> Self {
        let scripted = || {
            graph
                .traverse_iter(root)
                .filter(|(_, node)| node.has_scripts_assigned() && node.is_globally_enabled())
        };
        let mut links = Self::default();
        for (node, _) in scripted().filter(|(_, node)| is_trigger(node)) {
            if links.triggers.len() == Trigger::MAX_IN_A_ROOM {
                let message =
                    format!("is one more than the {} triggers that a room may have", Trigger::MAX_IN_A_ROOM);
                links.errors.push((node, message));
                break;
            }
            links.triggers.push(LinkedTrigger { node, actions: Vec::new() });
        }
        for (handle, node) in scripted() {
            for (named_trigger, action) in node.scripts().filter_map(read_action) {
                let nearest = || graph.find_up(handle, &mut |node| is_trigger(node)).map(|(found, _)| found);
                let trigger_node = Some(named_trigger).filter(|named| named.is_some()).or_else(nearest);
                let trigger = links.triggers.iter_mut().find(|trigger| Some(trigger.node) == trigger_node);
                match (trigger, action.problem(graph, handle)) {
                    (None, _) => links.errors.push((handle, NO_TRIGGER.to_owned())),
                    (Some(_), Some(problem)) => links.errors.push((handle, problem)),
                    (Some(trigger), None) => trigger.actions.push((handle, action)),
                }
            }
        }
        links
    }
}

const NO_TRIGGER: &str = "has an action without a trigger; set the script's Trigger to a node with a Trigger Volume, a Switch or a Breakable";

fn read_action(script: &Script) -> Option<(Handle<Node>, Action)> {
    if let Some(StartWave { trigger, wave }) = script.cast() {
        Some((**trigger, Action::StartWave(**wave)))
    } else if let Some(OpenGate { trigger }) = script.cast() {
        Some((**trigger, Action::OpenGate))
    } else if let Some(DropLoot { trigger, item, count }) = script.cast() {
        Some((**trigger, Action::DropLoot { item: item.trim().to_owned(), count: **count }))
    } else if let Some(PlayAnimation { trigger, clip, looping }) = script.cast() {
        Some((**trigger, Action::PlayAnimation { clip: clip.trim().to_owned(), is_looping: **looping }))
    } else if let Some(PlaySound { trigger }) = script.cast() {
        Some((**trigger, Action::PlaySound))
    } else {
        script.cast().map(|PlayParticles { trigger }| (**trigger, Action::PlayParticles))
    }
}

impl Action {
    /// Why the action cannot work on its node. The message follows the node's name.
    fn problem(&self, graph: &Graph, node: Handle<Node>) -> Option<String> {
        let lacks = |what: &str| {
            format!("has no {what} in or under it for its script to play; add one, or move the script")
        };
        match self {
            Self::DropLoot { count, .. } if !(1..=100).contains(count) => {
                Some("must drop from 1 to 100".to_owned())
            }
            Self::PlayAnimation { clip, .. } => match clip_names(graph, node) {
                names if names.is_empty() => Some(lacks("animation player with a clip")),
                names if clip.is_empty() || names.contains(clip) => None,
                names => Some(format!(
                    "plays the clip \"{clip}\", which it lacks; choose one of: {}",
                    names.join(", ")
                )),
            },
            Self::PlaySound if first_of_type::<Sound>(graph, node).is_none() => Some(lacks("sound")),
            Self::PlayParticles if first_of_type::<ParticleSystem>(graph, node).is_none() => {
                Some(lacks("particle system"))
            }
            _ => None,
        }
    }
}
