//! Turns a command or a rematch into a game and a way to fill its seats.

use super::Occupant;
use super::lobby::{Invitation, KeptSeat, Rematch};
use crate::basics::ids::{GameId, MemberId};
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
    /// How many computers are seated from the start.
    pub computers: usize,
    /// `None` if the game can begin at once.
    pub invitation: Option<Invitation>,
    pub rematch: Option<Rematch>,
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
            return Err(misplaced(BadOption::Foreign(OptionSpec::OPPONENT.name.to_owned()), command));
        }
        let level = OptionSpec::LEVEL;
        if options.has(level.name)
            && (!listing.options.contains(&level) || variant.newest().traits(&options)?.level.is_none())
        {
            return Err(Refusal::LevelWithoutChoices);
        }
        variant.newest().traits(&options).map_err(|option| misplaced(option, command))?;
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
            rematch: None,
        })
    }

    /// The same game again, hosted by whichever of its players asks.
    pub fn rematch(
        host: MemberId,
        of: GameId,
        record: &Record,
        seats: &[Occupant],
    ) -> Result<Proposal, Refusal> {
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
        let is_lobby = matches!(invitation, Some(Invitation::Lobby { .. }));
        let players = others.iter().filter_map(|seat| seat.member()).filter(|_| is_lobby);
        let rematch =
            Some(Rematch { of, kept: players.map(|member| KeptSeat { member, pings: true }).collect() });
        Ok(Proposal { host, variant, options, guests: Vec::new(), computers, invitation, rematch })
    }

    /// For a place where nobody else could take a seat, so computers do.
    pub fn played_alone(self) -> Result<Proposal, Refusal> {
        let size = match self.invitation {
            None => return Ok(self),
            Some(Invitation::Challenge { .. }) => return Err(Refusal::NobodyElseHere),
            Some(_) => lobby_size(self.variant.newest().listing(), &self.options)?.unwrap_or(2),
        };
        Ok(Proposal { computers: size - 1, invitation: None, ..self })
    }

    /// The members whom it invites, each with the switch that decides whether they are pinged.
    pub fn pings(&mut self) -> impl Iterator<Item = (MemberId, &mut bool)> {
        let challenged = match &mut self.invitation {
            Some(Invitation::Challenge { opponent, pings }) => opponent.member().zip(Some(pings)),
            _ => None,
        };
        let kept = self.rematch.iter_mut().flat_map(|rematch| &mut rematch.kept);
        challenged.into_iter().chain(kept.map(|seat| (seat.member, &mut seat.pings)))
    }
}

/// Says where an option belongs, if another game of the same command has it.
fn misplaced(option: BadOption, command: GameCommand) -> Refusal {
    let BadOption::Foreign(name) = &option else { return option.into() };
    let has_it = |game: &Variant| game.newest().listing().options.iter().any(|spec| spec.name == name);
    match command.variants().find(has_it) {
        Some(game) => Refusal::OptionOfOtherGame(name.clone(), game),
        None => option.into(),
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
