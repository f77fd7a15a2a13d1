//! Numbers whose digits are dice.

use std::fmt;
use std::str::FromStr;

use crate::basics::dice::Face;
use crate::games::NotAMove;

/// A place in a number, as a power of ten: 0 is the ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(pub u8);

impl Column {
    /// Ones to millions.
    pub const COUNT: u8 = 7;

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn worth(self) -> u32 {
        10_u32.pow(self.0.into())
    }

    /// The columns with no die in them, ones first.
    pub fn open(columns: &[Option<Face>]) -> Vec<Column> {
        (0..).zip(columns).filter(|(_, face)| face.is_none()).map(|(power, _)| Column(power)).collect()
    }
}

/// Dice read as decimal digits, so each digit is 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(u32);

impl Number {
    /// Reads dice from left to right.
    pub fn of(faces: impl IntoIterator<Item = Face>) -> Number {
        Number(faces.into_iter().fold(0, |number, face| number * 10 + u32::from(face.pips())))
    }

    /// From left to right.
    pub fn digits(self) -> impl DoubleEndedIterator<Item = (Column, Face)> {
        let digit = move |column: Column| Some((column, Face::new((self.0 / column.worth() % 10) as u8)?));
        (0..Column::COUNT).rev().map(Column).filter_map(digit)
    }

    /// One that no dice need show.
    #[cfg(test)]
    pub fn any(value: u32) -> Number {
        Number(value)
    }

    /// From left to right.
    pub fn faces(self) -> Vec<Face> {
        self.digits().map(|(_, face)| face).collect()
    }

    pub fn value(self) -> u32 {
        self.0
    }

    pub fn is_made_of(self, dice: &[Face]) -> bool {
        let mut own = self.faces();
        let mut dice = dice.to_vec();
        own.sort_unstable();
        dice.sort_unstable();
        own == dice
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Number {
    type Err = NotAMove;

    fn from_str(text: &str) -> Result<Number, NotAMove> {
        let faces: Option<Vec<Face>> =
            text.bytes().map(|digit| Face::new(digit.wrapping_sub(b'0'))).collect();
        let fits = |faces: &Vec<Face>| (1..=usize::from(Column::COUNT)).contains(&faces.len());
        faces.filter(fits).map(Number::of).ok_or(NotAMove)
    }
}
