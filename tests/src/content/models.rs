//! Imported models: the three forms of glTF, and files that are missing or damaged.

use crate::support::{
    Folder,
    model::{CLIPS, HEIGHT, ModelForm, TEXTURE_SIZE, add_golem_enemy, save_prefab_of},
    scenes::{engine, open, save},
    write_file,
};
use ashroot::{
    nodes::{clip_names, first_of_type, mesh_points},
    rooms::empty_scene,
    scripts::Animator,
};
use fyrox::{
    graph::SceneGraph,
    resource::texture::TextureKind,
    scene::mesh::{
        Mesh,
        buffer::{VertexAttributeUsage, VertexReadTrait},
    },
};
use serde_json::{Value, json};
use std::fs;

const PREFAB: &str = "prefabs/golem.rgs";

fn only_error(data: &Folder) -> String {
    let errors = data.check_errors();
    assert_eq!(errors.len(), 1, "{errors:?}");
    errors[0].to_string()
}

#[test]
fn every_form_of_gltf_loads_with_its_texture_skin_and_clips() {
    for form in [ModelForm::Binary, ModelForm::SeparateFiles, ModelForm::Embedded] {
        let data = Folder::new();
        add_golem_enemy(data.path(), form);
        data.ashroot("check").assert().success();
        let mut graph = open(&engine(data.path()), PREFAB).graph;
        graph.update_hierarchical_data();
        let surface = &first_of_type::<Mesh>(&graph, graph.root()).unwrap().1.surfaces()[0];
        let texture = surface.material().data_ref().texture("diffuseTexture").unwrap();
        assert!(
            matches!(texture.data_ref().kind(), TextureKind::Rectangle { width: TEXTURE_SIZE, .. }),
            "{form:?}"
        );
        assert_eq!(graph[surface.bones()[0]].name(), "Hips");
        assert_eq!(
            mesh_points(&graph, graph.root()).iter().map(|point| point.y).reduce(f32::max),
            Some(HEIGHT)
        );
        assert_eq!(clip_names(&graph, graph.root()), CLIPS);
        assert_eq!(Animator::of_prefab(&graph, graph.root()).clips()[..3], CLIPS);
    }
}

#[test]
fn a_model_without_names_or_normals_comes_back_whole_from_a_saved_prefab() {
    let data = Folder::new();
    let model = add_golem_enemy(data.path(), ModelForm::Embedded);
    let mut document: Value = serde_json::from_slice(&fs::read(data.path().join(model)).unwrap()).unwrap();
    document["nodes"] =
        json!([{"mesh": 0}, {"mesh": 0, "translation": [0, 4, 0]}, {"mesh": 0, "translation": [0, 8, 0]}]);
    document["scenes"][0]["nodes"] = json!([0, 1, 2]);
    let attributes = document["meshes"][0]["primitives"][0]["attributes"].as_object_mut().unwrap();
    attributes.retain(|name, _| name == "POSITION" || name == "TEXCOORD_0");
    write_file(data.path(), model, document.to_string());
    save_prefab_of(data.path(), model);

    let mut graph = open(&engine(data.path()), PREFAB).graph;
    graph.update_hierarchical_data();
    let points = mesh_points(&graph, graph.root());
    assert_eq!((points.len(), points.iter().map(|point| point.y).reduce(f32::max)), (24, Some(8.0 + HEIGHT)));
    let surface = first_of_type::<Mesh>(&graph, graph.root()).unwrap().1.surfaces()[0].data();
    let lowest_corner =
        surface.data_ref().vertex_buffer.get(0).unwrap().read_3_f32(VertexAttributeUsage::Normal).unwrap();
    assert!(lowest_corner.max() < -0.3, "{lowest_corner}");
}

#[test]
fn check_names_a_missing_texture_a_missing_model_and_an_invisible_enemy() {
    let data = Folder::new();
    let model = add_golem_enemy(data.path(), ModelForm::SeparateFiles);
    fs::remove_file(data.path().join("models/blue clay.png")).unwrap();
    let error = only_error(&data);
    assert!(
        error.contains(PREFAB) && error.contains("blue clay.png, which is missing; copy that file too"),
        "{error}"
    );
    fs::remove_file(data.path().join(model)).unwrap();
    let error = only_error(&data);
    assert!(error.contains("golem.gltf") && error.contains("a model that is missing"), "{error}");
    save(empty_scene(), &data.path().join(PREFAB));
    assert!(only_error(&data).contains("enemies/golem.ron would be invisible"));
}

#[test]
fn a_damaged_model_and_one_that_reaches_outside_the_content_are_refused_with_the_cause() {
    let data = Folder::new();
    let model = add_golem_enemy(data.path(), ModelForm::SeparateFiles);
    let text = fs::read_to_string(data.path().join(model)).unwrap();
    for (old, new, cause) in [
        ("golem.bin", "../../secret.bin", "outside the content"),
        (r#""name":"Hips""#, r#""children":[1],"name":"Hips""#, "inside each other"),
        (r#""count":36"#, r#""count":4000000000"#, "elements that are allowed"),
        (
            r#""scene":0"#,
            r#""extensionsRequired":["KHR_draco_mesh_compression"],"scene":0"#,
            "without compression",
        ),
        (r#""joints":[1]"#, r#""joints":[9]"#, "cannot be loaded"),
        ("{", "<html>", "not a glTF model"),
    ] {
        assert!(text.contains(old), "{old}");
        write_file(data.path(), model, text.replacen(old, new, 1));
        let error = only_error(&data);
        assert!(error.contains(model) && error.contains(cause), "{error}");
    }
}

#[test]
fn a_clip_that_the_model_lacks_is_named_with_those_that_it_has() {
    let data = Folder::new();
    add_golem_enemy(data.path(), ModelForm::Binary);
    let mut scene = open(&engine(data.path()), PREFAB);
    let root = scene.graph.root();
    scene.graph[root].add_script(Animator { run: "Gallop".to_owned().into(), ..Animator::default() });
    save(scene, &data.path().join(PREFAB));
    let error = only_error(&data);
    assert!(error.contains("Gallop") && error.contains("Idle, Walk, Run"), "{error}");
}
