CREATE TABLE players (
    -- The SHA-256 of the player's token, in hexadecimal.
    hash TEXT PRIMARY KEY,
    -- What others, and the operator, know the player by.
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    bot BIGINT NOT NULL,
    hidden BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    -- Null for an empty seat, and for a player who has deleted their data.
    attackers TEXT,
    defenders TEXT,
    status TEXT NOT NULL,
    -- The terms of a public game, in JSON. Quick pairing matches on them.
    pool TEXT,
    created_ms BIGINT NOT NULL,
    ended_ms BIGINT,
    -- In game time, which is Unix time less uptime.downtime_ms.
    deadline_ms BIGINT,
    -- That of the latest event.
    number BIGINT NOT NULL,
    -- tafl_online::Game, in JSON.
    state TEXT NOT NULL
);

CREATE INDEX games_by_attackers ON games (attackers, ended_ms);
CREATE INDEX games_by_defenders ON games (defenders, ended_ms);
CREATE INDEX games_by_deadline ON games (deadline_ms) WHERE deadline_ms IS NOT NULL;
CREATE INDEX games_in_lobby ON games (status, created_ms) WHERE pool IS NOT NULL AND ended_ms IS NULL;

CREATE TABLE events (
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    message TEXT NOT NULL,
    PRIMARY KEY (game, number)
);

CREATE TABLE ratings (
    player TEXT NOT NULL,
    variant TEXT NOT NULL,
    points BIGINT NOT NULL,
    provisional BIGINT NOT NULL,
    games BIGINT NOT NULL,
    -- tafl_online::Rating, in JSON.
    state TEXT NOT NULL,
    PRIMARY KEY (player, variant)
);

CREATE INDEX ratings_by_rank ON ratings (variant, provisional, points DESC);

-- What having the attackers is worth, in thousandths of a point.
CREATE TABLE advantages (variant TEXT PRIMARY KEY, millipoints BIGINT NOT NULL);

-- One row: when an instance last ran, and for how long in all none did.
CREATE TABLE uptime (seen_ms BIGINT NOT NULL, downtime_ms BIGINT NOT NULL);
INSERT INTO uptime VALUES (0, 0);

-- seen_ms is in game time.
CREATE TABLE instances (id TEXT PRIMARY KEY, seen_ms BIGINT NOT NULL);

CREATE TABLE transfers (
    -- A hash of the code.
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL UNIQUE,
    -- The token and the name, encrypted with the code, as a JSON array of bytes.
    sealed TEXT NOT NULL,
    expires_ms BIGINT NOT NULL
);
