//! Loads glTF models, in all three of their forms.
//!
//! The engine's loader cannot read embedded data, drops textures that are separate files, and panics on some damaged
//! files. So this one gathers a model's files, rewrites the model into a form that the engine reads correctly, and
//! then calls the engine's loader on that.

mod gather;
mod normals;
mod repair;

pub use gather::files_named_by_model;

use super::memory_io::MemoryIo;
use crate::decoder_panic::catch_decoder_panic;
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
        state::LoadError,
    },
    core::{Uuid, futures::FutureExt},
    resource::gltf::GltfLoader,
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

const DAMAGED: &str = "it is damaged; export it again";

struct ModelLoader(Arc<GltfLoader>);

/// Puts our loader in the place of the engine's.
pub(super) fn register_gltf_loader(resources: &ResourceManager) {
    let engine_loader =
        GltfLoader { resource_manager: resources.clone(), default_import_options: Default::default() };
    let loaders = resources.state().loaders.clone();
    loaders.lock().try_replace::<GltfLoader, _>(ModelLoader(Arc::new(engine_loader)));
}

impl ResourceLoader for ModelLoader {
    fn extensions(&self) -> &[&str] {
        self.0.extensions()
    }

    fn data_type_uuid(&self) -> Uuid {
        self.0.data_type_uuid()
    }

    fn load(&self, path: PathBuf, io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let engine_loader = self.0.clone();
        Box::pin(async move { load(&engine_loader, &path, &*io).await.map_err(LoadError::new) })
    }
}

async fn load(engine_loader: &GltfLoader, path: &Path, io: &dyn ResourceIo) -> Result<LoaderPayload, String> {
    let (mut document, mut files) = gather::gather(path, io).await?;
    repair::repair(&mut document)?;
    catch_decoder_panic(|| normals::add_missing_normals(&mut document, &mut files)).ok_or(DAMAGED)?;
    // The engine names the model's root after the file.
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    files.insert(name.to_string(), document.to_string().into_bytes().into());
    let in_memory = Arc::new(MemoryIo::new(&files));
    // Nothing waits when every file is in memory.
    match catch_decoder_panic(|| engine_loader.load(format!("data/{name}").into(), in_memory).now_or_never())
    {
        Some(Some(result)) => result.map_err(|error| error.to_string()),
        _ => Err(DAMAGED.to_owned()),
    }
}
