//! Reads `.voix.toml`, the rules that a team keeps in its repository.

use std::str::FromStr;
use std::sync::Arc;
use toml::Spanned;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::model::id::{AtomId, GroupId};
use crate::model::{
    Act, Atom, Axes, Check, Evidence, Facet, InputRefusal, Language, Probe, Status, Steps, limits,
};
use crate::text::{TomlFault, fingerprint, line_at, one_line, parse_toml, shorten};

pub(crate) const TEAM_FILE: &str = ".voix.toml";
const MOST_RULES: usize = 2_000;

/// The acts that are about a repository, to which a team's rules are confined.
pub(crate) const TEAM_ACTS: [Act; 7] = [
    Act::CommitMessage,
    Act::PrCreate,
    Act::PrReview,
    Act::IssueComment,
    Act::ReleaseNote,
    Act::DocWrite,
    Act::CodeComment,
];

#[derive(Debug, Default)]
pub(crate) struct TeamFile {
    pub ignore: Vec<String>,
    pub rules: Vec<TeamRule>,
}

#[derive(Debug, Clone)]
pub(crate) struct TeamRule {
    /// It is in no store.
    pub atom: Arc<Atom>,
    /// Empty for every act of [`TEAM_ACTS`].
    pub acts: Vec<Act>,
    /// Its language and paths.
    pub axes: Axes,
    pub line: usize,
    /// Changes with anything that the rule says.
    pub fingerprint: u64,
}

/// One value or a list of them.
#[derive(Default, Deserialize, Serialize)]
#[serde(untagged, expecting = "expected a text in quotes, or a list of them")]
enum Texts {
    #[default]
    #[serde(skip_deserializing)]
    None,
    One(String),
    Many(Vec<String>),
}

impl Texts {
    fn all(&self) -> &[String] {
        match self {
            Self::None => &[],
            Self::One(text) => std::slice::from_ref(text),
            Self::Many(texts) => texts,
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenFile {
    version: Option<Spanned<i64>>,
    ignore: Option<Spanned<Texts>>,
    #[serde(default)]
    rule: Vec<Spanned<WrittenRule>>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct WrittenRule {
    text: Spanned<String>,
    act: Option<Spanned<Texts>>,
    paths: Option<Spanned<Texts>>,
    language: Option<Spanned<String>>,
    level: Option<Spanned<String>>,
    checks: Option<Vec<Spanned<WrittenCheck>>>,
    breaks: Option<Spanned<String>>,
    keeps: Option<Spanned<String>>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct WrittenCheck {
    kind: String,
    value: Option<toml::Value>,
    fix: Option<String>,
}

/// A problem, with the offset of what has it.
type Misread = (usize, String);

fn read<T, U>(
    field: &Option<Spanned<T>>,
    read: impl Fn(&T) -> Result<U, String>,
) -> Result<Option<U>, Misread> {
    field
        .as_ref()
        .map(|field| read(field.get_ref()).map_err(|problem| (field.span().start, problem)))
        .transpose()
}

fn keyword<T: FromStr<Err: Into<InputRefusal>>>(key: &str, word: &str) -> Result<T, String> {
    word.trim()
        .to_lowercase()
        .replace(['-', ' '], "_")
        .parse()
        .map_err(|error: T::Err| format!("`{key}` {}", error.into()))
}

fn within(key: &str, text: &str, limit: usize) -> Result<String, String> {
    limits::text(key, text, limit).map_err(|error| error.to_string())
}

fn globs(written: &Texts) -> Result<Vec<String>, String> {
    let glob = |text: &String| match fast_glob::validate(text) {
        Ok(()) => Ok(within("paths", text, limits::NAME)?
            .trim_start_matches("./")
            .trim_start_matches('/')
            .to_owned()),
        Err(_) => Err(InputRefusal::BadGlob {
            glob: shorten(text, 80),
        }
        .to_string()),
    };
    written.all().iter().map(glob).collect()
}

fn acts(written: &Texts) -> Result<Vec<Act>, String> {
    let act = |word: &String| {
        keyword("act", word)
            .ok()
            .filter(|act| TEAM_ACTS.contains(act))
            .ok_or_else(|| {
                let known = TEAM_ACTS.map(Act::as_str).join(", ");
                format!(
                    "\"{}\" is no act of a repository; write one of {known}",
                    shorten(word, 40)
                )
            })
    };
    written.all().iter().map(act).collect()
}

impl WrittenCheck {
    fn check(&self) -> Result<Check, String> {
        let text = |value: &toml::Value| {
            value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned)
        };
        let value = self.value.as_ref().map(|value| match value.as_array() {
            Some(items) => items.iter().map(text).collect::<Vec<_>>().join(", "),
            None => text(value),
        });
        Check::parse(
            keyword("kind", &self.kind)?,
            value.as_deref(),
            self.fix.as_deref(),
        )
        .map_err(|error| error.to_string())
    }
}

impl WrittenRule {
    fn rule(&self, line: usize) -> Result<TeamRule, Misread> {
        let start = self.text.span().start;
        let text = within("text", self.text.get_ref(), limits::CLAIM)
            .map_err(|problem| (start, problem))?;
        if self
            .checks
            .as_ref()
            .is_some_and(|checks| checks.len() > limits::CHECKS)
        {
            return Err((
                start,
                format!(
                    "a rule has at most {} checks; split this one",
                    limits::CHECKS
                ),
            ));
        }
        let check = |check: &Spanned<WrittenCheck>| {
            check
                .get_ref()
                .check()
                .map_err(|problem| (check.span().start, problem))
        };
        let given_checks: Option<Vec<_>> = self
            .checks
            .as_ref()
            .map(|checks| checks.iter().map(check).collect())
            .transpose()?;
        let language = |name: &String| {
            Language::parse(name)
                .ok_or_else(|| format!("`language` {}", InputRefusal::UnknownLanguage))
        };
        let axes = Axes {
            language: read(&self.language, language)?,
            paths: read(&self.paths, globs)?.unwrap_or_default(),
            ..Axes::default()
        };
        let evidence = Evidence {
            context: None,
            breaks: read(&self.breaks, |text| within("breaks", text, limits::SAMPLE))?,
            keeps: read(&self.keeps, |text| within("keeps", text, limits::SAMPLE))?,
        };
        let acts = read(&self.act, acts)?.unwrap_or_default();
        let is_targeted = !acts.is_empty() || !axes.paths.is_empty();
        let fingerprint = fingerprint(serde_json::to_string(self).as_deref());
        let atom = Atom {
            id: AtomId::of_team_rule(fingerprint),
            text,
            status: Status::Verified,
            at: Timestamp::UNIX_EPOCH,
            facet: Facet::Other,
            groups: [if is_targeted {
                GroupId::TEAM_TARGETED
            } else {
                GroupId::TEAM
            }]
            .into(),
            given_checks,
            level: read(&self.level, |word| keyword("level", word))?,
            // The narrower of two rules that disagree wins, and then the later.
            stated_order: (axes.specificity() + usize::from(!acts.is_empty())) as u64
                * u64::from(u32::MAX)
                + line as u64,
            origin: 0.into(),
            evidence: [(0.into(), evidence)].into(),
            earlier: Vec::new(),
        };
        Ok(TeamRule {
            atom: Arc::new(atom),
            acts,
            axes,
            line,
            fingerprint,
        })
    }
}

impl TeamFile {
    pub(crate) fn parse(source: &str) -> Result<Self, TomlFault> {
        let source = &with_keys_in_lower_case(source);
        let written: WrittenFile = parse_toml(source).map_err(|fault| TomlFault {
            problem: format!("{}; correct that line", fault.problem),
            ..fault
        })?;
        let file = || {
            let newer = |version: &i64| {
                (*version == 1).then_some(()).ok_or_else(|| {
                    format!(
                        "version {version} needs a newer voix; upgrade it, or write `version = 1`"
                    )
                })
            };
            read(&written.version, newer)?;
            if let Some(excess) = written.rule.get(MOST_RULES) {
                return Err((
                    excess.span().start,
                    format!("a file has at most {MOST_RULES} rules; remove some"),
                ));
            }
            let rules = written
                .rule
                .iter()
                .map(|rule| rule.get_ref().rule(line_at(source, rule.span().start)));
            Ok(Self {
                ignore: read(&written.ignore, globs)?.unwrap_or_default(),
                rules: rules.collect::<Result<_, _>>()?,
            })
        };
        file().map_err(|(offset, problem)| TomlFault::at(source, offset, &problem))
    }
}

/// `[[Rule]]` and `Text = …` mean what they seem to. A line inside a long string is left alone.
fn with_keys_in_lower_case(source: &str) -> String {
    let mut in_string = false;
    let respell = |line: &str| {
        let length = line
            .find(|c: char| !c.is_ascii_alphabetic() && !"[] \t".contains(c))
            .unwrap_or(line.len());
        let (key, rest) = line.split_at(if in_string { 0 } else { length });
        in_string ^= (line.matches("\"\"\"").count() + line.matches("'''").count()) % 2 == 1;
        key.to_ascii_lowercase() + rest
    };
    source.split_inclusive('\n').map(respell).collect()
}

impl TeamRule {
    pub(crate) fn matches(&self, probe: &Probe) -> bool {
        let acts = if self.acts.is_empty() {
            &TEAM_ACTS[..]
        } else {
            &self.acts
        };
        probe.act.is_some_and(|act| acts.contains(&act))
            && probe.mismatch(&self.axes, &Steps::new()).is_none()
    }

    pub(crate) fn evidence(&self) -> Evidence {
        self.atom
            .evidence
            .values()
            .next()
            .cloned()
            .unwrap_or_default()
    }

    /// When it applies, in words.
    pub(crate) fn occasion(&self) -> String {
        let acts = self
            .acts
            .iter()
            .map(|act| act.as_str())
            .collect::<Vec<_>>()
            .join(" or ");
        let parts = [
            Some(if acts.is_empty() {
                "all text of the repository".to_owned()
            } else {
                acts
            }),
            self.axes
                .language
                .as_ref()
                .map(|language| format!("in {language}")),
            (!self.axes.paths.is_empty())
                .then(|| format!("files {}", one_line(&self.axes.paths.join(" or ")))),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_reads_as_people_save_it() {
        let source = "Version = 1\r\n[[Rule]]\r\nText = 'Short'\r\nAct = 'Commit-Message'\r\nlanguage = 'French'\r\n\
            checks = [{ kind = 'MAX_WORDS', value = 5 }]\r\n[[rule]]\r\ntext = '''\r\nTwo'''\r\nact = ['pr_create', 'doc_write']\r\npaths = './docs/**'";
        let rules = TeamFile::parse(source).unwrap().rules;
        let read: Vec<_> = rules
            .iter()
            .map(|rule| (rule.atom.text.as_str(), rule.occasion(), rule.line))
            .collect();
        assert_eq!(
            read,
            [
                ("Short", "commit_message, in fr".into(), 2),
                ("Two", "pr_create or doc_write, files docs/**".into(), 7)
            ]
        );
        assert_eq!(rules[0].atom.given_checks, Some(vec![Check::MaxWords(5)]));
    }

    #[test]
    fn a_mistake_names_its_line_and_the_remedy() {
        for (source, line, remedy) in [
            ("version = 2", 1, "upgrade"),
            (
                "[[rule]]\ntext = 'a'\nact = 'email_send'",
                3,
                "commit_message",
            ),
            ("[[rule]]\ntext = 'a'\n\naudience = 'Marie'", 4, "`paths`"),
            ("[[rule]]\ntext = ' '", 2, "give some text"),
            (
                "[[rule]]\ntext = 'a'\nchecks = [\n{ kind = 'max_words' }]",
                4,
                "whole number",
            ),
            ("[[rule]]\ntext = 'a'\nlevel = 'fatal'", 3, "warning"),
        ] {
            let fault = TeamFile::parse(source).unwrap_err();
            assert!(
                fault.line == line && fault.problem.contains(remedy),
                "{source}: {fault}"
            );
        }
    }
}
