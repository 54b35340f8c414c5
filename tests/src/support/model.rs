//! The golem: a blue block with a texture, a skin and three clips, as a glTF model in each of its forms.

use super::{
    scenes::{engine, save},
    write_file,
};
use ashroot::rooms::empty_scene;
use base64::{Engine, engine::general_purpose::STANDARD};
use fyrox::{
    core::futures::executor::block_on,
    resource::model::{Model, ModelResourceExtension},
};
use image::{ImageFormat, Rgb, RgbImage};
use serde_json::{Value, json};
use std::{io::Cursor, path::Path};

pub const CLIPS: [&str; 3] = ["Idle", "Walk", "Run"];
/// Its width and its depth are half of this, in metres.
pub const HEIGHT: f32 = 3.0;
pub const TEXTURE_SIZE: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub enum ModelForm {
    Binary,
    SeparateFiles,
    Embedded,
}

/// The buffer of a model, and what the document says of it.
#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

impl Buffer {
    fn add_view(&mut self, bytes: &[u8]) -> usize {
        self.views.push(json!({"buffer": 0, "byteOffset": self.bytes.len(), "byteLength": bytes.len()}));
        self.bytes.extend(bytes);
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.views.len() - 1
    }

    fn add_floats<const N: usize>(&mut self, kind: &str, items: &[[f32; N]]) -> usize {
        let view = self.add_view(
            &items.as_flattened().iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<u8>>(),
        );
        let extreme = |pick: fn(f32, f32) -> f32| {
            (0..N).map(|axis| items.iter().map(|item| item[axis]).reduce(pick)).collect::<Vec<_>>()
        };
        self.accessors.push(json!({
            "bufferView": view, "componentType": 5126, "count": items.len(), "type": kind, "min": extreme(f32::min), "max": extreme(f32::max),
        }));
        self.accessors.len() - 1
    }

    fn add_bytes(&mut self, kind: &str, count: usize, bytes: &[u8]) -> usize {
        let view = self.add_view(bytes);
        self.accessors.push(json!({"bufferView": view, "componentType": 5121, "count": count, "type": kind}));
        self.accessors.len() - 1
    }
}

fn document(buffer: &mut Buffer) -> Value {
    let signs: Vec<[f32; 3]> =
        (0..8).map(|corner| [1, 2, 4].map(|bit| if corner & bit == 0 { -1.0 } else { 1.0 })).collect();
    let corners: Vec<[f32; 3]> = signs
        .iter()
        .map(|[x, y, z]| [x / 4.0, (y + 1.0) / 2.0, z / 4.0].map(|share| share * HEIGHT))
        .collect();
    let normals: Vec<[f32; 3]> = signs.iter().map(|signs| signs.map(|sign| sign / 3.0_f32.sqrt())).collect();
    let faces = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
    let triangles = faces.map(|[a, b, c, d]| [a, b, c, a, c, d]);
    let primitive = json!({
        "attributes": {
            "POSITION": buffer.add_floats("VEC3", &corners),
            "NORMAL": buffer.add_floats("VEC3", &normals),
            "TEXCOORD_0": buffer.add_floats("VEC2", &[[0.5; 2]; 8]),
            "JOINTS_0": buffer.add_bytes("VEC4", 8, &[0; 32]),
            "WEIGHTS_0": buffer.add_floats("VEC4", &[[1.0, 0.0, 0.0, 0.0]; 8]),
        },
        "indices": buffer.add_bytes("SCALAR", 36, triangles.as_flattened()),
        "material": 0,
    });
    let times = buffer.add_floats("SCALAR", &[[0.0], [0.5], [1.0]]);
    let clips = CLIPS.iter().zip([0.02, 0.1, 0.3]).map(|(name, hop)| {
        let positions = buffer.add_floats("VEC3", &[[0.0; 3], [0.0, hop, 0.0], [0.0; 3]]);
        json!({
            "name": name,
            "samplers": [{"input": times, "output": positions}],
            "channels": [{"sampler": 0, "target": {"node": 1, "path": "translation"}}],
        })
    });
    json!({
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
        "nodes": [{"name": "Body", "mesh": 0, "skin": 0}, {"name": "Hips"}],
        "skins": [{"joints": [1]}],
        "meshes": [{"primitives": [primitive]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "animations": clips.collect::<Vec<_>>(),
    })
}

/// Writes the golem into `models/` of a content folder or a mod, and returns the model's file.
pub fn write_golem(folder: &Path, form: ModelForm) -> &'static str {
    let mut png = Vec::new();
    RgbImage::from_pixel(TEXTURE_SIZE, TEXTURE_SIZE, Rgb([0, 0, 255]))
        .write_to(&mut Cursor::new(&mut png), ImageFormat::Png)
        .unwrap();
    let mut buffer = Buffer::default();
    let mut document = document(&mut buffer);
    let embedded = |kind: &str, bytes: &[u8]| format!("data:{kind};base64,{}", STANDARD.encode(bytes));
    let (image, buffer_uri) = match form {
        ModelForm::Binary => (json!({"bufferView": buffer.add_view(&png), "mimeType": "image/png"}), None),
        ModelForm::Embedded => (
            json!({"uri": embedded("image/png", &png)}),
            Some(embedded("application/octet-stream", &buffer.bytes)),
        ),
        ModelForm::SeparateFiles => {
            write_file(folder, "models/golem.bin", &buffer.bytes);
            write_file(folder, "models/blue clay.png", &png);
            (json!({"uri": "blue%20clay.png"}), Some("golem.bin".to_owned()))
        }
    };
    document["images"] = json!([image]);
    document["buffers"] = json!([{"byteLength": buffer.bytes.len()}]);
    (document["bufferViews"], document["accessors"]) = (buffer.views.into(), buffer.accessors.into());
    if let Some(uri) = buffer_uri {
        document["buffers"][0]["uri"] = uri.into();
        write_file(folder, "models/golem.gltf", document.to_string());
        return "models/golem.gltf";
    }
    let text = document.to_string();
    let text = format!("{text:0$}", text.len().next_multiple_of(4));
    let size = |bytes: usize| (bytes as u32).to_le_bytes();
    let (json_size, buffer_size) = (text.len(), buffer.bytes.len());
    let header =
        [b"glTF", &size(2), &size(28 + json_size + buffer_size), &size(json_size), b"JSON"].map(|part| *part);
    write_file(
        folder,
        "models/golem.glb",
        [header.as_flattened(), text.as_bytes(), &size(buffer_size), b"BIN\0", &buffer.bytes].concat(),
    );
    "models/golem.glb"
}

/// Adds the golem to a content folder, with a prefab and an enemy that stands still. Returns the model's file.
pub fn add_golem_enemy(data: &Path, form: ModelForm) -> &'static str {
    let file = write_golem(data, form);
    write_file(data, &format!("{file}.meta"), r#"(resource_id: "0b6f7c52-52f5-4a0c-9f0e-5d1f3c7a9e11")"#);
    save_prefab_of(data, file);
    write_file(data, "behaviors/golem.ron", "Wait((min: 60, max: 60))");
    let enemy = r#"(title: "Golem", prefab: "golem", health: 9000, speed: 0, radius: 1.5, height: 3, phases: [(from_health: 1, behavior: "golem")])"#;
    write_file(data, "enemies/golem.ron", enemy);
    file
}

pub fn save_prefab_of(data: &Path, file: &str) {
    let engine = engine(data);
    let mut scene = empty_scene();
    block_on(engine.resource_manager.request::<Model>(format!("data/{file}")))
        .unwrap()
        .instantiate(&mut scene);
    save(scene, &data.join("prefabs/golem.rgs"));
}

pub fn is_golem_blue(&Rgb([red, green, blue]): &Rgb<u8>) -> bool {
    blue > 90 && red < blue / 2 && green < blue / 2
}
