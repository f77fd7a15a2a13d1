//! Faces, the sealed stream that a seed fixes, and scripted dice.

use std::collections::VecDeque;
use std::fmt;
use std::str::FromStr;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// The largest multiple of six that fits a byte. Bytes from here up would favour low faces.
const FIRST_BIASED_BYTE: u8 = 252;

/// What one die shows: always 1 to 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face(u8);

impl Face {
    pub const ALL: [Face; 6] = [Face(1), Face(2), Face(3), Face(4), Face(5), Face(6)];

    pub fn new(pips: u8) -> Option<Face> {
        (1..=6).contains(&pips).then_some(Face(pips))
    }

    pub fn pips(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The text was not a number from 1 to 6.
#[derive(Debug, thiserror::Error)]
#[error("a die shows 1 to 6")]
pub struct NotAFace;

impl FromStr for Face {
    type Err = NotAFace;

    fn from_str(text: &str) -> Result<Face, NotAFace> {
        text.trim().parse().ok().and_then(Face::new).ok_or(NotAFace)
    }
}

/// Fixes every die of one game. It is secret until the game ends.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] [u8; 32]);

impl Seed {
    pub fn new(bytes: [u8; 32]) -> Seed {
        Seed(bytes)
    }

    /// Commits to the seed without giving it away.
    pub fn seal(&self) -> String {
        hex::encode(&Sha256::digest(self.0)[..16])
    }

    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    /// Another seed, which gives away neither this one nor any with a different label of that length.
    pub fn derive(&self, label: &[u8]) -> Seed {
        Seed(Sha256::new().chain_update(self.0).chain_update(label).finalize().into())
    }

    /// Chance for one decision of one computer player. It never touches the dice.
    pub fn computer_stream(&self, seat: u8, decision: u32) -> StdRng {
        let hash = Sha256::new().chain_update(self.0).chain_update(b"computer").chain_update([seat]);
        StdRng::from_seed(hash.chain_update(decision.to_be_bytes()).finalize().into())
    }

    fn block(&self, number: u64) -> impl Iterator<Item = Face> {
        let bytes = Sha256::new().chain_update(self.0).chain_update(number.to_be_bytes()).finalize();
        bytes.into_iter().filter(|byte| *byte < FIRST_BIASED_BYTE).map(|byte| Face(byte % 6 + 1))
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Seed(hidden)")
    }
}

/// A roll was asked for after the last scripted face. Sealed dice never give this.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("the dice ran out")]
pub struct OutOfDice;

/// Where a game's rolls come from: a seed's endless stream, or a script. It keeps every face that it gave.
#[derive(Clone)]
pub struct Dice {
    ready: VecDeque<Face>,
    /// The seed and its next block. Scripted dice have none, and so can run out.
    stream: Option<(Seed, u64)>,
    rolled: Vec<Face>,
}

impl Dice {
    pub fn sealed(seed: &Seed) -> Dice {
        Dice { ready: VecDeque::new(), stream: Some((seed.clone(), 0)), rolled: Vec::new() }
    }

    pub fn scripted(faces: impl IntoIterator<Item = Face>) -> Dice {
        Dice { ready: faces.into_iter().collect(), stream: None, rolled: Vec::new() }
    }

    pub fn roll(&mut self) -> Result<Face, OutOfDice> {
        loop {
            if let Some(face) = self.ready.pop_front() {
                self.rolled.push(face);
                return Ok(face);
            }
            let (seed, next_block) = self.stream.as_mut().ok_or(OutOfDice)?;
            self.ready.extend(seed.block(*next_block));
            *next_block += 1;
        }
    }

    /// Every face so far, hidden ones included.
    pub fn rolled(&self) -> &[Face] {
        &self.rolled
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::games::{faces, seed};

    #[test]
    fn the_stream_matches_one_computed_with_pythons_hashlib() {
        let seed = Seed::new(std::array::from_fn(|index| index as u8));
        let mut dice = Dice::sealed(&seed);
        let rolled: String = (0..80).map(|_| dice.roll().unwrap().to_string()).collect();
        assert_eq!(
            rolled,
            "25216554365253423522521242562455125323651555554325334662532624226544653116422643"
        );
        assert_eq!(seed.seal(), "630dcd2966c4336691125448bbb25b4f");
    }

    #[test]
    fn a_million_dice_pass_chi_squared_alone_and_in_pairs() {
        let mut dice = Dice::sealed(&seed(1));
        let (mut singles, mut pairs) = ([0_u32; 6], [0_u32; 36]);
        for _ in 0..500_000 {
            let [a, b] = [(); 2].map(|()| usize::from(dice.roll().unwrap().pips() - 1));
            singles[a] += 1;
            singles[b] += 1;
            pairs[a * 6 + b] += 1;
        }
        let chi_squared = |counts: &[u32]| {
            let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
            counts.iter().map(|count| (f64::from(*count) - expected).powi(2) / expected).sum::<f64>()
        };
        // The 1% critical values for 5 and 35 degrees of freedom.
        assert!(chi_squared(&singles) < 15.09, "{singles:?}");
        assert!(chi_squared(&pairs) < 57.34, "{pairs:?}");
    }

    #[test]
    fn scripted_dice_run_out() {
        let mut dice = Dice::scripted(faces(&[4]));
        assert_eq!(dice.roll(), Ok(Face(4)));
        assert_eq!(dice.roll(), Err(OutOfDice));
    }

    #[test]
    fn debug_output_hides_the_seed() {
        assert_eq!(format!("{:?}", seed(1)), "Seed(hidden)");
    }
}
