-- The earlier moves of a room's long games, which its state then leaves out.
CREATE TABLE room_histories (
    channel BIGINT PRIMARY KEY REFERENCES rooms (channel) ON DELETE CASCADE,
    history TEXT NOT NULL
);
ALTER TABLE rooms_set_aside ADD COLUMN history TEXT;

UPDATE schema_version SET version = 10;
