-- Upgrades: no process may change a row that is stored in a format later than its own.

-- These are not called `format`, which would be ambiguous in a query of the release that may still be running.
ALTER TABLE servers ADD config_format smallint NOT NULL DEFAULT 1;
ALTER TABLE people ADD preferences_format smallint NOT NULL DEFAULT 1;

-- The latest format that this session can read. Each release says so as it connects, except the one that read only
-- format 1, which is recognised by its planner settings. Any other session, such as an operator's psql, has no limit.
CREATE FUNCTION session_format() RETURNS smallint
LANGUAGE sql STABLE
AS $$SELECT coalesce(
    nullif(current_setting('sevenrack.format', true), '')::smallint,
    CASE WHEN current_setting('enable_seqscan') = 'off' AND current_setting('plan_cache_mode') = 'force_generic_plan'
        THEN 1 ELSE 32767 END::smallint)$$;

-- Leaves the row as it is and lets the statement go on, since it may also cover rows that the session can read.
CREATE FUNCTION skip_row() RETURNS trigger
LANGUAGE plpgsql
AS $$BEGIN RETURN NULL; END$$;

-- Fails the statement, so that the person who asked for the change is not told that it was made.
CREATE FUNCTION refuse_change() RETURNS trigger
LANGUAGE plpgsql
AS $$BEGIN RAISE 'a newer Sevenrack stored this row of %, and this one may not change it', TG_TABLE_NAME; END$$;

CREATE TRIGGER keep_later_format BEFORE UPDATE ON games
    FOR EACH ROW WHEN (OLD.format > 1 AND OLD.format > session_format()) EXECUTE FUNCTION skip_row();
CREATE TRIGGER keep_later_format BEFORE UPDATE OR DELETE ON outbox
    FOR EACH ROW WHEN (OLD.format > 1 AND OLD.format > session_format()) EXECUTE FUNCTION skip_row();
CREATE TRIGGER keep_later_format BEFORE UPDATE OF config ON servers
    FOR EACH ROW WHEN (OLD.config_format > session_format()) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER keep_later_format BEFORE UPDATE OF preferences ON people
    FOR EACH ROW WHEN (OLD.preferences_format > session_format()) EXECUTE FUNCTION refuse_change();

-- Outages: a game's clock runs only while it can be played and is being shown.

-- Element N is when a process that reads format N last served the shard.
ALTER TABLE heartbeats ADD seen_by_format timestamptz[] NOT NULL DEFAULT '{}';

-- When the shard was last served by a process that reads this format. Null if it never was.
CREATE FUNCTION seen_for_format(seen_at timestamptz, seen_by_format timestamptz[], format smallint) RETURNS timestamptz
LANGUAGE sql IMMUTABLE
AS $$SELECT CASE WHEN format <= 1 THEN seen_at
    WHEN seen_by_format[format] IS NOT NULL THEN least(seen_at, seen_by_format[format]) END$$;

-- Outages that could not be added to a game's clock when they ended, because its row was locked. There is no foreign
-- key, since checking one would wait for that lock.
CREATE TABLE missed_outages (
    game_id bigint NOT NULL,
    began_at timestamptz NOT NULL,
    ended_at timestamptz NOT NULL
);

CREATE INDEX missed_outages_by_game ON missed_outages (game_id);

-- How much of those came after the game was last saved. Saving a game takes in all that came before.
CREATE FUNCTION missed_seconds(game bigint, saved_at timestamptz) RETURNS double precision
LANGUAGE plpgsql STABLE
AS $$BEGIN RETURN (
    SELECT coalesce(sum(greatest(0, extract(epoch FROM ended_at - greatest(began_at, saved_at)))), 0)
    FROM missed_outages WHERE game_id = game);
END$$;

-- Up to when a game's time is accounted for: its shard's last heartbeat or, if that is earlier, the moment when the
-- oldest message that its channel is still owed was queued. It is never before the end of a missed outage.
CREATE FUNCTION served_until(game bigint, game_front front, server bigint, channel bigint, game_format smallint)
RETURNS timestamptz
LANGUAGE plpgsql STABLE
AS $$BEGIN RETURN greatest(
    least(
        (SELECT coalesce(max(seen_for_format(seen_at, seen_by_format, game_format)), 'epoch')
         FROM heartbeats WHERE front = game_front AND shard = shard_of(server, total)),
        (SELECT min(created_at) FROM outbox WHERE lane = channel AND NOT is_dm AND game_id = game)),
    (SELECT max(ended_at) FROM missed_outages WHERE game_id = game));
END$$;

-- Statistics and ratings.

-- When the game changed this person's rating, and how many seats it rated. Both are null if it did not, and for games
-- that were counted without these columns.
ALTER TABLE results ADD rated_at timestamptz, ADD rated_seats bigint;

-- Finished games whose results are to be worked out again. The release that read only format 1 left some games out of
-- the statistics, and took illegal words for records. Ratings are not touched.
CREATE TABLE recounts (game_id bigint PRIMARY KEY REFERENCES games ON DELETE CASCADE);

INSERT INTO recounts SELECT id FROM games WHERE status = 'finished';

CREATE FUNCTION queue_recount() RETURNS trigger
LANGUAGE plpgsql
AS $$BEGIN INSERT INTO recounts VALUES (NEW.id) ON CONFLICT DO NOTHING; RETURN NULL; END$$;

CREATE TRIGGER recount_for_format_1 AFTER UPDATE OF status ON games
    FOR EACH ROW WHEN (NEW.status = 'finished' AND OLD.status <> 'finished' AND session_format() = 1)
    EXECUTE FUNCTION queue_recount();

-- The order into which the person last shuffled their rack. It applies for as long as the rack has the same tiles.
ALTER TABLE game_users ADD rack_order text;
