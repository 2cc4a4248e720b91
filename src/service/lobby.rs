//! Opening a lobby, and changing its settings.

use super::change::CommittedChange;
use super::dictionaries::ensure_stored;
use super::locks::LockKey;
use super::{ActionResult, Caller, Error, Result, Service, now};
use crate::store::games::{self, GameKey};
use crate::store::servers;
use crate::table::{
    Access, Choices, Context, Field, GameId, GameOptions, Lobby, Now, Place, PlayerAction, Refusal, Rules,
    ServerConfig, Setting, Table, UserId,
};

impl Service {
    /// Opens a lobby where the caller is. The game starts at once if computers fill every other seat, as they do in a
    /// DM. With an `opponent`, the lobby is a direct challenge to that person.
    pub async fn open(&self, caller: &Caller, settings: &[Setting], opponent: Option<UserId>) -> Result<ActionResult> {
        let (config, choices) = self.server_rules(caller).await?;
        let options = chosen_options(caller, &config, &choices, settings, opponent)?;
        let lobby =
            Lobby { invited: opponent.into_iter().collect(), is_challenge: opponent.is_some(), ..Lobby::new(choices) };
        self.open_table(caller, &config, options, lobby).await
    }

    /// Makes the checks of [`Service::open`], except whether the channel is free, and returns the server's settings. A
    /// front end calls it before it opens a thread for the game.
    pub async fn check_opening(
        &self,
        caller: &Caller,
        settings: &[Setting],
        opponent: Option<UserId>,
    ) -> Result<ServerConfig> {
        let (config, choices) = self.server_rules(caller).await?;
        chosen_options(caller, &config, &choices, settings, opponent)?;
        self.check_may_sit(caller.user(), caller.here()?.server, &config).await?;
        Ok(config)
    }

    /// Opens a lobby with the settings of a finished game. If another player has already opened it, the caller joins.
    pub async fn rematch(&self, caller: &Caller, finished: GameId) -> Result<ActionResult> {
        let (game, _) = self.load(caller, GameKey::Id(finished)).await?;
        let (mut options, mut invited) = game.table.rematch(caller.user())?;
        if caller.here()?.is_dm() && options.bots + 1 < options.players {
            return Err(Error::ServerOnly);
        }
        let (config, choices) = self.server_rules(caller).await?;
        self.dictionaries.keep_tiles(&mut options).await?;
        choices.conform(&mut options);
        invited.retain(|guest| !config.moderation.barred.contains(guest));
        let lobby = Lobby { invited, rematch_of: Some(finished), ..Lobby::new(choices) };
        match self.open_table(caller, &config, options, lobby).await {
            Err(Error::ChannelTaken) => {}
            opened => return opened,
        }
        let (live, _) = self.load(caller, GameKey::LiveIn(caller.here()?.channel)).await?;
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

    pub(super) async fn server_rules(&self, caller: &Caller) -> Result<(ServerConfig, Choices)> {
        let Place { server, channel } = caller.here()?;
        let (config, choices) = self.config(server).await?;
        config.check_channel(channel, caller.parent)?;
        Ok((config, choices))
    }

    async fn open_table(
        &self,
        caller: &Caller,
        config: &ServerConfig,
        options: GameOptions,
        lobby: Lobby,
    ) -> Result<ActionResult> {
        let place = caller.here()?;
        self.check_may_sit(caller.user(), place.server, config).await?;
        let words = self.stored_dictionary(&options.dictionary).await?;
        let attempt = || async {
            servers::add(&mut *self.connection().await?, place.server).await?;
            let mut transaction = self.begin(caller).await?;
            ensure_stored(&mut transaction, &words).await?;

            let time = now();
            let mut context = Context::new(Now { time, epoch: time }, &words, rand::make_rng());
            let table = Table::open(caller.person.clone(), options.clone(), lobby.clone(), &mut context);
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
        let actor = caller.actor_with(&game);
        Ok(CommittedChange { game, words, public_message }.into_result_for(actor))
    }
}

/// Applies what someone asked for to the server's defaults. Asking for a game clock or for challenges is asking for club
/// rules, and asking for a turn timer or for hints is asking for the standard ones.
pub(super) fn options_for(config: &ServerConfig, choices: &Choices, settings: &[Setting]) -> Result<GameOptions> {
    choices.check(settings)?;
    let implied = settings.iter().filter_map(|setting| match setting {
        Setting::ClockMinutes(_) | Setting::Challenge(_) => Some(Setting::Rules(Rules::Club)),
        Setting::Timer(_) | Setting::Hints(true) => Some(Setting::Rules(Rules::Standard)),
        _ => None,
    });
    Ok(config.default_options(choices)?.with(&implied.chain(settings.iter().cloned()).collect::<Vec<_>>())?)
}

fn chosen_options(
    caller: &Caller,
    config: &ServerConfig,
    choices: &Choices,
    settings: &[Setting],
    opponent: Option<UserId>,
) -> Result<GameOptions> {
    let options = options_for(config, choices, settings)?;
    let is_given = |field| settings.iter().any(|setting| setting.field() == field);
    // A server's defaults give way to the kind of game, but what the caller asked for must fit it.
    let fitted = |fitted: GameOptions, refusal: Refusal| {
        let is_kept = |field| !is_given(field) || fitted.get(field) == options.get(field);
        if is_kept(Field::Players) && is_kept(Field::Bots) { Ok(fitted) } else { Err(refusal.into()) }
    };
    match (caller.here()?.is_dm(), opponent) {
        (false, None) => Ok(options),
        (true, Some(_)) => Err(Refusal::OnlyComputersInDm.into()),
        (true, None) => {
            let bots = if is_given(Field::Players) { options.players - 1 } else { options.bots.max(1) };
            fitted(GameOptions { bots, players: bots + 1, ..options.clone() }, Refusal::OnlyComputersInDm)
        }
        (false, Some(opponent)) if opponent == caller.user() => Err(Refusal::ChallengingSelf.into()),
        (false, Some(opponent)) => {
            config.moderation.check_guest(opponent)?;
            fitted(
                GameOptions { players: 2, bots: 0, access: Access::Invite, ..options.clone() },
                Refusal::BadChallenge,
            )
        }
    }
}
