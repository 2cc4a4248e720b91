//! Opening a lobby, and changing its settings.

use super::change::CommittedChange;
use super::dictionaries::ensure_stored;
use super::locks::LockKey;
use super::{ActionResult, Caller, Error, Result, Service, now};
use crate::store::games::{self, GameKey};
use crate::store::servers;
use crate::table::{
    Choices, Context, GameId, GameOptions, Lobby, Now, Place, PlayerAction, ServerConfig, Setting, Table,
};

impl Service {
    /// Opens a lobby where the caller is. The game starts at once if computers fill every other seat.
    pub async fn open(&self, caller: &Caller, settings: &[Setting]) -> Result<ActionResult> {
        let (config, choices) = self.server_rules(caller).await?;
        let options = chosen_options(&config, &choices, settings)?;
        self.open_table(caller, options, Lobby { invited: Vec::new(), choices, rematch_of: None }).await
    }

    /// Makes the checks of [`Service::open`], except whether the channel is free, and returns the server's settings. A
    /// front end calls it before it opens a thread for the game.
    pub async fn check_opening(&self, caller: &Caller, settings: &[Setting]) -> Result<ServerConfig> {
        let (config, choices) = self.server_rules(caller).await?;
        chosen_options(&config, &choices, settings)?;
        self.check_room_for_game(caller.user()).await?;
        Ok(config)
    }

    /// Opens a lobby with the settings of a finished game. If another player has already opened it, the caller joins.
    pub async fn rematch(&self, caller: &Caller, finished: GameId) -> Result<ActionResult> {
        let (mut options, invited) = self.load(caller, GameKey::Id(finished)).await?.0.table.rematch(caller.user())?;
        let (_, choices) = self.server_rules(caller).await?;
        choices.conform(&mut options);
        match self.open_table(caller, options, Lobby { invited, choices, rematch_of: Some(finished) }).await {
            Err(Error::ChannelTaken) => {}
            opened => return opened,
        }
        let (live, _) = self.load(caller, GameKey::LiveIn(caller.on_server()?.channel)).await?;
        match live.table.lobby() {
            Some(lobby) if lobby.rematch_of == Some(finished) => {
                self.act(caller, Some(live.id), &PlayerAction::Join, None).await
            }
            _ => Err(Error::ChannelTaken),
        }
    }

    pub async fn set(&self, caller: &Caller, game: GameId, setting: Setting) -> Result<ActionResult> {
        let (_, choices) = self.config(caller.on_server()?.server).await?;
        let words = match &setting {
            Setting::Dictionary(name) => Some(self.stored_dictionary(name).await?),
            _ => None,
        };
        let key = GameKey::Id(game);
        let attempt = || async {
            let mut transaction = self.begin(caller).await?;
            let (mut game, actor) = self.lock_for(&mut transaction, caller, key).await?;
            if let Some(words) = &words {
                ensure_stored(&mut transaction, words).await?;
                game.word_list = words.id();
            }
            let change = |table: &mut Table, context: &mut Context| {
                table.set(actor.person.id, setting.clone(), choices.clone(), context)
            };
            Ok(self.apply_change(transaction, game, caller.reply, change).await?.into_result_for(actor))
        };
        self.locks.run(LockKey::Game(key), attempt).await
    }

    async fn server_rules(&self, caller: &Caller) -> Result<(ServerConfig, Choices)> {
        let Place { server, channel } = caller.on_server()?;
        let (config, choices) = self.config(server).await?;
        config.check_channel(channel, caller.parent)?;
        Ok((config, choices))
    }

    async fn open_table(&self, caller: &Caller, options: GameOptions, lobby: Lobby) -> Result<ActionResult> {
        let place = caller.on_server()?;
        self.check_room_for_game(caller.user()).await?;
        let words = self.stored_dictionary(&options.dictionary).await?;
        let attempt = || async {
            servers::add(&mut *self.connection().await?, place.server).await?;
            let mut transaction = self.begin(caller).await?;
            ensure_stored(&mut transaction, &words).await?;

            let time = now();
            let mut context = Context::new(Now { time, epoch: time }, &words, rand::make_rng());
            let table = Table::open(caller.actor.person.clone(), options.clone(), lobby.clone(), &mut context);
            let Context { now, notices, .. } = context;
            let game = games::insert(&mut transaction, self.front_end, place, table, words.id(), now)
                .await?
                .ok_or(Error::ChannelTaken)?;
            games::index_users(&mut transaction, &game).await?;
            let public_message = self.queue_and_commit(transaction, &game, notices, caller.reply).await?;
            Ok((game, public_message))
        };
        let (game, public_message) = self.locks.run(LockKey::Game(GameKey::LiveIn(place.channel)), attempt).await?;
        self.dictionaries.warm_engine_for(game.table.options(), &words);
        Ok(CommittedChange { game, words, public_message }.into_result_for(caller.actor.clone()))
    }
}

fn chosen_options(config: &ServerConfig, choices: &Choices, settings: &[Setting]) -> Result<GameOptions> {
    choices.check(settings)?;
    Ok(config.default_options(choices)?.with(settings)?)
}
