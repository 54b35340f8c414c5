//! Opening, changing and saving scenes and screens, as the editor would.

use super::{Folder, classic, feet, load, play};
use ashroot::{
    assets::ContentFiles,
    nodes::{Form, Marker, Paint, Shape},
};
use ashroot_core::math::Vec3;
use ashroot_sim::{input::Input, run::Run};
use fyrox::{
    core::{futures::executor::block_on, pool::Handle, visitor::Visitor},
    engine::Engine,
    graph::SceneGraph,
    gui::UserInterface,
    scene::{Scene, SceneLoader, base::BaseBuilder, graph::Graph, node::Node},
};
use std::path::Path;

pub fn engine(data: &Path) -> Engine {
    ashroot::assets::capture_engine_log();
    ContentFiles::read(data).unwrap().create_engine(Default::default())
}

pub fn open(engine: &Engine, file: &str) -> Scene {
    let resources = engine.resource_manager.clone();
    let nodes = engine.serialization_context.clone();
    let io = resources.resource_io();
    let types = engine.dyn_type_constructors.clone();
    block_on(
        block_on(SceneLoader::from_file(format!("data/{file}"), &*io, nodes, types, resources))
            .unwrap()
            .0
            .finish(),
    )
}

pub fn save(mut scene: Scene, path: &Path) {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).unwrap();
    visitor.save_ascii_to_file(path).unwrap();
}

pub fn edit(data: &Folder, room: &str, change: impl FnOnce(&mut Graph)) {
    let file = format!("rooms/{room}.rgs");
    let mut scene = open(&engine(data.path()), &file);
    change(&mut scene.graph);
    save(scene, &data.path().join(file));
}

pub fn edit_screen(data: &Path, name: &str, change: impl FnOnce(&mut UserInterface)) {
    let engine = engine(data);
    let file = format!("ui/{name}.ui");
    let widgets = engine.widget_constructors.clone();
    let types = engine.dyn_type_constructors.clone();
    let resources = &engine.resource_manager;
    let io = resources.resource_io();
    let (mut screen, _) = block_on(UserInterface::load_from_file_ex(
        format!("data/{file}"),
        widgets,
        types,
        resources.clone(),
        &*io,
    ))
    .unwrap();
    change(&mut screen);
    screen.save(&data.join(file)).unwrap();
}

pub fn named<'a>(graph: &'a mut Graph, name: &str) -> &'a mut Node {
    let handle = graph.find_handle_by_name_from_root(name);
    &mut graph[handle]
}

/// The z, to a tenth of a metre, at which a player stops who runs north from the glade's south doorway.
pub fn stopped_at(data: &Path) -> f32 {
    let mut run =
        Run::single_room(load(&ContentFiles::read(data).unwrap()), classic(1, "normal"), "glade").unwrap();
    play(&mut run, 240, Input::default().moving(-Vec3::z()));
    (feet(&run).z * 10.0).round() / 10.0
}

/// Adds a solid block with its middle at `center`.
pub fn add_block(graph: &mut Graph, base: BaseBuilder, center: [f32; 3], size: [f32; 3]) -> Handle<Node> {
    let mut block = Shape::new(base, Form::Block, Paint::Stone, true);
    block.set_position(center.into());
    block.set_scale(size.into());
    graph.add_node(Node::new(block))
}

pub fn add_marker(graph: &mut Graph, mut marker: Marker, position: [f32; 3]) -> Handle<Node> {
    marker.set_position(position.into());
    graph.add_node(Node::new(marker))
}

pub fn with_name(name: &str) -> BaseBuilder {
    BaseBuilder::new().with_name(name)
}
