CREATE TABLE entries (
    -- The Daily's number.
    day BIGINT NOT NULL,
    -- The SHA-256 of the player's token, in hexadecimal.
    player TEXT NOT NULL,
    -- The entry's public name, which does not link a player's days.
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    score BIGINT NOT NULL,
    result TEXT NOT NULL,
    moves TEXT NOT NULL,
    resigned BIGINT NOT NULL,
    posted_ms BIGINT NOT NULL,
    hidden BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player, day)
);

CREATE INDEX entries_by_rank ON entries (day, hidden, score DESC, posted_ms, id);

-- How many visible entries have each score, so that a rank costs the same however many there are.
CREATE TABLE spread (
    day BIGINT NOT NULL,
    score BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (day, score)
);

CREATE FUNCTION count_entry() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP <> 'INSERT' THEN
        UPDATE spread SET players = players - (1 - OLD.hidden) WHERE day = OLD.day AND score = OLD.score;
    END IF;
    IF TG_OP <> 'DELETE' THEN
        INSERT INTO spread VALUES (NEW.day, NEW.score, 1 - NEW.hidden)
        ON CONFLICT (day, score) DO UPDATE SET players = spread.players + excluded.players;
    END IF;
    RETURN NULL;
END
$$;

CREATE TRIGGER count_entries AFTER INSERT OR DELETE OR UPDATE OF hidden ON entries
FOR EACH ROW EXECUTE FUNCTION count_entry();
