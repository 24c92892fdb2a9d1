//! Players sitting down at games, and leaving them all. Each is a transaction of its own.

use std::sync::Arc;

use tafl_online::{
    BySide, Game, Millis, Terms,
    api::{Introduction, Status},
};
use tafl_rules::Side;

use super::{
    Online, games, new_id, ratings,
    record::{Profile, Record, Update},
    writer,
};
use crate::{
    database::{Lock, Sql, params},
    player::Player,
    refusal::Refusal,
};

/// For each player. The games include the offers.
const MOST_OFFERS: usize = 20;
const MOST_GAMES: usize = 100;

pub enum Seating {
    Offer(Player, Introduction, Terms),
    /// Takes a public offer on the same terms, or else makes one.
    Pair(Player, Introduction, Terms),
    Join(Player, Introduction, String),
    Forget(Player),
}

enum Failure {
    Refused(Refusal),
    Database(sqlx::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error)
    }
}

pub async fn run(
    online: &Online,
    seating: &Seating,
) -> sqlx::Result<Result<Option<Arc<Update>>, Refusal>> {
    let mut sql = online.database.begin().await?;
    sql.lock(Lock::Seating).await?;
    let mut transaction = Transaction { now: online.uptime.now().await, online, sql };
    let record = match seating {
        Seating::Offer(player, name, terms) => transaction.offer(player, name, terms).await,
        Seating::Pair(player, name, terms) => transaction.pair(player, name, terms).await,
        Seating::Join(player, name, id) => transaction.join(player, name, id).await,
        Seating::Forget(player) => return transaction.forget(player).await.map(|()| Ok(None)),
    };
    let Transaction { mut sql, now, .. } = transaction;
    match record {
        Ok(record) => {
            let mut updates = writer::save(online, &mut sql, vec![record], now).await?;
            writer::commit(online, sql, &updates).await?;
            Ok(Ok(updates.pop()))
        }
        Err(Failure::Refused(refusal)) => Ok(Err(refusal)),
        Err(Failure::Database(error)) => Err(error),
    }
}

struct Transaction<'a> {
    online: &'a Online,
    sql: Sql,
    now: Millis,
}

impl Transaction<'_> {
    async fn offer(
        &mut self,
        player: &Player,
        name: &Introduction,
        terms: &Terms,
    ) -> Result<Record, Failure> {
        let mut players = BySide::<Option<Profile>>::default();
        players[terms.side.seat()] = Some(self.admit(player, name, terms, true).await?);
        let (game, created_ms) = (Game::new(terms.clone(), self.now), self.online.uptime.wall());
        let mut record = Record { id: new_id(), game, players, created_ms, ended_ms: None };
        ratings::show(&mut self.sql, &mut record).await?;
        Ok(record)
    }

    /// Asking again while one's own offer is open gives that offer. Nobody is paired with a bot.
    async fn pair(
        &mut self,
        player: &Player,
        name: &Introduction,
        terms: &Terms,
    ) -> Result<Record, Failure> {
        let select = "SELECT bot FROM players WHERE hash = $1 AND bot <> 0";
        if name.bot || !self.sql.rows::<(i64,)>(select, params![&player.hash]).await?.is_empty() {
            return Err(
                Refusal::unacceptable("bad-terms", "a bot takes offers from the lobby").into()
            );
        }
        let mut offers = games::offers_on(&mut self.sql, terms).await?;
        offers.retain(|offer| {
            let host = offer.players[terms.side.seat()].as_ref();
            offer.game.deadline() > Some(self.now) && host.is_some_and(|host| !host.is_bot)
        });
        let own = offers.iter().find(|offer| offer.side_of(&player.hash).is_some());
        if let Some(offer) = own.or(offers.first()) {
            let locked = games::lock(&mut self.sql, &[&offer.id]).await?;
            // Its host may have withdrawn it meanwhile.
            if locked.first().is_some_and(|offer| offer.game.status() == Status::Open) {
                return self.join(player, name, &offer.id).await;
            }
        }
        self.offer(player, name, terms).await
    }

    async fn join(
        &mut self,
        player: &Player,
        name: &Introduction,
        id: &str,
    ) -> Result<Record, Failure> {
        let mut record =
            games::lock(&mut self.sql, &[id]).await?.pop().ok_or_else(Refusal::no_game)?;
        if record.side_of(&player.hash).is_some() {
            return Ok(record);
        }
        let lot = if rand::random() { Side::Attackers } else { Side::Defenders };
        let side = record.game.join(lot, self.now).map_err(Refusal::from)?;
        if record.players[side].is_some() {
            record.players.swap();
        }
        record.players[side] = Some(self.admit(player, name, record.game.terms(), false).await?);
        ratings::show(&mut self.sql, &mut record).await?;
        Ok(record)
    }

    /// Checks the player's limits, and stores their name.
    async fn admit(
        &mut self,
        player: &Player,
        Introduction { name, bot }: &Introduction,
        terms: &Terms,
        is_offer: bool,
    ) -> Result<Profile, Failure> {
        let select = "SELECT status FROM games
             WHERE (attackers = $1 AND ended_ms IS NULL) OR (defenders = $1 AND ended_ms IS NULL)";
        let current: Vec<(String,)> = self.sql.rows(select, params![&player.hash]).await?;
        if current.len() >= MOST_GAMES {
            let message = format!("a player has at most {MOST_GAMES} games at once");
            return Err(Refusal::conflict("too-many-games", message).into());
        }
        if is_offer && current.iter().filter(|(status,)| status == "open").count() >= MOST_OFFERS {
            let message = format!("a player has at most {MOST_OFFERS} open offers");
            return Err(Refusal::conflict("too-many-offers", message).into());
        }
        let upsert = "INSERT INTO players (hash, id, name, bot) VALUES ($1, $2, $3, $4)
             ON CONFLICT (hash) DO UPDATE SET name = excluded.name, bot = players.bot | excluded.bot
             RETURNING bot, hidden";
        let (hash, id) = (player.hash.clone(), player.public_id());
        let row =
            self.sql.rows(upsert, params![&hash, &id, name.as_str(), i64::from(*bot)]).await?;
        let &(bot, hidden): &(i64, i64) = row.first().ok_or(sqlx::Error::RowNotFound)?;
        if bot != 0 && terms.rated {
            return Err(Refusal::unacceptable("bad-terms", "a bot plays no rated game").into());
        }
        Ok(Profile { hash, id, name: (hidden == 0).then(|| name.to_string()), is_bot: bot != 0 })
    }

    /// A game stays for the opponent, with an empty seat, until they delete their data too.
    async fn forget(self, player: &Player) -> sqlx::Result<()> {
        let (Self { online, mut sql, now }, own) = (self, params![&player.hash]);
        let select = "SELECT id FROM games WHERE (attackers = $1 OR defenders = $1) AND deadline_ms IS NOT NULL";
        let ids: Vec<(String,)> = sql.rows(select, own).await?;
        let ids: Vec<_> = ids.iter().map(|(id,)| id.as_str()).collect();
        let mut records = games::lock(&mut sql, &ids).await?;
        for record in &mut records {
            record
                .side_of(&player.hash)
                .into_iter()
                .for_each(|side| record.game.withdraw(side, now));
        }
        let updates = writer::save(online, &mut sql, records, now).await?;
        for statement in [
            "DELETE FROM games WHERE deadline_ms IS NULL
                AND ((attackers = $1 AND defenders IS NULL) OR (defenders = $1 AND attackers IS NULL))",
            "UPDATE games SET attackers = NULL WHERE attackers = $1",
            "UPDATE games SET defenders = NULL WHERE defenders = $1",
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM transfers WHERE player = $1",
            "DELETE FROM players WHERE hash = $1",
        ] {
            sql.run(statement, own).await?;
        }
        writer::commit(online, sql, &updates).await
    }
}
