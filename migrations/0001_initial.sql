-- Every read is served from memory, so a record is one JSON body under its id: the types in src/ are the schema.
CREATE TABLE profiles   (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE groups     (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE atoms      (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE contacts   (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE registers  (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE traits     (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE clashes    (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE summaries  (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE tallies    (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE offers     (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE dismissals (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;

CREATE TABLE counter (last_id INTEGER NOT NULL) STRICT;
INSERT INTO counter VALUES (0);

-- One row a write. `request` and `result` let a client that lost the reply ask again without a second effect.
CREATE TABLE journal (
    id        INTEGER PRIMARY KEY,
    at        INTEGER NOT NULL,
    profile   INTEGER NOT NULL,
    author    TEXT NOT NULL,
    operation TEXT NOT NULL,
    undone    INTEGER NOT NULL DEFAULT 0,
    request   TEXT,
    result    TEXT,
    size      INTEGER NOT NULL,
    changes   TEXT NOT NULL
) STRICT;

-- What agents hold and which questions are due: ids and fingerprints, never text.
CREATE TABLE sessions (
    shelf TEXT NOT NULL,
    key   TEXT NOT NULL,
    body  TEXT NOT NULL,
    PRIMARY KEY (shelf, key)
) STRICT;

-- Sends that were refused: the rule and the act, never the draft.
CREATE TABLE refusals (
    id      INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL,
    body    TEXT NOT NULL
) STRICT;
