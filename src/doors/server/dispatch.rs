//! From a request's name to its operation.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::doors::client::wire::{Call, Header, Status, VERSION};
use crate::doors::web::Site;
use crate::model::{CommandRefusal, Error, Result, limits};
use crate::ops::{self, Context, Operation};

/// An import arrives parsed, in one piece, so that it can be all or nothing.
pub(super) fn size_limit(call: &Call) -> usize {
    let imports = [
        ops::transfer::ImportContacts::NAME,
        ops::transfer::ImportExport::NAME,
    ];
    if matches!(call, Call::Operation(name) if imports.contains(&name.as_str())) {
        2 * limits::IMPORT
    } else {
        limits::REQUEST
    }
}

pub(super) async fn dispatch(
    site: &Site,
    Header { caller, call }: Header,
    arguments: Vec<u8>,
) -> Result<Vec<u8>> {
    match call {
        Call::Tool(name) => {
            let arguments = crate::text::parse_json(&arguments).map_err(|error| {
                Error::refused(
                    "arguments",
                    CommandRefusal::Unreadable {
                        detail: format!("are unreadable: {error}"),
                    },
                )
            })?;
            crate::doors::mcp::call(&site.service, caller, &name, arguments)
                .await
                .map(String::into_bytes)
        }
        Call::Rehearsal(name) => {
            let arguments = crate::text::parse_json(&arguments).map_err(Error::fault)?;
            let context = site.service.enter(caller).await?.rehearsal();
            crate::doors::mcp::call_in(context.clone(), &name, arguments).await?;
            serde_json::to_vec(&context.take_effects().reached).map_err(Error::fault)
        }
        Call::OneTimeUrl => Ok(site
            .one_time_url(&site.service.enter(caller).await?.profile_name())?
            .into_bytes()),
        Call::Operation(name) => {
            operate(&site.service.enter(caller).await?, &name, arguments).await
        }
        Call::Status | Call::Stop => {
            let profile = site.service.enter(caller).await?.profile_name();
            let (ui_url, mcp_url) = (
                Some(site.url("/", &profile)),
                Some(site.url("/mcp", &profile)),
            );
            let status = Status {
                running: true,
                pid: Some(std::process::id()),
                version: VERSION.clone(),
                profile: Some(profile),
                ui_url,
                mcp_url,
            };
            serde_json::to_vec(&status).map_err(Error::fault)
        }
    }
}

async fn run<O: Operation<Output: Serialize> + DeserializeOwned + Send + 'static>(
    context: &Context,
    arguments: Vec<u8>,
) -> Result<Vec<u8>> {
    let is_large = arguments.len() > limits::DRAFT;
    let parse = move || serde_json::from_slice::<O>(&arguments).map_err(Error::fault);
    // Hooks are answered on this thread.
    let operation = if is_large {
        tokio::task::spawn_blocking(parse)
            .await
            .map_err(Error::fault)?
    } else {
        parse()
    };
    serde_json::to_vec(&context.run(operation?).await?).map_err(Error::fault)
}

/// The operations that commands and hooks use.
async fn operate(context: &Context, name: &str, arguments: Vec<u8>) -> Result<Vec<u8>> {
    macro_rules! operations {
        ($($(#[$condition:meta])? $operation:ty,)+) => {
            match name {
                $($(#[$condition])? <$operation>::NAME => Box::pin(run::<$operation>(context, arguments)).await,)+
                _ => Err(Error::fault(format!("the running server does not know `{name}`; run `voix stop`"))),
            }
        };
    }
    operations! {
        ops::hook::HookEvent,
        ops::check::CheckDraft,
        ops::check::FixDraft,
        ops::remember::RememberVoice,
        ops::explain::ExplainVoice,
        ops::asks::ListAsks,
        ops::asks::ResolveAsk,
        ops::groups::ListGroups,
        ops::activity::UndoLast,
        ops::learn::Propose, ops::atoms::DeleteAtom, ops::listing::ListRules, ops::stats::GetStats, ops::config::Configure, ops::team::TrustTeam,
        ops::team::ShowTeam, ops::sharing::ExportRules, ops::linting::LintText,
        ops::transfer::ImportContacts,
        ops::transfer::ImportExport,
        ops::transfer::ExportVoice,
        ops::transfer::BackUp,
        ops::transfer::Verify,
        ops::profiles::ListProfiles,
        ops::profiles::LinkProfile,
        ops::profiles::RenameProfile,
        ops::profiles::DeleteProfile,
        #[cfg(debug_assertions)]
        ops::panic_test::Panic,
    }
}
