//! MCP tools, family by family.

use serde_json::Value;

use super::{BUILT_IN, describe, mcp};

/// Each case is a tool's name, its arguments and what it sends. A bare name gets Claude Code's prefix.
fn check(cases: &[(&str, &str, &str)]) {
    for (name, input, expected) in cases {
        let prefix = if name.starts_with("mcp_") {
            ""
        } else {
            "mcp__any-label__"
        };
        let input: Value = serde_json::from_str(input).expect(input);
        let call = mcp(&format!("{prefix}{name}"), input);
        assert_eq!(describe(&BUILT_IN, &call), *expected, "{call:?}");
    }
}

#[test]
fn each_harness_names_tools_its_own_way() {
    let post = r#"{"channel_id":"C1","message":"Hi"}"#;
    let sent = "slack_post [C1] Body:Hi";
    check(&[
        ("mcp__plugin_slack_slack__slack_send_message", post, sent),
        ("mcp__slack_send_message", post, sent),
        ("mcp__work_chat_slack_send_message", post, sent),
        ("mcp_slack_slack_send_message", post, sent),
        (
            "mcp__jira_addcommenttojiraissue",
            r#"{"commentBody":"Hi"}"#,
            "issue_comment [] Body:Hi",
        ),
        ("mcp__slack__never_slack_send_message", post, ""),
    ]);
}

#[test]
fn arguments_tell_apart_tools_of_one_name() {
    check(&[
        (
            "send_message",
            r#"{"to":["a@x.test"],"body":"Hi"}"#,
            "email_send [a@x.test] Body:Hi",
        ),
        (
            "send_message",
            r#"{"channelId":"9","message":"Hi"}"#,
            "chat_post [9] Body:Hi",
        ),
        (
            "send_message",
            r#"{"space_id":"s","message_text":"Hi"}"#,
            "chat_post [s] Body:Hi",
        ),
        ("send_message", r#"{"queue":"jobs","body":"Hi"}"#, ""),
        ("send_message", r#"{"draftId":"d"}"#, ""),
        (
            "reply",
            r#"{"messageId":"m","body":"Hi"}"#,
            "email_send [] Body:Hi",
        ),
        (
            "reply",
            r#"{"chat_id":"7","text":"Hi"}"#,
            "chat_post [7] Body:Hi",
        ),
        (
            "save_comment",
            r#"{"issueId":"A-1","body":"Hi"}"#,
            "issue_comment [] Body:Hi",
        ),
        ("save_comment", r#"{"notebook":"n","body":"Hi"}"#, ""),
        ("discord_search_messages", r#"{"content":"Hi"}"#, ""),
    ]);
}

#[test]
fn email() {
    check(&[
        (
            "send_gmail_message",
            r#"{"to":"\"Doe, Sam\" <SAM@acme.test>, b@x.test","subject":"S","body":"<b>Hi</b>","body_format":"html"}"#,
            "email_send [SAM@acme.test,b@x.test] Title:S | Body:**Hi**",
        ),
        (
            "send_email",
            r#"{"to":["a"],"subject":"S"}"#,
            "email_send [a] Title:S",
        ),
        (
            "send-email",
            r#"{"text":"Hi","html":"<p>Hi</p>"}"#,
            "email_send [] Body:Hi | Body:Hi",
        ),
        (
            "send-batch-emails",
            r#"{"emails":[{"to":["a"],"text":"One"},{"to":["b"],"text":"Two"}]}"#,
            "email_send [a] Body:One ++ email_send [b] Body:Two",
        ),
        (
            "create-broadcast",
            r#"{"previewText":"Soon"}"#,
            "email_send [] Fragment:Soon",
        ),
        (
            "execute-tool",
            r#"{"tool_name":"send-mail","parameters":{"Message":{"Body":{"content":"Hi"},"toRecipients":[{"emailAddress":{"address":"a"}}]}}}"#,
            "email_send [a] Body:Hi",
        ),
        ("update-mail-message", r#"{"body":{"isRead":true}}"#, ""),
        (
            "graph-batch",
            r#"{"body":{"requests":[{"method":"GET","url":"/me/messages"},{"method":"POST","url":"/chats/c1/messages","body":{"body":{"content":"Hi"}}}]}}"#,
            "chat_post [c1] Body:Hi",
        ),
    ]);
}

#[test]
fn forges() {
    check(&[
        (
            "create_pull_request",
            r#"{"title":"T","body":"B","reviewers":["sam"]}"#,
            "pr_create [sam] Title:T | Body:B",
        ),
        (
            "pull_request_write",
            r#"{"method":"merge","title":"T"}"#,
            "",
        ),
        (
            "create_pull_review",
            r#"{"body":"B","comments":"[{\"body\":\"C\"}]"}"#,
            "pr_review [] Body:B | Fragment:C",
        ),
        (
            "push_files",
            r#"{"repo":"r","message":"M","files":[{"content":"C"}]}"#,
            "commit_message [] Message:M",
        ),
        (
            "create_wiki_page",
            r#"{"content_base64":"w4l0w6k="}"#,
            "doc_write [] Body:Été",
        ),
        (
            "wiki_write",
            r#"{"method":"create","content":"C","message":"M"}"#,
            "doc_write [] Body:C ++ commit_message [] Message:M",
        ),
        (
            "create_release",
            r#"{"project_id":"p","description":"D"}"#,
            "release_note [] Body:D",
        ),
    ]);
}

#[test]
fn notion() {
    check(&[
        (
            "notion-create-pages",
            r#"{"pages":[{"properties":{"Name":"Plan for next year","Status":"In progress"},"content":"C"}]}"#,
            "notion_write [] Title:Plan for next year | Body:C",
        ),
        (
            "notion-update-page",
            r#"{"data":"{\"command\":\"replace_content\",\"new_str\":\"N\"}"}"#,
            "notion_write [] Body:N",
        ),
        (
            "notion-update-page",
            r#"{"command":"update_content","content_updates":[{"old_str":"O","new_str":"N"}]}"#,
            "notion_write [] Fragment:N",
        ),
        (
            "API-post-page",
            r#"{"children":[{"heading_2":{"rich_text":[{"text":{"content":"H"}}]}},{"quote":{"rich_text":[{"text":{"content":"Run "},"annotations":{"bold":true}},{"text":{"content":"it"},"annotations":{"code":true}}]}}]}"#,
            "notion_write [] Body:## H\n\n> **Run** `it`",
        ),
        (
            "API-update-a-block",
            r#"{"block_id":"b","type":{"code":{"rich_text":[{"text":{"content":"x"}}]}}}"#,
            "notion_write [] Fragment:```\nx\n```",
        ),
        (
            "API-query-data-source",
            r#"{"filter":{"rich_text":{"contains":"x"}}}"#,
            "",
        ),
    ]);
}

#[test]
fn trackers_and_wikis() {
    check(&[
        (
            "save_issue",
            r#"{"title":"T","assignee":"me"}"#,
            "issue_comment [] Title:T",
        ),
        (
            "jira_update_issue",
            r#"{"fields":"{\"description\":\"D\",\"assignee\":\"sam\"}"}"#,
            "issue_comment [sam] Body:D",
        ),
        (
            "editJiraIssue",
            r#"{"fields":{"description":{"type":"doc","content":[{"type":"paragraph","content":[{"type":"text","text":"D","marks":[{"type":"strong"}]}]}]}}}"#,
            "issue_comment [] Body:**D**",
        ),
        (
            "confluence_create_page",
            r#"{"content_file":"note.md"}"#,
            "doc_write [] Body:On disk\n",
        ),
        (
            "confluence_add_comment",
            r#"{"body":"Close with `</p>`"}"#,
            "doc_write [] Body:Close with `</p>`",
        ),
    ]);
}

#[test]
fn html_becomes_markdown() {
    for (html, expected) in [
        ("<p>a \n b</p><p>c<br>d</p>", "a b\n\nc\nd"),
        ("Oui&nbsp;! &amp; &mdash;", "Oui\u{a0}! & —"),
        ("a<b> b </b>c<b></b>", "a **b** c"),
        (
            "<h2>T</h2><ul><li><p>a</p></li><li>b</li></ul>",
            "## T\n\n- a\n\n- b",
        ),
        (
            "<pre><code>a\n  b</code></pre>c <code>d</code>",
            "```\na\n  b\n```\n\nc `d`",
        ),
        ("a<blockquote>b<br>c</blockquote>d", "a\n\n> b\n> c\n\nd"),
        ("<style>p{}</style><script>a<b</script>c", "c"),
    ] {
        let call = mcp("mcp__m__send_email", serde_json::json!({ "html": html }));
        assert_eq!(
            describe(&BUILT_IN, &call),
            format!("email_send [] Body:{expected}"),
            "{html}"
        );
    }
}
