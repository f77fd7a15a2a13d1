//! Dice and hands, bold enough to read at 22 pixels on a light or a dark theme.

use super::{Canvas, Ink, Point};
use crate::basics::dice::Face;
use crate::screens::formatter::Picture;

const SIZE: u32 = 128;
const OUTLINE: Ink = Ink(0x23262d);
const IVORY: Ink = Ink(0xfffaf0);
const RED: Ink = Ink(0xd6333a);
const SKIN: Ink = Ink(0xffcc4d);
const SKIN_SHADE: Ink = Ink(0xf0a92e);
const SKIN_OUTLINE: Ink = Ink(0x7a4a12);

pub fn draw(picture: Picture) -> Option<Vec<u8>> {
    let mut canvas = Canvas::new(SIZE, SIZE)?;
    match picture {
        Picture::Die(face) => die(&mut canvas, face),
        Picture::Hand(fingers) => hand(&mut canvas, fingers),
    }
    canvas.png()
}

fn die(canvas: &mut Canvas, face: Face) {
    let corners = [(28.0, 28.0), (100.0, 28.0), (100.0, 100.0), (28.0, 100.0)];
    canvas.blob(&corners, 23.0, OUTLINE);
    canvas.blob(&corners, 18.0, IVORY);
    if face.pips() == 1 {
        return canvas.dot((64.0, 64.0), 18.0, RED);
    }
    // Pips come in opposite pairs, with one in the middle for an odd face.
    let pairs = [(27.0, -27.0), (27.0, 27.0), (27.0, 0.0)].into_iter().take(usize::from(face.pips() / 2));
    let offsets =
        pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain((face.pips() % 2 == 1).then_some((0.0, 0.0)));
    offsets.for_each(|(x, y): Point| canvas.dot((64.0 + x, 64.0 + y), 11.5, OUTLINE));
}

/// Counts from the index finger. The thumb is the fifth.
fn hand(canvas: &mut Canvas, fingers: u8) {
    const KNUCKLES_AND_TIPS: [(f32, Point); 4] =
        [(45.0, (36.0, 19.0)), (64.0, (62.0, 13.0)), (83.0, (88.0, 18.0)), (101.0, (112.0, 33.0))];
    let palm = [(52.0, 76.0), (94.0, 76.0), (90.0, 105.0), (58.0, 105.0)];
    let limb = |canvas: &mut Canvas, from: Point, to: Point, ink: Ink| {
        canvas.line(&[from, to], 24.0, SKIN_OUTLINE);
        canvas.line(&[from, to], 16.0, ink);
    };
    canvas.blob(&palm, 20.0, SKIN_OUTLINE);
    if fingers == 5 {
        limb(canvas, (48.0, 100.0), (14.0, 68.0), SKIN);
    }
    let (raised, curled) = KNUCKLES_AND_TIPS.split_at(usize::from(fingers.min(4)));
    raised.iter().for_each(|&(x, tip)| limb(canvas, (x, 70.0), tip, SKIN));
    canvas.blob(&palm, 16.0, SKIN);
    curled.iter().for_each(|&(x, _)| limb(canvas, (x, 58.0), (x, 76.0), SKIN_SHADE));
    if fingers < 5 {
        limb(canvas, (42.0, 94.0), (68.0, 94.0), SKIN);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_picture_is_its_own_png_within_discords_limits() {
        let pictures: HashSet<Vec<u8>> = Picture::all().map(|picture| draw(picture).unwrap()).collect();
        assert_eq!(pictures.len(), 12);
        for png in pictures {
            let image = tiny_skia::Pixmap::decode_png(&png).unwrap();
            assert!(png.len() <= 256 * 1024 && (image.width(), image.height()) == (128, 128));
        }
    }
}
