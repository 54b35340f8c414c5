//! Checks and decodes the images that the game finds by their names: icons and pictures.

use fyrox::{
    asset::untyped::ResourceKind,
    core::uuid::Uuid,
    resource::texture::{
        Texture, TextureImportOptions, TextureMinificationFilter, TextureResource, TextureWrapMode,
    },
};
use image::{ImageReader, ImageResult};
use std::io::Cursor;

/// The most pixels on either side.
const MAX_ICON_SIZE: u32 = 1024;
const MAX_PICTURE_SIZE: u32 = 4096;

/// Says what is wrong with a file in `icons/` or `pictures/`. Every command loads the content, and a picture is
/// slow to decode, so only its header is read here.
pub(super) fn check_image(file: &str, bytes: &[u8]) -> Result<(), String> {
    let is_icon = file.starts_with("icons/");
    let reader = || -> ImageResult<_> { Ok(ImageReader::new(Cursor::new(bytes)).with_guessed_format()?) };
    let unreadable = |error| format!("cannot be read as an image: {error}");
    let (width, height) = reader().and_then(ImageReader::into_dimensions).map_err(unreadable)?;
    let limit = if is_icon { MAX_ICON_SIZE } else { MAX_PICTURE_SIZE };
    if width.max(height) > limit {
        return Err(format!("is {width}\u{d7}{height} pixels, and may be {limit} on each side at most"));
    }
    if is_icon {
        reader().and_then(ImageReader::decode).map_err(unreadable)?;
    }
    Ok(())
}

/// `is_shown_small` gives the texture mipmaps.
pub(crate) fn decode_texture(bytes: &[u8], is_shown_small: bool) -> Option<TextureResource> {
    let filter = if is_shown_small {
        TextureMinificationFilter::LinearMipMapLinear
    } else {
        TextureMinificationFilter::Linear
    };
    let options = TextureImportOptions::default()
        .with_anisotropy(1.0)
        .with_minification_filter(filter)
        .with_s_wrap_mode(TextureWrapMode::ClampToEdge)
        .with_t_wrap_mode(TextureWrapMode::ClampToEdge);
    let texture = Texture::load_from_memory(bytes, options).ok()?;
    Some(TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture))
}
