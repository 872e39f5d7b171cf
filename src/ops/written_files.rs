//! The check of the files that a tool writes. Their text is taken before and after the call, so the
//! check needs to know of no tool how it edits.

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use super::answer::Answer;
use super::context::{Context, run_blocking};
use super::disk::in_home;
use super::disk::read_text;
use super::repository::Repository;
use super::service::Service;
use crate::model::{Atom, Error, Result, Surface, Switch, limits};
use crate::readers::files::{Additions, FileText};
use crate::readers::sends::ToolCall;
use crate::rules::draft::{Review, review_file};
use crate::rules::session::{Agent, SessionKey, ToolPlace, file_note};
use crate::store::Count;

const MOST_FILES: usize = 100;

/// A file of a kind that is read.
struct ProjectFile {
    on_disk: PathBuf,
    root: PathBuf,
    /// From `root`.
    path: String,
}

impl ProjectFile {
    /// Outside any repository, only the files under the session's folder belong to the project.
    fn at(path: &Path, place: &ToolPlace) -> Option<Self> {
        let path = in_home(place.likely_file(path)?)?;
        let existing = path.ancestors().skip(1).find(|folder| folder.is_dir())?;
        let on_disk = existing
            .canonicalize()
            .ok()?
            .join(path.strip_prefix(existing).ok()?);
        let root = Repository::around(existing)
            .map(|repository| repository.root)
            .or_else(|| place.likely_folder()?.canonicalize().ok())?;
        Some(Self {
            path: on_disk.strip_prefix(&root).ok()?.to_str()?.to_owned(),
            on_disk,
            root,
        })
    }

    /// Empty for a file that is not there, and nothing for one that is too long or cannot be read.
    fn text(&self) -> Option<String> {
        match self.on_disk.metadata() {
            Ok(metadata) => {
                (metadata.len() <= limits::DRAFT as u64).then(|| read_text(&self.on_disk))?
            }
            Err(_) => Some(String::new()),
        }
    }

    fn is_ignored_by_git(&self, service: &Service) -> bool {
        static GLOBAL: LazyLock<Gitignore> = LazyLock::new(|| Gitignore::global().0);
        let folders = self
            .on_disk
            .ancestors()
            .skip(1)
            .take_while(|folder| folder.starts_with(&self.root));
        let lists = folders
            .map(|folder| (folder, folder.join(".gitignore")))
            .chain([(self.root.as_path(), self.root.join(".git/info/exclude"))]);
        let mut verdicts = lists.filter_map(|(folder, list)| {
            let parse = |text: &str| {
                let mut builder = GitignoreBuilder::new(folder);
                text.lines()
                    .for_each(|line| _ = builder.add_line(None, line));
                builder.build().unwrap_or_else(|_| Gitignore::empty())
            };
            let rules = service.ignore_files.get(&list, parse)?;
            let verdict = rules.matched_path_or_any_parents(&self.on_disk, false);
            (!verdict.is_none()).then(|| verdict.is_ignore())
        });
        verdicts.next().unwrap_or_else(|| {
            GLOBAL
                .matched_path_or_any_parents(&self.path, false)
                .is_ignore()
        })
    }
}

/// Each file that the call writes, with its text now and the text that was last seen there.
async fn swap_texts(
    context: &Context,
    key: &SessionKey,
    call: &ToolCall,
    place: &ToolPlace,
) -> Result<Vec<(ProjectFile, String, Option<String>)>> {
    if !call.may_write_files() || context.world().settings().files == Switch::Off {
        return Ok(Vec::new());
    }
    let (service, call, place) = (context.service.clone(), call.clone(), place.clone());
    let read = move || {
        let (paths, table) = (
            service.senders()?.files_written(&call),
            service.file_table()?,
        );
        let files = paths
            .iter()
            .take(MOST_FILES)
            .filter_map(|path| ProjectFile::at(path, &place));
        let files = files.filter(|file| {
            table.kind_of(&file.path).is_some() && !file.is_ignored_by_git(&service)
        });
        Ok::<_, Error>(
            files
                .filter_map(|file| Some((file.text()?, file)))
                .collect::<Vec<_>>(),
        )
    };
    let mut files = Vec::new();
    for (text, file) in run_blocking(read).await?? {
        let earlier = context
            .actors()
            .sessions
            .swap_text(key.clone(), file.on_disk.clone(), text.clone())
            .await?;
        files.push((file, text, earlier));
    }
    Ok(files)
}

pub(super) async fn before_writing(
    context: &Context,
    key: &SessionKey,
    call: &ToolCall,
    place: &ToolPlace,
) -> Result<()> {
    swap_texts(context, key, call, place).await.map(drop)
}

pub(super) async fn after_writing(
    context: &Context,
    key: &SessionKey,
    agent: &Agent,
    call: &ToolCall,
    place: &ToolPlace,
) -> Result<Answer> {
    let (mut findings, mut unseen) = (Vec::new(), Vec::new());
    for (file, text, earlier) in swap_texts(context, key, call, place).await? {
        let context = context.in_folder(Some(&file.root));
        let Some(earlier) = earlier.filter(|earlier| *earlier != text) else {
            continue;
        };
        let Some((review, atoms)) =
            review_with_voice(&context, file.path.clone(), text, Some(earlier)).await?
        else {
            continue;
        };
        let count = Count::of(context.profile, Surface::File, agent.model.clone(), &review);
        let missing = context
            .actors()
            .sessions
            .note_file(
                key.clone(),
                atoms.iter().map(|atom| atom.fingerprint()).collect(),
                count,
            )
            .await?;
        unseen.extend(
            atoms
                .into_iter()
                .filter(|atom| missing.contains(&atom.fingerprint())),
        );
        findings.extend(
            review
                .findings
                .into_iter()
                .map(|finding| (file.path.clone(), finding)),
        );
    }
    Ok(Answer::note(file_note(&findings, &unseen)))
}

/// Checks what a file has beyond `earlier`. Also gives the atoms that are meant for such a file.
pub(super) async fn review_with_voice(
    context: &Context,
    path: String,
    text: String,
    earlier: Option<String>,
) -> Result<Option<(Review, Vec<Arc<Atom>>)>> {
    let service = context.service.clone();
    let read = move || {
        let file = FileText::read(text, service.file_table().ok()?.kind_of(&path)?)?;
        Some((file.probe(&path), file))
    };
    let Some((mut probe, file)) = run_blocking(read).await? else {
        return Ok(None);
    };
    probe.situation = context.agent.situation.clone();
    let (voice, enforcement) = context.enforce(context.agent.complete(probe)).await?;
    let check = move || {
        let atoms = voice
            .atoms()
            .filter(|atom| !enforcement.is_for_other_text(atom.id))
            .cloned()
            .collect();
        let additions = earlier.map(|earlier| Additions::between(&earlier, &file.source));
        (review_file(enforcement, &file, additions.as_ref()), atoms)
    };
    run_blocking(check).await.map(Some)
}
