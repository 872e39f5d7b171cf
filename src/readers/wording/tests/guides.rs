//! Rules as instruction files word them: long, with labels, reasons and examples.

use super::{assert_reads, assert_unchecked};

#[test]
fn rules_as_guides_word_them() {
    assert_reads(&[
        ("No emoji unless explicitly requested.", "~no_emoji"),
        ("Pas de gras, sauf si je le demande", "~no_bold"),
        (
            r#""At the end of the day", "needless to say". Cut them."#,
            "forbid_word=At the end of the day; forbid_word=needless to say",
        ),
        (
            "Avoid buzzwords (e.g., ideate, holistic, actionable)",
            "no_phrases=hype; forbid_word=ideate; forbid_word=holistic; forbid_word=actionable",
        ),
        ("Format: `type: summary`", "conventional_commit"),
        ("Fields look like `type: string`", ""),
        ("allowed scopes: api, ui, db", "commit_scopes=api, ui, db"),
        (
            "Types\n- `feat`: new\n- `fix`: mended\n- `wip`: later",
            "commit_types=feat, fix, wip",
        ),
        ("Capitalize the first letter", "capitalised_subject"),
        ("Capitalize the first word of each bullet", ""),
        ("don't capitalize the subject", "lowercase_subject"),
        ("Never skip heading levels", "forbid_pattern"),
        (
            "Allowed types: feat, fix, infra, docs",
            "commit_types=feat, fix, infra, docs",
        ),
        (
            "Write the name as `Acme Pay`, not `Acme-Pay`",
            "forbid_word=Acme-Pay",
        ),
        (r#"End each section with a short "Takeaway" line"#, ""),
        ("Prefer a list to a paragraph: each rule is a bullet", ""),
        ("The ellipsis is `…` and not `...`", ""),
        ("Contractions freely: isn't, don't", ""),
        (
            r#"Plain beats fancy here: "use" not "utilize", "show" not "exhibit""#,
            "forbid_word=utilize; forbid_word=exhibit",
        ),
        ("La virgule prend une espace après mais pas avant", ""),
        (
            "Avoid em dashes. Use plain dashes or commas instead.",
            "no_em_dash",
        ),
        (
            "The subject is a clear digest of 60 characters at most",
            "max_subject_chars=60",
        ),
        (
            "Airy paragraphs (3 sentences max)",
            "max_paragraph_sentences=3",
        ),
        (
            "Use the imperative, and add a scope when it helps",
            "imperative_subject",
        ),
        ("Use the imperative when it reads well", ""),
        ("In French, be brief; write as plainly as in English", ""),
        ("Each spec must be complete (sections Goal and Cases)", ""),
        (
            "Allowed types: `docs`, `style`, `chore`, `skills`",
            "commit_types=docs, style, chore, skills",
        ),
        (
            r#"Filler: "in a nutshell", "by and large""#,
            "~no_phrases=filler; ~forbid_word=in a nutshell; ~forbid_word=by and large",
        ),
        ("PR format:\n```\n## Why\n```", "require_section=Why"),
    ]);
}

#[test]
fn a_rule_that_bends_only_warns() {
    assert_reads(&[
        ("no emoji unless they use them first", "~no_emoji"),
        ("möglichst keine Emojis", "~no_emoji"),
        (
            "aim for 20 words per sentence at most",
            "~max_sentence_words=20",
        ),
        (
            "If a sentence runs over 25 words, split it",
            "~max_sentence_words=25",
        ),
        ("Changelog: no emoji", "no_emoji"),
        ("Onboarding: no emoji", "~no_emoji"),
        ("Punctuation: no em dashes", "no_em_dash"),
        (
            "When you write a commit message, use the imperative",
            "imperative_subject",
        ),
        (
            r#"Tired openers: "in a nutshell", "by and large""#,
            "~forbid_word=in a nutshell; ~forbid_word=by and large",
        ),
        (
            r#"Write "Because it failed again", not "Owing to the way it failed again""#,
            "~forbid_word=Owing to the way",
        ),
    ]);
}

#[test]
fn each_clause_keeps_its_own_act() {
    assert_reads(&[
        (
            "no emoji on Slack, no bold in emails",
            "no_emoji@slack_post; no_bold@email_send",
        ),
        ("No emoji in code, docs or commit messages", "no_emoji"),
        (
            "Answer in French, and write commit messages in English",
            "language=fr@chat_reply; language=en@commit_message",
        ),
    ]);
}

#[test]
fn a_second_language_for_code_or_terms_leaves_the_first() {
    assert_reads(&[
        (
            "Write in plain, natural French (identifiers stay in English)",
            "language=fr",
        ),
        (
            "Toute la prose est en français. Les noms de variables restent en anglais.",
            "language=fr",
        ),
        ("English only, even if they write in French", "language=en"),
        (
            "Sprache: Deutsch mit englischen Fachbegriffen",
            "language=de",
        ),
    ]);
    assert_unchecked(&[
        "Style : rédiger le code en anglais",
        "Leave a space between Japanese and English in one line",
        "Write in French or English",
    ]);
}

#[test]
fn limits_on_parts() {
    assert_reads(&[
        (
            "Subject: 50 characters if possible, 72 at most",
            "~max_subject_chars=50; max_subject_chars=72",
        ),
        (
            "Keep commit messages under 72 characters",
            "max_subject_chars=72",
        ),
        ("Line length: 88 characters at most", "max_line_chars=88"),
        ("No paragraph over 80 words", "max_paragraph_words=80"),
        ("three bullets at most", "max_bullets=3"),
    ]);
    assert_unchecked(&[
        "Use single spaces between sentences",
        "Bad: every sentence is 17 words long",
    ]);
}

#[test]
fn forms_of_a_subject() {
    assert_reads(&[
        (
            "The title of a commit looks like `<area>: <summary>`",
            "~require_subject_pattern",
        ),
        (
            "Use types such as `feat`, `fix` and `deploy`, or `docs`",
            "require_subject_pattern",
        ),
        (
            "The scopes `deps` and `release` are reserved and must not be used",
            "forbid_pattern",
        ),
        (
            "Add the trailer `Reviewed-by: NAME`",
            "require_trailer=Reviewed-by",
        ),
    ]);
}

#[test]
fn what_is_only_mentioned_is_neither_banned_nor_required() {
    assert_unchecked(&[
        r#"never translate "pull request""#,
        r#"don't replace "colour" with "color""#,
        r#""Tidy up" → propose a clearer version of the module"#,
        r#"Ending with "Over to you": just stop"#,
        "stop removing my emoji",
        "Do not soften it — people have been surprised before",
        "Give each commit a component, in lower case",
        "Avoid exhaustive flag lists",
    ]);
    assert_reads(&[
        (
            "No em dashes (—) use commas, colons or parentheses",
            "no_em_dash",
        ),
        (
            "No em dashes. Rewrite with a period or a colon.",
            "no_em_dash",
        ),
        ("`crucial`: `important`, or delete", "~forbid_word=crucial"),
    ]);
}

#[test]
fn a_rule_for_one_case_refuses_no_other() {
    assert_reads(&[
        ("Two-word paragraphs.", ""),
        ("max 3 bullets per section", ""),
        ("20 mots max par partie", ""),
        ("Use plain words, for a wide audience", ""),
        ("Lower case: articles and prepositions", ""),
        ("For a hotfix, add `URGENT: <reason>`.", ""),
        ("Write initialisms without full stops.", ""),
        (
            "Avoid semicolons. Only use them between long items, or in tables.",
            "",
        ),
        (
            "In sequence diagrams, use `->`. Never use `=>`.",
            "~forbid_text==>",
        ),
        (
            "Keep sentences short. Aim under 18 words.",
            "~max_sentence_words=18",
        ),
        (
            "Subject under 50 characters; never exceed 72 characters",
            "max_subject_chars=72",
        ),
        (
            "Format: `<emoji> <type>: <summary>`",
            "require_subject_pattern",
        ),
        ("Sections : Chaque section doit avoir un but", ""),
        (r#"Avoid the word "please.""#, "forbid_word=please"),
    ]);
}

#[test]
fn what_follows_a_ban_may_be_asked_for() {
    assert_reads(&[
        (
            "no emoji, sign off with 'Cheers'",
            "no_emoji; ends_with=Cheers",
        ),
        (
            "no emoji, I sign off with 'Cheers'",
            "no_emoji; ends_with=Cheers",
        ),
        (
            "pas de 'Cordialement', je signe 'Bises'",
            "forbid_word=Cordialement; ends_with=Bises",
        ),
        (
            "No em dashes. Use a comma, period, or rewrite the sentence instead.",
            "no_em_dash",
        ),
        ("dont use emojis", "no_emoji"),
        (
            "Use conventional commits: `<emoji> type(scope): summary`",
            "require_subject_pattern",
        ),
        (
            "Une description de PR doit être courte, sans section « Comment »",
            "forbid_section=Comment",
        ),
    ]);
}
