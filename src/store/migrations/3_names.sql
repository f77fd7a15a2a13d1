-- Each member's latest name where they have results.
CREATE TABLE names (
    member BIGINT NOT NULL,
    scope BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (member, scope)
) /* WITHOUT ROWID */;

UPDATE schema_version SET version = 3;
