//! MCP over HTTP, and the guards on every route.

use ureq::http::{Request, Response};

use crate::sandbox::*;

/// A POST if there is a body, else a GET.
fn fetch(url: &str, headers: &[(&str, &str)], body: Option<&Value>) -> Response<String> {
    let client = ureq::Agent::config_builder()
        .proxy(None)
        .max_redirects(0)
        .http_status_as_error(false)
        .build()
        .new_agent();
    let mut request = Request::builder()
        .uri(url)
        .header("accept", "application/json, text/event-stream");
    for (name, value) in headers {
        request = request.header(*name, *value);
    }
    let response = match body {
        Some(body) => client.run(
            request
                .method("POST")
                .header("content-type", "application/json")
                .body(body.to_string())
                .unwrap(),
        ),
        None => client.run(request.body(()).unwrap()),
    };
    response
        .unwrap()
        .map(|mut body| body.read_to_string().unwrap())
}

fn message(method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
}

fn result(url: &str, method: &str, params: Value) -> Value {
    let response = fetch(url, &[], Some(&message(method, params)));
    assert_eq!(response.status(), 200, "{response:?}");
    serde_json::from_str::<Value>(response.body()).unwrap()["result"].take()
}

#[test]
fn http_serves_the_same_tools_in_the_profile_of_its_url() {
    let voix = Sandbox::new();
    let agent = voix.agent_in("R&D été");
    agent.fact(None, "keeps bees");
    let url = voix
        .json(&["status", "--profile", "R&D été"])
        .text("mcp_url");
    let client = json!({"name": "tests", "version": "1"});
    let hello = json!({"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client});
    assert_eq!(result(&url, "initialize", hello), agent.greeting);
    assert_eq!(
        result(&url, "tools/list", json!({})),
        agent.request("tools/list", json!({}))["result"]
    );

    result(
        &url,
        "tools/call",
        json!({"name": "fact_add", "arguments": {"content": "plays chess"}}),
    );
    assert_eq!(agent.traits(None), ["plays chess", "keeps bees"]);
    assert_eq!(
        result(
            &url,
            "tools/call",
            json!({"name": "fact_add", "arguments": {}})
        )["isError"],
        true
    );
}

#[test]
fn a_request_needs_the_secret_and_our_own_host_and_origin() {
    let voix = Sandbox::new();
    let status = voix.start();
    let (mcp, ui) = (status.text("mcp_url"), status.text("ui_url"));
    let origin = mcp.split_once("/mcp").unwrap().0;
    assert!(origin.starts_with("http://127.0.0.1:"), "{origin}");
    let write = message(
        "tools/call",
        json!({"name": "add_atom_group", "arguments": {"slug": "a"}}),
    );
    for (url, body) in [(&mcp, Some(&write)), (&ui, None)] {
        let (bare, wrong) = (
            url.split_once('?').unwrap().0,
            url.replace("secret=", "secret=0"),
        );
        for (url, headers) in [
            (bare, &[][..]),
            (&wrong, &[]),
            (url, &[("host", "foreign.test")]),
            (url, &[("origin", "http://foreign.test")]),
            (url, &[("origin", "http://127.0.0.1:1")]),
            (url, &[("origin", "null")]),
        ] {
            assert!(
                fetch(url, headers, body).status().is_client_error(),
                "{url} with {headers:?}"
            );
        }
    }
    assert_eq!(
        voix.json(&["call", "list_atom_groups"]).list("groups"),
        NONE
    );
    assert_eq!(
        fetch(&mcp, &[("origin", origin)], Some(&write)).status(),
        200
    );
}

#[test]
fn the_dashboards_url_sets_a_cookie_that_opens_asks_and_conflicts() {
    let voix = Sandbox::new();
    let agent = voix.agent();
    agent.call(
        "remember_voice",
        json!({"text": "sign off warmly", "status": "unverified"}),
    );
    agent.fact("Marie", "lives in Lyon");
    agent.fact("Marie", "lives in Berlin");
    let url = voix.start().text("ui_url");
    let entry = fetch(&url, &[], None);
    let cookie = entry.headers()["set-cookie"].to_str().unwrap();
    has(cookie, &["HttpOnly", "SameSite=Strict"]);
    for (path, words) in [
        ("/", "sign off warmly"),
        ("/persona/conflicts", "lives in Berlin"),
    ] {
        let page = format!("{}{path}?profile=default", url.split_once("/?").unwrap().0);
        has(
            fetch(
                &page,
                &[("cookie", cookie.split(';').next().unwrap())],
                None,
            )
            .body(),
            &[words],
        );
    }
}

#[test]
fn a_request_over_the_limit_is_refused_by_name() {
    let voix = Sandbox::new();
    let url = voix.start().text("mcp_url");
    let response = fetch(
        &url,
        &[],
        Some(&message("ping", json!({"padding": "x".repeat(8 << 20)}))),
    );
    assert_eq!(response.status(), 413);
    has(response.body(), &["8 MiB"]);
    assert_eq!(result(&url, "ping", json!({})), json!({}));
}
