//! Makes RON files known to the engine as resources, so that the asset browser lists them.

use fyrox::{
    asset::{
        ResourceData,
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        manager::ResourceManager,
    },
    core::{reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
};
use std::{
    error::Error,
    path::{Path, PathBuf},
    sync::Arc,
};

/// Stands for a RON file among the engine's resources. It is empty, because the content store has the text.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4602bc5b-40f4-4164-af30-2191e4ecf5a3")]
pub(super) struct ContentFile {}

struct RonLoader;

pub fn register_ron_loader(resources: &ResourceManager) {
    resources.state().add_loader(RonLoader);
}

impl ResourceData for ContentFile {
    fn type_uuid(&self) -> Uuid {
        <Self as TypeUuidProvider>::type_uuid()
    }

    fn save(&mut self, _: &Path) -> Result<(), Box<dyn Error>> {
        Err("a RON file is saved as it is edited".into())
    }

    fn can_be_saved(&self) -> bool {
        false
    }

    fn try_clone_box(&self) -> Option<Box<dyn ResourceData>> {
        Some(Box::new(self.clone()))
    }
}

impl ResourceLoader for RonLoader {
    fn extensions(&self) -> &[&str] {
        &["ron"]
    }

    fn data_type_uuid(&self) -> Uuid {
        <ContentFile as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, _: PathBuf, _: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        Box::pin(async { Ok(LoaderPayload::new(ContentFile {})) })
    }
}
