//! An interaction, read into our own terms.

use serenity::all::{
    self as api, ActionRowComponent, ChannelType, CommandDataOption, CommandDataOptionValue, CommandInteraction,
    ComponentInteractionDataKind, Interaction, Member, MessageFlags, PartialChannel, Permissions, User,
};

use super::call::{Call, Verb};
use crate::phrases::clipped;
use crate::service::Caller;
use crate::table::{Actor, ChannelId, MessageId, Person, Place, RequestId, ServerId, UserId, plain_name};

/// Discord's own limit on a name, with room for characters that count twice.
const LONGEST_NAME: usize = 64;

/// What is needed to answer an interaction. It holds a token, so there is no `Debug`.
#[derive(serde::Deserialize)]
pub struct Ticket {
    pub id: api::InteractionId,
    #[serde(rename = "application_id")]
    pub application: api::ApplicationId,
    pub token: String,
}

/// Where a call was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Command,
    /// A command that is still being typed, at the named option.
    Typing(String),
    /// A button, menu or form of a message that others can see, or of a DM.
    Message(MessageId),
    /// The same, of a private reply.
    PrivateReply(MessageId),
}

pub struct Incoming {
    pub ticket: Ticket,
    pub origin: Origin,
    pub caller: Caller,
    /// None if it is from a release that knew verbs that this one does not.
    pub call: Option<Call>,
    pub venue: Venue,
}

/// What Discord says of the channel.
#[derive(Clone, Copy)]
pub struct Venue {
    pub kind: Option<ChannelType>,
    /// The bot's own.
    pub permissions: Option<Permissions>,
    /// For the invite link.
    pub application: api::ApplicationId,
}

/// serenity's three kinds of interaction have these fields alike, and no trait for them.
macro_rules! incoming {
    ($interaction:ident, $origin:expr, $call:expr) => {{
        let (origin, call): (Origin, Option<Call>) = ($origin, $call);
        let member: Option<&Member> = $interaction.member.as_ref().map(std::borrow::Borrow::borrow);
        let caller = Caller {
            actor: actor(&$interaction.user, member),
            place: $interaction.guild_id.map(|guild| Place {
                server: ServerId(guild.get()),
                channel: ChannelId($interaction.channel_id.get()),
            }),
            parent: $interaction.channel.as_ref().and_then(parent_of_thread),
            request: Some(RequestId($interaction.id.get())),
            shows_post: shows_post(&origin, call.as_ref()),
        };
        let ticket =
            Ticket { id: $interaction.id, application: $interaction.application_id, token: $interaction.token };
        let kind = $interaction.channel.as_ref().map(|channel| channel.kind);
        let venue = Venue { kind, permissions: $interaction.app_permissions, application: ticket.application };
        Incoming { ticket, origin, caller, call, venue }
    }};
}

impl Incoming {
    pub fn read(interaction: Interaction) -> Option<Self> {
        Some(match interaction {
            Interaction::Command(command) => incoming!(command, Origin::Command, typed_call(&command)),
            Interaction::Autocomplete(command) => {
                incoming!(command, Origin::Typing(command.data.autocomplete()?.name.to_owned()), typed_call(&command))
            }
            Interaction::Component(component) => {
                let chosen = match &component.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => values.join("|"),
                    _ => String::new(),
                };
                incoming!(
                    component,
                    origin_of(&component.message),
                    Call::from_id(&component.data.custom_id).map(|call| call.with_written(&chosen))
                )
            }
            Interaction::Modal(form) => {
                let fields = form.data.components.iter().flat_map(|row| &row.components);
                let filled = Call::from_id(&form.data.custom_id).map(|call| {
                    fields.fold(call, |call, field| match field {
                        ActionRowComponent::InputText(input) => {
                            call.with(&input.custom_id, input.value.as_deref().unwrap_or_default())
                        }
                        _ => call,
                    })
                });
                incoming!(form, form.message.as_deref().map_or(Origin::Command, origin_of), filled)
            }
            _ => return None,
        })
    }
}

/// Everyone can read the options of a public reply, and those of a swap or a Lock are secret. A
/// private reply's buttons are answered in that reply.
fn shows_post(origin: &Origin, call: Option<&Call>) -> bool {
    matches!(origin, Origin::Command | Origin::Message(_))
        && call.is_some_and(|call| !matches!(call.verb, Verb::Swap | Verb::Lock))
}

fn origin_of(message: &api::Message) -> Origin {
    let id = MessageId(message.id.get());
    if message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)) {
        Origin::PrivateReply(id)
    } else {
        Origin::Message(id)
    }
}

fn actor(user: &User, member: Option<&Member>) -> Actor {
    let name = member.and_then(|member| member.nick.as_deref()).unwrap_or(user.display_name());
    let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
    Actor {
        person: Person { id: UserId(user.id.get()), name: clipped(&plain_name(name), LONGEST_NAME) },
        manages: permissions.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
    }
}

/// An ordinary channel's `parent_id` is its category, which is no parent in our sense.
fn parent_of_thread(channel: &PartialChannel) -> Option<ChannelId> {
    let is_thread =
        matches!(channel.kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread);
    channel.parent_id.filter(|_| is_thread).map(|parent| ChannelId(parent.get()))
}

fn typed_call(command: &CommandInteraction) -> Option<Call> {
    let (name, options) = match command.data.options.as_slice() {
        [CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. }] => {
            (format!("{} {name}", command.data.name), &options[..])
        }
        options => (command.data.name.clone(), options),
    };
    Some(options.iter().fold(Verb::named(&name)?.call(), |call, CommandDataOption { name, value, .. }| match value {
        CommandDataOptionValue::String(text) | CommandDataOptionValue::Autocomplete { value: text, .. } => {
            call.with(name, text)
        }
        CommandDataOptionValue::Integer(number) => call.with(name, number),
        CommandDataOptionValue::Boolean(flag) => call.with(name, flag),
        CommandDataOptionValue::User(user) => call.with(name, user),
        CommandDataOptionValue::Channel(channel) => call.with(name, channel),
        _ => call,
    }))
}
