//! The dashboard. Each page is one file with a `show`, and an `act` for its forms, which post back to the page.
//! A page calls operations and renders what they return: it holds no rule.

mod activity;
mod assets;
mod atom;
mod components;
mod conflicts;
mod contact;
mod contact_edit;
mod events;
mod group;
mod group_edit;
mod inbox;
mod map;
mod notice;
mod persona;
mod playground;
mod preview;
mod refusals;
mod register;
mod registers;
mod report;
mod settings;
mod team;
mod voice;
mod words;

use actix_web::web::{self, ServiceConfig};

use components::serve::{no_action, no_page, page};

pub(crate) fn routes(config: &mut ServiceConfig) {
    config
        .route("/", page(inbox::show, inbox::act))
        .route("/voice", page(voice::show, voice::act))
        .route("/voice/map", page(map::show, no_action))
        .route("/voice/groups/{record}", page(group::show, group::act))
        .route(
            "/voice/groups/{record}/edit",
            page(group_edit::show, group_edit::act),
        )
        .route("/voice/rules/{record}", page(atom::show, atom::act))
        .route("/voice/registers", page(registers::show, no_action))
        .route(
            "/voice/registers/new",
            page(register::show_new, register::act),
        )
        .route(
            "/voice/registers/{record}",
            page(register::show, register::act),
        )
        .route("/persona", page(persona::show, persona::act))
        .route("/persona/conflicts", page(conflicts::show, conflicts::act))
        .route("/persona/{record}", page(contact::show, contact::act))
        .route(
            "/persona/{record}/edit",
            page(contact_edit::show, contact_edit::act),
        )
        .route("/playground", page(playground::show, no_action))
        .route("/voice/team", page(team::show, team::act))
        .route("/report", page(report::show, no_action))
        .route("/settings", page(settings::show, settings::act))
        .route(preview::RULE_PREVIEW, web::post().to(preview::rule))
        .route("/activity", page(activity::show, no_action))
        .route("/activity/refused", page(refusals::show, no_action))
        .route(
            "/choices/{record}",
            web::get().to(components::picker::search),
        )
        .route("/events", web::get().to(events::stream))
        .route("/assets/{name}", web::get().to(assets::send))
        .default_service(page(no_page, no_action));
}
