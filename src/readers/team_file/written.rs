//! Reads the file as people write it, and names the line and the remedy of each mistake.

use std::str::FromStr;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use super::fault::{Problem, TeamFault};
use super::{TEAM_ACTS, TeamFile, TeamRule};
use crate::model::id::{AtomId, GroupId};
use crate::model::{
    Act, Atom, Axes, Check, CheckKind, Evidence, Facet, InputRefusal, Language, Remedy, Status,
    TeamRefusal, ValueType, limits,
};
use crate::text::{TomlFault, fingerprint, line_at, parse_toml, shorten};

const MOST_RULES: usize = 2_000;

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
#[serde(
    deny_unknown_fields,
    expecting = "a check such as { kind = \"no_em_dash\" }"
)]
struct WrittenCheck {
    #[serde(alias = "Kind", alias = "KIND")]
    kind: String,
    #[serde(alias = "Value", alias = "VALUE")]
    value: Option<toml::Value>,
    #[serde(alias = "Fix", alias = "FIX")]
    fix: Option<String>,
}

/// A problem, with the offset of what has it.
type Misread = (usize, Problem);

fn read<T, U>(
    field: &Option<Spanned<T>>,
    read: impl Fn(&T) -> Result<U, Problem>,
) -> Result<Option<U>, Misread> {
    field
        .as_ref()
        .map(|field| read(field.get_ref()).map_err(|problem| (field.span().start, problem)))
        .transpose()
}

fn keyword<T: FromStr<Err: Into<InputRefusal>>>(key: &str, word: &str) -> Result<T, Problem> {
    word.trim()
        .to_lowercase()
        .replace(['-', ' '], "_")
        .parse()
        .map_err(|error: T::Err| Problem::with(key, error.into()))
}

fn within(key: &str, text: &str, limit: usize) -> Result<String, Problem> {
    limits::text(key, text, limit).map_err(Problem::from)
}

fn globs(written: &Texts) -> Result<Vec<String>, Problem> {
    let glob = |text: &String| match fast_glob::validate(text) {
        Ok(()) => Ok(within("paths", text, limits::NAME)?
            .trim_start_matches("./")
            .trim_start_matches('/')
            .to_owned()),
        Err(_) => Err(Problem::new(InputRefusal::BadGlob {
            glob: shorten(text, 80),
        })),
    };
    written.all().iter().map(glob).collect()
}

fn ignored(written: &Texts) -> Result<Vec<String>, Problem> {
    let globs = globs(written)?;
    if !globs.is_empty() && globs.iter().all(|glob| glob.starts_with('!')) {
        return Err(Problem::new(TeamRefusal::OnlyExceptions));
    }
    Ok(globs)
}

fn acts(written: &Texts) -> Result<Vec<Act>, Problem> {
    let act = |word: &String| {
        keyword("act", word)
            .ok()
            .filter(|act| TEAM_ACTS.contains(act))
            .ok_or_else(|| {
                let known = TEAM_ACTS.map(Act::as_str).join(", ");
                Problem::new(TeamRefusal::NoTeamAct {
                    word: shorten(word, 40),
                    known,
                })
            })
    };
    written.all().iter().map(act).collect()
}

impl WrittenCheck {
    /// A list is one value for a kind that takes one, and else a check for each item.
    fn checks(&self) -> Result<Vec<Check>, Problem> {
        let kind: CheckKind = keyword("kind", &self.kind).map_err(|_| {
            let nearest = CheckKind::WORDS
                .iter()
                .min_by_key(|word| strsim::osa_distance(word, &shorten(&self.kind, 40)));
            Problem::new(TeamRefusal::UnknownKind {
                nearest: nearest.unwrap_or(&""),
            })
        })?;
        let text = |value: &toml::Value| {
            value
                .as_str()
                .map_or_else(|| value.to_string(), str::to_owned)
        };
        let values: Vec<Option<String>> = match &self.value {
            Some(toml::Value::Array(items))
                if kind.value_type() == ValueType::List || items.is_empty() =>
            {
                vec![Some(items.iter().map(text).collect::<Vec<_>>().join(", "))]
            }
            Some(toml::Value::Array(items)) => items.iter().map(text).map(Some).collect(),
            value => vec![value.as_ref().map(text)],
        };
        let parse =
            |value: &Option<String>| Check::parse(kind, value.as_deref(), self.fix.as_deref());
        values
            .iter()
            .map(|value| parse(value).map_err(Problem::new))
            .collect()
    }
}

impl WrittenRule {
    fn rule(&self, line: usize) -> Result<TeamRule, Misread> {
        let start = self.text.span().start;
        let text = within("text", self.text.get_ref(), limits::CLAIM)
            .map_err(|problem| (start, problem))?;
        let checks_of = |check: &Spanned<WrittenCheck>| {
            check
                .get_ref()
                .checks()
                .map_err(|problem| (check.span().start, problem))
        };
        let given_checks = (self.checks.as_ref())
            .map(|checks| checks.iter().map(checks_of).collect::<Result<Vec<_>, _>>())
            .transpose()?
            .map(|lists| lists.concat());
        if given_checks
            .as_ref()
            .is_some_and(|checks| checks.len() > limits::CHECKS)
        {
            let limit = limits::CHECKS;
            return Err((start, Problem::new(TeamRefusal::TooManyChecks { limit })));
        }
        let language = |name: &String| {
            Language::parse(name)
                .ok_or_else(|| Problem::with("language", InputRefusal::UnknownLanguage))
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
        if !axes.paths.is_empty() && !acts.is_empty() && !acts.iter().any(|act| act.is_file()) {
            return Err((start, Problem::new(TeamRefusal::PathsWithoutFiles)));
        }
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
    pub(crate) fn parse(source: &str) -> Result<Self, TeamFault> {
        let source = &with_keys_in_lower_case(source);
        let written: WrittenFile = parse_toml(source).map_err(|TomlFault { line, problem }| {
            let remedy = Remedy::for_line(source.lines().nth(line - 1).unwrap_or_default());
            let problem = Problem::new(TeamRefusal::Unreadable {
                detail: shorten(&problem, 300),
                remedy,
            });
            TeamFault { line, problem }
        })?;
        let file = || {
            let newer = |&version: &i64| {
                let refusal = TeamRefusal::NewerVersion { version };
                (version == 1).then_some(()).ok_or(Problem::new(refusal))
            };
            read(&written.version, newer)?;
            if let Some(excess) = written.rule.get(MOST_RULES) {
                return Err((
                    excess.span().start,
                    Problem::new(TeamRefusal::TooManyRules { limit: MOST_RULES }),
                ));
            }
            let rules = written
                .rule
                .iter()
                .map(|rule| rule.get_ref().rule(line_at(source, rule.span().start)));
            Ok(Self {
                ignore: read(&written.ignore, ignored)?.unwrap_or_default(),
                rules: rules.collect::<Result<_, _>>()?,
            })
        };
        file().map_err(|(offset, problem)| TeamFault {
            line: line_at(source, offset),
            problem,
        })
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
