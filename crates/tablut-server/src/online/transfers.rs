//! Short-lived codes that carry a token to another device. The token is stored encrypted, and the
//! code not at all.

use rand::seq::IndexedRandom;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, Nonce, UnboundKey};
use sha2::{Digest, Sha256};
use tafl_online::{Millis, api::Transfer};

use super::games::{decode, encode};
use crate::{Database, database::params, player::Player};

const LIFE: Millis = 600_000;
/// Without those that are mistaken for each other. Twelve of them give 58 bits.
const LETTERS: &[u8] = b"23456789ABCDEFGHJKMNPQRSTWXYZ";

fn digest(purpose: &str, code: &str) -> impl AsRef<[u8]> + std::fmt::LowerHex + use<> {
    let letters: String = code.chars().filter(|it| it.is_alphanumeric()).collect();
    Sha256::digest(format!("{purpose} {}", letters.to_uppercase()))
}

/// Each key seals one message, so the nonce need not vary.
fn key(code: &str) -> (LessSafeKey, Nonce) {
    let key = UnboundKey::new(&CHACHA20_POLY1305, digest("key", code).as_ref());
    (
        LessSafeKey::new(key.expect("a digest is as long as a key")),
        Nonce::assume_unique_for_key([0; 12]),
    )
}

/// Returns a code, which replaces any that the player had.
pub async fn store(
    database: &Database,
    player: &Player,
    transfer: &Transfer,
    now: Millis,
) -> sqlx::Result<String> {
    let group = |_| {
        String::from_iter(
            LETTERS
                .choose_iter(&mut rand::rng())
                .into_iter()
                .flatten()
                .take(4)
                .map(|&it| char::from(it)),
        )
    };
    let code = [(); 3].map(group).join("-");
    let ((key, nonce), mut sealed) = (key(&code), encode(transfer).into_bytes());
    key.seal_in_place_append_tag(nonce, Aad::empty(), &mut sealed).expect("it is short");
    let (id, sealed) = (format!("{:x}", digest("id", &code)), encode(&sealed));
    let upsert = "INSERT INTO transfers VALUES ($1, $2, $3, $4) ON CONFLICT (player) DO UPDATE
         SET id = excluded.id, sealed = excluded.sealed, expires_ms = excluded.expires_ms";
    let row = params![&id, &player.hash, &sealed, now + LIFE];
    database.write(|| async { database.sql().await.run(upsert, row).await }).await?;
    Ok(code)
}

/// Gives it once.
pub async fn take(database: &Database, code: &str, now: Millis) -> sqlx::Result<Option<Transfer>> {
    let id = format!("{:x}", digest("id", code));
    let delete = "DELETE FROM transfers WHERE id = $1 AND expires_ms > $2 RETURNING sealed";
    let rows =
        database.write(|| async { database.sql().await.rows(delete, params![&id, now]).await });
    let Some((sealed,)): Option<(String,)> = rows.await?.pop() else { return Ok(None) };
    let ((key, nonce), mut sealed) = (key(code), decode::<Vec<u8>>(&sealed)?);
    let opened = key.open_in_place(nonce, Aad::empty(), &mut sealed).ok();
    Ok(opened.and_then(|bytes| serde_json::from_slice(bytes).ok()))
}
