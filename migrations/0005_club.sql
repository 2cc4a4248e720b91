-- Scheduled work, tournaments, puzzles and the history of ratings.

-- Work that belongs to no one game. A row is written with the change that causes it, and deleted once it is done.
CREATE TABLE jobs (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    server_id bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    -- The tournament, or 0 for the server's daily puzzle. The jobs of one lane are done in order.
    lane bigint NOT NULL,
    format smallint NOT NULL,
    job jsonb NOT NULL,
    -- Makes a second attempt at the same message harmless.
    nonce bigint NOT NULL DEFAULT (random() * 9e15)::bigint,
    attempts integer NOT NULL DEFAULT 0,
    -- The process that is doing it. Its claim lasts until `run_at`.
    owner bigint,
    run_at timestamptz NOT NULL
);
CREATE INDEX jobs_by_lane ON jobs (server_id, lane, id);
CREATE INDEX jobs_due ON jobs ((lane = 0), run_at);
CREATE INDEX jobs_claimed ON jobs (owner) WHERE owner IS NOT NULL;

-- `state` is the whole tournament. `is_live` and `user_ids` are derived from it.
CREATE TABLE tournaments (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    server_id bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id bigint NOT NULL,
    -- The sign-up's message, which is edited as people join.
    message_id bigint,
    is_live boolean NOT NULL,
    user_ids bigint[] NOT NULL,
    format smallint NOT NULL,
    state json NOT NULL
);
CREATE UNIQUE INDEX one_live_tournament_a_channel ON tournaments (channel_id) WHERE is_live;
CREATE INDEX tournaments_by_server ON tournaments (server_id, id);
CREATE INDEX tournaments_by_user ON tournaments USING gin (user_ids);

-- A daily puzzle has a day, counted from 1970. A practice puzzle has the person whom it was made for, and may come from
-- a turn of one of their games. The word list has no foreign key, which would stop an earlier release's clean-up.
CREATE TABLE puzzles (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    word_list text NOT NULL,
    day integer,
    variant smallint,
    user_id bigint,
    game_id bigint,
    turn integer,
    format smallint NOT NULL,
    state json NOT NULL,
    created_at timestamptz NOT NULL,
    UNIQUE (word_list, day, variant)
);
CREATE INDEX puzzles_by_user ON puzzles (user_id, id) WHERE user_id IS NOT NULL;
CREATE INDEX puzzles_by_age ON puzzles (created_at);

-- The puzzle that a server has on a day. It stays the same if the server changes its dictionary during that day.
CREATE TABLE server_puzzles (
    server_id bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    day integer NOT NULL,
    puzzle_id bigint NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    is_posted boolean NOT NULL DEFAULT false,
    PRIMARY KEY (server_id, day)
);
CREATE INDEX server_puzzles_by_puzzle ON server_puzzles (puzzle_id);

-- One person's tries at one puzzle, whichever servers they make them on.
CREATE TABLE puzzle_tries (
    puzzle_id bigint NOT NULL REFERENCES puzzles ON DELETE CASCADE,
    user_id bigint NOT NULL,
    format smallint NOT NULL,
    plays json NOT NULL DEFAULT '[]',
    -- Their highest score, and the try that first made it.
    best_score integer,
    best_try integer,
    opened_at timestamptz NOT NULL,
    PRIMARY KEY (puzzle_id, user_id)
);
CREATE INDEX puzzle_tries_by_user ON puzzle_tries (user_id, opened_at);

-- Who has opened a daily puzzle on which server, and so is in that server's table.
CREATE TABLE puzzle_players (
    puzzle_id bigint NOT NULL,
    server_id bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    user_id bigint NOT NULL,
    PRIMARY KEY (server_id, puzzle_id, user_id),
    FOREIGN KEY (puzzle_id, user_id) REFERENCES puzzle_tries ON DELETE CASCADE
);
CREATE INDEX puzzle_players_by_tries ON puzzle_players (puzzle_id, user_id);

CREATE TABLE puzzle_streaks (
    user_id bigint PRIMARY KEY,
    last_day integer NOT NULL,
    length integer NOT NULL
);

-- A link to a puzzle opens no game. It opens the puzzles of the server on which it was made.
ALTER TABLE web_links ADD puzzle_id bigint, ADD puzzle_server_id bigint;

-- The person's rating after the game, and the change. Both are null if it was not rated, or an earlier release rated it.
ALTER TABLE results ADD rating integer, ADD rating_change integer;
CREATE INDEX results_rated ON results (server_id, mode, rated_at) WHERE rated_at IS NOT NULL;
CREATE INDEX results_best_games ON results (server_id, mode, score) WHERE against IS NULL;
CREATE INDEX results_best_words ON results (server_id, mode, best_word_score) WHERE against IS NULL;
