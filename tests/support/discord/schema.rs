//! Checking request bodies against Discord's OpenAPI schema, when `SEVENRACK_REFERENCE_DIR` has it.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;
use std::sync::LazyLock;

use boon::{Compiler, Draft, SchemaIndex, Schemas};
use flate2::read::GzDecoder;
use serde_json::Value;

use super::{Discord, Route, number};

const DOCUMENT: &str = "file:///openapi.json";
/// Every route that takes a request body, with its method and its path as written in the schema.
const OPERATIONS: [(Route, &str, &str); 8] = [
    (Route::PutCommands, "put", "/applications/{application_id}/commands"),
    (Route::Callback, "post", "/interactions/{interaction_id}/{interaction_token}/callback"),
    (Route::FollowUp, "post", "/webhooks/{webhook_id}/{webhook_token}"),
    (Route::EditReply, "patch", "/webhooks/{webhook_id}/{webhook_token}/messages/@original"),
    (Route::OpenDm, "post", "/users/@me/channels"),
    (Route::CreateMessage, "post", "/channels/{channel_id}/messages"),
    (Route::EditMessage, "patch", "/channels/{channel_id}/messages/{message_id}"),
    (Route::CreateThread, "post", "/channels/{channel_id}/threads"),
];

static SCHEMAS: LazyLock<Option<(Schemas, [SchemaIndex; 8])>> = LazyLock::new(|| {
    let path = Path::new(&std::env::var_os("SEVENRACK_REFERENCE_DIR")?).join("discord-openapi.json.gz");
    let mut text = String::new();
    std::io::Read::read_to_string(&mut GzDecoder::new(File::open(path).unwrap()), &mut text).unwrap();
    let (mut compiler, mut schemas) = (Compiler::new(), Schemas::new());
    compiler.set_default_draft(Draft::V2020_12);
    compiler.add_resource(DOCUMENT, serde_json::from_str(&text).unwrap()).unwrap();
    let indexes = OPERATIONS.map(|(_, method, path)| {
        let path = path.replace('/', "~1").replace('{', "%7B").replace('}', "%7D");
        let place = format!("{DOCUMENT}#/paths/{path}/{method}/requestBody/content/application~1json/schema");
        compiler.compile(&place, &mut schemas).unwrap()
    });
    Some((schemas, indexes))
});

#[derive(Default)]
pub(super) struct SchemaCheck {
    /// The routes whose bodies have been checked, with the `type` in the body if it has one.
    checked: HashSet<(Route, Option<u64>)>,
    mismatches: Vec<String>,
}

impl Discord {
    pub fn check_against_schema(&self, request: &str, route: Route, body: &Value) {
        let Some((schemas, indexes)) = SCHEMAS.as_ref().filter(|_| !body.is_null()) else { return };
        let mismatch = match OPERATIONS.iter().position(|(known, ..)| *known == route) {
            Some(at) => schemas.validate(&as_documented(body), indexes[at]).err().map(|error| format!("{error:#}")),
            None => Some("this route takes no body".to_owned()),
        };
        let check = &mut self.state().schema_check;
        check.checked.insert((route, body["type"].as_u64()));
        check.mismatches.extend(mismatch.map(|mismatch| format!("{request}: {mismatch}\n{body}")));
    }

    pub fn schema_mismatches(&self) -> Vec<String> {
        self.state().schema_check.mismatches.clone()
    }

    pub fn checked_against_schema(&self) -> HashSet<(Route, Option<u64>)> {
        self.state().schema_check.checked.clone()
    }
}

/// Adjusts a body for the one place where the schema contradicts Discord's docs, which the bot follows. A command's
/// `default_member_permissions` is a string in the docs, but a number in the schema.
fn as_documented(body: &Value) -> Value {
    let mut body = body.clone();
    let commands = body.as_array_mut().into_iter().flatten();
    for permissions in commands.filter_map(|command| command.get_mut("default_member_permissions")) {
        *permissions = number(permissions).map_or(permissions.clone(), Value::from);
    }
    body
}
