-- Discord's ids are stored as the bigint with the same 64 bits.

-- A Discord server. The terminal's games belong to server 0.
CREATE TABLE servers (
    id bigint PRIMARY KEY,
    config jsonb NOT NULL DEFAULT '{}',
    -- When the bot was found to be gone from it; its data goes 30 days later.
    removed_at timestamptz
);

-- The word lists that games use, by the hash of their content.
CREATE TABLE word_lists (
    id text PRIMARY KEY,
    content bytea NOT NULL
);

CREATE TYPE front AS ENUM ('discord', 'terminal');
CREATE TYPE game_status AS ENUM ('lobby', 'running', 'finished', 'closed');

-- `state` is the whole truth about a game, its history included. Most other columns are derived
-- from it, for finding games.
CREATE TABLE games (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    front front NOT NULL,
    server_id bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel_id bigint NOT NULL,
    -- The lobby's message, which is edited as the lobby changes.
    message_id bigint,
    status game_status NOT NULL,
    mode text NOT NULL,
    word_list text NOT NULL REFERENCES word_lists,
    format smallint NOT NULL,
    state json NOT NULL,
    -- The times in `state` count from here. An outage moves it, and `due_at`, forward.
    epoch timestamptz NOT NULL,
    -- A live game without one has its clocks stopped, as the bot is gone from its server.
    due_at timestamptz,
    -- A computer seat has a move to think about, and which process is on it.
    thinking boolean NOT NULL,
    thinker bigint,
    -- Its players have been told that the channel takes no messages.
    unreachable boolean NOT NULL DEFAULT false,
    created_at timestamptz NOT NULL,
    updated_at timestamptz NOT NULL
);

CREATE UNIQUE INDEX one_live_game_a_channel ON games (channel_id, front) WHERE status IN ('lobby', 'running');
CREATE INDEX games_by_server ON games (server_id, status);
CREATE INDEX games_finished ON games (channel_id, id) WHERE status = 'finished';
CREATE INDEX games_closed ON games (updated_at) WHERE status = 'closed';
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_thinking ON games (id) WHERE thinking;

-- Everyone whom a game's state names, seated or invited.
CREATE TABLE game_users (
    user_id bigint NOT NULL,
    game_id bigint NOT NULL REFERENCES games ON DELETE CASCADE,
    is_live boolean NOT NULL DEFAULT true,
    PRIMARY KEY (user_id, game_id)
);

CREATE INDEX game_users_by_game ON game_users (game_id);
CREATE INDEX game_users_live ON game_users (user_id) WHERE is_live;

CREATE TABLE people (
    id bigint PRIMARY KEY,
    preferences jsonb NOT NULL DEFAULT '{}',
    dm_channel_id bigint,
    dms_closed boolean NOT NULL DEFAULT false,
    -- To be told once, with their next private reply.
    warning jsonb
);

-- Messages that are owed. A row is written with the change that it tells of, and deleted once sent.
CREATE TABLE outbox (
    id bigint GENERATED ALWAYS AS IDENTITY,
    front front NOT NULL,
    -- The channel, or the person whose DM it is. A lane's rows go out in order.
    lane bigint NOT NULL,
    is_dm boolean NOT NULL,
    game_id bigint NOT NULL,
    replaceable boolean NOT NULL,
    format smallint NOT NULL,
    letter json NOT NULL,
    -- Makes a second attempt at the same message harmless.
    nonce bigint NOT NULL DEFAULT (random() * 9e15)::bigint,
    attempts integer NOT NULL DEFAULT 0,
    -- The process that is sending it. Its lease runs until `due_at`.
    sender bigint,
    due_at timestamptz NOT NULL,
    created_at timestamptz NOT NULL,
    -- The table is nearly always empty when it is analysed, so the planner cannot tell a good index from a
    -- bad one. With none on `id` alone, it has only the good one.
    PRIMARY KEY (lane, is_dm, id)
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000);

CREATE INDEX outbox_due ON outbox (due_at);

-- Lets the calling statement commit without waiting for the disk. It is for recording that a message was sent or put
-- back. The claim of the next in its lane does wait, so a crash can repeat only the newest message.
CREATE FUNCTION unflushed() RETURNS boolean
LANGUAGE sql VOLATILE
AS $$SELECT set_config('synchronous_commit', 'off', true) IS NOT NULL$$;

-- Requests already carried out, kept for as long as Discord might repeat them.
CREATE TABLE requests (
    id bigint PRIMARY KEY,
    created_at timestamptz NOT NULL
);

-- When each shard was last connected. A game's clocks run only while its shard is.
CREATE TABLE heartbeats (
    front front NOT NULL,
    shard integer NOT NULL,
    total integer NOT NULL,
    seen_at timestamptz NOT NULL,
    PRIMARY KEY (front, total, shard)
);

CREATE FUNCTION shard_of(server bigint, total integer) RETURNS integer
LANGUAGE sql IMMUTABLE
AS 'SELECT (((server >> 22) & 4398046511103) % total)::integer';

-- One person's part in a finished game. `against` is the computer's level; without one the game was rated.
CREATE TABLE results (
    game_id bigint NOT NULL REFERENCES games ON DELETE CASCADE,
    user_id bigint NOT NULL,
    server_id bigint NOT NULL,
    mode text NOT NULL,
    against text,
    won boolean NOT NULL,
    score integer NOT NULL,
    bingos integer NOT NULL,
    best_word text,
    best_word_score integer,
    PRIMARY KEY (game_id, user_id)
);

CREATE INDEX results_by_user ON results (user_id, server_id, mode);

CREATE TABLE ratings (
    server_id bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    mode text NOT NULL,
    user_id bigint NOT NULL,
    skill double precision NOT NULL,
    uncertainty double precision NOT NULL,
    games integer NOT NULL DEFAULT 0,
    wins integer NOT NULL DEFAULT 0,
    PRIMARY KEY (user_id, server_id, mode)
);

CREATE INDEX ratings_in_order ON ratings (server_id, mode, skill DESC);
