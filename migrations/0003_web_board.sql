-- The web board.

-- Rises whenever anything changes that an open board shows. A trigger raises it, so that every statement counts,
-- including those of an earlier release that is still running.
ALTER TABLE games ADD revision bigint NOT NULL DEFAULT 0;

CREATE FUNCTION raise_revision() RETURNS trigger
LANGUAGE plpgsql
AS $$BEGIN NEW.revision := OLD.revision + 1; RETURN NEW; END$$;

CREATE TRIGGER raise_revision BEFORE UPDATE OF state, epoch, status, due_at ON games
    FOR EACH ROW EXECUTE FUNCTION raise_revision();

-- Private links to the board. Only the SHA-256 hash of a link's secret is stored.
CREATE TABLE web_links (
    hash bytea PRIMARY KEY,
    front front NOT NULL,
    user_id bigint NOT NULL,
    -- The game that it opens. There is no foreign key, since checking one could wait for a lock on the game.
    game_id bigint,
    -- Whether it also opens the other games in which the person has a seat. A spectator's link does not.
    opens_own_games boolean NOT NULL,
    expires_at timestamptz NOT NULL
);

CREATE INDEX web_links_by_user ON web_links (user_id, game_id, expires_at);
CREATE INDEX web_links_by_expiry ON web_links (expires_at);
