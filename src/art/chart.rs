//! A member's rating and results over their latest games. It holds no words, so it suits every language.

use super::{Canvas, Ink, Point};
use crate::games::ending::Verdict;
use crate::standings::Stats;

const WIDTH: u32 = 720;
const RESULTS_HEIGHT: u32 = 120;
const RATING_HEIGHT: u32 = 220;
const MARGIN: f32 = 28.0;
/// Room for the rating's scale.
const GUTTER: f32 = 84.0;
const WIDEST_COLUMN: f32 = 64.0;
const BAR_HEIGHT: f32 = 34.0;

const BACKGROUND: Ink = Ink(0x1e1f22);
const RULE: Ink = Ink(0x41434a);
const LABEL: Ink = Ink(0xb5bac1);
const RATING: Ink = Ink(0xf5c451);
const WIN: Ink = Ink(0x2eb8a6);
const LOSS: Ink = Ink(0xeb6f59);

pub fn draw(stats: &Stats) -> Option<Vec<u8>> {
    let game = stats.charted_game();
    let rated = stats.history.iter().enumerate().filter(|(_, result)| Some(result.game) == game);
    let ratings: Vec<(usize, i64)> =
        rated.filter_map(|(index, result)| Some((index, result.rating?))).collect();
    let (top, left) = if ratings.is_empty() { (0, MARGIN) } else { (RATING_HEIGHT, MARGIN + GUTTER) };
    let mut canvas = Canvas::new(WIDTH, top + RESULTS_HEIGHT)?;
    canvas.0.fill(BACKGROUND.color());
    let right = WIDTH as f32 - MARGIN;
    let column = ((right - left) / stats.history.len() as f32).min(WIDEST_COLUMN);
    let x_of = |index: usize| left + column * (index as f32 + 0.5);

    let baseline = (top + RESULTS_HEIGHT / 2) as f32;
    canvas.line(&[(left, baseline), (right, baseline)], 2.0, RULE);
    let thickness = (column * 0.6).min(18.0);
    for (x, result) in (0..).map(x_of).zip(&stats.history) {
        let bar = |direction: f32| {
            [(x, baseline + direction * (thickness / 2.0 + 3.0)), (x, baseline + direction * BAR_HEIGHT)]
        };
        match result.verdict {
            Verdict::Won => canvas.line(&bar(-1.0), thickness, WIN),
            Verdict::Lost => canvas.line(&bar(1.0), thickness, LOSS),
            Verdict::Tied => canvas.dot((x, baseline), thickness / 2.0, LABEL),
        }
    }

    let values = || ratings.iter().map(|(_, rating)| *rating);
    if let Some((lowest, highest)) = values().min().zip(values().max()) {
        let floor = lowest.div_euclid(100) * 100;
        let ceiling = highest.div_euclid(100) * 100 + 100;
        let y_of = |rating: i64| {
            MARGIN + (top as f32 - 1.5 * MARGIN) * (ceiling - rating) as f32 / (ceiling - floor) as f32
        };
        for mark in [floor, (floor + ceiling) / 2, ceiling] {
            canvas.line(&[(left, y_of(mark)), (right, y_of(mark))], 2.0, RULE);
            write_number(&mut canvas, mark, (left - 14.0, y_of(mark)));
        }
        let points: Vec<Point> = ratings.iter().map(|&(index, rating)| (x_of(index), y_of(rating))).collect();
        canvas.line(&points, 5.0, RATING);
        points.into_iter().for_each(|point| canvas.dot(point, (thickness / 2.0).clamp(4.0, 7.0), RATING));
    }
    canvas.png()
}

/// Ends at the point given. Digits are strokes on a grid of 2 by 4, which saves shipping a font.
fn write_number(canvas: &mut Canvas, number: i64, (right, middle): Point) {
    const UNIT: f32 = 5.5;
    for (place, character) in (1_u8..).zip(number.to_string().chars().rev()) {
        let strokes: &[(u8, u8)] = match character {
            '0' => &[(0, 0), (2, 0), (2, 4), (0, 4), (0, 0)],
            '1' => &[(0, 1), (1, 0), (1, 4), (0, 4), (2, 4)],
            '2' => &[(0, 0), (2, 0), (2, 2), (0, 2), (0, 4), (2, 4)],
            '3' => &[(0, 0), (2, 0), (2, 2), (1, 2), (2, 2), (2, 4), (0, 4)],
            '4' => &[(0, 0), (0, 2), (2, 2), (2, 0), (2, 4)],
            '5' => &[(2, 0), (0, 0), (0, 2), (2, 2), (2, 4), (0, 4)],
            '6' => &[(2, 0), (0, 0), (0, 4), (2, 4), (2, 2), (0, 2)],
            '7' => &[(0, 0), (2, 0), (1, 4)],
            '8' => &[(0, 2), (0, 0), (2, 0), (2, 4), (0, 4), (0, 2), (2, 2)],
            '9' => &[(2, 2), (0, 2), (0, 0), (2, 0), (2, 4), (0, 4)],
            _ => &[(0, 2), (2, 2)],
        };
        let left = right - f32::from(place) * UNIT * 3.4 + UNIT;
        let on_canvas =
            |&(x, y): &(u8, u8)| (left + f32::from(x) * UNIT, middle + (f32::from(y) - 2.0) * UNIT);
        canvas.line(&strokes.iter().map(on_canvas).collect::<Vec<_>>(), 3.0, LABEL);
    }
}

#[cfg(test)]
mod tests {
    use tiny_skia::Pixmap;

    use super::*;
    use crate::games::registry::GameCommand;
    use crate::standings::PastResult;

    fn chart(verdict: Verdict, rating: Option<i64>) -> Pixmap {
        let history = vec![PastResult { game: GameCommand::named("morra").unwrap(), verdict, rating }];
        Pixmap::decode_png(&draw(&Stats { history, ..Stats::default() }).unwrap()).unwrap()
    }

    #[test]
    fn wins_point_up_and_losses_down_so_colour_is_not_needed() {
        let inked = |verdict| {
            let chart = chart(verdict, None);
            [35, 85].map(|y| chart.pixel(60, y) != chart.pixel(0, 0))
        };
        assert_eq!(
            [Verdict::Won, Verdict::Lost, Verdict::Tied].map(inked),
            [[true, false], [false, true], [false; 2]]
        );
    }

    #[test]
    fn the_rating_has_a_panel_only_if_there_is_one() {
        assert_eq!([None, Some(-30)].map(|rating| chart(Verdict::Won, rating).height()), [120, 340]);
    }
}
