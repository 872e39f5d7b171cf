//! Refusals that only a command or a tool call can meet: files, flags and raw arguments.

use std::fmt;

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum CommandRefusal {
    /// Any refusal that the server has already worded.
    FromServer {
        message: String,
    },
    UnknownEncoding {
        name: String,
    },
    TextAndRules,
    DetailsBesideRules,
    NoGitAuthor,
    GitFailed {
        detail: String,
    },
    NoCommitBy {
        author: String,
    },
    Unreadable {
        detail: String,
    },
    NoMailFrom {
        author: String,
    },
    FileTooLarge {
        mebibytes: usize,
    },
    BackupOverStore,
    FileExists {
        path: String,
    },
    UnknownTool {
        name: String,
    },
    UnknownArgument {
        known: String,
    },
    Required {
        remedy: String,
    },
    RequestTooLarge {
        mebibytes: usize,
    },
    AlreadyServing,
    NoSession,
    NoRepository,
    Archive,
    Database,
    NotText,
    BadJson {
        error: String,
    },
    OtherJson,
    EmptyFile,
    TooManyCards {
        limit: usize,
    },
    NoTeamFile,
    TeamRule,
    NotListed {
        id: String,
    },
    NoVcard,
    Mailbox,
    NoHeaderRow,
    BadCsv {
        error: String,
    },
    UnclosedQuote {
        origin: String,
    },
    ProfileNameTaken {
        name: String,
    },
    ProfileNotEmpty {
        name: String,
    },
    DanglingReference {
        kind: String,
        name: String,
    },
    InEntry {
        entry: String,
        error: String,
    },
    BadExport {
        error: String,
    },
    NewerExport {
        format: u32,
    },
}

impl fmt::Display for CommandRefusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::FromServer { message } => out.write_str(message),
            Self::TextAndRules => {
                out.write_str("cannot go with `rules`; put every rule in that list")
            }
            Self::DetailsBesideRules => {
                out.write_str("takes `checks` and `replaces` inside each rule; move them there")
            }
            Self::UnknownEncoding { name } => write!(
                out,
                "\"{name}\" is no encoding; give one such as utf-8, windows-1252 or macintosh"
            ),
            Self::NoGitAuthor => write!(out, "is needed, since git has no user.email here"),
            Self::GitFailed { detail } => write!(
                out,
                "git cannot list commits there ({detail}); name a repository that has \
                 some"
            ),
            Self::NoCommitBy { author } => write!(
                out,
                "no commit here is by {author}; `git shortlog -se` lists the authors"
            ),
            Self::Unreadable { detail } => write!(out, "{detail}"),
            Self::NoMailFrom { author } => write!(
                out,
                "no mail here is from {author}; give the address that you send from"
            ),
            Self::FileTooLarge { mebibytes } => {
                write!(out, "is over the limit of {mebibytes} MiB; split it")
            }
            Self::BackupOverStore => write!(out, "is the store itself; name a file elsewhere"),
            Self::FileExists { path } => write!(
                out,
                "{path} exists; name another, or pass --force to replace it"
            ),
            Self::UnknownTool { name } => {
                write!(out, "no tool is called \"{name}\"; see tools/list")
            }
            Self::UnknownArgument { known } => write!(out, "is not an argument here; use {known}"),
            Self::Required { remedy } => write!(out, "is required; {remedy}"),
            Self::RequestTooLarge { mebibytes } => write!(
                out,
                "is over the limit of {mebibytes} MiB; send less at once"
            ),
            Self::AlreadyServing => write!(
                out,
                "a server is already running; `voix status` shows it and `voix stop` ends \
                 it"
            ),
            Self::NoSession => write!(out, "an event needs one"),
            Self::NoRepository => write!(
                out,
                "is in no git repository; run this in the one to link, or use --profile"
            ),
            Self::Archive => write!(
                out,
                "is a spreadsheet, a document or an archive; unpack it, or save it as CSV \
                 or plain text"
            ),
            Self::Database => write!(
                out,
                "is a database, such as a backup; import the JSON that `voix export` \
                 prints"
            ),
            Self::NotText => write!(
                out,
                "is not text, unless it is UTF-16, for which pass --encoding utf-16le; give vCard, CSV, Slack's users.json, .mailmap, Markdown or \
                 a voix export"
            ),
            Self::BadJson { error } => write!(
                out,
                "is not valid JSON ({error}); mend it or export it again"
            ),
            Self::OtherJson => write!(
                out,
                "is JSON of another kind; give Slack's users.json or the output of `voix \
                 export`"
            ),
            Self::NoTeamFile => write!(
                out,
                "this is not a git repository with a .voix.toml at its root; `voix export --team` prints one to start from"
            ),
            Self::NotListed { id } => write!(
                out,
                "no rule that applies here has the id \"{id}\"; `voix list` shows them"
            ),
            Self::TooManyCards { limit } => write!(
                out,
                "has more contacts than the limit of {limit}; export them in several files"
            ),
            Self::TeamRule => write!(
                out,
                "is a rule of the team's; change it in .voix.toml, or run `voix trust --revoke`"
            ),
            Self::EmptyFile => write!(out, "is empty; export or save it again"),
            Self::NoVcard => write!(
                out,
                "has no BEGIN:VCARD line; export the contacts again as vCard"
            ),
            Self::Mailbox => write!(out, "is a mailbox; read it with `voix learn mbox`"),
            Self::NoHeaderRow => write!(
                out,
                "has no header row with a column of names; add a first row such as \
                 `Name,Nickname,Email`"
            ),
            Self::BadCsv { error } => write!(out, "is not valid CSV ({error}); save it again"),
            Self::UnclosedQuote { origin } => write!(
                out,
                "has a quotation mark in {origin} that is never closed; close or remove \
                 it"
            ),
            Self::ProfileNameTaken { name } => write!(
                out,
                "a profile is already called \"{name}\"; use `voix profile link` to share \
                 it"
            ),
            Self::ProfileNotEmpty { name } => write!(
                out,
                "\"{name}\" has registers, contacts or traits; pass --force to erase them \
                 for good"
            ),
            Self::DanglingReference { kind, name } => write!(
                out,
                "refers to a {kind} \"{name}\" that it does not list; add it, or remove \
                 the reference"
            ),
            Self::InEntry { entry, error } => {
                write!(out, "at \"{entry}\": {error}. Nothing was imported")
            }
            Self::BadExport { error } => write!(
                out,
                "is not a valid voix export ({error}); fix that, or export it again"
            ),
            Self::NewerExport { format } => write!(
                out,
                "has export format {format}, from a newer voix; upgrade voix to import it"
            ),
        }
    }
}
