//! Activities: their instances, and the OAuth codes and tokens with which someone signs in to one.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Value, json};

use super::refusal::{Checked, Refused};
use super::state::DiscordState;
use super::{ChannelId, Discord, Person, UserId, text};

const TOKEN_SECONDS: u64 = 604_800;

#[derive(Default)]
pub(super) struct Activities {
    /// A channel has one instance at most.
    instances: HashMap<ChannelId, Instance>,
    codes: HashMap<String, UserId>,
    access_tokens: HashMap<String, UserId>,
}

struct Instance {
    id: String,
    launch: u64,
    users: BTreeSet<UserId>,
}

impl Discord {
    /// The only client secret that the stand-in accepts.
    pub const CLIENT_SECRET: &str = "not-a-real-client-secret";
    /// The prefix of every OAuth code and access token, so that a test can check that none appears in a log.
    pub const OAUTH_PREFIX: &str = "oauth-";

    /// Puts a person in the channel's instance of the Activity, and returns the instance's id.
    pub fn join_activity(&self, person: &Person, channel: ChannelId) -> String {
        self.state().join_activity(person.id, channel)
    }

    /// Returns a new OAuth code for the person, as the SDK's `authorize` does.
    pub fn authorize(&self, person: &Person) -> String {
        let mut state = self.state();
        let code = format!("{}code-{}", Discord::OAUTH_PREFIX, state.next_id());
        state.activities.codes.insert(code.clone(), person.id);
        code
    }
}

impl DiscordState {
    pub(super) fn join_activity(&mut self, user: UserId, channel: ChannelId) -> String {
        let (launch, location) = (self.next_id(), self.location_json(channel));
        let new = || Instance { id: format!("i-{launch}-{}", text(&location["id"])), launch, users: BTreeSet::new() };
        let instance = self.activities.instances.entry(channel).or_insert_with(new);
        instance.users.insert(user);
        instance.id.clone()
    }

    pub(super) fn instance_json(&self, id: Option<&str>) -> Checked<Value> {
        let found = self.activities.instances.iter().find(|(_, instance)| Some(&*instance.id) == id);
        let (&channel, instance) = found.ok_or_else(|| Refused::unavoidable(404, 0, "404: Not Found"))?;
        Ok(json!({
            "application_id": Discord::BOT, "instance_id": instance.id, "launch_id": instance.launch.to_string(),
            "location": self.location_json(channel), "users": instance.users,
        }))
    }

    /// Exchanges a code for an access token. A code works once.
    pub(super) fn exchange_code(&mut self, form: &Value) -> Checked<Value> {
        if form["client_id"] != Discord::BOT.to_string() {
            return Err(Refused::violation(401, 0, "invalid_client"));
        }
        if form["client_secret"] != Discord::CLIENT_SECRET {
            return Err(Refused::unavoidable(401, 0, "invalid_client"));
        }
        if form["grant_type"] != "authorization_code" {
            return Err(Refused::violation(400, 0, "unsupported_grant_type"));
        }
        let user = self.activities.codes.remove(text(&form["code"]));
        let user = user.ok_or_else(|| Refused::unavoidable(400, 0, "invalid_grant"))?;
        let token = format!("{}token-{}", Discord::OAUTH_PREFIX, self.next_id());
        self.activities.access_tokens.insert(token.clone(), user);
        Ok(json!({"access_token": token, "token_type": "Bearer", "expires_in": TOKEN_SECONDS, "scope": "identify"}))
    }

    pub(super) fn bearer_json(&self, access_token: &str) -> Checked<Value> {
        let user = self.activities.access_tokens.get(access_token);
        Ok(self.user_json(*user.ok_or_else(|| Refused::violation(401, 0, "401: Unauthorized"))?))
    }

    fn location_json(&self, channel: ChannelId) -> Value {
        match self.channels[&channel].place.server() {
            Some(server) => {
                json!({"id": format!("gc-{server}-{channel}"), "kind": "gc", "channel_id": channel, "guild_id": server})
            }
            None => json!({"id": format!("pc-{channel}"), "kind": "pc", "channel_id": channel}),
        }
    }
}
