//! `/tournament`, and `starts:` on a game's own command.

use strum::VariantNames;

use super::announcement::{self, EventDelivery};
use super::quota::{self, MOST_IN_A_SERVER};
use super::rows::{self, StoredEvent};
use crate::basics::ids::EventId;
use crate::basics::name::Name;
use crate::basics::place::ThreadAccess;
use crate::delivery::tracked::TrackedMessage;
use crate::delivery::transport::{Answer, Audience};
use crate::events::Event;
use crate::events::bracket::Format;
use crate::events::plan::{FORMAT, PLAYERS, POINTS, Plan};
use crate::events::series::{Repeat, Series};
use crate::features::command::{
    self, CommandOption, CommandSpec, LONGEST_TITLE, Offered, OptionChoice, REPEAT, STARTS, TITLE, Takes,
    chosen_game,
};
use crate::features::{Handled, Services};
use crate::games::options::BadOption;
use crate::games::registry::GameCommand;
use crate::interaction::{Command, Interaction, User};
use crate::refusal::Refusal;
use crate::rooms::{Error, Response};
use crate::scheduler::Owner;
use crate::screens::events::times;
use crate::standings::Subject;
use crate::table::lobby::Invitation;
use crate::table::proposal::Proposal;
use crate::when::{Reading, TextKind};

const DATE_OPTIONS: [&str; 3] = [STARTS, REPEAT, TITLE];

pub fn all() -> [CommandSpec; 2] {
    let formats = Format::VARIANTS.iter().copied().map(OptionChoice::translated).collect();
    let options = [
        command::one_of(GameCommand::all().map(Subject::Game)),
        CommandOption { name: FORMAT, takes: Takes::Choice(formats) },
        PLAYERS.into(),
        POINTS.into(),
    ];
    let tournament =
        CommandSpec::new("tournament", options.into_iter().chain(command::date_options()).collect());
    [
        CommandSpec { offered: Offered::InServers, required: 1, ..tournament },
        CommandSpec { offered: Offered::InServers, ..CommandSpec::new("schedule", Vec::new()) },
    ]
}

pub async fn tournament(services: &Services, interaction: &Interaction, command: &Command) -> Handled {
    let game = chosen_game(&command.options)?.and_then(Subject::game).ok_or(BadOption::Unknown("game"))?;
    announce(services, interaction, command, Plan::tournament(game, &command.options)?).await
}

pub fn has_a_date(command: &Command) -> bool {
    DATE_OPTIONS.iter().any(|name| command.options.has(name))
}

pub async fn dated_game(services: &Services, interaction: &Interaction, command: &Command) -> Handled {
    let game = GameCommand::named(&command.name).ok_or(Refusal::Unknown)?;
    let mut options = command.options.clone();
    DATE_OPTIONS.into_iter().for_each(|name| options.remove(name));
    let proposal = Proposal::from_command(
        interaction.member,
        game,
        options,
        command.user().map(User::as_opponent).transpose()?,
    )?;
    if !proposal.variant.newest().listing().takes_a_date {
        let option =
            DATE_OPTIONS.into_iter().find(|name| command.options.has(name)).unwrap_or(STARTS).to_owned();
        let dated =
            game.variants().find(|game| game.newest().listing().takes_a_date).ok_or(Refusal::Unknown)?;
        return Err(Refusal::OptionOfOtherGame(option, dated).into());
    }
    let size = proposal.invitation.map_or(2, Invitation::size) as u8;
    announce(
        services,
        interaction,
        command,
        Plan { game: proposal.variant, options: proposal.options, size, format: None },
    )
    .await
}

fn check_place(interaction: &Interaction, needs_threads: bool) -> Result<(), Refusal> {
    match interaction.threads {
        ThreadAccess::Impossible if needs_threads => Err(Refusal::NotATextChannel),
        _ if !interaction.place.may_post => Err(Refusal::CannotPost(interaction.place.channel)),
        ThreadAccess::Forbidden if needs_threads => Err(Refusal::ParlorMayNotMakeThreads),
        _ => Ok(()),
    }
}

async fn new_event(
    services: &Services,
    interaction: &Interaction,
    command: &Command,
    plan: Plan,
) -> Result<Event, Error> {
    let server = interaction.place.home().ok_or(Refusal::ServersOnly)?;
    check_place(interaction, plan.format.is_some())?;
    let zone = services.settings.of(interaction.place).await?.chosen_zone;
    let now = services.deps.system.now();
    let mut event = Event::new(
        EventId(interaction.id.0),
        server,
        interaction.place.channel,
        interaction.named_member(),
        plan,
        now,
    );
    event.may_make_threads = interaction.threads == ThreadAccess::Allowed;
    event.thread = interaction.thread;
    event.title = match command.options.word::<String>(TITLE)? {
        Some(text) if text.chars().count() > LONGEST_TITLE.into() => {
            return Err(Refusal::TitleTooLong(LONGEST_TITLE.into()).into());
        }
        text => text.map(|text| Name::within(&text, LONGEST_TITLE.into())),
    };
    let repeat = command.options.word(REPEAT)?;
    match command.options.word::<String>(STARTS)? {
        Some(text) => {
            let reader = times::reader(interaction.language, zone.as_ref(), now);
            let Reading { moment, zone, kind } = reader.read(&text).map_err(Refusal::BadTime)?;
            if kind == TextKind::Weekly && repeat != Some(Repeat::Weekly) {
                return Err(Refusal::EveryNeedsRepeat.into());
            }

            event.set_date(moment, now);
            event.series = repeat.map(|repeat| Series::new(repeat, &zone.unwrap_or_default(), moment));
        }
        None if repeat.is_some() => return Err(Refusal::RepeatWithoutStart.into()),
        None if event.plan.format.is_none() => return Err(Refusal::TitleNeedsStart.into()),
        None => {}
    }
    Ok(event)
}

async fn announce(services: &Services, interaction: &Interaction, command: &Command, plan: Plan) -> Handled {
    let event = new_event(services, interaction, command, plan).await?;
    let server = event.server;
    let now = services.deps.system.now();

    let language = services.settings.public_language(interaction).await?;
    let wanted = announcement::wanted(language, &event);
    let delivery = EventDelivery::new(language, TrackedMessage::answering(&interaction.token, &wanted));
    let _lock = services.runner.rows.of_server(server).await;
    let others = rows::live_in(services, server).await?;
    match quota::check_may_host(services, interaction, &event, &others).await {
        Err(Error::Refused(refusal @ Refusal::HostingEnough(_))) => {
            let own = others.iter().filter(|other| other.is_hosted_by(interaction.member));
            return refuse(services, own.collect(), refusal).await;
        }
        outcome => outcome?,
    }
    if others.len() >= MOST_IN_A_SERVER {
        return refuse(services, others.iter().collect(), Refusal::TooManyEvents(MOST_IN_A_SERVER)).await;
    }
    let is_in_the_way = |other: &&Event| {
        other.channel == event.channel && (other.holds_the_channel() || other.needs_the_channel_soon(now))
    };
    if let Some(other) = others.iter().find(is_in_the_way).filter(|_| event.holds_the_channel()) {
        return refuse(services, vec![other], Refusal::TournamentHere).await;
    }
    let listener = services.runner.wake_after_answer(Owner::Event(event.id));
    rows::add(services, StoredEvent { event, delivery, version: 0 }).await?;
    Ok(Response { listener: Some(listener), ..Answer::Say(wanted.screen, Audience::Everyone).into() })
}

/// Refuses, and has the announcements of the events in the way edited. That finds any that were deleted,
/// so that those events do not block the next attempt.
async fn refuse(services: &Services, in_the_way: Vec<&Event>, refusal: Refusal) -> Handled {
    for event in in_the_way {
        let doubt = |stored: &mut StoredEvent| {
            stored.delivery.announcement.forget_what_is_shown();
            Ok(())
        };
        rows::change(services, event.id, doubt).await.ok();
        services.runner.wake(Owner::Event(event.id));
    }
    Err(refusal.into())
}
