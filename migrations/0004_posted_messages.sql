-- A game's messages in its channel that will be edited or deleted later: its newest board, and the pings and reminders
-- since. There is no foreign key, since checking one could wait for a lock on the game.
CREATE TABLE posted_messages (
    game_id bigint NOT NULL,
    message_id bigint NOT NULL,
    is_board boolean NOT NULL,
    PRIMARY KEY (game_id, message_id)
);

-- In a quiet game, the DM that shows the person's rack, which is edited as the rack changes.
ALTER TABLE game_users ADD rack_message_id bigint;
