//! Pictures that the game writes.

use image::RgbImage;

/// It stands near the start of every picture, so that a command can tell its own from one that it must not replace.
pub const SIGNATURE: &str = "Made by Ashroot";

/// The bytes of a PNG file.
pub fn png_of(picture: &RgbImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .add_text_chunk("Comment".to_owned(), SIGNATURE.to_owned())
        .and_then(|()| encoder.write_header()?.write_image_data(picture))
        .expect("a picture with pixels can be encoded in memory");
    bytes
}
