//! Encodes the PNG files that the game writes.

use image::RgbImage;

/// The comment near the start of every PNG file that the game writes. By this, a command tells its own images from
/// those that it must not overwrite.
pub const PNG_COMMENT: &str = "Made by Ashroot";

/// Encodes an image as the bytes of a PNG file.
pub fn encode_png(image: &RgbImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .add_text_chunk("Comment".to_owned(), PNG_COMMENT.to_owned())
        .and_then(|()| encoder.write_header()?.write_image_data(image))
        .expect("an image with pixels can be encoded in memory");
    bytes
}
