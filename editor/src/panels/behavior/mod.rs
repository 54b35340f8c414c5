//! The Behaviour panel: a tree as a graph to edit, run by an enemy against a dummy.

mod graph;
mod palette;
mod surgery;

use super::{
    Desk, Panel,
    playback::{OVER_THE_YARD, Playback},
    reroll, setup_of, ui,
};
use crate::{
    files::{FileSelection, Workshop, stem_in},
    form::{Dials, Form},
    widgets::{self, Board, Label, Pointer, Widget},
};
use ashroot_sim::{
    behavior::Behavior,
    content::KnownIds,
    enemy::EnemyDef,
    tryout::{Dummy, Subject, Tryout},
};
use fyrox::{
    core::{algebra::Vector2, reflect::prelude::*},
    graph::SceneGraph,
    gui::{
        UserInterface,
        message::{KeyCode, UiMessage},
        scroll_viewer::ScrollViewerMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::command::CommandGroup;
use graph::Graph;
use palette::Palette;
use surgery::{Spot, Trail};

/// The place of a rehearsal that is in no room scene.
const YARD: &str = "(yard)";

pub struct BehaviorPanel {
    root: Widget,
    dials: Dials<Settings>,
    /// The enemy that runs the tree, if one has been selected; otherwise any that uses the tree.
    enemy: Option<String>,
    playback: Playback,
    board: Board,
    graph: Graph,
    palette: Palette,
    status: Label,
    delete: Widget,
    reroll: Widget,
    play: Widget,
    copy: Widget,
    scroller: Widget,
    /// The path of the node that was last scrolled to.
    revealed: String,
    /// The node that is held, and where it was pressed.
    held: Option<(Trail, Vector2<f32>)>,
}

#[derive(Clone, Debug, Reflect)]
struct Settings {
    /// The file in behaviors/.
    #[reflect(tag = "behaviors")]
    tree: String,
    /// What the player's stand-in does.
    dummy: Dummy,
    /// The empty yard, or a room with cover.
    #[reflect(tag = "places")]
    place: String,
    #[reflect(hidden)]
    seed: String,
}

impl BehaviorPanel {
    pub fn new(ui: &mut UserInterface) -> Self {
        let settings =
            Settings { tree: "raven".into(), dummy: Dummy::Circles, place: YARD.into(), seed: "1".into() };
        let dials = Dials::new(settings, Form::strip(ui, "behavior"));
        let ctx = &mut ui.build_ctx();
        let playback = Playback::new(ctx, OVER_THE_YARD);
        let reroll = widgets::button(ctx, "Restart", "Run it again, from the next seed");
        let play = widgets::button(ctx, "Fight it", "Start the game against this enemy");
        let copy = widgets::button(ctx, "Copy\u{2026}", "Make a new tree from this one");
        let delete = widgets::button(ctx, "Delete", "Remove the selected node and all under it (Del)");
        let palette = Palette::new(ctx);
        let (board, status) = (Board::new(ctx, "graph"), Label::wrapped(ctx));
        let bar = widgets::flow(
            ctx,
            [dials.root()].into_iter().chain(playback.buttons()).chain([reroll, play, copy, delete]),
        );
        let (tools, body) = (
            widgets::flow(ctx, palette.buttons.iter().copied()),
            widgets::scrolling(ctx, board.root(), true),
        );
        let root = widgets::headed(ctx, [bar, tools, status.root()], body);
        let (enemy, graph, revealed, held) = Default::default();
        Self {
            root,
            dials,
            enemy,
            playback,
            board,
            graph,
            palette,
            status,
            delete,
            reroll,
            play,
            copy,
            held,
            revealed,
            scroller: body,
        }
    }

    fn names(shop: &Workshop) -> KnownIds {
        let rooms = shop.library.content.rooms.iter().filter(|(_, room)| !room.spawn_points.is_empty());
        let mut names = shop.names.clone();
        names.insert("places".into(), rooms.map(|(name, _)| name.clone()).chain([YARD.into()]).collect());
        names
    }

    /// The root, unless another node is selected.
    fn selected(&self, desk: &Desk) -> Option<&graph::NodeBox> {
        let part = FileSelection::current(desk.editor)
            .filter(|it| Some(&it.file) == self.file().as_ref())
            .map(|it| &it.part);
        self.graph.boxes.iter().find(|node| Some(&node.path) == part).or(self.graph.boxes.first())
    }

    /// Changes the tree as one step of the history, and selects the node that `operation` returns.
    fn operate(&self, desk: &Desk, operation: impl FnOnce(&mut Behavior) -> Option<Trail>) {
        let (file, mut part) = (self.file().unwrap_or_default(), String::new());
        let outcome = desk.shop.edit(&file, |value, _| {
            let tree = value.as_any_raw_mut().downcast_mut::<Behavior>().ok_or("is no behaviour tree")?;
            let trail = operation(tree);
            part.extend(
                Graph::of(tree)
                    .boxes
                    .into_iter()
                    .find(|node| Some(&node.trail) == trail.as_ref())
                    .map(|node| node.path),
            );
            Ok(())
        });
        match outcome {
            Ok(Some(edit)) => {
                let step =
                    CommandGroup::from(vec![edit, FileSelection { file: file.clone(), part }.command()]);
                desk.editor.message_sender.do_command(step.with_custom_name(format!("Edit data/{file}")));
            }
            Ok(None) => {}
            Err(cause) => desk.shop.complain(cause),
        }
    }

    fn on_pointer(&mut self, pointer: Pointer, desk: &mut Desk) {
        match (pointer, self.held.clone()) {
            (Pointer::Press(at), _) => self.held = self.graph.at(at).map(|node| (node.trail.clone(), at)),
            (Pointer::Drag(at), Some((from, _))) => {
                self.graph.mark(ui(desk.editor), self.graph.landing(&from, at))
            }
            (Pointer::Release(at), Some((from, pressed))) => {
                self.held = None;
                self.graph.mark(ui(desk.editor), None);
                if let Some(node) =
                    self.graph.at(at).filter(|node| node.trail == from || (at - pressed).norm() < 4.0)
                {
                    FileSelection { file: self.file().unwrap_or_default(), part: node.path.clone() }
                        .select(desk.editor);
                } else if let Some((target, spot)) = self.graph.landing(&from, at) {
                    self.operate(desk, |tree| surgery::transplant(tree, &from, &target.trail, spot));
                }
            }
            _ => {}
        }
    }

    /// Scrolls to a newly selected node, once it has been laid out.
    fn reveal_selection(&mut self, desk: &Desk) {
        let ui = desk.editor.engine.user_interfaces.first();
        let is_laid_out = |card| ui.try_get_node(card).is_ok_and(|card| card.actual_local_size().x > 0.0);
        if let Some(node) =
            self.selected(desk).filter(|node| node.path != self.revealed && is_laid_out(node.card))
        {
            ui.send(self.scroller, ScrollViewerMessage::BringIntoView(node.card));
            self.revealed = node.path.clone();
        }
    }

    fn subject(&self) -> Subject {
        let tree = self.dials.value.tree.clone();
        self.enemy
            .clone()
            .map_or(Subject::Behavior(tree.clone()), |enemy| Subject::Acting { enemy, behavior: tree })
    }
}

impl Panel for BehaviorPanel {
    fn root(&self) -> Widget {
        self.root
    }

    fn file(&self) -> Option<String> {
        Some(format!("behaviors/{}.ron", self.dials.value.tree))
    }

    fn adopt(&mut self, selection: &FileSelection, _: &Workshop) -> bool {
        if let Some(tree) = stem_in(&selection.file, "behaviors") {
            self.enemy.take_if(|_| self.dials.value.tree != tree);
            self.dials.value.tree = tree.to_owned();
            return true;
        }
        stem_in(&selection.file, "enemies").map(|enemy| self.enemy = Some(enemy.to_owned())).is_some()
    }

    fn refresh(&mut self, desk: &mut Desk) {
        let enemy_file = self.enemy.as_ref().map(|enemy| format!("enemies/{enemy}.ron"));
        // While an enemy is selected, the graph is one of its own.
        let selected =
            enemy_file.filter(|file| FileSelection::current(desk.editor).is_some_and(|it| it.file == *file));
        let phases =
            selected.and_then(|file| desk.shop.value_as::<EnemyDef>(&file)).unwrap_or_default().phases;
        if let Some(first) =
            phases.first().filter(|_| phases.iter().all(|phase| phase.behavior != self.dials.value.tree))
        {
            self.dials.value.tree.clone_from(&first.behavior);
        }
        self.enemy.take_if(|enemy| !desk.shop.library.content.enemies.contains_key(enemy));
        self.dials.show(ui(desk.editor), &Self::names(desk.shop));
        let (file, Settings { dummy, place, seed, .. }) =
            (self.file().unwrap_or_default(), &self.dials.value);
        self.graph = desk.shop.value_as(&file).as_ref().map(Graph::of).unwrap_or_default();
        let selected = self.selected(desk).map(|node| node.path.clone()).unwrap_or_default();
        self.graph.draw(&mut self.board, ui(desk.editor), &selected, &desk.shop.notes(&file));
        let mut tryout = Tryout::default();
        (tryout.subject, tryout.room) =
            (Some(self.subject()), Some(place.clone()).filter(|place| place != YARD));
        let outcome = self.playback.load(desk, &tryout, setup_of(seed, "normal"), *dummy);
        desk.report(&mut self.status, &file, outcome.map(|_| String::new()));
    }

    fn on_message(&mut self, message: &mut UiMessage, desk: &mut Desk) -> bool {
        self.playback.on_message(message, desk);
        let file = self.file().unwrap_or_default();
        let del =
            matches!(message.data_from(self.board.root()), Some(WidgetMessage::KeyDown(KeyCode::Delete)));
        let trail = || self.selected(desk).map(|node| node.trail.clone()).unwrap_or_default();
        if let Some(node) = self.palette.clicked(message, &desk.shop.names) {
            let trail = trail();
            self.operate(desk, |tree| surgery::insert(tree, &trail, Spot::Inside, node));
        } else if del || widgets::clicked(message, self.delete) {
            let trail = trail();
            self.operate(desk, |tree| {
                surgery::remove(tree, &trail).map(|_| trail[..trail.len() - 1].to_vec())
            });
        } else if let Some(pointer) = self.board.pointer(message, ui(desk.editor)) {
            self.on_pointer(pointer, desk);
        } else if widgets::clicked(message, self.reroll) {
            reroll(&mut self.dials.value.seed);
            return true;
        } else if widgets::clicked(message, self.play) {
            desk.try_out(
                &self.enemy.as_ref().map_or(file, |enemy| format!("enemies/{enemy}")),
                &self.dials.value.seed,
            );
        } else if widgets::clicked(message, self.copy) {
            desk.offer_copy_of(&file);
        }
        self.dials.on_message(message, ui(desk.editor), || Self::names(desk.shop))
    }

    fn update(&mut self, desk: &mut Desk, dt: f32) -> bool {
        self.reveal_selection(desk);
        let is_moving =
            self.playback.update(desk, dt, |rehearsal| rehearsal.run().world().enemies.is_empty());
        let Some(run) = self.playback.rehearsal.as_ref().filter(|_| desk.on_stage).map(|it| it.run()) else {
            return false;
        };
        let Some(enemy) = run.world().enemies.first() else { return is_moving };
        // The last good version of a faulty tree has other nodes than those on show.
        let is_this_tree = desk.shop.library.is_current(&self.file().unwrap_or_default());
        let ui = ui(desk.editor);
        self.graph.light(ui, &if is_this_tree { enemy.activity() } else { Vec::new() }, run.world().now);
        let (title, health) = (&run.content().enemies[&enemy.kind].title, enemy.health_fraction() * 100.0);
        desk.viewport
            .set_caption(ui, &format!("{title} at {health:.0}% health: {}", self.graph.running().join(", ")));
        is_moving
    }
}
