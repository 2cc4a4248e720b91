//! Converts serenity's interactions to our own types.

use serenity::all::{
    self as api, ActionRowComponent, ChannelType, CommandDataOption, CommandDataOptionValue, CommandInteraction,
    ComponentInteractionDataKind, Interaction, Member, MessageFlags, PartialChannel, Permissions, User,
};

use super::command::Command;
use super::invocation::Invocation;
use crate::phrases::clipped;
use crate::service::{Caller, Visibility};
use crate::table::{ChannelId, MessageId, Person, Place, RequestId, RoleId, ServerId, UserId, plain_name};

/// Discord allows 32 characters in a name, and each may take two UTF-16 units.
const LONGEST_NAME: usize = 64;

/// An option that is added to an invocation if one of its users is a bot's account.
pub const NAMES_A_BOT: &str = "names-a-bot";

/// What is needed to answer an interaction. It holds a token, so there is no `Debug`.
#[derive(serde::Deserialize)]
pub struct InteractionHandle {
    pub id: api::InteractionId,
    #[serde(rename = "application_id")]
    pub application: api::ApplicationId,
    pub token: String,
}

/// Where an interaction came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Command,
    /// A slash command that is still being typed. It holds the name of the option that has the focus.
    Autocomplete(String),
    /// A button, menu or form on a channel's message or on a DM.
    Message(MessageId),
    /// A button, menu or form on a private reply, which Discord calls ephemeral.
    PrivateReply(MessageId),
}

pub struct Incoming {
    pub handle: InteractionHandle,
    pub origin: Origin,
    pub caller: Caller,
    /// This is `None` for a command that only a newer release knows.
    pub invocation: Option<Invocation>,
    pub channel_info: ChannelInfo,
    /// The language of the caller's Discord, such as `pt-BR`.
    pub locale: String,
}

/// What an interaction tells us about the channel that it came from.
#[derive(Clone, Copy)]
pub struct ChannelInfo {
    pub kind: Option<ChannelType>,
    /// The bot's permissions in the channel.
    pub permissions: Option<Permissions>,
    /// The bot's application id, which the invite link needs.
    pub application: api::ApplicationId,
}

/// Builds an [`Incoming`]. It is a macro because serenity's three kinds of interaction share these fields but no trait.
macro_rules! incoming {
    ($interaction:ident, $origin:expr, $invocation:expr) => {{
        let (origin, invocation): (Origin, Option<Invocation>) = ($origin, $invocation);
        let member: Option<&Member> = $interaction.member.as_ref().map(std::borrow::Borrow::borrow);
        let caller = Caller {
            place: $interaction.guild_id.map(|guild| Place {
                server: ServerId(guild.get()),
                channel: ChannelId($interaction.channel_id.get()),
            }),
            dm: $interaction.guild_id.is_none().then(|| ChannelId($interaction.channel_id.get())),
            parent: $interaction.channel.as_ref().and_then(parent_of_thread),
            request: Some(RequestId($interaction.id.get())),
            reply: reply_visibility(&origin, invocation.as_ref()),
            ..caller_of(&$interaction.user, member)
        };
        let handle = InteractionHandle {
            id: $interaction.id,
            application: $interaction.application_id,
            token: $interaction.token,
        };
        let kind = $interaction.channel.as_ref().map(|channel| channel.kind);
        let channel_info =
            ChannelInfo { kind, permissions: $interaction.app_permissions, application: handle.application };
        Incoming { handle, origin, caller, invocation, channel_info, locale: $interaction.locale }
    }};
}

impl Incoming {
    pub fn read(interaction: Interaction) -> Option<Self> {
        Some(match interaction {
            Interaction::Command(slash) => incoming!(slash, Origin::Command, slash_invocation(&slash)),
            Interaction::Autocomplete(slash) => {
                incoming!(
                    slash,
                    Origin::Autocomplete(slash.data.autocomplete()?.name.to_owned()),
                    slash_invocation(&slash)
                )
            }
            Interaction::Component(component) => {
                let chosen = match &component.data.kind {
                    ComponentInteractionDataKind::StringSelect { values } => values.join("|"),
                    _ => String::new(),
                };
                incoming!(
                    component,
                    origin_of(&component.message),
                    Invocation::from_id(&component.data.custom_id).map(|invocation| invocation.with_encoded(&chosen))
                )
            }
            Interaction::Modal(form) => {
                let fields = form.data.components.iter().flat_map(|row| &row.components);
                let filled = Invocation::from_id(&form.data.custom_id).map(|invocation| {
                    fields.fold(invocation, |invocation, field| match field {
                        ActionRowComponent::InputText(input) => {
                            invocation.with(&input.custom_id, input.value.as_deref().unwrap_or_default())
                        }
                        _ => invocation,
                    })
                });
                incoming!(form, form.message.as_deref().map_or(Origin::Command, origin_of), filled)
            }
            _ => return None,
        })
    }
}

/// A button on a private reply is always answered privately, by replacing that reply.
fn reply_visibility(origin: &Origin, invocation: Option<&Invocation>) -> Visibility {
    match (origin, invocation) {
        (Origin::Command | Origin::Message(_), Some(invocation)) => invocation.command.visibility(),
        _ => Visibility::Private,
    }
}

fn origin_of(message: &api::Message) -> Origin {
    let id = MessageId(message.id.get());
    if message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL)) {
        Origin::PrivateReply(id)
    } else {
        Origin::Message(id)
    }
}

fn caller_of(user: &User, member: Option<&Member>) -> Caller {
    let name = member.and_then(|member| member.nick.as_deref()).unwrap_or(user.display_name());
    let permissions = member.and_then(|member| member.permissions).unwrap_or_default();
    Caller {
        can_manage_server: permissions.intersects(Permissions::MANAGE_GUILD | Permissions::ADMINISTRATOR),
        roles: member.iter().flat_map(|member| &member.roles).map(|role| RoleId(role.get())).collect(),
        ..Caller::new(Person { id: UserId(user.id.get()), name: clipped(&plain_name(name), LONGEST_NAME) })
    }
}

/// Returns a thread's channel. For an ordinary channel Discord's `parent_id` is its category, which we do not want.
fn parent_of_thread(channel: &PartialChannel) -> Option<ChannelId> {
    let is_thread =
        matches!(channel.kind, ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread);
    channel.parent_id.filter(|_| is_thread).map(|parent| ChannelId(parent.get()))
}

fn slash_invocation(slash: &CommandInteraction) -> Option<Invocation> {
    let (name, options) = match slash.data.options.as_slice() {
        [CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. }] => {
            (format!("{} {name}", slash.data.name), &options[..])
        }
        options => (slash.data.name.clone(), options),
    };
    Some(options.iter().fold(
        name.parse::<Command>().ok()?.invoke(),
        |invocation, CommandDataOption { name, value, .. }| match value {
            CommandDataOptionValue::String(text) | CommandDataOptionValue::Autocomplete { value: text, .. } => {
                invocation.with(name, text)
            }
            CommandDataOptionValue::Integer(number) => invocation.with(name, number),
            CommandDataOptionValue::Boolean(flag) => invocation.with(name, flag),
            CommandDataOptionValue::User(user) => match slash.data.resolved.users.get(user) {
                Some(account) if account.bot => invocation.with(name, user).with(NAMES_A_BOT, true),
                _ => invocation.with(name, user),
            },
            CommandDataOptionValue::Role(role) => invocation.with(name, role),
            CommandDataOptionValue::Channel(channel) => invocation.with(name, channel),
            CommandDataOptionValue::Attachment(id) => match slash.data.resolved.attachments.get(id) {
                Some(attachment) => invocation.with(name, &attachment.url),
                None => invocation,
            },
            _ => invocation,
        },
    ))
}
