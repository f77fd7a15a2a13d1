//! Turns a command or a rematch into a game and a way to fill its seats.

use super::Occupant;
use super::lobby::Invitation;
use crate::basics::ids::MemberId;
use crate::games::listing::{DefaultSeating, Listing};
use crate::games::options::{BadOption, OptionSpec, Options};
use crate::games::record::Record;
use crate::games::registry::{GameCommand, Variant};
use crate::refusal::Refusal;

/// Whom a member has asked to play. Naming Parlor means the computer, and any other bot is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Member(MemberId),
    Parlor,
    OtherBot,
}

/// A game that a member asks for. Its options have been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    pub host: MemberId,
    pub variant: Variant,
    pub options: Options,
    /// Members who are seated from the start, after the host.
    pub guests: Vec<MemberId>,
    /// Seated from the start too.
    pub computers: usize,
    /// `None` if the game can begin at once.
    pub invitation: Option<Invitation>,
}

impl Proposal {
    pub fn from_command(
        host: MemberId,
        command: GameCommand,
        options: Options,
        opponent: Option<Opponent>,
    ) -> Result<Proposal, Refusal> {
        let variant = command.variant_for(&options, opponent.is_some()).ok_or(Refusal::Unknown)?;
        let listing = variant.newest().listing();
        if opponent.is_some() && !listing.options.contains(&OptionSpec::OPPONENT) {
            return Err(BadOption::Foreign(OptionSpec::OPPONENT.name.to_owned()).into());
        }
        let level = OptionSpec::LEVEL;
        if options.has(level.name)
            && (!listing.options.contains(&level) || variant.newest().traits(&options)?.level.is_none())
        {
            return Err(Refusal::LevelWithoutChoices);
        }
        variant.newest().traits(&options)?;
        let invitation = match (opponent, lobby_size(listing, &options)?, listing.seating) {
            (Some(_), Some(_), _) => return Err(Refusal::OpponentAndPlayers),
            (Some(Opponent::OtherBot), ..) => return Err(Refusal::ChallengedBot),
            (Some(Opponent::Member(member)), ..) if member == host => return Err(Refusal::ChallengedSelf),
            (Some(Opponent::Member(_)), ..) if options.has("level") => {
                return Err(Refusal::LevelWithoutComputer);
            }
            (Some(Opponent::Member(member)), ..) => challenge(member),
            (Some(Opponent::Parlor), ..) | (None, None, DefaultSeating::Computer) => None,
            (None, Some(size), _) => lobby(size),
            (None, None, DefaultSeating::FullLobby) => lobby(listing.most_players().into()),
            (None, None, DefaultSeating::OpenSeat) if options.has(level.name) => None,
            (None, None, DefaultSeating::OpenSeat) => Some(Invitation::OpenSeat),
        };
        Ok(Proposal {
            host,
            variant,
            options,
            guests: Vec::new(),
            computers: usize::from(invitation.is_none()),
            invitation,
        })
    }

    /// The same game again, hosted by whichever of its players asks.
    pub fn rematch(host: MemberId, record: &Record, seats: &[Occupant]) -> Result<Proposal, Refusal> {
        if !seats.contains(&Occupant::Member(host)) {
            return Err(Refusal::NotYourRematch);
        }
        let variant = record.game;
        let options = record.options.clone();
        let listing = variant.newest().listing();
        let others: Vec<Occupant> =
            seats.iter().copied().filter(|seat| seat.member() != Some(host)).collect();
        let computers = others.iter().filter(|seat| **seat == Occupant::Computer).count();
        let (computers, invitation) = match others[..] {
            _ if computers == others.len() => (computers, None),
            [Occupant::Member(opponent)] => (0, challenge(opponent)),
            // Here computers only fill spare seats, and should not keep members out of them.
            _ if listing.seating == DefaultSeating::FullLobby => {
                (0, lobby(lobby_size(listing, &options)?.unwrap_or(listing.most_players().into())))
            }
            _ => (computers, lobby(seats.len())),
        };
        Ok(Proposal { host, variant, options, guests: Vec::new(), computers, invitation })
    }

    /// For a place where nobody else could take an open seat, so the computer does.
    pub fn played_alone(self) -> Proposal {
        match self.invitation {
            Some(Invitation::OpenSeat) => Proposal { computers: 1, invitation: None, ..self },
            _ => self,
        }
    }

    /// The member whom this would ping, with the switch that decides whether it does.
    pub fn ping(&mut self) -> Option<(MemberId, &mut bool)> {
        match &mut self.invitation {
            Some(Invitation::Challenge { opponent, pings }) => Some((opponent.member()?, pings)),
            _ => None,
        }
    }
}

fn lobby_size(listing: &Listing, options: &Options) -> Result<Option<usize>, BadOption> {
    options.number(OptionSpec::players(listing.most_players()))
}

fn challenge(opponent: MemberId) -> Option<Invitation> {
    Some(Invitation::Challenge { opponent: Occupant::Member(opponent), pings: true })
}

fn lobby(size: usize) -> Option<Invitation> {
    Some(Invitation::Lobby { size })
}
