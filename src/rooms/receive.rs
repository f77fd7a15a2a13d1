//! What a command or a click does to a room.

use super::click::Click;
use super::{NewGame, Room};
use crate::delivery::transport::Answer;
use crate::interaction::Interaction;
use crate::refusal::Refusal;
use crate::screens::button::GameButton;
use crate::screens::formatter::Pictures;
use crate::table::Context;

pub enum Intent<'a> {
    Open(NewGame),
    Show,
    Quit,
    End,
    Press(&'a GameButton),
}

pub enum Reply {
    Own(Answer),
    /// The change is for all to see, so the answer may as well deliver it.
    Public,
}

pub fn receive(
    room: &mut Room,
    interaction: &Interaction,
    intent: &Intent<'_>,
    pictures: &Pictures,
    context: Context<'_>,
) -> Result<Reply, Refusal> {
    let (place, member) = (room.place(), interaction.member);
    let reply = match intent {
        Intent::Open(new) => room.open(new.clone(), context).map(|()| Reply::Public),
        Intent::Press(button) => {
            room.live_table().filter(|table| table.id() == button.game).ok_or(Refusal::GameOver)?;
            room.change_live_game(|game| Click { game, interaction, place, pictures, context }.apply(button))
                .ok_or(Refusal::GameOver)?
        }
        _ => room
            .change_live_game(|game| match intent {
                Intent::Quit => game.table.quit(member, context),
                Intent::End => game.table.end(member, interaction.may_manage_messages, context),
                _ => {
                    game.delivery.wants_repost = true;
                    Ok(())
                }
            })
            .ok_or(Refusal::NoGame)?
            .map(|()| Reply::Public),
    }?;
    room.note_interaction(interaction);
    Ok(reply)
}
