//! Sends the messages of tournaments and daily puzzles, and opens the threads of tournament games.

use std::time::Duration;

use super::Bot;
use super::message_builder::Message;
use super::messages::{puzzle, tournament};
use super::rest::{RestError, code};
use super::sender::delivery_for;
use super::threads::ThreadParent;
use crate::phrases::{Language, Markup, clipped, say};
use crate::service::{ClubSender, DailyPost, Delivery, StoredTournament};
use crate::table::{ChannelId, MessageId, Person, ServerId, plain_name};
use crate::tournament::{Format, News};

/// How long a puzzle waits when the games need all of Discord's rate limit.
const WAIT_WHEN_BUSY: Duration = Duration::from_secs(10);
const LONGEST_NAME_IN_TITLE: usize = 36;
const TRIES_PER_NOTICE: u32 = 20;

impl ClubSender for Bot {
    async fn post_puzzle(&self, channel: ChannelId, post: &DailyPost, nonce: i64) -> Delivery {
        if self.rest.is_busy() {
            return Delivery::Wait(WAIT_WHEN_BUSY);
        }
        let markup = Markup::Discord(Language::or_english(post.language.as_deref()));
        self.post(nonce, channel, puzzle::post(markup, post)).await.map_or_else(after_failure, |_| Delivery::Done)
    }

    async fn post_news(&self, stored: &StoredTournament, news: &News, nonce: i64) -> Delivery {
        let markup = match self.markup_of(stored.place.server).await {
            Ok(markup) => markup,
            Err(retry) => return retry,
        };
        self.post(nonce, stored.place.channel, tournament::news(markup, stored, news))
            .await
            .map_or_else(after_failure, |_| Delivery::Done)
    }

    async fn show_sign_up(&self, stored: &StoredTournament, nonce: i64) -> Result<Option<MessageId>, Delivery> {
        let markup = self.markup_of(stored.place.server).await?;
        let (channel, message) = (stored.place.channel, tournament::sign_up(markup, stored));
        // A sign-up that has lost its message needs a new one only while people can join.
        if self.edit(channel, stored.message, &message).await.map_err(after_failure)?
            || !stored.tournament.takes_entries()
        {
            return Ok(stored.message);
        }
        self.post(nonce, channel, message).await.map(Some).map_err(after_failure)
    }

    async fn open_thread(
        &self,
        stored: &StoredTournament,
        people: &[Person; 2],
        earlier_tries: u32,
    ) -> Result<ChannelId, Delivery> {
        let (channel, tournament) = (stored.place.channel, &stored.tournament);
        let [first, second] = people.each_ref().map(|person| clipped(&plain_name(&person.name), LONGEST_NAME_IN_TITLE));
        let (markup, number) = (self.markup_of(stored.place.server).await?, tournament.round());
        let round = match tournament.plan.format {
            Format::League => say!(markup, "thread-season", number),
            _ => say!(markup, "thread-round", number),
        };
        let name = say!(markup, "thread-tournament-game", round, first, second);
        let open = async {
            if earlier_tries > 0
                && let Some(thread) = self.find_empty_thread(stored.place, &name).await?
            {
                return Ok(thread);
            }
            let parent = ThreadParent::described_by(channel, &self.look_up(channel).await?);
            match parent.open_thread(self, markup, &name).await {
                // AutoMod may object to a player's name.
                Err(refusal) if refusal.code() == Some(code::BLOCKED_BY_AUTOMOD) => {
                    parent.open_thread(self, markup, &round).await
                }
                opened => opened,
            }
        };
        let opened = open.await.map_err(after_failure);
        if earlier_tries.is_multiple_of(TRIES_PER_NOTICE)
            && matches!(opened, Err(Delivery::CannotPost | Delivery::Done))
        {
            // If this is refused too, the log has said why.
            let _ = self.say(channel, Message::new(say!(markup, "tournament-no-threads"))).await;
        }
        opened
    }
}

impl Bot {
    /// The markup of a server's public messages. If its language cannot be read, the job is tried again.
    async fn markup_of(&self, server: ServerId) -> Result<Markup, Delivery> {
        let code = self.service.server_language(server).await.map_err(|error| {
            tracing::warn!("reading a server's language: {error}");
            Delivery::Failed
        })?;
        Ok(Markup::Discord(Language::or_english(code.as_deref())))
    }
}

fn after_failure(failure: RestError) -> Delivery {
    let delivery = delivery_for(&failure, false);
    if !matches!(delivery, Delivery::Wait(_)) {
        tracing::warn!(?delivery, "posting for a tournament or a puzzle: {failure}");
    }
    delivery
}
