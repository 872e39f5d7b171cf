-- Set by an erasure, in its transaction, and cleared once no file holds the erased text.
ALTER TABLE counter ADD COLUMN must_scrub INTEGER NOT NULL DEFAULT 0;

-- The entry that this one took back, and a JSON list of the other profiles that it reached.
ALTER TABLE journal ADD COLUMN undoes INTEGER;
ALTER TABLE journal ADD COLUMN reached TEXT NOT NULL DEFAULT '[]';

-- How often each rule was kept at the first try: counts, never text. Rule 0 counts the texts.
CREATE TABLE counts (
    profile INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    surface TEXT NOT NULL,
    model   TEXT NOT NULL,
    atom    INTEGER NOT NULL,
    checked INTEGER NOT NULL,
    broken  INTEGER NOT NULL,
    PRIMARY KEY (profile, day, surface, model, atom)
) STRICT, WITHOUT ROWID;

CREATE TABLE settings (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;
CREATE TABLE trusts   (id INTEGER PRIMARY KEY, body TEXT NOT NULL) STRICT;
