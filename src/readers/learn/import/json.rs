//! JSON files: a voix export, or Slack's list of users.

use serde_json::Value;

use super::cards::{Cards, addresses};
use super::content::{Card, Import};
use crate::model::{CommandRefusal, Error, Result, refuse};

/// An object, or a list of them; not a text that merely opens with a bracket.
pub(super) fn is_json(text: &str) -> bool {
    let inside = text.strip_prefix('[').unwrap_or(text).trim_start();
    inside
        .strip_prefix('{')
        .is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub(super) fn read(text: &str) -> Result<Import> {
    let json: Value = serde_json::from_str(text).map_err(|error| {
        Error::refused(
            "file",
            CommandRefusal::BadJson {
                error: error.to_string(),
            },
        )
    })?;
    if json.get("voix_export").is_some() {
        return Ok(Import::Export(text.to_owned()));
    }
    // A workspace export is a bare list; the `users.list` API wraps it.
    let users = json.get("members").unwrap_or(&json).as_array();
    let is_user = |user: &Value| user["profile"].is_object() || user["real_name"].is_string();
    let Some(users) = users.filter(|users| users.is_empty() || users.iter().any(is_user)) else {
        refuse!("file", CommandRefusal::OtherJson);
    };
    let mut cards = Cards::default();
    for (index, user) in users.iter().enumerate() {
        let origin = format!("user {}", index + 1);
        if user["deleted"] == true {
            cards.skip(origin, "deleted");
        } else if user["is_bot"] == true || user["is_app_user"] == true || user["id"] == "USLACKBOT"
        {
            cards.skip(origin, "a bot");
        } else {
            cards.add(card(user, origin));
        }
    }
    Ok(cards.finish())
}

fn card(user: &Value, origin: String) -> Card {
    let field = |pointer: &str| {
        user.pointer(pointer)
            .and_then(Value::as_str)
            .filter(|text| !text.trim().is_empty())
            .map(str::to_owned)
    };
    let name = [
        "/real_name",
        "/profile/real_name",
        "/profile/display_name",
        "/name",
    ]
    .into_iter()
    .find_map(field);
    let email = field("/profile/email").unwrap_or_default();
    let login = field("/name").map(|login| format!("@{login}"));
    Card {
        name: name.unwrap_or_default(),
        aliases: field("/profile/display_name").into_iter().collect(),
        handles: addresses(&email).chain(field("/id")).chain(login).collect(),
        origin,
    }
}

#[cfg(test)]
mod tests {
    use super::super::{as_saved, contacts};
    use super::*;

    const USERS: &str = r#"[
        {"id": "U1", "name": "elo", "real_name": "Éloïse Garnier",
         "profile": {"email": "eloise@example.test", "display_name": "Élo", "phone": "0612"}},
        {"id": "U2", "name": "kofi", "real_name": null, "profile": {"real_name": "Kofi Mensah", "display_name": ""}},
        {"id": "U3", "real_name": "Deploy", "is_bot": true},
        {"id": "U4", "real_name": "Gone", "deleted": true},
        {"id": "USLACKBOT", "real_name": "Slackbot"},
        null
    ]"#;

    #[test]
    fn slack_users_come_without_bots_and_the_deleted() {
        let expected = [
            "Éloïse Garnier | Élo | eloise@example.test, U1, @elo",
            "Kofi Mensah |  | U2, @kofi",
            "user 3: a bot",
            "user 4: deleted",
            "user 5: a bot",
            "user 6: no name",
        ];
        for text in [
            USERS.to_owned(),
            format!("{{\"ok\": true, \"members\": {USERS}}}"),
        ] {
            for bytes in as_saved(&text) {
                assert_eq!(contacts("users.txt", bytes), expected);
            }
        }
    }

    #[test]
    fn an_export_is_handed_over_as_text() {
        let text = r#"{"voix_export": 1, "groups": ["été"]}"#;
        for bytes in as_saved(text) {
            assert_eq!(
                super::super::read_bytes("voice", &bytes).unwrap(),
                Import::Export(text.to_owned())
            );
        }
    }
}
