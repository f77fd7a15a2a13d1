//! `/tournament`, `/schedule`, and `starts:` on a game's own command.

use strum::VariantNames;

use super::access::Access;
use super::announcement::{self, EventDelivery};
use super::rows::{self, StoredEvent};
use crate::basics::ids::{ChannelId, EventId};
use crate::basics::place::ThreadAccess;
use crate::delivery::tracked::TrackedMessage;
use crate::delivery::transport::{Answer, Audience};
use crate::events::Event;
use crate::events::bracket::Format;
use crate::events::plan::{FORMAT, PLAYERS, POINTS, Plan};
use crate::events::series::{Repeat, Series};
use crate::features::command::{
    self, CommandOption, CommandSpec, Offered, OptionChoice, REPEAT, STARTS, Takes, chosen_game,
};
use crate::features::{Handled, Services};
use crate::games::options::BadOption;
use crate::games::registry::GameCommand;
use crate::interaction::{Command, Interaction, User};
use crate::refusal::Refusal;
use crate::rooms::Response;
use crate::scheduler::Owner;
use crate::screens::events::{schedule, times};
use crate::standings::Subject;
use crate::store::events::EventFilter;
use crate::table::lobby::Invitation;
use crate::table::proposal::Proposal;
use crate::when::Reading;

const MOST_DATES_IN_A_SERVER: usize = 10;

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
    command.options.has(STARTS) || command.options.has(REPEAT)
}

pub async fn dated_game(services: &Services, interaction: &Interaction, command: &Command) -> Handled {
    let game = GameCommand::named(&command.name).ok_or(Refusal::Unknown)?;
    let mut options = command.options.clone();
    [STARTS, REPEAT].into_iter().for_each(|name| options.remove(name));
    let proposal = Proposal::from_command(
        interaction.member,
        game,
        options,
        command.user.as_ref().map(User::as_opponent).transpose()?,
    )?;
    if !proposal.variant.newest().listing().takes_a_date {
        let option = if command.options.has(STARTS) { STARTS } else { REPEAT }.to_owned();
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
        ThreadAccess::Impossible => Err(Refusal::NotATextChannel),
        _ if !interaction.place.may_post => Err(Refusal::CannotPost(interaction.place.channel)),
        ThreadAccess::Forbidden if needs_threads => Err(Refusal::ParlorMayNotMakeThreads),
        _ if needs_threads && !interaction.may_make_threads => Err(Refusal::MemberMayNotMakeThreads),
        _ => Ok(()),
    }
}

async fn announce(services: &Services, interaction: &Interaction, command: &Command, plan: Plan) -> Handled {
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
    let repeat = command.options.word(REPEAT)?;
    match command.options.word::<String>(STARTS)? {
        Some(text) => {
            let reader = times::reader(interaction.language, zone.as_ref(), now);
            let Reading { moment, zone, is_weekly } = reader.read(&text).map_err(Refusal::BadTime)?;
            if is_weekly && repeat != Some(Repeat::Weekly) {
                return Err(Refusal::EveryNeedsRepeat.into());
            }

            event.set_date(moment, now);
            event.series = repeat.map(|repeat| Series::new(repeat, &zone.unwrap_or_default(), moment));
        }
        None if repeat.is_some() => return Err(Refusal::RepeatWithoutStart.into()),
        None => {}
    }
    let language = services.settings.public_language(interaction).await?;
    let wanted = announcement::wanted(language, &event);
    let delivery = EventDelivery::new(language, TrackedMessage::answering(&interaction.token, &wanted));
    let _lock = services.runner.rows.of_server(server).await;
    let others: Vec<Event> =
        rows::find(services, EventFilter::InServer(server)).await?.into_iter().map(|it| it.event).collect();
    let dates: Vec<&Event> = others.iter().filter(|it| event.is_scheduled() && it.is_scheduled()).collect();
    if dates.len() >= MOST_DATES_IN_A_SERVER {
        return refuse(services, dates, Refusal::TooManyEvents(MOST_DATES_IN_A_SERVER)).await;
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

pub async fn schedule(services: &Services, interaction: &Interaction) -> Handled {
    let server = interaction.place.home().ok_or(Refusal::ServersOnly)?;
    let mut events: Vec<Event> =
        rows::find(services, EventFilter::InServer(server)).await?.into_iter().map(|it| it.event).collect();
    events
        .retain(|it| it.is_scheduled() || it.channel == interaction.place.channel && it.holds_the_channel());
    events.sort_by_key(|event| event.starts);
    let channels: Vec<ChannelId> = events.iter().map(|event| event.channel).collect();
    let access = Access::find(services, interaction, &channels).await;
    let entries: Vec<schedule::ScheduleEntry<'_>> = events
        .iter()
        .filter_map(|event| {
            Some(schedule::ScheduleEntry {
                event,
                may_cancel: event.may_host(access.asker_in(event.channel)?),
            })
        })
        .collect();
    Ok(Answer::private(schedule::draw(interaction.language, &entries, access.is_complete)).into())
}
