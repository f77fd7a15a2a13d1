-- Who has been named in each room, so that a member's rooms are found without reading them all.
CREATE TABLE room_members (
    channel BIGINT NOT NULL REFERENCES rooms (channel) ON DELETE CASCADE,
    member BIGINT NOT NULL,
    PRIMARY KEY (channel, member)
) /* WITHOUT ROWID */;
CREATE INDEX room_members_by_member ON room_members (member);

-- Member 0 marks a room from before this table, whose state must still be searched.
INSERT INTO room_members (channel, member) SELECT channel, 0 FROM rooms;

UPDATE schema_version SET version = 4;
