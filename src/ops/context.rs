//! Who is calling, from which profile, and the one way in which an operation writes.

use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::{Arc, Mutex};

use futures_util::FutureExt;
use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::changes::{Effects, describe_changes};
use super::place::Place;
use super::replies::Written;
use super::service::Service;
use super::views::GroupHeading;
use crate::actors::{Actors, Applied, AskerKey, Expectation, Write};
use crate::model::id::{AtomId, ProfileId};
use crate::model::{Author, Error, Probe, Receipt, Result};
use crate::rules::draft::Enforcement;
use crate::rules::edit::Edit;
use crate::rules::session::{Agent, SessionKey};
use crate::rules::voice::Voice;
use crate::rules::world::{RecordKind, World};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Caller {
    pub author: Author,
    pub place: Place,
    pub session: Option<SessionKey>,
    pub receipt: Option<Receipt>,
    /// When the caller stops waiting.
    #[serde(default)]
    pub deadline: Option<Timestamp>,
    #[serde(skip)]
    pub is_rehearsal: bool,
}

impl Caller {
    pub(crate) fn new(author: Author, place: Place) -> Self {
        Self {
            author,
            place,
            session: None,
            receipt: None,
            deadline: None,
            is_rehearsal: false,
        }
    }
}

#[derive(Clone)]
pub(crate) struct Context {
    pub(super) service: Service,
    pub(super) caller: Caller,
    pub(super) profile: ProfileId,
    /// The caller's session as it stood when the call came in; blank without one.
    pub(super) agent: Arc<Agent>,
    operation: &'static str,
    expects: Option<Expectation>,
    /// What the reply to a write must also say.
    warnings: Arc<Mutex<Vec<String>>>,
    effects: Arc<Mutex<Effects>>,
}

impl Service {
    /// A call takes its session's profile when that is known, else that of its place, made on first use.
    pub(crate) async fn enter(&self, caller: Caller) -> Result<Context> {
        let agent = match &caller.session {
            Some(key) => self.actors.sessions.agent(key.clone()).await?,
            None => Arc::default(),
        };
        let profile = match agent
            .profile
            .filter(|profile| self.world().profiles.contains_key(profile))
        {
            Some(profile) => profile,
            None => self.profile_at(&caller.place).await?,
        };
        Ok(Context {
            service: self.clone(),
            caller,
            profile,
            agent,
            operation: "",
            expects: None,
            warnings: Arc::default(),
            effects: Arc::default(),
        })
    }
}

impl Context {
    /// A panic costs this one request.
    pub(crate) async fn run<O: Operation>(&self, operation: O) -> Result<O::Output> {
        let context = Self {
            operation: O::NAME,
            ..self.clone()
        };
        AssertUnwindSafe(operation.run(&context))
            .catch_unwind()
            .await
            .unwrap_or_else(|_| Err(Error::panicked()))
    }

    pub(crate) fn profile_name(&self) -> String {
        self.world()
            .profile(self.profile)
            .map(|profile| profile.name.clone())
            .unwrap_or_default()
    }

    /// For a form to carry, and to give back to [`Self::expecting`].
    pub(crate) fn version(&self, kind: RecordKind, id: impl Into<u64>) -> u64 {
        self.world().version((kind, id.into()))
    }

    /// A context whose writes are refused, naming `version`, if the record has changed since it had that version.
    pub(crate) fn expecting(&self, kind: RecordKind, id: impl Into<u64>, version: u64) -> Self {
        Self {
            expects: Some(Expectation {
                key: (kind, id.into()),
                version,
            }),
            ..self.clone()
        }
    }

    pub(super) fn actors(&self) -> &Actors {
        &self.service.actors
    }

    pub(super) fn world(&self) -> Arc<World> {
        self.service.world()
    }

    /// The voice for an occasion, with its checks.
    pub(super) async fn enforce(&self, probe: Probe) -> Result<(Voice, Enforcement)> {
        let team = self.team_voice(&probe);
        self.actors()
            .resolver
            .enforce(self.profile, probe, team)
            .await
    }

    /// The same caller in another folder, whose checkout may have another team's file.
    pub(super) fn in_folder(&self, folder: Option<&Path>) -> Self {
        let mut context = self.clone();
        context.caller.place.folder = folder.map(Path::to_owned).or(context.caller.place.folder);
        context
    }

    /// A context whose writes are worked out and not saved.
    pub(crate) fn rehearsal(&self) -> Self {
        Self {
            caller: Caller {
                is_rehearsal: true,
                ..self.caller.clone()
            },
            warnings: Arc::default(),
            effects: Arc::default(),
            ..self.clone()
        }
    }

    pub(crate) fn take_effects(&self) -> Effects {
        self.effects
            .lock()
            .map(|mut effects| std::mem::take(&mut *effects))
            .unwrap_or_default()
    }

    pub(super) fn written<T>(&self, result: T) -> Written<T> {
        let warnings = self
            .warnings
            .lock()
            .map(|mut warnings| std::mem::take(&mut *warnings));
        Written {
            result,
            profile: self.profile_name(),
            warnings: warnings.unwrap_or_default(),
        }
    }

    /// An agent is told of tools, and a user of commands.
    pub(super) fn remedy<'a>(&self, for_agent: &'a str, for_user: &'a str) -> &'a str {
        if self.caller.author == Author::Agent {
            for_agent
        } else {
            for_user
        }
    }

    pub(super) fn warn(&self, warning: impl ToString) {
        let warning = warning.to_string();
        if let Ok(mut warnings) = self.warnings.lock()
            && !warnings.contains(&warning)
        {
            warnings.push(warning);
        }
    }

    pub(crate) fn group_heading(&self, slug: &str) -> GroupHeading {
        let world = self.world();
        world.group_with_slug(slug).map_or_else(
            || GroupHeading::Name(slug.to_owned()),
            |group| world.group_heading(self.profile, group),
        )
    }

    /// All or nothing, durable, and applied once however often it is retried. Also returns the world that it left.
    pub(super) async fn write<T: Serialize + DeserializeOwned>(
        &self,
        work: impl FnOnce(&mut Edit) -> Result<T> + Send + 'static,
    ) -> Result<(T, Arc<World>)> {
        self.write_with(|_| {}, work).await
    }

    pub(super) async fn write_with<T: Serialize + DeserializeOwned>(
        &self,
        adjust: impl FnOnce(&mut Write),
        work: impl FnOnce(&mut Edit) -> Result<T> + Send + 'static,
    ) -> Result<(T, Arc<World>)> {
        let mut write = Write {
            profile: self.profile,
            author: Some(self.caller.author),
            operation: self.operation,
            receipt: self.caller.receipt.clone(),
            expects: self.expects,
            undoes: None,
            is_dry_run: self.caller.is_rehearsal,
            deadline: self.caller.deadline,
            work: Box::new(|edit| serde_json::to_string(&work(edit)?).map_err(Error::fault)),
        };
        adjust(&mut write);
        let Applied {
            result,
            world,
            changes,
            reached,
            left_traces,
        } = self.actors().store.apply(write).await??;
        let names: Vec<_> = reached
            .iter()
            .filter_map(|id| Some(world.profiles.get(id)?.name.as_str()))
            .collect();
        if let Ok(mut effects) = self.effects.lock() {
            effects
                .reached
                .extend(names.iter().map(|name| (*name).to_owned()));
            if self.caller.is_rehearsal {
                effects
                    .changes
                    .extend(describe_changes(&world, self.profile, &changes, true));
            }
        }
        if !names.is_empty() {
            self.warn(format!(
                "This also changes what applies in other profiles: {}.",
                names.join(", ")
            ));
        }
        if left_traces {
            self.warn(
                "Traces are still in voix.db's files, because another program is reading the store or \
                 the disk is full. voix removes them as soon as it can, after a restart too.",
            );
        }
        Ok((serde_json::from_str(&result).map_err(Error::fault)?, world))
    }

    /// Nobody is asked through a subagent, and trying things in the dashboard makes no question due.
    pub(super) fn asker(&self) -> Option<AskerKey> {
        match &self.caller.session {
            Some(key) => key
                .parent()
                .is_none()
                .then(|| AskerKey::Session(key.clone())),
            None => (self.caller.author != Author::Dashboard)
                .then_some(AskerKey::Anonymous(self.profile)),
        }
    }

    /// Records that these guesses would have mattered, and says whether one is waiting to be asked.
    pub(super) async fn is_ask_waiting(&self, guesses: Vec<AtomId>) -> Result<bool> {
        match self.asker().filter(|_| !guesses.is_empty()) {
            Some(asker) => self.actors().asks.mattered(asker, guesses).await,
            None => Ok(false),
        }
    }
}

/// Runs long work on another thread, so that hooks are answered meanwhile.
pub(super) async fn run_blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work)
        .await
        .map_err(|_| Error::panicked())
}

pub(crate) trait Operation {
    /// Its name on the socket, in the journal and, for a tool, over MCP.
    const NAME: &'static str;
    type Output;

    fn run(self, context: &Context) -> impl Future<Output = Result<Self::Output>>;
}
