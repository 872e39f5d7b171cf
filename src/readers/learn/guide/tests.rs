//! Guides go in, and proposals come out.

use super::rules;
use crate::model::{Check, Proposal};

#[test]
fn rules_on_writing_are_picked_out_with_their_when() {
    let cases: &[(&str, &[&str])] = &[
        (
            "## Testing\n- Run cargo test before pushing.\n- Never mock the database.",
            &[],
        ),
        (
            "## Code style\n- Keep comments concise.\n- Wrap lines at 100 characters.",
            &[],
        ),
        (
            "- Use concise variable names.\n- Never use `any`.\n- Be concise.",
            &["Be concise."],
        ),
        (
            "## Commit messages\n- No emoji.\n- Commit often.\n## Other\n- Be brief.",
            &["No emoji. @commit_message", "Be brief."],
        ),
        (
            "## Git workflow\n- Never force push.\n- Use the imperative mood.",
            &["Use the imperative mood. @commit_message"],
        ),
        (
            "- No emoji in commit messages.",
            &["No emoji. @commit_message"],
        ),
        (
            "- **Slack**: keep it casual",
            &["Keep it casual @slack_post"],
        ),
        (
            "# Emails\n## In French\n* Be formal.",
            &["Be formal. @email_send @fr"],
        ),
        (
            "When writing emails:\n\n- Be formal.\n\nAvoid jargon.",
            &["Be formal. @email_send", "Avoid jargon."],
        ),
        (
            "- Emails\n  - Be formal.\n- Be brief.",
            &["Be formal. @email_send", "Be brief."],
        ),
        (
            "## Writing\n### Don't\n- Use emoji\n- Long intros",
            &["Do not use emoji", "Avoid long intros"],
        ),
        (
            "## Writing\n### Don't\nUse emoji.\n\nNever use jargon.",
            &["Never use jargon."],
        ),
        (
            "## Words to avoid\n- delve\n- synergy",
            &["Never say \"delve\"", "Never say \"synergy\""],
        ),
        (
            "## Tone\nBe warm.\n\nExamples:\n- Hi Sam\n\n```\nNo emoji\n```",
            &["Be warm."],
        ),
        (
            "You are an expert in Rust\nBe concise\nUse tabs for indentation",
            &["Be concise"],
        ),
        (
            "---\ndescription: Commit messages\nglobs: *\n---\n- Say why.",
            &["Say why. @commit_message"],
        ),
        (
            "---\ndescription: TypeScript\n---\n- No exclamation marks",
            &[],
        ),
        ("You are an expert in Go\n- No semicolons.", &[]),
        (
            "## When a service is down\n- No emoji.",
            &["No emoji. ?When a service is down"],
        ),
        (
            "### Avec les clients\n- Pas d'emoji.",
            &["Pas d'emoji. ?Avec les clients"],
        ),
        (
            "### With the team\n- No emoji.\n### Team rules\n- No bold.",
            &["No emoji. ?With the team", "No bold."],
        ),
        (
            "### Tweets\n- Max 280 characters",
            &["Max 280 characters ?Tweets"],
        ),
        (
            "Réponds-moi toujours en français.",
            &["Réponds-moi toujours en français. @chat_reply"],
        ),
        (
            "## Commit messages\n- In English, no emoji",
            &["In English @commit_message", "No emoji @commit_message"],
        ),
        (
            "## Emails\n- In English, no emoji",
            &["No emoji @email_send @en"],
        ),
        ("# Style guide for our team\n- No emoji.", &["No emoji."]),
        ("## Blog\n- Use Tailwind for styling.", &[]),
        (
            "## Words to avoid\n- Verbs: unlock, drive (as a verb), ideate",
            &["Never say \"unlock\", \"ideate\""],
        ),
        (
            "## Mots à préférer / à éviter\n- Préférer : aidant, répit, autonomie",
            &["Préférer : aidant, répit, autonomie"],
        ),
        ("## Words to avoid\nUse short, plain, common ones.", &[]),
        (
            "## Commits\n- No emoji.\n- `feat`: a\n- `fix`: b\n- `docs`: c",
            &[
                "No emoji. @commit_message",
                "Commits:\n- `feat`: a\n- `fix`: b\n- `docs`: c @commit_message",
            ],
        ),
        ("## Tone\nThese rules always apply to the docs.", &[]),
        (
            "## Banned vocabulary\n### Verbs\n`unlock`, `drive` (as a verb), `ideate`",
            &["Never say \"unlock\", \"ideate\""],
        ),
        (
            "## Writing\n| Word | Alternative |\n| - | - |\n| `ideate` | `think` |",
            &["Say \"think\", not \"ideate\""],
        ),
        (
            "# Writing habits to avoid\n## Headings\nUse sentence case for headings.",
            &["Use sentence case for headings."],
        ),
        (
            "## Emails\n- Write to me in bold.",
            &["Write to me in bold. @email_send"],
        ),
        (
            "## Commit messages\n- For French, no emoji",
            &["No emoji @commit_message @fr"],
        ),
        ("## When writing\n- No emoji.", &["No emoji."]),
        (
            "## Emails to clients\n- Be formal.",
            &["Be formal. @email_send ?Emails to clients"],
        ),
        (
            "## Guidelines for commit messages\n- No emoji.",
            &["No emoji. @commit_message"],
        ),
        (
            "## Emails\n- Be formal.\n**Slack:**\n- Be brief.",
            &["Be formal. @email_send", "Be brief. @slack_post"],
        ),
        (
            "**Never use emoji**\n\n- Be brief.",
            &["Never use emoji", "Be brief."],
        ),
        (
            "## Rédaction\n- Pas de jargon.\n- Lance les tests.",
            &["Pas de jargon."],
        ),
    ];
    for (source, expected) in cases {
        let show = |rule: &Proposal| {
            let act = rule.act.map(|act| format!(" @{act}")).unwrap_or_default();
            let language = rule
                .language
                .as_ref()
                .map(|language| format!(" @{language}"))
                .unwrap_or_default();
            let situation = rule
                .situation
                .as_ref()
                .map(|words| format!(" ?{words}"))
                .unwrap_or_default();
            format!("{}{act}{language}{situation}", rule.text)
        };
        let found: Vec<String> = rules("AGENTS.md", source).iter().map(show).collect();
        assert_eq!(found, *expected, "{source}");
    }
}

#[test]
fn a_rule_carries_its_checks_and_its_place() {
    let found = rules(
        "AGENTS.md",
        "## Commit messages\n- Keep the subject line under 50 characters.\n",
    );
    assert!(
        matches!(found[0].checks[..], [Check::MaxSubjectChars(_)]),
        "{found:?}"
    );
    assert_eq!(found[0].evidence, "AGENTS.md, under \"Commit messages\"");
}
