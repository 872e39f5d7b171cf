- id: voix-lint
  name: voix lint
  description: Checks prose and code comments against the repository's .voix.toml. Needs voix on PATH.
  entry: voix lint
  language: system
  types: [text]
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: "3.2.0"

- id: voix-commit-msg
  name: voix lint (commit message)
  description: Checks a commit message against the repository's .voix.toml. Needs voix on PATH.
  entry: voix lint --act commit_message
  language: system
  stages: [commit-msg]
  minimum_pre_commit_version: "3.2.0"
