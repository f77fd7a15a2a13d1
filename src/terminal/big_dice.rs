//! Dice drawn large enough for the back of a classroom.

use crate::basics::dice::Face;

/// Which of the nine spots each face has, row by row.
const SPOTS: [&str; 6] = ["    o    ", "  o   o  ", "  o o o  ", "o o   o o", "o o o o o", "o oo oo o"];

/// Side by side. `None` is an empty column.
pub fn draw(dice: &[Option<Face>]) -> String {
    let row = |row: usize, die: Option<Face>| {
        let spots = die.map_or("   ", |face| &SPOTS[usize::from(face.pips()) - 1][row * 3..][..3]);
        let spots: Vec<&str> = spots.chars().map(|spot| if spot == 'o' { "██" } else { "  " }).collect();
        format!("│ {} │", spots.join(" "))
    };
    let across = |part: &dyn Fn(Option<Face>) -> String| {
        dice.iter().map(|die| part(*die)).collect::<Vec<_>>().join(" ")
    };
    let edge = "─".repeat(10);
    let blank = across(&|_| row(0, None));
    [
        across(&|_| format!("┌{edge}┐")),
        across(&|die| row(0, die)),
        blank.clone(),
        across(&|die| row(1, die)),
        blank,
        across(&|die| row(2, die)),
        across(&|_| format!("└{edge}┘")),
    ]
    .join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_face_has_its_pips_and_six_dice_fit_eighty_columns() {
        for face in Face::ALL {
            assert_eq!(draw(&[Some(face), None]).matches("██").count(), usize::from(face.pips()));
        }
        assert!(draw(&Face::ALL.map(Some)).lines().all(|line| line.chars().count() == 77));
    }
}
