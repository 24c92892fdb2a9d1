use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tafl_daily::Name;
use tafl_online::api::NewMove;

use crate::{
    Store, Stored,
    stored::{self, pick},
};

/// Who this device is, online and on the leaderboard. It is made when it is first needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredIdentity", into = "StoredIdentity")]
pub struct Identity {
    pub name: Name,
    /// This device's own, and then those of merged backups. None is ever dropped once it is stored,
    /// since it is the only way to its entries.
    tokens: Vec<Token>,
    /// Moves in online games that the server has not acknowledged, by the game's id.
    pub unsent_moves: BTreeMap<String, NewMove>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token {
    /// Whoever has it can rename and delete the entries.
    pub secret: String,
    /// The server may hold entries of this token.
    pub has_posted: bool,
    /// The server has yet to be told the name.
    pub name_unsent: bool,
    /// The server has yet to be told to delete the entries.
    pub deletion_unsent: bool,
    /// Once it has played online: the time of the end of its last game that went into the library.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub online_until_ms: Option<i64>,
}

impl Token {
    fn unused(secret: &str) -> Self {
        Self { secret: secret.to_owned(), ..Self::default() }
    }
}

impl Identity {
    pub const KEY: &str = "identity";

    pub fn new(secret: u128, name: Name) -> Self {
        let tokens = vec![Token::unused(&format!("{secret:032x}"))];
        Self { name, tokens, unsent_moves: BTreeMap::new() }
    }

    pub async fn find(store: &impl Store) -> Result<Option<Self>, String> {
        stored::find(store, Self::KEY).await
    }

    /// The token of the games that are played on this device.
    pub fn own(&self) -> &Token {
        &self.tokens[0]
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub fn token(&self, secret: &str) -> Option<&Token> {
        self.tokens.iter().find(|token| token.secret == secret)
    }

    /// It is added if it is new.
    pub fn token_mut(&mut self, secret: &str) -> &mut Token {
        match self.tokens.iter().position(|token| token.secret == secret) {
            Some(index) => &mut self.tokens[index],
            None => self.tokens.push_mut(Token::unused(secret)),
        }
    }

    pub fn has_posted(&self) -> bool {
        self.tokens.iter().any(|token| token.has_posted)
    }

    pub fn is_name_unsent(&self) -> bool {
        self.tokens.iter().any(|token| token.name_unsent)
    }

    pub fn is_deletion_unsent(&self) -> bool {
        self.tokens.iter().any(|token| token.deletion_unsent)
    }

    /// Call it before this token offers or joins a game.
    pub fn go_online(&mut self, secret: &str) {
        let token = self.token_mut(secret);
        (token.has_posted, token.online_until_ms) = (true, token.online_until_ms.or(Some(0)));
    }

    /// Takes another device's token and name for its own, and keeps the tokens that it had.
    pub fn adopt(&mut self, secret: &str, name: Name) {
        self.rename(name);
        self.go_online(secret);
        self.make_own(secret);
    }

    fn make_own(&mut self, secret: &str) {
        self.tokens.sort_by_key(|token| token.secret != secret);
    }

    pub fn rename(&mut self, name: Name) {
        self.name = name;
        self.tokens.iter_mut().for_each(|token| token.name_unsent = token.has_posted);
    }

    /// For every token, since another device may have posted under one that this device has not.
    pub fn delete_entries(&mut self) {
        for token in &mut self.tokens {
            *token = Token { deletion_unsent: true, ..Token::unused(&token.secret) };
        }
    }

    /// This identity with a backup's tokens added. A device with nothing on the leaderboard takes the
    /// backup's name and token for its own. What the other device had yet to send, it will send itself.
    pub(crate) fn with_backup(ours: Option<&Self>, file: &Self) -> Self {
        let ours = ours.cloned().unwrap_or_else(|| Self { tokens: Vec::new(), ..file.clone() });
        let is_unused = !ours.has_posted() && !ours.is_deletion_unsent();
        let mut merged = ours;
        for theirs in &file.tokens {
            let token = merged.token_mut(&theirs.secret);
            token.has_posted |= theirs.has_posted || theirs.deletion_unsent;
            token.online_until_ms = token.online_until_ms.max(theirs.online_until_ms);
        }
        if is_unused {
            merged.name = file.name.clone();
            merged.make_own(&file.own().secret);
        }
        merged
    }
}

impl Stored for Identity {
    const VERSION: u32 = 1;
    const KEY_PREFIX: &str = Self::KEY;

    fn merge_onto(self, base: Option<&Self>, mut stored: Self) -> Self {
        if base == Some(&self) {
            return stored;
        }
        let own = self.own().secret.clone();
        let was_unsent = |id: &String| base.is_some_and(|base| base.unsent_moves.contains_key(id));
        stored.unsent_moves.retain(|id, _| !was_unsent(id));
        stored.unsent_moves.extend(self.unsent_moves);
        for ours in self.tokens {
            let (known, unused) =
                (base.and_then(|base| base.token(&ours.secret)), Token::unused(&ours.secret));
            // A window makes up a token as it starts, which is worth nothing until it is used.
            if known.is_some() && ours == unused && stored.token(&ours.secret).is_none() {
                continue;
            }
            let (base, token) = (known.unwrap_or(&unused), stored.token_mut(&ours.secret));
            token.has_posted = pick(Some(&base.has_posted), ours.has_posted, token.has_posted);
            token.name_unsent = pick(Some(&base.name_unsent), ours.name_unsent, token.name_unsent);
            token.deletion_unsent =
                pick(Some(&base.deletion_unsent), ours.deletion_unsent, token.deletion_unsent);
            token.online_until_ms =
                pick(Some(&base.online_until_ms), ours.online_until_ms, token.online_until_ms);
        }
        if base.is_some_and(|base| base.own().secret != own) {
            stored.make_own(&own);
        }
        // The server may have either name, so it is told again.
        if self.name != stored.name {
            stored.rename(pick(base.map(|base| &base.name), self.name, stored.name.clone()));
        }
        stored
    }
}

#[derive(Serialize, Deserialize)]
struct StoredIdentity {
    token: String,
    /// Plain text, since a name stays even if today's rules would refuse it.
    name: String,
    has_posted: bool,
    name_unsent: bool,
    deletion_unsent: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    online_until_ms: Option<i64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    other_tokens: Vec<Token>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    unsent_moves: BTreeMap<String, NewMove>,
}

impl From<StoredIdentity> for Identity {
    fn from(stored: StoredIdentity) -> Self {
        let StoredIdentity {
            token: secret,
            name,
            has_posted,
            name_unsent,
            deletion_unsent,
            online_until_ms,
            other_tokens,
            unsent_moves,
        } = stored;
        let own = Token { secret, has_posted, name_unsent, deletion_unsent, online_until_ms };
        Self { name: Name::stored(name), tokens: [vec![own], other_tokens].concat(), unsent_moves }
    }
}

impl From<Identity> for StoredIdentity {
    fn from(Identity { name, mut tokens, unsent_moves }: Identity) -> Self {
        let Token { secret: token, has_posted, name_unsent, deletion_unsent, online_until_ms } =
            tokens.remove(0);
        let name = name.to_string();
        Self {
            token,
            name,
            has_posted,
            name_unsent,
            deletion_unsent,
            online_until_ms,
            other_tokens: tokens,
            unsent_moves,
        }
    }
}
