//! The team's file of the repository that a call comes from, and the user's trust in it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::context::{Context, Operation};
use super::repository::Repository;
use super::service::ParsedTeamFile;
use crate::model::Level;
use crate::model::id::AtomId;
use crate::model::{
    Act, Author, Check, CommandRefusal, Error, InputRefusal, Language, Probe, Result, Trust, refuse,
};
use crate::readers::proof::checks_of;
use crate::readers::team_file::{Problem, TEAM_ACTS, TEAM_FILE, TeamFault, TeamFile, TeamRule};
use crate::rules::edit::Edit;
use crate::rules::voice::TeamVoice;
use crate::text::{TomlFault, fingerprint, shorten};

const RULES_TOLD: usize = 10;

/// A file as it stands now.
pub(super) struct TeamCheckout {
    pub path: PathBuf,
    mark: String,
    pub file: ParsedTeamFile,
    trust: Option<Arc<Trust>>,
}

impl TeamCheckout {
    fn trusted(&self) -> Option<&BTreeSet<u64>> {
        self.trust.as_ref()?.trusted.as_ref()
    }

    /// Changes with any rule.
    fn fingerprint(&self) -> u64 {
        let rules = self.file.iter().flat_map(|file| &file.rules);
        fingerprint([rules
            .map(|rule| rule.fingerprint.to_string())
            .collect::<String>()
            .as_str()])
    }

    /// The user said no to the file as it now stands.
    fn is_declined(&self) -> bool {
        self.trust.as_ref().is_some_and(|trust| {
            trust.trusted.is_none() && trust.told.contains(&self.fingerprint())
        })
    }

    pub(super) fn awaits_trust(&self) -> bool {
        let mut rules = self.file.iter().flat_map(|file| &file.rules);
        !self.is_declined()
            && rules.any(|rule| {
                self.trusted()
                    .is_none_or(|trusted| !trusted.contains(&rule.fingerprint))
            })
    }

    pub(super) fn voice(&self) -> Option<TeamVoice> {
        Some(TeamVoice {
            file: self.file.clone().ok()?,
            trusted: self.trusted()?.clone(),
        })
    }

    /// What the user should hear of this file, each with a fingerprint by which it is said once.
    fn news(&self) -> Vec<(u64, String)> {
        let said = |text: String| vec![(fingerprint([text.as_str()]), text)];
        match (&self.file, self.trusted()) {
            (_, None) => said(format!("voix: this repository has its team's writing rules in {TEAM_FILE}. They do nothing until you read them and run `voix trust`.")),
            (Err(fault), _) => said(format!("voix goes on without {TEAM_FILE}, which has a fault on {fault}.")),
            (Ok(file), Some(trusted)) => (file.rules.iter().filter(|rule| !trusted.contains(&rule.fingerprint)))
                .map(|rule| {
                    let text = shorten(&rule.atom.text, 200);
                    (rule.fingerprint, format!("voix: new in {TEAM_FILE}: \"{text}\". It lifts none of your own rules until you run `voix trust` again."))
                })
                .collect(),
        }
    }
}

impl Context {
    /// The repository around the caller's folder. A caller that is in none, such as the dashboard,
    /// gets the first of its profile's that has a team's file.
    fn repository(&self) -> Option<Repository> {
        self.caller
            .place
            .folder
            .as_deref()
            .and_then(Repository::around)
            .or_else(|| {
                let checkouts = self.world().profiles.get(&self.profile)?.checkouts.clone();
                let mut known = checkouts
                    .iter()
                    .filter_map(|checkout| Repository::around(checkout.git_folder.parent()?));
                known.find(|repository| repository.root.join(TEAM_FILE).is_file())
            })
    }

    pub(super) fn team_checkout(&self) -> Option<TeamCheckout> {
        let repository = self.repository()?;
        let path = repository.root.join(TEAM_FILE);
        let file = self
            .service
            .team_files
            .get(&path, |text| TeamFile::parse(text).map(Arc::new))?;
        let mark = repository.mark();
        let trust = self
            .world()
            .trusts
            .values()
            .find(|trust| trust.mark == mark)
            .cloned();
        Some(TeamCheckout {
            path,
            mark,
            file: (*file).clone(),
            trust,
        })
    }

    pub(super) fn team_voice(&self, probe: &Probe) -> Option<TeamVoice> {
        let may_apply = !self.world().trusts.is_empty()
            && probe.act.is_some_and(|act| TEAM_ACTS.contains(&act));
        may_apply.then(|| self.team_checkout()?.voice())?
    }

    /// Trust is no part of the voice, so it is not journalled: `voix trust --revoke` takes it back.
    /// With no author, the change is in no journal.
    async fn change_trust(
        &self,
        mark: String,
        author: Option<Author>,
        change: impl FnOnce(&mut Trust) + Send + 'static,
    ) -> Result<()> {
        let work = move |edit: &mut Edit| {
            let known = edit
                .trusts
                .values()
                .find(|trust| trust.mark == mark)
                .map(|trust| Trust::clone(trust));
            let mut trust = known.unwrap_or_else(|| Trust {
                id: edit.new_id(),
                mark,
                trusted: None,
                told: BTreeSet::new(),
            });
            change(&mut trust);
            edit.put(trust);
            Ok(())
        };
        self.write_with(|write| write.author = author, work)
            .await
            .map(drop)
    }

    /// What the user has not been told yet about a file, and now has.
    pub(super) async fn take_team_news(&self, checkout: &TeamCheckout) -> Result<Option<String>> {
        let mut news = checkout.news();
        news.retain(|(key, _)| {
            checkout
                .trust
                .as_ref()
                .is_none_or(|trust| !trust.told.contains(key))
        });
        if news.is_empty() {
            return Ok(None);
        }
        let (keys, mut lines): (Vec<_>, Vec<_>) = news.into_iter().unzip();
        self.change_trust(checkout.mark.clone(), None, move |trust| {
            trust.told.extend(keys)
        })
        .await?;
        let more = lines.split_off(RULES_TOLD.min(lines.len())).len();
        lines.extend((more > 0).then(|| format!("And {more} more; `voix list` shows them.")));
        Ok(Some(lines.join("\n")))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct TeamView {
    pub path: PathBuf,
    pub trusted: bool,
    pub declined: bool,
    pub fault: Option<TomlFault>,
    /// For a door in this process, which words the fault in its own way.
    #[serde(skip)]
    pub problem: Option<Problem>,
    pub rules: Vec<TeamRuleView>,
    /// Changes with any rule, so that a page can trust exactly what it showed.
    pub fingerprint: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct TeamRuleView {
    pub id: AtomId,
    pub text: String,
    pub applies: String,
    pub acts: Vec<Act>,
    pub language: Option<Language>,
    pub paths: Vec<String>,
    pub checks: Vec<Check>,
    pub level: Option<Level>,
    /// It came after the user trusted the file.
    pub is_new: bool,
}

impl TeamView {
    fn new(checkout: &TeamCheckout) -> Self {
        let rules = checkout.file.as_ref().map_or(&[][..], |file| &file.rules);
        let view = |rule: &TeamRule| TeamRuleView {
            id: rule.atom.id,
            text: rule.atom.text.clone(),
            applies: rule.occasion(),
            acts: rule.acts.clone(),
            language: rule.axes.language.clone(),
            paths: rule.axes.paths.clone(),
            checks: checks_of(&rule.atom),
            level: rule.atom.level,
            is_new: checkout
                .trusted()
                .is_some_and(|trusted| !trusted.contains(&rule.fingerprint)),
        };
        let fault = checkout.file.as_ref().err();
        Self {
            path: checkout.path.clone(),
            trusted: checkout.trusted().is_some(),
            fault: fault.map(TeamFault::in_english),
            problem: fault.map(|fault| fault.problem.clone()),
            rules: rules.iter().map(view).collect(),
            declined: checkout.is_declined(),
            fingerprint: checkout.fingerprint(),
        }
    }

    /// Whether the user has something to decide.
    pub(crate) fn awaits_trust(&self) -> bool {
        !self.declined && self.rules.iter().any(|rule| rule.is_new || !self.trusted)
    }
}

/// The team's file, if the repository has one.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ShowTeam;

impl Operation for ShowTeam {
    const NAME: &str = "show_team";
    type Output = Option<TeamView>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        Ok(context.team_checkout().as_ref().map(TeamView::new))
    }
}

/// Trusts the file as it now stands, or takes that back.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct TrustTeam {
    pub revoke: bool,
    /// The [`TeamView::fingerprint`] of the file that the user read.
    pub seen: Option<u64>,
}

impl Operation for TrustTeam {
    const NAME: &str = "trust_team";
    type Output = Option<TeamView>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let author = Some(context.caller.author);
        match (
            context.team_checkout(),
            context.repository().filter(|_| self.revoke),
        ) {
            (checkout, Some(repository)) => {
                let declined = checkout.as_ref().map(TeamCheckout::fingerprint);
                let change = move |trust: &mut Trust| {
                    trust.trusted = None;
                    trust.told.extend(declined);
                };
                context
                    .change_trust(repository.mark(), author, change)
                    .await?
            }
            (None, _) => refuse!("trust", CommandRefusal::NoTeamFile),
            (Some(checkout), _)
                if self
                    .seen
                    .is_some_and(|seen| seen != TeamView::new(&checkout).fingerprint) =>
            {
                refuse!("version", InputRefusal::Outdated)
            }
            (Some(TeamCheckout { mark, file, .. }), _) => {
                let file = file.map_err(|fault| Error::fault(format!("{TEAM_FILE}, {fault}")))?;
                let change =
                    move |trust: &mut Trust| trust.trusted = Some(TeamVoice::whole(file).trusted);
                context.change_trust(mark, author, change).await?;
            }
        }
        context.run(ShowTeam).await
    }
}
