//! What the operator has set, in the environment or in `.env`.

mod env_file;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::env::{self, VarError};
use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};
use reqwest::Url;

use super::print_error;
use crate::engine::Engine;
use crate::lexicon::{Lexicon, LexiconStore, ListName};
use crate::store::private_postgres::ProgramSources;
use crate::text_file::{self, TextFileError, is_padding, trim};
use crate::web::BoardUrl;

const LARGEST_ENV_FILE_MEGABYTES: u64 = 1;
const MAX_SHARDS: u32 = 100_000;

const NAMES: [&str; 13] = [
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "SEVENRACK_DATA_DIR",
    "SEVENRACK_DICTIONARY_DIR",
    "DISCORD_API_URL",
    "SEVENRACK_SHARDS",
    "SEVENRACK_METRICS_ADDR",
    "SEVENRACK_WEB_ADDR",
    "SEVENRACK_WEB_URL",
    "DISCORD_CLIENT_SECRET",
    "PG_BIN_DIR",
    "SEVENRACK_PG_MIRROR",
    "RUST_LOG",
];

/// Where `DISCORD_TOKEN` was set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenSource {
    /// In `.env`, or nowhere.
    File,
    Environment,
    /// In the environment, while `.env` holds another token.
    EnvironmentOverFile,
}

/// The operator's settings. It has no `Debug`, because it holds a token and a password.
#[derive(Clone)]
pub struct Settings {
    /// The token, without `Bot ` in front.
    pub token: Option<String>,
    pub token_source: TokenSource,
    pub database_url: Option<String>,
    pub data_dir: PathBuf,
    pub dictionary_dir: PathBuf,
    pub api_url: Option<Url>,
    /// The shards to run here, and how many there are in all.
    pub shards: Option<(RangeInclusive<u32>, u32)>,
    pub metrics_addr: Option<SocketAddr>,
    pub web_addr: Option<SocketAddr>,
    pub web_url: Option<BoardUrl>,
    pub client_secret: Option<String>,
    pg_bin_dir: Option<PathBuf>,
    /// An address to download Postgres from, or `off`.
    pg_mirror: Option<String>,
    /// The value of `RUST_LOG`.
    pub log: Option<String>,
}

impl Settings {
    /// Reads `.env` in the current folder, and the environment over it. An empty value counts as none.
    pub fn load() -> anyhow::Result<Self> {
        let mut values = read_env_file().context("cannot read .env")?;
        let mut token_source = TokenSource::File;
        for name in NAMES {
            match env::var(name) {
                Ok(value) => {
                    // `docker run --env-file` hands on a value with its quotes.
                    let value = env_file::quoted(trim(&value)).unwrap_or(&value);
                    if trim(value).is_empty() {
                        continue;
                    }
                    let in_file = values.insert(name, value.to_owned());
                    if name == "DISCORD_TOKEN" {
                        let differs = in_file.is_some_and(|in_file| token(&in_file) != token(value));
                        token_source =
                            if differs { TokenSource::EnvironmentOverFile } else { TokenSource::Environment };
                    }
                }
                Err(VarError::NotUnicode(_)) => bail!("{name} is not valid UTF-8"),
                Err(VarError::NotPresent) => {}
            }
        }
        Ok(Self { token_source, ..Self::from_values(&Values(values))? })
    }

    fn from_values(values: &Values) -> anyhow::Result<Self> {
        let data_dir = values.get("SEVENRACK_DATA_DIR", folder)?.map_or_else(default_data_dir, Ok)?;
        Ok(Self {
            token: values.get("DISCORD_TOKEN", token)?,
            token_source: TokenSource::File,
            database_url: values.get("DATABASE_URL", |url| Ok(database_url(url)))?,
            dictionary_dir: values.get("SEVENRACK_DICTIONARY_DIR", folder)?.unwrap_or(data_dir.join("dictionaries")),
            data_dir,
            api_url: values.get("DISCORD_API_URL", api_url)?,
            shards: values.get("SEVENRACK_SHARDS", shards)?.flatten(),
            metrics_addr: values.get("SEVENRACK_METRICS_ADDR", address)?.flatten(),
            web_addr: values.get("SEVENRACK_WEB_ADDR", address)?.flatten(),
            web_url: values.get("SEVENRACK_WEB_URL", web_url)?,
            client_secret: values.get("DISCORD_CLIENT_SECRET", client_secret)?,
            pg_bin_dir: values.get("PG_BIN_DIR", folder)?,
            pg_mirror: values.get("SEVENRACK_PG_MIRROR", |address| Ok(address.to_owned()))?,
            log: values.get("RUST_LOG", |filter| Ok(filter.to_owned()))?,
        })
    }

    /// The installed word lists, after installing any that were dropped in since the last start.
    pub fn lexicon_store(&self) -> anyhow::Result<LexiconStore> {
        let lexicon_store = LexiconStore::new(&self.dictionary_dir);
        lexicon_store.install_dropped(Path::new("dictionaries"))?;
        self.prune_cache(&lexicon_store);
        Ok(lexicon_store)
    }

    /// Deletes the computer's indexes of the lists that have been removed or replaced.
    pub fn prune_cache(&self, lexicon_store: &LexiconStore) {
        if let Ok(installed) = lexicon_store.ids() {
            Engine::prune_cache(&self.cache_dir(), &installed);
        }
    }

    /// Where the private Postgres's programs may come from.
    pub fn postgres_sources(&self) -> ProgramSources {
        let mut sources = ProgramSources::on_this_machine(self.pg_bin_dir.as_deref());
        if let Some(mirror) = &self.pg_mirror {
            sources.mirror = (!mirror.eq_ignore_ascii_case("off")).then(|| mirror.clone());
        }
        sources
    }

    /// Loads the list with this name, or the default list.
    pub fn dictionary(&self, name: Option<&str>) -> anyhow::Result<Arc<Lexicon>> {
        Ok(self.lexicon_store()?.load(&self.dictionary_name(name)?)?)
    }

    pub fn dictionary_name(&self, name: Option<&str>) -> anyhow::Result<ListName> {
        Ok(match name {
            Some(name) => name.parse()?,
            None => self.lexicon_store()?.default_name(),
        })
    }

    /// The folder for the engine's indexes, which are built again if they are lost.
    pub fn cache_dir(&self) -> PathBuf {
        self.data_dir.join("cache")
    }
}

struct Values(HashMap<&'static str, String>);

/// A value, or what the setting should have been. It never quotes the value, which may be a secret.
type Parsed<T> = Result<T, &'static str>;

impl Values {
    fn get<T>(&self, name: &str, parse: impl Fn(&str) -> Parsed<T>) -> anyhow::Result<Option<T>> {
        self.0
            .get(name)
            .map(|value| parse(trim(value)).map_err(|wanted| anyhow!("{name} must be {wanted}")))
            .transpose()
    }
}

fn read_env_file() -> anyhow::Result<HashMap<&'static str, String>> {
    let path = Path::new(".env");
    // A folder called `.env` is usually a Python virtual environment, and is ignored.
    if path.exists() && !path.is_dir() {
        return parse_env_file(&text_file::read(path, LARGEST_ENV_FILE_MEGABYTES)?);
    }
    if Path::new(".env.txt").is_file() {
        print_error("sevenrack: .env.txt is not read; rename it to .env\n");
    }
    Ok(HashMap::new())
}

fn parse_env_file(bytes: &[u8]) -> anyhow::Result<HashMap<&'static str, String>> {
    let text = text_file::decode(bytes, None).map_err(|error| match error {
        // The usual message suggests --encoding, which does not apply to this file.
        TextFileError::Nul(line) => anyhow!("line {line} holds a NUL byte; save the file as UTF-8"),
        other => other.into(),
    })?;
    let values = env_file::parse(&text.content, &NAMES)?;
    if let Some(replaced) = text.replaced {
        let problem = format!("{}; save the file as UTF-8", replaced.summary());
        // A value with a replaced byte is refused. In a path, it would silently name a new, empty data folder.
        let is_changed =
            |name: &&str| values.get(name).is_some_and(|value| value.contains(char::REPLACEMENT_CHARACTER));
        if let Some(name) = NAMES.into_iter().find(is_changed) {
            bail!("the value of {name} cannot be used: {problem}");
        }
        print_error(&format!("warning: .env: {problem}\n"));
    }
    Ok(values)
}

fn token(text: &str) -> Parsed<String> {
    // No token holds any of these. They are left over from a tutorial's placeholder, or from a line of code.
    let is_stray = |character: char| is_padding(character) || "{}<>[]()`\"'“”‘’;,".contains(character);
    let mut pieces = text.trim_matches(is_stray).split(is_padding).filter(|piece| !piece.is_empty()).peekable();
    pieces.next_if(|first| first.eq_ignore_ascii_case("Bot"));
    let joined: String = pieces.collect();
    let token = joined.trim_matches(is_stray);
    if token.contains(is_stray) || token.starts_with(['$', '%']) {
        Err("the token itself, with no variable's name, and no brackets, quotes, commas or semicolons inside it")
    } else if !token.is_empty() && token.bytes().all(|byte| byte.is_ascii_graphic()) {
        Ok(token.to_owned())
    } else {
        Err("the token from the Bot page of Discord's developer portal; copy it again")
    }
}

/// Escapes a password that was pasted as it is, where its `#`, `/` or `?` would end the host.
fn database_url(text: &str) -> String {
    let escaped = || {
        let (scheme, rest) = text.split_once("://")?;
        let (credentials, place) = rest.rsplit_once('@')?;
        let (user, password) = credentials.split_once(':')?;
        let password = password.replace('#', "%23").replace('/', "%2F").replace('?', "%3F");
        Some(format!("{scheme}://{user}:{password}@{place}"))
    };
    let is_sound = Url::parse(text).is_ok_and(|url| url.fragment().is_none());
    escaped().filter(|_| !is_sound).unwrap_or_else(|| text.to_owned())
}

fn folder(text: &str) -> Parsed<PathBuf> {
    let in_home = ["~", "$HOME", "${HOME}"].iter().find_map(|home| Path::new(text).strip_prefix(home).ok());
    let path = match in_home {
        Some(rest) => dirs::home_dir().ok_or("a full path, as there is no home folder")?.join(rest),
        None => text.into(),
    };
    std::path::absolute(path).map_err(|_| "the path of a folder")
}

fn default_data_dir() -> anyhow::Result<PathBuf> {
    // Postgres will not run as root, and no other user can reach root's home.
    #[cfg(unix)]
    if nix::unistd::geteuid().is_root() {
        return Ok("/var/lib/sevenrack".into());
    }
    Ok(dirs::data_local_dir()
        .context("there is no home folder to keep data in; set SEVENRACK_DATA_DIR")?
        .join("sevenrack"))
}

fn api_url(text: &str) -> Parsed<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("a URL such as http://127.0.0.1:3000")
}

fn web_url(text: &str) -> Parsed<BoardUrl> {
    BoardUrl::parse(text)
        .ok_or("a URL such as https://words.example.com, of at most 400 characters and with no ?, # or password")
}

/// A secret is pasted with the same slips as a token.
fn client_secret(text: &str) -> Parsed<String> {
    token(text).map_err(|_| "the client secret from the OAuth2 page of Discord's developer portal; copy it again")
}

fn shards(text: &str) -> Parsed<Option<(RangeInclusive<u32>, u32)>> {
    let parse = || {
        let number = |text: &str| trim(text).parse::<u32>().ok();
        let (own, total) = text.split_once('/')?;
        let (first, last) = own.split_once(['-', '–']).unwrap_or((own, own));
        let (first, last, total) = (number(first)?, number(last)?, number(total)?);
        (first <= last && last < total && total <= MAX_SHARDS).then_some((first..=last, total))
    };
    if text.eq_ignore_ascii_case("all") {
        return Ok(None);
    }
    parse().map(Some).ok_or("one shard or a range, counted from 0, and a total of at most 100000, such as 2/4 or 0-1/4")
}

/// Parses an address to listen on. A port alone means that port on loopback.
fn address(text: &str) -> Parsed<Option<SocketAddr>> {
    if text.eq_ignore_ascii_case("off") {
        return Ok(None);
    }
    let port = text.trim_start_matches("localhost").trim_start_matches(':').parse::<u16>();
    let address = port.map(|port| SocketAddr::from(([127, 0, 0, 1], port))).or_else(|_| text.parse());
    address.map(Some).map_err(|_| "an address and a port, such as 127.0.0.1:9090")
}
