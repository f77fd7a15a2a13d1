//! The project's own drawings, as PNG files.

pub mod chart;
pub mod emoji;

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

type Point = (f32, f32);

/// `0xRRGGBB`.
#[derive(Clone, Copy)]
struct Ink(u32);

impl Ink {
    fn color(self) -> Color {
        let [_, red, green, blue] = self.0.to_be_bytes();
        Color::from_rgba8(red, green, blue, u8::MAX)
    }

    fn paint(self) -> Paint<'static> {
        let mut paint = Paint::default();
        paint.set_color(self.color());
        paint
    }
}

struct Canvas(Pixmap);

impl Canvas {
    fn new(width: u32, height: u32) -> Option<Canvas> {
        Pixmap::new(width, height).map(Canvas)
    }

    fn dot(&mut self, (x, y): Point, radius: f32, ink: Ink) {
        if let Some(circle) = PathBuilder::from_circle(x, y, radius) {
            self.0.fill_path(&circle, &ink.paint(), FillRule::Winding, Transform::identity(), None);
        }
    }

    /// With round ends and corners.
    fn line(&mut self, points: &[Point], width: f32, ink: Ink) {
        self.trace(points, width, ink, false);
    }

    /// A filled shape, grown on every side so that its corners round off.
    fn blob(&mut self, corners: &[Point], rounding: f32, ink: Ink) {
        self.trace(corners, 2.0 * rounding, ink, true);
    }

    fn trace(&mut self, points: &[Point], width: f32, ink: Ink, is_filled: bool) {
        let mut builder = PathBuilder::new();
        for &(x, y) in points {
            if builder.is_empty() { builder.move_to(x, y) } else { builder.line_to(x, y) }
        }
        if is_filled {
            builder.close();
        }
        let Some(path) = builder.finish() else { return };
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.0.stroke_path(&path, &ink.paint(), &stroke, Transform::identity(), None);
        if is_filled {
            self.0.fill_path(&path, &ink.paint(), FillRule::Winding, Transform::identity(), None);
        }
    }

    fn png(&self) -> Option<Vec<u8>> {
        self.0.encode_png().inspect_err(|error| tracing::error!("a picture is left out: {error}")).ok()
    }
}
