//! Who is asking: a token that the device made up, of which only a hash is kept.

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts},
    http::{HeaderMap, header::AUTHORIZATION, request::Parts},
};
use sha2::{Digest, Sha256};
use tafl_daily::Daily;

use crate::refusal::Refusal;

/// A token is random and long, so a plain hash is enough to keep it safe.
#[derive(Clone)]
pub struct Player {
    pub hash: String,
}

impl Player {
    pub fn of(token: &str) -> Result<Self, Refusal> {
        let is_sound = (32..=128).contains(&token.len())
            && token.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
        let hash = is_sound.then(|| format!("{:x}", Sha256::digest(token)));
        hash.map(|hash| Self { hash }).ok_or_else(Refusal::no_token)
    }

    pub fn public_id(&self) -> String {
        format!("{:.20x}", Sha256::digest(format!("{} online", self.hash)))
    }

    pub fn entry_id(&self, daily: Daily) -> String {
        format!("{:.20x}", Sha256::digest(format!("{} {daily}", self.hash)))
    }
}

/// The token itself, which is not known to be sound.
pub fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token)
}

impl<S: Sync> FromRequestParts<S> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        Self::of(bearer(&parts.headers).unwrap_or_default())
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for Player {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Option<Self>, Refusal> {
        if !parts.headers.contains_key(AUTHORIZATION) {
            return Ok(None);
        }
        <Self as FromRequestParts<S>>::from_request_parts(parts, state).await.map(Some)
    }
}
