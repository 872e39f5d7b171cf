//! Bringing contacts and exports in, taking a voice or the whole store out, and checking the store.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::context::{Context, Operation, run_blocking};
use super::replies::Written;
use crate::model::Result;
use crate::readers::learn::Card;
use crate::rules::edit::{CardsImported, Restored};
use crate::rules::world::Export;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ImportContacts {
    pub cards: Vec<Card>,
    pub dry_run: bool,
}

impl Operation for ImportContacts {
    const NAME: &str = "import_contacts";
    type Output = Written<CardsImported>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let Self { cards, dry_run } = self;
        let (report, _) = context
            .write_with(
                |write| write.is_dry_run = dry_run,
                move |edit| Ok(edit.import_cards(cards)),
            )
            .await?;
        Ok(context.written(report))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ImportExport {
    pub export: Export,
    pub dry_run: bool,
}

impl Operation for ImportExport {
    const NAME: &str = "import_export";
    type Output = Written<Restored>;

    async fn run(self, context: &Context) -> Result<Self::Output> {
        let Self { export, dry_run } = self;
        let (report, _) = context
            .write_with(
                |write| write.is_dry_run = dry_run,
                move |edit| edit.restore(&export),
            )
            .await?;
        Ok(context.written(report))
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct ExportVoice {
    pub with_people: bool,
}

impl Operation for ExportVoice {
    const NAME: &str = "export";
    type Output = Export;

    async fn run(self, context: &Context) -> Result<Export> {
        let (world, profile) = (context.world(), context.profile);
        run_blocking(move || Export::of(&world, profile, self.with_people)).await
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct BackUp {
    pub destination: PathBuf,
}

impl Operation for BackUp {
    const NAME: &str = "backup";
    type Output = ();

    async fn run(self, context: &Context) -> Result<()> {
        context.actors().store.back_up(self.destination).await?
    }
}

/// Checks the file and that memory agrees with it. Returns what is wrong with the user's lexicons and senders.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Verify {}

impl Operation for Verify {
    const NAME: &str = "verify";
    type Output = Vec<String>;

    async fn run(self, context: &Context) -> Result<Vec<String>> {
        context.actors().store.verify().await??;
        Ok(context.service.data_faults())
    }
}
