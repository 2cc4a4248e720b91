//! Opening a lobby, and changing its settings.

use super::change::Committed;
use super::dictionaries::keep_stored;
use super::locks::Subject;
use super::{Caller, Done, Error, Result, Service, now};
use crate::store::games::{self, Key};
use crate::store::servers;
use crate::table::{Action, Choices, Config, Context, GameId, Lobby, Now, Options, Place, Setting, Table};

impl Service {
    /// Opens a lobby where the caller is. The game starts at once if computers fill every other seat.
    pub async fn open(&self, caller: &Caller, settings: &[Setting]) -> Result<Done> {
        let (config, choices) = self.house_rules(caller).await?;
        let options = chosen_options(&config, &choices, settings)?;
        self.open_table(caller, options, Lobby { invited: Vec::new(), choices, rematch_of: None }).await
    }

    /// Makes the checks of [`Service::open`] that a new thread would not mend, and gives the server's settings.
    pub async fn check_opening(&self, caller: &Caller, settings: &[Setting]) -> Result<Config> {
        let (config, choices) = self.house_rules(caller).await?;
        chosen_options(&config, &choices, settings)?;
        self.check_room_for_game(caller.user()).await?;
        Ok(config)
    }

    /// Opens a lobby like a game that is over, or joins it if another of its players was quicker.
    pub async fn rematch(&self, caller: &Caller, finished: GameId) -> Result<Done> {
        let (mut options, invited) = self.load(caller, Key::Id(finished)).await?.0.table.rematch(caller.user())?;
        let (_, choices) = self.house_rules(caller).await?;
        choices.conform(&mut options);
        match self.open_table(caller, options, Lobby { invited, choices, rematch_of: Some(finished) }).await {
            Err(Error::ChannelTaken) => {}
            opened => return opened,
        }
        let (live, _) = self.load(caller, Key::LiveIn(caller.on_server()?.channel)).await?;
        match live.table.lobby() {
            Some(lobby) if lobby.rematch_of == Some(finished) => {
                self.act(caller, Some(live.id), &Action::Join, None).await
            }
            _ => Err(Error::ChannelTaken),
        }
    }

    pub async fn set(&self, caller: &Caller, game: GameId, setting: Setting) -> Result<Done> {
        let (_, choices) = self.config(caller.on_server()?.server).await?;
        let words = match &setting {
            Setting::Dictionary(name) => Some(self.stored_dictionary(name).await?),
            _ => None,
        };
        let key = Key::Id(game);
        let attempt = || async {
            let mut transaction = self.begin(caller).await?;
            let (mut game, actor) = self.lock_for(&mut transaction, caller, key).await?;
            if let Some(words) = &words {
                keep_stored(&mut transaction, words).await?;
                game.word_list = words.id();
            }
            let change = |table: &mut Table, context: &mut Context| {
                table.set(actor.person.id, setting.clone(), choices.clone(), context)
            };
            Ok(self.change(transaction, game, caller.shows_post, change).await?.seen_by(actor))
        };
        self.locks.run(Subject::Game(key), attempt).await
    }

    async fn house_rules(&self, caller: &Caller) -> Result<(Config, Choices)> {
        let Place { server, channel } = caller.on_server()?;
        let (config, choices) = self.config(server).await?;
        config.check_channel(channel, caller.parent)?;
        Ok((config, choices))
    }

    async fn open_table(&self, caller: &Caller, options: Options, lobby: Lobby) -> Result<Done> {
        let place = caller.on_server()?;
        self.check_room_for_game(caller.user()).await?;
        let words = self.stored_dictionary(&options.dictionary).await?;
        let attempt = || async {
            servers::add(&mut *self.connection().await?, place.server).await?;
            let mut transaction = self.begin(caller).await?;
            keep_stored(&mut transaction, &words).await?;

            let time = now();
            let mut context = Context::new(Now { time, epoch: time }, &words, rand::make_rng());
            let table = Table::open(caller.actor.person.clone(), options.clone(), lobby.clone(), &mut context);
            let Context { now, notices, .. } = context;
            let game = games::insert(&mut transaction, self.front, place, table, words.id(), now)
                .await?
                .ok_or(Error::ChannelTaken)?;
            games::index_users(&mut transaction, &game).await?;
            let post = self.commit(transaction, &game, notices, caller.shows_post).await?;
            Ok((game, post))
        };
        let (game, post) = self.locks.run(Subject::Game(Key::LiveIn(place.channel)), attempt).await?;
        self.dictionaries.warm_engine_for(game.table.options(), &words);
        Ok(Committed { game, words, post }.seen_by(caller.actor.clone()))
    }
}

fn chosen_options(config: &Config, choices: &Choices, settings: &[Setting]) -> Result<Options> {
    choices.check(settings)?;
    Ok(config.default_options(choices)?.with(settings)?)
}
