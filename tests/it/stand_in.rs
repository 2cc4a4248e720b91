//! Tests of the stand-in for Discord itself, using a real serenity client. They check that serenity can parse its
//! events, and that it enforces Discord's limits.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};
use serenity::all::*;
use serenity::http::{LightMethod, Request};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::timeout;

use crate::support::discord::Pings;
use crate::support::{Discord, Fault, Options, ResponseKind, Route, WAIT_LIMIT};

fn http(discord: &Discord, token: &str) -> Http {
    let builder = HttpBuilder::new(token).proxy(discord.url()).ratelimiter_disabled(true);
    builder.application_id(Discord::BOT.get().into()).build()
}

fn code<T>(result: serenity::Result<T>) -> isize {
    match result {
        Ok(_) => 0,
        Err(Error::Http(HttpError::UnsuccessfulRequest(response))) if response.error.code > 0 => response.error.code,
        Err(Error::Http(HttpError::UnsuccessfulRequest(response))) => response.status_code.as_u16() as isize,
        Err(error) => panic!("{error}"),
    }
}

struct Forward(UnboundedSender<Event>);

#[serenity::async_trait]
impl RawEventHandler for Forward {
    async fn raw_event(&self, _: Context, event: Event) {
        let _ = self.0.send(event);
    }
}

async fn client(discord: &Discord, token: &str, intents: GatewayIntents) -> (Client, UnboundedReceiver<Event>) {
    let (sender, events) = unbounded_channel();
    let client = ClientBuilder::new_with_http(http(discord, token), intents).raw_event_handler(Forward(sender));
    let client = client.await.unwrap();
    assert!(client.ws_url.lock().await.starts_with("ws://127.0.0.1:"));
    (client, events)
}

/// A serenity client that the test controls directly, in place of the real bot.
struct Puppet {
    http: Arc<Http>,
    events: UnboundedReceiver<Event>,
}

impl Puppet {
    async fn connect(discord: &Discord, shard: u32, total: u32) -> Puppet {
        let (mut client, events) = client(discord, Discord::TOKEN, GatewayIntents::GUILDS).await;
        let (http, earlier) = (client.http.clone(), discord.identifies());
        let option = |kind, name| CreateCommandOption::new(kind, name, "An option");
        let new = option(CommandOptionType::SubCommand, "new")
            .add_sub_option(option(CommandOptionType::Integer, "players").add_int_choice("Two", 2))
            .add_sub_option(option(CommandOptionType::User, "player"))
            .add_sub_option(option(CommandOptionType::Channel, "place"));
        let word = option(CommandOptionType::String, "word").set_autocomplete(true);
        let commands = [("game", new), ("swap", word)];
        let commands =
            commands.map(|(name, option)| CreateCommand::new(name).description("A command").add_option(option));
        Command::set_global_commands(&http, commands.into()).await.unwrap();
        tokio::spawn(async move { client.start_shard(shard, total).await });
        discord.wait_until_ready(vec![shard.into()], earlier).await;
        Puppet { http, events }
    }

    async fn next<T>(&mut self, pick: impl Fn(Event) -> Option<T>) -> T {
        loop {
            if let Some(found) = pick(timeout(WAIT_LIMIT, self.events.recv()).await.expect("no such event").unwrap()) {
                return found;
            }
        }
    }

    async fn interaction(&mut self) -> Interaction {
        self.next(|event| if let Event::InteractionCreate(event) = event { Some(event.interaction) } else { None })
            .await
    }

    async fn answer(&self, interaction: &Interaction, kind: u8, data: Value) -> isize {
        let response = json!({"type": kind, "data": data});
        code(self.http.create_interaction_response(interaction.id(), interaction.token(), &response, vec![]).await)
    }
}

async fn unhurried() -> Discord {
    Discord::start_with(Options { acknowledge_within: WAIT_LIMIT, ..Options::default() }).await
}

fn row(components: impl IntoIterator<Item = Value>) -> Value {
    json!({"type": 1, "components": components.into_iter().collect::<Vec<_>>()})
}

fn button(id: impl ToString) -> Value {
    json!({"type": 2, "style": 1, "label": "Press", "custom_id": id.to_string()})
}

fn menu(options: usize, most: usize) -> Value {
    let options: Vec<_> = (0..options).map(|index| json!({"label": "E", "value": index.to_string()})).collect();
    json!({"type": 3, "custom_id": "tiles", "options": options, "max_values": most})
}

#[tokio::test]
async fn every_kind_of_interaction_reaches_serenity_and_its_answer_comes_back() {
    let discord = unhurried().await;
    let mut bot = Puppet::connect(&discord, 0, 1).await;
    let (alice, bob, forum) = (discord.admin("Alice"), discord.person("Bob"), discord.forum());
    let post = discord.thread(forum);

    let options = [("players", "two"), ("player", &*bob.mention()), ("place", &*forum.to_string())];
    let sent = alice.in_channel(post).command("game new", &options);
    let interaction = bot.interaction().await;
    let command = interaction.as_command().unwrap();
    let ResolvedValue::SubCommand(given) = &command.data.options()[0].value else { panic!("{command:?}") };
    assert!(matches!(given[0].value, ResolvedValue::Integer(2)));
    assert!(matches!(given[1].value, ResolvedValue::User(user, Some(_)) if user.display_name() == "Bob"));
    assert!(matches!(given[2].value, ResolvedValue::Channel(channel) if channel.kind == ChannelType::Forum));
    assert_eq!(command.channel.as_ref().unwrap().parent_id, Some(forum));
    assert!(command.member.as_ref().unwrap().permissions.unwrap().manage_guild());
    assert!(command.app_permissions.unwrap().attach_files());
    assert_eq!(bot.answer(&interaction, 7, json!({"content": "no message to update"})).await, 50035);
    assert_eq!(bot.answer(&interaction, 4, json!({"components": [row([button("go")]), row([menu(3, 2)])]})).await, 0);
    assert_eq!(bot.answer(&interaction, 4, json!({"content": "again"})).await, 40060);
    let lobby = sent.await;

    let sent = bob.choose(&lobby, "tiles", &["E", "E"]);
    let interaction = bot.interaction().await;
    let kind = &interaction.as_message_component().unwrap().data.kind;
    assert!(matches!(kind, ComponentInteractionDataKind::StringSelect { values } if values == &["0", "1"]));
    bot.answer(&interaction, 7, json!({"content": "chosen"})).await;
    assert_eq!((sent.await.id, discord.current(&lobby).unwrap().buttons()), (lobby.id, vec!["Press"]));

    let sent = bob.press(&lobby, "Press");
    let interaction = bot.interaction().await;
    let input = row([json!({"type": 4, "style": 1, "custom_id": "word", "label": "Word"})]);
    let form = |title: &str| json!({"custom_id": "form", "title": title, "components": [input]});
    assert_eq!(bot.answer(&interaction, 9, form(&"t".repeat(46))).await, 50035);
    bot.answer(&interaction, 9, form("Play")).await;
    let sent = bob.submit(&sent.await.form(), &[("Word", "quiz")]);
    let interaction = bot.interaction().await;
    let submitted = &interaction.as_modal_submit().unwrap().data.components[0].components[0];
    assert!(matches!(submitted, ActionRowComponent::InputText(input) if input.value.as_deref() == Some("quiz")));
    assert_eq!(bot.answer(&interaction, 9, form("Again")).await, 50035);
    bot.answer(&interaction, 4, json!({"content": "Bob's secret", "flags": 64})).await;
    assert!(sent.await.is_private());
    assert!(bob.everything_seen().contains("Bob's secret") && !alice.everything_seen().contains("Bob's secret"));

    let sent = alice.in_dm().autocomplete("swap", &[("word", "qu")]);
    let interaction = bot.interaction().await;
    assert_eq!(interaction.as_autocomplete().unwrap().data.autocomplete().unwrap().value, "qu");
    let choices = |count| json!({"choices": vec![json!({"name": "QUIZ", "value": "quiz"}); count]});
    assert_eq!(bot.answer(&interaction, 5, json!({})).await, 50035);
    assert_eq!(bot.answer(&interaction, 8, choices(26)).await, 50035);
    bot.answer(&interaction, 8, choices(25)).await;
    assert_eq!(sent.await.choices().len(), 25);
    assert_eq!(discord.violations().len(), 6);
}

#[tokio::test]
async fn a_public_defer_stays_public_and_shows_the_options() {
    let discord = unhurried().await;
    let mut bot = Puppet::connect(&discord, 0, 1).await;
    let (alice, bob) = (discord.person("Alice"), discord.person("Bob"));
    let sent = alice.in_channel(discord.channel()).command("swap", &[("word", "QVV")]);
    let command = bot.interaction().await.command().unwrap();
    let secret = || CreateInteractionResponseFollowup::new().content(bob.mention()).ephemeral(true);

    assert_eq!(code(command.create_followup(&bot.http, secret()).await), 10015);
    command.defer(&bot.http).await.unwrap();
    command.create_followup(&bot.http, secret()).await.unwrap();
    command.create_followup(&bot.http, secret()).await.unwrap();
    let reply = sent.await;
    assert_eq!((reply.answer, reply.is_private(), &reply.pings), (ResponseKind::Defer, false, &Pings::default()));
    assert!(reply.follow_up(|_| true).await.is_private());
    assert!(bob.everything_seen().contains("word:QVV"));

    discord.expire_interactions();
    assert_eq!(code(command.get_response(&bot.http).await), 50027);
}

#[tokio::test]
async fn a_late_acknowledgement_is_a_violation() {
    let discord = Discord::start_with(Options { acknowledge_within: Duration::ZERO, ..Options::default() }).await;
    let mut bot = Puppet::connect(&discord, 0, 1).await;
    assert!(discord.person("Alice").in_dm().command("swap", &[]).outcome(WAIT_LIMIT).await.is_none());
    let interaction = bot.interaction().await;
    assert_eq!(bot.answer(&interaction, 5, json!({})).await, 10062);
    assert_eq!(discord.violations().len(), 1);
}

#[tokio::test]
#[should_panic(expected = "players: not one of its choices")]
async fn a_command_is_checked_against_what_was_registered() {
    let discord = Discord::start().await;
    Puppet::connect(&discord, 0, 1).await;
    let (alice, channel) = (discord.person("Alice"), discord.channel());
    alice.unchecked().in_channel(channel).command("game new", &[("colour", "red")]);
    alice.in_channel(channel).command("game new", &[("players", "9")]);
}

#[tokio::test]
async fn each_limit_admits_its_last_value_and_refuses_the_next() {
    let discord = Discord::start().await;
    let (http, channel) = (http(&discord, Discord::TOKEN), discord.channel());
    fn words(length: usize) -> String {
        "🎲".repeat(length)
    }
    type MessageOfSize = fn(usize) -> Value;
    let limits: [(usize, MessageOfSize); 13] = [
        (2000, |size| json!({"content": words(size)})),
        (25, |size| json!({"content": "x", "nonce": "n".repeat(size)})),
        (10, |size| json!({"embeds": vec![json!({"title": "x"}); size]})),
        (256, |size| json!({"embeds": [{"title": words(size)}]})),
        (4096, |size| json!({"embeds": [{"description": words(size)}]})),
        (1024, |size| json!({"embeds": [{"fields": [{"name": "x", "value": words(size)}]}]})),
        (2000, |size| json!({"embeds": [{"description": words(4000)}, {"footer": {"text": words(size)}}]})),
        (5, |size| json!({"components": (0..size).map(|index| row([button(index)])).collect::<Vec<_>>()})),
        (5, |size| json!({"components": [row((0..size).map(button))]})),
        (1, |size| json!({"components": vec![row([button("same")]); size]})),
        (100, |size| json!({"components": [row([button(words(size))])]})),
        (25, |size| json!({"components": [row([menu(size, 1)])]})),
        (7, |size| json!({"components": [row([menu(7, size)])]})),
    ];
    for (index, (limit, message)) in limits.iter().enumerate() {
        assert_eq!(code(http.send_message(channel, vec![], &message(*limit)).await), 0, "{index}");
        assert_eq!(code(http.send_message(channel, vec![], &message(limit + 1)).await), 50035, "{index}");
    }
    assert_eq!(code(http.send_message(channel, vec![], &json!({"content": " "})).await), 50006);

    let option = |name, required| json!({"type": 3, "name": name, "description": "x", "required": required});
    for (name, options) in [("Play", json!([])), ("play", json!([option("at", false), option("word", true)]))] {
        let commands = json!([{"name": name, "description": "x", "options": options}]);
        assert_eq!(code(http.create_global_commands(&commands).await), 50035);
    }
    assert_eq!(discord.violations().len(), limits.len() + 3);
}

#[tokio::test]
async fn translations_of_commands_have_the_limits_of_their_fields() {
    let discord = Discord::start().await;
    let http = http(&discord, Discord::TOKEN);
    let translated = |locale: &str, length: usize| json!({ locale: "é".repeat(length) });
    let described = |texts: Value| json!({"name": "play", "description": "x", "description_localizations": texts});
    let with_choices = |count: usize, names: Value| {
        let choices = vec![json!({"name": "x", "value": 1, "name_localizations": names}); 20];
        let option = |index| json!({"type": 4, "name": format!("o{index}"), "description": "x", "choices": choices});
        json!({"name": "play", "description": "x", "options": (0..count).map(option).collect::<Vec<_>>()})
    };
    for (command, expected) in [
        (described(translated("pt-BR", 100)), 0),
        (described(translated("pt-BR", 101)), 50035),
        (described(translated("pt-BR", 0)), 50035),
        (described(translated("pt", 1)), 50035),
        (with_choices(1, translated("ca", 1)), 50035),
        (with_choices(1, translated("fr", 101)), 50035),
        // Only the longest translation of each field counts towards the 8,000 characters.
        (with_choices(3, json!({"fr": "x".repeat(100), "de": "x".repeat(100)})), 0),
        (with_choices(4, translated("fr", 100)), 50035),
    ] {
        assert_eq!(code(http.create_global_commands(&json!([command])).await), expected, "{command}");
    }
}

#[tokio::test]
async fn messages_ping_keep_their_files_and_are_sent_once_for_a_nonce() {
    let discord = Discord::start().await;
    let (http, channel) = (http(&discord, Discord::TOKEN), discord.channel());
    let (alice, bob) = (discord.person("Alice"), discord.person("Bob"));
    let picture = |name| CreateAttachment::bytes(*b"png", name).description("A board");
    let newest = || discord.messages(channel).pop().unwrap();

    let loud = CreateMessage::new().content(format!("{} {} @everyone", alice.mention(), bob.mention()));
    channel.send_message(&http, loud.clone()).await.unwrap();
    assert_eq!(newest().pings, Pings { everyone: true, ..Pings::only([alice.id, bob.id]) });
    let quiet = loud.allowed_mentions(CreateAllowedMentions::new().users([bob.id])).add_file(picture("old.png"));
    let quiet = quiet.nonce(Nonce::String("once".into())).enforce_nonce(true);
    discord.fail_next(1, Fault::FailAfterEffect, |call| call.route == Route::CreateMessage);
    assert_eq!(code(channel.send_message(&http, quiet.clone()).await), 500);
    let sent = channel.send_message(&http, quiet).await.unwrap();
    assert_eq!((discord.messages(channel).len(), &newest().pings), (2, &Pings::only([bob.id])));
    assert_eq!(newest().picture().unwrap().alt_text.as_deref(), Some("A board"));

    let edits = [
        (EditMessage::new().content("edited"), vec!["old.png"]),
        (
            EditMessage::new().attachments(EditAttachments::keep_all(&sent).add(picture("b.png"))),
            vec!["old.png", "b.png"],
        ),
        (EditMessage::new().new_attachment(picture("new.png")), vec!["new.png"]),
    ];
    for (edit, names) in edits {
        channel.edit_message(&http, sent.id, edit).await.unwrap();
        assert_eq!(newest().attachments.iter().map(|file| &file.name).collect::<Vec<_>>(), names);
    }
    // Skip the schema check that `assert_no_violations` includes. serenity numbers its uploads as Discord's docs do,
    // which the schema does not allow.
    assert!(discord.violations().is_empty());
}

#[tokio::test]
async fn a_place_that_takes_no_messages_says_why() {
    let discord = Discord::start().await;
    let (http, channel, alice) = (http(&discord, Discord::TOKEN), discord.channel(), discord.person("Alice"));
    let say = async |place: ChannelId| code(place.say(&http, "hello").await);
    assert_eq!(http.get_current_user().await.unwrap().id, Discord::BOT);
    assert_eq!(http.get_current_application_info().await.unwrap().id.get(), Discord::BOT.get());
    assert_eq!(http.get_bot_gateway().await.unwrap().session_start_limit.remaining, 1000);

    alice.close_dms();
    assert_eq!(say(alice.id.create_dm_channel(&http).await.unwrap().id).await, 50007);
    let thread =
        channel.create_thread(&http, CreateThread::new("Game").kind(ChannelType::PublicThread)).await.unwrap().id;
    let first = thread.say(&http, "hello").await.unwrap().id;
    discord.archive(thread);
    let edit = async || code(thread.edit_message(&http, first, EditMessage::new().content("edited")).await);
    assert_eq!([edit().await, say(thread).await, edit().await], [50083, 0, 0]);
    discord.lock(thread);
    assert_eq!(say(thread).await, 160_005);
    discord.deny(channel, Permissions::SEND_MESSAGES);
    assert_eq!(say(channel).await, 50013);
    discord.deny(channel, Permissions::VIEW_CHANNEL);
    assert_eq!(say(thread).await, 50001);
    discord.delete_channel(channel);
    assert_eq!(say(thread).await, 10003);

    let post = CreateForumPost::new("Game", CreateMessage::new().content("first"));
    let post = discord.forum().create_forum_post(&http, post).await.unwrap();
    assert_eq!(discord.messages(post.id)[0].content, "first");
    discord.assert_no_violations();
}

#[tokio::test]
async fn rate_limits_come_with_their_headers() {
    let discord = Discord::start_with(Options { rate_limits: true, ..Options::default() }).await;
    let (client, channel_id) = (reqwest::Client::new(), discord.channel());
    let request = Request::new(serenity::http::Route::ChannelMessages { channel_id }, LightMethod::Post);
    let request = request.body(Some(br#"{"content": "hello"}"#.into()));
    let send =
        || request.clone().build(&client, &format!("Bot {}", Discord::TOKEN), Some(discord.url())).unwrap().send();
    for remaining in ["4", "3", "2", "1", "0"] {
        assert_eq!(send().await.unwrap().headers()["x-ratelimit-remaining"], remaining);
    }
    let refused = send().await.unwrap();
    assert_eq!(refused.status(), 429);
    let wait = refused.json::<Value>().await.unwrap()["retry_after"].as_f64().unwrap();
    assert!(0.0 < wait && wait <= 5.0);
    assert_eq!((discord.messages(channel_id).len(), discord.violations().len()), (5, 1));
}

#[tokio::test]
async fn a_seed_decides_which_calls_fail() {
    let discord = Discord::start().await;
    let http = http(&discord, Discord::TOKEN);
    let mut runs = [Vec::new(), Vec::new()];
    for failed in &mut runs {
        discord.fail_share(0.5, &Fault::QUICK, 7);
        for _ in 0..40 {
            failed.push(code(http.get_current_user().await));
        }
    }
    assert_eq!(runs[0], runs[1]);
    assert!([0, 429, 500, 502].iter().all(|status| runs[0].contains(status)), "{runs:?}");
}

#[tokio::test]
async fn the_gateway_turns_away_a_bad_token_and_a_privileged_intent() {
    let discord = Discord::start().await;
    assert_eq!(code(http(&discord, "wrong").get_current_user().await), 401);
    for (token, intents) in [("wrong", GatewayIntents::GUILDS), (Discord::TOKEN, GatewayIntents::MESSAGE_CONTENT)] {
        assert!(timeout(WAIT_LIMIT, client(&discord, token, intents).await.0.start()).await.unwrap().is_err());
    }
    assert_eq!(discord.violations().iter().map(|refused| refused.code).collect::<Vec<_>>(), [0, 4004, 4014]);
}

#[tokio::test]
async fn each_shard_hears_of_its_own_servers_and_misses_nothing_over_a_resume() {
    let discord = unhurried().await;
    let (alice, server) = (discord.person("Alice"), discord.server_on_shard(1));
    let channel = discord.channel_in(server);
    let thread = discord.thread(channel);
    let (mut first, mut second) = (Puppet::connect(&discord, 0, 2).await, Puppet::connect(&discord, 1, 2).await);
    let joined =
        second.next(|event| if let Event::GuildCreate(event) = event { Some(event.guild) } else { None }).await;
    assert_eq!((joined.id, joined.channels.len(), joined.threads.len()), (server, 1, 1));

    discord.drop_gateway();
    alice.in_channel(channel).command("swap", &[]);
    alice.in_dm().command("swap", &[]);
    assert_eq!(first.interaction().await.command().unwrap().guild_id, None);
    assert_eq!(second.interaction().await.command().unwrap().guild_id, Some(server));
    assert_eq!((discord.identifies(), discord.resumes()), (2, 2));

    discord.delete_channel(thread);
    second.next(|event| matches!(event, Event::ThreadDelete(event) if event.thread.id == thread).then_some(())).await;
    discord.delete_channel(channel);
    second
        .next(|event| matches!(event, Event::ChannelDelete(event) if event.channel.id == channel).then_some(()))
        .await;
    discord.remove_bot(server);
    second.next(|event| matches!(event, Event::GuildDelete(event) if !event.guild.unavailable).then_some(())).await;
    discord.assert_no_violations();
}
